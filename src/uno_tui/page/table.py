"""A Scene as the parts of the page. What is the same for every guest is made only once."""

from functools import lru_cache

import htpy as h
from markupsafe import escape
from msgspec.structs import replace

from uno_tui.art import svg
from uno_tui.art.cards import Deck
from uno_tui.art.look import SHAPES
from uno_tui.core.cards import HIDDEN, Card, Color
from uno_tui.core.view import View
from uno_tui.language import cached_by_language, tr, translated, trn
from uno_tui.page.controls import (
    button,
    html,
    icon,
    icon_button,
    seat_name,
    short_seat_names,
    tinted,
)
from uno_tui.page.hand import buttons_part, hand_part
from uno_tui.present.keys import Do
from uno_tui.present.offers import Offer
from uno_tui.present.scene import Scene
from uno_tui.present.seats import TEAMS, SeatLabel
from uno_tui.text.advice import NO_COLOR, has_no_color
from uno_tui.text.names import color_name, sentence
from uno_tui.text.narrate import direction_name
from uno_tui.text.tinted import Tinted

LOG_PLAYS = 8  # how far back the log beside the table goes
_LOG_LINES = 12
_MOST_SPEAKERS = 2
_IN_THE_HEAD = {Do.HINT: "hint", Do.SAY: "say", Do.SCORES: "scores", Do.MENU: "menu"}
_NAME_WIDTHS = {1: 13, 2: 13, 3: 9, 4: 8}  # that a phone has for each of so many seats
_NARROWEST_NAME = 7
_NAME_IN_A_LANE = 8


def table_parts(scene: Scene, deck: Deck, chosen: Card | None, tip: str) -> dict[str, str]:
    """Render the parts of a match being played, by their ids."""
    return {
        **shared_parts(scene, deck, tip),
        "head": head(scene, tuple(scene.at_any_time)),
        "hand": hand_part(scene, deck, chosen),
        "buttons": buttons_part(scene, deck, chosen),
    }


def shared_parts(scene: Scene, deck: Deck, tip: str = "") -> dict[str, str]:
    """Render the parts that a match being played and a replay have in common."""
    view = scene.view
    can_draw = any(offer.action is Do.DRAW for offer in scene.buttons)
    own = scene.seats[scene.anchor] if view.seat == scene.anchor else None
    notice = scene.warning or tip
    return {
        "seats": seats_part(scene, deck),
        "pile": _pile(deck, scene.names.pile, view.draw_size, can_draw, scene.must_draw),
        "talk": html(h.p(".tip")[notice]) if notice else "",
        "log": "".join(_logged(tuple(line)) for line in scene.log[-_LOG_LINES:]),
        "status": _status(tuple(scene.status), scene.refused, own, scene.to_you),
    }


def seats_part(scene: Scene, deck: Deck) -> str:
    """Render the seats, but for one's own, which is shown with the status."""
    count = len(scene.seats)
    first_step = 1 if scene.view.seat == scene.anchor else 0
    order = [(scene.anchor + step) % count for step in range(first_step, count)]
    hands = scene.open_hands or [()] * count
    width = _NAME_WIDTHS.get(len(order), _NARROWEST_NAME) - 2 * (scene.seats[0].team is not None)
    short = short_seat_names(scene.names, _NAME_IN_A_LANE if scene.open_hands else width)
    return "".join(_seat(scene.seats[n], short[n], n, deck, tuple(hands[n])) for n in order)


def head(scene: Scene, offers: tuple[Offer, ...]) -> str:
    """Render the heading, what is being said, and a round button for some of the `offers`."""
    said = tuple((scene.seats[seat], words) for seat, words in scene.speech.items())
    heading = scene.heading
    facts = tuple(filter(None, [heading.tag, sentence(heading.round), heading.goal]))
    return _head(heading.title, facts, said[-_MOST_SPEAKERS:], offers)


@lru_cache(maxsize=32)
def _head(
    title: str,
    facts: tuple[str, ...],
    said: tuple[tuple[SeatLabel, str], ...],
    offers: tuple[Offer, ...],
) -> str:
    speech = [
        h.p(".said")[svg.portrait(who.face, who.mood), h.span(".unseen")[f"{who.name}: "], words]
        for who, words in said
    ]
    controls = [
        icon_button(_IN_THE_HEAD[offer.action], sentence(offer.label), "do", offer.action.name)
        for offer in offers
        if offer.action in _IN_THE_HEAD
    ]
    about = h.p[(h.span[fact] for fact in facts)]
    heading = h.div(".heading", data_key="heading")[h.h1[title], about]
    return html([heading, bool(speech) and h.div(".speech")[speech], controls])


@cached_by_language(256)
def _seat(label: SeatLabel, short: str, seat: int, deck: Deck, open_hand: tuple[Card, ...]) -> str:
    # Translators: read out for a player who is not connected. {cards} is as in "3 cards".
    held = tr("{cards}, away", cards=label.held) if label.is_away else label.held
    note = label.remark or label.short_score or label.bot
    wordless = replace(label, held="", score="", short_score="", remark="", bot="")
    start, end = _seat_around_its_words(
        wordless, short, seat, deck if open_hand else None, open_hand
    )
    words = f'<span class="unseen">{escape(held)}</span><span class="note">{escape(note)}</span>'
    return f"{start}{words}{end}"


@lru_cache(maxsize=256)
def _seat_around_its_words(
    label: SeatLabel, short: str, seat: int, deck: Deck | None, open_hand: tuple[Card, ...]
) -> tuple[str, str]:
    """Render what comes before and after a seat's words. Readers of all languages share it."""
    kinds = {"turn": label.in_turn, "away": label.is_away, "nearly": label.is_nearly_out}
    kinds |= {"partner": label.is_partner and not label.is_away, "out": label.is_out}
    team = "" if label.team is None else f"{TEAMS[label.team]} "
    whole = html(
        h.li(class_=["seat", kinds], data_place=seat, aria_current=label.in_turn and "true")[
            svg.portrait(label.face, label.mood),
            h.span(".call")[_shout(label)] if label.call else _count(label),
            h.b(".name")[team, seat_name(label.name, short)],
            h.slot,
            h.span(".open")[(svg.card(deck, card) for card in open_hand)] if deck else None,
        ]
    )
    start, _, end = whole.partition(str(h.slot))
    return start, end


def _count(label: SeatLabel) -> h.Element:
    kinds = {"count": True, "danger": label.is_in_danger}
    return h.span(class_=kinds, aria_hidden="true")[label.short_held]


def _shout(label: SeatLabel) -> str:
    """Return the last word of a seat's call, which is all that there is room for."""
    return label.call.split()[-1]


@cached_by_language(32)
def _pile(deck: Deck, name: str, size: int, can_draw: bool, must_draw: bool) -> str:
    picture = svg.barn(deck) if deck.figures else svg.card(deck, HIDDEN)
    kind = "pile must" if must_draw else "pile"
    return html(
        button(
            kind,
            "do",
            Do.DRAW.name,
            data_place="draw",
            aria_label=trn("The {pile}: {count} left", "The {pile}: {count} left", size, pile=name),
            disabled=not can_draw,
        )[picture, h.span(".caption")[size]]
    )


def top(deck: Deck, view: View, name: str) -> str:
    """Render the discard pile with the colour and direction of play. `name` is the top card's."""
    waiting = view.attack.total if view.attack else 0
    return _top(deck, view.top, view.color, has_no_color(view), view.direction, waiting, name)


@cached_by_language(256)
def _top(
    deck: Deck,
    card: Card,
    color: Color | None,
    is_colorless: bool,
    direction: int,
    waiting: int,
    name: str,
) -> str:
    shown: h.Node = card != HIDDEN and [
        svg.card(deck, card, color),
        h.span(".unseen")[tr("On top: {card}.", card=name)],
    ]
    facts = _beside_the_top(color, is_colorless, 0 if deck.figures else direction, waiting)
    return html(h.div(class_=["top", color], data_place="top")[shown]) + facts


@cached_by_language(256)
def _beside_the_top(color: Color | None, is_colorless: bool, direction: int, waiting: int) -> str:
    """Render the colour in play, any waiting attack, and the direction unless that is 0."""
    way = h.span(class_=["way", {"back": direction < 0}])[icon("next"), direction_name(direction)]
    return html(
        h.div(".facts", data_place="beside")[
            color
            and h.span(class_=["swatch", color])[f"{SHAPES[color]} {color_name(color).upper()}"],
            is_colorless and h.span(".swatch.none")[translated(NO_COLOR)],
            bool(waiting) and h.span(".waiting")[f"+{waiting}"],
            bool(direction) and way,
        ]
    )


@lru_cache(maxsize=1024)
def _logged(line: tuple[str | Tinted, ...]) -> str:
    return f"<li>{''.join(map(escape, tinted(list(line))))}</li>"


def _status(
    line: tuple[str | Tinted, ...], refused: bool, own: SeatLabel | None, to_you: str
) -> str:
    """Render one's own face, name and score, what has been done to one, and the status.

    It is joined from pieces, as each move changes it for everybody, but most pieces for nobody.
    """
    kinds = {"status": True, "refused": refused, "turn": own and own.in_turn}
    names = " ".join(kind for kind, is_so in kinds.items() if is_so)
    face, about, badges = _beside_the_status(own, to_you) if own else ("", "", "")
    return f'<div class="{names}">{face}<div>{about}{_said(line)}</div>{badges}</div>'


@lru_cache(maxsize=128)
def _said(line: tuple[str | Tinted, ...]) -> str:
    return html(h.p[tinted(list(line))])


@lru_cache(maxsize=128)
def _beside_the_status(own: SeatLabel, to_you: str) -> tuple[str, str, str]:
    about = h.small[
        h.b[own.name],
        own.short_score and f" · {own.short_score}",
        to_you and [" · ", h.span(".to-you")[sentence(to_you)]],
    ]
    badges = [
        own.call and h.span(".call")[_shout(own)],
        own.is_in_danger and [_count(own), h.span(".unseen")[own.held]],
    ]
    return html(svg.portrait(own.face, own.mood)), html(about), html(badges)

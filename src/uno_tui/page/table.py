"""A Scene as the parts of the page. What is the same for every guest is made only once."""

from functools import lru_cache

import htpy as h

from uno_tui.art import svg
from uno_tui.art.cards import Deck
from uno_tui.art.look import SHAPES
from uno_tui.core.cards import HIDDEN, Card, Color
from uno_tui.core.view import View
from uno_tui.page.controls import button, html, icon, icon_button, tinted
from uno_tui.page.hand import BESIDE_PLAY, buttons_part, hand_part
from uno_tui.present.offers import Do, Offer
from uno_tui.present.scene import Scene
from uno_tui.present.seats import TEAMS, SeatLabel
from uno_tui.text.names import sentence
from uno_tui.text.narrate import Tinted, direction_name

LOG_PLAYS = 8  # how far back the log beside the table goes
_LOG_LINES = 12
_MOST_SPEAKERS = 2
_IN_THE_HEAD = {Do.HINT: "hint", Do.SAY: "say", Do.SCORES: "scores", Do.MENU: "menu"}
_EXTRAS = {Do.CHALLENGE: "alert", Do.HURRY: "hurry"}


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
    count = len(scene.seats)
    has_a_seat = view.seat == scene.anchor
    first_step = 1 if has_a_seat else 0  # one's own seat is shown with the status instead
    order = [(scene.anchor + step) % count for step in range(first_step, count)]
    hands = scene.open_hands or [()] * count
    can_draw = any(offer.action is Do.DRAW for offer in scene.buttons)
    return {
        "seats": "".join(_seat(scene.seats[n], n, deck, tuple(hands[n])) for n in order),
        "pile": _pile(
            deck, scene.names.edition.words.pile, view.draw_size, can_draw, scene.must_draw
        ),
        "talk": _talk(scene, tip),
        "log": "".join(_logged(tuple(line)) for line in scene.log[-_LOG_LINES:]),
        "status": _status(
            tuple(scene.status), scene.refused, scene.seats[scene.anchor] if has_a_seat else None
        ),
    }


def head(scene: Scene, offers: tuple[Offer, ...]) -> str:
    """Render the heading, with a round button for those `offers` that belong there."""
    heading = scene.heading
    facts = " · ".join(filter(None, [heading.tag, sentence(heading.round), heading.goal]))
    return _head(heading.title, facts, offers)


@lru_cache(maxsize=32)
def _head(title: str, facts: str, offers: tuple[Offer, ...]) -> str:
    controls = [
        icon_button(_IN_THE_HEAD[offer.action], sentence(offer.label), "do", offer.action.name)
        for offer in offers
        if offer.action in _IN_THE_HEAD
    ]
    return html(h.fragment[h.div[h.h1[title], h.p[facts]], controls])


@lru_cache(maxsize=256)
def _seat(label: SeatLabel, seat: int, deck: Deck, open_hand: tuple[Card, ...]) -> str:
    kinds = {"turn": label.in_turn, "away": label.is_away, "nearly": label.is_nearly_out}
    name = label.name if label.team is None else f"{TEAMS[label.team]} {label.name}"
    return html(
        h.li(class_=["seat", kinds], data_place=seat, aria_current=label.in_turn and "true")[
            svg.portrait(label.face, label.mood),
            h.b(".name")[name],
            h.span(".count", aria_hidden="true")[label.count],
            h.span(".unseen")[f"{label.held}, away" if label.is_away else label.held],
            h.span(class_=["note", {"remark": bool(label.remark)}])[
                label.remark or label.short_score or label.bot
            ],
            label.call and h.span(".call")[label.call],
            bool(open_hand) and h.span(".open")[(svg.card(deck, card) for card in open_hand)],
        ]
    )


@lru_cache(maxsize=32)
def _pile(deck: Deck, name: str, size: int, can_draw: bool, must_draw: bool) -> str:
    picture = svg.barn(deck) if deck.figures else svg.card(deck, HIDDEN)
    kind = "pile must" if must_draw else "pile"
    return html(
        button(
            kind,
            "do",
            Do.DRAW.name,
            data_place="draw",
            aria_label=f"The {name}: {size} left",
            disabled=not can_draw,
        )[picture, h.span(".caption")[size]]
    )


def top(deck: Deck, view: View, name: str) -> str:
    """Render the discard pile with the colour and direction of play. `name` is the top card's."""
    return _top(
        deck, view.top, view.color, view.direction, view.attack.total if view.attack else 0, name
    )


@lru_cache(maxsize=64)
def _top(
    deck: Deck, card: Card, color: Color | None, direction: int, waiting: int, name: str
) -> str:
    shown: h.Node = card != HIDDEN and [
        svg.card(deck, card, color),
        h.span(".unseen")[f"On top: {name}."],
    ]
    way = h.span(class_=["way", {"back": direction < 0}])[icon("next"), direction_name(direction)]
    return html(
        h.fragment[
            h.div(class_=["top", color], data_place="top")[
                shown, bool(waiting) and h.span(".waiting")[f"+{waiting}"]
            ],
            h.div(".facts", data_place="beside")[
                color and h.span(class_=["swatch", color])[f"{SHAPES[color]} {color.upper()}"],
                not deck.figures and way,
            ],
        ]
    )


def _talk(scene: Scene, tip: str) -> str:
    """Render what lies over the felt: speech, the rarer buttons, and a warning or tip."""
    said = tuple((scene.seats[seat], words) for seat, words in scene.speech.items())
    offers = () if scene.showing else scene.buttons
    extras = tuple(offer for offer in offers if offer.action not in (*BESIDE_PLAY, Do.CANCEL))
    return _over_the_felt(said[-_MOST_SPEAKERS:], extras, scene.warning or tip)


@lru_cache(maxsize=32)
def _over_the_felt(
    said: tuple[tuple[SeatLabel, str], ...], offers: tuple[Offer, ...], notice: str
) -> str:
    speech = [
        h.p(".said")[svg.portrait(who.face, who.mood), h.span(".unseen")[f"{who.name}: "], words]
        for who, words in said
    ]
    extras = [
        button(_EXTRAS.get(one.action, "main"), "do", one.action.name)[one.label] for one in offers
    ]
    return html(
        [h.div(".speech")[speech], h.div(".extras")[extras, notice and h.p(".tip")[notice]]]
    )


@lru_cache(maxsize=256)
def _logged(line: tuple[str | Tinted, ...]) -> str:
    return html(h.li[tinted(list(line))])


@lru_cache(maxsize=128)
def _status(line: tuple[str | Tinted, ...], refused: bool, own: SeatLabel | None) -> str:
    said = h.p[tinted(list(line))]
    if not own:
        return html(h.div(class_=["status", {"refused": refused}])[said])
    face = h.span(".own")[svg.portrait(own.face, own.mood), own.call and h.span(".call")[own.call]]
    kinds = {"refused": refused, "turn": own.in_turn}
    return html(h.div(class_=["status", kinds])[face, said, h.small[own.short_score]])

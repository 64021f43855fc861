"""A Scene as the parts of the page. What is the same for every guest is made only once."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import htpy as h

from uno_tui.art.cards import Deck
from uno_tui.art.look import SHAPES
from uno_tui.core.cards import HIDDEN, Card, Color
from uno_tui.core.view import View
from uno_tui.page import art
from uno_tui.page.controls import button, html, icon, icon_button, is_pressed, tinted
from uno_tui.present.choosing import Answer, Question
from uno_tui.present.offers import Do, Offer
from uno_tui.present.scene import Scene
from uno_tui.present.seats import TEAMS, SeatLabel
from uno_tui.present.storyboard import Showing
from uno_tui.text.names import sentence
from uno_tui.text.narrate import Tinted, direction_name

LOG_PLAYS, _LOG_LINES = 8, 12
_IN_THE_HEAD = {Do.HINT: "hint", Do.SAY: "say", Do.SCORES: "scores", Do.MENU: "menu"}
_EXTRAS = {Do.CHALLENGE: "alert", Do.HURRY: "hurry"}
_BESIDE_PLAY = (Do.DRAW, Do.PASS, Do.ACCEPT)  # only one of them is ever on offer


def table_parts(scene: Scene, deck: Deck, chosen: Card | None, tip: str) -> dict[str, str]:
    return {
        **shared_parts(scene, deck, tip),
        "head": head(scene, tuple(scene.at_any_time)),
        "hand": _in_the_hand(scene, deck, chosen),
        "buttons": _buttons(scene, deck, chosen),
    }


def shared_parts(scene: Scene, deck: Deck, tip: str = "") -> dict[str, str]:
    """Of a match being played, and of a replay."""
    view, count = scene.view, len(scene.seats)
    has_a_seat = view.seat == scene.anchor
    order = [(scene.anchor + step) % count for step in range(has_a_seat, count)]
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
            art.portrait(label.face, label.mood),
            h.b(".name")[name],
            h.span(".count", aria_hidden="true")[label.count],
            h.span(".unseen")[f"{label.held}, away" if label.is_away else label.held],
            h.span(class_=["note", {"remark": bool(label.remark)}])[
                label.remark or label.short_score or label.bot
            ],
            label.call and h.span(".call")[label.call],
            bool(open_hand) and h.span(".open")[(art.card(deck, card) for card in open_hand)],
        ]
    )


@lru_cache(maxsize=32)
def _pile(deck: Deck, name: str, size: int, can_draw: bool, must_draw: bool) -> str:
    picture = art.barn(deck) if deck.figures else art.card(deck, HIDDEN)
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
    """`name` is that of the top card."""
    return _top(
        deck, view.top, view.color, view.direction, view.attack.total if view.attack else 0, name
    )


@lru_cache(maxsize=64)
def _top(
    deck: Deck, card: Card, color: Color | None, direction: int, waiting: int, name: str
) -> str:
    shown: h.Node = card != HIDDEN and [
        art.card(deck, card, color),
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
    said = tuple((scene.seats[seat], words) for seat, words in scene.speech.items())
    offers = () if scene.showing else scene.buttons
    extras = tuple(offer for offer in offers if offer.action not in (*_BESIDE_PLAY, Do.CANCEL))
    return _over_the_felt(said[-2:], extras, scene.warning or tip)


@lru_cache(maxsize=32)
def _over_the_felt(
    said: tuple[tuple[SeatLabel, str], ...], offers: tuple[Offer, ...], notice: str
) -> str:
    speech = [
        h.p(".said")[art.portrait(who.face, who.mood), h.span(".unseen")[f"{who.name}: "], words]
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
    face = h.span(".own")[art.portrait(own.face, own.mood), own.call and h.span(".call")[own.call]]
    kinds = {"refused": refused, "turn": own.in_turn}
    return html(h.div(class_=["status", kinds])[face, said, h.small[own.short_score]])


def _in_the_hand(scene: Scene, deck: Deck, chosen: Card | None) -> str:
    if scene.showing:
        go_on = button("main", "do", Do.GO_ON.name, data_focus=True)["Go on"]
        return html(h.div(".question")[showing(scene.showing, deck, scene), go_on])
    if scene.question:
        return html(_question(scene.question))
    return hand(scene, deck, chosen)


def hand(scene: Scene, deck: Deck, chosen: Card | None = None) -> str:
    """Twins share a place."""
    held, names = scene.hand, scene.names
    new = {held.cards[place] for place in held.new}
    cards = (
        _held(
            deck,
            card,
            names.card(card),
            count,
            None if held.playable is None else card in held.playable,
            card in new,
            card == chosen if scene.is_choosing else None,
        )
        for card, count in Counter(held.cards).items()
    )
    return f'<div class="cards" data-fit>{"".join(cards)}</div>'


@lru_cache(maxsize=512)
def _held(
    deck: Deck,
    card: Card,
    name: str,
    count: int,
    fits: bool | None,
    is_new: bool,
    is_chosen: bool | None,
) -> str:
    facts = {name: True, f"{count} of them": count > 1, "new": is_new, "can be played": fits}
    kind = " ".join(["held", *(["fits"] if fits else ["dull"] if fits is False else [])])
    return html(
        button(
            kind,
            "card",
            card,
            data_key=card,
            aria_label=", ".join(fact for fact, is_so in facts.items() if is_so),
            aria_pressed=is_pressed(is_chosen),
            disabled=is_chosen is None,
        )[
            art.card(deck, card),
            count > 1 and h.span(".twins", aria_hidden="true")[f"×{count}"],
            is_new and h.span(".new"),
        ]
    )


def showing(shown: Showing, deck: Deck, scene: Scene) -> h.Node:
    cards = [
        h.span(".held", role="img", aria_label=scene.names.card(card))[
            art.card(deck, card), count > 1 and h.span(".twins")[f"×{count}"]
        ]
        for card, count in Counter(shown.cards).items()
    ]
    return [h.h2[shown.title], h.div(".cards", data_fit=True)[cards]]


def answer_words(answer: Answer) -> tuple[str, str]:
    return str(answer.forms[0]), str(len(answer.forms))


def _question(question: Question) -> h.Element:
    answers = [
        button(f"answer {one.color or ''}", "answer", *answer_words(one), data_focus=not place)[
            one.color and h.span(".shape", aria_hidden="true")[SHAPES[one.color]],
            h.b[one.label],
            h.small[one.note],
            bool(one.held) and h.span(".pips", aria_hidden="true")["●" * one.held],
        ]
        for place, one in enumerate(question.answers)
    ]
    return h.div(".question", role="group", aria_labelledby="question", data_key=question.title)[
        h.h2("#question")[question.title],
        h.div(class_=["answers", {"many": len(answers) > 4}])[answers],
    ]


def _buttons(scene: Scene, deck: Deck, chosen: Card | None) -> str:
    if scene.view.seat != scene.anchor:
        return ""
    name = scene.names.card(chosen) if chosen else ""
    can_play = scene.is_choosing and not scene.question
    offers = (*scene.at_any_time, *scene.buttons)
    return _four_buttons(
        deck, offers, len(scene.at_any_time), scene.calling, chosen if can_play else None, name
    )


@lru_cache(maxsize=128)
def _four_buttons(
    deck: Deck, offers: Sequence[Offer], always: int, calling: bool, chosen: Card | None, name: str
) -> str:
    """Each keeps its place. None shows whether a catch is legal."""
    anytime = {offer.action: sentence(offer.label) for offer in offers[:always]}
    now = {offer.action: offer.label for offer in offers[always:]}
    other = next((action for action in _BESIDE_PLAY if action in now), None)
    if Do.CANCEL in now:
        last = button("play", "do", Do.CANCEL.name)[icon("close"), h.span[now[Do.CANCEL]]]
    else:
        last = button("play main", "play", chosen or "", disabled=not chosen)[
            chosen and art.card(deck, chosen),
            h.span[f"Play {name}" if chosen else "Play"],
            icon("play"),
        ]
    return html(
        h.fragment[
            Do.CALL in anytime
            and button("uno", "do", Do.CALL.name, aria_pressed=is_pressed(calling))[
                anytime[Do.CALL]
            ],
            Do.CATCH in anytime and button("catch", "do", Do.CATCH.name)[anytime[Do.CATCH]],
            button("draw", "do", (other or Do.DRAW).name, disabled=not other)[
                deck.figures and art.barn(deck), h.span[now[other] if other else "Draw"]
            ],
            last,
        ]
    )

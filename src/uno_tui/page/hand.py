"""The bottom of the page: the hand, a question about a card, and the buttons."""

from collections import Counter
from collections.abc import Sequence

import htpy as h

from uno_tui.art import svg
from uno_tui.art.cards import Deck
from uno_tui.art.look import SHAPES
from uno_tui.core.cards import COLOR_OF, Card
from uno_tui.language import cached_by_language, tr, trn, trp
from uno_tui.page.controls import button, html, icon, is_pressed, seat_name, short_seat_names
from uno_tui.present.choosing import Answer, Question
from uno_tui.present.keys import Do
from uno_tui.present.offers import Offer
from uno_tui.present.scene import Scene
from uno_tui.present.storyboard import Showing
from uno_tui.text.names import sentence

# Of each of these, only one is ever on offer. They come with their keys.
_BESIDE_PLAY = {Do.DRAW: "d", Do.PASS: "p", Do.ACCEPT: "d"}
_EXTRAS = {Do.CHALLENGE: None, Do.HURRY: "f", Do.GO_ON: " ", Do.SCORES: None}
_MOST_WITH_LONG_NAMES = 6  # answers
_HELD_CLASSES = {True: "held fits", False: "held dull", None: "held"}  # by whether the card fits


def hand_part(scene: Scene, deck: Deck, chosen: Card | None) -> str:
    """Render the hand, or the question or verdict that takes its place."""
    if scene.showing:
        go_on = button("main", "do", Do.GO_ON.name, data_focus=True)[tr("Go on")]
        return html(h.div(".question")[_shown_hand(scene.showing, deck, scene), go_on])
    if scene.question:
        return html(_question(scene.question, scene))
    return held_cards(scene, deck, chosen)


def held_cards(scene: Scene, deck: Deck, chosen: Card | None = None) -> str:
    """Render the cards of the hand. Identical cards are shown as one, with their count."""
    if scene.out_notice:
        return html(h.p(".out-notice")[scene.out_notice])
    held = scene.hand
    names = scene.names
    new = {held.cards[index] for index in held.new}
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


@cached_by_language(512)
def _held(
    deck: Deck,
    card: Card,
    name: str,
    count: int,
    fits: bool | None,
    is_new: bool,
    is_chosen: bool | None,
) -> str:
    """Render one card of the hand. None means no marks for `fits`, no choosing for `is_chosen`."""
    facts = {
        name: True,
        # Translators: read out after a card's name, when a hand has several that are the same.
        trn("{count} of them", "{count} of them", count): count > 1,
        # Translators: read out after the name of a card that has just been drawn.
        trp("of a card", "new"): is_new,
        trp("of a card", "can be played"): fits,
    }
    kind = f"{_HELD_CLASSES[fits]} {COLOR_OF[card] or ''}"
    return html(
        button(
            kind,
            "card",
            card,
            data_key=card,
            data_steady=True,
            aria_label=", ".join(fact for fact, is_so in facts.items() if is_so),
            aria_pressed=is_pressed(is_chosen),
            disabled=is_chosen is None,
        )[
            svg.card(deck, card),
            count > 1 and h.span(".twins", aria_hidden="true")[f"×{count}"],
            is_new and h.span(".new"),
        ]
    )


def _shown_hand(shown: Showing, deck: Deck, scene: Scene) -> h.Node:
    """Lay out the hand that a challenge has shown."""
    cards = [
        h.span(".held", role="img", aria_label=scene.names.card(card))[
            svg.card(deck, card), count > 1 and h.span(".twins")[f"×{count}"]
        ]
        for card, count in Counter(shown.cards).items()
    ]
    return [h.h2[shown.title], h.div(".cards", data_fit=True)[cards]]


def answer_words(answer: Answer) -> tuple[str, str]:
    """Return the words by which a tap names an answer: its first move, and how many it leaves."""
    return str(answer.forms[0]), str(len(answer.forms))


def _answer(answer: Answer, scene: Scene, width: int) -> h.Node:
    """Fill an answer's button: with a player's face and count, or else a colour and words."""
    if (seat := answer.seat) is not None:
        player = scene.seats[seat]
        return [
            svg.portrait(player.face),
            h.span(".count", aria_hidden="true")[player.count],
            h.b(".name")[seat_name(player.name, short_seat_names(scene.names, width)[seat])],
            h.span(".unseen")[answer.note],
        ]
    return [
        answer.color and h.span(".shape", aria_hidden="true")[SHAPES[answer.color]],
        h.b[answer.label],
        h.small[answer.note],
        bool(answer.held) and h.span(".pips", aria_hidden="true")["●" * answer.held],
    ]


def _question(question: Question, scene: Scene) -> h.Element:
    width = 10 if len(question.answers) <= _MOST_WITH_LONG_NAMES else 6
    answers = [
        button(f"answer {one.color or ''}", "answer", *answer_words(one), data_focus=index == 0)[
            _answer(one, scene, width)
        ]
        for index, one in enumerate(question.answers)
    ]
    return h.div(".question", role="group", aria_labelledby="question", data_key=question.title)[
        h.h2("#question")[question.title],
        h.div(".answers")[answers],
    ]


def buttons_part(scene: Scene, deck: Deck, chosen: Card | None) -> str:
    """Render the buttons beneath the hand. A watcher has none."""
    if scene.view.seat != scene.anchor:
        return ""
    if scene.out_notice:
        return _buttons_when_out(scene.buttons)
    name = scene.names.card(chosen) if chosen else ""
    can_play = scene.is_choosing and not scene.question
    return _buttons(
        deck,
        tuple(scene.at_any_time),
        () if scene.showing else tuple(scene.buttons),
        scene.calling,
        chosen if can_play else None,
        name,
    )


def _buttons_when_out(offers: Sequence[Offer]) -> str:
    """Render the little that somebody who is out of the round can do."""
    buttons = (
        button("alone", "do", offer.action.name, data_press=_EXTRAS[offer.action])[offer.label]
        for offer in offers
        if offer.action in _EXTRAS
    )
    return html(buttons)


@cached_by_language(128)
def _buttons(
    deck: Deck,
    at_any_time: tuple[Offer, ...],
    offers: tuple[Offer, ...],
    calling: bool,
    chosen: Card | None,
    name: str,
) -> str:
    """Render the call, Catch, Draw and Play, each always in its spot, and a rarer one between.

    None of them shows whether a catch is legal.
    """
    anytime = {offer.action: sentence(offer.label) for offer in at_any_time}
    now = {offer.action: offer.label for offer in offers}
    other = next((action for action in _BESIDE_PLAY if action in now), None)
    extra = next((action for action in _EXTRAS if action in now), None)
    if Do.CANCEL in now:
        last = button("play", "do", Do.CANCEL.name)[icon("close"), h.span[now[Do.CANCEL]]]
    else:
        # Translators: play a card. At most 7 letters.
        play = trp("move", "Play")
        label = trp("move", "Play {card}", card=name) if chosen else play
        last = button(
            "play main",
            "play",
            chosen or "",
            disabled=not chosen,
            aria_label=label,
            data_key="play",
            data_press="Enter",
            data_steady=True,
        )[chosen and svg.card(deck, chosen), h.span[play if extra else label], icon("play")]
    # Translators: on a phone's button. At most 7 letters.
    draw = trp("move", "Draw")
    return html(
        h.fragment[
            Do.CALL in anytime
            and button(
                "uno",
                "do",
                Do.CALL.name,
                aria_pressed=is_pressed(calling),
                data_press="u",
                data_steady=True,
            )[anytime[Do.CALL]],
            Do.CATCH in anytime
            and button("catch", "do", Do.CATCH.name, data_press="c", data_steady=True)[
                anytime[Do.CATCH]
            ],
            button(
                "draw",
                "do",
                (other or Do.DRAW).name,
                disabled=not other,
                data_press=_BESIDE_PLAY[other or Do.DRAW],
            )[
                deck.figures and (icon("keep") if other is Do.PASS else svg.barn(deck)),
                h.span[now[other] if other else draw],
            ],
            extra
            and button(
                "extra alert" if extra is Do.CHALLENGE else "extra",
                "do",
                extra.name,
                data_key="extra",
                data_press=_EXTRAS[extra],
            )[now[extra]],
            last,
        ]
    )

"""What a person has chosen so far, and the next question of a play that takes several answers."""

from collections import Counter
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, RANK_OF, Card, Color, is_bluff
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.view import View, is_spinning
from uno_tui.language import as_noun, noun, tr, trn
from uno_tui.text.effects import UNFAMILIAR, hits_its_own_player, what_it_does
from uno_tui.text.names import Names, color_name, sentence

Forms = tuple[Move, ...]  # legal moves, between which some answers are still to decide


class Chosen(Struct, frozen=True, kw_only=True):
    """What a person has chosen so far: all that a front end adds to a Snapshot."""

    viewer: int  # whose hand shows; ONLOOKER behind the curtain
    anchor: int  # the seat at the bottom
    player: int  # whose `forms` they are: behind the curtain, somebody who jumps in
    card: Card | None = None
    forms: Forms = ()  # while a question is open
    calling: bool = False  # with the next play
    verdict: ev.Challenged | None = None  # a shown hand, until it is dismissed
    awaits_verdict: bool = False  # a challenge is sent, and the next Snapshot tells its end
    note: str = ""  # in place of the usual status
    refused: bool = False  # the note says why

    @property
    def can_put_back(self) -> bool:
        """Whether a card's question is open. A colour that is due cannot be left unnamed."""
        return bool(self.forms and self.forms[0].card)

    def with_note(self, note: str, refused: bool = False) -> Self:
        """Return the same choice, with a sentence to show in place of the status."""
        return replace(self, note=note, refused=refused)


class Answer(Struct, frozen=True):
    """One answer to a Question."""

    label: str
    note: str
    forms: Forms  # that are left; if only one, it is the move to make
    color: Color | None = None
    held: int = 0  # of the colour, for a child who cannot read the note
    seat: int | None = None  # if the answer is a player


class Question(Struct, frozen=True):
    """What must be asked before a card can be played."""

    title: str
    advice: str
    answers: tuple[Answer, ...]


def forms_of(view: View, card: Card) -> Forms:
    """List the ways to play a card, without the call.

    If there is none, return a move that the rules will refuse, so that they say why.
    """
    forms = tuple(move for move in view.legal_moves if move.card == card and not move.uno)
    return forms or (Move("play", card),)


def forms_due(view: View, forms: Forms) -> Forms:
    """Return the forms if all are still legal, and else the colours, if one is to be named."""
    if forms and all(move in view.legal_moves for move in forms):
        return forms
    return moves.NAME_COLOR if view.phase == "color" and view.turn == view.seat else ()


def split(forms: Forms) -> list[Forms]:
    """Group moves by the first part in which they differ: one group for each answer."""
    part = _open_part(forms)
    values = dict.fromkeys(getattr(move, part) for move in forms)
    return [tuple(move for move in forms if getattr(move, part) == value) for value in values]


def likeliest(view: View, answers: list[Forms]) -> int:
    """Find the answer to offer first: the colour held most, the smallest hand, or all."""
    held = Counter(COLOR_OF[card] for card in view.hand)

    def appeal(index: int) -> tuple[int, int, bool]:
        move = answers[index][0]
        size_of_taken_hand = 0 if move.swap is None else view.sizes[move.swap]
        return held[move.color], -size_of_taken_hand, move.all

    return max(range(len(answers)), key=appeal)


def with_call(view: View, move: Move) -> Move:
    """Add the call to a move, if the rules allow it."""
    calling = replace(move, uno=True)
    return calling if calling in view.legal_moves else move


def next_question(view: View, forms: Forms, names: Names, private: bool = True) -> Question | None:
    """Word the question between several moves. Unless `private`, it tells nothing of the hand."""
    if len(forms) < 2:
        return None
    card = forms[0].card
    ask = _QUESTIONS[_open_part(forms)]
    title, advice, answers = ask(view, split(forms), names, private)
    if card and is_bluff(card, view.hand, view.color):
        held = color_name(view.color or "")
        title = tr("{question} (a bluff: you hold {color})", question=title, color=held)
    elif card:
        name = names.card(card)
        title = f"{name if card in names.edition.own_names else sentence(name)}: {title}"
    return Question(title, advice if card else "", tuple(answers))


def _open_part(forms: Forms) -> str:
    """Name the first field of a Move in which the forms differ: it is what to ask next."""
    parts = Move.__struct_fields__
    return next(part for part in parts if len({getattr(move, part) for move in forms}) > 1)


_Asked = tuple[str, str, list[Answer]]  # a question's title, advice and answers


def _card_of(ways: list[Forms]) -> Card | None:
    """Return the card that all the moves of a question play."""
    any_move = ways[0][0]
    return any_move.card


def _which_color(view: View, ways: list[Forms], names: Names, private: bool) -> _Asked:
    held = Counter(COLOR_OF[card] for card in view.hand if private)
    answers = []
    for forms in ways:
        color = forms[0].color
        # Translators: under a colour, how many cards of it are in the hand. At most 12 letters.
        note = tr("you hold {count}", count=held[color]) if private else ""
        answers.append(Answer(color_name(color or "").upper(), note, forms, color, held[color]))
    if is_spinning(view):
        return tr("Draw until which colour?"), "", answers
    return tr("Name a colour"), _advice_on_a_color(view, _card_of(ways), names), answers


def _advice_on_a_color(view: View, card: Card | None, names: Names) -> str:
    if card and hits_its_own_player(view, card):
        total = (EFFECT_OF[card].attack or 0) + (view.attack.total if view.attack else 0)
        return tr("With two players in the round it hits you: you will face +{count}.", count=total)
    if card and card in UNFAMILIAR and len(view.hand) > 1:
        return f"{names.card(card)}: {what_it_does(card)}."
    if card and EFFECT_OF[card].deals:
        return tr(
            "{card} deals to the others until one of them gets the colour you name.",
            card=names.card(card),
        )
    advice = tr("Name the colour to go on with.")
    if card and (cards := EFFECT_OF[card].attack):
        faces = trn(
            "The next player faces {count} card.", "The next player faces {count} cards.", cards
        )
        return f"{advice} {faces}"
    return advice


def _whose_hand(view: View, ways: list[Forms], names: Names, private: bool) -> _Asked:
    answers = []
    for forms in ways:
        seat = forms[0].swap or 0
        # Translators: under a player's name, how many cards they hold. At most 12 letters.
        note = tr("holds {count}", count=view.sizes[seat])
        answers.append(Answer(names.name(seat), note, forms, seat=seat))
    advice = tr("You give that player the rest of your hand, and take theirs.")
    return tr("Swap hands with whom?"), advice, answers


def _all_or_one(view: View, ways: list[Forms], names: Names, private: bool) -> _Asked:
    answers = []
    for forms in ways:
        beneath, rest = split_hand(view.hand, forms[0])
        # Translators: a button that plays all one's cards of a number, or only the chosen card.
        label = tr("All {count}", count=len(beneath) + 1) if beneath else tr("Just this")
        # Translators: how many cards a play leaves in the hand. At most 12 letters.
        answers.append(Answer(label, tr("leaves {count}", count=len(rest)), forms))
    number = as_noun(noun(RANK_OF[_card_of(ways) or ""]))
    advice = tr("You may lay down all your {rank}s, with this one on top.", rank=number)
    return tr("All, or one?"), advice, answers


# The function that words each question, by the field of a Move that it decides.
_QUESTIONS = {"color": _which_color, "swap": _whose_hand, "all": _all_or_one}

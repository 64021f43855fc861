"""What a person has chosen but not yet played: a card, a button, a colour or a seat."""

from collections import Counter

from msgspec.structs import replace

from uno_tui.art.look import SHAPES
from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, Card, holds_color
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.text.advice import taking
from uno_tui.text.names import Names, in_order, sentence
from uno_tui.ui.actions import Do, PickAnswer
from uno_tui.ui.paint.canvas import clip
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.scene import Question
from uno_tui.ui.paint.words import Button

MOVES = {
    Do.DRAW: moves.DRAW,
    Do.PASS: moves.PASS,
    Do.ACCEPT: moves.ACCEPT,
    Do.CHALLENGE: moves.CHALLENGE,
}


class Picker:
    """The cards and then the buttons make one ring; an open prompt is a ring of its own."""

    def __init__(self, view: View, order: str) -> None:
        self.view, self.order = view, order
        self.cards: list[Card] = []
        self.buttons: list[Button] = []
        self.at = 0
        self.prompt: list[Move] = []
        self.answer = 0
        self.armed = False
        self._advised: Move | None = None
        self._pointed_at: Card | None = None
        self.follow(view, fresh=True)

    def follow(self, view: View, fresh: bool = False) -> None:
        """Keep the same card chosen, wherever it has moved, while that makes sense."""
        old, was = self.view, self.card
        if view == old and not fresh:
            return
        self.view, self.cards = view, in_order(view.hand, self.order)
        self.buttons, self._advised = _buttons(view), None
        self.armed = self.armed and len(view.hand) == 2 and view.seat == old.seat
        if not all(move in view.legal_moves for move in self.prompt) or view.seat != old.seat:
            self.prompt = []
        if view.phase == "color" and view.turn == view.seat and not self.prompt:
            self._ask(list(moves.NAME_COLOR))
        sensible = self._sensible()
        self._pointed_at = self._pointed_at if self._pointed_at in self.cards else None
        if was and not COLOR_OF[was] and was != self._pointed_at:
            was = None  # a bare Enter should not spend a wild that the choice only fell on
        if was and was in self.cards and (not sensible or self.cards.index(was) in sensible):
            self.at = self.cards.index(was)
        else:
            self.at = sensible[0] if sensible else max(0, min(self.at, len(self.cards) - 1))

    @property
    def card(self) -> Card | None:
        return self.cards[self.at] if self.at < len(self.cards) else None

    @property
    def playable(self) -> frozenset[Card] | None:
        """None where nothing is marked: out of turn, and without stickers."""
        view = self.view
        cards = frozenset(move.card for move in view.legal_moves if move.card)
        asked = cards or (view.turn == view.seat and view.phase in ("play", "drawn", "respond"))
        return cards if asked and house.NO_STICKERS not in view.rules else None

    def step(self, by: int, only_sensible: bool = False) -> None:
        if self.prompt:
            self.answer = (self.answer + by) % len(self.prompt)
            return
        ring = len(self.cards) + len(self.buttons)
        wanted = (self._sensible() if only_sensible else None) or range(ring)
        places = (n % ring for n in _round(self.at, by, ring))
        self._choose(next((n for n in places if n in wanted), self.at))

    def step_among_figures(self, by: int) -> None:
        """For a child, who sees no buttons: to the next that fits."""
        self.step(by, only_sensible=True)
        while self.playable and not self.card and not self.prompt:
            self.step(by, only_sensible=True)

    def point_at(self, index: int) -> None:
        if self.prompt and index < len(self.prompt):
            self.answer = index
        elif not self.prompt and index < len(self.cards):
            self._choose(index)

    def point_at_color(self, color: str) -> None:
        if self.prompt:
            colors = [move.color for move in self.prompt]
            self.answer = colors.index(color) if color in colors else self.answer
            return
        count = len(self.cards)
        places = (n % count for n in _round(min(self.at, count - 1), 1, count))
        self._choose(next((n for n in places if COLOR_OF[self.cards[n]] == color), self.at))

    def point_at_move(self, move: Move) -> None:
        silent, others = replace(move, uno=False), _other_moves(self.view)
        if silent in self.prompt:
            self.answer = self.prompt.index(silent)
        elif move.card:
            self.prompt, self._advised = [], silent
            self._choose(self.cards.index(move.card))
        elif move in others:
            self.prompt, self.at = [], len(self.cards) + others.index(move)

    def confirm(self) -> Move | None:
        """The chosen move, which the rules may yet refuse; None if a prompt has opened for it."""
        if self.prompt:
            return self.prompt[self.answer]
        if self.card is None:
            index = self.at - len(self.cards)
            return _other_moves(self.view)[index] if index < len(self.buttons) else None
        forms = [m for m in self.view.legal_moves if m.card == self.card and not m.uno]
        if len(forms) > 1:
            self._ask(forms)
            return None
        return forms[0] if forms else Move("play", self.card)

    def cancel(self) -> bool:
        """Put the card back. The colour of an opening wild cannot be left unnamed."""
        if not self.prompt or not self.prompt[0].card:
            return False
        self.prompt = []
        return True

    def hand(self) -> Hand:
        chosen = self.at if self.card else None
        new = Counter(new_cards(self.view))
        marked = {n for n, card in enumerate(self.cards) if self.cards[n:].count(card) <= new[card]}
        can_play = any(move.card == self.card for move in self.view.legal_moves if move.card)
        label = "new" if chosen in marked else "play" if can_play else "chosen"
        return Hand(self.cards, self.playable, chosen, frozenset(marked), label, True)

    def question(self, names: Names, private: bool, in_shapes: bool = False) -> Question | None:
        if not self.prompt:
            return None
        view, card = self.view, self.prompt[0].card
        held = Counter(COLOR_OF[c] for c in view.hand)
        answers = []
        for index, move in enumerate(self.prompt):
            if move.color:
                note = f"you hold {held[move.color]}" if private else ""
                note = " ".join(SHAPES[move.color] * held[move.color]) if in_shapes else note
                answers.append(Button(move.color.upper(), PickAnswer(index), move.color, note))
            elif move.swap is not None:
                label = f"{clip(names.players[move.swap], 12)}, holds {view.sizes[move.swap]}"
                answers.append(Button(label, PickAnswer(index)))
        title = "Name a colour" if self.prompt[0].color else "Swap hands with whom?"
        if card == "wild4" and holds_color(view.hand, view.color):
            title += f" (a bluff: you hold {view.color})"
        elif card:
            title = f"{sentence(names.card(card))}: {title}"
        return Question(title, answers, self.answer)

    def _choose(self, index: int) -> None:
        self.at = index
        self._pointed_at = self.card

    def _ask(self, forms: list[Move]) -> None:
        held, sizes = Counter(COLOR_OF[card] for card in self.view.hand), self.view.sizes
        best = max(forms, key=lambda m: held[m.color] if m.swap is None else -sizes[m.swap])
        self.prompt = forms
        self.answer = forms.index(self._advised if self._advised in forms else best)

    def _sensible(self) -> list[int]:
        playable = {move.card for move in self.view.legal_moves}
        if house.NO_STICKERS in self.view.rules and self.view.phase == "play":
            playable = set(self.cards)
        cards = [n for n, card in enumerate(self.cards) if card in playable]
        return cards + [len(self.cards) + n for n in range(len(self.buttons))]


def _round(start: int, by: int, length: int) -> range:
    return range(start + by, start + by * (length + 1), by)


def _buttons(view: View) -> list[Button]:
    labels = {
        moves.DRAW: "Draw",
        moves.PASS: "Keep it" if any(move.card for move in view.legal_moves) else "Pass",
        moves.ACCEPT: sentence(taking(view.attack)) if view.attack else "",
        moves.CHALLENGE: "Challenge",
    }
    return [Button(labels[m], action) for action, m in MOVES.items() if m in view.legal_moves]


def _other_moves(view: View) -> list[Move]:
    return [move for move in MOVES.values() if move in view.legal_moves]


def new_cards(view: View) -> list[Card]:
    """What came into the hand since its owner last played or began to draw."""
    cards: list[Card] = []
    for event in reversed(view.events):
        if isinstance(event, ev.Drew) and event.seat == view.seat:
            cards += event.cards
        elif isinstance(event, ev.HandsChanged) or (
            isinstance(event, (ev.Played, ev.Passed) if cards else ev.Played)
            and event.seat == view.seat
        ):
            break
    return cards

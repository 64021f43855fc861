"""The terminal's cursor: on a card, a button, or an answer to a question."""

from msgspec.structs import replace

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, Card, Color
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.present import choosing, offers
from uno_tui.present.actions import ChooseCard, GiveAnswer, PlayCard, TableAction
from uno_tui.present.choosing import Forms
from uno_tui.present.keys import Do
from uno_tui.text.names import in_order
from uno_tui.ui.actions import Action, Browse, Digit, PickAnswer, PickCard, PickColor


class Cursor:
    """The place that the arrow keys have led to, and so what Enter stands for.

    The cards and then the buttons make one ring; a question's answers make another.
    """

    def __init__(self, view: View, order: str) -> None:
        self.view = view
        self.order = order
        self.cards: list[Card] = []
        self.at = 0  # in the ring of cards and buttons
        self.answer = 0  # in the ring of answers
        self._buttons: list[Do] = []
        self._answers: list[Forms] = []
        self._advised: Move | None = None
        self._pointed_at: Card | None = None  # by the person, and not by chance
        self.follow(view)

    @property
    def card(self) -> Card | None:
        """The card under the cursor, unless it is on a button."""
        return self.cards[self.at] if self.at < len(self.cards) else None

    def follow(self, view: View) -> None:
        """Stay on the same card, wherever it has moved, while that makes sense."""
        card = self.card
        self.view = view
        self.cards = in_order(view.hand, self.order)
        self._buttons = [offer.action for offer in offers.other_moves(view)]
        self._advised = None
        if self._pointed_at not in self.cards:
            self._pointed_at = None
        if card and not COLOR_OF[card] and card != self._pointed_at:
            card = None  # a bare Enter should not spend a wild that the cursor only fell on
        sensible = self._sensible_places()
        place = self.cards.index(card) if card and card in self.cards else None
        if place is not None and (place in sensible or not sensible):
            self.at = place
        elif sensible:
            self.at = sensible[0]
        else:
            self.at = max(0, min(self.at, len(self.cards) - 1))

    def show_question(self, view: View, forms: Forms) -> None:
        """Go to the advised or else the likeliest answer. With no forms, go back to the hand."""
        self._answers = choosing.split(forms) if forms else []
        if self._answers:
            self.answer = choosing.likeliest(view, self._answers)
            self._point_at_advised_answer()

    def point_at_move(self, move: Move) -> None:
        """Go to the card, button or answer that leads to a move."""
        self._advised = replace(move, uno=False)
        button_moves = [offers.MOVES[button] for button in self._buttons]
        if self._answers:
            self._point_at_advised_answer()
        elif move.card:
            self._go_to(self.cards.index(move.card))
        elif move in button_moves:
            self.at = len(self.cards) + button_moves.index(move)

    def press(self, key: Action) -> TableAction | None:
        """Move as a key or a click asks, and return the action that it stands for, if any."""
        match key:
            case Browse.LEFT | Browse.RIGHT:
                self._step(1 if key is Browse.RIGHT else -1)
            case Browse.PREVIOUS | Browse.NEXT:
                self._step(1 if key is Browse.NEXT else -1, only_sensible=True)
            case Digit(place):
                self._point_at(place)
            case PickColor(color):
                self._point_at_color(color)
            case PickAnswer(index) if self._answers:
                self._point_at(index)
                return self._under_the_cursor()
            case PickCard(index) if self.is_second_click(index):
                return self._under_the_cursor()
            case PickCard(index) if index < len(self.cards):
                self._go_to(index)
                return ChooseCard(self.cards[index])
            case Do.PLAY:
                return self._under_the_cursor()
            case Do():
                return key
        return None

    def is_second_click(self, index: int) -> bool:
        """Whether a click on this place in the hand plays the card there."""
        return index == self.at and not self._answers

    def step_among_figures(self, by: int) -> None:
        """Go to the next figure that fits, for a child, who sees no buttons."""
        self._step(by, only_sensible=True)
        while offers.playable(self.view) and not self.card and not self._answers:
            self._step(by, only_sensible=True)

    def _under_the_cursor(self) -> TableAction | None:
        if self._answers:
            return GiveAnswer(self._answers[self.answer])
        if self.card:
            return PlayCard(self.card)
        button = self.at - len(self.cards)
        return self._buttons[button] if button < len(self._buttons) else None

    def _step(self, by: int, only_sensible: bool = False) -> None:
        if self._answers:
            self.answer = (self.answer + by) % len(self._answers)
            return
        places = _once_round(self.at, by, len(self.cards) + len(self._buttons))
        if only_sensible and (sensible := self._sensible_places()):
            places = [place for place in places if place in sensible]
        self._go_to(places[0] if places else self.at)

    def _point_at(self, index: int) -> None:
        if index < len(self._answers):
            self.answer = index
        elif not self._answers and index < len(self.cards):
            self._go_to(index)

    def _point_at_color(self, color: Color) -> None:
        if self._answers:
            colors = [forms[0].color for forms in self._answers]
            if colors.count(color) == 1:
                self.answer = colors.index(color)
            return
        places = _once_round(min(self.at, len(self.cards) - 1), 1, len(self.cards))
        self._go_to(next((n for n in places if COLOR_OF[self.cards[n]] == color), self.at))

    def _point_at_advised_answer(self) -> None:
        for index, forms in enumerate(self._answers):
            if self._advised in forms:
                self.answer = index

    def _go_to(self, place: int) -> None:
        self.at = place
        self._pointed_at = self.card

    def _sensible_places(self) -> list[int]:
        """Return the places of the cards that may fit, and of the buttons."""
        playable = {move.card for move in self.view.legal_moves}
        if house.NO_STICKERS in self.view.rules and self.view.phase == "play":
            playable = set(self.cards)
        cards = [n for n, card in enumerate(self.cards) if card in playable]
        return cards + [len(self.cards) + n for n in range(len(self._buttons))]


def _once_round(start: int, by: int, length: int) -> list[int]:
    """Return every place of a ring, beginning with the one after `start`."""
    return [(start + by * step) % length for step in range(1, length + 1)]

"""The cursor: on a card, a button, or an answer to a question."""

from msgspec.structs import replace

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, Card, Color
from uno_tui.core.moves import Move
from uno_tui.core.view import View, may_call
from uno_tui.present import choosing, offers
from uno_tui.present.choosing import Forms
from uno_tui.present.offers import Do
from uno_tui.text.names import in_order
from uno_tui.ui.actions import Action, Browse, Digit, PickAnswer, PickCard, PickColor


class Picker:
    """The cards and then the buttons make one ring; a question's answers make another."""

    def __init__(self, view: View, order: str) -> None:
        self.view, self.order = view, order
        self.cards: list[Card] = []
        self._others: list[Move] = []  # of the buttons
        self.at = self.answer = 0
        self.forms: Forms = ()
        self.calling = False
        self._advised: Move | None = None
        self._pointed_at: Card | None = None
        self.follow(view, fresh=True)

    def follow(self, view: View, fresh: bool = False) -> None:
        """Keep the same card chosen, wherever it has moved, while that makes sense."""
        old, was = self.view, self.card
        if view == old and not fresh:
            return
        self.view, self.cards, self._advised = view, in_order(view.hand, self.order), None
        self._others = [offers.MOVES[offer.action] for offer in offers.other_moves(view)]
        self.calling = self.calling and may_call(view) and view.seat == old.seat
        forms = choosing.forms_due(view, self.forms if view.seat == old.seat else ())
        if forms != self.forms:
            self._ask(forms)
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
    def _answers(self) -> list[Forms]:
        return choosing.split(self.forms)

    def point(self, action: Action) -> bool:
        """Move as a key or a click asks. True if it asks for what is chosen to be confirmed."""
        match action:
            case Browse.LEFT | Browse.RIGHT:
                self.step(1 if action is Browse.RIGHT else -1)
            case Browse.PREVIOUS | Browse.NEXT:
                self.step(1 if action is Browse.NEXT else -1, only_sensible=True)
            case Digit(place):
                self.point_at(place)
            case PickColor(color):
                self.point_at_color(color)
            case PickCard(index) if self.forms or index != self.at:
                if not self.forms or self.cancel():
                    self.point_at(index)
            case PickAnswer(index) if self.forms:
                self.point_at(index)
                return True
            case Do.PLAY | PickCard():
                return True
            case Do.CANCEL:
                self.cancel()
        return False

    def step(self, by: int, only_sensible: bool = False) -> None:
        if self.forms:
            self.answer = (self.answer + by) % len(self._answers)
            return
        ring = len(self.cards) + len(self._others)
        wanted = (self._sensible() if only_sensible else None) or range(ring)
        self._choose(next((n for n in _round(self.at, by, ring) if n in wanted), self.at))

    def step_among_figures(self, by: int) -> None:
        """For a child, who sees no buttons: to the next that fits."""
        self.step(by, only_sensible=True)
        while offers.playable(self.view) and not self.card and not self.forms:
            self.step(by, only_sensible=True)

    def point_at(self, index: int) -> None:
        if self.forms and index < len(self._answers):
            self.answer = index
        elif not self.forms and index < len(self.cards):
            self._choose(index)

    def point_at_color(self, color: Color) -> None:
        if self.forms:
            colors = [forms[0].color for forms in self._answers]
            self.answer = colors.index(color) if colors.count(color) == 1 else self.answer
            return
        places = _round(min(self.at, len(self.cards) - 1), 1, len(self.cards))
        self._choose(next((n for n in places if COLOR_OF[self.cards[n]] == color), self.at))

    def point_at_move(self, move: Move) -> None:
        self._advised = silent = replace(move, uno=False)
        if silent in self.forms:
            self._ask(self.forms)
        elif move.card:
            self.forms = ()
            self._choose(self.cards.index(move.card))
        elif move in self._others:
            self.forms, self.at = (), len(self.cards) + self._others.index(move)

    def confirm(self) -> Move | None:
        """The chosen move, which the rules may yet refuse; None if it takes another answer."""
        if self.forms:
            forms = self._answers[self.answer]
        elif self.card:
            forms = choosing.forms_of(self.view, self.card)
        else:
            forms = tuple(self._others[self.at - len(self.cards) :][:1])
        if len(forms) > 1:
            self._ask(forms)
        return forms[0] if len(forms) == 1 else None

    def cancel(self) -> bool:
        """Put the card back. The colour of an opening wild cannot be left unnamed."""
        if not self.forms or not self.forms[0].card:
            return False
        self.forms = ()
        return True

    def _choose(self, index: int) -> None:
        self.at = index
        self._pointed_at = self.card

    def _ask(self, forms: Forms) -> None:
        self.forms = forms
        if forms:
            advised = (n for n, answer in enumerate(self._answers) if self._advised in answer)
            self.answer = next(advised, choosing.likeliest(self.view, self._answers))

    def _sensible(self) -> list[int]:
        playable = {move.card for move in self.view.legal_moves}
        if house.NO_STICKERS in self.view.rules and self.view.phase == "play":
            playable = set(self.cards)
        cards = [n for n, card in enumerate(self.cards) if card in playable]
        return cards + [len(self.cards) + n for n in range(len(self._others))]


def _round(start: int, by: int, length: int) -> list[int]:
    """Once round a ring, from the place after `start`."""
    return [(start + by * step) % length for step in range(1, length + 1)]

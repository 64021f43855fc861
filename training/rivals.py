"""Players with a habit. `uno simulate` takes them too, as training.rivals:Challenger."""

from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.clues import Clues
from uno_tui.bots.expert import ExpertBot
from uno_tui.bots.hard import HardBot
from uno_tui.bots.inputs import choices
from uno_tui.bots.plays import silent_plays
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, holds_color
from uno_tui.core.moves import Move
from uno_tui.core.view import View


class Challenger(HardBot):
    """A `hard` that challenges every Wild Draw Four."""

    def decide(self, view: View) -> Move:
        return moves.CHALLENGE if moves.CHALLENGE in view.legal_moves else super().decide(view)


class Bluffer(HardBot):
    """A `hard` that plays a Wild Draw Four whenever that would be a bluff."""

    def decide(self, view: View) -> Move:
        bluffs = [move for move in silent_plays(view) if move.card == "wild4"]
        if not bluffs or not holds_color(view.hand, view.color):
            return super().decide(view)
        return max(bluffs, key=lambda move: sum(COLOR_OF[card] == move.color for card in view.hand))


class Remembering(HardBot):
    """A `hard` for one seat of one match. It plays the same, but reads each event only once."""

    _beliefs: Beliefs | None = None

    def beliefs(self, view: View) -> Beliefs:
        if self._beliefs and self._beliefs.view.round == view.round:
            self._beliefs.read(view)
        else:
            self._beliefs = Beliefs(view)
        return self._beliefs


class QuickExpert(ExpertBot):
    """An `expert` for one seat of one match. It reads each event only once."""

    _clues: Clues
    _round: int | None = None

    def options(self, view: View) -> list[Move]:
        """Return every choice, blunders too: in training the network alone decides."""
        return choices(view)

    def clues(self, view: View) -> Clues:
        if self._round != view.round:
            self._round, self._clues = view.round, Clues(view)
        return self._clues.read(view)


class QuickChallenger(Remembering, Challenger):
    """A Challenger that reads each event only once."""


class QuickBluffer(Remembering, Bluffer):
    """A Bluffer that reads each event only once."""

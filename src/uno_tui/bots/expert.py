"""The expert bot: it plays the move that a trained network likes best."""

from msgspec.structs import replace

from uno_tui.bots.base import BaseBot
from uno_tui.bots.clues import Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import choices, inputs
from uno_tui.bots.network import Weights, appeal
from uno_tui.bots.plays import without_blunders
from uno_tui.core.moves import Move
from uno_tui.core.view import View


class ExpertBot(BaseBot):
    """The strongest level. It plays with the shipped weights, unless it is given others."""

    catches = 0.95
    jumps_in = 0.85

    def __init__(self, seed: int = 0, weights: Weights | None = None) -> None:
        super().__init__(seed)
        self._weights = weights

    def decide(self, view: View) -> Move:
        moves = self.options(view)
        best = 0
        if len(moves) > 1:
            rows = inputs([Decision(view, self.clues(view), moves)])
            best = int(appeal(rows, self._weights).argmax())
        return replace(moves[best], uno=False)

    def options(self, view: View) -> list[Move]:
        """Return the moves that the network chooses among."""
        return without_blunders(view, choices(view))

    def clues(self, view: View) -> Clues:
        return Clues(view).read(view)

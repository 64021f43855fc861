"""The expert bot: it plays the move that a trained network likes best."""

from msgspec.structs import replace

from uno_tui.bots.base import BaseBot
from uno_tui.bots.clues import Clues
from uno_tui.bots.hard import HardBot
from uno_tui.bots.inputs import Decision, choices, inputs
from uno_tui.bots.network import appeal
from uno_tui.bots.trained import knows
from uno_tui.core.moves import Move
from uno_tui.core.view import View


class ExpertBot(BaseBot):
    catches = 0.95
    jumps_in = 0.85

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._stand_in = HardBot(seed)

    def choose(self, view: View) -> Move:
        return super().choose(view) if knows(view) else self._stand_in.choose(view)

    def react(self, view: View) -> Move | None:
        return super().react(view) if knows(view) else self._stand_in.react(view)

    def decide(self, view: View) -> Move:
        moves, best = choices(view), 0
        if len(moves) > 1:
            rows = inputs([Decision(view, Clues(view).read(view), moves)]).rows
            best = int(appeal(rows, view).argmax())
        return replace(moves[best], uno=False)

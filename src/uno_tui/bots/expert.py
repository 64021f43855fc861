"""The expert bot: it plays the move that a trained network likes best."""

from msgspec.structs import replace

from uno_tui.bots.base import BaseBot
from uno_tui.bots.clues import Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import choices, inputs
from uno_tui.bots.network import appeal
from uno_tui.core.moves import Move
from uno_tui.core.view import View


class ExpertBot(BaseBot):
    catches = 0.95
    jumps_in = 0.85

    def decide(self, view: View) -> Move:
        moves, best = choices(view), 0
        if len(moves) > 1:
            best = int(appeal(inputs([Decision(view, Clues(view).read(view), moves)])).argmax())
        return replace(moves[best], uno=False)

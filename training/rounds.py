"""A round to learn from, played through the real core."""

from random import Random

from msgspec.structs import replace

from training.rivals import QuickBluffer, QuickChallenger, Remembering
from training.tables import any_match
from uno_tui.bots.clues import Clues
from uno_tui.bots.expert import ExpertBot
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import WAIT, choices
from uno_tui.bots.simple import NormalBot
from uno_tui.bots.turns import who_acts
from uno_tui.core import events as ev
from uno_tui.core.house_rules import JUMP_IN
from uno_tui.core.scoring import team_of, worths_of

MOST_MOVES = 400  # a round that goes on longer is given up
# How often each is the rival. None is the learner itself.
RIVALS = {None: 50, Remembering: 36, QuickChallenger: 7, QuickBluffer: 5, NormalBot: 2}
# The judge must know these too, though `expert` never weighs them.
LOOKS = 0.03  # at the table as it stands, from any seat, between two moves
FORGETS = 0.02  # to call


class Learner(ExpertBot):
    """A seat that reacts as `expert` does. Whoever runs the round decides its turns."""


class Round:
    """A round at a random table, in which at least one seat is a learner."""

    def __init__(self, seed: int) -> None:
        """Deal the round. Training uses seeds below 0, which `uno simulate` does not take."""
        self.dice = dice = Random(str(seed))
        self.match = match = any_match(dice, seed)
        seats = len(match.players)
        (rival,) = dice.choices(list(RIVALS), list(RIVALS.values()))
        self.first = dice.randrange(seats)  # always a learner
        self.bots = [
            rival(seed * 16 + seat)
            if rival and seat != self.first and (seats == 2 or dice.random() < 0.6)
            else Learner(seed * 16 + seat)
            for seat in range(seats)
        ]
        self.clues = Clues(match.view(0))
        # The clues' stakes are scaled anew when a seat goes out. Rewards need one scale, or else
        # the points for knocking somebody out would be scaled away.
        self.stakes = self.clues.stakes
        self.latest: dict[int, int] = {}  # each seat's last decision, by number

    def next_decision(self) -> Decision | None:
        """Play on until a learner has a choice, or the table is looked at; None at the end."""
        match, bots, history = self.match, self.bots, self.match.history
        roll = self.dice.random
        state = history.state
        while state.phase not in ev.OVER and history.at < MOST_MOVES:
            if roll() < LOOKS:
                view = match.view(self.dice.choice(state.still_in()))
                return Decision(view, self.clues.read(view), [WAIT])
            seat, move = state.turn, None
            if state.exposed or JUMP_IN in state.rules:
                seat, move = who_acts(match, bots)
            if not (move := move or match.forced_move()):
                view = match.view(seat)
                if type(bots[seat]) is not Learner:
                    move = bots[seat].choose(view)
                elif len(moves := choices(view)) > 1:
                    if roll() < FORGETS:
                        moves = [replace(move, uno=False) for move in moves]
                    return Decision(view, self.clues.read(view), moves)
                else:
                    move = moves[0]
            match.play(seat, move)
        return None

    def results(self) -> list[tuple[bool, float]] | None:
        """Return whether each seat's team won, and the value of that; None if it was given up."""
        for event in self.match.history.steps[-1].events:
            if isinstance(event, ev.RoundWon):
                worths = worths_of(self.match.edition, event.hands, self.match.history.state.out)
                values = self.stakes.values(event.seat, worths)
                team = team_of(self.match.game.terms.scoring, event.seat, len(values))
                return [(seat in team, value) for seat, value in enumerate(values)]
        return None

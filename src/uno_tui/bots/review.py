"""A review of one seat's round, judged only on what that seat could know."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.features import candidates
from uno_tui.bots.search import Trials, can_be_sketched, lead, search
from uno_tui.core.moves import Move
from uno_tui.core.view import View

SEARCH = 1500  # play-outs to find the better move
CHECK = 600  # fresh guesses to measure by how much, so that the search's luck is not counted
SURE = 3.0  # standard errors
WORTH_TELLING = 0.03
MOST_TOLD = 3


class Judgement(Struct, frozen=True):
    index: int  # of the move before the decision
    played: Move
    chance: float  # of winning the round, after the move played
    better: Move | None = None  # only where it is clear of the noise
    cost: float = 0.0


def judge(index: int, view: View, played: Move) -> Judgement | None:
    """None for what play-outs cannot judge: a challenge, or a mismatch without stickers."""
    played, options, beliefs = replace(played, uno=False), candidates(view), Beliefs(view)
    if played not in options or not can_be_sketched(view, played):
        return None
    best = search(view, beliefs, options, 2 * index, SEARCH)
    trials = Trials(view, 2 * index + 1)
    if best == played or not can_be_sketched(view, best):
        trials.run([played], CHECK // 2)
        return Judgement(index, played, trials.chance(played))
    trials.run([played, best], CHECK)
    cost, noise = lead(trials.wins[best], trials.wins[played])
    if cost < max(WORTH_TELLING, SURE * noise):
        return Judgement(index, played, trials.chance(played))
    return Judgement(index, played, trials.chance(played), best, cost)


def costliest(judgements: Sequence[Judgement]) -> list[Judgement]:
    return sorted((j for j in judgements if j.better), key=lambda j: -j.cost)[:MOST_TOLD]

"""Teaching the network that judges, for the coach. It sees the View alone.

For a move, it learns the chance of the round and the value for the match if `expert` plays on from
there. For the table as it stands, it learns the same of any seat, however well that seat plays.
"""

from functools import partial

import numpy as np
import torch
from msgspec.structs import replace
from torch import Tensor, nn

from training.nets import State, mlp, take_up
from training.rounds import Round
from uno_tui.bots.inputs import WAIT, Decision, inputs

RATE = 1e-3  # falling to nothing
LAMBDA = 0.8
MINIBATCH = 512
CALM = 0.3  # the share of rounds in which nobody strays, and the table is looked at instead
LOOKS = 0.6  # how often, between two moves
STRAYS = 0.15  # of one seat's moves in the other rounds, so that bad moves are known too
FORGETS = 0.15  # to call

Thread = tuple[Round, int]


def make(player: dict[str, Tensor]) -> nn.ModuleDict:
    """The judge starts from what the player's hidden layers have learned."""
    width = player["player.0.weight"].shape[1]
    nets = nn.ModuleDict({"player": mlp(width, 1), "judge": mlp(width, 2)})
    hidden = {k.replace("player", "judge"): v for k, v in player.items() if ".4." not in k}
    nets.load_state_dict(player | hidden, strict=False)
    nets["judge"][-1].weight.data *= 0.01
    return nets


def lesson(state: State, seeds: range, progress: float) -> tuple[State, dict[str, float]]:
    nets = make(state["nets"])
    optimizer = take_up(nets, state, RATE * (1 - progress))
    torch.manual_seed(seeds[0])
    rows, targets = _Watcher(nets).play(seeds)
    for some in torch.randperm(len(rows)).tensor_split(max(1, len(rows) // MINIBATCH)):
        win, value = nets["judge"](rows[some]).T
        error = nn.functional.binary_cross_entropy_with_logits(win, targets[some, 0])
        error += nn.functional.mse_loss(value, targets[some, 1])
        optimizer.zero_grad()
        error.backward()
        optimizer.step()
    report = {"decisions": len(rows), "error": error.item()}
    return {"nets": nets.state_dict(), "optimizer": optimizer.state_dict()}, report


class _Watcher:
    def __init__(self, nets: nn.ModuleDict) -> None:
        self._nets = nets
        self._looks: list[tuple[Round, Decision]] = []
        self._rows: list[Tensor] = []
        # For each row kept: its number, the verdict on the best move there, and if it was that.
        self._threads: dict[Thread, list[tuple[int, np.ndarray, bool]]] = {}

    @torch.no_grad()
    def play(self, seeds: range) -> tuple[Tensor, Tensor]:
        playing = [Round(seed) for seed in seeds]
        calm = {round_ for round_ in playing if round_.dice.random() < CALM}
        while playing:
            asked = [
                (r, decision)
                for r in playing
                if (decision := r.next_decision(partial(self._look, r) if r in calm else None))
            ]
            self._step(asked, calm)
            playing = [round_ for round_, _ in asked]
        targets = np.zeros((len(self._rows), 2), np.float32)
        for (round_, seat), thread in self._threads.items():
            result = round_.result()
            later = np.array([seat in result[1], result[0][seat]]) if result else thread[-1][1]
            for number, verdict, was_best in reversed(thread):
                targets[number] = later
                later = verdict + LAMBDA * (later - verdict) if was_best else verdict
        return torch.stack(self._rows), torch.from_numpy(targets)

    def _look(self, round_: Round) -> None:
        if round_.dice.random() < LOOKS:
            view = round_.match.view(round_.dice.randrange(len(round_.bots)))
            clues = round_.clues.read(view).copy()  # the round goes on before they are used
            self._looks.append((round_, Decision(view, clues, [WAIT])))

    def _step(self, asked: list[tuple[Round, Decision]], calm: set[Round]) -> None:
        everything, self._looks = [*self._looks, *asked], []
        if not everything:
            return
        decisions = [_with_silent_plays(decision) for _, decision in everything]
        rows = torch.from_numpy(inputs(decisions).rows)
        scores, verdicts = self._nets["player"](rows)[:, 0].numpy(), self._nets["judge"](rows)
        verdicts[:, 0].sigmoid_()
        start = 0
        for (round_, (view, _, weighed)), (_, _, moves) in zip(everything, decisions, strict=True):
            best = chosen = int(scores[start : start + len(weighed)].argmax())
            strays = round_ not in calm and view.seat == round_.first
            if strays and round_.dice.random() < STRAYS:
                chosen = round_.dice.randrange(len(weighed))
            if strays and moves[chosen].uno and round_.dice.random() < FORGETS:
                chosen = moves.index(replace(moves[chosen], uno=False))
            if strays or moves == [WAIT]:
                kept = len(self._rows), verdicts[start + best].numpy(), chosen == best
                self._threads.setdefault((round_, view.seat), []).append(kept)
                self._rows.append(rows[start + chosen].clone())
            if moves != [WAIT]:
                round_.match.play(view.seat, moves[chosen])
            start += len(moves)


def _with_silent_plays(decision: Decision) -> Decision:
    """A play without its call is a move to judge, though not one that `expert` weighs."""
    silent = [replace(move, uno=False) for move in decision.moves if move.uno]
    return decision._replace(moves=[*decision.moves, *silent])

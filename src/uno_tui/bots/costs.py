"""What each of a seat's decisions cost, judged only on what that seat could know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import tee
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots.inputs import WAIT, choices
from uno_tui.bots.weighing import WeighedMove, weigh
from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.history import History
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.scoring import team_of
from uno_tui.core.view import View


class MoveMade(Struct, frozen=True, dict=True):
    """A move in turn, or a chance to catch, with all that the seat knew."""

    index: int  # of the move before it
    view: View
    move: Move  # with its call, if that was made late; WAIT for a catch that was missed
    is_own: bool  # it was not made by a bot for a person, after a hint, or as a second try
    was_caught: bool = False
    if_caught: View | None = None  # for a chance to catch: the table after the catch

    @cached_property
    def choices(self) -> Sequence[Move]:
        """The moves that `expert` would choose from."""
        return choices(self.view)


class Cost(NamedTuple):
    """A move that was made, weighed beside `expert`'s."""

    made: MoveMade
    best: WeighedMove  # `expert`'s
    played: WeighedMove
    is_a_choice: bool
    calling: WeighedMove | None = None  # the same play, with the call that was forgotten

    @property
    def loss(self) -> float:
        """The move's cost in usual rounds won. Below 0, the judge prefers it to `expert`'s."""
        return self.best.value - self.played.value

    @property
    def is_a_lapse(self) -> bool:
        """Whether a call or a catch was all that the move lacked."""
        best, played = self.best.move, self.played.move
        return best != played and best in (moves.CATCH, replace(played, uno=True))

    def faults(self) -> list["Cost"]:
        """Split the cost into its faults: a forgotten call is one, and the card another."""
        if not self.calling:
            return [self]
        return [self._replace(best=self.calling), self._replace(played=self.calling)]


def costs(match: Match, seat: int, rounds: int) -> Iterator[Cost]:
    """Yield the cost of each decision of a seat, over the first so many rounds."""
    made, asked = tee(moves_made(match, seat, rounds))
    weighed = weigh((one.view, _to_weigh(one)) for one in asked)
    for one, options in zip(made, weighed, strict=True):
        if one.if_caught:
            (played,) = options
            ((caught,),) = weigh([(one.if_caught, [WAIT])])
            best = caught._replace(move=moves.CATCH)
            yield Cost(one, best, best if one.move == moves.CATCH else played, True)
        else:
            played = next(option for option in options if option.move == one.move)
            options = options[: len(one.choices)]
            best = max(options, key=lambda option: option.appeal)
            with_call = None if one.move.uno else replace(one.move, uno=True)
            calling = next((option for option in options if option.move == with_call), None)
            yield Cost(one, best, played, len(options) > 1 or best.move.uno, calling)


def _to_weigh(made: MoveMade) -> list[Move]:
    """List the choices and then, if it is not among them, the move that was made."""
    return [WAIT] if made.if_caught else list(dict.fromkeys([*made.choices, made.move]))


def moves_made(match: Match, seat: int, rounds: int) -> Iterator[MoveMade]:
    """Yield each turn and each chance to catch of a seat, over the first so many rounds."""
    probe = match.copy()
    steps = match.history.steps[: match.history.at + 1]
    is_here = True  # False while a bot moves for the person
    team = team_of(match.game.terms.scoring, seat, len(match.players))
    # A bot remembers nothing of what was undone.
    retried = set() if match.players[seat].bot else _second_tries(match.history, seat)
    for index, step in enumerate(steps[1:]):
        if match.history.round_at(index) > rounds:
            return
        is_in_turn = step.seat == seat and step.is_a_turn
        exposed = [event.seat for event in steps[index].events if type(event) is ev.Exposed]
        # A catch was not missed if another's catch, or the late call, came first.
        was_beaten = step.move in ("catch", "uno") and step.seat != seat
        may_catch = exposed and exposed[0] not in team and not was_beaten
        if not (is_in_turn or may_catch):
            continue
        probe.go_to(index)
        view = probe.view(seat)
        if step.seat == seat:
            is_here = not step.by_bot
        is_own = is_here and index not in retried
        if may_catch and moves.CATCH in view.legal_moves:
            twin = probe.copy()
            twin.play(seat, moves.CATCH)
            if twin.phase not in ev.OVER:
                move = moves.CATCH if step.move == "catch" else WAIT
                yield MoveMade(index, view, move, is_own, if_caught=twin.view(seat))
        if is_in_turn and view.turn == seat:
            move = Move.parse(step.move)
            next_step = steps[index + 2].move if index + 2 < len(steps) else ""
            if next_step == "uno" and replace(move, uno=True) in view.legal_moves:
                move = replace(move, uno=True)
            yield MoveMade(index, view, move, is_own and not step.hinted, next_step == "catch")


def _second_tries(history: History, seat: int) -> set[int]:
    """Find the moves after which a seat chose again, knowing cards that an undo had shown it."""
    found = set()
    turns_left: Counter[int] = Counter()  # by round
    for index, step in enumerate(history.steps_after(0)):
        for retry in step.retries:
            if retry.seat == seat:
                turns_left[retry.round] = max(turns_left[retry.round], retry.turns)
        if turns_left[number := history.round_at(index)]:
            found.add(index)
            turns_left[number] -= step.seat == seat and step.is_a_turn
    return found

"""A match being watched again. It works on a copy, and hands out only Views and words."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.scorer import sheet_of
from uno_tui.core.setup import Player
from uno_tui.core.sheet import Round
from uno_tui.core.view import ONLOOKER, MoveMade, View
from uno_tui.storage import times
from uno_tui.table.pacing import people_of
from uno_tui.table.protocol import Outline, Replayed, Viewpoint
from uno_tui.text.names import Names

if TYPE_CHECKING:  # NumPy comes with the coach, so it is imported only when asked
    from uno_tui.bots.review import Review


class Replay:
    def __init__(self, match: Match, finished_only: bool = False, known: Sequence[Round] = ()):
        """`known` are rounds written up before. With `finished_only` there must be one."""
        self._match = match = match.copy()
        self._history = history = match.history
        if finished_only and match.phase not in ev.OVER:
            match.go_to(history.round_starts[history.state.round - 1] - 1)
        history.drop_redo()
        self._sheet, self._can_branch = sheet_of(match, known), not finished_only
        self._people = people_of(match)
        # A round that is still being played keeps its secrets until somebody asks for them.
        self._secret_round = None if match.phase in ev.OVER else history.state.round

    def outline(self) -> Outline:
        return self._outline

    @cached_property
    def _outline(self) -> Outline:
        steps = self._history.steps
        return Outline(
            sheet=self._sheet,
            last=len(steps) - 1,
            round_starts=tuple(self._history.round_starts),
            incidents=tuple(n for n, step in enumerate(steps) if _is_incident(step.events)),
            usual_seat=(self._people or [0])[0],
            can_branch=self._can_branch,
        )

    def replay(self, wanted: Viewpoint) -> Replayed:
        at, history = self._go_to(wanted), self._history
        viewer, span = self._viewer(at, history.state.round), history.steps_of(history.state.round)
        is_secret = history.state.round == self._secret_round and not at.spoiled
        shows_all = at.open_hands and not is_secret
        moves = [step.events for step in history.steps[span.start : span.stop]]
        if not shows_all:
            moves = [tuple(event.seen_by(viewer) for event in events) for events in moves]
        return Replayed(
            outline=self._outline,
            at=at,
            view=_view(self._match, viewer),
            all_hands=tuple(map(tuple, history.state.hands)) if shows_all else (),
            moves=dict(zip(span, moves, strict=True)),
            is_secret=is_secret,
        )

    def chances(self, wanted: Viewpoint) -> list[float]:
        from uno_tui.bots.review import chances

        at, views, number = self._go_to(wanted), [], self._history.state.round
        if self._viewer(at, number) == ONLOOKER:
            return []
        for index in self._history.steps_of(number):
            self._match.go_to(index)
            views.append(self._match.view(at.seat))
        return chances(views)

    async def review(self, wanted: Viewpoint, finished_only: bool = False) -> "Review":
        from uno_tui.bots.review import review

        at = self._go_to(wanted)
        last = len(self._sheet.rounds) if finished_only else len(self._history.round_starts)
        made = takewhile(lambda one: one.view.round <= last, self.moves_made(at))
        return await review(made, Names.of(self._sheet, at.seat))

    def moves_made(self, at: Viewpoint) -> Iterator[MoveMade]:
        """A seat's moves in turn, in every round whose cards may be shown."""
        probe, history, seat = self._match.copy(), self._history, at.seat
        for index, step in enumerate(history.steps[1:]):
            if step.seat != seat or step.move in ("deal", "catch", "uno"):
                continue
            probe.go_to(index)
            if probe.turn != seat or self._viewer(at, history.round_at(index)) != seat:
                continue
            made = MoveMade(index, probe.view(seat), Move.parse(step.move))
            for after in history.steps[index + 2 : index + 3]:
                calling = replace(made.move, uno=True)
                if after.move == "catch" and _caught_in(after.events) == seat:
                    probe.go_to(index + 2)
                    made = replace(made, caught=probe.view(seat))
                elif after.move == "uno" and calling in made.view.legal_moves:
                    made = replace(made, move=calling)
            yield made

    def branch(self, wanted: Viewpoint) -> Match:
        """A new match from there, for `Tables`. Among bots alone, a person takes the seat."""
        at, twin = self._go_to(wanted), self._match.copy()
        if not self._people:
            players = list(twin.players)
            players[at.seat] = Player(players[at.seat].name, face=players[at.seat].face)
            twin.reseat(players)
        twin.history.drop_redo()
        twin.notes = replace(
            twin.notes,
            created=times.now(),
            title=f"Played on from round {twin.history.state.round}",
            inherited=len(sheet_of(twin).rounds),
        )
        return twin

    def _go_to(self, wanted: Viewpoint) -> Viewpoint:
        index = max(0, min(wanted.index, len(self._history.steps) - 1))
        self._match.go_to(index)
        return replace(wanted, index=index, seat=wanted.seat % len(self._match.players))

    def _viewer(self, at: Viewpoint, number: int) -> int:
        is_known = at.spoiled or number != self._secret_round or self._people == [at.seat]
        return at.seat if is_known else ONLOOKER


def _view(match: Match, seat: int) -> View:
    return match.onlooker_view() if seat == ONLOOKER else match.view(seat)


def _caught_in(events: tuple[ev.Event, ...]) -> int | None:
    return next((event.culprit for event in events if type(event) is ev.Caught), None)


def _is_incident(events: tuple[ev.Event, ...]) -> bool:
    """A challenge, a catch or a penalty."""
    return any(
        type(event) in (ev.Challenged, ev.Caught)
        or (type(event) is ev.Drew and event.cause != "turn")
        for event in events
    )

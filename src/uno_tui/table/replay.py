"""A match being watched again. It works on a copy, and hands out only Views and words."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from uno_tui.bots.findings import Rating, Review
from uno_tui.core import events as ev
from uno_tui.core.match import Match
from uno_tui.core.match_titles import A_COPY
from uno_tui.core.scorer import sheet_of
from uno_tui.core.setup import Player
from uno_tui.core.sheet import Round
from uno_tui.core.view import ONLOOKER, View
from uno_tui.storage import times
from uno_tui.table.pacing import people_of
from uno_tui.table.protocol import Outline, Replayed, Viewpoint

if TYPE_CHECKING:
    from uno_tui.bots.review import Findings


class Replay:
    """A copy of a match, to be looked at from any move and seat."""

    def __init__(self, match: Match, finished_only: bool = False, known: Sequence[Round] = ()):
        """Copy a match. `known` rounds are not read again; `finished_only` needs one finished."""
        self._match = match = match.copy()
        self._history = history = match.history
        if finished_only and match.phase not in ev.OVER:
            match.go_to(history.round_starts[history.state.round - 1] - 1)
        history.drop_redo()
        self._sheet, self._can_branch = sheet_of(match, known), not finished_only
        self._people = people_of(match)
        # A round that is still being played keeps its secrets until somebody asks for them.
        self._secret_round = None if match.phase in ev.OVER else history.state.round
        self._findings: dict[int | None, Findings] = {}
        self._judging = asyncio.Lock()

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
            leavers=tuple(self._match.holders().all[len(self._match.players) :]),
            little_ones=self._match.notes.little_ones,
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
            by_bots={n: history.steps[n].seat for n in span if history.steps[n].by_bot},
            is_secret=is_secret,
        )

    def chances(self, wanted: Viewpoint) -> list[float]:
        from uno_tui.bots.review import chances  # NumPy comes with the coach

        at, views, number = self._go_to(wanted), [], self._history.state.round
        if self._viewer(at, number) == ONLOOKER:
            return []
        for index in self._history.steps_of(number):
            self._match.go_to(index)
            views.append(self._match.view(at.seat))
        return chances(views)

    async def review(self, wanted: Viewpoint, finished_only: bool = False) -> Review:
        at = self._go_to(wanted)
        is_open = self._secret_round and self._viewer(at, self._secret_round) == at.seat
        found = await self._judged(at.seat if is_open and not finished_only else None)
        holder = at.seat if at.leaver is None else len(self._match.players) + at.leaver
        return await found.review(holder)

    async def ratings(self) -> list[Rating]:
        """Rate every holder's finished rounds."""
        return (await self._judged(None)).ratings

    async def _judged(self, open_for: int | None) -> "Findings":
        """Judge every holder's finished rounds, and for `open_for` the one being played too."""
        from uno_tui.bots.review import judge

        async with self._judging:  # everybody at a table asks at once
            if open_for not in self._findings:
                match, finished = self._match.copy(), len(self._sheet.rounds)
                match.go_to(len(self._history.steps) - 1)
                rounds = [finished + (seat == open_for) for seat in range(len(match.players))]
                self._findings[open_for] = await judge(match, self._sheet, rounds)
        return self._findings[open_for]

    def branch(self, wanted: Viewpoint, person: str | None = None) -> Match:
        """Make a new match from there on. Among bots alone, that `person` takes the seat."""
        at, twin = self._go_to(wanted), self._match.copy()
        if not self._people:
            players = list(twin.players)
            players[at.seat] = Player(players[at.seat].name, person=person)
            twin.reseat(players)
        twin.history.drop_redo()
        twin.notes = replace(
            twin.notes,
            created=times.now(),
            title=A_COPY,
            daily=None,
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


def _is_incident(events: tuple[ev.Event, ...]) -> bool:
    """A challenge, a catch, a penalty, or a seat put out."""
    return any(
        type(event) in (ev.Challenged, ev.Caught, ev.KnockedOut)
        or (type(event) is ev.Drew and event.cause != "turn")
        for event in events
    )

"""A match being watched again. It works on a copy, and has no file to write to."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.scorer import sheet_of
from uno_tui.core.setup import Player
from uno_tui.core.sheet import Round
from uno_tui.core.view import ONLOOKER, MoveMade, View
from uno_tui.storage import times
from uno_tui.text.names import Names
from uno_tui.text.narrate import Line, narrate


class Replay:
    def __init__(
        self,
        match: Match,
        round_number: int = 1,
        finished_only: bool = False,
        known: Sequence[Round] = (),
    ) -> None:
        """`known` are rounds written up before. Raises IndexError if there is no such round."""
        self._match = match = match.copy()
        if finished_only and match.phase not in ev.OVER:
            match.go_to(match.history.round_starts[match.history.state.round - 1] - 1)
        if not 1 <= round_number <= match.history.state.round:
            raise IndexError(f"there is no round {round_number}")
        self.sheet, self.can_branch = sheet_of(match, known), not finished_only
        self.names = Names.of(self.sheet)
        self._history = history = self._match.history
        history.drop_redo()
        self.last, self.round_starts = history.at, history.round_starts
        people = [seat for seat, player in enumerate(match.players) if not player.bot]
        self._own_seat = people[0] if len(people) == 1 else ONLOOKER
        self.seat, self.open_hands = (people or [0])[0], False
        # A round that is still being played keeps its secrets until somebody asks for them.
        playing = match.phase not in ev.OVER
        self._secret_round = history.state.round if playing else None
        self.seek(self.round_starts[round_number - 1])

    @cached_property
    def incidents(self) -> list[int]:
        return [n for n, step in enumerate(self._history.steps) if _is_incident(step.events)]

    @property
    def at(self) -> int:
        return self._history.at

    @property
    def round(self) -> int:
        return self._history.state.round

    @property
    def is_secret(self) -> bool:
        return self.round == self._secret_round

    @property
    def viewer(self) -> int:
        return self.seat if self.seat == self._own_seat or not self.is_secret else ONLOOKER

    @property
    def shows_all(self) -> bool:
        return self.open_hands and not self.is_secret

    def spoil(self) -> None:
        self._secret_round = None

    def view(self) -> View:
        return (
            self._match.onlooker_view() if self.viewer == ONLOOKER else self._match.view(self.seat)
        )

    def all_hands(self) -> list[ev.Cards]:
        seats = range(len(self._match.players))
        return [self._match.view(seat).hand for seat in seats] if self.shows_all else []

    def moves_of_the_round(self) -> range:
        return self._history.steps_of(self.round)

    def told(self, index: int) -> list[Line]:
        """A move of the present round in words, as far as the viewer may know it."""
        events = self._history.steps[index].events
        seen = events if self.shows_all else [event.seen_by(self.viewer) for event in events]
        return narrate(seen, self.names)

    def names_for(self, seat: int) -> Names:
        return Names.of(self.sheet, seat)

    def views_of_the_round(self) -> list[View]:
        """The viewer's, after each move."""
        probe, seat, views = self._match.copy(), self.viewer, []
        for index in self.moves_of_the_round():
            probe.go_to(index)
            views.append(probe.view(seat))
        return views

    def choices(self, seat: int) -> Iterator[MoveMade]:
        """A seat's moves in turn, in every round whose cards may be shown."""
        probe, history = self._match.copy(), self._history
        for index in range(self.last):
            step = history.steps[index + 1]
            is_hidden = history.round_at(index) == self._secret_round and seat != self._own_seat
            if is_hidden or step.seat != seat or step.move in ("deal", "catch", "uno"):
                continue
            probe.go_to(index)
            if probe.turn != seat:
                continue
            choice = MoveMade(index, probe.view(seat), Move.parse(step.move))
            for after in history.steps[index + 2 : index + 3]:
                calling = replace(choice.move, uno=True)
                if after.move == "catch" and _caught_in(after.events) == seat:
                    probe.go_to(index + 2)
                    choice = replace(choice, caught=probe.view(seat))
                elif after.move == "uno" and calling in choice.view.legal_moves:
                    choice = replace(choice, move=calling)
            yield choice

    def branch(self) -> Match:
        """A new match from here, for `Tables`. Among bots alone, a person takes a seat."""
        twin = self._match.copy()
        if all(player.bot for player in twin.players):
            twin.reseat(
                [Player(p.name) if n == self.seat else p for n, p in enumerate(twin.players)]
            )
        twin.history.drop_redo()
        twin.notes = replace(
            twin.notes,
            created=times.now(),
            title=f"Played on from round {self.round}",
            inherited=len(sheet_of(twin).rounds),
        )
        return twin

    def seek(self, index: int) -> None:
        self._match.go_to(max(0, min(index, self.last)))

    def jump(self, stops: list[int], forward: bool) -> bool:
        """To the next or previous of `stops`, if there is one."""
        place = bisect_right(stops, self.at) if forward else bisect_left(stops, self.at) - 1
        if not 0 <= place < len(stops):
            return False
        self.seek(stops[place])
        return True


def _caught_in(events: tuple[ev.Event, ...]) -> int | None:
    return next((event.culprit for event in events if type(event) is ev.Caught), None)


def _is_incident(events: tuple[ev.Event, ...]) -> bool:
    """A challenge, a catch or a penalty."""
    return any(
        type(event) in (ev.Challenged, ev.Caught)
        or (type(event) is ev.Drew and event.cause != "turn")
        for event in events
    )

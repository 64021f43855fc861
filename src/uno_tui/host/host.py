"""The host of a match being played: it keeps the match, its journal and its bots together."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from uno_tui.bots import Bot, create_bot
from uno_tui.bots.levels import DEFAULT_LEVEL, LEVELS
from uno_tui.bots.turns import reaction
from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core.errors import IllegalMove
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.results import round_results
from uno_tui.core.setup import Player
from uno_tui.core.view import View
from uno_tui.host.lineup import with_seeds
from uno_tui.storage import library, lines
from uno_tui.storage.journal import Journal
from uno_tui.text.names import Names
from uno_tui.text.narrate import taken_back

RESCUE = "Go on from the last good move, in a copy? This file is not touched."


class Host:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.match = journal.match
        self.is_open = True

    @classmethod
    def start(cls, match: Match) -> Self:
        return cls(Journal.create(library.new_path(match.edition.id), match))

    @classmethod
    def resume(cls, path: Path) -> Self:
        """Raises SaveError."""
        return cls(Journal.open(path))

    def close(self) -> None:
        self.journal.close()
        self.is_open = False

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.players) if not player.bot]

    @property
    def addressee(self) -> int | None:
        """The seat to speak to as "you": that of a lone person, unless that is another's name."""
        named_you = any(player.name.lower() == "you" for player in self.match.players)
        return self.people[0] if len(self.people) == 1 and not named_you else None

    @property
    def has_curtain(self) -> bool:
        return len(self.people) > 1 and not self.match.notes.little_ones

    def play(self, seat: int, move: Move | str) -> None:
        """Make a move, and write it down before anybody sees it. Raises IllegalMove."""
        self.match.play(seat, move)
        self.journal.append(self.match.history.steps[-1])

    def reseat(self, players: Sequence[Player]) -> None:
        """Rename players, or hand seats to bots and back. Raises SetupError."""
        if (seated := with_seeds(players, self.match.seed)) != self.match.players:
            self.match.reseat(seated)
            self.journal.append(lines.Reseated(seated))

    # Bots

    def bot(self, seat: int) -> Bot | None:
        player = self.match.players[seat]
        if not player.bot:
            return None
        return create_bot(player.bot if player.bot in LEVELS else DEFAULT_LEVEL, player.seed)

    def bot_reaction(self) -> tuple[int, Move] | None:
        """The first bot to catch, call late or jump in, if any does."""
        if self.can_redo:  # the person got here first the last time, too
            return None
        return reaction(self.match, [self.bot(seat) for seat in range(len(self.match.players))])

    def invites_reflexes(self) -> bool:
        """Whether people get a moment, before any bot moves, to catch, call late or jump in.

        It must not depend on whether a catch is legal, nor, with several people, on their hands.
        """
        match, people = self.match, self.people
        if not people or match.notes.little_ones or match.phase in ev.OVER:
            return False
        events = match.history.steps[match.history.at].events
        played = next((event for event in events if isinstance(event, ev.Played)), None)
        if played and (
            match.onlooker_view().sizes[played.seat] == 1 or house.NO_STICKERS in match.rules
        ):
            return True
        if house.JUMP_IN not in match.rules or match.phase != "play":
            return False
        if len(people) > 1:
            return bool(played) or any(isinstance(event, ev.TurnedUp) for event in events)
        return people[0] != match.turn and any(m.card for m in match.legal_moves(people[0]))

    # Undo and redo

    @property
    def can_redo(self) -> bool:
        return self.match.history.at + 1 < len(self.match.history.steps)

    def undo_point(self) -> int | None:
        """Where a person last had something to decide."""
        probe = self.match.copy()
        earlier = range(probe.history.at - 1, -1, -1)
        return next((index for index in earlier if self._is_decision(probe, index)), None)

    def redo_point(self) -> int | None:
        if not self.can_redo:
            return None
        probe, last = self.match.copy(), len(self.match.history.steps) - 1
        later = range(probe.history.at + 1, last)
        return next((index for index in later if self._is_decision(probe, index)), last)

    def reopens_a_round(self, index: int) -> bool:
        history = self.match.history
        ended = self.match.phase in ev.OVER
        return ended or history.round_at(index) < history.round_at(history.at)

    def plan(self, action: str, names: Names) -> tuple[int, str]:
        """Where "undo" or "redo" leads, and what to ask first, if anything. Raises IllegalMove."""
        policy, history = self.match.notes.undo, self.match.history
        if policy == "off":
            raise IllegalMove("Undo is off in this match")
        index = self.undo_point() if action == "undo" else self.redo_point()
        if index is None:
            raise IllegalMove(f"There is nothing to {action}")
        if action == "redo":
            return index, ""
        whose = names.whose(history.steps[index + 1].seat)
        if self.reopens_a_round(index):
            number = history.round_at(index)
            return index, f"Round {number} is finished. Undo {whose} last move in it?"
        if policy == "ask":
            return index, f"Take back {whose} last move? Everybody should agree."
        return index, ""

    def take_back(self, index: int, names: Names) -> str:
        """Undo or redo as planned. Returns a line for the log."""
        history = self.match.history
        undone = history.steps[index + 1 : history.at + 1]
        self.go_to(index)
        if not undone:
            return "Redone"
        return taken_back(undone[0].seat, Move.parse(undone[0].move), len(undone) - 1, names)

    def go_to(self, index: int) -> None:
        self.match.take_back_to(index)
        self.journal.append(lines.GoTo(index))

    def _is_decision(self, probe: Match, index: int) -> bool:
        """Whether the move after `index` is one that a person chose, in turn."""
        step = probe.history.steps[index + 1]
        if probe.players[step.seat].bot or step.move in ("deal", "uno", "catch"):
            return False
        probe.go_to(index)
        return probe.turn == step.seat and not lone_move(probe.view(step.seat))


def lone_move(view: View) -> Move | None:
    """The `pass` or `accept` that a seat in turn has no choice about."""
    own = [move for move in view.legal_moves if move.kind not in ("uno", "catch")]
    return own[0] if len(own) == 1 and own[0].kind in ("pass", "accept") else None


def branch(match: Match, seat: int) -> Match:
    """A new match from where `match` stands. Among bots alone, a person takes `seat`."""
    twin = match.copy()
    if all(player.bot for player in match.players):
        twin.reseat([Player(p.name) if n == seat else p for n, p in enumerate(match.players)])
    twin.history.drop_redo()
    title = f"Played on from round {twin.history.state.round}"
    inherited = len(round_results(twin))
    twin.notes = replace(twin.notes, created=lines.now(), title=title, inherited=inherited)
    return twin

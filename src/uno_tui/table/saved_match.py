"""A match with its journal: whatever changes the one is written in the other at once."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.pad import Pad
from uno_tui.core.scorer import sheet_of
from uno_tui.core.setup import Player, check_new_names
from uno_tui.core.sheet import Round, ScoreSheet
from uno_tui.language import phrase
from uno_tui.storage import lines, savefile
from uno_tui.storage.errors import SaveError
from uno_tui.storage.journal import Journal
from uno_tui.storage.library import Library, delete
from uno_tui.storage.times import time_played
from uno_tui.table.lineup import with_seeds
from uno_tui.table.replay import Replay

_log = logging.getLogger(__name__)


class SavedMatch:
    """A match that is open for playing, and the file that it is written to."""

    def __init__(self, match: Match, journal: Journal) -> None:
        self.match = match
        self.journal = journal
        self._sheet: ScoreSheet | None = None
        self._rounds: Sequence[Round] = ()
        self._replay: tuple[object, Replay] | None = None  # with what it was made from
        self._is_new = False
        self.is_spare = False  # it was opened from a menu, and nobody has played in it yet
        self._hinted: set[int] = set()  # the moves after which the coach was asked

    @classmethod
    def start(cls, match: Match, library: Library, is_spare: bool = False) -> Self:
        """Give a match a new save."""
        path = library.new_path(match.edition.id)
        saved = cls(match, Journal.create(path, lines.encode_match(match)))
        saved._is_new = True
        saved.is_spare = is_spare
        return saved

    @classmethod
    def reopen(cls, path: Path) -> Self:
        """Open a saved match to play on. Raises SaveError, for a score pad too."""
        kept, journal = savefile.reopen(path)
        if isinstance(kept, Pad):
            journal.close()
            # Translators: this follows a file's name.
            reason = phrase("is a score pad, and has no table; `uno resume` opens it")
            raise SaveError(path, reason)
        return cls(kept, journal)

    @property
    def sheet(self) -> ScoreSheet:
        if not self._sheet:
            match = self.match
            steps = match.history.steps if match.winners() else []
            time = time_played(step.time for step in steps)
            self._sheet = sheet_of(match, self._rounds, time)
            self._rounds = self._sheet.rounds
        return self._sheet

    def replay(self, finished_only: bool) -> Replay | None:
        """Return a replay of the match so far, or None if there is nothing to show."""
        sheet = self.sheet
        if finished_only and not sheet.rounds:
            return None
        source = (sheet, None if finished_only else self.match.history.at)
        if not self._replay or self._replay[0] != source:
            self._replay = source, Replay(self.match, finished_only, sheet.rounds)
        return self._replay[1]

    def drop_if_unplayed(self) -> bool:
        """Delete the save of a closed match that was dealt just now, and never played."""
        if self.is_spare or (self._is_new and len(self.match.history.steps) == 1):
            try:
                delete(self.journal.path)
            except SaveError as error:
                _log.warning("uno: a match in which nobody played is still saved: %s", error)
            else:
                return True
        return False

    def note_hint(self) -> None:
        self._hinted.add(self.match.history.at)

    def play(self, seat: int, move: Move | str, by_bot: bool = False) -> None:
        """Make a move, and write it. Raises IllegalMove."""
        was_hinted = self.match.history.at in self._hinted
        self.match.play(seat, move)
        step = self.match.history.steps[-1]
        step.by_bot = by_bot
        if was_hinted and step.move in ("catch", "uno"):  # the move that it was for is still due
            self.note_hint()
        else:
            step.hinted = was_hinted
        self.journal.append(step)
        if self.match.phase in ("round-over", "match-over"):
            self._sheet = None

    def go_to(self, index: int) -> None:
        """Undo or redo to a move, and write that."""
        self.match.take_back_to(index)
        self.journal.append(lines.GoTo(index))
        self._sheet = self._replay = None
        self._rounds = self._rounds[: self.match.history.state.round - 1]

    def reseat(self, players: Sequence[Player]) -> None:
        """Rename players, or hand seats to bots and back. Raises SetupError."""
        if (seated := with_seeds(players, self.match.seed)) != self.match.players:
            check_new_names([one.name for one in seated], [one.name for one in self.match.players])
            self.match.reseat(seated)
            self.journal.append(lines.Reseated(seated))
            self._sheet = None

"""Opening tables and replays from a library. One table is open at a time."""

from pathlib import Path

from msgspec import Struct

from uno_tui.core.match import Match
from uno_tui.storage import savefile
from uno_tui.storage.errors import Damaged
from uno_tui.storage.library import Library
from uno_tui.table.game import Game
from uno_tui.table.lineup import Lineup
from uno_tui.table.replay import Replay
from uno_tui.table.seam import Seat
from uno_tui.table.table import Table

RESCUE = "Go on from the last good move, in a copy? This file is not touched."


class Parting(Struct, frozen=True):
    """How a match was left."""

    trouble: str | None
    notice: str | None
    is_over: bool


class Tables:
    """What opens a save raises SaveError."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.last: Table | None = None  # for the commands and the host; front ends have Seats

    def start(self, lineup: Lineup, seed: int | None = None) -> Seat:
        return self.begin(lineup.deal(seed))

    def begin(self, match: Match) -> Seat:
        return self._open(Game.start(match, self.library))

    def resume(self, path: Path) -> Seat:
        return self._open(Game.resume(path))

    def rescue(self, damage: Damaged) -> Seat:
        return self.begin(savefile.rescue(damage))

    def play_on_from(self, replay: Replay) -> Seat:
        return self.begin(replay.branch())

    def trouble(self) -> str | None:
        """Why the open match is not all on disk, if it is not."""
        if not self.last or not self.last.is_open:
            return None
        self.last.game.journal.flush()
        return self.last.game.journal.trouble

    def close(self) -> Parting | None:
        if not self.last:
            return None
        self.last.close()
        journal = self.last.game.journal
        return Parting(journal.trouble, journal.notice, bool(self.last.match.winners()))

    def _open(self, game: Game) -> Seat:
        self.close()
        self.last = Table(game, self.library)
        return self.last.owner()

"""Opening tables, pads and replays from a library. One table or pad is open at a time."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from uno_tui.core.editions import find_edition
from uno_tui.core.match import Match
from uno_tui.core.pad import Pad
from uno_tui.core.sheet import ScoreSheet
from uno_tui.storage import lines, savefile
from uno_tui.storage.errors import Damaged, SaveError
from uno_tui.storage.journal import Journal
from uno_tui.storage.library import Library, delete
from uno_tui.table.game import Game
from uno_tui.table.lineup import Lineup
from uno_tui.table.open_pad import OpenPad
from uno_tui.table.protocol import Connection
from uno_tui.table.replay import Replay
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
        self._pad: OpenPad | None = None
        self._dealt: Match | None = None
        self._is_open = False

    def start(self, lineup: Lineup, seed: int | None = None) -> Connection:
        self._dealt = lineup.deal(seed)
        return self.begin(self._dealt)

    def begin(self, match: Match) -> Connection:
        return self._open(Game.start(match, self.library))

    def start_pad(self, lineup: Lineup) -> OpenPad:
        lineup.check()
        seated = lineup.players[lineup.youngest :] + lineup.players[: lineup.youngest]
        names = tuple(player.name for player in seated)
        return self._begin_pad(Pad(find_edition(lineup.edition), names, lineup.terms))

    def resume(self, path: Path) -> Connection | OpenPad:
        kept, journal = savefile.reopen(path)
        return (
            self._open_pad(kept, journal)
            if isinstance(kept, Pad)
            else self._open(Game(kept, journal))
        )

    def rescue(self, damage: Damaged) -> Connection | OpenPad:
        kept = savefile.rescue(damage)
        return self._begin_pad(kept) if isinstance(kept, Pad) else self.begin(kept)

    def play_on_from(self, replay: Replay) -> Connection:
        return self.begin(replay.branch())

    def trouble(self) -> str | None:
        """Why what is open is not all on disk, if it is not."""
        if not self._kept or not self._is_open:
            return None
        self._kept.journal.flush()
        return self._kept.journal.trouble

    def close(self) -> Parting | None:
        if not (kept := self._kept):
            return None
        if self._is_open:
            self._is_open = False
            (self.last or kept.journal).close()
        return Parting(kept.journal.trouble, kept.journal.notice, bool(kept.sheet.winners))

    def drop_if_unplayed(self) -> None:
        """Close the table. A match that was dealt just now, for a table that never opened, goes."""
        self.close()
        if self.last and self._dealt is self.last.match and len(self._dealt.history.steps) == 1:
            with suppress(SaveError):
                delete(self.last.game.journal.path)
            self.last = None

    @property
    def has_guests(self) -> bool:
        return bool(self.last and self.last.is_open and self.last.hosting)

    @property
    def _kept(self) -> Game | OpenPad | None:
        return self.last.game if self.last else self._pad

    def _open(self, game: Game) -> Connection:
        self.close()
        self.last, self._is_open = Table(game, self.library), True
        return self.last.owner()

    def _begin_pad(self, pad: Pad) -> OpenPad:
        path = self.library.new_path(f"pad-{pad.edition.id}")
        return self._open_pad(pad, Journal.create(path, lines.encode_pad(pad)))

    def _open_pad(self, pad: Pad, journal: Journal) -> OpenPad:
        self.close()
        self.last, self._pad, self._is_open = None, OpenPad(pad, journal), True
        return self._pad


def look_back(path: Path, round_number: int = 1) -> Replay | ScoreSheet:
    """A match to watch, or a pad's sheet. Raises SaveError."""
    kept = savefile.read(path)
    if isinstance(kept, Pad):
        return kept.sheet()
    return Replay(kept, min(round_number, kept.history.state.round))

"""Opening tables, pads and replays from a library. One table or pad is open at a time."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from uno_tui.core.match import Match
from uno_tui.core.pad import Pad
from uno_tui.core.sheet import ScoreSheet
from uno_tui.storage import lines, savefile
from uno_tui.storage.errors import Damaged, SaveError
from uno_tui.storage.journal import Journal
from uno_tui.storage.library import Library
from uno_tui.storage.profile import Profile
from uno_tui.table import daily
from uno_tui.table.lineup import Lineup
from uno_tui.table.open_pad import OpenPad
from uno_tui.table.protocol import Connection, Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.table.saved_match import SavedMatch

if TYPE_CHECKING:
    from uno_tui.table.table import Table

RESCUE = "Go on from the last good move, in a copy? This file is not touched."


class Closed(Struct, frozen=True):
    """How a match was left."""

    trouble: str | None
    notice: str | None
    is_over: bool  # or there is nothing to go on with

    @classmethod
    def of(cls, kept: SavedMatch | OpenPad) -> Self:
        if isinstance(kept, SavedMatch) and kept.is_spare:
            return cls(None, None, True)
        return cls(kept.journal.trouble, kept.journal.notice, bool(kept.sheet.winners))


class Tables:
    """It hands out connections, and never a table. What opens a save raises SaveError."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._table: Table | None = None
        self._pad: OpenPad | None = None
        self._is_open = False

    def start(self, lineup: Lineup) -> Connection:
        return self.begin(lineup.deal(), is_spare=True)

    def begin(self, match: Match, is_spare: bool = False) -> Connection:
        """One that `is_spare` leaves no save, unless somebody plays in it."""
        return self._open(SavedMatch.start(match, self.library, is_spare))

    def daily(self, day: date, profile: Profile) -> Connection | OpenPad:
        """The first try at that deal as it was left, or else a new one."""
        if path := daily.first_try(day, self.library):
            return self.resume(path)
        return self.begin(daily.new_try(day, profile, self.library), is_spare=True)

    def start_pad(self, lineup: Lineup) -> OpenPad:
        lineup.check()
        seated = lineup.players[lineup.youngest :] + lineup.players[: lineup.youngest]
        names, faces = tuple(one.name for one in seated), [one.face for one in seated]
        pad = Pad(lineup.rule_set.table_edition, names, lineup.terms, faces)
        pad.rule_set = lineup.set_name
        return self._begin_pad(pad)

    def pad_again(self, sheet: ScoreSheet) -> OpenPad:
        """A new pad for the same game and people, latecomers too."""
        names, faces = tuple(one.name for one in sheet.players), [one.face for one in sheet.players]
        pad = Pad(sheet.edition, names, sheet.terms, faces)
        pad.rule_set = sheet.rule_set
        return self._begin_pad(pad)

    def resume(self, path: Path) -> Connection | OpenPad:
        kept, journal = savefile.reopen(path)
        if isinstance(kept, Pad):
            return self._open_pad(kept, journal)
        return self._open(SavedMatch(kept, journal))

    def rescue(self, damage: Damaged) -> Connection | OpenPad:
        kept = savefile.rescue(damage)
        return self._begin_pad(kept) if isinstance(kept, Pad) else self.begin(kept)

    def save_rescued(self, damage: Damaged) -> Path:
        """Write what is sound of a damaged match as a new save, without opening it."""
        match = savefile.rescue(damage)
        assert isinstance(match, Match)
        journal = SavedMatch.start(match, self.library).journal
        journal.close()
        if journal.trouble:
            raise SaveError(journal.path, f"cannot be written: {journal.trouble}")
        return journal.path

    def play_on_from(self, at: Viewpoint, path: Path | None) -> Connection:
        """From a replay of a save, or with no path of the open table."""
        match = self._table.match if self._table and not path else savefile.load(path or "")
        return self.begin(Replay(match).branch(at), is_spare=True)

    def trouble(self) -> str | None:
        """Why what is open is not all on disk, if it is not."""
        if not self._kept or not self._is_open:
            return None
        self._kept.journal.flush()
        return self._kept.journal.trouble

    def close(self) -> Closed | None:
        if not (kept := self._kept):
            return None
        if self._is_open:
            self._is_open = False
            (self._table or kept.journal).close()
            if isinstance(kept, SavedMatch) and kept.is_spare:
                kept.drop_if_unplayed()
        return Closed.of(kept)

    def forget(self) -> None:
        """What was open last, as a room has taken its place."""
        self.close()
        self._table = self._pad = None

    @property
    def _kept(self) -> SavedMatch | OpenPad | None:
        return self._table.game if self._table else self._pad

    def _open(self, game: SavedMatch) -> Connection:
        from uno_tui.table.table import Table  # the menu does without it

        self.close()
        self._table, self._is_open = Table(game, self.library), True
        return self._table.owner()

    def _begin_pad(self, pad: Pad) -> OpenPad:
        path = self.library.new_path(f"pad-{pad.edition.id}")
        return self._open_pad(pad, Journal.create(path, lines.encode_pad(pad)))

    def _open_pad(self, pad: Pad, journal: Journal) -> OpenPad:
        self.close()
        self._table, self._pad, self._is_open = None, OpenPad(pad, journal), True
        return self._pad


def reopen_game(path: Path) -> SavedMatch:
    """For hosting. Raises SaveError."""
    kept, journal = savefile.reopen(path)
    if isinstance(kept, Pad):
        journal.close()
        raise SaveError(path, "is a score pad, and has no table; `uno resume` opens it")
    return SavedMatch(kept, journal)

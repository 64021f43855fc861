"""Opening matches and score pads at this keyboard. One of them is open at a time."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from uno_tui.language import marked, phrase
from uno_tui.storage.errors import DamagedSave, SaveError
from uno_tui.storage.library import Library

if TYPE_CHECKING:
    from uno_tui.core.match import Match
    from uno_tui.core.pad import Pad
    from uno_tui.core.sheet import ScoreSheet
    from uno_tui.room.protocol import RoomConnection
    from uno_tui.room.room import Room
    from uno_tui.storage.journal import Journal
    from uno_tui.table.lineup import Lineup
    from uno_tui.table.open_pad import OpenPad
    from uno_tui.table.protocol import Viewpoint
    from uno_tui.table.saved_match import SavedMatch

RESCUE = marked("Go on from the last good move, in a copy? This file is not touched.")


class Closed(Struct, frozen=True):
    """How a match or a pad was left."""

    trouble: str | None
    notice: str | None
    is_over: bool  # or there is nothing to go on with
    path: Path

    @classmethod
    def of(cls, kept: SavedMatch | OpenPad) -> Self:
        from uno_tui.table.saved_match import SavedMatch

        if isinstance(kept, SavedMatch) and kept.is_spare:
            return cls(None, None, True, kept.journal.path)
        journal = kept.journal
        return cls(journal.trouble, journal.notice, bool(kept.sheet.winners), journal.path)


class Tables:
    """What is open at this keyboard: a match in a private room, or a score pad.

    It hands out connections, and never a room. Whatever opens a save raises SaveError.
    """

    def __init__(self, library: Library) -> None:
        self.library = library
        self._room: Room | None = None
        self._pad: OpenPad | None = None
        self._is_open = False

    def start(self, lineup: Lineup) -> RoomConnection:
        """Deal a match, which leaves no save unless somebody plays in it."""
        from uno_tui.table.owner import identified

        return self.begin(identified(lineup, self.library.profile).deal(), is_spare=True)

    def begin(self, match: Match, is_spare: bool = False) -> RoomConnection:
        """Save a match and open it. A spare one's save is deleted again if nobody plays."""
        from uno_tui.table.saved_match import SavedMatch

        return self._open(SavedMatch.start(match, self.library, is_spare))

    def daily(self, day: date) -> RoomConnection | OpenPad:
        """Open a day's deal as it was left, or else begin it."""
        from uno_tui.table import daily

        if path := daily.try_to_go_on_with(day, self.library):
            return self.resume(path)
        return self.begin(daily.new_try(day, self.library), is_spare=True)

    def start_pad(self, lineup: Lineup) -> OpenPad:
        from uno_tui.table.owner import identified

        return self._begin_pad(identified(lineup, self.library.profile).score_pad())

    def pad_again(self, sheet: ScoreSheet) -> OpenPad:
        """Start a new pad for the same game and people, latecomers too."""
        from uno_tui.core.pad import Pad

        return self._begin_pad(Pad(sheet.game, sheet.players))

    def resume(self, path: Path) -> RoomConnection | OpenPad:
        from uno_tui.core.pad import Pad
        from uno_tui.storage import savefile
        from uno_tui.table.saved_match import SavedMatch

        kept, journal = savefile.reopen(path)
        if isinstance(kept, Pad):
            return self._open_pad(kept, journal)
        return self._open(SavedMatch(kept, journal))

    def rescue(self, damage: DamagedSave) -> RoomConnection | OpenPad:
        """Open what is sound of a damaged save, as a new one."""
        from uno_tui.core.pad import Pad
        from uno_tui.storage import savefile

        kept = savefile.rescue(damage)
        return self._begin_pad(kept) if isinstance(kept, Pad) else self.begin(kept)

    def save_rescued(self, damage: DamagedSave) -> Path:
        """Write what is sound of a damaged match as a new save, without opening it."""
        from uno_tui.core.match import Match
        from uno_tui.storage import savefile
        from uno_tui.table.saved_match import SavedMatch

        match = savefile.rescue(damage)
        assert isinstance(match, Match)
        journal = SavedMatch.start(match, self.library).journal
        journal.close()
        if journal.trouble:
            # Translators: this follows a file's name.
            reason = phrase("cannot be written: {reason}", reason=journal.trouble)
            raise SaveError(journal.path, reason)
        return journal.path

    def play_on_from(self, at: Viewpoint, path: Path | None) -> RoomConnection:
        """Open a copy of a match from some move on: of a save, or else of the open match."""
        from uno_tui.storage import savefile
        from uno_tui.table.replay import Replay
        from uno_tui.table.saved_match import SavedMatch

        kept = self._kept
        if isinstance(kept, SavedMatch) and not path:
            match = kept.match
        else:
            match = savefile.load(path or "")
        me = self.library.profile.identified_me()
        return self.begin(Replay(match).branch(at, me.person), is_spare=True)

    def trouble(self) -> str | None:
        """Say why what is open is not all on disk, or return None if it is."""
        if not self._kept or not self._is_open:
            return None
        self._kept.journal.flush()
        return self._kept.journal.trouble

    def close(self) -> Closed | None:
        """Close what is open, and return how the last thing that was open was left."""
        if not (kept := self._kept):
            return None
        if self._is_open:
            self._is_open = False
            (self._room or kept.journal).close()
        return Closed.of(kept)

    def forget(self) -> None:
        """Close and forget what was open, as a hosted room has taken its place."""
        self.close()
        self._room = self._pad = None

    @property
    def _kept(self) -> SavedMatch | OpenPad | None:
        table = self._room.matches.table if self._room else None
        return table.saved if table else self._pad

    def _open(self, saved: SavedMatch) -> RoomConnection:
        from uno_tui.room.room import private_room  # the menu does without it

        self.forget()
        self._room = private_room(saved, self.library)
        self._is_open = True
        return self._room.enter_as_host()

    def _begin_pad(self, pad: Pad) -> OpenPad:
        from uno_tui.storage import lines
        from uno_tui.storage.journal import Journal

        path = self.library.new_path(f"pad-{pad.game.edition.id}")
        return self._open_pad(pad, Journal.create(path, lines.encode_pad(pad)))

    def _open_pad(self, pad: Pad, journal: Journal) -> OpenPad:
        from uno_tui.table.open_pad import OpenPad

        self.forget()
        self._pad = OpenPad(pad, journal, self.library.profile)
        self._is_open = True
        return self._pad

"""A score pad with its journal."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.pad import Joined, Pad, PadChange, Renamed, Scored, Undone
from uno_tui.core.setup import Player, check_new_names
from uno_tui.core.sheet import ScoreSheet
from uno_tui.storage.journal import Journal
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.times import AWAY_FROM_A_PAD, time_played
from uno_tui.text import cast
from uno_tui.text.names import listing

# The number in "Player 3" is part of the name.
_WITH_A_SCORE = re.compile(r"(.*?[^ ,])(?: *, *|(?<!player) +)([0-9]{1,7})", re.IGNORECASE)


class OpenPad:
    """A score pad that is open for writing. Each change returns what to tell the players."""

    def __init__(self, pad: Pad, journal: Journal, profile: OwnProfile) -> None:
        self.pad = pad
        self.journal = journal
        self._profile = profile

    @property
    def sheet(self) -> ScoreSheet:
        times = (change.time for change in self.pad.changes)
        return replace(self.pad.sheet(), time=time_played(times, AWAY_FROM_A_PAD))

    def write(self, change: PadChange) -> None:
        """Make a change, and save it. Raises SetupError."""
        self.journal.append(self.pad.enter(change))

    def score(self, scored: Scored) -> str:
        """Enter a round, and tell how it moves any latecomer's start. Raises SetupError."""
        before = self.sheet.players
        self.write(scored)
        moved = (now for was, now in zip(before, self.sheet.players, strict=True) if was != now)
        return " ".join(f"{player.name} now starts on {player.start}." for player in moved)

    def rename(self, seat: int, name: str) -> str:
        """Rename a player. Raises SetupError."""
        old, name = self.sheet.players[seat].name, name.strip()
        if name == old:
            return f"{old} keeps that name."
        (player,) = self._identified([name])
        self.write(Renamed(seat, name, person=player.person))
        return f"{old} is now {name}."

    def undo(self) -> tuple[int | None, str]:
        """Undo a change. Return the round that changed, if any, and words. Raises SetupError."""
        before = self.sheet
        self.write(Undone())
        after = self.sheet
        were, are = ([player.name for player in sheet.players] for sheet in (before, after))
        if len(were) > len(are):
            return None, f"Taken off the pad: {listing([one for one in were if one not in are])}."
        for was, now in zip(were, are, strict=True):
            if was != now:
                return None, f"{was} is {now} again."
        if len(before.rounds) > len(after.rounds):
            return len(before.rounds), f"Round {len(before.rounds)} is taken back."
        changed = (n for n, one in enumerate(after.rounds, 1) if one != before.rounds[n - 1])
        return next(changed, None), "The correction is taken back."

    def join(self, typed: str) -> str:
        """Add a latecomer by name (two for partners), perhaps with a score. Raises SetupError."""
        names, start = typed, self.usual_start()
        if found := _WITH_A_SCORE.fullmatch(typed.strip()):
            names, start = found[1], int(found[2])
        in_pairs = self.sheet.terms.way.in_pairs
        parts = [part.strip() for part in re.split(",| and " if in_pairs else ",", names)]
        if len(parts) > 1 + in_pairs:
            raise SetupError(f"{quoted(parts[-1])} is not a score")
        players = self._identified(parts)
        people = tuple(player.person for player in players)
        faces = tuple(player.face if player.face in cast.faces() else None for player in players)
        self.write(Joined(tuple(parts), start, stated=bool(found), people=people, faces=faces))
        return f"{listing(parts)} {'join' if in_pairs else 'joins'} on {start}."

    def _identified(self, names: Sequence[str]) -> tuple[Player, ...]:
        check_new_names(names)
        return self._profile.identify([Player(name) for name in names])

    def warning(self) -> str:
        """What there is to say about the file, after a look at it."""
        self.journal.flush()
        trouble = self.journal.trouble
        return f"Not saved: {trouble}." if trouble else self.journal.notice or ""

    def who_is_next(self) -> str:
        name = self.sheet.players[self.pad.dealer].name
        return f"{name} {'starts' if self.pad.game.edition.youngest_starts else 'deals'} next"

    def usual_start(self) -> int:
        """Return a latecomer's usual start: 0 or, where the lowest wins, the worst total."""
        sheet = self.sheet
        return max(sheet.totals) if sheet.terms.way.lowest_wins else 0

"""A score pad with its journal."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.pad import Joined, Pad, PadChange, Renamed, Scored, Undone
from uno_tui.core.setup import Player, check_new_names
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import phrase, tr, trp
from uno_tui.storage.journal import Journal
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.times import AWAY_FROM_A_PAD, time_played
from uno_tui.text import cast
from uno_tui.text.names import listing, shown_name

# The number in "Player 3" is part of the name, in English for every reader.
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
        return " ".join(
            # Translators: on a score pad, the score that a latecomer begins with.
            tr("{player} now starts on {score}.", player=shown_name(one.name), score=one.start)
            for one in moved
        )

    def rename(self, seat: int, name: str) -> str:
        """Rename a player. Raises SetupError."""
        old, name = self.sheet.players[seat].name, name.strip()
        if name == old:
            return tr("{player} keeps that name.", player=shown_name(old))
        (player,) = self._identified([name])
        self.write(Renamed(seat, name, person=player.person))
        return tr("{player} is now {name}.", player=shown_name(old), name=shown_name(name))

    def undo(self) -> tuple[int | None, str]:
        """Undo a change. Return the round that changed, if any, and words. Raises SetupError."""
        before = self.sheet
        self.write(Undone())
        after = self.sheet
        were, are = ([player.name for player in sheet.players] for sheet in (before, after))
        if len(were) > len(are):
            gone = [shown_name(one) for one in were if one not in are]
            return None, tr("Taken off the pad: {players}.", players=listing(gone))
        for was, now in zip(were, are, strict=True):
            if was != now:
                # Translators: a change of name has been undone.
                told = tr("{player} is {name} again.", player=shown_name(was), name=shown_name(now))
                return None, told
        if len(before.rounds) > len(after.rounds):
            last = len(before.rounds)
            return last, tr("Round {number} is taken back.", number=last)
        changed = (n for n, one in enumerate(after.rounds, 1) if one != before.rounds[n - 1])
        return next(changed, None), tr("The correction is taken back.")

    def join(self, typed: str) -> str:
        """Add a latecomer by name (two for partners), perhaps with a score. Raises SetupError."""
        names, stated = _split_off_a_score(typed)
        start = self.usual_start() if stated is None else stated
        in_pairs = self.sheet.terms.way.in_pairs
        # Translators: what is typed between the names of two partners, as in "Ann and Bo".
        and_word = re.escape(trp("between two names", "and"))
        between = f",| and | {and_word} " if in_pairs else ","
        parts = [part.strip() for part in re.split(between, names)]
        if len(parts) > 1 + in_pairs:
            raise SetupError(phrase("{text} is not a score", text=quoted(parts[-1])))
        players = self._identified(parts)
        people = tuple(player.person for player in players)
        faces = tuple(player.face if player.face in cast.faces() else None for player in players)
        is_stated = stated is not None
        self.write(Joined(tuple(parts), start, stated=is_stated, people=people, faces=faces))
        if in_pairs:
            # Translators: two latecomers to a score pad, and the score that they begin with.
            return tr("{players} join on {score}.", players=listing(parts), score=start)
        # Translators: a latecomer to a score pad, and the score that they begin with.
        return tr("{player} joins on {score}.", player=parts[0], score=start)

    def _identified(self, names: Sequence[str]) -> tuple[Player, ...]:
        check_new_names(names)
        return self._profile.identify([Player(name) for name in names])

    def warning(self) -> str:
        """What there is to say about the file, after a look at it."""
        self.journal.flush()
        if trouble := self.journal.trouble:
            return tr("Not saved: {reason}.", reason=trouble)
        return self.journal.notice or ""

    def who_is_next(self) -> str:
        name = shown_name(self.sheet.players[self.pad.dealer].name)
        if self.pad.game.edition.youngest_starts:
            return tr("{player} starts next", player=name)
        return tr("{player} deals next", player=name)

    def usual_start(self) -> int:
        """Return a latecomer's usual start: 0 or, where the lowest wins, the worst total."""
        sheet = self.sheet
        return max(sheet.totals) if sheet.terms.way.lowest_wins else 0


def _split_off_a_score(typed: str) -> tuple[str, int | None]:
    """Return the names in what was typed, and the score after them if there is one."""
    found = _WITH_A_SCORE.fullmatch(typed.strip())
    if not found or found[0].lower() == tr("Player {number}", number=found[2]).lower():
        return typed, None
    return found[1], int(found[2])

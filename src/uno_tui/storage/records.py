"""Records, worked out from the saves. Each statistic keeps the matches behind it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots.findings import Rating, nearest_level
from uno_tui.core.editions import EDITIONS
from uno_tui.core.scoring import WAYS, team_of
from uno_tui.core.setup import name_key
from uno_tui.storage.judged import Judgements
from uno_tui.storage.library import Entry
from uno_tui.storage.profile import Profile
from uno_tui.storage.summary import SeatSummary, Summary

RECENT = 5  # matches that count as "lately"


class _Who(NamedTuple):
    """Whose record a seat counts for: a person's by name, or a level's."""

    name: str
    is_bot: bool


class PlayerMatch(Struct, frozen=True):
    """One player's part in one match."""

    entry: Entry
    summary: Summary
    seat: int
    seats: Sequence[SeatSummary]  # the summary's, with merged names as they are shown

    @property
    def own(self) -> SeatSummary:
        return self.seats[self.seat]

    @property
    def won(self) -> bool:
        return self.seat in self.summary.winners


class Stat(Struct, frozen=True):
    """One line of a player's record, with the matches that it was worked out from."""

    label: str
    value: str
    matches: Sequence[PlayerMatch]  # the latest first
    opens_at_best_round: bool = False


class PlayerRecord(Struct):
    """The matches of one person, or of all the bots of one level."""

    name: str
    is_bot: bool
    played: list[PlayerMatch]  # on the screen, the latest first
    on_the_pad: list[PlayerMatch]  # with real cards, the latest first

    def rated(self, judged: Judgements) -> list[tuple[PlayerMatch, Rating]]:
        """List a person's judged matches with their ratings, the latest first."""
        if self.is_bot:
            return []
        return [
            (match, judgement.ratings[match.seat])
            for match in self.played
            if (judgement := judged.of(match.entry)) and judgement.ratings
        ]

    def lately(self, judged: Judgements) -> Stat | None:
        """Give the accuracy of the last few matches together, if there is one."""
        recent = self.rated(judged)[:RECENT]
        choices = sum(rating.choices for _, rating in recent)
        loss = sum(rating.loss for _, rating in recent)
        accuracy = Rating(choices, loss, 0).accuracy
        if accuracy is None:
            return None
        matches = [match for match, _ in recent]
        return Stat("Accuracy lately", f"{accuracy}, like {nearest_level(accuracy)}", matches)

    def stats(self) -> list[Stat]:
        """List the statistics that need no coach, with those of the score pad last."""
        pad = [
            replace(one, label=f"On the pad: {one.label[0].lower()}{one.label[1:]}")
            for one in _stats(self.on_the_pad)
        ]
        return [*_stats(self.played), *_bluffs_and_catches(self.played), *pad]


def records(entries: Iterable[Entry], profile: Profile) -> list[PlayerRecord]:
    """Work out everybody's record from saves that are listed with the latest first.

    People come before bots, and whoever has won most comes first.
    """
    found: dict[_Who, PlayerRecord] = {}
    shown = {name_key(name): group[0] for group in profile.merged for name in group}
    for entry in entries:
        summary = entry.summary
        if not summary or not summary.rounds_done or summary.for_fun:
            continue
        seats = _merged(summary.seats, shown)
        for seat, own in enumerate(seats):
            record = found.setdefault(_who(own), PlayerRecord(_name(own), bool(own.bot), [], []))
            matches = record.on_the_pad if summary.is_pad else record.played
            matches.append(PlayerMatch(entry, summary, seat, seats))
    return sorted(found.values(), key=_place_in_the_list)


def _place_in_the_list(record: PlayerRecord) -> tuple[bool, int, str]:
    wins = sum(match.won for match in record.played)
    return record.is_bot, -wins, record.name


def _merged(seats: Sequence[SeatSummary], shown: Mapping[str, str]) -> Sequence[SeatSummary]:
    """Give each person the name under which their merged names are shown.

    Two names at one table were two people, so there they stay apart.
    """
    if not shown:
        return seats
    names = [None if seat.bot else shown.get(name_key(seat.name)) for seat in seats]
    return [
        replace(seat, name=name) if name and names.count(name) == 1 else seat
        for seat, name in zip(seats, names, strict=True)
    ]


def matches_won(matches: Sequence[PlayerMatch]) -> str:
    """Say how many of the finished matches were won, as in "3 of 5"; "" if there are none."""
    finished = [match for match in matches if match.summary.winners]
    return f"{sum(match.won for match in finished)} of {len(finished)}" if finished else ""


def rounds_won(matches: Sequence[PlayerMatch]) -> str:
    """Say how many rounds were won, as in "7 of 20"; "" if none was played."""
    won = sum(match.own.rounds_won for match in matches)
    played = sum(match.own.rounds for match in matches)
    return f"{won} of {played}" if played else ""


def _stats(matches: Sequence[PlayerMatch]) -> list[Stat]:
    """List the statistics of wins and points that have a match behind them."""
    finished = [match for match in matches if match.summary.winners]
    undone = sum(match.won and match.summary.used_undo for match in finished)
    recent = finished[:RECENT]
    runs = [list(run) for won, run in groupby(finished, lambda match: match.won) if won]
    streak = max(runs, key=len, default=[])
    goes_on = ", and counting" if streak and streak[0] is finished[0] else ""
    with_undo = f" ({undone} with undo)" if undone else ""
    lately = ", ".join("won" if m.won else "lost" for m in recent)
    best = max(matches, key=lambda match: match.own.best_round, default=None)
    stats = [
        Stat("Matches won", matches_won(finished) + with_undo, finished),
        Stat("Rounds won", rounds_won(matches), matches),
        Stat("Lately, newest first", lately, recent),
        Stat("Longest streak", f"{len(streak)} in a row{goes_on}", streak),
    ]
    if best and best.own.best_round:
        points = f"{best.own.best_round} points"
        stats.append(Stat("Best round", points, [best], opens_at_best_round=True))
    if len({m.summary.edition for m in finished}) > 1:
        for edition in EDITIONS.values():
            some = [m for m in finished if m.summary.edition == edition.id]
            stats.append(Stat(f"Won in {edition.title}", matches_won(some), some))
    return [stat for stat in (*stats, *_head_to_head(finished)) if stat.matches]


def _head_to_head(finished: Sequence[PlayerMatch]) -> list[Stat]:
    """Say how often a player finished ahead of each rival: people first, the most met first.

    Against a level, it is the best of its bots at the table that has to be beaten.
    """
    met: dict[_Who, list[PlayerMatch]] = defaultdict(list)
    times_ahead: dict[_Who, int] = defaultdict(int)
    names = {}
    for match in finished:
        sign = -1 if WAYS[match.summary.scoring].lowest_wins else 1
        rivals = _rivals(match)
        for who, name in {_who(rival): _name(rival) for rival in rivals}.items():
            best = max(sign * rival.score for rival in rivals if _who(rival) == who)
            met[who].append(match)
            times_ahead[who] += sign * match.own.score > best
            names[who] = name
    return [
        Stat(f"Against {names[who]}", f"ahead in {times_ahead[who]} of {len(met[who])}", met[who])
        for who in sorted(met, key=lambda who: (who.is_bot, -len(met[who])))
    ]


def _rivals(match: PlayerMatch) -> list[SeatSummary]:
    """List the seats that are neither in the player's team nor bots of the player's own level."""
    team = team_of(match.summary.scoring, match.seat, len(match.seats))
    others = (seat for number, seat in enumerate(match.seats) if number not in team)
    return [seat for seat in others if _who(seat) != _who(match.own)]


def _bluffs_and_catches(matches: Sequence[PlayerMatch]) -> list[Stat]:
    bluffing = [match for match in matches if match.own.bluffs]
    catching = [match for match in matches if match.own.catches]
    bluffs = sum(match.own.bluffs for match in bluffing)
    caught = sum(match.own.bluffs_caught for match in bluffing)
    stats = [
        Stat("Bluffs", f"{bluffs}, and {caught or 'none'} found out", bluffing),
        Stat("Catches", str(sum(m.own.catches for m in catching)), catching),
    ]
    return [stat for stat in stats if stat.matches]


def _who(seat: SeatSummary) -> _Who:
    return _Who(seat.bot or name_key(seat.name), is_bot=bool(seat.bot))


def _name(seat: SeatSummary) -> str:
    return f"{seat.bot} bots" if seat.bot else seat.name

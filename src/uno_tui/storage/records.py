"""Records, worked out from the saves. Each statistic keeps the matches behind it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots.findings import Rating, nearest_level
from uno_tui.core.editions import EDITIONS
from uno_tui.core.scoring import WAYS, team_of
from uno_tui.core.setup import name_key
from uno_tui.storage.judged import Judged
from uno_tui.storage.library import Entry
from uno_tui.storage.profile import Profile
from uno_tui.storage.summary import SeatSummary, Summary

RECENT = 5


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
    label: str
    value: str
    matches: Sequence[PlayerMatch]  # the latest first
    opens_at_best_round: bool = False


class PlayerRecord(Struct):
    """A person, or all the bots of one level."""

    name: str
    is_bot: bool
    played: list[PlayerMatch]
    on_the_pad: list[PlayerMatch]

    def rated(self, judged: Judged) -> list[tuple[PlayerMatch, Rating]]:
        """The latest first."""
        found = ((match, judged.of(match.entry)) for match in self.played if not self.is_bot)
        return [(match, one.ratings[match.seat]) for match, one in found if one and one.ratings]

    def lately(self, judged: Judged) -> Stat | None:
        """The accuracy of the last few matches together."""
        recent = self.rated(judged)[:RECENT]
        choices, loss = sum(r.choices for _, r in recent), sum(r.loss for _, r in recent)
        if (found := Rating(choices, loss, 0).accuracy) is None:
            return None
        return Stat(
            "Accuracy lately", f"{found}, like {nearest_level(found)}", [m for m, _ in recent]
        )

    def stats(self) -> list[Stat]:
        pad = [
            replace(one, label=f"On the pad: {one.label[0].lower()}{one.label[1:]}")
            for one in _stats(self.on_the_pad)
        ]
        return [*_stats(self.played), *_bluffs_and_catches(self.played), *pad]


def records(entries: Iterable[Entry], profile: Profile) -> list[PlayerRecord]:
    """People first, and the best of them first. `entries` have the latest first."""
    found: dict[tuple[str, bool], PlayerRecord] = {}
    shown = {name_key(name): group[0] for group in profile.merged for name in group}
    for entry in entries:
        if (summary := entry.summary) and summary.rounds_done and not summary.for_fun:
            seats = _merged(summary.seats, shown)
            for seat, own in enumerate(seats):
                record = found.setdefault(
                    _key(own), PlayerRecord(_name(own), bool(own.bot), [], [])
                )
                matches = record.on_the_pad if summary.is_pad else record.played
                matches.append(PlayerMatch(entry, summary, seat, seats))
    return sorted(found.values(), key=lambda r: (r.is_bot, -sum(m.won for m in r.played), r.name))


def _merged(seats: Sequence[SeatSummary], shown: Mapping[str, str]) -> Sequence[SeatSummary]:
    """Two names at one table were two people, so there they stay apart."""
    if not shown:
        return seats
    names = [None if seat.bot else shown.get(name_key(seat.name)) for seat in seats]
    return [
        replace(seat, name=name) if name and names.count(name) == 1 else seat
        for seat, name in zip(seats, names, strict=True)
    ]


def matches_won(matches: Sequence[PlayerMatch]) -> str:
    finished = [match for match in matches if match.summary.winners]
    return f"{sum(match.won for match in finished)} of {len(finished)}" if finished else ""


def rounds_won(matches: Sequence[PlayerMatch]) -> str:
    won, played = sum(m.own.rounds_won for m in matches), sum(m.own.rounds for m in matches)
    return f"{won} of {played}" if played else ""


def _stats(matches: Sequence[PlayerMatch]) -> list[Stat]:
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
        stats.append(Stat("Best round", f"{best.own.best_round} points", [best], True))
    if len({m.summary.edition for m in finished}) > 1:
        for edition in EDITIONS.values():
            some = [m for m in finished if m.summary.edition == edition.id]
            stats.append(Stat(f"Won in {edition.title}", matches_won(some), some))
    return [stat for stat in (*stats, *_head_to_head(finished)) if stat.matches]


def _head_to_head(finished: Sequence[PlayerMatch]) -> list[Stat]:
    """Against a level, it is the best of its bots at the table that has to be beaten."""
    met: dict[tuple[str, bool], list[tuple[PlayerMatch, bool]]] = defaultdict(list)
    names = {}
    for match in finished:
        summary = match.summary
        team = team_of(summary.scoring, match.seat, len(summary.seats))
        sign = -1 if WAYS[summary.scoring].lowest_wins else 1
        rivals = [
            s for n, s in enumerate(match.seats) if n not in team and _key(s) != _key(match.own)
        ]
        for key, name in {_key(rival): _name(rival) for rival in rivals}.items():
            best = max(sign * rival.score for rival in rivals if _key(rival) == key)
            met[key].append((match, sign * match.own.score > best))
            names[key] = name
    return [
        Stat(
            f"Against {names[key]}",
            f"ahead in {sum(a for _, a in times)} of {len(times)}",
            [m for m, _ in times],
        )
        for key, times in sorted(met.items(), key=lambda item: (item[0][1], -len(item[1])))
    ]


def _bluffs_and_catches(matches: Sequence[PlayerMatch]) -> list[Stat]:
    bluffing, catching = [m for m in matches if m.own.bluffs], [m for m in matches if m.own.catches]
    bluffs, caught = sum(m.own.bluffs for m in bluffing), sum(m.own.bluffs_caught for m in bluffing)
    stats = [
        Stat("Bluffs", f"{bluffs}, and {caught or 'none'} found out", bluffing),
        Stat("Catches", str(sum(m.own.catches for m in catching)), catching),
    ]
    return [stat for stat in stats if stat.matches]


def _key(seat: SeatSummary) -> tuple[str, bool]:
    return seat.bot or name_key(seat.name), bool(seat.bot)


def _name(seat: SeatSummary) -> str:
    return f"{seat.bot} bots" if seat.bot else seat.name

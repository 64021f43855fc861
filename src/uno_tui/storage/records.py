"""Records, worked out from the saves. Each figure keeps the matches behind it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from uno_tui.core.editions import EDITIONS
from uno_tui.core.scoring import WAYS, team_of
from uno_tui.core.setup import name_key
from uno_tui.storage.library import Entry
from uno_tui.storage.summary import SeatSummary, Summary

RECENT = 5


class Outing(Struct, frozen=True):
    """One player's part in one match."""

    entry: Entry
    summary: Summary
    seat: int

    @property
    def own(self) -> SeatSummary:
        return self.summary.seats[self.seat]

    @property
    def won(self) -> bool:
        return self.seat in self.summary.winners


class Figure(Struct, frozen=True):
    label: str
    value: str
    behind: Sequence[Outing]  # the latest first
    opens_at_best_round: bool = False


class Record(Struct):
    """A person, or all the bots of one level."""

    name: str
    is_bot: bool
    played: list[Outing]
    on_the_pad: list[Outing]

    def figures(self) -> list[Figure]:
        pad = [
            Figure(
                f"On the pad: {f.label[0].lower()}{f.label[1:]}",
                f.value,
                f.behind,
                f.opens_at_best_round,
            )
            for f in _figures(self.on_the_pad)
        ]
        return [*_figures(self.played), *_tricks(self.played), *pad]


def records(entries: Iterable[Entry]) -> list[Record]:
    """People first, and the best of them first. `entries` have the latest first."""
    found: dict[tuple[str, bool], Record] = {}
    for entry in entries:
        if (summary := entry.summary) and summary.rounds_done:
            for seat, own in enumerate(summary.seats):
                record = found.setdefault(_key(own), Record(_name(own), bool(own.bot), [], []))
                (record.on_the_pad if summary.is_pad else record.played).append(
                    Outing(entry, summary, seat)
                )
    return sorted(found.values(), key=lambda r: (r.is_bot, -sum(o.won for o in r.played), r.name))


def matches_won(outings: Sequence[Outing]) -> str:
    finished = [outing for outing in outings if outing.summary.winners]
    return f"{sum(outing.won for outing in finished)} of {len(finished)}" if finished else ""


def rounds_won(outings: Sequence[Outing]) -> str:
    won, played = sum(o.own.rounds_won for o in outings), sum(o.own.rounds for o in outings)
    return f"{won} of {played}" if played else ""


def _figures(outings: Sequence[Outing]) -> list[Figure]:
    finished = [outing for outing in outings if outing.summary.winners]
    undone = sum(outing.won and outing.summary.used_undo for outing in finished)
    recent = finished[:RECENT]
    runs = [list(run) for won, run in groupby(finished, lambda outing: outing.won) if won]
    streak = max(runs, key=len, default=[])
    goes_on = ", and counting" * (bool(streak) and streak[0] is finished[0])
    best = max(outings, key=lambda outing: outing.own.best_round, default=None)
    figures = [
        Figure(
            "Matches won", matches_won(finished) + f" ({undone} with undo)" * bool(undone), finished
        ),
        Figure("Rounds won", rounds_won(outings), outings),
        Figure(
            "Lately, newest first", ", ".join("won" if o.won else "lost" for o in recent), recent
        ),
        Figure("Longest streak", f"{len(streak)} in a row{goes_on}", streak),
    ]
    if best and best.own.best_round:
        figures.append(Figure("Best round", f"{best.own.best_round} points", [best], True))
    editions = {name: [o for o in finished if o.summary.edition == name] for name in EDITIONS}
    if sum(map(bool, editions.values())) > 1:
        figures += [
            Figure(f"Won in {EDITIONS[n].title}", matches_won(o), o) for n, o in editions.items()
        ]
    return [figure for figure in (*figures, *_head_to_head(finished)) if figure.behind]


def _head_to_head(finished: Sequence[Outing]) -> list[Figure]:
    """Against a level, it is the best of its bots at the table that has to be beaten."""
    met: dict[tuple[str, bool], list[tuple[Outing, bool]]] = defaultdict(list)
    names = {}
    for outing in finished:
        summary = outing.summary
        team = team_of(summary.scoring, outing.seat, len(summary.seats))
        sign = -1 if WAYS[summary.scoring].lowest_wins else 1
        rivals = [
            s for n, s in enumerate(summary.seats) if n not in team and _key(s) != _key(outing.own)
        ]
        for key, name in {_key(rival): _name(rival) for rival in rivals}.items():
            best = max(sign * rival.score for rival in rivals if _key(rival) == key)
            met[key].append((outing, sign * outing.own.score > best))
            names[key] = name
    return [
        Figure(
            f"Against {names[key]}",
            f"ahead in {sum(a for _, a in times)} of {len(times)}",
            [o for o, _ in times],
        )
        for key, times in sorted(met.items(), key=lambda item: (item[0][1], -len(item[1])))
    ]


def _tricks(outings: Sequence[Outing]) -> list[Figure]:
    bluffing, catching = [o for o in outings if o.own.bluffs], [o for o in outings if o.own.catches]
    bluffs, caught = sum(o.own.bluffs for o in bluffing), sum(o.own.bluffs_caught for o in bluffing)
    figures = [
        Figure("Bluffs", f"{bluffs}, and {caught or 'none'} found out", bluffing),
        Figure("Catches", str(sum(o.own.catches for o in catching)), catching),
    ]
    return [figure for figure in figures if figure.behind]


def _key(seat: SeatSummary) -> tuple[str, bool]:
    return seat.bot or name_key(seat.name), bool(seat.bot)


def _name(seat: SeatSummary) -> str:
    return f"{seat.bot} bots" if seat.bot else seat.name

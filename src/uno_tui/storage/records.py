"""Records, worked out from the saves. Each statistic keeps the matches behind it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots.findings import Rating, nearest_level
from uno_tui.core.editions import edition_labels
from uno_tui.core.scoring import WAYS, team_of
from uno_tui.language import current_language, tr, translated, trn, trp
from uno_tui.language.catalogues import ENGLISH
from uno_tui.storage.judged import Judgements
from uno_tui.storage.library import Entry
from uno_tui.storage.profile import Profile
from uno_tui.storage.roster import RecordKey, Roster
from uno_tui.storage.summary import SeatSummary, Summary
from uno_tui.text.names import shown_name

RECENT = 5  # matches that count as "lately"


class PlayerMatch(Struct, frozen=True):
    """One player's part in one match."""

    entry: Entry
    summary: Summary
    holder: int  # their place among the summary's holders
    keys: Sequence[RecordKey]  # by holder
    names: Sequence[str]  # by holder, as they are shown in Records

    @property
    def own(self) -> SeatSummary:
        return self.summary.holders[self.holder]

    @property
    def seat(self) -> int:
        return self.own.seat

    @property
    def has_left(self) -> bool:
        return self.holder != self.seat

    @property
    def has_result(self) -> bool:
        """Whether they won or lost. That goes to whoever has the seat at the end."""
        return bool(self.summary.winners) and not self.has_left

    @property
    def won(self) -> bool:
        return self.holder in self.summary.winners


class Stat(Struct, frozen=True):
    """One line of a player's record, with the matches that it was worked out from."""

    label: str
    value: str
    matches: Sequence[PlayerMatch]  # the latest first
    opens_at_best_round: bool = False


class PlayerRecord(Struct):
    """The matches of one person, or of all the bots of one level."""

    key: RecordKey
    name: str
    played: list[PlayerMatch]  # on the screen, the latest first
    on_the_pad: list[PlayerMatch]  # with real cards, the latest first

    @property
    def is_bot(self) -> bool:
        return self.key.is_bot

    def rated(self, judged: Judgements) -> list[tuple[PlayerMatch, Rating]]:
        """List a person's judged matches with their ratings, the latest first."""
        if self.is_bot:
            return []
        return [
            (match, judgement.ratings[match.holder])
            for match in self.played
            if (judgement := judged.of(match.entry)) and judgement.ratings
        ]

    def accuracy_lately(self, judged: Judgements) -> int | None:
        """Give the accuracy of the last few matches together, if there is one."""
        recent = [rating for _, rating in self.rated(judged)[:RECENT]]
        choices, loss = sum(one.choices for one in recent), sum(one.loss for one in recent)
        return Rating(choices, loss, 0).accuracy

    def lately(self, judged: Judgements) -> Stat | None:
        """Give the accuracy lately, with the level that it is nearest to."""
        if (accuracy := self.accuracy_lately(judged)) is None:
            return None
        matches = [match for match, _ in self.rated(judged)[:RECENT]]
        level = translated(nearest_level(accuracy), "level")
        value = tr("{accuracy}, about as good as {level:a} bot", accuracy=accuracy, level=level)
        return Stat(tr("Accuracy lately"), value, matches)

    def stats(self) -> list[Stat]:
        """List the statistics that need no coach, with those of the score pad last."""
        pad = map(_with_real_cards, _stats(self.on_the_pad))
        return [*_stats(self.played), *_bluffs_and_catches(self.played), *pad]


def _with_real_cards(stat: Stat) -> Stat:
    label = stat.label
    if current_language() == ENGLISH:  # another language's label may start with a noun's capital
        label = label[0].lower() + label[1:]
    return replace(stat, label=tr("With real cards: {statistic}", statistic=label))


def roster_of(entries: Iterable[Entry], profile: Profile) -> Roster:
    return Roster((entry.summary for entry in entries if entry.summary), profile)


def records(entries: Sequence[Entry], profile: Profile) -> list[PlayerRecord]:
    """Work out everybody's record from saves that are listed with the latest first.

    People come before bots, and whoever has won most comes first.
    """
    found: dict[RecordKey, PlayerRecord] = {}
    roster = roster_of(entries, profile)
    for entry in entries:
        summary = entry.summary
        if not summary or not summary.rounds_done or summary.for_fun:
            continue
        keys = roster.keys(summary)
        names = list(map(roster.name, keys))
        for holder, (key, name) in enumerate(zip(keys, names, strict=True)):
            match = PlayerMatch(entry, summary, holder, keys, names)
            if match.own.rounds or not match.has_left:
                record = found.setdefault(key, PlayerRecord(key, name, [], []))
                (record.on_the_pad if summary.is_pad else record.played).append(match)
    return sorted(found.values(), key=_place_in_the_list)


def _place_in_the_list(record: PlayerRecord) -> tuple[bool, int, str]:
    wins = sum(match.won for match in record.played)
    return record.is_bot, -wins, record.name


def matches_won(matches: Sequence[PlayerMatch]) -> str:
    """Say how many of the finished matches were won, as in "3 of 5"; "" if there are none."""
    finished = [match for match in matches if match.has_result]
    return _out_of(sum(match.won for match in finished), len(finished))


def rounds_won(matches: Sequence[PlayerMatch]) -> str:
    """Say how many rounds were won, as in "7 of 20"; "" if none was played."""
    won = sum(match.own.rounds_won for match in matches)
    played = sum(match.own.rounds for match in matches)
    return _out_of(won, played)


def _out_of(won: int, played: int) -> str:
    return tr("{won} of {played}", won=won, played=played) if played else ""


def _stats(matches: Sequence[PlayerMatch]) -> list[Stat]:
    """List the statistics of wins and points that have a match behind them."""
    finished = [match for match in matches if match.has_result]
    undone = sum(match.won and match.summary.used_undo for match in finished)
    recent = finished[:RECENT]
    runs = [list(run) for won, run in groupby(finished, lambda match: match.won) if won]
    streak = max(runs, key=len, default=[])
    if streak and streak[0] is finished[0]:
        # Translators: so many matches were won, and the streak goes on.
        in_a_row = tr("{count} in a row, and counting", count=len(streak))
    else:
        in_a_row = tr("{count} in a row", count=len(streak))
    wins = matches_won(finished)
    if undone:
        # Translators: {wins} is "3 of 5", and in {count} of those wins a move was taken back.
        wins = tr("{wins} ({count} with undo)", wins=wins, count=undone)
    lately = ", ".join(trp("a match", "won") if m.won else trp("a match", "lost") for m in recent)
    best = max(matches, key=lambda match: match.own.best_round, default=None)
    stats = [
        Stat(tr("Matches won"), wins, finished),
        Stat(tr("Rounds won"), rounds_won(matches), matches),
        Stat(tr("Lately, newest first"), lately, recent),
        Stat(tr("Longest streak"), in_a_row, streak),
    ]
    if best and best.own.best_round:
        points = trn("{count} point", "{count} points", best.own.best_round)
        stats.append(Stat(tr("Best round"), points, [best], opens_at_best_round=True))
    titles = {m.summary.edition: m.summary.edition_title for m in reversed(finished)}
    if len(titles) > 1:
        for edition, label in edition_labels(titles).items():
            some = [m for m in finished if m.summary.edition == edition]
            stats.append(Stat(tr("Won in {edition}", edition=label), matches_won(some), some))
    return [stat for stat in (*stats, *_head_to_head(finished)) if stat.matches]


def _head_to_head(finished: Sequence[PlayerMatch]) -> list[Stat]:
    """Say how often a player finished ahead of each rival: people first, the most met first.

    Against a level, it is the best of its bots at the table that has to be beaten.
    """
    met: dict[RecordKey, list[PlayerMatch]] = defaultdict(list)
    times_ahead: dict[RecordKey, int] = defaultdict(int)
    names = {}
    for match in finished:
        sign = -1 if WAYS[match.summary.scoring].lowest_wins else 1
        rivals = _rivals(match)
        for who, name in {match.keys[seat]: match.names[seat] for seat in rivals}.items():
            scores = (match.summary.seats[seat].score for seat in rivals if match.keys[seat] == who)
            best = max(sign * score for score in scores)
            met[who].append(match)
            times_ahead[who] += sign * match.own.score > best
            names[who] = name
    return [
        Stat(
            # Translators: {player} is a name, or such as "easy bots". It cannot be bent.
            tr("Against {player}", player=shown_name(names[who])),
            # Translators: in how many of their matches together the player finished ahead.
            tr("ahead in {ahead} of {played}", ahead=times_ahead[who], played=len(met[who])),
            met[who],
        )
        for who in sorted(met, key=lambda who: (who.is_bot, -len(met[who])))
    ]


def _rivals(match: PlayerMatch) -> list[int]:
    """List the seats that are neither in the player's team nor bots of the player's own level."""
    seats = len(match.summary.seats)
    team = team_of(match.summary.scoring, match.seat, seats)
    own = match.keys[match.holder]
    return [seat for seat in range(seats) if seat not in team and match.keys[seat] != own]


def _bluffs_and_catches(matches: Sequence[PlayerMatch]) -> list[Stat]:
    bluffing = [match for match in matches if match.own.bluffs]
    catching = [match for match in matches if match.own.catches]
    bluffs = sum(match.own.bluffs for match in bluffing)
    caught = sum(match.own.bluffs_caught for match in bluffing)
    if caught:
        # Translators: how many bluffs were played, and how many of them were challenged.
        found_out = trn(
            "{bluffs}, and {count} found out",
            "{bluffs}, and {count} found out",
            caught,
            bluffs=bluffs,
        )
    else:
        found_out = tr("{bluffs}, and none found out", bluffs=bluffs)
    stats = [
        Stat(tr("Bluffs"), found_out, bluffing),
        # Translators: how often the player caught another who had not called UNO.
        Stat(tr("Catches"), str(sum(m.own.catches for m in catching)), catching),
    ]
    return [stat for stat in stats if stat.matches]

"""How a match stands, and how it went, in a few lines.

Where a function takes `after`, that is a number of rounds; None means all those played.
"""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise

from uno_tui.core.sheet import ScoreSheet, TimePlayed, Totals
from uno_tui.language import tr, trn, trp
from uno_tui.text.names import Names


def lead(sheet: ScoreSheet, names: Names, after: int | None = None) -> str:
    """Who leads, and by how much; "" before there is a score."""
    totals = sheet.race()[-1 if after is None else after]
    leaders = sheet.terms.leaders(totals)
    if len(leaders) == len(totals):
        # Translators: everybody has the same score.
        return tr("All level") if any(totals) else ""
    if len(leaders) >= 4:
        return tr("The lead is shared")
    if len(leaders) <= len(sheet.team(leaders[0])):
        return _lead_by(leaders, _margin(sheet, totals, leaders[0]), names)
    if names.has_you(leaders):
        return trp("you are one of them", "{players} share the lead", players=names.group(leaders))
    return tr("{players} share the lead", players=names.group(leaders))


def _lead_by(team: Sequence[int], margin: int, names: Names) -> str:
    if len(team) == 1:
        return str(
            names.about(
                team[0], "You lead by {margin}", "{player} leads by {margin}", margin=margin
            )
        )
    players = names.group(team)
    if names.has_you(team):
        return trp(
            "you are one of them", "{players} lead by {margin}", players=players, margin=margin
        )
    return tr("{players} lead by {margin}", players=players, margin=margin)


def within_a_round(sheet: ScoreSheet, after: int | None = None) -> list[int]:
    """The seats that would win by going out next, if the hands left were of average worth."""
    played = len(sheet.rounds) if after is None else after
    totals = sheet.race()[played]
    terms = sheet.terms
    rounds = sheet.rounds[:played]
    if not rounds or terms.winners(totals, played):
        return []
    points_left = sum(sum(round_.worths) for round_ in rounds)
    hands_left = sum(len(round_.worths) - 1 for round_ in rounds)
    average_hand = round(points_left / hands_left)
    near = []
    for seat in range(len(totals)):
        worths = [0 if other == seat else average_hand for other in range(len(totals))]
        _, gains = terms.score(sheet.edition, seat, worths)
        new_totals = [total + gain for total, gain in zip(totals, gains, strict=True)]
        if seat in terms.winners(new_totals, played + 1):
            near.append(seat)
    return near


def threat(
    sheet: ScoreSheet, names: Names, after: int | None = None, out: Container[int] = ()
) -> str:
    """Who could win the match in the next round, unless they are `out` of it; "" if nobody."""
    near = [seat for seat in within_a_round(sheet, after) if seat not in out]
    if len(near) == len(sheet.players):
        return tr("Anybody could win in a round")
    if len(near) > 3:
        return trn(
            "{count} player could win in a round", "{count} players could win in a round", len(near)
        )
    if not near:
        return ""
    if len(near) == 1:
        # Translators: could win the match with the next round.
        return str(
            names.about(near[0], "You could win in a round", "{player} could win in a round")
        )
    players = names.group(near)
    if names.has_you(near):
        return trp("you are one of them", "{players} could win in a round", players=players)
    return tr("{players} could win in a round", players=players)


def standing(sheet: ScoreSheet, names: Names, after: int | None = None) -> str:
    """The lead and the threat, as sentences."""
    parts = lead(sheet, names, after), threat(sheet, names, after)
    return " ".join(f"{part}." for part in parts if part)


def story(sheet: ScoreSheet, names: Names) -> list[str]:
    """The lines worth telling about a match, such as a comeback. There may be none."""
    tellers = (_comeback, _biggest_round, _lead_changes, _bluffs_and_catches)
    lines = [line for tell in tellers if (line := tell(sheet, names))]
    time = _time(sheet.time)
    return [*lines, time] if lines and time else lines


def _margin(sheet: ScoreSheet, totals: Totals, seat: int) -> int:
    """How far a seat's team is ahead of the best of the others; negative if it is behind."""
    sign = -1 if sheet.terms.way.lowest_wins else 1
    others = (total for n, total in enumerate(totals) if n not in sheet.team(seat))
    return sign * totals[seat] - max(sign * total for total in others)


def _comeback(sheet: ScoreSheet, names: Names) -> str:
    if not sheet.winners:
        return ""
    race = sheet.race()
    seat = sheet.winners[0]
    margin, number = min((_margin(sheet, totals, seat), n) for n, totals in enumerate(race))
    if margin >= 0:
        return ""
    if number:
        return _behind_after(number, sheet.winners, names.score(-margin), names)
    return _behind_at_first(sheet.winners, names.score(-margin), names)


def _behind_after(number: int, team: Sequence[int], score: str, names: Names) -> str:
    if len(team) == 1:
        told = names.about(
            team[0],
            "You were {score} behind after round {number}, and came back.",
            "{player} was {score} behind after round {number}, and came back.",
            score=score,
            number=number,
        )
        return str(told)
    if names.has_you(team):
        return trp(
            "you are one of them",
            "{players} were {score} behind after round {number}, and came back.",
            players=names.group(team),
            score=score,
            number=number,
        )
    return tr(
        "{players} were {score} behind after round {number}, and came back.",
        players=names.group(team),
        score=score,
        number=number,
    )


def _behind_at_first(team: Sequence[int], score: str, names: Names) -> str:
    if len(team) == 1:
        told = names.about(
            team[0],
            "You were {score} behind at first, and came back.",
            "{player} was {score} behind at first, and came back.",
            score=score,
        )
        return str(told)
    if names.has_you(team):
        return trp(
            "you are one of them",
            "{players} were {score} behind at first, and came back.",
            players=names.group(team),
            score=score,
        )
    return tr(
        "{players} were {score} behind at first, and came back.",
        players=names.group(team),
        score=score,
    )


def _biggest_round(sheet: ScoreSheet, names: Names) -> str:
    if len(sheet.rounds) < 3 or not sheet.edition.scores_hands:
        return ""
    number, best = max(enumerate(sheet.rounds, start=1), key=lambda found: found[1].points)
    told = names.about(
        best.winner,
        "Biggest round: {points}, won by you in round {number}.",
        "Biggest round: {points}, won by {player} in round {number}.",
        points=best.points,
        number=number,
    )
    return str(told)


def _lead_changes(sheet: ScoreSheet, names: Names) -> str:
    leaders = [sheet.terms.leaders(totals) for totals in sheet.race()[1:]]
    alone = [seats for seats in leaders if seats == sheet.team(seats[0])]
    changes = sum(one != other for one, other in pairwise(alone))
    if changes < 2:
        return ""
    if changes == 2:
        return tr("The lead changed hands twice.")
    return trn(
        "The lead changed hands {count} time.", "The lead changed hands {count} times.", changes
    )


def _bluffs_and_catches(sheet: ScoreSheet, names: Names) -> str:
    bluffs = Counter(seat for round_ in sheet.rounds for seat in round_.bluffs)
    catches = Counter(seat for round_ in sheet.rounds for seat in round_.catches)
    found_out = sum(len(round_.found_out) for round_ in sheet.rounds)
    told = []
    if bluffs:
        told.append(_bluffs(bluffs.total(), _most(bluffs, names), found_out))
    if catches:
        count, most = catches.total(), _most(catches, names)
        # Translators: catches of a missed call. {most} is such as "2 by Bo".
        told.append(trn("{count} catch ({most}).", "{count} catches ({most}).", count, most=most))
    return " ".join(told)


def _bluffs(count: int, most: str, found_out: int) -> str:
    if not found_out:
        # Translators: {most} is such as "2 by Bo".
        return trn(
            "{count} bluff ({most}), none found out.",
            "{count} bluffs ({most}), none found out.",
            count,
            most=most,
        )
    # Translators: {most} is such as "2 by Bo". {found} is a number.
    return trn(
        "{count} bluff ({most}), {found} found out.",
        "{count} bluffs ({most}), {found} found out.",
        count,
        most=most,
        found=found_out,
    )


def _most(counts: Counter[int], names: Names) -> str:
    """Who did most of something: "2 by Bo", or "by Bo" if that is all of it."""
    seat, most = counts.most_common(1)[0]
    if most == counts.total():
        # Translators: who made all the bluffs or catches, in brackets after their number.
        return str(names.about(seat, "by you", "by {player}"))
    # Translators: who made most of the bluffs or catches, in brackets after their number.
    return str(names.about(seat, "{count} by you", "{count} by {player}", count=most))


def _time(time: TimePlayed | None) -> str:
    if not time or time.seconds < 60:
        return ""
    hours, minutes = divmod(round(time.seconds / 60), 60)
    if hours:
        spent = tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    else:
        spent = tr("{minutes} min", minutes=minutes)
    if time.sittings == 1:
        return tr("{time} of play, in one sitting.", time=spent)
    return trn(
        "{time} of play, over {count} sitting.",
        "{time} of play, over {count} sittings.",
        time.sittings,
        time=spent,
    )

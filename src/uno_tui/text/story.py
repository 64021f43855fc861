"""How a match stands, and how it went, in a few lines.

Where a function takes `after`, that is a number of rounds; None means all those played.
"""

from collections import Counter
from collections.abc import Container
from itertools import pairwise

from uno_tui.core.sheet import ScoreSheet, TimePlayed, Totals
from uno_tui.text.names import Names


def lead(sheet: ScoreSheet, names: Names, after: int | None = None) -> str:
    """Who leads, and by how much; "" before there is a score."""
    totals = sheet.race()[-1 if after is None else after]
    leaders = sheet.terms.leaders(totals)
    if len(leaders) == len(totals):
        return "All level" if any(totals) else ""
    if len(leaders) >= 4:
        return "The lead is shared"
    if len(leaders) > len(sheet.team(leaders[0])):
        return names.together(leaders, "share the lead")
    return names.together(leaders, f"lead by {_margin(sheet, totals, leaders[0])}")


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
        return "Anybody could win in a round"
    if len(near) > 3:
        return f"{len(near)} players could win in a round"
    return f"{names.together(near, '').strip()} could win in a round" if near else ""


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
    who = names.together(sheet.winners, "were")
    when = f"after round {number}" if number else "at first"
    return f"{who} {names.score(-margin)} behind {when}, and came back."


def _biggest_round(sheet: ScoreSheet, names: Names) -> str:
    if len(sheet.rounds) < 3 or not sheet.edition.scores_hands:
        return ""
    number, best = max(enumerate(sheet.rounds, start=1), key=lambda found: found[1].points)
    return f"Biggest round: {best.points}, won by {names.who(best.winner)} in round {number}."


def _lead_changes(sheet: ScoreSheet, names: Names) -> str:
    leaders = [sheet.terms.leaders(totals) for totals in sheet.race()[1:]]
    alone = [seats for seats in leaders if seats == sheet.team(seats[0])]
    changes = sum(one != other for one, other in pairwise(alone))
    if changes < 2:
        return ""
    return f"The lead changed hands {'twice' if changes == 2 else f'{changes} times'}."


def _bluffs_and_catches(sheet: ScoreSheet, names: Names) -> str:
    bluffs = Counter(seat for round_ in sheet.rounds for seat in round_.bluffs)
    catches = Counter(seat for round_ in sheet.rounds for seat in round_.catches)
    found_out = sum(len(round_.found_out) for round_ in sheet.rounds)
    told = []
    if bluffs:
        told.append(f"{_most(bluffs, 'bluff', 'bluffs', names)}, {found_out or 'none'} found out.")
    if catches:
        told.append(f"{_most(catches, 'catch', 'catches', names)}.")
    return " ".join(told)


def _most(counts: Counter[int], one: str, many: str, names: Names) -> str:
    """A total, and who did most of it: "3 bluffs (2 by Bo)"."""
    seat, most = counts.most_common(1)[0]
    total = counts.total()
    share = "" if most == total else f"{most} "
    return f"{total} {one if total == 1 else many} ({share}by {names.who(seat)})"


def _time(time: TimePlayed | None) -> str:
    if not time or time.seconds < 60:
        return ""
    hours, minutes = divmod(round(time.seconds / 60), 60)
    spent = f"{hours} h {minutes} min" if hours else f"{minutes} min"
    sittings = "in one sitting" if time.sittings == 1 else f"over {time.sittings} sittings"
    return f"{spent} of play, {sittings}."

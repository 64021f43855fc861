"""A match as a transcript, a CSV score sheet or JSON. A round still in play keeps its secrets."""

import csv
import io
from collections.abc import Callable

import msgspec

from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.match import Match
from uno_tui.core.results import RoundResult, round_results, winner, won_with_undo
from uno_tui.core.view import ONLOOKER
from uno_tui.text.names import Names, standings
from uno_tui.text.narrate import narrate, plain


def round_ending(result: RoundResult, names: Names) -> list[str]:
    left = [
        f"{names.does(seat, 'are')} left with {names.hand(hand)}"
        for seat, hand in enumerate(result.hands)
        if hand
    ]
    undo = " (undo was used)" if result.used_undo else ""
    return [*left, f"Scores: {standings(names.players, result.totals)}{undo}"]


def transcript(match: Match) -> str:
    names, results = Names.of(match), round_results(match)
    players = (p.name + (f" ({p.bot} bot)" if p.bot else "") for p in match.players)
    lines = [match.notes.title] if match.notes.title else []
    lines += [
        f"{match.edition.title}, {names.goal(match.target)}",
        f"Players: {', '.join(players)}",
    ]
    if match.rules:
        lines.append(f"House rules: {', '.join(HOUSE_RULES[rule].title for rule in match.rules)}")
    for number, steps in enumerate(match.history.rounds_played()):
        events = [event for step in steps for event in step.events]
        finished = number < len(results)
        seen = events if finished else [event.seen_by(ONLOOKER) for event in events]
        lines += ["", *map(plain, narrate(seen, names))]
        lines += round_ending(results[number], names) if finished else ["(still being played)"]
    return "\n".join(lines) + "\n"


def score_sheet(match: Match) -> str:
    names, sheet = [_as_text(player.name) for player in match.players], io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(["round", "winner", "points", "undo", *names])
    for result in round_results(match):
        undo = "yes" if result.used_undo else "no"
        writer.writerow([result.number, names[result.winner], result.points, undo, *result.totals])
    return sheet.getvalue()


def as_json(match: Match) -> str:
    results = round_results(match)
    rounds = [
        {
            "moves": [{"seat": step.seat, "move": step.move} for step in steps[1:]],
            "result": results[number] if number < len(results) else None,
        }
        for number, steps in enumerate(match.history.rounds_played())
    ]
    whole = {
        "title": match.notes.title,
        "edition": match.edition.id,
        "rules": match.rules,
        "target": match.target,
        "players": [{"name": player.name, "bot": player.bot} for player in match.players],
        "scores": match.onlooker_view().scores,
        "winner": winner(match),
        "used_undo": won_with_undo(match),
        "rounds": rounds,
    }
    return msgspec.json.format(msgspec.json.encode(whole)).decode() + "\n"


# format -> how a file's name ends, and its writer
FORMATS: dict[str, tuple[str, Callable[[Match], str]]] = {
    "text": (".txt", transcript),
    "csv": (".csv", score_sheet),
    "json": (".json", as_json),
}


def _as_text(name: str) -> str:
    """A spreadsheet would read these as a formula, a number or a date."""
    return f"'{name}" if name.lstrip()[:1] in "=+-@＝＋－＠0123456789" else name

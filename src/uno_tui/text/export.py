"""A match as a transcript, a CSV score sheet or JSON. A round still in play keeps its secrets."""

import csv
import io
import re
from collections.abc import Callable

import msgspec

from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.match import Match
from uno_tui.core.scorer import sheet_of
from uno_tui.core.view import ONLOOKER
from uno_tui.text.names import Names
from uno_tui.text.narrate import narrate, plain
from uno_tui.text.spoken import round_ending

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would read as a formula, an error, a number, a truth or a date.
_NOT_TEXT = re.compile(
    rf"[=+\-@#'＝＋－＠]|\W*\d|(true|false)$|{_MONTH}\W*\d|[a-z]{{1,3}}[$€£¥] ?\d", re.IGNORECASE
)


def transcript(match: Match) -> str:
    names, sheet = Names.of(match), sheet_of(match)
    players = (p.name + (f" ({p.bot} bot)" if p.bot else "") for p in match.players)
    lines = [match.notes.title] if match.notes.title else []
    lines += [
        f"{match.edition.title}, {names.goal(match.terms)}",
        f"Players: {', '.join(players)}",
    ]
    if match.rules:
        lines.append(f"House rules: {', '.join(HOUSE_RULES[rule].title for rule in match.rules)}")
    for number, steps in enumerate(match.history.rounds_played()):
        events = [event for step in steps for event in step.events]
        finished = number < len(sheet.rounds)
        seen = events if finished else [event.seen_by(ONLOOKER) for event in events]
        lines += ["", *map(plain, narrate(seen, names))]
        lines += round_ending(sheet, number + 1, names) if finished else ["(still being played)"]
    return "\n".join(lines) + "\n"


def score_sheet(match: Match) -> str:
    sheet = sheet_of(match)
    names, text = [_as_text(player.name) for player in sheet.players], io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["round", "winner", "points", "undo", *names])
    for number, (round_, totals) in enumerate(zip(sheet.rounds, sheet.race()[1:], strict=True), 1):
        undo = "yes" if sheet.used_undo(number) else "no"
        writer.writerow([number, names[round_.winner], round_.points, undo, *totals])
    return text.getvalue()


def as_json(match: Match) -> str:
    sheet = sheet_of(match)
    results = [
        {
            "number": number,
            "winner": round_.winner,
            "points": round_.points,
            "hands": round_.hands,
            "totals": totals,
            "used_undo": sheet.used_undo(number),
        }
        for number, (round_, totals) in enumerate(
            zip(sheet.rounds, sheet.race()[1:], strict=True), 1
        )
    ]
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
        "scores": sheet.totals,
        "winner": next(iter(sheet.winners), None),
        "used_undo": sheet.won_with_undo,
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
    return f"'{name}" if _NOT_TEXT.match(name.strip()) else name

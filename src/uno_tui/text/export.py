"""A match as a transcript, a CSV score sheet or JSON. A round still in play keeps its secrets."""

import csv
import io
import re

import msgspec

from uno_tui.core.history import Step
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.match import Match
from uno_tui.core.match_titles import match_title
from uno_tui.core.pad import Pad
from uno_tui.core.scorer import sheet_of
from uno_tui.core.scoring import Terms
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import ONLOOKER
from uno_tui.language import tr, translated
from uno_tui.text import mercy
from uno_tui.text.names import Names, shown_name
from uno_tui.text.narrate import match_won, narrate
from uno_tui.text.spoken import own_table, round_ending
from uno_tui.text.tinted import plain

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would read as a formula, an error, a number, a truth or a date.
_NOT_TEXT = re.compile(
    rf"[=+\-@#'＝＋－＠]|\W*\d|(true|false)$|{_MONTH}\W*\d|[a-z]{{1,3}}[$€£¥] ?\d", re.IGNORECASE
)


def _parts(game: Match | Pad) -> tuple[ScoreSheet, list[list[Step]]]:
    """The score sheet, and each round's steps: a pad's rounds have none."""
    if isinstance(game, Pad):
        return game.sheet(), [[] for _ in game.sheet().rounds]
    return sheet_of(game), game.history.rounds_played()


def transcript(game: Match | Pad) -> str:
    """A match told move by move, as plain text."""
    sheet, rounds = _parts(game)
    names = Names.of(sheet)
    players = ", ".join(_with_level(player.name, player.bot) for player in sheet.players)
    lines = [str(match_title(sheet.title))] if sheet.title else []
    lines += [
        f"{names.title}, {names.goal(sheet.terms)}",
        tr("Players: {players}", players=players),
    ]
    if sheet.game.rules:
        rules = ", ".join(translated(HOUSE_RULES[rule].title) for rule in sheet.game.rules)
        lines.append(tr("House rules: {rules}", rules=rules))
    lines += own_table(sheet)
    for number, steps in enumerate(rounds):
        events = [event for step in steps for event in step.events]
        finished = number < len(sheet.rounds)
        seen = events if finished else [event.seen_by(ONLOOKER) for event in events]
        lines += ["", *map(plain, narrate(seen, names))]
        if not steps:
            lines.append(_round_on_a_pad(sheet, number + 1, names))
        if finished:
            lines += round_ending(sheet, number + 1, names)
        else:
            # Translators: of a round.
            lines.append(tr("(still being played)"))
    if sheet.winners and isinstance(game, Pad):
        lines += ["", str(match_won(sheet.winners, names))]
    return "\n".join(lines) + "\n"


def _with_level(name: str, bot: str | None) -> str:
    if not bot:
        return shown_name(name)
    return tr("{player} ({level} bot)", player=shown_name(name), level=translated(bot, "level"))


def _round_on_a_pad(sheet: ScoreSheet, number: int, names: Names) -> str:
    winner = sheet.rounds[number - 1].winner
    if mercy.was_last_one_in(sheet, number):
        told = names.about(
            winner,
            "Round {number}: You are the last one in",
            "Round {number}: {player} is the last one in",
            number=number,
        )
    else:
        # Translators: to go out is to play one's last card, and so win the round.
        told = names.about(
            winner, "Round {number}: You go out", "Round {number}: {player} goes out", number=number
        )
    return str(told)


def score_sheet(game: Match | Pad) -> str:
    """A match's rounds and running totals, as CSV."""
    sheet, _ = _parts(game)
    names = [_as_text(player.name) for player in sheet.players]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["round", "winner", "points", "undo", *names])
    for number, (round_, totals) in enumerate(zip(sheet.rounds, sheet.race()[1:], strict=True), 1):
        undo = "yes" if sheet.used_undo(number) else "no"
        writer.writerow([number, names[round_.winner], round_.points, undo, *totals])
    return text.getvalue()


def as_json(game: Match | Pad) -> str:
    """A match's players, moves and results, as JSON."""
    sheet, played = _parts(game)
    after_each = zip(sheet.rounds, sheet.race()[1:], strict=True)
    results = [
        {
            "number": number,
            "winner": round_.winner,
            "points": round_.points,
            "hands": round_.hands,
            "totals": totals,
            "used_undo": sheet.used_undo(number),
        }
        | ({"out": round_.out} if round_.out else {})
        for number, (round_, totals) in enumerate(after_each, 1)
    ]
    rounds = [
        {
            "moves": [{"seat": step.seat, "move": step.move} for step in steps[1:]],
            "result": results[number] if number < len(results) else None,
        }
        for number, steps in enumerate(played)
    ]
    whole: dict[str, object] = {
        "title": sheet.title,
        "edition": sheet.edition.id,
        "rules": sheet.game.rules,
        "target": sheet.terms.target,
        "players": [{"name": player.name, "bot": player.bot} for player in sheet.players],
        "scores": sheet.totals,
        "winner": next(iter(sheet.winners), None),
        "used_undo": sheet.won_with_undo,
        "rounds": rounds,
    }
    has_unusual_scoring = sheet.terms != Terms(sheet.terms.target)
    if has_unusual_scoring:
        whole |= {"scoring": sheet.terms.scoring, "length": sheet.terms.rounds}
        whole["winners"] = sheet.winners
    edition = sheet.edition
    own = {"rule_set": sheet.game.name, "extras": edition.extras, "card_names": edition.own_names}
    whole |= {key: value for key, value in own.items() if value}
    if not sheet.game.has_usual_hands:
        whole["hand_sizes"] = sheet.game.hand_sizes
    return msgspec.json.format(msgspec.json.encode(whole)).decode() + "\n"


def _as_text(name: str) -> str:
    """A name that a spreadsheet will show as it is, and not read as a formula or a number."""
    return f"'{name}" if _NOT_TEXT.match(name.strip()) else name

"""The table in whole sentences, and moves as people type them."""

import re
from contextlib import suppress
from textwrap import fill

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, COLORS
from uno_tui.core.errors import BadNotation
from uno_tui.core.house_rules import HOUSE_RULES, in_force
from uno_tui.core.moves import Move
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View
from uno_tui.text.names import Names, standings
from uno_tui.text.rulebook import Rulebook, hand_sizes

HELP = """\
Type a move's number, or the move: red 5, wild blue, play red-7 swap 2, draw, pass, accept,
challenge, color blue. End a play with all for all of its number, and uno to call with it.
Out of turn: uno, catch, or a play to jump in. With several people, say who: Ann: catch.
Also: hand, scores, hint, review (or review Ann, or review every move), undo, redo, rules,
replay (or replay 2), quit."""
HELP_WITH_SEATS = (
    "\nTo change seats: players, seat Bo hard, seat Bo person, rename Bo to Bea, "
    "replace Bo with Cy."
)
HELP_WITH_GUESTS = "\nWith guests: room, players, say (it lists what can be said), name Bea."


def full_stop(text: str) -> str:
    return text if text.endswith(("!", ".")) else f"{text}."


def who_sits(name: str, bot: str | None, away: bool = False) -> str:
    return f"{name}, {f'{bot} bot' if bot else 'away' if away else 'a person'}"


def rules(book: Rulebook) -> str:
    sections = [*book.rules, *book.pieces]
    return "\n".join(f"{section.heading}\n{fill(section.text, 79)}\n" for section in sections)


def own_table(sheet: ScoreSheet) -> list[str]:
    """What a table has added to the box, but for its house rules."""
    edition, names = sheet.edition, [player.name for player in sheet.players]
    wilds = ", ".join(f"{n} × {edition.rank_name(card)}" for card, n in edition.extras.items())
    is_usual = set(sheet.game.hand_sizes) <= {edition.hand_size}
    hands = "" if is_usual else hand_sizes(edition, names, sheet.game.hand_sizes)
    parts = {"Rule set": sheet.game.name, "Extra wilds": wilds, "Hands": hands}
    return [f"{heading}: {words}" for heading, words in parts.items() if words]


def introduction(names: Names, sheet: ScoreSheet) -> str:
    rules = "".join(f" {HOUSE_RULES[rule].title}." for rule in in_force(names.rules))
    rules += "".join(f" {line}." for line in own_table(sheet))
    pairs = (team for team in sheet.teams() if len(team) > 1)
    rules += "".join(f" {names.together(team, 'are')} partners." for team in pairs)
    return f"{names.edition.title}, {names.goal(sheet.terms)}.{rules} Type help for the commands."


def round_ending(sheet: ScoreSheet, number: int, names: Names) -> list[str]:
    round_ = sheet.rounds[number - 1]
    left = []
    for seat, hand in enumerate(round_.hands):
        if seat in round_.out:
            counts = names.verb(seat, f"count {names.score(round_.worths[seat])}")
            left.append(f"{names.does(seat, 'are')} out, and {counts}")
        elif hand and (seat != round_.winner or round_.blocked):
            left.append(f"{names.does(seat, 'are')} left with {names.hand(hand)}")
    undo = " (undo was used)" if sheet.used_undo(number) else ""
    return [*left, f"Scores: {standings(names.players, sheet.race()[number])}{undo}"]


def shown_hand(challenge: ev.Challenged, names: Names) -> str:
    return f"{names.does(challenge.accused, 'show')} you: {names.hand(challenge.hand)}."


def is_a_turn(line: str) -> bool:
    """Whether a line is, in notation, a move that is made in turn."""
    with suppress(BadNotation):
        return Move.parse(line).kind not in ("uno", "catch")
    return False


def read_move(line: str, view: View, names: Names) -> Move:
    """Notation, or a card by the name that the table gives it."""
    with suppress(BadNotation):
        return Move.parse(line)
    if line.removeprefix("name ") in COLORS:
        return Move.parse(f"color {line.removeprefix('name ')}")
    words = line.removeprefix("play ").replace(" and name ", " ")
    for seat, name in enumerate(names.players):
        words = re.sub(
            rf" (and )?swap (with )?{re.escape(name.casefold())}$", f" swap {seat}", words
        )
    words = re.sub(r" with all (your|my) [0-9]s\b", " all", words)
    spellings = {name: card for card in COLOR_OF for name in (card.replace("-", " "), card)}
    # The cards of this table come last, so that a family's name for one is never another's.
    for card in (*COLOR_OF, *dict.fromkeys(names.edition.deck)):
        name = " ".join(names.card(card).casefold().split()).replace("’", "'")
        spellings[name.replace("colour", "color")] = spellings[name] = card
    for name in sorted(spellings, key=len, reverse=True):
        if f"{words} ".replace("’", "'").startswith(f"{name} "):
            return Move.parse(f"play {spellings[name]}{words[len(name) :]}")
    return Move.parse(line)

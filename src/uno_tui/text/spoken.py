"""The table in whole sentences, and moves as people type them."""

import re
from contextlib import suppress
from textwrap import fill

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, COLORS
from uno_tui.core.errors import BadNotation
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.moves import Move
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View
from uno_tui.text.advice import advice
from uno_tui.text.names import Names, in_order, standings
from uno_tui.text.narrate import direction_name, plain
from uno_tui.text.rulebook import how_to_play, the_pieces

HELP = """\
Type a move's number, or the move: red 5, wild blue, play red-7 swap 2, draw, pass, accept,
challenge, color blue. End a play with uno to call with it.
Out of turn: uno, catch, or a play to jump in. With several people, say who: Ann: catch.
Also: hand, scores, hint, review (or review Ann), undo, redo, rules, replay (or replay 2), quit."""
HELP_WITH_SEATS = "\nTo change seats: players, seat Bo hard, seat Bo person, rename Bo to Bea."
HELP_WITH_GUESTS = "\nWith guests: players, say (it lists what can be said), rename me to Bea."


def full_stop(text: str) -> str:
    return text if text.endswith(("!", ".")) else f"{text}."


def who_sits(name: str, bot: str | None, away: bool = False) -> str:
    return f"{name}, {f'{bot} bot' if bot else 'away' if away else 'a person'}"


def rules(sheet: ScoreSheet) -> str:
    sections = [*how_to_play(sheet.edition, sheet.rules), *the_pieces(sheet.edition, sheet.rules)]
    return "\n".join(f"{section.heading}\n{fill(section.text, 79)}\n" for section in sections)


def introduction(names: Names, sheet: ScoreSheet) -> str:
    rules = "".join(f" {HOUSE_RULES[rule].title}." for rule in names.rules)
    pairs = (team for team in sheet.teams() if len(team) > 1)
    rules += "".join(f" {names.together(team, 'are')} partners." for team in pairs)
    return f"{names.edition.title}, {names.goal(sheet.terms)}.{rules} Type help for the commands."


def options(view: View) -> list[Move]:
    """The moves to number. A catch is never listed, nor a call: those must be thought of."""
    legal = [m for m in view.legal_moves if not m.uno and m.kind not in ("catch", "uno")]
    order = in_order(view.hand)
    return sorted(legal, key=lambda move: order.index(move.card) if move.card else len(order))


def table(view: View, names: Names) -> str:
    top = names.card(view.top) + ("" if COLOR_OF[view.top] or not view.color else f", {view.color}")
    others = (f"{n} {view.sizes[s]}" for s, n in enumerate(names.players) if s != view.seat)
    lines = [
        f"On top: {top}. Play runs {direction_name(view.direction)}.",
        f"{names.edition.words.card.title()}s held: {', '.join(others)}.",
    ]
    if view.hand:
        lines.append(f"Your {names.edition.words.hand}: {names.hand(view.hand)}.")
        lines.append(plain(advice(view, names)))
    return "\n".join(lines + _numbered(view, names))


def _numbered(view: View, names: Names) -> list[str]:
    return [f"{number}. {names.move(move)}" for number, move in enumerate(options(view), start=1)]


def moment(view: View, names: Names, several: bool, until_key: bool) -> str:
    last = [names.does(s, "have 1 left. ") for s, size in enumerate(view.sizes) if size == 1]
    how = 'a name and uno, catch or a jump-in, as in "Ann: catch"' if several else "uno or catch"
    ask = "".join(last) + f"{'Press Enter to go on, or' if until_key else 'You may'} type {how}."
    jumps = _numbered(view, names) if view.turn != view.seat else []
    return "\n".join([ask, "Or jump in:", *jumps]) if jumps else ask


def round_ending(sheet: ScoreSheet, number: int, names: Names) -> list[str]:
    left = [
        f"{names.does(seat, 'are')} left with {names.hand(hand)}"
        for seat, hand in enumerate(sheet.rounds[number - 1].hands)
        if hand
    ]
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
    for card in sorted(COLOR_OF, key=lambda card: -len(names.card(card))):
        for name in (names.card(card).lower(), card.replace("-", " "), card):
            if f"{words} ".startswith(f"{name} "):
                return Move.parse(f"play {card}{words.removeprefix(name)}")
    return Move.parse(line)

"""The words for the limit on a hand under `mercy`, and for the seats that it has put out."""

from uno_tui.core.house_rules import MERCY, MERCY_LIMIT
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View
from uno_tui.language import marked, tr, translated
from uno_tui.text.names import Names

# Translators: of a player who is out of the round, in place of a number of cards. Keep it short.
OUT = marked("out")
DANGER = 18  # cards, from which a hand is shown to be near the limit


def is_in_danger(view: View, seat: int) -> bool:
    """Whether a seat's hand is near the limit."""
    return view.sizes[seat] >= DANGER and MERCY in view.rules


def would_be_out(view: View, seat: int, more: int) -> bool:
    """Whether so many more cards would put a seat out of the round."""
    return view.sizes[seat] + more >= MERCY_LIMIT and MERCY in view.rules


def in_place_of_a_count(view: View, seat: int) -> str:
    """What says more than the size of a seat's hand: "out" or "21/25". Usually nothing does."""
    if seat in view.out:
        return translated(OUT)
    return f"{view.sizes[seat]}/{MERCY_LIMIT}" if is_in_danger(view, seat) else ""


def held(view: View, seat: int, names: Names) -> str:
    """What a seat holds: "3 cards", "21 of 25 cards!" or "out"."""
    count = view.sizes[seat]
    if seat in view.out:
        return translated(OUT)
    if is_in_danger(view, seat):
        # Translators: as in "21 of 25 cards!". {limit} is "25 cards".
        return tr("{count} of {limit}!", count=count, limit=names.counted(MERCY_LIMIT))
    return names.counted(count)


def is_out(seat: int, names: Names) -> str:
    """Say that a seat is out of the round."""
    return str(names.about(seat, "You are out of this round", "{player} is out of this round"))


def was_last_one_in(sheet: ScoreSheet, number: int) -> bool:
    """Whether everybody but its winner was out when round `number` ended."""
    round_ = sheet.rounds[number - 1]
    return bool(round_.out) and set(round_.out).issuperset(sheet.counted(round_.winner, number))

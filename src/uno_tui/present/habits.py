"""Habits in words: what each is called, what to do instead, and what it has cost."""

from typing import NamedTuple

from msgspec import Struct

from uno_tui.bots.findings import HabitId, Mistake, Review
from uno_tui.table.progress import HabitLately, Trend

_MOST_TOLD = 4  # examples, where they are told one after another


class HabitWords(NamedTuple):
    name: str
    advice: str  # what to do instead


WORDS: dict[HabitId, HabitWords] = {
    "call": HabitWords(
        "Forgetting to call",
        "Call whenever a play will leave you with only one.",
    ),
    "catch": HabitWords(
        "Missing a catch",
        "When somebody is down to one, listen for their call before you move.",
    ),
    "hunch": HabitWords(
        "Challenging on a hunch",
        "Challenge only when you have a reason to think that they held the colour.",
    ),
    "trust": HabitWords(
        "Never doubting a +4",
        "Challenge when they probably held the colour, as with a large hand.",
    ),
    "taking": HabitWords(
        "Not answering an attack",
        "Pass the attack on when you can.",
    ),
    "swap": HabitWords(
        "Swapping with the wrong player",
        "Take the hand that is nearest to going out.",
    ),
    "bluff": HabitWords(
        "Bluffing without need",
        "While you hold the colour in play, play that and keep your +4.",
    ),
    "no-attack": HabitWords(
        "Sparing who is nearly out",
        "When the next player holds three or fewer, attack them now.",
    ),
    "drawing": HabitWords(
        "Holding back a card that fits",
        "Play what fits, as each turn that you pass leaves you one more to get rid of.",
    ),
    "early-wilds": HabitWords(
        "Spending wilds early",
        "Keep a wild until nothing else fits, or until somebody is nearly out.",
    ),
    "naming": HabitWords(
        "Naming a weak colour",
        "Name the colour that you hold most of.",
    ),
    "high-cards": HabitWords(
        "Keeping high cards too long",
        "Once somebody holds three or fewer, get rid of what counts most.",
    ),
    "early-actions": HabitWords(
        "Spending attacks early",
        "Play something plain first, and keep your attacks for the end of the round.",
    ),
    "late-actions": HabitWords(
        "Saving attacks too long",
        "Attack while it still gains you a turn.",
    ),
    "their-colours": HabitWords(
        "Ignoring what others lack",
        "When they draw on a colour, keep that colour in play.",
    ),
    "short-colour": HabitWords(
        "Leaving your longest colour",
        "Leave in play the colour that you hold most of.",
    ),
    "low-first": HabitWords(
        "Playing low cards first",
        "When it makes no other difference, play the card that counts more.",
    ),
    "haste": HabitWords(
        "Spending a card too soon",
        "If the only play would spend something precious, keep it for now.",
    ),
}
_THE_REST = HabitWords("Everything else", "Slips that came only once, or that fit no habit.")
_TRENDS: dict[Trend, str] = {
    "fading": "fading",
    "steady": "steady",
    "growing": "growing",
    "unknown": "too soon to tell",
}


class HabitLine(Struct, frozen=True):
    """One line of a review: a habit, or all that no habit accounts for."""

    habit: HabitId | None
    name: str
    tally: str  # how often, and what it cost
    advice: str
    examples: list[Mistake]  # the clearest first


def habit_lines(found: Review) -> list[HabitLine]:
    """List a review's habits, the costliest first, and then what is left."""
    lines = []
    for habit in found.habits:
        name, advice = WORDS[habit.id]
        tally = f"{habit.count} times, {cost(habit.loss, habit.loss * found.points_a_round)}"
        lines.append(HabitLine(habit.id, name, tally, advice, found.examples(habit.id)))
    others = found.examples(None)
    if others or (lines and found.other_loss >= 0.005):
        loss = found.other_loss
        name = _THE_REST.name if lines else "Single slips"
        tally = cost(loss, loss * found.points_a_round)
        lines.append(HabitLine(None, name, tally, _THE_REST.advice, others))
    return lines


def clearest(found: Review) -> list[Mistake]:
    """Choose a few mistakes to tell in turn: one of each habit, and then the costliest."""
    firsts = [line.examples[0] for line in habit_lines(found) if line.examples]
    return list(dict.fromkeys([*firsts, *found.mistakes]))[:_MOST_TOLD]


def cost(rounds: float, points: float) -> str:
    """Word a loss: in points, or in rounds where points do not count."""
    if points:
        rounded = max(1, round(points))
        return f"about {rounded} point{'s' if rounded > 1 else ''}"
    return f"about {rounds:.0%} of a round" if rounds < 1 else f"about {rounds:.1f} rounds"


def row_of(habit: HabitLately) -> tuple[str, str, str, str]:
    """Return a habit of the last matches as a row: its name, trend, cost and how often."""
    return (
        WORDS[habit.id].name,
        _TRENDS[habit.trend],
        cost(habit.loss, habit.points),
        str(habit.count),
    )

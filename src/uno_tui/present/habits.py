"""Habits in words: what each is called, what to do instead, and what it has cost."""

from typing import NamedTuple

from msgspec import Struct

from uno_tui.bots.findings import HabitId, Mistake, Review
from uno_tui.language import marked, tr, translated, trn
from uno_tui.table.progress import HabitLately, Trend

_MOST_TOLD = 4  # examples, where they are told one after another


class HabitWords(NamedTuple):
    """A habit's words in English, as JSON has them. Whoever shows them translates them."""

    name: str
    advice: str  # what to do instead


WORDS: dict[HabitId, HabitWords] = {
    "call": HabitWords(
        # Translators: At most 34 letters.
        marked("Forgetting to call"),
        marked("Call whenever a play will leave you with only one."),
    ),
    "catch": HabitWords(
        # Translators: At most 34 letters.
        marked("Missing a catch"),
        marked("When somebody is down to one, listen for their call before you move."),
    ),
    "hunch": HabitWords(
        # Translators: At most 34 letters.
        marked("Challenging on a hunch"),
        marked("Challenge only when you have a reason to think that they held the colour."),
    ),
    "trust": HabitWords(
        # Translators: At most 34 letters.
        marked("Never doubting a +4"),
        marked("Challenge when they probably held the colour, as with a large hand."),
    ),
    "taking": HabitWords(
        # Translators: At most 34 letters.
        marked("Not answering an attack"),
        marked("Pass the attack on when you can."),
    ),
    "swap": HabitWords(
        # Translators: At most 34 letters.
        marked("Swapping with the wrong player"),
        marked("Take the hand that is nearest to going out."),
    ),
    "bluff": HabitWords(
        # Translators: At most 34 letters.
        marked("Bluffing without need"),
        marked("While you hold the colour in play, play that and keep your +4."),
    ),
    "no-attack": HabitWords(
        # Translators: At most 34 letters.
        marked("Sparing who is nearly out"),
        marked("When the next player holds three or fewer, attack them now."),
    ),
    "drawing": HabitWords(
        # Translators: At most 34 letters.
        marked("Holding back a card that fits"),
        marked("Play what fits, as each turn that you pass leaves you one more to get rid of."),
    ),
    "early-wilds": HabitWords(
        # Translators: At most 34 letters.
        marked("Spending wilds early"),
        marked("Keep a wild until nothing else fits, or until somebody is nearly out."),
    ),
    "naming": HabitWords(
        # Translators: At most 34 letters.
        marked("Naming a weak colour"),
        marked("Name the colour that you hold most of."),
    ),
    "high-cards": HabitWords(
        # Translators: At most 34 letters.
        marked("Keeping high cards too long"),
        marked("Once somebody holds three or fewer, get rid of what counts most."),
    ),
    "early-actions": HabitWords(
        # Translators: At most 34 letters.
        marked("Spending attacks early"),
        marked("Play something plain first, and keep your attacks for the end of the round."),
    ),
    "late-actions": HabitWords(
        # Translators: At most 34 letters.
        marked("Saving attacks too long"),
        marked("Attack while it still gains you a turn."),
    ),
    "their-colours": HabitWords(
        # Translators: At most 34 letters.
        marked("Ignoring what others lack"),
        marked("When they draw on a colour, keep that colour in play."),
    ),
    "short-colour": HabitWords(
        # Translators: At most 34 letters.
        marked("Leaving your longest colour"),
        marked("Leave in play the colour that you hold most of."),
    ),
    "low-first": HabitWords(
        # Translators: At most 34 letters.
        marked("Playing low cards first"),
        marked("When it makes no other difference, play the card that counts more."),
    ),
    "haste": HabitWords(
        # Translators: At most 34 letters.
        marked("Spending a card too soon"),
        marked("If the only play would spend something precious, keep it for now."),
    ),
}
_TRENDS: dict[Trend, str] = {
    # Translators: said of a bad habit, in a narrow column.
    "fading": marked("fading", "trend"),
    "steady": marked("steady", "trend"),
    "growing": marked("growing", "trend"),
    "unknown": marked("too soon to tell", "trend"),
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
        name, advice = map(translated, WORDS[habit.id])
        times = trn("{count} time", "{count} times", habit.count)
        tally = f"{times}, {cost(habit.loss, habit.loss * found.points_a_round)}"
        lines.append(HabitLine(habit.id, name, tally, advice, found.examples(habit.id)))
    others = found.examples(None)
    if others or (lines and found.other_loss >= 0.005):
        loss = found.other_loss
        # Translators: in place of a habit's name. At most 34 letters.
        name = tr("Everything else") if lines else tr("Single slips")
        advice = tr("Slips that came only once, or that fit no habit.")
        tally = cost(loss, loss * found.points_a_round)
        lines.append(HabitLine(None, name, tally, advice, others))
    return lines


def clearest(found: Review) -> list[Mistake]:
    """Choose a few mistakes to tell in turn: one of each habit, and then the costliest."""
    firsts = [line.examples[0] for line in habit_lines(found) if line.examples]
    return list(dict.fromkeys([*firsts, *found.mistakes]))[:_MOST_TOLD]


def cost(rounds: float, points: float) -> str:
    """Word a loss: in points, or in rounds where points do not count."""
    if points:
        return trn("about {count} point", "about {count} points", max(1, round(points)))
    if rounds < 1:
        return tr("about {share:.0%} of a round", share=rounds)
    return tr("about {rounds:.1f} rounds", rounds=rounds)


def row_of(habit: HabitLately) -> tuple[str, str, str, str]:
    """Return a habit of the last matches as a row: its name, trend, cost and how often."""
    return (
        translated(WORDS[habit.id].name),
        translated(_TRENDS[habit.trend], "trend"),
        cost(habit.loss, habit.points),
        str(habit.count),
    )

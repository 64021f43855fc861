"""How well a match was played: accuracy and luck, the daily deal's result, and the review."""

from collections.abc import Sequence
from itertools import groupby

from uno_tui.bots.findings import Mistake, Rating, nearest_level
from uno_tui.core.sheet import ScoreSheet
from uno_tui.present import offers
from uno_tui.present.choosing import Forms, next_question
from uno_tui.present.replay import replay_scene
from uno_tui.present.scene import Scene
from uno_tui.storage.settings import Settings
from uno_tui.table.protocol import Daily, Replayed, Report, Snapshot
from uno_tui.text.advice import advice
from uno_tui.text.daily import outcome
from uno_tui.text.names import Names, listing
from uno_tui.text.narrate import narrate

REVIEWING = "The coach is looking…"
NO_MISTAKE = "No move was clearly worse than another, on what could be known at the time."
QUESTION = "What would you do?"
# Up to so many standard deviations. Two matches in five are even, and one in fifteen very kind.
_LUCK = {-1.5: "very unkind", -0.5: "unkind", 0.5: "fair", 1.5: "kind", float("inf"): "very kind"}


def is_reported(now: Snapshot) -> bool:
    return bool(now.sheet.winners) and not now.little_ones


def report(found: Report, sheet: ScoreSheet, names: Names) -> list[str]:
    """For the last score sheet."""
    lines = [_accuracies(found.ratings, names), _lucks(found.ratings, names)]
    return [*lines, *_daily(found.daily, sheet)] if found.daily else lines


def rating_in_words(rating: Rating, names: Names, seat: int) -> str:
    cards = f"The {names.edition.words.card}s were {kindness(rating)} to {names.who(seat)}."
    if rating.accuracy is None:
        return f"Too few choices ({rating.choices}) to tell the accuracy. {cards}"
    like = f"like {nearest_level(rating.accuracy)}"
    return f"Accuracy {rating.accuracy} over {rating.choices} choices, {like}. {cards}"


def kindness(rating: Rating) -> str:
    return next(words for most, words in _LUCK.items() if rating.luck < most)


def _accuracies(ratings: Sequence[Rating], names: Names) -> str:
    known = {seat: one.accuracy for seat, one in enumerate(ratings) if one.accuracy is not None}
    if not known:
        return "Accuracy: too few choices to tell."
    told = ", ".join(f"{names.who(n)} {known[n]}" for n in sorted(known, key=lambda n: -known[n]))
    others = [names.who(seat) for seat in range(len(ratings)) if seat not in known]
    return f"Accuracy: {told}" + (f"; too few choices for {listing(others)}." if others else ".")


def _lucks(ratings: Sequence[Rating], names: Names) -> str:
    seats = sorted(range(len(ratings)), key=lambda seat: -ratings[seat].luck)
    groups = groupby(seats, lambda seat: kindness(ratings[seat]))
    parts = [f"{words} to {listing([names.who(seat) for seat in same])}" for words, same in groups]
    return f"The {names.edition.words.card}s were {'; '.join(parts)}."


# The daily deal


def _daily(daily: Daily, sheet: ScoreSheet) -> list[str]:
    beside = f"In your seat expert {outcome(daily.experts)}; you {outcome(sheet.totals)}."
    streak = f"Streak: {_days(daily.streak)}."
    if not daily.is_first and daily.first:
        streak = f"Only the first try counts, in which you {outcome(daily.first)}. {streak}"
    elif not daily.is_first:
        streak = f"This try was for fun, and does not count. {streak}"
    elif not daily.on_time:
        streak += " A deal adds to it only on its own day."
    return [beside, daily.fault or streak]


def line_to_send(found: Report, sheet: ScoreSheet) -> str:
    """It tells nothing of the cards, as the family may not have played yet."""
    if not (daily := found.daily):
        return ""
    own = found.ratings[0]
    parts = [
        "{}-{} (expert {}-{})".format(*sheet.totals, *daily.experts),
        "" if own.accuracy is None else f"accuracy {own.accuracy}",
        f"streak {daily.streak}" if daily.is_first and daily.on_time else "",
        "" if daily.is_first else "not my first try" if daily.first else "for fun",
    ]
    return f"UNO daily {daily.date}: {', '.join(filter(None, parts))}"


def _days(count: int) -> str:
    return f"{count} day" if count == 1 else f"{count} days"


# The review


def title(sheet: ScoreSheet, seat: int) -> str:
    return f"Review · {Names.of(sheet).whose(seat)} chance in each round"


def heading(mistake: Mistake, is_tried: bool) -> str:
    """The answer is kept back until the player has had a try."""
    return mistake.told if is_tried or not mistake.setting else f"{mistake.setting} {QUESTION}"


def round_winners(sheet: ScoreSheet, seat: int) -> dict[int, tuple[str, bool]]:
    """By round: who won it, and whether that is the seat's side."""
    return {
        number: (sheet.players[one.winner].name, one.winner in sheet.team(seat))
        for number, one in enumerate(sheet.rounds, start=1)
    }


def names_in(now: Replayed) -> Names:
    return Names.for_seats(now.outline.sheet, [now.at.seat])


def puzzle_scene(now: Replayed, settings: Settings, forms: Forms = ()) -> Scene:
    """A past position, to be chosen in again. Nothing in it tells what came next."""
    scene, view, names = replay_scene(now, settings), now.view, names_in(now)
    scene.speech, scene.log = {}, narrate(view.events, names)
    scene.hand, scene.is_choosing = offers.holding(view, settings.hand_order), True
    scene.question = question = next_question(view, forms, names)
    scene.buttons = offers.while_asked(forms) if forms else offers.other_moves(view)
    scene.status = [question.advice] if question and question.advice else advice(view, names)
    return scene

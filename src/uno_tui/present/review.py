"""How well a match was played: accuracy and luck, the daily deal's result, and the review."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from uno_tui.bots.findings import Mistake, Rating, nearest_level
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language.english import with_article
from uno_tui.present import offers
from uno_tui.present.choosing import Forms, next_question
from uno_tui.present.replay import replay_scene
from uno_tui.present.scene import Scene
from uno_tui.storage.settings import Settings
from uno_tui.table.protocol import Daily, Outline, Replayed, Report, Snapshot, Viewpoint
from uno_tui.text.advice import advice
from uno_tui.text.daily import outcome
from uno_tui.text.names import Names, listing
from uno_tui.text.narrate import narrate

REVIEWING = "The coach is looking…"
NO_MISTAKE = "No move was clearly worse than another, on what could be known at the time."
QUESTION = "What would you do?"
_DAILY_SEAT = 0  # the person's, in a daily deal
# The words for luck, by their upper limit in standard deviations.
# Two matches in five are fair, and one in fifteen is very kind.
_LUCK = {-1.5: "very unkind", -0.5: "unkind", 0.5: "fair", 1.5: "kind", float("inf"): "very kind"}


def is_reported(now: Snapshot) -> bool:
    """Whether the score sheet tells accuracy and luck: at the end, and not to little ones."""
    return bool(now.sheet.winners) and not now.little_ones


def report(found: Report, sheet: ScoreSheet, names: Names) -> list[str]:
    """Word the accuracy, the luck and any daily result, for the last score sheet."""
    people = [seat for seat, player in enumerate(sheet.players) if not player.bot]
    rated = {seat: found.ratings[seat] for seat in people or range(len(sheet.players))}
    lines = [_accuracies(rated, names), _lucks(found.ratings, names)]
    return [*lines, *_daily(found.daily, sheet)] if found.daily else lines


def rating_in_words(rating: Rating, names: Names, seat: int) -> str:
    """Word one seat's accuracy and luck."""
    cards = f"The {names.edition.words.card}s were {kindness(rating)} to {names.who(seat)}."
    if rating.accuracy is None:
        return f"Too few choices ({rating.choices}) to tell the accuracy. {cards}"
    bot = with_article(nearest_level(rating.accuracy))
    accuracy = f"Accuracy {rating.accuracy} out of 100, over {rating.choices} choices"
    return f"{accuracy}: about as good as {bot} bot. {cards}"


def kindness(rating: Rating) -> str:
    """Name how lucky the cards were, from very unkind to very kind."""
    return next(words for most, words in _LUCK.items() if rating.luck < most)


def _accuracies(ratings: Mapping[int, Rating], names: Names) -> str:
    known = {seat: one.accuracy for seat, one in ratings.items() if one.accuracy is not None}
    if not known:
        return "Accuracy: too few choices to tell."
    best_first = sorted(known, key=lambda seat: -known[seat])
    told = ", ".join(f"{names.who(seat)} {known[seat]}" for seat in best_first)
    others = [names.who(seat) for seat in ratings if seat not in known]
    return f"Accuracy: {told}" + (f"; too few choices for {listing(others)}." if others else ".")


def _lucks(ratings: Sequence[Rating], names: Names) -> str:
    seats = sorted(range(len(ratings)), key=lambda seat: -ratings[seat].luck)
    groups = groupby(seats, lambda seat: kindness(ratings[seat]))
    parts = [f"{words} to {listing([names.who(seat) for seat in same])}" for words, same in groups]
    return f"The {names.edition.words.card}s were {'; '.join(parts)}."


# The daily deal


def _daily(daily: Daily, sheet: ScoreSheet) -> list[str]:
    beside = (
        f"With your cards, the expert bot {outcome(daily.experts)}; you {outcome(sheet.totals)}."
    )
    streak = f"Streak: {_days(daily.streak)}."
    if not daily.is_first and daily.first:
        streak = f"Only the first try counts, in which you {outcome(daily.first)}. {streak}"
    elif not daily.is_first:
        streak = f"This try was for fun, and does not count. {streak}"
    elif not daily.on_time:
        streak += " A deal adds to it only on its own day."
    return [beside, daily.fault or streak]


def line_to_send(found: Report, sheet: ScoreSheet) -> str:
    """Word a daily deal's result for sharing. Other matches have no such line.

    It tells nothing of the cards, as its readers may not have played yet.
    """
    if not (daily := found.daily):
        return ""
    own = found.ratings[_DAILY_SEAT]
    parts = ["{}-{} (expert {}-{})".format(*sheet.totals, *daily.experts)]
    if own.accuracy is not None:
        parts.append(f"accuracy {own.accuracy}")
    if not daily.is_first:
        parts.append("not my first try" if daily.first else "for fun")
    elif daily.on_time:
        parts.append(f"streak {daily.streak}")
    return f"UNO daily {daily.date}: {', '.join(parts)}"


def _days(count: int) -> str:
    return f"{count} day" if count == 1 else f"{count} days"


# The review


def title(sheet: ScoreSheet, seat: int) -> str:
    """Return the title of a seat's review."""
    return f"Review · {Names.of(sheet).whose(seat)} chance in each round"


def heading(mistake: Mistake, is_tried: bool) -> str:
    """Word a mistake for the list. A puzzle's answer is kept back until it has been tried."""
    return mistake.told if is_tried or not mistake.setting else f"{mistake.setting} {QUESTION}"


def round_winners(sheet: ScoreSheet, seat: int) -> dict[int, tuple[str, bool]]:
    """Return, by round, the winner's name and whether that is the seat's side."""
    return {
        number: (sheet.players[one.winner].name, one.winner in sheet.team(seat))
        for number, one in enumerate(sheet.rounds, start=1)
    }


def viewpoint_of(outline: Outline, holder: int) -> Viewpoint:
    """Return where the review of a holder starts: a seat's player, or somebody who left theirs."""
    if (leaver := holder - len(outline.sheet.players)) < 0:
        return Viewpoint(0, holder)
    return Viewpoint(0, outline.leavers[leaver].seat, leaver=leaver)


def names_for_a_review(outline: Outline, at: Viewpoint) -> Names:
    """Return a match's Names, with somebody who has left back in their seat for their review."""
    names = Names.of(outline.sheet)
    if at.leaver is None:
        return names
    players = list(names.players)
    players[at.seat] = outline.leavers[at.leaver].player.name
    return replace(names, players=tuple(players))


def names_in(now: Replayed) -> Names:
    """Return the Names in which the replayed seat is "you" and the others are named."""
    return Names.for_seats(now.outline.sheet, [now.at.seat])


def puzzle_scene(now: Replayed, settings: Settings, forms: Forms = ()) -> Scene:
    """Make the Scene of a past position, to be played again. It hides what came next."""
    view = now.view
    names = names_in(now)
    scene = replay_scene(now, settings)
    scene.speech = {}
    scene.log = narrate(view.events, names)
    scene.hand = offers.holding(view, settings.hand_order)
    scene.is_choosing = True
    scene.question = question = next_question(view, forms, names)
    scene.buttons = offers.while_asked(forms) if forms else offers.other_moves(view)
    scene.status = [question.advice] if question and question.advice else advice(view, names)
    return scene

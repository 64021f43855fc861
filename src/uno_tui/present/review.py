"""How well a match was played: accuracy and luck, the daily deal's result, and the review."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from uno_tui.bots.findings import Mistake, Rating, nearest_level
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import Phrase, as_noun, marked, noun, tr, translated, trn
from uno_tui.present import offers
from uno_tui.present.choosing import Forms, next_question
from uno_tui.present.replay import replay_scene
from uno_tui.present.scene import Scene
from uno_tui.storage.settings import Settings
from uno_tui.table.protocol import Daily, Outline, Replayed, Report, Snapshot, Viewpoint
from uno_tui.text.advice import advice
from uno_tui.text.names import Names, listing, sentence, shown_name
from uno_tui.text.narrate import narrate

REVIEWING = marked("The coach is looking…")
NO_MISTAKE = marked("No move was clearly worse than another, on what could be known at the time.")
QUESTION = marked("What would you do?")
_DAILY_SEAT = 0  # the person's, in a daily deal


class _Luck(NamedTuple):
    """The words for one degree of luck: to start a sentence with, and to go on with."""

    first: str
    further: str


# By their upper limit in standard deviations.
# Two matches in five are fair, and one in fifteen is very kind.
_LUCK = {
    -1.5: _Luck(
        # Translators: about luck. {pieces} is "cards" or "figures"; {players} may hold "you".
        marked("The {pieces} were very unkind to {players}"),
        # Translators: goes on from "The cards were kind to Ann; ". It may be a whole clause.
        marked("very unkind to {players}"),
    ),
    -0.5: _Luck(marked("The {pieces} were unkind to {players}"), marked("unkind to {players}")),
    0.5: _Luck(marked("The {pieces} were fair to {players}"), marked("fair to {players}")),
    1.5: _Luck(marked("The {pieces} were kind to {players}"), marked("kind to {players}")),
    float("inf"): _Luck(
        marked("The {pieces} were very kind to {players}"), marked("very kind to {players}")
    ),
}


def is_reported(now: Snapshot) -> bool:
    """Whether the score sheet tells accuracy and luck: at the end, and not to little ones."""
    return bool(now.sheet.winners) and not now.little_ones


def report(found: Report, sheet: ScoreSheet, names: Names) -> list[str]:
    """Word the accuracy, the luck and any daily result, for the last score sheet."""
    people = [seat for seat, player in enumerate(sheet.players) if not player.bot]
    rated = {seat: found.ratings[seat] for seat in people or range(len(sheet.players))}
    lines = [_accuracies(rated, names), _lucks(dict(enumerate(found.ratings)), names)]
    return [*lines, *_daily(found.daily, sheet)] if found.daily else lines


def rating_in_words(rating: Rating, names: Names, seat: int) -> str:
    """Word one seat's accuracy and luck."""
    luck = _lucks({seat: rating}, names)
    if rating.accuracy is None:
        too_few = tr("Too few choices ({count}) to tell the accuracy.", count=rating.choices)
        return f"{too_few} {luck}"
    accuracy = trn(
        "Accuracy {accuracy} out of 100, over {count} choice: about as good as {level:a} bot.",
        "Accuracy {accuracy} out of 100, over {count} choices: about as good as {level:a} bot.",
        rating.choices,
        accuracy=rating.accuracy,
        level=Phrase(nearest_level(rating.accuracy), context="level"),
    )
    return f"{accuracy} {luck}"


def _accuracies(ratings: Mapping[int, Rating], names: Names) -> str:
    known = {seat: one.accuracy for seat, one in ratings.items() if one.accuracy is not None}
    if not known:
        return tr("Accuracy: too few choices to tell.")
    best_first = sorted(known, key=lambda seat: -known[seat])
    told = ", ".join(f"{_in_a_list(seat, names)} {known[seat]}" for seat in best_first)
    if others := [_in_a_list(seat, names) for seat in ratings if seat not in known]:
        players = listing(others)
        return tr("Accuracy: {list}; too few choices for {players}.", list=told, players=players)
    # Translators: {list} is as in "you 80, Bo 65".
    return tr("Accuracy: {list}.", list=told)


def _lucks(ratings: Mapping[int, Rating], names: Names) -> str:
    seats = sorted(ratings, key=lambda seat: -ratings[seat].luck)
    parts: list[str] = []
    for luck, same in groupby(seats, lambda seat: _luck_of(ratings[seat])):
        players = listing([_in_a_list(seat, names) for seat in same])
        english = luck.further if parts else luck.first
        parts.append(str(Phrase(english, {"pieces": names.pieces, "players": players})))
    return sentence(f"{'; '.join(parts)}.")


def _luck_of(rating: Rating) -> _Luck:
    return next(luck for most, luck in _LUCK.items() if rating.luck < most)


def _in_a_list(seat: int, names: Names) -> str:
    # Translators: the reader, among players' names. Give the forms that {players} is asked for.
    return as_noun(noun("you")) if names.is_you(seat) else names.name(seat)


# The daily deal


def _daily(daily: Daily, sheet: ScoreSheet) -> list[str]:
    streak = trn("Streak: {count} day.", "Streak: {count} days.", daily.streak)
    if not daily.is_first and daily.first:
        first_try = _outcome(
            daily.first,
            marked("Only the first try counts, in which you won {score}."),
            marked("Only the first try counts, in which you tied {score}."),
            marked("Only the first try counts, in which you lost {score}."),
        )
        streak = f"{first_try} {streak}"
    elif not daily.is_first:
        streak = f"{tr('This try was for fun, and does not count.')} {streak}"
    elif not daily.on_time:
        # Translators: "it" is the streak.
        streak += " " + tr("A deal adds to it only on its own day.")
    return [_beside_the_expert(daily, sheet), daily.fault or streak]


def _beside_the_expert(daily: Daily, sheet: ScoreSheet) -> str:
    experts = _outcome(
        daily.experts,
        # Translators: {score} is as in "120-45". A semicolon and the reader's result follow.
        marked("With your cards, the expert bot won {score}"),
        marked("With your cards, the expert bot tied {score}"),
        marked("With your cards, the expert bot lost {score}"),
    )
    own = _outcome(
        sheet.totals,
        # Translators: this follows the bot's result and a semicolon.
        marked("you won {score}"),
        marked("you tied {score}"),
        marked("you lost {score}"),
    )
    return f"{experts}; {own}."


def _outcome(totals: Sequence[int], won: str, tied: str, lost: str) -> str:
    """Choose among three messages with a {score}, by how a daily deal ended."""
    own, rivals = totals
    english = tied if own == rivals else won if own > rivals else lost
    return str(Phrase(english, {"score": _score(totals)}))


def _score(totals: Sequence[int]) -> str:
    return "{}-{}".format(*totals)


def line_to_send(found: Report, sheet: ScoreSheet) -> str:
    """Word a daily deal's result for sharing. Other matches have no such line.

    It tells nothing of the cards, as its readers may not have played yet.
    """
    if not (daily := found.daily):
        return ""
    own = found.ratings[_DAILY_SEAT]
    score, experts = _score(sheet.totals), _score(daily.experts)
    # Translators: the sender's score, as in "120-45", and then the expert bot's.
    parts = [tr("{score} (expert {experts})", score=score, experts=experts)]
    if own.accuracy is not None:
        parts.append(tr("accuracy {accuracy}", accuracy=own.accuracy))
    if not daily.is_first:
        parts.append(tr("not my first try") if daily.first else tr("for fun"))
    elif daily.on_time:
        parts.append(tr("streak {count}", count=daily.streak))
    return tr("UNO daily {date}: {result}", date=daily.date, result=", ".join(parts))


# The review


def title(sheet: ScoreSheet, seat: int) -> str:
    """Return the title of a seat's review."""
    return str(
        Names.of(sheet).about(
            seat, "Review · your chance in each round", "Review · {player}'s chance in each round"
        )
    )


def heading(mistake: Mistake, is_tried: bool) -> str:
    """Word a mistake for the list. A puzzle's answer is kept back until it has been tried."""
    if is_tried or not mistake.setting:
        return mistake.told
    return f"{mistake.setting} {translated(QUESTION)}"


def round_winners(sheet: ScoreSheet, seat: int) -> dict[int, tuple[str, bool]]:
    """Return, by round, the winner's name and whether that is the seat's side."""
    return {
        number: (shown_name(sheet.players[one.winner].name), one.winner in sheet.team(seat))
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

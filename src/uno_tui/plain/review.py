"""A review in lines of text."""

from collections.abc import Awaitable, Callable
from operator import attrgetter

from msgspec.structs import replace

from uno_tui.core.errors import IllegalMove
from uno_tui.core.moves import Move
from uno_tui.language import tr, translated
from uno_tui.plain.dialogue import QUIT, Dialogue, Leave
from uno_tui.present import in_words, news, offers, review
from uno_tui.present.habits import clearest, habit_lines
from uno_tui.table.protocol import Replayed, Replays, Viewpoint
from uno_tui.text import spoken

_RECAP = 4  # lines


async def tell_review(
    replays: Replays,
    at: Viewpoint,
    dialogue: Dialogue,
    read: Callable[[], Awaitable[str]],
    in_full: bool = False,
) -> None:
    """Tell a seat's habits and their clearest examples or, `in_full`, every costly move.

    Somebody who types may try each position first; a pipe may not.
    """
    from uno_tui.bots.coach import grade  # NumPy comes with it

    found = await replays.review(at, finished_only=True)
    names = review.names_for_a_review(replays.outline(), at)
    dialogue.say(review.rating_in_words(found.rating, names, at.seat))
    for line in habit_lines(found):
        advice = f" {line.advice}" if line.habit else ""
        dialogue.say(f"{line.name}: {line.tally}.{advice}")
    for mistake in sorted(found.mistakes, key=attrgetter("index")) if in_full else clearest(found):
        round_ = tr("Round {number}.", number=mistake.round)
        if dialogue.is_piped or not mistake.setting:
            dialogue.say(f"{round_} {mistake.told}")
            continue
        now = replays.replay(Viewpoint(mistake.index, at.seat))
        names = review.names_in(now)
        dialogue.say(f"\n{round_}")
        dialogue.say("\n".join(news.sentences(now.view.events, names)[-_RECAP:]))
        dialogue.say(in_words.table(now.view, names))
        move = await _ask(now, dialogue, read)
        told = mistake.told
        if move:
            _, told = grade(now.view, move, mistake.played, names)
        dialogue.say(told)
    if not found.mistakes:
        dialogue.say(translated(review.NO_MISTAKE))


async def _ask(
    now: Replayed, dialogue: Dialogue, read: Callable[[], Awaitable[str]]
) -> Move | None:
    """Ask for a move in a past position. Return None if the person just wants to be told."""
    offered = {str(n): move for n, move in enumerate(offers.whole_moves(now.view), start=1)}
    while True:
        how = tr("Type a move or its number, or press Enter to be told.")
        dialogue.say(f"{translated(review.QUESTION)} {how}")
        if not (line := (await read()).casefold()):
            return None
        if line in QUIT:
            raise Leave
        try:
            move = offered.get(line) or spoken.read_move(line, now.view, review.names_in(now))
        except IllegalMove as error:
            dialogue.say(spoken.full_stop(str(error)))
            continue
        if replace(move, uno=False) in offered.values():
            return move
        dialogue.say(tr("That is not one of the moves."))

"""The coach in plain text. It is imported only when asked, as NumPy comes with it."""

from itertools import takewhile

from uno_tui.core.view import ONLOOKER, View
from uno_tui.table.protocol import Connection
from uno_tui.text.names import Names


def hint_for(view: View, names: Names) -> str:
    from uno_tui.bots.coach import can_advise, hint

    return hint(view, names)[1] if can_advise(view) else "Ask on your turn."


async def review_for(seat: Connection, number: int) -> str:
    """Of the finished rounds."""
    from uno_tui.bots.review import NO_MISTAKE, review

    if not (finished := len(seat.snapshot().sheet.rounds)):
        return "No round has been finished yet."
    if number == ONLOOKER:
        return 'Say whose moves, as in "review Ann".'
    replay = seat.replay(1)
    made = takewhile(lambda choice: choice.view.round <= finished, replay.choices(number))
    mistakes = (await review(made, replay.names_for(number))).mistakes
    return "\n".join(f"Round {one.round}. {one.told}" for one in mistakes) or NO_MISTAKE

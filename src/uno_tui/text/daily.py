"""The daily deal in a few words."""

from collections.abc import Sequence

from uno_tui.language import marked, tr, trp
from uno_tui.text.names import sentence

FOR_FUN = marked("This try is for fun: it does not count for the streak.")


def outcome(totals: Sequence[int]) -> str:
    """How a daily deal ended, as in "won 120-45". The player's total comes first."""
    own, rivals = totals
    if own == rivals:
        return trp("how the daily deal ended", "tied {own}-{rivals}", own=own, rivals=rivals)
    if own > rivals:
        return trp("how the daily deal ended", "won {own}-{rivals}", own=own, rivals=rivals)
    return trp("how the daily deal ended", "lost {own}-{rivals}", own=own, rivals=rivals)


def menu_note(is_begun: bool, totals: Sequence[int] | None, streak: int) -> str:
    """The line under the daily deal in the menu. `totals` is None until it is finished."""
    if totals:
        note = sentence(outcome(totals))
    elif is_begun:
        note = trp("the daily deal is begun", "Go on")
    elif streak:
        note = trp("the daily deal is not begun", "To play")
    else:
        note = tr("New cards every day")
    if not streak:
        return note
    # Translators: {count} is how many days in a row the daily deal has been played.
    return " · ".join([note, tr("streak {count}", count=streak)])

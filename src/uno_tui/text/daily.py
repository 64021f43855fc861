"""The daily deal in a few words."""

from collections.abc import Sequence

FOR_FUN = "This try is for fun: it does not count for the streak."


def outcome(totals: Sequence[int]) -> str:
    """How a daily deal ended, as in "won 120-45". The player's total comes first."""
    own, rivals = totals
    if own == rivals:
        return f"tied {own}-{rivals}"
    return f"{'won' if own > rivals else 'lost'} {own}-{rivals}"


def menu_note(is_begun: bool, totals: Sequence[int] | None, streak: int) -> str:
    """The line under the daily deal in the menu. `totals` is None until it is finished."""
    if totals:
        note = outcome(totals).capitalize()
    elif is_begun:
        note = "Go on"
    else:
        note = "To play" if streak else "New cards every day"
    return f"{note} · streak {streak}" if streak else note

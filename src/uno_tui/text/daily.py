"""The daily deal in a few words."""

from collections.abc import Sequence


def outcome(totals: Sequence[int]) -> str:
    own, rivals = totals
    return f"{'won' if own > rivals else 'lost' if own < rivals else 'tied'} {own}-{rivals}"


def menu_note(is_begun: bool, totals: Sequence[int] | None, streak: int) -> str:
    note = "Go on with it" if is_begun else "Five rounds, the same for all"
    note = f"You {outcome(totals)}" if totals else note
    return f"Streak {streak}. {note}" if streak else note

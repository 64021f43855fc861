"""The table in whole sentences, with its moves numbered."""

from uno_tui.core.house_rules import MERCY_LIMIT
from uno_tui.core.view import View
from uno_tui.present.offers import whole_moves
from uno_tui.text import mercy
from uno_tui.text.advice import advice, top_card
from uno_tui.text.names import Names
from uno_tui.text.narrate import direction_name
from uno_tui.text.tinted import plain


def table(view: View, names: Names) -> str:
    """Describe the top card, the others' counts, the hand and its legal moves."""
    others = (_count(view, seat, names) for seat in range(len(view.sizes)) if seat != view.seat)
    lines = [
        f"On top: {top_card(view, names)}. Play runs {direction_name(view.direction)}.",
        f"{names.edition.words.card.title()}s held: {', '.join(others)}.",
    ]
    if view.hand:
        lines.append(f"Your {names.edition.words.hand}: {names.hand(view.hand)}.")
        if mercy.is_in_danger(view, view.seat):
            holds = names.cards(len(view.hand))
            lines.append(f"You hold {holds}: with {MERCY_LIMIT} you are out of the round.")
        lines.append(plain(advice(view, names)))
    elif view.seat in view.out:
        lines.append(f"{mercy.is_out(view.seat, names)}.")
    return "\n".join(lines + _numbered(view, names))


def _count(view: View, seat: int, names: Names) -> str:
    if seat in view.out:
        return f"{names.players[seat]} is {mercy.OUT}"
    danger = f" (out at {MERCY_LIMIT})" if mercy.is_in_danger(view, seat) else ""
    return f"{names.players[seat]} {view.sizes[seat]}{danger}"


def _numbered(view: View, names: Names) -> list[str]:
    return [
        f"{number}. {names.move(move)}" for number, move in enumerate(whole_moves(view), start=1)
    ]


def time_to_react(view: View, names: Names, several: bool, until_key: bool) -> str:
    """Tell a person that they may catch or jump in, and what to type.

    `several` people may share the keyboard. With `until_key`, the game waits for Enter.
    """
    on_last_card = [
        names.does(seat, "have 1 left. ") for seat, size in enumerate(view.sizes) if size == 1
    ]
    how = 'a name and uno, catch or a jump-in, as in "Ann: catch"' if several else "uno or catch"
    opening = "Press Enter to go on, or" if until_key else "You may"
    ask = "".join(on_last_card) + f"{opening} type {how}."
    jumps = _numbered(view, names) if view.turn != view.seat else []
    return "\n".join([ask, "Or jump in:", *jumps]) if jumps else ask

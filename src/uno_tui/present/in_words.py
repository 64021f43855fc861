"""The table in whole sentences, with its moves numbered."""

from uno_tui.core.view import View
from uno_tui.present.offers import whole_moves
from uno_tui.text.advice import advice, top_card
from uno_tui.text.names import Names
from uno_tui.text.narrate import direction_name, plain


def table(view: View, names: Names) -> str:
    others = (f"{n} {view.sizes[s]}" for s, n in enumerate(names.players) if s != view.seat)
    lines = [
        f"On top: {top_card(view, names)}. Play runs {direction_name(view.direction)}.",
        f"{names.edition.words.card.title()}s held: {', '.join(others)}.",
    ]
    if view.hand:
        lines.append(f"Your {names.edition.words.hand}: {names.hand(view.hand)}.")
        lines.append(plain(advice(view, names)))
    return "\n".join(lines + _numbered(view, names))


def _numbered(view: View, names: Names) -> list[str]:
    return [
        f"{number}. {names.move(move)}" for number, move in enumerate(whole_moves(view), start=1)
    ]


def moment(view: View, names: Names, several: bool, until_key: bool) -> str:
    last = [names.does(s, "have 1 left. ") for s, size in enumerate(view.sizes) if size == 1]
    how = 'a name and uno, catch or a jump-in, as in "Ann: catch"' if several else "uno or catch"
    ask = "".join(last) + f"{'Press Enter to go on, or' if until_key else 'You may'} type {how}."
    jumps = _numbered(view, names) if view.turn != view.seat else []
    return "\n".join([ask, "Or jump in:", *jumps]) if jumps else ask

"""The table in whole sentences, with its moves numbered."""

from uno_tui.core.house_rules import MERCY_LIMIT
from uno_tui.core.view import View
from uno_tui.language import tr
from uno_tui.present.offers import whole_moves
from uno_tui.text import mercy
from uno_tui.text.advice import advice, top_card
from uno_tui.text.names import Names, sentence
from uno_tui.text.tinted import plain


def table(view: View, names: Names) -> str:
    """Describe the top card, the others' counts, the hand and its legal moves."""
    others = (_count(view, seat, names) for seat in range(len(view.sizes)) if seat != view.seat)
    on_top = tr("On top: {card}.", card=top_card(view, names))
    way = tr("Play runs clockwise.") if view.direction == 1 else tr("Play runs anticlockwise.")
    # Translators: "Cards held: Ann 3, Bo 7."
    held = tr("{pieces} held: {counts}.", pieces=names.pieces, counts=", ".join(others))
    lines = [f"{on_top} {way}", sentence(held)]
    if view.hand:
        # Translators: {holding} is "hand" or "haystack".
        lines.append(
            tr("Your {holding}: {cards}.", holding=names.holding, cards=names.hand(view.hand))
        )
        if mercy.is_in_danger(view, view.seat):
            lines.append(
                tr(
                    "You hold {cards}: with {limit} you are out of the round.",
                    cards=names.cards(len(view.hand)),
                    limit=MERCY_LIMIT,
                )
            )
        lines.append(plain(advice(view, names)))
    elif view.seat in view.out:
        lines.append(f"{mercy.is_out(view.seat, names)}.")
    return "\n".join(lines + _numbered(view, names))


def _count(view: View, seat: int, names: Names) -> str:
    player, count = names.name(seat), view.sizes[seat]
    if seat in view.out:
        # Translators: knocked out of the round, for holding too many cards.
        return tr("{player} is out", player=player)
    if mercy.is_in_danger(view, seat):
        # Translators: {count} cards are held, and {limit} would knock the player out.
        return tr(
            "{player} {count} (out at {limit})", player=player, count=count, limit=MERCY_LIMIT
        )
    return f"{player} {count}"


def _numbered(view: View, names: Names) -> list[str]:
    return [
        f"{number}. {names.move(move)}" for number, move in enumerate(whole_moves(view), start=1)
    ]


def time_to_react(view: View, names: Names, several: bool, until_key: bool) -> str:
    """Tell a person that they may catch or jump in, and what to type.

    `several` people may share the keyboard. With `until_key`, the game waits for Enter.
    """
    on_last_card = [
        str(names.about(seat, "You have 1 left.", "{player} has 1 left."))
        for seat, size in enumerate(view.sizes)
        if size == 1
    ]
    ask = " ".join([*on_last_card, _what_to_type(several, until_key)])
    jumps = _numbered(view, names) if view.turn != view.seat else []
    return "\n".join([ask, tr("Or jump in:"), *jumps]) if jumps else ask


def _what_to_type(several: bool, until_key: bool) -> str:
    if several and until_key:
        # Translators: "uno" and "catch" are commands, and stay English.
        return tr(
            'Press Enter to go on, or type a name and uno, catch or a jump-in, as in "Ann: catch".'
        )
    if several:
        # Translators: "uno" and "catch" are commands, and stay English.
        return tr('You may type a name and uno, catch or a jump-in, as in "Ann: catch".')
    if until_key:
        # Translators: "uno" and "catch" are commands, and stay English.
        return tr("Press Enter to go on, or type uno or catch.")
    # Translators: "uno" and "catch" are commands, and stay English.
    return tr("You may type uno or catch.")

"""What has happened to one seat since its last turn, in a few words."""

from collections import Counter

from uno_tui.core import events as ev
from uno_tui.core.view import View
from uno_tui.text.names import Names


def since_your_turn(view: View, names: Names) -> str:
    me, events = view.seat, view.events
    turns = (n for n in range(len(events) - 1, -1, -1) if _is_a_turn_of(me, events[n]))
    cards: Counter[str] = Counter()
    others, lost, player, played = [], 0, "the first card", "a card"
    for event in events[next(turns, 0) :]:
        match event:
            case ev.Played(seat, card):
                player, played = names.who(seat), names.card(card)
            case ev.Drew(seat, drawn, cause) if seat == me and cause != "turn":
                source = played if cause == ev.DEALT_OUT else player
                cards[_CAUSES.get(cause, f"from {source}")] += len(drawn)
            case ev.Skipped(seat) if seat == me:
                lost += 1
            case ev.HandsChanged(origins=origins) if me >= 0 and origins[me] != me:
                others = [f"got {names.whose(origins[me])} hand"]
            case ev.HandsShuffled() if me >= 0:
                others = ["got a shuffled hand"]
    told = [f"+{count} {cause}" for cause, count in cards.items()] + others
    if lost:
        told.append("missed a turn" if lost == 1 else f"missed {lost} turns")
    return ", ".join(told)


_CAUSES = {"caught": "caught", "bluff": "for the bluff", "challenge": "for the challenge"}


def _is_a_turn_of(seat: int, event: ev.Event) -> bool:
    """A draw does not count: what led to it should stay in sight until the turn is over."""
    return isinstance(event, ev.Played | ev.Passed) and event.seat == seat

"""What has happened to one seat since its last turn, in a few words."""

from collections import Counter

from uno_tui.core import events as ev
from uno_tui.core.view import ONLOOKER, View
from uno_tui.text.names import Names

_CAUSES = {"caught": "caught", "bluff": "for the bluff", "challenge": "for the challenge"}


def since_your_turn(view: View, names: Names) -> str:
    """What the others have done to the viewer, as in "+2 from Bo, missed a turn"."""
    me, events = view.seat, view.events
    own_turns = (n for n in reversed(range(len(events))) if _is_a_turn_of(me, events[n]))
    cards: Counter[str] = Counter()  # how many were drawn, by the words for why
    new_hand = []
    lost = 0  # turns
    owed = 0  # cards of an attack that are not drawn yet
    cut_short = []
    player, played = "the first card", "a card"  # of the latest play
    for event in events[next(own_turns, 0) :]:
        match event:
            case ev.Played(seat, card):
                player = "your own card" if seat == me else names.who(seat)
                played = names.card(card)
                owed = 0
            case ev.Attacked(victim=victim, total=total) if victim == me:
                owed = total
            case ev.Drew(seat, drawn, cause) if seat == me and cause != "turn":
                source = played if cause == ev.DEALT_OUT else player
                cards[_CAUSES.get(cause, f"from {source}")] += len(drawn)
                owed -= len(drawn)
            case ev.KnockedOut(seat) if seat == me and owed > 0:
                why = f"from {player}"
                cut_short = [f"out after drawing {cards[why]}"]
                cards[why] += owed
            case ev.Skipped(seat) if seat == me:
                lost += 1
            case ev.HandsChanged(origins=origins) if me != ONLOOKER and origins[me] != me:
                new_hand = [f"got {names.whose(origins[me])} hand"]
            case ev.HandsShuffled() if me != ONLOOKER:
                new_hand = ["got a shuffled hand"]
    told = [f"+{count} {cause}" for cause, count in cards.items()] + cut_short + new_hand
    if lost:
        told.append("missed a turn" if lost == 1 else f"missed {lost} turns")
    return ", ".join(told)


def _is_a_turn_of(seat: int, event: ev.Event) -> bool:
    """Whether an event ends the seat's turn.

    A draw does not: what led to it should stay in sight until the turn is over.
    """
    return isinstance(event, ev.Played | ev.Passed) and event.seat == seat

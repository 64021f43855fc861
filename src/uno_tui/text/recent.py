"""What has happened to one seat since its last turn, in a few words."""

from collections import Counter

from uno_tui.core import events as ev
from uno_tui.core.cards import Card
from uno_tui.core.view import ONLOOKER, View
from uno_tui.language import tr, trn, trp
from uno_tui.text.names import Names

_PENALTIES = ("caught", "bluff", "challenge")
# Why cards were drawn: a penalty, the card that dealt them, an attacker's seat, or the first card.
_Why = ev.Cause | Card | int | None


def since_your_turn(view: View, names: Names) -> str:
    """What the others have done to the viewer, as in "+2 from Bo, missed a turn"."""
    me, events = view.seat, view.events
    own_turns = (n for n in reversed(range(len(events))) if _is_a_turn_of(me, events[n]))
    cards: Counter[_Why] = Counter()  # how many were drawn
    new_hand = []
    lost = 0  # turns
    owed = 0  # cards of an attack that are not drawn yet
    cut_short = []
    player, played = None, None  # of the latest play
    for event in events[next(own_turns, 0) :]:
        match event:
            case ev.Played(seat, card):
                player, played = seat, card
                owed = 0
            case ev.Attacked(victim=victim, total=total) if victim == me:
                owed = total
            case ev.Drew(seat, drawn, cause) if seat == me and cause != "turn":
                source = played if cause == ev.DEALT_OUT else player
                cards[cause if cause in _PENALTIES else source] += len(drawn)
                owed -= len(drawn)
            case ev.KnockedOut(seat) if seat == me and owed > 0:
                cut_short = [
                    trp("since your turn", "out after drawing {count}", count=cards[player])
                ]
                cards[player] += owed
            case ev.Skipped(seat) if seat == me:
                lost += 1
            case ev.HandsChanged(origins=origins) if me != ONLOOKER and origins[me] != me:
                # Translators: in a list of what has happened to the reader since their turn.
                new_hand = [str(names.about(origins[me], "got your hand", "got {player}'s hand"))]
            case ev.HandsShuffled() if me != ONLOOKER:
                new_hand = [trp("since your turn", "got a shuffled hand")]
    told = [_drawn(count, why, me, names) for why, count in cards.items()] + cut_short + new_hand
    if lost == 1:
        told.append(trp("since your turn", "missed a turn"))
    elif lost:
        told.append(trn("missed {count} turn", "missed {count} turns", lost))
    return ", ".join(told)


def _drawn(count: int, why: _Why, me: int, names: Names) -> str:
    if why is None:
        return trp("since your turn", "+{count} from the first card", count=count)
    if why == me:
        return trp("since your turn", "+{count} from your own card", count=count)
    if isinstance(why, int):
        return str(names.about(why, "+{count} from you", "+{count} from {player}", count=count))
    match why:
        case "caught":
            # Translators: the reader drew so many for being caught.
            return trp("since your turn", "+{count} caught", count=count)
        case "bluff":
            return trp("since your turn", "+{count} for the bluff", count=count)
        case "challenge":
            return trp("since your turn", "+{count} for the challenge", count=count)
    return tr("+{count} from {card}", count=count, card=names.card(why))


def _is_a_turn_of(seat: int, event: ev.Event) -> bool:
    """Whether an event ends the seat's turn.

    A draw does not: what led to it should stay in sight until the turn is over.
    """
    return isinstance(event, ev.Played | ev.Passed) and event.seat == seat

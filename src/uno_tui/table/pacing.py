"""What happens next at a table. It is all decided here, with no clock."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from uno_tui.bots import Bot
from uno_tui.bots.turns import who_acts
from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core.match import Match
from uno_tui.core.moves import DRAW, Move
from uno_tui.core.view import View
from uno_tui.table.protocol import Pace

# Seconds at the normal pace. A bot takes the same time whatever it holds.
BOT_BEAT = 0.42
BOT_SECOND_BEAT = 0.1  # after its draw, or to react
LONE_MOVE_BEAT = 0.9
LONE_DRAW_BEAT = 0.6  # there is no new card to look at yet
USUAL_TIME_TO_CATCH = 1.5


class GiveTimeToReact(Struct, frozen=True):
    """Give people time to catch, call late or jump in."""

    seconds: float | None  # None: until a key


class MakeMove(Struct, frozen=True):
    """A bot's reaction, or a person's only move."""

    seat: int
    move: Move
    seconds: float


class AskBot(Struct, frozen=True):
    """Let a bot choose its move."""

    seat: int
    seconds: float


class AskPerson(Struct, frozen=True):
    """Wait for a person's move."""

    seat: int
    limit: float | None = None


class AwaitDeal(Struct, frozen=True):
    """Wait for people to deal the next round."""


class AwaitAnswers(Struct, frozen=True):
    """Wait for the answers to an undo or redo."""

    until: float


Unasked = MakeMove | AskBot
Next = GiveTimeToReact | MakeMove | AskBot | AskPerson | AwaitDeal | AwaitAnswers


def what_next(
    match: Match,
    bots: Sequence[Bot | None],
    pace: Pace,
    moment_over: bool,
    watched: bool = False,
    minded: Collection[int] = (),
) -> Next:
    """Decide what the table does next.

    If it is `watched` by several front ends, nobody's hand may show in the pace. `minded` are the
    people's seats that bots play for now. Nothing waits for somebody who is out of the round.
    """
    if match.phase in ev.OVER:
        return AwaitDeal()
    everybody, turn, little = people_of(match), match.turn, match.notes.little_ones
    still_in = match.history.state.still_in()
    people = [seat for seat in everybody if seat in still_in and seat not in minded]
    private = len(everybody) == 1 and not watched
    slowness = slowness_of(match, pace)
    # An undo may land on a lone move, and must not be made again at once.
    is_helped = turn in people and (private or little) and not match.can_redo
    # A small child draws for themselves: it is half the game.
    draws = pace.automatic_draw and not little
    lone = lone_move(match.view(turn), draws) if is_helped else None
    if not moment_over and people and not little and _is_a_moment(match, people, private):
        if pace.time_to_catch != "key":
            return GiveTimeToReact(pace.time_to_catch)
        # It must not depend on whether a bot has something to say, or it gives a missed call away.
        stops = turn not in people or lone or (pace.typed and len(people) < len(still_in))
        if stops and not watched:
            return GiveTimeToReact(None)
        if watched or not pace.typed:
            return GiveTimeToReact(USUAL_TIME_TO_CATCH)
    # After an undo no bot reacts: the person got here first the last time, too.
    seat, reaction = (turn, None) if match.can_redo else who_acts(match, bots)
    if reaction:
        return MakeMove(seat, reaction, BOT_SECOND_BEAT * slowness)
    if seat not in people:
        return AskBot(seat, (BOT_SECOND_BEAT if match.phase == "drawn" else BOT_BEAT) * slowness)
    if not lone:
        return AskPerson(seat)
    return MakeMove(seat, lone, (LONE_DRAW_BEAT if lone == DRAW else LONE_MOVE_BEAT) * slowness)


def _is_a_moment(match: Match, people: Sequence[int], private: bool) -> bool:
    """Whether people get time to react. That never tells whether a catch is legal.

    Unless the table is `private`, it does not depend on any hand either.
    """
    events = match.history.steps[match.history.at].events
    played = next((event for event in events if isinstance(event, ev.Played)), None)
    sizes = match.onlooker_view().sizes
    if played and (sizes[played.seat] == 1 or house.NO_STICKERS in match.rules):
        return True
    if house.JUMP_IN not in match.rules or match.phase != "play":
        return False
    if not private:
        return bool(played) or any(isinstance(event, ev.TurnedUp) for event in events)
    return people[0] != match.turn and any(move.card for move in match.legal_moves(people[0]))


def has_put_a_person_out(match: Match) -> bool:
    """Whether the last move put a person out of the round."""
    events = match.history.steps[match.history.at].events
    return any(type(one) is ev.KnockedOut and one.seat in people_of(match) for one in events)


def people_of(match: Match) -> list[int]:
    return [seat for seat, player in enumerate(match.players) if not player.bot]


def slowness_of(match: Match, pace: Pace) -> float:
    return 2.0 if match.notes.little_ones and not pace.typed else pace.slowness


def lone_move(view: View, draws: bool = False) -> Move | None:
    """The `pass` or `accept`, or if wanted the `draw`, that a seat in turn has no choice about."""
    own = [move for move in view.legal_moves if move.kind not in ("uno", "catch")]
    kinds = ("pass", "accept", "draw") if draws else ("pass", "accept")
    return own[0] if len(own) == 1 and own[0].kind in kinds else None

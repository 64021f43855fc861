"""Checking steps that come from a file: each must be possible on the table as it stands.

This asks nothing of the rules, so a later change to them cannot shut an old match out.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import get_args

from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, RANKS, Card
from uno_tui.core.history import Step
from uno_tui.core.state import State, evolve
from uno_tui.language import Phrase, marked, phrase

_HEAVIEST_CARD = 100  # far above any real one; it keeps a stack's total within what a save can hold
_ALWAYS_POSSIBLE = {ev.Turn, ev.Passed, ev.Skipped, ev.Reversed, ev.Called}
_ENDS_OF_A_ROUND = {ev.Dealt, ev.Blocked, ev.RoundWon, ev.MatchWon}
_SEAT_NAMES = {"seat", "dealer", "victim", "accused", "stopper", "partner", "culprit"}
_SEAT_FIELDS = {
    kind: sorted(_SEAT_NAMES & {*kind.__struct_fields__}) for kind in get_args(ev.Event)
}


class Impossible(ValueError):
    """A step could not have happened."""


def fold_checked(state: State, step: Step) -> None:
    """Check a step and fold it into `state`. Raises Impossible, and `state` is then unusable."""
    seats = len(state.hands)
    dealing = state.phase == "round-over"
    _need(state.phase != "match-over", marked("the match was over already"))
    _check_order(step, dealing)
    _check_seat(seats, step.seat)
    for event in step.events:
        for field in _SEAT_FIELDS[type(event)]:
            if (getattr(event, field) or 0) >= seats:
                raise Impossible(phrase("there is no seat {seat}", seat=getattr(event, field)))
        # A long match is resumed at the speed of these few kinds, and a `match` is slow.
        if type(event) is ev.Played:
            _check_play(state, event)
        elif type(event) is ev.Drew:
            on_top = tuple(state.draw[: -len(event.cards) - 1 : -1])
            _need(
                bool(on_top) and on_top == event.cards,
                marked("what was drawn is not what lay on top"),
            )
        elif type(event) not in _ALWAYS_POSSIBLE:
            _check_event(state, event, step)
        evolve(state, event)
    if dealing:
        table = [*state.draw, *state.discard, *(card for hand in state.hands for card in hand)]
        _need(_same(table, state.game.deck), marked("the deck is not whole"))
        _need(
            not state.out or house.MERCY in state.rules,
            marked("nobody can be out under these rules"),
        )
    _check_table(state, dealing)


def _check_order(step: Step, dealing: bool) -> None:
    """Check that a deal comes first in its step and a win last, so no step spans two rounds."""
    kinds = list(map(type, step.events))
    deals = step.move in ("deal", "position")
    if kinds and not (deals or dealing) and _ENDS_OF_A_ROUND.isdisjoint(kinds):
        return  # as nearly every move does
    _need(bool(kinds), marked("the move has no events"))
    _need(kinds.count(ev.Dealt) == dealing == deals, marked("the deal is out of place"))
    if dealing:
        _need(
            set(kinds[: kinds.index(ev.Dealt)]) <= {ev.DrewForDealer},
            marked("nothing has been dealt"),
        )
    if ev.RoundWon in kinds:
        after = kinds[kinds.index(ev.RoundWon) + 1 :]
        _need(after in ([], [ev.MatchWon]), marked("the round goes on after it is won"))
    else:
        _need(ev.MatchWon not in kinds, marked("the match is won without a round"))
        _need(ev.Blocked not in kinds, marked("the round goes on after it is blocked"))


def _check_table(state: State, dealing: bool) -> None:
    """Check what must hold between any two moves, as the rules rely on it."""
    attack, exposed = state.attack, state.exposed
    _need(bool(state.discard), marked("nothing is face up"))
    if state.phase in ev.OVER:
        _need(not dealing and not exposed, marked("the round cannot end here"))
        return
    if state.out or not all(state.hands):
        empty = [seat for seat, hand in enumerate(state.hands) if not hand]
        _need(empty == sorted(state.out), marked("a hand is empty but the round goes on"))
        _need(
            state.players_in > 1 and state.turn not in state.out,
            marked("a seat that is out plays on"),
        )
        _need(not attack or attack.seat not in state.out, marked("a seat that is out attacks"))
        _need(
            not exposed or exposed.seat not in state.out, marked("a seat that is out can be caught")
        )
    _need(not state.is_spinning or state.phase == "color", marked("the roulette is out of step"))
    _need(
        (state.color is None) == (state.phase == "color"),
        marked("the colour in play is out of step"),
    )
    if house.MERCY in state.rules:
        _need(
            max(map(len, state.hands)) < house.MERCY_LIMIT, marked("a hand is too large to play on")
        )
    _need((attack is None) != (state.phase == "respond"), marked("the attack is out of step"))
    if attack:
        may_hit_its_player = RANKS[attack.rank].reverses and state.players_in == 2
        has_a_victim = attack.victim != attack.seat or may_hit_its_player
        _need(
            has_a_victim and attack.victim == state.turn, marked("the attack is on the wrong seat")
        )
    if exposed:
        _need(state.phase != "color" or state.is_spinning, marked("nobody has played yet"))
        if exposed.covered:
            _need(
                _just_fell(state, exposed.covered), marked("the covered figure is not in the barn")
            )


def _just_fell(state: State, card: Card) -> bool:
    """Whether this card lies where the last card to be put back went."""
    return state.draw[state.fell_at : state.fell_at + 1] == [card]


def _check_play(state: State, play: ev.Played) -> None:
    if play.card not in state.hands[play.seat]:
        raise Impossible(phrase("seat {seat} does not hold {card}", seat=play.seat, card=play.card))
    if play.beneath and Counter([play.card, *play.beneath]) - Counter(state.hands[play.seat]):
        raise Impossible(phrase("seat {seat} does not hold all that was laid down", seat=play.seat))
    _need(bool(state.discard), marked("nothing is face up"))
    _need(
        COLOR_OF[play.card] in (None, play.color), marked("only a wild card can change its colour")
    )


def _check_event(state: State, event: ev.Event, step: Step) -> None:
    seats = len(state.hands)
    match event:
        case ev.DrewForDealer(draws):
            for seat, _ in draws:
                _check_seat(seats, seat)
        case ev.TurnedUp(card):
            _need(state.draw[-1:] == [card], marked("what was turned up is not what lay on top"))
        case ev.PutBack(card, place):
            fits = place is not None and place <= len(state.draw)
            _need(fits and card in state.discard, marked("what was put back cannot go there"))
        case ev.Reshuffled(draw):
            _need(
                not state.draw and _same(draw, state.discard[:-1]),
                marked("the shuffle changed cards"),
            )
        case ev.Dealt(number, _, hands):
            _need(
                number == state.round + 1 and len(hands) == seats, marked("the deal does not fit")
            )
        case ev.KnockedOut(seat, cards):
            is_due = house.MERCY in state.rules and len(cards) == house.MERCY_LIMIT
            _need(is_due and _same(cards, state.hands[seat]), marked("that hand puts nobody out"))
        case ev.Arranged(discard, scores=scores):
            fresh = state.round == 1 and not state.discard and state.phase == "round-over"
            _need(
                fresh and bool(discard) and len(scores) == seats,
                marked("the position does not fit"),
            )
            _need(
                max(scores) < state.game.terms.target, marked("the target has been reached already")
            )
        case ev.Attacked(rank=rank, total=total):
            _need(rank in RANKS and RANKS[rank].attack is not None, marked("that is no attack"))
            waiting = state.attack.total if state.attack else 0
            _need(total <= waiting + _HEAVIEST_CARD, marked("no card attacks so hard"))
        case ev.HandsChanged(origins=origins, hands=hands):
            _need(sorted(origins) == list(range(seats)), marked("the hands do not go round"))
            _need(
                hands == tuple(tuple(state.hands[o]) for o in origins),
                marked("the hands are not these"),
            )
        case ev.HandsShuffled(_, hands):
            is_whole = len(hands) == seats and _same(chain(*hands), chain(*state.hands))
            _need(is_whole, marked("the shuffle changed cards"))
        case ev.TookBack(_, card, restored):
            there = state.discard[-1:] == [card] and _just_fell(state, restored)
            _need(there, marked("what was taken back is not there"))
        case ev.RoundWon(seat, _, hands, gains):
            _need(len(gains) in (0, seats), marked("the gains do not go round"))
            has_won = not state.hands[seat] or state.players_in == 1 or ev.Blocked() in step.events
            has_won = has_won and seat not in state.out
            _need(state.phase != "round-over" and has_won, marked("the winner is not out"))
            _need(hands == tuple(map(tuple, state.hands)), marked("the hands left are not these"))
        case ev.MatchWon(seat, partners):
            winners = state.game.terms.winners(state.scores, state.round)
            _need((seat, *partners) == winners, marked("the match has not been won so"))


def _check_seat(count: int, seat: int) -> None:
    if seat >= count:
        raise Impossible(phrase("there is no seat {seat}", seat=seat))


def _same(some: Iterable[Card], others: Iterable[Card]) -> bool:
    """Whether two piles hold the same cards, in any order."""
    return sorted(some) == sorted(others)


def _need(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Impossible(Phrase(otherwise))

"""Folding steps that come from a file: each must be possible on the table as it stands.

This asks nothing of the rules, so a later change to them cannot shut an old match out.
"""

from collections.abc import Iterable

from uno_tui.core import events as ev
from uno_tui.core.cards import RANKS, Card
from uno_tui.core.history import Step
from uno_tui.core.state import State, evolve


class Impossible(ValueError):
    """A step could not have happened."""


def fold_checked(state: State, step: Step) -> None:
    """Fold a step into `state`, which is spoilt if this raises."""
    seats = len(state.hands)
    _need(state.phase != "match-over", "the match was over already")
    _need(bool(step.events), "the move has no events")
    _check_seats(seats, [step.seat])
    dealing = state.phase == "round-over"
    for event in step.events:
        if type(event) is ev.Turn:
            _check_seats(seats, [event.seat])
        else:
            _check_seats(seats, _seats_in(event))
            _check_event(state, event)
        evolve(state, event)
    _need(dealing == any(type(e) is ev.Dealt for e in step.events), "the deal is out of place")
    _need(bool(state.discard), "nothing is face up")
    if dealing:
        table = [*state.draw, *state.discard, *(card for hand in state.hands for card in hand)]
        _need(_same(table, state.edition.full_deck(state.rules)), "the deck is not whole")
    if state.phase in ("round-over", "match-over"):
        _need(not dealing and not state.exposed, "the round cannot end here")
        return
    _need(all(state.hands), "a hand is empty but the round goes on")
    _need((state.color is None) == (state.phase == "color"), "the colour in play is out of step")
    _need((state.attack is None) != (state.phase == "respond"), "the attack is out of step")
    if state.exposed and state.exposed.covered:
        _need(state.exposed.covered in state.draw, "the covered figure is not in the barn")


def _check_event(state: State, event: ev.Event) -> None:
    seats = len(state.hands)
    if state.phase == "round-over" and not state.discard and not state.draw:
        _need(isinstance(event, ev.Dealt | ev.DrewForDealer), "nothing has been dealt")
    match event:
        case ev.Played(seat, card):
            if card not in state.hands[seat]:
                raise Impossible(f"seat {seat} does not hold {card}")
            _need(bool(state.discard), "nothing is face up")
        case ev.Drew(_, cards):
            on_top = tuple(state.draw[: -len(cards) - 1 : -1])
            _need(bool(cards) and on_top == cards, "what was drawn is not what lay on top")
        case ev.TurnedUp(card):
            _need(state.draw[-1:] == [card], "what was turned up is not what lay on top")
        case ev.PutBack(card, place):
            fits = place is not None and place <= len(state.draw)
            _need(fits and card in state.discard, "what was put back cannot go there")
        case ev.Reshuffled(draw):
            _need(not state.draw and _same(draw, state.discard[:-1]), "the shuffle changed cards")
        case ev.Dealt(number, _, hands):
            _need(state.phase == "round-over", "the deal is out of place")
            _need(number == state.round + 1 and len(hands) == seats, "the deal does not fit")
        case ev.Arranged(discard, scores=scores):
            fresh = state.round == 1 and not state.discard and state.phase == "round-over"
            _need(fresh and bool(discard) and len(scores) == seats, "the position does not fit")
        case ev.Attacked(rank=rank):
            _need(rank in RANKS and RANKS[rank].attack is not None, "that is no attack")
        case ev.HandsChanged(origins=origins, hands=hands):
            _need(sorted(origins) == list(range(seats)), "the hands do not go round")
            _need(hands == tuple(tuple(state.hands[o]) for o in origins), "the hands are not these")
        case ev.TookBack(_, card, restored):
            there = state.discard[-1:] == [card] and restored in state.draw
            _need(there, "what was taken back is not there")
        case ev.RoundWon(seat, _, hands):
            _need(state.phase != "round-over" and not state.hands[seat], "the winner is not out")
            _need(hands == tuple(map(tuple, state.hands)), "the hands left are not these")
        case ev.MatchWon(seat):
            won = state.phase == "round-over" and state.turn == seat
            _need(won and state.scores[seat] >= state.target, "the target has not been reached")


def _seats_in(event: ev.Event) -> list[int]:
    if isinstance(event, ev.DrewForDealer):
        return [seat for seat, _ in event.draws]
    seats = (getattr(event, field) for field in event.__struct_fields__ if field in _SEAT_FIELDS)
    return [seat for seat in seats if seat is not None]


_SEAT_FIELDS = {"seat", "dealer", "victim", "accused", "stopper", "partner", "culprit"}


def _check_seats(count: int, seats: list[int]) -> None:
    for seat in seats:
        if seat >= count:
            raise Impossible(f"there is no seat {seat}")


def _same(some: Iterable[Card], others: Iterable[Card]) -> bool:
    return sorted(some) == sorted(others)


def _need(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Impossible(otherwise)

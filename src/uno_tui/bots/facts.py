"""Decisions packed into NumPy records: the first step from a View to the networks' inputs.

This is the only step that takes decisions one at a time, so it is written for speed. The next
steps, outlook.py and inputs.py, work on whole arrays.
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from struct import Struct
from typing import NamedTuple

import numpy as np

from uno_tui.bots.clues import ROW_LENGTH, Clues, Suspicion
from uno_tui.bots.memory import SUIT_OF_COLOR, WILD
from uno_tui.bots.runs import KEEP_THE_TURN, LONGEST_RUN, colors_to_start, run_openers
from uno_tui.bots.stakes import WORTHS, Stakes
from uno_tui.bots.tracker import CardTracker
from uno_tui.bots.traits import NO_CARD, SLOT_OF, SLOTS, Array, count_by_slot, extra_points
from uno_tui.core import house_rules as house
from uno_tui.core import legal
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, FITTING, RANK_OF, Card
from uno_tui.core.edition import Edition
from uno_tui.core.moves import Move
from uno_tui.core.scoring import team_of
from uno_tui.core.setup import MOST_SEATS
from uno_tui.core.view import View, in_order_of_play, is_duel, is_spinning

NEAR = (1, 2, -1)  # the seats that are looked at closely, in steps along the order of play
KINDS = ("play", "draw", "pass", "accept", "challenge", "color", "wait")

# What the rules in force do. Those about answers are read from the core, move by move.
RULES = (
    "hands are scored",
    "no discards",
    "may draw by choice",
    "draws until a fit",
    "a drawn fit is played",
    "may jump in",
    "may mismatch",
    "numbers move hands",
    "numbers go together",
    "ends on a number",
    "may bluff",
    "penalty",
    "hands have a limit",
)


class Decision(NamedTuple):
    """A seat's View, and the moves that the networks are to weigh there."""

    view: View
    clues: Clues  # read up to the View
    moves: Sequence[Move]


# A "place" is a seat that is still in, counted from the deciding one in the order of play.
_TABLE_RECORD = np.dtype(
    [
        ("seats", "u2"),  # that are still in
        ("seats_out", "u2"),
        ("spinning", "u2"),  # whether a roulette waits for its colour
        ("color", "u2"),  # in play, as a suit
        ("top", "u2"),  # a slot
        ("turn", "u2"),  # a place
        ("drawn", "u2"),  # whether the phase is "drawn"
        ("exposed", "u2"),  # whether the seat could be caught
        ("attacked", "u2"),
        ("own_attack", "u2"),  # whether the attack has hit its own player
        ("draw_size", "u2"),
        ("attack_total", "f4"),
        ("suspicion", "f4", len(Suspicion._fields)),
        ("rules", "f4", len(RULES)),
        ("extra_points", "f4", SLOTS),  # what the edition adds to each card's usual points
        ("pictured", "f4", 2 * len(WORTHS)),  # as in Stakes
        ("if_out", "f4", MOST_SEATS),  # by place: the round's value if that seat goes out
        ("is_rival", "f4", MOST_SEATS),  # by place
        ("clues", "f4", (len(NEAR), ROW_LENGTH)),
        ("sizes", "u2", MOST_SEATS),  # by place
        ("hand", "u2", SLOTS),
        ("in_play", "u2", SLOTS),  # the deck, without the discards
        ("known", "u2", (len(NEAR) + 1, SLOTS)),  # the last is of all other hands together
    ]
)
_pack_table_numbers = Struct("=11H4f").pack  # from "seats" to "suspicion"
_NOTHING_KNOWN = bytes(_TABLE_RECORD["known"].itemsize)

_MOVE_RECORD = np.dtype(
    [
        ("kind", "i1"),  # its place in KINDS
        ("color", "i1"),  # that it leaves in play, as a suit; WILD if it changes nothing
        ("swap", "i1"),  # a seat
        ("all", "i1"),
        ("uno", "i1"),
        ("moves_hands", "i1"),
        ("can_be_challenged", "i1"),
        ("card", "u2"),  # a slot
        ("answers", "u2", SLOTS),  # the cards that could be played back at it
        ("runs_out", "u1"),  # whether the cards left can go out in one run from the top card
        ("runs_from", "u1"),  # from how many colours they can
    ]
)
_pack_move_numbers = Struct("=7bH").pack  # from "kind" to "card"
_NO_RUN = bytes(2)


def facts(decisions: Sequence[Decision]) -> tuple[Array, Array]:
    """Return a record of the table for each decision, and a record for each of their moves."""
    tables = b"".join(map(_pack_table, decisions))
    moves = b"".join(map(_pack_moves, decisions))
    return np.frombuffer(tables, _TABLE_RECORD), np.frombuffer(moves, _MOVE_RECORD)


def _pack_table(decision: Decision) -> bytes:
    view, clues, _ = decision
    in_order = in_order_of_play(view, view.seat)
    tracker, attack, seats = clues.tracker(view), view.attack, len(in_order)
    near = [in_order[steps % seats] for steps in NEAR]
    may_be_a_bluff = attack and not attack.returned and EFFECT_OF[view.top].challengeable
    numbers = _pack_table_numbers(
        seats,
        len(view.out),
        is_spinning(view),
        SUIT_OF_COLOR[view.color] % WILD,  # the first colour, while none is named
        SLOT_OF[view.top],
        in_order.index(view.turn),
        view.phase == "drawn",
        clues.exposed == view.seat,
        attack is not None,
        attack is not None and attack.seat == attack.victim,
        view.draw_size,
        attack.total if attack else 0,
        *(clues.suspicion if may_be_a_bluff else Suspicion()),
    )
    return b"".join(
        (
            numbers,
            _pack_rules(view),
            _pack_extra_points(view.game.edition),
            _pack_stakes(clues.stakes, view.scoring, tuple(in_order)),
            *(clues.rows[seat] for seat in near),
            array("H", [view.sizes[seat] for seat in in_order] + [0] * (MOST_SEATS - seats)),
            count_by_slot(view.hand),
            _count_in_play(tracker),
            # The networks learned without the one other source of known cards: a mismatch that
            # was caught and taken back.
            _pack_known(tracker, near) if clues.was_a_hand_shown else _NOTHING_KNOWN,
        )
    )


def _pack_rules(view: View) -> "array[float]":
    """Pack a number for each of RULES."""
    edition, rules = view.game.edition, view.rules
    numbers = [
        edition.scores_hands,
        edition.has_barn,
        edition.draw_by_choice and house.MUST_PLAY not in rules,
        house.DRAW_TO_MATCH in rules,
        house.FORCE_PLAY in rules,
        house.JUMP_IN in rules,
        house.NO_STICKERS in rules,
        house.SEVEN_ZERO in rules,
        house.SAME_NUMBER in rules,
        house.CLEAN_FINISH in rules,
        house.NO_BLUFFING not in rules,
        house.catch_penalty(rules) / 2 - 1,
        house.MERCY in rules,
    ]
    return array("f", numbers)


@lru_cache(maxsize=64)
def _pack_extra_points(edition: Edition) -> bytes:
    return extra_points(edition).tobytes()


@lru_cache(maxsize=2048)
def _pack_stakes(stakes: Stakes, scoring: str, in_order: tuple[int, ...]) -> bytes:
    """Pack "pictured", "if_out" and "is_rival" for the first of some seats in the order of play."""
    own_seat, empty_places = in_order[0], [0] * (MOST_SEATS - len(in_order))
    team = team_of(scoring, own_seat, len(stakes.if_out))
    if_out = [stakes.if_out[own_seat][seat] for seat in in_order]
    is_rival = [seat not in team for seat in in_order]
    numbers = [*stakes.pictured[own_seat], *if_out, *empty_places, *is_rival, *empty_places]
    return array("f", numbers).tobytes()


_count_deck = lru_cache(maxsize=256)(count_by_slot)


def _count_in_play(tracker: CardTracker) -> "array[int]":
    counts = _count_deck(tracker.deck)[:]
    for card in tracker.discard:
        counts[SLOT_OF[card]] -= 1
    return counts


def _pack_known(tracker: CardTracker, near: Sequence[int]) -> bytes:
    """Pack the cards known in each near hand, and then in all other hands together."""
    others: list[list[Card]] = [
        [] if seat == tracker.seat else hand for seat, hand in enumerate(tracker.known)
    ]
    together = [card for hand in others for card in hand]
    return b"".join([*(count_by_slot(others[seat]) for seat in near), count_by_slot(together)])


def _pack_moves(decision: Decision) -> bytes:
    view, _, moves = decision
    attacking_rank = view.attack.rank if view.attack else None
    packed = [_pack_move(move, view.rules, attacking_rank) for move in moves]
    if not _may_have_a_run(view):
        return _NO_RUN.join(packed) + _NO_RUN
    return b"".join([one + _pack_run(view, move) for one, move in zip(packed, moves, strict=True)])


@lru_cache(maxsize=20_000)
def _pack_move(move: Move, rules: tuple[str, ...], attacking_rank: str | None) -> bytes:
    """Pack a move's record, all but its run."""
    card = move.card
    color = move.color or (COLOR_OF[card] if card else None)
    answers, can_be_challenged = count_by_slot(()), False
    if card and (attacking_rank or EFFECT_OF[card].attack is not None):
        sent = RANK_OF[card]
        if attacking_rank and EFFECT_OF[card].only_reverses:
            sent = attacking_rank
        answers = count_by_slot(legal.answers(rules, sent, color))
        can_be_challenged = legal.can_be_challenged(rules, RANK_OF[card])
    numbers = _pack_move_numbers(
        KINDS.index(move.kind),
        SUIT_OF_COLOR[color],
        move.swap or 0,
        move.all,
        move.uno,
        bool(card and legal.moves_hands(rules, card, hand_size=2)),
        can_be_challenged,
        SLOT_OF[card] if card else NO_CARD,
    )
    return numbers + answers.tobytes()


def _may_have_a_run(view: View) -> bool:
    """Whether at most two cards give up the turn: the one played now, and the last of a run."""
    if len(view.hand) > LONGEST_RUN:
        return False
    keep_the_turn = KEEP_THE_TURN[is_duel(view)]
    return len(view.hand) - sum(map(keep_the_turn.__contains__, view.hand)) <= 2


def _pack_run(view: View, move: Move) -> bytes:
    """Pack "runs_out" and "runs_from"."""
    left, top, color = list(view.hand), move.card or view.top, move.color or view.color
    if move.card:
        left.remove(move.card)
        color = move.color or COLOR_OF[move.card]
    openers = run_openers(view, left)
    if not openers:
        return _NO_RUN
    runs_out = not FITTING[RANK_OF[top], color].isdisjoint(openers)
    return bytes((runs_out, colors_to_start(openers)))

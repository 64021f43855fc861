"""Decisions packed into arrays: the one step towards the inputs that takes them one at a time."""

from collections.abc import Sequence
from functools import lru_cache
from struct import Struct
from typing import NamedTuple

import numpy as np

from uno_tui.bots.clues import HAND_ROW, Clues
from uno_tui.bots.runs import KEEPERS, LONGEST, colors_to_start, openers
from uno_tui.bots.stakes import Stakes
from uno_tui.bots.traits import NO_CARD, SLOTS, SUIT_OF_COLOR, WILD, Array, counted
from uno_tui.core import house_rules as house
from uno_tui.core import legal
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, FITTING, ORDER_OF, RANK_OF
from uno_tui.core.editions import EDITIONS
from uno_tui.core.moves import Move
from uno_tui.core.scoring import team_of
from uno_tui.core.view import View

MOST_SEATS = 10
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
)


def _rules(edition: str, rules: tuple[str, ...]) -> list[float]:
    game = EDITIONS[edition]
    return [
        game.scores_hands,
        game.has_barn,
        game.draw_by_choice and house.MUST_PLAY not in rules,
        house.DRAW_TO_MATCH in rules,
        house.FORCE_PLAY in rules,
        house.JUMP_IN in rules,
        house.NO_STICKERS in rules,
        house.SEVEN_ZERO in rules,
        house.SAME_NUMBER in rules,
        house.CLEAN_FINISH in rules,
        house.NO_BLUFFING not in rules,
        house.catch_penalty(rules) / 2 - 1,
    ]


class Decision(NamedTuple):
    view: View
    clues: Clues  # read up to the View
    moves: Sequence[Move]


# Seats are counted from the deciding one, in the order of play.
_DECISION = np.dtype(
    [
        *((name, "u1") for name in ("seats", "color", "top", "turn", "drawn", "exposed")),
        *((name, "u1") for name in ("attacked", "draw_size")),
        ("total", "f4"),
        ("suspicion", "f4", 3),
        ("rules", "f4", len(RULES)),
        ("pictured", "f4", 8),
        ("if_out", "f4", MOST_SEATS),
        ("is_rival", "f4", MOST_SEATS),
        ("clues", "f4", (len(NEAR), HAND_ROW)),
        ("sizes", "u1", MOST_SEATS),
        ("hand", "u1", SLOTS),
        ("in_play", "u1", SLOTS),
        ("known", "u1", (len(NEAR) + 1, SLOTS)),  # the last is of all other hands together
    ]
)
_MOVE = np.dtype(
    [
        *((name, "i1") for name in ("kind", "color", "swap", "all", "uno")),
        *((name, "i1") for name in ("moves_hands", "can_be_challenged")),
        ("card", "u1"),
        ("answers", "u1", SLOTS),  # the cards that could be played back at it
        ("runs_out", "u1"),
        ("runs_from", "u1"),
    ]
)
_PACK = Struct("=8B4f").pack
_NOTHING_KNOWN = bytes((len(NEAR) + 1) * SLOTS)
_NO_RUN = bytes(2)


def facts(decisions: Sequence[Decision]) -> tuple[Array, Array]:
    """A record for each decision, and one for each move."""
    tables = b"".join(map(_of_the_table, decisions))
    moves = b"".join(map(_of_the_moves, decisions))
    return np.frombuffer(tables, _DECISION), np.frombuffer(moves, _MOVE)


def _of_the_table(decision: Decision) -> bytes:
    view, clues, _ = decision
    seat, way, sizes, attack = view.seat, view.direction, view.sizes, view.attack
    seats = len(sizes)
    near = (seat + way) % seats, (seat + 2 * way) % seats, (seat - way) % seats
    known = _NOTHING_KNOWN
    if hands := clues.known(view):
        others = [card for n, hand in enumerate(hands) if n != seat for card in hand]
        known = b"".join([*(counted(hands[n] if n != seat else ()) for n in near), counted(others)])
    in_order = sizes[seat:] + sizes[:seat] if way == 1 else sizes[seat::-1] + sizes[:seat:-1]
    is_open = attack and not attack.returned and EFFECT_OF[view.top].challengeable
    numbers = _PACK(
        seats,
        SUIT_OF_COLOR[view.color] % WILD,
        ORDER_OF[view.top],
        (view.turn - seat) * way % seats,
        view.phase == "drawn",
        clues.exposed == seat,
        attack is not None,
        view.draw_size,
        attack.total if attack else 0,
        *(clues.suspicion if is_open else (0, 0, 0)),
    )
    return b"".join(
        (
            numbers,
            _setting(view.edition, view.rules, view.scoring, clues.stakes, seat, way),
            clues.hands[near[0]],
            clues.hands[near[1]],
            clues.hands[near[2]],
            bytes(in_order).ljust(MOST_SEATS, b"\0"),
            counted(view.hand),
            clues.in_play,
            known,
        )
    )


@lru_cache(maxsize=2048)
def _setting(
    edition: str, rules: tuple[str, ...], scoring: str, stakes: Stakes, seat: int, way: int
) -> bytes:
    """What stays the same for a seat all through a round."""
    seats = len(stakes.swings)
    order, empty = [(seat + way * n) % seats for n in range(seats)], [0] * (MOST_SEATS - seats)
    team = team_of(scoring, seat, seats)
    numbers = [*_rules(edition, rules), *stakes.pictured[seat]]
    numbers += [stakes.if_out[seat][n] for n in order] + empty
    numbers += [n not in team for n in order] + empty
    return np.array(numbers, np.float32).tobytes()


def _of_the_moves(decision: Decision) -> bytes:
    view, _, moves = decision
    hand, rules, attack = view.hand, view.rules, view.attack and view.attack.rank
    rows = [_of_a_move(move, rules, attack) for move in moves]
    if len(hand) <= LONGEST:
        keepers = KEEPERS[len(view.sizes) == 2]
        if len(hand) - sum(map(keepers.__contains__, hand)) <= 2:
            return b"".join([row + _run(view, move) for row, move in zip(rows, moves, strict=True)])
    return _NO_RUN.join(rows) + _NO_RUN


@lru_cache(maxsize=20_000)
def _of_a_move(move: Move, rules: tuple[str, ...], attack: str | None) -> bytes:
    card, answers, is_open = move.card, bytearray(SLOTS), False
    color = move.color or (COLOR_OF[card] if card else None)
    if card and (attack or EFFECT_OF[card].attack is not None):
        sent = attack if attack and EFFECT_OF[card].reverses else RANK_OF[card]
        answers = counted(legal.answers(rules, sent, color))
        is_open = legal.can_be_challenged(rules, RANK_OF[card])
    numbers = (
        KINDS.index(move.kind),
        SUIT_OF_COLOR[color],
        move.swap or 0,
        move.all,
        move.uno,
        bool(card and legal.moves_hands(rules, card, hand_size=2)),
        is_open,
        ORDER_OF[card] if card else NO_CARD,
    )
    return bytes(numbers) + answers


def _run(view: View, move: Move) -> bytes:
    """Whether the cards left go out in one run from the top card, and from how many colours."""
    rest, top, color = list(view.hand), move.card or view.top, move.color or view.color
    if move.card:
        rest.remove(move.card)
        color = move.color or COLOR_OF[move.card]
    first = openers(view, rest)
    if not first:
        return _NO_RUN
    return bytes((not FITTING[RANK_OF[top], color].isdisjoint(first), colors_to_start(first)))

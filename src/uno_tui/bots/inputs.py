"""From a View to the network's inputs, for training and for play alike.

There is a row for each move, and it describes the table that the move leaves. Colours are put in
order, the one left in play first and then by length, so that their names teach nothing.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from uno_tui.bots import clues as c
from uno_tui.bots.clues import PLACE_OF, RANKS, SUIT_OF, SUITS, WILD, Clues, counted
from uno_tui.bots.trained import TRAINED_RULES
from uno_tui.core import house_rules as house
from uno_tui.core.cards import RANK_OF
from uno_tui.core.editions import EDITIONS
from uno_tui.core.moves import Move
from uno_tui.core.view import View, partner_of

Array = np.ndarray[Any, np.dtype[Any]]
WAIT = Move("wait")  # its row describes the table as it stands

# A move's kind: 0 for a number, then the four actions, the three wilds, and these.
_WILD, _WILD4 = 5, 6
_KINDS = {"draw": 8, "pass": 9, "accept": 10, "challenge": 11, "color": 12, "wait": 13}
_ME, _NEXT, _SECOND, _PREVIOUS = range(4)
_FOLLOWER = np.array([_NEXT, _SECOND, _PREVIOUS, _SECOND, _PREVIOUS, _NEXT, _SECOND] + [_NEXT] * 7)
POINTS = np.array([[*range(10), 20, 20, 20, 20]] * 4 + [[50] * RANKS], np.float32)
_SIZES = np.array([0, 1, 2, 3, 4, 6, 9])
_COUNTS = SUITS * RANKS
_SEATS_END = 2 * _COUNTS + 4 * c.HAND_ROW


class Decision(NamedTuple):
    view: View
    clues: Clues  # read up to the View
    moves: Sequence[Move]


class Inputs(NamedTuple):
    rows: Array
    order: Array  # of the colours, in each row
    parts: dict[str, slice]  # what each run of columns is about, for the coach


def inputs(decisions: Sequence[Decision]) -> Inputs:
    facts = np.frombuffer(b"".join(map(_facts, decisions)), np.float32).reshape(len(decisions), -1)
    held = facts[:, :_COUNTS].reshape(-1, SUITS, RANKS)
    unseen = facts[:, _COUNTS : 2 * _COUNTS].reshape(held.shape) - held
    seats = facts[:, 2 * _COUNTS : _SEATS_END].reshape(-1, 4, c.HAND_ROW)
    sizes, plain = facts[:, _SEATS_END : _SEATS_END + 4], facts[:, _SEATS_END + 9 :]
    in_play, top_suit, top_rank, attacked, scores = facts[:, _SEATS_END + 4 : _SEATS_END + 9].T

    # How many of a seat's cards could be of each suit and rank, and so the chance that one is.
    could_be = np.clip(seats[:, :, c.GOT, None] - seats[:, :, c.LACKED :], 0, sizes[:, :, None])
    hidden = np.maximum(unseen.sum((1, 2)), 1)
    share = unseen.sum(2) / hidden[:, None]
    may_hold = 1 - (1 - share[:, None]) ** could_be[:, :, :SUITS]

    # From here on there is a row for each move, and `of` leads back to its decision.
    of = np.repeat(np.arange(len(decisions)), [len(decision.moves) for decision in decisions])
    moves = np.array([row for decision in decisions for row in _moves(decision)])
    kind, suit, rank, color, taken, takes_partners, silent = moves.T
    each, plays, old = np.arange(len(of)), suit >= 0, in_play.astype(int)[of]
    color = np.where(color < 0, old, color)
    top = np.where(plays, rank, top_rank.astype(int)[of])
    has_rank = np.where(plays, suit, top_suit[of]) < WILD
    hand = held[of]
    hand[each[plays], suit[plays], rank[plays]] -= 1
    colored, size = hand[:, :WILD], sizes[of]
    size[:, _ME] = np.where(taken > 0, taken, size[:, _ME] - plays)
    lengths, has = colored.sum(2), colored > 0
    twins = colored[each, :, top] * has_rank[:, None]
    unseen_twins = unseen[of, :WILD, top] * has_rank[:, None]
    may, follower = may_hold[of], _FOLLOWER[kind]
    twin_share = (unseen_twins.sum(1) - unseen_twins[each, color]) / hidden[of]
    may_switch = 1 - (1 - twin_share[:, None]) ** could_be[of, :, SUITS + top]
    may_follow = 1 - (1 - may[each, :, color]) * (1 - may_switch)

    weight = lengths + 0.1 * colored[:, :, c.SKIP :].sum(2) + 0.01 * may[:, _NEXT, :WILD]
    weight[each, color] = 999
    order = np.argsort(-weight, 1, kind="stable")

    def by_color(*columns: Array) -> Array:
        stacked = [column.reshape(len(of), WILD, -1) for column in columns]
        return np.concatenate(stacked, 2, dtype=np.float32)[each[:, None], order]

    points = (hand * POINTS).sum((1, 2)) * scores[of]
    actions, wilds = colored[:, :, c.SKIP :], hand[:, WILD, :3]
    is_bluff = (kind == _WILD4) & (held[of, old].sum(1) > 0)
    is_off = plays & (suit < WILD) & (suit != old) & (attacked[of] == 0)
    is_mismatch = is_off & ((rank != top_rank[of]) | (top_suit[of] == WILD))
    parts: dict[str, list[Array]] = {
        "card": [
            kind[:, None] == np.arange(14),
            (top[:, None] == np.arange(c.SKIP, RANKS)) & has_rank[:, None],
            has_rank,
            color != old,
            is_mismatch,
            silent,
            wilds,
            wilds.sum(1) > 0,
            actions.sum(1) / 2,
            colored[:, :, : c.SKIP].sum((1, 2))[:, None] <= np.arange(4),
        ],
        "bluff": [is_bluff],
        "own colours": [
            by_color(
                np.minimum(lengths, 6) / 3,
                lengths > 0,
                lengths == 1,
                np.minimum((has & (has.sum(1, keepdims=True) > 1)).sum(2), 4) / 2,
                np.minimum(twins, 1),
                np.minimum(actions, 2),
            ),
            (lengths > 0).sum(1) / 4,
        ],
        "their colours": [
            by_color(
                may[:, :, :WILD].transpose(0, 2, 1),
                seats[of, _NEXT:, c.LEANS : c.LACKED].transpose(0, 2, 1),
            ),
            may_follow[:, _NEXT:],
            may_follow[each, follower],
            may_switch[each, follower],
        ],
        "unseen": [
            by_color(
                unseen_twins / 2,
                share[of, :WILD] * 4 - 1,
                unseen[:, :WILD, c.SKIP :].sum(2)[of] / 4,
            )
        ],
        "points": [
            np.minimum(points, 300) / 100,
            np.where(plays, POINTS[suit, rank], 0) * scores[of] / 50,
        ],
        "sizes": [
            size[:, :, None] <= _SIZES,
            np.minimum(size, 16) / 8,
            1 / np.maximum(size[each, follower], 1),
            taken > 0,
            takes_partners,
        ],
        "table": [
            np.concatenate(
                [
                    plain,
                    may_hold[:, :, WILD],
                    np.minimum(seats[:, :, c.DREW], 4) / 2,
                    seats[:, :, c.BLUFFED],
                    unseen[:, WILD, :3] / 4,
                    ((unseen * POINTS).sum((1, 2)) * scores / hidden / 20)[:, None],
                ],
                1,
            )[of]
        ],
    }
    columns, spans, start = [], {}, 0
    for name, part in parts.items():
        columns += [column.reshape(len(of), -1) for column in part]
        spans[name] = slice(start, start := sum(column.shape[1] for column in columns))
    return Inputs(np.concatenate(columns, 1, dtype=np.float32), order, spans)


def around(view: View) -> list[int]:
    """The seat itself, the next two in the order of play, and the one before."""
    return [(view.seat + view.direction * step) % len(view.sizes) for step in (0, 1, 2, -1)]


def _facts(decision: Decision) -> bytes:
    view, clues, _ = decision
    seats, sizes, attack, partner = around(view), view.sizes, view.attack, partner_of(view)
    rivals = [n for n in range(len(sizes)) if n not in (view.seat, partner)]
    nearest = min(rivals, key=sizes.__getitem__)
    if_out = clues.stakes.if_out[view.seat]
    could, lean, drawn = clues.before_wild4 if attack and attack.rank == "wild4" else (0, 0, 0)
    numbers = [
        *[sizes[seat] for seat in seats],
        *(SUIT_OF[view.color] % WILD, *PLACE_OF[view.top], bool(attack)),
        *_setting(view.edition, view.rules, len(sizes)),
        *clues.stakes.pictured[view.seat],
        *[if_out[seat] for seat in (*seats[_NEXT:], nearest)],
        *[view.turn == seat for seat in seats],
        *[partner == seat for seat in seats[_NEXT:]],
        *(0 if partner is None else 1 / sizes[partner], 1 / sizes[nearest], sizes[nearest] <= 2),
        *(view.phase == "drawn", bool(attack), min(attack.total, 12) / 4 if attack else 0),
        *(1 - 0.75 ** max(0, min(could, sizes[seats[_PREVIOUS]])), lean, drawn),
        min(view.draw_size, 30) / 30,
        clues.exposed == view.seat,
    ]
    hands = [clues.hands[seat] for seat in seats]
    return b"".join([counted(view.hand), clues.in_play, *hands, array("f", numbers)])


@cache
def _setting(edition: str, rules: tuple[str, ...], seats: int) -> tuple[float, ...]:
    game = EDITIONS[edition]
    table = (seats == 2, seats == 3, seats == 4, 2 / seats)
    return (game.scores_hands, game.has_barn, *table, *(rule in rules for rule in TRAINED_RULES))


def _moves(decision: Decision) -> list[tuple[int, ...]]:
    view, _, moves = decision
    if len(view.hand) != 2 and house.SEVEN_ZERO not in view.rules:
        return [(*_move(move), 0, 0, 0) for move in moves]
    rows: list[tuple[int, ...]] = []
    for move in moves:
        source = move.swap
        passes_hands = move.card and RANK_OF[move.card] == "0" and house.SEVEN_ZERO in view.rules
        if passes_hands and len(view.hand) > 1:
            source = around(view)[_PREVIOUS]
        if source is None:
            rows.append(
                (*_move(move), 0, 0, bool(move.card and len(view.hand) == 2 and not move.uno))
            )
        else:
            rows.append((*_move(move), view.sizes[source], source == partner_of(view), 0))
    return rows


@cache
def _move(move: Move) -> tuple[int, int, int, int]:
    """Its kind, its card's suit and rank, and the colour that it leaves; -1 for none."""
    named = SUIT_OF[move.color] if move.color else -1
    if not move.card:
        return _KINDS[move.kind], -1, 0, named
    suit, rank = PLACE_OF[move.card]
    if suit == WILD:
        return _WILD + rank, suit, rank, named
    return max(0, rank - c.SKIP + 1), suit, rank, suit


def choices(view: View) -> list[Move]:
    """What a seat in turn weighs: every move but a catch, and each play with its call."""
    legal = view.legal_moves
    if len(view.hand) == 2:
        calling = {(move.card, move.color) for move in legal if move.uno}
        legal = tuple(move for move in legal if move.uno or (move.card, move.color) not in calling)
    return [move for move in legal if move.kind not in ("catch", "uno")]

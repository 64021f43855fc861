"""What the critic is told besides the inputs: the other hands. It is never shipped."""

from collections.abc import Sequence

import numpy as np

from uno_tui.bots import traits as t
from uno_tui.bots.facts import NEAR
from uno_tui.bots.inputs import Description, stacked
from uno_tui.bots.traits import WILD, Array, counted
from uno_tui.core.state import State

_TRAITS = [t.PLAIN, t.STOPS, t.REVERSES, t.SENDS_BACK, t.BURDEN / 4, t.IS_WILD * t.SWAPS]
_SUMS = np.column_stack([t.IN_SUIT, t.IN_SUIT[:, :WILD] * (1 - t.PLAIN[:, None]), *_TRAITS])


def facts_of(state: State, seat: int) -> bytes:
    hands, way = state.hands, state.direction
    near = [counted(hands[(seat + way * step) % len(hands)]) for step in NEAR]
    return b"".join([*near, b"\1" if state.attack and state.attack.bluff else b"\0"])


def hidden_inputs(described: Description, facts: Sequence[bytes]) -> Array:
    o = described.o
    packed = np.frombuffer(b"".join(facts), np.uint8).reshape(len(facts), -1).astype(np.float32)
    hands, was_bluff = packed[:, :-1].reshape(len(facts), len(NEAR), -1), packed[o.of, -1]
    points = np.minimum(hands @ t.POINTS, 400)[o.of] / 100 * o.points_count[:, None]
    followers = hands[o.of, o.follower]
    followers[o.gives_on] = o.kept[o.gives_on]
    # With two seats the last to play is the mover, so its place is free for a hand that is taken.
    is_source = o.near == o.source[:, None]
    others = hands[o.of, np.where(o.source > 0, is_source.argmax(1), o.last)]
    others *= ((o.source > 0) | ~o.is_duel)[:, None]
    columns = [
        points,
        was_bluff,
        was_bluff * o.kind["challenge"],
        np.einsum("ij,ij->i", hands[o.of, o.victim], o.answers) > 0,
    ]
    for hand in (followers, others):
        sums = hand @ _SUMS
        lengths, wilds = described.by_color(sums), sums[:, WILD]
        twins = described.by_color(hand[o.each[:, None], described.twin_slots]) > 0
        can_follow = (lengths[:, 0] > 0) | twins.any(1)
        columns += [lengths > 0, np.minimum(wilds, 3), sums[:, -len(_TRAITS) + 1 :] / 2]
        columns += [sums[:, -len(_TRAITS)] <= 1, can_follow]
        if hand is followers:
            is_stuck = ~can_follow & (wilds == 0) & ~o.keeps_turn
            size = np.maximum(sums[:, : WILD + 1].sum(1), 1)
            actions = described.by_color(sums[:, WILD + 1 :])
            columns += [np.minimum(lengths, 5) / 3, np.minimum(actions, 2), twins]
            columns += [is_stuck, is_stuck / size, (size == 1) & ~is_stuck & ~o.keeps_turn]
    return stacked(columns)

"""What the critic is told besides the inputs: the other hands. It is never shipped."""

from array import array
from collections.abc import Sequence

import numpy as np

from uno_tui.bots import traits
from uno_tui.bots.facts import NEAR
from uno_tui.bots.inputs import (
    IN_PLAY,
    Description,
    beyond,
    largest_shed,
    nearness,
    overlap,
    side_by_side,
    strongest,
)
from uno_tui.bots.memory import WILD
from uno_tui.bots.outlook import MOVER, Outlook
from uno_tui.bots.traits import Array, count_by_slot
from uno_tui.core.state import State

# What a hidden hand is summed up by, besides its suits. Each is [slot, column].
_ACTION_IN_COLOR = traits.IN_SUIT[:, :WILD] * (1 - traits.PLAIN[:, None])
_EFFECTS = np.column_stack(
    [
        traits.STOPS,
        traits.REVERSES,
        traits.SENDS_BACK,
        traits.BURDEN / 4,
        traits.IS_WILD * traits.SWAPS,
    ]
)
_MOVES_HANDS = traits.PLAIN * (traits.SWAPS + traits.PASSES)  # [slot]


def hidden_facts(state: State, seat: int) -> bytes:
    """Pack the hands near a seat, and then whether a waiting attack is a bluff, in 16 bits each."""
    in_order = state.still_in(seat, state.direction)
    near = [state.hands[in_order[steps % len(in_order)]] for steps in NEAR]
    is_bluff = bool(state.attack and state.attack.bluff)
    return b"".join([*map(count_by_slot, near), array("H", [is_bluff])])


def hidden_inputs(described: Description, facts: Sequence[bytes]) -> Array:
    """Return the critic's own inputs, [move, column], from each decision's hidden facts."""
    outlook, decision = described.outlook, described.outlook.decision
    packed = np.frombuffer(b"".join(facts), np.uint16).reshape(len(facts), -1).astype(np.float32)
    hands = packed[:, :-1].reshape(len(facts), len(NEAR), -1)  # [decision, near, slot]
    was_bluff = packed[decision, -1]
    worths = np.column_stack([outlook.worth(hands[:, near]) for near in range(len(NEAR))])
    points = np.minimum(worths, 400)[decision] / 100 * outlook.points_count[:, None]
    followers = hands[decision, outlook.follower]
    followers[outlook.gives_to_next] = outlook.hand_before_moving[outlook.gives_to_next]
    # With two seats the last to play is the mover, so its place is free for a hand that is taken.
    takes_a_hand = outlook.source != MOVER
    source = (outlook.near_places == outlook.source[:, None]).argmax(1)
    others = hands[decision, np.where(takes_a_hand, source, outlook.last)]
    others *= (takes_a_hand | ~outlook.is_duel)[:, None]
    columns = [
        points,
        was_bluff,
        was_bluff * outlook.is_kind["challenge"],
        overlap(hands[decision, outlook.victim], outlook.answers) > 0,
        *_answers(outlook, hands[decision, outlook.victim]),
    ]
    for hand in (followers, others):
        suits = hand @ traits.IN_SUIT
        lengths, wilds = described.in_color_order(suits), suits[:, WILD]
        has_top_rank = described.in_color_order(described.of_top_rank(hand)) > 0
        can_follow = (lengths[:, IN_PLAY] > 0) | has_top_rank.any(1)
        columns += [lengths > 0, np.minimum(wilds, 3), hand @ _EFFECTS / 2]
        columns += [hand @ traits.PLAIN <= 1, can_follow]
        columns += [beyond(strongest(hand), 4), np.log1p(largest_shed(hand)) / 2]
        columns += [np.minimum(hand @ traits.SPINS, 2), beyond(wilds, 3)]
        columns += [np.minimum(hand @ _MOVES_HANDS, 2) * outlook.rule["numbers move hands"]]
        if hand is followers:
            is_stuck = ~can_follow & (wilds == 0) & ~outlook.keeps_turn
            size = np.maximum(suits.sum(1), 1)
            goes_out = (size == 1) & ~is_stuck & ~outlook.keeps_turn
            actions = described.in_color_order(hand @ _ACTION_IN_COLOR)
            columns += [np.minimum(lengths, 5) / 3, np.minimum(actions, 2), has_top_rank]
            columns += [is_stuck, is_stuck / size, goes_out, beyond(lengths, 5)]
            columns += [nearness(suits.sum(1), outlook.has_limit * is_stuck)]
    return side_by_side(columns)


def _answers(outlook: Outlook, victims: Array) -> list[Array]:
    """Describe how an attack would really be met, given its victim's hand, [move, slot]."""
    answers = np.where(outlook.hits_itself[:, None], outlook.hand, victims) * outlook.answers
    count, largest = answers.sum(1), strongest(answers)
    victim_out = outlook.chance_out[outlook.move, outlook.place_of(outlook.victim)]
    if_answered = outlook.sizes_before_drawing[:, MOVER] + outlook.to_victim + largest
    comes_back = (count > 0) & ~outlook.hits_itself
    return [
        beyond(count, 1),
        beyond(largest, 4),
        comes_back & (largest > strongest(outlook.hand)) & (outlook.has_limit > 0),
        victim_out * (count == 0),
        nearness(if_answered, outlook.has_limit * comes_back),
    ]

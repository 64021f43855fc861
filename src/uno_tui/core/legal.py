"""The one source of legality: a move is legal exactly when `legal_moves` lists it."""

from collections.abc import Container, Iterable
from functools import cache

from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, FITTING, RANK_OF, RANKS, Card, is_bluff
from uno_tui.core.moves import Move
from uno_tui.core.state import State


def legal_moves(state: State, seat: int) -> list[Move]:
    phase = state.phase
    if phase == "play" and seat == state.turn:
        legal = _on_turn(state, seat)
    elif phase == "round-over":
        return [moves.DEAL]
    elif phase == "match-over":
        return []
    elif seat != state.turn:
        legal = _jumping_in(state, seat)
    elif phase == "drawn":
        legal = _after_drawing(state, seat)
    elif phase == "respond":
        legal = _answers(state, seat)
    else:
        legal = list(moves.NAME_COLOR)
    if exposed := state.exposed:
        if exposed.seat != seat:
            legal.append(moves.CATCH)
        elif state.edition.late_call:
            legal.append(moves.UNO)
    return legal


def fitting(state: State) -> frozenset[Card]:
    """Every card that truly matches the top one."""
    return FITTING[RANK_OF[state.discard[-1]], state.color]


def is_barred_bluff(state: State, seat: int, card: Card) -> bool:
    return house.NO_BLUFFING in state.rules and is_bluff(card, state.hands[seat], state.color)


def moves_hands(rules: tuple[str, ...], card: Card, hand_size: int) -> bool:
    """Whether playing this card, still in hand, would swap or pass hands."""
    return house.SEVEN_ZERO in rules and EFFECT_OF[card].moves_hands is not None and hand_size > 1


@cache
def answer_ranks(rules: tuple[str, ...], attack: str) -> frozenset[str]:
    """The ranks that may be played back at an attack."""
    added = (card for rule in rules for card in house.HOUSE_RULES[rule].cards)
    ranks = {RANK_OF[card] for card in added if EFFECT_OF[card].sends_back}
    if house.STACKING in rules and RANKS[attack].stacks:
        ranks.add(attack)
    return frozenset(ranks)


def can_be_challenged(rules: tuple[str, ...], attack: str) -> bool:
    return RANKS[attack].challengeable and house.NO_BLUFFING not in rules


def _on_turn(state: State, seat: int) -> list[Move]:
    hand, fits = state.hands[seat], FITTING[RANK_OF[state.discard[-1]], state.color]
    legal = [] if fits.isdisjoint(hand) else _plays(state, seat, hand, fits)
    if state.draw or state.can_draw():
        if state.edition.draw_by_choice or not legal:
            legal.append(moves.DRAW)
    elif not legal:
        legal.append(moves.PASS)
    if house.NO_STICKERS in state.rules:
        legal += _mismatches(state, seat, hand)
    return legal


def _after_drawing(state: State, seat: int) -> list[Move]:
    drawn = state.hands[seat][-1]
    if drawn not in FITTING[RANK_OF[state.discard[-1]], state.color]:
        mismatches = _mismatches(state, seat, [drawn]) if house.NO_STICKERS in state.rules else []
        return [*mismatches, moves.PASS]
    legal = _plays(state, seat, [drawn])
    if house.FORCE_PLAY not in state.rules or is_bluff(drawn, state.hands[seat], state.color):
        legal.append(moves.PASS)
    return legal


def _answers(state: State, seat: int) -> list[Move]:
    attack = state.attack
    assert attack
    ranks = answer_ranks(state.rules, attack.rank)
    legal = _plays(state, seat, (card for card in state.hands[seat] if RANK_OF[card] in ranks))
    legal.append(moves.ACCEPT)
    if can_be_challenged(state.rules, attack.rank) and not attack.returned:
        legal.append(moves.CHALLENGE)
    return legal


def _jumping_in(state: State, seat: int) -> list[Move]:
    top = state.discard[-1]
    if house.JUMP_IN in state.rules and state.phase == "play" and COLOR_OF[top]:
        return _plays(state, seat, [top] if top in state.hands[seat] else [])
    return []


def _mismatches(state: State, seat: int, cards: list[Card]) -> list[Move]:
    """The mismatches that may be tried without stickers."""
    if len(state.hands[seat]) == 1 or not state.draw:
        return []
    fits = fitting(state)
    return _plays(state, seat, (c for c in cards if EFFECT_OF[c].animal and c not in fits))


def _plays(
    state: State, seat: int, cards: Iterable[Card], wanted: Container[Card] = COLOR_OF
) -> list[Move]:
    """Every way to play those of `cards` that are wanted, once each."""
    hand_size = len(state.hands[seat])
    forms = _SILENT_OR_CALLING if hand_size == 2 else _SILENT
    legal: list[Move] = []
    seen = []
    for card in cards:
        if card not in wanted or card in seen:
            continue
        seen.append(card)
        if not state.rules:
            legal += forms[card]
        elif moves_hands(state.rules, card, hand_size):
            others = [other for other in range(len(state.hands)) if other != seat]
            swaps = [Move("play", card, swap=other) for other in others]
            legal += swaps if EFFECT_OF[card].moves_hands == "swap" else _SILENT[card]
        elif not is_barred_bluff(state, seat, card):
            legal += forms[card]
    return legal


def _forms(card: Card, calling: bool) -> tuple[Move, ...]:
    colors = (None,) if COLOR_OF[card] else COLORS
    calls = (False, True) if calling else (False,)
    return tuple(Move("play", card, color, uno=uno) for color in colors for uno in calls)


_SILENT = {card: _forms(card, calling=False) for card in COLOR_OF}
_SILENT_OR_CALLING = {card: _forms(card, calling=True) for card in COLOR_OF}

"""The one source of legality: a move is legal exactly when `legal_moves` lists it."""

from collections.abc import Container, Iterable

from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import ANIMALS, COLOR_OF, COLORS, FITTING, RANK_OF, Card, holds_color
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


def is_bluff(state: State, seat: int, card: Card) -> bool:
    return card == "wild4" and holds_color(state.hands[seat], state.color)


def is_barred_bluff(state: State, seat: int, card: Card) -> bool:
    return house.NO_BLUFFING in state.rules and is_bluff(state, seat, card)


def moves_hands(state: State, seat: int, card: Card) -> bool:
    """Whether playing this card, still in hand, would swap or pass hands."""
    return (
        house.SEVEN_ZERO in state.rules
        and RANK_OF[card] in ("7", "0")
        and len(state.hands[seat]) > 1
    )


def answer_ranks(rules: tuple[str, ...], attack: str) -> list[str]:
    """The ranks that may be played back at an attack."""
    ranks = ["boomerang"] if house.BONUS_CARDS in rules else []
    if house.STACKING in rules and attack in ("draw2", "wild4"):
        ranks.append(attack)
    return ranks


def can_be_challenged(rules: tuple[str, ...], attack: str) -> bool:
    return attack == "wild4" and house.NO_BLUFFING not in rules


def _on_turn(state: State, seat: int) -> list[Move]:
    hand, fits = state.hands[seat], FITTING[RANK_OF[state.discard[-1]], state.color]
    legal = [] if fits.isdisjoint(hand) else _plays(state, seat, hand, fits)
    if state.draw or state.can_draw():
        if state.edition.draw_by_choice or not legal:
            legal.append(moves.DRAW)
    elif not legal:
        legal.append(moves.PASS)
    if house.NO_STICKERS in state.rules:
        legal += _guesses(state, seat, hand)
    return legal


def _after_drawing(state: State, seat: int) -> list[Move]:
    drawn = state.hands[seat][-1]
    if drawn not in FITTING[RANK_OF[state.discard[-1]], state.color]:
        guesses = _guesses(state, seat, [drawn]) if house.NO_STICKERS in state.rules else []
        return [*guesses, moves.PASS]
    legal = _plays(state, seat, [drawn])
    if house.FORCE_PLAY not in state.rules or is_bluff(state, seat, drawn):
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


def _guesses(state: State, seat: int, cards: list[Card]) -> list[Move]:
    """The mismatches that may be tried without stickers."""
    if len(state.hands[seat]) == 1 or not state.draw:
        return []
    fits = fitting(state)
    return _plays(state, seat, (c for c in cards if RANK_OF[c] in ANIMALS and c not in fits))


def _plays(
    state: State, seat: int, cards: Iterable[Card], wanted: Container[Card] = COLOR_OF
) -> list[Move]:
    """Every way to play those of `cards` that are wanted, once each."""
    forms = _SILENT_OR_CALLING if len(state.hands[seat]) == 2 else _SILENT
    legal: list[Move] = []
    seen = []
    for card in cards:
        if card not in wanted or card in seen:
            continue
        seen.append(card)
        if not state.rules:
            legal += forms[card]
        elif moves_hands(state, seat, card):
            others = [other for other in range(len(state.hands)) if other != seat]
            swaps = [Move("play", card, swap=other) for other in others]
            legal += swaps if RANK_OF[card] == "7" else _SILENT[card]
        elif not is_barred_bluff(state, seat, card):
            legal += forms[card]
    return legal


def _forms(card: Card, calling: bool) -> tuple[Move, ...]:
    colors = (None,) if COLOR_OF[card] else COLORS
    calls = (False, True) if calling else (False,)
    return tuple(Move("play", card, color, uno=uno) for color in colors for uno in calls)


_SILENT = {card: _forms(card, calling=False) for card in COLOR_OF}
_SILENT_OR_CALLING = {card: _forms(card, calling=True) for card in COLOR_OF}

"""The one source of legality: a move is legal exactly when `legal_moves` lists it."""

from collections.abc import Container, Iterable, Iterator
from functools import cache

from msgspec.structs import replace

from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import (
    COLOR_OF,
    COLORS,
    EFFECT_OF,
    FITTING,
    RANK_OF,
    RANKS,
    SENDING_BACK,
    Card,
    Color,
    is_bluff,
)
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.state import State


def legal_moves(state: State, seat: int) -> list[Move]:
    """Every move that a seat may make now, in turn or out of it."""
    phase = state.phase
    if phase == "play" and seat == state.turn:
        legal = _on_turn(state, seat)
    elif phase == "round-over":
        return [moves.DEAL]
    elif phase == "match-over" or seat in state.out:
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


def can_open(rules: tuple[str, ...], card: Card) -> bool:
    """Whether a round may start with this card turned up."""
    rank = EFFECT_OF[card]
    return rank.opens and (rank.number is not None or house.NUMBER_START not in rules)


def can_play_drawn(state: State, seat: int) -> bool:
    """Whether the card that a seat has just drawn fits, and no house rule forbids playing it."""
    return bool(_plays(state, seat, state.hands[seat][-1:], fitting(state)))


def is_barred_bluff(state: State, seat: int, card: Card) -> bool:
    """Whether no-bluffing forbids playing this card."""
    return house.NO_BLUFFING in state.rules and is_bluff(card, state.hands[seat], state.color)


def is_barred_finish(state: State, card: Card, left: int) -> bool:
    """Whether clean-finish forbids a play of this card that leaves `left` cards in the hand."""
    return not left and house.CLEAN_FINISH in state.rules and EFFECT_OF[card].number is None


def moves_hands(rules: tuple[str, ...], card: Card, hand_size: int) -> bool:
    """Whether playing this card, still in hand, would swap, pass or shuffle hands."""
    rank = EFFECT_OF[card]
    if not rank.moves_hands or hand_size <= 1:
        return False
    return rank.number is None or house.SEVEN_ZERO in rules


@cache
def answer_ranks(rules: tuple[str, ...], attack: str) -> frozenset[str]:
    """The ranks that the house rules let answer an attack, in some colour at least.

    A card that `sends_back` answers every attack besides these, and needs no rule.
    """
    if not RANKS[attack].stacks:
        return frozenset()
    ranks = set()
    if house.REVERSE_BACK in rules:
        ranks |= {name for name, rank in RANKS.items() if rank.only_reverses}
    amounts = {name: rank.attack or 0 for name, rank in RANKS.items() if rank.stacks}
    match house.way_to_stack(rules):
        case house.STACKING:
            ranks.add(attack)
        case house.STACK_UP:
            ranks |= {name for name, amount in amounts.items() if amount >= amounts[attack]}
        case house.STACK_ANY:
            ranks |= amounts.keys()
    return frozenset(ranks)


@cache
def answers(rules: tuple[str, ...], attack: str, in_play: Color | None) -> frozenset[Card]:
    """The cards that may be played back at another seat's attack, if the deck has them."""

    def has_a_right_color(card: Card) -> bool:
        colored_on_colored = EFFECT_OF[card].stacks and not RANKS[attack].wild
        return colored_on_colored or COLOR_OF[card] in (None, in_play)

    ranks = answer_ranks(rules, attack)
    of_those_ranks = (card for card, rank in RANK_OF.items() if rank in ranks)
    return SENDING_BACK.union(filter(has_a_right_color, of_those_ranks))


def is_barred_return(state: State, card: Card) -> bool:
    """Whether this card would send back an attack that has hit its own player."""
    attack = state.attack
    return attack is not None and attack.seat == attack.victim and EFFECT_OF[card].only_reverses


def can_be_challenged(rules: tuple[str, ...], attack: str) -> bool:
    """Whether the victim may challenge an attack by this rank."""
    return RANKS[attack].challengeable and house.NO_BLUFFING not in rules


def _on_turn(state: State, seat: int) -> list[Move]:
    hand = state.hands[seat]
    fits = FITTING[RANK_OF[state.discard[-1]], state.color]  # `fitting`, without the cost of a call
    legal = [] if fits.isdisjoint(hand) else _plays(state, seat, hand, fits)
    rules = state.rules
    if rules and legal and house.SAME_NUMBER in rules:
        legal += _all_of_a_number(state, hand, fits)
    if state.draw or state.can_draw():
        if not legal or (state.edition.draw_by_choice and house.MUST_PLAY not in rules):
            legal.append(moves.DRAW)
    elif not legal:
        legal.append(moves.PASS)
    if rules and house.NO_STICKERS in rules:
        legal += _mismatches(state, seat, hand)
    return legal


def _all_of_a_number(state: State, hand: list[Card], fits: frozenset[Card]) -> list[Move]:
    """The plays that lay down all the cards of one number, under same-number."""
    numbers = {EFFECT_OF[card].number for card in fits.intersection(hand)} - {None}
    legal: list[Move] = []
    for card in dict.fromkeys(hand):
        if EFFECT_OF[card].number in numbers and not moves_hands(state.rules, card, len(hand)):
            play = Move("play", card, all=True)
            beneath, rest = split_hand(hand, play)
            if not fits.isdisjoint(beneath):
                legal += _with_its_call(play, len(rest))
    return legal


def _after_drawing(state: State, seat: int) -> list[Move]:
    drawn = state.hands[seat][-1]
    if drawn not in FITTING[RANK_OF[state.discard[-1]], state.color]:
        mismatches = _mismatches(state, seat, [drawn]) if house.NO_STICKERS in state.rules else []
        return [*mismatches, moves.PASS]
    legal = _plays(state, seat, [drawn])
    is_forced = house.FORCE_PLAY in state.rules and bool(legal)
    if not is_forced or is_bluff(drawn, state.hands[seat], state.color):
        legal.append(moves.PASS)
    return legal


def _answers(state: State, seat: int) -> list[Move]:
    attack = state.attack
    assert attack
    hand = state.hands[seat]
    if attack.seat == seat:
        hand = [card for card in hand if not is_barred_return(state, card)]
    legal = _plays(state, seat, hand, answers(state.rules, attack.rank, state.color))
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
    simply_played = () if state.rules else _SIMPLY_PLAYED
    seen = []
    for card in cards:
        if card not in wanted or card in seen:
            continue
        seen.append(card)
        if card in simply_played:  # the commonest case, so it is asked first
            legal += forms[card]
        elif moves_hands(state.rules, card, hand_size):
            legal += _moving_hands(state, seat, card)
        elif EFFECT_OF[card].sheds:
            legal += _shedding(state, seat, card)
        elif not (
            is_barred_bluff(state, seat, card) or is_barred_finish(state, card, hand_size - 1)
        ):
            legal += forms[card]
    return legal


def _moving_hands(state: State, seat: int, card: Card) -> Iterable[Move]:
    """The ways to play a card that moves hands. None of them has a call."""
    if EFFECT_OF[card].moves_hands != "swap":
        return _SILENT[card]
    others = [other for other in state.still_in() if other != seat]
    return (replace(play, swap=other) for play in _SILENT[card] for other in others)


def _shedding(state: State, seat: int, card: Card) -> Iterator[Move]:
    """The ways to play a card that sheds: one for each colour that it can have."""
    for play in _SILENT[card]:
        left = len(split_hand(state.hands[seat], play)[1])
        if not is_barred_finish(state, card, left):
            yield from _with_its_call(play, left)


def _with_its_call(play: Move, left: int) -> tuple[Move, ...]:
    """A play, and also its calling form if it leaves one card."""
    return (play, replace(play, uno=True)) if left == 1 else (play,)


def _forms(card: Card, calling: bool) -> tuple[Move, ...]:
    """The plays of a card: one for each colour that it can name, and each with a call if asked."""
    colors = (None,) if COLOR_OF[card] or EFFECT_OF[card].roulette else COLORS
    calls = (False, True) if calling else (False,)
    return tuple(Move("play", card, color, uno=uno) for color in colors for uno in calls)


_SILENT = {card: _forms(card, calling=False) for card in COLOR_OF}
_SILENT_OR_CALLING = {card: _forms(card, calling=True) for card in COLOR_OF}
# Without house rules, those forms are all the ways to play one of these.
_SIMPLY_PLAYED = frozenset(
    card
    for card, rank in EFFECT_OF.items()
    if not rank.sheds and not moves_hands((), card, hand_size=2)
)

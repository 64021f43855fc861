"""Why a move that is not among the legal ones is refused, in words for a player."""

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, RANK_OF, RANKS, Card
from uno_tui.core.legal import (
    answer_ranks,
    answers,
    fitting,
    is_barred_bluff,
    is_barred_finish,
    is_barred_return,
    legal_moves,
    moves_hands,
)
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.state import State
from uno_tui.language.english import with_article

_NO_CLEAN_FINISH = "Clean finish: you can go out only on a number"


def why_not(state: State, seat: int, move: Move) -> str:
    """Say why a move is refused. The move must not be among the legal ones."""
    words = state.edition.words
    if state.phase == "match-over":
        return "The match is over"
    if state.phase == "round-over":
        return "The round is over: deal the next one"
    if move.kind == "deal":
        return "The round is still being played"
    if seat in state.out:
        return "You are out of this round"
    if move.kind == "catch":
        return "There is nobody to catch"
    if move.kind == "uno":
        return f"Call {words.call} as you play your next-to-last {words.card}"
    if move.kind == "play" and any(m.card == move.card for m in legal_moves(state, seat)):
        return _wrong_form(state, seat, move)
    if seat != state.turn:
        if move.kind == "play" and house.JUMP_IN in state.rules and state.phase == "play":
            return _wrong_jump(state, seat, move)
        return "It is not your turn"
    if state.phase == "color":
        return "Name the colour first"
    if move.kind == "play":
        return _wrong_card(state, seat, move)
    return _wrong_moment(state, move)


def _wrong_jump(state: State, seat: int, move: Move) -> str:
    """Why a card cannot be played out of turn under jump-in."""
    top = state.discard[-1]
    if not COLOR_OF[top]:
        return "It is not your turn, and nobody jumps in on a wild card"
    if move.card != top:
        return "It is not your turn, and only the top card's twin can jump in"
    if top not in state.hands[seat]:
        return f"You hold no {state.edition.card_name(top)}"
    return _NO_CLEAN_FINISH


def _wrong_form(state: State, seat: int, move: Move) -> str:
    """Why a card that can be played cannot be played with this colour, swap or call."""
    forms = [m for m in legal_moves(state, seat) if m.card == move.card]
    words = state.edition.words
    hand = state.hands[seat]
    card = str(move.card)
    if all(form.color != move.color for form in forms):
        if COLOR_OF[card]:
            return f"This {words.card} has its own colour"
        if EFFECT_OF[card].roulette:
            return "Name no colour with it: the next player does"
        if move.color not in COLORS:
            return "Name a colour with it"
        return f"{_NO_CLEAN_FINISH}, and naming {move.color} would shed your whole hand"
    if all(form.swap != move.swap for form in forms):
        swaps = forms[0].swap is not None
        if swaps and move.swap in state.out:
            return "That player is out of this round, and has no hand to swap"
        return "Name another seat to swap hands with" if swaps else "This play swaps no hands"
    if all(form.all != move.all for form in forms):
        if move.all:
            return _not_all(state, seat, card)
        name = _sentence(state.edition.card_name(card))
        return f"{name} does not fit alone: play it with all your {RANK_OF[card]}s"
    if len(hand) == 2 and moves_hands(state.rules, card, len(hand)):
        return "Nobody calls on a play that moves the hands"
    if move.all or EFFECT_OF[card].sheds:
        return f"Call {words.call} only with a play that leaves you one {words.card}"
    return f"Call {words.call} only with your next-to-last {words.card}"


def _not_all(state: State, seat: int, card: Card) -> str:
    """Why a card cannot be laid down with the others of its number."""
    hand, number = state.hands[seat], RANK_OF[card]
    if house.SAME_NUMBER not in state.rules:
        return f"At this table {state.edition.words.card}s are played one at a time"
    if EFFECT_OF[card].number is None:
        return "Only numbers can be laid down together"
    if state.phase != "play" or seat != state.turn:
        return "Cards are laid down together only at the start of your own turn"
    if sum(RANK_OF[other] == number for other in hand) < 2:
        return f"You hold no other {number}"
    if moves_hands(state.rules, card, len(hand)):
        return "Under seven-zero, 7s and 0s go singly"
    return f"The card you name ends on top, so one of your other {number}s must fit"


def _no_answer(state: State, card: Card, attack: str) -> str:
    """Why a card does not answer an attack."""
    name = _sentence(state.edition.card_name(card))
    attacker = state.edition.rank_name(attack)
    if RANK_OF[card] in answer_ranks(state.rules, attack):
        return f"{name} cannot answer: it must be {state.color}, the colour in play"
    is_smaller = house.STACK_UP in state.rules and EFFECT_OF[card].stacks and RANKS[attack].stacks
    return f"{name} is {'too small an' if is_smaller else 'no'} answer to {with_article(attacker)}"


def _wrong_card(state: State, seat: int, move: Move) -> str:
    """Why the seat in turn cannot play this card in any way."""
    edition, hand, card = state.edition, state.hands[seat], move.card
    if not isinstance(card, str) or card not in COLOR_OF:
        return f"Name the {edition.words.card} to play"
    name = edition.card_name(card)
    if card not in hand:
        return f"You hold no {name}"
    if state.phase == "drawn" and card != hand[-1]:
        return f"After drawing, only the drawn {edition.words.card} can be played"
    if is_barred_return(state, card):
        return "The attack is your own, so there is nobody to send it back to"
    if state.attack and card not in answers(state.rules, state.attack.rank, state.color):
        return _no_answer(state, card, state.attack.rank)
    _, left = split_hand(hand, Move("play", card))
    if is_barred_finish(state, card, len(left)) and (len(hand) == 1 or card in fitting(state)):
        return _NO_CLEAN_FINISH
    if move.all and house.SAME_NUMBER in state.rules:
        return _not_all(state, seat, card)
    if is_barred_bluff(state, seat, card):
        return f"No bluffing: you hold a {state.color} card"
    if house.NO_STICKERS in state.rules:  # its name would give the animal away
        return f"This {edition.words.card} must truly match, and it does not"
    top = state.discard[-1]
    if not COLOR_OF[top]:
        return f"{_sentence(name)} is not {state.color}"
    return f"{_sentence(name)} matches neither {state.color} nor {edition.rank_name(RANK_OF[top])}"


def _wrong_moment(state: State, move: Move) -> str:
    """Why the seat in turn cannot make a move that is not a play."""
    words = state.edition.words
    if move.kind == "color":
        return "There is no colour to name"
    if move.kind == "challenge" and state.attack:
        return "This attack cannot be challenged"
    if state.attack:
        return f"Answer the {state.edition.rank_name(state.attack.rank)} first"
    if move.kind in ("accept", "challenge"):
        return f"There is nothing to {move.kind}"
    if state.phase == "drawn":
        if move.kind == "draw":
            return "You have drawn already"
        return f"Force play: the drawn {words.card} fits, so it must be played"
    if not state.can_draw():
        return f"The {words.pile} is empty: play if you can, and pass if you cannot"
    if move.kind == "draw":
        return f"You have a {words.card} that fits, so you may not draw"
    return "Play or draw before you pass"


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]

"""Why a move that is not among the legal ones is refused, in words for a player."""

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, RANK_OF
from uno_tui.core.legal import answer_ranks, is_barred_bluff, legal_moves
from uno_tui.core.moves import Move
from uno_tui.core.state import State


def why_not(state: State, seat: int, move: Move) -> str:
    words = state.edition.words
    if state.phase == "match-over":
        return "The match is over"
    if state.phase == "round-over":
        return "The round is over: deal the next one"
    if move.kind == "deal":
        return "The round is still being played"
    if move.kind == "catch":
        return "There is nobody to catch"
    if move.kind == "uno":
        return f"Call {words.call} as you play your next-to-last {words.card}"
    if move.kind == "play" and any(m.card == move.card for m in legal_moves(state, seat)):
        return _wrong_form(state, seat, move)
    if seat != state.turn:
        if move.kind == "play" and house.JUMP_IN in state.rules and state.phase == "play":
            return _wrong_jump(state, move)
        return "It is not your turn"
    if state.phase == "color":
        return "Name the colour first"
    if move.kind == "play":
        return _wrong_card(state, seat, move)
    return _wrong_moment(state, move)


def _wrong_jump(state: State, move: Move) -> str:
    top = state.discard[-1]
    if not COLOR_OF[top]:
        return "It is not your turn, and nobody jumps in on a wild card"
    if move.card == top:
        return f"You hold no {state.edition.card_name(top)}"
    return "It is not your turn, and only the top card's twin can jump in"


def _wrong_form(state: State, seat: int, move: Move) -> str:
    forms = [m for m in legal_moves(state, seat) if m.card == move.card]
    words = state.edition.words
    if all(form.color != move.color for form in forms):
        return f"This {words.card} has its own colour" if move.color else "Name a colour with it"
    if all(form.swap != move.swap for form in forms):
        swaps = forms[0].swap is not None
        return "Name another seat to swap hands with" if swaps else "This play swaps no hands"
    if len(state.hands[seat]) == 2:
        return "Nobody calls on a play that moves the hands"
    return f"Call {words.call} only with your next-to-last {words.card}"


def _wrong_card(state: State, seat: int, move: Move) -> str:
    edition, hand, card = state.edition, state.hands[seat], move.card
    if not isinstance(card, str) or card not in COLOR_OF:
        return f"Name the {edition.words.card} to play"
    name = edition.card_name(card)
    if card not in hand:
        return f"You hold no {name}"
    if state.phase == "drawn" and card != hand[-1]:
        return f"After drawing, only the drawn {edition.words.card} can be played"
    if state.attack and RANK_OF[card] not in answer_ranks(state.rules, state.attack.rank):
        return f"{_sentence(name)} is no answer to a {edition.rank_name(state.attack.rank)}"
    if is_barred_bluff(state, seat, card):
        return f"No bluffing: you hold a {state.color} card"
    if house.NO_STICKERS in state.rules:  # its name would give the animal away
        return f"This {edition.words.card} must truly match, and it does not"
    top = state.discard[-1]
    if not COLOR_OF[top]:
        return f"{_sentence(name)} is not {state.color}"
    return f"{_sentence(name)} matches neither {state.color} nor {edition.rank_name(RANK_OF[top])}"


def _wrong_moment(state: State, move: Move) -> str:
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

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
from uno_tui.language import Phrase, noun, phrase

_NO_CLEAN_FINISH = phrase("Clean finish: you can go out only on a number")


def why_not(state: State, seat: int, move: Move) -> Phrase:
    """Say why a move is refused. The move must not be among the legal ones."""
    if state.phase == "match-over":
        return phrase("The match is over")
    if state.phase == "round-over":
        return phrase("The round is over: deal the next one")
    if move.kind == "deal":
        return phrase("The round is still being played")
    if seat in state.out:
        return phrase("You are out of this round")
    if move.kind == "catch":
        return phrase("There is nobody to catch")
    if move.kind == "uno":
        call, piece = noun(state.edition.words.call), state.edition.piece_noun
        return phrase("Call {call} as you play your next-to-last {piece}", call=call, piece=piece)
    if move.kind == "play" and any(m.card == move.card for m in legal_moves(state, seat)):
        return _wrong_form(state, seat, move)
    if seat != state.turn:
        if move.kind == "play" and house.JUMP_IN in state.rules and state.phase == "play":
            return _wrong_jump(state, seat, move)
        return phrase("It is not your turn")
    if state.phase == "color":
        return phrase("Name the colour first")
    if move.kind == "play":
        return _wrong_card(state, seat, move)
    return _wrong_moment(state, move)


def _wrong_jump(state: State, seat: int, move: Move) -> Phrase:
    """Why a card cannot be played out of turn under jump-in."""
    top = state.discard[-1]
    if not COLOR_OF[top]:
        return phrase("It is not your turn, and nobody jumps in on a wild card")
    if move.card != top:
        return phrase("It is not your turn, and only the top card's twin can jump in")
    if top not in state.hands[seat]:
        return phrase("You hold no {card}", card=state.edition.card_noun(top))
    return _NO_CLEAN_FINISH


def _wrong_form(state: State, seat: int, move: Move) -> Phrase:
    """Why a card that can be played cannot be played with this colour, swap or call."""
    forms = [m for m in legal_moves(state, seat) if m.card == move.card]
    call, piece = noun(state.edition.words.call), state.edition.piece_noun
    hand = state.hands[seat]
    card = str(move.card)
    if all(form.color != move.color for form in forms):
        if COLOR_OF[card]:
            return phrase("This {piece} has its own colour", piece=piece)
        if EFFECT_OF[card].roulette:
            return phrase("Name no colour with it: the next player does")
        if move.color not in COLORS:
            return phrase("Name a colour with it")
        return phrase(
            "Clean finish: you can go out only on a number, "
            "and naming {color} would shed your whole hand",
            color=noun(str(move.color)),
        )
    if all(form.swap != move.swap for form in forms):
        swaps = forms[0].swap is not None
        if swaps and move.swap in state.out:
            return phrase("That player is out of this round, and has no hand to swap")
        if swaps:
            return phrase("Name another seat to swap hands with")
        return phrase("This play swaps no hands")
    if all(form.all != move.all for form in forms):
        if move.all:
            return _not_all(state, seat, card)
        return _sentence(
            phrase(
                "{card} does not fit alone: play it with all your {number}s",
                card=state.edition.card_noun(card),
                number=RANK_OF[card],
            )
        )
    if len(hand) == 2 and moves_hands(state.rules, card, len(hand)):
        return phrase("Nobody calls on a play that moves the hands")
    if move.all or EFFECT_OF[card].sheds:
        return phrase(
            "Call {call} only with a play that leaves you one {piece}", call=call, piece=piece
        )
    return phrase("Call {call} only with your next-to-last {piece}", call=call, piece=piece)


def _not_all(state: State, seat: int, card: Card) -> Phrase:
    """Why a card cannot be laid down with the others of its number."""
    hand, number = state.hands[seat], RANK_OF[card]
    if house.SAME_NUMBER not in state.rules:
        return phrase(
            "At this table {pieces} are played one at a time", pieces=state.edition.pieces_noun
        )
    if EFFECT_OF[card].number is None:
        return phrase("Only numbers can be laid down together")
    if state.phase != "play" or seat != state.turn:
        return phrase("Cards are laid down together only at the start of your own turn")
    if sum(RANK_OF[other] == number for other in hand) < 2:
        return phrase("You hold no other {number}", number=number)
    if moves_hands(state.rules, card, len(hand)):
        return phrase("Under seven-zero, 7s and 0s go singly")
    return phrase(
        "The card you name ends on top, so one of your other {number}s must fit", number=number
    )


def _no_answer(state: State, card: Card, attack: str) -> Phrase:
    """Why a card does not answer an attack."""
    name, attacker = state.edition.card_noun(card), state.edition.rank_noun(attack)
    if RANK_OF[card] in answer_ranks(state.rules, attack):
        return phrase(
            "{card} cannot answer: it must be {color}, the colour in play",
            card=name,
            color=noun(str(state.color)),
        )
    if house.STACK_UP in state.rules and EFFECT_OF[card].stacks and RANKS[attack].stacks:
        return phrase("{card} is too small an answer to {rank:a}", card=name, rank=attacker)
    return phrase("{card} is no answer to {rank:a}", card=name, rank=attacker)


def _wrong_card(state: State, seat: int, move: Move) -> Phrase:
    """Why the seat in turn cannot play this card in any way."""
    edition, hand, card = state.edition, state.hands[seat], move.card
    if not isinstance(card, str) or card not in COLOR_OF:
        return phrase("Name the {piece} to play", piece=edition.piece_noun)
    name, piece, color = edition.card_noun(card), edition.piece_noun, noun(str(state.color))
    if card not in hand:
        return phrase("You hold no {card}", card=name)
    if state.phase == "drawn" and card != hand[-1]:
        return phrase("After drawing, only the drawn {piece} can be played", piece=piece)
    if is_barred_return(state, card):
        return phrase("The attack is your own, so there is nobody to send it back to")
    if state.attack and card not in answers(state.rules, state.attack.rank, state.color):
        return _sentence(_no_answer(state, card, state.attack.rank))
    _, left = split_hand(hand, Move("play", card))
    if is_barred_finish(state, card, len(left)) and (len(hand) == 1 or card in fitting(state)):
        return _NO_CLEAN_FINISH
    if move.all and house.SAME_NUMBER in state.rules:
        return _not_all(state, seat, card)
    if is_barred_bluff(state, seat, card):
        return phrase("No bluffing: you hold a {color} card", color=color)
    if house.NO_STICKERS in state.rules:  # its name would give the animal away
        return phrase("This {piece} must truly match, and it does not", piece=piece)
    top = state.discard[-1]
    if not COLOR_OF[top]:
        return _sentence(phrase("{card} is not {color}", card=name, color=color))
    rank = edition.rank_noun(RANK_OF[top])
    return _sentence(
        phrase("{card} matches neither {color} nor {rank}", card=name, color=color, rank=rank)
    )


def _wrong_moment(state: State, move: Move) -> Phrase:
    """Why the seat in turn cannot make a move that is not a play."""
    edition, piece = state.edition, state.edition.piece_noun
    if move.kind == "color":
        return phrase("There is no colour to name")
    if move.kind == "challenge" and state.attack:
        return phrase("This attack cannot be challenged")
    if state.attack:
        return phrase("Answer the {rank} first", rank=edition.rank_noun(state.attack.rank))
    if move.kind == "accept":
        return phrase("There is nothing to accept")
    if move.kind == "challenge":
        return phrase("There is nothing to challenge")
    if state.phase == "drawn":
        if move.kind == "draw":
            return phrase("You have drawn already")
        return phrase("Force play: the drawn {piece} fits, so it must be played", piece=piece)
    if not state.can_draw():
        pile = noun(edition.words.pile)
        return phrase("The {pile} is empty: play if you can, and pass if you cannot", pile=pile)
    if move.kind == "draw":
        return phrase("You have a {piece} that fits, so you may not draw", piece=piece)
    return phrase("Play or draw before you pass")


class _Capitalized(Phrase, frozen=True):
    """A phrase whose first letter is a capital, in whatever language it is read."""

    def in_form(self, form: str) -> str:
        text = super().in_form(form)
        return text[:1].upper() + text[1:]


def _sentence(words: Phrase) -> Phrase:
    """Give a capital to a message that may start with a card's name."""
    return _Capitalized(words.english, words.places)

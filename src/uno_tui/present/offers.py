"""What a person can do now, what each thing is called, and the command that it stands for."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import Card
from uno_tui.core.moves import Move
from uno_tui.core.view import View, may_call
from uno_tui.language import cached_by_language, tr, trp
from uno_tui.present.choosing import Chosen, Forms
from uno_tui.present.keys import Do
from uno_tui.table.protocol import Snapshot, TimeToReact, ToMove
from uno_tui.text.names import in_order

MOVES = {
    Do.DRAW: moves.DRAW,
    Do.PASS: moves.PASS,
    Do.ACCEPT: moves.ACCEPT,
    Do.CHALLENGE: moves.CHALLENGE,
}


class Offer(Struct, frozen=True):
    """An action with the label of its button."""

    label: str
    action: Do


class Holding(Struct, frozen=True):
    """A hand as it is laid out."""

    cards: Sequence[Card]
    playable: frozenset[Card] | None = None  # None: nothing is marked
    new: frozenset[int] = frozenset()  # indexes into `cards`


def holding(view: View, order: str) -> Holding:
    """Lay out a hand in the given order, and mark the cards that fit and those that are new."""
    cards = in_order(view.hand, order)
    new = Counter(new_cards(view))
    # Of identical cards, the last ones count as new.
    marked = (index for index, card in enumerate(cards) if cards[index:].count(card) <= new[card])
    return Holding(cards, playable(view), frozenset(marked))


def playable(view: View) -> frozenset[Card] | None:
    """Return the cards to mark as fitting, or None out of turn and without stickers."""
    cards = frozenset(move.card for move in view.legal_moves if move.card)
    is_choosing = view.turn == view.seat and view.phase in ("play", "drawn", "respond")
    has_marks = house.NO_STICKERS not in view.rules
    return cards if has_marks and (cards or is_choosing) else None


def new_cards(view: View) -> list[Card]:
    """List the cards that came into the hand since its owner last played or began to draw."""
    cards: list[Card] = []
    for event in reversed(view.events):
        if isinstance(event, ev.HandsChanged | ev.HandsShuffled):
            break
        if not isinstance(event, ev.Drew | ev.Played | ev.Passed) or event.seat != view.seat:
            continue
        if isinstance(event, ev.Drew):
            cards += event.cards
        elif isinstance(event, ev.Played) or cards:  # a pass before the draw ended an earlier turn
            break
    return cards


def other_moves(view: View) -> list[Offer]:
    """Offer the moves of a turn that play no card."""
    can_play = any(move.card for move in view.legal_moves)
    labels = {
        Do.DRAW: trp("move", "Draw"),
        # Translators: keep the card that was drawn, and do not play it.
        Do.PASS: trp("move", "Keep it") if can_play else trp("move", "Pass"),
        Do.ACCEPT: _taking(view.attack) if view.attack else "",
        Do.CHALLENGE: trp("move", "Challenge"),
    }
    return [Offer(labels[do], do) for do, move in MOVES.items() if move in view.legal_moves]


def _taking(attack: ev.Attacked) -> str:
    if attack.total:
        return trp("move", "Draw {count}", count=attack.total)
    return trp("move", "Lose the turn")


def whole_moves(view: View) -> list[Move]:
    """List the moves with every question answered. A catch or a call is never pointed out."""
    legal = [m for m in view.legal_moves if not m.uno and m.kind not in ("catch", "uno")]
    order = in_order(view.hand)
    return sorted(legal, key=lambda move: order.index(move.card) if move.card else len(order))


def move_for(action: Do, view: View) -> Move | None:
    """Return an action's move, legal or not. A call before a play has none: it goes with that."""
    if action is Do.DRAW and moves.ACCEPT in view.legal_moves:
        return moves.ACCEPT
    if action is Do.CALL:
        return None if may_call(view) else moves.UNO
    return moves.CATCH if action is Do.CATCH else MOVES.get(action)


def buttons(now: Snapshot, chosen: Chosen) -> list[Offer]:
    """Offer the buttons beside the hand. None of them shows whether a catch is legal."""
    view = now.view_of(chosen.viewer)
    if chosen.verdict:
        return [Offer(tr("Go on"), Do.GO_ON)]
    if chosen.forms:
        return while_asked(chosen.forms)
    if waits_for_a_key(now):
        return [Offer(tr("Go on"), Do.GO_ON)]
    if now.is_over:
        return [Offer(tr("Score sheet"), Do.SCORES)]
    if can_hurry(now):
        return [hurry(view)]
    offers = other_moves(view)
    is_hidden_in_turn = chosen.viewer not in now.own and view.turn in now.own
    if is_hidden_in_turn and view.attack:
        offers = [Offer(_taking(view.attack), Do.ACCEPT)]
    return [*offers, Offer(trp("move", "Redo"), Do.REDO)] if now.can_redo and now.own else offers


def hurry(view: View) -> Offer:
    """Offer to hurry the bots. For somebody who is out, that lasts to the end of the round."""
    if view.seat in view.out:
        return Offer(tr("Skip to the round's end"), Do.HURRY)
    # Translators: a button that makes the bots move at once.
    return Offer(tr("Hurry"), Do.HURRY)


def while_asked(forms: Forms) -> list[Offer]:
    """Offer the way out of a question. The colour of an opening wild has none."""
    # Translators: a button that puts the chosen card back into the hand.
    return [Offer(tr("Put it back"), Do.CANCEL)] if forms[0].card else []


def at_any_time(now: Snapshot, viewer: int) -> list[Offer]:
    """Offer the actions that do not depend on whose turn it is."""
    has_hand = viewer in now.still_in
    can = has_hand, has_hand and now.hints, can_undo(now), can_say(now)
    return list(_at_any_time(now.little_ones, now.names.call, *can))


@cached_by_language(64)
def _at_any_time(
    little_ones: bool, call: str, has_hand: bool, hints: bool, undo: bool, say: bool
) -> list[Offer]:
    # Translators: play a card. Ten such labels share one line: at most 8 letters each.
    play = Offer(trp("beside a key", "play"), Do.PLAY)
    menu = Offer(trp("beside a key", "menu"), Do.MENU)
    if little_ones:
        return [play, menu]
    offers = {
        play: has_hand,
        Offer(trp("beside a key", "draw"), Do.DRAW): has_hand,
        Offer(call.split()[-1], Do.CALL): has_hand,
        # Translators: catch somebody who has not called UNO.
        Offer(trp("beside a key", "catch"), Do.CATCH): has_hand,
        Offer(trp("beside a key", "hint"), Do.HINT): hints,
        Offer(trp("beside a key", "undo"), Do.UNDO): undo,
        # Translators: send a short reaction to the other players.
        Offer(trp("beside a key", "say"), Do.SAY): say,
        Offer(trp("beside a key", "scores"), Do.SCORES): True,
        menu: True,
        Offer(trp("beside a key", "help"), Do.HELP): True,
    }
    return [offer for offer, is_offered in offers.items() if is_offered]


def waits_for_a_key(now: Snapshot) -> bool:
    """Whether the time to catch or jump in lasts until somebody goes on."""
    return now.waiting == TimeToReact(until_key=True)


def can_undo(now: Snapshot) -> bool:
    return now.undo != "off" and bool(now.own)


def can_hurry(now: Snapshot) -> bool:
    """Whether a bot is in turn against a lone player, and there is a pace to skip."""
    is_bot_in_turn = isinstance(now.waiting, ToMove) and now.waiting.seat not in now.own
    return is_bot_in_turn and now.is_alone and bool(now.slowness) and not now.little_ones


def can_say(now: Snapshot) -> bool:
    """Whether the person has a seat at a table with guests, and so can send a reaction."""
    return now.is_hosted and bool(now.own)


def can_deal(now: Snapshot) -> bool:
    """Whether a round is over, and this person may start the next."""
    return now.view.phase == "round-over" and (bool(now.own) or now.is_owner)


def no_hint(now: Snapshot, viewer: int) -> str:
    """Say why the coach cannot be asked, or nothing if it can."""
    if not now.hints:
        return (
            tr("The daily deal has no hints.")
            if now.is_daily
            else tr("Hints are off at this table.")
        )
    if viewer not in now.own or now.view.turn != viewer or now.is_over:
        return tr("The coach helps on your turn.")
    return ""

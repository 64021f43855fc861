"""What each action at the table does. Every front end asks `act`, which changes nothing itself."""

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import moves
from uno_tui.core.cards import Card
from uno_tui.core.moves import Move
from uno_tui.core.view import ONLOOKER, View, reactions
from uno_tui.language import tr
from uno_tui.present import choosing, keeping, offers
from uno_tui.present.actions import (
    ChooseCard,
    GiveAnswer,
    GiveMove,
    PlayCard,
    TableAction,
    TakeHint,
)
from uno_tui.present.choosing import Chosen, Forms
from uno_tui.present.keys import Do, OwnKey
from uno_tui.table import protocol
from uno_tui.table.protocol import Snapshot


class Decision(Struct, frozen=True):
    """What an action comes to.

    If the table refuses the command, the earlier choice stays, with the reason as its note.
    """

    chosen: Chosen
    command: protocol.Command | None = None
    asks_the_coach: bool = False  # the front end does so, and comes back with a TakeHint
    next_action: TableAction | None = None  # follows an own key, if the table accepts that


def act(now: Snapshot, chosen: Chosen, action: TableAction) -> Decision:
    """Decide what an action does, given the table and what the person has chosen so far."""
    if isinstance(action, TakeHint):
        return _take_hint(now, chosen, action)
    chosen = chosen.with_note("")
    is_reading_verdict = bool(chosen.verdict)
    match action:
        case Do.UNDO:
            return Decision(chosen, protocol.Undo())
        case Do.REDO:
            return Decision(chosen, protocol.Redo())
        case Do.HINT:
            why_not = offers.no_hint(now, ONLOOKER if is_reading_verdict else chosen.viewer)
            return Decision(chosen.with_note(why_not), asks_the_coach=not why_not)
        case GiveMove(seat, move):
            return _make_whole_move(now, chosen, seat, move)
        case Do.GO_ON if is_reading_verdict:
            return Decision(replace(chosen, verdict=None))
        case _ if is_reading_verdict and action not in (Do.CALL, Do.CATCH):
            return Decision(chosen)
        case Do.GO_ON if offers.waits_for_a_key(now):
            return Decision(chosen, protocol.GoOn())
        case _ if chosen.player == ONLOOKER:
            return _behind_the_curtain(now, chosen, action)
        case _ if chosen.player not in now.own:
            return Decision(chosen)
        case ChooseCard(card) if now.little_ones and not _fits(now.own[chosen.player], card):
            # A child who cannot read a refusal must not see Play light up.
            return Decision(replace(chosen, card=None))
        # With others there it is sent too, so that the table says why nobody can be hurried.
        case Do.HURRY if offers.can_hurry(now) or not now.is_alone:
            return Decision(chosen, protocol.Hurry())
    return act_with_hand(now.own[chosen.player], chosen, action)


def act_with_hand(view: View, chosen: Chosen, action: TableAction) -> Decision:
    """Decide what an action does with one hand. A puzzle, which has no table, needs only this."""
    is_asked = bool(chosen.forms)
    match action:
        case ChooseCard(card) if card in view.hand:
            return Decision(replace(_put_back(chosen), card=card))
        case PlayCard(card) if card == chosen.card and not is_asked:
            return _ask_or_play(view, chosen, choosing.forms_of(view, card))
        case GiveAnswer(forms) if is_asked and forms in choosing.split(chosen.forms):
            return _ask_or_play(view, chosen, forms)
        case Do.CANCEL:
            return Decision(_put_back(chosen))
        case Do() if action in offers.MOVES and is_asked:
            return Decision(chosen)
        case Do() if move := offers.move_for(action, view):
            is_challenge = move == moves.CHALLENGE
            chosen = replace(chosen, awaits_verdict=is_challenge)
            return Decision(chosen, protocol.Play(view.seat, move))
        case Do.CALL:
            # It never takes the call back: a second press may be a slip, and would cost cards.
            return Decision(replace(chosen, calling=True))
    return Decision(chosen)


def _fits(view: View, card: Card) -> bool:
    marked = offers.playable(view)
    return view.turn == view.seat and (marked is None or card in marked)


def _put_back(chosen: Chosen) -> Chosen:
    """Close the open question, if it can be left unanswered."""
    if not chosen.can_put_back:
        return chosen
    if chosen.player != chosen.viewer:
        # An armed call belongs to whoever was jumping in from behind the curtain.
        return replace(chosen, player=chosen.viewer, card=None, forms=(), calling=False)
    return replace(chosen, forms=())


def _ask_or_play(view: View, chosen: Chosen, forms: Forms) -> Decision:
    """Ask the next question while several moves are left, and else make the one that is."""
    if len(forms) > 1:
        return Decision(replace(chosen, forms=forms))
    move = choosing.with_call(view, forms[0]) if chosen.calling else forms[0]
    played = replace(chosen, player=chosen.viewer, card=None, forms=(), calling=False)
    return Decision(played, protocol.Play(view.seat, move))


def _make_whole_move(now: Snapshot, chosen: Chosen, seat: int, move: Move) -> Decision:
    """Send a move that needs no questions, without giving away a hidden hand."""
    is_hidden = seat != chosen.viewer
    is_refused = move != moves.CATCH and move not in now.view_of(seat).legal_moves
    if is_hidden and is_refused:
        # The table's own reason would tell the room what somebody holds.
        return Decision(chosen.with_note(tr("That is not possible now."), refused=True))
    return Decision(chosen, protocol.Deal() if move == moves.DEAL else protocol.Play(seat, move))


def _behind_the_curtain(now: Snapshot, chosen: Chosen, action: TableAction) -> Decision:
    """Decide what an action does while the hands of all at the keyboard are hidden."""
    view = now.view
    match action:
        case OwnKey(seat) if seat in now.still_in and not now.is_over:
            return _react(now.own[seat], chosen)
        case Do.GO_ON:
            return Decision(keeping.lift_curtain(now, chosen))
        case Do.DRAW | Do.ACCEPT if view.attack and view.turn in now.own:
            return Decision(chosen, protocol.Play(view.turn, moves.ACCEPT))
    return Decision(chosen)


def _react(view: View, chosen: Chosen) -> Decision:
    """Let the table catch, call or jump in for a seat. A jump with a 7 asks whose hand to take."""
    command = protocol.React(view.seat)
    first = next(iter(reactions(view)), None)
    if not first or not first.card or first.swap is None:
        return Decision(chosen, command)
    forms = choosing.forms_of(view, first.card)
    if len(forms) == 1:
        return Decision(chosen, command, next_action=GiveMove(view.seat, first))
    return Decision(replace(chosen, player=view.seat, forms=forms), command)


def _take_hint(now: Snapshot, chosen: Chosen, hint: TakeHint) -> Decision:
    """Show the coach's words, and choose the card that they recommend."""
    if hint.view != now.view_of(chosen.viewer):
        return Decision(chosen)  # the game has moved on while the coach thought
    chosen = chosen.with_note(hint.words)
    if hint.chooses:
        answers_the_question = replace(hint.move, uno=False) in chosen.forms
        chosen = chosen if answers_the_question else _put_back(chosen)
        chosen = replace(chosen, card=hint.move.card)
    return Decision(chosen, protocol.Hinted(hint.view.seat))

"""What of a person's choice outlasts a change at the table, and whose hand is shown."""

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core.view import ONLOOKER, View, may_call
from uno_tui.present.choosing import Chosen, forms_due
from uno_tui.table.protocol import Snapshot


def what_stands(was: Snapshot, now: Snapshot, chosen: Chosen) -> Chosen:
    """Return what is left of a choice when the table goes from `was` to `now`."""
    if has_jumped(was, now):
        return start_afresh(now, chosen)
    if now.view.round != was.view.round:
        chosen = Chosen(viewer=chosen.viewer, anchor=chosen.anchor, player=chosen.viewer)
    elif now.view_of(chosen.viewer) != was.view_of(chosen.viewer):
        chosen = chosen.with_note("")
    return still_possible(now, chosen)


def has_jumped(was: Snapshot, now: Snapshot) -> bool:
    """Whether the game changed by something other than moves: an undo, or a change of seats."""
    return now.jump_count != was.jump_count or now.own.keys() != was.own.keys()


def start_afresh(now: Snapshot, chosen: Chosen) -> Chosen:
    """Forget all that was chosen, and hide the hand if several people share the keyboard."""
    nothing = Chosen(viewer=chosen.viewer, anchor=chosen.anchor, player=chosen.viewer)
    return still_possible(now, lower_curtain(now, nothing))


def still_possible(now: Snapshot, chosen: Chosen) -> Chosen:
    """Drop the parts of a choice that the table does not allow, and add what it now asks or tells.

    It may ask for the colour of an opening wild, or tell the verdict of a challenge.
    """
    view = now.view_of(chosen.player)
    forms = forms_due(view, chosen.forms)
    if chosen.player != chosen.viewer and not forms:
        # Whoever was jumping in from behind the curtain has finished, or is too late.
        return replace(chosen, player=chosen.viewer, card=None, forms=(), calling=False)
    return replace(
        chosen,
        card=chosen.card if chosen.card in view.hand else None,
        forms=forms,
        calling=chosen.calling and may_call(view),
        verdict=_last_challenge(view) if chosen.awaits_verdict else chosen.verdict,
        awaits_verdict=False,
    )


def _last_challenge(view: View) -> ev.Challenged | None:
    challenges = (event for event in reversed(view.events) if isinstance(event, ev.Challenged))
    return next((event for event in challenges if event.seat == view.seat), None)


# The curtain hides the hands of several people at one keyboard.


def lower_curtain(now: Snapshot, chosen: Chosen) -> Chosen:
    """Hide the hand. Where there is no curtain, go back to one's own seat."""
    if now.has_curtain:
        return look_from(now, chosen, ONLOOKER)
    is_at_own_seat = chosen.viewer in now.own
    is_watching_a_seat = not now.own and chosen.viewer != ONLOOKER
    if is_at_own_seat or is_watching_a_seat:
        return chosen
    return look_from(now, chosen, now.home)


def lift_curtain(now: Snapshot, chosen: Chosen) -> Chosen:
    """Show the hand of the person in turn, if that is somebody at this keyboard."""
    if now.view.turn in now.own and not now.is_over:
        return look_from(now, chosen, now.view.turn)
    return chosen


def pass_the_keyboard(now: Snapshot, chosen: Chosen) -> Chosen:
    """Once a turn is over and has been shown, hide the hand or go on to the next child's."""
    turn = now.view.turn
    is_still_in_turn = turn == chosen.viewer and not now.is_over
    if chosen.verdict or is_still_in_turn:
        return chosen
    if now.has_curtain:
        return look_from(now, chosen, ONLOOKER)
    return look_from(now, chosen, turn) if turn in now.own else chosen


def look_from(now: Snapshot, chosen: Chosen, seat: int) -> Chosen:
    """Show another seat's hand. Nothing that the last person chose goes with it."""
    if seat == chosen.viewer:
        return chosen
    keeps_its_layout = seat == ONLOOKER or now.little_ones
    anchor = chosen.anchor if keeps_its_layout else seat
    return still_possible(now, Chosen(viewer=seat, anchor=anchor, player=seat))

"""What is new in a Snapshot, in whole sentences: for plain text, and for screen readers."""

from collections.abc import Iterator, Sequence

from uno_tui.core import events as ev
from uno_tui.core.view import View
from uno_tui.table.protocol import Snapshot
from uno_tui.text import spoken
from uno_tui.text.names import Names
from uno_tui.text.narrate import narrate, plain

_RECAP = 5  # lines


def sentences(events: Sequence[ev.Event], names: Names) -> list[str]:
    return [spoken.full_stop(plain(line)) for line in narrate(events, names)]


def recap(now: Snapshot, view: View) -> list[str]:
    return sentences(view.events, now.names)[-_RECAP:]


def news(was: Snapshot, now: Snapshot, view: View) -> Iterator[str]:
    names = now.names
    told = (was.matches, was.view.round, len(was.view.events))
    if now.cuts != was.cuts and (back := now.taken_back) and back != was.taken_back:
        yield f"{back.words}."
        told = (now.matches, back.round, back.events)
    new = view.events[told[2] :] if told[:2] == (now.matches, view.round) else view.events
    yield from sentences(new, names)
    for event in new:
        if isinstance(event, ev.Challenged) and event.seat == view.seat:
            yield spoken.shown_hand(event, names)
    for seat, before in zip(now.seats, was.seats, strict=True):
        if seat.away != before.away and not (seat.bot or before.bot):
            yield f"{seat.name} is {'away' if seat.away else 'here'}."
        if (seat.name, seat.bot) != (before.name, before.bot):
            yield f"{before.name}'s seat: {spoken.who_sits(seat.name, seat.bot)}."
    for said in now.said:
        if said not in was.said:
            yield f"{names.players[said.seat]}: {said.words}"
    yield from faults(was, now)


def faults(was: Snapshot | None, now: Snapshot) -> Iterator[str]:
    yield from now.stand_ins[len(was.stand_ins) if was else 0 :]
    if now.trouble != (was.trouble if was else None):
        yield f"Not saved: {now.trouble}. Play on." if now.trouble else "Every move is saved again."
    if now.notice and now.notice != (was.notice if was else None):
        yield now.notice

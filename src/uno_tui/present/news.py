"""What is new in a Snapshot, in whole sentences: for plain text, and for screen readers."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import itemgetter

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core.view import View
from uno_tui.language import tr, translated
from uno_tui.present import status
from uno_tui.table.protocol import Snapshot
from uno_tui.text import spoken
from uno_tui.text.names import Names, shown_name
from uno_tui.text.narrate import narrate
from uno_tui.text.tinted import Line, plain

_RECAP = 5  # lines


def sentences(events: Sequence[ev.Event], names: Names) -> list[str]:
    """Tell events as sentences, with no colours."""
    return [spoken.full_stop(plain(line)) for line in narrate(events, names)]


def log(now: Snapshot, view: View, start: int = 0) -> list[Line]:
    """Tell the round from the event at `start` on.

    Notes mark where the last undo went back to, and where a bot moved for a person.
    """
    names = now.names
    back = now.taken_back
    notes = [
        (at, moved_for(seat, names))
        for at, seat in now.by_bots.items()
        if start <= at < len(view.events)
    ]
    if back and back.round == view.round and back.events >= start:
        notes.insert(0, (back.events, back.words))
    lines: list[Line] = []
    for at, words in sorted(notes, key=itemgetter(0)):
        lines += [*narrate(view.events[start:at], names), [words]]
        start = at
    return lines + narrate(view.events[start:], names)


def deal_start(view: View) -> int:
    """Return the index of the first event after the draw for dealer.

    A screen's log starts there, because it shows that draw as cards.
    """
    drawing = takewhile(lambda event: isinstance(event, ev.DrewForDealer), view.events)
    return sum(1 for _ in drawing)


def moved_for(seat: int, names: Names) -> str:
    """Say that a bot moves in place of the person at a seat."""
    return str(names.about(seat, "A bot moves for you", "A bot moves for {player}"))


def recap(now: Snapshot, view: View) -> list[str]:
    """Tell the last few things that happened, for somebody who has just arrived."""
    return sentences(view.events, now.names)[-_RECAP:]


def news(was: Snapshot, now: Snapshot, view: View) -> Iterator[str]:
    """Tell all that has changed between two Snapshots, as the seat of `view` may know it."""
    names = now.names
    told_round = was.view.round
    told_events = len(was.view.events)
    back = now.taken_back
    has_jumped = now.jump_count != was.jump_count
    if has_jumped and back and back != was.taken_back:
        yield f"{back.words}."
        told_round = back.round
        told_events = back.events
    start = told_events if told_round == view.round else 0
    for line in log(replace(now, taken_back=None), view, start):
        yield spoken.full_stop(plain(line))
    for event in view.events[start:]:
        if isinstance(event, ev.Challenged) and event.seat == view.seat:
            yield spoken.shown_hand(event, names)
    for seat, before in zip(now.seats, was.seats, strict=True):
        if seat.away != before.away and not (seat.bot or before.bot):
            name = shown_name(seat.name)
            if seat.away:
                yield tr("{player} is away.", player=name)
            else:
                yield tr("{player} is here.", player=name)
        if (seat.name, seat.bot) != (before.name, before.bot):
            who = spoken.who_sits(seat.name, seat.bot)
            # Translators: {who} has taken the seat over, as in "Bo, easy bot".
            yield tr("{player}'s seat: {who}.", player=shown_name(before.name), who=who)
    for said in now.said:
        if said not in was.said:
            yield f"{names.name(said.seat)}: {translated(said.words, 'reaction')}"
    waiting = status.waiting_for_others(now)
    if waiting and waiting != status.waiting_for_others(was):
        yield waiting
    if now.turn_ends_at not in (None, was.turn_ends_at):
        left = status.seconds_left(now)
        yield str(
            names.about(
                view.turn,
                "You have {seconds} s left.",
                "{player} has {seconds} s left.",
                seconds=left,
            )
        )
    yield from faults(was, now)


def faults(was: Snapshot | None, now: Snapshot) -> Iterator[str]:
    """Tell what has newly gone wrong or come right: bots that were replaced, and saving."""
    yield from now.stand_ins[len(was.stand_ins) if was else 0 :]
    if now.trouble != (was.trouble if was else None):
        if now.trouble:
            yield tr("Not saved: {reason}. Play on.", reason=now.trouble)
        else:
            yield tr("Every move is saved again.")
    if now.notice and now.notice != (was.notice if was else None):
        yield now.notice

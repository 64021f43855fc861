"""Telling what is new in a Snapshot."""

from uno_tui.core import events as ev
from uno_tui.core.view import View
from uno_tui.plain.dialogue import Dialogue
from uno_tui.table.protocol import Snapshot
from uno_tui.table.replay import Replay
from uno_tui.text import spoken
from uno_tui.text.narrate import Line, narrate, plain

_RECAP = 5


class Teller:
    def __init__(self, dialogue: Dialogue, first: Snapshot) -> None:
        self._dialogue, self._last = dialogue, first
        self._told = (first.matches, 0, 0)  # the match, the round, and how many of its events
        self._trouble: str | None = None
        self._notice: str | None = None
        self._stand_ins = 0  # that have been told
        dialogue.say(spoken.introduction(first.names, first.sheet))

    def recap(self, now: Snapshot, view: View) -> None:
        self._say(narrate(view.events, now.names)[-_RECAP:])
        self._told = (now.matches, view.round, len(view.events))

    def tell(self, now: Snapshot, view: View) -> None:
        last, self._last, names, say = self._last, now, now.names, self._dialogue.say
        if now.cuts != last.cuts and (back := now.taken_back) and back != last.taken_back:
            say(f"{back.words}.")
            self._told = (now.matches, back.round, back.events)
        new = view.events[self._told[2] if self._told[:2] == (now.matches, view.round) else 0 :]
        self._told = (now.matches, view.round, len(view.events))
        self._say(narrate(new, names))
        for event in new:
            if isinstance(event, ev.Challenged) and event.seat == view.seat:
                say(spoken.shown_hand(event, names))
        for seat, was in zip(now.seats, last.seats, strict=True):
            if seat.away != was.away and not (seat.bot or was.bot):
                say(f"{seat.name} is {'away' if seat.away else 'here'}.")
            if (seat.name, seat.bot) != (was.name, was.bot):
                say(f"{was.name}'s seat: {spoken.who_sits(seat.name, seat.bot)}.")
        for said in now.said:
            if said not in last.said:
                say(f"{names.players[said.seat]}: {said.words}")
        for notice in now.stand_ins[self._stand_ins :]:
            say(notice)
        self._stand_ins = len(now.stand_ins)
        if now.trouble != self._trouble:
            say(
                f"Not saved: {now.trouble}. Play on."
                if now.trouble
                else "Every move is saved again."
            )
        if now.notice and now.notice != self._notice:
            say(now.notice)
        self._trouble, self._notice = now.trouble, now.notice

    def _say(self, lines: list[Line]) -> None:
        for line in lines:
            self._dialogue.say(spoken.full_stop(plain(line)))


def tell_round(dialogue: Dialogue, replay: Replay) -> None:
    """The round that a replay stands in, with every draw named if it is finished."""
    replay.open_hands = True
    for index in replay.moves_of_the_round():
        for line in replay.told(index):
            dialogue.say(spoken.full_stop(plain(line)))
    if replay.round <= len(replay.sheet.rounds):
        dialogue.say("\n".join(spoken.round_ending(replay.sheet, replay.round, replay.names)))

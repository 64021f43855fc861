"""What a front end may know: its Snapshot."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.language import tr
from uno_tui.table import pacing, protocol
from uno_tui.table.client import Client
from uno_tui.table.presence import Hosting, Presence
from uno_tui.table.vote import Proposal
from uno_tui.text.names import Names
from uno_tui.text.narrate import taken_back


class LastUndo(Struct, frozen=True):
    """The place and the size of the last undo or redo."""

    round: int
    events: int  # of that round, that still stand
    what: tuple[int, Move, int] | None  # whose move, and how many more went; None for a redo

    @classmethod
    def at(cls, match: Match, index: int) -> Self:
        """Describe going to move `index`, before that is done."""
        history = match.history
        number, gone = history.round_at(index), history.steps_after(index)
        standing = history.steps[history.round_starts[number - 1] : index + 1]
        what = (gone[0].seat, Move.parse(gone[0].move), len(gone) - 1) if gone else None
        return cls(number, sum(len(step.events) for step in standing), what)


class TableState(Struct):
    """How the table stands, as far as the match does not say."""

    revision: int = 0
    jump_count: int = 0
    pace: protocol.Pace = protocol.Pace()
    is_hurried: bool = False
    undone: LastUndo | None = None
    proposal: Proposal | None = None
    said: dict[int, protocol.Said] = {}  # the last, by seat
    turn_ends_at: float | None = None
    next: pacing.Next | None = None  # None while the game stands still


def snapshot(
    client: Client, presence: Presence, state: TableState, now: float, stand_ins: tuple[str, ...]
) -> protocol.Snapshot:
    saved, hosting = presence.saved, presence.hosting
    match, journal = saved.match, saved.journal
    own = {seat: match.view(seat) for seat in presence.seats_of(client)}
    names, little = Names.for_seats(saved.sheet, list(own)), match.notes.little_ones
    return protocol.Snapshot(
        revision=state.revision,
        time=now,
        public=match.onlooker_view(),
        own=own,
        seats=_seats(presence, own),
        sheet=saved.sheet,
        waiting=_waiting(client, presence, state, names),
        home=next(iter(own), client.seat or 0),
        jump_count=state.jump_count,
        is_fresh=[step.move for step in match.history.steps[:2]] == ["deal"],
        slowness=0 if state.is_hurried else pacing.slowness_of(match, state.pace),
        undo=match.notes.undo,
        can_redo=match.can_redo,
        taken_back=_taken_back(state.undone, names),
        little_ones=little,
        open_hands=tuple(match.view(n).hand for n in range(len(match.players))) if little else (),
        said=tuple(state.said.values()),
        is_owner=client.is_owner,
        is_hosted=bool(hosting),
        waits_for_the_start=presence.is_in_lobby,
        leader=hosting.leader if hosting else "",
        is_alone=presence.is_alone,
        is_daily=bool(match.notes.daily),
        is_for_fun=match.notes.for_fun,
        hints=(not hosting or hosting.hints) and not match.notes.daily,
        turn_ends_at=state.turn_ends_at,
        by_bots=_by_bots(match),
        trouble=journal.trouble,
        notice=journal.notice if client.is_owner else None,
        stand_ins=stand_ins,
    )


def _seats(presence: Presence, own: Iterable[int]) -> tuple[protocol.SeatInfo, ...]:
    here = {*own, *presence.present(), *(presence.owners_seats() if presence.is_in_lobby else ())}
    hosting = presence.hosting or Hosting()
    return tuple(
        protocol.SeatInfo(
            player.name,
            player.bot,
            guest=seat in hosting.guests,
            away=not player.bot and seat not in here,
            face=player.face,
            is_expected=seat in hosting.expected,
            is_minded=seat in hosting.minded,
        )
        for seat, player in enumerate(presence.saved.match.players)
    )


def _by_bots(match: Match) -> dict[int, int]:
    history, found, events = match.history, {}, 0
    for step in history.steps[history.round_starts[history.state.round - 1] : history.at + 1]:
        if step.by_bot:
            found[events] = step.seat
        events += len(step.events)
    return found


def _waiting(
    client: Client, presence: Presence, state: TableState, names: Names
) -> protocol.Waiting:
    match = presence.saved.match
    if asked := state.proposal:
        voices = presence.voices_of(client)
        return protocol.Vote(
            asked.number,
            asked.question(match, names, voices),
            asked.details(match, names),
            is_redo=asked.is_redo,
            askers=tuple(asked.askers),
            awaited=tuple(sorted(asked.awaited)),
            awaits_you=not asked.awaited.isdisjoint(voices),
            lapses_at=asked.lapses_at,
        )
    if match.phase in ev.OVER:
        return protocol.Over(tuple(presence.unready()))
    match state.next:
        case None:
            return protocol.Paused()
        case pacing.GiveTimeToReact(seconds):
            return protocol.TimeToReact(until_key=seconds is None)
        case pacing.MakeMove(move=move) if move.kind not in ("pass", "accept", "draw"):
            # Nobody is told that a bot is about to catch or jump in.
            is_asked = match.turn in pacing.people_of(match) and not state.pace.typed
            return protocol.ToMove(match.turn, is_asked)
    return protocol.ToMove(match.turn, isinstance(state.next, pacing.AskPerson))


def _taken_back(undone: LastUndo | None, names: Names) -> protocol.TakenBack | None:
    if not undone:
        return None
    # Translators: in the log, where moves that had been taken back are made again.
    words = taken_back(*undone.what, names) if undone.what else tr("Redone")
    return protocol.TakenBack(undone.round, undone.events, words)

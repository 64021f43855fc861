"""Reading no more of a save than its summary needs, which is several times quicker."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

import msgspec
from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.history import History, Step
from uno_tui.core.match import Match
from uno_tui.core.pad import Pad
from uno_tui.core.state import State, evolve
from uno_tui.storage import lines, savefile
from uno_tui.storage.errors import SaveError
from uno_tui.storage.reader import UNREADABLE, Reader

# Besides these, a summary needs only the deals, and the attacks that are bluffs.
_TELLING = (ev.Challenged, ev.Caught, ev.Blocked, ev.RoundWon, ev.MatchWon)
_TELLING_TAGS = frozenset(kind.__struct_config__.tag for kind in _TELLING)
_SHORTEST_MEAN_LINE = 64  # bytes; a move takes twice as many

if TYPE_CHECKING:
    _Tag = str
else:
    _Tag = Literal[tuple(kind.__struct_config__.tag for kind in get_args(ev.Event))]


class _Event(Struct, gc=False):
    """Enough of an event to know whether a summary needs it."""

    event: _Tag
    bluff: bool = False


class _Move(Struct, gc=False, tag_field="line", tag="move"):
    """A Step, without its cards."""

    seat: ev.Seat
    move: str
    events: tuple[_Event, ...]


class _Unusual(Exception):
    """A save needs the full read, which knows what to make of it."""


_Line = _Move | lines.GoTo | lines.Retitled | lines.Reseated
_decoder = cache(msgspec.json.Decoder)  # made when first needed, which the menu may never


def skim(path: Path) -> Match | Pad:
    """Read a save for `summarize` alone: it lacks most moves and events. Raises SaveError.

    Most moves are not checked against the table, so an impossible one may pass.
    """
    reader = Reader(path)
    try:
        return _skim(path, reader.raw)
    except (_Unusual, SaveError, *UNREADABLE, *savefile.IMPOSSIBLE):
        # An earlier line may be at fault too, and only the full read finds the first.
        return savefile.fold(reader)


def _skim(path: Path, whole: bytes) -> Match:
    # Junk of very short lines would take gigabytes to split.
    _expect(whole.count(b"\n") * _SHORTEST_MEAN_LINE < len(whole))
    _expect(whole.endswith(b"}\n") and b"\r" not in whole)
    header, *texts, _ = whole.decode().split("\n")
    _expect(max(map(len, texts), default=0) <= lines.LINE_LIMIT)
    match = savefile.start(path, header)
    if isinstance(match, Pad):
        raise _Unusual
    history = match.history
    light = list(map(_decoder(_Line).decode, texts))
    for move in {line.move for line in light[1:] if type(line) is _Move}:
        savefile.usual_notation(move)  # raises IllegalMove for what is no move
    # Only undo and handovers go by the numbers of moves. Without them, most moves can be left out.
    keeps_count = bool(history.handovers) or not {_Move, lines.Retitled} >= set(map(type, light))
    for line, text in zip(light, texts, strict=True):
        if type(line) is not _Move:
            if type(line) is lines.Retitled:
                savefile.retitle(match, line.title)
            else:
                savefile.apply(match, line)
        elif not history.steps:
            savefile.apply(match, _decoder(Step).decode(text))  # whole, as it may be a position
        elif history.state.phase in ev.OVER:
            _record(history, line, _fold_deal(history.state, text))
        else:
            for event in line.events:
                if event.bluff or event.event in _TELLING_TAGS:
                    _record(history, line, _fold_telling(history.state, text))
                    break
            else:
                if keeps_count:
                    _record(history, line, ())
    _expect(bool(history.steps))
    return match


def _record(history: History, move: _Move, events: tuple[ev.Event, ...]) -> None:
    if move.seat >= len(history.state.hands):
        raise _Unusual
    history.record(Step(seat=move.seat, move=move.move, events=events))


def _fold_deal(state: State, text: str) -> tuple[ev.Event, ...]:
    """Fold and return the two events that open a round: the deal, and the first turn."""
    match _decoder(Step).decode(text).events:
        case (ev.Dealt() as dealt, *_, ev.Turn() as turn) if state.phase == "round-over":
            _expect(dealt.round == state.round + 1 and len(dealt.hands) == len(state.hands))
            evolve(state, dealt)
            evolve(state, turn)
            return dealt, turn
    raise _Unusual


def _fold_telling(state: State, text: str) -> tuple[ev.Event, ...]:
    """Fold and return the events that a summary needs, having checked what it relies on."""
    seats, step = len(state.hands), _decoder(Step).decode(text)
    events = tuple(event for event in step.events if isinstance(event, (ev.Attacked, *_TELLING)))
    for event in events:
        if isinstance(event, ev.MatchWon):
            winners = state.game.terms.winners(state.scores, state.round)
            _expect(state.phase == "round-over" and (event.seat, *event.partners) == winners)
        else:
            _expect(state.phase not in ev.OVER and getattr(event, "seat", 0) < seats)
        if isinstance(event, ev.Challenged):
            _expect(event.accused < seats)
        elif isinstance(event, ev.RoundWon):
            _expect(len(event.hands) == len(event.each()) == seats)
        evolve(state, event)
    return events


def _expect(holds: bool) -> None:
    if not holds:
        raise _Unusual

"""The faces that players pull, and what the bots say. It reads only what everybody has seen."""

from collections.abc import Iterator, Sequence
from typing import Literal
from zlib import crc32

from uno_tui.core import events as ev
from uno_tui.core.view import View
from uno_tui.text.cast import Character

Mood = Literal["calm", "glad", "cross", "shocked", "sly"]
Occasion = Literal["hit", "blocked", "caught", "nearly_out", "attacking", "winning"]

_MOODS: dict[Occasion, Mood] = {
    "hit": "cross",
    "blocked": "cross",
    "caught": "shocked",
    "nearly_out": "sly",
    "attacking": "glad",
    "winning": "glad",
}
# In events, of which a move has two or three.
_MOOD_LASTS, _LINE_LASTS, _SILENCE = 9, 7, 24
_CHANCE_TO_SPEAK = 0.4


def moods(view: View) -> list[Mood]:
    found: list[Mood] = ["sly" if 0 < size <= 2 else "calm" for size in view.sizes]
    recent = view.events[ev.last_plays_start(view.events, _MOOD_LASTS) :]
    for index, seat, occasion in _occasions(recent):
        if len(recent) - index <= _MOOD_LASTS:
            found[seat] = _MOODS[occasion]
    return found


def remark(view: View, cast: Sequence[Character]) -> tuple[int, str] | None:
    """Who has just said what. Nobody says a thing twice in a round, and most moments pass."""
    last, said, latest = -_SILENCE, set(), None
    for index, seat, occasion in _occasions(view.events):
        line = getattr(cast[seat].says, occasion)
        roll = crc32(f"{view.round} {index} {seat} {view.scores}".encode()) % 100 / 100
        is_due = occasion == "winning" or (roll < _CHANCE_TO_SPEAK and index - last >= _SILENCE)
        if line and is_due and line not in said:
            last, latest = index, (seat, line)
            said.add(line)
    return latest if len(view.events) - last <= _LINE_LASTS else None


def _occasions(events: Sequence[ev.Event]) -> Iterator[tuple[int, int, Occasion]]:
    player, drew = None, None
    for index, event in enumerate(events):
        if type(event) is ev.Played:
            player, drew = event.seat, None
        elif type(event) is ev.Drew and event.cause == "attack" and drew != event.seat:
            drew = event.seat
            yield index, event.seat, "hit"
            if player is not None:
                yield index, player, "attacking"
        elif type(event) is ev.Skipped and drew != event.seat:
            yield index, event.seat, "blocked"
        elif type(event) is ev.Called:
            yield index, event.seat, "nearly_out"
        elif type(event) is ev.Caught:
            yield index, event.culprit, "caught"
        elif type(event) is ev.Challenged:
            drew = event.seat
            yield (index, event.accused, "caught") if event.guilty else (index, event.seat, "hit")
        elif type(event) is ev.PigDealt and event.stopper is not None:
            yield index, event.stopper, "hit"
        elif type(event) is ev.RoundWon:
            yield index, event.seat, "winning"

"""The faces that players pull, and what the bots say. It reads only what everybody has seen."""

from collections.abc import Iterator, Sequence
from typing import Literal
from zlib import crc32

from uno_tui.core import events as ev
from uno_tui.core.view import View
from uno_tui.language import translated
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
_ATTACKS = ("attack", ev.ROULETTE)  # the causes of a draw that somebody is to blame for
_CAN_MATTER = frozenset(
    [ev.Played, ev.Drew, ev.Skipped, ev.Called, ev.Caught, ev.Challenged, ev.PigDealt, ev.RoundWon]
)
# These times are counted in events, of which a move has two or three.
_MOOD_LASTS = 9
_LINE_LASTS = 7
_SILENCE = 24  # between one remark and the next
_CHANCE_TO_SPEAK = 0.4


def moods(view: View) -> list[Mood]:
    """Each seat's mood, from the size of its hand and what has lately happened to it."""
    found: list[Mood] = ["sly" if 0 < size <= 2 else "calm" for size in view.sizes]
    recent = view.events[ev.last_plays_start(view.events, _MOOD_LASTS) :]
    for index, seat, occasion in _occasions(recent):
        if len(recent) - index <= _MOOD_LASTS:
            found[seat] = _MOODS[occasion]
    for seat in view.out:
        found[seat] = "shocked"
    return found


def remark(view: View, cast: Sequence[Character]) -> tuple[int, str] | None:
    """The seat that has just spoken and its words, or None.

    Nobody says a thing twice in a round, and most occasions pass in silence.
    """
    latest = None
    latest_at = -_SILENCE
    said = set()
    for index, seat, occasion in _occasions(view.events):
        if occasion != "winning" and index - latest_at < _SILENCE:
            continue
        line = getattr(cast[seat].says, occasion)
        # A checksum stands in for dice, so that every screen shows the same remark.
        roll = crc32(f"{view.round} {index} {seat} {view.scores}".encode()) % 100 / 100
        speaks = occasion == "winning" or roll < _CHANCE_TO_SPEAK
        if speaks and line and line not in said:
            latest = (seat, translated(line, "saying"))
            latest_at = index
            said.add(line)
    return latest if len(view.events) - latest_at <= _LINE_LASTS else None


def _occasions(events: Sequence[ev.Event]) -> Iterator[tuple[int, int, Occasion]]:
    """What there is to react to: each event's index, the seat concerned, and the occasion."""
    player = None  # who played the latest card
    drew = None  # who has had to draw since then
    for index, event in enumerate(events):
        if type(event) not in _CAN_MATTER:
            continue
        if type(event) is ev.Played:
            player, drew = event.seat, None
        elif type(event) is ev.Drew and event.cause in _ATTACKS and drew != event.seat:
            drew = event.seat
            yield index, event.seat, "hit"
            if player is not None and player != event.seat:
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

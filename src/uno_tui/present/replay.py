"""A replay: where it starts and jumps to, what it shows, and what it asks."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from uno_tui.present.news import moved_for
from uno_tui.present.scene import Scene, still_scene
from uno_tui.present.storyboard import Beat
from uno_tui.storage.settings import Settings
from uno_tui.table.protocol import Outline, Replayed, Snapshot, Viewpoint
from uno_tui.text import spoken
from uno_tui.text.names import Names, in_order
from uno_tui.text.narrate import Line, narrate, plain

SPOILER = "This round is still being played. Show its hidden hands all the same?"
HIDDEN_HANDS = "Still being played: the hands are hidden."
NO_ROUND = "No round has been finished yet."


def start_of(outline: Outline, number: int, seat: int | None = None) -> Viewpoint:
    """The deal of a round, or of the last if there are fewer."""
    index = outline.round_starts[min(number, len(outline.round_starts)) - 1]
    return Viewpoint(index, outline.usual_seat if seat is None else seat)


def own_seat(now: Snapshot) -> int | None:
    return now.home if len(now.own) == 1 else None


def next_stop(stops: Sequence[int], index: int, forward: bool) -> int:
    """With no more of them, it stays."""
    place = bisect_right(stops, index) if forward else bisect_left(stops, index) - 1
    return stops[place] if 0 <= place < len(stops) else index


def told(now: Replayed, index: int) -> list[Line]:
    """A move in words; nothing for one of another round."""
    names = Names.of(now.outline.sheet)
    lines = narrate(now.moves.get(index, ()), names)
    if lines and index in now.by_bots:
        return [[moved_for(now.by_bots[index], names)], *lines]
    return lines


def replay_scene(now: Replayed, settings: Settings, beat: Beat | None = None) -> Scene:
    sheet = now.outline.sheet
    scene = still_scene(beat or Beat(now.view, 0), Names.of(sheet), sheet, now.at.seat, settings)
    scene.heading.tag = "Replay"
    scene.all_hands = [in_order(hand, settings.hand_order) for hand in now.all_hands]
    return scene


def round_in_sentences(now: Replayed) -> list[str]:
    sheet, number = now.outline.sheet, now.view.round
    names = Names.of(sheet)
    lines = [spoken.full_stop(plain(line)) for index in now.moves for line in told(now, index)]
    return lines + (
        spoken.round_ending(sheet, number, names) if number <= len(sheet.rounds) else []
    )


def branch_question(now: Replayed) -> str:
    question = "Start a new match from this moment? The original stays as it is."
    players = now.outline.sheet.players
    if all(player.bot for player in players):
        question += f" You take the seat of {players[now.at.seat].name}."
    if now.is_secret:
        question += " This round is still being played there, and the copy will show its cards."
    return question

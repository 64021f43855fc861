"""A replay: where it starts and jumps to, what it shows, and what it asks."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from uno_tui.language import marked, tr, trp
from uno_tui.present.news import moved_for
from uno_tui.present.scene import Scene, still_scene
from uno_tui.present.storyboard import Beat
from uno_tui.storage.settings import Settings
from uno_tui.table.protocol import Outline, Replayed, Snapshot, Viewpoint
from uno_tui.text import spoken
from uno_tui.text.names import Names, in_order, shown_name
from uno_tui.text.narrate import narrate
from uno_tui.text.tinted import Line, plain

SPOILER = marked("This round is still being played. Show its hidden hands all the same?")
HIDDEN_HANDS = marked("Still being played: the hands are hidden.")
NO_ROUND = marked("No round has been finished yet.")


def start_of(outline: Outline, number: int, seat: int | None = None) -> Viewpoint:
    """Return the Viewpoint at the deal of round `number`, or of the last if there are fewer."""
    index = outline.round_starts[min(number, len(outline.round_starts)) - 1]
    return Viewpoint(index, outline.usual_seat if seat is None else seat)


def own_seat(now: Snapshot) -> int | None:
    """Return the seat to replay from, if this front end plays exactly one."""
    return now.home if len(now.own) == 1 else None


def next_stop(stops: Sequence[int], index: int, forward: bool) -> int:
    """Return the stop after or before `index`, or `index` itself if there is none."""
    position = bisect_right(stops, index) if forward else bisect_left(stops, index) - 1
    return stops[position] if 0 <= position < len(stops) else index


def told(now: Replayed, index: int) -> list[Line]:
    """Tell the move at `index` in words. A move of another round gives no lines."""
    names = Names.of(now.outline.sheet)
    lines = narrate(now.moves.get(index, ()), names)
    if lines and index in now.by_bots:
        return [[moved_for(now.by_bots[index], names)], *lines]
    return lines


def replay_scene(now: Replayed, settings: Settings, beat: Beat | None = None) -> Scene:
    """Make the Scene of a replay, at rest or during a `beat` of motion."""
    sheet = now.outline.sheet
    scene = still_scene(beat or Beat(now.view, 0), Names.of(sheet), sheet, now.at.seat, settings)
    scene.heading.tag = trp("heading", "Replay")
    scene.all_hands = [in_order(hand, settings.hand_order) for hand in now.all_hands]
    return scene


def round_in_sentences(now: Replayed) -> list[str]:
    """Tell a whole replayed round, with its result if it is finished."""
    sheet = now.outline.sheet
    number = now.view.round
    names = Names.of(sheet)
    lines = [spoken.full_stop(plain(line)) for index in now.moves for line in told(now, index)]
    is_finished = number <= len(sheet.rounds)
    if is_finished:
        lines += map(spoken.full_stop, spoken.round_ending(sheet, number, names))
    return lines


def branch_question(now: Replayed) -> str:
    """Word the question that is asked before a new match starts from a replayed position."""
    parts = [tr("Start a new match from this moment? The original stays as it is.")]
    players = now.outline.sheet.players
    if all(player.bot for player in players):
        parts.append(
            tr("You take the seat of {player}.", player=shown_name(players[now.at.seat].name))
        )
    if now.is_secret:
        parts.append(
            tr("This round is still being played there, and the copy will show its cards.")
        )
    return " ".join(parts)

"""Replay: a match on the same table, back and forth."""

import asyncio
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from rich.cells import cell_len, set_cell_size
from textual import events
from textual.app import ComposeResult

from uno_tui.art.look import Look
from uno_tui.bots.findings import Review
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import ONLOOKER
from uno_tui.language import marked, tr, translated, trp
from uno_tui.present import replay
from uno_tui.present.keys import Do
from uno_tui.present.storyboard import Party, storyboard
from uno_tui.table.protocol import NoReplay, Replays, Viewpoint
from uno_tui.text.names import Names
from uno_tui.ui.actions import PickSeat, Seek
from uno_tui.ui.any_screen import is_for_any_screen
from uno_tui.ui.keys import key_name
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.frame import Frame
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.replay import paint_moves, paint_timeline
from uno_tui.ui.paint.review import paint_chance
from uno_tui.ui.paint.table import paint_table
from uno_tui.ui.paint.words import Button
from uno_tui.ui.screens.review import ReviewScreen
from uno_tui.ui.sizes import is_upright
from uno_tui.ui.table.animation import Animation
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.painting import Painting

SPEEDS = (0.5, 1, 2, 4, 16)
_BETWEEN_MOVES = 0.6  # seconds, at speed 1


class Key(Enum):
    """What a key or a button of the replay does."""

    BACK = auto()
    ON = auto()
    EARLIER_ROUND = auto()
    LATER_ROUND = auto()
    EARLIER_INCIDENT = auto()
    LATER_INCIDENT = auto()
    END = auto()
    PLAY = auto()
    FASTER = auto()
    SLOWER = auto()
    NEXT_SPEED = auto()
    NEXT_SEAT = auto()
    OPEN = auto()
    BRANCH = auto()
    REVIEW = auto()
    LEAVE = auto()


_KEYS: dict[str, Key | Seek] = {
    "left": Key.BACK,
    "right": Key.ON,
    "up": Key.EARLIER_ROUND,
    "down": Key.LATER_ROUND,
    "b": Key.EARLIER_INCIDENT,
    "n": Key.LATER_INCIDENT,
    "home": Seek(0),
    "end": Key.END,
    "space": Key.PLAY,
    "enter": Key.PLAY,
    "+": Key.FASTER,
    "=": Key.FASTER,
    "-": Key.SLOWER,
    "v": Key.NEXT_SEAT,
    "o": Key.OPEN,
    "p": Key.BRANCH,
    "r": Key.REVIEW,
    "escape": Key.LEAVE,
}


def _legend() -> list[Button]:
    return [
        # Translators: one move back or on. The replay's eight keys share a row: keep each short.
        Button(trp("beside a key", "step"), Key.ON, note="←→"),
        Button(trp("beside a key", "round"), Key.LATER_ROUND, note="↑↓"),
        Button(trp("beside a key", "seat"), Key.NEXT_SEAT, note="v"),
        Button(trp("beside a key", "hands"), Key.OPEN, note="o"),
        Button(trp("beside a key", "play on"), Key.BRANCH, note="p"),
        Button(trp("beside a key", "review"), Key.REVIEW, note="r"),
        Button(trp("beside a key", "keys"), Do.HELP, note="?"),
        Button(trp("beside a key", "back"), Key.LEAVE, note="esc"),
    ]


def _play_label(is_playing: bool) -> str:
    """Return "Play" or "Pause", both of one width, so that the buttons beside it stay put."""
    play, pause = trp("replay", "Play"), trp("replay", "Pause")
    return set_cell_size(pause if is_playing else play, max(cell_len(play), cell_len(pause)))


def _chance_label(names: Names, seat: int, room: int) -> str:
    """Return the fullest heading for a seat's chance of winning that fits."""
    wordings = (
        names.about(seat, "your chance of the round", "{player}'s chance of the round"),
        names.about(seat, "your chance", "{player}'s chance"),
    )
    fitting = (label for label in map(str, wordings) if cell_len(label) <= room)
    return next(fitting, trp("of winning", "Chance"))


class ReplayScreen(FullScreen[None]):
    """A replay, which can be stepped through, played, and seen from any seat."""

    KEYS = [
        ("← →", marked("a move back, or on")),
        ("↑ ↓", marked("a round back, or on")),
        ("b n", marked("a big moment back, or on")),
        ("home end", marked("the start, or the end")),
        # Translators: what a key does to a replay.
        ("space", marked("play, or pause")),
        ("- +", marked("slower, or faster")),
        ("v", marked("watch from the next seat")),
        ("o", marked("show all hands")),
        ("p", marked("play on from here, in a copy")),
        ("r", marked("the coach's review")),
        ("esc", marked("go back")),
    ]

    @property
    def sheet(self) -> ScoreSheet:
        return self.now.outline.sheet

    def __init__(self, replays: Replays, at: Viewpoint, review: bool, path: Path | None) -> None:
        """Open at a viewpoint. `path` is the save, or None for the match at the table."""
        super().__init__()
        self._replays = replays
        self._is_for_a_review = review
        self._path = path
        self.now = replays.replay(at)
        self._painting = Painting(self._paint)
        self._animation = Animation(self._painting.repaint, self.uno.style.terminal.frame)
        self._is_at_a_mistake = self._playing = False
        self._speed = SPEEDS.index(1)
        self._reviews: dict[int, Review] = {}  # by seat
        self._tried: set[int] = set()  # the mistakes whose answers have been seen
        self._chances: list[float] = []
        self._chances_of: object = None  # the seat and the moves that they were found for

    def compose(self) -> ComposeResult:
        self.uno.restyle(self.now.outline.sheet.edition)
        yield self._painting

    def on_mount(self) -> None:
        if self._is_for_a_review:
            self._go(Key.REVIEW)

    def _paint(self, canvas: Canvas, look: Look) -> None:
        now = self.now
        found = self._reviews.get(self.now.at.seat)
        scene = replay.replay_scene(now, self.uno.style.settings, self._animation.beat)
        left_out = [] if now.outline.can_branch else [Key.BRANCH]
        if is_upright(canvas.area.width):
            left_out += [Key.ON, Key.NEXT_SEAT]
        buttons = [
            Button("◀", Key.BACK),
            Button(_play_label(self._playing), Key.PLAY),
            Button("▶", Key.ON),
            Button(tr("Speed {speed}x (- +)", speed=SPEEDS[self._speed]), Key.NEXT_SPEED),
        ]
        frame = Frame(
            scene=scene,
            hand=Hand(scene.hand.cards, clickable=True),
            progress=self._animation.progress,
            buttons=buttons,
            chosen_button=1,  # Play
            keys=[key for key in _legend() if key.action not in left_out],
        )
        layout = paint_table(canvas, look, frame)
        is_celebrating = any(isinstance(effect, Party) for effect in scene.effects)
        if not (scene.showing or is_celebrating):
            self._paint_beside(canvas, layout.log, look, scene.names)
        doubted = [mistake.index for mistake in found.mistakes] if found else []
        paint_timeline(canvas, layout.status, look, now, doubted)
        if now.view.seat == ONLOOKER:
            row = layout.hand.row(layout.hand.height - 1)
            canvas.center(row, translated(replay.HIDDEN_HANDS), look.palette.muted)

    def _paint_beside(self, canvas: Canvas, rect: Rect, look: Look, names: Names) -> None:
        """Paint the moves and the chance of winning, in the log's place."""
        now = self.now
        wanted = (now.view.seat, now.moves)
        if self._chances_of != wanted:
            with suppress(NoReplay):  # the next key closes the screen
                self._chances = self._replays.chances(now.at)
                self._chances_of = wanted
        chances = self._chances
        done = now.at.index - min(now.moves)
        rows = 0
        if done < len(chances):
            rows = 1 if rect.height < 7 else min(5, rect.height // 4 + 1)
            label = _chance_label(names, now.at.seat, rect.width - (14 if rows == 1 else 6))
            chart = rect._replace(y=rect.bottom - rows, height=rows)
            paint_chance(canvas, chart, look, label, chances, done)
        paint_moves(canvas, rect._replace(height=rect.height - rows), look, now)

    def on_key(self, event: events.Key) -> None:
        if is_for_any_screen(event.character):
            return
        event.stop()
        self._do(_KEYS.get(key_name(event.key, event.character)))

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        self._do(event.action)

    def on_screen_suspend(self) -> None:
        self._stop()

    def _do(self, action: object) -> None:
        if self.app.screen is not self:
            return
        match action:
            case Do.HELP:
                self.uno.show_help()
            case Key.PLAY if self._playing:
                self._stop()
            case Key.PLAY:
                self._play()
            case Key.FASTER:
                self._speed = min(self._speed + 1, len(SPEEDS) - 1)
            case Key.SLOWER:
                self._speed = max(self._speed - 1, 0)
            case Key.NEXT_SPEED:
                self._speed = (self._speed + 1) % len(SPEEDS)
            case Key() | Seek() | PickSeat():
                self._stop()
                self._go(action)
        self._painting.repaint()

    def _change_viewpoint(self, repaint: bool = True, **changes: object) -> None:
        """Show the replay with some fields of its Viewpoint changed."""
        try:
            self.now = self._replays.replay(replace(self.now.at, **changes))
        except NoReplay:  # the others have taken the round back
            self._playing = False
            self.close()
        if repaint:
            self._painting.repaint()

    def _go(self, action: Key | Seek | PickSeat) -> None:
        """Move to another moment, seat or screen."""
        at = self.now.at
        outline = self.now.outline
        peeks = action in (Key.NEXT_SEAT, Key.OPEN) or isinstance(action, PickSeat)
        match action:
            case _ if peeks and self.now.is_secret:
                # Translators: "them" is the hidden hands.
                confirm = Confirm(translated(replay.SPOILER), tr("Show them"))
                confirm.then(lambda: self._reveal_and_go(action))
            case Key.BACK | Key.ON:
                self._change_viewpoint(index=at.index + (1 if action is Key.ON else -1))
            case Seek(index):
                self._change_viewpoint(index=index)
            case Key.END:
                self._change_viewpoint(index=outline.last)
            case Key.EARLIER_ROUND | Key.LATER_ROUND:
                stops = [*outline.round_starts, outline.last]
                self._change_viewpoint(
                    index=replay.next_stop(stops, at.index, action is Key.LATER_ROUND)
                )
            case Key.EARLIER_INCIDENT | Key.LATER_INCIDENT:
                forward = action is Key.LATER_INCIDENT
                self._change_viewpoint(index=replay.next_stop(outline.incidents, at.index, forward))
            case Key.NEXT_SEAT:
                self._change_viewpoint(seat=at.seat + 1)
            case PickSeat(seat):
                self._change_viewpoint(seat=seat)
            case Key.OPEN:
                self._change_viewpoint(open_hands=not at.open_hands)
            case Key.LEAVE if not self._is_at_a_mistake:
                self.close()
            case Key.REVIEW | Key.LEAVE:
                review = ReviewScreen(self._replays, self.now, self._reviews, self._tried)
                self.app.push_screen(review, self._return_from_review)
            case Key.BRANCH if outline.can_branch:
                self._branch()

    def _return_from_review(self, index: int | None) -> None:
        self._is_at_a_mistake = index is not None  # and so the way back is to the review
        if index is not None:
            self._change_viewpoint(index=index)
        elif self._is_for_a_review:
            self.call_later(self.close)

    def _reveal_and_go(self, action: Key | Seek | PickSeat) -> None:
        self._change_viewpoint(spoiled=True, open_hands=False)
        self._go(action)

    def _branch(self) -> None:
        """Offer to play on from the move that is shown."""
        now = self.now
        uno = self.uno
        if now.view.phase == "match-over":
            refusal = tr("The match is over here. Go back a move or more first.")
            self.app.push_screen(Confirm(refusal))
            return
        play_on = partial(uno.sit_down, lambda t: t.play_on_from(now.at, self._path), True)
        confirm = Confirm(
            replay.branch_question(now), tr("Play on from here"), eager=not now.is_secret
        )
        confirm.then(play_on)

    def _play(self) -> None:
        if self.now.at.index == self.now.outline.last:
            self._change_viewpoint(index=0)
        self._playing = True
        work_on(self, self._play_moves, "replay")

    def _stop(self) -> None:
        self.workers.cancel_node(self)
        self._playing = False
        self._animation.stop()

    async def _play_moves(self) -> None:
        while self._playing:
            await asyncio.sleep(_BETWEEN_MOVES / SPEEDS[self._speed])
            before = self.now.view
            self._change_viewpoint(repaint=False, index=self.now.at.index + 1)
            if self.uno.style.settings.motion:
                beats = storyboard(before, self.now.view, Names.of(self.now.outline.sheet))
                self._animation.load(beats, 1 / SPEEDS[self._speed])
                await self._animation.run()
            if self.now.at.index >= self.now.outline.last:
                self._playing = False
            self._painting.repaint()

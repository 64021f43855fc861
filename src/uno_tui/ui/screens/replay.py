"""Replay: a match on the same table, back and forth."""

import asyncio
from enum import Enum, auto
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult

from uno_tui.art.look import Look
from uno_tui.bots.review import Review, chances
from uno_tui.core.view import ONLOOKER
from uno_tui.present.storyboard import storyboard
from uno_tui.table.replay import Replay
from uno_tui.text.names import in_order
from uno_tui.ui.actions import PickSeat, Seek
from uno_tui.ui.keys import by_position, key_name
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.layout import is_upright
from uno_tui.ui.paint.replay import paint_moves, paint_note, paint_timeline
from uno_tui.ui.paint.review import paint_chance
from uno_tui.ui.paint.scene import Party
from uno_tui.ui.paint.table import paint_table
from uno_tui.ui.paint.words import Button
from uno_tui.ui.screens.review import ReviewScreen
from uno_tui.ui.table.animation import Animation
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.painting import Painting

SPEEDS = (0.5, 1, 2, 4, 16)
_BETWEEN_MOVES = 0.6  # seconds, at speed 1
_TRY_IT = "Try it from here"
_SPOILER = "This round is still being played. Show its hidden hands all the same?"


class Key(Enum):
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
_LEGEND = [
    Button("step", Key.ON, note="←→"),
    Button("round", Key.LATER_ROUND, note="↑↓"),
    Button("incident", Key.LATER_INCIDENT, note="b/n"),
    Button("seat", Key.NEXT_SEAT, note="v"),
    Button("open", Key.OPEN, note="o"),
    Button("play on", Key.BRANCH, note="p"),
    Button("review", Key.REVIEW, note="r"),
    Button("back", Key.LEAVE, note="esc"),
]


class ReplayScreen(Page[None]):
    def __init__(self, replay: Replay, review: bool = False) -> None:
        super().__init__()
        self._is_for_a_review = review
        self.replay = replay
        self._painting = Painting(self._paint)
        self._animation = Animation(self._painting.repaint, self.uno.style.terminal.frame)
        self._legend = [key for key in _LEGEND if replay.can_branch or key.action is not Key.BRANCH]
        self._offers_a_try = self._is_at_a_mistake = False
        self._playing, self._speed = False, SPEEDS.index(1)
        self._reviews: dict[int, Review] = {}  # by seat
        self._chances: dict[tuple[int, int], list[float]] = {}  # by seat and round

    def compose(self) -> ComposeResult:
        self.uno.restyle(self.replay.sheet.edition.id)
        yield self._painting

    def on_mount(self) -> None:
        if self._is_for_a_review:
            self._go(Key.REVIEW)

    def _paint(self, canvas: Canvas, look: Look) -> None:
        replay, order = self.replay, self.uno.style.settings.hand_order
        scene = self._animation.scene(
            replay.view(), replay.names, replay.sheet, replay.seat, self.uno.style.settings
        )
        scene.tag, scene.keys = "Replay", self._legend
        if is_upright(canvas.area.width):
            scene.keys = [
                key
                for key in self._legend
                if key.action not in (Key.ON, Key.LATER_INCIDENT, Key.NEXT_SEAT)
            ]
        scene.all_hands = [in_order(hand, order) for hand in replay.all_hands()]
        scene.buttons = [
            Button("◀", Key.BACK),
            Button("Pause" if self._playing else "Play ", Key.PLAY),
            Button("▶", Key.ON),
            Button(f"Speed {SPEEDS[self._speed]}x (- +)", Key.NEXT_SPEED),
        ]
        scene.chosen_button = 1
        found = self._reviews.get(replay.seat)
        notes = {mistake.index: mistake.told for mistake in (found.mistakes if found else ())}
        note = "" if self._playing else notes.get(replay.at, "")
        if note and replay.can_branch:
            scene.buttons[1:], scene.chosen_button = (
                [Button(_TRY_IT, Key.BRANCH), scene.buttons[2]],
                1,
            )
        self._offers_a_try = bool(note and replay.can_branch)
        layout = paint_table(canvas, look, scene)
        if note:
            paint_note(canvas, layout.log, look, note)
        elif not (scene.showing or any(isinstance(effect, Party) for effect in scene.effects)):
            self._paint_beside(canvas, layout.log, look)
        paint_timeline(canvas, layout.status, look, replay, list(notes))
        if replay.viewer == ONLOOKER:
            hidden = "Still being played: the hands are hidden."
            canvas.center(layout.hand.row(layout.hand.height - 1), hidden, look.palette.muted)

    def _paint_beside(self, canvas: Canvas, rect: Rect, look: Look) -> None:
        replay, rows = self.replay, 0
        if replay.viewer != ONLOOKER:
            if (key := (replay.seat, replay.round)) not in self._chances:
                self._chances[key] = chances(replay.views_of_the_round())
            rows = 1 if rect.height < 7 else min(5, rect.height // 4 + 1)
            whose, room = replay.names.whose(replay.seat), rect.width - 6 - 8 * (rows == 1)
            labels = (f"{whose} chance of the round", f"{whose} chance")
            paint_chance(
                canvas,
                rect._replace(y=rect.bottom - rows, height=rows),
                look,
                next((label for label in labels if cell_len(label) <= room), "Chance"),
                self._chances[key],
                replay.at - replay.round_starts[replay.round - 1],
            )
        paint_moves(canvas, rect._replace(height=rect.height - rows), look, replay)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        action = _KEYS.get(by_position(key_name(event.key, event.character)))
        self._do(Key.BRANCH if self._offers_a_try and event.key == "enter" else action)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        self._do(event.action)

    def on_screen_suspend(self) -> None:
        self._stop()

    def _do(self, action: object) -> None:
        if self.app.screen is not self:
            return
        match action:
            case Key.PLAY:
                self._stop() if self._playing else self._play()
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

    def _go(self, action: Key | Seek | PickSeat) -> None:
        replay = self.replay
        peeks = action in (Key.NEXT_SEAT, Key.OPEN) or isinstance(action, PickSeat)
        match action:
            case _ if peeks and replay.is_secret:
                Confirm(_SPOILER, "Show them").then(lambda: self._spoil(action))
            case Key.BACK | Key.ON:
                replay.seek(replay.at + (1 if action is Key.ON else -1))
            case Seek(index):
                replay.seek(index)
            case Key.END:
                replay.seek(replay.last)
            case Key.EARLIER_ROUND | Key.LATER_ROUND:
                replay.jump([*replay.round_starts, replay.last], action is Key.LATER_ROUND)
            case Key.EARLIER_INCIDENT | Key.LATER_INCIDENT:
                replay.jump(replay.incidents, action is Key.LATER_INCIDENT)
            case Key.NEXT_SEAT:
                replay.seat = (replay.seat + 1) % len(replay.sheet.players)
            case PickSeat(seat):
                replay.seat = seat
            case Key.OPEN:
                replay.open_hands = not replay.open_hands
            case Key.LEAVE if not self._is_at_a_mistake:
                self.close()
            case Key.REVIEW | Key.LEAVE:
                self.app.push_screen(ReviewScreen(replay, self._reviews), self._look_at)
            case Key.BRANCH if replay.can_branch:
                self._branch()

    def _look_at(self, index: int | None) -> None:
        self._is_at_a_mistake = index is not None  # and so the way back is to the review
        if index is not None:
            self.replay.seek(index)
            self._painting.repaint()
        elif self._is_for_a_review:
            self.call_later(self.close)

    def _spoil(self, action: Key | Seek | PickSeat) -> None:
        self.replay.spoil()
        self.replay.open_hands = False
        self._go(action)
        self._painting.repaint()

    def _branch(self) -> None:
        replay, uno = self.replay, self.uno
        if replay.view().phase == "match-over":
            self.app.push_screen(Confirm("The match is over here. Go back a move or more first."))
            return
        question = "Start a new match from this moment? The original stays as it is."
        if all(player.bot for player in replay.sheet.players):
            question += f" You take the seat of {replay.names.players[replay.seat]}."
        if replay.is_secret:
            question += " This round is still being played there, and the copy will show its cards."
        found = self._reviews.get(replay.seat)
        advice = "".join(
            m.advice for m in (found.mistakes if found else ()) if m.index == replay.at
        )
        play_on = partial(uno.sit_down, lambda t: t.play_on_from(replay), True, advice)
        Confirm(question, "Play on from here", eager=not replay.is_secret).then(
            lambda: uno.leave_for(play_on)
        )

    def _play(self) -> None:
        if self.replay.at == self.replay.last:
            self.replay.seek(0)
        self._playing = True
        work_on(self, self._roll)

    def _stop(self) -> None:
        self.workers.cancel_node(self)
        self._playing = False
        self._animation.stop()

    async def _roll(self) -> None:
        replay, names = self.replay, self.replay.names
        while replay.at < replay.last:
            await asyncio.sleep(_BETWEEN_MOVES / SPEEDS[self._speed])
            before = replay.view()
            replay.seek(replay.at + 1)
            if self.uno.style.settings.motion:
                beats = storyboard(before, replay.view(), names)
                self._animation.load(beats, 1 / SPEEDS[self._speed])
                await self._animation.run()
            self._playing = replay.at < replay.last
            self._painting.repaint()
        self._playing = False

"""Replay: a match on the same table, back and forth."""

import asyncio

from textual import events
from textual.app import ComposeResult

from uno_tui.bots.review import Judgement, costliest
from uno_tui.core.match import Match
from uno_tui.core.view import ONLOOKER
from uno_tui.host.replay import Replay
from uno_tui.text.names import Names, in_order
from uno_tui.ui.keys import key_name
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.replay import paint_moves, paint_timeline
from uno_tui.ui.paint.table import paint_table
from uno_tui.ui.paint.words import Button
from uno_tui.ui.screens.review import ReviewScreen
from uno_tui.ui.table.motion import storyboard
from uno_tui.ui.table.projector import Projector
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.painting import Painting

SPEEDS = (0.5, 1, 2, 4, 16)
_BETWEEN_MOVES = 0.6  # seconds, at speed 1
_SPOILER = "This round is still being played. Show its hidden hands all the same?"
_KEYS = {
    "left": "step -1",
    "right": "step 1",
    "up": "round -1",
    "down": "round 1",
    "b": "incident -1",
    "n": "incident 1",
    "home": "seek 0",
    "end": "end",
    "space": "play",
    "enter": "play",
    "+": "faster",
    "=": "faster",
    "-": "slower",
    "v": "seat",
    "o": "open",
    "p": "branch",
    "r": "review",
    "escape": "back",
}
_LEGEND = [
    Button("step", "step 1", note="←→"),
    Button("round", "round 1", note="↑↓"),
    Button("incident", "incident 1", note="b/n"),
    Button("seat", "seat", note="v"),
    Button("open", "open", note="o"),
    Button("play on", "branch", note="p"),
    Button("review", "review", note="r"),
    Button("back", "back", note="esc"),
]


class ReplayScreen(Page[None]):
    def __init__(self, match: Match, round_number: int = 1) -> None:
        super().__init__()
        self.replay = Replay(match, round_number)
        self._painting = Painting(self._paint)
        self._projector = Projector(self._painting.repaint)
        self._playing, self._speed = False, SPEEDS.index(1)
        self._reviews: dict[tuple[int, int], dict[int, Judgement | None]] = {}  # by seat and round

    def compose(self) -> ComposeResult:
        self.uno.dress_for(self.replay.match.edition.id)
        yield self._painting

    def _paint(self, canvas: Canvas, look: Look) -> None:
        replay, order = self.replay, self.uno.settings.hand_order
        names, players = Names.of(replay.match), replay.match.players
        scene = self._projector.scene(replay.view(), names, players, replay.seat, order)
        scene.tag, scene.keys, scene.log = "Replay · ", _LEGEND, ()
        scene.all_hands = [in_order(hand, order) for hand in replay.all_hands()]
        scene.buttons = [
            Button("◀", "step -1"),
            Button("Pause" if self._playing else "Play ", "play"),
            Button("▶", "step 1"),
            Button(f"Speed {SPEEDS[self._speed]}x (- +)", "next speed"),
        ]
        scene.chosen_button = 1
        layout = paint_table(canvas, look, scene)
        if not (scene.showing or scene.celebration):
            paint_moves(canvas, layout.log.inset(1, 1) if layout.size else layout.log, look, replay)
        reviews = (
            costliest([j for j in judged.values() if j]) for judged in self._reviews.values()
        )
        paint_timeline(canvas, layout.status, look, replay, [j.index for js in reviews for j in js])
        if replay.viewer == ONLOOKER:
            hidden = (
                "This round is still being played, so its hands are hidden. Press o to see them."
            )
            canvas.center(layout.hand.row(3), hidden, look.palette.muted)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._do(_KEYS.get(key_name(event.key, event.character)))

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        self._do(event.action)

    def on_screen_suspend(self) -> None:
        self._stop()

    def _do(self, action: str | None) -> None:
        if not action or self.app.screen is not self:
            return
        verb, _, detail = action.partition(" ")
        if verb == "play":
            self._stop() if self._playing else self._play()
        elif action in ("faster", "slower", "next speed"):
            wanted = self._speed + (-1 if action == "slower" else 1)
            self._speed = wanted % len(SPEEDS) if detail else max(0, min(wanted, len(SPEEDS) - 1))
        else:
            self._stop()
            self._go(verb, int(detail or 0) if verb != "seat" or detail else None)
        self._painting.repaint()

    def _go(self, verb: str, number: int | None) -> None:
        replay, by = self.replay, number or 0
        match verb:
            case "step":
                replay.seek(replay.at + by)
            case "seek":
                replay.seek(by)
            case "end":
                replay.seek(replay.last)
            case "round":
                replay.jump([*replay.round_starts, replay.last], by)
            case "incident":
                replay.jump(replay.incidents, by)
            case "seat" | "open" if replay.is_secret:
                Confirm(_SPOILER, "Show them").then(lambda: self._spoil(verb, number))
            case "seat":
                replay.seat = (
                    (replay.seat + 1) % len(replay.match.players) if number is None else by
                )
            case "open":
                replay.open_hands = not replay.open_hands
            case "review" if replay.viewer == ONLOOKER:
                Confirm(_SPOILER, "Show them").then(lambda: self._spoil(verb, number))
            case "review":
                judged = self._reviews.setdefault((replay.seat, replay.round), {})
                self.app.push_screen(ReviewScreen(replay, judged), self._look_at)
            case "branch":
                self._branch()
            case "back":
                self.close()

    def _look_at(self, index: int | None) -> None:
        if index is not None:
            self.replay.seek(index)
            self._painting.repaint()

    def _spoil(self, verb: str, number: int | None) -> None:
        self.replay.spoil()
        self.replay.open_hands = False
        self._go(verb, number)
        self._painting.repaint()

    def _branch(self) -> None:
        match = self.replay.match
        if match.phase == "match-over":
            self.app.push_screen(Confirm("The match is over here. Go back a move or more first."))
            return
        seat = self.replay.seat
        question = "Start a new match from this moment? The original stays as it is."
        if all(player.bot for player in match.players):
            question += f" You take the seat of {match.players[seat].name}."
        if self.replay.is_secret:
            question += " This round is still being played there, and the copy will show its cards."
        Confirm(question, "Play on from here", eager=not self.replay.is_secret).then(
            lambda: self.uno.play_on_from(match, seat)
        )

    def _play(self) -> None:
        if self.replay.at == self.replay.last:
            self.replay.seek(0)
        self._playing = True
        work_on(self, self._roll)

    def _stop(self) -> None:
        self.workers.cancel_node(self)
        self._playing, self._projector.beat = False, None

    async def _roll(self) -> None:
        replay, names = self.replay, Names.of(self.replay.match)
        while replay.at < replay.last:
            await asyncio.sleep(_BETWEEN_MOVES / SPEEDS[self._speed])
            before = replay.view()
            replay.seek(replay.at + 1)
            if self.uno.settings.motion:
                beats = storyboard(before, replay.view(), names)
                await self._projector.play(beats, 1 / SPEEDS[self._speed])
            self._playing = replay.at < replay.last
            self._painting.repaint()
        self._playing = False

"""One page's stay in a room: what it follows, and where in it the person is."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from uno_tui.art import themes
from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.bots.findings import Mistake, Review
from uno_tui.page.at_table import AtTable
from uno_tui.page.messages import BrowserSettings, TabState
from uno_tui.present import lobby
from uno_tui.present.rule_sets import how_long
from uno_tui.present.storyboard import Beat
from uno_tui.room.protocol import RoomConnection
from uno_tui.storage.settings import Settings
from uno_tui.table.protocol import NoReplay, Replayed, Report, Viewpoint
from uno_tui.text.names import Names

SCORES = ("scores",)
_MOST_NEWS = 20


@cache
def palettes() -> dict[str, themes.Palette]:
    """Load the bundled themes. The host's own are not a guest's to see."""
    return themes.load()[0]


class PageState:
    def __init__(
        self, room: RoomConnection, place: TabState, liking: BrowserSettings, known: dict[int, str]
    ) -> None:
        """`known` are the codes, by person, of those who have played in this browser."""
        self.room, self.place, self.liking, self.known = room, place, liking, known
        self.now = room.snapshot()
        self.table: AtTable | None = None
        self.news: list[str] = []
        self.fault = ""  # why the room refused
        self.returns_as = ""  # a code
        self.judged: tuple[Report, Review] | None = None
        self.tries: dict[int, str] = {}  # the coach's verdict, by the index of a mistake
        self.replay_runs = False
        self.replay_beats: list[Beat] = []
        self.changed = asyncio.Event()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._estimate: tuple[object, str] = None, ""  # with the game that it is of
        self._counted: object = None  # the end of the round whose score sheet has opened
        self._sit_down(is_back=True)
        self.start("room", self._follow)

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def start(self, name: str, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run a job in the background, in place of any other of that name."""

        async def run() -> None:
            try:
                await job()
            except Exception as crash:
                if not self.ended.done():
                    self.ended.set_exception(crash)
            self.changed.set()

        if earlier := self._tasks.get(name):
            earlier.cancel()
        self._tasks[name] = asyncio.create_task(run())

    # What the parts are made from

    @property
    def at_table(self) -> AtTable | None:
        return None if self.place.in_lobby else self.table

    @property
    def names(self) -> Names:
        """The names of the match that is shown or being played, or else of the next."""
        if self.table and (not self.place.in_lobby or lobby.is_playing(self.now)):
            return self.table.now.names
        return Names(self.now.game.rule_set.table_edition, self.now.game.rules)

    @property
    def deck(self) -> Deck:
        names, known = self.names, palettes()
        palette = known.get(self.liking.theme) or known.get(
            names.edition.id, known[themes.BASE_THEME]
        )
        return Deck.of(Look(palette), names)

    @property
    def settings(self) -> Settings:
        return Settings(hand_order=self.liking.hand_order, talk=self.liking.talk)

    def replayed(self) -> Replayed | None:
        if not (self.at_table and self.place.replay):
            return None
        try:
            now = self.at_table.connection.replay(self.place.replay)
        except NoReplay:  # the others have taken the round back
            self.place.replay = None
            return None
        self.place.replay = now.at
        return now

    def ask_for_the_review(self, table: AtTable) -> None:
        async def work() -> None:
            with suppress(NoReplay):  # the others have taken the round back
                report = await table.connection.report()
                found = await table.connection.review(Viewpoint(0, table.now.home))
                if table is self.table and table.now.sheet.winners:
                    self.judged, self.tries = (report, found), {}

        if not self.judged:
            self._start_unless_busy("review", work)

    def puzzle(self, index: str) -> tuple[Mistake, Replayed] | None:
        mistakes = self.judged[1].mistakes if self.judged else ()
        mistake = next((one for one in mistakes if one.setting and str(one.index) == index), None)
        if not (mistake and self.table and self.table.now.sheet.winners):
            return None
        return mistake, self.table.connection.replay(Viewpoint(mistake.index, self.table.now.home))

    def estimate(self) -> str:
        """Say how long a round of the next game takes. The answer is ready at a later call."""

        async def work() -> None:
            self._estimate = game, await asyncio.to_thread(how_long, game.rule_set, game.players)

        if self._estimate[0] == (game := self.now.game):
            return self._estimate[1]
        self._start_unless_busy("estimate", work)
        return "Trying these rules out…"

    def _start_unless_busy(self, name: str, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if name not in self._tasks or self._tasks[name].done():
            self.start(name, job)

    def open(self, words: Sequence[str]) -> None:
        sheets = self.place.sheets
        self.place.sheets = [*(one for one in sheets[-5:] if one != tuple(words)), tuple(words)]

    # Following

    async def _follow(self) -> None:
        async for now in self.room.snapshots():
            was, self.now = self.now, now
            if now.role != "newcomer":
                self.news = [*self.news, *lobby.news(was, now)][-_MOST_NEWS:]
            self._sit_down()
            if was.role != now.role:  # so that a newcomer sees their own code
                self.place.in_lobby = bool(self.table)
            self.changed.set()
        if not self.ended.done():
            self.ended.set_result(None)

    def _sit_down(self, is_back: bool = False) -> None:
        connection, place = self.room.table(), self.place
        if connection is (self.table and self.table.connection):
            place.in_lobby &= bool(connection)
            return
        if not is_back:
            # Whoever is typing a name goes on with it.
            place.sheets = [one for one in place.sheets if one == ("name",)]
            place.in_lobby, place.replay, place.card, place.forms = False, None, None, []
            place.calling = place.has_verdict = False
        self.table = self.judged = self._counted = None
        if connection and (match := self.room.snapshot().match):
            self.table = AtTable(connection, match.number, place, self.changed.set)
            self.table.on_rest = self._rest
            self.start("table", self.table.follow)

    def _rest(self) -> None:
        """Open the score sheet once the end of a round has been shown."""
        if not (table := self.at_table) or self.place.has_verdict:
            return
        now = table.now
        end = (now.jump_count, now.view.round) if now.is_over else None
        if end != self._counted:
            self._counted, self.judged = end, None
            if end and not self.place.replay and SCORES not in self.place.sheets:
                self.place.sheets.insert(0, SCORES)
            self.changed.set()

    def close_what_is_outdated(self) -> None:
        if self._counted and self.table and not self.table.now.is_over:
            self._counted = self.judged = None
            self.place.sheets = [one for one in self.place.sheets if one != SCORES]

"""The state of one page: the room and table that it follows, and what the person has open."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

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
_NAME_FORM = ("name",)
_MOST_NEWS = 20  # sentences that wait to be sent
_MOST_BENEATH = 5  # sheets that stay open under a new one


class CoachFindings(NamedTuple):
    """What the coach has found in a finished match."""

    report: Report
    review: Review


@cache
def palettes() -> dict[str, themes.Palette]:
    """Load the bundled themes. The host's own are not a guest's to see."""
    return themes.load()[0]


class PageState:
    """All that one page shows: the room, the table if there is one, and what is open over them."""

    def __init__(
        self,
        room: RoomConnection,
        tab: TabState,
        browser_settings: BrowserSettings,
        known: dict[int, str],
        code: str,
    ) -> None:
        """Start following a room, which the page has entered by `code`.

        `known` holds the codes, by person, of those who have played in this browser.
        """
        self.room = room
        self.tab = tab
        self.browser_settings = browser_settings
        self.known = known
        self._entry_code = code
        self.now = room.snapshot()
        self.table: AtTable | None = None
        self.news: list[str] = []
        self.fault = ""  # why the room refused
        self.returns_as = ""  # the code by which the page is to come in again
        self.judged: CoachFindings | None = None
        self.tries: dict[int, str] = {}  # the coach's verdict, by the index of a mistake
        self.replay_runs = False
        self.replay_beats: list[Beat] = []
        self.changed = asyncio.Event()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._estimate = ""
        self._estimated_game: object = None
        self._scored_end: object = None  # the end of the round whose score sheet has opened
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
        """The table, if the page is showing it rather than the lobby."""
        return None if self.tab.in_lobby else self.table

    @property
    def code(self) -> str:
        """The code that lets this page in: its person's own, if they have one."""
        me = self.now.person(self.now.me)
        return me.code if me else self._entry_code

    @property
    def names(self) -> Names:
        """The names of the match that is shown or being played, or else of the next."""
        if self.table and (not self.tab.in_lobby or lobby.is_playing(self.now)):
            return self.table.now.names
        return Names(self.now.game.rule_set.table_edition, self.now.game.rule_set.rules)

    @property
    def deck(self) -> Deck:
        """The cards' look, in the browser's theme or else the edition's own."""
        names = self.names
        known = palettes()
        editions_own = known.get(names.edition.id, known[themes.BASE_THEME])
        palette = known.get(self.browser_settings.theme) or editions_own
        return Deck.of(Look(palette), names)

    @property
    def settings(self) -> Settings:
        """The browser's settings, in the form that a Scene is made with."""
        return Settings(
            hand_order=self.browser_settings.hand_order, talk=self.browser_settings.talk
        )

    def replayed(self) -> Replayed | None:
        """Return the position of the open replay. A replay that is gone is closed."""
        if not (self.at_table and self.tab.replay):
            return None
        try:
            now = self.at_table.connection.replay(self.tab.replay)
        except NoReplay:  # the others have taken the round back
            self.tab.replay = None
            return None
        self.tab.replay = now.at
        return now

    def ask_for_the_review(self, table: AtTable) -> None:
        """Have the coach judge the match in the background, unless that is done or begun."""

        async def work() -> None:
            with suppress(NoReplay):  # the others have taken the round back
                report = await table.connection.report()
                found = await table.connection.review(Viewpoint(0, table.now.home))
                if table is self.table and table.now.sheet.winners:
                    self.judged = CoachFindings(report, found)
                    self.tries = {}

        if not self.judged:
            self._start_unless_busy("review", work)

    def puzzle(self, index: str) -> tuple[Mistake, Replayed] | None:
        """Return the mistake at an index with its position, if it can be tried again."""
        mistakes = self.judged.review.mistakes if self.judged else ()
        mistake = next((one for one in mistakes if one.setting and str(one.index) == index), None)
        if not (mistake and self.table and self.table.now.sheet.winners):
            return None
        return mistake, self.table.connection.replay(Viewpoint(mistake.index, self.table.now.home))

    def estimate(self) -> str:
        """Say how long a round of the next game takes. The answer is ready at a later call."""
        game = self.now.game

        async def work() -> None:
            self._estimate = await asyncio.to_thread(how_long, game.rule_set, game.players)
            self._estimated_game = game

        if self._estimated_game == game:
            return self._estimate
        self._start_unless_busy("estimate", work)
        return "Trying these rules out…"

    def _start_unless_busy(self, name: str, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if name not in self._tasks or self._tasks[name].done():
            self.start(name, job)

    def open(self, words: Sequence[str]) -> None:
        """Open the sheet that some words stand for, on top of the others."""
        opened = tuple(words)
        beneath = [one for one in self.tab.sheets[-_MOST_BENEATH:] if one != opened]
        self.tab.sheets = [*beneath, opened]

    # Following

    async def _follow(self) -> None:
        async for now in self.room.snapshots():
            was, self.now = self.now, now
            if now.role != "newcomer":
                self.news = [*self.news, *lobby.news(was, now)][-_MOST_NEWS:]
            self._sit_down()
            if was.role != now.role:  # so that a newcomer sees their own code
                self.tab.in_lobby = bool(self.table)
            self.changed.set()
        if not self.ended.done():
            self.ended.set_result(None)

    def _sit_down(self, is_back: bool = False) -> None:
        """Follow the room's present table. A page that `is_back` keeps what it had open."""
        connection = self.room.table()
        tab = self.tab
        if connection is (self.table and self.table.connection):
            tab.in_lobby &= bool(connection)
            return
        if not is_back:
            # Whoever is typing a name goes on with it.
            tab.sheets = [one for one in tab.sheets if one == _NAME_FORM]
            tab.in_lobby = False
            tab.replay = tab.card = None
            tab.forms = []
            tab.calling = tab.has_verdict = False
        self.table = self.judged = self._scored_end = None
        if connection and (match := self.room.snapshot().match):
            self.table = AtTable(connection, match.number, tab, self.changed.set)
            self.table.on_rest = self._rest
            self.start("table", self.table.follow)

    def _rest(self) -> None:
        """Open the score sheet once the end of a round has been shown."""
        if not (table := self.at_table) or self.tab.has_verdict:
            return
        now = table.now
        end = (now.jump_count, now.view.round) if now.is_over else None
        if end != self._scored_end:
            self._scored_end = end
            self.judged = None
            if end and not self.tab.replay and SCORES not in self.tab.sheets:
                self.tab.sheets.insert(0, SCORES)
            self.changed.set()

    def close_what_is_outdated(self) -> None:
        """Close a round's score sheet once play has gone on."""
        if self._scored_end and self.table and not self.table.now.is_over:
            self._scored_end = self.judged = None
            self.tab.sheets = [one for one in self.tab.sheets if one != SCORES]

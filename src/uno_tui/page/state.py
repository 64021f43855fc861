"""The state of one page: the room and table that it follows, and what the person has open."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from functools import cache, partial
from typing import Any

from uno_tui.art import themes
from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.language import Reader, tr
from uno_tui.language.catalogues import known_language
from uno_tui.page.at_table import AtTable
from uno_tui.page.messages import BrowserSettings, TabState
from uno_tui.page.reviewing import Reviewing
from uno_tui.present import lobby
from uno_tui.present.rule_sets import how_long
from uno_tui.present.storyboard import Beat
from uno_tui.room.protocol import RoomConnection, RoomSnapshot
from uno_tui.storage.settings import Settings
from uno_tui.table.hints import wake_the_coach
from uno_tui.table.protocol import NoReplay, Replayed
from uno_tui.text.names import Names

SCORES = ("scores",)
_NAME_FORM = ("name",)
_REVIEW_SHEETS = ("review", "puzzle")
_RESULT_LASTS = 30.0  # seconds on a television, before it shows the code to join again
_MOST_NEWS = 20  # sentences that wait to be sent
_MOST_BENEATH = 5  # sheets that stay open under a new one


@cache
def palettes() -> dict[str, themes.Palette]:
    """Load the bundled themes. The host's own are not a guest's to see."""
    return themes.load()[0]


def deck_for(names: Names, theme: str) -> Deck:
    """Return the cards' look, in a theme or else in the edition's own."""
    known = palettes()
    editions_own = known.get(names.edition.theme, known[themes.BASE_THEME])
    return Deck.of(Look(known.get(theme) or editions_own), names)


class Guest(Reader):
    """The reader of a page: in the language that they have chosen, or else their browser's."""

    def __init__(self, automatic: str, chosen: str) -> None:
        super().__init__()
        self._automatic = automatic
        self.choose(chosen)

    def choose(self, chosen: str) -> None:
        self.language = known_language(chosen) or self._automatic


class PageState:
    """All that one page shows: the room, the table if there is one, and what is open over them."""

    def __init__(
        self,
        room: RoomConnection,
        tab: TabState,
        browser_settings: BrowserSettings,
        known: dict[int, str],
        code: str,
        reader: Guest,
    ) -> None:
        """Start following a room, which the page has entered by `code`.

        `known` holds the codes, by person, of those who have played in this browser.
        """
        self.room = room
        self.tab = tab
        self.browser_settings = browser_settings
        self.known = known
        self.reader = reader
        self._entry_code = code
        self.now = room.snapshot()
        self.table: AtTable | None = None
        self.news: list[str] = []
        self.fault = ""  # why the room refused
        self.returns_as = ""  # the code by which the page is to come in again
        self.notice = ""  # for the table, in place of a tip
        self.typed_name = ""  # the last that the room refused
        self._reviewing: Reviewing | None = None
        self.replay_runs = False
        self.replay_beats: list[Beat] = []
        self.changed = asyncio.Event()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._estimate = ""
        self._estimated: object = None  # the game and the language that it is for
        self._scored_end: object = None  # the end of the round whose score sheet has opened
        self._round = 0  # that was being played at the last look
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

    def choose_language(self, chosen: str) -> None:
        """Change the page's language, and take again all that was worded in the last one."""
        self.browser_settings.language = chosen
        self.reader.choose(chosen)
        self._receive(self.room.snapshot())
        if self.table:
            self.table.reword()
        if self._reviewing:
            self.start("review", self._reviewing.reword)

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
        return deck_for(self.names, self.browser_settings.theme)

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

    @property
    def reviewing(self) -> Reviewing | None:
        """The review of the match that has ended. The first look at it sets the coach to work."""
        if not self._reviewing and (table := self.table) and table.now.sheet.winners:
            self._reviewing = Reviewing(table.connection, table.now)
            self.start("review", self._reviewing.judge)
        return self._reviewing

    def estimate(self) -> str:
        """Say how long a round of the next game takes. The answer is ready at a later call."""
        game = self.now.game
        wanted = game, self.reader.language

        async def work() -> None:
            self._estimate = await asyncio.to_thread(how_long, game.rule_set, game.players)
            self._estimated = wanted

        if self._estimated == wanted:
            return self._estimate
        self._start_unless_busy("estimate", work)
        return tr("Trying these rules out…")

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
            self._receive(now)
        if not self.ended.done():
            self.ended.set_result(None)

    def _receive(self, now: RoomSnapshot) -> None:
        was, self.now = self.now, now
        if now.role != "newcomer":
            self.news = [*self.news, *lobby.news(was, now)][-_MOST_NEWS:]
        if now.leads and not was.leads and was.role == now.role:
            # Translators: "Menu" and "The room" are the labels of buttons.
            self.notice = tr("You lead the room now. Menu, then The room, shows what you can do.")
        self.notice = (lobby.latecomer(was, now) or self.notice) if now.leads else ""
        self.returns_as = self.returns_as or now.granted_code
        self._sit_down()
        if was.role != now.role:  # so that a newcomer sees their own code
            self.tab.in_lobby = bool(self.table)
        self.changed.set()

    def _sit_down(self, is_back: bool = False) -> None:
        """Follow the room's present table. A page that `is_back` keeps what it had open."""
        connection = self.room.table()
        tab = self.tab
        if connection is (self.table and self.table.connection):
            tab.in_lobby &= bool(connection)
            return
        if not is_back:
            # Whoever is typing a name, or reading the review, goes on with it.
            tab.sheets = [one for one in tab.sheets if one == _NAME_FORM or _is_review(one)]
            tab.in_lobby = False
            tab.replay = tab.card = None
            tab.forms = []
            tab.calling = tab.has_verdict = False
        self.table = self._scored_end = None
        if connection and (match := self.room.snapshot().match):
            self.table = AtTable(connection, match.number, tab, self.changed.set)
            self.table.on_rest = self._rest
            self.start("table", self.table.follow)
            self.start("coach", partial(wake_the_coach, self.table.now))
            self._round = self.table.now.view.round

    def _rest(self) -> None:
        """Open the score sheet once the end of a round has been shown."""
        if not (table := self.at_table) or self.tab.has_verdict:
            return
        now = table.now
        end = (now.jump_count, now.view.round) if now.is_over else None
        if end != self._scored_end:
            self._scored_end = end
            self.tab.shows_result |= bool(end)
            if end and not self.tab.replay and SCORES not in self.tab.sheets:
                self.tab.sheets.insert(0, SCORES)
            if now.sheet.winners and self.now.role == "watcher":
                self.start("result", self._go_back_to_the_code)
            self.changed.set()

    async def _go_back_to_the_code(self) -> None:
        """Show a television the lobby again, unless somebody has opened something on it."""
        await asyncio.sleep(_RESULT_LASTS)
        is_untouched = self.tab.sheets in ([], [SCORES]) and not self.tab.replay
        if is_untouched and self.table and self.table.now.sheet.winners:
            self.tab.sheets = []
            self.tab.in_lobby = True

    def close_what_is_outdated(self) -> None:
        """Once play has gone on, close the last round's result and any replay of it."""
        tab = self.tab
        now = self.table.now if self.table else None
        if reviewing := self._reviewing:
            is_this_table = self.table and self.table.connection is reviewing.connection
            was_undone = is_this_table and now and now.jump_count != reviewing.now.jump_count
            if was_undone or not (is_this_table or any(map(_is_review, tab.sheets))):
                self._reviewing = None
        if not now:
            return
        if now.view.round != self._round:
            self._round = now.view.round
            tab.replay = None
            self.replay_runs = False
        if tab.shows_result and not now.is_over:
            self._scored_end = tab.replay = None
            tab.shows_result = False
            tab.sheets = [one for one in tab.sheets if one != SCORES]


def _is_review(sheet: tuple[str, ...]) -> bool:
    return bool(sheet) and sheet[0] in _REVIEW_SHEETS

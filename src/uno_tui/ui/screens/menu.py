"""The menu."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from uno_tui.art.look import Look
from uno_tui.core.editions import DEFAULT_EDITION, EDITIONS
from uno_tui.core.setup import PERSON, Player
from uno_tui.language import phrase, tr, trn, trp
from uno_tui.room.tables import Tables
from uno_tui.storage import days
from uno_tui.storage.errors import SaveError
from uno_tui.storage.labels import brief
from uno_tui.storage.library import Entry
from uno_tui.text.daily import menu_note
from uno_tui.text.names import shown_name
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.title import paint_title
from uno_tui.ui.services import services_of
from uno_tui.ui.textual_private import TidyScreen
from uno_tui.ui.widgets.base import work_on
from uno_tui.ui.widgets.menu_list import Item
from uno_tui.ui.widgets.menu_tiles import MenuTiles
from uno_tui.ui.widgets.painting import Painting
from uno_tui.ui.widgets.read_saves import read_ahead

if TYPE_CHECKING:
    from uno_tui.table.last_lineup import LastLineup
    from uno_tui.table.lineup import Lineup

_WIDTH = 76
_SWITCH_KEY = "p"
_BETWEEN_LOOKS_AT_THE_DATE = 5  # seconds; a timer set for midnight would stop while a laptop sleeps


class MenuScreen(TidyScreen[None]):
    """The first screen."""

    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self.uno, self._library = services_of(self), tables.library
        self._faults = self.uno.style.faults[:]
        self._date_shown = days.now().date()
        self._latest: Entry | None = None  # the match to go on with
        self._menu = MenuTiles(self._items(), self._paint_tile)
        self._has_been_left = False

    def compose(self) -> ComposeResult:
        yield Painting(paint_title, id="art")
        yield Horizontal(self._menu, id="menu")
        if self._faults:
            yield Painting(self._paint_faults, id="notices")

    def on_mount(self) -> None:
        self.call_after_refresh(work_on, self, self._read_ahead)
        self.set_interval(_BETWEEN_LOOKS_AT_THE_DATE, self._follow_the_date)

    def _follow_the_date(self) -> None:
        if self.app.screen is self and self._date_shown != days.now().date():
            self._offer_afresh()

    def _offer_afresh(self) -> None:
        self._date_shown = days.now().date()
        self._menu.offer(self._items())
        for painting in self.query(Painting):
            painting.repaint()

    def reword(self) -> None:
        self._offer_afresh()

    async def _read_ahead(self) -> None:
        await read_ahead(self._library, self.app.size.height - 8)

    def on_screen_suspend(self) -> None:
        self._has_been_left = True

    def on_screen_resume(self) -> None:
        if self._has_been_left and self.app.screen is self:
            self._offer_afresh()

    def _items(self) -> list[Item]:
        """List the tiles, each always in its place, and then the row of keys."""
        profile = self.uno.profile.now
        about = tr("{edition}, against two bots", edition=EDITIONS[DEFAULT_EDITION].title_noun)
        playing = tr("Playing: {player}", player=shown_name(profile.me.name))
        return [
            self._going_on() or Item(tr("Quick game"), self._quick_game, about),
            Item(
                tr("New match"),
                self._new_match,
                # Translators: At most two lines of 22 letters.
                tr("Choose the game, the players and the rules"),
            ),
            Item(
                tr("Play with friends"),
                self.uno.host,
                # Translators: At most two lines of 22 letters.
                tr("They join from their phones or computers"),
            ),
            Item(tr("Today's deal"), self._daily, self._daily_note()),
            # Translators: At most 21 letters.
            Item(tr("Saved matches"), self._saves, tr("Resume or replay")),
            # Translators: At most 21 letters.
            Item(tr("Keep score"), self._keep_score, tr("For real cards")),
            # Translators: statistics. At most 21 letters.
            Item(tr("Records"), self._records, tr("Who has won what")),
            # Translators: a noun, and what it is for. At most 21 letters.
            Item(tr("Practice"), self._practice, tr("Mend your habits")),
            # Translators: At most 21 letters.
            Item(tr("Settings"), self._settings, tr("Name, theme, pace")),
            *([Item(playing, self._switch, _SWITCH_KEY)] if profile.people else []),
            Item(tr("Rules"), self._rules, "?"),
            Item(trp("button", "Quit"), self.app.exit, "q"),
        ]

    def _paint_tile(self, canvas: Canvas, rect: Rect, look: Look, number: int) -> None:
        from uno_tui.ui.paint import tile_art  # a small window does without

        if number == 0:
            going_on = self._latest.summary if self._latest else None
            tile_art.paint_players(canvas, rect, look, self.uno.profile.now.me, going_on)
        elif number == 1:
            tile_art.paint_editions(canvas, rect, look)
        else:
            tile_art.paint_friends(canvas, rect, look)

    def on_key(self, event: events.Key) -> None:
        if event.key == _SWITCH_KEY and self.uno.profile.now.people and self.app.screen is self:
            self._switch()

    def _switch(self) -> None:
        from uno_tui.ui.screens.household import choose_player

        choose_player(self, self._offer_afresh)

    def _going_on(self) -> Item | None:
        try:
            self._latest = latest = self._library.latest_unfinished()
        except SaveError as error:
            # Translators: {reason} is such as "cannot be read: no permission".
            fault = phrase("The folder of saves: {reason}.", reason=error.reason)
            self._faults[:0] = {fault} - {*self._faults}
            return None
        if not latest:
            return None
        path = self._library.path(latest)
        return Item(tr("Continue"), lambda: self.uno.resume(path), brief(latest))

    def _paint_faults(self, canvas: Canvas, look: Look) -> None:
        faults = self._faults
        told = str(faults[0])
        if more := len(faults) - 1:
            # Translators: more warnings.
            told += " " + trn("({count} more: see Settings)", "({count} more: see Settings)", more)
        width = min(_WIDTH, canvas.area.width)
        rows = words.wrap([told], width)
        words.paint_rows(canvas, canvas.area.middle(width, 1).x, 0, look, rows, look.palette.alert)

    def _quick_game(self) -> None:
        from uno_tui.table.lineup import Lineup
        from uno_tui.table.owner import with_owner

        lineup = with_owner(Lineup.usual(), self.uno.profile.now)
        self.uno.sit_down(lambda tables: tables.start(lineup))

    def _daily_note(self) -> str:
        kept = days.own_deals(self.uno.profile.now, self._library.folders)
        first = kept.first(str(days.now().date()))
        self._faults += {kept.fault} - {"", *self._faults}
        return menu_note(bool(first), first.totals if first else None, kept.streak())

    def _daily(self) -> None:
        today = days.now().date()
        deals = days.own_deals(self.uno.profile.now, self._library.folders)
        is_begun = bool(deals.first(str(today)))
        self.uno.sit_down(lambda tables: tables.daily(today), is_begun)

    def _practice(self) -> None:
        from uno_tui.ui.screens.practice import PracticeScreen

        self.app.push_screen(PracticeScreen(self._library))

    @cached_property
    def _last(self) -> LastLineup:
        from uno_tui.table.last_lineup import LastLineup

        return LastLineup(self._library.folders)

    def _last_lineup(self) -> Lineup:
        from uno_tui.table.owner import with_owner

        return with_owner(self._last.read(), self.uno.profile.now)

    def _new_match(self) -> None:
        from uno_tui.table.owner import identified
        from uno_tui.ui.screens.new_match import NewMatchScreen

        def start(lineup: Lineup) -> None:
            self._last.keep(identified(lineup, self.uno.profile))
            self.uno.sit_down(lambda tables: tables.start(lineup))

        lineup = self._last_lineup()
        self.app.push_screen(NewMatchScreen(lineup, start, warning=self._last.warning))

    def _keep_score(self) -> None:
        self.uno.set_up_pad(_for_people(self._last_lineup()))

    def _saves(self) -> None:
        from uno_tui.ui.screens.saves import SavesScreen

        self.app.push_screen(SavesScreen(self._library))

    def _records(self) -> None:
        from uno_tui.ui.screens.records import RecordsScreen

        self.app.push_screen(RecordsScreen(self._library))

    def _rules(self) -> None:
        from uno_tui.ui.screens.rules import RulesScreen

        self.app.push_screen(RulesScreen(self._last.read().edition))

    def show_help(self) -> None:
        self._rules()

    def _settings(self) -> None:
        from uno_tui.ui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())


def _for_people(last: Lineup) -> Lineup:
    """Return the last line-up without its bots, made up to two."""
    named = [player for player in last.players if not player.bot and player.name != PERSON]
    taken = [player.name for player in named]
    numbered = (tr("Player {number}", number=number) for number in (1, 2, 3))
    spare = [Player(name) for name in numbered if name not in taken]
    people = [*named, *spare][: max(2, len(named))]
    return replace(last, players=tuple(people), undo=None, youngest=0, little_ones=False)

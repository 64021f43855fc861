"""Saved matches: the list with its samples and its trash, and a preview of the chosen one."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.art.look import Look
from uno_tui.core.setup import TITLE_CELLS
from uno_tui.core.shown_text import check_text
from uno_tui.language import marked, tr, translated, trp
from uno_tui.present import saved_matches
from uno_tui.present.saved_matches import ACTIONS, ALL, DELETED, FILTERS, Listed
from uno_tui.room.look_back import Glance, glance
from uno_tui.storage import library
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import printable
from uno_tui.storage.library import Entry, Library
from uno_tui.storage.trash import Trash
from uno_tui.ui.any_screen import FORM_KEYS
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.preview import paint_preview
from uno_tui.ui.screens import sending
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.controls import ButtonGrid, DropDown, button, text, text_box
from uno_tui.ui.widgets.dialogs import AskText
from uno_tui.ui.widgets.painting import Painting
from uno_tui.ui.widgets.read_saves import read_gradually
from uno_tui.ui.widgets.row_list import RowList


class SavesScreen(FullScreen[None]):
    """The list of saved matches."""

    AUTO_FOCUS = "RowList"
    KEYS = [
        *FORM_KEYS,
        ("/", marked("search names, titles, dates")),
        ("delete", marked("delete the chosen match")),
        ("u", marked("undo deleting")),
    ]
    BINDINGS = [
        Binding("slash", "search", show=False),
        Binding("delete", "act('delete')", show=False),
        Binding("u", "undo", show=False),
    ]

    def __init__(self, saves: Library) -> None:
        super().__init__()
        self._library = saves
        self._trash = Trash(saves.folders)
        # Translators: a column that says how far a match has come. At most 10 letters.
        how_far = tr("How far")
        self._list = RowList({trp("column", "Match"): 0, how_far: 10}, lines=2)
        # Translators: "/" is the key to press.
        self._search = text_box("", tr("/ to search"), "search")
        self._filter = DropDown([(saved_matches.filter_label(kind), kind) for kind in FILTERS], ALL)
        self._preview = Painting(self._paint_preview, id="preview")
        self._entries: list[Entry] = []
        self._samples: dict[Path, Listed] = {}
        self._deleted: dict[Path, Listed] = {}
        self._shown: list[tuple[Path, Listed]] = []
        self._previewed: tuple[Listed, Glance | str] | None = None  # a text says why there is none
        self._just_deleted: list[Path] = []  # in the trash, the latest last
        self._to_choose: Path | None = None  # once the list has been read again

    def compose(self) -> ComposeResult:
        yield text(tr("Saved matches"), "title")
        with Container(classes="body", id="both"):
            with Vertical(id="listing"):
                yield Horizontal(self._search, self._filter, id="finding")
                yield self._list
            yield self._preview
        yield text("", id="news")
        labels = {id: translated(label) for id, label in ACTIONS.items()}
        labels |= {"import": trp("button", "Import"), "back": trp("button", "Back")}
        yield ButtonGrid(*(button(label, id) for id, label in labels.items()), upright=4)

    def on_mount(self) -> None:
        self._say("")
        self._follow_the_choice()
        work_on(self, self._read)

    # The list

    async def _read(self) -> None:
        try:
            async for entries in read_gradually(self._library, self.app.size.height // 2):
                self._entries = [entry for entry in entries if entry.is_read]
                self._offer()
            for path in set(library.samples()) - set(self._samples):
                entry = await asyncio.to_thread(library.entry_outside, path)
                self._samples[path] = Listed(entry, "sample")
            self._offer()
            await self._read_the_trash()
        except SaveError as error:
            self.uno.explain(error)

    async def _read_the_trash(self) -> None:
        """Empty the trash of what is too old, and read the rest if it is being looked at."""
        paths = await asyncio.to_thread(self._trash.contents)
        if self._kind == DELETED:
            self._deleted = {
                path: Listed(await asyncio.to_thread(library.entry_outside, path), "deleted")
                for path in paths
            }
            self._offer()

    @property
    def _kind(self) -> str:
        return self._filter.selection or ALL

    def _offer(self) -> None:
        kind, search = self._kind, self._search.value
        rows = [(self._library.path(entry), Listed(entry)) for entry in self._entries]
        if kind == DELETED:
            rows = list(self._deleted.items())
        elif kind == ALL and not search:
            rows += sorted(self._samples.items())
        self._shown = [row for row in rows if saved_matches.is_wanted(row[1].entry, kind, search)]
        self._list.offer([listed.cells for _, listed in self._shown])
        paths = [path for path, _ in self._shown]
        if self._to_choose and self._to_choose in paths:
            self._list.choose(paths.index(self._to_choose))
            self._to_choose = None
        self._follow_the_choice()

    @property
    def _chosen(self) -> tuple[Path, Listed] | None:
        return self._shown[self._list.cursor_row] if self._shown else None

    @property
    def _actions(self) -> list[str]:
        return self._chosen[1].actions(bool(self.uno.hosted_room)) if self._chosen else []

    def action_search(self) -> None:
        self._search.focus()

    def action_back(self) -> None:
        if self._search.value or self._search.has_focus:
            self._search.value = ""
            self._list.focus()
        else:
            self.close()

    def on_input_changed(self) -> None:
        self._offer()

    def on_input_submitted(self) -> None:
        self._list.focus()

    def on_select_changed(self) -> None:
        self._offer()
        if self._kind == DELETED:
            work_on(self, self._read)

    # The preview

    def on_data_table_row_highlighted(self) -> None:
        self._follow_the_choice()

    def _follow_the_choice(self) -> None:
        actions = self._actions
        for id in ACTIONS:
            offer = self.query_one(f"#{id}")
            if offer.has_focus and id not in actions:
                self._list.focus()
            offer.display = id in actions
        self.query_one(ButtonGrid).fit()
        chosen = self._chosen
        if not chosen:
            self._previewed = None
            self._preview.repaint()
        elif not self._previewed or self._previewed[0] != chosen[1]:
            work_on(self, partial(self._look_at, *chosen), "preview")

    async def _look_at(self, path: Path, listed: Listed) -> None:
        try:
            self._previewed = listed, await asyncio.to_thread(glance, path)
        except SaveError as error:
            self._previewed = listed, f"{printable(path.name)}: {error.reason}."
        self._preview.repaint()

    def _paint_preview(self, canvas: Canvas, look: Look) -> None:
        listed, seen = self._previewed or (None, "")
        if listed and isinstance(seen, Glance):
            paint_preview(canvas, look, seen, listed.note)
        elif isinstance(seen, str) and (seen or self._samples):
            told = seen or saved_matches.nothing_listed(self._kind, self._search.value)
            rows = words.wrap([told], canvas.area.width)
            place = canvas.area.middle(canvas.area.width, len(rows))
            words.center_rows(canvas, place, look, rows, look.palette.muted)

    # What can be done

    def on_data_table_row_selected(self) -> None:
        if self._actions:
            self.action_act(self._actions[0])

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "back":
            self.close()
        elif event.button.id != "import":
            self.action_act(str(event.button.id))
        elif self.app.screen is self:
            sending.ask_for_a_file(self, self._library, self._show_the_new)

    def action_act(self, action: str) -> None:
        # A quick click can come before the button has gone.
        if self.app.screen is not self or not self._chosen or action not in self._actions:
            return
        path, listed = self._chosen
        self._say("")
        match action:
            case "resume" | "open" if not self.uno.hosted_room:
                self.uno.resume(path)
            case "resume" | "open" | "host":
                self.uno.host(path)
            case "replay":
                self.uno.watch_save(path)
            case "rename":
                title = (listed.entry.summary and listed.entry.summary.title) or ""
                ask = AskText(tr("A title for this match, or none:"), title, _check_title)
                self.app.push_screen(ask, partial(self._rename, path))
            case "export":
                sending.ask_for_a_format(self, path, self._library.folders)
            case "delete":
                self._try(partial(self._delete, path))
            case "restore":
                self._try(partial(self._restore, path))

    def action_undo(self) -> None:
        if self._just_deleted:
            self._try(partial(self._restore, self._just_deleted[-1]))

    def _rename(self, path: Path, title: str | None) -> None:
        self._list.focus()
        if title is not None:
            self._try(lambda: library.rename(path, title or None))

    def _delete(self, path: Path) -> None:
        self._just_deleted.append(self._trash.put(path))
        self._entries = [entry for entry in self._entries if entry.file != path.name]
        # Else a second Enter would delete the next one too.
        self._list.focus()
        self._offer()
        self._say(translated(saved_matches.JUST_DELETED))

    def _restore(self, deleted: Path) -> None:
        self._just_deleted = [path for path in self._just_deleted if path != deleted]
        self._deleted.pop(deleted, None)
        self._to_choose = self._trash.restore(deleted)
        self._say(translated(saved_matches.PUT_BACK))

    def _show_the_new(self, path: Path, news: str) -> None:
        self._search.value = ""
        self._filter.value = ALL
        self._to_choose = path
        self._list.focus()
        self._say(news)
        work_on(self, self._read)

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except SaveError as error:
            self.uno.explain(error)
        work_on(self, self._read)

    def _say(self, news: str) -> None:
        label = self.query_one("#news", Label)
        label.update(Content(news))
        label.display = bool(news)


def _check_title(title: str) -> None:
    if title:
        check_text(title, "title", TITLE_CELLS)

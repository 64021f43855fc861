"""Saved matches, and the samples."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import TITLE_CELLS, check_text
from uno_tui.storage import library, listing
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import printable
from uno_tui.storage.library import Entry, Library
from uno_tui.table.replay import Replay
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.dialogs import Ask, AskText, Confirm
from uno_tui.ui.widgets.listing import listed
from uno_tui.ui.widgets.row_list import RowList

_COLUMNS = {"Match": 0, "Scores": 0, "How far": 9, "Last played": 16}
_NOT_FOR_SAMPLES = ("resume", "rename", "delete")
_EXPORTS = {"text": "Transcript", "csv": "Score sheet (CSV)", "json": "JSON", "no": "Cancel"}


class SavesScreen(Page[None]):
    AUTO_FOCUS = "RowList"

    def __init__(self, saves: Library) -> None:
        super().__init__()
        self._library, self._list = saves, RowList(_COLUMNS)
        self._saves: list[Entry | Path] = []  # a Path is a sample

    def compose(self) -> ComposeResult:
        yield text("Saved matches", "title")
        with Vertical(classes="body"):
            yield self._list
            yield text("", "muted", "detail")
        actions = ("resume", "replay", "rename", "export", "delete", "back")
        yield buttons(**{action: action.title() for action in actions})

    def on_mount(self) -> None:
        self._reload()

    def _reload(self) -> None:
        work_on(self, self._read)

    async def _read(self) -> None:
        try:
            async for entries in listed(self._library):
                self._offer([entry for entry in entries if entry.is_read])
        except SaveError as error:
            self._offer([])
            self.uno.explain(error)

    def _offer(self, entries: list[Entry]) -> None:
        self._saves = [*entries, *library.samples()]
        self._list.offer([_row(save) for save in self._saves])

    def on_data_table_row_highlighted(self) -> None:
        if not self._saves:
            return
        save = self._saves[self._list.cursor_row]
        detail = "A finished match between bots, to watch."
        if isinstance(save, Entry):
            summary = save.summary
            detail = f"{printable(save.id)}: {listing.scores(summary) if summary else save.fault}"
            if summary and summary.used_undo:
                detail += " (* won with undo)"
        self.query_one("#detail", Label).update(Content(detail))
        for action in _NOT_FOR_SAMPLES:
            self.query_one(f"#{action}").disabled = isinstance(save, Path)

    def on_data_table_row_selected(self) -> None:
        save = self._saves[self._list.cursor_row]
        finished = isinstance(save, Path) or (save.summary and save.summary.winners)
        self._act("replay" if finished else "resume")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "back":
            self.close()
        elif self._saves:
            self._act(str(event.button.id))

    def _act(self, action: str) -> None:
        if self.app.screen is not self:
            return
        save = self._saves[self._list.cursor_row]
        path = save if isinstance(save, Path) else self._library.path(save)
        summary = None if isinstance(save, Path) else save.summary
        if isinstance(save, Path) and action in _NOT_FOR_SAMPLES:
            return  # a quick click can come before the button is disabled
        match action:
            case "resume":
                self.uno.sit_down(lambda tables: tables.resume(path), resumed=True)
            case "replay":
                self._try(lambda: self.uno.show_replay(Replay.of(path)))
            case "rename":
                title = (summary and summary.title) or ""
                ask = AskText("A title for this match, or none:", title, _check_title)
                self.app.push_screen(ask, partial(self._rename, path))
            case "export":
                self.app.push_screen(
                    Ask("Export it as:", _EXPORTS, eager=True), partial(self._export, path)
                )
            case "delete":
                what = listing.brief(save) if isinstance(save, Entry) else ""
                confirm = Confirm(f"{what}\n\nDelete this match for good?", "Delete", "Keep it")
                confirm.then(lambda: self._try(lambda: library.delete(path)))

    def _rename(self, path: Path, title: str | None) -> None:
        if title is not None:
            self._try(lambda: library.rename(path, title or None))

    def _export(self, path: Path, form: str | None) -> None:
        def write() -> None:
            out = printable(self._library.export(path, str(form)), 500)
            self.app.push_screen(Confirm(f"Written to\n{out}"))

        if form not in (None, "no"):
            self._try(write)

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except SaveError as error:
            self.uno.explain(error)
        self._reload()


def _check_title(title: str) -> None:
    if title:
        check_text(title, "title", TITLE_CELLS)


def _row(save: Entry | Path) -> tuple[str, ...]:
    if isinstance(save, Path):
        return (f"Sample: {EDITIONS[save.stem].title}", "played by the bots", "finished", "")
    return listing.row(save)

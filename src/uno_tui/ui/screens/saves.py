"""Saved matches, and the samples."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import TITLE_CELLS, check_text
from uno_tui.storage import labels, library
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import printable
from uno_tui.storage.library import Entry, Library
from uno_tui.storage.summary import Summary
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.controls import DropDown, button, text, text_box
from uno_tui.ui.widgets.dialogs import AskText, ButtonDialog, Confirm
from uno_tui.ui.widgets.read_saves import read_gradually
from uno_tui.ui.widgets.row_list import RowList

_COLUMNS = {"Match": 0, "How far": 14, "Scores": 0, "Last played": 16}
_FILTERS: dict[str, Callable[[Summary], object]] = {
    "all": bool,
    "unfinished": lambda summary: not summary.winners,
    "finished": lambda summary: summary.winners,
    "score pads": lambda summary: summary.is_pad,
    **{
        e.title: partial(lambda id, summary: summary.edition == id, e.id) for e in EDITIONS.values()
    },
}
_NOT_FOR_SAMPLES = ("resume", "host", "rename", "delete")
_EXPORTS = {"text": "Transcript", "csv": "Score sheet (CSV)", "json": "JSON", "no": "Cancel"}


class SavesScreen(FullScreen[None]):
    """The list of saved matches."""

    AUTO_FOCUS = "RowList"
    BINDINGS = [Binding("slash", "search", show=False)]

    def __init__(self, saves: Library) -> None:
        super().__init__()
        self._library, self._list = saves, RowList(_COLUMNS, 2)
        self._search = text_box("", "/ to search: a name, a title, 2026-12", "search")
        self._filter = DropDown([(name, name) for name in _FILTERS], "all")
        self._entries: list[Entry] = []
        self._saves: list[Entry | Path] = []  # a Path is a sample

    def compose(self) -> ComposeResult:
        yield text("Saved matches", "title")
        with Vertical(classes="body"):
            yield Horizontal(self._search, self._filter, id="finding")
            yield self._list
            yield text("", "muted", "detail")
        actions = ("resume", "host", "replay", "rename", "export", "delete", "back")
        yield Container(*(button(action.title(), action) for action in actions), id="choices")

    def on_mount(self) -> None:
        self._reload()

    def _reload(self) -> None:
        work_on(self, self._read)

    async def _read(self) -> None:
        try:
            async for entries in read_gradually(self._library, self.app.size.height - 8):
                self._offer([entry for entry in entries if entry.is_read])
        except SaveError as error:
            self._offer([])
            self.uno.explain(error)

    def _offer(self, entries: list[Entry]) -> None:
        self._entries, search, kind = entries, self._search.value, self._filter.selection or "all"
        wanted = (e for e in entries if kind == "all" or (e.summary and _FILTERS[kind](e.summary)))
        self._saves = [entry for entry in wanted if labels.matches_search(entry, search)]
        self._saves += library.samples() if kind == "all" and not search else []
        self._list.offer([_row(save) for save in self._saves])
        if not self._saves:
            self.query_one("#detail", Label).update("No saved match fits.")

    def action_search(self) -> None:
        self._search.focus()

    def on_input_changed(self) -> None:
        self._offer(self._entries)

    def on_select_changed(self) -> None:
        self._offer(self._entries)

    def on_input_submitted(self) -> None:
        self._list.focus()

    def on_data_table_row_highlighted(self) -> None:
        if not self._saves:
            return
        save = self._saves[self._list.cursor_row]
        detail = "A finished match between bots, to watch."
        if isinstance(save, Entry):
            summary = save.summary
            detail = f"{printable(save.id)}: {labels.scores(summary) if summary else save.fault}"
            if summary and summary.used_undo:
                detail += " (* won with undo)"
        self.query_one("#detail", Label).update(Content(detail))
        for action in _NOT_FOR_SAMPLES:
            self.query_one(f"#{action}").disabled = isinstance(save, Path)
        if isinstance(save, Entry) and save.summary and save.summary.is_pad:
            self.query_one("#host").disabled = True

    def on_data_table_row_selected(self) -> None:
        save = self._saves[self._list.cursor_row]
        finished = isinstance(save, Path) or (
            save.summary and save.summary.winners and not save.summary.is_pad
        )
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
            case "resume" if not self.uno.hosted_room:
                self.uno.resume(path)
            case "resume" | "host":
                self.uno.host(path)
            case "replay":
                self.uno.watch_save(path)
            case "rename":
                title = (summary and summary.title) or ""
                ask = AskText("A title for this match, or none:", title, _check_title)
                self.app.push_screen(ask, partial(self._rename, path))
            case "export":
                self.app.push_screen(
                    ButtonDialog("Export it as:", _EXPORTS, eager=True), partial(self._export, path)
                )
            case "delete":
                what = labels.brief(save) if isinstance(save, Entry) else ""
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
        return (f"Sample: {EDITIONS[save.stem].title}", "finished", "played by the bots", "")
    return labels.row(save)

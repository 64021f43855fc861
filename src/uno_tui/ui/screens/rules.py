"""The keys, the rules and the cards."""

from math import ceil
from pathlib import Path
from textwrap import wrap
from typing import Self

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Select

from uno_tui.art.cards import Deck
from uno_tui.art.look import SHAPES, Look
from uno_tui.core.edition import Edition
from uno_tui.core.known_sets import editions_of
from uno_tui.core.rule_set import RuleSet
from uno_tui.language import tr, translated, trp
from uno_tui.present.keys import USUAL_KEYS, Do
from uno_tui.storage.files import printable
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.text.names import color_name, sentence
from uno_tui.text.rulebook import Rulebook, every_rule
from uno_tui.ui.actions import Browse, named
from uno_tui.ui.any_screen import KeyList
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.rulebook import paint_in_columns, paint_sections
from uno_tui.ui.sizes import is_large
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.controls import DropDown, buttons, text
from uno_tui.ui.widgets.painting import Painting

_LEAST_COLUMN = 64  # of a page that has several
_KEY_COLUMN = 40  # the width of a key with what it does, where there are two columns
_KEY_NAME = 10  # the width of a key's name, with the gap after it
_PAGES = ("keys", "rules", "pieces")


class RulesScreen(FullScreen[None]):
    """The pages of keys, rules and cards: for one table, or for an edition that can be changed."""

    BINDINGS = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", show=False, priority=True),
    ]
    AUTO_FOCUS = "VerticalScroll"

    def __init__(
        self, about: Rulebook | Edition, page: str = "rules", keys: KeyList = (), note: str = ""
    ) -> None:
        """Open at a page. `keys` are those of the screen beneath, if that is not the table."""
        super().__init__()
        self._book = every_rule(about) if isinstance(about, Edition) else about
        self._page = page
        self._keys = keys
        self._note = note
        self._editions: dict[str, Edition] = {}
        if isinstance(about, Edition):
            known = RuleSets(self.uno.tables.library.folders if self.uno.tables else None).known()
            self._editions = editions_of(known, RuleSet.usual(about))
        self._painting = Painting(self._paint)

    @classmethod
    def of_a_new_edition(cls, edition: Edition, file: Path) -> Self:
        """Show the cards of an edition that has just been written, and where it is."""
        note = tr("Change it in any text editor: {file}", file=printable(file, 500))
        return cls(every_rule(edition), "pieces", note=note)

    def show_help(self) -> None:
        self.close()

    @property
    def _edition(self) -> Edition:
        return self._book.names.edition

    def compose(self) -> ComposeResult:
        title = tr("Keys and rules") if self._editions else self._book.title
        yield text(" · ".join([title, tr("←→ turn the page"), tr("↑↓ scroll")]), "title")
        if self._note:
            yield text(self._note, id="note")
        with Container(id="tabs"):
            if self._editions:
                labels = {edition.id: label for label, edition in self._editions.items()}
                yield DropDown([(one, one) for one in self._editions], labels[self._edition.id])
            yield buttons(**self._tabs(), back=trp("button", "Back"))
        yield VerticalScroll(self._painting)

    def on_resize(self) -> None:
        self._open(self._page)

    def action_turn(self, by: int) -> None:
        self._open(_PAGES[(_PAGES.index(self._page) + by) % len(_PAGES)])

    def on_select_changed(self, event: Select.Changed) -> None:
        self._book = every_rule(self._editions[str(event.value)])
        self._open(self._page)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id in _PAGES:
            self._open(event.button.id)
            self.query_one(VerticalScroll).focus()
        else:
            self.close()

    def _tabs(self) -> dict[str, str]:
        return {
            # Translators: those of the keyboard.
            "keys": tr("Keys"),
            "rules": tr("Rules"),
            "pieces": sentence(self._book.names.pieces),
        }

    def _open(self, page: str) -> None:
        self._page = page
        for name, label in self._tabs().items():
            tab = self.query_one(f"#{name}", Button)
            tab.label = Content(f"▶ {label}" if name == page else label)
            tab.styles.width = cell_len(label) + 4
        width = max(40, self.size.width if self._columns > 1 else min(110, self.size.width)) - 1
        self._painting.styles.width = width
        self._painting.styles.height = self._paint(Canvas(width, 0), self.uno.style.look)
        self._painting.repaint()
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _paint(self, canvas: Canvas, look: Look) -> int:
        """Paint the open page, and return the rows that it needs."""
        sections = self._book.pieces if self._page == "pieces" else self._book.rules
        deck = Deck.of(look, self._book.names)
        size = 2 if self.size.width > 100 else 0
        if self._page != "keys":
            return paint_in_columns(canvas, deck, sections, size, self._columns)
        # A large window has the rules beside the keys.
        width = canvas.area.width // 2 if self._columns > 1 else canvas.area.width
        keys = Canvas(width, canvas.area.height, look.palette.background)
        rows = self._paint_keys(keys, look)
        canvas.paste(keys, 0, 0)
        if self._columns > 1:
            rules = Canvas(width, canvas.area.height, look.palette.background)
            rows = max(rows, paint_sections(rules, deck, sections, size))
            canvas.paste(rules, width, 0)
        return rows

    @property
    def _columns(self) -> int:
        return self.app.size.width // _LEAST_COLUMN if is_large(*self.app.size) else 1

    def _keys_of_the_table(self) -> KeyList:
        keymap, names = self.uno.style.keymap, self._book.names
        left, right, *others = [
            (keymap.shown(named(action)), translated(meaning))
            for action, (_, meaning) in USUAL_KEYS.items()
        ]
        return [
            left,
            right,
            # Translators: the next card. What a key does is best told in at most 28 letters.
            ("↑ ↓ tab", tr("next one that can be played")),
            ("1-9 0", tr("choose a {piece} by its place", piece=names.piece)),
            ("r y g b", tr("choose by colour")),
            *others,
            ("space", tr("show my {pieces}, go on", pieces=names.pieces)),
            ("esc", tr("back, or pause")),
            ("pgup pgdn", tr("scroll the log")),
            (keymap.shown(Browse.PLAYERS), tr("look at the players")),
            (keymap.shown(Do.SAY), tr("say something, with guests")),
            ("q", tr("quit")),
        ]

    def _notes_on_the_table(self) -> list[str]:
        names = self._book.names
        shapes = (f"{shape} {color_name(color)}" for color, shape in SHAPES.items() if color)
        return [
            tr(
                "Click or tap a {piece} to choose it and again to play it, and the {pile} "
                "to draw. The bottom row can be clicked too, and the wheel scrolls the log.",
                piece=names.piece,
                pile=names.pile,
            ),
            tr(
                "With two {pieces} left, press {key} and then play. Nothing shows who forgot. "
                "After a wrong catch you must wait until everybody has had a turn.",
                pieces=names.pieces,
                key=self.uno.style.keymap.shown(Do.CALL),
            ),
            tr("Every colour has its shape: {shapes}.", shapes=", ".join(shapes)),
        ]

    def _paint_keys(self, canvas: Canvas, look: Look) -> int:
        palette = look.palette
        if self._keys:
            keys: KeyList = [(key, translated(meaning)) for key, meaning in self._keys]
            notes = []
        else:
            keys, notes = self._keys_of_the_table(), self._notes_on_the_table()
        width = min(78, canvas.area.width - 1)
        x = canvas.area.middle(width, 1).x
        rows = _paint_key_list(canvas, x, look, keys)
        notes.append(tr("Every move is saved as it is made."))
        lines = [line for note in notes for line in ("", *wrap(note, width - 2))]
        for y, line in enumerate(lines, start=rows):
            canvas.write(x + 2, y, line, palette.muted)
        return rows + len(lines)


def _paint_key_list(canvas: Canvas, left: int, look: Look, keys: KeyList) -> int:
    """Paint keys in one column or two, wrapping what is too long. Return the rows needed."""
    half = ceil(len(keys) / 2)
    columns = [keys[:half], keys[half:]] if canvas.area.width > 76 else [keys]
    rows = 0
    for number, column in enumerate(columns):
        x, y = left + number * _KEY_COLUMN, 0
        right = canvas.area.width if number == len(columns) - 1 else x + _KEY_COLUMN
        for key, meaning in column:
            canvas.write(x, y, key.rjust(_KEY_NAME - 1), look.palette.accent, bold=True)
            for line in wrap(meaning, right - x - _KEY_NAME):
                canvas.write(x + _KEY_NAME, y, line, look.palette.text)
                y += 1
        rows = max(rows, y)
    return rows

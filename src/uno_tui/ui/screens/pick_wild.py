"""Choosing an extra wild by its picture."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content

from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.language import tr, trp
from uno_tui.present.keys import Do
from uno_tui.present.rule_editor import Option
from uno_tui.text.names import Names
from uno_tui.ui.actions import Browse, PickCard
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.sizes import is_upright
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.painting import Painting

_ROWS_FOR_WORDS = 6


class PickWildScreen(Dialog[str]):
    """Shows one wild of each kind, and closes with the one that is picked."""

    BINDINGS = [
        Binding("left,up", "step(-1)", show=False),
        Binding("right,down,tab", "step(1)", show=False),
        Binding("enter", "pick", show=False),
    ]

    def __init__(self, options: Sequence[Option], names: Names) -> None:
        super().__init__()
        self._options = options
        self._names = names
        self._at = 0
        self._painting = Painting(self._paint)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(tr("Add a wild"))
            yield self._painting

    def action_step(self, by: int) -> None:
        self._at = (self._at + by) % len(self._options)
        self._painting.repaint()

    def action_pick(self) -> None:
        self.close(self._options[self._at].value)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        match event.action:
            case PickCard(index) if index != self._at:
                self.action_step(index - self._at)
            case PickCard() | Do.GO_ON:
                self.action_pick()
            case Do.CANCEL:
                self.close()

    def _paint(self, canvas: Canvas, look: Look) -> None:
        area = canvas.area
        chosen = self._options[self._at]
        foot = 2 if is_upright(self.app.size.width) else 1
        text_rows = _ROWS_FOR_WORDS * foot
        # Translators: a verb, under the chosen card. At most 7 letters.
        label = trp("under a card", "add")
        hand = Hand(
            [one.value for one in self._options], chosen=self._at, label=label, clickable=True
        )
        cards = area._replace(height=area.height - text_rows - foot)
        paint_hand(canvas, cards, Deck.of(look, self._names), hand, 3)
        canvas.center(area.row(cards.bottom), chosen.label, look.palette.accent, bold=True)
        rows = words.wrap([chosen.explains], min(90, area.width))[: text_rows - 1]
        words.center_rows(canvas, area.row(cards.bottom + 1), look, rows, look.palette.text)
        keys = [
            words.Button(trp("beside a key", "choose"), Browse.RIGHT, note="←→"),
            words.Button(trp("beside a key", "add it"), Do.GO_ON, note="enter"),
            words.Button(trp("beside a key", "back"), Do.CANCEL, note="esc"),
        ]
        words.paint_keys(canvas, Rect(0, area.height - foot, area.width, foot), look, keys)

"""A look at one player, over the table."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.language import marked, tr, trp
from uno_tui.present.keys import Do
from uno_tui.present.player_card import player_card
from uno_tui.text.short_names import clip
from uno_tui.ui.actions import Browse
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.sizes import is_upright
from uno_tui.ui.table.front_end import FrontEnd
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.painting import Painting


class PlayerCardScreen(Dialog[None]):
    """One player's card. The arrows go round the table."""

    KEYS = [("← →", marked("look at the next player")), ("esc", marked("go back"))]
    BINDINGS = [
        Binding("left,up", "turn(-1)", show=False),
        Binding("right,down,tab", "turn(1)", show=False),
        Binding("enter,space,i", "back", show=False),
    ]

    def __init__(self, front: FrontEnd, seat: int) -> None:
        super().__init__()
        self._front = front
        self._seat = seat
        self._painting = Painting(self._paint)

    def compose(self) -> ComposeResult:
        yield Vertical(self._painting, classes="dialog")

    def follow(self) -> None:
        self._painting.repaint()

    def action_turn(self, by: int) -> None:
        self._seat = (self._seat + by) % len(self._front.now.seats)
        self._painting.repaint()

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        if event.action is Browse.NEXT:
            self.action_turn(1)
        else:
            self.close()

    def _paint(self, canvas: Canvas, look: Look) -> None:
        now = self._front.now
        area = canvas.area
        palette = look.palette
        card = player_card(now, self._seat)
        face = portrait(look, card.face, "calm", 12 if area.height > 28 and area.width > 60 else 6)
        canvas.paste(face, 0, 0)
        x = face.area.width + 2
        canvas.write(x, 0, clip(card.name, area.width - x), palette.accent, bold=True)
        about = [row for line in card.about for row in words.wrap([line], area.width - x)]
        y = max(face.area.height, words.paint_rows(canvas, x, 1, look, about, palette.text)) + 1
        heading = tr("What everybody has seen this round")
        canvas.write(0, y, clip(heading, area.width), palette.accent, bold=True)
        seen = [row for line in card.seen for row in words.wrap([line], area.width)]
        y = words.paint_rows(canvas, 0, y + 1, look, seen, palette.text)
        foot = 2 if is_upright(self.app.size.width) else 1
        if card.played:
            # Translators: over the cards that one player has played.
            canvas.write(0, y, tr("Has played, in this order:"), palette.text)
            room = Rect(0, y + 1, area.width, area.height - y - 1 - foot)
            deck = Deck.of(look, now.names)
            paint_hand(canvas, room, deck, Hand(card.played, centered=False), 2)
        keys = [
            words.Button(trp("beside a key", "next player"), Browse.NEXT, note="←→"),
            words.Button(trp("beside a key", "back"), Do.CANCEL, note="esc"),
        ]
        words.paint_keys(canvas, Rect(0, area.height - foot, area.width, foot), look, keys)

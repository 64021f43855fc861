"""The lobby: each guest's invitation, and who has come."""

from textwrap import wrap

from msgspec import Struct
from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Button, Checkbox, Select

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.table.hosting import WATCH, HostError, Invitation, Lobby
from uno_tui.table.protocol import Connection
from uno_tui.text.cast import characters
from uno_tui.text.names import sentence
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.layout import is_upright
from uno_tui.ui.paint.portraits import paint_group
from uno_tui.ui.paint.qr import qr_code
from uno_tui.ui.screens.reseat import ReseatScreen
from uno_tui.ui.widgets.base import Page
from uno_tui.ui.widgets.controls import DropDown, Switch, button, text
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.painting import Painting

_LIMITS = {"no turn limit": 0, "30 s a turn": 30, "1 min a turn": 60, "5 min a turn": 300}
_FACES, _WITH_FACES = 9, 28  # rows
_BESIDE_CODE, _ABOVE_CODE = 41, 12  # the columns, or else the rows, that the words need
_ROUND_PAINTING = 2, 4  # the columns and rows of a window that the margins and buttons take
_PLAIN_WEB = "SSH is encrypted; the web page is not."


class PickGuest(Struct, frozen=True):
    seat: int


class LobbyScreen(Page[bool]):
    """Closes with True to go to the table."""

    AUTO_FOCUS = "#start"

    def __init__(self, host: Lobby, seat: Connection) -> None:
        super().__init__()
        self._host, self._seat = host, seat
        self._chosen, self._note = host.invitations()[0].seat, ""
        self._painting = Painting(self._paint)

    def compose(self) -> ComposeResult:
        hosting = self._host.hosting
        limit = round(hosting.turn_limit or 0)
        limits = list(_LIMITS.items())
        if limit not in _LIMITS.values():
            limits.append((f"{limit} s a turn", limit))
        yield text("Play with friends · ↑↓ choose a guest", "title")
        yield self._painting
        yield Container(
            Switch("Hints", hosting.hints, "hints"), DropDown(limits, limit), id="options"
        )
        labels = {
            "start": "Start" if hosting.in_lobby else "The table",
            "link": "Copy link",
            "ssh": "Copy ssh",
        }
        labels |= {"code": "New code", "players": "Players"} | (
            {"back": "Leave"} if hosting.in_lobby else {}
        )
        yield Container(*(button(label, id) for id, label in labels.items()), id="choices")

    def on_mount(self) -> None:
        self._host.on_change = self._painting.repaint

    def on_unmount(self) -> None:
        self._host.on_change = lambda: None

    @property
    def _invitation(self) -> Invitation:
        invitations = self._host.invitations()
        return next((one for one in invitations if one.seat == self._chosen), invitations[0])

    def on_key(self, event: events.Key) -> None:
        if event.key in ("up", "down") and isinstance(self.focused, Button):
            event.stop()
            event.prevent_default()
            seats = [one.seat for one in self._host.invitations()]
            place = seats.index(self._invitation.seat) + (1 if event.key == "down" else -1)
            self._chosen = seats[place % len(seats)]
            self._say("")
        elif event.key in ("c", "s"):
            self._do("link" if event.key == "c" else "ssh")

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        if isinstance(event.action, PickGuest):
            self._chosen = event.action.seat
            self._say("")

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        self._change(hints=event.value)

    def on_select_changed(self, event: Select.Changed) -> None:
        self._change(turn_limit=event.value or None)

    def _change(self, **options: object) -> None:
        self._host.hosting = replace(self._host.hosting, **options)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if self.app.screen is self:
            self._do(str(event.button.id))

    def _do(self, id: str) -> None:
        one = self._invitation
        match id:
            case "link" | "ssh":
                self.app.copy_to_clipboard(one.link if id == "link" else one.ssh)
                self._say(
                    "Copied, if this terminal allows that. If not, select it with Shift held."
                )
            case "code":
                question = f"{one.name}: make a new code? The old invitation stops working."
                Confirm(question, "New code").then(lambda: self._replace(one.seat))
            case "players":
                self.app.push_screen(ReseatScreen(self._seat))
            case _:
                self.close(id == "start")

    def _replace(self, seat: int) -> None:
        try:
            self._host.replace_code(seat)
            self._say("There is a new code.")
        except HostError as error:
            self._say(f"{sentence(str(error))}.")

    def _say(self, note: str) -> None:
        self._note = note
        self._painting.repaint()

    def _paint(self, canvas: Canvas, look: Look) -> None:
        palette, one = look.palette, self._invitation
        terminal = self.uno.style.terminal
        code = None if terminal.colors == "none" else qr_code(one.link, terminal.symbols)
        width, height = code.area[2:] if code else (0, 0)
        area = canvas.area.middle(
            min(canvas.area.width - 2, max(120, width + _BESIDE_CODE)),
            min(canvas.area.height, max(30, height + _ABOVE_CODE)),
        )
        fits_beside = width + _BESIDE_CODE <= area.width and height <= area.height
        fits_below = width <= area.width and height + _ABOVE_CODE <= area.height
        needed = height if fits_beside else height + _ABOVE_CODE if fits_below else 0
        if area.height >= max(_WITH_FACES, needed + _FACES) and not is_upright(canvas.area.width):
            faces = area._replace(y=area.bottom - _FACES, height=_FACES - 1)
            self._paint_faces(canvas, faces, look)
            area = area._replace(height=area.height - _FACES)
        browser, no_code = "In a browser, or by the QR code (c copies):", ""
        if code and fits_beside:
            canvas.paste(code, area.right - width, area.y + (area.height > height))
            area = area._replace(width=area.width - width - 2)
        elif code and fits_below:
            canvas.paste(code, area.middle(width, 1).x, area.bottom - height)
            area = area._replace(height=area.height - height)
        else:
            browser, no_code = "In a browser (c copies):", self._why_not_shown(code)
        told = [
            (browser, palette.muted),
            (one.link, palette.text),
            (no_code, palette.accent),
            ("In a terminal (s copies):", palette.muted),
            (one.ssh, palette.text),
            (f"Key {self._host.fingerprint}", palette.muted),
            (self._note or _PLAIN_WEB, palette.accent if self._note else palette.muted),
        ]
        if not self._seat.snapshot().own:
            told.append(("Nobody plays here: Players changes that.", palette.muted))
        rows = [(row, ink) for line, ink in told for row in _folded(line, area.width)]
        y = _paint_guests(
            canvas,
            area._replace(height=area.height - len(rows)),
            look,
            self._host.invitations(),
            one,
        )
        for y, (row, ink) in enumerate(rows, start=y):  # noqa: B020
            canvas.write(area.x, y, row, ink, bold=ink == palette.text)

    def _why_not_shown(self, code: Canvas | None) -> str:
        if self.uno.style.terminal.colors == "none":
            return "A QR code needs colours: send the link."
        if not code:
            return "The link is too long for a QR code: send it."
        columns = code.area.width + _BESIDE_CODE + _ROUND_PAINTING[0]
        rows = code.area.height + _ROUND_PAINTING[1]
        width, height = self.app.size
        size = f"{max(columns, width)}x{max(rows, height)}"
        return f"No room for the QR code: enlarge the window to {size}, or send the link."

    def _paint_faces(self, canvas: Canvas, rect: Rect, look: Look) -> None:
        now = self._seat.snapshot()
        cast = characters(now.sheet.edition.id, now.sheet.players, now.little_ones)
        names = [f"{one.name} …" if one.guest and one.away else one.name for one in now.seats]
        paint_group(canvas, rect, look, cast, names)


def _folded(line: str, width: int) -> list[str]:
    """A link or a key is broken anywhere, as it must be seen whole."""
    return wrap(line, width, break_on_hyphens=False)


def _paint_guests(
    canvas: Canvas, rect: Rect, look: Look, invitations: list[Invitation], chosen: Invitation
) -> int:
    """Returns the row after them."""
    palette, is_airy = look.palette, rect.height >= len(invitations) + 2
    columns = (
        1 if rect.height >= len(invitations) else 3 if rect.height * 2 < len(invitations) else 2
    )
    rows, width = -(-len(invitations) // columns), rect.width // columns
    for n, one in enumerate(invitations):
        row = Rect(rect.x + n // rows * width, rect.y + is_airy + n % rows, width - 1, 1)
        paper = palette.accent if one == chosen else palette.panel
        ink = ink_on(paper) if one == chosen else palette.text
        if one.seat == WATCH:
            state = f"{one.present} watching" if one.present else ""
        else:
            state = "✓ here" if one.present else "not here yet" if columns == 1 else ""
        canvas.fill(row, paper)
        canvas.write(
            row.x,
            row.y,
            clip(f"{'▶' if one == chosen else ' '} {one.name}", row.width - len(state) - 1),
            ink,
            bold=True,
        )
        canvas.write(row.right - len(state) - 1, row.y, state, ink)
        canvas.spot(row, PickGuest(one.seat))
    return rect.y + rows + 2 * is_airy

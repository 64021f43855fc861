"""The lobby: the next game, who has come, and an invitation."""

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.art.look import Look
from uno_tui.language import marked, tr, translated
from uno_tui.present import lobby
from uno_tui.present.choices import Choice, Go
from uno_tui.present.room_menu import PEOPLE, room_menu
from uno_tui.ui.any_screen import FORM_KEYS
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.lobby import PickRow, paint_lobby
from uno_tui.ui.services import RoomServices
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.controls import ButtonGrid, button, text
from uno_tui.ui.widgets.languages import LanguageButton
from uno_tui.ui.widgets.painting import Painting

_MOST_BUTTONS = 8
_TITLE = marked("Play with friends · ↑↓ choose a person")


class LobbyScreen(FullScreen[None]):
    """The screen of a hosted room: its people, its next game and its invitation."""

    AUTO_FOCUS = "Button"
    KEYS = [*FORM_KEYS, ("c", marked("copy the link")), ("s", marked("copy the ssh line"))]

    def __init__(self, room: RoomServices) -> None:
        super().__init__()
        self._room, self._note = room, ""
        self._row: int | None = None  # the chosen one, while the buttons have no focus
        self._choices: list[Choice] = []
        self._painting = Painting(self._paint)
        self._buttons = [button("", f"choice-{place}") for place in range(_MOST_BUTTONS)]
        self._for_a_guest = [] if self.uno.tables else [LanguageButton()]
        self._grid = ButtonGrid(*self._buttons, *self._for_a_guest)
        self._label_the_buttons()

    def compose(self) -> ComposeResult:
        yield text(translated(_TITLE), "title")
        yield self._painting
        yield self._grid

    def reword(self) -> None:
        self._note = ""
        self.query_one(".title", Label).update(Content(translated(_TITLE)))
        for one in self._for_a_guest:
            one.label = Content(tr("Language"))
        self.follow()

    def on_screen_resume(self) -> None:
        self.follow()
        if self.is_mounted:  # so that one Enter starts, whatever was chosen before
            self.set_focus(self._buttons[0])

    def follow(self) -> None:
        if not self.is_mounted:
            return
        if self.app.screen is self:
            self.uno.restyle(self._room.now.game.edition)
        if self._label_the_buttons() and self._row is None:
            self.set_focus(self._buttons[0])
        self._painting.repaint()

    def _label_the_buttons(self) -> bool:
        """Whether they now stand for something else."""
        was = [choice.word for choice in self._choices]
        self._choices = [one for one in room_menu(self._room.now).choices if one.word != PEOPLE]
        for place, one in enumerate(self._buttons):
            one.display = place < len(self._choices)
            one.label = self._choices[place].label if one.display else ""
        self._grid.fit()
        return was != [choice.word for choice in self._choices]

    def action_back(self) -> None:
        self._room.go(Go.TABLE if self._room.has_table else Go.LEAVE)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        place = self._buttons.index(event.button)
        if self.app.screen is self and place < len(self._choices):
            self._room.choose(self._choices[place])

    def on_descendant_focus(self) -> None:
        self._row = None
        self._painting.repaint()

    def on_key(self, event: events.Key) -> None:
        invitation, self._note = self._invitation(), ""
        if event.key in ("up", "down"):
            self._step(1 if event.key == "down" else -1)
        elif event.key == "enter" and self._row is not None:
            self._open(self._row)
        elif event.key in ("c", "s") and invitation:
            wants_link = event.key == "c" and invitation.link
            self.app.copy_to_clipboard(invitation.link if wants_link else invitation.ssh)
            self._note = tr(
                "Copied, if this terminal allows that. If not, select it with Shift held."
            )
        else:
            return
        event.stop()
        event.prevent_default()
        self._painting.repaint()

    def _step(self, step: int) -> None:
        """Through the people, and round by the buttons."""
        places = [None, *range(len(self._room.now.people))]
        at = places.index(self._row) if self._row in places else 0
        self._row = places[(at + step) % len(places)]
        self.set_focus(self._buttons[0] if self._row is None else None)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        if isinstance(event.action, PickRow) and self.app.screen is self:
            self._open(event.action.place)

    def _open(self, place: int) -> None:
        now = self._room.now
        names = [person.name for person in now.people[place : place + 1]]
        people = room_menu(now).at([PEOPLE])
        for choice in people.choices if people else ():
            if choice.word in names:
                self._room.choose(choice, [PEOPLE])

    def _invitation(self) -> lobby.Invitation | None:
        invitations, shown = lobby.invitations(self._room.now), self._room.shown
        wanted = [one for one in invitations if shown and one.whose == shown.whose]
        return next(iter(wanted or invitations), None)

    def _paint(self, canvas: Canvas, look: Look) -> None:
        terminal, now = self.uno.style.terminal, self._room.now
        paint_lobby(canvas, look, now, self._row, self._invitation(), self._note, terminal)

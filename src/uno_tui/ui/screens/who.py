"""Giving a name and picking a face."""

from collections.abc import Callable, Collection

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Button, Label

from uno_tui.core.errors import SetupError
from uno_tui.language import tr, trp
from uno_tui.text.names import in_a_sentence
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.controls import buttons, field, text, text_box
from uno_tui.ui.widgets.faces import Faces


class WhoScreen(FullScreen[bool]):
    """A form for a name and a face. `accept` is given both, and may raise SetupError."""

    AUTO_FOCUS = "Input"

    def __init__(
        self,
        title: str,
        name: str,
        face: str | None,
        accept: Callable[[str, str], object],
        taken: Collection[str] = (),
        ok: str = "",
        label: str = "",
    ) -> None:
        super().__init__()
        self._title = title
        self._accept = accept
        self._ok = ok or tr("OK")
        self._label = label or tr("Your name")
        self._name_input = text_box(name, id="name")
        self._faces = Faces(face, taken)

    def compose(self) -> ComposeResult:
        yield text(self._title, "title")
        yield Container(field(self._label, self._name_input), id="naming")
        yield self._faces
        yield text("", "fault", "fault")
        yield buttons(ok=self._ok, back=trp("button", "Back"))

    def on_input_changed(self) -> None:
        self.say("")

    def on_input_submitted(self) -> None:
        self._submit()

    def on_faces_submitted(self) -> None:
        self._submit()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "ok":
            self._submit()
        else:
            self.close()

    def _submit(self) -> None:
        if self.app.screen is not self:  # a second Enter was on its way
            return
        try:
            self._accept(self._name_input.value.strip(), self._faces.face)
        except SetupError as error:
            self.say(in_a_sentence(error))
            self._name_input.focus()
        else:
            self.close(True)

    def say(self, words: str) -> None:
        self.query_one("#fault", Label).update(Content(words))

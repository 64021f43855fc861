"""Small questions over a screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Label

from uno_tui.core.errors import SetupError
from uno_tui.language import tr
from uno_tui.text.names import sentence
from uno_tui.ui.widgets.base import FullScreen, T
from uno_tui.ui.widgets.controls import buttons, text, text_box
from uno_tui.ui.widgets.menu_list import Item, MenuList


class Dialog(FullScreen[T], ModalScreen[T]):
    """A screen that lies over another, which shows around it."""


class ButtonDialog(Dialog[str]):
    """A message with buttons. It closes with the id of the one pressed.

    "no" has the focus. Where no harm can be done, `eager` gives it to the first button.
    """

    AUTO_FOCUS = ""

    def __init__(self, message: str, answers: dict[str, str], eager: bool = False) -> None:
        super().__init__()
        self._first = next(iter(answers)) if eager else "no"
        self._message = message
        self._answers = answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield text(self._message)
            yield buttons(**self._answers)

    def on_mount(self) -> None:
        self.query_one(f"#{self._first}").focus()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.close(event.button.id)


class Confirm(ButtonDialog):
    """A question of yes or no. Without `yes`, it is a message with one button."""

    def __init__(
        self,
        message: str,
        yes: str | None = None,
        no: str = "",
        eager: bool = False,
        ok: str = "",
        key: str = "",
    ) -> None:
        """Ask a question. `key` says yes by itself."""
        self._key = key
        answers = {"yes": yes, "no": no or tr("Cancel")} if yes else {"no": ok or tr("OK")}
        super().__init__(message, answers, eager)

    def on_key(self, event: events.Key) -> None:
        if event.key == self._key:
            self.close("yes")

    def then(self, go_ahead: Callable[[], object]) -> None:
        """Ask, and go ahead on a yes."""

        def answered(answer: str | None) -> None:
            if answer == "yes":
                go_ahead()

        self.app.push_screen(self, answered)


class Pick(Dialog[str]):
    """A list of options. It closes with the one that is picked."""

    def __init__(self, title: str, options: Sequence[str]) -> None:
        super().__init__()
        self._title = title
        self._options = options

    def compose(self) -> ComposeResult:
        items = [Item(words, partial(self.close, words)) for words in self._options]
        with Vertical(classes="dialog narrow") as box:
            box.border_title = self._title
            yield MenuList([*items, Item(tr("Cancel"), self.close)])


class PickFrom(Dialog[str]):
    """A question with a list of answers, each a label and a note. It closes with the key of one."""

    def __init__(self, question: str, options: Mapping[str, tuple[str, str]]) -> None:
        super().__init__()
        self._question = question
        self._options = options

    def compose(self) -> ComposeResult:
        items = [
            Item(label, partial(self.close, key), note)
            for key, (label, note) in self._options.items()
        ]
        with Vertical(classes="dialog"):
            yield text(self._question, "heading")
            yield MenuList([*items, Item(tr("Cancel"), self.close)])


class AskText(Dialog[str]):
    """Asks for one line of text. It stays open while `check` raises SetupError for it."""

    def __init__(self, message: str, value: str, check: Callable[[str], object]) -> None:
        super().__init__()
        self._message = message
        self._value = value
        self._check = check

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield text(self._message)
            yield text_box(self._value)
            yield text("", "fault", "fault")
            yield buttons(yes=tr("OK"), no=tr("Cancel"))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "yes":
            self.on_input_submitted()
        else:
            self.close()

    def on_input_submitted(self) -> None:
        value = self.query_one(Input).value.strip()
        try:
            self._check(value)
        except SetupError as error:
            self.query_one("#fault", Label).update(Content(sentence(str(error))))
        else:
            self.close(value)

"""Settings. Each change is used, previewed and kept at once."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Checkbox, Label, Select
from textual.widgets.select import InvalidSelectValueError

from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.core.editions import DEFAULT_EDITION, EDITIONS
from uno_tui.core.errors import SetupError
from uno_tui.present.keys import USUAL_KEYS
from uno_tui.present.looks import ORDERS, TALK, theme_labels
from uno_tui.storage.settings import BY_EDITION, SettingsChange
from uno_tui.text.names import in_a_sentence, sentence
from uno_tui.ui.actions import named
from uno_tui.ui.keys import key_name
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.screens.household import add_player, edit_profile
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.controls import DropDown, Switch, button, buttons, field, text
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.painting import Painting

Options = Sequence[tuple[str, object]]
_SWITCHES = {
    "motion": "Motion",
    "automatic_call": "Call UNO for me",
    "automatic_draw": "Draw for me if nothing fits",
    "ascii_only": "Plain letters only (ASCII)",
    "talk": TALK,
    "bell": "Bell at my turn",
}
_ORDERS = [(label, order) for order, label in ORDERS.items()]


class SettingsScreen(FullScreen[None]):
    """The form of the settings and the keys. A control's id is the name of what it sets."""

    AUTO_FOCUS = "#theme"

    def __init__(self) -> None:
        super().__init__()
        self._awaited: str | None = None  # the action whose new key is about to be pressed
        self._themes = list(
            dict.fromkeys([BY_EDITION, *self.uno.style.palettes, self.uno.style.settings.theme])
        )

    def compose(self) -> ComposeResult:
        now = self.uno.style.settings
        themes = [(label, name) for name, label in theme_labels(self._themes).items()]
        paces = [(pace, pace) for pace in ("slow", "normal", "fast", "instant")]
        seconds = {s for s in (0, 1, 1.5, 2.5, 4, now.time_to_catch) if s != "key"}
        times: list[tuple[str, float | str]] = [(f"{s:g} s", s) for s in sorted(seconds)]
        times.append(("until I press a key", "key"))
        yield text("Settings", "title")
        with VerticalScroll(classes="body", can_focus=False):
            yield from self._controls(themes, paces, times)
            yield Painting(_paint_preview, id="preview")
        yield text("", "fault", "fault")
        faults = {"faults": "Warnings"} if self.uno.style.faults else {}
        add = {"add": "Add a person"} if self.uno.tables and not self.uno.room else {}
        yield buttons(back="Back", usual="Reset keys", **add, **faults)

    def _controls(self, themes: Options, paces: Options, times: Options) -> ComposeResult:
        now = self.uno.style.settings
        with Container(classes="columns"):
            with Vertical(id="choices"):
                if self.uno.tables:  # a guest has no profile here
                    yield field("Name and face", button(self._who(), "who"))
                yield field("Theme", DropDown(themes, now.theme, "theme"))
                if self.uno.tables:  # a guest plays at the host's pace
                    yield field("Pace", DropDown(paces, now.pace, "pace"))
                    yield field(
                        "Time to catch", DropDown(times, now.time_to_catch, "time_to_catch")
                    )
                yield field("Hand order", DropDown(_ORDERS, now.hand_order, "hand_order"))
                yield text("")
                for name, label in _SWITCHES.items():
                    if self.uno.tables or not name.startswith("automatic"):
                        yield Switch(label, getattr(now, name), name)
            with Vertical(id="keys"):
                yield text("Keys", "heading")
                for action, (_, meaning) in USUAL_KEYS.items():
                    yield field(sentence(meaning), button(self._key_of(action), action))

    def _key_of(self, action: str) -> str:
        return self.uno.style.keymap.shown(named(action)) or "none"

    def _who(self) -> str:
        me = self.uno.profile.now.me
        return f"{me.name} · {me.face}"

    def _show_who(self) -> None:
        self.query_one("#who", Button).label = Content(self._who())

    def on_select_changed(self, event: Select.Changed) -> None:
        self._change(str(event.select.id), event.value)

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        self._change(str(event.checkbox.id), event.value)

    def on_drop_down_browsed(self, event: DropDown.Browsed) -> None:
        if event.choice.id == "theme":
            self._preview(None if event.index is None else self._themes[event.index])
            self.query_one(Painting).repaint()

    def on_screen_suspend(self) -> None:
        self._preview(None)

    def _preview(self, theme: str | None) -> None:
        self.uno.style.previewed = theme
        self.uno.restyle()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._awaited = None
        if event.button.id == "back":
            self.close()
        elif event.button.id in ("who", "add"):
            if self.app.screen is self:
                (edit_profile if event.button.id == "who" else add_player)(self, self._show_who)
        elif event.button.id == "faults":
            self.app.push_screen(Confirm("\n\n".join(self.uno.style.faults[:4])))
        elif event.button.id == "usual":
            self._change("keys", {})
        else:
            self._awaited = event.button.id
            self.set_focus(None)
            self._say("Press the new key, or Escape to leave it.")

    def on_key(self, event: events.Key) -> None:
        action = self._awaited
        self._awaited = None
        if not action:
            return
        event.stop()
        self.query_one(f"#{action}").focus()
        key = key_name(event.key, event.character)
        self._say("")
        if event.key != "escape":
            self._apply(lambda settings: replace(settings, keys=settings.keys | {action: key}))

    def _change(self, name: str, value: Any) -> None:
        if getattr(self.uno.style.settings, name) != value:
            self._apply(lambda settings: replace(settings, **{name: value}))

    def _apply(self, change: SettingsChange) -> None:
        """Make a change, and bring every control in line with the settings."""
        style = self.uno.style
        try:
            self._say(style.change(change))
        except SetupError as error:
            self._say(in_a_sentence(error))
        self.uno.restyle()
        # The file may have brought other changes with it.
        for action in USUAL_KEYS:
            self.query_one(f"#{action}", Button).label = Content(self._key_of(action))
        with self.prevent(Checkbox.Changed, Select.Changed):
            for switch in self.query(Switch):
                switch.value = getattr(style.settings, str(switch.id))
            for choice in self.query(DropDown):
                with suppress(InvalidSelectValueError):  # typed by hand: in force, but not listed
                    choice.value = getattr(style.settings, str(choice.id))
        self.query_one(Painting).repaint()

    def _say(self, words: str) -> None:
        self.query_one("#fault", Label).update(Content(words))


def _paint_preview(canvas: Canvas, look: Look) -> None:
    felt = canvas.area.middle(min(canvas.area.width - 2, 190), canvas.area.height)
    canvas.fill(felt, look.palette.felt)
    deck = Deck(look, EDITIONS[DEFAULT_EDITION])
    paint_hand(canvas, felt, deck, Hand(deck.samples("theme-preview")))

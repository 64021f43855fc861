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
from uno_tui.language import marked, tr, translated, trp
from uno_tui.present.keys import USUAL_KEYS
from uno_tui.present.looks import ORDERS, TALK, theme_labels
from uno_tui.storage.settings import BY_EDITION, SettingsChange
from uno_tui.text.names import in_a_sentence, sentence, shown_name
from uno_tui.ui.actions import named
from uno_tui.ui.keys import key_name
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.screens.household import add_player, edit_profile
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.controls import DropDown, Switch, button, buttons, field, text
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.languages import language_labels
from uno_tui.ui.widgets.painting import Painting

Options = Sequence[tuple[str, object]]
_SWITCHES = {
    # Translators: whether cards are seen to move.
    "motion": marked("Motion"),
    # Translators: At most 32 letters.
    "automatic_call": marked("Call UNO for me"),
    # Translators: At most 32 letters.
    "automatic_draw": marked("Draw for me if nothing fits"),
    # Translators: At most 32 letters.
    "ascii_only": marked("Plain letters only (ASCII)"),
    "talk": TALK,
    # Translators: At most 32 letters.
    "bell": marked("Bell at my turn"),
}
_PACES = (
    marked("slow", "pace"),
    marked("normal", "pace"),
    marked("fast", "pace"),
    marked("instant", "pace"),
)


class SettingsScreen(FullScreen[None]):
    """The form of the settings and the keys. A control's id is the name of what it sets."""

    AUTO_FOCUS = "#theme"

    def __init__(self) -> None:
        super().__init__()
        self._awaited: str | None = None  # the action whose new key is about to be pressed
        self._said = ""
        self._themes = list(
            dict.fromkeys([BY_EDITION, *self.uno.style.palettes, self.uno.style.settings.theme])
        )

    def compose(self) -> ComposeResult:
        now = self.uno.style.settings
        themes = [(label, name) for name, label in theme_labels(self._themes).items()]
        paces = [(translated(pace, "pace"), pace) for pace in _PACES]
        seconds = {s for s in (0, 1, 1.5, 2.5, 4, now.time_to_catch) if s != "key"}
        times: list[tuple[str, float | str]] = [
            (tr("{seconds:g} s", seconds=s), s) for s in sorted(seconds)
        ]
        # Translators: At most 19 letters.
        times.append((tr("until I press a key"), "key"))
        yield text(tr("Settings"), "title")
        with VerticalScroll(classes="body", can_focus=False):
            yield from self._controls(themes, paces, times)
            yield Painting(_paint_preview, id="preview")
        yield text(self._said, "fault", "fault")
        faults = {"faults": tr("Warnings")} if self.uno.style.faults else {}
        add = {"add": tr("Add a person")} if self.uno.tables and not self.uno.room else {}
        yield buttons(back=trp("button", "Back"), usual=tr("Reset keys"), **add, **faults)

    def _controls(self, themes: Options, paces: Options, times: Options) -> ComposeResult:
        now = self.uno.style.settings
        languages = [(label, code) for code, label in language_labels(now.language).items()]
        orders = [(translated(label), order) for order, label in ORDERS.items()]
        with Container(classes="columns"):
            with Vertical(id="choices"):
                yield field(tr("Language"), DropDown(languages, now.language, "language"))
                if self.uno.tables:  # a guest has no profile here
                    yield field(tr("Name and face"), button(self._who(), "who"))
                yield field(tr("Theme"), DropDown(themes, now.theme, "theme"))
                if self.uno.tables:  # a guest plays at the host's pace
                    yield field(tr("Pace"), DropDown(paces, now.pace, "pace"))
                    yield field(
                        # Translators: the time to catch a missed call. At most 18 letters.
                        tr("Time to catch"),
                        DropDown(times, now.time_to_catch, "time_to_catch"),
                    )
                # Translators: how the cards in the hand are sorted. At most 18 letters.
                yield field(tr("Hand order"), DropDown(orders, now.hand_order, "hand_order"))
                yield text("")
                for name, label in _SWITCHES.items():
                    if self.uno.tables or not name.startswith("automatic"):
                        yield Switch(translated(label), getattr(now, name), name)
            with Vertical(id="keys"):
                yield text(tr("Keys"), "heading")
                for action, (_, meaning) in USUAL_KEYS.items():
                    yield field(sentence(translated(meaning)), button(self._key_of(action), action))

    def reword(self) -> None:
        self.call_later(self._compose_afresh)

    async def _compose_afresh(self) -> None:
        around = self.focused.ancestors_with_self if self.focused else []
        control = next((node.id for node in around if node.id), "language")
        await self.recompose()
        self.query(f"#{control}").focus()

    def _key_of(self, action: str) -> str:
        return self.uno.style.keymap.shown(named(action)) or trp("key", "none")

    def _who(self) -> str:
        me = self.uno.profile.now.me
        return f"{shown_name(me.name)} · {translated(str(me.face), 'face')}"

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
            self.app.push_screen(Confirm("\n\n".join(map(str, self.uno.style.faults[:4]))))
        elif event.button.id == "usual":
            self._change("keys", {})
        else:
            self._awaited = event.button.id
            self.set_focus(None)
            self._say(tr("Press the new key, or Escape to leave it."))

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
        self.uno.follow_the_language()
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
        self._said = words
        self.query_one("#fault", Label).update(Content(words))


def _paint_preview(canvas: Canvas, look: Look) -> None:
    felt = canvas.area.middle(min(canvas.area.width - 2, 190), canvas.area.height)
    canvas.fill(felt, look.palette.felt)
    deck = Deck(look, EDITIONS[DEFAULT_EDITION])
    paint_hand(canvas, felt, deck, Hand(deck.samples("theme-preview")))

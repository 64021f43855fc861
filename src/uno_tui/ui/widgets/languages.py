"""Choosing the language: the options for Settings, and a button for a guest."""

from collections.abc import Callable

from msgspec.structs import replace
from textual.content import Content
from textual.widgets import Button

from uno_tui.language import tr, trp
from uno_tui.language.choosing import AUTO, language_names
from uno_tui.storage.files import printable
from uno_tui.ui.services import services_of
from uno_tui.ui.widgets.dialogs import PickFrom


def language_labels(setting: str) -> dict[str, str]:
    """Label each value of the setting. The present one is there even if it was typed by hand."""
    labels = {AUTO: trp("language", "Automatic"), **language_names()}
    labels.setdefault(setting, printable(setting))
    return labels


class LanguageButton(Button):
    """A button that asks for the language, and calls `changed` once another is in force."""

    def __init__(self, changed: Callable[[], object] = lambda: None) -> None:
        super().__init__(Content(tr("Language")), id="language", compact=True)
        self.active_effect_duration = 0
        self._changed = changed

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        if self.app.screen is not self.screen:
            return
        setting = services_of(self).style.settings.language
        options = {
            code: (label, "✓" if code == setting else "")
            for code, label in language_labels(setting).items()
        }
        self.app.push_screen(PickFrom(tr("Language"), options), self._take)

    def _take(self, code: str | None) -> None:
        if not code:
            return
        uno = services_of(self)
        before = uno.reader.language
        uno.style.change(lambda settings: replace(settings, language=code))
        uno.follow_the_language()
        if uno.reader.language != before:
            self._changed()

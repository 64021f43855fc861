"""How one app looks and is worked: its settings, themes, keys and terminal."""

from collections.abc import Mapping, Sequence
from typing import Self

from msgspec.structs import replace

from uno_tui.art import themes
from uno_tui.art.look import Look
from uno_tui.core.editions import DEFAULT_EDITION, EDITIONS
from uno_tui.language import Wording, phrase
from uno_tui.storage.paths import Folders
from uno_tui.storage.settings import BY_EDITION, OwnSettings, Settings, SettingsChange
from uno_tui.storage.tips import SeenTips
from uno_tui.ui.keys import Keymap
from uno_tui.ui.terminal import Terminal


class Style:
    """One app's settings, themes, keys and tips. `faults` names the files that were skipped."""

    def __init__(
        self,
        preferences: OwnSettings,
        terminal: Terminal,
        palettes: Mapping[str, themes.Palette],
        faults: Sequence[Wording] = (),
        tips: SeenTips | None = None,
    ) -> None:
        self._preferences = preferences
        self._terminal = terminal
        self.palettes = palettes
        self.tips = tips or SeenTips()
        self.faults: list[Wording] = [*faults, *filter(None, [preferences.fault, self.tips.fault])]
        if self.settings.theme not in (*palettes, BY_EDITION):
            self.faults.append(
                phrase(
                    "There is no theme {theme}; the usual is used.",
                    theme=repr(self.settings.theme[:30]),
                )
            )
        self.keymap = Keymap(self.settings.keys)
        self.edition = EDITIONS[DEFAULT_EDITION]
        self.previewed: str | None = None  # a theme that is being tried, and is not saved

    @classmethod
    def kept_in(cls, folders: Folders, terminal: Terminal) -> Self:
        """Read the style of this computer's owner from their folders."""
        preferences = OwnSettings(folders.settings, _check)
        tips = SeenTips(folders.data / "seen-tips.txt")
        return cls(preferences, terminal, *themes.load(folders.themes), tips)

    @classmethod
    def for_a_guest(cls, terminal: Terminal, earlier: Self | None = None) -> Self:
        """Make a style with no files. A guest who comes back keeps their settings and tips."""
        if earlier:
            return cls(earlier._preferences, terminal, earlier.palettes, tips=earlier.tips)
        return cls(OwnSettings(None, _check), terminal, *themes.load())

    @property
    def settings(self) -> Settings:
        return self._preferences.now

    @property
    def terminal(self) -> Terminal:
        """What the terminal can show, less any symbols that the settings turn off."""
        return (
            replace(self._terminal, symbols=False) if self.settings.ascii_only else self._terminal
        )

    @property
    def look(self) -> Look:
        """The colours to draw in now, and whether pictures are drawn."""
        terminal = self.terminal
        if fixed := {"none": themes.COLORLESS, "16": themes.SIXTEEN}.get(terminal.colors):
            return Look(fixed, pixels=False, emoji=terminal.symbols)
        usual = self.palettes.get(self.edition.theme, self.palettes[themes.BASE_THEME])
        palette = self.palettes.get(self.previewed or self.settings.theme, usual)
        return Look(palette, pixels=terminal.symbols, emoji=terminal.symbols)

    def change(self, change: SettingsChange) -> str:
        """Change the settings and the keymap. Return a warning if they could not be saved."""
        warning = self._preferences.change(change)
        self.keymap = Keymap(self.settings.keys)
        return warning


def _check(settings: Settings) -> None:
    """Raise SetupError if the keys in the settings cannot be used."""
    Keymap(settings.keys)

"""The app: it holds the settings and the look, and opens matches."""

from collections.abc import Callable, Sequence
from pathlib import Path

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.theme import Theme

from uno_tui.core.editions import DEFAULT_EDITION
from uno_tui.core.errors import SetupError
from uno_tui.core.match import Match
from uno_tui.host.host import RESCUE, Host, branch
from uno_tui.host.lineup import Lineup
from uno_tui.storage.files import cause, printable
from uno_tui.storage.savefile import Damaged, SaveError
from uno_tui.storage.settings import Settings, read_settings, settings_path, write_settings
from uno_tui.storage.tomlfile import BadFile
from uno_tui.ui import themes
from uno_tui.ui.colors import BLACK, ink_on
from uno_tui.ui.filters import AsciiOnly, Colorless
from uno_tui.ui.keys import Keymap
from uno_tui.ui.paint.layout import LEAST_HEIGHT, LEAST_WIDTH
from uno_tui.ui.paint.look import Look
from uno_tui.ui.screens.menu import MenuScreen
from uno_tui.ui.screens.too_small import TooSmallScreen

# Screens other than the menu are imported when they open, so that the first frame comes sooner.


class UnoApp(App[None], inherit_bindings=False):
    # Only what the menu and the table need: the other screens bring styles.tcss with them.
    CSS = """
    Screen { background: $background; color: $foreground; overflow: hidden; }
    Painting { width: 1fr; height: 1fr; }
    MenuScreen { align: center middle; }
    #art { max-height: 30; }
    #menu { width: 100%; height: auto; align-horizontal: center; margin-bottom: 1; }
    #notices { max-height: 3; }
    """
    TITLE = "UNO"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True)]

    def __init__(self, opening: Callable[["UnoApp"], object] | None = None) -> None:
        """`opening` runs once the menu is there, to go straight to a match or a replay."""
        super().__init__()
        self._opening = opening
        self.host: Host | None = None  # of the match last played
        self.crash: Exception | None = None
        self.palettes, self.faults = themes.load_themes()
        self.settings, self.keymap = Settings(), Keymap({})
        self.settings_are_broken = not self._read_settings()
        self._edition = DEFAULT_EDITION
        self._ascii, self._colorless = AsciiOnly(), Colorless()
        self._dress()

    # Settings and looks

    def _read_settings(self) -> bool:
        try:
            settings = read_settings()
            self.settings, self.keymap = settings, Keymap(settings.keys)
        except BadFile as fault:
            self.faults.append(str(fault))
        except SetupError as fault:
            self.faults.append(str(BadFile(settings_path(), str(fault))))
        else:
            if settings.theme not in (*self.palettes, Settings().theme):
                self.faults.append(f"There is no theme {settings.theme[:30]!r}; the usual is used.")
            return True
        return False

    def change_settings(self, settings: Settings) -> str:
        """Use them at once. Returns what is to be said if they could not be kept."""
        self.settings, self.keymap = settings, Keymap(settings.keys)
        self._dress()
        if self.settings_are_broken:
            return "Not kept: settings.toml is broken, and is left as it is for you to mend."
        try:
            write_settings(settings)
        except OSError as error:
            return f"Not kept: {cause(error)}."
        return ""

    def dress_for(self, edition: str) -> None:
        self._edition = edition
        self._dress()

    def preview(self, theme: str | None) -> None:
        """Wear a theme without keeping it; None goes back to the one that is kept."""
        self._dress(theme)

    def _dress(self, theme_name: str | None = None) -> None:
        usual = self.palettes.get(self._edition, self.palettes[themes.BASE_THEME])
        palette = self.palettes.get(theme_name or self.settings.theme, usual)
        if self.no_color:
            palette = themes.COLORLESS
        elif self.console.color_system in ("standard", "windows", None):
            palette = themes.SIXTEEN
        plain = self.ascii_only or palette in (themes.COLORLESS, themes.SIXTEEN)
        self.look = Look(palette, pixels=not plain)
        theme = _textual_theme(palette)
        self.register_theme(theme)
        if self.is_running:
            self.theme = theme.name
        else:  # setting it in the usual way would parse every style a second time
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())

    @property
    def ascii_only(self) -> bool:
        return self.settings.ascii_only

    def get_line_filters(self) -> Sequence[LineFilter]:
        wanted = ((self._ascii, self.ascii_only), (self._colorless, self.no_color))
        return [line_filter for line_filter, on in wanted if on]

    # Screens

    def on_mount(self) -> None:
        self.push_screen(MenuScreen())
        if self._opening:
            self._opening(self)
        self.screen_change_signal.subscribe(self, lambda _: self._mind_the_size())
        self._mind_the_size()

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self._mind_the_size)

    def _mind_the_size(self) -> None:
        small = self.size.width < LEAST_WIDTH or self.size.height < LEAST_HEIGHT
        if len(self.screen_stack) > 1 and small != isinstance(self.screen, TooSmallScreen):
            _ = self.push_screen(TooSmallScreen()) if small else self.pop_screen()

    def leave_for(self, go: Callable[[], object]) -> None:
        """Do what ends the match being played, after a warning if that would lose moves."""
        from uno_tui.ui.widgets.dialogs import Confirm

        if self.host and self.host.is_open:
            self.host.journal.flush()
            if trouble := self.host.journal.trouble:
                warning = f"The last moves are not saved ({trouble}), and will be lost."
                Confirm(warning, "Leave anyway", "Stay").then(go)
                return
        go()

    def to_menu(self) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if self.host:
            self.host.close()

    def start(self, lineup: Lineup) -> None:
        self.sit_down(Host.start(lineup.deal()))

    def play_on_from(self, match: Match, seat: int) -> None:
        self.leave_for(lambda: self.sit_down(Host.start(branch(match, seat)), resumed=True))

    def show_replay(self, match: Match) -> None:
        from uno_tui.ui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(match))

    def sit_down(self, host: Host, resumed: bool = False) -> None:
        from uno_tui.ui.screens.table import TableScreen

        self.to_menu()
        self.host = host
        self.dress_for(host.match.edition.id)
        self.push_screen(TableScreen(host, resumed))

    def resume(self, path: Path) -> None:
        try:
            self.sit_down(Host.resume(path), resumed=True)
        except SaveError as error:
            self.explain(error)

    def explain(self, error: SaveError) -> None:
        """Say why a save does not open, and offer to go on in a copy where that is possible."""
        from uno_tui.ui.widgets.dialogs import Confirm

        told = f"{printable(error.path.name)}:\n{error.reason}"
        if isinstance(error, Damaged) and (good := error.good):
            confirm = Confirm(f"{told}\n\n{RESCUE}", "Go on in a copy")
            confirm.then(lambda: self.sit_down(Host.start(good), resumed=True))
        else:
            self.push_screen(Confirm(told))

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, and so the hidden hands.
        self.crash = self.crash or error
        super()._handle_exception(error)
        self._exit_renderables.clear()


def _textual_theme(palette: themes.Palette) -> Theme:
    variables = {
        "felt": palette.felt,
        "muted": palette.muted,
        "alert": palette.alert,
        "chosen": palette.accent,
        "chosen-text": ink_on(palette.accent),
        "block-cursor-background": palette.accent,
        "block-cursor-foreground": ink_on(palette.accent),
        "block-cursor-blurred-background": palette.felt,
        "block-cursor-blurred-foreground": palette.text,
        "block-cursor-blurred-text-style": "bold",
        "input-cursor-background": palette.accent,
        "input-cursor-foreground": ink_on(palette.accent),
        "scrollbar": palette.muted,
        "scrollbar-background": palette.panel,
    }
    return Theme(
        name=f"uno-{hash(palette) % 2**32}",
        primary=palette.accent,
        foreground=palette.text,
        background=palette.background,
        surface=palette.panel,
        panel=palette.felt,
        dark=ink_on(palette.background) != BLACK,
        variables=variables,
    )

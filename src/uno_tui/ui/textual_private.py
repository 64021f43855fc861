"""Every reach into Textual's private parts. Each has a test, and together they pin its version."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from rich.color import ColorSystem
from textual import events, messages
from textual._context import active_message_pump
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.content import Content
from textual.css.query import NoMatches
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from uno_tui.language import Reader, reading

if TYPE_CHECKING:  # the menu does without them
    from textual.widgets import OptionList, Select

T = TypeVar("T")
_LONGEST_SEQUENCE = 32  # the parser hands a longer one on letter by letter
_WANTED = (events.Key, events.MouseEvent, messages.TerminalSupportsSynchronizedOutput)


def parse(piece: str) -> Message | None:
    """Return the event of one letter or one whole sequence, if it has one."""
    if len(piece) <= _LONGEST_SEQUENCE:
        with suppress(ValueError, OverflowError):
            for event in XTermParser().feed(piece):
                return event if isinstance(event, _WANTED) else None
    return None


def render_in_true_color(app: App[Any]) -> None:
    """Make an app render in true colour, and leave any reducing to its filters.

    Styles cache their escape codes, and all apps in the process share them.
    """
    app.console._color_system = ColorSystem.TRUECOLOR


class DiscreetApp(App[None], inherit_bindings=False):
    """An app whose tasks share one reader, and that prints no crash report.

    Textual's shows local variables, and so the hands.
    """

    crash: Exception | None = None
    reader: Reader

    async def _process_messages(self, *args: Any, **kwargs: Any) -> None:
        with reading(self.reader):  # every task of the app starts from this one
            await super()._process_messages(*args, **kwargs)

    def push_screen(self, *args: Any, **kwargs: Any) -> Any:
        """Open a screen, whose answer is heard even if the one that asked has closed.

        Textual hands it to the widget that was at work, such as a menu that has just gone.
        """
        asker = active_message_pump.get(self)
        is_open = isinstance(asker, Widget) and not {*self.screen_stack}.isdisjoint(
            asker.ancestors_with_self
        )
        token = active_message_pump.set(asker if is_open else self)
        try:
            return super().push_screen(*args, **kwargs)
        finally:
            active_message_pump.reset(token)

    def _handle_exception(self, error: Exception) -> None:
        if self._exit and isinstance(error, NoMatches):
            return  # a screen that opens while the app is ending gets no widgets
        self.crash = self.crash or error
        super()._handle_exception(error)
        self._exit_renderables.clear()

    async def on_unmount(self) -> None:
        _forget_closed_screens()


class TidyScreen(Screen[T]):
    """A screen that is styled once, ignores late messages, and frees its memory on closing."""

    async def _on_message(self, message: Message) -> None:
        if isinstance(message, events.Mount) and self._pruning:
            return  # closed before it could open, and so it has no widgets
        if isinstance(message, events.ScreenResume) and message.refresh_styles:
            message.refresh_styles = False
            self._finish_styling()
        if isinstance(message, messages.Prune):
            # Textual would let its background jobs run on until all its widgets have gone.
            for node in self.walk_children(with_self=True):
                self.workers.cancel_node(node)
        # Input that is still queued when a screen closes would find its widgets gone.
        is_input = message.bubble or isinstance(message, events.Resize)
        if not is_input or self in self.app.screen_stack:
            await super()._on_message(message)

    def _finish_styling(self) -> None:
        """Style again only what depends on its neighbours. The rest was styled as it mounted."""
        by_place = [one for one in self.query() if one._has_odd_or_even or one._has_order_style]
        self.app.stylesheet.update_nodes(by_place)

    def on_unmount(self) -> None:
        _forget_closed_screens()


def _forget_closed_screens() -> None:
    """Clear the cache that keeps closed screens' lines: some 0.3 MB for each round or guest."""
    StylesCache.get_inner_outer.cache_clear()


class BoxedMark:
    """Draws a check box empty when it is off, so that colour is not the only signal."""

    value: Any

    @property
    def _button(self) -> Content:
        return Content("[x]" if self.value else "[ ]")


def page_to_the_ends(options: "OptionList") -> None:
    """Make the page keys go to a list's ends. Its own paging raises before the first layout."""
    options.action_page_up = options.action_first  # type: ignore[method-assign]
    options.action_page_down = options.action_last  # type: ignore[method-assign]


def relabel(select: "Select[Any]") -> None:
    """Show the chosen option's label again, which can change while its value does not."""
    select._watch_value(select.value)


def leave_the_streams_alone(app: App[Any]) -> None:
    """Stop an app from capturing stdout and stderr.

    Apps that end out of order would leave them captured for good.
    """
    app._capture_stdout, app._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

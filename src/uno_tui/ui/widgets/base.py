"""What every screen starts from."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from textual import events
from textual._styles_cache import StylesCache
from textual.binding import Binding
from textual.dom import DOMNode
from textual.message import Message
from textual.message_pump import MessagePump
from textual.screen import Screen

if TYPE_CHECKING:
    from uno_tui.ui.app import UnoApp

T = TypeVar("T")

ARROWS = [
    Binding("left,up", "app.focus_previous", show=False),
    Binding("right,down", "app.focus_next", show=False),
]


def uno_app(node: MessagePump) -> "UnoApp":
    return cast("UnoApp", node.app)


def work_on(screen: DOMNode, job: Callable[[], Awaitable[None]], group: str = "default") -> None:
    """Run a job in the background, in place of any other of its group, until the screen closes."""
    screen.run_worker(job, group=group, exclusive=True)


class Page(Screen[T]):
    """A screen that Escape leaves."""

    CSS_PATH = Path(__file__).parents[1] / "styles.tcss"
    BINDINGS = [Binding("escape", "back", show=False), *ARROWS]

    @property
    def uno(self) -> "UnoApp":
        return uno_app(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # A key from the screen before can arrive while this one has no widgets yet.
        return self.is_mounted

    async def _on_message(self, message: Message) -> None:
        # Input that is still queued when a screen closes would find its widgets gone.
        is_input = message.bubble or isinstance(message, events.Resize)
        if not is_input or self in self.app.screen_stack:
            await super()._on_message(message)

    def on_unmount(self) -> None:
        # This cache of Textual's keeps the drawn lines of closed screens: some 0.3 MB a round.
        StylesCache.get_inner_outer.cache_clear()

    def action_back(self) -> None:
        self.close()

    def close(self, result: T | None = None) -> None:
        # A second click may still be on its way when the first has closed the screen.
        if self.app.screen is self:
            self.dismiss(result)

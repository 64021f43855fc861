"""What every screen starts from."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from textual.binding import Binding
from textual.dom import DOMNode

from uno_tui.ui.services import Services, services_of
from uno_tui.ui.sizes import TALL, is_large, is_upright
from uno_tui.ui.textual_private import TidyScreen

T = TypeVar("T")
_STYLES = str(Path(__file__).resolve().parents[1] / "styles.tcss")

ARROWS = [
    Binding("left,up", "app.focus_previous", show=False),
    Binding("right,down", "app.focus_next", show=False),
]


def work_on(screen: DOMNode, job: Callable[[], Awaitable[None]], group: str = "default") -> None:
    """Run a job in the background, in place of any other of its group, until the screen closes."""
    screen.run_worker(job, group=group, exclusive=True)


class FullScreen(TidyScreen[T]):
    """A screen that Escape leaves."""

    BINDINGS = [Binding("escape", "back", show=False), *ARROWS]

    def __init__(self) -> None:
        super().__init__()
        # As a CSS_PATH, it would make Textual parse and apply all the other styles again.
        if not self.app.stylesheet.has_source(_STYLES):
            self.app.stylesheet.read(_STYLES)
        # Textual sets these only after the first layout, which would show for a moment.
        width, height = self.app.size
        self.add_class(
            "-upright" if is_upright(width) else "-wide", "-tall" if height >= TALL else "-low"
        )
        self.set_class(is_large(width, height), "-large")

    @property
    def uno(self) -> Services:
        """What the app offers its screens."""
        return services_of(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # A key from the screen before can arrive while this one has no widgets yet.
        return self.is_mounted

    def action_back(self) -> None:
        self.close()

    def close(self, result: T | None = None) -> None:
        """Close with a result, unless this screen is no longer in front."""
        # A second click may still be on its way when the first has closed the screen.
        if self.app.screen is self:
            self.dismiss(result)

"""Practice: one position after another, from the player's own matches."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from uno_tui.present.review import REVIEWING
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Library
from uno_tui.table.practice import Practice
from uno_tui.ui.screens.puzzle import PuzzleScreen
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.read_saves import read_gradually

_NOTHING = (
    "There is nothing to practise. Finish a match, and any position in which you clearly went "
    "wrong will be here."
)


class PracticeScreen(FullScreen[None]):
    """Opens the puzzles that are due, and then says how they went."""

    AUTO_FOCUS = "Button"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._practice = Practice(library, self.uno.profile.now)
        self._told = text(REVIEWING, id="told")

    def compose(self) -> ComposeResult:
        yield text("Practice", "title")
        yield Vertical(self._told, classes="body")
        yield buttons(back="Back")

    def on_mount(self) -> None:
        work_on(self, self._run, "practice")

    def on_button_pressed(self) -> None:
        self.close()

    async def _run(self) -> None:
        try:
            *_, entries = [some async for some in read_gradually(self._library, 0)]
            await self._practice.gather(entries)
            told = await self._ask_the_puzzles() if self._practice.due else _NOTHING
        except SaveError as error:
            told = str(error)
        self._told.update(Content(f"{told}\n\n{self._practice.fault}".strip()))

    async def _ask_the_puzzles(self) -> str:
        """Open each puzzle until none is due or the player stops. Return a summary."""
        practice = self._practice
        tries: list[bool] = []  # whether each was answered well
        count = len(self._practice.due)
        while practice.due:
            puzzle = practice.due[0]
            tag = f"Practice {len(tries) + 1} of {count}" if len(tries) < count else "Once more"
            screen = PuzzleScreen(practice.position(puzzle), puzzle.mistake, tag)
            goes_on = await self.app.push_screen_wait(screen)
            if screen.is_good is not None:
                tries.append(screen.is_good)
                practice.answer(screen.is_good)
            if not goes_on:
                break
        first_tries = tries[:count]
        if not first_tries:
            self.call_later(self.close)
        again = "" if all(first_tries) else " Those that you missed will come back."
        return f"You found a good move in {sum(first_tries)} of {len(first_tries)}.{again}"

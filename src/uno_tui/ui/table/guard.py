"""Guards against held and hammered keys."""

from typing import Literal

from textual.message import Message

SILENCE = 0.3  # seconds between two presses of one key, for the second to count
FIRST_REPEAT = 0.7  # a held key starts to repeat within this time
REPEAT = 0.12  # and then repeats at least this often


def now() -> float:
    """Read the clock that stamps key presses, which is not the same one on every system."""
    return Message().time


class KeyGuard:
    """Judges the keys and clicks that make a move."""

    def __init__(self) -> None:
        self._asked_at = self._pressed_at = float("-inf")
        self._pressed: object = None
        self.presses = 0

    def new_question(self) -> None:
        """Note a new turn, prompt or player. What was typed before it is no answer to it."""
        self._asked_at = now()

    def come_back(self) -> None:
        """Note that another screen has closed. The key or click that did it may still be down."""
        self.new_question()
        self._pressed = None
        self._pressed_at = now()

    def judge(self, action: object, at: float) -> Literal["counts", "doubtful", "dropped"]:
        """Judge a press. A doubtful one counts unless another follows within REPEAT."""
        gap = at - self._pressed_at if self._pressed in (action, None) else float("inf")
        self._pressed = action
        self._pressed_at = at
        self.presses += 1
        if at < self._asked_at or gap < SILENCE:
            return "dropped"
        return "doubtful" if gap < FIRST_REPEAT else "counts"

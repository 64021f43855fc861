"""What can be wrong with a save."""

from pathlib import Path

from uno_tui.storage.files import printable


class SaveError(Exception):
    """A save cannot be read or written. The message is one line that names the cause."""

    def __init__(self, path: Path, reason: str) -> None:
        self.path = path
        self.reason = printable(reason)
        super().__init__(f"{printable(path)}: {self.reason}")

    def __reduce__(self) -> tuple[object, ...]:
        # The usual way would call the constructor with the message alone.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class DamagedSave(SaveError):
    """A line of a save is wrong. If `can_go_on`, play can go on from the lines before it."""

    def __init__(self, path: Path, line: int, reason: str, can_go_on: bool = False) -> None:
        super().__init__(path, f"line {line} {reason}")
        self.line = line
        self.can_go_on = can_go_on


class NotASave(SaveError):
    """A file is something else than a save."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "is not an uno-tui save")


class OpenElsewhere(SaveError):
    """Another window is playing this save."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "is open in another window; close it there, or watch its replay")

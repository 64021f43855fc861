"""What can be wrong with a save."""

from pathlib import Path

from uno_tui.core.errors import under_key
from uno_tui.language import Wording, phrase
from uno_tui.storage.files import one_line, printable


class SaveError(Exception):
    """A save cannot be read or written. The message is one line that names the cause."""

    def __init__(self, path: Path, reason: Wording) -> None:
        self.path = path
        self.cause = one_line(reason)
        super().__init__(under_key(printable(path), self.cause))

    @property
    def reason(self) -> str:
        """The cause, in the reader's language. It goes after the file's name and a colon."""
        return str(self.cause)

    def __reduce__(self) -> tuple[object, ...]:
        # The usual way would call the constructor with the message alone.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class DamagedSave(SaveError):
    """A line of a save is wrong. If `can_go_on`, play can go on from the lines before it."""

    def __init__(self, path: Path, line: int, reason: Wording, can_go_on: bool = False) -> None:
        """Take a `reason` that names the line itself."""
        super().__init__(path, reason)
        self.line = line
        self.can_go_on = can_go_on


class NotASave(SaveError):
    """A file is something else than a save."""

    def __init__(self, path: Path) -> None:
        # Translators: it follows a file's name and a colon.
        super().__init__(path, phrase("is not an uno-tui save"))


class OpenElsewhere(SaveError):
    """Another window is playing this save."""

    def __init__(self, path: Path) -> None:
        # Translators: it follows a file's name and a colon.
        reason = phrase("is open in another window; close it there, or watch its replay")
        super().__init__(path, reason)

"""Reading files within limits, and writing them whole or not at all."""

import json
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from uno_tui.language import Phrase, Wording, current_language, marked, phrase
from uno_tui.language.catalogues import ENGLISH

Fingerprint = tuple[int, ...]
_LONGEST_LINE = 200
_LONGEST_TRANSLATED_LINE = 400
# What the system commonly says, word for word. All else is shown as it comes.
_COMMON_CAUSES = {
    marked("no space left on device"),
    marked("disk quota exceeded"),
    marked("permission denied"),
    marked("operation not permitted"),
    marked("read-only file system"),
    marked("no such file or directory"),
    marked("is a directory"),
    marked("not a directory"),
    marked("file exists"),
    marked("file name too long"),
    marked("file too large"),
    marked("input/output error"),
    marked("too many open files"),
}


def real_path(path: Path) -> Path:
    """Return a path with its links followed. Unlike `Path.resolve`, it raises only OSError."""
    _check_name(path)
    return Path(os.path.realpath(path))


def _check_name(path: Path) -> None:
    """Raise OSError for a name at which the system's own calls would raise ValueError."""
    if "\0" in str(path):
        raise OSError(phrase("that is no name for a file"))


def read_limited(path: Path, limit: int) -> bytes:
    """Return a file's bytes.

    Raises OSError, without reading, for a file of over `limit` bytes, and for what could block,
    such as a pipe.
    """
    _check_name(path)
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(phrase("it is not a file"))
    if status.st_size > limit:
        raise OSError(phrase("it is over the limit of {size} MB", size=limit // 2**20))
    return path.read_bytes()


def read_text(path: Path, limit: int, errors: str = "strict") -> str:
    """Read UTF-8, with or without a byte-order mark, or UTF-16. Raises OSError or ValueError."""
    data = read_limited(path, limit)
    return data.decode(json.detect_encoding(data), errors)


def fingerprint(path: Path) -> Fingerprint | None:
    """Return a value that changes whenever the file does, or None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def sync(file: int) -> None:
    """Return once a file would survive a power cut."""
    if sys.platform == "darwin":  # where fsync leaves it in the drive's cache
        import fcntl

        with suppress(OSError):  # not every file system can
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file)


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """Replace a file whole, or raise OSError and leave it as it was.

    A `private` file can be read by its owner alone, from its first byte on.
    """
    path = real_path(path)  # write through a link, not over it
    mode = None
    with suppress(FileNotFoundError):
        mode = path.stat().st_mode
    if mode is not None and not stat.S_ISREG(mode):  # never put a file in place of a pipe or device
        raise OSError(phrase("it is not a file"))
    draft = path.with_name(f".{path.name[:50]}.{os.getpid()}.tmp")
    try:
        draft.touch(0o600 if private else 0o666)
        with draft.open("wb") as file:
            if mode is not None and not private:
                with suppress(OSError):  # not every file system has permissions
                    draft.chmod(stat.S_IMODE(mode) | stat.S_IWUSR)
            file.write(data)
            file.flush()
            sync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def _sync_folder(path: Path) -> None:
    """Make the names in a folder survive a power cut."""
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(path, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)


def write_with_folders(path: Path, data: bytes) -> None:
    """Write a file atomically, after making any folder that is missing. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def os_error_words(error: OSError) -> Wording:
    """Put an OSError in plain words, without its number or path."""
    if error.args and isinstance(own := error.args[0], Phrase):
        return own
    text = error.strerror or str(error)
    text = text[:1].lower() + text[1:]
    return Phrase(text) if text in _COMMON_CAUSES else text


def error_words(error: OSError | ValueError) -> Wording:
    """Say in one line why a file could not be read or written."""
    return os_error_words(error) if isinstance(error, OSError) else one_line(error)


class _OneLine(Phrase, frozen=True):
    """A phrase that is made `printable`, in whatever language it is read."""

    def in_form(self, form: str) -> str:
        text = super().in_form(form)
        if current_language() == ENGLISH:
            return printable(text)
        # Python does not count a no-break space as printable.
        return printable(text.replace("\xa0", " ").replace("\u202f", " "), _LONGEST_TRANSLATED_LINE)


def one_line(cause: Wording | Exception) -> Phrase:
    """Return a cause that may quote a file, to be made `printable` when it is read."""
    return _OneLine("{cause}", {"cause": cause})


def printable(text: object, most: int = _LONGEST_LINE) -> str:
    """Make text from a file, or its name, one short line that cannot command a terminal."""
    line = "".join(char if char.isprintable() else "?" for char in str(text)[: most + 1])
    return line if len(line) <= most else line[: most - 3] + "..."

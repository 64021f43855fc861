"""Reading files as people really save them, and writing them whole or not at all."""

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def real_path(path: Path) -> Path:
    """A path with its links followed. Unlike `Path.resolve`, it raises nothing but OSError."""
    if "\0" in str(path):
        raise OSError("that is no name for a file")
    return Path(os.path.realpath(path))


def read_limited(path: Path, limit: int) -> bytes:
    """A file's bytes. What is too large, or could block as a pipe does, raises OSError unread."""
    status = real_path(path).stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError("it is not a file")
    if status.st_size > limit:
        raise OSError(f"it is over the limit of {limit // 2**20} MB")
    return path.read_bytes()


def as_utf8(data: bytes) -> bytes:
    """Text in UTF-8, UTF-16, UTF-32 or Windows-1252, as UTF-8 without a byte-order mark."""
    wide = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if not wide and len(data) >= 4 and data[:4].count(0) == 2 and data[0:4:2].count(0) != 1:
        wide = "utf-16-le" if data[0] else "utf-16-be"
    if wide:
        return data.decode(wide, errors="ignore").encode()
    data = data.removeprefix(codecs.BOM_UTF8)
    if data.isascii():
        return data
    # Line by line, so that one torn or damaged line does not change how the others read.
    return b"".join(map(_line_as_utf8, data.splitlines(keepends=True)))


def _line_as_utf8(line: bytes) -> bytes:
    try:
        line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace").encode()
    return line


def write_atomically(path: Path, data: bytes) -> None:
    path = real_path(path)  # write through a link, not over it
    mode = None
    with suppress(FileNotFoundError):
        mode = path.stat().st_mode
    if mode is not None and not stat.S_ISREG(mode):  # never put a file in place of a pipe or device
        raise OSError("it is not a file")
    draft = path.with_name(f".{path.name[:50]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            if mode is not None:
                with suppress(OSError):  # not every file system has permissions
                    draft.chmod(stat.S_IMODE(mode) | stat.S_IWUSR)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def cause(error: OSError) -> str:
    """An OSError in plain words, without its number or path."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def printable(text: object, most: int = 200) -> str:
    """Text from a file or a file's name, as one short line that cannot command a terminal."""
    line = "".join(char if char.isprintable() else "?" for char in str(text)[: most + 1])
    return line if len(line) <= most else line[: most - 3] + "..."

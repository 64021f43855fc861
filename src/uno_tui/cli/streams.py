"""Standard input and output, made to behave alike on every system."""

import errno
import io
import os
import sys
from contextlib import suppress


def prepare() -> None:
    out = sys.stdout
    if isinstance(out, io.TextIOWrapper) and isinstance(out.buffer, io.FileIO):
        # Unbuffered, as under `python -u`, a write that is cut short goes unnoticed.
        sys.stdout = open(out.fileno(), "w", encoding=out.encoding, closefd=False)  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            piped_on_windows = sys.platform == "win32" and not stream.isatty()
            with suppress(io.UnsupportedOperation):  # it has been read from already
                stream.reconfigure(encoding="utf-8" if piped_on_windows else None, errors="replace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def drop_output() -> None:
    """Throw away unwritten output, or Python would try it again at exit and complain."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), sys.stdout.fileno())

"""Every error that a user can cause ends as one line and an exit status."""

from contextlib import suppress

import click

from uno_tui.cli import streams
from uno_tui.core.errors import SetupError
from uno_tui.language import tr
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import os_error_words, printable
from uno_tui.storage.paths import NoHome

WRONG_USE, FAILED, INTERRUPTED = 2, 1, 130


def explain(error: Exception) -> int:
    """Returns the exit status. One that no user can cause is raised again."""
    match error:
        case click.ClickException():
            return _fail(" ".join(error.format_message().split()), error.exit_code)
        case SetupError():
            return _fail(str(error), WRONG_USE)
        case SaveError() | NoHome():
            return _fail(str(error), FAILED)
        case click.Abort():
            return INTERRUPTED
        case OSError():
            streams.drop_output()
            if streams.is_closed_pipe(error):
                return FAILED
            what = error.filename or tr("the output cannot be written")
            return _fail(f"{what}: {os_error_words(error)}", FAILED)
    raise error


def _fail(message: str, status: int) -> int:
    with suppress(OSError):
        click.echo(f"uno: {printable(message, 500)}", err=True)
    return status

"""The `uno` command."""

import os
from collections.abc import Sequence
from contextlib import suppress

import click

from uno_tui.cli import streams
from uno_tui.cli.commands import uno
from uno_tui.core.errors import SetupError
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import cause, printable
from uno_tui.storage.paths import NoHome

WRONG_USE, FAILED, INTERRUPTED = 2, 1, 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Every error that a user can cause ends as one line and an exit status."""
    streams.prepare()
    # NumPy loads a third sooner without threads, which it would never use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = uno.main(
            arguments, prog_name="uno", standalone_mode=False, windows_expand_args=False
        )
    except click.ClickException as error:
        return _fail(" ".join(error.format_message().split()), error.exit_code)
    except SetupError as error:
        return _fail(str(error), WRONG_USE)
    except (SaveError, NoHome) as error:
        return _fail(str(error), FAILED)
    except click.Abort:
        return INTERRUPTED
    except OSError as error:
        streams.drop_output()
        if streams.is_closed_pipe(error):
            return FAILED
        return _fail(f"{error.filename or 'the output cannot be written'}: {cause(error)}", FAILED)
    return status if isinstance(status, int) else 0


def _fail(message: str, status: int) -> int:
    with suppress(OSError):
        click.echo(f"uno: {printable(message, 500)}", err=True)
    return status

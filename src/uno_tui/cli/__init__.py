"""The `uno` command."""

import sys
from collections.abc import Sequence

import click

from uno_tui.cli.commands import uno
from uno_tui.core.errors import SetupError
from uno_tui.storage.files import printable
from uno_tui.storage.savefile import SaveError

WRONG_USE, FAILED, INTERRUPTED = 2, 1, 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Every error that a user can cause ends as one line and an exit status."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        status = uno.main(arguments, prog_name="uno", standalone_mode=False)
    except click.ClickException as error:
        return _fail(" ".join(error.format_message().split()), error.exit_code)
    except SetupError as error:
        return _fail(str(error), WRONG_USE)
    except SaveError as error:
        return _fail(str(error), FAILED)
    except click.Abort:
        return INTERRUPTED
    return status if isinstance(status, int) else 0


def _fail(message: str, status: int) -> int:
    click.echo(f"uno: {printable(message, 500)}", err=True)
    return status

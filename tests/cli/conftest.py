import io

import pytest

from uno_tui.cli import main


@pytest.fixture
def uno(capsys, monkeypatch):
    """Runs the command with no terminal, and gives its exit status, output and errors."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run

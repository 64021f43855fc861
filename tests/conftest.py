import gc
import io
import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tests import made_up
from tests.caches import shared_bytecode, shared_style_rules  # noqa: F401
from tests.helpers import own_library
from uno_tui.cli import main
from uno_tui.table.bots import Bots

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
made_up.install()
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `uno` does: spare threads only spin
gc.set_threshold(50_000)  # screens make many objects, and the usual sweeps would slow every test


def pytest_collection_finish():
    gc.freeze()  # what is imported stays to the end, so no sweep need look at it


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty home of its own, and a terminal that draws the same everywhere."""
    folder = tmp_path / "home"
    monkeypatch.setenv("UNO_TUI_HOME", str(folder))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")
    monkeypatch.setattr("uno_tui.storage.store._waiting", {})  # failed writes of earlier tests
    return folder


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No test cuts the power. Those about syncing put their own function in its place."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    """A match that is begun with no seed is dealt the same in every run."""
    dice = Random(1)
    monkeypatch.setattr("uno_tui.core.setup.SystemRandom", lambda: dice)


@pytest.fixture(autouse=True)
def bot_errors(monkeypatch):
    """A table goes on when a bot fails, but a test does not, unless it takes the errors out."""
    errors, failed = [], Bots.failed

    def note(bots, level, error):
        errors.append(error)
        failed(bots, level, error)

    monkeypatch.setattr(Bots, "failed", note)
    yield errors
    if errors:
        raise errors[0]


@pytest.fixture
def library(home):
    return own_library()


@pytest.fixture
def uno(capsys, monkeypatch):
    """Runs the command with no terminal, and gives its exit status, output and errors."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run

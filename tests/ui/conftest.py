import pytest

from uno_tui.table import pacing


@pytest.fixture(autouse=True)
def short_estimates(monkeypatch):
    """The editor simulates rounds after every change, and these tests only wait for that."""
    monkeypatch.setattr("uno_tui.table.round_length.MOST_ROUNDS", 3)
    monkeypatch.setattr("uno_tui.ui.screens.rule_editor._SETTLE", 0)


@pytest.fixture(autouse=True)
def quick_little_ones(monkeypatch):
    """A table of little ones is slow whatever pace is set, and these tests would sit that out."""
    usual = pacing.slowness_of

    def slowness_of(match, pace):
        return usual(match, pace) / (20 if match.notes.little_ones else 1)

    monkeypatch.setattr(pacing, "slowness_of", slowness_of)

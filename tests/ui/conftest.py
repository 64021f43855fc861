import pytest


@pytest.fixture(autouse=True)
def short_estimates(monkeypatch):
    """The editor simulates rounds after every change, and these tests only wait for that."""
    monkeypatch.setattr("uno_tui.table.round_length.MOST_ROUNDS", 3)

import os

import pytest


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


@pytest.fixture
def no_sync(monkeypatch):
    """For tests that write thousands of times, and would only wait for the disk."""
    monkeypatch.setattr(os, "fsync", lambda _: None)

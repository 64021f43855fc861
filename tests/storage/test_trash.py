from datetime import datetime, timedelta

import pytest

from tests.helpers import new_match
from uno_tui.storage import days
from uno_tui.storage.savefile import save
from uno_tui.storage.trash import Trash


@pytest.fixture
def path(library):
    library.folders.saves.mkdir(parents=True)
    save(new_match(), path := library.folders.saves / "ours.jsonl")
    return path


def test_a_deleted_save_comes_back_under_its_name_or_beside_a_new_one(library, path):
    trash, data = Trash(library.folders), path.read_bytes()
    assert trash.restore(trash.put(path)) == path
    deleted = trash.put(path)
    path.write_text("another")
    assert trash.put(path) != deleted and library.paths() == []
    assert len({trash.restore(one) for one in trash.contents()}) == 2
    assert {one.read_bytes() for one in library.paths()} == {data, b"another"}


@pytest.mark.parametrize(("later", "is_kept"), [(30, True), (31, False)])
def test_the_trash_is_kept_for_thirty_days(library, path, monkeypatch, later, is_kept):
    trash = Trash(library.folders)
    deleted = trash.put(path)
    monkeypatch.setattr(days, "now", lambda: datetime.now() + timedelta(later))
    assert trash.contents() == [deleted] * is_kept and deleted.exists() == is_kept

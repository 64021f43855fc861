"""What the list of saved matches says."""

from uno_tui.present.saved_matches import DELETED, JUST_DELETED
from uno_tui.storage.trash import DAYS_KEPT


def test_the_note_on_deleting_tells_where_a_match_is_kept_and_how_long() -> None:
    assert f"“{DELETED}” for {DAYS_KEPT} days" in JUST_DELETED

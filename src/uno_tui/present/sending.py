"""What is said when a match is sent or received."""

from uno_tui.core.setup import PERSON
from uno_tui.language import marked
from uno_tui.storage.importing import Imported

HOLDS_EVERY_HAND = marked(
    "This match is not finished, and the file holds every hand and the cards to come. "
    "Send it only to somebody who may see them."
)
WHICH_IS_YOU = marked("Which of its players is you? That one's moves count in your records.")
TAKE_HOME = marked("Keep the replay")
NOBODY = marked("None of them")
_OUTCOMES = {
    "added": "The match has been added.",
    "already there": "You have this match already, with all of its moves.",
    "brought up to date": "Your copy of this match has been brought up to date.",
    "kept beside": "This copy went another way than yours, so both are kept.",
}
_CUT_SHORT = "The file breaks off, so its last moves may be missing: ask for it again."


def outcome(imported: Imported) -> str:
    told = _OUTCOMES[imported.outcome]
    return f"{told} {_CUT_SHORT}" if imported.is_cut_short else told


def as_a_choice(name: str) -> str:
    """Name a sent match's player, who may have given no name at the computer it came from."""
    return f"The player with no name, shown as “{PERSON}”" if name == PERSON else name

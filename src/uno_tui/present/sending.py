"""What is said when a match is sent or received."""

from uno_tui.core.setup import PERSON
from uno_tui.language import marked, tr, translated
from uno_tui.storage.importing import Imported
from uno_tui.text.names import shown_name

HOLDS_EVERY_HAND = marked(
    "This match is not finished, and the file holds every hand and the cards to come. "
    "Send it only to somebody who may see them."
)
WHICH_IS_YOU = marked("Which of its players is you? That one's moves count in your records.")
TAKE_HOME = marked("Keep the replay")
NOBODY = marked("None of them")
_OUTCOMES = {
    "added": marked("The match has been added."),
    "already there": marked("You have this match already, with all of its moves."),
    "brought up to date": marked("Your copy of this match has been brought up to date."),
    "kept beside": marked("This copy went another way than yours, so both are kept."),
}
_CUT_SHORT = marked("The file breaks off, so its last moves may be missing: ask for it again.")


def outcome(imported: Imported) -> str:
    told = translated(_OUTCOMES[imported.outcome])
    return f"{told} {translated(_CUT_SHORT)}" if imported.is_cut_short else told


def as_a_choice(name: str) -> str:
    """Name a sent match's player, who may have given no name at the computer it came from."""
    if name == PERSON:
        return tr("The player with no name, shown as “{player}”", player=shown_name(name))
    return shown_name(name)

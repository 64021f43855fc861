"""What is offered to somebody who chooses a game: in New match, and as a room's leader.

Both edit a `Lineup`, whose methods say what each choice does.
"""

from collections.abc import Sequence

from msgspec import Struct

from uno_tui.core.known_sets import KnownSet, as_shipped, followed, labels
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import UndoPolicy
from uno_tui.language import Reader, marked, reading
from uno_tui.present.rule_sets import summary_with_length

UNDO: dict[UndoPolicy | None, str] = {
    None: marked("ask other people first"),
    # Translators: moves may be undone without asking.
    "free": marked("free"),
    "ask": marked("ask first"),
    "off": marked("off"),
}
LITTLE_ONES = marked(
    "For small children: all figures show, nothing needs reading, and play is slow."
)


class ListedSet(Struct, frozen=True):
    """One row of the list of rule sets."""

    label: str
    summary: str
    rule_set: RuleSet
    is_chosen: bool
    word: str = ""  # its label in English, as it is typed


def in_force(rule_set: RuleSet, known: Sequence[KnownSet]) -> RuleSet:
    """Return the chosen rules as their file has them now, and named if they are a shipped set."""
    return followed(as_shipped(rule_set.checked(), known), known)


def listed_sets(chosen: RuleSet, known: Sequence[KnownSet]) -> list[ListedSet]:
    """List the rule sets to choose from. None is chosen if the rules have been changed."""
    chosen = in_force(chosen, known)
    with reading(Reader()):
        words = labels(known)
    return [
        ListedSet(
            label, summary_with_length(one.rule_set), one.rule_set, one.rule_set == chosen, word
        )
        for label, word, one in zip(labels(known), words, known, strict=True)
    ]

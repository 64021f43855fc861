"""The list of saved matches: what each row says, and what can be done with it."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from uno_tui.core.editions import EDITIONS
from uno_tui.language import marked
from uno_tui.storage import labels
from uno_tui.storage.library import Entry
from uno_tui.storage.summary import Summary
from uno_tui.storage.trash import DAYS_KEPT

ALL, DELETED = marked("all"), marked("deleted")
FILTERS: dict[str, Callable[[Summary], object]] = {
    ALL: bool,
    marked("unfinished"): lambda summary: not summary.winners,
    marked("finished"): lambda summary: summary.winners,
    marked("score pads"): lambda summary: summary.is_pad,
    **{
        edition.title: partial(lambda id, summary: summary.edition == id, edition.id)
        for edition in EDITIONS.values()
    },
    marked("own editions"): lambda summary: summary.edition not in EDITIONS,
    DELETED: bool,
}
ACTIONS = {
    "resume": marked("Resume"),
    "open": marked("Open"),
    "replay": marked("Replay"),
    "host": marked("Host"),
    "restore": marked("Put back"),
    "rename": marked("Rename"),
    "export": marked("Export"),
    "delete": marked("Delete"),
}


class Listed(Struct, frozen=True):
    """One row of the list."""

    entry: Entry
    kind: Literal["save", "sample", "deleted"] = "save"

    @property
    def cells(self) -> tuple[str, str]:
        """Its two cells, of two lines each."""
        entry = self.entry
        if not (summary := entry.summary):
            return f"{labels.row(entry)[0]}\n{entry.fault}", "unreadable\n"
        people = ", ".join(seat.name for seat in summary.seats)
        how_far = "finished" if summary.winners else labels.progress(summary)
        if self.kind == "sample":
            return f"Sample: {labels.name_of(summary)}\n{people}", f"{how_far}\n"
        return (
            f"{labels.name_of(summary)}\n{people}",
            f"{how_far}\n{labels.last_played(entry)[:10]}",
        )

    @property
    def note(self) -> str:
        """How far it has come and when it was played, for its preview."""
        if not (summary := self.entry.summary):
            return ""
        how_far = labels.progress(summary).replace("won*", "won, with undo")
        when = "played by the bots" if self.kind == "sample" else labels.last_played(self.entry)
        return f"{how_far if summary.winners else how_far.capitalize()} · {when}"

    def actions(self, is_in_a_room: bool) -> list[str]:
        """List what can be done with it. The first is what Enter does."""
        summary = self.entry.summary
        if self.kind == "deleted":
            return ["restore"]
        if self.kind == "sample":
            return ["replay", "export"]
        if not summary:
            return ["open", "delete"]
        if summary.is_pad:
            first = ["replay"] if is_in_a_room else ["open"]
        elif summary.winners:
            first = ["replay"]
        else:
            first = ["resume", "replay"] if is_in_a_room else ["resume", "replay", "host"]
        return [*first, "rename", "export", "delete"]


def is_wanted(entry: Entry, kind: str, search: str) -> bool:
    """Whether a save passes the filter and the search."""
    is_of_the_kind = kind in (ALL, DELETED) or (entry.summary and FILTERS[kind](entry.summary))
    return bool(is_of_the_kind) and labels.matches_search(entry, search)


def nothing_listed(kind: str, search: str) -> str:
    if kind == DELETED and not search:
        return f"Nothing has been deleted in the last {DAYS_KEPT} days."
    return "No saved match fits."


JUST_DELETED = (
    f"Deleted, so it leaves the records too. Press u to undo. It is kept under “{DELETED}” "
    f"for {DAYS_KEPT} days."
)
PUT_BACK = marked("The match is back, in the records too.")

"""The list of saved matches: what each row says, and what can be done with it."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from uno_tui.core.editions import EDITIONS
from uno_tui.language import marked, tr, translated, trn, trp
from uno_tui.storage import labels
from uno_tui.storage.library import Entry
from uno_tui.storage.summary import Summary
from uno_tui.storage.trash import DAYS_KEPT
from uno_tui.text.names import listing, sentence, shown_name, shown_title

# Translators: which saved matches are listed.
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
    # Translators: a button that shows a saved match again.
    "replay": marked("Replay"),
    # Translators: a button that opens a room for a saved match.
    "host": marked("Host"),
    # Translators: a button that restores a deleted match.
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
            return f"{labels.row(entry)[0]}\n{entry.fault}", f"{tr('unreadable')}\n"
        name = labels.name_of(summary)
        people = ", ".join(shown_name(seat.name) for seat in summary.seats)
        how_far = trp("of a match", "finished") if summary.winners else labels.progress(summary)
        if self.kind == "sample":
            return f"{tr('Sample: {match}', match=name)}\n{people}", f"{how_far}\n"
        played = labels.last_day(entry)
        return f"{name}\n{people}", f"{how_far}\n{played}"

    @property
    def note(self) -> str:
        """How far it has come and when it was played, for its preview."""
        if not (summary := self.entry.summary):
            return ""
        when = tr("played by the bots") if self.kind == "sample" else labels.last_played(self.entry)
        return f"{_how_far(summary)} · {when}"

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


def _how_far(summary: Summary) -> str:
    if not summary.winners:
        return sentence(labels.progress(summary))
    if not summary.used_undo:
        return labels.progress(summary)
    winners = [shown_name(summary.seats[seat].name) for seat in summary.winners]
    if len(winners) == 1:
        return tr("{player} won, with undo", player=winners[0])
    return tr("{players} won, with undo", players=listing(winners))


def filter_label(kind: str) -> str:
    """Word one of the FILTERS, some of which are the titles of editions."""
    is_a_title = any(kind == edition.title for edition in EDITIONS.values())
    return shown_title(kind) if is_a_title else translated(kind)


def is_wanted(entry: Entry, kind: str, search: str) -> bool:
    """Whether a save passes the filter and the search."""
    is_of_the_kind = kind in (ALL, DELETED) or (entry.summary and FILTERS[kind](entry.summary))
    return bool(is_of_the_kind) and labels.matches_search(entry, search)


def nothing_listed(kind: str, search: str) -> str:
    if kind == DELETED and not search:
        return trn(
            "Nothing has been deleted in the last {count} day.",
            "Nothing has been deleted in the last {count} days.",
            DAYS_KEPT,
        )
    return tr("No saved match fits.")


# Translators: “deleted” is the filter of that name. The key is u in every language.
JUST_DELETED = marked(
    "Deleted, so it leaves the records too. Press u to undo. It is kept under “deleted” "
    "for 30 days."
)
PUT_BACK = marked("The match is back, in the records too.")

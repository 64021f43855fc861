"""The formats that a match can be exported in."""

from typing import NamedTuple

from uno_tui.language import marked


class ExportFormat(NamedTuple):
    suffix: str
    label: str  # in English, like the note: whoever shows them translates them
    note: str


FORMATS = {
    "html": ExportFormat(".html", marked("Web page"), marked("A replay that opens on any phone")),
    "save": ExportFormat(".jsonl", marked("The save"), marked("For somebody who has this game")),
    "text": ExportFormat(".txt", marked("Transcript"), marked("Every move, in words")),
    "csv": ExportFormat(".csv", marked("Score sheet (CSV)"), marked("For a spreadsheet")),
    "json": ExportFormat(".json", "JSON", marked("For a program")),
}

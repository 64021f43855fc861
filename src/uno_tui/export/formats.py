"""The formats that a match can be exported in."""

from typing import NamedTuple


class ExportFormat(NamedTuple):
    suffix: str
    label: str
    note: str


FORMATS = {
    "html": ExportFormat(".html", "Web page", "A replay that opens on any phone"),
    "save": ExportFormat(".jsonl", "The save", "For somebody who has this game"),
    "text": ExportFormat(".txt", "Transcript", "Every move, in words"),
    "csv": ExportFormat(".csv", "Score sheet (CSV)", "For a spreadsheet"),
    "json": ExportFormat(".json", "JSON", "For a program"),
}

"""Lines of text in which the names of cards and colours can be shown in colour."""

from msgspec import Struct

from uno_tui.core.cards import Color
from uno_tui.language import Phrase
from uno_tui.language.phrases import in_form


class Tinted(Struct, frozen=True):
    """The name of a card or a colour, for a screen to show in that colour."""

    text: str
    color: Color | None

    def in_form(self, form: str) -> str:
        return in_form(self.text, "" if form == "a" else form)


Line = list[str | Tinted]


class _WrittenRun(str):
    """A Run as it fills a place: its text, and the same in colour."""

    line: Line


class Run(Struct, frozen=True):
    """Several names that fill one place of a message, with whatever stands between them."""

    parts: Line

    @classmethod
    def with_commas(cls, names: list[Tinted]) -> "Run":
        parts: Line = [part for name in names for part in (", ", name)]
        return cls(parts[1:])

    def in_form(self, form: str) -> str:
        line: Line = [
            part if isinstance(part, str) else Tinted(part.in_form(form), part.color)
            for part in self.parts
        ]
        written = _WrittenRun(plain(line))
        written.line = line
        return written


def line_of(message: Phrase) -> Line:
    """Put a message into the reader's language, keeping the colour of each Tinted or Run in it."""
    line: Line = []
    for text, value in message.parts():
        if isinstance(text, _WrittenRun):
            line += text.line
        elif isinstance(value, Tinted):
            line.append(Tinted(text, value.color))
        elif line and isinstance(line[-1], str):
            line[-1] += text  # or a row could break within "+4"
        else:
            line.append(text)
    return line


def plain(line: Line) -> str:
    """A line as text, without its colours."""
    return "".join(part if isinstance(part, str) else part.text for part in line)

"""The page's buttons. Each carries the words that the script sends back when it is tapped."""

import json
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from uno_tui.language import translated, trp
from uno_tui.present.sending import TAKE_HOME
from uno_tui.text.names import Names, shown_name
from uno_tui.text.short_names import short_names
from uno_tui.text.tinted import Line, Tinted

# SVG paths, on a grid of 24 by 24.
_ICONS = {
    "menu": "M4 6h16M4 12h16M4 18h16",
    "scores": "M6 20v-8M12 20V4M18 20V9",
    "say": "M4 5h16v11h-9l-4 4v-4H4z",
    "hint": "M9 21h6M9 17v-2a6 6 0 1 1 6 0v2z",
    "close": "M6 6l12 12M18 6L6 18",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "play": "M7 4l13 8-13 8z",
    "pause": "M8 5v14M16 5v14",
    "keep": "M4 13l5 5L20 6",
}


def html(node: h.Node) -> str:
    """Render a node as a plain string, to be sent."""
    return "".join(h.fragment[node].iter_chunks())


def words_of(*do: object) -> str:
    """Encode the words that the script sends back for a tap."""
    return json.dumps([str(word) for word in do], separators=(",", ":"))


def button(kind: str, *do: object, **attributes: h.Attribute) -> h.Element:
    """Make a button with the CSS classes `kind`, whose tap sends the words `do`."""
    return h.button(type="button", class_=kind, data_do=words_of(*do), **attributes)


def take_home(code: str) -> h.Element:
    """Make the link by which a guest downloads the last match's replay."""
    return h.a(".button", href=f"{code}/replay.html", download=True)[translated(TAKE_HOME)]


def icon(name: str) -> h.Element:
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=_ICONS[name])]


def icon_button(name: str, label: str, *do: object, **attributes: h.Attribute) -> h.Element:
    return button("round", *do, aria_label=label, **attributes)[icon(name)]


def short_seat_names(names: Names, width: int) -> tuple[str, ...]:
    """Return the players' names as they are shown, cut to a width."""
    return short_names(tuple(map(shown_name, names.players)), width)


def seat_name(name: str, short: str) -> h.Node:
    """Show a name in short on a phone, and in full where there is room and to a screen reader."""
    if short == name:
        return name
    return [h.span(".short", aria_hidden="true")[short], h.span(".long")[name]]


def is_pressed(is_on: bool | None) -> str | None:
    """Return the value of `aria-pressed`. None leaves it out, for a plain button."""
    return None if is_on is None else str(is_on).lower()


def row(
    label: str, *do: object, note: str = "", is_on: bool | None = None, picture: h.Node = None
) -> h.Element:
    """Make a button that is one row of a sheet's list."""
    return button("row", *do, aria_pressed=is_pressed(is_on))[
        picture, h.span[label], note and h.small[note]
    ]


def switch(label: str, *do: object, is_on: bool, note: str = "") -> h.Element:
    """Make a row of a sheet's list that is on or off."""
    return button("row", *do, role="switch", aria_checked=is_pressed(is_on))[
        h.span[label], note and h.small[note]
    ]


def tinted(line: Line) -> list[str]:
    """Render a line with its cards' names in their colours."""
    return [part if isinstance(part, str) else _in_ink(part) for part in line]


@lru_cache(maxsize=1024)
def _in_ink(name: Tinted) -> Markup:
    return Markup(h.b(class_=name.color and f"{name.color}-ink")[name.text])


def sheet(title: str, *content: h.Node, footer: h.Node = None, key: str = "") -> h.Node:
    """Lay out a sheet: a dialog with a title and a button that closes it.

    One that can be open while the language changes needs a `key`, to keep its focus and scrolling.
    """
    body = h.div(
        ".content", tabindex="0", role="group", aria_labelledby="sheet-title", data_key=key or title
    )
    close = icon_button("close", trp("button", "Close"), "back")
    return [
        h.header[h.h2("#sheet-title")[title], close],
        body[content],
        footer and h.footer[footer],
    ]

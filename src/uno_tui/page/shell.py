"""The HTML document: an empty element for each part, and the notices for a lost connection."""

import htpy as h
import msgspec

from uno_tui.page.controls import html
from uno_tui.present.keys import SAY_KEY, USUAL_KEYS, Do

DOOR = "door"  # in place of a code, for a browser that has come with none that works
# The ids of the elements that a front end fills.
PARTS = (
    "lobby",
    "head",
    "seats",
    "pile",
    "talk",
    "log",
    "status",
    "hand",
    "buttons",
    "sheet",
    "ask",
)
_NEWS = h.div(".news.unseen", role="log")
_ASK_AGAIN = "Ask the host for the room's link, or scan its code again."
# By how a visit has ended: what happened, and what to do.
_NOTICES = {
    "left": ("You have left", "Your place is kept for you."),
    "replaced": ("Your seat is open somewhere else", "It works on one device at a time."),
    "closed": ("The host has closed the room", "This page comes back when the room opens again."),
    "removed": (
        "This invitation no longer works",
        f"It has been replaced, or you were removed from the room. {_ASK_AGAIN}",
    ),
    "unknown": (
        "That link does not work",
        f"It may have been mistyped, or replaced by a newer one. {_ASK_AGAIN}",
    ),
    "no-code": ("You need an invitation", _ASK_AGAIN),
    "shut": (
        "The room is closed to new players",
        "Ask whoever leads it to let new players in, and then scan the code again. "
        "If you have played here before, ask the host for your own link.",
    ),
    "dropped": ("The connection is lost", "Trying again…"),
    "flooded": ("That was too many taps at once", "Trying again…"),
    "full": ("The room is full", "There is no space for anybody else just now."),
    "crashed": ("Something went wrong", "No move is lost."),
    "barred": ("Too many wrong links were tried", "Wait a minute, and then try again."),
    "too-far": (
        "This page works only on the host's network",
        "It is not encrypted. Join that network, or ask the host for an ssh line or an https link.",
    ),
    "no-sockets": (
        "The game cannot connect",
        "This connection does not pass WebSockets, which the game needs. Tell the host.",
    ),
}
_SHORTCUTS = {
    USUAL_KEYS[action.name.lower()].key: ["do", action.name]
    for action in (Do.HINT, Do.UNDO, Do.REDO, Do.SCORES)
} | {SAY_KEY: ["do", Do.SAY.name], USUAL_KEYS["help"].key: ["open", "keys"]}


def shell(room_id: str, code: str, ending: str = "", up: str = "") -> str:
    """Render the document that every visit starts from.

    With an `ending`, it starts with that notice. `up` leads from its address to the site's root.
    """
    return html(
        h.html(lang="en", data_room=room_id, data_code=code)[
            h.head[
                _heading(up),
                h.link(rel="icon", href=f"{up}static/icon.svg"),
                h.script(src=f"{up}static/page.js", defer=True),
            ],
            h.body(data_keys=msgspec.json.encode(_SHORTCUTS).decode())[
                h.main("#main")[_part(h.div, "lobby"), _table()],
                _dialog("sheet"),
                _dialog("ask"),
                h.div("#motion", aria_hidden="true"),
                _NEWS,
                h.div("#notice", class_={"final": bool(ending)}, role="alert", hidden=not ending)[
                    h.img(src=f"{up}static/icon.svg", alt=""),
                    (_notice(one, is_shown=one == ending) for one in _NOTICES),
                    h.button("#again.main", type="button", hidden=True)["Come back in"],
                ],
                h.svg("#art", aria_hidden="true"),
                h.noscript["The game needs JavaScript. You can also join by ssh: ask the host."],
            ],
        ]
    )


def refusal(ending: str) -> str:
    """Render a notice alone, for a browser that is given none of the page's files."""
    return html(h.html(lang="en")[h.head[_heading(None)], h.body[_notice(ending, is_shown=True)]])


def _heading(up: str | None) -> h.Node:
    return [
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width,initial-scale=1,viewport-fit=cover"),
        h.meta(name="theme-color", content="#14161a"),
        h.title["UNO"],
        up is not None and h.link(rel="stylesheet", href=f"{up}static/page.css"),
    ]


def _notice(ending: str, is_shown: bool) -> h.Element:
    happened, to_do = _NOTICES[ending]
    return h.section(data_ending=ending, hidden=not is_shown)[h.h1[happened], h.p[to_do]]


def _part(element: h.Element, id: str, **attributes: h.Attribute) -> h.Element:
    return element(id=id, data_part=True, **attributes)


def _dialog(part: str) -> h.Element:
    """Make a dialog with its own news: a screen reader hears nothing outside an open one."""
    return h.dialog(class_=part, aria_labelledby=f"{part}-title")[_part(h.div, part), _NEWS]


def _table() -> h.Element:
    return h.div("#table")[
        _part(h.header, "head"),
        _part(h.ul, "seats", aria_label="Players"),
        h.section("#felt", aria_label="The piles")[_part(h.div, "pile"), _part(h.div, "top")],
        _part(h.div, "talk"),
        _part(h.ol, "log", aria_label="What has happened"),
        _part(h.div, "status"),
        _part(h.section, "hand", aria_label="Your hand", data_place="hand"),
        _part(h.div, "buttons"),
    ]

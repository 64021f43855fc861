"""The HTML document: an empty element for each part, and the notices for a lost connection."""

from collections.abc import Mapping
from pathlib import Path

import htpy as h

from uno_tui.page.controls import html

STATIC = Path(__file__).parent / "static"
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
_TRYING = "Trying again…"
_NO_SOCKETS = "This connection does not pass WebSockets, which the game needs. Tell the host."


def shell(room_id: str, farewells: Mapping[str, str], unknown: str) -> str:
    """Render the document that every visit starts from.

    `farewells` are notices by how a connection ended. `unknown` is for a code that lets nobody in.
    """
    notices = {**farewells, "unknown": unknown, "no-sockets": _NO_SOCKETS}
    for ending in ("dropped", "closed", "flooded"):
        notices[ending] += f" {_TRYING}"
    return html(
        h.html(lang="en", data_room=room_id)[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(
                    name="viewport", content="width=device-width,initial-scale=1,viewport-fit=cover"
                ),
                h.meta(name="theme-color", content="#14161a"),
                h.title["UNO"],
                h.link(rel="icon", href="static/icon.svg"),
                h.link(rel="stylesheet", href="static/page.css"),
                h.script(src="static/page.js", defer=True),
            ],
            h.body[
                h.main("#main")[h.div("#lobby"), _table()],
                _dialog("sheet"),
                _dialog("ask"),
                h.div("#motion", aria_hidden="true"),
                _NEWS,
                h.div("#notice", role="alert", hidden=True)[
                    (
                        h.p(data_ending=ending, hidden=True)[words]
                        for ending, words in notices.items()
                    ),
                    h.button("#again", type="button")["Come back in"],
                ],
                h.svg("#art", aria_hidden="true"),
                h.noscript["The game needs JavaScript. You can also join by ssh: ask the host."],
            ],
        ]
    )


def _dialog(part: str) -> h.Element:
    """Make a dialog with its own news: a screen reader hears nothing outside an open one."""
    return h.dialog(class_=part, aria_labelledby=f"{part}-title")[h.div(id=part), _NEWS]


def _table() -> h.Element:
    return h.div("#table")[
        h.header("#head"),
        h.ul("#seats", aria_label="Players"),
        h.section("#felt", aria_label="The piles")[h.div("#pile"), h.div("#top"), h.div("#talk")],
        h.ol("#log", aria_label="What has happened"),
        h.div("#status"),
        h.section("#hand", aria_label="Your hand", data_place="hand"),
        h.div("#buttons"),
    ]

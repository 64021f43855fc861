"""The HTML document: an empty element for each part, and the notices for a lost connection."""

import htpy as h
import msgspec

from uno_tui.language import current_language, marked, tr, translated
from uno_tui.page.controls import html
from uno_tui.page.languages import language_tag
from uno_tui.page.messages import ShellWords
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
_COME_BACK = marked("Come back in")
_ASK_AGAIN = marked("Ask the host for the room's link, or scan its code again.")
_TRYING_AGAIN = marked("Trying again…")
# By how a visit has ended: what happened, and then sentences on what to do.
_NOTICES = {
    "left": (marked("You have left"), marked("Your place is kept for you.")),
    "replaced": (
        marked("Your seat is open somewhere else"),
        marked("It works on one device at a time."),
    ),
    "closed": (
        marked("The host has closed the room"),
        marked("This page comes back when the room opens again."),
    ),
    "removed": (
        marked("This invitation no longer works"),
        # Translators: "It" is an invitation.
        marked("It has been replaced, or you were removed from the room."),
        _ASK_AGAIN,
    ),
    "unknown": (
        marked("That link does not work"),
        # Translators: "It" is a link.
        marked("It may have been mistyped, or replaced by a newer one."),
        _ASK_AGAIN,
    ),
    "no-code": (marked("You need an invitation"), _ASK_AGAIN),
    "shut": (
        marked("The room is closed to new players"),
        # Translators: "it" is the room.
        marked(
            "Ask whoever leads it to let new players in, and then scan the code again. "
            "If you have played here before, ask the host for your own link."
        ),
    ),
    "dropped": (marked("The connection is lost"), _TRYING_AGAIN),
    "flooded": (marked("That was too many taps at once"), _TRYING_AGAIN),
    "full": (marked("The room is full"), marked("There is no space for anybody else just now.")),
    "crashed": (marked("Something went wrong"), marked("No move is lost.")),
    "barred": (
        marked("Too many wrong links were tried"),
        marked("Wait a minute, and then try again."),
    ),
    "too-far": (
        marked("This page works only on the host's network"),
        # Translators: "It" is the page, and "that network" the host's.
        marked(
            "It is not encrypted. "
            "Join that network, or ask the host for an ssh line or an https link."
        ),
    ),
    "no-sockets": (
        marked("The game cannot connect"),
        marked("This connection does not pass WebSockets, which the game needs. Tell the host."),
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
        h.html(lang=language_tag(current_language()), data_room=room_id, data_code=code)[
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
                    h.button("#again.main", type="button", hidden=True)[translated(_COME_BACK)],
                ],
                h.svg("#art", aria_hidden="true"),
                h.noscript[
                    tr("The game needs JavaScript. You can also join by ssh: ask the host.")
                ],
            ],
        ]
    )


def refusal(ending: str) -> str:
    """Render a notice alone, for a browser that is given none of the page's files."""
    document = h.html(lang=language_tag(current_language()))
    return html(document[h.head[_heading(None)], h.body[_notice(ending, is_shown=True)]])


def shell_words() -> ShellWords:
    """Return what a shell that was made in another language must now say."""
    texts = {"#again": translated(_COME_BACK)}
    for ending in _NOTICES:
        section = f"[data-ending={ending}]"
        texts[f"{section} h1"], texts[f"{section} p"] = _notice_words(ending)
    return ShellWords(language_tag(current_language()), texts, _labels())


def _notice_words(ending: str) -> tuple[str, str]:
    happened, *to_do = map(translated, _NOTICES[ending])
    return happened, " ".join(to_do)


def _labels() -> dict[str, str]:
    return {
        "seats": tr("Players"),
        "felt": tr("The piles"),
        "log": tr("What has happened"),
        "hand": tr("Your hand"),
    }


def _heading(up: str | None) -> h.Node:
    return [
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width,initial-scale=1,viewport-fit=cover"),
        h.meta(name="theme-color", content="#14161a"),
        h.title["UNO"],
        up is not None and h.link(rel="stylesheet", href=f"{up}static/page.css"),
    ]


def _notice(ending: str, is_shown: bool) -> h.Element:
    happened, to_do = _notice_words(ending)
    return h.section(data_ending=ending, hidden=not is_shown)[h.h1[happened], h.p[to_do]]


def _part(element: h.Element, id: str, **attributes: h.Attribute) -> h.Element:
    return element(id=id, data_part=True, **attributes)


def _dialog(part: str) -> h.Element:
    """Make a dialog with its own news: a screen reader hears nothing outside an open one."""
    return h.dialog(class_=part, aria_labelledby=f"{part}-title")[_part(h.div, part), _NEWS]


def _table() -> h.Element:
    labels = _labels()
    return h.div("#table")[
        _part(h.header, "head"),
        _part(h.ul, "seats", aria_label=labels["seats"]),
        h.section("#felt", aria_label=labels["felt"])[_part(h.div, "pile"), _part(h.div, "top")],
        _part(h.div, "talk"),
        _part(h.ol, "log", aria_label=labels["log"]),
        _part(h.div, "status"),
        _part(h.section, "hand", aria_label=labels["hand"], data_place="hand"),
        _part(h.div, "buttons"),
    ]

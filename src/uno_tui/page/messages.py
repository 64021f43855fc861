"""What passes between the page's script and its front end. The script has the same types.

A few fields travel under other names. Those names must stay, because a page that is left open while
the host upgrades reconnects with the script that it has.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from uno_tui.language.catalogues import ENGLISH
from uno_tui.language.choosing import AUTO
from uno_tui.storage.settings import BY_EDITION, HandOrder
from uno_tui.table.protocol import Viewpoint

Word = Annotated[str, Meta(max_length=200)]
TapWords = Annotated[tuple[Word, ...], Meta(max_length=12)]


class TabState(Struct, kw_only=True, omit_defaults=True):
    """Where a person is in the page. Their tab keeps it, so it outlasts a reload and a restart."""

    sheets: Annotated[list[TapWords], Meta(max_length=12)] = []  # those that are open, the top last
    in_lobby: bool = False  # although there is a table
    replay: Viewpoint | None = None
    card: Word | None = None
    forms: Annotated[list[Word], Meta(max_length=60)] = []  # in notation
    calling: bool = False
    has_verdict: bool = False
    shows_result: bool = False  # the score sheet has opened by itself, at the end of a round


class BrowserSettings(Struct, kw_only=True, omit_defaults=True):
    """A browser's own settings."""

    language: Word = AUTO
    theme: Word = BY_EDITION
    hand_order: HandOrder = "color"
    talk: bool = True
    sound: bool = True
    tips_seen: Annotated[list[Word], Meta(max_length=60)] = []


class Tap(Struct):
    """A tap on a button, or a form that was sent. With no words, it only asks for an answer."""

    do: TapWords  # the words that the button carries
    seen: tuple[int, int] = (0, 0)  # the match and the revision that were showing
    fields: dict[Word, Word] = {}  # of a form
    lag: Annotated[float, Meta(ge=0)] = 0  # the connection's round trip, in seconds


class Hello(Struct):
    """A page's first message, with what its browser has stored, perhaps for another release."""

    tab: msgspec.Raw = field(default=msgspec.Raw(b"{}"), name="place")
    browser_settings: msgspec.Raw = field(default=msgspec.Raw(b"{}"), name="liking")
    codes: Annotated[list[Word], Meta(max_length=8)] = []  # of those who have played in it
    language: Word = ENGLISH  # the tag that its shell has


class ShellWords(Struct):
    """The words that the shell holds, for a page whose language has changed."""

    language: str  # as a tag
    texts: dict[str, str]  # by CSS selector
    labels: dict[str, str]  # accessible names, by the id of their element


class MotionStep(Struct, omit_defaults=True):
    """One beat of motion: the effects to show, and for how long."""

    seconds: float
    effects: str = ""
    top: str = ""  # the pile from then on, if it changes
    seats: str = ""  # the seats from then on, if one of them leaves the round


class Update(Struct, kw_only=True, omit_defaults=True):
    """A message to the page, holding only what has changed."""

    parts: dict[str, str] = {}  # HTML, by the id of its element
    art: str = ""  # SVG pictures that the page does not have yet
    motion: list[MotionStep] = field(default_factory=list, name="moments")
    news: list[str] = []  # for a screen reader
    mode: str | None = None  # the CSS classes of the main element
    title: str | None = None
    shell: ShellWords | None = None
    colors: dict[str, str] | None = None
    seen: tuple[int, int] | None = None
    tab: TabState | None = field(default=None, name="place")
    browser_settings: BrowserSettings | None = field(default=None, name="liking")
    code: str | None = None  # the person's own
    is_another: bool = False  # the page is to come in again by that code
    codes: list[str] | None = None  # of the Hello's, those that are still good
    cue: Literal["turn"] | None = None
    answers: int = 0  # how many taps this answers

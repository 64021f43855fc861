"""What passes between the page's script and its front end. The script has the same types."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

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


class BrowserSettings(Struct, kw_only=True, omit_defaults=True):
    """A browser's own settings."""

    theme: Word = BY_EDITION
    hand_order: HandOrder = "color"
    talk: bool = True
    sound: bool = True
    tips_seen: Annotated[list[Word], Meta(max_length=60)] = []


class Tap(Struct):
    do: TapWords
    seen: tuple[int, int] = (0, 0)  # the match and the revision that were showing
    fields: dict[Word, Word] = {}  # of a form
    lag: Annotated[float, Meta(ge=0)] = 0  # the line's seconds, there and back


class Hello(Struct):
    """The first message. What a browser has kept may be from another release."""

    place: msgspec.Raw = msgspec.Raw(b"{}")
    liking: msgspec.Raw = msgspec.Raw(b"{}")
    codes: Annotated[list[Word], Meta(max_length=8)] = []  # of those who have played in it


class MotionStep(Struct, omit_defaults=True):
    """A beat of motion."""

    seconds: float
    effects: str = ""
    top: str = ""  # the pile from then on, if it changes


class Update(Struct, kw_only=True, omit_defaults=True):
    """Only what has changed."""

    parts: dict[str, str] = {}  # HTML, by the id of its place
    art: str = ""
    moments: list[MotionStep] = []
    news: list[str] = []  # for a screen reader
    mode: str | None = None
    title: str | None = None
    colors: dict[str, str] | None = None
    seen: tuple[int, int] | None = None
    depth: int | None = None  # how many times Back has something to close
    place: TabState | None = None
    liking: BrowserSettings | None = None
    code: str | None = None  # the person's own
    is_another: bool = False  # the page is to come in again by that code
    codes: list[str] | None = None  # of the Hello's, those that are still good
    cue: Literal["turn"] | None = None
    answers: int = 0  # taps

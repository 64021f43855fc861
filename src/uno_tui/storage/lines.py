"""The lines of a save file. docs/saves.md describes them."""

from datetime import date
from itertools import product

import msgspec
from msgspec import Struct

from uno_tui._version import VERSION
from uno_tui.core import events as ev
from uno_tui.core.history import Step, Timestamp
from uno_tui.core.match import Match
from uno_tui.core.pad import Pad, PadChange
from uno_tui.core.scoring import STANDARD
from uno_tui.core.setup import Player, UndoPolicy
from uno_tui.storage.times import now

FORMAT = "uno-tui"
FORMAT_VERSION = 4  # the one that is written; every older one can be read
SUFFIX = ".jsonl"
FILE_LIMIT = 64 * 2**20
LINE_LIMIT = 2**20


class Header(Struct, kw_only=True, omit_defaults=True):
    format: str
    version: int
    edition: str
    rules: tuple[str, ...]
    seats: tuple[Player, ...]
    target: int
    seed: int
    created: Timestamp
    program: str
    title: str | None = None
    undo: UndoPolicy = "free"
    little_ones: bool = False
    inherited: ev.Count = 0
    undone: tuple[ev.Count, ...] = ()
    scoring: str = STANDARD
    rounds: int | None = None
    pad: bool = False
    undone_by: tuple[tuple[ev.Count, ev.Seat], ...] = ()
    rule_set: str = ""
    extras: dict[str, int] = {}
    card_names: dict[str, str] = {}
    hand: int | None = None
    hand_sizes: tuple[int, ...] | None = None
    daily: date | None = None
    for_fun: bool = False

    def undos(self) -> frozenset[tuple[int, int]]:
        """Releases before 1.2 did not say who undid, so it may have been anybody."""
        unknown = set(self.undone) - {number for number, _ in self.undone_by}
        return frozenset([*self.undone_by, *product(unknown, range(len(self.seats)))])


class GoTo(Struct, tag_field="line", tag="go-to"):
    """An undo or redo, however far."""

    move: ev.Count
    time: str | None = None


class Retitled(Struct, tag_field="line", tag="title"):
    title: str | None
    time: str | None = None


class Reseated(Struct, tag_field="line", tag="seats"):
    seats: tuple[Player, ...]
    time: str | None = None


MatchLine = Step | GoTo | Retitled | Reseated
PadLine = PadChange | Retitled


def encode(line: Header | MatchLine | PadLine) -> bytes:
    if not isinstance(line, Header) and line.time is None:
        line.time = now()
    return msgspec.json.encode(line) + b"\n"


def check_size(data: bytes | bytearray) -> None:
    """We never write what we could not open."""
    if len(data) > FILE_LIMIT:
        raise OSError(f"a save holds at most {FILE_LIMIT // 2**20} MB")


def in_newest_format(save: bytes) -> bytes:
    """Upgrade a tidy save. Each format only adds to the last, so nothing but `version` changes."""
    first, _, rest = save.partition(b"\n")
    header = msgspec.json.decode(first, type=dict[str, msgspec.Raw])
    if msgspec.json.decode(header["version"], type=int) == FORMAT_VERSION:
        return save
    return msgspec.json.encode({**header, "version": FORMAT_VERSION}) + b"\n" + rest


def _unusual_hands(match: Match) -> tuple[int, ...] | None:
    return None if set(match.hand_sizes) == {match.edition.hand_size} else match.hand_sizes


def encode_match(match: Match) -> bytes:
    """A whole save, with the moves that could be redone."""
    notes, history = match.notes, match.history
    header = Header(
        format=FORMAT,
        version=FORMAT_VERSION,
        edition=match.edition.id,
        rules=match.rules,
        seats=match.players,
        target=match.target,
        seed=match.seed,
        created=notes.created or now(),
        program=VERSION,
        title=notes.title,
        undo=notes.undo,
        little_ones=notes.little_ones,
        inherited=notes.inherited,
        undone=tuple(sorted({number for number, _ in notes.undone})),
        undone_by=tuple(sorted(notes.undone)),
        scoring=match.terms.scoring,
        rounds=match.terms.rounds,
        rule_set=notes.rule_set,
        extras=dict(match.edition.extras),
        card_names=match.edition.own_names,
        hand=notes.hand,
        hand_sizes=_unusual_hands(match),
        daily=date.fromisoformat(notes.daily) if notes.daily else None,
        for_fun=notes.for_fun,
    )
    back = [GoTo(history.at)] if history.at + 1 < len(history.steps) else []
    return b"".join([encode(header), *map(encode, history.steps), *map(encode, back)])


def encode_pad(pad: Pad) -> bytes:
    header = Header(
        format=FORMAT,
        version=FORMAT_VERSION,
        edition=pad.edition.id,
        rules=(),
        seats=pad.players,
        target=pad.terms.target,
        seed=0,
        created=now(),
        program=VERSION,
        title=pad.title,
        scoring=pad.terms.scoring,
        rounds=pad.terms.rounds,
        pad=True,
        rule_set=pad.rule_set,
        extras=dict(pad.edition.extras),
        card_names=pad.edition.own_names,
    )
    return b"".join(map(encode, [header, *pad.changes]))

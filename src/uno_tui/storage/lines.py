"""The lines of a save file. docs/saves.md describes them."""

from datetime import date
from itertools import product
from typing import Self

import msgspec
from msgspec import Struct

from uno_tui._version import VERSION
from uno_tui.core import events as ev
from uno_tui.core.box import Box
from uno_tui.core.game import Game
from uno_tui.core.history import Step, Timestamp
from uno_tui.core.holders import Handover
from uno_tui.core.house_rules import MERCY
from uno_tui.core.match import Match, Notes
from uno_tui.core.pad import Pad, PadChange
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD
from uno_tui.core.setup import Player, UndoPolicy
from uno_tui.language import phrase
from uno_tui.storage.times import now

FORMAT = "uno-tui"
FORMAT_VERSION = 4  # the one that is written; every older one can be read
FILE_LIMIT = 64 * 2**20
LINE_LIMIT = 2**20


class Header(Struct, kw_only=True, omit_defaults=True):
    """The first line of a save. Only here, and in the public API, is a game spelled out flat."""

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
    handovers: tuple[Handover, ...] = ()
    box: Box | None = None

    @classmethod
    def of(cls, game: Game, seats: tuple[Player, ...], seed: int, notes: Notes) -> Self:
        rule_set = game.rule_set
        return cls(
            format=FORMAT,
            version=FORMAT_VERSION,
            program=VERSION,
            seats=seats,
            seed=seed,
            rule_set=rule_set.name,
            edition=rule_set.edition,
            box=rule_set.box,
            rules=rule_set.rules,
            scoring=rule_set.scoring,
            target=game.terms.target,
            rounds=rule_set.rounds,
            hand=rule_set.hand,
            extras=dict(rule_set.extras),
            card_names=dict(rule_set.names),
            hand_sizes=None if game.has_usual_hands else game.hand_sizes,
            created=notes.created or now(),
            title=notes.title,
            undo=notes.undo,
            little_ones=notes.little_ones,
            inherited=notes.inherited,
            undone=tuple(sorted({number for number, _ in notes.undone})),
            undone_by=tuple(sorted(notes.undone)),
            daily=date.fromisoformat(notes.daily) if notes.daily else None,
            for_fun=notes.for_fun,
        )

    def game(self) -> Game:
        """Return the game that it spells out. Raises SetupError."""
        rule_set = RuleSet(
            name=self.rule_set,
            edition=self.edition,
            box=self.box,
            rules=tuple(rule for rule in self.rules if rule == MERCY or not self.pad),
            scoring=self.scoring,
            target=self.target,
            rounds=self.rounds,
            hand=self.hand,
            extras=self.extras,
            names=self.card_names,
        )
        if self.pad:
            return Game.for_a_pad(rule_set)
        seats = len(self.seats)
        usual = [rule_set.boxed_edition.hand_size] * seats
        sizes = usual if self.hand_sizes is None else self.hand_sizes
        return Game.for_seats(rule_set, seats, sizes)

    def notes(self) -> Notes:
        """Return what it notes about a match, but for the title, which needs checking."""
        return Notes(
            created=self.created,
            undo=self.undo,
            little_ones=self.little_ones,
            inherited=self.inherited,
            undone=self._undos(),
            daily=str(self.daily) if self.daily and len(self.seats) == 2 else None,
            for_fun=self.for_fun,
        )

    def _undos(self) -> frozenset[tuple[int, int]]:
        """Pair each round with the seats that undid in it; in an old save, with every seat."""
        unknown = set(self.undone) - {number for number, _ in self.undone_by}
        return frozenset([*self.undone_by, *product(unknown, range(len(self.seats)))])


class GoTo(Struct, tag_field="line", tag="go-to"):
    """An undo or redo, however far."""

    move: ev.Count
    time: str | None = None


class Retitled(Struct, tag_field="line", tag="title"):
    """A new title, or none."""

    title: str | None
    time: str | None = None


class Reseated(Struct, tag_field="line", tag="seats"):
    """New players or names for the seats."""

    seats: tuple[Player, ...]
    time: str | None = None


MatchLine = Step | GoTo | Retitled | Reseated
PadLine = PadChange | Retitled


def encode(line: Header | MatchLine | PadLine) -> bytes:
    if not isinstance(line, Header) and line.time is None:
        line.time = now()
    return msgspec.json.encode(line) + b"\n"


def check_size(data: bytes | bytearray) -> None:
    """Raise OSError if a save would be too large to open again."""
    if len(data) > FILE_LIMIT:
        raise OSError(phrase("a save holds at most {size} MB", size=FILE_LIMIT // 2**20))


def in_newest_format(save: bytes) -> bytes:
    """Upgrade a tidy save. Each format only adds to the last, so nothing but `version` changes."""
    first, _, rest = save.partition(b"\n")
    header = msgspec.json.decode(first, type=dict[str, msgspec.Raw])
    if msgspec.json.decode(header["version"], type=int) == FORMAT_VERSION:
        return save
    return msgspec.json.encode({**header, "version": FORMAT_VERSION}) + b"\n" + rest


def encode_match(match: Match) -> bytes:
    """Return a whole save, with the moves that could be redone."""
    history = match.history
    header = Header.of(match.game, match.players, match.seed, match.notes)
    header.handovers = tuple(history.handovers)
    back = [GoTo(history.at)] if match.can_redo else []
    return b"".join([encode(header), *map(encode, history.steps), *map(encode, back)])


def encode_pad(pad: Pad) -> bytes:
    """Return the whole save of a score pad."""
    header = Header.of(pad.game, pad.players, 0, Notes(title=pad.title, created=pad.created))
    header.pad = True
    return b"".join(map(encode, [header, *pad.changes]))

"""Adding a save that somebody sent to the saved matches."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.match import Match
from uno_tui.core.pad import Joined, Pad, PadChange, Renamed
from uno_tui.core.setup import PERSON, Player
from uno_tui.core.shown_text import name_key
from uno_tui.language import Phrase, phrase
from uno_tui.storage import lines, savefile
from uno_tui.storage.errors import NotASave, SaveError
from uno_tui.storage.files import os_error_words, write_with_folders
from uno_tui.storage.library import Library
from uno_tui.storage.lock import Lock
from uno_tui.storage.profile import Seated
from uno_tui.storage.reader import Reader

Outcome = Literal["added", "already there", "brought up to date", "kept beside"]
_IdFor = Callable[[str, str | None], str | None]  # from a name and the id that it came with
_SENDER = "The sender"
# Translators: it follows a file's name and a colon.
_SEND_INSTEAD = phrase(
    "is not a saved match; a web page opens in a browser, "
    "and to import, ask for what `uno export --format save` makes"
)


class Imported(Struct, frozen=True):
    """What became of a save that was sent, and where it is."""

    outcome: Outcome
    path: Path
    is_cut_short: bool  # the file broke off in the middle of a move


class Arrival:
    """A save that has been sent and read, but not added yet."""

    def __init__(self, path: Path, library: Library) -> None:
        """Read the file. Raises SaveError."""
        try:
            self._sent = savefile.fold(reader := Reader(path))
        except NotASave:
            raise SaveError(path, _SEND_INSTEAD) from None
        self._is_cut_short = reader.torn is not None
        self._library = library
        self._copies = dict(_copies_of(self._sent, library))

    @property
    def names(self) -> list[str]:
        """The names of its people."""
        return list(dict.fromkeys(one.name for one in _people(self._sent)))

    @property
    def is_worth_asking(self) -> bool:
        """Whether it is still open which of its people, if any, is the one who is playing."""
        profile = self._library.profile.now
        is_known = any(one.person and profile.member(one) for one in _people(self._sent))
        return bool(self.names) and not self._copies and not is_known

    def add(self, me: str | None) -> Imported:
        """Add it, with the player called `me` as whoever is playing here.

        Raises SaveError, or SetupError if it has no such player.
        """
        if me is not None and name_key(me) not in map(name_key, self.names):
            raise SetupError(self._no_such_person(me))
        return Imported(*self._add(me), self._is_cut_short)

    def _no_such_person(self, name: str) -> Phrase:
        if not self.names:
            return phrase(
                "this match has no person called {name}; besides bots, it has nobody",
                name=quoted(name),
            )
        return phrase(
            "this match has no person called {name}; besides bots, it has {players}",
            name=quoted(name),
            players=", ".join(self.names),
        )

    def _add(self, me: str | None) -> tuple[Outcome, Path]:
        sent = self._sent
        shared = {path: _in_common(sent, copy) for path, copy in self._copies.items()}
        for path, copy in self._copies.items():
            if shared[path] == len(_moves(sent)):
                if me is not None:
                    self._write(path, copy, copy, me)
                return "already there", path
        for path, copy in self._copies.items():
            if shared[path] == len(_moves(copy)):
                self._write(path, _carrying_on(sent, copy), copy, me)
                return "brought up to date", path
        edition = sent.game.edition.id
        path = self._library.new_path(f"pad-{edition}" if isinstance(sent, Pad) else edition)
        if shared and isinstance(sent, Match):
            # Records count the rounds that both have only once.
            finished = max(0, sent.history.round_at(max(shared.values())) - 1)
            sent.notes = replace(sent.notes, inherited=max(sent.notes.inherited, finished))
        self._write(path, sent, next(iter(self._copies.values()), None), me)
        return "kept beside" if shared else "added", path

    def _write(
        self, path: Path, kept: Match | Pad, copy: Match | Pad | None, me: str | None
    ) -> None:
        """Write a save, in which people stay who they are in the `copy` that is here already."""
        here = {name_key(one.name): one.person for one in _people(copy)} if copy else {}
        if name_key(_SENDER) in here:
            here.setdefault(name_key(PERSON), here[name_key(_SENDER)])
        own = None
        if me is not None:
            if not (own := self._library.profile.identified_me().person):
                raise SetupError(
                    phrase("profile.toml cannot be read or written, so nobody can be you")
                )
            mine = [me, _SENDER] if name_key(me) == name_key(PERSON) and copy else [me]
            here = {name: id for name, id in here.items() if id != own}
            here |= dict.fromkeys(map(name_key, mine), own)

        def id_for(name: str, id: str | None) -> str | None:
            return here.get(name_key(name), _stranger(name) if id in (None, own) else id)

        def known(player: Player) -> Player:
            if player.bot:
                return player
            player = replace(player, person=id_for(player.name, player.person))
            is_ours = not player.person or self._library.profile.now.member(player)
            # Somebody who was "You" at their own computer would read as the reader here.
            if player.name == PERSON and not is_ours and name_key(_SENDER) not in everybody:
                return replace(player, name=_SENDER)
            return player

        everybody = [name_key(one.name) for one in kept.players]
        data = _encoded(kept, known, id_for)
        lock = Lock(path)
        try:
            lock.take()
            lines.check_size(data)
            write_with_folders(path, data)
        except OSError as error:
            raise SaveError(
                path, phrase("cannot be written: {reason}", reason=os_error_words(error))
            ) from None
        finally:
            lock.release()


def _copies_of(sent: Match | Pad, library: Library) -> Iterator[tuple[Path, Match | Pad]]:
    """Find the saves that began as the sent one did."""
    start = (0, sent.created) if isinstance(sent, Pad) else (sent.seed, sent.notes.created)
    for path in sorted(library.paths()):
        header = savefile.header_of(path)
        if not header or (header.seed, header.created) != start:
            continue
        try:
            copy = savefile.read(path)
        except SaveError:  # a damaged copy is left alone, and the sound one is added beside it
            continue
        if type(copy) is type(sent) and _opening(copy) == _opening(sent):
            yield path, copy


def _opening(kept: Match | Pad) -> object:
    if isinstance(kept, Pad):
        return kept.game, [_SENDER if one.name == PERSON else one.name for one in kept.players]
    return kept.game, kept.history.steps[0].events


def _moves(kept: Match | Pad) -> Sequence[object]:
    """List what has happened in a match or on a pad, whenever it did and whoever was who."""
    if isinstance(kept, Pad):
        return [replace(_with_ids(one, lambda *_: None), time=None) for one in kept.changes]
    return [(step.seat, step.move, step.events) for step in kept.history.steps]


def _in_common(one: Match | Pad, other: Match | Pad) -> int:
    """Count the moves that two copies share before they part."""
    pairs = list(zip(_moves(one), _moves(other), strict=False))
    return next((n for n, (this, that) in enumerate(pairs) if this != that), len(pairs))


def _carrying_on(sent: Match | Pad, copy: Match | Pad) -> Match | Pad:
    """Give the longer copy what only the one here knows: its title, and the rounds counted."""
    if isinstance(sent, Pad) and isinstance(copy, Pad):
        sent.title = copy.title or sent.title
    elif isinstance(sent, Match) and isinstance(copy, Match):
        title = copy.notes.title or sent.notes.title
        sent.notes = replace(sent.notes, title=title, inherited=copy.notes.inherited)
    return sent


def _people(kept: Match | Pad) -> list[Seated]:
    if isinstance(kept, Pad):
        return list(kept.sheet().players)
    return [holder.player for holder in kept.holders().all if not holder.player.bot]


def _stranger(name: str) -> str:
    """Make an id for somebody who came with none, lest their name make them one of us."""
    return hashlib.sha256(f"imported {name_key(name)}".encode()).hexdigest()[:16]


def _encoded(kept: Match | Pad, known: Callable[[Player], Player], id_for: _IdFor) -> bytes:
    kept.players = tuple(map(known, kept.players))
    if isinstance(kept, Pad):
        kept.changes = [_with_ids(change, id_for) for change in kept.changes]
        return lines.encode_pad(kept)
    history = kept.history
    history.handovers = [replace(one, player=known(one.player)) for one in history.handovers]
    return lines.encode_match(kept)


def _with_ids(change: PadChange, id_for: _IdFor) -> PadChange:
    if isinstance(change, Renamed):
        return replace(change, person=id_for(change.name, change.person))
    if isinstance(change, Joined):
        ids = iter(change.people)
        return replace(change, people=tuple(id_for(name, next(ids, None)) for name in change.names))
    return change

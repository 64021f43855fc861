"""The file profile.toml: reading it, changing it, and giving players their ids from it."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from uno_tui.core.errors import SetupError
from uno_tui.core.setup import Player
from uno_tui.language import phrase, tr
from uno_tui.storage.paths import Folders
from uno_tui.storage.profile import Profile
from uno_tui.storage.store import CannotRead, Store
from uno_tui.storage.toml_edit import Toml
from uno_tui.storage.tomlfile import BadFile, read_toml

_IF_DELETED = phrase(
    "names and faces are then forgotten, and Records must be told again which player is you; "
    "saved matches stay"
)


class OwnProfile:
    """The profile in force. It is empty for a guest, who has no folders, or if its file is bad."""

    def __init__(self, folders: Folders | None) -> None:
        self._store: Store[Profile] | None = None
        if folders:
            form = Toml(_read_file, Profile.check, keep_case=True)
            self._store = Store(folders.profile, form, Profile(), _IF_DELETED, takes_turns=True)

    @property
    def now(self) -> Profile:
        """The profile as it is now. It is read each time, as another window may have changed it."""
        return self._store.read() if self._store else Profile()

    @property
    def fault(self) -> str | None:
        """Why the file is skipped, if it is."""
        try:
            if self._store:
                self._store.load()
        except CannotRead as error:
            assert self._store
            return str(BadFile(self._store.path, error.reason))
        return None

    def change(self, change: Callable[[Profile], Profile]) -> str:
        """Put a change in force. Return what to tell the player if it could not be written.

        Raises SetupError for a bad name or a broken file, and then changes nothing.
        """
        if not (store := self._store):
            raise SetupError(phrase("a guest has no profile here"))
        if fault := self.fault:
            raise SetupError(phrase("not kept, as {reason}", reason=fault))
        home = os.urandom(8).hex()
        change(self.now.settled(home)).check()
        store.update(lambda profile: change(profile.settled(home)))
        return tr("Not kept yet: {reason}", reason=store.fault) if store.fault else ""

    def identified_me(self) -> Player:
        """Return whoever is playing, ready to be seated."""
        (me,) = self.identify([Player(self.now.me.name)])
        return me

    def identify(self, players: Sequence[Player], little_ones: bool = False) -> tuple[Player, ...]:
        """Give each person their id and their face.

        While the file cannot be read or has never been written, they stay known by name: an id
        that is not kept would make a stranger of them tomorrow.
        """
        if not self._store or self.fault:
            return tuple(players)
        now = self.now
        if not (now.home and now.id) or now.with_faces_for(players, little_ones) != now:
            # A write that fails is tried again, and told, when the program ends.
            self.change(lambda profile: profile.with_faces_for(players, little_ones))
        identified = self.now.identified(players)
        if self._store.load().home:
            return identified
        pairs = zip(players, identified, strict=True)
        return tuple(replace(was, face=now.face) for was, now in pairs)


def _read_file(path: Path) -> Profile:
    typed = read_toml(path, Profile, keep_case=True)
    people = {id: replace(one, face=_face(one.face)) for id, one in typed.people.items()}
    return replace(typed, name=typed.name or None, face=_face(typed.face), people=people)


def _face(typed: str | None) -> str | None:
    return (typed or "").lower() or None

"""The codes that let guests in, and the host's key. Only the owner can read their files."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import asyncssh
import msgspec

from uno_tui.core.match import Match
from uno_tui.storage.files import read_limited, write_atomically

WATCH = -1  # in place of a seat
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be taken for another
_GROUPS = (4, 5, 4)  # thirteen of them are 64 bits


def _new_code() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(size)) for size in _GROUPS)


def _bare(code: str) -> bytes:
    return code.lower().replace("-", "").encode(errors="replace")


def _keep(path: Path, data: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(path, data, private=True)


class Invitations:
    """Those of one match. They outlast a restart. Whatever writes them raises OSError."""

    def __init__(self, folder: Path, match: Match) -> None:
        self._folder, self._path = folder, self._path_of(folder, match)
        self.codes: dict[int, str] = {}
        with suppress(OSError, ValueError, RecursionError):
            kept = msgspec.json.decode(read_limited(self._path, 2**16), type=dict[int, str])
            self.codes = {
                seat: code
                for seat, code in kept.items()
                if WATCH <= seat < len(match.players)
                and len(_bare(code)) == sum(_GROUPS)
                and code.isprintable()
            }

    @staticmethod
    def _path_of(folder: Path, match: Match) -> Path:
        # Not by the save's name, which a sync tool or a person may change.
        name = hashlib.sha256(f"{match.seed} {match.notes.created}".encode()).hexdigest()[:20]
        return folder / f"{name}.json"

    @property
    def guests(self) -> frozenset[int]:
        return frozenset(self.codes) - {WATCH}

    def invite(self, seats: Iterable[int], match: Match) -> None:
        """These seats and no others. Each keeps its code, into a rematch too."""
        codes = {seat: self.codes.get(seat) or _new_code() for seat in (*sorted(seats), WATCH)}
        path = self._path_of(self._folder, match)
        if (codes, path) != (self.codes, self._path):
            self.codes, self._path = codes, path
            _keep(path, msgspec.json.encode(codes))

    def replace(self, seat: int) -> None:
        self.codes[seat] = _new_code()
        _keep(self._path, msgspec.json.encode(self.codes))

    def seat_for(self, code: str) -> int | None:
        """It takes as long whichever code is given."""
        found = [n for n, own in self.codes.items() if hmac.compare_digest(_bare(own), _bare(code))]
        return found[0] if found else None


def host_key(folder: Path) -> asyncssh.SSHKey:
    """Raises OSError."""
    path = folder / "host-key"
    if not path.exists():
        _keep(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.import_private_key(read_limited(path, 2**16))
    except ValueError:
        raise OSError(f"{path} is damaged; delete it, and a new key is made") from None

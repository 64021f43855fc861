"""The codes that let guests in, and the host's key. Only the owner can read their files."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable
from pathlib import Path

import asyncssh
import msgspec

from uno_tui.core.match import Match
from uno_tui.storage.files import cause, decoder_for, printable, read_limited, write_atomically
from uno_tui.table.hosting import WATCH

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be taken for another
_GROUPS = (4, 5, 4)  # thirteen of them are 64 bits


def _new_code() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(size)) for size in _GROUPS)


def _bare(code: str) -> bytes:
    return code.lower().replace("-", "").encode(errors="replace")


def could_be_a_code(text: str) -> bool:
    return len(_bare(text)) == sum(_GROUPS) and text.isprintable()


def _keep(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, data, private=True)
    except OSError as error:
        raise OSError(f"cannot write {printable(path)}: {cause(error)}") from None


def _read(path: Path, seats: int) -> dict[int, str]:
    """Raises OSError."""
    try:
        data = read_limited(path, 2**20)
        text = decoder_for(data, "strict").decode(data, final=True)
        codes = msgspec.json.decode(text, type=dict[int, str])
        if all(WATCH <= seat < seats and could_be_a_code(code) for seat, code in codes.items()):
            return codes
        why = "a seat or a code in it is damaged"
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        why = cause(error)
    except (ValueError, RecursionError):
        why = "it is damaged"
    raise OSError(f"cannot read {printable(path)}: {why}; mend it, or delete it for new codes")


class Invitations:
    """Those of one match. They outlast a restart.

    Whatever reads or writes them raises OSError, with one line that names the file.
    """

    def __init__(self, folder: Path, match: Match) -> None:
        self._folder, self._path = folder, self._path_of(folder, match)
        self._seats = len(match.players)
        self.codes = _read(self._path, self._seats)
        self._is_kept = True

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
        if (codes, path) != (self.codes, self._path) or not self._is_kept:
            self.codes, self._path = codes, path
            self._write()

    def replace(self, seat: int) -> None:
        self.codes[seat] = _new_code()
        self._write()

    def _write(self) -> None:
        self._is_kept = False
        _read(self._path, self._seats)  # a file that cannot be read is never written over
        _keep(self._path, msgspec.json.encode(self.codes))
        self._is_kept = True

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
    except OSError as error:
        raise OSError(f"cannot read {printable(path)}: {cause(error)}") from None
    except ValueError:
        raise OSError(
            f"cannot read {printable(path)}: it is damaged; delete it for a new key"
        ) from None

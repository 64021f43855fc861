"""The save that a command's SAVE stands for."""

import os
from pathlib import Path

import click

from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import nphrase, phrase, tr
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Library, is_sample, samples
from uno_tui.storage.paths import SUFFIX, Folders, NoHome
from uno_tui.table.protocol import Replays


def own_library() -> Library:
    """Return the library of this user's home. Raises NoHome."""
    return Library(Folders.usual())


def find(name: str) -> Path:
    """Find a save by its path, its id (or the end of it) or a sample's name. Raises SaveError."""
    path = Path(os.path.expanduser(name) if name.startswith("~/") else name)  # noqa: PTH111
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path's own, these two never raise
        return path
    wanted = name.lower().removesuffix(SUFFIX)
    try:
        known = [*own_library().paths(), *samples()]
    except (NoHome, SaveError):
        if wanted not in [sample.stem for sample in samples()]:
            raise
        known = samples()
    exact = [known_path for known_path in known if known_path.stem.lower() == wanted]
    found = exact[:1] or [p for p in known if p.stem.lower().endswith(f"-{wanted}")]
    if len(found) > 1:
        # Translators: this follows what was typed for a save's id.
        reason = nphrase(
            "fits {count} save; give more of the id",
            "fits {count} saves; give more of the id",
            len(found),
        )
        raise SaveError(path, reason)
    if not found and not os.path.lexists(path):
        # Translators: this follows what was typed for a save's id.
        raise SaveError(path, phrase("is no file, id or sample; `uno saves` lists them"))
    return found[0] if found else path


def to_watch(path: Path) -> Replays | ScoreSheet:
    """Open as much of a save as may be shown. Raises SaveError."""
    from uno_tui.room.look_back import look_back

    try:
        folders = Folders.usual()
    except NoHome:  # then nothing has been hosted, and a file can still be watched
        folders = None
    return look_back(path, folders)


def to_resume(save: str | None) -> Path:
    """Find the save to go on with: the one that is named, or else the latest unfinished one."""
    if save is None:
        if latest := own_library().latest_unfinished():
            return own_library().path(latest)
        raise click.ClickException(tr("there is no unfinished match; `uno play` starts one"))
    if is_sample(path := find(save)):
        raise click.ClickException(
            tr("{file} is a sample; `uno replay {file}` shows it", file=path.stem)
        )
    return path

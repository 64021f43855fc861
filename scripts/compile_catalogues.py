"""Compile translations/CODE.po to the .mo files that the game reads. It needs only Babel."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[1]
CATALOGUES = ROOT / "translations"
COMPILED = ROOT / "src/uno_tui/language/compiled"


def compile_all() -> None:
    COMPILED.mkdir(exist_ok=True)
    for old in COMPILED.glob("*.mo"):
        if not (CATALOGUES / f"{old.stem}.po").exists():
            old.unlink()
    for path in CATALOGUES.glob("*.po"):
        with path.open("rb") as text, (COMPILED / f"{path.stem}.mo").open("wb") as compiled:
            write_mo(compiled, read_po(text, abort_invalid=True))

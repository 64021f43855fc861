"""Themes: the bundled files and the player's own."""

from itertools import product
from pathlib import Path

import msgspec
from msgspec import Struct

from uno_tui.art.colors import BLACK, WHITE, contrast
from uno_tui.core.cards import Color
from uno_tui.language import phrase, tr
from uno_tui.storage import paths
from uno_tui.storage.files import os_error_words, printable
from uno_tui.storage.tomlfile import BadFile, read_bundled, read_toml, toml_files

BASE_THEME = "angry-birds"
HARD_TO_READ = 3.0  # WCAG's least contrast, even for large text


class Palette(Struct, frozen=True, cache_hash=True):
    """The colours of a theme, each as "#rrggbb"."""

    background: str
    panel: str
    felt: str
    text: str
    muted: str
    accent: str
    alert: str
    red: str
    yellow: str
    green: str
    blue: str
    wild: str

    def suit(self, color: Color | None) -> str:
        """The theme's shade of a card colour; for None, that of a wild."""
        found: str = getattr(self, color or "wild")
        return found


# For terminals that cannot show a theme: these map exactly onto their sixteen colours, or none.
SIXTEEN = Palette(
    background=BLACK,
    panel=BLACK,
    felt=BLACK,
    text=WHITE,
    muted="#aaaaaa",
    accent="#55ffff",
    alert="#ff5555",
    red="#aa0000",
    yellow="#ffff55",
    green="#00aa00",
    blue="#0000aa",
    wild="#555555",
)
COLORLESS = Palette(
    background=BLACK,
    panel=BLACK,
    felt=BLACK,
    text=WHITE,
    muted=WHITE,
    accent=WHITE,
    alert=WHITE,
    red=BLACK,
    yellow=BLACK,
    green=BLACK,
    blue=BLACK,
    wild=BLACK,
)


def load(own_folder: Path | None = None) -> tuple[dict[str, Palette], list[str]]:
    """Return every usable theme by name, and what is wrong with any of the player's own."""
    themes: dict[str, Palette] = {}
    for path in toml_files(paths.bundled("themes")):
        themes[path.stem] = _read_palette(read_bundled(path), path, path.stem, themes)
    try:
        own = toml_files(own_folder) if own_folder else []
    except OSError as error:
        reason = os_error_words(error)
        return themes, [tr("The folder of themes cannot be read: {reason}.", reason=reason)]
    faults: list[str] = []
    for path in own:
        name = printable(path.stem.lower(), 30)
        try:
            themes[name] = _read_palette(read_toml(path, dict[str, object]), path, name, themes)
        except BadFile as fault:
            faults.append(str(fault))
        else:
            faults += _contrast_warnings(path, themes[name])
    return themes, faults


def _contrast_warnings(path: Path, palette: Palette) -> list[str]:
    """A warning about the theme's worst pair of ink and paper, if that is hard to read."""
    pairs = product(("text", "muted", "accent", "alert"), ("background", "panel", "felt"))
    colors = msgspec.structs.asdict(palette)
    least, ink, paper = min(
        (contrast(colors[ink], colors[paper]), ink, paper) for ink, paper in pairs
    )
    if least >= HARD_TO_READ:
        return []
    # Translators: {ink} and {paper} are keys in a theme's file, such as "text" and "panel".
    warning = tr(
        "{file} is hard to read: {ink} on {paper} has a contrast of {ratio:.1f}, and 4.5 is good.",
        file=printable(path.name),
        ink=ink,
        paper=paper,
        ratio=least,
    )
    return [warning]


def _read_palette(
    values: dict[str, object], path: Path, name: str, known: dict[str, Palette]
) -> Palette:
    """Make a Palette from a theme file's values, over those of its base. Raises BadFile."""
    base = values.pop("base", name if name in known else BASE_THEME)
    if known and (not isinstance(base, str) or base not in known):
        # Translators: "base" is a key in a theme's file, and stays English.
        raise BadFile(path, phrase("base must be one of {themes}", themes=", ".join(known)))
    colors = msgspec.structs.asdict(known[str(base)]) if known else {}
    for key, value in values.items():
        if key not in Palette.__struct_fields__:
            keys = ", ".join(Palette.__struct_fields__)
            raise BadFile(path, phrase("{key} is not one of {keys}", key=key, keys=keys))
        digits = value.removeprefix("#") if isinstance(value, str) else ""
        is_a_color = len(digits) in (3, 6) and set(digits) <= set("0123456789abcdef")
        if not is_a_color:
            reason = phrase(
                '{key} must be a colour such as "#ffcc00", not {value}', key=key, value=repr(value)
            )
            raise BadFile(path, reason)
        colors[key] = "#" + (digits if len(digits) == 6 else "".join(d * 2 for d in digits))
    return Palette(**colors)

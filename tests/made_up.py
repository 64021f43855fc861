"""A made-up language: English with no plain letter left in it, and 40% longer.

So whatever a screen shows in plain letters has not passed through a catalogue.
"""

import re
from gettext import NullTranslations
from math import ceil
from string import ascii_letters

from uno_tui.core.editions import EDITIONS
from uno_tui.language import Reader, catalogues, reading
from uno_tui.language.phrases import NUMBER
from uno_tui.text.cast import cast_of

CODE = "zz"
_NAMES = (
    "Ann Grandma Rose Wilhelmina Christopher Christina Bo Uncle Maximilian Zo Dee Jo Dad Cy",
    "UNO Garden English Deutsch Espa ol Portugu Brasil",
    "enter esc tab space home end ctrl pgup pgdn out",  # keys, and what a scene types
)
_LETTERS = str.maketrans(ascii_letters, "áƀçďéƒğĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ")
_PLACE = re.compile(r"(\{[^{}]*\}|%\(\w+\)[sdr]|%[sdr])")


def made_up(english):
    """Each word is made longer, so that lines can still be broken between words."""
    owed = 0.0

    def longer(found):
        nonlocal owed
        owed += 0.4 * (len(found[0]) + 1)
        more = ceil(owed - 0.5)
        owed -= more
        return found[0].translate(_LETTERS) + "ë" * more

    pieces = _PLACE.split(english)
    pieces[::2] = (re.sub("[A-Za-z]+", longer, piece) for piece in pieces[::2])
    return "".join(pieces)


class MadeUp(NullTranslations):
    def gettext(self, message):
        return made_up(message)

    def pgettext(self, context, message):
        return "1.234,5" if context == NUMBER else made_up(message)

    def ngettext(self, one, many, count):
        return made_up(one if count == 1 else many)


def install():
    """Make it a language that can be asked for by its code, though no list offers it."""
    catalogues.LOADED[CODE] = MadeUp()


def in_language(code=CODE):
    """Use it with `with`."""
    return reading(Reader(code))


def ways_to_show(english, code):
    """List how a screen may show some English words, which begin a message, in a language."""
    if code == CODE:
        return [made_up(english), english]
    messages = getattr(catalogues.catalogue(code), "_catalog", {})
    found = [
        (len(own), text.partition(" || ")[0].partition("{")[0][:16].strip())
        for key, text in messages.items()
        if isinstance(key, str) and (own := key.rpartition("\x04")[2]).startswith(english)
    ]
    return [*(text for _, text in sorted(found) if text), english]


def plain_words(text, allowed=()):
    """List the words of two or more plain letters in some text, but for names and the like."""
    for words in sorted(allowed, key=len, reverse=True):
        text = text.replace(words, " ")
    return re.findall("[A-Za-z]{2,}", text)


def untranslated(text):
    """List the plain words on a screen of the galleries that are no name, key or address."""
    text = re.sub(r"\S*(?:://|\.toml|\.jsonl|@|/tmp/|SHA256:)\S*|ssh -p", " ", text)
    names = [*_NAMES, *(one.name for edition in EDITIONS.values() for one in cast_of(edition.cast))]
    # A name may be cut short.
    return sorted({w for w in plain_words(text) if not any(w in name for name in names)})

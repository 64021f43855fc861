"""A message with its places, and how it is put into the reader's language.

A translation may list other forms of itself after " || ", as in "корова || acc: корову". Another
translation asks for one in a place: "{card:acc}". The translators choose the forms' names.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from string import Formatter
from typing import Self

from msgspec import Struct

from uno_tui.language.catalogues import ENGLISH, catalogue
from uno_tui.language.english import with_article
from uno_tui.language.readers import current_language

NEXT_FORM = " || "
_PLAIN = frozenset([str, int])  # the types of places that read the same in every form
NUMBER = "number"  # the context of SAMPLE_NUMBER
SAMPLE_NUMBER = "1,234.5"  # its translation shows how thousands and decimals are set off


class Phrase(Struct, frozen=True):
    """A message that is not in any language yet. `str` puts it into the reader's."""

    english: str
    places: Mapping[str, object] = {}
    context: str = ""  # tells two meanings of the same English apart
    plural: str = ""  # the English where the place "count" is not 1

    def __str__(self) -> str:
        return self.in_form("")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __hash__(self) -> int:
        return hash(self.english)

    def in_form(self, form: str) -> str:
        """Return the words in a form, or in the nearest that their translation has."""
        places = self.places
        if _PLAIN.issuperset(map(type, places.values())):
            key = self.english, self.context, self.plural, tuple(places.items())
            return _written(current_language(), *key, form)
        return self._joined(form)

    def _joined(self, form: str) -> str:
        return "".join([text for text, _ in self.parts(form)])

    def parts(self, form: str = "") -> Iterator[tuple[str, object]]:
        """Yield the words piece by piece, each with the value of its place or else None."""
        for text, place, spec in _pieces(self._translation(), form):
            if text:
                yield text, None
            if place:
                value = self.places[place]
                if "{" in spec:  # it agrees with another place, as in {color:{rank:gender}}
                    spec = _filled(spec, self.places)
                yield in_form(value, spec), value

    def _translation(self) -> str:
        messages = catalogue(current_language())
        if self.plural:
            count = self.places["count"]
            assert isinstance(count, int)
            return messages.ngettext(self.english, self.plural, count)
        if self.context:
            return messages.pgettext(self.context, self.english)
        return messages.gettext(self.english) if self.english else ""


@lru_cache(maxsize=4096)
def _written(
    language: str,
    english: str,
    context: str,
    plural: str,
    places: tuple[tuple[str, object], ...],
    form: str,
) -> str:
    """Word a message whose places are plain. A table says most of these again after every move."""
    return Phrase(english, dict(places), context, plural)._joined(form)


Wording = Phrase | str  # a str is the same in every language, as a name that somebody typed is


class Noun(str):
    """Words in the reader's language, whose other forms a translation can still ask for."""

    in_form: Callable[[str], str]

    @classmethod
    def of(cls, in_form: Callable[[str], str]) -> Self:
        made = cls(in_form(""))
        made.in_form = in_form
        return made


def as_noun(words: Wording) -> str:
    """Put words into the reader's language, keeping their forms."""
    if isinstance(words, str) or current_language() == ENGLISH:
        return str(words)
    return Noun.of(words.in_form)


def in_form(value: object, form: str) -> str:
    """Write the value of a place. For a number, `form` is one of Python's format specifications."""
    if isinstance(value, int | float):
        return _number(value, form)
    inflect = getattr(value, "in_form", None)
    text: str = inflect(form) if inflect else str(value)
    return with_article(text) if form == "a" and current_language() == ENGLISH else text


def forms_of(translation: str) -> dict[str, str]:
    """Split a translation into its forms. The usual one is named ""."""
    usual, *others = translation.split(NEXT_FORM)
    named = (other.partition(": ") for other in others)
    return {"": usual} | {name: text for name, _, text in named}


@lru_cache(maxsize=8192)
def _pieces(translation: str, form: str) -> list[tuple[str, str, str]]:
    """Cut a form of a translation into text, a place's name, and what is asked of that place."""
    forms = forms_of(translation)
    while form not in forms:  # "f-acc" falls back to "f", and that to the usual form
        form = form.rpartition("-")[0]
    parsed = Formatter().parse(forms[form])
    return [(text, place or "", spec or "") for text, place, spec, _ in parsed]


def _filled(spec: str, places: Mapping[str, object]) -> str:
    return "".join(
        text + (in_form(places[place], form) if place else "")
        for text, place, form in _pieces(spec, "")
    )


def _number(value: float, spec: str) -> str:
    if not spec and isinstance(value, int):
        return str(value)
    sample = catalogue(current_language()).pgettext(NUMBER, SAMPLE_NUMBER)
    return format(value, spec).translate({ord(","): sample[1], ord("."): sample[5]})

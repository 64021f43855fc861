"""Words in the language of whoever is reading. docs/languages.md says how to write a message."""

from uno_tui.language.messages import marked, noun, nphrase, phrase, tr, translated, trn, trp
from uno_tui.language.phrases import Noun, Phrase, Wording, as_noun
from uno_tui.language.readers import Reader, cached_by_language, current_language, reading

__all__ = [
    "Noun",
    "Phrase",
    "Reader",
    "Wording",
    "as_noun",
    "cached_by_language",
    "current_language",
    "marked",
    "noun",
    "nphrase",
    "phrase",
    "reading",
    "tr",
    "translated",
    "trn",
    "trp",
]

"""Words that are typed in the reader's language, put into the English that the parsers read."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator

from uno_tui.core.cards import COLORS, RANK_NAMES, RANK_OF
from uno_tui.core.edition import Edition
from uno_tui.language import cached_by_language, current_language, marked, translated
from uno_tui.language.catalogues import ENGLISH, catalogue
from uno_tui.language.messages import NAME
from uno_tui.language.phrases import forms_of

_TOKEN = re.compile(r"\w+|[^\w\s]")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})  # as they are typed without the dots
Tokens = tuple[str, ...]

# The translation of each lists the ways to type it, with commas between and the usual one first.
YES = marked("yes", "typed")
NO = marked("no", "typed")
AND = marked("and", "typed")
POINTS = marked("points", "typed")
OF_A_HAND = (
    AND,
    POINTS,
    marked("cards", "typed"),
    marked("total", "typed"),
    marked("out", "typed"),
    marked("plus", "typed"),
    marked("two", "typed"),
    marked("three", "typed"),
    marked("four", "typed"),
    marked("five", "typed"),
    marked("six", "typed"),
    marked("seven", "typed"),
    marked("eight", "typed"),
    marked("nine", "typed"),
)
OF_A_MOVE = (
    marked("play", "typed"),
    marked("draw", "typed"),
    marked("pass", "typed"),
    marked("accept", "typed"),
    marked("challenge", "typed"),
    marked("catch", "typed"),
    marked("color", "typed"),
    marked("swap", "typed"),
    marked("all", "typed"),
)
_COLORS = (
    marked("red", "typed"),
    marked("yellow", "typed"),
    marked("green", "typed"),
    marked("blue", "typed"),
)
_OTHER_NAMES = {
    "skip": (marked("skip", "typed"), marked("skips", "typed")),
    "reverse": (marked("reverse", "typed"), marked("reverses", "typed")),
    "wild": (marked("wild", "typed"), marked("wilds", "typed")),
}


def ways_to_type(english: str) -> list[str]:
    """List the reader's words for one of the words that are marked here."""
    return [word.strip() for word in translated(english, "typed").split(",")]


def means(line: str, english: str) -> bool:
    """Whether a line is one of the words that are marked here, in English or the reader's own."""
    return _tokens(line) in map(_tokens, [english, *ways_to_type(english)])


def in_english(line: str, edition: Edition, words: Tokens, players: Iterable[str] = ()) -> str:
    """Put a line's cards, colours and `words` into English, and leave the rest as it is."""
    if current_language() == ENGLISH:
        return line
    # A name that somebody chose stands, whatever it looks like.
    kept = map(_tokens, (*players, *edition.own_names.values()))
    known = _vocabulary(edition, words) | dict.fromkeys(kept, "")
    line = unicodedata.normalize("NFC", line)
    found = list(_TOKEN.finditer(line))
    folded = tuple(_folded(token[0]) for token in found)
    longest = max(map(len, known))
    result, copied, at = "", 0, 0
    while at < len(found):
        ends = range(min(at + longest, len(found)), at, -1)
        end = next((end for end in ends if folded[at:end] in known), at + 1)
        if english := known.get(folded[at:end]):
            result += line[copied : found[at].start()] + english
            copied = found[end - 1].end()
        at = end
    return result + line[copied:]


def in_own_words(english: str, edition: Edition, words: Tokens) -> str:
    """Put what `in_english` made back into the reader's language, to quote it to them."""
    if current_language() == ENGLISH:
        return english
    own: dict[str, str] = {}
    for meaning, spelling in _spellings(edition, words):
        own.setdefault(meaning, spelling)
    longest_first = "|".join(map(re.escape, sorted(own, key=len, reverse=True)))
    return re.sub(rf"\b(?:{longest_first})\b", lambda found: own[found[0]], english)


@cached_by_language(32)
def _vocabulary(edition: Edition, words: Tokens) -> dict[Tokens, str]:
    """Return the English for each spelling. One that could be two things is left out."""
    meanings: dict[Tokens, set[str]] = defaultdict(set)
    for english, spelling in _spellings(edition, words):
        for typed in (spelling, spelling.casefold().translate(_UMLAUTS)):
            meanings[_tokens(typed)].add(english)
    # Where one card and several are spelled alike, a number before it is asked about.
    for meant in meanings.values():
        meant -= {f"{english}s" for english in meant}
    return {tokens: meant.pop() for tokens, meant in meanings.items() if len(meant) == 1}


def _spellings(edition: Edition, words: Tokens) -> Iterator[tuple[str, str]]:
    ranks = {RANK_OF[card] for card in edition.full_deck(edition.house_rules)}
    for color in COLORS:
        yield from ((color, form) for form in _forms(color))
    for rank in ranks - edition.own_names.keys():
        if not rank.isdigit():
            usual = RANK_NAMES[rank].lower()
            for name in (RANK_NAMES[rank], edition.rank_name(rank)):
                yield from ((usual, form) for form in _forms(name))
    others = (name for rank in ranks for name in _OTHER_NAMES.get(rank, ()))
    for english in (*words, *_COLORS, *others):
        yield from ((english, spelling) for spelling in ways_to_type(english))


def _forms(name: str) -> list[str]:
    forms = forms_of(catalogue(current_language()).pgettext(NAME, name))
    return [text for form, text in forms.items() if form != "gender"]


def _tokens(text: str) -> Tokens:
    return tuple(map(_folded, _TOKEN.findall(unicodedata.normalize("NFC", text))))


def _folded(token: str) -> str:
    """Return a word in small letters, and without its accents."""
    letters = unicodedata.normalize("NFKD", token.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

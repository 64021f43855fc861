"""A hand that is left over, as people type it."""

import re
import unicodedata
from functools import cache

from msgspec import Struct

from uno_tui.core.cards import COLORS, RANK_OF, points, worth
from uno_tui.core.editions import EDITIONS, Edition
from uno_tui.core.errors import quoted
from uno_tui.core.pad import MOST_PIECES
from uno_tui.text.names import listing

LONGEST = 400  # letters
_NUMBERS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_ALSO = {
    "skip": ("skip", "block", "stop", "⊘"),
    "reverse": ("reverse", "rev", "turn the tables", "turn", "⇄"),
    "draw2": ("+2", "draw2", "draw 2", "draw two", "plus 2", "plus two", "hit"),
    "wild": ("wild", "wild card", "w", "joker"),
    "wild4": ("+4", "wild4", "wild+4", "w4", "draw4", "draw 4", "draw four", "plus 4", "plus four"),
    "king-pig": ("king pig", "kingpig", "pig", "king"),
    "boomerang": ("boomerang",),
    "angry-birds": ("angry birds", "angry bird"),
}
_FILLER = {*COLORS, "and", "a", "an", "+", "point", "points", "pts", "total", "card", "cards"}
_WORD = re.compile(r"wild\+4|\+[24]s?(?![\w+])|[^\s,;+/&]+|\+")
_CARDS_RUN_TOGETHER = re.compile(r"(?<![\w+])(\+[24])+(?![\w+])")
_TIMES = re.compile(r"\b([2-9]) ?[x×] ?")
_NOT_READ = re.compile(r"\b[rygb](?=[0-9]\b)|['’](?=s\b)")  # as in r7, and two 7's
_SUM_OR_CARD = re.compile(r"\d\+[24](?!\d)")


class Reading(Struct, frozen=True):
    pieces: tuple[str, ...]  # ranks, and numbers of points
    fault: str = ""

    @property
    def worth(self) -> int:
        return sum(map(worth, self.pieces))

    def told(self, edition: Edition) -> str:
        """How the entry was read, or what could not be."""
        if self.fault or not self.pieces:
            return self.fault
        if len(self.pieces) == 1 and self.pieces[0].isdigit():
            return f"= {self.worth}"
        return f"= {self.worth}: {' + '.join(map(edition.rank_name, self.pieces))}"


def read_hand(text: str, edition: Edition) -> Reading:
    if len(text) > LONGEST:
        return Reading((), f"That is over {LONGEST} letters")
    text = unicodedata.normalize("NFKC", text).casefold()
    text = _NOT_READ.sub("", _TIMES.sub(r"\1x ", text))
    text = _CARDS_RUN_TOGETHER.sub(lambda run: run[0].replace("+", " +"), text)
    if unclear := _SUM_OR_CARD.search(text):
        summed, apart = unclear[0].replace("+", " + "), unclear[0].replace("+", " +")
        return Reading((), f"Is {unclear[0]} a sum, or two cards? Type {summed} or {apart}")
    words = _WORD.findall(re.sub(r"(?<=[a-z])-(?=\w)", " ", text).rstrip(". "))
    phrases, pieces, unread, times = _phrases(edition.id), list[str](), [], 1
    while words:
        spans = (" ".join(words[:n]) for n in range(min(3, len(words)), 0, -1))
        known = (p for p in spans if p in phrases or p.removesuffix("s") in phrases)
        phrase = next(known, words[0])
        del words[: phrase.count(" ") + 1]
        phrase = phrase.removesuffix("s") if times > 1 and phrase not in phrases else phrase
        if phrase in phrases:
            pieces += [phrases[phrase]] * times
        elif phrase.removesuffix("s") in phrases and pieces and re.fullmatch("[2-9]", pieces[-1]):
            pieces += [phrases[phrase[:-1]]] * int(pieces.pop())  # "2 skips"
        elif re.fullmatch("[0-9]{1,4}", phrase):
            pieces += [str(int(phrase))] * times
        elif phrase in _FILLER:
            continue
        elif times == 1 and words and re.fullmatch("[2-9]x", phrase):
            times = int(phrase[0])
            continue
        else:
            unread.append(quoted(phrase))
        times = 1
    unread += [quoted(f"{times}x")] * (times > 1)
    if unread:
        return Reading(tuple(pieces), f"Cannot read {listing(unread[:3])}")
    if len(pieces) > MOST_PIECES:
        return Reading((), f"That is over {MOST_PIECES} cards")
    if max(map(worth, pieces), default=0) > points(edition.full_deck(edition.usual_rules)):
        return Reading((), "That is more than the whole deck is worth")
    return Reading(tuple(pieces))


def as_typed(pieces: tuple[str, ...], edition: Edition) -> str:
    return ", ".join(map(edition.rank_name, pieces))


def ranks_of(edition: Edition) -> list[str]:
    return list(dict.fromkeys(RANK_OF[card] for card in edition.full_deck(edition.usual_rules)))


@cache
def _phrases(edition: str) -> dict[str, str]:
    ranks = ranks_of(EDITIONS[edition])
    found = {phrase: rank for rank, phrases in _ALSO.items() for phrase in phrases if rank in ranks}
    found |= {f"wild {phrase}": "wild4" for phrase in ("draw 4", "draw four", "draw4", "plus four")}
    found |= {word: str(number) for number, word in enumerate(_NUMBERS)}
    return found | {rank: rank for rank in ranks}

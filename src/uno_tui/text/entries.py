"""Reading what people type into the score pad for a hand that is left over."""

import re
from collections import Counter
from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.cards import RANK_NAMES, RANK_OF, RANKS
from uno_tui.core.edition import Edition, colored
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.house_rules import MERCY, OUT
from uno_tui.core.pad import MOST_PIECES
from uno_tui.core.pad_deck import can_make, check_hands, deck_of
from uno_tui.language import noun, nphrase, phrase, tr
from uno_tui.text.entry_extras import entry_name, with_usual_names
from uno_tui.text.entry_words import COLOR, DIGITS, SPELLED, number, respelled
from uno_tui.text.names import listing, sentence
from uno_tui.text.typed_words import AND, OF_A_HAND, POINTS, in_english, in_own_words, ways_to_type

LONGEST = 400  # letters
_SPELLINGS = {
    "skip": "skip|block|stop|miss a turn|miss a go|skip turn|⊘",
    "reverse": "reverse|rev|turn the tables|turn|⇄",
    "draw2": "+2|draw2|draw 2|draw two|d2|pick up 2|pick up two|take 2|take two|hit",
    "wild": "wild|wildcard|w|joker|change color|change colour|color change|colour change",
    "wild4": "+4|wild4|w4|wd4|d4|draw4|draw 4|draw four|pick up 4|pick up four|take 4|take four"
    "|wild draw4|wild draw 4|wild draw four",
    "draw4": "+4|d4|draw4|draw 4|draw four|pick up 4|pick up four|take 4|take four",
    "shed": "discard all|discard|shed",
    "again": "skip everyone|skip everybody|skip all|again",
    "wild-reverse4": "reverse draw four|reverse draw 4|reverse4|wild reverse|wild reverse4"
    "|wild reverse 4|wild reverse +4|wild reverse draw 4|wild reverse draw four",
    "wild-roulette": "colour roulette|color roulette|roulette|wild roulette"
    "|wild colour roulette|wild color roulette",
    "king-pig": "king pig|kingpig|pig|king",
    "boomerang": "boomerang",
    "angry-birds": "angry birds",
}
_OUT = re.compile(r"\W*((is|was|i'?m|i am) )?(knocked )?out( of the round)?\W*", re.IGNORECASE)
_NUMBER = rf"(?:[1-9][0-9]{{0,3}}|0?[0-9]|{SPELLED})"
_COUNT = rf"(?:[1-9][0-9]?|{'|'.join(DIGITS[1:])})"
_POINTS = "(?:points?|pts?)"
_FILLER = {",", "and", "a", "an", "the", "just", "only", "left", "i", "have", "had", "got", "with"}
_CARD_WORTHS = ("20", "50")  # typed alone, each may stand for one card that is worth so much


class Reading(Struct, frozen=True):
    """What was read from a typed hand: its pieces, or else a fault."""

    pieces: tuple[str, ...]  # ranks, and numbers of points
    fault: str = ""  # why it could not be read

    def worth(self, edition: Edition) -> int:
        return sum(map(edition.worth, self.pieces))

    def told(self, edition: Edition) -> str:
        """Say how the entry was read, or why it could not be."""
        if self.fault or not self.pieces:
            return self.fault
        if len(self.pieces) == 1 and self.pieces[0].isdigit():
            return f"= {self.worth(edition)}"
        names = (str(noun("out") if one == OUT else edition.rank_noun(one)) for one in self.pieces)
        return f"= {self.worth(edition)}: {' + '.join(names)}"


def read_hand(text: str, edition: Edition, rules: Container[str] = ()) -> Reading:
    """Read a typed hand, such as "red 7, skip, 2 wilds" or "77"; under mercy, also "out"."""
    if len(text) > LONGEST:
        return Reading((), tr("That is over {most} letters", most=LONGEST))
    text = in_english(text, edition, OF_A_HAND)
    if MERCY in rules and _OUT.fullmatch(text):
        return Reading((OUT,))
    try:
        return Reading(_Entry(respelled(with_usual_names(text, edition)), edition).hand())
    except SetupError as error:
        return Reading((), sentence(_with_own_words(error, edition)))


def _with_own_words(error: SetupError, edition: Edition) -> str:
    """Word an error so that it quotes what was typed in the reader's language."""
    (words,) = error.args
    places = {
        name: in_own_words(value, edition, OF_A_HAND) if isinstance(value, str) else value
        for name, value in words.places.items()
    }
    return str(replace(words, places=places))


def as_typed(pieces: tuple[str, ...], edition: Edition) -> str:
    """Write a hand so that `read_hand` reads it back the same."""
    plus, points = f" {ways_to_type(AND)[0]} ", ways_to_type(POINTS)[0]
    if any(map(edition.is_repriced, pieces)):  # typed alone, it would be read as the card
        typed = (f"{one} {points}" if one.isdigit() else entry_name(edition, one) for one in pieces)
        return plus.join(typed)
    # Beside cards, points that are not plainly added could be those cards' total.
    between = ", " if all(piece in RANKS for piece in pieces) else plus
    return between.join(entry_name(edition, piece) for piece in pieces)


def ranks_of(edition: Edition) -> list[str]:
    """The ranks that may be typed for an edition, in the order of its deck."""
    return list(dict.fromkeys(RANK_OF[card] for card in deck_of(edition)))


def _phrases(edition: Edition) -> dict[str, str]:
    """Each way to type a rank that is not a number, with that rank."""
    ranks = [rank for rank in ranks_of(edition) if not rank.isdigit()]
    spellings = [
        (one, rank) for rank in ranks for one in _SPELLINGS.get(rank, "").split("|") if one
    ]
    counts = Counter(phrase for phrase, _ in spellings)
    # What could be either of two cards in this deck is neither, unless it is the name of one.
    phrases = {phrase: rank for phrase, rank in spellings if counts[phrase] == 1}
    return phrases | {respelled(RANK_NAMES[rank]): rank for rank in ranks}


class _Entry:
    """Reads respelled words from left to right. Whatever cannot be read raises SetupError."""

    def __init__(self, words: str, edition: Edition) -> None:
        self._edition = edition
        self._phrases = _phrases(edition)
        longest_first = sorted(self._phrases, key=len, reverse=True)
        # Patterns: a name is any card in words, and a face is a name or a number.
        self._name = f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"
        self._face = f"(?:{self._name}|{_NUMBER})"
        self._text = ",".join(map(self._colors_first, words.split(","))) + " "
        self._at = 0  # how much of the text has been read
        self._pieces: list[str] = []
        self._colored = Counter[str]()  # the cards that were typed with a colour
        self._loose: list[int] = []  # indexes in `_pieces` of points typed with no "and"
        self._total: int | None = None  # as in "total 27"
        self._size: int | None = None  # as in "3 cards"
        self._list_goes_on = -1  # where the last bare digit ended

    def hand(self) -> tuple[str, ...]:
        """Read the whole entry, and check that the deck could have left such a hand."""
        unread = []
        while self._text[self._at :].strip():
            if not (self._read_counted() or self._read_summary() or self._read_one()):
                word = self._text[self._at :].partition(" ")[0]
                self._at += len(word) + 1
                if word not in _FILLER:
                    unread.append(quoted(word))
        if unread:
            raise SetupError(phrase("cannot read {words}", words=listing(unread[:3])))
        if len(self._pieces) > MOST_PIECES:
            raise SetupError(
                nphrase("that is over {count} card", "that is over {count} cards", MOST_PIECES)
            )
        self._check_loose_points()
        hand = self._with_the_total()
        check_hands(self._edition, [hand])
        self._check_colors()
        self._check_size(hand)
        return hand

    def _colors_first(self, clause: str) -> str:
        """Turn "7 red 3 blue" into "red 7 blue 3", if every colour follows its card."""
        followed = re.compile(rf"(?<!\S)({self._face}s?) ({COLOR})(?!\S)")
        colors = len(re.findall(rf"\b{COLOR}\b", clause))
        leading = len(re.findall(rf"\b{COLOR} {self._face}s?(?!\S)", clause))
        if leading < colors == len(followed.findall(clause)):
            return followed.sub(r"\2 \1", clause)
        return clause

    def _peek(self, pattern: str) -> re.Match[str] | None:
        """Match a pattern against the next words, without moving on."""
        return re.compile(f"(?:{pattern}) ").match(self._text, self._at)

    def _take(self, *patterns: str) -> re.Match[str] | None:
        """Match the first of these patterns that fits the next words, and move past them."""
        found = next(filter(None, map(self._peek, patterns)), None)
        if found:
            self._at = found.end()
        return found

    def _read_counted(self) -> bool:
        """Read several of one card, as in "2 x skip" or "three 7s". False if none is next."""
        color, name, face = f"(?:(?P<color>{COLOR}) )?", self._name, self._face
        is_in_a_list = self._at == self._list_goes_on and self._word_before() in DIGITS
        found = self._take(
            f"(?P<count>{_COUNT}) x {color}(?P<face>{face})s?(?: cards?| {_POINTS})?",
            f"(?P<count>{_COUNT}) {color}(?P<face>{face})s",
            f"(?P<count>{_COUNT}) {color}(?P<face>{name}) cards",
            f"(?P<count>(?!zero){SPELLED}) {color}(?P<face>[0-9]) cards",
            f"(?P<count>1|one) {color}(?P<face>{name}) card",
            f"(?P<count>one) {color}(?P<face>{name}|[0-9]|(?<!one ){SPELLED})(?: card)?",
        )
        if not found:
            return False
        count, piece = number(found["count"]), self._piece(found["face"])
        if is_in_a_list and found["count"] == "one":
            raise _count_or_card("one", found[0].removeprefix("one").strip())
        multiplies_numbers = piece.isdigit() and " x " in found[0]
        if multiplies_numbers and count > 8 and 0 < int(piece) < count:
            count, piece = int(piece), str(count)  # "20 x 3" is three 20s, not twenty 3s
        self._add(piece, found["color"], count)
        return True

    def _read_summary(self) -> bool:
        """Read how many cards or points the whole hand has. False if neither is next."""
        if self._size is None and (found := self._take(f"(?:in )?({_COUNT}) cards?")):
            self._size = number(found[1])
            return True
        if self._total is not None:
            return False
        said = f"(?:=|total|score|worth|makes|for)(?: is| of| ,| =)? ({_NUMBER})(?: {_POINTS})?"
        found = self._take(said, f"({_NUMBER})(?: {_POINTS})? (?:in )?(?:total|all)")
        if not found and self._word_before() != "and":
            found = self._take(f"({_NUMBER}) {_POINTS}(?! and )")
        if found:
            self._total = number(found[1])
        return bool(found)

    def _read_one(self) -> bool:
        """Read one card, or one number of points. False if neither is next."""
        start = self._at
        is_added = self._word_before() == "and"
        found = self._take(
            f"(?:(?P<color>{COLOR}) )?(?P<face>{self._face})(?: card)?"
            f"(?:(?<=[0-9]) {_POINTS}(?= and )| x (?P<count>{_COUNT}))?"
        )
        if not found:
            return False
        face, piece = found["face"], self._piece(found["face"])
        if piece.isdigit() and is_added:
            self._take(_POINTS)
        is_a_bare_number = piece.isdigit() and found[0] == f"{face} "
        if is_a_bare_number:
            if piece not in RANKS:
                if not is_added and not self._peek("and"):
                    self._loose.append(len(self._pieces))
            else:
                self._check_it_is_no_count(face, is_in_a_list=start == self._list_goes_on)
                self._list_goes_on = self._at
        are_points = bool(re.search(f" {_POINTS} $", self._text[start : self._at]))
        self._add(piece, found["color"], number(found["count"] or "1"), are_points)
        return True

    def _check_it_is_no_count(self, digit: str, is_in_a_list: bool) -> None:
        """Refuse a digit that could be a card or a count.

        "2 skip" may well be two Skips. "7 skip" is not, nor is the end of "5 2 skip".
        """
        if is_in_a_list or not 1 <= number(digit) <= 3:
            return
        counted = [f"(?:{COLOR} )?{self._name}", f"{COLOR} {_NUMBER}", *_CARD_WORTHS]
        if digit in DIGITS:
            counted.append(_NUMBER if digit == "one" else "[0-9]")
        if found := self._peek(f"(?:{'|'.join(counted)})(?! x | {self._face}s )"):
            raise _count_or_card(digit, found[0].strip())

    def _word_before(self) -> str:
        return self._text[: self._at].rstrip().rpartition(" ")[2]

    def _piece(self, face: str) -> str:
        return self._phrases.get(face) or str(number(face))

    def _add(self, piece: str, color: str | None, count: int, are_points: bool = False) -> None:
        is_repriced = self._edition.is_repriced(piece) and not are_points
        self._pieces += [str(self._edition.rank_points(piece)) if is_repriced else piece] * count
        is_wild = piece in RANKS and RANKS[piece].wild
        if color and not is_wild:
            self._colored[f"{color}-{piece}"] += count

    def _check_loose_points(self) -> None:
        """Refuse points that may be what the cards are worth: "7 skip 27" or "wild 50"."""
        pieces, worth = self._pieces, self._edition.worth
        in_all = sum(map(worth, pieces))
        only_numbers = all(piece.isdigit() for piece in pieces)
        for place in self._loose:
            points = pieces[place]
            if only_numbers and points in _CARD_WORTHS:
                continue
            beside = [pieces[n] for n in (place - 1, place + 1) if 0 <= n < len(pieces)]
            is_a_price = any(not one.isdigit() and worth(one) == int(points) for one in beside)
            if is_a_price or in_all == 2 * int(points):
                raise SetupError(
                    phrase(
                        "is {points} what cards here are worth, or {points} more? "
                        "Leave it out, or type 'and {points}'",
                        points=points,
                    )
                )

    def _with_the_total(self) -> tuple[str, ...]:
        """The pieces, which must agree with any total typed; or else the total alone."""
        if self._total is None:
            return tuple(self._pieces)
        if not self._pieces:
            return (str(self._total),)
        if (in_all := sum(map(self._edition.worth, self._pieces))) != self._total:
            raise SetupError(
                phrase(
                    "is it {total}, or {sum} as the cards say? Type only one",
                    total=self._total,
                    sum=in_all,
                )
            )
        return tuple(self._pieces)

    def _check_colors(self) -> None:
        """Refuse more of a coloured card than the deck has."""
        deck = Counter(deck_of(self._edition))
        for card, count in self._colored.items():
            if not deck[card]:
                color, _, piece = card.partition("-")
                name = colored(color, self._edition.rank_noun(piece))
                raise SetupError(phrase("the deck has no {card}", card=name))
            if count > deck[card]:
                raise SetupError(
                    phrase(
                        "the deck has only {most} '{card}', not {typed}",
                        most=deck[card],
                        card=self._edition.card_noun(card),
                        typed=count,
                    )
                )

    def _check_size(self, hand: tuple[str, ...]) -> None:
        """Refuse a hand that disagrees with the number of cards typed."""
        if self._size is None:
            return
        if not hand:
            raise SetupError(phrase("which cards? Type them, or their total"))
        is_only_a_total = len(hand) == 1 and hand[0].isdigit() and not self._colored
        if is_only_a_total:
            if not can_make(self._edition, int(hand[0]), self._size):
                raise SetupError(
                    phrase("no hand of {size} is worth {points}", size=self._size, points=hand[0])
                )
        elif len(hand) != self._size:
            raise SetupError(
                phrase(
                    "is it a hand of {size}, or the {named} named? Type all",
                    size=self._size,
                    named=len(hand),
                )
            )


def _count_or_card(digit: str, card: str) -> SetupError:
    """The error for a digit before a card, which could be a count or another card."""
    count = number(digit)
    return SetupError(
        phrase(
            "is '{typed}' a count, or two cards? Type '{counted}' or '{two}'",
            typed=f"{digit} {card}",
            counted=f"{count}x {card}",
            two=f"{count}, {card}",
        )
    )

"""Respelling a typed hand in one standard way. What could be read in two ways is refused."""

import re
import unicodedata

from uno_tui.core.cards import COLORS
from uno_tui.core.errors import SetupError
from uno_tui.language import phrase

DIGITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate([*DIGITS, *_TEENS.split()])}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), start=2)}

COLOR = f"(?:{'|'.join(COLORS)})"
SPELLED = f"(?:{'|'.join(DIGITS)})"
_UNIT = f"(?:{'|'.join(DIGITS[1:])})"
_TO_99 = rf"(?:(?:{_TENS.replace(' ', '|')})(?: {_UNIT}\b)?|{_TEENS.replace(' ', '|')})"
_LARGE = re.compile(
    rf"\b(?:(?:(?P<hundreds>{_UNIT}|[1-9]) )?hundred(?: (?:and )?(?P<rest>{_TO_99}|{_UNIT}))?"
    rf"|(?P<small>{_TO_99}))\b"
)
_INITIALS = {color[0]: color for color in COLORS}
# Patterns and their replacements, applied in this order.
_RESPELLINGS = (
    (r"['’](?=s\b)", ""),
    (r"(?<=[a-z])-(?=\w)", " "),
    (r"[,;/:()\n]| [-–—] |[.!]+(?=\s|$)", " , "),
    (r"&", " and "),
    (r"=", " = "),
    (r"[×*]|(?<=\d)x|(?<!si)x(?=\d)", " x "),
    (r"\bpair of\b", "2 x"),
    (rf"(?<=\d)(?=[a-z]{{2}})|\b({COLOR}|plus)(?=\d)", r"\1 "),
    (r"\bsixes\b", "6s"),
    (r"\bzeroe?s\b", "0s"),
    (r"\btwenties\b", "20s"),
    (r"\bfifties\b", "50s"),
    (r"\s+", " "),
    (r"\bangry bird\b", "angry birds"),
    (r"\b(draw|pick up|take) ?\+(?=[24])", r"\1 "),
    (r"(?<![\w+])wild\+4(?![\d+])", "wild4"),
)
_CARDS_RUN_TOGETHER = re.compile(r"(?<![\w+])(\+[24])+(?![\w+])")
_PLUS_CARD = re.compile(r"(?P<sign>\+|\bplus) ?(?P<number>[24]|two|four)(?P<plural>s?)\b")
_PLUS_SIGN = re.compile(r"(?<=\w) *(?:\+(?![24]s?\b)|\bplus\b) *(?=[\w+])")
_WILD = r"\b(?:wild|w|joker)(?: card)?"
# "wild 4" and the like: one Wild Draw Four, or a Wild and another card?
_WILD_OR_TWO = re.compile(
    rf"{_WILD}(?: | ?\+ ?| plus )(?:4|four)\b|{_WILD} (?:\+|plus )(?:4|four)s\b"
    r"|(?<!wild )(?:(?<![\w+])\+4|\bdraw ?4|\bdraw four) wild\b(?! draw)"
)


def _one_number_or_two(typed: str, one: str, two: str) -> SetupError:
    words = phrase(
        "is '{typed}' one number, or two? Type '{one}' or '{two}'", typed=typed, one=one, two=two
    )
    return SetupError(words)


def number(word: str) -> int:
    """The value of a number in digits, or in one word."""
    return _VALUES[word] if word in _VALUES else int(word)


def respelled(text: str) -> str:
    """Respell a hand as small-letter words, one space apart. Raises SetupError.

    Afterwards "+2" is always a card, and a sum is always written with "and".
    """
    text = unicodedata.normalize("NFKC", text).casefold()
    if found := re.search(r"\b\d,\d{3}\b", text):
        one, two = found[0].replace(",", ""), found[0].replace(",", " and ")
        raise _one_number_or_two(found[0], one, two)
    text = re.sub(r"\b[rygb](?=[0-9]s?\b|\+[24])", lambda m: f"{_INITIALS[m[0]]} ", text)
    text = re.sub(r"\b([0-9])([rygb])\b", lambda m: f"{m[1]} {_INITIALS[m[2]]}", text)
    for pattern, spelling in _RESPELLINGS:
        text = re.sub(pattern, spelling, text)
    text = _LARGE.sub(_in_figures, text)
    if found := re.search(rf"(?<!draw )\b({_UNIT}) ([1-9][0-9])\b(?! points)", text):
        one, two = f"{number(found[1])}{found[2]}", f"{number(found[1])} and {found[2]}"
        raise _one_number_or_two(found[0], one, two)
    text = " ".join(_CARDS_RUN_TOGETHER.sub(lambda run: run[0].replace("+", " +"), text).split())
    if found := _WILD_OR_TWO.search(text):
        other = "+4" if re.search(r"\+4|draw", found[0]) else "4"
        raise SetupError(
            phrase(
                "is '{typed}' one card, or two? Type '+4' or '{two}'",
                typed=found[0],
                two=f"wild, {other}",
            )
        )
    text = _PLUS_SIGN.sub(" and ", _PLUS_CARD.sub(_card_or_sum, text))
    return " ".join(text.split())


def _in_figures(found: re.Match[str]) -> str:
    """A number of ten or more that is spelled in words, as digits."""
    if found["small"]:
        return str(sum(map(number, found["small"].split())))
    rest = sum(map(number, (found["rest"] or "").split()))
    return str(100 * number(found["hundreds"] or "1") + rest)


def _card_or_sum(found: re.Match[str]) -> str:
    """Respell a plus before a 2 or a 4 as a card or as a sum. Raises SetupError if unclear."""
    text = found.string
    value = number(found["number"])
    before, after = text[: found.start()], text[found.end() :]
    card, added = f" +{value}{found['plural']} ", f" and {value} "
    last = re.split(r"\W", before.rstrip())[-1]
    if found["plural"] or last in ("", "a", "an", "and", "x", "plus"):
        return card
    if found[0].startswith("+ "):
        return added
    if last in COLORS and not re.match(f" {COLOR}", after):
        return card
    if found["sign"] == "+":
        # A "+9" is no card, so where there is one, plus signs are used for adding.
        run = before.rpartition(" ")[2] + found[0] + after.partition(" ")[0]
        if before.endswith(" "):
            if not re.search(r" \+(?![24]s?\b)\d", text):
                return card
        elif re.search(r"\w\+(?![24]\b)", run) and not re.search(r"(?<!\w)\+", run):
            return added
    if last in COLORS:
        last = " ".join(before.split()[-2:])
    typed = f"{last}{before[len(before.rstrip()) :]}{found[0]}"
    raise SetupError(
        phrase(
            "is '{typed}' a sum, or two cards? Type '{sum}' or '{two}'",
            typed=typed,
            sum=f"{last} and {value}",
            two=f"{last}, +{value}",
        )
    )

"""The one piece of English grammar that a message cannot spell out: "a" or "an"."""

import re

# A vowel, but for "one", "Euro", "UNO" and the like; a silent h; or a number such as 8 or 11.
_SOUNDS_A_VOWEL = re.compile(
    r"(?!onc?e\b|eu|uni|uno|us[eu]|ufo)[aeiouàáâäåèéêíîóôöúü]|hour|honest|8|1[18]\b", re.IGNORECASE
)


def with_article(name: str) -> str:
    """A name after "a" or "an", whichever goes with its first sound."""
    return f"{'an' if _SOUNDS_A_VOWEL.match(name) else 'a'} {name}"

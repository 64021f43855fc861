"""The codes that let people in."""

import hmac
import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be taken for another
_GROUPS = (4, 5, 4)  # thirteen of them are 64 bits


def new_code() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(size)) for size in _GROUPS)


def could_be_a_code(text: str) -> bool:
    return len(_bare(text)) == sum(_GROUPS) and text.isprintable()


def is_same(code: str, given: str) -> bool:
    """Compare a code with a guess, in a time that does not tell how near the guess is."""
    return hmac.compare_digest(_bare(code), _bare(given))


def _bare(code: str) -> bytes:
    return code.lower().replace("-", "").encode(errors="replace")

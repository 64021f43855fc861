"""The games that the networks were trained on. In any other, `hard` stands in for them."""

from collections.abc import Collection, Iterable

from uno_tui.core import house_rules as house
from uno_tui.core.view import View

# In the order of the networks' inputs.
TRAINED_RULES = (
    house.BONUS_CARDS,
    house.STACKING,
    house.NO_BLUFFING,
    house.SEVEN_ZERO,
    house.JUMP_IN,
    house.DRAW_TO_MATCH,
    house.FORCE_PLAY,
    house.NO_STICKERS,
)
_TRAINED = frozenset(TRAINED_RULES)


def is_trained_on(rules: Iterable[str], extras: Collection[str]) -> bool:
    return not extras and _TRAINED.issuperset(rules)


def knows(view: View) -> bool:
    return is_trained_on(view.rules, view.extras)

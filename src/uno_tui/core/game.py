"""A game: the one frozen value that says what is being played."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.cards import Card
from uno_tui.core.edition import Edition
from uno_tui.core.extras import FrozenDict
from uno_tui.core.house_rules import MERCY
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import Terms
from uno_tui.core.setup import check_player_count, checked_hand_sizes


class Game(Struct, frozen=True, dict=True):
    """A rule set as it is played at one table. Make one with `for_seats` or `for_a_pad`.

    A match, its state, its Views and its score sheet all share this value, so a new field of
    `RuleSet` reaches them all. What follows from the rule set is worked out once.
    """

    rule_set: RuleSet  # under the name that players are told, and tied to no file
    hand_sizes: tuple[int, ...]  # what each seat is dealt; nothing on a score pad

    @classmethod
    def for_seats(
        cls, rule_set: RuleSet, seats: int, hand_sizes: Sequence[int] | None = None
    ) -> "Game":
        """Make the game for so many players. Raises SetupError."""
        edition = rule_set.boxed_edition
        settled = _settled(rule_set)
        check_player_count(edition, seats)
        settled.terms.check(edition, seats)
        sizes = [settled.hand_size] * seats if hand_sizes is None else hand_sizes
        return cls(settled, checked_hand_sizes(edition, settled.rules, sizes, seats))

    @classmethod
    def for_a_pad(cls, rule_set: RuleSet) -> "Game":
        """Make the game for real cards, where only the scoring matters. Raises SetupError."""
        settled = _settled(rule_set)
        rules = tuple(rule for rule in settled.rules if rule == MERCY)
        return cls(replace(settled, rules=rules, hand=None), ())

    @property
    def name(self) -> str:
        """The name of its rule set, or "" if that has none."""
        return self.rule_set.name

    @cached_property
    def edition(self) -> Edition:
        """The edition, with this table's extra wilds and its names for them."""
        return self.rule_set.table_edition

    @cached_property
    def rules(self) -> tuple[str, ...]:
        """The house rules in force, with those that are always on in the edition."""
        return self.edition.in_force(self.rule_set.rules)

    @cached_property
    def terms(self) -> Terms:
        return self.rule_set.terms

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """Every card that is played with."""
        return tuple(self.edition.full_deck(self.rules))

    @property
    def points_matter(self) -> bool:
        """Whether the points left in the hands have a part in who wins the match."""
        return self.edition.scores_hands and not self.terms.is_one_round

    @property
    def has_usual_hands(self) -> bool:
        """Whether every seat is dealt as many cards as the box says."""
        return set(self.hand_sizes) <= {self.edition.hand_size}


def _settled(rule_set: RuleSet) -> RuleSet:
    """Check a rule set, and return it in a form that nothing can change."""
    checked = rule_set.checked()
    return replace(
        checked,
        name=checked.title,
        origin=None,
        extras=FrozenDict(checked.extras),
        names=FrozenDict(checked.names),
    )

"""A rule set: all that a family settles about its game, but for who plays."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import house_rules as house
from uno_tui.core.box import Box
from uno_tui.core.edition import Edition
from uno_tui.core.editions import find_edition
from uno_tui.core.errors import SetupError
from uno_tui.core.extras import check_extra
from uno_tui.core.scoring import STANDARD, Terms
from uno_tui.core.setup import HAND_SIZES, TITLE_CELLS, Player, check_hand_size, check_new_names
from uno_tui.core.shown_text import NAME_CELLS, check_seen, check_text, name_key
from uno_tui.language import nphrase, phrase

CHANGED = " (changed)"  # after the name of a rule set that is not played as it is kept
_SEATS_FOR_ANY_SCORING = 4

# In one's own folder, among the shipped files, in a room's file, in the file of one's own edition,
# or where it cannot be found again.
KeptIn = Literal["own", "shipped", "room", "edition", "elsewhere"]


class Origin(Struct, frozen=True):
    """Where a rule set is kept, and what was there when it was read."""

    place: KeptIn
    id: str  # tells it from the others in that place
    was: "RuleSet"


class RuleSet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The definition of a game. Every field but `origin` and `box` is a key of its file.

    Where a field is None, the edition's own value holds.
    """

    name: str = ""
    edition: str
    rules: tuple[str, ...] = ()
    scoring: str = STANDARD
    target: int | None = None
    rounds: int | None = None
    hand: int | None = None
    extras: dict[str, int] = {}
    names: dict[str, str] = {}  # a family's own, for its extra wilds
    origin: Origin | None = None
    box: Box | None = None  # the edition itself, if it is a family's own

    @classmethod
    def usual(cls, edition: Edition) -> "RuleSet":
        """Return the rule set that the menu and `uno play` start from."""
        return cls(edition=edition.id, box=edition.box, rules=edition.usual_rules)

    @property
    def boxed_edition(self) -> Edition:
        """The edition as it comes, without extra wilds. Raises SetupError."""
        return find_edition(self.edition, self.box)

    @property
    def is_changed(self) -> bool:
        """Whether it differs from the rule set that it was chosen from, in length too."""
        return bool(self.origin and self.origin.was.unnamed() != self.checked().unnamed())

    @property
    def has_its_kept_name(self) -> bool:
        return bool(self.origin and name_key(self.origin.was.name) == name_key(self.name))

    @property
    def title(self) -> str:
        """The name that players are told, which says so if the rules have been changed."""
        if not self.name or not self.is_changed:
            return self.name
        from rich.cells import set_cell_size  # most games do without Rich

        name = set_cell_size(self.name.removesuffix(CHANGED), TITLE_CELLS - len(CHANGED))
        return name.rstrip() + CHANGED

    def kept_at(self, place: KeptIn, id: str = "") -> "RuleSet":
        """Return it as it is when it has just been read from there."""
        return replace(self, origin=Origin(place, id, replace(self, origin=None)))

    def has_origin_of(self, other: "RuleSet") -> bool:
        """Whether the two come from one file, or from one of a room's own rule sets."""
        ours, theirs = self.origin, other.origin
        return bool(ours and theirs and (ours.place, ours.id) == (theirs.place, theirs.id))

    def unnamed(self) -> "RuleSet":
        """Return the same game, with no name and no origin."""
        return replace(self, name="", origin=None)

    @property
    def table_edition(self) -> Edition:
        """The edition with these extra wilds, under these names. Raises SetupError."""
        boxed = self.boxed_edition
        if not self.extras and not self.names:
            return boxed
        for card, name in self.names.items():
            check_extra(card)
            check_text(name, "card's name", NAME_CELLS)
            check_new_names([name])
        found = boxed.with_extras(self.extras, self.names)
        found.check_no_two_alike()
        return found

    @property
    def terms(self) -> Terms:
        target = self.boxed_edition.target if self.target is None else self.target
        return Terms(target, self.scoring, self.rounds)

    @property
    def hand_size(self) -> int:
        return self.boxed_edition.hand_size if self.hand is None else self.hand

    def hand_sizes(self, players: Iterable[Player]) -> tuple[int, ...]:
        """Return the cards that each player is dealt: their own number, or the rule set's."""
        return tuple(self.hand_size if player.hand is None else player.hand for player in players)

    def checked(self) -> "RuleSet":
        """Return it in its one tidy form, so that equal games compare equal. Raises SetupError."""
        edition = self.table_edition
        if self.name:
            check_set_name(self.name)
        self.terms.check(edition, _SEATS_FOR_ANY_SCORING)
        check_hand_size(edition, self.hand_size)
        rules = edition.check_rules(self.rules)
        if self.terms.way.in_pairs and house.MERCY in edition.in_force(rules):
            raise SetupError(
                phrase(
                    "partners cannot play under the rule {rule}, where a player can be out",
                    rule=house.MERCY,
                )
            )
        most_in_a_hand = edition.most_dealt_under(rules) // 2
        if most_in_a_hand < HAND_SIZES[0]:
            raise SetupError(
                phrase(
                    "{edition} has too few numbers for the rule {rule}",
                    edition=edition.title_noun,
                    rule=house.NUMBER_START,
                )
            )
        if self.hand_size > most_in_a_hand:
            raise SetupError(
                nphrase(
                    "a hand for everybody must be from 2 to {count} {piece}, not {given}",
                    "a hand for everybody must be from 2 to {count} {pieces}, not {given}",
                    most_in_a_hand,
                    piece=edition.piece_noun,
                    pieces=edition.pieces_noun,
                    given=self.hand_size,
                )
            )
        return replace(
            self,
            rules=rules,
            target=None if self.target == edition.target else self.target,
            hand=None if self.hand == edition.hand_size else self.hand,
            extras=dict(edition.extras),
            names=dict(edition.extra_names),
        )

    def in_edition(self, edition: Edition) -> "RuleSet":
        """Return it in another edition, or a newer box of its own, with all that can be kept."""
        if (edition.id, edition.box) == (self.edition, self.box):
            return self
        usual = replace(RuleSet.usual(edition), name=self.name, origin=self.origin)
        if edition.has_barn != self.boxed_edition.has_barn:
            return usual  # figures have nothing in common with cards
        kept = tuple(rule for rule in self.rules if rule in edition.house_rules)
        moved = replace(self, edition=edition.id, box=edition.box, rules=kept)
        if edition.id != self.edition:
            moved = replace(moved, rules=kept + edition.usual_rules)
        if not edition.takes_extras:
            moved = replace(moved, extras={}, names={})
        try:
            return moved.checked()
        except SetupError:  # such as partners under mercy, or a hand that the deck cannot deal
            return usual

    def plays_as(self, other: "RuleSet") -> bool:
        """Whether the two are the same game, but for the length of a match."""
        return self.unnamed() == replace(other.unnamed(), target=self.target, rounds=self.rounds)


def check_set_name(name: str) -> None:
    check_seen(name, "rule set's name", TITLE_CELLS)

"""Rows for naming the players and saying who sits where."""

from collections.abc import Sequence

from msgspec.structs import replace
from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from uno_tui.bots.levels import OPPONENTS
from uno_tui.core.setup import HAND_SIZES, PERSON, Player
from uno_tui.language import Phrase, Wording, phrase
from uno_tui.text.names import shown_name
from uno_tui.ui.widgets.controls import DropDown, button, text_box

Kinds = Sequence[tuple[Wording, str]]  # each a label, and a bot's level or nothing
# Translators: who plays a seat: a person, and not a bot. At most 11 letters.
HERE = (phrase("person"), "")
_MEMBER = "member "  # before a name, in place of a level
_AROUND_A_KIND = 3  # columns, for the list's padding and arrow


def _bot(level: str) -> tuple[Wording, str]:
    return phrase("{level} bot", level=Phrase(level, context="level")), level


BOTS = [_bot(level) for level in OPPONENTS]


def _hand_sizes(usual: int | None) -> list[tuple[str, int]]:
    """Return the options for a hand size. The first, 0, stands for the rule set's."""
    return [(f"({usual or ' '})", 0), *((str(size), size) for size in HAND_SIZES)]


class SeatRow(Horizontal):
    """One seat of a form: its name, who plays it, and its hand size."""

    def __init__(
        self, player: Player, kinds: Kinds, removable: bool, household: Sequence[str] = ()
    ) -> None:
        """Make a row. Only a `removable` seat, before the deal, can be given a hand size."""
        super().__init__()
        self._initial = player
        self._initial_kind = player.bot or ""
        self._usual_hand: int | None = None
        if kinds and self._initial_kind not in [kind for _, kind in kinds]:
            # `random`, or a level from a later version.
            kinds = [*kinds, _bot(self._initial_kind)]
        self._name_input = text_box(shown_name(player.name))
        members = [(shown_name(name), _MEMBER + name) for name in household]
        labelled = [(str(label), kind) for label, kind in kinds or [HERE]]
        self._kind = DropDown([*members, *labelled], self._initial_kind)
        self._kind.styles.min_width = max(cell_len(label) for label, _ in labelled) + _AROUND_A_KIND
        self._removable = removable
        self._has_a_hand = removable and bool(kinds)
        self._kind.display = bool(kinds or members)
        self._hand = DropDown(_hand_sizes(None), player.hand or 0).add_class("hand-size")

    def compose(self) -> ComposeResult:
        yield self._name_input
        if self._kind.display:
            yield self._kind
        if self._has_a_hand:
            yield self._hand
        if self._removable:
            yield button("✕", "remove")

    @property
    def kind(self) -> str:
        """The chosen bot's level, or an empty text for a person."""
        kind = self._kind.value if isinstance(self._kind.value, str) else self._initial_kind
        return "" if kind.startswith(_MEMBER) else kind

    def seat_the_chosen(self) -> None:
        """If one of the household has been chosen from the list, give the seat their name."""
        if isinstance(kind := self._kind.value, str) and kind.startswith(_MEMBER):
            self.offer(Player(kind.removeprefix(_MEMBER)))

    @property
    def player(self) -> Player:
        """The player as the row now describes them."""
        typed = self._name_input.value.strip()
        stored = (name for name in (self._initial.name, PERSON) if shown_name(name) == typed)
        name = next(stored, typed)
        # Another name is another person.
        is_the_same = name == self._initial.name and not self.kind and not self._initial.bot
        player = self._initial if is_the_same else Player(name, self.kind or None)
        return replace(player, hand=self._hand_size or None)

    @property
    def _hand_size(self) -> int:
        return (self._hand.selection or 0) if self._hand.is_mounted else (self._initial.hand or 0)

    def show_usual_hand(self, size: int) -> None:
        """Show the rule set's hand size, which holds unless the player has their own."""
        if size != self._usual_hand and self._hand.is_mounted:
            self._usual_hand = size
            self._hand.offer(_hand_sizes(size), self._hand_size)

    def ask_the_name(self) -> None:
        self._name_input.focus()

    def rename(self, name: str) -> None:
        if self.is_mounted:
            self._name_input.value = shown_name(name)

    def offer(self, player: Player) -> None:
        """Fill the row with a player's name, and with their level if they are a bot."""
        self.rename(player.name)
        if self.is_mounted:
            self._kind.value = player.bot or ""


class Seats(Vertical):
    """The rows of all the seats."""

    def __init__(
        self,
        players: Sequence[Player],
        kinds: Kinds,
        removable: bool,
        household: Sequence[str] = (),
    ) -> None:
        """Make the rows. Each seat's list also offers the `household`, by name."""
        self._kinds = kinds
        self._household = household
        self.rows = [SeatRow(player, kinds, removable, household) for player in players]
        super().__init__(*self.rows)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(row.player for row in self.rows)

    def seat_the_chosen(self) -> None:
        for row in self.rows:
            row.seat_the_chosen()

    async def add(self, player: Player) -> None:
        self.rows.append(SeatRow(player, self._kinds, True, self._household))
        await self.mount(self.rows[-1])

    async def drop(self, row: SeatRow) -> None:
        if row in self.rows:
            self.rows.remove(row)
            await row.remove()

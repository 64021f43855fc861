"""Who has held each seat of a match, and so whose each move is."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.setup import Player
from uno_tui.core.shown_text import name_key


class Handover(Struct, frozen=True):
    """A player left a seat to another."""

    seat: ev.Seat
    until: ev.Count  # the last move of the match that was made while they held it
    player: Player


class Holder(Struct, frozen=True):
    """A player, and the seat that they hold or have held."""

    seat: int
    player: Player


class Holders:
    """Everybody who has held a seat: first those who do now, by seat, and then those who left."""

    def __init__(self, players: Sequence[Player], handovers: Sequence[Handover]) -> None:
        self.all = [Holder(seat, player) for seat, player in enumerate(players)]
        # By seat, and in order: where each earlier stay ended, and whose it was.
        self._ends: list[list[int]] = [[] for _ in players]
        self._stays: list[list[int]] = [[] for _ in players]
        for handover in handovers:
            self._ends[handover.seat].append(handover.until)
            self._stays[handover.seat].append(self._number(handover))

    def at(self, seat: int, index: int) -> int:
        """Return the place in `all` of whoever held a seat when move `index` was made."""
        stay = bisect_left(self._ends[seat], index)
        return self._stays[seat][stay] if stay < len(self._stays[seat]) else seat

    def _number(self, handover: Handover) -> int:
        for number, holder in enumerate(self.all):
            if holder.seat == handover.seat and is_same_player(holder.player, handover.player):
                return number
        self.all.append(Holder(handover.seat, handover.player))
        return len(self.all) - 1


def is_same_player(one: Player, other: Player) -> bool:
    """Whether two players are one: bots by their level, and people by id or else by name."""
    if one.bot or other.bot:
        return one.bot == other.bot
    if one.person and other.person:
        return one.person == other.person
    return name_key(one.name) == name_key(other.name)


def is_a_handover(was: Player, now: Player) -> bool:
    """Whether a seat has changed hands. Where neither has an id, a new name is only that."""
    are_known_by_name = not (was.bot or now.bot or was.person or now.person)
    return not are_known_by_name and not is_same_player(was, now)

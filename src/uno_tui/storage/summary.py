"""What lists and records need to know of a match, small enough for the index."""

from msgspec import Struct

from uno_tui.core.scoring import STANDARD


class SeatSummary(Struct):
    """One player's part in a summary."""

    name: str
    bot: str | None
    score: int
    rounds: int = 0
    rounds_won: int = 0
    best_round: int = 0  # in points
    best_round_number: int = 0
    bluffs: int = 0
    bluffs_caught: int = 0  # of its own, by a challenge
    catches: int = 0
    person: str | None = None
    seat: int = 0
    face: str | None = None


class Summary(Struct):
    """A match or a pad, in the few facts that lists and records need."""

    edition: str
    edition_title: str
    cast: str
    title: str | None
    seats: list[SeatSummary]
    round: int
    rounds_done: int
    winners: tuple[int, ...]
    used_undo: bool
    scoring: str = STANDARD
    is_pad: bool = False
    daily: str | None = None  # the date, if it is a daily deal
    for_fun: bool = False  # a try at a daily deal that does not count
    leavers: list[SeatSummary] = []  # those who left their seat to another

    @property
    def holders(self) -> list[SeatSummary]:
        """Everybody who has held a seat, in the order of `Holders.all`."""
        return [*self.seats, *self.leavers]

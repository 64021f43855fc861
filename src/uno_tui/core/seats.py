"""Who is still in a round, and who is next. The rules, the bots and the words all ask here."""

from collections.abc import Container


def next_in(seat: int, direction: int, seats: int, out: Container[int]) -> int:
    """Return the next seat that is still in the round. That may be `seat` itself."""
    seat = (seat + direction) % seats
    while seat in out:
        seat = (seat + direction) % seats
    return seat


def still_in(seats: int, out: Container[int], first: int = 0, direction: int = 1) -> list[int]:
    """Return the seats that are still in the round, in order of play from `first`."""
    order = ((first + direction * step) % seats for step in range(seats))
    return [seat for seat in order if seat not in out]

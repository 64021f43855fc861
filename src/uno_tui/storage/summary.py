"""What lists and records need to know of a match, small enough to cache."""

from msgspec import Struct

from uno_tui.core.match import Match
from uno_tui.core.scorer import sheet_of


class SeatSummary(Struct):
    name: str
    bot: str | None
    score: int
    rounds_won: int = 0
    best_round: int = 0
    bluffs: int = 0
    bluffs_caught: int = 0  # of its own, by a challenge
    catches: int = 0


class Summary(Struct):
    edition: str
    title: str | None
    seats: list[SeatSummary]
    round: int
    rounds_done: int
    target: int
    winners: tuple[int, ...]
    used_undo: bool


def summarize(match: Match) -> Summary:
    sheet = sheet_of(match)
    own = sheet.rounds[match.notes.inherited :]  # the others count where they were played
    seats = [
        SeatSummary(
            player.name,
            player.bot,
            total,
            rounds_won=sum(r.winner == seat for r in own),
            best_round=max((r.points for r in own if r.winner == seat), default=0),
            bluffs=sum(r.bluffs.count(seat) for r in own),
            bluffs_caught=sum(r.found_out.count(seat) for r in own),
            catches=sum(r.catches.count(seat) for r in own),
        )
        for seat, (player, total) in enumerate(zip(sheet.players, sheet.totals, strict=True))
    ]
    return Summary(
        edition=sheet.edition.id,
        title=sheet.title,
        seats=seats,
        round=match.history.state.round,
        rounds_done=len(own),
        target=sheet.terms.target,
        winners=sheet.winners,
        used_undo=sheet.won_with_undo,
    )

"""What lists and records need to know of a match, small enough for the index."""

from msgspec import Struct

from uno_tui.core.match import Match
from uno_tui.core.pad import Pad
from uno_tui.core.scorer import sheet_of
from uno_tui.core.scoring import STANDARD


class SeatSummary(Struct):
    """One seat's part in a summary."""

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


class Summary(Struct):
    """A match or a pad, in the few facts that lists and records need."""

    edition: str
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


def summarize(kept: Match | Pad, for_fun: bool = False) -> Summary:
    if isinstance(kept, Pad):
        sheet, inherited = kept.sheet(), 0
        playing = len(sheet.rounds) if sheet.winners else len(sheet.rounds) + 1
    else:
        sheet, inherited, playing = sheet_of(kept), kept.notes.inherited, kept.history.state.round
    # Inherited rounds count in the match that they were played in.
    own = list(enumerate(sheet.rounds, start=1))[inherited:]
    seats = []
    for seat, (player, total) in enumerate(zip(sheet.players, sheet.totals, strict=True)):
        won = [(r.points, number) for number, r in own if r.winner in sheet.team(seat)]
        best, number = max(won, default=(0, 0)) if sheet.edition.scores_hands else (0, 0)
        seats.append(
            SeatSummary(
                player.name,
                player.bot,
                total,
                rounds=len(own) - player.missed,
                rounds_won=len(won),
                best_round=best,
                best_round_number=number,
                bluffs=sum(r.bluffs.count(seat) for _, r in own),
                bluffs_caught=sum(r.found_out.count(seat) for _, r in own),
                catches=sum(r.catches.count(seat) for _, r in own),
            )
        )
    return Summary(
        edition=sheet.edition.id,
        title=sheet.title,
        seats=seats,
        round=playing,
        rounds_done=len(own),
        winners=sheet.winners,
        used_undo=sheet.won_with_undo,
        scoring=sheet.terms.scoring,
        is_pad=isinstance(kept, Pad),
        daily=None if isinstance(kept, Pad) else kept.notes.daily,
        for_fun=for_fun,
    )

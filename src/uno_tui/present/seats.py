"""What is said of each seat round the table."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.scoring import team_of
from uno_tui.core.sheet import Entrant
from uno_tui.core.view import View, partner_of
from uno_tui.language import tr, translated, trp
from uno_tui.text import banter, mercy
from uno_tui.text.cast import Character
from uno_tui.text.names import Names, listing, shown_name

NEARLY_OUT = 2  # cards
TEAMS = "ABCDE"


class SeatLabel(Struct, frozen=True, kw_only=True):
    """What is shown of one seat: who sits there, their count, score and state."""

    name: str
    face: Character
    mood: banter.Mood
    count: int
    held: str  # the count in words, or that the seat is out
    short_held: str  # the same, in a few letters
    is_out: bool  # of this round
    is_in_danger: bool  # of being put out, as its hand is near the limit
    call: str  # the edition's call, while the seat is on its last card and has called
    score: str  # nothing in a match of one round
    short_score: str
    team: int | None  # the team's first seat, if there are teams
    bot: str  # its level
    remark: str  # what matters more than the bot's level
    is_away: bool
    in_turn: bool
    is_partner: bool = False  # of the viewer

    @property
    def is_nearly_out(self) -> bool:
        return 0 < self.count <= NEARLY_OUT


def seat_labels(
    view: View,
    names: Names,
    players: Sequence[Entrant],
    cast: Sequence[Character],
    away: Sequence[int] = (),
) -> list[SeatLabel]:
    """Make the label of every seat, in the order of the seats."""
    moods = banter.moods(view)
    shows_scores = not view.game.terms.is_one_round
    partner = partner_of(view)
    labels = []
    for seat, (player, count) in enumerate(zip(players, view.sizes, strict=True)):
        team = team_of(view.scoring, seat, len(players))
        labels.append(
            SeatLabel(
                name=shown_name(player.name),
                face=cast[seat],
                mood=moods[seat],
                count=count,
                held=mercy.held(view, seat, names),
                short_held=mercy.in_place_of_a_count(view, seat) or str(count),
                is_out=seat in view.out,
                is_in_danger=mercy.is_in_danger(view, seat),
                call=names.call if _has_called(view, seat) else "",
                score=names.score(view.scores[seat]) if shows_scores else "",
                short_score=_short_score(view.scores[seat], names) if shows_scores else "",
                team=team[0] if len(team) > 1 else None,
                bot=translated(player.bot or "", "level"),
                remark=_remark(seat, partner, away),
                is_away=seat in away,
                in_turn=view.turn == seat and view.phase not in ev.OVER and seat not in view.out,
                is_partner=seat == partner,
            )
        )
    return labels


def together(seats: Sequence[int], names: Names) -> str:
    """List several players as the subject of a sentence, with the reader first."""
    return listing([names.label(seat) for seat in sorted(seats, key=names.is_you, reverse=True)])


@lru_cache(maxsize=512)  # Names know their language
def _short_score(score: int, names: Names) -> str:
    if names.edition.scores_hands:
        # Translators: points. At most 4 letters beside the number.
        return tr("{count} pts", count=score)
    # Translators: rounds won. At most 4 letters beside the number.
    return tr("{count} won", count=score)


def _remark(seat: int, partner: int | None, away: Sequence[int]) -> str:
    if seat in away:
        return trp("of a player", "away")
    return trp("of a player", "partner") if seat == partner else ""


def _has_called(view: View, seat: int) -> bool:
    """Whether a seat holds one card, and has called since it last played or hands changed."""
    if view.sizes[seat] != 1:
        return False
    for event in reversed(view.events):
        if isinstance(event, ev.HandsChanged | ev.HandsShuffled):
            return False
        if isinstance(event, ev.Called | ev.Played) and event.seat == seat:
            return isinstance(event, ev.Called)
    return False

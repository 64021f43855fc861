"""The finished rounds of a match, move by move, as data for the exported page's script."""

from collections.abc import Sequence

from msgspec import Struct

from uno_tui.core.cards import COLOR_OF, Card, Color
from uno_tui.core.view import ONLOOKER
from uno_tui.table.protocol import Replayed, Replays, Viewpoint
from uno_tui.text import mercy
from uno_tui.text.names import Names, in_order
from uno_tui.text.narrate import narrate
from uno_tui.text.spoken import full_stop
from uno_tui.text.tinted import plain


class TableAtMove(Struct, array_like=True):
    """The table after one move. A card is its number among the pictures."""

    words: str
    turn: int  # -1 once the round is over
    top: int
    color: Color | None
    direction: int
    draw_size: int
    waiting: int  # the cards of an attack
    hands: dict[int, list[int]]  # by seat; only those that have changed
    counts: dict[int, str]  # by seat, in place of the size of a hand that is out or near it


class Film:
    """Every finished round. Nothing is taken from a round that is still being played."""

    def __init__(self, replays: Replays, names: Names) -> None:
        outline = replays.outline()
        self._names = names
        # The number of each card's picture; a wild on the pile has the colour that was named.
        self.pictures: dict[tuple[Card, Color | None], int] = {}
        ends = [*outline.round_starts[1:], outline.last + 1]
        spans = list(map(range, outline.round_starts, ends))[: len(outline.sheet.rounds)]
        self.rounds = [self._round(replays, span) for span in spans]

    def _round(self, replays: Replays, span: range) -> list[TableAtMove]:
        frames = []
        before: Sequence[Sequence[Card]] | None = None
        for index in span:
            now = replays.replay(Viewpoint(index, 0, open_hands=True))
            frames.append(self._frame(now, before))
            before = now.all_hands
        frames[-1].turn = -1
        return frames

    def _frame(self, now: Replayed, before: Sequence[Sequence[Card]] | None) -> TableAtMove:
        view = now.view
        events = [event.seen_by(ONLOOKER) for event in now.moves[now.at.index]]
        return TableAtMove(
            words=" ".join(full_stop(plain(line)) for line in narrate(events, self._names)),
            turn=view.turn,
            top=self._picture(view.top, view.color),
            color=view.color,
            direction=view.direction,
            draw_size=view.draw_size,
            waiting=view.attack.total if view.attack else 0,
            hands={
                seat: [self._picture(card) for card in in_order(hand)]
                for seat, hand in enumerate(now.all_hands)
                if before is None or hand != before[seat]
            },
            counts={
                seat: words
                for seat in range(len(view.sizes))
                if (words := mercy.in_place_of_a_count(view, seat))
            },
        )

    def _picture(self, card: Card, named: Color | None = None) -> int:
        return self.pictures.setdefault((card, COLOR_OF[card] or named), len(self.pictures))

"""A score pad for a match played with real cards. Like a match, it is the fold of its changes."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from uno_tui.core.cards import RANK_OF, worth
from uno_tui.core.editions import Edition
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.events import Count, Seat
from uno_tui.core.history import Time
from uno_tui.core.scoring import HIGHEST_TARGET, MOST_ROUNDS, Terms
from uno_tui.core.setup import Player, check_players
from uno_tui.core.sheet import Entrant, Round, ScoreSheet

MOST_PIECES = 120
# A rank, or some points: real cards are counted without their colours.
Hand = Annotated[tuple[Annotated[str, Meta(max_length=20)], ...], Meta(max_length=MOST_PIECES)]


class Scored(Struct, omit_defaults=True, tag_field="line", tag="round"):
    """The next round, or an earlier one put right."""

    number: Count
    winner: Seat
    hands: tuple[Hand, ...]
    time: Time | None = None


class Joined(Struct, omit_defaults=True, tag_field="line", tag="join"):
    names: tuple[str, ...]  # one, or two partners
    start: Count
    time: Time | None = None


class Undone(Struct, omit_defaults=True, tag_field="line", tag="undo"):
    time: Time | None = None


Change = Scored | Joined | Undone


class _Page(Struct, frozen=True):
    players: tuple[Entrant, ...]
    rounds: tuple[Round, ...] = ()
    dealer: int = 0


class Pad:
    """The first player deals first. Whatever cannot be raises SetupError, and changes nothing."""

    def __init__(self, edition: Edition, names: tuple[str, ...], terms: Terms) -> None:
        check_players(edition, [Player(name) for name in names])
        terms.check(edition, len(names))
        self.edition, self.names, self.terms = edition, names, terms
        self.title: str | None = None
        self.changes: list[Change] = []
        self._pages = [_Page(tuple(map(Entrant, names)))]

    @property
    def dealer(self) -> int:
        return self._pages[-1].dealer

    @property
    def can_undo(self) -> bool:
        return len(self._pages) > 1

    def sheet(self) -> ScoreSheet:
        page = self._pages[-1]
        sheet = ScoreSheet(
            edition=self.edition,
            rules=(),
            terms=self.terms,
            players=page.players,
            rounds=page.rounds,
            title=self.title,
        )
        # A correction may show that the match ended earlier; the rounds since still count.
        return replace(sheet, winners=self.terms.winners(sheet.totals, len(page.rounds)))

    def apply(self, change: Change) -> None:
        if isinstance(change, Undone):
            if not self.can_undo:
                raise SetupError("there is nothing to undo")
            self._pages.pop()
        else:
            page = self._pages[-1]
            self._pages.append(
                self._score(page, change)
                if isinstance(change, Scored)
                else self._join(page, change)
            )
        self.changes.append(change)

    def _score(self, page: _Page, scored: Scored) -> _Page:
        number, winner, hands, seats = scored.number, scored.winner, scored.hands, len(page.players)
        if not 1 <= number <= min(len(page.rounds) + 1, 2 * MOST_ROUNDS):
            raise SetupError(f"there is no round {number}")
        if len(hands) != seats or winner >= seats or hands[winner]:
            raise SetupError("a round needs a hand for each player, and none for its winner")
        for seat, player in enumerate(page.players):
            if player.missed >= number and (hands[seat] or seat == winner):
                raise SetupError(f"{player.name} had not joined yet")
        ranks = {RANK_OF[card] for card in self.edition.full_deck(self.edition.usual_rules)}
        for piece in (piece for hand in hands for piece in hand):
            if piece not in ranks and not (piece.isascii() and piece.isdigit() and len(piece) < 5):
                raise SetupError(f"{self.edition.title} has no {quoted(piece)}")
        worths = tuple(sum(map(worth, hand)) for hand in hands)
        points, gains = self.terms.score(self.edition, winner, worths)
        round_ = Round(winner=winner, points=points, gains=gains, worths=worths, hands=hands)
        rounds = (*page.rounds[: number - 1], round_, *page.rounds[number:])
        return _Page(page.players, rounds, (page.dealer + len(rounds) - len(page.rounds)) % seats)

    def _join(self, page: _Page, joined: Joined) -> _Page:
        if len(joined.names) != 1 + self.terms.way.in_pairs:
            raise SetupError(
                "partners join two at a time" if self.terms.way.in_pairs else "one joins at a time"
            )
        if joined.start >= (HIGHEST_TARGET if self.terms.rounds else self.terms.target):
            raise SetupError("a latecomer must start below the target")
        # The last takes the seat before the first player's, and a partner the one opposite.
        seats = len(page.players)
        places = [seats // 2, seats + 1] if self.terms.way.in_pairs else [seats]
        players, rounds, dealer = list(page.players), page.rounds, page.dealer
        for place, name in zip(places, joined.names, strict=True):
            players.insert(place, Entrant(name, None, joined.start, len(rounds)))
            rounds = tuple(_with_a_seat(round_, place) for round_ in rounds)
            dealer += dealer >= place
        check_players(self.edition, [Player(player.name) for player in players])
        return _Page(tuple(players), rounds, dealer)


def _with_a_seat(round_: Round, at: int) -> Round:
    return replace(
        round_,
        winner=round_.winner + (round_.winner >= at),
        gains=(*round_.gains[:at], 0, *round_.gains[at:]),
        worths=(*round_.worths[:at], 0, *round_.worths[at:]),
        hands=(*round_.hands[:at], (), *round_.hands[at:]),
    )

"""A score pad for a match played with real cards. Like a match, it is the fold of its changes."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from uno_tui.core.cards import RANK_OF
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.events import Count, Seat
from uno_tui.core.game import Game
from uno_tui.core.history import Timestamp
from uno_tui.core.house_rules import MERCY, OUT
from uno_tui.core.pad_deck import check_hands, deck_of
from uno_tui.core.scoring import HIGHEST_TARGET, MOST_ROUNDS
from uno_tui.core.setup import PersonId, Player, check_new_names, check_players
from uno_tui.core.sheet import Entrant, Round, ScoreSheet
from uno_tui.language import phrase

MOST_PIECES = 120
# A rank, or some points: real cards are counted without their colours.
PadHand = Annotated[tuple[Annotated[str, Meta(max_length=20)], ...], Meta(max_length=MOST_PIECES)]


class Scored(Struct, omit_defaults=True, tag_field="line", tag="round"):
    """The next round, or an earlier one put right."""

    number: Count
    winner: Seat
    hands: tuple[PadHand, ...]
    time: Timestamp | None = None
    # What a correction means for latecomers is written down, so older lines keep their meaning.
    starts: tuple[Count, ...] = ()  # each seat's starting total, if any has changed
    too_late: bool = False  # those who have played no round have no part in who wins


class Joined(Struct, omit_defaults=True, tag_field="line", tag="join"):
    """A latecomer joins, or two partners do."""

    names: tuple[str, ...]  # one, or two partners
    start: Count
    time: Timestamp | None = None
    stated: bool = False  # the start was typed, so no correction moves it
    people: tuple[PersonId | None, ...] = ()  # who each of them is
    faces: tuple[Annotated[str, Meta(pattern=r"\A[a-z]{1,20}\Z")] | None, ...] = ()


class Renamed(Struct, omit_defaults=True, tag_field="line", tag="rename"):
    """A player takes another name."""

    seat: Seat
    name: str
    time: Timestamp | None = None
    person: PersonId | None = None  # on a pad, a name says who somebody is


class Undone(Struct, omit_defaults=True, tag_field="line", tag="undo"):
    """The last change is taken back."""

    time: Timestamp | None = None


PadChange = Scored | Joined | Renamed | Undone


class _Page(Struct, frozen=True):
    players: tuple[Entrant, ...]
    rounds: tuple[Round, ...] = ()
    dealer: int = 0
    stated: frozenset[int] = frozenset()  # the seats whose start was typed
    too_late: bool = False


class Pad:
    """A score pad, on which the first player deals first.

    A change that cannot be made raises SetupError, and changes nothing.
    """

    def __init__(self, game: Game, players: Sequence[Player | Entrant]) -> None:
        self.game = game
        self.players = tuple(Player(one.name, face=one.face, person=one.person) for one in players)
        check_players(game.edition, self.players)
        game.terms.check(game.edition, len(players))
        self.title: str | None = None
        self.created: str | None = None
        self.changes: list[PadChange] = []
        entrants = (Entrant(one.name, face=one.face, person=one.person) for one in self.players)
        self._pages = [_Page(tuple(entrants))]

    @property
    def dealer(self) -> int:
        return self._pages[-1].dealer

    @property
    def can_undo(self) -> bool:
        return len(self._pages) > 1

    def sheet(self) -> ScoreSheet:
        return self._sheet(self._pages[-1])

    def apply(self, change: PadChange) -> None:
        """Apply a change that was stored. A new one goes through `enter`."""
        if isinstance(change, Undone):
            if not self.can_undo:
                raise SetupError(phrase("there is nothing to undo"))
            self._pages.pop()
        elif isinstance(change, Scored):
            self._pages.append(self._score(self._pages[-1], change))
        elif isinstance(change, Joined):
            self._pages.append(self._join(self._pages[-1], change))
        else:
            self._pages.append(self._rename(self._pages[-1], change))
        self.changes.append(change)

    def enter(self, change: PadChange) -> PadChange:
        """Apply a new change, which is checked more strictly. Returns it as it is to be stored."""
        page = self._pages[-1]
        if isinstance(change, Scored):
            after = self._score(page, change)
            check_hands(self.game.edition, change.hands)
            change = replace(change, starts=self._moved_starts(page, after))
            after = self._score(page, change)
            if self._sheet(after).winners != self._sheet(replace(after, too_late=True)).winners:
                change = replace(change, too_late=True)
        elif isinstance(change, Joined):
            if self.sheet().winners:
                raise SetupError(phrase("the match is over"))
            after = self._join(page, change)
            check_new_names(_names(after), _names(page))
            if self._sheet(after).winners:
                raise SetupError(
                    phrase("on {total}, a latecomer would win without playing", total=change.start)
                )
        elif isinstance(change, Renamed):
            check_new_names(_names(self._rename(page, change)), _names(page))
        self.apply(change)
        return change

    def _sheet(self, page: _Page) -> ScoreSheet:
        sheet = ScoreSheet(
            game=self.game, players=page.players, rounds=page.rounds, title=self.title
        )
        totals, played = sheet.totals, len(page.rounds)
        seats = [
            n for n, one in enumerate(page.players) if one.missed < played or not page.too_late
        ]
        # A correction may show that the match ended earlier; the rounds since still count.
        winners = self.game.terms.winners([totals[seat] for seat in seats], played)
        return replace(sheet, winners=tuple(seats[n] for n in winners))

    def _moved_starts(self, before: _Page, after: _Page) -> tuple[int, ...]:
        """Move the start of whoever joined on the worst total, when that total is corrected."""
        if not self.game.terms.way.lowest_wins:
            return ()
        moved = after
        for seat in range(len(self.players), len(before.players)):
            player = before.players[seat]
            was, now = (max(self._sheet(p).race()[player.missed][:seat]) for p in (before, moved))
            if player.start == was and seat not in before.stated:
                moved = _with_player(moved, seat, replace(player, start=now))
        return () if moved == after else tuple(player.start for player in moved.players)

    def _rename(self, page: _Page, renamed: Renamed) -> _Page:
        if renamed.seat >= len(page.players):
            raise SetupError(phrase("there is no seat {seat}", seat=renamed.seat))
        player = replace(page.players[renamed.seat], name=renamed.name, person=renamed.person)
        page = _with_player(page, renamed.seat, player)
        check_players(self.game.edition, [Player(name) for name in _names(page)])
        return page

    def _score(self, page: _Page, scored: Scored) -> _Page:
        number, winner, hands, seats = scored.number, scored.winner, scored.hands, len(page.players)
        if not 1 <= number <= min(len(page.rounds) + 1, 2 * MOST_ROUNDS):
            raise SetupError(phrase("there is no round {number}", number=number))
        if len(hands) != seats or winner >= seats or hands[winner]:
            raise SetupError(
                phrase("a round needs a hand for each player, and none for its winner")
            )
        for seat, player in enumerate(page.players):
            if player.missed >= number and (hands[seat] or seat == winner):
                raise SetupError(phrase("{player} had not joined yet", player=player.name))
        ranks = {RANK_OF[card] for card in deck_of(self.game.edition)}
        out = tuple(seat for seat, hand in enumerate(hands) if hand == (OUT,))
        if out and MERCY not in self.game.rules:
            raise SetupError(phrase("a player can be out only under the rule {rule}", rule=MERCY))
        for piece in (piece for hand in hands if hand != (OUT,) for piece in hand):
            if piece not in ranks and not (piece.isascii() and piece.isdigit() and len(piece) < 5):
                title = self.game.edition.title_noun
                raise SetupError(
                    phrase("{edition} has no {typed}", edition=title, typed=quoted(piece))
                )
        worths = tuple(sum(map(self.game.edition.worth, hand)) for hand in hands)
        points, gains = self.game.terms.score(self.game.edition, winner, worths)
        round_ = Round(
            winner=winner, points=points, gains=gains, worths=worths, hands=hands, out=out
        )
        rounds = (*page.rounds[: number - 1], round_, *page.rounds[number:])
        if len(scored.starts) not in (0, seats):
            raise SetupError(phrase("a round needs a starting total for each player, or for none"))
        for seat, start in enumerate(scored.starts):
            page = _with_player(page, seat, replace(page.players[seat], start=start))
        dealer = (page.dealer + len(rounds) - len(page.rounds)) % seats
        return replace(page, rounds=rounds, dealer=dealer, too_late=scored.too_late)

    def _join(self, page: _Page, joined: Joined) -> _Page:
        in_pairs = self.game.terms.way.in_pairs
        if len(joined.names) != (2 if in_pairs else 1):
            raise SetupError(
                phrase("partners join two at a time") if in_pairs else phrase("one joins at a time")
            )
        if joined.start >= (HIGHEST_TARGET if self.game.terms.rounds else self.game.terms.target):
            raise SetupError(phrase("a latecomer must start below the target"))
        # The last takes the seat before the first player's, and a partner the one opposite.
        seats = len(page.players)
        places = [seats // 2, seats + 1] if in_pairs else [seats]
        players, rounds, dealer = list(page.players), page.rounds, page.dealer
        people, faces = iter(joined.people), iter(joined.faces)
        for place, name in zip(places, joined.names, strict=True):
            face, person = next(faces, None), next(people, None)
            players.insert(place, Entrant(name, None, joined.start, len(rounds), face, person))
            rounds = tuple(_with_a_seat(round_, place) for round_ in rounds)
            dealer = dealer + 1 if dealer >= place else dealer
        check_players(self.game.edition, [Player(player.name) for player in players])
        stated = page.stated.union(places) if joined.stated else page.stated
        return replace(page, players=tuple(players), rounds=rounds, dealer=dealer, stated=stated)


def _names(page: _Page) -> list[str]:
    return [player.name for player in page.players]


def _with_player(page: _Page, seat: int, player: Entrant) -> _Page:
    return replace(page, players=(*page.players[:seat], player, *page.players[seat + 1 :]))


def _with_a_seat(round_: Round, at: int) -> Round:
    return replace(
        round_,
        winner=round_.winner + 1 if round_.winner >= at else round_.winner,
        out=tuple(seat + 1 if seat >= at else seat for seat in round_.out),
        gains=(*round_.gains[:at], 0, *round_.gains[at:]),
        worths=(*round_.worths[:at], 0, *round_.worths[at:]),
        hands=(*round_.hands[:at], (), *round_.hands[at:]),
    )

"""A match: the one object through which the game is played."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from itertools import product
from typing import Self, cast

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core.cards import Card
from uno_tui.core.edition import Edition
from uno_tui.core.errors import IllegalMove, SetupError, quoted
from uno_tui.core.events import WITH_SECRETS
from uno_tui.core.game import Game
from uno_tui.core.history import History, Step
from uno_tui.core.holders import Handover, Holders, is_a_handover
from uno_tui.core.legal import legal_moves
from uno_tui.core.moves import Move, notation
from uno_tui.core.position import Position, arrange, game_at, position_of, read_position
from uno_tui.core.refusals import why_not
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.rules import MOST_MOVES, Referee, has_move_limit
from uno_tui.core.scoring import STANDARD
from uno_tui.core.setup import (
    Player,
    UndoPolicy,
    check_players,
    check_seed,
    fresh_seed,
)
from uno_tui.core.state import State
from uno_tui.core.view import ONLOOKER, View
from uno_tui.language import nphrase, phrase

_NOBODY = object()


def _count(players: Sequence[str | Player]) -> int:
    if isinstance(players, str):
        raise SetupError("players must be a list of names")
    return len(players)


class Notes(Struct, frozen=True, kw_only=True):
    """What is kept with a match but means nothing to the rules."""

    title: str | None = None
    created: str | None = None
    undo: UndoPolicy = "free"
    little_ones: bool = False
    daily: str | None = None  # the date whose deal it is
    for_fun: bool = False  # a try at a daily deal that was known from the start not to count
    inherited: int = 0  # finished rounds that were copied from another match
    undone: frozenset[tuple[int, int]] = frozenset()  # each a round, and a seat that undid in it


class Match:
    """A match, with every move so far. Make one with `new`, `from_position` or `load`."""

    def __init__(self, game: Game, players: Sequence[str | Player], seed: int | None) -> None:
        """Make an empty table, where nothing is dealt yet."""
        self.game = game
        self.players = tuple(p if isinstance(p, Player) else Player(p) for p in players)
        self.seed = fresh_seed() if seed is None else seed
        check_players(game.edition, self.players)
        check_seed(self.seed)
        self._is_limited = has_move_limit(game.edition, game.rules)
        self.notes = Notes()
        self.history = History(self.empty_table())
        self._last_seat: object = _NOBODY  # whose legal moves are at hand
        self._last_legal: tuple[Move, ...] = ()
        self._reset_caches()

    @classmethod
    def new(
        cls,
        edition: str,
        players: Sequence[str | Player],
        seed: int | None = None,
        rules: Iterable[str] = (),
        target: int | None = None,
        scoring: str = STANDARD,
        rounds: int | None = None,
        extras: Mapping[Card, int] | None = None,
        hand_sizes: Sequence[int] | None = None,
    ) -> Self:
        """Start a match, and deal its first round. Without a seed, a fresh one is chosen."""
        rule_set = RuleSet(
            edition=edition,
            rules=(rules,) if isinstance(rules, str) else tuple(rules),
            scoring=scoring,
            target=target,
            rounds=rounds,
            extras=cast(dict[Card, int], extras or {}),
        )
        return cls.dealt(Game.for_seats(rule_set, _count(players), hand_sizes), players, seed)

    @classmethod
    def dealt(cls, game: Game, players: Sequence[str | Player], seed: int | None) -> Self:
        """Start a match of a game that is already made. It is not part of the public API."""
        match = cls(game, players, seed)
        referee = Referee(match.history.state)
        referee.open_match()
        match._open(referee, "deal")
        return match

    @classmethod
    def from_position(
        cls,
        position: Position | Mapping[str, object],
        players: Sequence[str | Player] | None = None,
        seed: int = 0,
    ) -> Self:
        """Start a match at a position, in phase "play" with nobody catchable."""
        start = read_position(position)
        seats = len(start.hands)
        if players is None:
            players = [f"Player {seat + 1}" for seat in range(seats)]
        if _count(players) != seats:
            raise SetupError(f"the position has {seats} hands, not {len(players)}")
        match = cls(game_at(start), players, seed)
        referee = Referee(match.history.state)
        for event in arrange(start, referee.state):
            referee.emit(event)
        match._open(referee, "position")
        return match

    def position(self) -> Position:
        """The all-seeing picture of the table."""
        return position_of(self.history.state)

    def legal_moves(self, seat: int) -> list[Move]:
        self._check_seat(seat)
        return legal_moves(self.history.state, seat)

    def view(self, seat: int) -> View:
        """Return all that a seat may know."""
        if seat is not self.history.state.turn:
            self._check_seat(seat)
        return self._view(seat)

    def play(self, seat: int, move: Move | str) -> tuple[ev.Event, ...]:
        """Make a move and return its events. `IllegalMove` says why not, and changes nothing."""
        if type(move) is not Move:
            move = Move.parse(str(move))
        history = self.history
        if seat is not self._last_seat:
            self._check_seat(seat)
            self._legal(seat)
        legal = self._last_legal
        if move.swap is not None and isinstance(move.swap, bool | float):
            raise IllegalMove(phrase("There is no seat {seat}", seat=quoted(move.swap)))
        try:
            # The rules' own move, as the caller's may only be equal to it.
            move = legal[legal.index(move)]
        except ValueError:
            raise IllegalMove(why_not(history.state, seat, move)) from None
        events = self._referee.carry_out(seat, move, self._is_limited and self.has_one_move_left)
        history.record(Step(seat=seat, move=notation(move), events=events))
        self._last_seat = _NOBODY
        if move.kind == "deal":
            self._reset_caches()
        elif self._round:
            self._round += events
        return events

    def undo(self) -> bool:
        """Take one move back. False at the first deal."""
        if can_undo := self.history.at > 0:
            self.take_back_to(self.history.at - 1)
        return can_undo

    def redo(self) -> bool:
        """Make an undone move again. False if there is none."""
        if can_redo := self.can_redo:
            self.go_to(self.history.at + 1)
        return can_redo

    def winners(self) -> tuple[int, ...]:
        """The seats that won the match, in order; none until it is over."""
        return self.history.state.winners

    # The rest serves this package and is not public.

    @property
    def turn(self) -> int:
        return self.history.state.turn

    @property
    def phase(self) -> ev.Phase:
        return self.history.state.phase

    @property
    def edition(self) -> Edition:
        return self.game.edition

    @property
    def rules(self) -> tuple[str, ...]:
        return self.game.rules

    @property
    def can_redo(self) -> bool:
        return self.history.at + 1 < len(self.history.steps)

    @property
    def has_one_move_left(self) -> bool:
        """Whether the round ends with the next move, whatever that is."""
        history = self.history
        if not self._is_limited or self.phase in ev.OVER:
            return False
        return history.at + 1 - history.round_starts[history.state.round - 1] >= MOST_MOVES

    def onlooker_view(self) -> View:
        """What somebody without a seat may know."""
        return self._view(ONLOOKER)

    def forced_move(self) -> Move | None:
        """The move of the seat in turn, if it has only one."""
        legal = self._legal(self.history.state.turn)
        return legal[0] if len(legal) == 1 else None

    def reactors(self) -> list[int]:
        """The seats that could catch, call late or jump in, from the seat in turn onwards."""
        state = self.history.state
        if not state.exposed and (house.JUMP_IN not in state.rules or state.phase != "play"):
            return []
        order = state.still_in(state.turn, state.direction)[0 if state.exposed else 1 :]
        return [seat for seat in order if legal_moves(state, seat)]

    def go_to(self, index: int) -> None:
        """Look at the table after move `index`, as a replay does."""
        self.history.go_to(index)
        self._reset_caches()

    def take_back_to(self, index: int) -> None:
        """Undo or redo to move `index`, noting who took moves back, and in which rounds."""
        history = self.history
        if 0 <= index < history.at:
            rounds = range(history.round_at(index + 1), history.round_at(history.at) + 1)
            # An undo is for whoever gets to choose again. If that is no person, it is for all.
            first = history.steps[index + 1]
            is_own = first.move != "deal" and not self.players[first.seat].bot
            seats = [first.seat] if is_own else range(len(self.players))
            self.notes = replace(self.notes, undone=self.notes.undone.union(product(rounds, seats)))
        self.go_to(index)

    def reseat(self, players: Sequence[Player]) -> None:
        if len(players) != len(self.players):
            raise SetupError(
                nphrase(
                    "this match has {count} seat, not {given}",
                    "this match has {count} seats, not {given}",
                    len(self.players),
                    given=len(players),
                )
            )
        check_players(self.edition, players)
        for seat, (was, now) in enumerate(zip(self.players, players, strict=True)):
            if is_a_handover(was, now) and len(self.history.steps) > 1:
                # Moves that can be redone are still those of whoever made them.
                self.history.handovers.append(Handover(seat, len(self.history.steps) - 1, was))
        self.players = tuple(players)

    def holders(self) -> Holders:
        return Holders(self.players, self.history.handovers)

    def copy(self) -> Self:
        twin = copy(self)
        twin.history = self.history.copy()
        twin._reset_caches()
        return twin

    def empty_table(self) -> State:
        seats = len(self.players)
        hands: list[list[str]] = [[] for _ in range(seats)]
        game = self.game
        return State(game, game.edition, game.rules, self.seed, hands, (0,) * seats)

    def _open(self, referee: Referee, how: str) -> None:
        self.history.record(Step(seat=referee.state.dealer, move=how, events=tuple(referee.events)))

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < len(self.players):
            raise IllegalMove(phrase("There is no seat {seat}", seat=quoted(seat)))

    # A View is made for every move of every bot, so its parts are kept from one to the next.

    def _reset_caches(self) -> None:
        self._referee = Referee(self.history.state)
        self._last_seat = _NOBODY
        self._round: list[ev.Event] = []
        self._seen: list[list[ev.Event]] = [[] for _ in (*self.players, ONLOOKER)]

    def _legal(self, seat: int) -> tuple[Move, ...]:
        if seat is not self._last_seat:
            self._last_seat, self._last_legal = seat, tuple(legal_moves(self.history.state, seat))
        return self._last_legal

    def _view(self, seat: int) -> View:
        state = self.history.state
        seen = self._seen[seat]
        for event in (self._round or self._read_round())[len(seen) :]:
            seen.append(event.seen_by(seat) if type(event) in WITH_SECRETS else event)
        hand: ev.Cards = ()
        legal: tuple[Move, ...] = ()
        if seat != ONLOOKER:
            hand, legal = tuple(state.hands[seat]), self._legal(seat)
        return View(
            seat,
            hand,
            legal,
            tuple(map(len, state.hands)),
            state.discard[-1],
            state.color,
            len(state.draw),
            state.turn,
            state.direction,
            state.phase,
            state.attack and state.attack.seen_by(seat),
            tuple(seen),
            state.round,
            state.dealer,
            state.scores,
            state.game,
            state.out,
        )

    def _read_round(self) -> list[ev.Event]:
        history = self.history
        steps = history.steps[history.round_starts[history.state.round - 1] : history.at + 1]
        self._round = [event for step in steps for event in step.events]
        return self._round

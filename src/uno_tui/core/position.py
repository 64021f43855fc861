"""Positions: the all-seeing picture of a table, and starting a match from one."""

from collections import Counter
from collections.abc import Mapping

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from uno_tui.core import events as ev
from uno_tui.core.box import Box
from uno_tui.core.cards import COLOR_OF, Card, Color
from uno_tui.core.chance import dice, shuffled
from uno_tui.core.editions import find_edition
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.game import Game
from uno_tui.core.house_rules import MERCY, MERCY_LIMIT
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD, team_of
from uno_tui.core.seats import still_in
from uno_tui.core.setup import check_player_count
from uno_tui.core.state import State

REST = "*"  # stands for all the cards that a position does not name


class Position(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A whole table, hidden cards too. `draw` is top first, and `discard` top last."""

    edition: str
    rules: list[str] = []
    hands: list[list[str]]
    draw: list[str] = []
    discard: list[str]
    color: Color | None = None
    turn: int = 0
    direction: int = 1
    dealer: int | None = None
    scores: list[ev.Count] = []
    target: int | None = None
    phase: ev.Phase = "play"
    scoring: str = STANDARD
    extras: dict[str, int] = {}
    hand_sizes: list[int] = []  # at each deal
    out: list[int] = []  # the seats that have left this round, in that order
    box: Box | UnsetType = UNSET  # the edition itself, if it is a family's own


def position_of(state: State) -> Position:
    return Position(
        edition=state.edition.id,
        rules=list(state.rules),
        hands=[hand[:] for hand in state.hands],
        draw=state.draw[::-1],
        discard=state.discard[:],
        color=state.color,
        turn=state.turn,
        direction=state.direction,
        dealer=state.dealer,
        scores=list(state.scores),
        target=state.game.terms.target,
        phase=state.phase,
        scoring=state.game.terms.scoring,
        extras=dict(state.edition.extras),
        hand_sizes=list(state.game.hand_sizes),
        out=list(state.out),
        box=state.edition.box or UNSET,
    )


def read_position(given: Position | Mapping[str, object]) -> Position:
    fields = given
    if isinstance(given, Position):
        fields = {key: value for key, value in asdict(given).items() if value is not UNSET}
    try:
        position = msgspec.convert(fields, Position)
    except msgspec.ValidationError as error:
        raise SetupError(f"not a position: {error}") from None
    check_player_count(find_edition(position.edition, position.box or None), len(position.hands))
    return position


def game_at(position: Position) -> Game:
    """Return the game that a position is of. Raises SetupError."""
    rule_set = RuleSet(
        edition=position.edition,
        box=position.box or None,
        rules=tuple(position.rules),
        scoring=position.scoring,
        target=position.target,
        extras=position.extras,
    )
    return Game.for_seats(rule_set, len(position.hands), position.hand_sizes or None)


def arrange(position: Position, state: State) -> list[ev.Event]:
    """The events that lay a position out on the empty table `state`."""
    seats = len(position.hands)
    *hands, discard, draw = _whole_deck(position, state)
    dealer = seats - 1 if position.dealer is None else position.dealer
    scores = tuple(position.scores) or (0,) * seats
    _check_who_is_out(position, state, hands)
    if not all(hands[seat] for seat in still_in(seats, position.out)) or not discard:
        raise SetupError("no hand can be empty, nor can the discard pile")
    if state.edition.has_barn and len(discard) > 1:
        raise SetupError("only one figure can stand on the barn door")
    if not (0 <= position.turn < seats and 0 <= dealer < seats):
        raise SetupError(f"turn and dealer must be seats from 0 to {seats - 1}")
    if position.direction not in (1, -1):
        raise SetupError("direction must be 1 or -1")
    if len(scores) != seats or max(scores) >= state.game.terms.target:
        raise SetupError("scores must give each seat a score below the target")
    teams = (team_of(position.scoring, seat, seats) for seat in range(seats))
    if any(scores[team[0]] != scores[team[-1]] for team in teams):
        raise SetupError("partners must have the same score")
    color = COLOR_OF[discard[-1]] or position.color
    if not color:
        raise SetupError("a position with a wild on top needs a color")
    if position.color not in (None, color):
        raise SetupError(f"the color cannot be {position.color} with {discard[-1]} on top")
    return [
        ev.Dealt(1, dealer, tuple(hands), draw),
        ev.Arranged(
            discard, color, 1 if position.direction == 1 else -1, scores, tuple(position.out)
        ),
        ev.Turn(position.turn),
    ]


def _check_who_is_out(position: Position, state: State, hands: list[tuple[Card, ...]]) -> None:
    out, seats = position.out, len(hands)
    if MERCY not in state.rules:
        if out:
            raise SetupError("a seat can be out only under the rule mercy")
        return
    if len(set(out)) < len(out) or not all(0 <= seat < seats for seat in out):
        raise SetupError(f"out must name seats from 0 to {seats - 1}, each once")
    if any(hands[seat] for seat in out):
        raise SetupError("a seat that is out has no cards")
    if seats - len(out) < 2 or position.turn in out:
        raise SetupError("two seats must still be in, and one of them in turn")
    if max(map(len, hands)) >= MERCY_LIMIT:
        raise SetupError(f"under the rule mercy, no hand can hold {MERCY_LIMIT} cards")


def _whole_deck(position: Position, state: State) -> list[tuple[Card, ...]]:
    """The hands, the discards and the draw pile, with the unnamed cards filled in."""
    piles = [*position.hands, position.discard, position.draw]
    named = Counter(card for pile in piles for card in pile)
    stars = named.pop(REST, 0)
    if stars > 1:
        raise SetupError(f'a position can hold only one "{REST}"')
    if not stars:
        piles[-1] = [*position.draw, REST]
    deck = Counter(state.game.deck)
    if surplus := named - deck:
        card = next(iter(surplus))
        raise SetupError(f"the deck has {deck[card]} of {quoted(card)}, not {named[card]}")
    rest = shuffled((deck - named).elements(), dice(state.seed, 1, 0))
    return [tuple(c for card in pile for c in (rest if card == REST else [card])) for pile in piles]

"""What a move is really worth: rounds played to their end through the core, by `expert`."""

from random import Random
from statistics import mean, stdev

from msgspec.structs import replace

from tests.benchmarks.in_step import best_moves
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.clues import Clues
from uno_tui.bots.expert import ExpertBot
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import choices
from uno_tui.bots.memory import DREW_ON_ITS_COLOR, SUIT_OF
from uno_tui.bots.turns import who_acts
from uno_tui.core import events as ev
from uno_tui.core.cards import RANK_OF, holds_color
from uno_tui.core.scoring import worths_of


def redealt(match, beliefs, dice):
    """The same table, with the hidden cards dealt anew as the seat in turn might suspect them."""
    twin, unseen = match.copy(), dict(beliefs.unseen)
    state = twin.history.state
    for seat, unknown in enumerate(beliefs.unknown):
        if seat != state.turn:
            state.hands[seat] = beliefs.known[seat] + [_guess(one, unseen, dice) for one in unknown]
    state.draw = [card for card, count in unseen.items() for _ in range(count)]
    dice.shuffle(state.draw)
    state.seed = dice.randrange(2**60)
    if (attack := state.attack) and attack.rank == "wild4" and not attack.returned:
        hand, covered = state.hands[attack.seat], _colors(beliefs.view.events)[-2]
        state.attack = replace(attack, bluff=holds_color(hand, covered), hand=tuple(hand))
    return twin


def _clues_at(table, clues):
    """What other seats knew of hands that have been dealt anew is no longer true."""
    twin, hands = clues.copy(), table.history.state.hands
    for seat in set(range(len(hands))) - {table.turn}:
        known = twin.tracker(table.view(seat)).known
        for other in set(range(len(hands))) - {table.turn}:
            known[other] = hands[other][:] if other == seat else []
    return twin


def odds(unknown, card):
    """How likely an unknown card is to be this one, beside any other."""
    for_the_rank = DREW_ON_ITS_COLOR if RANK_OF[card] in unknown.unlikely_ranks else 1
    return unknown.odds[SUIT_OF[card]] * for_the_rank


def _guess(unknown, unseen, dice):
    (card,) = dice.choices(list(unseen), [n * odds(unknown, card) for card, n in unseen.items()])
    unseen[card] -= 1
    return card


def _colors(events):
    turned = (e.card.partition("-")[0] for e in events if isinstance(e, ev.TurnedUp))
    return [*turned, *(e.color for e in events if isinstance(e, ev.Played | ev.ColorNamed))]


def gain(match, better, worse, deals):
    """By how much the one move beats the other on the same deals, and the standard error."""
    seat, dice = match.turn, Random(match.history.at)
    beliefs, clues = Beliefs(match.view(seat)), Clues(match.view(seat)).read(match.view(seat))
    tables = [redealt(match, beliefs, dice) for _ in range(deals)]
    rounds = []
    for number, table in enumerate(tables):
        own_clues = _clues_at(table, clues)
        for move in (better, worse):
            (twin := table.copy()).play(seat, move)
            rounds.append((twin, own_clues.copy(), [ExpertBot(number)] * len(match.players)))
    _finish(rounds)
    values = [_value(twin, clues.stakes, seat) for twin, _, _ in rounds]
    gaps = [one - other for one, other in zip(values[::2], values[1::2], strict=True)]
    return mean(gaps), stdev(gaps) / deals**0.5


def _finish(rounds):
    """All in step, so that the network is asked about many at once."""
    while asked := [(round_, one) for round_ in rounds if (one := _next_decision(*round_))]:
        rounds, decisions = zip(*asked, strict=True)
        for (match, _, _), move in zip(rounds, best_moves(decisions), strict=True):
            match.play(match.turn, move)


def _next_decision(match, clues, bots):
    while match.phase not in ev.OVER:
        seat, move = who_acts(match, bots)
        if (
            not (move := move or match.forced_move())
            and len(moves := choices(view := match.view(seat))) > 1
        ):
            return Decision(view, clues.read(view), moves)
        match.play(seat, move or moves[0])
    return None


def _value(match, stakes, seat):
    won = next(e for e in match.history.steps[-1].events if isinstance(e, ev.RoundWon))
    return stakes.values(won.seat, worths_of(match.edition, won.hands, match.position().out))[seat]

"""What holds after every move of every match, whatever the edition, seats and house rules."""

from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import NAMES, bots_for, new_match, play_out
from uno_tui import IllegalMove, Match, Move
from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.audit import fold_checked
from uno_tui.core.cards import COLOR_OF, COLORS
from uno_tui.core.editions import EDITIONS
from uno_tui.core.scorer import sheet_of

SIMPLE = [
    *map(Move.parse, ("draw", "pass", "accept", "challenge", "uno", "catch", "deal")),
    moves.NAME_COLOR[0],
]


@st.composite
def matches(draw, edition_id):
    edition = EDITIONS[edition_id]
    seats = draw(st.integers(2, edition.most_players))
    rules = [rule for rule in edition.house_rules if draw(st.booleans())]
    ways = [
        "standard",
        *["lowest"] * edition.scores_hands,
        *["partners"] * (seats in (4, 6, 8, 10) and "mercy" not in edition.in_force(rules)),
    ]
    terms = (
        edition.target // 3 + 1,
        draw(st.sampled_from(ways)),
        draw(st.sampled_from([None, 1, 2])),
    )
    return Match.new(edition_id, NAMES[:seats], draw(st.integers(0, 2**32)), rules, *terms)


def random_move(match, dice, greed):
    """Any legal move of any seat; with the chance `greed`, one that plays no card."""
    options = [(s, m) for s in range(len(match.players)) for m in match.legal_moves(s)]
    hoarding = [(seat, move) for seat, move in options if not move.card]
    return dice.choice(hoarding if hoarding and dice.random() < greed else options)


def cards_in(value):
    if isinstance(value, str):
        return [value] if value in COLOR_OF else []
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value)
        value = tuple(part for name, part in fields.items() if name not in ("rank", "cause"))
    return [card for part in value for card in cards_in(part)] if isinstance(value, tuple) else []


def may_know(event, seat):
    """The cards of a whole event that a seat may know, worked out apart from `seen_by`."""
    match event:
        case ev.Dealt() | ev.HandsChanged() | ev.HandsShuffled():
            return list(event.hands[seat])
        case ev.Drew(cause="roulette") | ev.KnockedOut():
            return list(event.cards)
        case ev.Drew() | ev.Attacked():
            return cards_in(event) if event.seat == seat else []
        case ev.Challenged():
            return list(event.hand) if seat in (event.seat, event.accused) else []
        case ev.Reshuffled():
            return []
    assert isinstance(event, PUBLIC) or not cards_in(event)
    return cards_in(event)


PUBLIC = (
    ev.DrewForDealer | ev.TurnedUp | ev.PutBack | ev.Played | ev.Exposed | ev.TookBack | ev.RoundWon
)


def check_secrets(match, seat, events):
    view, position = match.view(seat), match.position()
    assert view.hand == tuple(position.hands[seat])
    assert {move.card for move in view.legal_moves} <= {None, *view.hand}
    for event, seen in zip(events, view.events[-len(events) :], strict=True):
        assert cards_in(seen) == may_know(event, seat)
        assert getattr(seen, "place", None) is None
        assert not getattr(seen, "bluff", False) or seen.seat == seat
    if view.attack and view.attack.seat != seat:
        assert (view.attack.bluff, view.attack.hand) == (False, ())


def check_legality(match, seat, dice):
    legal, state = match.legal_moves(seat), match.history.state
    assert len(set(legal)) == len(legal)
    for move in dice.sample(legal, min(len(legal), 4)):
        assert match.copy().play(seat, str(move))
    cards = [*state.hands[seat][-2:], state.discard[-1], dice.choice(match.edition.deck)]
    others = [*SIMPLE]
    for card in cards:
        color = dice.choice([None, None, *COLORS[:2]])
        swap = dice.choice([None, None, None, seat, 0, len(NAMES)])
        others += [Move("play", card, all=True)]
        others += [Move("play", card), Move("play", card, color, swap, dice.random() < 0.5)]
    before = state.copy(), match.history.at
    for move in others:
        if move not in legal:
            with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                match.play(seat, move)
    assert (match.history.state, match.history.at) == before


def check_scores(match):
    """A finished match, added up apart from the core's own scoring."""
    sheet, seats, scoring = sheet_of(match), len(match.players), match.game.terms.scoring
    totals, ends = [0] * seats, []
    for number, round_ in enumerate(sheet.rounds, start=1):
        team = {round_.winner, (round_.winner + seats // 2 * (scoring == "partners")) % seats}
        left = [
            0 if seat in team else match.edition.points(hand) if hand else 250
            for seat, hand in enumerate(round_.hands)
        ]
        for seat in range(seats):
            won = sum(left) if match.edition.scores_hands else 1
            totals[seat] += left[seat] if scoring == "lowest" else won * (seat in team)
        best = min(totals) if scoring == "lowest" else max(totals)
        is_long_enough = (
            number >= match.game.terms.rounds
            if match.game.terms.rounds
            else max(totals) >= match.game.terms.target
        )
        ends.append(is_long_enough and totals.count(best) == len(team))
    assert ends == [False] * (len(ends) - 1) + [True]
    assert totals == match.position().scores == list(sheet.totals)
    assert match.winners() == tuple(seat for seat in range(seats) if totals[seat] == best)


def check_random_play(match, greed, length):
    """Returns whether the piles ever ran dry."""
    dice, seats, ran_dry = Random(match.seed), len(match.players), False
    deck = Counter(match.edition.full_deck(match.rules))
    folded = match.empty_table()
    for _ in range(length):
        step, state = match.history.steps[-1], match.history.state
        fold_checked(folded, step)
        assert folded == state
        assert Counter(sum(state.hands, state.draw + state.discard)) == deck
        check_secrets(match, dice.randrange(seats), step.events)
        if dice.random() < 0.2:
            check_legality(match, dice.choice([match.turn, dice.randrange(seats)]), dice)
        if match.phase == "match-over":
            assert not any(match.legal_moves(seat) for seat in range(seats))
            break
        assert any(move.kind not in ("uno", "catch") for move in match.legal_moves(match.turn))
        ran_dry |= not state.can_draw()
        match.play(*random_move(match, dice, greed))
    return ran_dry


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("greed", [0, 0.97])
@settings(max_examples=15)
@given(data=st.data())
def test_random_play_keeps_every_promise_and_bots_can_finish_it(edition, greed, data):
    match = data.draw(matches(edition))
    check_random_play(match, greed, 250)
    play_out(match, bots_for(match, data.draw(st.sampled_from(["random", "normal"]))))
    check_scores(match)


@pytest.mark.parametrize("name", ["classic", "angry-birds", "moo"])
def test_with_house_rules_on_the_piles_run_dry_and_the_match_still_ends(name):
    edition = EDITIONS[name]
    keep_hands_small = ("force-play", "must-play", "mercy")
    rules = [rule for rule in edition.house_rules if rule not in keep_hands_small]
    target = 10 if edition.has_barn else 150
    match = new_match(edition.id, edition.most_players, 2, rules, target)
    assert check_random_play(match, 1, 300)
    assert play_out(match).phase == "match-over"

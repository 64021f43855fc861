"""Extra wilds, hand sizes and the later house rules, alone and in random mixes."""

import pickle
from random import Random

import msgspec
import pytest

from tests.core.test_properties import check_random_play, random_move
from tests.helpers import NAMES, expect, given, legal, random_mix, refusal, when
from tests.long_tests import the_first
from uno_tui import Match, Move, SetupError
from uno_tui.core import events as ev
from uno_tui.core.game import Game
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.rules import MOST_MOVES


@pytest.mark.parametrize("seed", the_first(12, range(40)))
def test_in_any_mix_no_card_is_lost_there_is_always_a_move_and_the_round_ends(seed):
    match = random_mix(seed)
    check_random_play(match, 0.9 if seed % 4 == 0 else 0.1, MOST_MOVES + 1)
    assert match.phase in ev.OVER or match.history.state.round > 1
    assert len(match.history.steps_of(1)) <= MOST_MOVES + 1


def with_other_hidden_cards(match, seat, dice):
    """Two matches from the present position, which differ only in what the seat cannot see."""
    position = msgspec.to_builtins(match.position()) | {"phase": "play"}
    piles = [pile for n, pile in enumerate([*position["hands"], position["draw"]]) if n != seat]
    first = Match.from_position(position)
    hidden = [card for pile in piles for card in pile]
    dice.shuffle(hidden)
    for pile in piles:
        pile[:] = [hidden.pop() for _ in pile]
    return first, Match.from_position(position)


@pytest.mark.parametrize("seed", range(40))
def test_no_view_depends_on_a_hidden_card(seed):
    assert compare_views_with_other_hidden_cards(random_mix(seed), Random(seed))


def compare_views_with_other_hidden_cards(match, dice):
    """Returns how many were compared."""
    compared = 0
    while match.phase not in ev.OVER and compared < 25:
        if match.phase == "play":
            seat = dice.randrange(len(match.players))
            one, other = with_other_hidden_cards(match, seat, dice)
            assert one.view(seat) == other.view(seat)
            common = [m for m in one.legal_moves(one.turn) if m in other.legal_moves(one.turn)]
            for move in common[:1]:
                told = [[e.seen_by(seat) for e in m.play(m.turn, move)] for m in (one, other)]
                # Unless the move itself showed a difference, nothing else may.
                assert told[0] != told[1] or one.view(seat) == other.view(seat)
            compared += 1
        match.play(*random_move(match, dice, 0.2))
    return compared


def test_of_a_shuffle_each_seat_sees_only_its_own_hand_and_the_seed_settles_it():
    def shuffled():
        hands = ["wild-shuffle red-1 red-2", "blue-1 blue-2", "green-1 green-2"]
        match = given(hands, "red-5", extras={"wild-shuffle": 1})
        when(match, "0: play wild-shuffle blue")
        return match

    event = next(e for e in shuffled().view(1).events if isinstance(e, ev.HandsShuffled))
    assert event.hands == (("?", "?"), shuffled().view(1).hand, ("?", "?"))


def test_what_lies_beneath_does_not_tell_the_order_of_the_hand():
    hands = ("red-3 green-3 blue-3 red-9 red-8", "green-3 red-3 blue-3 red-9 red-8")
    one, other = (given([hand, "blue-1"], "red-5", rules="same-number") for hand in hands)
    assert when(one, "0: play blue-3 all") == when(other, "0: play blue-3 all")


def test_drawing_until_a_colour_goes_through_a_reshuffle_and_stops_when_nothing_is_left():
    hands = ["wild-until red-1 red-2", "*"]
    match = given(hands, "green-1 red-5", "red-7", extras={"wild-until": 1})
    before = len(match.position().hands[1])
    when(match, "0: play wild-until blue")
    expect(match, sizes=[2, before + 3], draw_size=0, turn=0)


def test_a_round_ends_at_its_thousandth_move_and_undo_reopens_it():
    match, dice = Match.new("classic", NAMES[:10], 1, ["big-penalty"]), Random(1)
    while match.phase not in ev.OVER:
        turn = match.turn
        keeps_going = [m for m in match.legal_moves(turn) if not m.card]
        hoarder = max(range(10), key=lambda seat: len(match.view(seat).hand))
        moves = keeps_going if keeps_going and turn != hoarder else match.legal_moves(turn)
        events = match.play(turn, dice.choice(moves))
    assert (match.history.at, ev.Blocked() in events) == (MOST_MOVES, True)
    assert match.undo() and match.phase not in ev.OVER and match.has_one_move_left


def test_the_games_of_the_first_releases_have_no_such_limit():
    match = Match.new("classic", NAMES[:2], 1, ["stacking"], hand_sizes=[3, 9])
    match.history.at = MOST_MOVES
    assert not match.has_one_move_left


def test_a_position_and_a_view_carry_the_extras_and_the_hand_sizes():
    extras = {"wild-shed": 2, "wild-again": 0, "wild-swap": 1}
    match = Match.new("classic", NAMES[:3], 5, extras=extras, hand_sizes=[7, 7, 4])
    position, view = match.position(), match.view(0)
    assert position.extras == view.extras == {"wild-swap": 1, "wild-shed": 2}
    assert (position.hand_sizes, view.hand_sizes) == ([7, 7, 4], (7, 7, 4))
    dealt = next(event for event in view.events if isinstance(event, ev.Dealt))
    assert list(map(len, dealt.hands)) == [7, 7, 4]
    assert Match.from_position(position).position() == position
    assert hash(view) == hash(pickle.loads(pickle.dumps(view)))
    with pytest.raises(TypeError):
        view.extras["wild-swap"] = 4


def test_the_order_in_which_extras_are_named_makes_no_difference():
    counts = [("wild-shed", 2), ("wild-swap", 1)]
    one, other = (
        Match.new("classic", NAMES[:2], 5, extras=dict(c)) for c in (counts, counts[::-1])
    )
    assert one.position() == other.position()


@pytest.mark.parametrize(
    ("edition", "table", "why"),
    [
        ("classic", {"extras": {"wild-swop": 1}}, "'wild-swop'; the nearest is wild-swap"),
        ("classic", {"extras": {"wild-draw4": 1}}, "no extra wild 'wild-draw4'"),
        ("classic", {"extras": {"wild-swap": 5}}, "from 0 to 4, not 5"),
        ("classic", {"extras": {"wild-swap": True}}, "from 0 to 4, not True"),
        ("classic", {"extras": ["wild-swap"]}, "a count for each card"),
        ("classic", {"extras": {f"wild-all{n}": 4 for n in (1, 2, 3, 4)}}, "12 extra wilds"),
        ("moo", {"extras": {"wild-swap": 1}}, "takes no extra wilds"),
        ("classic", {"rules": ["stakup"]}, "the nearest is stack-up"),
        ("moo", {"rules": ["stack-up"]}, "it has no-stickers"),
        ("classic", {"hand_sizes": [7, 1]}, "from 2 to 15 cards, not 1"),
        ("classic", {"hand_sizes": [7]}, "each of the 2 seats"),
        ("moo", {"hand_sizes": [11, 11]}, "at most 21 figures, not 22"),
    ],
)
def test_a_table_that_cannot_be_says_why(edition, table, why):
    with pytest.raises(SetupError, match=why):
        Match.new(edition, NAMES[:2], **table)


@pytest.mark.parametrize(("name", "why"), [("RED 5", "two cards"), ("a\x1b", "cannot be shown")])
def test_a_name_that_a_card_cannot_have_says_why(name, why):
    with pytest.raises(SetupError, match=why):
        Game.for_seats(
            RuleSet(edition="classic", extras={"wild-swap": 1}, names={"wild-swap": name}), 2
        )


def test_the_notation_of_all():
    move = Move.parse("Play BLUE-5  all uno")
    assert (move.all, move.uno, str(move)) == (True, True, "play blue-5 all uno")
    match = given(["red-5 blue-5 green-1", "blue-1"], "red-9", rules="same-number")
    assert legal(match, 0) == ["play red-5", "play blue-5 all", "play blue-5 all uno", "draw"]


@pytest.mark.parametrize(
    ("rules", "hand", "move", "why"),
    [
        ("", "red-3 blue-3", "red-3 all", "one at a time"),
        ("same-number", "red-3 blue-3", "red-3 all", "one of your other 3s must fit"),
        ("same-number", "red-3 blue-3", "blue-3", "does not fit alone: play it with all your 3s"),
        ("same-number", "red-3 blue-4", "red-3 all", "You hold no other 3"),
        ("same-number", "red-3 blue-3", "blue-3 all uno", "leaves you one card"),
        ("same-number", "red-skip blue-skip", "blue-skip all", "Only numbers"),
        ("same-number seven-zero", "red-7 blue-7", "blue-7 all", "go singly"),
        ("clean-finish", "red-skip", "red-skip", "go out only on a number"),
        ("clean-finish", "wild-shed blue-1", "wild-shed blue", "would shed your whole hand"),
        ("", "wild-swap blue-1", "wild-swap blue", "Name another seat"),
    ],
)
def test_a_refused_play_says_why(rules, hand, move, why):
    match = given([hand, "green-1"], "red-5", rules=rules, extras={"wild-shed": 1, "wild-swap": 1})
    assert why in refusal(match, f"0: play {move}")


@pytest.mark.parametrize(
    ("rules", "card", "why"),
    [
        ("stack-up", "blue-draw2", "too small an answer to a Wild Draw Four"),
        ("stack-any", "red-draw2", "it must be blue"),
        ("reverse-back", "red-reverse", "it must be blue"),
    ],
)
def test_a_refused_answer_says_why(rules, card, why):
    match = given(["wild4 green-1 green-2", f"{card} green-3"], "red-5", rules=rules)
    when(match, "0: play wild4 blue")
    assert why in refusal(match, f"1: play {card}")

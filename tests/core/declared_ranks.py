"""Every effect on a coloured card and on a wild. test_ranks.py declares them, and runs this."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.core.test_ranks import EFFECTS
from tests.helpers import NAMES, bots_for, expect, given, legal, play_out, refusal, snapshot, when
from uno_tui import Match, load, save
from uno_tui.core import events as ev
from uno_tui.core.cards import in_each_color
from uno_tui.core.editions import EDITIONS
from uno_tui.present.first_times import FirstTimes
from uno_tui.present.storyboard import Shot, Shout, storyboard
from uno_tui.storage.verify import verify
from uno_tui.text.advice import advice
from uno_tui.text.names import Names
from uno_tui.text.narrate import narrate
from uno_tui.text.pieces import piece_sections
from uno_tui.text.tinted import plain

CLASSIC = EDITIONS["classic"]
OTHERS = ["green-1 green-2", "yellow-1 yellow-2"]
PILE = "blue-6 green-6 red-6 blue-8 green-8 red-8 blue-9 green-9"

# After seat 0 plays the card as red, keeping red-1, blue-1 and blue-2: sizes, turn and direction.
ON_A_TURN = {
    "nothing": ([3, 2, 2], 1, 1),
    "stop": ([3, 2, 2], 2, 1),
    "hit": ([3, 6, 2], 2, 1),
    "turn": ([3, 2, 2], 2, -1),
    "return": ([3, 2, 2], 2, -1),
    "turnhit": ([3, 2, 6], 1, -1),
    "deal": ([3, 4, 3], 1, 1),
    "swap": ([2, 2, 3], 1, 1),
    "pass": ([2, 3, 2], 1, 1),
    "mix": ([2, 3, 2], 1, 1),
    "all": ([3, 4, 4], 1, 1),
    "until": ([3, 5, 2], 2, 1),
    "more": ([3, 2, 2], 0, 1),
    "drop": ([2, 2, 2], 1, 1),
}
AS_THE_LAST_CARD = {"hit": [0, 6, 2], "turnhit": [0, 2, 6], "all": [0, 4, 4], "until": [0, 5, 2]}

every_effect = pytest.mark.parametrize("effect", EFFECTS)
both_kinds = pytest.mark.parametrize("kind", ["red", "wild"])


@pytest.fixture(autouse=True)
def restore_the_editions():
    usual = dict(EDITIONS)
    yield
    EDITIONS.update(usual)


def add_to_the_deck(*effects, edition=CLASSIC):
    cards = (in_each_color(*effects) + tuple(f"wild-{effect}-x" for effect in effects)) * 2
    EDITIONS[edition.id] = replace(edition, deck=edition.deck + cards)


def card_of(kind, effect):
    return f"wild-{effect}-x" if kind == "wild" else f"{kind}-{effect}"


def play_of(kind, effect, is_last=False):
    color = " red" if kind == "wild" else ""
    swap = " swap 2" if effect == "swap" and not is_last else ""
    return f"play {card_of(kind, effect)}{color}{swap}"


def table(effects, hands, top="red-5", draw=PILE, **rest):
    add_to_the_deck(*effects.split())
    return given(hands, top, draw, "classic", **rest)


def expect_the_effect(match, effect):
    sizes, turn, direction = ON_A_TURN[effect]
    expect(match, sizes=sizes, turn=turn, direction=direction, color="red", phase="play")


@every_effect
@both_kinds
def test_on_a_turn(kind, effect):
    match = table(effect, [f"{card_of(kind, effect)} red-1 blue-1 blue-2", *OTHERS])
    when(match, f"0: {play_of(kind, effect)}")
    expect_the_effect(match, effect)


@every_effect
@both_kinds
def test_just_drawn(kind, effect):
    match = table(effect, ["red-1 blue-1 blue-2", *OTHERS], draw=f"{card_of(kind, effect)} {PILE}")
    when(match, "0: draw", f"0: {play_of(kind, effect)}")
    expect_the_effect(match, effect)


@every_effect
def test_jumped_in_with(effect):
    hands = [f"red-{effect} red-1 blue-1 blue-2", *OTHERS]
    match = table(effect, hands, f"red-{effect}", rules="jump-in", turn=1)
    when(match, f"0: {play_of('red', effect)}")
    expect_the_effect(match, effect)


@every_effect
@both_kinds
def test_as_the_last_card(kind, effect):
    match = table(effect, [card_of(kind, effect), *OTHERS])
    when(match, f"0: {play_of(kind, effect, is_last=True)}")
    expect(match, sizes=AS_THE_LAST_CARD.get(effect, [0, 2, 2]), phase="round-over")


@every_effect
@both_kinds
def test_as_the_opening_card(kind, effect):
    # No other card can open, and any draw can be met.
    EDITIONS["classic"] = replace(
        CLASSIC, deck=(card_of(kind, effect),) * 40 + ("wild4",), youngest_starts=True
    )
    match = Match.new("classic", NAMES[:3], 1)
    until = [len(match.position().hands[0]), 7, 7]
    sizes, turn, direction = {
        "stop": ([7, 7, 7], 1, 1),
        "hit": ([11, 7, 7], 1, 1),
        "turn": ([7, 7, 7], 2, -1),
        "return": ([7, 7, 7], 2, -1),
        "turnhit": ([7, 7, 11], 1, -1),
        "until": (until, 1, 1),
    }.get(effect if kind == "red" else None, ([7, 7, 7], 0, 1))
    phase = "color" if kind == "wild" else "play"
    expect(match, sizes=sizes, turn=turn, direction=direction, phase=phase)
    assert (until[0] in (8, 9)) == ((kind, effect) == ("red", "until"))


@every_effect
@both_kinds
def test_as_an_answer(kind, effect):
    hands = [f"{card_of(kind, effect)} blue-1 blue-2", "green-1 green-2", "red-draw2 red-1 red-2"]
    match = table(effect, hands, rules="stack-up reverse-back", turn=2)
    when(match, "2: play red-draw2")
    outcomes = {"hit": (1, 6), "turnhit": (2, 6), "turn": (2, 2), "return": (2, 2)}
    if effect in outcomes:
        when(match, f"0: {play_of(kind, effect)}")
        attack = match.view(0).attack
        assert (attack.victim, attack.total) == outcomes[effect]
    else:
        assert "is no answer to" in refusal(match, f"0: {play_of(kind, effect)}")


@both_kinds
def test_a_card_of_the_deck_that_sends_back_needs_no_house_rule(kind):
    card = card_of("blue" if kind == "red" else kind, "return")
    match = table("return", ["red-skip red-1 red-2", f"{card} green-1 green-2", OTHERS[1]])
    when(match, "0: play red-skip")
    when(match, f"1: {legal(match, 1)[0]}", "0: accept")
    expect(match, top=card, turn=2, direction=-1)


def test_a_coloured_draw_card_answers_a_coloured_one_in_any_colour_but_not_a_wild():
    hands = ["red-draw2 wild-hit-x red-1", "blue-hit green-1 green-2"]
    match = table("hit", hands, rules="stack-up")
    when(match, "0: play red-draw2")
    assert legal(match, 1) == ["play blue-hit", "accept"]
    match.undo()
    when(match, "0: play wild-hit-x red")
    assert "it must be red" in refusal(match, "1: play blue-hit")


@both_kinds
def test_with_two_players_a_reversing_attack_hits_its_own_player(kind):
    hands = [f"{card_of(kind, 'turnhit')} red-reverse red-return red-hit", OTHERS[0]]
    match = table("turnhit return hit", hands, rules="stack-up reverse-back")
    when(match, f"0: {play_of(kind, 'turnhit')}")
    assert legal(match, 0) == ["play red-hit", "accept"]
    assert "your own" in refusal(match, "0: play red-reverse")
    assert "your own" in refusal(match, "0: play red-return")
    when(match, "0: play red-hit", "1: accept")
    expect(match, sizes=[2, 10], turn=0)


@both_kinds
def test_with_two_players_a_last_reversing_attack_makes_nobody_draw(kind):
    hands = [card_of(kind, "turnhit"), "red-draw2 red-1 red-2"]
    match = table("turnhit", hands, rules="stack-up", turn=1)
    when(match, "1: play red-draw2", f"0: {play_of(kind, 'turnhit')}")
    expect(match, sizes=[0, 2], phase="round-over")


def test_a_coloured_shed_is_called_with_when_it_leaves_one_card():
    match = table("drop", ["red-drop red-1 red-2 blue-1", *OTHERS])
    assert legal(match, 0)[:2] == ["play red-drop", "play red-drop uno"]
    events = when(match, "0: play red-drop")
    assert plain(narrate(events, Names.of(match))[0]).endswith(", and sheds red 1, red 2")
    assert "catch" in legal(match, 1)


def test_clean_finish_forbids_shedding_the_whole_hand():
    hands = ["red-drop red-1", *OTHERS]
    match = table("drop", hands, rules="clean-finish")
    assert refusal(match, "0: play red-drop").startswith("Clean finish")
    match = table("drop", hands, "blue-drop", rules="clean-finish")
    assert "only on a number" in plain(advice(match.view(0), Names.of(match)))
    match = table("drop", hands, "blue-5", rules="clean-finish")
    assert "matches neither" in refusal(match, "0: play red-drop")


def test_a_drawn_shed_that_clean_finish_forbids_does_not_fit():
    hands, draw = ["red-1", *OTHERS], "red-drop blue-6 red-6"
    match = table("drop", hands, draw=draw, rules="clean-finish force-play")
    when(match, "0: draw")
    assert legal(match, 0) == ["pass"]
    match = table("drop", hands, draw=draw, rules="clean-finish draw-to-match")
    when(match, "0: draw")
    expect(match, sizes=[4, 2, 2])


def test_shed_figures_go_back_into_the_barn():
    add_to_the_deck("drop", edition=EDITIONS["moo"])
    match = given(["red-drop red-cow blue-cow blue-pig", "green-cow"], "red-dog", edition="moo")
    when(match, "0: play red-drop")
    expect(match, discard=["red-drop"], sizes=[2, 1])


WORDS = {
    "nothing": "Goes on",
    "stop": "next player loses the turn",
    "hit": "draws 4",
    "turn": "changes direction",
    "return": "flies back",
    "turnhit": "changes direction, and then the next player draws 4",
    "deal": "dealt",
    "swap": "swaps hands",
    "pass": "moves on one seat",
    "mix": "shuffled together",
    "all": "other player draws 2",
    "until": "draws until",
    "more": "another turn",
    "drop": "go down with it",
}


@every_effect
@both_kinds
def test_the_rulebook_tells_the_effect(kind, effect):
    add_to_the_deck(effect)
    *_, colored, wild = piece_sections(EDITIONS["classic"], ())
    text = (wild if kind == "wild" else colored).text
    assert WORDS[effect] in text
    assert ("Goes on anything" in text) == (kind == "wild")
    assert kind == "wild" or "name" not in text.lower()


def test_an_unfamiliar_coloured_rank_is_explained_once():
    match = table("more", ["red-more blue-more red-skip", *OTHERS])
    (told,) = FirstTimes().all(match.view(0), Names.of(match))
    assert told.endswith(": its player takes another turn.")


@every_effect
@both_kinds
def test_the_storyboard_shows_the_effect(kind, effect):
    match = table(effect, [f"{card_of(kind, effect)} red-1 blue-1 blue-2", *OTHERS])
    before = match.view(0)
    when(match, f"0: {play_of(kind, effect)}")
    beats = storyboard(before, match.view(0), Names.of(match))
    shown = [one for beat in beats for one in beat.effects]
    victims = {"stop": [1], "hit": [1], "turnhit": [2], "all": [1, 2], "until": [1]}
    victims["more"] = [] if kind == "wild" else [1, 2]  # a coloured one is Skip Everyone
    assert [one.end for one in shown if isinstance(one, Shot)] == victims.get(effect, [])
    assert any(beat.banner for beat in beats) == (ON_A_TURN[effect][2] == -1)
    shouts = [one.words for one in shown if isinstance(one, Shout)]
    assert ("AGAIN!" in shouts) == (effect == "more")


@pytest.mark.parametrize("seed", range(24))
def test_a_round_with_every_rank_ends_and_comes_back_from_its_save(seed, tmp_path):
    add_to_the_deck(*EFFECTS)
    dice = Random(seed)
    rules = [rule for rule in CLASSIC.house_rules if dice.random() < 0.4]
    match = Match.new("classic", NAMES[: dice.choice([2, 2, 3, 5])], seed, rules, target=1)
    play_out(match, bots_for(match, ["random", "easy", "normal", "hard"][seed % 4]))
    position = match.position()
    cards = Counter(sum(position.hands, position.draw + position.discard))
    assert cards == Counter(EDITIONS["classic"].deck)
    assert isinstance(match.view(0).events[-1], ev.MatchWon)
    save(match, path := tmp_path / "match.jsonl")
    assert snapshot(load(path)) == snapshot(verify(path)) == snapshot(match)

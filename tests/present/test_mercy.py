"""What is shown of No Mercy, and of seats that leave a round."""

import json
from random import Random

import pytest

from tests.helpers import drives, given, new_match, when, with_bots
from tests.mercy import awkward_tables, merciless, with_ann_out
from tests.present.choosers import choosing_in
from tests.table.sitting import sitting
from uno_tui.art.glyphs import shout
from uno_tui.core import events as ev
from uno_tui.core.scorer import sheet_of
from uno_tui.core.view import ONLOOKER
from uno_tui.export.frames import Film
from uno_tui.export.replay_page import replay_page
from uno_tui.present import in_words, offers, sheet
from uno_tui.present.first_times import FirstTimes
from uno_tui.present.keys import Do, OwnKey
from uno_tui.present.news import sentences
from uno_tui.present.storyboard import Flight, Party, Shot, Shout, storyboard
from uno_tui.table import protocol
from uno_tui.table.replay import Replay
from uno_tui.text import export
from uno_tui.text.advice import advice
from uno_tui.text.names import Names
from uno_tui.text.recent import since_your_turn
from uno_tui.text.spoken import read_move
from uno_tui.text.tinted import plain
from uno_tui.text.tips import tips_for


def told(match, *moves):
    events = [event.seen_by(ONLOOKER) for event in when(match, *moves)]
    return sentences(events, Names.of(match))


def beats_of(match, *moves):
    before = match.onlooker_view()
    when(match, *moves)
    return storyboard(before, match.onlooker_view(), Names.of(match))


def effects_of(beats, kind):
    return [effect for beat in beats for effect in beat.effects if isinstance(effect, kind)]


def shouted(beats):
    return [effect.words for effect in effects_of(beats, Shout)]


def status(match, seat):
    return plain(advice(match.view(seat), Names.of(match, seat)))


def before_a_roulette():
    return merciless(["wild-roulette 2", "3", "3"], draw="red-9 wild-draw6 blue-8")


def test_a_roulette_is_told_with_every_card_in_its_order():
    assert told(before_a_roulette(), "0: play wild-roulette", "1: color blue") == [
        "Ann plays Colour Roulette.",
        "Bo has to name a colour, and draw until it comes.",
        "Bo names blue.",
        "Bo turns over red 9, Wild Draw Six, blue 8.",
        "Bo draws 3 cards and loses the turn.",
    ]


def test_a_roulette_turns_its_cards_over_one_by_one_for_everybody():
    beats = beats_of(before_a_roulette(), "0: play wild-roulette", "1: color blue")
    shown = [beat.showing for beat in beats if beat.showing]
    assert [one.cards[-1] for one in shown] == ["red-9", "wild-draw6", "blue-8"]
    assert shown[-1].title == "Bo draws until blue: 3"


@drives
async def test_a_roulette_asks_its_victim_for_a_colour_and_not_its_player():
    async with choosing_in(before_a_roulette()) as family:
        await family.do(Do.GO_ON)
        await family.play("wild-roulette")
        assert family.moves == ["0: play wild-roulette"]
        assert family.status == "Colour Roulette: Bo must name a colour to draw for."
        assert "Colour Roulette, no colour." in in_words.table(family.now.view, family.now.names)
        await family.do(Do.GO_ON)
        assert family.scene.question.title == "Draw until which colour?"
        assert "Roulette from Ann: name a colour, and draw face up until" in family.status
        assert not family.scene.buttons
        await family.answer("BLUE")
        assert family.moves[-1] == "1: color blue"


def test_a_stack_shows_its_total_and_whom_it_would_put_out():
    match = merciless(["red-draw4 2", "wild-draw6 2", "15"])
    lines = told(match, "0: play red-draw4", "1: play wild-draw6 red")
    assert lines[-1] == "The stack grows to +10 for Cy."
    assert status(match, 0) == "Cy's turn, facing +10."
    assert status(match, 2) == "Wild Draw Six from Bo: draw 10 (and be out of the round)."


@drives
async def test_a_reverse_draw_four_warns_that_it_will_hit_its_own_player():
    match = merciless(["wild-reverse4 wild-draw6 2", "", "3"], out=[1])
    assert "hits you" in dict(tips_for(match.view(0), Names.of(match)))["own-player"]
    async with choosing_in(with_bots(match.copy(), 1, 2)) as ann:
        await ann.play("wild-reverse4")
        assert "it hits you: you will face +4" in ann.status
    assert "BACKFIRE!" in shouted(beats_of(match, "0: play wild-reverse4 red"))
    assert status(match, 0) == "Your own Reverse Draw Four hits you: draw 4 or stack."


def test_skip_everyone_and_discard_all_are_shouted_and_pass_by_whoever_is_out():
    match = merciless(["red-again red-shed red-1 2", "", "3", "3"], out=[1])
    assert told(match.copy(), "0: play red-again")[-1] == "Ann goes again."
    beats = beats_of(match, "0: play red-again")
    assert [shot.end for shot in effects_of(beats, Shot)] == [2, 3]
    assert status(match, 0) == "Your turn again: play red, a Skip Everyone or a wild."
    assert shouted(beats_of(match, "0: play red-shed")) == ["ALL RED!"]


def test_each_new_card_is_explained_the_first_time():
    match = merciless(["red-again red-shed wild-reverse4 wild-roulette", "3"])
    tips = FirstTimes().all(match.view(0), Names.of(match))
    explained = [tip.split(":")[0] for tip in tips]
    assert explained == ["Skip Everyone", "Discard All", "Reverse Draw Four", "Colour Roulette"]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("red skip everyone", "play red-again"),
        ("red skip", "play red-skip"),
        ("blue discard all uno", "play blue-shed uno"),
        ("green draw four", "play green-draw4"),
        ("reverse draw four blue", "play wild-reverse4 blue"),
        ("play colour roulette", "play wild-roulette"),
        ("color roulette", "play wild-roulette"),
    ],
)
def test_the_new_cards_can_be_typed_by_name(typed, move):
    match = new_match("no-mercy")
    assert str(read_move(typed, match.view(0), Names.of(match))) == move


@drives
async def test_a_seat_says_in_words_that_it_is_out_or_near_it():
    async with choosing_in(awkward_tables()["stack"]) as family:
        seats = family.scene.seats
        assert [seat.short_held for seat in seats] == ["21/25", "out", "22/25", "1", "3", "18/25"]
        assert (seats[1].held, seats[2].held) == ("out", "22 of 25 cards!")
        assert not seats[1].is_nearly_out
        words = in_words.table(family.now.own[0], family.now.names)
        assert "Bo is out, Cy 22 (out at 25), Dee 1" in words and "You hold 21 cards" in words


def test_a_large_hand_is_in_no_danger_without_mercy():
    hands = [" ".join(f"{color}-{n}" for color in ("red", "blue") for n in range(10)), "green-1"]
    for rules in ("", "mercy"):
        match = given(hands, "green-5", rules=rules)
        assert ("out at 25" in in_words.table(match.view(1), Names.of(match))) == bool(rules)


def test_the_last_one_in_wins_after_a_knockout():
    match = merciless(["wild-draw10 3", "20"])
    when(match, "0: play wild-draw10 red")
    assert told(match.copy(), "1: accept") == [
        "Bo draws 5 cards.",
        "Bo reaches 25 cards, stops drawing, and is out of the round!",
        "Ann wins the round as the last one in: 250 points.",
    ]
    beats = beats_of(match, "1: accept")
    assert shouted(beats)[-2:] == ["25!", "OUT"]
    assert (beats[-2].banner, beats[-2].view.out) == ("Bo is knocked out!", (1,))
    assert effects_of(beats, Party)[0].words == "Ann is the last one in!"


def test_a_draw_that_a_knockout_cuts_short_keeps_its_number():
    match = merciless(["wild-draw10 3", "20", "3"])
    when(match, "0: play wild-draw10 red")
    assert set(shouted(beats_of(match, "1: accept"))) == {"+10", "25!", "OUT"}
    assert since_your_turn(match.view(1), Names.of(match)) == "+10 from Ann, out after drawing 5"


def test_the_sheet_and_the_exports_say_who_was_out():
    match = awkward_tables()["result"]
    rows = [sheet.in_place_of_a_hand(sheet_of(match), 1, seat) for seat in range(3)]
    assert rows == ["✦ last one in", "out: counts 250", "out: counts 250"]
    transcript = export.transcript(match)
    assert "Bo is out, and counts 250 points" in transcript and "left with" not in transcript
    assert json.loads(export.as_json(match))["rounds"][0]["result"]["out"] == [2, 1]
    frames = Film(Replay(match), Names.of(match)).rounds[0]
    assert (frames[0].counts, frames[-1].counts) == ({1: "20/25", 2: "out"}, {1: "out", 2: "out"})
    assert "out: counts 250" in replay_page(Replay(match))


def test_shuffled_hands_pass_by_whoever_is_out():
    hands = ["wild-shuffle red-1 red-2", "", "blue-1 blue-2"]
    match = given(hands, "red-5", rules="mercy", out=[1], extras={"wild-shuffle": 1})
    assert "Bo" not in told(match.copy(), "0: play wild-shuffle red")[-1]
    flights = effects_of(beats_of(match, "0: play wild-shuffle red"), Flight)
    assert {flight.end for flight in flights} == {"top", 0, 2}


@drives
async def test_nobody_who_is_out_is_curtained_or_waited_for():
    async with choosing_in(with_bots(merciless(["", "3", "3", "3"], out=[0], turn=2), 1)) as family:
        assert family.scene.curtain.title == "Pass the keyboard to Cy"
        await family.do(OwnKey(0))
        assert not family.scene.refused
    match = with_bots(merciless(["", "", "9", "9"], out=[0, 1], turn=2), 2, 3)
    async with choosing_in(match, time_to_catch="key") as family:
        assert not family.scene.curtain and "Everybody at this keyboard" in family.scene.out_notice
        for _ in range(200):
            await family.look()
        assert family.now.is_over


@drives
async def test_alone_and_out_one_can_skip_to_the_end_or_undo():
    async with sitting(with_bots(with_ann_out(), 1, 2), time_to_catch="key") as room:
        ann = await room.come()
        assert offers.hurry(ann.now.view).label == "Skip to the round's end"
        labels = [offer.label for offer in offers.at_any_time(ann.now, 0)]
        assert labels == ["undo", "scores", "menu", "help"]
        assert await ann.send("0: catch") == "You are out of this round."
        await ann.send(protocol.Hurry())
        for _ in range(200):
            await room.wait(0)
        assert ann.now.is_over


@drives
async def test_a_hurry_ends_when_its_person_is_put_out_and_an_undo_brings_them_back():
    match = merciless(["red-1 20", "red-2 3", "wild-draw10 3"], top="red-8")
    when(match, "0: play red-1", "1: play red-2", "2: play wild-draw10 red")
    async with sitting(with_bots(match, 1, 2)) as room:
        ann = await room.come()
        room.table.state.is_hurried = True
        await ann.send("0: accept")
        assert ann.now.is_out and ann.now.slowness and room.moves[-1] == "0: accept"
        await ann.send(protocol.Undo())
        assert ann.now.still_in == [0] and len(ann.now.view.hand) == 21


@pytest.mark.parametrize("seed", range(4))
def test_every_move_of_a_round_can_be_worded_and_shouted(seed):
    dice, match = Random(seed), new_match("no-mercy", 2 + seed, seed)
    names, before = Names.of(match, 0), None
    while match.phase not in ev.OVER:
        match.play(match.turn, dice.choice(match.legal_moves(match.turn)))
        view = match.view(0)
        beats = storyboard(before, view, names)
        assert all(shout(words, "#ffffff", 1) for words in shouted(beats))
        assert all(min(beat.view.sizes) >= 0 for beat in beats)
        assert "None" not in in_words.table(match.view(match.turn), names) + status(match, 0)
        before = view

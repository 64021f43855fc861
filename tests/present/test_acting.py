"""What each action does, and what of a choice outlasts a change, with no screen."""

import pytest
from msgspec.structs import replace

from tests.helpers import drives, given, new_match, with_bots
from tests.present.choosers import choosing_in
from uno_tui import Move
from uno_tui.core.view import ONLOOKER
from uno_tui.present.acting import act
from uno_tui.present.actions import ChooseCard, GiveAnswer, GiveMove, PlayCard, TakeHint
from uno_tui.present.keys import Do, OwnKey

BLUES = "blue-1 blue-2 blue-3"


def facing(hand, other=BLUES, **position):
    return with_bots(given([hand, other], "red-5", **position), 1)


def facing_a_bluff():
    match = facing("green-1 green-2", "wild4 red-7 blue-2", turn=1)
    match.play(1, "play wild4 blue")
    return match


# Choosing and playing


@drives
async def test_only_a_card_that_is_held_and_chosen_is_played():
    async with choosing_in(facing("red-1 red-2 red-3")) as ann:
        await ann.do(ChooseCard("red-1"), ChooseCard("red-9"), PlayCard("red-2"))
        assert (ann.chosen.card, ann.moves) == ("red-1", [])
        await ann.do(PlayCard("red-1"))
        assert (ann.chosen.card, ann.moves[0]) == (None, "0: play red-1")


@drives
async def test_a_refused_card_says_why_and_keeps_the_choice_and_the_call():
    async with choosing_in(facing("red-1 green-7")) as ann:
        await ann.do(Do.CALL)
        await ann.play("green-7")
        assert ann.status == "Green 7 matches neither red nor 5." and ann.scene.refused
        assert (ann.chosen.card, ann.chosen.calling, ann.moves) == ("green-7", True, [])


@drives
async def test_a_stacked_wild_draw_four_asks_for_its_colour():
    match = facing("wild4 green-1 green-2", f"wild4 {BLUES}", rules="stacking", turn=1)
    async with choosing_in(match) as ann:
        assert "+4" in ann.status
        await ann.play("wild4")
        assert "Name a colour" in ann.scene.question.title
        await ann.answer("RED")
        assert ann.moves[1:3] == ["0: play wild4 red", "1: accept"]


@pytest.mark.parametrize("way_out", [Do.CANCEL, ChooseCard("red-2")])
@drives
async def test_a_card_is_put_back_by_cancelling_or_by_choosing_another(way_out):
    async with choosing_in(facing("wild green-1 red-2")) as ann:
        await ann.play("wild")
        await ann.do(way_out)
        assert (ann.scene.question, ann.moves) == (None, [])


@drives
async def test_an_open_question_takes_no_draw_and_no_answer_to_another_question():
    async with choosing_in(facing("wild green-1 red-2")) as ann:
        await ann.play("wild")
        await ann.do(Do.DRAW, GiveAnswer((Move("play", "red-2"),)))
        assert ann.scene.question and ann.moves == []


@drives
async def test_the_colour_of_an_opening_wild_cannot_be_left_unnamed():
    deals = (new_match("classic", seed=seed) for seed in range(1000))
    match = next(deal for deal in deals if deal.phase == "color" and deal.turn == 0)
    async with choosing_in(with_bots(match, 1)) as ann:
        await ann.do(Do.CANCEL, ChooseCard(ann.now.view.hand[0]))
        await ann.answer("GREEN")
        assert "0: color green" in ann.moves


@drives
async def test_drawing_takes_an_attack():
    async with choosing_in(facing_a_bluff()) as ann:
        await ann.do(Do.DRAW)
        assert ann.moves[1] == "0: accept"


# Calling and catching


@pytest.mark.parametrize("presses", [1, 2, 3])
@drives
async def test_calling_again_never_takes_the_call_back(presses):
    async with choosing_in(facing("red-1 red-2")) as ann:
        await ann.do(*[Do.CALL] * presses)
        await ann.play("red-1")
        assert ann.moves[0] == "0: play red-1 uno" and not ann.chosen.calling


@drives
async def test_a_late_call_beats_the_bots():
    async with choosing_in(facing("red-1 red-2"), time_to_catch="key") as ann:
        await ann.play("red-1")
        await ann.do(Do.CALL)
        assert ann.moves[:2] == ["0: play red-1", "0: uno"]


@drives
async def test_hammering_catch_never_catches(monkeypatch):
    monkeypatch.setattr("uno_tui.bots.simple.RandomBot.calls", 0)
    hands = ["red-1 red-2 red-3", "red-7 blue-1", "red-8 blue-2 blue-3"]
    async with choosing_in(with_bots(given(hands, "red-5"), 1, 2), time_to_catch="key") as ann:
        await ann.do(Do.CATCH)
        await ann.play("red-1")
        await ann.do(Do.CATCH, Do.CATCH)
        assert ann.moves[-1] == "1: play red-7"
        assert "must wait a turn to catch again" in ann.status
        await ann.do(Do.GO_ON)
        assert ann.moves[-1] != "1: play red-7"


# Challenges, hints and undoing


@drives
async def test_a_verdict_stays_until_the_challenger_goes_on_and_only_a_race_gets_past_it():
    async with choosing_in(facing_a_bluff()) as ann:
        await ann.do(Do.CHALLENGE, Do.DRAW, Do.CALL)
        assert "A bluff!" in ann.status and "red-7" in ann.scene.showing.cards
        assert ann.moves[-1] == "0: challenge" and ann.chosen.calling
        assert not act(ann.now, ann.chosen, Do.HINT).asks_the_coach
        await ann.do(Do.GO_ON)
        assert "Your turn" in ann.status and not ann.scene.showing


@pytest.mark.parametrize(("chooses", "card"), [(True, "red-1"), (False, "wild")])
@drives
async def test_a_hint_chooses_its_card_unless_the_person_has_begun_to_choose(chooses, card):
    async with choosing_in(facing("wild red-1 red-2")) as ann:
        await ann.play("wild")
        assert act(ann.now, ann.chosen, Do.HINT).asks_the_coach
        await ann.do(TakeHint(ann.now.view, Move("play", "red-1"), "Play red 1.", chooses))
        assert (ann.status, ann.chosen.card, ann.moves) == ("Play red 1.", card, [])
        assert bool(ann.scene.question) != chooses


@drives
async def test_a_hint_about_an_earlier_turn_is_dropped():
    async with choosing_in(facing("red-1 red-2 red-3")) as ann:
        hint = TakeHint(ann.now.view, Move("play", "red-2"), "Play red 2.")
        await ann.play("red-1")
        decision = act(ann.now, ann.chosen, hint)
        assert (decision.chosen, decision.command) == (ann.chosen, None)


@drives
async def test_an_undo_forgets_the_choice_and_the_call():
    async with choosing_in(facing("red-1 red-2 red-3", "red-7 red-8 red-9")) as ann:
        await ann.play("red-1")
        await ann.do(ChooseCard("red-2"), Do.CALL, Do.UNDO)
        assert (ann.chosen.card, ann.chosen.calling, ann.moves) == (None, False, [])


@drives
async def test_undo_can_be_off():
    match = facing("red-1 red-2 red-3", "red-8 red-9 red-7")
    match.notes = replace(match.notes, undo="off")
    async with choosing_in(match) as ann:
        await ann.play("red-1")
        await ann.do(Do.UNDO)
        assert "Undo is off" in ann.status and len(ann.moves) == 2


# With other people


@drives
async def test_another_persons_move_keeps_the_choice_and_the_call():
    match = given(["red-1 red-2", "red-6 blue-7 blue-8"], "red-5", turn=1)
    async with choosing_in(match, guests=[1]) as ann:
        bo = await ann.room.come(1)
        await ann.do(ChooseCard("red-2"), Do.CALL)
        await bo.send("1: play red-6")
        await ann.look()
        await ann.do(PlayCard("red-2"))
        assert ann.moves == ["1: play red-6", "0: play red-2 uno"]


@drives
async def test_the_curtain_lifts_for_one_turn_and_nothing_is_played_behind_it():
    async with choosing_in(given(["red-1 red-2 red-3", BLUES], "red-5")) as people:
        await people.play("red-1")
        await people.do(Do.DRAW)
        assert (people.chosen.viewer, people.moves) == (ONLOOKER, [])
        await people.do(Do.GO_ON)
        await people.play("red-1")
        assert people.scene.curtain.title == "Pass the keyboard to Bo"


@drives
async def test_a_jump_with_a_seven_can_be_put_back_and_leaves_no_call_behind():
    hands = ["red-1 red-2 red-3", BLUES, "red-7 green-8"]
    async with choosing_in(given(hands, "red-7", rules="jump-in seven-zero")) as people:
        before = people.chosen
        await people.do(OwnKey(2), Do.CALL)
        assert "Swap hands with whom?" in people.scene.question.title
        await people.do(Do.CANCEL)
        assert (people.chosen, people.moves) == (before, [])


@drives
async def test_a_refusal_does_not_tell_what_a_hidden_hand_holds():
    async with choosing_in(given(["red-1 red-2 red-3", BLUES], "red-5")) as people:
        for card in ("blue-1", "green-9"):
            await people.do(GiveMove(1, Move("play", card)))
            assert people.status == "That is not possible now."

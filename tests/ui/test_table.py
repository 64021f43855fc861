"""One person against bots."""

import pytest
from msgspec.structs import replace
from textual import events

from tests.helpers import drives, given, new_match, play_out, when, with_bots
from tests.mercy import with_ann_out
from tests.ui.driving import running
from uno_tui import load
from uno_tui.present.keys import Do
from uno_tui.storage.verify import verify
from uno_tui.ui.actions import PickAnswer, PickCard
from uno_tui.ui.app import UnoApp
from uno_tui.ui.widgets.seats import BOTS

BLUES = "blue-1 blue-2 blue-3"


def facing(hand, other=BLUES, top="red-5", **position):
    return with_bots(given([hand, other], top, **position), 1)


@drives
async def test_one_enter_gets_a_newcomer_to_a_table():
    async with running() as person:
        await person.press("enter")
        assert person.screen == "Table" and "d draw" in person.text
        view = person.match.view(0)
        assert (view.edition, view.rules, view.target) == ("angry-birds", ("bonus-cards",), 500)


@drives
async def test_the_heading_names_the_game_the_round_and_the_goal():
    async with running(facing("red-1 green-2 green-3")) as person:
        assert "UNO Angry Birds · round 1 · first to 500 points" in person.text


@pytest.mark.parametrize("edition", ["angry-birds", "moo"])
@drives
async def test_a_match_is_played_to_its_end_by_enter_alone_and_then_a_rematch(edition):
    match = with_bots(new_match(edition, seed=3, target=1), 1)
    async with running(match) as person:
        for _ in range(200):
            if person.screen == "Score":
                break
            await person.press("enter")
        assert "the match!" in person.text
        path = person.path
        assert verify(path).phase == "match-over"
        await person.press("enter")
        assert person.screen == "Table"
        assert person.path != path


@drives
async def test_the_next_round_is_dealt_from_the_score_sheet():
    async with running(facing("red-1", "blue-9 wild")) as person:
        await person.press("enter")
        assert "Ann wins round 1, worth 59 points" in person.text
        await person.press("enter")
        assert "round 2" in person.text


@drives
async def test_a_match_that_was_left_is_continued_paused():
    async with running(facing("red-1 red-2 red-3", "red-9 blue-3 blue-2")) as person:
        await person.press("enter")
        before = person.match.position()
    async with running() as person:
        assert "▶ Continue" in person.text and "1: Ann 0, Bo 0" in person.text
        await person.press("enter")
        assert person.screen == "Pause"
        assert "Bo plays ▲ red 9" in person.text
        assert person.match.position() == before


@drives
async def test_digits_and_colours_only_choose():
    async with running(facing("red-1 red-2 blue-5")) as person:
        await person.press("2", "b", "b")
        assert person.moves == []
        await person.press("enter")
        assert person.moves[0] == "0: play blue-5"


@drives
async def test_a_held_enter_plays_one_card():
    async with running(facing("red-skip red-skip red-1 red-2")) as person:
        await person.press("3")
        await person.hammer("enter", 10)
        assert person.moves == ["0: play red-skip"]


@drives
async def test_an_enter_held_from_the_pause_menu_plays_nothing(monkeypatch):
    monkeypatch.setattr("uno_tui.ui.table.guard.SILENCE", 600)
    async with running(facing("red-1 red-2 red-3")) as person:
        await person.press("escape", "enter")
        await person.hammer("enter", 3)
        assert (person.screen, person.moves) == ("Table", [])


@drives
async def test_a_click_chooses_and_a_second_plays():
    async with running(facing("red-1 red-2 blue-5")) as person:
        await person.click(PickCard(2))
        assert person.moves == []
        await person.click(PickCard(2))
        assert person.moves[0] == "0: play blue-5"


@drives
async def test_backing_out_of_the_colour_prompt_keeps_the_card_and_the_turn():
    async with running(facing("wild green-1 red-2")) as person:
        await person.press("3", "enter")
        assert "Name a colour" in person.text
        await person.press("escape")
        assert (person.screen, person.moves) == ("Table", [])
        await person.press("r", "enter")
        assert person.moves[0] == "0: play red-2"


@drives
async def test_the_call_key_works_while_the_colour_prompt_is_open():
    async with running(facing("wild green-1")) as person:
        await person.press("enter", "u")
        assert "UNO! ready" in person.text
        await person.press("y", "enter")
        assert person.moves[0] == "0: play wild yellow uno"


@pytest.mark.parametrize("order", ["color", "rank", "dealt"])
@drives
async def test_the_card_shown_as_chosen_is_the_one_played_after_the_hand_is_re_sorted(order):
    match = facing("blue-9 green-8 yellow-7", draw="red-0")
    async with running(match, hand_order=order) as person:
        await person.press("3", "d")
        rows = person.text.split("\n")
        x = next(row.index("› new") for row in rows if "› new" in row)
        assert any("0▲" in row[x - 3 : x + 6] for row in rows[15:])
        await person.press("enter")
        assert person.moves[:2] == ["0: draw", "0: play red-0"]


@drives
async def test_a_useless_draw_is_passed_for_the_player_and_stays_marked():
    async with running(facing("green-1 green-2", "red-1 red-2 red-3", draw="blue-9")) as person:
        await person.click(Do.DRAW)
        assert person.moves[:2] == ["0: draw", "0: pass"]
        assert "new" in person.text


@drives
async def test_a_challenger_is_shown_the_hand_and_the_verdict():
    match = facing("green-1 green-2", "wild4 red-7 blue-2", turn=1)
    match.play(1, "play wild4 blue")
    async with running(match) as person:
        assert "+4 from Bo on ▲ red: draw 4 or challenge (6 if it is no bluff)." in person.text
        await person.click(Do.CHALLENGE)
        assert "A bluff! Bo held ▲ red, and draws 4 instead." in person.text
        assert "7▲" in person.text
        await person.press("enter")
        assert "7▲" not in person.text
        assert "Your turn" in person.text


def a_bot_forgets_to_call(monkeypatch):
    monkeypatch.setattr("uno_tui.bots.simple.RandomBot.calls", 0)
    hands = ["red-1 red-2 red-3", "red-7 blue-1", "red-8 blue-2 blue-3"]
    return with_bots(given(hands, "red-5"), 1, 2)


@drives
async def test_the_bots_wait_so_that_a_missed_call_can_be_caught(monkeypatch):
    async with running(a_bot_forgets_to_call(monkeypatch), time_to_catch="key") as person:
        await person.press("enter")
        assert person.moves[-1] == "1: play red-7"
        await person.press("c")
        assert "0: catch" in person.moves


@drives
async def test_the_bots_wait_for_a_person_who_could_jump_in():
    hands = ["red-7 green-1 green-2", "red-7 blue-1 blue-2", "red-8 blue-2 blue-3"]
    match = with_bots(given(hands, "red-5", rules="jump-in", turn=1), 1, 2)
    async with running(match, time_to_catch="key") as person:
        assert "You can jump in!" in person.text
        await person.press("enter")
        assert person.moves[:2] == ["1: play red-7", "0: play red-7"]


@drives
async def test_a_seven_asks_with_whom_to_swap():
    match = with_bots(
        given(["red-7 red-1 red-2", BLUES, "green-1"], "red-5", rules="seven-zero"), 1, 2
    )
    async with running(match) as person:
        await person.press("3", "enter")
        await person.click(PickAnswer(0))
        assert person.moves[0] == "0: play red-7 swap 1"


@drives
async def test_a_table_of_bots_plays_itself():
    async with running(with_bots(new_match("moo"), 0, 1)) as person:
        await person.until("the match!")
        assert load(person.path).phase == "match-over"


@drives
async def test_moo_never_speaks_of_cards_or_piles():
    async with running(with_bots(new_match("moo", seed=3), 1)) as person:
        seen = person.text
        for keys in (["question_mark"], ["right"], ["right"], ["escape", "s"], ["escape"] * 2):
            await person.press(*keys)
            seen += person.text
        assert "figure" in seen
        assert not [word for word in ("card", "pile", "points") if word in seen.lower()]


@drives
async def test_a_small_window_stops_the_game_and_says_what_it_needs():
    async with running(facing("red-1 red-2 red-3")) as person:
        await person.pilot.resize_terminal(60, 20)
        await person.until("UNO needs 80x24")
        await person.press("enter")
        assert person.moves == []
        await person.pilot.resize_terminal(120, 36)
        await person.until("Your turn")


@drives
async def test_a_key_during_motion_finishes_it_and_plays_nothing(monkeypatch):
    monkeypatch.setattr("uno_tui.present.storyboard.FLIGHT", 600)
    monkeypatch.setattr("uno_tui.present.storyboard.LONGEST_DRAW", 600)
    async with running(facing("green-1 green-2", draw="red-1"), pace="fast") as person:
        person.take_a_breath()
        person.send("d")
        await person.until("2 cards")
        await person.until(lambda: person.app.screen.front.animation.beat)
        await person.press("enter")
        assert person.moves == ["0: draw"]
        assert "You drew ▲ red 1" in person.text


@pytest.mark.parametrize(
    ("key", "shown", "moves"),
    [("u", "Just in time", ["0: play red-1", "0: uno"]), ("d", "Go on (space)", ["0: play red-1"])],
)
@drives
async def test_only_a_call_counts_while_the_card_is_still_moving(key, shown, moves, monkeypatch):
    monkeypatch.setattr("uno_tui.present.storyboard.FLIGHT", 600)
    match = with_bots(given(["red-1 green-2", "blue-1 blue-2 blue-3"], "red-5"), 1)
    async with running(match, pace="fast", time_to_catch="key") as person:
        person.take_a_breath()
        person.send("enter")
        await person.until(lambda: person.app.screen.front.animation.beat)
        person.send(key)
        await person.until(shown)
        assert person.moves[:2] == moves


@drives
async def test_a_wild_is_not_left_chosen_by_chance_when_another_card_fits():
    match = with_bots(given(["red-1 blue-5 wild", "blue-1 green-2 green-3"], "green-5"), 1)
    async with running(match) as person:
        await person.press("enter")
        assert person.moves == ["0: play blue-5", "1: play blue-1"]
        assert person.app.screen.front.cursor.card == "red-1"


@drives
async def test_the_log_scrolls_back_to_the_deal_by_keys_and_wheel():
    match = with_bots(play_out(new_match(seats=3, seed=4), moves=25), 1, 2)
    async with running(match) as person:
        assert "Round 1:" not in person.text
        await person.press(*["pageup"] * 12)
        assert "Round 1: " in person.text
        for _ in range(9):
            person.app.post_message(
                events.MouseScrollDown(None, 60, 8, 0, 0, 0, False, False, False)
            )
        await person.wait()
        assert "Round 1: " not in person.text


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_with_ten_players_what_hit_you_is_still_in_sight_at_your_turn(size):
    others = [f"red-{n} blue-{n} green-{n}" for n in range(1, 9)]
    match = given(["red-0 blue-0", *others, "red-draw2 red-9 blue-9"], "red-9", turn=9)
    when(match, "9: play red-draw2")
    async with running(with_bots(match, *range(1, 10)), size=size) as person:
        assert len(person.moves) >= 10 and "You: +2 from Jo" in person.text


@drives
async def test_a_tip_is_given_once(library):
    library.folders.data.mkdir(exist_ok=True)
    for is_first in (True, False):
        async with running(facing("king-pig red-1 red-2")) as person:
            assert ("King Pig deals to the others" in person.text) == is_first


@pytest.mark.parametrize("on", [True, False])
@drives
async def test_the_bell_and_the_talk_follow_their_settings(on, monkeypatch):
    rings = []
    monkeypatch.setattr(UnoApp, "bell", lambda _: rings.append(1))
    match = facing("red-1 red-2 red-3", "red-7")
    async with running(match, bell=on, talk=on) as person:
        await person.press("right", "left", "enter", "escape")
        assert len(rings) == on
        assert ("I did it?" in person.text) == on


@drives
async def test_upright_everything_at_the_table_is_two_rows_high_and_done_by_tapping():
    async with running(facing("wild green-1 green-2"), size=(46, 36)) as person:
        for target in (
            PickCard(2),
            PickAnswer(1),
            Do.MENU,
            "Settings",
            "Back",
            "Players",
            "Cancel",
            "Keys and",
            "Back",
        ):
            screen = person.app.screen
            heights = [rect.height for p in screen.query("Painting") for rect, _ in p.canvas._spots]
            heights += [
                w.region.height for w in screen.query("Button, DropDown, Switch, Input") if w.region
            ]
            assert min(heights) >= 2, person.text
            await person.click(target)
        assert person.moves[0] == "0: play wild yellow"


@drives
async def test_a_little_ones_arrows_stay_on_the_figures_that_fit():
    match = given(["blue-pig red-dog", "green-sheep green-pig"], "red-cow", edition="moo")
    match.notes = replace(match.notes, little_ones=True)
    async with running(with_bots(match, 1)) as person:
        await person.press("right", "enter")
        assert person.moves[0] == "0: play red-dog uno"


@drives
async def test_the_arrows_go_where_they_point_on_the_menu_and_random_is_no_opponent():
    async with running() as person:
        menu = person.app.screen.query_one("MenuTiles")
        await person.press("right", "down")
        below = menu.canvas.find(menu.items[menu.at])
        assert below.y > 0 and below.x > 0
        await person.press("up", "left")
        assert menu.items[menu.at].label == "Quick game"
    assert [level for _, level in BOTS] == ["easy", "normal", "hard", "expert"]


@drives
async def test_whoever_is_out_watches_and_can_skip_to_the_end_of_the_round():
    match = with_bots(with_ann_out(("9", "red-1 9")), 1, 2)
    async with running(match, settled=False, pace="slow", motion=False) as person:
        await person.until("Skip to the round's end (f)")
        assert "You are out of this round" in person.text and " 0 cards" not in person.text
        await person.press("f")
        await person.until("out: counts 250")


@drives
async def test_a_chosen_card_that_does_not_fit_outlasts_the_pause():
    match = with_bots(given(["red-1 blue-2 green-3", "red-3 red-4"], "red-5"), 1)
    async with running(match) as person:
        await person.press("right")
        chosen = person.app.screen.front.cursor.card
        await person.press("escape", "escape")
        assert person.app.screen.front.cursor.card == chosen != "red-1"

"""Double taps, motion, naps and Back, in Chromium."""

import pytest
from msgspec.structs import replace

from tests.helpers import given, new_match, play_out, with_bots
from tests.net.hosting import JOIN, WATCH
from tests.page.phones import hosted
from uno_tui.core.moves import Move
from uno_tui.table import protocol

GAPS = pytest.mark.parametrize("apart", [30, 250])


def make(host, seat, move):
    host.do(lambda party: party.table._make(seat, Move.parse(move)))


@GAPS
def test_a_double_tap_in_the_lobby_acts_once(phone, apart):
    with hosted() as host:
        room = host.party.room
        ann = phone(host.link(JOIN)).join("Ann")
        ann.tap("Game")
        ann.double_tap("Done", apart)
        assert not host.party.table
        ann.double_tap("More", apart)
        ann.sees("Close to new players")
        ann.tap("Close")
        ann.double_tap("Add a bot", apart)
        assert len(room.record.people) == 1
        ann.double_tap("Hard", apart)
        assert len(room.record.people) == 2
        ann.tap("Start", "Menu", "The room")
        ann.double_tap("Put aside", apart)
        assert host.party.table
        ann.double_tap("Put aside", apart)
        assert not host.party.table and len(room.record.aside) == 1


@GAPS
def test_a_double_tap_at_the_table_acts_once(phone, apart):
    with hosted(given(["red-1 red-2", "red-3"], "red-5")) as host:
        ann, bo = phone(host.link(0)), phone(host.link(1))
        ann.double_tap("UNO!", apart)
        ann.tap("red 1", "Play", "Menu", "Undo")
        bo.sees("asks to take back")
        bo.double_tap("Undo", apart)
        assert host.party.moves == []
        ann.tap("UNO!", "UNO!", "red 1", "Play")
        bo.tap("red 3", "Play", "Deal")
        ann.double_tap("Deal", apart)
        assert host.party.moves[0] == "0: play red-1 uno" and "deal" in host.party.moves[-1]
        assert "obody to catch" not in ann.page.inner_text("#status")


def test_a_tap_on_what_has_just_appeared_does_nothing(phone):
    with hosted(given(["red-1 blue-2", "wild4 red-3 red-4"], "red-5", turn=1)) as host:
        ann = phone(host.link(0))
        ann.sees("Bo")
        ann.page.evaluate(
            """new MutationObserver(() => document.querySelector(".extra")?.click())
            .observe(part("buttons"), {childList: true})"""
        )
        make(host, 1, "play wild4 blue")
        ann.sees("Challenge")
        ann.is_answered()
        assert len(host.party.moves) == 1


def test_effects_land_on_their_player_and_the_result_waits_for_them(phone):
    match = given(["blue-1 blue-2", "red-1 red-2", "red-3 red-4"], "red-5", turn=1)
    with hosted(match, slowness=6) as host:
        ann = phone(host.link(0))
        ann.sees("Bo")
        host.do(lambda party: party.table.saved.play(1, "play red-1"))
        host.do(lambda party: party.table._changed())
        make(host, 2, "catch")
        shout = ann.page.locator(".shout.alert")
        shout.wait_for()
        assert "catches" not in ann.page.inner_text("#log")
        shout.evaluate("one => Promise.all(one.getAnimations().map((moving) => moving.finished))")
        words, seat = shout.bounding_box(), ann.page.locator('[data-place="1"]').bounding_box()
        for start, length in (("x", "width"), ("y", "height")):
            assert 0 <= words[start] < seat[start] + seat[length] / 2 < words[start] + words[length]
        ann.sees("Bo draws")


def test_after_a_nap_the_page_jumps_to_now(phone):
    match = given(["blue-1 blue-2", "red-1 red-2 red-6"], "red-5", turn=1)
    with hosted(match, slowness=50) as host:
        ann = phone(host.link(0))
        ann.sees("Bo")
        # Its clock stands still, and it hears nothing, until it wakes.
        ann.page.evaluate("""() => {
          const [socket, heard] = [line.socket, line.socket.onmessage];
          window.missed = [];
          socket.onmessage = (message) => missed.push(message);
          window.wakeUp = () => {
            line.tickedAt -= 60000;
            socket.onmessage = heard;
            missed.forEach(heard);
            return [motion.timer, part("log").textContent];
          };
        }""")
        make(host, 1, "play red-1")
        ann.page.wait_for_function("() => missed.some(({data}) => data.includes('flight'))")
        timer, log = ann.page.evaluate("wakeUp()")
        assert not timer and "Bo plays red 1" in log


def test_back_is_kept_in_the_game_by_entries_made_during_a_tap(phone):
    with hosted(new_match()) as host:
        ann = phone(host.link(0))
        ann.tap("Menu", "Settings")
        ann.page.evaluate("() => { history.pushState = () => reportError('pushed with no tap') }")
        for _ in range(3):
            ann.page.go_back()
            ann.is_answered()
        ann.page.locator("dialog[open]").wait_for(state="detached")
        assert ann.page.locator("#hand button").count()


def test_a_new_sheet_opens_at_its_top_and_the_one_beneath_stays_where_it_was(phone):
    with hosted() as host:
        ann = phone(host.link(JOIN)).join("Ann")
        ann.tap("Game", "Change the rules", "Add")
        content = ann.page.locator("#sheet .content")
        assert content.evaluate("one => one.scrollTop") == 0
        ann.tap("Close")
        assert content.evaluate("one => one.scrollTop") > 0


def test_the_terminals_keys_play_and_are_listed(phone):
    match = given(["red-1 blue-2 wild", "red-3 red-4"], "red-5", "green-1")
    with hosted(match) as host:
        ann, bo = phone(host.link(0), (1440, 900)), phone(host.link(1), (1440, 900))
        ann.sees("Your turn")
        ann.press("?")
        ann.sees("Catch a missed call")
        ann.press("Escape", "b", "3", "Enter", "g", "Enter")
        bo.sees("Your turn")
        bo.press("d", "p")
        assert host.party.moves == ["0: play wild green", "1: draw", "1: pass"]


def test_an_animal_that_does_not_fit_does_not_light_play(phone):
    match = given(["red-cow blue-pig", "green-dog"], "red-dog", edition="moo")
    match.notes = replace(match.notes, little_ones=True)
    with hosted(match) as host:
        child = phone(host.link(0))
        child.tap("red cow", "blue pig")
        assert child.button("Play").is_disabled()


def test_the_review_outlasts_a_rematch_and_a_replay_ends_at_the_deal(phone):
    with hosted(play_out(new_match(target=100))) as host:
        ann, bo = phone(host.link(0)), phone(host.link(1))
        ann.sees("Rematch")
        bo.tap("Review")
        bo.page.locator(".chart").wait_for()
        ann.tap("Rematch")
        bo.sees("The next match has begun")
        bo.tap("Go to the table")
    with hosted(given(["red-1", "red-3 red-4"], "red-5")) as host:
        bo = phone(host.link(1))
        bo.sees("Ann")
        make(host, 0, "play red-1")
        bo.tap("Replay round")
        make(host, host.party.table.match.turn, "deal")
        bo.button("Catch").wait_for()


def test_a_television_goes_back_to_the_code_after_a_match(phone, monkeypatch):
    monkeypatch.setattr("uno_tui.page.state._RESULT_LASTS", 0.05)
    with hosted(play_out(with_bots(new_match(target=1), 1)), door_is_open=True) as host:
        television = phone(host.link(WATCH), (1920, 1080))
        television.sees("Anybody can join")
        television.sees("won the last match")


def test_a_score_sheet_is_not_stale_after_a_reconnect(phone):
    with hosted(given(["red-1", "red-3 red-4"], "red-5")) as host:
        bo = phone(host.link(1))
        bo.sees("Ann")
        make(host, 0, "play red-1")
        bo.sees("Deal the next round")
        bo.page.evaluate("hangUp()")
        host.do(lambda party: party.table.owner().send(protocol.Deal(), 10**6))
        if host.party.table.match.phase == "round-over":
            make(host, host.party.table.match.turn, "deal")
        bo.page.evaluate("connect()")
        bo.page.locator("dialog[open]").wait_for(state="detached")

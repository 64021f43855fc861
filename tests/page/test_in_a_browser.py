"""The page in Chromium, by tapping.

It is skipped where that is missing, unless UNO_TUI_REAL_CLIENTS is set.
"""

from time import monotonic

import pytest
from msgspec.structs import replace

from tests.glass import PATIENCE
from tests.helpers import given, own_library, when, with_bots
from tests.mercy import with_ann_out
from tests.net.hosting import JOIN, WATCH
from tests.net.test_guests import table
from tests.page.phones import (
    NAME,
    ON_ITS_SIDE,
    TELEVISION,
    UPRIGHT,
    behind_a_proxy,
    hosted,
    takes_a_step,
)
from tests.room.evening import play_out
from uno_tui import load
from uno_tui.core.editions import EDITIONS
from uno_tui.page.state import palettes
from uno_tui.present.looks import theme_labels
from uno_tui.table.protocol import Pace


def tap_until(phones, done):
    end = monotonic() + 2 * PATIENCE
    while not done():
        assert monotonic() < end, phones[0].page.inner_text("body")
        for one in phones:
            takes_a_step(one)


def is_asked_alike_after_turning_and_reloading(phone, words):
    for size in (ON_ITS_SIDE, UPRIGHT):
        phone.turn(size)
        phone.sees(words)
        phone.page.reload()
        phone.sees(words)
    return True


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_a_whole_match_from_joining_to_the_review(phone, edition):
    with hosted() as host:
        host.party.room.commands.seed = 4
        ann = phone(host.link(JOIN)).join("Ann")
        assert not ann.page.evaluate("isSecureContext")
        ann.tap("Game", edition.title, "How long", "A single round", "Done", "Start")
        tap_until([ann], lambda: host.party.table.match.winners())
        ann.sees("Wins tonight:")
        ann.sees("Accuracy:")
        ann.tap("Replay round", "The next move", "Close the replay", "Review")
        ann.page.locator(".chart").wait_for()
        ann.tap("Close", "Rematch")
        ann.page.wait_for_function("() => document.title.includes('Your turn')")
        assert not host.party.table.match.winners()


def test_whoever_is_out_has_no_moves_and_can_skip_to_the_end_of_the_round(phone):
    with hosted(with_bots(with_ann_out(("9", "red-1 9")), 1, 2)) as host:
        host.do(lambda party: setattr(party.table.state, "pace", Pace()))
        ann = phone(host.link(0))
        ann.sees("You are out of this round")
        assert ann.page.locator("#buttons button").count() == 1
        ann.tap("Skip to the round")
        ann.sees("out: counts 250")


def test_the_review_asks_before_it_tells(phone):
    match = with_bots(given(["red-skip red-1", "red-7"], "red-9", edition="classic", target=1), 1)
    when(match, "0: play red-1 uno", "1: play red-7")
    with hosted(match) as host:
        ann = phone(host.link(0))
        ann.sees("too few choices")
        ann.tap("Review", "On top: red 9")
        assert "Better to" not in ann.page.content()
        ann.tap("Play red Skip")
        ann.sees("Yes, the best move")
        ann.tap("Go on")
        ann.sees("You chose to play red 1")


def test_each_kind_of_question_outlasts_turning_the_phone_and_reloading(phone):
    hands = ["wild4 red-7 red-1", "red-2 blue-2 blue-3", "green-7 green-8"]
    with hosted(given(hands, "red-5", "green-1 " * 2, rules="seven-zero")) as host:
        ann, bo = phone(host.link(0)), phone(host.link(1))
        ann.tap("red 7")
        assert is_asked_alike_after_turning_and_reloading(ann, "Play red 7")
        ann.tap("Play")
        assert is_asked_alike_after_turning_and_reloading(ann, "Swap hands with whom?")
        ann.tap("Put it back", "Wild Draw Four", "Play")
        assert is_asked_alike_after_turning_and_reloading(ann, "Name a colour")
        ann.tap("BLUE")
        assert is_asked_alike_after_turning_and_reloading(bo, "if it is no bluff")
        bo.tap("Challenge")
        assert is_asked_alike_after_turning_and_reloading(bo, "Only you see this")
        bo.tap("Go on")
        ann.tap("Menu", "Undo")
        assert is_asked_alike_after_turning_and_reloading(
            bo, "Ann asks to take back their last move"
        )
        bo.tap("Undo")
        assert host.party.moves == []


def test_an_armed_call_outlasts_a_reload_and_a_double_tap_acts_once(phone):
    with hosted(given(["red-1 red-2", "red-3 red-4"], "red-5", "green-1 green-2")) as host:
        ann, bo = phone(host.link(0)), phone(host.link(1))
        assert ann.button("Play").is_disabled()  # nothing is chosen beforehand
        ann.tap("UNO!")
        assert is_asked_alike_after_turning_and_reloading(ann, "Your turn")
        ann.tap("red 1", "Play")
        bo.sees("Your turn")
        bo.double_tap("Draw", 40)
        bo.sees("You drew")
        assert host.party.moves == ["0: play red-1 uno", "1: draw"]


def test_back_closes_a_sheet_and_stays_in_the_game(phone):
    with hosted(table()) as host:
        ann = phone(link := host.link(0))
        ann.tap("Menu", "Settings")
        for words in ("Score sheet", "Your turn", "Your turn"):
            ann.page.go_back()
            ann.sees(words)
        ann.page.locator("dialog[open]").wait_for(state="detached")
        assert ann.page.url == link.rpartition("/")[0] + "/"


def test_a_browser_remembers_who_joined_and_a_shared_one_offers_somebody_else(phone):
    with hosted() as host:
        tablet = phone(host.link(JOIN))
        tablet.page.get_by_label("Your name").fill("An")
        phone(host.link(JOIN)).join("Cy")  # which changes the faces on offer
        assert tablet.page.get_by_label("Your name").input_value() == "An"
        tablet.join("Ann").page.goto(host.link(JOIN))
        tablet.tap("Join as somebody else")
        tablet.join("Bo").page.goto(host.link(JOIN))
        tablet.sees("Go on as Bo")
        tablet.tap("Go on as Ann")
        tablet.sees("Ann (you)")
        assert [person.name for person in host.party.room.record.people] == ["Cy", "Ann", "Bo"]


def test_a_page_leaves_the_seat_to_a_newer_device_until_it_is_tapped(phone):
    with hosted(table()) as host:
        old = phone(host.link(0).upper().replace("HTTP", "http") + "/")
        old.sees("Your turn")
        (new := phone(host.link(0))).sees("Your turn")
        old.page.reload()  # as one does that slept through the news
        old.sees("somewhere else")
        old.tap("Come back in")
        new.sees("somewhere else")


def test_the_page_comes_back_by_itself_to_its_question_after_the_host_is_killed(phone, home):
    from tests.net.test_real_clients import free_ports, headless

    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text('pace = "instant"\ntime_to_catch = 0')
    room = ("--room", "den", "--address", NAME, *free_ports())
    with headless(*room, "--edition", "moo", "--seed", 1) as [(_, link), _]:
        ann = phone(link).join("Ann")
        ann.tap("Start", "farmer", "Play")
        ann.sees("Name a colour")
    ann.sees("Trying again")
    with headless(*room):
        ann.page.locator("#notice").wait_for(state="hidden")
        ann.sees("Name a colour")
        tap_until([ann], lambda: load(*own_library().paths()).winners())
        ann.sees("the match!")


@pytest.mark.parametrize("passes_sockets", [True, False])
def test_behind_a_proxy_under_a_path(phone, passes_sockets):
    with hosted(table()) as host:
        link = behind_a_proxy(host, passes_sockets) + host.party.invitation(0).code
        ann = phone(f"{link}.", ignore_https_errors=True)
        if passes_sockets:
            ann.tap("red 1", "Play")
            assert host.party.moves == ["0: play red-1"] and ann.page.url.endswith("/games/uno/")
        else:
            ann.sees("does not pass WebSockets")


def test_a_keyboard_alone_plays_and_each_move_is_announced(phone):
    with hosted(given(["red-1 wild blue-2", "red-3 red-4"], "red-5")) as host:
        ann, watcher = phone(host.link(0), TELEVISION), phone(host.link(WATCH))
        ann.sees("Your turn")
        ann.press(*["ArrowRight"] * 3, "Enter", "ArrowRight", "Enter")
        assert host.party.moves == ["0: play wild yellow"]
        watcher.page.get_by_role("log").get_by_text("Ann plays Wild, naming yellow.").wait_for()


def test_a_child_who_cannot_read_has_two_buttons_and_sees_every_haystack(phone):
    match = given(["red-cow blue-pig", "green-dog red-pig"], "red-dog", edition="moo")
    match.notes = replace(match.notes, little_ones=True)
    with hosted(match) as host:
        child = phone(host.link(0))
        child.tap("red cow")
        assert child.page.locator("#buttons button:has(svg)").count() == 2
        assert child.page.locator("#buttons button").count() == 2
        assert child.page.locator("#seats .figure").count() == 2
        child.tap("Play")
        assert host.party.moves == ["0: play red-cow uno"]


def test_axe_finds_nothing_serious_on_any_screen_or_in_any_theme(phone):
    from axe_playwright_python.sync_playwright import Axe

    def check(one):
        found = Axe().run(one.page).response["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert [
            (one["id"], one["nodes"][0]["html"], one["nodes"][0]["failureSummary"])
            for one in serious
        ] == []

    with hosted() as host:
        ann = phone(host.link(JOIN), reduced_motion="reduce")
        ann.sees("Welcome")
        check(ann)
        check(ann.join("Ann"))
        for names in (["Game"], ["Done", "Start", "Menu", "The rules"]):
            ann.tap(*names)
            check(ann)
        host.do(lambda party: play_out(party.table, "round-over"))
        ann.tap("Close", "Close")
        check(ann)
        ann.tap("Replay round")
        check(ann)
    with hosted(given(["wild4 red-1 blue-2", "red-3 red-4", "blue-1"], "red-5")) as host:
        ann = phone(host.link(0), TELEVISION, reduced_motion="reduce")
        for theme in theme_labels(palettes()).values():
            ann.tap("Menu", "Settings", theme, "Close", "Close", "Wild Draw Four")
            check(ann)
            ann.tap("Play")
            check(ann)
            ann.tap("Put it back")


def test_a_family_makes_a_card_of_its_own_reads_the_rules_and_plays_by_them(phone):
    with hosted() as host:
        host.party.room.commands.seed = 2
        ann = phone(host.link(JOIN)).join("Ann")
        ann.tap("Game", "Classic", "How long", "A single round", "Change the rules")
        ann.tap("Same number", "Add a wild", "Wild Draw…", "Draws", "+6")
        ann.tap("Wild Draw Six", "× 4", "Called")
        for name, then in (("<i>Gran's Revenge", ["Save as"]), ("Gran's rules", [])):
            ann.page.get_by_role("textbox").fill(name)
            ann.tap("OK", *then)
        ann.sees("A round for 3: about")
        ann.tap("Done", "Done", "More", "The rules")
        ann.sees("<i>Gran's Revenge (4 in all")
        ann.tap("Close", "Close", "Start")
        tap_until([ann], lambda: host.party.table.match.winners())
        assert host.party.table.match.edition.own_names == {"wild-draw6": "<i>Gran's Revenge"}
        assert [one.name for one in host.party.room.record.rule_sets] == ["Gran's rules"]

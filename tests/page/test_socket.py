"""The page's front end, through its socket alone."""

import json
import re
from random import Random

import pytest

from tests.helpers import drives, given
from tests.long_tests import the_first
from tests.mercy import merciless
from tests.net.hosting import JOIN, WATCH, hosting, until
from tests.net.test_guests import table
from tests.room.evening import play_out
from uno_tui import Move
from uno_tui.net import limits

MARKUP = '<img src=x a="'


@pytest.mark.parametrize("seat", [0, WATCH])
@drives
async def test_what_a_page_is_sent_does_not_depend_on_hidden_cards(seat):
    async def updates_for(match):
        async with hosting(match, slowness=0.01) as party:
            page = await party.by_web(seat)
            for mover, move in [(0, "play red-1"), (1, "draw"), (1, "pass")]:
                await page.tap()
                party.table._make(mover, Move.parse(move))
                await until(lambda: page.seen[1] == party.table.revision)
            for words in (["do", "CATCH"], ["open", "scores"], ["replay", "1"], ["open", "log"]):
                await page.tap(*words)
            return [
                update | {"code": "", "answers": 0} for update in page.updates if len(update) > 1
            ]

    one = await updates_for(table("blue-1 blue-2 blue-3", "green-2 green-3", seed=1))
    other = await updates_for(table("wild4 red-skip king-pig", "yellow-9 blue-7", seed=2))
    assert one == other and any("moments" in update for update in one)


@drives
async def test_a_seat_is_shown_as_out_before_the_last_one_in_is_cheered():
    async with hosting(merciless(["wild-draw10 3", "20"]), slowness=0.01) as party:
        page = await party.by_web(0)
        for mover, move in [(0, "play wild-draw10 red"), (1, "accept")]:
            await page.tap()
            party.table._make(mover, Move.parse(move))
            await until(lambda: page.seen[1] == party.table.revision)
        motion = json.dumps([update.get("moments") for update in page.updates])
        assert motion.index(">out<") < motion.index("last one in")


@drives
async def test_the_controls_do_not_show_whether_a_catch_is_legal():
    async def controls_after(move):
        async with hosting(
            given(["blue-1 blue-2", "red-1 red-2", "blue-3"], "red-5", turn=1)
        ) as party:
            page = await party.by_web(0)
            party.table._make(1, Move.parse(move))
            await page.sees("Bo plays red 1")
            return [page.parts[id] for id in ("buttons", "hand", "pile", "status")], page.offers

    assert await controls_after("play red-1") == await controls_after("play red-1 uno")


@drives
async def test_a_stale_tap_is_refused_and_a_second_tap_plays_nothing():
    match = given(["red-1 red-1 red-skip blue-2", "red-2 red-3"], "red-5", "green-1 green-2")
    async with hosting(match) as party:
        ann = await party.by_web(0)
        await ann.tap("card", "red-skip")
        stale = ann.seen
        await ann.tap("play", "red-skip")
        await until(
            lambda: party.table.match.turn == 0 or ["do", "ACCEPT"] in ann.offers or party.moves
        )
        made = party.moves
        await ann.tap("play", "red-skip", seen=stale)
        await ann.tap("play", "red-1")  # it is not the one that is chosen
        await ann.tap("do", "DRAW", seen=stale)
        await ann.sees("Too late: the game has moved on.")
        await ann.tap("do", "DRAW", seen=[ann.seen[0] - 1, 10**6])
        assert party.moves == made == ["0: play red-skip"]


@drives
async def test_a_change_at_the_table_keeps_the_choice_and_the_call():
    async with hosting(given(["red-1 red-2", "red-3 red-4 red-6"], "red-5", turn=1)) as party:
        ann = await party.by_web(0)
        await ann.tap("card", "red-2")
        await ann.tap("do", "CALL")
        await ann.tap("do", "CALL")  # a second tap does not take it back
        party.table._make(1, Move.parse("play red-3"))
        await ann.sees("Your turn")
        await ann.tap("play", "red-2")
        assert party.moves[-1] == "0: play red-2 uno"


@drives
async def test_every_guest_can_take_the_last_match_home_and_nobody_else():
    async with hosting() as party:
        ann, browser = await party.by_web(JOIN), await party.browser()
        await ann.tap("introduce", fields={"name": "Ann"})
        await ann.tap(*next(words for words in ann.offers if words[0] == "choose"))
        own, to_join = (f"{party.invitation(way).link}/replay.html" for way in (0, JOIN))
        assert (await browser.get(own)).status == 404
        play_out(party.table)
        await ann.sees("Keep the replay")
        await ann.tap("sheet", "rematch")
        kept = await browser.get(own)
        assert "attachment" in kept.headers["Content-Disposition"]
        assert "the match!" in await kept.text() and (await browser.get(to_join)).status == 404


@drives
async def test_a_kept_replay_opens_on_the_hand_of_whoever_took_it():
    async with hosting(given(["red-1", "blue-1"], "red-5", target=1)) as party:
        play_out(party.table)
        browser = await party.browser()
        for way, seat in [(1, 1), (0, 0), (WATCH, 0)]:
            kept = await browser.get(f"{party.invitation(way).link}/replay.html")
            assert f'<body data-seat="{seat}">' in await kept.text()


@drives
async def test_a_tip_leaves_a_television_by_itself():
    hands = ["red-again blue-1 red-1 red-2 red-3", "red-4 red-6 red-7 red-8"]
    async with hosting(given(hands, "red-5", edition="no-mercy")) as party:
        television = await party.by_web(WATCH)
        party.table._make(0, Move.parse("play red-again"))
        await until(lambda: television.parts.get("talk"))
        for seat, number in [(0, 1), (1, 4), (0, 2), (1, 6), (0, 3)]:
            party.table._make(seat, Move.parse(f"play red-{number}"))
        await until(lambda: not television.parts["talk"])


@drives
async def test_a_name_is_text_wherever_it_is_shown():
    async with hosting() as party:
        page = await party.by_web(JOIN)
        await page.tap("introduce", fields={"name": MARKUP})
        await page.sees(f"{MARKUP} (you)")
        await page.tap("open", "room", "person", MARKUP)
        await page.tap("back")
        await page.tap(*next(words for words in page.offers if words[0] == "choose"))
        watcher = await party.by_web(WATCH)
        play_out(party.table, "round-over")
        for one in (page, watcher):
            await one.sees("Replay round")
            for words in (
                ["sheet", "replay"],
                ["step", "1"],
                ["back"],
                ["open", "log"],
                ["open", "name"],
            ):
                await one.tap(*words)
            shown = [[update.get("parts"), update.get("moments")] for update in one.updates]
            assert "&lt;img" in str(shown) and "<img" not in str(shown)


@drives
async def test_every_answer_of_the_site_is_strict_and_not_cached():
    async with hosting(table()) as party:
        browser, link = await party.browser(), party.invitation(0).link
        for path in (link, f"{link}.", f"{link}x", f"{link.rpartition('/')[0]}/static/page.js"):
            headers = (await browser.get(path, allow_redirects=False)).headers
            policy = headers["Content-Security-Policy"]
            assert "default-src 'none'" in policy and "unsafe" not in policy
            assert (headers["Referrer-Policy"], headers["Cache-Control"]) == (
                "no-referrer",
                "no-store",
            )


@drives
async def test_remembered_codes_are_no_way_to_guess_more():
    async with hosting() as party:
        ann = await party.by_web(JOIN)
        await ann.tap("introduce", fields={"name": "Ann"})
        code = party.room.record.people[0].code
        again = await party.by_web(JOIN, codes=["aaaa-aaaaa-aaaa", code])
        await again.sees("Go on as Ann")
        assert (
            again.updates[0]["codes"] == [code] and len(party.host.sessions.admission._wrong) == 1
        )
        stranger = await party.by_web(JOIN)
        await stranger.tap("return", "1")
        assert code not in json.dumps(stranger.updates)


@drives
async def test_what_a_browser_has_kept_from_another_release_does_no_harm():
    async with hosting(table()) as party:
        place = {
            "sheets": [["nothing"], ["room", "gone"]],
            "card": "x",
            "forms": ["x", "y"],
            "replay": {"index": 9, "seat": -7},
        }
        await (await party.by_web(0, place=place, liking={"theme": "gone"})).sees("Your turn")
        await (await party.by_web(1, place=[1], liking={"sound": "loud"})).sees("Ann's turn")


JUNK = ["", "-1", "0", "9" * 30, "x", "red-1", "DRAW", "yes", "True", "theme", "room", "٣", "--1"]


@pytest.mark.parametrize("seed", the_first(1, range(4)))
@drives
async def test_whatever_is_tapped_or_made_up_nothing_crashes(seed, monkeypatch):
    monkeypatch.setattr(limits, "INPUTS_A_SECOND", 10**6)
    monkeypatch.setattr(limits, "BYTES_A_SECOND", 10**9)
    dice, verbs = Random(seed), set()
    async with hosting() as party:
        pages = [await party.by_web(way) for way in (JOIN, JOIN, WATCH)]
        for page, name in zip(pages, ("Ann", "Bo"), strict=False):
            await page.tap("introduce", fields={"name": name})
        for _ in range(300):
            page = dice.choice(pages[:1] + pages)
            kinds = {words[0]: words for words in dice.sample(page.offers, len(page.offers))}
            words = dice.choice([*kinds.values(), ["back"]])
            verbs.add(words[0])
            if dice.random() < 0.2:
                words = [dice.choice(sorted(verbs)), *dice.sample(JUNK, dice.randrange(3))]
                page.type(dice.choice(["[" * 5000, '{"do": 1}', '{"do": ["\\ud800"]}', ""]))
            if words[-1:] != ["LEAVE"] and "come back at any time" not in page.text:
                await page.tap(*words)
            else:
                await page.tap("back")
            if dice.random() < 0.02 and party.table and not party.table.state.proposal:
                play_out(party.table, dice.choice(["round-over", "match-over"]))
        assert not pages[2].ending and len(verbs) > 5
        assert not re.search(r"\bNone\b|\bFalse\b", "".join(page.text for page in pages))


@drives
async def test_a_challenge_a_question_and_back_are_wired_to_their_taps():
    match = given(["wild green-1 green-2", "wild4 red-7 blue-2"], "red-5", turn=1)
    match.play(1, "play wild4 blue")
    async with hosting(match) as party:
        ann = await party.by_web(0)
        await ann.sees("Challenge")
        await ann.tap("do", "CHALLENGE")
        await ann.sees("A bluff!")
        await ann.tap("do", "GO_ON")
        assert "A bluff!" not in ann.parts["status"]
        await ann.tap("card", "wild")
        for way_on in (["back"], ["answer", "play wild green", "1"]):
            await ann.tap("play", "wild")
            assert any(offer[0] == "answer" for offer in ann.offers)
            await ann.tap(*way_on)
            assert not any(offer[0] == "answer" for offer in ann.offers)
        assert party.moves[-1] == "0: play wild green"

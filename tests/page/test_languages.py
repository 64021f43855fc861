"""Each guest reads the page in their own language."""

from tests.helpers import drives, given
from tests.made_up import CODE, in_language, made_up
from tests.net.hosting import JOIN, Page, hosting, open_socket
from tests.room.evening import play_out

ASKS_FOR_IT = {"Accept-Language": f"xx, {CODE};q=0.9, en;q=0.8"}


@drives
async def test_a_browser_gets_what_it_asks_for_unless_its_guest_has_chosen():
    with in_language():  # the host's own language is nobody else's
        async with hosting() as party:
            browser, link = await party.browser(), party.invitation(JOIN).link
            chosen = {"Cookie": "uno-language=en"}
            for headers, language in [
                ({}, "en"),
                (ASKS_FOR_IT, CODE),
                (ASKS_FOR_IT | chosen, "en"),
            ]:
                answer = await browser.get(link, headers=headers)
                shell = await answer.text()
                assert f'<html lang="{language}"' in shell
                assert ("You have left" in shell) == (language == "en")
                assert "Accept-Language" in answer.headers["Vary"]
            await (await party.by_web(JOIN)).sees("Pick a face")
            socket = await open_socket(browser, link, headers=ASKS_FOR_IT | chosen)
            page = Page(socket, liking={"language": "en"})
            await page.sees("Pick a face")
            await page.tap("language", fields={"value": "auto"})
            await page.sees(made_up("Pick a face"))


@drives
async def test_a_change_of_language_is_one_guests_own_and_drops_no_choice():
    async with hosting(given(["red-1 red-2", "red-3 red-4"], "red-5")) as party:
        ann, bo = await party.by_web(0, liking={"sound": False}), await party.by_web(1)
        for words in (["card", "red-2"], ["open", "settings"], ["like", "language", CODE]):
            await ann.tap(*words)
        update = next(one for one in ann.updates if "shell" in one)
        assert update["liking"].items() >= {"language": CODE, "sound": False}.items()
        assert update["shell"]["language"] == CODE
        assert made_up("You have left") in update["shell"]["texts"].values()
        assert made_up("Settings") in ann.text and "Your turn" not in ann.text
        assert ["play", "red-2"] in ann.offers
        await bo.tap("open", "settings")
        assert "Settings" in bo.text and "ë" not in str(bo.updates)


@drives
async def test_the_replay_is_taken_home_in_each_guests_language():
    async with hosting() as party:
        ann, browser = await party.by_web(JOIN), await party.browser()
        await ann.tap("introduce", fields={"name": "Ann"})
        await ann.tap(*next(words for words in ann.offers if words[0] == "choose"))
        play_out(party.table)
        link = f"{party.invitation(0).link}/replay.html"
        for headers in (ASKS_FOR_IT, {}):
            replay = await (await browser.get(link, headers=headers)).text()
            assert ("the match!" in replay) == (not headers)

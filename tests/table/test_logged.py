"""Errors that a table outlives are logged, and tell no hidden card."""

import logging

from tests.helpers import drives, given, with_bots
from tests.table.sitting import sitting
from uno_tui.bots.levels import LEVELS
from uno_tui.cli.held_log import log_held_back
from uno_tui.table.saved_match import SavedMatch

HANDS = ["red-1 red-2 red-3", "red-7 red-8 red-9"]


@drives
async def test_where_a_bot_raised_is_logged_once_without_its_cards(monkeypatch, bot_errors, caplog):
    def broken(_, view):
        return {}[view.hand[0]]

    monkeypatch.setattr(LEVELS["random"], "choose", broken)
    async with sitting(with_bots(given(HANDS, "red-5", turn=1), 1, level="random")) as room:
        ann = await room.come()
        await room.wait(10)
        await ann.send("0: play red-1")
        await room.wait(10)
    assert len(bot_errors) == 2
    bot_errors.clear()
    (told,) = caplog.messages
    assert told.startswith("uno: the random bot raised KeyError here:") and "red-" not in told
    assert f"line {broken.__code__.co_firstlineno + 1}, in broken" in told


def test_an_empty_match_that_cannot_be_deleted_is_named(library, caplog):
    game = SavedMatch.start(given(HANDS, "red-5"), library)
    game.journal.close()
    game.journal.path.unlink()
    game.journal.path.mkdir()
    assert not game.drop_if_unplayed() and "cannot be deleted" in caplog.text


def test_under_the_full_screen_the_log_waits(capsys):
    with log_held_back():
        logging.getLogger("uno_tui.table.bots").error("it raised here")
        assert capsys.readouterr().err == ""
    assert capsys.readouterr().err == "it raised here\n"

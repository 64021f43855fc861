"""People at one table, each in their own language."""

from tests.helpers import drives
from tests.made_up import in_language, plain_words
from tests.room.evening import an_evening
from tests.table.sitting import sitting
from tests.table.test_agreeing import LONG, after_a_move
from uno_tui.table import protocol


@drives
async def test_one_notice_reaches_two_viewers_in_their_own_languages(bot_errors):
    async with sitting(after_a_move(LONG[:2]), guests=[1]) as room:
        ann = await room.come()
        with in_language():
            bo = await room.come(1)
            room.table.bots.failed("hard", KeyError())
            await bo.send(protocol.Save())
        bot_errors.clear()
        assert ann.now.stand_ins == (
            "The hard bot failed (KeyError), so a normal one stands in for it.",
        )
        assert plain_words(bo.now.stand_ins[0]) == ["KeyError"]


@drives
async def test_the_undo_question_is_not_in_the_language_of_whoever_asks():
    async with sitting(after_a_move(LONG[:2]), guests=[1]) as room:
        bo = await room.come(1)
        with in_language():
            ann = await room.come()
            await ann.send(protocol.Undo())
        assert bo.now.waiting.question == "Ann asks to take back their last move."
        assert not plain_words(ann.now.waiting.question, allowed=["Ann"])


@drives
async def test_a_room_words_each_snapshot_anew_and_a_language_is_no_change_to_it():
    async with an_evening() as evening:
        room = evening.room
        with in_language():
            watcher = await evening.come(room.record.watch_code)
            assert not plain_words(watcher.now.cannot_start_reason)
            revision = room.revision
        room._changed()
        assert watcher.now.cannot_start_reason == "Nobody is here to play."
        assert room.revision == revision

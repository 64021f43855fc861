"""What a room keeps, whatever becomes of its saves and its file, and however long it is open."""

import json
import shutil

import pytest
from msgspec.structs import replace

from tests.helpers import drives, own_library
from tests.room.evening import LONG, SHORT, an_evening, play_out
from uno_tui.core.errors import SetupError
from uno_tui.core.setup import Player
from uno_tui.net.ssh import host_key
from uno_tui.present import lobby
from uno_tui.present.room_menu import room_menu
from uno_tui.room import files, opening
from uno_tui.room import protocol as room
from uno_tui.room.record import MOST_PEOPLE
from uno_tui.room.room import LOOK_AGAIN
from uno_tui.room.tally import EVENING_ENDS
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.table.runner import RETRY_SAVING
from uno_tui.table.saved_match import SavedMatch

HOUR = 3600


def played(evening):
    """The first person's matches, tonight and in all."""
    first = evening.room.full_snapshot.people[0]
    return first.tonight.played, first.in_all.played


def undo_the_last_move(evening):
    evening.table.saved.go_to(evening.table.match.history.at - 1)
    evening.table._cut()


def fill(record, up_to=MOST_PEOPLE):
    opening.enter_ahead(record, [f"Guest {n}" for n in range(up_to)], False, OwnProfile(None))


@pytest.mark.parametrize("stop", ["close", "kill"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda save: save.unlink(),
        lambda save: save.rename(save.with_stem("our best")),
        lambda save: save.write_text("junk"),
    ],
    ids=["deleted", "renamed", "damaged"],
)
@drives
async def test_a_finished_match_stays_in_the_tally_without_its_save(stop, spoil):
    async with an_evening() as evening:
        await evening.begin("Ann", "Bo", game=SHORT)
        play_out(evening.table)
        save = evening.table.saved.journal.path
        was = [one.in_all for one in evening.room.full_snapshot.people]
        evening.kill() if stop == "kill" else evening.room.close()
        spoil(save)
        for _ in range(2):
            evening.open()
            assert [one.in_all for one in evening.room.full_snapshot.people] == was
            assert played(evening) == (1, 1) and not evening.room.full_snapshot.aside
            evening.kill()


@drives
async def test_an_undo_of_the_last_round_takes_the_match_out_of_the_tally():
    async with an_evening() as evening:
        await evening.begin("Ann", "Bo", game=SHORT)
        play_out(evening.table)
        undo_the_last_move(evening)
        assert played(evening) == (0, 0)
        evening.kill()
        evening.table.saved.journal.path.unlink()
        evening.open()
        assert played(evening) == (0, 0) and "put aside" in evening.room.full_snapshot.trouble


@drives
async def test_a_match_that_is_finished_again_from_a_copy_is_counted_once():
    async with an_evening() as evening:
        ann, _ = await evening.begin("Ann", "Bo", game=SHORT)
        save = evening.table.saved.journal.path
        copy = shutil.copy(save, save.with_stem("copy"))
        play_out(evening.table)
        await ann.send(room.Start())
        await ann.send(room.PutAside())
        evening.room.matches.take_up_saved(SavedMatch.reopen(copy))
        play_out(evening.table)
        await ann.send(room.Start())
        assert played(evening) == (1, 1)


@pytest.mark.parametrize("is_aside", [False, True])
@drives
async def test_a_renamed_save_is_found_again(is_aside):
    async with an_evening() as evening:
        ann, _ = await evening.begin("Ann", "Bo")
        save, hand, code = evening.table.saved.journal.path, ann.at_table.view.hand, ann.code
        if is_aside:
            await ann.send(room.PutAside())
        evening.kill()
        save.with_stem("junk").write_text("junk")
        save.rename(renamed := save.with_stem("to finish"))
        evening.open()
        ann = await evening.come(code)
        if is_aside:
            assert await ann.send(room.TakeUp(ann.now.aside[0].key)) is None
        assert (evening.table.saved.journal.path, ann.at_table.view.hand) == (renamed, hand)
        assert not evening.room.full_snapshot.trouble


@drives
async def test_the_evening_ends_in_an_open_room_and_a_new_name_does_not_put_that_off():
    async with an_evening() as evening:
        ann, _ = await evening.begin("Ann", "Bo", game=SHORT)
        play_out(evening.table)
        await evening.wait(EVENING_ENDS - HOUR)
        assert await ann.send(room.Introduce("Annie")) is None
        assert played(evening) == (1, 1)
        await evening.wait(HOUR + 2 * LOOK_AGAIN)
        assert (played(evening), lobby.tally(ann.now), ann.now.match) == ((0, 1), "", None)


@pytest.mark.parametrize(("hours", "tonight"), [(11, 2), (7 * 24, 1)])
@drives
async def test_a_move_extends_the_evening_but_does_not_revive_one_that_is_over(hours, tonight):
    async with an_evening() as evening:
        ann, _ = await evening.begin("Ann", "Bo", game=SHORT)
        play_out(evening.table)
        await ann.send(room.Start())
        evening.clock.time += hours * HOUR  # as when a laptop sleeps: no alarm rings
        play_out(evening.table)
        evening.clock.time += 2 * HOUR
        await ann.send(room.Introduce("Annie"))
        assert played(evening) == (tonight, 2)


@drives
async def test_last_weeks_finished_match_is_shown_when_it_is_asked_for_and_is_not_tonights():
    async with an_evening() as evening:
        await evening.begin("Ann", "Bo", game=SHORT)
        play_out(evening.table)
        evening.kill()
        evening.clock.time += 7 * 24 * HOUR
        game = SavedMatch.reopen(evening.table.saved.journal.path)
        evening.room = opening.match_room(game, own_library(), None, "Host", False, evening.clock)
        evening.room.open(room.Address())
        assert evening.room.full_snapshot.match.stage == "over" and played(evening) == (0, 1)


@drives
async def test_a_room_file_that_names_no_winners_takes_them_from_the_save():
    """Release 1.2 wrote none."""
    async with an_evening() as evening:
        await evening.begin("Ann", "Bo", game=SHORT)
        play_out(evening.table)
        evening.kill()
        kept = json.loads((path := evening.room._file.path).read_text())
        del kept["counted"], kept["match"]["winners"]
        path.write_text(json.dumps(kept))
        evening.clock.time += 7 * 24 * HOUR
        evening.open()
        assert played(evening) == (0, 1) and not evening.room.full_snapshot.aside


@pytest.mark.parametrize("when", ["idle", "closing"])
@drives
async def test_a_deleted_room_is_written_again(when):
    async with an_evening() as evening:
        await evening.begin("Ann", "Bo")
        folders, path = own_library().folders, evening.room._file.path
        kept = path.read_bytes()
        shutil.rmtree(path.parent, ignore_errors=True)  # Windows keeps the lock's own file
        assert not path.exists()
        if when == "idle":
            await evening.wait(LOOK_AGAIN)
            with pytest.raises(room.RoomError, match="another window"):
                files.RoomFile(folders, "den")
        else:
            evening.room.close()
        assert path.read_bytes() == kept
        assert files.room_of(folders, evening.room.record.match.key) == "den"


@drives
async def test_a_failed_write_is_told_and_tried_again(monkeypatch):
    def refuse(*_, **__):
        raise OSError(28, "No space left on device")

    async with an_evening() as evening:
        with monkeypatch.context() as full_disk:
            full_disk.setattr("uno_tui.storage.store.write_atomically", refuse)
            await evening.join("Ann")
            assert "no space left" in evening.room.full_snapshot.trouble
        await evening.wait(RETRY_SAVING)
        assert not evening.room.full_snapshot.trouble
        assert json.loads(evening.room._file.path.read_text())["people"][0]["name"] == "Ann"


@drives
async def test_a_damaged_file_says_what_deleting_it_loses():
    async with an_evening() as evening:
        evening.room._file.path.write_text("{")
        await evening.wait(LOOK_AGAIN)
        assert "nothing is lost while the room stays open" in evening.room.full_snapshot.trouble
    with pytest.raises(room.RoomError, match=r"without its people, wins.*saved matches stay"):
        evening.open()
    (files.folder_of(own_library().folders) / "host-key").write_text("junk")
    with pytest.raises(room.RoomError, match="remove the old key"):
        host_key(own_library().folders)


@pytest.mark.parametrize("flag", ["--guest", "--player"])
def test_the_command_line_enters_no_more_people_than_a_room_holds(flag, uno, monkeypatch):
    monkeypatch.delattr("uno_tui.cli.hosting._serve")  # it would serve for ever
    names = [word for n in range(MOST_PEOPLE + 1) for word in (flag, f"Guest {n}")]
    status, _, said = uno("host", "--headless", "--room", "den", *names)
    assert status and "the room is full" in said


@drives
async def test_a_saved_match_whose_people_do_not_fit_enters_none_of_them():
    lineup = replace(LONG, players=(Player("Ann"), Player("Bo")))
    game = SavedMatch.start(lineup.deal(1), own_library())
    async with an_evening() as evening:
        fill(evening.room.record, MOST_PEOPLE - 1)
        with pytest.raises(SetupError, match="the room is full"):
            evening.room.matches.take_up_saved(game)
        assert len(evening.room.record.people) == MOST_PEOPLE - 1
    SavedMatch.reopen(game.journal.path).journal.close()  # it is not left locked


@drives
async def test_a_full_room_opens_for_a_new_host_who_is_told_why_they_have_no_seat():
    async with an_evening() as evening:
        fill(evening.room.record)
    den = opening.named_room("den", own_library(), Player("Gran"), has_host=True)
    den.open(room.Address())
    now = den.enter_as_host().snapshot()
    den.close()
    assert len(now.people) == MOST_PEOPLE and now.leads and "You have no seat" in now.trouble


@drives
async def test_a_match_put_aside_shows_its_date_people_and_scores_and_can_be_discarded():
    async with an_evening() as evening:
        ann, bo = await evening.begin("Ann", "Bo")
        play_out(evening.table, "round-over")
        save, scores = evening.table.saved.journal.path, evening.table.match.position().scores
        await ann.send(room.PutAside())
        (choice, _) = room_menu(ann.now).at(["take up"]).choices
        assert choice.label.startswith("20") and choice.note == "Ann {}, Bo {}".format(*scores)
        assert await bo.send(room.Discard(choice.does.key))
        assert await ann.send(room.Discard(choice.does.key)) is None
        assert ann.now.aside == () and save.exists()


@drives
async def test_the_ninth_match_put_aside_names_the_one_that_leaves_the_list():
    async with an_evening() as evening:
        ann, _ = await evening.begin("Ann", "Bo")
        oldest = evening.table.saved.journal.path
        await ann.send(room.Choose(SHORT))
        for _ in range(room.MOST_ASIDE):
            assert "oldest" not in room_menu(ann.now).choices[1].asks
            await ann.send(room.PutAside())
            await ann.send(room.Start())
        assert ", round 1." in room_menu(ann.now).choices[1].asks
        await ann.send(room.PutAside())
        assert len(ann.now.aside) == room.MOST_ASIDE and oldest.exists()
        assert oldest.name in evening.room.full_snapshot.trouble and not ann.now.trouble


@drives
async def test_a_name_that_the_match_has_already_is_reported_and_a_bot_still_gives_way():
    async with an_evening() as evening:
        [ann] = await evening.begin("Ann", game=LONG)
        was = [player.name for player in evening.table.match.players]
        await ann.send(room.PutAside())
        await ann.send(room.Introduce(was[2]))
        await ann.send(room.TakeUp(ann.now.aside[0].key))
        assert "two players are called" in evening.room.full_snapshot.trouble
        cy = await evening.join("Cy")
        assert await ann.send(room.GiveSeat(1, cy.id)) is None
        assert list(cy.at_table.own) == [1] and not evening.table.match.players[1].bot
        await ann.send(room.Introduce("Annie"))
        assert [player.name for player in evening.table.match.players] == ["Annie", "Cy", was[2]]
        assert not evening.room.full_snapshot.trouble

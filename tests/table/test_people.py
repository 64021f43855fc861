"""Moves, rounds and results belong to whoever made them."""

import json

import pytest
from msgspec.structs import replace

from tests.helpers import bots_for, drives, keep_profile, new_match, play_out, read_profile
from uno_tui.bots.turns import next_move
from uno_tui.core.match import Match
from uno_tui.core.setup import Player
from uno_tui.storage import days
from uno_tui.storage.profile import Profile
from uno_tui.storage.records import matches_won, records, rounds_won
from uno_tui.storage.savefile import load, save
from uno_tui.table import daily, protocol
from uno_tui.table.practice import POSITIONS_PER_SITTING, Practice
from uno_tui.table.saved_match import SavedMatch
from uno_tui.table.table import Table

ANN, BO, CY = (Player(name, person=name.lower()) for name in ("Ann", "Bo", "Cy"))


def play_rounds(saved, rounds):
    bots = bots_for(saved.match, "easy")
    while len(saved.sheet.rounds) < rounds:
        saved.play(*next_move(saved.match, bots))


@pytest.fixture
def shared(library):
    """A match of five rounds, in which Bo has played three and left the seat to Cy."""
    saved = SavedMatch.start(Match.new("classic", [ANN, BO], 3, rounds=5), library)
    play_rounds(saved, 3)
    saved.reseat([ANN, CY])
    yield saved
    saved.journal.close()


def table_in_play(library):
    match = play_out(Match.new("classic", [ANN, BO], 3), moves=4)
    return Table(SavedMatch.start(match, library), library)


def review_of(uno, saved, name):
    return json.loads(uno("review", saved.journal.path, "--player", name, "--json")[1])


def test_a_newcomer_is_not_judged_on_the_moves_of_the_one_who_left(uno, shared):
    cy, bo = review_of(uno, shared, "Cy"), review_of(uno, shared, "Bo")
    assert (cy["accuracy"], cy["choices"], cy["luck"], cy["mistakes"]) == (None, 0, 0, [])
    assert bo["player"] == "Bo" and bo["choices"] > 10 and bo["mistakes"]
    play_rounds(shared, 5)
    assert review_of(uno, shared, "Bo") == bo
    assert {one["round"] for one in review_of(uno, shared, "Cy")["mistakes"]} <= {4, 5}


def test_rounds_go_to_who_finished_them_and_the_result_to_who_finished_the_match(shared, library):
    play_rounds(shared, 5)
    found = {one.name: one.played for one in records(library.entries(), Profile())}
    assert [rounds_won(found[name])[-4:] for name in ("Ann", "Bo", "Cy")] == [
        "of 5",
        "of 3",
        "of 2",
    ]
    assert [matches_won(found[name])[-4:] for name in ("Bo", "Cy")] == ["", "of 1"]


def test_who_sat_where_outlasts_saving_the_whole_match_and_an_undo(shared, tmp_path):
    left_at = shared.match.history.at
    shared.go_to(left_at - 10)
    assert shared.match.holders().at(1, left_at) == 2, "a move that can be redone is still Bo's"
    shared.play(*next_move(shared.match, bots_for(shared.match)))
    save(shared.match, tmp_path / "whole.jsonl")
    for path in (shared.journal.path, tmp_path / "whole.jsonl"):
        holders = load(path).holders()
        assert [holders.all[holders.at(1, left_at - n)].player for n in (10, 9)] == [BO, CY]


@pytest.mark.parametrize(("newcomers", "holders"), [((), "Ann Dee"), ((1,), "Ann Dee Bo")])
@drives
async def test_a_new_name_is_a_new_person_only_if_that_is_said(library, newcomers, holders):
    table = table_in_play(library)
    assert not table.owner().send(protocol.Reseat((Player("Ann"), Player("Dee")), newcomers), 0)
    assert " ".join(one.player.name for one in table.match.holders().all) == holders
    table.close()


@drives
async def test_somebody_who_takes_their_seat_back_from_a_bot_is_who_they_were(library):
    table = table_in_play(library)
    for level in ("hard", None):
        assert not table.owner().send(protocol.Reseat((Player("Ann"), Player("Bo", level))), 0)
    assert table.match.players == (ANN, BO)
    table.close()


def finished(library, player, seed, name):
    match = Match.new("classic", [player, Player("Pip", "hard", 1)], seed, rounds=4)
    library.folders.saves.mkdir(parents=True, exist_ok=True)
    match.notes = replace(match.notes, created=f"2026-01-{seed:02}T10:00:00Z")
    play_out(match, bots_for(match, "easy"))
    for step in match.history.steps:
        step.time = match.notes.created
    save(match, library.folders.saves / f"{name}.jsonl")


async def positions(library):
    practice = Practice(library, library.profile.now)
    await practice.gather(library.entries())
    return practice


@drives
async def test_a_friends_save_is_not_my_record_or_my_practice(library):
    library.profile.identified_me()
    finished(library, Profile().settled("theirs").me, 1, "friend")
    assert records(library.entries(), library.profile.now)[0].name == "Somebody else"
    assert (await positions(library)).due == []


@drives
async def test_each_of_the_household_has_their_own_practice_and_streak(library):
    keep_profile(library.folders, Profile("Mum").settled("1"))
    finished(library, library.profile.identified_me(), 1, "mum")
    today = str(days.now().date())
    days.own_deals(library.profile.now, library.folders).note(today, "a.jsonl", None, (1, 0))
    for playing, has_any in (("Dad", False), (None, True)):
        library.profile.change(
            lambda now, name=playing: (
                now.with_member(name, None)
                if name
                else replace(now, playing=None).renamed("Gran", "fox")
            )
        )
        assert bool((await positions(library)).due) == has_any
        assert days.own_deals(read_profile(library.folders), library.folders).streak() == has_any


@drives
async def test_a_position_is_practised_once_however_many_saves_hold_it(library):
    for name in ("first", "again"):
        finished(library, library.profile.identified_me(), 1, name)
    practice = await positions(library)
    marks = [puzzle.slip.position for puzzle in practice.due]
    assert marks and len(marks) == len(set(marks))
    while practice.due:
        practice.answer(True)
        practice.choose(None)
    (library.folders.saves / "first.jsonl").unlink()
    assert (await positions(library)).due == []


@drives
async def test_the_latest_match_is_looked_at_however_much_is_open(library):
    me = library.profile.identified_me()
    for seed in range(1, 6):
        finished(library, me, seed, f"old-{seed}")
    practice = await positions(library)
    assert len(practice.due) == POSITIONS_PER_SITTING
    for _ in range(POSITIONS_PER_SITTING):
        practice.answer(False)
    finished(library, me, 9, "latest")
    assert (await positions(library)).due[0].entry.file == "latest.jsonl"


def test_a_friends_daily_deal_is_no_part_of_my_streak(library):
    match = play_out(daily.deal(days.now().date(), Profile().settled("theirs").me))
    saved = SavedMatch.start(match, library)
    assert daily.result(saved, library).streak == 0
    saved.journal.close()
    assert not days.DailyDeals(library.folders).entries


def test_another_name_in_a_match_from_before_ids_is_a_rename_as_it_was():
    match = play_out(new_match(), moves=10)
    match.reseat([Player("Ann"), Player("Bea")])
    assert [holder.player.name for holder in match.holders().all] == ["Ann", "Bea"]

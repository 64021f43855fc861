import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import NAMES, new_pad, scored
from uno_tui import SetupError
from uno_tui.core.cards import RANK_OF
from uno_tui.core.editions import EDITIONS
from uno_tui.core.pad import Joined, Renamed, Scored, Undone
from uno_tui.core.pad_deck import check_hands


@pytest.mark.parametrize(
    ("terms", "totals"),
    [
        ({}, (0, 127, 0, 0)),
        ({"scoring": "lowest"}, (27, 0, 50, 50)),
        ({"scoring": "partners"}, (0, 77, 0, 77)),
        ({"edition": "moo"}, (0, 1, 0, 0)),
    ],
)
def test_a_round_is_scored_in_each_way(terms, totals):
    hands = ("", "", "", "") if "edition" in terms else ("7 skip", "", "wild", "50")
    assert new_pad(4, scored(1, 1, *hands), **terms).sheet().totals == totals


def test_the_deal_goes_round_and_a_correction_does_not_move_it():
    pad = new_pad(3, scored(1, 0, "", "5", "5"), scored(2, 1, "9", "", "9"))
    pad.apply(scored(1, 2, "1", "2", ""))
    assert (pad.sheet().totals, pad.dealer) == ((0, 18, 3), 2)
    pad.apply(Undone())
    assert (pad.sheet().totals, pad.dealer) == ((10, 18, 0), 2)
    pad.apply(Undone())
    assert (pad.sheet().totals, pad.dealer) == ((10, 0, 0), 1)


def test_a_correction_can_end_a_match_and_open_it_again():
    pad = new_pad(2, scored(1, 0, "", "50"), scored(1, 0, "", "500"))
    assert pad.sheet().winners == (0,)
    pad.apply(scored(1, 0, "", "5"))
    assert pad.sheet().winners == ()


def test_a_latecomer_starts_where_told_and_has_no_part_in_earlier_rounds():
    pad = new_pad(2, scored(1, 0, "", "50"), Joined(("Cy",), 20), scored(2, 2, "1", "2", ""))
    assert pad.sheet().race() == [(0, 0, 20), (50, 0, 20), (50, 0, 23)]
    with pytest.raises(SetupError, match="Cy had not joined yet"):
        pad.apply(scored(1, 2, "1", "2", ""))


def test_partners_who_join_sit_opposite_and_part_no_team():
    pad = new_pad(4, scored(1, 3, "9", "", "9", ""), Joined(("Eli", "Flo"), 0), scoring="partners")
    sheet = pad.sheet()
    teams = {tuple(sheet.players[n].name for n in t): sheet.totals[t[0]] for t in sheet.teams()}
    assert teams == {("Ann", "Cy"): 0, ("Bo", "Dee"): 18, ("Eli", "Flo"): 0}
    assert [sheet.players[n].name for n in (pad.dealer, sheet.rounds[0].winner)] == ["Bo", "Dee"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (Undone(), "nothing to undo"),
        (scored(2, 0, "", "5"), "no round 2"),
        (scored(1, 0, "5", "5"), "none for its winner"),
        (Scored(1, 2, ((), ())), "none for its winner"),
        (scored(1, 0, "", "king-pig"), "Classic UNO has no 'king-pig'"),
        (scored(1, 0, "", "²"), "has no"),
        (Joined((NAMES[0].upper(),), 0), "ANN"),
        (Joined(("Cy",), 500), "below the target"),
        (Joined(("Cy", "Dee"), 0), "one joins at a time"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(change, why):
    pad = new_pad(2)
    with pytest.raises(SetupError, match=why):
        pad.apply(change)
    assert (pad.changes, pad.sheet()) == ([], new_pad(2).sheet())


@pytest.mark.parametrize(
    ("hands", "why"),
    [
        (["wild wild wild", "wild wild"], "only 4 'Wild' cards, not 5"),
        (["700", "700"], "whole deck"),
        (["1240 1240 1240"], "whole deck"),
        (["0"] * 5, "only 4 cards left that are worth 0"),
        (["1"] * 9, "no cards left to make 1"),
        (["1 1 1 1 1 1 1 1", "1"], "no cards left to make 1"),
    ],
)
def test_new_hands_must_come_from_one_deck_but_stored_ones_stand(hands, why):
    round_, pad = scored(1, 0, "", *hands), new_pad(len(hands) + 1)
    with pytest.raises(SetupError, match=why):
        pad.enter(round_)
    assert pad.changes == []
    pad.apply(round_)


@given(
    st.permutations(EDITIONS["classic"].deck), st.lists(st.integers(1, 11), max_size=9), st.data()
)
def test_hands_that_were_dealt_are_never_refused(deck, sizes, data):
    cards = iter(deck)
    dealt = [tuple(RANK_OF[next(cards)] for _ in range(size)) for size in sizes]
    hands = [
        data.draw(st.sampled_from([one, (str(sum(map(EDITIONS["classic"].worth, one))),)]))
        for one in dealt
    ]
    check_hands(EDITIONS["classic"], hands)


def test_nobody_joins_a_match_that_is_over_but_a_stored_pad_keeps_its_winner():
    pad = new_pad(2, scored(1, 0, "", "50"), scored(2, 1, "500", ""), scoring="lowest")
    with pytest.raises(SetupError, match="the match is over"):
        pad.enter(Joined(("Cy",), 0))
    pad.apply(Joined(("Cy",), 0))
    assert pad.sheet().winners == (2,)


def test_nobody_wins_by_joining_a_tie():
    pad = new_pad(2, scored(1, 0, "", "50"), scored(2, 1, "50", ""), rounds=2)
    with pytest.raises(SetupError, match="win without playing"):
        pad.enter(Joined(("Cy",), 60))


def test_a_correction_that_ends_the_match_is_not_won_by_one_who_has_not_played():
    pad = new_pad(3, scored(1, 0, "", "9", "9"), scored(2, 1, "9", "", "9"), scoring="lowest")
    pad.enter(Joined(("Dee",), 0, stated=True))
    pad.enter(scored(1, 0, "", "20", "500", ""))
    assert (pad.sheet().totals, pad.sheet().winners) == ((9, 20, 509, 0), (0,))


@pytest.mark.parametrize(
    ("stated", "totals"), [(False, (0, 30, 30, 30)), (True, (0, 30, 300, 300))]
)
def test_a_start_that_was_the_worst_total_follows_a_correction(stated, totals):
    joins = [Joined((name,), 300, stated=stated) for name in ("Cy", "Dee")]
    pad = new_pad(2, scored(1, 0, "", "300"), *joins, scoring="lowest")
    pad.enter(scored(1, 0, "", "30", "", ""))
    assert pad.sheet().totals == totals
    pad.enter(Undone())
    assert pad.sheet().totals == (0, 300, 300, 300)


def test_a_stored_correction_moves_no_start():
    changes = scored(1, 0, "", "300"), Joined(("Cy",), 300), scored(1, 0, "", "30", "")
    assert new_pad(2, *changes, scoring="lowest").sheet().totals == (0, 30, 300)


@pytest.mark.parametrize(
    "change", [Joined(("Ann\u200b",), 0), Renamed(1, "\u2800"), Renamed(2, "Cy")]
)
def test_a_new_name_is_checked(change):
    pad = new_pad(2)
    with pytest.raises(SetupError):
        pad.enter(change)
    assert pad.changes == []

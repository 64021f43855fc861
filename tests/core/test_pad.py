import pytest

from tests.helpers import NAMES, new_pad, scored
from uno_tui import SetupError
from uno_tui.core.pad import Joined, Scored, Undone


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

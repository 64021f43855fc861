import json

import pytest

from tests.helpers import own_library
from uno_tui.storage import savefile

THREE = (
    "pad",
    "--plain",
    "--edition",
    "classic",
    "--player",
    "Ann",
    "--player",
    "Bo",
    "--player",
    "Cy",
)


def test_a_match_is_kept_left_resumed_and_exported(uno):
    status, said, _ = uno(*THREE, typed="bo\n7 skp\n7 skip\n+4\n")
    assert status == 0 and "Cannot read 'skp'" in said
    assert "Scores: Ann 0, Bo 77, Cy 0.\nBo leads by 77.\nRound 2. Bo deals next." in said
    assert "Pad: Classic UNO" in uno("saves")[1]
    typed = "join Dee 10\ncorrect 1\nann\n5\n5\ndee\n1\n2\ncancel\nundo\nd\n100\n200\n200\n"
    said = uno("resume", "--plain", typed=typed)[1]
    assert "Scores: Ann 10, Bo 0, Cy 0, Dee 10." in said and "Dee wins the match!" in said
    (path,) = own_library().paths()
    assert uno("verify", path)[0] == 0
    assert uno("export", path, "--format", "csv")[1].splitlines()[1:] == [
        "1,Bo,77,no,0,77,0,10",
        "2,Dee,500,no,0,77,0,510",
    ]
    assert json.loads(uno("export", path, "--format", "json")[1])["winner"] == 3
    assert "Round 2: Dee goes out" in uno("export", path)[1]


def test_in_moo_it_asks_only_who_went_out(uno):
    said = uno("pad", "--plain", "--edition", "moo", "--player", "A", "--player", "B", typed="b")[1]
    assert "B wins the match!" in said and "hand?" not in said


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ((*THREE, "--scoring", "partners"), "an even number"),
        ((*THREE, "--rounds", "0"), "from 1 to"),
        (("pad", "--plain", "--player", "Ann"), "2 to"),
    ],
)
def test_a_pad_that_cannot_be_gets_one_line_and_no_file(uno, arguments, why):
    status, _, said = uno(*arguments)
    assert (status, said.count("\n"), own_library().paths()) == (2, 1, []) and why in said


@pytest.mark.parametrize(
    "terms", ["--scoring lowest --target 60", "--scoring partners --target 60", "--rounds 2"]
)
def test_each_way_to_score_is_played_exported_and_simulated(uno, terms):
    table = ["--bot", "normal", "--bot", "easy"] * 2 + terms.split()
    assert (
        "the match!" in uno("play", "--plain", "--watch", "--seed", 1, *table, typed="\n" * 99)[1]
    )
    exported = json.loads(uno("export", *own_library().paths(), "--format", "json")[1])
    best = (min if "lowest" in terms else max)(exported["scores"])
    assert [n for n, score in enumerate(exported["scores"]) if score == best] == exported["winners"]
    table = [word.replace("--rounds", "--length") for word in table]
    bots = json.loads(uno("simulate", "--matches", 3, "--jobs", 1, "--json", *table)[1])["bots"]
    assert sum(bot["wins"] for bot in bots) == (6 if "partners" in terms else 3)


def test_players_are_renamed_by_name_or_by_place(uno):
    typed = (
        "rename bo to Bea\nrename 3 to Up to Me\nrename Up to Me to ann\nrename Zed to X\nrename\n"
    )
    said = uno(*THREE, typed=typed)[1]
    for words in ("Bo is now Bea.", "Two players are called", "'Zed' is not one of", "Type both"):
        assert words in said
    assert "Scores: Ann 0, Bea 0, Up to Me 0." in uno("resume", "--plain")[1]


def test_hands_that_one_deck_cannot_make_are_not_written_down(uno):
    said = uno(*THREE, typed="ann\n3 wilds\n2 wilds\nscores\n")[1]
    assert "only 4 'Wild' cards, not 5.\nNothing was written down." in said
    assert "Ann 250" not in said


def test_nobody_joins_a_match_that_is_over(uno):
    said = uno(*THREE, typed="ann\n300\n300\njoin Dee\n")[1]
    assert "The match is over." in said and "Dee" not in said


def test_again_starts_a_new_pad_for_the_same_people_once_the_match_is_over(uno):
    typed = "again\njoin Dee\nrename Bo to Bea\nann\n9\n1\n1\nAGAIN\nbea\n1\n1\n1\n"
    status, said, _ = uno(*THREE, "--target", "10", typed=typed)
    assert status == 0 and "The match is not over yet." in said
    sheets = [savefile.read(path).sheet() for path in own_library().paths()]
    assert sorted(sheet.totals for sheet in sheets) == [(0, 3, 0, 0), (11, 0, 0, 0)]
    assert {sheet.terms.target for sheet in sheets} == {10}


def test_again_asks_before_it_drops_a_pad_that_is_not_saved(uno, home):
    home.write_text("a file, where the folder should be")
    said = uno(*THREE, "--target", "10", typed="ann\n9\n1\nagain\nno\nscores\n")[1]
    assert "Scores: Ann 10" in said.partition("will be lost")[2]


def test_in_no_mercy_a_player_can_be_entered_as_out(uno):
    flags = [flag.replace("classic", "no-mercy") for flag in THREE]
    said = uno(*flags, typed="bo\nout\n+10, 7\n")[1]
    assert "Who won?" in said and "Scores: Ann 0, Bo 307, Cy 0." in said
    assert "Bo 307" in uno("resume", "--plain", typed="")[1]

"""What a person chooses before a match."""

import pytest
from msgspec.structs import replace

from tests.helpers import new_lineup
from uno_tui import SetupError
from uno_tui.core.setup import Player
from uno_tui.table.last_lineup import LastLineup
from uno_tui.table.lineup import Lineup, with_bots

FAMILY = (Player("Ann"), Player("Bo", "normal"), Player("Cy"))


def test_the_usual_match_is_angry_birds_with_bonus_cards_against_two_bots():
    match = Lineup.usual().deal(seed=1)
    assert (match.edition.id, match.rules, match.game.terms.target) == (
        "angry-birds",
        ("bonus-cards",),
        500,
    )
    assert [player.bot for player in match.players] == [None, "normal", "normal"]
    assert match.players[1].seed != match.players[2].seed
    assert match.notes.undo == "free"


def test_the_youngest_starts_and_several_people_are_asked_before_an_undo():
    match = replace(Lineup.usual("moo"), players=FAMILY, youngest=2).deal(seed=1)
    assert [player.name for player in match.players] == ["Cy", "Ann", "Bo"]
    assert (match.turn, match.notes.undo) == (0, "ask")


def test_a_bot_never_takes_a_persons_name():
    assert with_bots([Player("pip")], ["easy"], "angry-birds")[1] == Player("Truffle", "easy")


def test_an_unknown_level_is_refused():
    with pytest.raises(SetupError, match="no bot level 'best'"):
        replace(Lineup.usual(), players=(Player("Ann"), Player("Bo", "best"))).deal()


def test_the_last_choice_is_remembered_unless_its_file_is_spoilt(home, library):
    lineup = new_lineup(FAMILY, target=200)
    LastLineup(library.folders).keep(lineup)
    assert LastLineup(library.folders).read() == lineup
    (home / "last-lineup.json").write_bytes(b"\xff{")
    assert LastLineup(library.folders).read() == Lineup.usual()

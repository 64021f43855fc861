"""New names must be seen, and told apart. Those that are stored stand as they are."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.helpers import own_library
from uno_tui import Match, SetupError, load
from uno_tui.core.setup import Player
from uno_tui.core.shown_text import name_key
from uno_tui.table.last_lineup import LastLineup
from uno_tui.table.lineup import Lineup
from uno_tui.table.saved_match import SavedMatch

OLD = ("Ann", "Ann\u200b", "\u2800")
FLAG = "\U0001f3f4\U000e0067\U000e0062{}\U000e007f"


def lineup_of(*names):
    return replace(Lineup.usual(), players=tuple(map(Player, names)))


@pytest.mark.parametrize(
    "pair",
    [
        *[("Ann", f"An{mark}n") for mark in "\u200b\u200c\u200d\u2060\ufeff\xad\u034f\ufe0f\u200e"],
        *[("Ann", f"Ann{blank}") for blank in "\u2800\u3164\xa0\u3000\U000e0041"],
        ("Ann", "\uff21\uff4e\uff4e"),
        ("Ann Lee", "ann  lee"),
        ("Zoë", "Zoe\u200b\u0308"),
        ("❤", "❤\ufe0f"),
        ("👩", "👩\u200d"),
        ("علی", "علی\u200c"),
    ],
    ids=ascii,
)
def test_names_that_look_the_same_are_one(pair):
    assert name_key(pair[0]) == name_key(pair[1])
    with pytest.raises(SetupError, match="two players are called"):
        lineup_of(*pair).deal()


@pytest.mark.parametrize(
    "name", [*"\u2800\u3164\uffa0\u115f\u200d\u0301", "\u2800 \u2800"], ids=ascii
)
def test_a_blank_name_is_refused(name):
    with pytest.raises(SetupError, match=r"can be seen|empty"):
        lineup_of("Ann", name).deal()


@pytest.mark.parametrize(
    "pair",
    [
        ("👩\u200d👩\u200d👧", "👩👩👧"),
        ("👩🏽\u200d🚀", "👩\u200d🚀"),
        ("علی\u200cرضا", "علیرضا"),
        (
            FLAG.format("\U000e0073\U000e0063\U000e0074"),
            FLAG.format("\U000e0077\U000e006c\U000e0073"),
        ),
        ("Zoë", "Zoe"),
        ("⠁", "."),
    ],
    ids=ascii,
)
def test_names_that_differ_are_kept_as_typed(pair):
    assert tuple(player.name for player in lineup_of(*pair).deal().players) == pair


def test_a_match_with_old_names_is_opened_rematched_and_reseated():
    game = SavedMatch.start(Match.new("classic", OLD), own_library())
    with closing(game.journal):
        assert Lineup.of(load(game.journal.path)).deal().players == game.match.players
        game.reseat([Player(OLD[0]), Player(OLD[1], "easy"), Player("Cy")])
        for name in ("\u2800", "A\u200bnn"):
            with pytest.raises(SetupError):
                game.reseat([*game.match.players[:2], Player(name)])
        assert [player.name for player in load(game.journal.path).players] == [*OLD[:2], "Cy"]


def test_the_last_lineup_keeps_its_old_names(library):
    LastLineup(library.folders).keep(lineup_of(*OLD))
    assert tuple(player.name for player in LastLineup(library.folders).read().deal().players) == OLD

"""What is shown and offered, with no front end."""

import subprocess
import sys

from tests.helpers import drives, given
from tests.table.sitting import sitting
from uno_tui import Move
from uno_tui.present import choosing, status
from uno_tui.present.choosing import Chosen
from uno_tui.present.scene import table_scene
from uno_tui.storage.settings import Settings
from uno_tui.table import protocol
from uno_tui.text.names import Names
from uno_tui.text.tinted import plain


def test_it_and_the_art_are_read_without_a_terminal_library():
    code = (
        "import sys, uno_tui.present.replay, uno_tui.present.sheet, uno_tui.art.themes;"
        "print(sorted({'textual', 'rich'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_play_of_several_answers_is_asked_from_its_moves_alone():
    match = given(["wild red-1 red-2", "blue-1", "blue-2 blue-3"], "red-5")
    forms = tuple(Move("play", "wild", c, swap) for c in ("red", "blue") for swap in (1, 2))
    first = choosing.next_question(match.view(0), forms, Names.of(match))
    assert [(a.label, a.note) for a in first.answers] == [
        ("RED", "you hold 2"),
        ("BLUE", "you hold 0"),
    ]
    second = choosing.next_question(match.view(0), first.answers[1].forms, Names.of(match))
    assert second.title == "Wild: Swap hands with whom?"
    assert second.answers[1].forms == (Move("play", "wild", "blue", 2),)
    assert choosing.next_question(match.view(0), second.answers[1].forms, Names.of(match)) is None


@drives
async def test_a_scene_holds_the_status_and_offers_and_none_tells_of_a_missed_call():
    offered = []
    for call in ("", " uno"):
        async with sitting(given(["red-1 red-2", "red-6 blue-7"], "red-5"), guests=[1]) as room:
            ann, bo = await room.come(), await room.come(1)
            await ann.send(f"0: play red-1{call}")
            scene = table_scene(bo.now, Chosen(viewer=1, anchor=1, player=1), Settings())
            assert plain(scene.status) == "Your turn: play red, a 1 or a wild, or draw."
            offered.append((scene.hand, scene.buttons, scene.at_any_time))
    assert offered[0] == offered[1] and offered[0][0].playable == {"red-6"}


@drives
async def test_a_players_name_does_not_turn_an_undo_into_a_redo():
    async with sitting(given(["red-1 red-2 red-3", "red-6 blue-7"], "red-5"), guests=[1]) as room:
        ann, bo = await room.come(), await room.come(1)
        for command in (protocol.Rename(0, "Redouane"), "0: play red-1", protocol.Undo()):
            await ann.send(command)
        assert status.vote_answers(bo.now.waiting) == ("Undo", "Play on")

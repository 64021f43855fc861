"""A power cut, a killed program, and a second program on the same match."""

import subprocess
import sys
from contextlib import contextmanager
from random import Random

import pytest

from tests.helpers import new_match, own_library, play_out, resume, snapshot
from tests.storage.samples import short_match
from uno_tui import SaveError, load, save
from uno_tui.storage import library
from uno_tui.storage.errors import OpenElsewhere
from uno_tui.storage.verify import verify
from uno_tui.table.saved_match import SavedMatch

# Reports each move once it is made, as the screen would. With "wait" it only holds the match open.
PLAYER = """
import sys
from pathlib import Path
from uno_tui.bots import create_bot
from uno_tui.storage.savefile import reopen
from uno_tui.table.saved_match import SavedMatch

game, bot = SavedMatch(*reopen(Path(sys.argv[1]))), create_bot("normal")
match = game.match
print("open", flush=True)
if sys.argv[2] == "wait":
    sys.stdin.read()
    sys.exit()
while True:
    move = bot.choose(match.view(match.turn))
    game.play(match.turn, move)
    sys.stdout.write(f"{match.history.at} {move}\\n")
    sys.stdout.flush()
"""


@contextmanager
def another_program(path, job):
    command, pipe = [sys.executable, "-c", PLAYER, str(path), job], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as child:
        try:
            assert child.stdout.readline() == "open\n"
            yield child
        finally:
            child.kill()


def test_a_save_cut_at_any_byte_keeps_every_whole_move_and_plays_on_soundly(path):
    save(short_match(), path)
    whole = path.read_bytes()
    ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    for cut in range(len(whole) + 1):
        path.write_bytes(whole[:cut] + b"\0" * (cut % 3 * 64))
        kept = sum(end <= cut for end in ends) - 2
        if kept < 0:
            with pytest.raises(SaveError):
                load(path)
            continue
        game = resume(path)
        assert game.match.history.at == kept
        play_out(game.match, moves=1, through=game)
        game.journal.close()
        assert snapshot(verify(path)) == snapshot(game.match)
        assert path.read_bytes().count(b"\n") == kept + 3


def test_a_cut_inside_a_letter_loses_only_that_line(path):
    save(short_match(), path)
    path.write_bytes(path.read_bytes() + '{"line":"title","title":"山'.encode()[:-1])
    assert snapshot(load(path)) == snapshot(short_match())


def test_a_killed_program_loses_no_move_that_it_showed_and_leaves_no_lock(path):
    save(new_match("angry-birds", 4, target=1_000_000), path)
    dice, shown = Random(1), {}
    for _ in range(12):
        with another_program(path, "play") as child:
            reports = [child.stdout.readline() for _ in range(dice.randint(1, 30))]
            child.kill()
            reports += [line for line in child.stdout if line.endswith("\n")]
        shown.update(line.strip().split(" ", 1) for line in reports)
        steps = load(path).history.steps
        assert {number: steps[int(number)].move for number in shown} == shown


def test_a_match_open_elsewhere_can_be_read_but_not_played_renamed_or_deleted(path):
    save(short_match(), path)
    before = path.read_bytes()
    with another_program(path, "wait"):
        for action in (resume, library.delete, lambda p: library.rename(p, "Mine")):
            with pytest.raises(OpenElsewhere, match="open in another window"):
                action(path)
        assert snapshot(load(path)) == snapshot(short_match())
    assert path.read_bytes() == before
    resume(path).journal.close()


def test_a_new_match_is_locked_until_it_is_closed():
    game = SavedMatch.start(short_match(), own_library())
    with pytest.raises(OpenElsewhere):
        resume(game.journal.path)
    game.journal.close()
    resume(game.journal.path).journal.close()

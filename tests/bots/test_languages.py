"""The coach speaks the reader's language, and keeps no words."""

from tests.bots.test_strong import any_match
from tests.helpers import bots_for, drives
from tests.made_up import in_language, plain_words
from tests.table.test_people import finished, positions
from uno_tui.bots.coach import hint
from uno_tui.bots.turns import next_move
from uno_tui.present.habits import habit_lines
from uno_tui.present.review import rating_in_words
from uno_tui.storage.savefile import load
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.text.advice import advice
from uno_tui.text.names import Names
from uno_tui.text.tinted import plain


def test_hints_and_advice_are_translated():
    match = any_match(0)
    bots = bots_for(match)
    with in_language():
        while match.phase not in ("round-over", "match-over") and match.history.at < 40:
            view, names = match.view(match.turn), Names.of(match, match.turn)
            told = f"{hint(view, names)[1]} {plain(advice(view, names))}"
            assert plain_words(told, names.players) == []
            match.play(*next_move(match, bots))


@drives
async def test_mistakes_are_kept_without_words_and_told_in_each_readers_language(library):
    finished(library, library.profile.identified_me(), 1, "first")
    match = load(library.folders.saves / "first.jsonl")
    replay, puzzle = Replay(match), (await positions(library)).due[0]
    assert " " not in (library.folders.cache / "judged.json").read_text()
    assert puzzle.mistake.told in [
        one.told for one in (await replay.review(Viewpoint(0, 0))).mistakes
    ]
    with in_language():
        found, names = await replay.review(Viewpoint(0, 0)), Names.of(match)
        told = [
            rating_in_words(found.rating, names, 0),
            *(f"{one.setting} {one.told}" for one in (*found.mistakes, puzzle.mistake)),
            *(f"{line.name} {line.tally} {line.advice}" for line in habit_lines(found)),
        ]
    assert plain_words(" ".join(told), names.players) == []

"""How long the sample matches take at the usual pace, with no time for thought.

Run: python tests/benchmarks/pace.py
"""

from uno_tui import load
from uno_tui.present.storyboard import storyboard
from uno_tui.storage.library import samples
from uno_tui.table.pacing import BOT_BEAT, BOT_SECOND_BEAT
from uno_tui.text.names import Names

if __name__ == "__main__":
    for path in samples():
        match, before, seconds = load(path), None, 0.0
        for index in range(len(match.history.steps)):
            match.go_to(index)
            view = match.view(0)
            seconds += sum(beat.seconds for beat in storyboard(before, view, Names.of(match)))
            seconds += BOT_SECOND_BEAT if view.phase == "drawn" else BOT_BEAT
            before = view
        print(f"{path.stem}: {seconds:.0f} s")

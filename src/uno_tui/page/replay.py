"""A finished round, watched again at the same table."""

import htpy as h

from uno_tui.art.cards import Deck
from uno_tui.page import table
from uno_tui.page.controls import button, html, icon_button, words_of
from uno_tui.page.hand import held_cards
from uno_tui.present import replay
from uno_tui.present.scene import Scene
from uno_tui.table.protocol import Replayed


def replay_parts(
    now: Replayed, scene: Scene, deck: Deck, is_running: bool, notice: str
) -> dict[str, str]:
    """Render the table's parts for a replay, with its controls in place of the buttons."""
    at = now.at
    scene.speech = {}
    moves = list(now.moves)
    told = [replay.told(now, index) for index in moves if index <= at.index]
    scene.log = [line for lines in told for line in lines]
    # There is room for two lines of the latest move: what was done, and what came of it.
    latest = told[-1][:1] + told[-1][1:][-1:]
    scene.status = [part for line in latest for part in (*line, " ")]
    other = scene.seats[(at.seat + 1) % len(scene.seats)]
    quick = {"data_steady": True, "data_repeats": True}
    controls = [
        icon_button("previous", "The move before", "step", -1, data_press="ArrowLeft", **quick),
        icon_button(
            "pause" if is_running else "play",
            "Stop" if is_running else "Run",
            "run",
            not is_running,
            data_press=" ",
        ),
        icon_button("next", "The next move", "step", 1, data_press="ArrowRight", **quick),
        h.input(
            type="range",
            name="index",
            min=moves[0],
            max=moves[-1],
            value=at.index,
            aria_label="Move",
            data_do=words_of("seek"),
        ),
    ]
    head = [
        button("", "look", at.seat + 1, aria_label=f"See {other.name}'s hand", **quick)[
            "Next hand"
        ],
        icon_button("close", "Close the replay", "back"),
    ]
    return {
        **table.shared_parts(scene, deck, notice),
        "head": table.head(scene, ()) + html(h.fragment[head]),
        "hand": held_cards(scene, deck),
        "buttons": html(h.fragment[controls]),
    }

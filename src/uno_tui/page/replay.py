"""A finished round, watched again at the same table."""

import htpy as h

from uno_tui.art.cards import Deck
from uno_tui.language import tr, trp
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
        icon_button("previous", tr("The move before"), "step", -1, data_press="ArrowLeft", **quick),
        icon_button(
            "pause" if is_running else "play",
            trp("replay", "Stop") if is_running else trp("replay", "Run"),
            "run",
            not is_running,
            data_press=" ",
        ),
        icon_button("next", tr("The next move"), "step", 1, data_press="ArrowRight", **quick),
        h.input(
            type="range",
            name="index",
            min=moves[0],
            max=moves[-1],
            value=at.index,
            # Translators: a noun. It names the slider that goes through a round's moves.
            aria_label=trp("replay", "Move"),
            data_do=words_of("seek"),
        ),
    ]
    whose = tr("See {player}'s hand", player=other.name)
    # Translators: a button that shows the next player's cards. At most 14 letters.
    next_hand = tr("Next hand")
    head = [
        button("", "look", at.seat + 1, aria_label=whose, **quick)[next_hand],
        icon_button("close", tr("Close the replay"), "back"),
    ]
    return {
        **table.shared_parts(scene, deck, notice),
        "head": table.head(scene, ()) + html(h.fragment[head]),
        "hand": held_cards(scene, deck),
        "buttons": html(h.fragment[controls]),
    }

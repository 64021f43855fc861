"""Draw the README's picture of the table from the real app."""

import asyncio
import os
import tempfile
from html import escape
from pathlib import Path

from tests.helpers import own_library
from uno_tui import Match
from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.core.setup import Player
from uno_tui.table.game import Game
from uno_tui.ui.app import UnoApp

WIDTH, HEIGHT = 8, 16  # of a cell
# Blocks are drawn as rectangles, since fonts leave seams between them: x, y, width, height.
BLOCKS = {
    "▄": (0, 8, 8, 8),
    "▀": (0, 0, 8, 8),
    "▌": (0, 0, 4, 16),
    "▐": (4, 0, 4, 16),
    "▖": (0, 8, 4, 8),
    "▗": (4, 8, 4, 8),
    "▘": (0, 0, 4, 8),
    "▝": (4, 0, 4, 8),
}


def midgame(seed=0):
    """The first match, from this seed on, that comes to a colourful hand in a later round."""
    players = ["You", Player("Bo", "hard"), Player("Cy", "normal"), Player("Dee", "expert")]
    match = Match.new("angry-birds", players, seed, ["bonus-cards"])
    bots = [create_bot("normal", seat) for seat in range(4)]

    def is_pretty(view):
        playable = {move.card for move in view.legal_moves if move.card}
        varied = len({card.split("-")[0] for card in view.hand}) == 5 and len(playable) >= 4
        return view.round > 2 and view.phase == "play" and len(view.hand) == 7 and varied

    while not (is_pretty(match.view(0)) and len(match.view(0).events) > 30):
        if match.phase == "match-over":
            return midgame(seed + 1)
        match.play(*next_move(match, bots))
    return match


def as_svg(canvas):
    shapes, letters = {}, []
    for y, row in enumerate(canvas.rows):
        for x, (text, ink, paper, bold) in enumerate(row):
            left, top = x * WIDTH, y * HEIGHT
            if not x or row[x - 1][2] != paper:
                run = next((n for n, cell in enumerate(row[x:]) if cell[2] != paper), len(row) - x)
                shapes.setdefault((0, paper), []).append((left, top, run * WIDTH, HEIGHT))
            if block := BLOCKS.get(text):
                shapes.setdefault((1, ink), []).append(
                    (left + block[0], top + block[1], *block[2:])
                )
            elif text.strip():
                weight = ' font-weight="bold"' * bold
                letters.append(
                    f'<text x="{left}" y="{top + 12}" fill="{ink}"{weight}>{escape(text)}</text>'
                )
    paths = [
        f'<path fill="{color}" d="{"".join(f"M{x} {y}h{w}v{h}h-{w}z" for x, y, w, h in boxes)}"/>'
        for (_, color), boxes in sorted(shapes.items())
    ]
    size = f"{canvas.area.width * WIDTH} {canvas.area.height * HEIGHT}"
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" font-size="13" '
        'shape-rendering="crispEdges" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">'
    )
    return "\n".join([opening, *paths, *letters, "</svg>\n"])


async def picture():
    app = UnoApp(lambda app: app.sit_down(Game.start(midgame()), resumed=True), own_library())
    async with app.run_test(size=(124, 36)) as pilot:
        await pilot.pause(0.5)
        await pilot.press("enter")
        await pilot.pause(0.5)
        return as_svg(app.screen.painting.canvas)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(UNO_TUI_HOME=home, COLORTERM="truecolor")
        os.environ.pop("NO_COLOR", None)
        drawn = asyncio.run(picture())
    (Path(__file__).parents[1] / "docs" / "table.svg").write_text(drawn, encoding="utf-8")

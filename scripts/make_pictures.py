"""Draw the README's pictures from the real app: a still table, and a round in motion.

Run: python -m scripts.make_pictures
"""

import asyncio
import os
import tempfile
from collections import defaultdict
from html import escape
from itertools import count, groupby, pairwise
from pathlib import Path
from time import monotonic

from msgspec.structs import replace

from tests.helpers import bots_for
from tests.ui.driving import running
from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.core.editions import EDITIONS
from uno_tui.core.events import OVER
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import Player
from uno_tui.present.actions import GiveMove
from uno_tui.table.lineup import Lineup, with_bots

DOCS = Path(__file__).parents[1] / "docs"
WIDTH, HEIGHT = 8, 16  # of a cell
FRAME = 0.09  # seconds
# Blocks are drawn as rectangles, since fonts leave seams between them: x, y, width, height.
BLOCKS = {block: (0, 16 - 2 * n, 8, 2 * n) for n, block in enumerate("▁▂▃▄▅▆▇█", start=1)}
BLOCKS |= {block: (0, 0, n, 16) for n, block in enumerate("▏▎▍▌▋▊▉", start=1)}
BLOCKS |= {"▀": (0, 0, 8, 8), "▔": (0, 0, 8, 2), "▐": (4, 0, 4, 16), "▕": (7, 0, 1, 16)}
BLOCKS |= {"▖": (0, 8, 4, 8), "▗": (4, 8, 4, 8), "▘": (0, 0, 4, 8), "▝": (4, 0, 4, 8)}


def dealt(seed, levels):
    players = with_bots([Player("You")], levels, "angry-birds")
    return Lineup(rule_set=RuleSet.usual(EDITIONS["angry-birds"]), players=players).deal(seed)


def midgame():
    """The first match that comes to a colourful hand in a later round."""
    for seed in count():
        bots = bots_for(match := dealt(seed, ["hard", "normal", "expert"]))
        while match.phase != "match-over":
            view = match.view(0)
            playable = {move.card for move in view.legal_moves if move.card}
            varied = len({card.split("-")[0] for card in view.hand}) == 5 and len(playable) >= 4
            is_lively = view.round > 2 and len(view.events) > 30 and view.phase == "play"
            if varied and is_lively and len(view.hand) == 7:
                return match
            match.play(*next_move(match, bots))


def short_round():
    """The first deal that is soon won by the person, with something to see on the way."""
    for seed in count():
        match = dealt(seed, ["hard", "normal"])
        bots = [create_bot(player.bot or "hard", player.seed) for player in match.players]
        twin = match.copy()
        while twin.phase not in OVER and twin.history.at < 26:
            twin.play(*next_move(twin, bots))
        moves = " ".join(step.move for step in twin.history.steps)
        if twin.position().scores[0] and "wild4" in moves and "king-pig" in moves:
            return match, bots[0]


def drawing(canvas, before=None):
    """The cells that differ from `before`."""
    boxes, letters = defaultdict(list), defaultdict(list)
    for y, row in enumerate(canvas.rows):
        cells = [(x, cell) for x, cell in enumerate(row) if not before or before.rows[y][x] != cell]
        for (_, paper), run in groupby(enumerate(cells), lambda c: (c[1][0] - c[0], c[1][1][2])):
            xs = [x for _, (x, _) in run]
            boxes[0, paper].append((xs[0] * WIDTH, y * HEIGHT, len(xs) * WIDTH, HEIGHT))
        for x, (text, ink, _, bold) in cells:
            if block := BLOCKS.get(text):
                boxes[1, ink].append((x * WIDTH + block[0], y * HEIGHT + block[1], *block[2:]))
            elif text.strip():
                letters[y, ink, bold].append((str(x * WIDTH), escape(text)))
    parts = [
        f'<path fill="{color}" d="{"".join(f"M{x} {y}h{w}v{h}h-{w}z" for x, y, w, h in some)}"/>'
        for (_, color), some in sorted(boxes.items())
    ]
    for (y, ink, bold), some in letters.items():
        (xs, text), weight = zip(*some, strict=True), ' font-weight="bold"' * bold
        place = f'x="{" ".join(xs)}" y="{y * HEIGHT + 12}"'
        parts.append(f'<text {place} fill="{ink}"{weight}>{"".join(text)}</text>')
    return "".join(parts)


def svg(canvas, *parts):
    size = f"{canvas.area.width * WIDTH} {canvas.area.height * HEIGHT}"
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" font-size="13" '
        'shape-rendering="crispEdges" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">'
    )
    return "\n".join([opening, drawing(canvas), *parts, "</svg>\n"])


async def still():
    async with running(midgame(), (124, 36)) as person:
        return svg(person.app.screen.painting.canvas)


async def moving():
    match, bot = short_round()
    async with running(match, (80, 24), settled=False, pace="normal", time_to_catch=1) as person:
        screen, frames, start = person.app.screen, [], monotonic()
        front, asked_at = screen.front, None
        while person.app.screen is screen:
            await asyncio.sleep(FRAME)
            frames.append((monotonic() - start, screen.painting.canvas))
            if (
                match.turn
                or match.phase in OVER
                or front.animation.beat
                or len(match.legal_moves(0)) < 2
            ):
                asked_at = None
            elif not asked_at:
                asked_at, move = monotonic(), bot.choose(match.view(0))
                front.cursor.point_at_move(replace(move, uno=False))
                screen.painting.repaint()
            elif monotonic() > asked_at + 0.8:
                front.act(GiveMove(0, move))
                asked_at = None
    frames = [(at, canvas) for at, canvas in frames if canvas.rows]
    loop = f'begin="0s;loop.end" dur="{frames[-1][0] + 2:.0f}s"'
    layers = [f'<set id="loop" attributeName="opacity" to="1" {loop}/>']
    for (_, before), (at, canvas) in pairwise(frames):
        if changes := drawing(canvas, before):
            span = f'begin="loop.begin+{at:.2f}s" end="loop.end"'
            shows = f'<set attributeName="display" to="inline" {span}/>'
            layers.append(f'<g display="none">{shows}{changes}</g>')
    return svg(frames[0][1], *layers)


if __name__ == "__main__":
    for name, draw in (("table", still), ("round", moving)):
        with tempfile.TemporaryDirectory() as home:
            os.environ["UNO_TUI_HOME"] = home
            Path(home, "seen-tips.txt").write_text("call king-pig boomerang challenge")
            (DOCS / f"{name}.svg").write_text(asyncio.run(draw()), encoding="utf-8")

"""The table's top row: the game and how it stands, or else a warning or a tip."""

from rich.cells import cell_len

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.view import terms_of
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.scene import Scene


def paint_heading(canvas: Canvas, look: Look, scene: Scene) -> None:
    palette, names, view, row = look.palette, scene.names, scene.view, canvas.area.row(0)
    if notice := scene.warning or scene.tip:
        paper = palette.alert if scene.warning else palette.text
        for y, line in enumerate(words.wrap([notice], row.width - 2)):
            canvas.fill(row.row(y), paper)
            words.paint_line(
                canvas, row.middle(words.width_of(line), 1).x, y, look, line, ink_on(paper), True
            )
        return
    canvas.fill(row, palette.panel)
    is_long = (view.rounds or view.target) > 1 or view.round > 1
    number = f"round {view.round}" + (
        f" of {view.rounds}" if view.round <= (view.rounds or 0) else ""
    )
    titles = [HOUSE_RULES[rule].title for rule in names.rules]
    title, goal = names.edition.title, names.goal(terms_of(view))
    if " of " in number and is_long:
        goal = goal.removesuffix(f"{view.rounds} rounds").rstrip(", ")
    parts = [scene.tag, title, number * is_long, goal, *(*scene.standing, "", "")[:2]]
    ends = [" · ".join(titles), f"{len(titles)} house rules" * (len(titles) > 1), ""]
    # From the least needed to the most, parts give way until the rest fit.
    for shorter in (
        None,
        (1, title.replace("UNO", "").strip()),
        (1, ""),
        (3, ""),
        (4 + bool(parts[5]), ""),
    ):
        if cell_len(" · ".join(filter(None, parts))) + 2 <= row.width:
            break
        if shorter:
            parts[shorter[0]] = shorter[1]
    first, *others = filter(None, [*parts, " "])
    x = canvas.write(1, 0, first, palette.accent, bold=True)
    x = canvas.write(x, 0, "".join(f" · {part}" for part in others[:-1]), palette.text)
    end = next(end for end in ends if not end or x + len(end) + 3 <= row.width)
    canvas.write(row.right - len(end) - 1, 0, end, palette.muted)

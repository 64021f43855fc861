"""A saved match at a glance: its rules, its players and scores, its table and its chart."""

from math import ceil

from rich.cells import cell_len

from uno_tui.art.cards import LARGEST, Deck
from uno_tui.art.look import Look
from uno_tui.core.match_titles import match_title
from uno_tui.language import tr, translated
from uno_tui.present import sheet as score_sheet
from uno_tui.present.rule_sets import rules_in_brief
from uno_tui.room.look_back import Glance
from uno_tui.text import mercy
from uno_tui.text.advice import top_card
from uno_tui.text.cast import characters
from uno_tui.text.names import Names, sentence, shown_name
from uno_tui.text.short_names import short_names
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.piles import paint_piles, paint_top_card, piles_size
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.paint.race import paint_race

_LEAST_TILE = 8  # columns, for a face with its name
_LEAST_CHART = (26, 4)  # columns and rows
_LEAST_FOR_A_COUNT = 10  # columns, for how many cards a player holds
_UNDER_A_FACE = 2  # rows, for the name and the score


def paint_preview(canvas: Canvas, look: Look, glance: Glance, note: str) -> None:
    """Paint a match. `note` says when it was played, and how far it has come."""
    area = canvas.area
    palette = look.palette
    sheet = glance.sheet
    names = Names.of(sheet)
    title = " · ".join(filter(None, [str(match_title(sheet.title or "")), names.title]))
    rules = f"{sentence(names.goal(sheet.terms))} · {rules_in_brief(sheet.game)}"
    y = 0
    for text, ink in ((title, palette.accent), (note, palette.text), (rules, palette.muted)):
        rows = words.wrap([text.removesuffix(" · ")], area.width)[: 1 + area.height // 9]
        y = words.paint_rows(canvas, 0, y, look, rows, ink, bold=ink == palette.accent)
    y += area.height > 24
    y = _paint_players(canvas, Rect(0, y, area.width, area.height - y), look, glance)
    y += area.height > 24
    rest = Rect(0, y, area.width, area.height - y)
    if glance.table:
        rest = _paint_table(canvas, rest, Deck.of(look, names), glance)
    if rest.height > 0 and rest.width > 0 and _has_a_chart(glance):
        chart = Canvas(rest.width, min(rest.height, 14))
        paint_race(chart, look, sheet)
        canvas.paste(chart, rest.x, rest.y)


def _has_a_chart(glance: Glance) -> bool:
    return bool(glance.sheet.rounds) and not glance.sheet.terms.is_one_round


def _paint_players(canvas: Canvas, rect: Rect, look: Look, glance: Glance) -> int:
    """Paint each player's face, name and score, the leader first. Return the row after them."""
    sheet = glance.sheet
    palette = look.palette
    count = len(sheet.players)
    lines = ceil(count / max(1, rect.width // _LEAST_TILE))
    across = ceil(count / lines)
    width = min(rect.width // across, 24)
    face_rows = max(3, min(rect.height // 3 // lines - 1, (width - 1) // 2))
    cast = characters(sheet.edition.cast, sheet.players, glance.little_ones)
    names = short_names(tuple(shown_name(player.name) for player in sheet.players), width - 1)
    height = portrait(look, cast[0], "calm", face_rows).area.height + _UNDER_A_FACE
    left = rect.middle(width * across, 1).x
    totals = sheet.totals
    for place, seat in enumerate(score_sheet.by_standing(sheet)):
        line, column = divmod(place, across)
        tile = Rect(left + column * width, rect.y + line * height, width - 1, height)
        has_won = seat in sheet.winners
        face = portrait(look, cast[seat], "glad" if has_won else "calm", face_rows)
        canvas.paste(face, tile.middle(*face.area.size).x, tile.y)
        ink = palette.accent if has_won else palette.text
        canvas.center(tile.row(height - 2), names[seat], ink)
        score = f"✦ {totals[seat]}" if has_won else str(totals[seat])
        if glance.table and not sheet.winners:
            cards = Names.of(sheet).cards(glance.table.sizes[seat])
            held = f"{score} · {translated(mercy.OUT) if seat in glance.table.out else cards}"
            longest = max(_LEAST_FOR_A_COUNT, cell_len(Names.of(sheet).cards(99)))
            score = held if width > len(f"{max(totals)} · ") + longest else score
        canvas.center(tile.row(height - 1), score, ink, bold=True)
    return rect.y + lines * height


def _paint_table(canvas: Canvas, rect: Rect, deck: Deck, glance: Glance) -> Rect:
    """Paint as much of the table as leaves room for the chart, and return that room."""
    view = glance.table
    assert view
    chart_width, chart_rows = _LEAST_CHART if _has_a_chart(glance) else (0, 0)
    for size in range(LARGEST, -1, -1):
        width, height = piles_size(deck, size)
        if width <= rect.width and height + chart_rows + size <= rect.height:
            paint_piles(canvas, rect._replace(height=height), deck, size, size, view, False)
            return Rect(rect.x, rect.y + height, rect.width, rect.height - height)
    card_width, card_height = deck.measure(0)
    if card_height + 1 <= rect.height and card_width + 2 + chart_width <= rect.width:
        paint_top_card(canvas, Rect(rect.x, rect.y, card_width, card_height + 1), deck, view)
        return Rect(rect.x + card_width + 2, rect.y, rect.width - card_width - 2, rect.height)
    on_top = tr("On top: {card}", card=top_card(view, Names.of(glance.sheet)))
    canvas.center(rect, on_top, deck.look.palette.text)
    return Rect(rect.x, rect.y + 1, rect.width, rect.height - 1)

"""A player's records at a glance, beside the list of players in a large window."""

from uno_tui.art.look import Look
from uno_tui.core.sheet import Entrant
from uno_tui.storage.judged import Judgements
from uno_tui.storage.profile import Profile
from uno_tui.storage.records import PlayerRecord
from uno_tui.text.cast import characters
from uno_tui.text.names import shown_name
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.accuracy import paint_accuracy
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.portraits import portrait

_CHART_ROWS = 10


def paint_record(
    canvas: Canvas, look: Look, record: PlayerRecord, judged: Judgements, profile: Profile
) -> None:
    area = canvas.area
    palette = look.palette
    latest = [*record.played, *record.on_the_pad][0]
    known = (profile.member(one) or one for one in latest.summary.holders)
    players = tuple(Entrant(one.name, one.bot, face=one.face) for one in known)
    face = portrait(look, characters(latest.summary.cast, players)[latest.holder], "glad", 12)
    canvas.paste(face, area.middle(face.area.width, 1).x, 0)
    y = face.area.height
    canvas.center(area.row(y), shown_name(record.name), palette.accent, bold=True)
    y += 2
    rated = [one.accuracy for _, one in reversed(record.rated(judged)) if one.accuracy is not None]
    if rated:
        chart = Canvas(area.width, _CHART_ROWS)
        paint_accuracy(chart, look, rated)
        canvas.paste(chart, 0, y)
        y += _CHART_ROWS
    half = area.width // 2
    for row, stat in enumerate(record.stats(), start=y):
        canvas.write(0, row, clip(stat.label, half - 1), palette.muted)
        canvas.write(half, row, clip(stat.value, half), palette.text)

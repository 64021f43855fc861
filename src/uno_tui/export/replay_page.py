"""A match as one web page that needs nothing else: its result, its score sheet and its replay."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

import htpy as h
import msgspec
from markupsafe import Markup
from msgspec.structs import replace

from uno_tui.art import svg, themes
from uno_tui.art.cards import Deck
from uno_tui.art.look import SHAPES, Look
from uno_tui.core.cards import COLORS, HIDDEN
from uno_tui.core.setup import PERSON
from uno_tui.core.sheet import ScoreSheet
from uno_tui.export.frames import Film
from uno_tui.export.score_chart import score_chart
from uno_tui.language import current_language, tr, translated, trp
from uno_tui.present import sheet as score_sheet
from uno_tui.present.rule_sets import rules_in_brief
from uno_tui.table.protocol import Replays
from uno_tui.text import story
from uno_tui.text.advice import NO_COLOR
from uno_tui.text.cast import Character, characters, own_face
from uno_tui.text.names import Names, color_name, shown_name
from uno_tui.text.narrate import direction_name
from uno_tui.text.short_names import short_names

_STATIC = Path(__file__).parent / "static"
_STYLES = (_STATIC / "replay.css", svg.OWN_NAMES_STYLE)
_NO_NETWORK = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"


def replay_page(source: Replays | ScoreSheet, seat: int = 0) -> str:
    """Make the page of a match, which opens on a seat's hand, or of a score pad."""
    if isinstance(source, ScoreSheet):
        sheet, film, little_ones = _for_any_reader(source), None, False
    else:
        outline = source.outline()
        sheet, little_ones = _for_any_reader(outline.sheet), outline.little_ones
        film = Film(source, Names.of(sheet))
    palettes, _ = themes.load()
    palette = palettes.get(sheet.edition.theme, palettes[themes.BASE_THEME])
    deck = Deck.of(Look(palette), Names.of(sheet))
    cast = characters(sheet.edition.cast, sheet.players, little_ones)
    headline, more = score_sheet.headlines(sheet, len(sheet.rounds))
    content = h.main[
        h.header[h.h1[headline], h.p(".game")[score_sheet.title(sheet)]],
        _replay(film, sheet, cast, deck) if film and film.rounds else None,
        _result(sheet, cast, more),
        bool(sheet.rounds) and _scores(sheet),
    ]
    body = Markup(content)
    colors = "".join(f"--{name}:{color};" for name, color in svg.colors(palette).items())
    return str(
        h.html(lang=current_language().replace("_", "-"))[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width,initial-scale=1"),
                h.meta(http_equiv="Content-Security-Policy", content=_NO_NETWORK),
                h.title[score_sheet.title(sheet)],
                h.style[Markup(f":root{{{colors}}}"), *map(_file, _STYLES)],
            ],
            h.body(data_seat=seat)[
                body,
                h.svg("#art", aria_hidden="true")[Markup(svg.Gallery().missing([body]))],
                h.script[_file(_STATIC / "replay.js")] if film and film.rounds else None,
            ],
        ]
    )


def _file(path: Path) -> Markup:
    return Markup(path.read_text(encoding="utf-8"))


def _for_any_reader(sheet: ScoreSheet) -> ScoreSheet:
    """Give a name to a player who has none, as "You" would be taken for the reader."""
    taken = {player.name for player in sheet.players}
    numbered = (tr("Player {number}", number=number) for number in count(1))
    name = next(name for name in numbered if name not in taken)
    players = (
        replace(one, name=name, face=one.face or own_face(PERSON)) if one.name == PERSON else one
        for one in sheet.players
    )
    return replace(sheet, players=tuple(players))


def _result(sheet: ScoreSheet, cast: Sequence[Character], remark: str) -> h.Node:
    names = Names.of(sheet)
    totals = sheet.totals
    return h.section[
        h.h2[tr("The result") if sheet.winners else tr("So far")],
        h.p[remark],
        h.ol(".standing")[
            (
                h.li(class_={"winner": seat in sheet.winners})[
                    svg.portrait(cast[seat], "glad" if seat in sheet.winners else "calm"),
                    h.span[names.name(seat)],
                    h.b[totals[seat]],
                ]
                for seat in score_sheet.by_standing(sheet)
            )
        ],
        h.ul(".story")[(h.li[line] for line in story.story(sheet, names))],
        h.p(".game")[rules_in_brief(sheet.game)],
    ]


def _replay(film: Film, sheet: ScoreSheet, cast: Sequence[Character], deck: Deck) -> h.Node:
    """Lay out the table, which stays hidden until the script has filled it."""
    names = Names.of(sheet)
    players = tuple(map(shown_name, names.players))
    width = 7 if len(cast) > 3 else 12
    seats = (
        h.button(".seat", type="button", aria_label=name)[
            svg.portrait(face), h.span(".name")[short], h.b(".count")
        ]
        for name, short, face in zip(players, short_names(players, width), cast, strict=True)
    )
    pictures = (
        h.span(role="img", aria_label=names.card(card))[svg.card(deck, card, color)]
        for card, color in film.pictures
    )
    swatches = (
        h.b(class_=["swatch", color])[f"{SHAPES[color]} {color_name(color)}"] for color in COLORS
    )
    label = trp("heading", "Replay")
    needs_a_script = tr("To watch the moves, open this file in a browser that runs JavaScript.")
    keys = tr("Tap a player to see their cards. Keys: ← → step, Space plays, ↑ ↓ change the round.")
    return [
        h.noscript[h.p(".game")[needs_a_script]],
        h.section("#replay", hidden=True, class_={"barn": deck.figures}, aria_label=label)[
            h.div("#seats")[seats],
            h.div("#felt")[
                h.div(".pile")[
                    svg.barn(deck) if deck.figures else svg.card(deck, HIDDEN), h.b("#left")
                ],
                h.div(".pile")[h.div("#top"), h.b("#waiting")],
                h.div(".facts")[
                    swatches,
                    h.b(".swatch.none")[translated(NO_COLOR)],
                    (h.span(".way", data_way=way)[direction_name(way)] for way in (1, -1)),
                ],
            ],
            h.p("#words", aria_live="polite"),
            h.div("#hands")[(h.div[h.h3[name], h.div(".cards")] for name in players)],
            _controls(len(film.rounds)),
            h.p(".game")[keys],
            h.template("#pictures")[pictures],
            h.script("#film", type="application/json")[_as_script_data(film.rounds)],
        ],
    ]


def _controls(rounds: int) -> h.Node:
    play, pause = trp("replay", "Play"), trp("replay", "Pause")
    return h.div("#controls")[
        h.button("#back", type="button", aria_label=tr("The move before"))["‹"],
        h.button("#run", type="button", data_stopped=play, data_running=pause)[play],
        h.button("#on", type="button", aria_label=tr("The next move"))["›"],
        h.input("#move", type="range", min=0, value=0, aria_label=trp("replay", "Move")),
        h.select("#round", aria_label=trp("score column", "Round"))[
            (h.option[tr("Round {number}", number=number)] for number in range(1, rounds + 1))
        ],
        h.button("#all", type="button", aria_pressed="false")[tr("All hands")],
    ]


def _as_script_data(value: object) -> Markup:
    """Encode JSON in which no name can end the script element."""
    return Markup(msgspec.json.encode(value).decode().replace("<", "\\u003c"))


def _scores(sheet: ScoreSheet) -> h.Node:
    headings = [
        trp("score column", "Round"),
        *(shown_name(player.name) for player in sheet.players),
    ]
    after_each = enumerate(zip(sheet.rounds, sheet.race()[1:], strict=True), start=1)
    rows = (
        h.tr[
            h.th(scope="row")[number],
            (
                h.td(class_={"won": seat in sheet.team(round_.winner)})[
                    total,
                    bool(gain) and h.small[f"+{gain}"],
                    seat in round_.out
                    and h.small[score_sheet.in_place_of_a_hand(sheet, number, seat)],
                ]
                for seat, (total, gain) in enumerate(zip(totals, round_.gains, strict=True))
            ),
        ]
        for number, (round_, totals) in after_each
    )
    heading = h.tr[(h.th(scope="col")[words] for words in headings)]
    return h.section[
        h.h2[tr("Score sheet")],
        score_chart(sheet),
        h.div(".wide", tabindex="0")[h.table[h.thead[heading], h.tbody[rows]]],
    ]

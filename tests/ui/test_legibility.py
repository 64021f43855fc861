"""What is painted can be told apart, at the awkward tables too."""

from itertools import chain, pairwise
from random import Random
from string import ascii_uppercase

import pytest

from tests.helpers import NAMES, new_pad, scored
from tests.ui.test_painting import COLORFUL, decks, frame_of
from uno_tui import Match
from uno_tui.art import sprites, themes
from uno_tui.art.card_pixels import card_pixels
from uno_tui.art.cards import SIZES, Deck
from uno_tui.art.colors import contrast
from uno_tui.art.glyphs import shout
from uno_tui.art.look import Look
from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, HIDDEN, RANK_OF
from uno_tui.core.editions import EDITIONS
from uno_tui.present.storyboard import Showing
from uno_tui.text.names import Names
from uno_tui.ui.actions import PickSeat
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import stub
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.race import paint_race
from uno_tui.ui.paint.seats import paint_speech, seat_ink
from uno_tui.ui.paint.table import paint_table

THEMES = themes.load()[0]
ALIKE = ("Christopher", "Grandma Rose", "Grandma Wilhelmina", "Christina", *NAMES[:6])
MOO = Deck.of(Look(THEMES["moo"]), Names(EDITIONS["moo"], ()))


def table_of(seats, edition="classic"):
    top, *deck = (card for card in EDITIONS[edition].deck if COLOR_OF[card])
    hands = [deck[5 * seat : 5 * seat + 5] for seat in range(seats)]
    position = {"edition": edition, "hands": hands, "discard": [top]}
    return frame_of(Match.from_position(position, ALIKE[:seats])), hands


def painted(frame, size=(80, 24)):
    canvas = Canvas(*size, COLORFUL.palette.background)
    return canvas, paint_table(canvas, COLORFUL, frame)


def colors_in(canvas):
    return {color for cell in chain(*canvas.rows) for color in cell[1:3]}


@pytest.mark.parametrize("size", [(6, 4), (8, 4), (8, 5), (11, 4)], ids=str)
def test_a_small_figure_is_round_and_shows_its_colour(size):
    rows = stub(MOO, "blue-dog", *size).rows
    assert rows[-1][0][2] is None and rows[-1][-1][2] is None
    assert sum(MOO.look.palette.blue in cell for cell in chain(*rows)) >= size[0] * size[1] / 3


@pytest.mark.parametrize("room", [(49, 5), (68, 7)], ids=str)
def test_a_childs_choice_is_marked_in_no_colour(room):
    canvas, palette = Canvas(*room), MOO.look.palette
    hand = Hand(["blue-cow"] * 5, frozenset({"blue-cow"}), 1, clickable=True, is_framed=True)
    paint_hand(canvas, canvas.area, MOO, hand)
    assert "↑" in "".join(canvas.lines())
    assert not colors_in(canvas) & {palette.accent, palette.yellow}


@pytest.mark.parametrize("color", COLORS)
def test_every_wild_stands_out_from_the_colour_named(color):
    for deck, cards in decks():
        for card in (card for card in cards if not COLOR_OF[card] and not deck.figures):
            for size in range(len(SIZES)):
                pixels = card_pixels(deck, card, size, color)
                upper = chain(*pixels[: len(pixels) // 2])
                paper = deck.paper(card, color)
                assert sum(contrast(p, paper) > 2 for p in upper) >= 10, (card, size)


@pytest.mark.parametrize("rank", ["draw4", "shed", "again", "wild-reverse4", "wild-roulette"])
def test_a_glyph_of_no_mercy_is_like_no_other(rank):
    others = dict(sprites.sheet("glyphs").pictures)
    own = others.pop(rank)
    for other in others.values():
        assert not {*own.sizes, own.text} & {*other.sizes, other.text}


def test_every_action_of_no_mercy_has_its_own_symbol_and_a_picture_in_every_size():
    deck = Deck.of(Look(THEMES["no-mercy"]), Names(EDITIONS["no-mercy"], ()))
    cards = {card for card in deck.edition.deck if EFFECT_OF[card].is_action}
    assert len({deck.index(card, "red") for card in cards}) == len({RANK_OF[c] for c in cards})
    for card in (*cards, HIDDEN):
        picture = deck.picture(card)
        assert all(picture.sizes) and len(picture.text) == 3


def test_every_capital_can_be_shouted_and_no_two_are_alike():
    assert len({str(shout(letter, "#ffffff", 1)) for letter in ascii_uppercase}) == 26


@pytest.mark.parametrize("theme", THEMES)
def test_edges_and_speech_stand_out_from_the_table(theme):
    look = Look(THEMES[theme])
    edge = Deck.of(look, Names(EDITIONS["classic"], ())).edge()
    paint_speech(canvas := Canvas(20, 1), Rect(0, 0, 9, 0), look, "Hello")
    for ground in (look.palette.background, look.palette.felt):
        assert min(contrast(edge, ground), contrast(canvas.rows[0][5][2], ground)) >= 3


@pytest.mark.parametrize("seats", [3, 4, 10])
def test_open_hands_do_not_run_together(seats):
    frame, frame.scene.all_hands = table_of(seats)
    canvas, layout = painted(frame)
    suits = {COLORFUL.palette.suit(color) for color in COLORS}
    for above, below in pairwise(canvas.rows[layout.hand.y : layout.hand.bottom]):
        for upper, lower in zip(above, below, strict=True):
            assert not (upper[2] in suits and lower[2] in suits)


@pytest.mark.parametrize("seed", range(30))
def test_no_line_of_the_chart_goes_down(seed):
    dice, pad = Random(seed), new_pad(3, rounds=8)
    for number in range(1, 9):
        winner = dice.randrange(3)
        hands = ("wild " * dice.randrange(2) + "7" if n != winner else "" for n in range(3))
        pad.apply(scored(number, winner, *hands))
    paint_race(canvas := Canvas(60, 8), COLORFUL, pad.sheet())
    for seat in range(3):
        ink, tops = seat_ink(COLORFUL, seat), []
        for column in list(zip(*canvas.rows, strict=True))[:44]:
            halves = [(i if t == "▀" else p, i if t == "▄" else p) for t, i, p, _ in column]
            tops += [y for y, pixel in enumerate(chain(*halves)) if pixel == ink][:1]
        assert tops and tops == sorted(tops, reverse=True)


@pytest.mark.parametrize("size", [(80, 24), (46, 36)], ids=str)
def test_names_that_begin_alike_are_not_cut_alike(size):
    frame, hands = table_of(10)
    frame.scene.all_hands = hands
    frame.scene.showing = Showing("Who deals?", [hand[0] for hand in hands], ALIKE)
    lanes, lanes.scene.open_hands = table_of(4, "moo")
    for one in (frame, lanes):
        text = "\n".join(painted(one, size)[0].lines())
        assert not any(cut in text for cut in ("Gr…", "Grand…", "Grandma…", "Chris…"))


def test_every_seat_can_be_clicked():
    lanes, lanes.scene.open_hands = table_of(4, "moo")
    for frame in (table_of(4)[0], lanes):
        canvas, _ = painted(frame)
        for seat in range(4):
            spot = canvas.find(PickSeat(seat))
            assert canvas.action_at(spot.x + 1, spot.y) == PickSeat(seat)

"""The table is whole at every size, whoever sits at it."""

import colorsys
from collections import Counter
from itertools import chain, combinations

import pytest
from rich.cells import cell_len

from tests.helpers import NAMES, given, when, with_bots
from tests.mercy import awkward_tables
from uno_tui import Match
from uno_tui.art import themes
from uno_tui.art.card_pixels import card_pixels, figure_pixels
from uno_tui.art.cards import SIZES, Deck
from uno_tui.art.glyphs import glyph
from uno_tui.art.look import Look
from uno_tui.core.cards import COLOR_OF, COLORS, EXTRA_WILDS
from uno_tui.core.editions import EDITIONS
from uno_tui.core.scorer import sheet_of
from uno_tui.present.scene import still_scene
from uno_tui.present.storyboard import Beat, Flight, storyboard
from uno_tui.storage.settings import Settings
from uno_tui.text.names import Names
from uno_tui.ui.actions import PickCard
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.cards import face, stub
from uno_tui.ui.paint.frame import Frame
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.layout import lay_out
from uno_tui.ui.paint.table import paint_table

WINDOWS = [
    (80, 24),
    (99, 30),
    (120, 36),
    (140, 42),
    (200, 55),
    (200, 24),
    (80, 60),
    (46, 36),
    (60, 50),
]
COLORFUL = Look(themes.load()[0]["classic"])
LOOKS = [COLORFUL, Look(themes.COLORLESS, pixels=False)]
AWKWARD = ("[/]", "[Bob]", "Zoë", "山田", "Zoe\u0308 2", *NAMES[:5])


def crowd(seats, held):
    deck = list(EDITIONS["angry-birds"].deck)
    deck.remove("red-5")
    hands = [deck[:held], *([card] for card in deck[held : held + seats - 1])]
    position = {"edition": "angry-birds", "hands": hands, "discard": ["red-5"]}
    return Match.from_position(position, AWKWARD[:seats])


def frame_of(match, beat=None, progress=0):
    scene = still_scene(
        beat or Beat(match.view(0), 0), Names.of(match), sheet_of(match), 0, Settings()
    )
    return Frame(scene=scene, hand=Hand(scene.hand.cards, clickable=True), progress=progress)


@pytest.mark.parametrize("look", LOOKS, ids=["colour", "none"])
@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_every_card_and_seat_is_in_sight(look, size):
    for seats, held in [(2, 1), (3, 7), (4, 16), (5, 17), (7, 25), (10, 40), (10, 80)]:
        frame = frame_of(crowd(seats, held))
        cards = frame.hand.cards
        frame.hand = Hand(cards, frozenset(cards[::2]), chosen=held // 2, clickable=True)
        canvas = Canvas(*size, look.palette.background)
        layout, lines = paint_table(canvas, look, frame), canvas.lines()
        assert {cell_len("".join(cell[0] for cell in row)) for row in canvas.rows} == {size[0]}
        assert all(name in "\n".join(lines) for name in AWKWARD[:seats])
        for index, card in enumerate(cards):
            spot = canvas.find(PickCard(index))
            assert canvas.action_at(spot.x + 1, spot.y) == PickCard(index)
            rows = canvas.rows[spot.y : spot.bottom]
            corner = "".join(cell[0] for row in rows for cell in row[spot.x : spot.x + 4])
            assert Deck.of(look, frame.scene.names).index(card) in corner
        places = [*layout.seats.values(), layout.felt, layout.log, layout.status, layout.hand]
        cells = [(x, y) for p in places for x in range(p.x, p.right) for y in range(p.y, p.bottom)]
        assert len(cells) == len(set(cells))
        assert all(0 <= x < size[0] and 0 < y < size[1] for x, y in cells)


@pytest.mark.parametrize("size", [(80, 48), (200, 24), (200, 55)], ids=str)
def test_a_tall_or_wide_window_grows_the_cards(size):
    deck = Deck.of(COLORFUL, Names(EDITIONS["classic"], ()))
    assert lay_out(Canvas(*size).area, deck, 3, 0).size > 0


def decks(look=None):
    for edition in EDITIONS.values():
        extras = set(EXTRA_WILDS) if edition.takes_extras else set()
        for rules in (edition.usual_rules, edition.house_rules)[: 1 + edition.has_barn]:
            deck = Deck.of(look or Look(themes.load()[0][edition.id]), Names(edition, rules))
            yield deck, set(edition.full_deck(rules)) | extras


@pytest.mark.parametrize("look", LOOKS, ids=["colour", "none"])
def test_no_two_cards_look_alike_even_without_colour(look):
    for deck, cards in decks(look):
        for size in range(len(SIZES)):
            assert len({tuple(face(deck, card, size).lines()) for card in cards}) == len(cards)


def suit_of(pixel, palette):
    """The suit whose hue is within 20 degrees of a pixel's, unless that is pale, grey or dark."""

    def hsv(color):
        return colorsys.rgb_to_hsv(*(int(color[n : n + 2], 16) / 255 for n in (1, 3, 5)))

    hue, saturation, value = hsv(pixel)
    near = (c for c in COLORS if abs((hsv(palette.suit(c))[0] - hue + 0.5) % 1 - 0.5) <= 20 / 360)
    return next(near, None) if saturation >= 0.4 and value >= 0.4 else None


@pytest.mark.parametrize("size", range(len(SIZES)))
def test_a_card_is_its_own_colour_first(size):
    faults = []
    for deck, cards in decks():
        palette = deck.look.palette
        for card in sorted(cards):
            color = COLOR_OF[card]
            drawn = (
                figure_pixels(deck, card, size, color)
                if deck.figures
                else card_pixels(deck, card, size, color, None)
            )
            pixels = list(filter(None, chain(*drawn)))
            hues = Counter(suit_of(pixel, palette) for pixel in pixels)
            own = hues[color] if color else pixels.count(palette.wild)
            other = max(hues[suit] for suit in COLORS if suit != color)
            if own < 0.45 * len(pixels) or own < 2 * other:
                faults.append((deck.sheet, card, own, other, len(pixels)))
    assert faults == []


@pytest.mark.parametrize(("size", "seen"), [(0, 5), (1, 8), (2, 9), (3, 12), (4, 16)])
def test_the_whole_number_or_symbol_is_in_what_is_seen_of_a_covered_card(size, seen, monkeypatch):
    monkeypatch.setattr("uno_tui.art.card_pixels.glyph_ink", lambda _: "#123456")
    for deck, cards in decks():
        for card in (card for card in cards if COLOR_OF[card] and not deck.figures):
            pixels = card_pixels(deck, card, size, COLOR_OF[card], seen)
            inked = [
                (x, y) for y, row in enumerate(pixels) for x, p in enumerate(row) if p == "#123456"
            ]
            columns, rows = zip(*inked, strict=True)
            assert max(columns) < seen - (size > 1) and max(rows) - min(rows) >= 4


@pytest.mark.parametrize("room", [4, 7, 11, 14])
def test_the_actions_differ_in_outline_alone(room):
    def outline(rank):
        pixels = glyph(COLORFUL, rank, "#ffffff", room, room)
        return {(x, y) for y, row in enumerate(pixels) for x, pixel in enumerate(row) if pixel}

    for one, other in combinations(map(outline, ("skip", "draw2", "reverse", "boomerang")), 2):
        assert len(one & other) < 0.6 * len(one | other)


def test_a_card_that_cannot_be_played_keeps_its_face():
    for deck, cards in decks():
        for card in cards:
            faces = (face(deck, card, 2, dull=dull).rows[1:-1] for dull in (False, True))
            bright, dull = ([row[1:-1] for row in rows] for rows in faces)
            assert bright == dull


HANDS = ["king-pig red-boomerang wild4", "wild4 red-2", "red-draw2 wild4 red-7"]


def effects_of(match, move):
    before = match.view(0)
    when(match, move)
    beats = storyboard(before, match.view(0), Names.of(match))
    for look in LOOKS:  # every frame can be drawn, in the least room
        for beat in beats:
            for progress in (0, 0.5, 0.99):
                paint_table(Canvas(46, 36, "#000000"), look, frame_of(match, beat, progress))
    return [effect for beat in beats for effect in beat.effects]


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("1: play wild4 blue", ["Shout +4", "Shot wild4 2"]),
        ("1: play wild4 blue, 2: play wild4 red", ["Shout +4", "Shout +8", "Shot wild4 0"]),
        ("1: play wild4 blue, 2: play wild4 red, 0: play red-boomerang", ["Shot red-boomerang 2"]),
        ("1: play wild4 blue, 2: challenge", ["Shout ?", "Shout BLUFF!", "Shout +4"]),
        ("1: play red-2 uno", ["Shout UNO!"]),
        ("1: play red-2, 0: catch", ["Shout CAUGHT!"]),
        ("1: play red-2, 2: play red-7, 0: play king-pig green", ["Dealer", "Shout !"]),
        (
            "1: play red-2, 2: play red-7, 0: draw, 0: pass, 1: play wild4 red",
            ["Shout +4", "Shot wild4 2", "Party"],
        ),
    ],
)
def test_each_moment_has_motion_of_its_own(moves, told):
    match = with_bots(given(HANDS, "red-5", rules="bonus-cards stacking", turn=1), 1, 2)
    *before, last = moves.split(", ")
    when(match, *before)
    words = {"Shout": "{0.words}", "Shot": "{0.card} {0.end}"}
    found = [
        f"{type(e).__name__} {words.get(type(e).__name__, '').format(e)}".strip()
        for e in effects_of(match, last)
    ]
    assert list(dict.fromkeys(name for name in found if name != "Flight")) == told


@pytest.mark.parametrize(("rules", "sounds"), [("", ["OINK!"]), ("no-stickers", [])])
def test_in_moo_the_old_figure_tumbles_and_the_new_one_speaks_if_it_has_a_face(rules, sounds):
    match = given(["red-pig blue-cow farmer", "blue-dog"], "red-cow", edition="moo", rules=rules)
    effects = effects_of(match, "0: play red-pig")
    assert Flight("red-cow", "top", "draw", "tumble") in effects
    assert [effect.words for effect in effects if not isinstance(effect, Flight)] == sounds


def test_king_pig_deals_card_by_card_and_shows_no_face():
    match = given(["king-pig red-1 red-2", "blue-1", "blue-2"], "red-5", "red-7 blue-7 green-7")
    flights = [
        (e.card, e.end)
        for e in effects_of(match, "0: play king-pig green")
        if isinstance(e, Flight)
    ]
    assert flights == [("king-pig", "top"), ("?", 1), ("?", 2), ("?", 1)]


@pytest.mark.parametrize("edition", ["classic", "angry-birds"])
@pytest.mark.parametrize(
    ("play", "told"),
    [
        ("wild-all2 blue", {"Shout", "Shot"}),
        ("wild-until blue", {"Shout", "Shot"}),
        ("wild-draw10 blue", {"Shout", "Shot"}),
        ("wild-again blue", {"Shout"}),
        ("wild-shuffle blue", set()),
        ("wild-swap blue swap 1", set()),
        ("wild-shed red", {"Shout"}),
    ],
)
def test_each_extra_wild_moves(edition, play, told):
    card = play.split()[0]
    hands = [f"{card} red-1 red-2 blue-3 blue-4", "blue-1", "blue-2"]
    match = given(hands, "red-5", edition=edition, extras={card: 1})
    effects = effects_of(match, f"0: play {play}")
    assert {type(effect).__name__ for effect in effects} == {"Flight", *told}
    assert len(effects) > 1


@pytest.mark.parametrize("look", LOOKS, ids=["colour", "none"])
@pytest.mark.parametrize("name", ["Gran's Revenge", "[/]", "山" * 10])
def test_a_card_bears_the_familys_name_for_it(look, name):
    edition = EDITIONS["classic"].with_extras({"wild-draw6": 1}, {"wild-draw6": name})
    lines = face(Deck.of(look, Names(edition, ())), "wild-draw6", 4).lines()
    assert name in "".join(lines)
    assert {cell_len(line) for line in lines} == {SIZES[4].card[0]}


@pytest.mark.parametrize("size", WINDOWS, ids=str)
@pytest.mark.parametrize("held", [2, 5, 7])
@pytest.mark.parametrize("for_a_child", [False, True])
def test_the_animal_on_the_door_is_drawn_as_the_one_in_the_hand(
    size, held, for_a_child, monkeypatch
):
    others = ["red-pig", "red-dog", "green-pig", "green-dog", "yellow-pig", "yellow-dog"]
    match = given([" ".join(["red-cow", *others][:held]), "farmer"], "blue-cow", edition="moo")
    frame, drawn, sprite = frame_of(match), {}, Deck.sprite
    if for_a_child:
        frame.scene.open_hands = [match.view(seat).hand for seat in (0, 1)]
    monkeypatch.setattr(
        Deck, "sprite", lambda *given: drawn.update({given[1]: given[2]}) or sprite(*given)
    )
    for name, cached in (("hand.face", face), ("hand.stub", stub), ("piles.face", face)):
        monkeypatch.setattr(f"uno_tui.ui.paint.{name}", cached.__wrapped__)
    paint_table(Canvas(*size), COLORFUL, frame)
    is_too_crowded = held > 5 and size[0] <= 80
    assert drawn["red-cow"] == drawn["blue-cow"] or is_too_crowded


def test_the_banner_of_a_reverse_leaves_the_top_card_in_sight():
    match = given(["red-1", "red-2"], "red-reverse", edition="classic")
    pictures = []
    for banner in ("", "««« anticlockwise «««"):
        paint_table(
            canvas := Canvas(80, 24),
            COLORFUL,
            frame_of(match, Beat(match.view(0), 1, banner=banner)),
        )
        pictures.append(canvas.rows)
    assert sum(one != other for one, other in zip(*pictures, strict=True)) == 1


def painted_rows(frame, size=(46, 36)):
    canvas = Canvas(*size)
    paint_table(canvas, COLORFUL, frame)
    return ["".join(cell[0] for cell in row) for row in canvas.rows]


def test_a_long_tip_and_a_long_hint_cover_neither_names_nor_the_latest_news():
    frame = frame_of(awkward_tables()["stack"])
    frame.tip = "Wild Draw Six: the next player draws 6 and loses the turn."
    frame.scene.log = [["Older news"], ["Old news"], ["The latest news"]]
    frame.scene.status = ["A hint that goes on. " * 5]
    shown = "\n".join(painted_rows(frame))
    assert all(words in shown for words in (*frame.scene.names.players, "The latest news"))


def test_long_labels_in_a_crowded_hand_stand_apart():
    rows = painted_rows(frame_of(awkward_tables()["stack"]))
    assert any("▏>>|▲" in row for row in rows)

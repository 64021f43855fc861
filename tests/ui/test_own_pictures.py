"""Any rank can be drawn in any base, with any kind of picture, on both front ends."""

from functools import cache
from itertools import chain
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from tests.ui.test_painting import COLORFUL, LOOKS
from uno_tui.art import svg, themes
from uno_tui.art.cards import LARGEST, SIZES, Deck
from uno_tui.art.letters import in_letters, steady_emoji
from uno_tui.art.look import Look
from uno_tui.art.scaling import scaled, trimmed
from uno_tui.core.box import Box, CardEntry
from uno_tui.core.cards import ANIMALS, HIDDEN, RANKS
from uno_tui.core.editions import SHIPPED, find_edition
from uno_tui.core.pictures import USUAL_PALETTE, Picture
from uno_tui.present.storyboard import Dealer, Flight, Shot, Shout
from uno_tui.storage.edition_file import read_edition
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import face, stub
from uno_tui.ui.paint.effects import paint_effects
from uno_tui.ui.paint.hand import Hand, paint_hand

ASCII = Look(themes.COLORLESS, pixels=False, emoji=False)
WITH_AND_WITHOUT_COLOUR = pytest.mark.parametrize("look", LOOKS, ids=["colour", "none"])
EVERY_SIZE = range(len(SIZES))
CARDS = [rank if RANKS[rank].wild else f"red-{rank}" for rank in RANKS]
KINDS = {
    "none": None,
    "emoji": Picture(emoji="🦕"),
    "joined": Picture(emoji="👩🏽‍🚀"),
    "few": Picture(rows="v.v .v."),
    "wide": Picture(rows="vw" * 12 + " " + "wv" * 12),
    "most": Picture(rows=" ".join(["vvvw" * 6] * 24)),
    "small": Picture(small=" ".join(["vvvvwwww"] * 8)),
    "text": Picture(small=" ".join(["vvvvwwww"] * 8), text=("0123456789abcdef",) * 6),
}


@cache
def with_every_rank(base, kind):
    """An edition whose cards all have one picture, so that nothing else can tell them apart."""
    pictures = dict.fromkeys([*RANKS, "back"], KINDS[kind]) if KINDS[kind] else {}
    cards = {rank: CardEntry(count=2) for rank in RANKS}
    return find_edition("all", Box(base=base, cards=cards, pictures=pictures))


def own(base="classic", look=COLORFUL, **cards):
    entries = {rank: CardEntry(count=2, **entry) for rank, entry in cards.items()}
    return Deck(look, find_edition("own", Box(base=base, cards=entries)))


def text_of(canvas):
    return "\n".join(canvas.lines())


def is_a_grid(canvas):
    widths = {cell_len("".join(cell[0] for cell in row)) for row in canvas.rows}
    return widths == {canvas.area.width}


def drawing_of(markup):
    return ElementTree.fromstring(f"<all>{markup}{svg.Gallery().missing([markup])}</all>")


def alike(drawn):
    """The cards that look as an earlier one does."""
    first = {}
    return [(first[how], card) for card, how in drawn if first.setdefault(how, card) != card]


@pytest.mark.parametrize(
    ("base", "kind"),
    [
        (base, kind)
        for base in SHIPPED
        for kind in KINDS
        # Where every rank has a family's picture, a base is only its cards or its figures.
        if base in ("classic", "moo") or kind in ("none", "emoji")
    ],
)
def test_every_rank_is_told_apart_in_every_base(base, kind):
    edition = with_every_rank(base, kind)
    for look in (*LOOKS, ASCII):
        deck = Deck(look, edition, textures=edition.has_barn and kind == "few")
        for size in EVERY_SIZE:
            faces = {card: face(deck, card, size) for card in (*CARDS, HIDDEN)}
            assert all(one.area.size == deck.measure(size) for one in faces.values())
            assert all(map(is_a_grid, faces.values()))
            assert alike((card, text_of(one)) for card, one in faces.items()) == []
        for room in ((5, 1), (7, 4)):
            stubs = {card: stub(deck, card, *room) for card in CARDS}
            assert all(map(is_a_grid, stubs.values()))
            assert alike((card, repr(one.rows)) for card, one in stubs.items()) == []
    deck = Deck(COLORFUL, edition)
    assert alike((card, svg.card(deck, card)) for card in (*CARDS, HIDDEN)) == []


@WITH_AND_WITHOUT_COLOUR
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("base", ["classic", "moo"])
def test_a_hand_keeps_the_grid_however_its_cards_are_covered(base, kind, look):
    deck = Deck(look, with_every_rank(base, kind))
    cards = ["red-5", "red-cow", "blue-skip", "farmer", "wild4"] * 2
    for size, height in ((0, 6), (1, 8), (2, 11), (4, 16)):
        for width in range(30, 190, 13):
            canvas = Canvas(width, height, "#000000")
            places = paint_hand(canvas, canvas.area, deck, Hand(cards), size)
            canvas.mend()
            assert len(places) == len(cards) and is_a_grid(canvas)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("base", ["classic", "moo"])
def test_whatever_moves_is_seen(base, kind):
    edition = with_every_rank(base, kind)
    places = dict.fromkeys(("top", "draw"), Rect(10, 5, 12, 6))
    effects = [Shot(card, "red", "top", "draw", True) for card in ("red-skunk", "wild4")]
    effects.append(Flight("red-cow", "top", "draw", "tumble" if edition.has_barn else "drop"))
    effects.append(Shout("¡Дино!", "top"))
    if KINDS[kind]:
        effects.append(Dealer("king-pig", "red"))
    for look in (*LOOKS, ASCII):
        for effect in effects:
            canvas, scene = Canvas(40, 20), SimpleNamespace(effects=[effect])
            paint_effects(canvas, places, canvas.area, Deck(look, edition), 2, scene, 0.05)
            assert canvas.rows != Canvas(40, 20).rows
            if kind == "emoji" and not isinstance(effect, Shout):
                assert ("🦕" in text_of(canvas)) == look.emoji
    shot = drawing_of(svg.shot(Deck(COLORFUL, edition), "red-skunk", "red"))
    assert shot.findall(".//path") or shot.findall(".//text")


@WITH_AND_WITHOUT_COLOUR
@pytest.mark.parametrize("base", ["classic", "moo"])
def test_an_emoji_shows_in_every_size(base, look):
    deck = Deck(look, with_every_rank(base, "emoji"))
    for card in ("red-5", "red-cow", "wild4", HIDDEN):
        assert all("🦕" in text_of(face(deck, card, size)) for size in EVERY_SIZE)


def test_a_terminal_of_plain_letters_gets_no_emoji():
    deck = Deck(ASCII, with_every_rank("classic", "emoji"))
    assert not any("🦕" in text_of(face(deck, card, 2)) for card in (*CARDS, HIDDEN))


@pytest.mark.parametrize(
    ("typed", "shown"), [("👩🏽‍🚀", "👩🚀"), ("👨‍👩‍👧‍👦", "👨👩"), ("❤️", "❤"), ("🦕", "🦕")]
)
def test_a_terminal_gets_only_emoji_whose_width_is_sure(typed, shown):
    assert steady_emoji(typed) == shown


@pytest.mark.parametrize("x", [-1, 3])
def test_half_of_a_wide_letter_is_never_left(x):
    canvas = Canvas(4, 2, "#000000")
    canvas.write(x, 0, "🦕", "#ffffff")
    canvas.write(0, 1, "🦕🦕", "#ffffff")
    canvas.fill(Rect(1, 1, 1, 1), "#ff0000")
    canvas.mend()
    assert canvas.lines() == ["", "  🦕"] and is_a_grid(canvas)


def test_pixels_grow_by_whole_multiples():
    assert scaled([["a", "b"]], 5, 9) == [["a", "a", "b", "b"]] * 2
    assert trimmed([[None, None], [None, "a"]]) == [["a"]]


def test_shrinking_keeps_the_proportions_an_eye_and_a_thin_line():
    head = [["skin"] * 24 for _ in range(12)]
    head[4][6] = head[5][6] = "eye"
    small = scaled(head, 12, 12)
    assert (len(small[0]), len(small), small[2][3]) == (12, 6, "eye")
    line = [["ink" if x == y else None for x in range(24)] for y in range(24)]
    assert scaled(line, 6, 6) == [["ink" if x == y else None for x in range(6)] for y in range(6)]


def test_letters_are_made_from_pixels_where_there_is_no_text():
    picture = Picture(rows="kw.k kww.", palette=USUAL_PALETTE)
    assert in_letters(ASCII, picture, 4, 1) == ("@:.'",)


@pytest.mark.parametrize("base", ["classic", "moo"])
def test_the_page_shows_every_pixel_of_the_largest_picture(base):
    deck = Deck(COLORFUL, with_every_rank(base, "most"))
    for markup in (svg.card(deck, "red-5"), svg.card(deck, HIDDEN), svg.dealer(deck, "king-pig")):
        assert drawing_of(markup).find("symbol/svg").get("viewBox") == "0 0 24 24"


def test_on_the_page_pictures_and_names_stay_text():
    deck = own(skip={"name": "<i>&amp;", "picture": "<b"})
    page = drawing_of(svg.card(deck, "red-skip"))
    assert page.find(".//text").text == "<b"
    assert page.find(".//*[@class='own-name']").text == "<i>&amp;"
    assert drawing_of(svg.shot(deck, "red-skip", "red")).find(".//text").text == "<b"


@WITH_AND_WITHOUT_COLOUR
@pytest.mark.parametrize(
    ("base", "rank", "was"), [("angry-birds", "skip", "Block"), ("moo", "cow", "Cow")]
)
def test_a_familys_name_replaces_the_caption(base, rank, was, look):
    deck = own(base, look, **{rank: {"name": "Stomp"}})
    for size in range(2, len(SIZES)):
        text = text_of(face(deck, f"red-{rank}", size))
        assert "Stomp" in text and was not in text


@WITH_AND_WITHOUT_COLOUR
@pytest.mark.parametrize("base", ["classic", "moo"])
def test_animals_whose_names_begin_alike_are_told_apart(base, look):
    names = ("Grandma Wilhelmina", "Grandma Wilhelmine", "Grandma Rose", "山田太郎", "山田次郎")
    cards = {
        rank: {"name": name, "picture": "👵"} for rank, name in zip(ANIMALS, names, strict=True)
    }
    deck = own(base, look, **cards)
    assert len({deck.index(f"red-{rank}") for rank in ANIMALS}) == len(ANIMALS)
    for size in EVERY_SIZE:
        assert alike((rank, text_of(face(deck, f"red-{rank}", size))) for rank in ANIMALS) == []


def test_without_stickers_an_animal_shows_neither_its_name_nor_its_picture():
    edition = own("moo", cow={"name": "Dino", "picture": "🦕"}).edition
    deck = Deck(COLORFUL, edition, textures=True)
    shown = text_of(face(deck, "red-cow", LARGEST)) + svg.card(deck, "red-cow")
    assert "Patches" in shown and "Dino" not in shown and "🦕" not in shown


def test_the_example_edition_shows_its_names_and_pictures():
    garden = read_edition(Path(__file__).parents[2] / "editions" / "garden.toml")
    deck = Deck(COLORFUL, garden)
    assert (garden.title, len(garden.deck)) == ("Garden UNO", 110)
    assert "Snail" in text_of(face(deck, "red-skip", 1))
    assert "🐝" in text_of(face(deck, "red-draw2", 0))
    assert any(USUAL_PALETTE["b"] in cell for cell in chain(*face(deck, "wild-all1", 2).rows))

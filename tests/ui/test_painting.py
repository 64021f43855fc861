"""The table is whole at every size, whoever sits at it."""

import pytest
from rich.cells import cell_len

from tests.helpers import NAMES
from uno_tui import Match
from uno_tui.core.editions import EDITIONS
from uno_tui.text.names import Names, in_order
from uno_tui.ui import themes
from uno_tui.ui.actions import PickCard
from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.cards import Deck, face
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.scene import Scene
from uno_tui.ui.paint.table import paint_table
from uno_tui.ui.table.motion import storyboard

COLORFUL = Look(themes.load()[0]["classic"])
LOOKS = [COLORFUL, Look(themes.COLORLESS, pixels=False)]
AWKWARD = ("[/]", "[Bob]", "Zoë", "山田", "Zoe\u0308 2", *NAMES[:5])


def crowd(seats, held):
    deck = list(EDITIONS["angry-birds"].deck)
    deck.remove("red-5")
    hands = [deck[:held], *([card] for card in deck[held : held + seats - 1])]
    position = {"edition": "angry-birds", "hands": hands, "discard": ["red-5"]}
    return Match.from_position(position, AWKWARD[:seats])


@pytest.mark.parametrize("look", LOOKS, ids=["colour", "none"])
@pytest.mark.parametrize("size", [(80, 24), (99, 30), (116, 34), (120, 36), (170, 48), (200, 55)])
def test_every_card_and_seat_is_in_sight(look, size):
    for seats, held in [(2, 1), (3, 7), (4, 16), (5, 17), (7, 25), (10, 40), (10, 100)]:
        match = crowd(seats, held)
        view, names = match.view(0), Names.of(match)
        hand = Hand(
            in_order(view.hand), frozenset(view.hand[::2]), chosen=held // 2, clickable=True
        )
        canvas = Canvas(*size, look.palette.background)
        scene = Scene(view=view, names=names, players=match.players, anchor=0, hand=hand)
        layout, lines = paint_table(canvas, look, scene), canvas.lines()
        assert {cell_len("".join(cell[0] for cell in row)) for row in canvas.rows} == {size[0]}
        assert all(name in "\n".join(lines) for name in AWKWARD[:seats])
        for index, card in enumerate(hand.cards):
            spot = canvas.find(PickCard(index))
            assert canvas.action_at(spot.x + 1, spot.y) == PickCard(index)
            corner = "".join(
                c[0] for row in canvas.rows[spot.y : spot.bottom] for c in row[spot.x : spot.x + 4]
            )
            assert Deck.of(look, names).index(card) in corner
        places = [*layout.seats.values(), layout.felt, layout.log, layout.hand]
        cells = [(x, y) for p in places for x in range(p.x, p.right) for y in range(p.y, p.bottom)]
        assert len(cells) == len(set(cells))


@pytest.mark.parametrize("look", LOOKS, ids=["colour", "none"])
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_no_two_cards_look_alike(look, edition):
    for rules in ((), edition.house_rules):
        deck, cards = Deck.of(look, Names(edition, rules)), set(edition.full_deck(rules))
        for size in (art.SMALL, art.MEDIUM, art.LARGE):
            assert len({tuple(face(deck, card, size).lines()) for card in cards}) == len(cards)


def test_king_pig_deals_card_by_card_and_shows_no_face():
    position = {
        "edition": "angry-birds",
        "hands": [["king-pig", "red-1", "red-2"], ["blue-1"], ["blue-2"]],
        "discard": ["red-5"],
        "draw": ["red-7", "blue-7", "green-7"],
    }
    match = Match.from_position(position)
    before = match.view(0)
    match.play(0, "play king-pig green")
    beats = storyboard(before, match.view(0), Names.of(match))
    flights = [(f.card, f.start, f.end) for beat in beats for f in beat.flights]
    assert flights == [("king-pig", 0, "top"), ("?", "draw", 1), ("?", "draw", 2), ("?", "draw", 1)]
    assert [beat.view.sizes for beat in beats] == [(2, 1, 1), (2, 1, 1), (2, 2, 1), (2, 2, 2)]

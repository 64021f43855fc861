"""What holds in every edition that is accepted, under any rules and for any number of seats."""

from random import Random

import pytest

from tests.core.random_editions import random_match
from tests.core.test_own_table import compare_views_with_other_hidden_cards
from tests.core.test_properties import check_random_play, random_move
from tests.helpers import snapshot
from uno_tui import load, save
from uno_tui.core import events as ev
from uno_tui.core.rules import MOST_MOVES
from uno_tui.core.scorer import sheet_of
from uno_tui.storage.verify import verify
from uno_tui.text.entries import as_typed, ranks_of, read_hand
from uno_tui.text.rulebook import every_rule, rulebook_of


@pytest.mark.parametrize("seed", range(30))
def test_no_card_is_made_or_lost_somebody_can_always_move_and_the_round_ends(seed, tmp_path):
    match, dice = random_match(seed), Random(seed)
    check_random_play(match, 0.9 if seed % 4 == 0 else 0.1, 150)
    while match.phase not in ev.OVER:
        match.play(*random_move(match, dice, 0.1))
    assert len(match.history.steps_of(1)) <= MOST_MOVES + 1
    save(match, path := tmp_path / "match.jsonl")
    assert snapshot(load(path)) == snapshot(verify(path)) == snapshot(match)


def test_no_view_depends_on_a_hidden_card():
    compared = (
        compare_views_with_other_hidden_cards(random_match(n), Random(n)) for n in range(30)
    )
    assert sum(compared) > 300


@pytest.mark.parametrize("seed", range(30))
def test_the_rulebook_names_every_card_and_the_pad_reads_it(seed):
    match = random_match(seed)
    edition = match.edition
    assert every_rule(edition).rules
    pictured = {card for one in rulebook_of(sheet_of(match)).pieces for card in one.cards}
    assert len(pictured) == len({card.removeprefix("red-") for card in _red_or_wild(match)})
    for rank in ranks_of(edition):
        if not rank.isdigit():
            assert read_hand(as_typed((rank,), edition), edition).pieces == (rank,)


def _red_or_wild(match):
    return [card for card in match.game.deck if not card.startswith(("yellow-", "green-", "blue-"))]

"""Whatever is told of a match, and drawn on its cards, is in the reader's language."""

import pytest

from tests.helpers import NAMES, bots_for, new_match, next_move, random_mix
from tests.made_up import in_language, plain_words
from uno_tui.art import svg, themes
from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.core.editions import EDITIONS
from uno_tui.core.scorer import sheet_of
from uno_tui.language import Noun, Phrase
from uno_tui.text import story
from uno_tui.text.export import transcript
from uno_tui.text.names import Names
from uno_tui.text.narrate import narrate
from uno_tui.text.recent import since_your_turn
from uno_tui.text.rulebook import every_rule, rulebook_of
from uno_tui.text.tinted import Run, Tinted, line_of, plain
from uno_tui.text.tips import tips_for
from uno_tui.text.undo import describe_undo

MOST_MOVES = 250


def told_of(match):
    """Play a match, and yield all that its first seat is told."""
    bots, names = bots_for(match, "random"), Names.of(match, you=0)
    for _ in range(MOST_MOVES):
        if match.phase == "match-over":
            break
        events = match.play(*next_move(match, bots))
        view = match.view(0)
        yield from map(plain, narrate([event.seen_by(0) for event in events], names))
        yield from (tip for _, tip in tips_for(view, names))
        yield since_your_turn(view, names)
    sheet = sheet_of(match)
    yield from (story.standing(sheet, names), *story.story(sheet, names))
    yield describe_undo(match.history.steps[1:], [0, 1], names)
    yield transcript(match)
    yield from pages_of(rulebook_of(sheet))


def pages_of(book):
    return [book.title, *(f"{one.heading} {one.text}" for one in (*book.rules, *book.pieces))]


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_an_edition_with_many_house_rules_is_told_in_the_readers_language(edition):
    with in_language():
        told = pages_of(every_rule(edition))
        for seed in (0, 1):
            told += told_of(new_match(edition.id, 3, seed, edition.house_rules[seed::2], target=1))
    assert plain_words(" ".join(told), NAMES) == []


@pytest.mark.parametrize("seed", range(4))
def test_extra_wilds_are_told_in_the_readers_language(seed):
    with in_language():
        assert plain_words(" ".join(told_of(random_mix(seed))), NAMES) == []


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_words_on_cards_are_apart_for_each_language(edition):
    look = Look(themes.SIXTEEN)
    english = Deck(look, edition)
    with in_language():
        deck = Deck(look, edition)
        for card in set(edition.full_deck(edition.house_rules)):
            words = [deck.caption(card), deck.caption(card, 30), deck.index(card)]
            assert plain_words(" ".join(words)) == []
            assert english.caption(card).isascii()


def test_a_card_on_the_page_is_drawn_anew_for_another_language():
    look, edition = Look(themes.SIXTEEN), EDITIONS["classic"]
    assert "Swp" in svg.card(Deck(look, edition), "wild-swap")
    with in_language():
        assert "Swp" not in svg.card(Deck(look, edition), "wild-swap")


def test_a_tinted_name_keeps_its_forms_alone_and_in_a_list():
    cow = Tinted(Noun.of(lambda form: "корову" if form == "acc" else "корова"), "red")
    line = line_of(Phrase("{one}: {all:acc}!", {"one": cow, "all": Run.with_commas([cow, cow])}))
    assert line == [cow, ": ", Tinted("корову", "red"), ", ", Tinted("корову", "red"), "!"]

import pytest
from babel.messages import Catalog

from scripts import translations
from scripts.compile_catalogues import CATALOGUES
from tests.helpers import new_match
from tests.made_up import in_language
from uno_tui import IllegalMove, Move
from uno_tui.core.editions import EDITIONS
from uno_tui.language import catalogues, choosing, phrase, tr
from uno_tui.text.entries import as_typed, ranks_of, read_hand
from uno_tui.text.names import Names
from uno_tui.text.spoken import read_move

CODES = ("de", "es", "pt_BR", "ru")


@pytest.fixture(scope="module")
def wanted():
    return translations.template()


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_is_whole_and_up_to_date_and_keeps_its_places(path, wanted):
    assert list(translations.faults_of(translations.read(path), wanted)) == []
    assert path.stem in catalogues.codes()


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("Hello {player}", "", "lacks"),
        ("Hello {player}", "Hallo", "places must be"),
        ("Hello {player}", "Hallo {player} {other}", "places must be"),
        ("Hello {player}", "Hallo {player.__class__}", "places must be"),
        ("Hello {player}", "Hallo {player:acc}", "nothing has the form"),
        ("Hello {player}", "Hallo {player", "expected '}'"),
        ("Gone {player}", "Weg {player}", "out of date"),
    ],
)
def test_the_check_names_each_kind_of_fault(english, text, fault):
    needed, catalog = Catalog(), Catalog("de")
    needed.add("Hello {player}")
    catalog.add(english, text)
    assert fault in " ".join(translations.faults_of(catalog, needed))


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT"}, "pt_BR"),
        ({"LANG": "ru_RU", "LC_ALL": "C.UTF-8"}, "en"),
        ({"LANG": "ru_RU", "LANGUAGE": "fr:es"}, "es"),
        ({"LANG": "../de"}, "en"),
    ],
)
def test_the_language_of_an_environment(variables, code):
    assert choosing.of_environment(variables) == code


@pytest.mark.parametrize(
    ("header", "code"),
    [("", "en"), ("pt-BR,en;q=0.9", "pt_BR"), ("en;q=0.5, fr, DE;q=0.75", "de"), ("ru;q=0", "en")],
)
def test_the_language_of_a_browser(header, code):
    assert choosing.of_browser(header) == code


def test_an_error_is_worded_for_whoever_reads_it_and_in_english_for_a_program():
    with in_language("ru"), pytest.raises(IllegalMove) as raised:
        new_match().play(0, "deal")
    assert str(raised.value) == "The round is still being played"
    with in_language("de"):
        assert "Runde" in str(raised.value)


def test_what_somebody_typed_stays_text_in_a_place():
    with in_language("ru"):
        assert "{card} || acc: x" in str(phrase("{player}, away", player="{card} || acc: x"))


def test_numbers_follow_the_language():
    with in_language("de"):
        assert tr("{size:,.1f}", size=1234.5) == "1.234,5"


@pytest.mark.parametrize(
    ("code", "cow", "dog"),
    [
        ("es", "vaca roja", "perro rojo"),
        ("pt_BR", "vaca vermelha", "cachorro vermelho"),
        ("de", "rote Kuh", "roter Hund"),
        ("ru", "красная корова", "красная собака"),
    ],
)
def test_a_colour_agrees_with_its_card(code, cow, dog):
    with in_language(code):
        names = Names(EDITIONS["moo"], ())
        assert (names.card("red-cow"), names.card("red-dog")) == (cow, dog)


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_card_can_be_typed_as_it_is_shown_and_in_english(code, edition):
    match = new_match(edition.id)
    english = Names.of(match)
    spelled = {card: english.card(card) for card in edition.deck}
    with in_language(code):
        names = Names.of(match)
        for card, in_english in spelled.items():
            for typed in (names.card(card), in_english):
                assert read_move(typed.casefold(), match.view(0), names).card == card, typed
        for rank in ranks_of(edition) if edition.scores_hands else ():
            assert read_hand(as_typed((rank,), edition), edition).pieces == (rank,), rank


@pytest.mark.parametrize(
    ("code", "typed", "move"),
    [
        ("es", "comodin azul", "play wild blue"),
        ("es", "robar", "draw"),
        ("pt_BR", "7 vermelho", "play red-7"),
        ("de", "gruene 5", "play green-5"),
        ("de", "grun 5", "play green-5"),
        ("ru", "желтая 3 uno", "play yellow-3 uno"),
    ],
)
def test_a_move_is_read_with_or_without_accents(code, typed, move):
    match = new_match("classic")
    with in_language(code):
        assert read_move(typed, match.view(0), Names.of(match)) == Move.parse(move)


@pytest.mark.parametrize(
    ("code", "typed", "worth"),
    [("es", "7 rojo y 2 comodines", 107), ("ru", "2 пропуска и 5", 45), ("de", "35 Punkte", 35)],
)
def test_the_pad_reads_a_hand_in_the_readers_language(code, typed, worth):
    with in_language(code):
        assert read_hand(typed, EDITIONS["classic"]).worth(EDITIONS["classic"]) == worth


def test_the_pad_refuses_what_has_two_readings():
    with in_language("de"):
        assert "2x Joker" in read_hand("2 Joker", EDITIONS["classic"]).fault


def test_a_move_that_cannot_be_read_is_quoted_as_it_was_typed():
    match = new_match("classic")
    with in_language("es"), pytest.raises(IllegalMove, match="muy azul"):
        read_move("muy azul", match.view(0), Names.of(match))

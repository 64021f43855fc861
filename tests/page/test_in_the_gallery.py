import pytest

from tests import made_up
from tests.page.gallery import SCENES, SIZES, walk


@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_cut_covered_or_too_small(browser, scene):
    assert walk(browser, scene) == []


@pytest.mark.parametrize("scene", SCENES)
def test_every_word_is_translated_and_longer_words_fit_the_smallest_phone(browser, scene):
    assert walk(browser, scene, language=made_up.CODE, sizes=SIZES[:1]) == []

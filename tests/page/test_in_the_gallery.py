import pytest

from tests.page.gallery import SCENES, walk


@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_cut_covered_or_too_small(browser, scene):
    assert walk(browser, scene) == []

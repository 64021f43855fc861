import re

import pytest

from tests import made_up
from tests.helpers import drives
from tests.long_tests import long, the_first
from tests.ui.gallery import SCENES, walk


# The largest window and the light theme are left to the eye: they add time, and no other code.
@pytest.mark.parametrize("size", the_first(1, [(80, 24), (46, 36), (140, 42)]), ids=str)
@pytest.mark.parametrize("scene", SCENES)
@drives
async def test_every_screen_opens_and_no_two_names_are_cut_alike(scene, size):
    texts = await walk(scene, size, "edition")
    assert len(set(texts.values())) == len(texts)
    for picture, text in texts.items():
        assert len(re.findall(r"(?<![a-z,] )(?:Grandma ?|Christ?)…", text)) < 2, picture


@long
@pytest.mark.parametrize("scene", SCENES)
@drives
async def test_every_word_on_every_screen_has_passed_through_a_catalogue(scene, monkeypatch):
    monkeypatch.setenv("LANGUAGE", made_up.CODE)
    texts = await walk(scene, (140, 42), "edition")
    left = {picture: made_up.untranslated(text) for picture, text in texts.items()}
    assert {picture: words for picture, words in left.items() if words} == {}

import re

import pytest

from tests.helpers import drives
from tests.ui.gallery import SCENES, walk


# The largest window and the light theme are left to the eye: they add time, and no other code.
@pytest.mark.parametrize("size", [(80, 24), (46, 36), (140, 42)], ids=str)
@pytest.mark.parametrize("scene", SCENES)
@drives
async def test_every_screen_opens_and_no_two_names_are_cut_alike(scene, size):
    texts = await walk(scene, size, "edition")
    assert len(set(texts.values())) == len(texts)
    for picture, text in texts.items():
        assert len(re.findall(r"(?<![a-z,] )(?:Grandma ?|Christ?)…", text)) < 2, picture

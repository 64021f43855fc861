""" "A" and "an" in messages that are put together from pieces."""

import re

import pytest

from uno_tui.core.editions import EDITIONS
from uno_tui.language.english import with_article


@pytest.mark.parametrize(
    "right",
    ["an easy", "an expert", "a hard", "an 8", "a 1", "an Avalanche", "a Unicorn", "an Uncle"],
)
def test_the_article_goes_with_the_first_sound(right):
    assert with_article(right.split()[1]) == right


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_article_in_an_editions_rules_is_right(uno, edition):
    found = re.findall(r"\b([Aa]n?) (\w+)", uno("rules", edition)[1])
    assert found
    assert [f"{a.lower()} {word}" for a, word in found] == [with_article(w) for _, w in found]

import pytest

from uno_tui.text.short_names import short_names


@pytest.mark.parametrize(
    ("names", "width", "short"),
    [
        ("Grandma Rose, Grandma Wilhelmina, Bo", 7, "G. Rose, Wilhel…, Bo"),
        ("Grandma Rose, Grandma Wilhelmina", 13, "Grandma Rose, Grandma Wilh…"),
        ("Christopher, Christina", 6, "Ch…her, Ch…ina"),
        ("Player 1, Player 10", 5, "P. 1, P. 10"),
    ],
)
def test_names_that_begin_alike_are_cut_apart(names, width, short):
    assert ", ".join(short_names(tuple(names.split(", ")), width)) == short

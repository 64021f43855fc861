"""Marks for the slowest tests, which run only when UNO_TUI_LONG_TESTS is set, as CI does."""

import os

import pytest

long = pytest.mark.skipif(
    not os.environ.get("UNO_TUI_LONG_TESTS"), reason="long: set UNO_TUI_LONG_TESTS to run it"
)


def the_first(count, cases):
    """The cases of one parameter, of which all but the first few are long."""
    return [
        case if number < count else pytest.param(case, marks=long)
        for number, case in enumerate(cases)
    ]

"""Fixtures that let tests share work which gives the same result every time."""

import pytest
from textual.css.stylesheet import Stylesheet


@pytest.fixture(autouse=True, scope="session")
def shared_style_rules():
    """Parse each piece of CSS once for each theme, and not again for every app."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(stylesheet, css, **options):
        key = (css, frozenset(options.items()), frozenset(stylesheet._variables.items()))
        if key not in parsed:
            parsed[key] = parse(stylesheet, css, **options)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield


@pytest.fixture(autouse=True, scope="session")
def shared_bytecode():
    """Let the programs that tests start keep their bytecode, or each compiles the game anew."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield

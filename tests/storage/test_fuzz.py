"""The loader's only failure is SaveError, and whatever it accepts is safe to use."""

import json
from contextlib import suppress
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import new_match, play_out, snapshot
from tests.storage.samples import write_json
from uno_tui import SaveError, load
from uno_tui.core.editions import EDITIONS
from uno_tui.storage import lines
from uno_tui.storage.errors import Damaged
from uno_tui.storage.savefile import rescue
from uno_tui.storage.summary import summarize
from uno_tui.storage.verify import verify
from uno_tui.text.names import Names
from uno_tui.text.narrate import narrate, plain

ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    9,
    99,
    10**9,
    10**30,
    1.5,
    "",
    "?",
    "\x1b[2J",
    "wild4",
    [],
    [[]],
    {},
]


@cache
def sound_save(edition):
    match = new_match(edition, 3, 6, EDITIONS[edition].house_rules, 2 if edition == "moo" else 300)
    play_out(match, moves=50)
    for step in match.history.steps:
        step.time = "2025-01-01T00:00:00Z"
    extra = [lines.GoTo(9), lines.Retitled("Zoë"), lines.GoTo(match.history.at)]
    return lines.encode_match(match) + b"".join(map(lines.encode, extra))


def places(value):
    """Every (container, key) inside a JSON value, but only the first few of a pile of cards."""
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        if isinstance(value[key], dict | list):
            yield value, key
            yield from places(value[key])
        elif isinstance(value, dict) or key < 2:
            yield value, key


def mutate(values, dice):
    """Change one value, mostly to one that is right elsewhere, and maybe end the file there."""
    row = dice.randrange(len(values))
    container, key = dice.choice(list(places([values[row]])))
    alike = [c[k] for c, k in places(values) if k == key]
    new = json.loads(json.dumps(dice.choice(alike if dice.random() < 0.75 else ODD)))
    action = dice.choice(["set", "set", "drop", "add"])
    if action == "drop":
        del container[key]
    elif action == "add" and isinstance(container, list):
        container.insert(key, new)
    else:
        container[key] = new
    if dice.random() < 0.5:
        del values[max(row, 1) + 1 :]


def use(path):
    with suppress(SaveError):
        verify(path)
    try:
        match = load(path)
    except SaveError as error:
        assert str(error).isprintable()
        match = rescue(error) if isinstance(error, Damaged) and error.can_go_on else None
    if match is None:
        return
    summarize(match)
    for view in (match.onlooker_view(), *map(match.view, range(len(match.players)))):
        assert all(plain(line).isprintable() for line in narrate(view.events, Names.of(match)))
    match.undo()
    match.redo()
    play_out(match, moves=15)
    path.write_bytes(lines.encode_match(match))
    assert snapshot(load(path)) == snapshot(match)


@settings(max_examples=200)
@given(edition=st.sampled_from(list(EDITIONS)), dice=st.randoms(use_true_random=True))
def test_changed_values(path, edition, dice):
    values = [json.loads(line) for line in sound_save(edition).splitlines()]
    for _ in range(dice.randint(1, 2)):
        mutate(values, dice)
    use(write_json(path, values))


@settings(max_examples=120)
@given(
    edition=st.sampled_from(list(EDITIONS)),
    edits=st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=4)),
        min_size=1,
        max_size=3,
    ),
)
def test_changed_bytes(path, edition, edits):
    data = bytearray(sound_save(edition))
    for where, length, new in edits:
        start = int(where * len(data))
        data[start : start + length] = new
    path.write_bytes(data)
    use(path)

"""The loader's only failure is SaveError, and whatever it accepts is safe to use."""

import json
from contextlib import suppress
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import NAMES, new_pad, play_out, scored, snapshot
from tests.storage.samples import write_json
from uno_tui import Match, SaveError, load
from uno_tui.core.editions import EDITIONS
from uno_tui.core.pad import Joined, Pad, Undone
from uno_tui.storage import lines
from uno_tui.storage.errors import DamagedSave
from uno_tui.storage.savefile import read, rescue
from uno_tui.storage.summarize import summarize
from uno_tui.storage.verify import verify
from uno_tui.text import export
from uno_tui.text.names import Names
from uno_tui.text.narrate import narrate
from uno_tui.text.story import story
from uno_tui.text.tinted import plain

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
    if edition == "pad":
        changes = [scored(1, 0, "", "7 skip", "", "30"), Joined(("Eli", "Flo"), 5), Undone()]
        changes += [scored(2, 1, "wild", "", "1", ""), scored(1, 1, "2", "", "0", "")]
        return lines.encode_pad(new_pad(4, *changes, scoring="partners", rounds=3))
    terms = {"classic": ("lowest", 2), "moo": ("partners", None)}.get(edition, ())
    rules, target = EDITIONS[edition].house_rules, 2 if edition == "moo" else 300
    match = Match.new(edition, NAMES[:4], 6, rules, target, *terms)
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
        match = read(path)
    except SaveError as error:
        assert str(error).isprintable()
        match = rescue(error) if isinstance(error, DamagedSave) and error.can_go_on else None
    if match is None:
        return
    summarize(match)
    assert all(write(match) for write in (export.transcript, export.score_sheet, export.as_json))
    if isinstance(match, Pad):
        story(match.sheet(), Names.of(match.sheet()))
        path.write_bytes(lines.encode_pad(match))
        assert read(path).sheet() == match.sheet()
        return
    for view in (match.onlooker_view(), *map(match.view, range(len(match.players)))):
        assert all(plain(line).isprintable() for line in narrate(view.events, Names.of(match)))
    match.undo()
    match.redo()
    play_out(match, moves=15)
    path.write_bytes(lines.encode_match(match))
    assert snapshot(load(path)) == snapshot(match)


@settings(max_examples=260)
@given(edition=st.sampled_from([*EDITIONS, "pad"]), dice=st.randoms(use_true_random=True))
def test_changed_values(path, edition, dice):
    values = [json.loads(line) for line in sound_save(edition).splitlines()]
    for _ in range(dice.randint(1, 2)):
        mutate(values, dice)
    use(write_json(path, values))


@settings(max_examples=120)
@given(
    edition=st.sampled_from([*EDITIONS, "pad"]),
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

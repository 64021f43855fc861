"""Whatever a terminal sends, only whole keys come through."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from uno_tui.ui.terminal import Terminal
from uno_tui.ui.wire.driver import ESCAPE_WAIT, event_of
from uno_tui.ui.wire.sequences import LONGEST, Splitter


def keys(*chunks, gap=0.01):
    splitter, pieces = Splitter(), []
    for number, chunk in enumerate(chunks):
        if number and gap > ESCAPE_WAIT:
            pieces += splitter.give_up((number - 1) * gap + ESCAPE_WAIT)
        pieces += splitter.feed(chunk, number * gap)
    assert len(splitter._held) <= LONGEST
    found = filter(None, map(event_of, pieces))
    return [e.key if isinstance(e, events.Key) else type(e).__name__ for e in found]


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        (b"\x1b[D", ["left"]),
        (b"\x1bOD", ["left"]),
        (b"\x1b[5~", ["pageup"]),
        (b"\x1b[[A", ["f1"]),
        (b"\x1b[<0;3;4M", ["MouseDown"]),
        (b"\x1b[MC\x84*", []),
        (b"\x1b[M dd", []),
        (b"\x1b[?62;4c", []),
        (b"\x1b[" + b"1;" * 40 + b"d", []),
        (b"\x1b]11;rgb:dddd/dddd/dddd\x07", []),
        (b"\x1bP>|tmux 3.3d\x1b\\", []),
        (b"\x1b[200~d\r\x1b[D\x1b[201~", ["Paste"]),
        (b"\xff\xfe", []),
        ("山".encode(), ["山"]),
        (b"\x1b\x1b[0n", ["escape"]),
        (b"\x1b[57441;2u\x1b[49;2;33u", ["exclamation_mark"]),
        (b"\x1b[49:33;2u\x1b[49:33;2:3u", ["exclamation_mark"]),
        (b"\x1b[1089;5u", ["ctrl+c"]),
        (b"\x1b[1089::99;5u", ["ctrl+c"]),
        (b"\x1b[99999999u", []),
        (b"\x1b[12\x03", ["ctrl+c"]),
    ],
    ids=repr,
)
def test_a_sequence_means_the_same_however_a_slow_link_cuts_it(sent, meant):
    for cut in range(1, len(sent)):
        assert keys(sent[:cut], sent[cut:] + b"x", gap=0.25) == [*meant, "x"], cut
    assert keys(*(bytes([byte]) for byte in sent + b"x"), gap=0.25) == [*meant, "x"]


def test_the_rest_of_a_sequence_that_comes_too_late_is_no_letter():
    assert keys(b"\x1b", b"[D", b"x", gap=1) == ["escape", "x"]
    assert keys(b"\x1b", b"\x1b[0n", b"[", b"D", b"x") == ["escape", "x"]
    assert keys(b"\x1b[", b"D", gap=60) == ["left"]


def test_alt_and_a_letter_is_not_the_letter_but_escape_and_then_a_letter_is():
    assert keys(b"\x1bd") == []
    assert keys(b"\x1b", b"d") == ["escape", "d"]


def test_a_paste_that_never_ends_does_not_keep_the_keyboard():
    assert keys(b"\x1b[200~" + b"d" * 100_000, b"x", gap=5) == ["x"]


PARTS = [
    b"\x1b",
    b"[",
    b"M",
    b"<",
    b";",
    b":",
    b"1",
    b"9999",
    b"u",
    b"~",
    b"O",
    b"]",
    b"\\",
    b"R",
    b"t",
]


@settings(max_examples=400)
@given(st.lists(st.lists(st.sampled_from(PARTS) | st.binary(min_size=1, max_size=2), min_size=1)))
def test_after_any_bytes_ctrl_c_still_comes_through(chunks):
    assert keys(*map(b"".join, chunks), b"\x03", gap=4)[-1] == "ctrl+c"


@pytest.mark.parametrize(
    ("environment", "encoding", "shows"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, "UTF-8", ("true", True)),
        ({"TERM": "xterm-256color", "NO_COLOR": ""}, "UTF-8", ("256", True)),
        ({"TERM": "xterm-kitty", "NO_COLOR": "1"}, "UTF-8", ("none", True)),
        ({"TERM": "xterm-256color"}, "ISO-8859-1", ("256", False)),
        ({"TERM": "xterm"}, "ANSI_X3.4-1968", ("16", False)),
        ({"TERM": "linux"}, "UTF-8", ("16", False)),
        ({"TERM": "vt100"}, "UTF-8", ("none", False)),
    ],
)
def test_a_terminal_gets_what_it_can_show(environment, encoding, shows):
    assert Terminal.of(environment, encoding) == Terminal(*shows)

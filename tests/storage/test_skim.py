"""A skimmed save has the summary, or the fault, that reading it whole gives."""

from pathlib import Path
from random import Random

import pytest

from tests.helpers import NAMES, play_out, random_mix
from uno_tui import Match, SaveError, save
from uno_tui.core.match import Notes
from uno_tui.core.setup import Player
from uno_tui.storage import lines, savefile
from uno_tui.storage.skim import skim
from uno_tui.storage.summarize import summarize

HERE = Path(__file__).parent
SAMPLES = HERE.parents[1] / "saves"
FIXTURES = sorted([*SAMPLES.glob("*.jsonl"), *HERE.glob("version_*/*.jsonl")])


def outcome(read, path):
    try:
        return summarize(read(path))
    except SaveError as error:
        return error.reason, getattr(error, "can_go_on", False)


def skimmed_only(path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(savefile, "fold", lambda _: pytest.fail("it was read whole"))
        return summarize(skim(path))


def eventful_saves(seed):
    """One save as it grows, with undo, redo, titles and handovers; then the same written whole."""
    dice = Random(seed)
    match = [
        lambda: random_mix(seed),
        lambda: Match.new("classic", NAMES[:4], seed, target=200, scoring="partners"),
        lambda: Match.new("angry-birds", NAMES[:2], seed, target=150),
    ][seed % 3]()
    match.notes = Notes(inherited=dice.randrange(2), daily=dice.choice([None, "2026-01-02"]))
    history, data = match.history, lines.encode_match(match)
    for turn in range(12):
        before = history.at
        play_out(match, moves=dice.choice([0, 5, 40, 150]))
        data += b"".join(map(lines.encode, history.steps_after(before)))
        for _ in range(dice.randrange(3)):
            match.take_back_to(max(0, len(history.steps) - dice.choice([1, 2, 10, 70])))
            data += lines.encode(lines.GoTo(history.at))
        if dice.random() < 0.4:
            players, seat = list(match.players), dice.randrange(len(match.players))
            players[seat] = Player(f"Zoë {turn}", dice.choice([None, "normal", "random"]))
            match.reseat(players)
            data += lines.encode(lines.Reseated(match.players))
        if dice.random() < 0.3:
            data += lines.encode(lines.Retitled(dice.choice([None, f"Café {turn}"])))
        yield data
    yield lines.encode_match(match)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_every_fixture_skims_to_its_summary(path, monkeypatch):
    summary = summarize(savefile.read(path))
    assert summary == (summarize(skim(path)) if summary.is_pad else skimmed_only(path, monkeypatch))


@pytest.mark.parametrize("seed", range(18))
def test_a_random_match_skims_to_its_summary(seed, tmp_path, monkeypatch):
    path = tmp_path / "match.jsonl"
    for data in eventful_saves(seed):
        path.write_bytes(data)
        assert skimmed_only(path, monkeypatch) == summarize(savefile.read(path))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-30],
        lambda data: data[:-30] + b"\n",
        lambda data: data + b"\0\0",
        lambda data: data[: data.index(b"\n") + 1],
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.decode().encode("utf-8-sig"),
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\n\n"),
        lambda data: data.replace(b"}\n{", b"}{", 2),
        lambda data: data.replace(b'"card":"', b'"card":"\xff'),
        lambda data: data.replace(b'"played"', b"?"),
        lambda data: data.replace(b'"played"', b'"juggled"'),
        lambda data: data.replace(b'"move":"play', b'"move":"juggle'),
        lambda data: data.replace(b'"round":2', b'"round":7'),
        lambda data: data.replace(b'"round-won"', b'"passed"'),
        lambda data: data.replace(b'"round-won"', b'"round-won","gains":[1]'),
        lambda data: data.replace(b'"match-won"', b'"match-won","partners":[9]'),
        lambda data: data + data.splitlines(True)[-1],
        lambda data: data + lines.encode(lines.GoTo(10**6)),
        lambda data: data + lines.encode(lines.Retitled("a\nb")),
    ],
)
def test_an_odd_or_damaged_save_fares_as_when_read_whole(spoil, tmp_path):
    path = tmp_path / "match.jsonl"
    path.write_bytes(spoil((SAMPLES / "classic.jsonl").read_bytes()))
    assert outcome(skim, path) == outcome(savefile.read, path)


def test_no_wrong_digit_or_lost_line_crashes_a_skim(tmp_path):
    path, dice = tmp_path / "match.jsonl", Random(1)
    save(play_out(Match.new("angry-birds", NAMES[:3], 1, target=100)), path)
    sound = path.read_bytes().splitlines(True)
    for place, line in enumerate(sound):
        digit = str(dice.randrange(3)).encode()
        for spoilt in (b"", line.replace(b":" + digit, b":9")):
            path.write_bytes(b"".join([*sound[:place], spoilt, *sound[place + 1 :]]))
            outcome(skim, path)


def test_an_impossible_play_passes_a_skim_but_not_an_opening(tmp_path):
    path = tmp_path / "match.jsonl"
    header, deal, _, *rest = (SAMPLES / "angry-birds.jsonl").read_bytes().splitlines(True)
    path.write_bytes(b"".join([header, deal, *rest]))
    assert summarize(skim(path)).winners
    with pytest.raises(SaveError, match="is impossible"):
        savefile.reopen(path)

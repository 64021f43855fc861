"""Saves that are damaged, impossible, or against the rules."""

import pytest

from tests.helpers import given, new_match, snapshot, when
from tests.storage.samples import as_json, three_plays, write_json
from uno_tui import SaveError, load, save
from uno_tui.storage.errors import DamagedSave
from uno_tui.storage.savefile import reopen, rescue
from uno_tui.storage.verify import verify

PLAYED = {"event": "played", "seat": 1, "card": "red-6", "color": "red"}
ATTACKED = {"event": "attacked", "seat": 1, "victim": 0, "rank": "draw2", "total": 2}
TURN = {"event": "turn", "seat": 0}


def move(*events, seat=1, text="play red-6", **rest):
    return {"line": "move", "seat": seat, "move": text, "events": events, **rest}


def damage(path, reader=load):
    with pytest.raises(DamagedSave) as failure:
        reader(path)
    assert str(failure.value).isprintable()
    return failure.value


@pytest.mark.parametrize("junk", [b"junk", b'{"line":"move","se', b"\0" * 50, b"\x1b[2J"])
def test_damage_in_the_middle_names_its_line_and_offers_the_moves_before_it(junk, path):
    match = three_plays()
    save(match, path)
    rows = path.read_bytes().splitlines()
    path.write_bytes(spoilt := b"\n".join([*rows[:3], b"", junk, rows[4], b""]))
    for _ in range(2):  # the first failure must not leave the match locked
        error = damage(path, reopen)
    match.go_to(1)
    assert (error.line, rescue(error).position()) == (5, match.position())
    assert error.reason.startswith("line 5 is damaged")
    assert path.read_bytes() == spoilt


def test_a_whole_last_line_that_is_wrong_is_damage_and_not_a_tear(path):
    save(three_plays(), path)
    path.write_bytes(path.read_bytes() + b"junk\n")
    assert damage(path).line == 6


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (move({**PLAYED, "card": "red-9"}, TURN), "seat 1 does not hold red-9"),
        (move({**PLAYED, "card": "pink-6"}, TURN), "Invalid enum value 'pink-6'"),
        (move({**PLAYED, "color": "blue"}, TURN), "only a wild card can change its colour"),
        (move(PLAYED, TURN, seat=99), "<= 9"),
        (move(PLAYED, {**TURN, "seat": 2}), "there is no seat 2"),
        (move(PLAYED, TURN, text="cheat"), "'cheat' is not a move"),
        (move(PLAYED, TURN, text="deal"), "the deal is out of place"),
        (move(PLAYED, TURN, time="\x1b[2J"), "$.time"),
        (move(PLAYED, {**ATTACKED, "total": 10**9}), "no card attacks so hard"),
        (move(PLAYED, ATTACKED, {**TURN, "seat": 1, "phase": "respond"}), "on the wrong seat"),
        (move(), "the move has no events"),
        (move(PLAYED, {"event": "drew", "seat": 0, "cards": ["red-5"]}), "not what lay on top"),
        (move(PLAYED, {"event": "reshuffled", "draw": ["wild"]}), "the shuffle changed cards"),
        (move(PLAYED, {**TURN, "phase": "respond"}), "the attack is out of step"),
        (move(PLAYED, {**TURN, "phase": "color"}), "the colour in play is out of step"),
        (move(PLAYED, {"event": "match-won", "seat": 1}), "won without a round"),
        (move({"event": "round-won", "seat": 1, "points": 9, "hands": []}), "is not out"),
        ({"line": "go-to", "move": 2}, "there is no move 2 to go to"),
        ({"line": "title", "title": "a\nb"}, "cannot be shown"),
        ({"line": "seats", "seats": [{"name": "Ann"}, {"name": "ann"}]}, "two players are called"),
        ({"line": "seats", "seats": [{"name": "Cy"}]}, "has 2 seats, not 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_line_is_named_and_none_of_it_is_kept(line, why, path):
    values = as_json(three_plays())
    error = damage(write_json(path, [*values[:3], line, values[4]]))
    assert error.line == 4
    assert why in error.reason
    assert snapshot(rescue(error)) == snapshot(load(write_json(path, values[:3])))


@pytest.mark.parametrize(
    "change",
    [
        {"version": "1"},
        {"edition": "flip"},
        {"rules": ["no-stickers"]},
        {"seats": [{"name": "Ann"}]},
        {"seats": [{"name": "Ann"}, {"name": "Bo", "bot": "\x1b[2J"}]},
        {"target": 0},
        {"title": "x" * 41},
        {"created": "today\n"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_wrong_header_leaves_nothing_to_go_on_from(change, path):
    header, *rest = as_json(three_plays())
    error = damage(write_json(path, [{**header, **change}, *rest]))
    assert (error.line, error.can_go_on) == (1, False)


def test_a_deal_must_hold_the_whole_deck(path):
    header, deal = as_json(new_match("moo"))
    deal["events"][0]["draw"].pop()
    assert "the deck is not whole" in damage(write_json(path, [header, deal])).reason


def test_one_line_cannot_deal_two_rounds(path):
    header, deal = as_json(new_match("moo"))
    deal["events"].insert(1, {**deal["events"][0], "round": 2})
    assert "the deal is out of place" in damage(write_json(path, [header, deal])).reason


def test_a_won_round_cannot_go_on(path):
    match = given(["red-1", "blue-1"], "red-5", "red-2")
    when(match, "0: play red-1")
    values = as_json(match)
    values[2]["events"] += [{"event": "drew", "seat": 0, "cards": ["red-2"]}, TURN]
    assert "goes on after it is won" in damage(write_json(path, values)).reason


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (move(PLAYED, TURN, seat=0), "line 4 breaks the rules: play red-6: It is not your turn"),
        (
            move(PLAYED, {**TURN, "seat": 1}),
            "line 4 disagrees with the rules: they give other events for 'play red-6'",
        ),
    ],
    ids=["move", "events"],
)
def test_a_move_against_the_rules_loads_but_does_not_verify(line, why, path):
    write_json(path, [*as_json(three_plays())[:3], line])
    assert load(path).position().discard[-1] == "red-6"
    assert damage(path, verify).reason == why


def test_a_deal_that_the_seed_does_not_give_does_not_verify(path):
    header, deal = as_json(new_match())
    assert damage(write_json(path, [{**header, "seed": 2}, deal]), verify).line == 2


def test_verify_looks_at_moves_that_were_undone_and_tells_of_a_torn_tail(path):
    values = as_json(three_plays())
    write_json(path, [*values[:3], move(PLAYED, TURN, seat=0), {"line": "go-to", "move": 0}])
    assert damage(path, verify).line == 4
    save(three_plays(), path)
    assert verify(path).history.at == 3
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(SaveError, match="line 5 was cut short"):
        verify(path)

"""An edition of one's own: its file, its slips, and the saves that hold it."""

import json

import pytest

from tests.helpers import NAMES, own_library, play_out, snapshot
from uno_tui import Match, SaveError, SetupError, load, save
from uno_tui.cli import main
from uno_tui.core.editions import EDITIONS, shipped_file
from uno_tui.core.game import Game
from uno_tui.core.known_sets import editions_of, followed
from uno_tui.core.rule_set import RuleSet
from uno_tui.storage.own_editions import OwnEditions
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.text.entries import as_typed, read_hand

DINO = """\
title = "Dino UNO"
base = "classic"
always = ["stack-up"]

[cards.skip]
name = "Stomp"
picture = "🦕"

[cards.wild-until]
name = "Meteor"
count = 4
points = 50
"""


def written(text, name="dino"):
    folder = own_library().folders.editions
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / f"{name}.toml").write_bytes(
        text if isinstance(text, bytes) else text.encode()
    )
    return path


def found(name="dino"):
    return OwnEditions(own_library().folders.editions).find(name)


def dealt(edition, seed=1):
    return Match.dealt(Game.for_seats(RuleSet.usual(edition), 3), NAMES[:3], seed)


def test_what_is_left_out_is_as_in_the_base():
    written(DINO)
    match = dealt(dino := found())
    assert (dino.title, len(dino.deck), match.view(0).rules) == ("Dino UNO", 112, ("stack-up",))
    assert [dino.card_name(card) for card in ("red-skip", "wild4")] == [
        "red Stomp",
        "Wild Draw Four",
    ]
    assert dino.points(["wild-until", "red-skip"]) == 70
    assert found("Dino UNO") == found("DINO") == found(str(written(DINO))) == dino
    assert Match.from_position(match.position()).edition == dino


@pytest.mark.parametrize(
    "typed",
    [
        DINO.replace("\n", "\r\n").encode("utf-8-sig"),
        DINO.encode("utf-16"),
        DINO.replace('"Dino UNO"', "“Dino UNO”").replace("count = 4", 'Count = "4"'),
        DINO.replace("classic", "Classic UNO").replace('["stack-up"]', '"Stack up"'),
        DINO.replace("cards.skip", "Cards.SKIP").replace(
            "cards.wild-until", 'cards."Draw to Colour"'
        ),
    ],
    ids=range(5),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(typed):
    written(DINO)
    clean = found()
    written(typed)
    assert found() == clean


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('title = "A"', "needs a base"),
        ('base = "clasic"', "base: there is no shipped edition 'clasic'; the nearest is classic"),
        ('base = "classic"\ntitel = "A"', "no key 'titel'; the nearest is title"),
        ('base = "classic"\nalways = ["stak-up"]', "always: .* the nearest is stack-up"),
        ('base = "moo"\nalways = ["mercy"]', "always: mercy is not for"),
        ('base = "classic"\n[cards.skpi]\ncount = 1', "cards: .*'skpi'; the nearest is skip"),
        ('base = "classic"\n[cards.skip]\ncuont = 1', "cards.skip: .*the nearest is count"),
        ('base = "classic"\n[cards.skip]\ncount = 1.5', "cards.skip.count must be a whole number"),
        ('base = "classic"\n[cards.skip]\ncount = -1', "cards.skip: count must be from 0 to 100"),
        ('base = "classic"\n[cards.skip]\npoints = 501', "points must be from 0 to 500"),
        ('base = "classic"\n[cards.skip]\nname = "Wild"', "two cards are called 'Wild'"),
        ('base = "classic"\n[cards.skip]\nname = "\\u001b[2J"', "cannot be shown"),
        ('base = "classic"\n[cards.skip]\npicture = "<img>"', "cards.skip.picture: .*one emoji"),
        ('base = "classic"\n[cards.skip]\npicture = ["rr", "r"]', "row 2 has 1 pixel,"),
        ('base = "classic"\n[cards.skip]\npicture = ["rr", "r?"]', "pixel '.' has no colour"),
        (f'base = "classic"\n[cards.skip]\npicture = {["r"] * 25}', "at most 24 pixels"),
        ('base = "classic"\n[cards]\n1.count = 100\n2.count = 100', "at most 600 cards"),
        (
            'base = "moo"\n[cards]\n'
            + "".join(f"{one}.count = 0\n" for one in ["cow", "pig", "sheep", "dog", "chicken"]),
            "too small to deal",
        ),
        (
            'base = "no-mercy"\n[cards]\n' + "".join(f"{n}.count = 0\n" for n in range(9)),
            "rounds open on one",
        ),
        ('[cards.skip]\nbase = "classic"', r"base must come before \[cards.skip\]"),
        ('base = "classic"\n#' + "x" * 2**20, "limit"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_slip_is_named_with_its_file_and_nothing_is_overwritten(text, words):
    path = written(text)
    with pytest.raises(SetupError, match=f"^dino.toml: .*{words}"):
        found()
    assert RuleSets(own_library().folders).faults[0].startswith("dino.toml was skipped")
    assert path.read_text("utf-8") == text


def pixels_of(edition):
    return {
        name: (one.palette, [rows.split() for rows in (one.rows, one.tiny, one.small, one.large)])
        for name, one in edition.pictures.items()
    }


@pytest.mark.parametrize("shipped", EDITIONS.values(), ids=EDITIONS)
def test_a_shipped_file_and_a_commented_copy_both_play_as_the_original(shipped):
    written(shipped_file(shipped.id), shipped.id)
    _, copy = OwnEditions(own_library().folders.editions).start_from(shipped)
    for own in (found(f"my-{shipped.id}"), copy):
        assert own.box and own.deck == shipped.deck
        assert pixels_of(own) == pixels_of(shipped)
        assert dealt(own).position().hands == dealt(shipped).position().hands
        assert (own.always, own.house_rules) == (shipped.always, shipped.house_rules)


def test_a_copy_of_ones_own_keeps_its_comments_and_overwrites_nothing():
    written("# Gran drew these.\n" + DINO)
    folder = own_library().folders.editions
    copies = [OwnEditions(folder).start_from(found()) for _ in range(2)]
    assert [(path.name, one.title) for path, one in copies] == [
        ("my-dino.toml", "My Dino UNO"),
        ("my-dino-2.toml", "My Dino UNO 2"),
    ]
    assert "Gran drew these" in copies[0][0].read_text("utf-8")


def test_a_save_holds_the_edition_whole(tmp_path, capsys):
    file = written(DINO)
    match = play_out(dealt(found()), moves=40)
    save(match, path := tmp_path / "match.jsonl")
    for change in (lambda: written(DINO.replace("count = 4", "count = 0")), file.unlink):
        change()
        again = load(path)
        assert snapshot(again) == snapshot(match) and again.edition.rank_name("skip") == "Stomp"
    assert main(["verify", str(path)]) == 0


@pytest.mark.parametrize(
    "change",
    [
        lambda header: header.update(edition="../../x"),
        lambda header: header.update(edition="classic"),
        lambda header: header["box"].update(title="\x1b[2J"),
        lambda header: header["box"].update(cast="nobody"),
        lambda header: header["box"]["cards"]["skip"].update(picture="\x1b["),
        lambda header: header["box"]["cards"]["skip"].update(count=10**9),
    ],
)
def test_a_save_that_somebody_sent_is_checked_like_a_file(change, tmp_path):
    written(DINO)
    save(dealt(found()), path := tmp_path / "match.jsonl")
    first, *rest = path.read_text("utf-8").splitlines()
    change(header := json.loads(first))
    path.write_text("\n".join([json.dumps(header), *rest, ""]), "utf-8")
    with pytest.raises(SaveError, match="line 1"):
        load(path)


def test_two_editions_with_one_title_stay_two():
    written(DINO)
    written(DINO.replace("count = 4", "count = 8"), "raptor")
    listed = editions_of(RuleSets(own_library().folders).known())
    assert [len(listed[f"{id}: Dino UNO"].deck) for id in ("dino", "raptor")] == [112, 116]
    with pytest.raises(SetupError, match="choose: dino, raptor"):
        found("Dino UNO")


def test_a_rule_set_names_the_edition_and_follows_its_file():
    written(DINO)
    sets = RuleSets(own_library().folders)
    kept = sets.keep(RuleSet(name="Roar", edition="dino", box=found().box, rules=("jump-in",)))
    assert "Stomp" not in (own_library().folders.rule_sets / "roar.toml").read_text("utf-8")
    written(DINO.replace("Stomp", "Thud"))
    now = followed(kept, RuleSets(own_library().folders).known())
    assert (now.table_edition.rank_name("skip"), now.rules) == ("Thud", ("jump-in",))
    assert not now.is_changed


def test_the_commands_take_a_name_or_a_path(capsys):
    path = written(DINO)
    assert main(["rules", "dino"]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert "112 cards" in said and "Meteor (4 in all, 50 points each)" in said
    assert "Always on: Stack up" in said
    bots = ["--bot", "easy", "--bot", "normal", "--rounds", "5", "--jobs", "1"]
    assert main(["simulate", "--edition", str(path), *bots]) == 0
    assert "of Dino UNO" in capsys.readouterr().out
    assert main(["rules", "dinno"]) == 2
    assert "the nearest is dino" in capsys.readouterr().err


def test_the_pad_reads_own_names_and_counts_own_points():
    written(DINO + '[cards.7]\nname = "Egg"\npoints = 30\n')
    dino = found()
    for typed, worth in {"2 stomps, meteor": 90, "red egg, 3": 33, "7": 30, "total 7": 7}.items():
        reading = read_hand(typed, dino)
        assert reading.worth(dino) == worth
        assert read_hand(as_typed(reading.pieces, dino), dino).worth(dino) == worth

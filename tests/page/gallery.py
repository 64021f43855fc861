"""Every screen and sheet of the page, at the awkward tables and sizes.

test_in_the_gallery.py fails on whatever is cut, covered or too small. To look at them:
python -m tests.page.gallery FOLDER [SCENE]... [--language CODE]
"""

import argparse
import os
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from tests import made_up
from tests.helpers import given, play_out, when
from tests.mercy import awkward_tables
from tests.net.hosting import JOIN, WATCH
from tests.page.phones import Phone, chromium, hosted
from uno_tui import Match
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player
from uno_tui.page.languages import language_tag as tag
from uno_tui.room import protocol as room
from uno_tui.table import protocol

SIZES = [(375, 553), (360, 640), (390, 844), (667, 331), (844, 390), (1440, 900), (1920, 1080)]
LAYOUT_FAULTS = Path(__file__).with_name("layout-faults.js").read_text()
FAMILY = ["Ann", "Grandma Rose", "Grandma Wilhelmina", "Christopher", "Christina"]
FAMILY += ["Bo", "Uncle Maximilian", "Zoë", "Dee", "Jo"]
BIRDS = list(dict.fromkeys(EDITIONS["angry-birds"].deck))
SCENES = {}
_IS_IN = "() => typeof line != 'undefined' && line.socket?.readyState == WebSocket.OPEN"
# A review is worded again in the background.
_IS_WORDED = "() => !document.querySelector('#sheet p[role=status]:only-child')"
# The news has been read out already, in the language of that time.
_ALL_WORDS = """() => {
  for (const one of every(".news, noscript")) one.replaceChildren();
  return [document.body.innerText, ...every("[aria-label]").map((one) => one.ariaLabel)].join(" ");
}"""


def scene(function):
    """A scene yields a name and a phone for each picture."""
    SCENES[function.__name__] = function
    return function


def family(match):
    match.players = tuple(map(Player, FAMILY[: len(match.players)]))
    return match


def table_of(seats, hand, others=2, top="blue-9", **position):
    spare = Counter(EDITIONS["angry-birds"].deck) - Counter([*hand.split(), top])
    cards = [card for card in spare.elements() if card != "wild4"][::-1]
    rest = [" ".join(cards[n * others : (n + 1) * others]) for n in range(seats - 1)]
    return family(given([hand, *rest], top, **position))


def finished(seats, edition="classic", **terms):
    return play_out(Match.new(edition, FAMILY[:seats], 3, **terms))


def says(host, seat, words):
    def say(party):
        party.table._say(seat, words)
        party.table.state.said[seat] = replace(party.table.state.said[seat], time=1e12)
        party.table._changed()

    host.do(say)


def fill_the_room(host, count):
    def fill(party):
        for name in FAMILY[1:count]:
            party.room.enter(party.room.record.join_code).send(room.Introduce(name))

    host.do(fill)


@scene
def joining(visit):
    with hosted() as host:
        ann = visit(host.link(JOIN), "Welcome")
        yield "door", ann
        ann.join("Ann")
        fill_the_room(host, 10)
        ann.sees("Jo")
        yield "lobby", ann
        yield "television", visit(host.link(WATCH), "Anybody can join")
        stranger = visit(host.link(JOIN), "Welcome")
        stranger.page.get_by_label("Your name").fill("Grandma Wilhelmina")
        stranger.tap("Join")
        yield "name-taken", stranger
        ann.page.goto(host.link(JOIN))
        ann.sees("Go on as")
        yield "welcome-back", ann
        yield "wrong-link", visit(host.link(JOIN)[:-2] + "zz", "does not work")


@scene
def preparing(visit):
    with hosted() as host:
        ann = visit(host.link(JOIN), "Welcome").join("Ann")
        fill_the_room(host, 3)
        for name, taps in {
            "game": ["Game"],
            "rule-editor": ["Change the rules"],
            "naming": ["Save as"],
            "bots": ["Close", "Done", "Done", "Add a bot"],
            "person": ["Close", "Grandma Wilhelmina"],
            "removing": ["Remove"],
            "invite": ["Cancel", "Close", "Invite"],
            "invitation": ["To join"],
            "more": ["Close", "Close", "More"],
            "rules": ["The rules"],
            "waiting": ["Close", "Close", "Start", "Menu", "The room", "Put aside", "Put aside"],
            "take-up": ["Resume"],
        }.items():
            ann.tap(*taps)
            yield name, ann


@scene
def three_at_the_table(visit):
    hand = "red-9 red-skip blue-2 blue-2 wild king-pig green-boomerang"
    with hosted(table_of(3, hand, scores=[120, 45, 310], rules="bonus-cards"), hints=True) as host:
        ann = visit(host.link(0), "Your turn")
        for name, taps in {
            "chosen": ["red 9"],
            "colour": ["King Pig", "Play"],
            "menu": ["Put it back", "Menu"],
            "settings": ["Settings"],
            "own-name": ["Close", "My name"],
            "leaving": ["Close", "Leave"],
            "say": ["Cancel", "Close", "Say"],
        }.items():
            ann.tap(*taps)
            yield name, ann
        ann.tap("Close")
        ann.press("?")
        yield "keys", ann


@scene
def ten_at_the_table(visit):
    hands = {
        "1": BIRDS[:1],
        "15": BIRDS[:15],
        "30": BIRDS[:30],
        "80": EDITIONS["angry-birds"].deck[:80],
    }
    for count, cards in hands.items():
        with hosted(table_of(10, " ".join(cards), scores=list(range(0, 500, 50)))) as host:
            yield f"{count}-cards", visit(host.link(0), "Your turn")
    with hosted(table_of(10, "blue-7 red-1 blue-2", rules="seven-zero")) as host:
        ann = visit(host.link(0), "Your turn")
        ann.tap("blue 7", "Play")
        yield "swap", ann
        yield "watching", visit(host.link(WATCH), "Ann")


@scene
def under_attack(visit):
    for seats in (3, 10):
        hands = [" ".join(BIRDS[:15]), *(f"blue-{n} green-{n}" for n in range(1, seats - 1))]
        match = family(given([*hands, "wild4 red-2"], "red-5", turn=seats - 1))
        when(match, f"{seats - 1}: play wild4 yellow uno")
        with hosted(match) as host:
            ann = visit(host.link(0), "is a bluff if")
            says(host, seats - 1, "Back in a minute")
            ann.sees("Back in a minute")
            yield f"{seats}-players", ann
            ann.tap("Challenge")
            yield f"verdict-{seats}", ann
    with hosted(table_of(3, "red-9 red-2 red-3")) as host:
        ann, rose = visit(host.link(0), "Your turn"), visit(host.link(1), "Ann")
        ann.tap("red 9", "Play")
        rose.tap("Menu", "Settings", "Daylight", "Close", "Close")
        yield "daylight", rose
        rose.tap("Score")
        host.do(lambda party: party.table.presence.clients[0].send(protocol.Undo(), 10**6))
        rose.sees("asks to take back")
        yield "undo", rose


@scene
def little_ones(visit):
    own = "red-cow blue-pig farmer green-sheep yellow-dog"
    figures = list(Counter(EDITIONS["moo"].deck) - Counter(f"{own} red-dog red-pig".split()))
    hands = [own, *(" ".join(figures[n : n + size]) for n, size in ((0, 5), (5, 9), (14, 1)))]
    match = family(given(hands, "red-dog", "red-pig", edition="moo"))
    match.notes = replace(match.notes, little_ones=True)
    with hosted(match) as host:
        child = visit(host.link(0), "Your turn")
        child.tap("red cow")
        yield "chosen", child
        child.tap("farmer", "Play")
        yield "colour", child
    match = family(given(["blue-pig green-cow", *hands[1:2]], "red-dog", "red-pig", edition="moo"))
    match.notes = replace(match.notes, little_ones=True)
    with hosted(match) as host:
        child = visit(host.link(0), "Your turn")
        child.tap("Draw")
        yield "keep-it", child


@scene
def no_mercy(visit):
    awaited = {"stack": "stack", "roulette": "which colour", "out": "You watch", "result": "250"}
    for name, match in awkward_tables().items():
        with hosted(family(match)) as host:
            yield name, visit(host.link(0), awaited[name])


@scene
def results(visit):
    with hosted(finished(10, rounds=3)) as host:
        ann = visit(host.link(0), "Accuracy")
        yield "ten", ann
        yield "television", visit(host.link(WATCH), "Accuracy")
        ann.tap("Replay round", "The next move")
        yield "replay", ann
    with hosted(finished(2, "angry-birds", target=200)) as host:
        ann = visit(host.link(0), "Accuracy")
        yield "two", ann
        ann.tap("Review")
        ann.page.locator(".chart").wait_for()
        yield "review", ann
        ann.tap("On top")
        yield "puzzle", ann


@contextmanager
def visits(browser):
    """Gives a way to open a link on a new phone, and wait for some words there."""
    phones = []

    def visit(link, words):
        phones.append(Phone(browser, link, reduced_motion="reduce"))
        phones[-1].sees(words)
        return phones[-1]

    try:
        yield visit
        assert not any(phone.faults for phone in phones)
    finally:
        for phone in phones:
            phone.context.close()


@contextmanager
def read_in(phone, language):
    """Scenes find their way in English, so a language is chosen only for a picture."""

    def choose(code):
        phone.page.evaluate("value => send(['language'], {value})", code)
        phone.page.wait_for_function("tag => document.documentElement.lang == tag", arg=tag(code))
        phone.is_answered()
        phone.page.wait_for_function(_IS_WORDED)

    can_choose = language != "en" and phone.page.evaluate(_IS_IN)
    if can_choose:
        choose(language)
    yield can_choose
    if can_choose:
        choose("en")


def walk(browser, name, folder=None, language="en", sizes=SIZES):
    """Go through a scene at every size, and return its faults. A `folder` gets its pictures."""
    faults = []
    with visits(browser) as visit:
        for picture, phone in SCENES[name](visit):
            with read_in(phone, language) as is_translated:
                for size in sizes:
                    phone.turn(size)
                    phone.page.evaluate("fitEverything()")
                    title = f"{name}-{picture}-{size[0]}x{size[1]}"
                    faults += [f"{title}: {fault}" for fault in phone.page.evaluate(LAYOUT_FAULTS)]
                    if folder:
                        phone.page.screenshot(path=folder / f"{title}.png")
                is_made_up = is_translated and language == made_up.CODE
                if is_made_up and (words := made_up.untranslated(phone.page.evaluate(_ALL_WORDS))):
                    faults.append(f"{name}-{picture}: not translated: {words}")
                phone.turn(SIZES[0])
    return faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.page.gallery")
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*")
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", action="append", type=lambda s: tuple(map(int, s.split("x"))))
    asked = parser.parse_args()
    (out := asked.folder).mkdir(parents=True, exist_ok=True)
    made_up.install()
    with chromium() as chrome:
        for wanted in asked.scenes or SCENES:
            with tempfile.TemporaryDirectory() as home:
                os.environ["UNO_TUI_HOME"] = home
                found = walk(chrome, wanted, out, asked.language, asked.size or SIZES)
                print(*found, sep="\n", flush=True)

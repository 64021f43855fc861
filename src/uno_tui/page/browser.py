"""The front end for one browser: taps come in, and what has changed goes out."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import TypeVar

import msgspec

from uno_tui.art import svg
from uno_tui.art.cards import Deck
from uno_tui.core.cards import HIDDEN
from uno_tui.core.view import View
from uno_tui.language import current_language, reading, tr
from uno_tui.page import motion, parts, table, taps
from uno_tui.page.at_table import AtTable
from uno_tui.page.languages import language_tag
from uno_tui.page.messages import BrowserSettings, Hello, MotionStep, TabState, Tap, Update
from uno_tui.page.replay import replay_parts
from uno_tui.page.shell import PARTS, shell_words
from uno_tui.page.state import Guest, PageState
from uno_tui.present import status
from uno_tui.present.first_times import FirstTimes
from uno_tui.present.replay import replay_scene
from uno_tui.present.scene import REACTION_LASTS, Scene, table_scene
from uno_tui.present.storyboard import Beat
from uno_tui.room.protocol import RoomConnection
from uno_tui.table.protocol import Vote
from uno_tui.text.tips import tips_for

_WATCHERS_TIP_LASTS = 4  # changes at the table, which are mostly moves

T = TypeVar("T")
_TICK = 0.5  # seconds, while something counts down
_MANY_KINDS = 14  # of cards in a hand, above which it needs more of the screen


class Browser:
    """One page's front end. It obeys taps, and remembers what it has sent to send only changes."""

    def __init__(
        self, room: RoomConnection, code: str, hello: Hello, known: dict[int, str] | None
    ) -> None:
        """Start from the Hello of a page that has entered by `code`.

        `known` holds the Hello's good codes, by person, or is None if they were not checked.
        The language that is being read now is the one that "Automatic" stands for.
        """
        tab = _read_stored(hello.tab, TabState)
        browser_settings = _read_stored(hello.browser_settings, BrowserSettings)
        reader = Guest(current_language(), browser_settings.language)
        with reading(reader):
            self._state = PageState(room, tab, browser_settings, known or {}, code, reader)
        self._shell_language = hello.language
        self._gallery = svg.Gallery()
        self._answers = 0  # taps since the last update
        self._parts: dict[str, str] = {}
        self._facts: dict[str, bytes] = {}  # as they were last sent
        self._codes: list[str] | None = None if known is None else list(known.values())
        self._top = ""
        self._tip = ""
        self._tip_round = (0, 0, "")  # the match, round and language that the tip belongs to
        self._tip_revision = 0  # of the table, when the tip came
        self._first_times = FirstTimes()
        self._was_asked = False

    def hear(self, tap: Tap) -> None:
        """Obey a tap, and have the next update answer it."""
        state = self._state
        if tap.do:  # else it only asks whether the connection is alive
            with reading(state.reader):
                taps.obey(state, tap)
            verb, *_ = tap.do
            if verb != "card":  # a tip stays while a card is being chosen
                self._tip = state.notice = ""
        self._answers += 1
        state.changed.set()

    async def updates(self) -> AsyncGenerator[str, None]:
        """Yield updates as JSON. Each is made when the last has gone, so none pile up."""
        changed = self._state.changed
        while True:
            changed.clear()
            with reading(self._state.reader):
                update = self._update()
            if update != Update():
                yield msgspec.json.encode(update).decode()
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK if self._counts_down() else None):
                    await changed.wait()

    async def until_it_ends(self) -> None:
        """Wait until the room sends the page away. Raises any crash of a background job."""
        await self._state.ended

    def close(self) -> None:
        self._state.close()

    def _counts_down(self) -> bool:
        """Whether something on the page changes with time alone: a limit, or a reaction."""
        if not (at_table := self._state.table):
            return False
        now = at_table.with_the_time
        is_said = any(now.time < said.time + REACTION_LASTS + _TICK for said in now.said)
        return is_said or now.turn_ends_at is not None or isinstance(now.waiting, Vote)

    def _update(self) -> Update:
        """Make the Update from what was last sent to how things stand."""
        state = self._state
        update = Update(answers=self._answers, codes=self._codes)
        self._answers = 0
        self._codes = None
        state.close_what_is_outdated()
        shown = dict.fromkeys(PARTS, "") | {"sheet": parts.sheet_part(state)}
        tab = state.tab
        deck = state.deck
        if state.table:
            state.table.hold(bool(tab.sheets or tab.replay or tab.in_lobby))
        if at_table := state.at_table:
            mode = self._add_the_table(at_table, deck, shown, update)
        else:
            mode = "in-lobby"
            shown["lobby"] = parts.lobby_part(state)
        shown["ask"] = parts.ask_part(state)
        update.parts = {id: html for id, html in shown.items() if self._parts.get(id) != html}
        self._parts = shown
        moving = (html for one in update.motion for html in (one.effects, one.top, one.seats))
        update.art = self._gallery.missing([*update.parts.values(), *moving])
        self._add_the_facts(update, mode, deck)
        return update

    def _add_the_table(
        self, at_table: AtTable, deck: Deck, shown: dict[str, str], update: Update
    ) -> str:
        """Add the parts and motion of the table or its replay, and return the page's mode."""
        state = self._state
        now = at_table.with_the_time
        if replayed := state.replayed():
            scene = replay_scene(replayed, state.settings)
            is_asked = status.whose_turn_it_is(now) is not None
            notice = tr("It is your turn. Close the replay to play.") if is_asked else ""
            shown |= replay_parts(replayed, scene, deck, state.replay_runs, notice)
            beats, state.replay_beats = state.replay_beats, []
            mode = "replay"
        else:
            scene = table_scene(now, at_table.chosen, state.settings, plays=table.LOG_PLAYS)
            tip = self._offer_a_tip(at_table) or " ".join(now.stand_ins if now.is_fresh else ())
            shown |= table.table_parts(scene, deck, state.tab.card, state.notice or tip)
            beats = at_table.beats
            mode = "playing" if now.own else "watching"
        update.motion = self._motion_steps(beats, scene, deck)
        if not replayed:
            self._show_knockouts(update.motion, at_table, deck, shown["seats"])
        kinds = {"little": now.little_ones, "many": len({*scene.hand.cards}) > _MANY_KINDS}
        return " ".join(["table", mode, *(kind for kind, is_so in kinds.items() if is_so)])

    def _motion_steps(self, beats: Sequence[Beat], scene: Scene, deck: Deck) -> list[MotionStep]:
        def top(view: View) -> str:
            """Return the discard pile's HTML, or nothing if it is as it was last sent."""
            name = "" if view.top == HIDDEN else scene.names.card(view.top)
            was, self._top = self._top, table.top(deck, view, name)
            return "" if was == self._top else self._top

        cast = [label.face for label in scene.seats]
        steps = [
            MotionStep(round(beat.seconds, 3), motion.effects(beat, deck, cast), top(beat.view))
            for beat in beats
        ]
        if last := top(scene.view):
            steps.append(MotionStep(0, top=last))
        return steps

    def _show_knockouts(
        self, steps: list[MotionStep], at_table: AtTable, deck: Deck, at_rest: str
    ) -> None:
        """Have a seat shown as out from the step that puts it out, not from the motion's end."""
        for index, (before, beat) in enumerate(pairwise(at_table.beats), start=1):
            if len(beat.view.out) > len(before.view.out):
                scene = table_scene(at_table.now, at_table.chosen, self._state.settings, beat)
                steps[index].seats = table.seats_part(scene, deck)
        if any(step.seats for step in steps):
            steps.append(MotionStep(0, seats=at_rest))

    def _offer_a_tip(self, at_table: AtTable) -> str:
        """Return the tip to show. It stays until the person's next move, or the next round."""
        now = at_table.now
        seen = self._state.browser_settings.tips_seen
        if self._tip_round != (this_round := (at_table.number, now.view.round, current_language())):
            self._tip, self._tip_round = "", this_round
        if now.is_out:  # no move will come to clear it
            return ""
        if not now.own and now.revision > self._tip_revision + _WATCHERS_TIP_LASTS:
            self._tip = ""  # a television is never tapped
        if self._tip or now.little_ones:
            return self._tip
        self._tip_revision = now.revision
        self._tip = self._first_times.next(now.view, now.names)
        if not self._tip and status.whose_turn_it_is(now) is not None:
            for key, words in tips_for(now.view, now.names):
                if key not in seen:
                    seen.append(key)
                    self._tip = words
                    break
        at_table.news += filter(None, [self._tip])
        return self._tip

    def _add_the_facts(self, update: Update, mode: str, deck: Deck) -> None:
        """Add the news, and whatever else that is not HTML has changed."""
        state = self._state
        at_table = state.table
        tab = state.tab
        me = state.now.person(state.now.me)
        is_asked = bool(at_table and status.whose_turn_it_is(at_table.now) is not None)
        update.cue = "turn" if is_asked and not self._was_asked else None
        self._was_asked = is_asked
        update.news, state.news = state.news, []
        if at_table:
            update.news += at_table.news
            at_table.news = []
            at_table.beats = []
        if self._shell_language != language_tag(current_language()):
            update.shell = shell_words()
            self._shell_language = update.shell.language
        title = f"{state.names.title}"
        facts = {
            "mode": f"{mode} barn" if deck.figures else mode,
            "title": f"{tr('Your turn!')} · {title}" if is_asked else title,
            "colors": svg.colors(deck.look.palette),
            "seen": (at_table.number, at_table.now.revision) if at_table else (0, 0),
            "tab": tab,
            "browser_settings": state.browser_settings,
            "code": state.returns_as or (me.code if me else ""),
        }
        for name, fact in facts.items():
            if self._facts.get(name) != (encoded := msgspec.json.encode(fact)):
                self._facts[name] = encoded
                setattr(update, name, fact)
        update.is_another = bool(state.returns_as)


def _read_stored(stored: msgspec.Raw, kind: type[T]) -> T:
    """Decode what a browser has stored, or give the defaults if it does not fit."""
    try:
        return msgspec.json.decode(stored, type=kind)
    except (ValueError, RecursionError):  # nothing in it is worth refusing the page for
        return kind()

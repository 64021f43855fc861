"""The front end for one browser: taps come in, and what has changed goes out."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec

from uno_tui.art.cards import Deck
from uno_tui.core.cards import HIDDEN
from uno_tui.core.view import View
from uno_tui.page import art, motion, parts, table, taps
from uno_tui.page.at_table import AtTable
from uno_tui.page.messages import BrowserSettings, Hello, MotionStep, TabState, Tap, Update
from uno_tui.page.replay import replay_parts
from uno_tui.page.shell import PARTS
from uno_tui.page.state import PageState
from uno_tui.present import status
from uno_tui.present.first_times import FirstTimes
from uno_tui.present.replay import replay_scene
from uno_tui.present.scene import REACTION_LASTS, Scene, table_scene
from uno_tui.present.storyboard import Beat
from uno_tui.room.protocol import RoomConnection
from uno_tui.table.protocol import Vote
from uno_tui.text.tips import tips_for

T = TypeVar("T")
_TICK = 0.5  # seconds, while something counts down


class Browser:
    def __init__(self, room: RoomConnection, hello: Hello, known: dict[int, str] | None) -> None:
        """`known` are the Hello's good codes, by person; None if they were not looked at."""
        self._state = PageState(
            room, _kept(hello.place, TabState), _kept(hello.liking, BrowserSettings), known or {}
        )
        self._gallery, self._answers = art.Gallery(), 0
        self._parts: dict[str, str] = {}
        self._facts: dict[str, bytes] = {}  # as they were last sent
        self._codes: list[str] | None = None if known is None else list(known.values())
        self._top = self._tip = ""
        self._first_times, self._tip_round = FirstTimes(), (0, 0)
        self._was_asked = False

    def hear(self, tap: Tap) -> None:
        state = self._state
        if tap.do:  # else it only asks whether the line is alive
            taps.obey(state, tap)
            self._tip = self._tip if tap.do[0] == "card" else ""
        self._answers += 1
        state.changed.set()

    async def updates(self) -> AsyncGenerator[str, None]:
        """Each is made when the last has gone, so nothing piles up behind a slow line."""
        changed = self._state.changed
        while True:
            changed.clear()
            if (update := self._update()) != Update():
                yield msgspec.json.encode(update).decode()
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK if self._counts_down() else None):
                    await changed.wait()

    async def until_it_ends(self) -> None:
        """The room has sent it away; or something has gone wrong, and is raised."""
        await self._state.ended

    def close(self) -> None:
        self._state.close()

    def _counts_down(self) -> bool:
        if not (at_table := self._state.table):
            return False
        now = at_table.with_the_time
        is_said = any(now.time < said.time + REACTION_LASTS + _TICK for said in now.said)
        return is_said or now.turn_ends_at is not None or isinstance(now.waiting, Vote)

    def _update(self) -> Update:
        state, update = self._state, Update(answers=self._answers, codes=self._codes)
        self._answers, self._codes = 0, None
        state.close_what_is_outdated()
        shown = dict.fromkeys(PARTS, "") | {"sheet": parts.sheet_part(state)}
        place, deck = state.place, state.deck
        if state.table:
            state.table.hold(bool(place.sheets or place.replay or place.in_lobby))
        if at_table := state.at_table:
            mode = self._add_the_table(at_table, deck, shown, update)
        else:
            mode, shown["lobby"] = "in-lobby", parts.lobby_part(state)
        shown["ask"] = parts.ask_part(state)
        update.parts = {id: html for id, html in shown.items() if self._parts.get(id) != html}
        self._parts = shown
        moving = (html for one in update.moments for html in (one.effects, one.top))
        update.art = self._gallery.missing([*update.parts.values(), *moving])
        self._add_the_facts(update, mode, deck)
        return update

    def _add_the_table(
        self, at_table: AtTable, deck: Deck, shown: dict[str, str], update: Update
    ) -> str:
        """Returns the page's mode."""
        state, now = self._state, at_table.with_the_time
        if replayed := state.replayed():
            scene = replay_scene(replayed, state.settings)
            shown |= replay_parts(replayed, scene, deck, state.replay_runs)
            beats, state.replay_beats, mode = state.replay_beats, [], "replay"
        else:
            scene = table_scene(now, at_table.chosen, state.settings, plays=table.LOG_PLAYS)
            tip = self._offer_a_tip(at_table) or " ".join(now.stand_ins if now.is_fresh else ())
            shown |= table.table_parts(scene, deck, state.place.card, tip)
            beats, mode = at_table.beats, "" if now.own else "watching"
        update.moments = self._moments(beats, scene, deck)
        kinds = {"little": now.little_ones, "crowded": len(now.seats) + (not now.own) > 6}
        return " ".join(["table", mode, *(kind for kind, is_so in kinds.items() if is_so)])

    def _moments(self, beats: Sequence[Beat], scene: Scene, deck: Deck) -> list[MotionStep]:
        def top(view: View) -> str:
            name = "" if view.top == HIDDEN else scene.names.card(view.top)
            was, self._top = self._top, table.top(deck, view, name)
            return "" if was == self._top else self._top

        cast = [label.face for label in scene.seats]
        moments = [
            MotionStep(round(beat.seconds, 3), motion.effects(beat, deck, cast), top(beat.view))
            for beat in beats
        ]
        return [*moments, MotionStep(0, top=last)] if (last := top(scene.view)) else moments

    def _offer_a_tip(self, at_table: AtTable) -> str:
        """It stays until the person's next move, or for a watcher until the next round."""
        now, seen = at_table.now, self._state.liking.tips_seen
        if self._tip_round != (this_round := (at_table.number, now.view.round)):
            self._tip, self._tip_round = "", this_round
        if self._tip or now.little_ones:
            return self._tip
        self._tip = self._first_times.next(now.view, now.names)
        if not self._tip and status.whose_turn_it_is(now) is not None:
            tips = (one for one in tips_for(now.view, now.names) if one[0] not in seen)
            if new := next(tips, None):
                seen.append(new[0])
                self._tip = new[1]
        at_table.news += filter(None, [self._tip])
        return self._tip

    def _add_the_facts(self, update: Update, mode: str, deck: Deck) -> None:
        state = self._state
        at_table, place, me = state.table, state.place, state.now.person(state.now.me)
        is_asked = bool(at_table and status.whose_turn_it_is(at_table.now) is not None)
        update.cue = "turn" if is_asked and not self._was_asked else None
        update.news, state.news, self._was_asked = state.news, [], is_asked
        if at_table:
            update.news, at_table.news, at_table.beats = update.news + at_table.news, [], []
        title = state.names.edition.title
        facts = {
            "mode": f"{mode} barn" if deck.figures else mode,
            "title": f"Your turn! · {title}" if is_asked else title,
            "colors": art.colors(deck.look.palette),
            "seen": (at_table.number, at_table.now.revision) if at_table else (0, 0),
            "depth": len(place.sheets) + bool(place.replay) + place.in_lobby + bool(place.forms),
            "place": place,
            "liking": state.liking,
            "code": state.returns_as or (me.code if me else ""),
        }
        for name, fact in facts.items():
            if self._facts.get(name) != (encoded := msgspec.json.encode(fact)):
                self._facts[name] = encoded
                setattr(update, name, fact)
        update.is_another = bool(state.returns_as)


def _kept(stored: msgspec.Raw, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(stored, type=kind)
    except (ValueError, RecursionError):  # it is only a convenience, and starts afresh
        return kind()

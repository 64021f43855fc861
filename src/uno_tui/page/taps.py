"""What a tap does. Its words come from a browser, so those that mean nothing do nothing."""

import asyncio
from collections.abc import Container

from msgspec.structs import replace

from uno_tui.page.at_table import AtTable
from uno_tui.page.lobby import mark_of
from uno_tui.page.messages import Tap
from uno_tui.page.state import SCORES, PageState, palettes
from uno_tui.present import looks, replay, review
from uno_tui.present.actions import ChooseCard, PlayCard
from uno_tui.present.choices import Edit, Go, Menu, MenuAction
from uno_tui.present.game_menu import carry_out
from uno_tui.present.offers import Do, whole_moves
from uno_tui.present.room_menu import request_to_answer, room_menu
from uno_tui.present.storyboard import storyboard
from uno_tui.room import protocol as room
from uno_tui.table import protocol
from uno_tui.text.names import Names

_SHEETS = {Do.MENU: "menu", Do.SCORES: "scores", Do.SAY: "say"}
_REPLAY_STEP = 1.0  # seconds


def obey(state: PageState, tap: Tap) -> None:
    place = state.place
    state.fault = ""
    match tap.do:
        case ["open", *words] if words:
            state.open(words)
        case ["back"]:
            _go_back(state)
        case ["lobby"]:
            place.sheets, place.in_lobby = [], bool(state.table)
        case ["go", name] if name in Go.__members__:
            _go(state, Go[name])
        case ["choose", mark]:
            _choose(state, mark)
        case ["introduce"]:
            if _send(state, room.Introduce(tap.fields.get("name", ""), tap.fields.get("face"))):
                place.sheets = []
        case ["edit", key]:
            if _send(state, Edit(key, tap.fields.get("text", ""))):
                place.sheets = place.sheets[:-1]
        case ["return", whose]:
            state.returns_as = {str(id): code for id, code in state.known.items()}.get(whose, "")
            state.known = state.known if state.returns_as else {}
        case ["like", name, value]:
            _like(state, name, value)
        case _ if table := state.table:
            # A tap that was meant for an earlier match is as stale as can be.
            seen = tap.seen[1] if tap.seen[0] == table.number else -1
            _at_the_table(state, table, tap, seen)


def _go_back(state: PageState) -> None:
    place = state.place
    if place.sheets:
        place.sheets.pop()
    elif place.replay:
        place.replay, state.replay_runs, place.sheets = None, False, [SCORES]
    elif place.in_lobby:
        place.in_lobby = False
    elif state.table:
        state.table.act(Do.CANCEL, 0)


def _go(state: PageState, where: Go) -> None:
    match where:
        case Go.TABLE:
            state.place.in_lobby = False
        case Go.NAME | Go.RULES:
            state.open([where.name.lower()])
        case Go.LEAVE:
            state.room.leave()


def _send(state: PageState, deed: MenuAction) -> bool:
    state.fault = carry_out(state.room, deed)
    return not state.fault


def _choose(state: PageState, mark: str) -> None:
    now, place = state.room.snapshot(), state.place
    menu, top = room_menu(now), place.sheets[-1] if place.sheets else ()
    offered = Menu("", [*menu.choices, *(request_to_answer(now) or Menu("", [])).choices])
    for choice in offered.everything():
        if isinstance(choice.does, MenuAction) and mark_of(choice) == mark:
            _send(state, choice.does)
            break
    else:
        state.fault = "That can no longer be done."
    in_menu = top[:1] == ("room",) and menu.at(top[1:])
    if top[:1] in (("room",), ("confirm",)) and not (in_menu and in_menu.stays_open):
        place.sheets.pop()
        while place.sheets and not _stays_open(menu, place.sheets[-1]):
            place.sheets.pop()


def _stays_open(menu: Menu, sheet: tuple[str, ...]) -> bool:
    found = menu.at(sheet[1:]) if sheet[:1] == ("room",) else None
    return bool(found and found.stays_open)


def _like(state: PageState, name: str, value: str) -> None:
    allowed: dict[str, Container[str]] = {
        "theme": looks.theme_labels(palettes()),
        "hand_order": looks.ORDERS,
    }
    if name in ("sound", "talk"):
        setattr(state.liking, name, value == str(True))
    elif value in allowed.get(name, ()):
        setattr(state.liking, name, value)


def _at_the_table(state: PageState, table: AtTable, tap: Tap, seen: int) -> None:
    place = state.place
    match tap.do:
        case ["card", card]:
            table.act(ChooseCard(card), seen)
        case ["play", card]:
            table.act(PlayCard(card), seen)
        case ["answer", *words]:
            table.answer(tuple(words), seen)
        case ["do", Do.HINT.name]:
            state.start("hint", table.give_hint)
        case ["do", name] if name in Do.__members__ and Do[name] in _SHEETS:
            state.open([_SHEETS[Do[name]]])
        case ["do", name] if name in Do.__members__:
            place.sheets = []
            table.act(Do[name], seen)
        case ["say", words]:
            place.sheets = []
            table.send(protocol.Say(table.now.home, words), seen)
        case ["reply", answer]:
            table.send(protocol.Reply(answer == "yes"), seen)
        case ["sheet", "deal"]:
            place.sheets = []
            table.send(protocol.Deal(), seen)
        case ["sheet", "rematch"]:
            if not _send(state, room.Start(rematch=True)):
                place.sheets, place.in_lobby = [], True
        case ["sheet", "room"]:
            place.sheets, place.in_lobby = [], True
        case ["sheet", "review"]:
            state.open(["review"])
        case ["try", index, answer]:
            _try(state, index, answer)
        case _ if table.now.sheet.rounds:
            _in_a_replay(state, table, tap)


def _try(state: PageState, index: str, answer: str) -> None:
    """Grade an answer to a puzzle. If it is no move, the coach just tells the best one."""
    from uno_tui.bots.coach import grade  # NumPy comes with it

    if puzzle := state.puzzle(index):
        (mistake, now), told = puzzle, puzzle[0].told
        if move := {str(move): move for move in whole_moves(now.view)}.get(answer):
            told = grade(now.view, move, mistake.played, review.names_in(now))[1]
        state.tries.setdefault(mistake.index, told)


def _in_a_replay(state: PageState, table: AtTable, tap: Tap) -> None:
    place, now = state.place, table.now
    at = place.replay or protocol.Viewpoint(0, now.home)
    words = [*tap.do, *tap.fields.values()]
    number = _number(words[-1]) if words else 0
    match words:
        case ["sheet", "replay"] | ["replay", _]:
            wanted = max(1, number or len(now.sheet.rounds))
            place.replay = replay.start_of(table.connection.outline(), wanted, replay.own_seat(now))
            place.sheets = []
        case ["seek", _]:
            place.replay, place.sheets = replace(at, index=number), []
        case ["step", _]:
            _step(state, number)
        case ["look", _]:
            place.replay = replace(at, seat=number)
        case ["run", is_on]:
            state.replay_runs = is_on == str(True)
            state.start("replay", lambda: _run(state))


def _step(state: PageState, by: int) -> bool:
    """Step through the replay, and return whether there was a move to step to."""
    if not (before := state.replayed()):
        return False
    state.place.replay = replace(before.at, index=before.at.index + by)
    after = state.replayed()
    if after and after.at.index == before.at.index + 1:
        state.replay_beats = storyboard(before.view, after.view, Names.of(after.outline.sheet))
    return bool(after and after.at != before.at)


async def _run(state: PageState) -> None:
    while state.replay_runs and _step(state, 1):
        seconds = sum(beat.seconds for beat in state.replay_beats)
        state.changed.set()
        await asyncio.sleep(_REPLAY_STEP + seconds)
    state.replay_runs = False


def _number(word: str) -> int:
    return int(word) if word.isascii() and word.removeprefix("-").isdigit() else 0

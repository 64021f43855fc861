"""What a tap does. Its words come from a browser, so those that mean nothing do nothing."""

import asyncio
from collections.abc import Container

from msgspec.structs import replace

from uno_tui.language import tr
from uno_tui.language.catalogues import known_language
from uno_tui.language.choosing import AUTO
from uno_tui.page.at_table import AtTable
from uno_tui.page.lobby import mark_of
from uno_tui.page.messages import Tap
from uno_tui.page.state import SCORES, PageState, palettes
from uno_tui.present import looks, replay, review
from uno_tui.present.actions import ChooseCard, PlayCard
from uno_tui.present.choices import Edit, Go, Menu, MenuAction
from uno_tui.present.game_menu import command_for
from uno_tui.present.keys import Do
from uno_tui.present.offers import whole_moves
from uno_tui.present.room_menu import rematch, request_to_answer, room_menu
from uno_tui.present.storyboard import storyboard
from uno_tui.room import protocol as room
from uno_tui.table import protocol
from uno_tui.text.names import Names

_SHEETS = {Do.MENU: "menu", Do.SCORES: "scores", Do.SAY: "say"}
_REPLAY_STEP = 1.0  # seconds


def obey(state: PageState, tap: Tap) -> None:
    """Carry out a tap."""
    tab = state.tab
    state.fault = ""
    match tap.do:
        case ["open", *words] if words:
            state.open(words)
        case ["back"]:
            _go_back(state)
        case ["escape"]:
            is_at_the_table = state.at_table and not (tab.sheets or tab.replay or tab.forms)
            if is_at_the_table:
                state.open(["menu"])
            else:
                _go_back(state)
        case ["try", index, answer]:
            _try(state, index, answer)
        case ["claim", whose]:
            _send(state, room.AskForSeat(_number(whose)))
        case ["lobby"]:
            tab.sheets = []
            tab.in_lobby = bool(state.table)
        case ["go", name] if name in Go.__members__:
            _go(state, Go[name])
        case ["choose", mark]:
            _choose(state, mark)
        case ["introduce"]:
            state.typed_name = tap.fields.get("name", "")
            if _send(state, room.Introduce(state.typed_name, tap.fields.get("face"))):
                tab.sheets = []
        case ["edit", key]:
            if _send(state, Edit(key, tap.fields.get("text", ""))):
                tab.sheets = tab.sheets[:-1]
        case ["return", whose]:
            state.returns_as = {str(id): code for id, code in state.known.items()}.get(whose, "")
            if not state.returns_as:
                state.known = {}
        case ["like", name, value]:
            _change_setting(state, name, value)
        case ["language"]:
            _change_setting(state, "language", tap.fields.get("value", ""))
        case _ if table := state.table:
            # A tap that was meant for an earlier match is as stale as can be.
            match_number, revision = tap.seen
            seen = revision if match_number == table.number else -1
            _at_the_table(state, table, tap, seen)


def _go_back(state: PageState) -> None:
    """Close the topmost thing: a sheet, the replay, the lobby or a card's question."""
    tab = state.tab
    if tab.sheets:
        tab.sheets.pop()
    elif tab.replay:
        tab.replay = None
        tab.sheets = [SCORES]
        state.replay_runs = False
    elif tab.in_lobby:
        tab.in_lobby = False
    elif state.table:
        state.table.act(Do.CANCEL, 0)


def _go(state: PageState, where: Go) -> None:
    match where:
        case Go.TABLE:
            state.tab.in_lobby = False
        case Go.NAME | Go.RULES:
            state.open([where.name.lower()])
        case Go.LEAVE:
            state.room.leave()


def _send(state: PageState, action: MenuAction) -> bool:
    """Carry out a menu's action in the room, and return whether it was accepted."""
    refusal = state.room.send(command_for(state.room.snapshot(), action))
    state.fault = refusal.reason if refusal else ""
    return not state.fault


def _choose(state: PageState, mark: str) -> None:
    """Carry out the menu choice with a mark, and close the menus that do not stay open."""
    now = state.room.snapshot()
    tab = state.tab
    menu = room_menu(now)
    top = tab.sheets[-1] if tab.sheets else ()
    offered = Menu("", [*menu.choices, *(request_to_answer(now) or Menu("", [])).choices])
    for choice in offered.everything():
        if isinstance(choice.does, MenuAction) and mark_of(choice) == mark:
            _send(state, choice.does)
            break
        if choice.does is Go.LEAVE and mark_of(choice) == mark:
            state.room.leave()
            break
    else:
        state.fault = tr("That can no longer be done.")
    is_from_a_menu = top[:1] in (("room",), ("confirm",))
    if is_from_a_menu and not _stays_open(menu, top):
        tab.sheets.pop()
        while tab.sheets and not _stays_open(menu, tab.sheets[-1]):
            tab.sheets.pop()


def _stays_open(menu: Menu, sheet: tuple[str, ...]) -> bool:
    """Whether a sheet is a menu of the room that stays open after a choice."""
    found = menu.at(sheet[1:]) if sheet[:1] == ("room",) else None
    return bool(found and found.stays_open)


def _change_setting(state: PageState, name: str, value: str) -> None:
    allowed: dict[str, Container[str]] = {
        "theme": looks.theme_labels(palettes()),
        "hand_order": looks.ORDERS,
    }
    if name == "language":
        state.choose_language(known_language(value) or AUTO)
    elif name in ("sound", "talk"):
        setattr(state.browser_settings, name, value == str(True))
    elif value in allowed.get(name, ()):
        setattr(state.browser_settings, name, value)


def _at_the_table(state: PageState, table: AtTable, tap: Tap, seen: int) -> None:
    """Carry out a tap that needs a table. `seen` is the revision that was showing."""
    tab = state.tab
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
            tab.sheets = []
            table.act(Do[name], seen)
        case ["say", words]:
            tab.sheets = []
            table.send(protocol.Say(table.now.home, words), seen)
        case ["reply", answer]:
            table.send(protocol.Reply(answer == "yes"), seen)
        case ["sheet", "deal"]:
            tab.sheets = []
            table.send(protocol.Deal(), seen)
        case ["sheet", "rematch"]:
            if (choice := rematch(state.now)).asks:
                state.open(["confirm", mark_of(choice)])
            elif not _send(state, room.Start(rematch=True)):
                tab.sheets = []
                tab.in_lobby = True
        case ["sheet", "room"]:
            tab.sheets = []
            tab.in_lobby = True
        case ["sheet", "review"]:
            state.open(["review"])
        case _ if table.now.sheet.rounds:
            _in_a_replay(state, table, tap)


def _try(state: PageState, index: str, answer: str) -> None:
    """Grade an answer to a puzzle. If it is no move, the coach just tells the best one."""
    from uno_tui.bots.coach import grade  # NumPy comes with it

    if (reviewing := state.reviewing) and (puzzle := reviewing.puzzle(index)):
        mistake, now = puzzle
        told = mistake.told
        by_notation = {str(move): move for move in whole_moves(now.view)}
        if move := by_notation.get(answer):
            _, told = grade(now.view, move, mistake.played, review.names_in(now))
        reviewing.tries.setdefault(mistake.index, told)


def _in_a_replay(state: PageState, table: AtTable, tap: Tap) -> None:
    """Carry out a tap that opens or steers a replay."""
    tab = state.tab
    now = table.now
    at = tab.replay or protocol.Viewpoint(0, now.home)
    words = [*tap.do, *tap.fields.values()]
    number = _number(words[-1]) if words else 0
    match words:
        case ["sheet", "replay"] | ["replay", _]:
            wanted = max(1, number or len(now.sheet.rounds))
            tab.replay = replay.start_of(table.connection.outline(), wanted, replay.own_seat(now))
            tab.sheets = []
        case ["seek", _] if not (
            state.reviewing and state.reviewing.connection is not table.connection
        ):
            tab.replay = replace(at, index=number)
            tab.sheets = []
        case ["step", _]:
            _step(state, number)
        case ["look", _]:
            tab.replay = replace(at, seat=number)
        case ["run", is_on]:
            state.replay_runs = is_on == str(True)
            state.start("replay", lambda: _run(state))


def _step(state: PageState, by: int) -> bool:
    """Step through the replay, and return whether there was a move to step to."""
    if not (before := state.replayed()):
        return False
    state.tab.replay = replace(before.at, index=before.at.index + by)
    after = state.replayed()
    if after and after.at.index == before.at.index + 1:
        state.replay_beats = storyboard(before.view, after.view, Names.of(after.outline.sheet))
    return bool(after and after.at != before.at)


async def _run(state: PageState) -> None:
    """Play the replay on, until it ends or is stopped."""
    while state.replay_runs and _step(state, 1):
        seconds = sum(beat.seconds for beat in state.replay_beats)
        state.changed.set()
        await asyncio.sleep(_REPLAY_STEP + seconds)
    state.replay_runs = False


def _number(word: str) -> int:
    """Read a whole number. Anything else counts as 0."""
    return int(word) if word.isascii() and word.removeprefix("-").isdigit() else 0

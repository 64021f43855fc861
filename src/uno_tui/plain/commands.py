"""The action or command that a typed line stands for."""

import re

from msgspec.structs import replace

from uno_tui.bots.levels import LEVELS
from uno_tui.core.errors import IllegalMove
from uno_tui.core.setup import Player
from uno_tui.core.shown_text import name_key
from uno_tui.core.view import ONLOOKER
from uno_tui.language import phrase, translated
from uno_tui.plain.dialogue import is_no, is_yes
from uno_tui.plain.numbers import NUMBERED, Numbers
from uno_tui.present.actions import GiveMove
from uno_tui.present.keys import Do
from uno_tui.table import protocol
from uno_tui.table.protocol import Snapshot
from uno_tui.text import spoken
from uno_tui.text.names import shown_name

_SEAT = re.compile(r"seat (.+) (\S+)", re.IGNORECASE)
_RENAME = re.compile(r"rename (.+?) to (.+)", re.IGNORECASE)
_REPLACE = re.compile(r"replace (.+?) with (.+)", re.IGNORECASE)
_SAY = re.compile(r"say(?: (?P<words>.*))?", re.IGNORECASE)


def read_command(
    line: str, now: Snapshot, viewer: int, numbers: Numbers
) -> Do | GiveMove | protocol.Command:
    """Read a typed line. Raises IllegalMove if it means nothing."""
    if line.lower() in ("undo", "redo"):
        return Do.UNDO if line.lower() == "undo" else Do.REDO
    if isinstance(now.waiting, protocol.Vote) and (is_yes(line) or is_no(line)):
        return protocol.Reply(is_yes(line))
    if found := _SEAT.fullmatch(line):
        name, kind = found.groups()
        return _reseat(now, seat_named(name, now), kind.lower())
    if found := _RENAME.fullmatch(line):
        old_name, new_name = found.groups()
        seat = now.home if old_name.lower() == "me" else seat_named(old_name, now)
        if seat in now.own or not now.is_owner:
            return protocol.Rename(seat, new_name)
        return _replace_player(now, seat, new_name, now.seats[seat].bot)
    if found := _REPLACE.fullmatch(line):
        old_name, new_name = found.groups()
        seat = seat_named(old_name, now)
        return replace(_replace_player(now, seat, new_name, None), newcomers=(seat,))
    if found := _SAY.fullmatch(line):
        return protocol.Say(now.home, _reaction((found["words"] or "").lower()))
    return _play(line.casefold(), now, viewer, numbers)


def seat_named(name: str, now: Snapshot) -> int:
    """Find the seat of the player with a name. Raises IllegalMove if there is none."""
    # An old save may hold two names that only their exact form tells apart.
    for key in (str.casefold, name_key):
        for number, seat in enumerate(now.seats):
            if key(name) in (key(seat.name), key(shown_name(seat.name))):
                return number
    players = ", ".join(shown_name(seat.name) for seat in now.seats)
    raise IllegalMove(phrase("The players are {players}", players=players))


def _reseat(now: Snapshot, seat: int, kind: str) -> protocol.Reseat:
    if kind not in ("person", *LEVELS):
        raise IllegalMove(
            phrase("A seat is for a person, or a bot: {levels}", levels=", ".join(LEVELS))
        )
    return _replace_player(now, seat, now.seats[seat].name, None if kind == "person" else kind)


def _replace_player(now: Snapshot, seat: int, name: str, bot: str | None) -> protocol.Reseat:
    """Make the command that changes one seat's name and bot, and leaves the rest."""
    players = [Player(other.name, other.bot) for other in now.seats]
    players[seat] = Player(name, bot)
    return protocol.Reseat(tuple(players))


def _reaction(words: str) -> str:
    """Find the reaction that some words or a number stand for. Raises IllegalMove."""
    listed = []
    for number, reaction in enumerate(protocol.REACTIONS, start=1):
        shown = translated(reaction, "reaction")
        if words.strip("¡!") in (one.lower().strip("¡!") for one in (str(number), reaction, shown)):
            return reaction
        listed.append(f"{number}. {shown}")
    # Translators: "say" is a command, and stays English.
    raise IllegalMove(phrase("Type say and a number. {choices}", choices=" ".join(listed)))


def _play(line: str, now: Snapshot, viewer: int, numbers: Numbers) -> GiveMove:
    """Read a move, which may start with who makes it, as in "Ann: catch". Raises IllegalMove."""
    if not now.own:
        raise IllegalMove(phrase("You are watching, and have no hand"))
    name, colon, rest = line.rpartition(":")
    people = {now.seats[seat].name.casefold(): seat for seat in now.own}
    own_names = [one.casefold() for one in now.sheet.edition.own_names.values() if ":" in one]
    if own := next((one for one in own_names if one in line), None):  # its colon names no player
        name, colon, rest = line[: line.index(own)].rpartition(":")
        rest += line[line.index(own) :]
    mover = people.get(name.strip(), ONLOOKER) if colon else viewer
    if mover == ONLOOKER:
        raise IllegalMove(phrase('Say who moves, as in "Ann: catch"'))
    view = now.own[mover]
    if numbered := NUMBERED.fullmatch(rest.strip()):
        if mover != viewer:
            raise IllegalMove(phrase('Name the move, as in "Ann: red 5"'))
        number, call = numbered.groups()
        return GiveMove(mover, numbers.move(int(number), bool(call), view))
    return GiveMove(mover, spoken.read_move(rest.strip(), view, now.names))

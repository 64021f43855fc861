"""A person in a room, in plain text: the room's commands work at the table too."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress

from uno_tui.core.shown_text import name_key
from uno_tui.language import tr, translated
from uno_tui.language.catalogues import known_language
from uno_tui.language.choosing import language_names
from uno_tui.language.readers import current_reader
from uno_tui.plain.dialogue import QUIT, Dialogue, Leave, agrees, is_no, is_yes, tidied, yes_or_no
from uno_tui.plain.player import PlainPlayer
from uno_tui.present import lobby
from uno_tui.present.choices import AskForText, Choice, Edit, Go, Menu, MenuAction, Show
from uno_tui.present.game_menu import EDITOR, command_for
from uno_tui.present.room_menu import request_to_answer, room_menu
from uno_tui.present.rule_sets import how_long
from uno_tui.room import protocol
from uno_tui.room.protocol import RoomConnection
from uno_tui.table.clock import until_one_ends
from uno_tui.text import spoken
from uno_tui.text.cast import faces
from uno_tui.text.names import shown_name

_RENAME = re.compile(r"(?:rename me to|name) (.+)", re.IGNORECASE)
_AT_THE_TABLE = ("table", "rules", "quit", "more")  # their words mean something there, or here
# They are sent whoever types them, so that the refusal says why.
_ALWAYS: dict[str, protocol.RoomCommand] = {
    "start": protocol.Start(),
    "rematch": protocol.Start(rematch=True),
    "aside": protocol.PutAside(),
    "lead": protocol.AskToLead(),
}


class PlainRoom:
    """The plain-text front end of a hosted room.

    To the table's player it is a Dialogue, which keeps the room's lines for itself.
    """

    def __init__(self, connection: RoomConnection, dialogue: Dialogue) -> None:
        self._connection, self._dialogue = connection, dialogue
        self.say, self.is_piped = dialogue.say, dialogue.is_piped
        self._told = connection.snapshot()
        self._estimating: asyncio.Future[None] | None = None
        self._answered = asyncio.Event()  # set while the host is not being asked for a seat
        self._has_left = self._is_closing = False
        self._deleting: protocol.DeleteRules | None = None  # it waits for a yes

    async def stay(self) -> None:
        """Take part until the input ends, the person quits, or the room sends them away."""
        with suppress(Leave):
            await until_one_ends(self._take_part(), self._follow())

    async def _follow(self) -> None:
        async for _ in self._connection.snapshots():
            self._tell()

    def _tell(self) -> None:
        was, now = self._told, self._connection.snapshot()
        self._told = now
        if now.seat_claim is None:
            self._answered.set()
        else:
            self._answered.clear()
        if now.role != "newcomer" and was.role != "newcomer":
            self._say(lobby.news(was, now))
        if (request := request_to_answer(now)) and request != request_to_answer(was):
            # Translators: "allow" and "refuse" are commands, and stay English.
            self.say(tr("{question} Type allow or refuse.", question=request.title))

    def _say(self, lines: Iterable[str]) -> None:
        for line in filter(None, lines):
            self.say(line)

    async def _take_part(self) -> None:
        if self._told.role == "newcomer":
            self.say(_languages())
        while self._told.role == "newcomer":
            self.say(tr("What is your name?"))
            name = tidied(await self._dialogue.hear())
            if name.lower() in QUIT:
                raise Leave
            if name.lower().partition(" ")[0] == "language":
                self._change_language(name.partition(" ")[2])
            elif namesake := lobby.namesake(self._told, name):
                await self._find_the_way_back(namesake)
            elif name:
                self._send(protocol.Introduce(name))
            if self._told.role != "newcomer":
                self._show_invitation(self._told.me)
                self.say(lobby.status(self._told))
        while not self._has_left:
            if table := self._connection.table():
                await PlainPlayer(table, self, on_result=self._after_the_match).play()
            else:
                await self._wait_for_a_match()

    async def _find_the_way_back(self, person: protocol.PersonInfo) -> None:
        """Have the host asked for the seat of the person whose name a newcomer has typed."""
        self.say(lobby.way_back_in(self._told, person))
        question = tr("Are you {player}?", player=shown_name(person.name))
        if not (lobby.can_ask_for_a_seat(self._told) and await agrees(self._dialogue, question)):
            return
        self._send(protocol.AskForSeat(person.id))
        self.say(lobby.way_back_in(self._told, person))
        await self._answered.wait()
        if self._told.granted_code:
            self._send(protocol.TakeSeat())
        else:
            self.say(lobby.way_back_in(self._told, person))

    def _after_the_match(self) -> None:
        now = self._connection.snapshot()
        # Translators: "start" and "room" are commands, and stay English.
        what_next = tr("Type start for the next match, or room for more.") if now.leads else ""
        self._say([lobby.tally(now), what_next or lobby.status(now)])

    async def _wait_for_a_match(self) -> None:
        async def answer() -> None:
            while True:
                if (await self.hear()).strip().lower() == "rules":
                    self.say(spoken.rules(lobby.rules_of(self._told, None)))
                else:
                    self.say(f"{tr('No match is being played.')} {self._words()}")

        async def begin() -> None:
            async for now in self._connection.snapshots():
                if now.match:
                    return
            raise Leave

        self._describe()
        await until_one_ends(answer(), begin())

    async def hear(self) -> str:
        try:
            while self._obey(tidied(line := await self._dialogue.hear())):
                pass
        except Leave:
            self._has_left = True
            raise
        return line

    # The room's lines

    def _obey(self, line: str) -> bool:
        """Carry out a line, and return whether it was one of the room's."""
        now, words = self._connection.snapshot(), line.lower()
        was_closing, self._is_closing = self._is_closing, False
        deleting, self._deleting = self._deleting, None
        if deleting and is_yes(words):
            refusal = self._connection.send(deleting)
            self.say(refusal.reason if refusal else tr("The rule set is deleted."))
            self._tell()
        elif deleting and is_no(words):
            self.say(tr("The rule set is kept."))
        elif words in QUIT or (was_closing and is_yes(words)):
            if was_closing or now.role != "host" or not lobby.has_guests(now):
                raise Leave
            self._is_closing = True
            self.say(yes_or_no(translated(lobby.CLOSING)))
        elif was_closing and is_no(words):
            self.say(tr("The room stays open."))
        elif words.partition(" ")[0] == "language":
            self._change_language(words.partition(" ")[2])
        elif words == "rules" and now.match and now.match.stage == "over":
            self.say(spoken.rules(lobby.rules_of(now, None)))
        elif words == "room":
            self._describe()
        elif words in _ALWAYS:
            self._send(_ALWAYS[words])
        elif named := _RENAME.fullmatch(line):
            self._send(protocol.Introduce(named[1]))
        elif words.partition(" ")[0] == "face" and (me := now.person(now.me)):
            if face := words.partition(" ")[2]:
                self._send(protocol.Introduce(me.name, face))
            else:
                self.say(
                    # Translators: "face" is a command, and stays English.
                    tr(
                        "You are the {face}. Type face and one of: {faces}.",
                        face=translated(me.face or "", "face"),
                        faces=", ".join(faces()),
                    )
                )
        elif _choice_in(self._choices(), line):
            self._choose(self._choices(), line, "")
        else:
            return False
        return True

    def _change_language(self, wish: str) -> None:
        if code := known_language(wish):
            current_reader().language = code
            self._told = self._connection.snapshot()  # its words would otherwise seem to be news
        self.say(language_names().get(code, code) if code else _languages())

    def _choices(self) -> list[Choice]:
        now = self._connection.snapshot()
        menu = room_menu(now)
        menus = filter(None, [request_to_answer(now), menu, menu.at(["more"])])
        return [one for menu in menus for one in menu.choices if one.word not in _AT_THE_TABLE]

    def _choose(self, choices: Iterable[Choice], line: str, typed: str) -> None:
        if not (found := _choice_in(choices, line)):
            self._say(f"{typed}{one.word}: {_described(one)}" for one in choices)
            if typed.split() == list(EDITOR) and not self._estimating:
                self._estimating = asyncio.ensure_future(self._estimate())
            return
        choice, rest = found
        match choice.does:
            case Menu(_, more):
                typable = [one for one in more if one.does is not Go.OWN_EDITION]
                self._choose(typable, rest, f"{typed}{choice.word} ")
            case AskForText(key, title) if not rest:
                how = tr("Type it after: {command}", command=f"{typed}{choice.word}")
                self.say(f"{spoken.full_stop(title)} {how}")
            case AskForText(key):
                self._send(Edit(key, rest))
            case Show(whose):
                self._show_invitation(whose)
            case Go.NAME:
                # Translators: the first "name", and "face", are commands, and stay English.
                self.say(tr("Type name and your new name, or face."))
            case Go():
                self.say(tr("`uno host --resume SAVE` hosts a saved match."))
            case protocol.DeleteRules() as deleting:
                self._deleting = deleting
                self.say(yes_or_no(choice.asks))
            case command:
                self._send(command)

    async def _estimate(self) -> None:
        game = self._connection.snapshot().game
        self.say(await asyncio.to_thread(how_long, game.rule_set, game.players))
        self._estimating = None

    def _send(self, action: MenuAction) -> None:
        if refusal := self._connection.send(command_for(self._connection.snapshot(), action)):
            self.say(refusal.reason)
        self._tell()

    def _show_invitation(self, whose: object) -> None:
        for one in lobby.invitations(self._connection.snapshot()):
            if one.whose == whose:
                self.say(f"{one.purpose}: {one.ssh}  {one.link_or_advice}")

    def _describe(self) -> None:
        now = self._connection.snapshot()
        self.say("{}. {}.".format(*lobby.heading(now)))
        for row in lobby.rows(now):
            self.say(f"{shown_name(row.name)}: {'; '.join(filter(None, [row.remark, row.tally]))}.")
        self._say([lobby.status(now), self._words()])

    def _words(self) -> str:
        words = [choice.word for choice in self._choices()]
        commands = ", ".join([*words, "room", "rules", "quit"])
        return tr("You can type: {commands}.", commands=commands)


def _languages() -> str:
    """List the commands that change the language. It needs no translating."""
    return ", ".join(f"language {code} ({name})" for code, name in language_names().items())


def _choice_in(choices: Iterable[Choice], line: str) -> tuple[Choice, str] | None:
    """Find the choice whose words begin a line, and return it with the rest of the line."""
    words = line.split()
    by_key = {name_key(choice.word): choice for choice in choices}
    for count in range(len(words), 0, -1):
        if choice := by_key.get(name_key(" ".join(words[:count]))):
            return choice, " ".join(words[count:])
    return None


def _described(choice: Choice) -> str:
    label = tr("{label} (chosen)", label=choice.label) if choice.is_on else choice.label
    return spoken.full_stop(f"{label}; {choice.note}" if choice.note else label)

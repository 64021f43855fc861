"""What each command does to a room. A refusal is an IllegalMove or a SetupError."""

from collections import deque

from msgspec.structs import replace

from uno_tui.bots import create_bot
from uno_tui.core.errors import IllegalMove, SetupError, quoted
from uno_tui.core.match import Match
from uno_tui.core.setup import Player, check_hand_size
from uno_tui.language import nphrase, phrase
from uno_tui.room import protocol, seating
from uno_tui.room.codes import new_code
from uno_tui.room.matches import Matches
from uno_tui.room.member import Member
from uno_tui.room.people import People
from uno_tui.room.record import LONGEST_TURN, Person, RoomMatch, RoomRecord, key_of
from uno_tui.room.rule_sets import RoomRuleSets
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Library
from uno_tui.table import daily
from uno_tui.table.clock import Clock
from uno_tui.table.lineup import Lineup
from uno_tui.table.saved_match import SavedMatch
from uno_tui.text.cast import faces
from uno_tui.text.names import shown_name

MOST_BOTS = 9
MOST_MATCHES, WITHIN = 20, 600.0  # that guests may start, in so many seconds


class Commands:
    """The commands of a room: who may give each, and what it changes."""

    def __init__(
        self, record: RoomRecord, people: People, matches: Matches, library: Library, clock: Clock
    ) -> None:
        self._record = record
        self._people = people
        self._matches = matches
        self._library = library
        self._clock = clock
        self._started: deque[float] = deque(maxlen=MOST_MATCHES)
        self.rule_sets = RoomRuleSets(record, library.folders)
        self.seed: int | None = None  # of the next match, if the host has given one

    def obey(self, member: Member, command: protocol.RoomCommand) -> None:
        """Carry out a command. Raises IllegalMove or SetupError."""
        if isinstance(command, protocol.ForTheHost) and member.role != "host":
            raise IllegalMove(phrase("only the host can do that"))
        is_about_another = isinstance(command, protocol.SitOut) and command.person != member.person
        is_leaders = isinstance(command, protocol.ForTheLeader) or is_about_another
        if is_leaders and not self._people.leads(member):
            raise IllegalMove(phrase("only the leader can do that"))
        if is_leaders and not self._record.is_private:
            self.rule_sets.follow()
        if isinstance(command, protocol.ForTheRuleSets):
            self._with_rule_sets(command, member.role == "host")
        elif isinstance(command, protocol.ForThePlan):
            self._plan(command)
        elif isinstance(command, protocol.ForTheMatch | protocol.TakeUpSave):
            try:
                self._with_the_match(member, command)
            except SaveError as error:
                # Its message has a path in it, and may quote the file.
                is_host = member.role == "host"
                raise IllegalMove(
                    error if is_host else phrase("that match cannot be opened")
                ) from None
        else:
            self._with_people(member, command)

    def _person(self, id: int) -> Person:
        if not (person := self._record.person(id)):
            raise IllegalMove(phrase("they are no longer in the room"))
        return person

    def _with_people(self, member: Member, command: protocol.RoomCommand) -> None:
        record, people = self._record, self._people
        match command:
            case protocol.Introduce(name, face):
                self._introduce(member, name.strip(), face)
            case protocol.SitOut(id, on):
                self._person(id).sits_out = on
            case protocol.AskToLead():
                people.ask_to_lead(member, self._clock.now())
            case protocol.AnswerRequest(id, yes):
                people.answer(id, yes)
            case protocol.AskForSeat(id):
                people.ask_for_seat(member, id)
            case protocol.AnswerClaim(id, yes):
                people.answer_claim(id, yes)
            case protocol.TakeSeat():
                people.take_seat(member)
            case protocol.AtKeyboard(name, on):
                self._at_keyboard(member, name.strip(), on)
            case protocol.Remove(id):
                self._remove(member, self._person(id))
            case protocol.SetDoor(is_open):
                record.door_is_open = is_open
                if not is_open:
                    self._send_away("newcomer")
            case protocol.NewCode(whose):
                self.replace_code(whose)

    def replace_code(self, whose: int | protocol.Door) -> None:
        """Make a new code, and send away whoever came by the old one."""
        if whose == "join":
            self._record.join_code, self._record.door_is_open = new_code(), True
            self._send_away("newcomer")
        elif whose == "watch":
            self._record.watch_code = new_code()
            self._send_away("watcher")
        elif not (person := self._person(whose)).bot:
            person.code = new_code()
            self._send_away("person", whose)

    def _send_away(self, role: protocol.Role, person: int | None = None) -> None:
        for member in self._people.members[:]:
            if (member.role, member.person) == (role, person):
                member.leave("removed")

    def _introduce(self, member: Member, name: str, face: str | None) -> None:
        record, table = self._record, self._matches.table
        me = record.person(member.person)
        if not me and member.role != "newcomer":
            raise IllegalMove(phrase("you are watching, and have no name here"))
        others = [one for one in record.people if one is not me and not one.bot]
        record.check_space_for(0 if me else 1)
        if not me or name != me.name:
            own_seat = self._matches.seat_of(member.person)
            seated = enumerate(table.match.players if table and self._matches.is_playing else ())
            at_the_table = [player.name for seat, player in seated if seat != own_seat]
            seating.check_name(name, [*(one.name for one in others), *at_the_table])
        taken = {one.face for one in others}
        face = face or (me and me.face) or next((id for id in faces() if id not in taken), None)
        if face is not None and face not in faces():
            known = ", ".join(faces())
            raise SetupError(
                phrase("there is no face {face}; there are {faces}", face=quoted(face), faces=known)
            )
        if face in taken and face != (me and me.face):
            raise SetupError(phrase("somebody has that face already"))
        if me:
            me.name, me.face = name, face
        else:
            member.role, member.person = "person", record.add(Player(name, face=face)).id

    def _at_keyboard(self, host: Member, name: str, on: bool) -> None:
        record, profile = self._record, self._library.profile
        person = seating.named(record, name) or seating.entered(record, name, on, profile)
        if not on and person.id == host.person:
            raise IllegalMove(phrase("the host plays at this keyboard"))
        if on and self._people.attendance(person.id) == "here":
            raise IllegalMove(phrase("{player} is here already", player=shown_name(person.name)))
        person.is_local = on

    def _remove(self, leader: Member, person: Person) -> None:
        if person.id == leader.person:
            raise IllegalMove(phrase("the leader can leave, but not be removed"))
        if (
            person.is_local
            and self._matches.seat_of(person.id) is not None
            and self._matches.is_playing
        ):
            name = shown_name(person.name)
            raise IllegalMove(phrase("{player} is playing at this keyboard", player=name))
        self._send_away("person", person.id)
        self._record.remove(person)

    def _with_rule_sets(self, command: protocol.ForTheRuleSets, is_host: bool) -> None:
        match command:
            case protocol.KeepRules(rule_set):
                kept = self.rule_sets.keep(rule_set, is_host)
                self._plan(protocol.Choose(self._record.game.with_rule_set(kept)))
            case protocol.RenameRules(rule_set, name):
                self.rule_sets.rename(rule_set, name, is_host)
            case protocol.DeleteRules(rule_set):
                self.rule_sets.delete(rule_set, is_host)

    def _plan(self, command: protocol.ForThePlan) -> None:
        record = self._record
        match command:
            case protocol.Choose(game):
                game.rule_set.checked()
                chosen = record.game.with_rule_set(game.rule_set)
                record.game = replace(chosen, undo=game.undo, little_ones=game.little_ones)
                self.rule_sets.follow()
            case protocol.SetHand(id, size):
                if size is not None:
                    check_hand_size(record.game.edition, size)
                self._person(id).hand = size
            case protocol.SetOptions(_, int(limit)) if not 1 <= limit <= LONGEST_TURN:
                raise SetupError(
                    nphrase(
                        "a turn limit is from 1 to {count:,} second",
                        "a turn limit is from 1 to {count:,} seconds",
                        LONGEST_TURN,
                    )
                )
            case protocol.SetOptions(hints, limit):
                record.hints, record.turn_limit = hints, limit
            case protocol.AddBot(level):
                create_bot(level)
                if sum(bool(one.bot) for one in record.people) >= MOST_BOTS:
                    raise SetupError(
                        nphrase(
                            "a room has {count} bot at most",
                            "a room has {count} bots at most",
                            MOST_BOTS,
                        )
                    )
                record.add(Player("Bot", level))
            case protocol.SetLevel(id, level):
                create_bot(level)
                if not (bot := self._person(id)).bot:
                    raise IllegalMove(phrase("{player} is no bot", player=shown_name(bot.name)))
                bot.bot = level
            case protocol.MoveSeat(id, to):
                record.people.remove(person := self._person(id))
                record.people.insert(max(0, to), person)

    def _with_the_match(
        self, member: Member, command: protocol.ForTheMatch | protocol.TakeUpSave
    ) -> None:
        matches = self._matches
        match command:
            case protocol.Mind(seat):
                matches.mind(seat)
            case protocol.GiveSeat(seat, id):
                matches.give(seat, self._person(id))
            case protocol.Start() if matches.is_held:
                matches.is_held = False
            case protocol.PutAside():
                if not matches.is_playing:
                    raise IllegalMove(phrase("no match is being played"))
                matches.check_saved()
                matches.clear()
            case protocol.Discard(key):
                self._record.aside.remove(self._put_aside(key))
            case _ if matches.is_playing:
                raise IllegalMove(phrase("a match is being played: put it aside first"))
            case protocol.Start(rematch):
                self._start(member, rematch)
            case protocol.TakeUp(key):
                wanted = self._put_aside(key)
                matches.check_saved()
                matches.take_up(wanted)
            case protocol.TakeUpSave(path):
                matches.check_saved()
                saved, room_match = SavedMatch.reopen(path), self._record.match
                if room_match and room_match.key == key_of(saved.match):
                    saved.journal.close()
                    raise IllegalMove(phrase("that match is at the table already"))
                matches.take_up_saved(saved)

    def _put_aside(self, key: str) -> RoomMatch:
        """Find a match among those put aside."""
        for room_match in self._record.aside:
            if room_match.key == key:
                return room_match
        raise IllegalMove(phrase("no such match has been put aside"))

    def _start(self, leader: Member, rematch: bool) -> None:
        """Deal the game that is chosen or, for a rematch, the one that has just been played."""
        now = self._clock.now()
        has_had_many = len(self._started) == MOST_MATCHES and now < self._started[0] + WITHIN
        if has_had_many and leader.role != "host":
            raise IllegalMove(
                # Translators: {minutes} is 10.
                nphrase(
                    "that is {count} match in {minutes} minutes: wait a little",
                    "that is {count} matches in {minutes} minutes: wait a little",
                    MOST_MATCHES,
                    minutes=round(WITHIN / 60),
                )
            )
        self._matches.check_saved()
        last = self._matches.table.match if rematch and self._matches.table else None
        if not last:
            self.rule_sets.check_the_edition(leader.role == "host")
        match, seats = self._deal(last)
        self.seed = None
        self._started.append(now)
        saved = SavedMatch.start(match, self._library, is_spare=self._record.is_private)
        self._matches.begin(saved, seats)

    def _deal(self, last: Match | None) -> tuple[Match, list[int | None]]:
        """Return the next match, and its people's ids by seat. `last` is the one to play again."""
        record = self._record
        if last and record.is_private:  # nobody comes or goes there, so the players are the same
            return daily.again(last) if last.notes.daily else Lineup.of(last).deal(), []
        if last:
            self._plan(protocol.Choose(_played_again(last, record.game)))
            seating.name_the_bots(record)
        here = [one.id for one in record.people if self._people.attendance(one.id) == "here"]
        chosen = seating.next_players(record, here)
        match = seating.next_lineup(record, chosen).deal(self.seed)
        filling_in = [None] * (len(match.players) - len(chosen))
        return match, [*(one.id for one in chosen), *filling_in]


def _played_again(match: Match, chosen: Lineup) -> Lineup:
    """Return the line-up of a match, with the file of its rule set if the chosen game knows it."""
    again, rule_set = Lineup.of(match), chosen.rule_set
    is_the_same = (rule_set.title, rule_set.unnamed()) == (
        match.game.name,
        again.rule_set.unnamed(),
    )
    return again.with_rule_set(rule_set) if is_the_same else again

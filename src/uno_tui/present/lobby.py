"""What is said of a room: its game, its people, its tally and its invitations."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from uno_tui.core.sheet import Entrant
from uno_tui.core.shown_text import name_key
from uno_tui.language import marked
from uno_tui.language.english import with_article
from uno_tui.present.rule_sets import summary
from uno_tui.room.protocol import Aside, Door, PersonInfo, RoomSnapshot
from uno_tui.storage.times import EARLIEST
from uno_tui.table.protocol import Snapshot
from uno_tui.text.cast import Character, characters
from uno_tui.text.names import Names, listing, sentence, standings
from uno_tui.text.rulebook import Rulebook, rulebook, rulebook_of

PLAIN_WEB = marked("SSH is encrypted; the web page is not.")
NO_LINK = marked(
    "There is no web link, as it would cross the internet unencrypted. For phones, give "
    "`uno host --address` an address on a VPN, or the link of an HTTPS proxy."
)
WELCOME, OWN_NAME = marked("Welcome! Who are you?"), marked("Your name and face")
WAITING = marked("Waiting to be finished")
_MOST_WAITING = 2  # matches that the lobby shows; Resume lists them all
CLOSING = marked("Close the room? Your guests are told, and it is kept for next time.")


class PersonRow(Struct, frozen=True):
    """One person or bot in the lobby's list."""

    name: str
    face: Character
    remark: str
    tally: str
    is_here: bool
    is_me: bool


class Invitation(Struct, frozen=True):
    """One way into a room: its code, link and ssh command."""

    whose: int | Door
    name: str
    purpose: str
    code: str
    link: str  # nothing if the host has only a public address
    ssh: str

    @property
    def link_or_advice(self) -> str:
        return self.link or NO_LINK


def is_playing(now: RoomSnapshot) -> bool:
    return bool(now.match and now.match.stage != "over")


def has_guests(now: RoomSnapshot) -> bool:
    people = (one for one in now.people if not one.bot and not one.is_local)
    return bool(now.watchers) or any(one.attendance == "here" for one in people)


def heading(now: RoomSnapshot) -> tuple[str, str]:
    """Return a title and a subtitle for the match that is being played, or else the next."""
    if now.match and is_playing(now):
        standing = now.match.standing
        return f"{standing.edition}, round {standing.round}", listing(standing.names)
    game, edition = now.game, now.game.edition
    goal = sentence(Names(edition, ()).goal(game.rule_set.terms))
    facts = [game.rule_set.title, goal, summary(game.rule_set)]
    return edition.title, " · ".join(
        filter(None, [*facts, "Little ones" if game.little_ones else ""])
    )


def put_aside(match: Aside) -> tuple[str, str]:
    """Return a label for a match that was put aside, and a note with its people and scores."""
    if not (standing := match.standing):
        return "A match whose save is missing", ""
    day = f"{datetime.fromtimestamp(max(standing.played, EARLIEST)):%Y-%m-%d %H:%M}"
    label = f"{day} · {standing.edition}, round {standing.round}"
    return label, standings(standing.names, standing.scores)


def waiting_matches(now: RoomSnapshot) -> list[tuple[str, str]]:
    """Describe the latest matches that were put aside, while none is being played."""
    return [] if is_playing(now) else [put_aside(one) for one in now.aside[:_MOST_WAITING]]


def last_result(now: RoomSnapshot) -> str:
    if not now.match or not now.match.winners:
        return ""
    winners = [now.match.standing.names[seat] for seat in now.match.winners]
    return f"{listing(winners)} won the last match."


def who_chooses(now: RoomSnapshot) -> str:
    """Tell those who do not lead whom they are waiting for, after a match."""
    return "" if now.leads else f"{sentence(_leader(now))} chooses what comes next."


def namesake(now: RoomSnapshot, name: str) -> PersonInfo | None:
    """Find the guest who has the name that a newcomer has typed."""
    guests = (one for one in now.people if not (one.bot or one.is_local))
    return next((one for one in guests if name_key(one.name) == name_key(name)), None)


def way_back_in(now: RoomSnapshot, person: PersonInfo) -> str:
    """Tell a newcomer who has typed a member's name how to get that member's seat."""
    name = person.name
    if now.seat_claim == person.id:
        return "The host is being asked to give you your seat. Wait a moment."
    if now.claim_refused:
        return f"The host has not given you the seat of {name}. Choose another name."
    taken = f"{name} is in this room already. If that is not you, choose another name."
    if now.has_host and now.seat_claim is None:
        return f"{taken} If it is, the host can give you your seat."
    return f"{taken} If it is, use the device that you had, or ask the host for your own link."


def rules_of(now: RoomSnapshot, table: Snapshot | None) -> Rulebook:
    """Return the rules of the match that is being played, or else of the next."""
    if table and is_playing(now):
        return rulebook_of(table.sheet)
    return rulebook(now.game.rule_set, now.game.players)


def status(now: RoomSnapshot) -> str:
    """Say what is awaited, and of whom."""
    leader, me = _leader(now), now.person(now.me)
    if now.request and (asker := now.person(now.request.person)):
        return f"{asker.name} has asked to lead, and will unless {leader} says no within a minute."
    if now.match and now.match.stage == "playing":
        if me and me.seat is None and not me.sits_out:
            return f"You play in the next match, or sooner if {leader} gives you a seat."
        leads = "You lead" if now.leads else f"{sentence(leader)} leads"
        return f"A match is being played. {leads}."
    if now.cannot_start_reason and not is_playing(now):
        return now.cannot_start_reason
    if now.leads:
        if now.aside and not is_playing(now):
            return "You lead. Start a new match, or resume one that is waiting."
        return "You lead. Start when everybody has come."
    return f"Waiting for {leader} to start."


def rows(now: RoomSnapshot) -> list[PersonRow]:
    """List the room's people in the order of their seats, and then any bots that fill in."""
    known = {person.name for person in now.people}
    added = [] if is_playing(now) else [p for p in now.game.players if p.name not in known]
    entrants = [Entrant(person.name, person.bot, face=person.face) for person in now.people]
    entrants += [Entrant(bot.name, bot.bot) for bot in added]
    faces = characters(now.game.edition.cast, tuple(entrants))
    found = [
        PersonRow(
            person.name,
            face,
            remark(now, person),
            _tally_of(person),
            person.attendance == "here",
            person.id == now.me,
        )
        for person, face in zip(now.people, faces, strict=False)
    ]
    for bot, face in zip(added, faces[len(found) :], strict=True):
        found.append(PersonRow(bot.name, face, f"{bot.bot} bot, to fill in", "", True, False))
    return found


def remark(now: RoomSnapshot, person: PersonInfo) -> str:
    seats = now.match.seats if now.match and is_playing(now) else ()
    attendance = {"here": "here", "away": "away", "expected": "not here yet"}[person.attendance]
    said = [f"{person.bot} bot" if person.bot else attendance]
    if person.leads:
        said.append("leads")
    if person.hand:
        said.append(f"hand of {person.hand}")
    if seats and person.seat is not None and seats[person.seat].is_minded:
        said.append("a bot plays")
    elif any(seat.successor == person.id for seat in seats):
        said.append("in at the next deal")
    elif person.sits_out:
        said.append("sits out")
    elif seats and person.seat is None and person.attendance == "here":
        said.append("plays next")
    elif person.bot and not person.plays_next:
        said.append("no seat left")
    return ", ".join(said)


def tally(now: RoomSnapshot) -> str:
    """Say who has won how often tonight; "" until a match has been finished."""
    played = sorted((p for p in now.people if p.tonight.played), key=lambda p: -p.tonight.won)
    wins = ", ".join(f"{person.name} {person.tonight.won}" for person in played)
    return f"Wins tonight: {wins}." if played else ""


def invitations(now: RoomSnapshot) -> list[Invitation]:
    """List the invitations that this person may see, with the one to show first."""
    codes: list[tuple[int | Door, str, str, str]] = [
        ("join", "To join", "Anybody can join with this", now.join_code)
    ]
    for person in now.people:
        if person.id == now.me:
            codes.insert(
                0, (person.id, person.name, "Only for you: it opens your seat", person.code)
            )
        else:
            codes.append((person.id, person.name, f"For {person.name} alone", person.code))
    codes.append(("watch", "To watch", "Anybody can watch with this", now.watch_code))
    at = now.address
    return [
        Invitation(
            whose,
            name,
            purpose,
            code,
            link=at.link + code if at.link else "",
            ssh=f"ssh -p {at.ssh_port} {code}@{at.name}",
        )
        for whose, name, purpose, code in codes
        if code
    ]


def news(was: RoomSnapshot, now: RoomSnapshot) -> Iterator[str]:
    """Tell what has changed in a room, but for who is at the table, which the table tells."""
    for person in now.people:
        before = was.person(person.id)
        if person.id == now.me and not before:
            continue
        if not before:
            kind = f", {with_article(person.bot)} bot," if person.bot else ""
            yield f"{person.name}{kind} has joined."
        elif person.name != before.name and not person.bot and person.seat is None:
            yield f"{before.name} is now {person.name}."
        elif person.attendance != before.attendance and person.seat is None:
            yield f"{person.name} is {person.attendance}."
        elif person.sits_out != before.sits_out:
            yield f"{person.name} {'sits out' if person.sits_out else 'plays'} next time."
    yield from (f"{one.name} was removed." for one in was.people if not now.person(one.id))
    if _leader(now) != _leader(was) and any(person.leads for person in now.people):
        yield "You lead now." if now.leads else f"{sentence(_leader(now))} leads now."
    if now.request and now.request != was.request and not now.leads:
        yield status(now)
    if is_playing(was) and not now.match:
        yield "The match has been put aside."
    if heading(now) != heading(was) and not is_playing(now) and not is_playing(was):
        yield "The next game: {}. {}.".format(*heading(now))
    if bool(now.join_code) != bool(was.join_code):
        yield f"The room is {'open' if now.join_code else 'closed'} to new players."
    if (now.hints, now.turn_limit) != (was.hints, was.turn_limit):
        limit = f"a turn lasts {now.turn_limit} s" if now.turn_limit else "there is no turn limit"
        yield f"Hints are {'on' if now.hints else 'off'}, and {limit}."
    if now.trouble and now.trouble != was.trouble:
        yield now.trouble


def _leader(now: RoomSnapshot) -> str:
    if now.has_host:
        return "the host"
    return listing([person.name for person in now.people if person.leads]) or "a leader"


def _tally_of(person: PersonInfo) -> str:
    tonight, in_all = person.tonight, person.in_all
    if tonight == in_all:
        return f"won {tonight.won} of {tonight.played}" if tonight.played else ""
    ever = f"{in_all.won} of {in_all.played} in all"
    return f"won {tonight.won} tonight, {ever}" if tonight.played else f"won {ever}"

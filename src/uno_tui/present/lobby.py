"""What is said of a room: its game, its people, its tally and its invitations."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from msgspec import Struct

from uno_tui.core.sheet import Entrant
from uno_tui.core.shown_text import name_key
from uno_tui.language import as_noun, marked, noun, tr, translated, trp
from uno_tui.language.dates import day_and_time
from uno_tui.present.rule_sets import summary, title_of
from uno_tui.room.protocol import Aside, Door, PersonInfo, RoomSnapshot
from uno_tui.storage.times import EARLIEST
from uno_tui.table.protocol import Snapshot
from uno_tui.text.cast import Character, characters
from uno_tui.text.names import Names, listing, sentence, shown_name, shown_title, standings
from uno_tui.text.rulebook import Rulebook, rulebook, rulebook_of

PLAIN_WEB = marked("SSH is encrypted; the web page is not.")
NO_LINK = marked(
    "There is no web link, as it would cross the internet unencrypted. For phones, give "
    "`uno host --address` an address on a VPN, or the link of an HTTPS proxy."
)
WELCOME, OWN_NAME = marked("Welcome! Who are you?"), marked("Your name and face")
WAITING = marked("Waiting to be finished")
CLOSING = marked("Close the room? Your guests are told, and it is kept for next time.")

_MOST_WAITING = 2  # matches that the lobby shows; Resume lists them all
_ATTENDANCE = {
    "here": marked("here", "of a player"),
    "away": marked("away", "of a player"),
    "expected": marked("not here yet", "of a player"),
}


class PersonRow(Struct, frozen=True):
    """One person or bot in the lobby's list."""

    name: str
    face: Character
    remark: str
    tally: str
    is_here: bool
    is_me: bool
    word: str = ""  # of their choice in the menu of PEOPLE


class Invitation(Struct, frozen=True):
    """One way into a room: its code, link and ssh command."""

    whose: int | Door
    name: str
    purpose: str
    code: str
    link: str  # nothing if the host has only a public address
    ssh: str
    word: str = ""  # of its choice in a menu

    @property
    def link_or_advice(self) -> str:
        return self.link or translated(NO_LINK)


def is_playing(now: RoomSnapshot) -> bool:
    return bool(now.match and now.match.stage != "over")


def has_guests(now: RoomSnapshot) -> bool:
    people = (one for one in now.people if not one.bot and not one.is_local)
    return bool(now.watchers or now.newcomers) or any(one.attendance == "here" for one in people)


def heading(now: RoomSnapshot) -> tuple[str, str]:
    """Return a title and a subtitle for the match that is being played, or else the next."""
    if now.match and is_playing(now):
        standing = now.match.standing
        return _how_far(standing.edition, standing.round), _listed(standing.names)
    game = now.game
    names = Names(game.edition, ())
    facts = [
        title_of(game.rule_set),
        sentence(names.goal(game.rule_set.terms)),
        summary(game.rule_set),
        tr("Little ones") if game.little_ones else "",
    ]
    return names.title, " · ".join(filter(None, facts))


def put_aside(match: Aside) -> tuple[str, str]:
    """Return a label for a match that was put aside, and a note with its people and scores."""
    if not (standing := match.standing):
        return tr("A match whose save is missing"), ""
    when = day_and_time(datetime.fromtimestamp(max(standing.played, EARLIEST)))
    label = f"{when} · {_how_far(standing.edition, standing.round)}"
    return label, standings(standing.names, standing.scores)


def waiting_matches(now: RoomSnapshot) -> list[tuple[str, str]]:
    """Describe the latest matches that were put aside, while none is being played."""
    return [] if is_playing(now) else [put_aside(one) for one in now.aside[:_MOST_WAITING]]


def last_result(now: RoomSnapshot) -> str:
    if not now.match or not now.match.winners:
        return ""
    winners = [now.match.standing.names[seat] for seat in now.match.winners]
    if len(winners) == 1:
        return tr("{player} won the last match.", player=shown_name(winners[0]))
    return tr("{players} won the last match.", players=_listed(winners))


def who_chooses(now: RoomSnapshot) -> str:
    """Tell those who do not lead whom they are waiting for, after a match."""
    if now.leads:
        return ""
    return sentence(tr("{leader} chooses what comes next.", leader=_leader(now)))


def namesake(now: RoomSnapshot, name: str) -> PersonInfo | None:
    """Find the guest who has the name that a newcomer has typed."""
    guests = (one for one in now.people if not (one.bot or one.is_local))
    return next((one for one in guests if name_key(one.name) == name_key(name)), None)


def can_ask_for_a_seat(now: RoomSnapshot) -> bool:
    """Whether a newcomer can have the host asked for the seat of their namesake."""
    return now.has_host and now.seat_claim is None and not now.claim_refused


def latecomer(was: RoomSnapshot, now: RoomSnapshot) -> str:
    """Tell the leader of somebody who has just come in mid-match, and has no seat."""
    if not (now.leads and is_playing(now)):
        return ""
    there_before = {one.id for one in was.people if one.attendance == "here"}
    for person in now.people:
        has_come = person.attendance == "here" and person.id not in there_before
        if has_come and person.seat is None and not (person.bot or person.leads):
            # Translators: "The room" is the label of a choice in the table's menu.
            return tr(
                "{player} has come, and has no seat yet: see The room in the menu.",
                player=shown_name(person.name),
            )
    return ""


def way_back_in(now: RoomSnapshot, person: PersonInfo) -> str:
    """Tell a newcomer who has typed a member's name how to get that member's seat."""
    name = shown_name(person.name)
    if now.seat_claim == person.id:
        return tr("The host is being asked to give you your seat. Wait a moment.")
    if now.claim_refused:
        return tr(
            "The host has not given you the seat of {player}. Choose another name.", player=name
        )
    if now.has_host and now.seat_claim is None:
        return tr(
            "{player} is in this room already. If that is not you, choose another name. "
            "If it is, the host can give you your seat.",
            player=name,
        )
    return tr(
        "{player} is in this room already. If that is not you, choose another name. "
        "If it is, use the device that you had, or ask the host for your own link.",
        player=name,
    )


def rules_of(now: RoomSnapshot, table: Snapshot | None) -> Rulebook:
    """Return the rules of the match that is being played, or else of the next."""
    if table and is_playing(now):
        return rulebook_of(table.sheet)
    return rulebook(now.game.rule_set, now.game.players)


def status(now: RoomSnapshot) -> str:
    """Say what is awaited, and of whom."""
    leader, me = _leader(now), now.person(now.me)
    if now.request and (asker := now.person(now.request.person)):
        return tr(
            "{player} has asked to lead, and will unless {leader} says no within a minute.",
            player=shown_name(asker.name),
            leader=leader,
        )
    if now.match and now.match.stage == "playing":
        if me and me.seat is None and not me.sits_out:
            return tr(
                "You play in the next match, or sooner if {leader} gives you a seat.", leader=leader
            )
        # Translators: whoever leads a room chooses its games, and starts them.
        leads = tr("You lead.") if now.leads else sentence(tr("{leader} leads.", leader=leader))
        return f"{tr('A match is being played.')} {leads}"
    if now.cannot_start_reason and not is_playing(now):
        return now.cannot_start_reason
    if now.leads:
        if now.aside and not is_playing(now):
            return tr("You lead. Start a new match, or resume one that is waiting.")
        return tr("You lead. Start when everybody has come.")
    return tr("Waiting for {leader} to start.", leader=leader)


def rows(now: RoomSnapshot) -> list[PersonRow]:
    """List the room's people in the order of their seats, and then any bots that fill in."""
    known = {person.name for person in now.people}
    added = [] if is_playing(now) else [p for p in now.game.players if p.name not in known]
    entrants = [Entrant(person.name, person.bot, face=person.face) for person in now.people]
    entrants += [Entrant(bot.name, bot.bot) for bot in added]
    faces = characters(now.game.edition.cast, tuple(entrants))
    found = [
        PersonRow(
            shown_name(person.name),
            face,
            remark(now, person),
            _tally_of(person),
            person.attendance == "here",
            person.id == now.me,
            word=person.name,
        )
        for person, face in zip(now.people, faces, strict=False)
    ]
    for bot, face in zip(added, faces[len(found) :], strict=True):
        fills_in = tr("{level} bot, to fill in", level=translated(bot.bot or "", "level"))
        found.append(PersonRow(bot.name, face, fills_in, "", True, False, word=bot.name))
    return found


def remark(now: RoomSnapshot, person: PersonInfo) -> str:
    seats = now.match.seats if now.match and is_playing(now) else ()
    shares = person.is_local and sum(one.is_local for one in now.people) > 1
    if person.bot:
        said = [tr("{level} bot", level=translated(person.bot, "level"))]
    elif shares:
        # Translators: is one of several who play at the host's computer.
        said = [trp("of a player", "shares the keyboard")]
    else:
        said = [translated(_ATTENDANCE[person.attendance], "of a player")]
    if person.leads and not shares:
        # Translators: chooses the room's games, and starts them.
        said.append(trp("of a player", "leads"))
    if person.hand:
        # Translators: starts each round with so many cards.
        said.append(trp("of a player", "hand of {count}", count=person.hand))
    if seats and person.seat is not None and seats[person.seat].is_minded:
        said.append(trp("of a player", "a bot plays"))
    elif any(seat.successor == person.id for seat in seats):
        said.append(trp("of a player", "in at the next deal"))
    elif person.sits_out:
        said.append(trp("of a player", "sits out"))
    elif seats and person.seat is None and person.attendance == "here":
        # Translators: has a seat in the next match.
        said.append(trp("of a player", "plays next"))
    elif person.bot and not person.plays_next:
        said.append(trp("of a player", "no seat left"))
    return ", ".join(said)


def tally(now: RoomSnapshot) -> str:
    """Say who has won how often tonight; "" until a match has been finished."""
    played = sorted((p for p in now.people if p.tonight.played), key=lambda p: -p.tonight.won)
    wins = standings((one.name for one in played), (one.tonight.won for one in played))
    return tr("Wins tonight: {wins}.", wins=wins) if played else ""


def invitations(now: RoomSnapshot) -> list[Invitation]:
    """List the invitations that this person may see, with the one to show first."""
    at = now.address

    def invitation(whose: int | Door, word: str, name: str, purpose: str, code: str) -> Invitation:
        link = at.link + code if at.link else ""
        ssh = f"ssh -p {at.ssh_port} {code}@{at.name}"
        return Invitation(whose, name, purpose, code, link, ssh, word)

    # Translators: the name of the invitation with which anybody can join.
    name, purpose = tr("To join"), tr("Anybody can join with this")
    found = [invitation("join", "join", name, purpose, now.join_code)]
    for person in now.people:
        name = shown_name(person.name)
        if person.id == now.me:
            place, purpose = 0, tr("Only for you: it opens your seat")
        else:
            place, purpose = len(found), tr("For {player} alone", player=name)
        found.insert(place, invitation(person.id, person.name, name, purpose, person.code))
    # Translators: the name of the invitation with which anybody can watch.
    name, purpose = tr("To watch"), tr("Anybody can watch with this")
    found.append(invitation("watch", "watch", name, purpose, now.watch_code))
    return [one for one in found if one.code]


def news(was: RoomSnapshot, now: RoomSnapshot) -> Iterator[str]:
    """Tell what has changed in a room, but for who is at the table, which the table tells."""
    for person in now.people:
        if before := was.person(person.id):
            yield from _news_of(before, person)
        elif person.bot:
            level = translated(person.bot, "level")
            yield tr("{player}, {level:a} bot, has joined.", player=person.name, level=level)
        elif person.id != now.me:
            yield tr("{player} has joined.", player=shown_name(person.name))
    for person in was.people:
        if not now.person(person.id):
            yield tr("{player} was removed.", player=shown_name(person.name))
    leader = _leader(now)
    if leader != _leader(was) and any(person.leads for person in now.people):
        yield (
            tr("You lead now.") if now.leads else sentence(tr("{leader} leads now.", leader=leader))
        )
    if now.request and now.request != was.request and not now.leads:
        yield status(now)
    if is_playing(was) and not now.match:
        yield tr("The match has been put aside.")
    if heading(now) != heading(was) and not is_playing(now) and not is_playing(was):
        edition, facts = heading(now)
        yield tr("The next game: {edition}. {rules}.", edition=edition, rules=facts)
    if now.join_code and not was.join_code:
        yield tr("The room is open to new players.")
    if was.join_code and not now.join_code:
        yield tr("The room is closed to new players.")
    if (now.hints, now.turn_limit) != (was.hints, was.turn_limit):
        yield _options(now)
    if now.trouble and now.trouble != was.trouble:
        yield now.trouble


def _news_of(before: PersonInfo, person: PersonInfo) -> Iterator[str]:
    name = shown_name(person.name)
    if person.name != before.name and not person.bot and person.seat is None:
        # Translators: somebody has changed their name.
        yield tr("{player} is now {name}.", player=shown_name(before.name), name=name)
    elif person.attendance != before.attendance and person.seat is None:
        yield {
            "here": tr("{player} is here.", player=name),
            "away": tr("{player} is away.", player=name),
            "expected": tr("{player} is expected.", player=name),
        }[person.attendance]
    elif person.sits_out and not before.sits_out:
        yield tr("{player} sits out next time.", player=name)
    elif before.sits_out and not person.sits_out:
        yield tr("{player} plays next time.", player=name)


def _options(now: RoomSnapshot) -> str:
    if now.turn_limit and now.hints:
        return tr("Hints are on, and a turn lasts {seconds} s.", seconds=now.turn_limit)
    if now.turn_limit:
        return tr("Hints are off, and a turn lasts {seconds} s.", seconds=now.turn_limit)
    if now.hints:
        return tr("Hints are on, and there is no turn limit.")
    return tr("Hints are off, and there is no turn limit.")


def _leader(now: RoomSnapshot) -> str:
    if now.has_host:
        # Translators: the person who hosts a room. It fills the place {leader}.
        return as_noun(noun("the host"))
    leaders = [person.name for person in now.people if person.leads]
    # Translators: whoever comes to lead a room. It fills the place {leader}.
    return _listed(leaders) or as_noun(noun("a leader"))


def _listed(names: Iterable[str]) -> str:
    return listing([shown_name(name) for name in names])


def _how_far(edition: str, number: int) -> str:
    return tr("{edition}, round {number}", edition=shown_title(edition), number=number)


def _tally_of(person: PersonInfo) -> str:
    tonight, in_all = person.tonight, person.in_all
    if tonight == in_all:
        # Translators: matches that a player has won.
        won = tr("won {won} of {played}", won=tonight.won, played=tonight.played)
        return won if tonight.played else ""
    if not tonight.played:
        # Translators: matches that a player has won.
        return tr("won {won} of {played} in all", won=in_all.won, played=in_all.played)
    # Translators: matches that a player has won.
    return tr(
        "won {tonight} tonight, {won} of {played} in all",
        tonight=tonight.won,
        won=in_all.won,
        played=in_all.played,
    )

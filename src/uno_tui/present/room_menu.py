"""All that a person can do in a room just now."""

from collections.abc import Iterator

from uno_tui.bots.levels import OPPONENTS
from uno_tui.core.setup import HAND_SIZES
from uno_tui.present import lobby
from uno_tui.present.choices import Choice, Go, Menu, Show
from uno_tui.present.game_menu import game_menu
from uno_tui.room import protocol as room
from uno_tui.room.protocol import PersonInfo, RoomSnapshot
from uno_tui.text.names import listing

PEOPLE = "person"  # the word of the menu whose choices are the lobby's rows
_LIMITS = {None: "none", 30: "30 s", 60: "1 min", 300: "5 min"}


def room_menu(now: RoomSnapshot) -> Menu:
    """Return the room's menu. Its first choice is the one that Enter takes."""
    people = [
        Choice(person.name, person.name, Menu(person.name, choices), lobby.remark(now, person))
        for person in now.people
        if (choices := list(_about(now, person)))
    ]
    choices = [*_to_play(now), *(_to_prepare(now) if now.leads else _to_take_part(now))]
    if people:
        choices.append(Choice(PEOPLE, "People", Menu("People", people)))
    if invitations := list(_invitations(now)):
        choices.append(Choice("code", "Invite", Menu("Invitations", invitations)))
    more = [*_more(now), Choice("rules", "The rules", Go.RULES), leaving(now)]
    return Menu("The room", [*choices, Choice("more", "More", Menu("More", more))])


def leaving(now: RoomSnapshot) -> Choice:
    if now.role == "host":
        return Choice("quit", "Close the room", Go.LEAVE)
    me = now.person(now.me)
    is_seated = me and me.seat is not None and lobby.is_playing(now)
    others = "The others will be waiting at your turn. " if is_seated else ""
    return Choice("quit", "Leave", Go.LEAVE, asks=f"{others}You can come back at any time.")


def rematch(now: RoomSnapshot) -> Choice:
    return _start(now, "rematch", "Rematch", room.Start(rematch=True))


def _start(now: RoomSnapshot, word: str, label: str, command: room.Start) -> Choice:
    """Offer a deal, which asks first if it would leave out somebody who has been here."""
    away = [one.name for one in now.people if one.attendance == "away" and not one.sits_out]
    if not away or lobby.is_playing(now):
        return Choice(word, label, command)
    question = f"Not connected just now: {listing(away)}. A phone may be asleep."
    return Choice(word, label, command, asks=question, yes="Start without them")


def seat_to_give(now: RoomSnapshot) -> Menu | None:
    """Return the question for the host when a new device asks for somebody's seat."""
    if now.role != "host" or not (person := now.person(now.seat_claim)):
        return None
    answers = [
        Choice("allow", "Give them the seat", room.AnswerClaim(person.id, True)),
        Choice("refuse", "No", room.AnswerClaim(person.id, False)),
    ]
    name = person.name
    question = f"Somebody says that they are {name}, on a new device. They will see {name}'s cards."
    return Menu(question, answers)


def request_to_answer(now: RoomSnapshot) -> Menu | None:
    """Return the question for a leader when somebody asks to lead, or for a seat."""
    if claim := seat_to_give(now):
        return claim
    if not (now.leads and now.request and (asker := now.person(now.request.person))):
        return None
    answers = [
        Choice("allow", "Let them lead", room.AnswerRequest(asker.id, True)),
        Choice("refuse", "I go on leading", room.AnswerRequest(asker.id, False)),
    ]
    return Menu(f"{asker.name} asks to lead. With no answer in a minute, they do.", answers)


def _to_play(now: RoomSnapshot) -> Iterator[Choice]:
    stage = now.match and now.match.stage
    if now.leads and stage != "playing":
        yield _start(now, "start", "Start", room.Start())
    if stage and not (stage == "dealt" and now.leads):
        me = now.person(now.me)
        is_seated = me and me.seat is not None
        label = "The result" if stage == "over" else "The table" if is_seated else "Watch"
        yield Choice("table", label, Go.TABLE)


def _to_prepare(now: RoomSnapshot) -> Iterator[Choice]:
    if lobby.is_playing(now):
        question = "Put this match aside? It is kept, and you can finish it another time."
        if len(now.aside) >= room.MOST_ASIDE:
            question += (
                f" The room keeps {room.MOST_ASIDE} aside, so the oldest will then be only among "
                f"the host's saved matches: {lobby.put_aside(now.aside[-1])[0]}."
            )
        yield Choice("aside", "Put aside", room.PutAside(), asks=question)
        return
    yield Choice("game", "Game", game_menu(now))
    levels = [Choice(level, level.title(), room.AddBot(level)) for level in OPPONENTS]
    yield Choice("bot", "Add a bot", Menu("Add a bot", levels))
    earlier, discards = [], []
    for number, one in enumerate(now.aside, start=1):
        label, scores = lobby.put_aside(one)
        question = (
            f"Discard {label}? It leaves this room, and stays among the host's saved matches."
        )
        earlier.append(Choice(str(number), label, room.TakeUp(one.key), scores))
        discards.append(
            Choice(str(number), label, room.Discard(one.key), scores, asks=question, yes="Discard")
        )
    if now.role == "host":
        earlier.append(Choice("saved", "A saved match", Go.SAVES))
    if discards:
        earlier.append(Choice("discard", "Discard one", Menu("Discard a match", discards)))
    if earlier:
        yield Choice("take up", "Resume", Menu("Go on with a match", earlier))


def _to_take_part(now: RoomSnapshot) -> Iterator[Choice]:
    if me := now.person(now.me):
        yield Choice("name", "My name", Go.NAME)
        if not now.has_host and not now.request:
            yield Choice("lead", "Ask to lead", room.AskToLead())
        yield _sitting_out(me)


def _sitting_out(person: PersonInfo) -> Choice:
    word, label = ("sit in", "Play next") if person.sits_out else ("sit out", "Sit out")
    return Choice(word, label, room.SitOut(person.id, not person.sits_out))


def _more(now: RoomSnapshot) -> Iterator[Choice]:
    if not now.leads:
        return
    if now.match and now.match.stage == "over":
        yield rematch(now)
    hints = room.SetOptions(not now.hints, now.turn_limit)
    yield Choice("hints", "Hints", hints, "Players can ask the coach.", now.hints, is_switch=True)
    named = {now.turn_limit: f"{now.turn_limit} s"} | _LIMITS
    limits = [
        Choice(
            str(limit or "none"),
            named[limit].capitalize(),
            room.SetOptions(now.hints, limit),
            is_on=limit == now.turn_limit,
        )
        for limit in sorted(named, key=lambda limit: limit or 0)
    ]
    yield Choice("limit", "Turn limit", Menu("Turn limit", limits), named[now.turn_limit])
    if now.join_code:
        yield Choice("shut", "Close to new players", room.SetDoor(False), "Nobody new can join.")
    else:
        yield Choice(
            "open", "Open to new players", room.SetDoor(True), "Anybody with the link can join."
        )


def _invitations(now: RoomSnapshot) -> Iterator[Choice]:
    invitations = lobby.invitations(now)
    # To invite somebody takes the room's code: one's own would give them one's seat.
    for one in sorted(invitations, key=lambda one: one.whose != "join"):
        word = one.whose if isinstance(one.whose, str) else one.name
        yield Choice(word, one.name, Show(one.whose), one.purpose)
    if now.role == "host":
        question = "make a new code? The old invitation stops working."
        renewals = [
            Choice(
                one.whose if isinstance(one.whose, str) else one.name,
                one.name,
                room.NewCode(one.whose),
                asks=f"{one.name}: {question}",
            )
            for one in invitations
        ]
        yield Choice("new", "Replace a code", Menu("Replace a code", renewals))


def _about(now: RoomSnapshot, person: PersonInfo) -> Iterator[Choice]:
    is_me = person.id == now.me
    if now.leads:
        yield from _seating(now, person)
    if is_me:
        yield Choice("name", "Name and face", Go.NAME)
    if person.code:
        yield Choice("code", "Show the invitation", Show(person.id))
    if is_me or now.leads:
        yield _sitting_out(person)
    if not now.leads:
        return
    place = now.people.index(person)
    if place:
        yield Choice("up", "Move up", room.MoveSeat(person.id, place - 1))
    if place < len(now.people) - 1:
        yield Choice("down", "Move down", room.MoveSeat(person.id, place + 1))
    usual = now.game.rule_set.hand_size
    sizes = [
        Choice(
            "usual", "As the rules say", room.SetHand(person.id, None), str(usual), not person.hand
        )
    ]
    sizes += [
        Choice(str(n), str(n), room.SetHand(person.id, n), is_on=n == person.hand)
        for n in HAND_SIZES
    ]
    yield Choice(
        "hand",
        "Hand size",
        Menu(f"{person.name} starts each round with", sizes),
        str(person.hand or usual),
    )
    if person.bot:
        for level in OPPONENTS:
            command = room.SetLevel(person.id, level)
            yield Choice(level, level.title(), command, is_on=level == person.bot)
    if not is_me:
        question = (
            f"Remove {person.name}? Their code stops working, and their wins here are forgotten."
        )
        yield Choice(
            "remove", "Remove", room.Remove(person.id), asks="" if person.bot else question
        )


def _seating(now: RoomSnapshot, person: PersonInfo) -> Iterator[Choice]:
    if person.bot or not now.match or not lobby.is_playing(now):
        return
    if person.seat is not None:
        if person.attendance != "here" and not now.match.seats[person.seat].is_minded:
            note = "Until they come back."
            yield Choice("mind", "Let a bot play for them", room.Mind(person.seat), note)
    elif person.attendance == "here":
        here = {one.id for one in now.people if one.attendance == "here"}
        seats = [
            Choice(
                seat.name,
                f"{seat.name}'s seat",
                room.GiveSeat(number, person.id),
                "now" if seat.person is None else "at the next deal",
            )
            for number, seat in enumerate(now.match.seats)
            if seat.person not in here
        ]
        if seats:
            yield Choice("seat", "Give them a seat", Menu(f"A seat for {person.name}", seats))

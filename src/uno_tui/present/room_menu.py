"""All that a person can do in a room just now."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from uno_tui.bots.levels import OPPONENTS
from uno_tui.core.setup import HAND_SIZES
from uno_tui.core.shown_text import name_key
from uno_tui.language import tr, translated, trp
from uno_tui.present import lobby
from uno_tui.present.choices import AskForText, Choice, Go, Menu, Show
from uno_tui.present.game_menu import AT_KEYBOARD, game_menu
from uno_tui.room import protocol as room
from uno_tui.room.protocol import PersonInfo, RoomSnapshot
from uno_tui.text.names import listing, sentence, shown_name

PEOPLE = "person"  # the word of the menu whose choices are the lobby's rows
_LIMITS = (None, 30, 60, 300)  # seconds for a turn


def room_menu(now: RoomSnapshot) -> Menu:
    """Return the room's menu. Its first choice is the one that Enter takes."""
    people = [
        _opening(person.name, shown_name(person.name), choices, lobby.remark(now, person))
        for person in now.people
        if (choices := list(_about(now, person)))
    ]
    choices = [*_to_play(now), *(_to_prepare(now) if now.leads else _to_take_part(now))]
    if people:
        choices.append(_opening(PEOPLE, tr("People"), people))
    if invitations := list(_invitations(now)):
        choices.append(
            Choice("code", trp("button", "Invite"), Menu(tr("Invitations"), invitations))
        )
    more = [*_more(now), Choice("rules", tr("The rules"), Go.RULES), leaving(now)]
    return Menu(tr("The room"), [*choices, _opening("more", trp("button", "More"), more)])


def _opening(word: str, label: str, choices: Sequence[Choice], note: str = "") -> Choice:
    """Offer a menu whose title is the label of the choice that opens it."""
    return Choice(word, label, Menu(label, choices), note)


def leaving(now: RoomSnapshot) -> Choice:
    if now.role == "host":
        return Choice("quit", tr("Close the room"), Go.LEAVE)
    me = now.person(now.me)
    is_seated = me and me.seat is not None and lobby.is_playing(now)
    told = [tr("The others will be waiting at your turn.")] if is_seated else []
    told.append(tr("You can come back at any time."))
    return Choice("quit", trp("button", "Leave"), Go.LEAVE, asks=" ".join(told))


def rematch(now: RoomSnapshot) -> Choice:
    return _start(now, "rematch", tr("Rematch"), room.Start(rematch=True))


def _start(now: RoomSnapshot, word: str, label: str, command: room.Start) -> Choice:
    """Offer a deal, which asks first if it would leave out somebody who has been here."""
    away = [one.name for one in now.people if one.attendance == "away" and not one.sits_out]
    if not away or lobby.is_playing(now):
        return Choice(word, label, command)
    players = listing([shown_name(name) for name in away])
    question = tr("Not connected just now: {players}. A phone may be asleep.", players=players)
    return Choice(word, label, command, asks=question, yes=tr("Start without them"))


def seat_to_give(now: RoomSnapshot) -> Menu | None:
    """Return the question for the host when a new device asks for somebody's seat."""
    if now.role != "host" or not (person := now.person(now.seat_claim)):
        return None
    answers = [
        Choice("allow", tr("Give them the seat"), room.AnswerClaim(person.id, True)),
        Choice("refuse", tr("No"), room.AnswerClaim(person.id, False)),
    ]
    question = tr(
        "Somebody says that they are {player}, on a new device. They will see {player}'s cards.",
        player=shown_name(person.name),
    )
    return Menu(question, answers)


def request_to_answer(now: RoomSnapshot) -> Menu | None:
    """Return the question for a leader when somebody asks to lead, or for a seat."""
    if claim := seat_to_give(now):
        return claim
    if not (now.leads and now.request and (asker := now.person(now.request.person))):
        return None
    answers = [
        Choice("allow", tr("Let them lead"), room.AnswerRequest(asker.id, True)),
        Choice("refuse", tr("I go on leading"), room.AnswerRequest(asker.id, False)),
    ]
    name = shown_name(asker.name)
    question = tr("{player} asks to lead. With no answer in a minute, they do.", player=name)
    return Menu(question, answers)


def _to_play(now: RoomSnapshot) -> Iterator[Choice]:
    stage = now.match and now.match.stage
    if now.leads and stage != "playing":
        yield _start(now, "start", trp("button", "Start"), room.Start())
    if stage and not (stage == "dealt" and now.leads):
        me = now.person(now.me)
        is_seated = me and me.seat is not None
        if stage == "over":
            label = tr("The result")
        else:
            label = tr("The table") if is_seated else trp("button", "Watch")
        yield Choice("table", label, Go.TABLE)


def _to_prepare(now: RoomSnapshot) -> Iterator[Choice]:
    if lobby.is_playing(now):
        yield Choice("aside", tr("Put aside"), room.PutAside(), asks=_before_putting_aside(now))
        return
    yield Choice("game", tr("Game"), game_menu(now))
    levels = [Choice(level, _level(level), room.AddBot(level)) for level in OPPONENTS]
    yield _opening("bot", tr("Add a bot"), levels)
    earlier, discards = [], []
    # Translators: throw away a match that was put aside.
    yes = trp("a match", "Discard")
    for number, one in enumerate(now.aside, start=1):
        label, scores = lobby.put_aside(one)
        question = tr(
            "Discard {match}? It leaves this room, and stays among the host's saved matches.",
            match=label,
        )
        earlier.append(Choice(str(number), label, room.TakeUp(one.key), scores))
        discards.append(
            Choice(str(number), label, room.Discard(one.key), scores, asks=question, yes=yes)
        )
    if now.role == "host":
        earlier.append(Choice("saved", tr("A saved match"), Go.SAVES))
    if discards:
        menu = Menu(tr("Discard a match"), discards)
        earlier.append(Choice("discard", trp("a match", "Discard one"), menu))
    if earlier:
        yield Choice("take up", tr("Resume"), Menu(tr("Go on with a match"), earlier))


def _before_putting_aside(now: RoomSnapshot) -> str:
    question = tr("Put this match aside? It is kept, and you can finish it another time.")
    if len(now.aside) < room.MOST_ASIDE:
        return question
    warning = tr(
        "The room keeps {count} aside, so the oldest will then be only among "
        "the host's saved matches: {match}.",
        count=room.MOST_ASIDE,
        match=lobby.put_aside(now.aside[-1])[0],
    )
    return f"{question} {warning}"


def _level(level: str) -> str:
    return sentence(translated(level, "level"))


def _to_take_part(now: RoomSnapshot) -> Iterator[Choice]:
    if me := now.person(now.me):
        yield Choice("name", tr("My name"), Go.NAME)
        if not now.has_host and not now.request:
            yield Choice("lead", tr("Ask to lead"), room.AskToLead())
        yield _sitting_out(me)


def _sitting_out(person: PersonInfo) -> Choice:
    # Translators: take part in the next match, or do not.
    word, label = ("sit in", tr("Play next")) if person.sits_out else ("sit out", tr("Sit out"))
    return Choice(word, label, room.SitOut(person.id, not person.sits_out))


def _more(now: RoomSnapshot) -> Iterator[Choice]:
    if not now.leads:
        return
    if now.match and now.match.stage == "over":
        yield rematch(now)
    if now.role == "host":
        yield _sharing_the_keyboard(now)
    hints = room.SetOptions(not now.hints, now.turn_limit)
    note = tr("Players can ask the coach.")
    yield Choice("hints", tr("Hints"), hints, note, now.hints, is_switch=True)
    limits = [
        Choice(
            str(limit or "none"),
            sentence(_limit(limit)),
            room.SetOptions(now.hints, limit),
            is_on=limit == now.turn_limit,
        )
        for limit in sorted({now.turn_limit, *_LIMITS}, key=lambda limit: limit or 0)
    ]
    yield _opening("limit", tr("Turn limit"), limits, _limit(now.turn_limit))
    if now.join_code:
        note = tr("Nobody new can join.")
        yield Choice("shut", tr("Close to new players"), room.SetDoor(False), note)
    else:
        note = tr("Anybody with the link can join.")
        yield Choice("open", tr("Open to new players"), room.SetDoor(True), note)


def _sharing_the_keyboard(now: RoomSnapshot) -> Choice:
    """Offer the household's other people a place at the host's keyboard, and anybody else."""
    in_the_room = {name_key(one.name): one for one in now.people if not one.bot}
    choices = []
    for name in now.household:
        if not (person := in_the_room.get(name_key(name))):
            choices.append(Choice(name, shown_name(name), room.AtKeyboard(name)))
        elif person.attendance != "here":
            choices.append(
                replace(_to_the_keyboard(now, person), word=name, label=shown_name(name))
            )
    # Translators: the title of a box for a name.
    question = AskForText(AT_KEYBOARD, tr("Who else plays at this keyboard?"), "")
    label = tr("Add somebody at this keyboard")
    if not choices:
        return Choice("keyboard", label, question)
    return _opening(
        "keyboard", label, [*choices, Choice("new", f"{tr('Somebody else')}…", question)]
    )


def _to_the_keyboard(now: RoomSnapshot, person: PersonInfo) -> Choice:
    has_cards = person.seat is not None and lobby.is_playing(now)
    question = tr(
        "Does {player} play at this keyboard? Their cards will be shown here.",
        player=shown_name(person.name),
    )
    command = room.AtKeyboard(person.name)
    return Choice(
        "keyboard", tr("Plays at this keyboard"), command, asks=question if has_cards else ""
    )


def _limit(seconds: int | None) -> str:
    if seconds is None:
        return trp("turn limit", "none")
    if seconds in _LIMITS and seconds >= 60:
        return tr("{minutes} min", minutes=seconds // 60)
    return tr("{seconds} s", seconds=seconds)


def _invitations(now: RoomSnapshot) -> Iterator[Choice]:
    invitations = lobby.invitations(now)
    # To invite somebody takes the room's code: one's own would give them one's seat.
    for one in sorted(invitations, key=lambda one: one.whose != "join"):
        yield Choice(one.word, one.name, Show(one.whose), one.purpose)
    if now.role == "host":
        renewals = [
            Choice(
                one.word,
                one.name,
                room.NewCode(one.whose),
                asks=tr(
                    "{name}: make a new code? The old invitation stops working.", name=one.name
                ),
            )
            for one in invitations
        ]
        yield _opening("new", tr("Replace a code"), renewals)


def _about(now: RoomSnapshot, person: PersonInfo) -> Iterator[Choice]:
    name = shown_name(person.name)
    is_me = person.id == now.me
    if now.leads:
        yield from _seating(now, person)
    if is_me:
        yield Choice("name", tr("Name and face"), Go.NAME)
    if person.code:
        yield Choice("code", tr("Show the invitation"), Show(person.id))
    if now.role == "host" and person.is_local and not is_me:
        command = room.AtKeyboard(person.name, on=False)
        yield Choice("guest", tr("Plays on their own device"), command)
    elif now.role == "host" and not person.bot and person.attendance != "here":
        yield _to_the_keyboard(now, person)
    if is_me or now.leads:
        yield _sitting_out(person)
    if not now.leads:
        return
    place = now.people.index(person)
    if place:
        yield Choice("up", tr("Move up"), room.MoveSeat(person.id, place - 1))
    if place < len(now.people) - 1:
        yield Choice("down", tr("Move down"), room.MoveSeat(person.id, place + 1))
    usual = now.game.rule_set.hand_size
    sizes = [
        Choice(
            "usual",
            tr("As the rules say"),
            room.SetHand(person.id, None),
            str(usual),
            not person.hand,
        )
    ]
    sizes += [
        Choice(str(n), str(n), room.SetHand(person.id, n), is_on=n == person.hand)
        for n in HAND_SIZES
    ]
    yield Choice(
        "hand",
        tr("Hand size"),
        # Translators: the title above a list of numbers of cards.
        Menu(tr("{player} starts each round with", player=name), sizes),
        str(person.hand or usual),
    )
    if person.bot:
        for level in OPPONENTS:
            change = room.SetLevel(person.id, level)
            yield Choice(level, _level(level), change, is_on=level == person.bot)
    if not is_me:
        question = tr(
            "Remove {player}? Their code stops working, and their wins here are forgotten.",
            player=name,
        )
        yield Choice(
            "remove", tr("Remove"), room.Remove(person.id), asks="" if person.bot else question
        )


def _seating(now: RoomSnapshot, person: PersonInfo) -> Iterator[Choice]:
    if person.bot or not now.match or not lobby.is_playing(now):
        return
    if person.seat is not None:
        if person.attendance != "here" and not now.match.seats[person.seat].is_minded:
            note = tr("Until they come back.")
            yield Choice("mind", tr("Let a bot play for them"), room.Mind(person.seat), note)
    elif person.attendance == "here":
        here = {one.id for one in now.people if one.attendance == "here"}
        seats = [
            Choice(
                seat.name,
                tr("{player}'s seat", player=shown_name(seat.name)),
                room.GiveSeat(number, person.id),
                tr("now") if seat.person is None else tr("at the next deal"),
            )
            for number, seat in enumerate(now.match.seats)
            if seat.person not in here
        ]
        if seats:
            title = tr("A seat for {player}", player=shown_name(person.name))
            yield Choice("seat", tr("Give them a seat"), Menu(title, seats))

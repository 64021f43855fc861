"""Joining, the lobby, and a room's menus."""

from collections.abc import Sequence
from hashlib import blake2s

import htpy as h

from uno_tui.art import svg
from uno_tui.art.cards import Deck
from uno_tui.core.sheet import Entrant
from uno_tui.language import tr, translated, trp
from uno_tui.page.controls import button, row, sheet, switch, take_home, words_of
from uno_tui.present import lobby
from uno_tui.present.choices import AskForText, Choice, Go, Menu, Show
from uno_tui.present.room_menu import PEOPLE
from uno_tui.room.protocol import PersonInfo, RoomSnapshot
from uno_tui.text.cast import characters, faces
from uno_tui.text.names import sentence, shown_name


def mark_of(choice: Choice) -> str:
    """Return a mark for what a choice does, so that a tap on an outdated menu does nothing."""
    return blake2s(repr(choice.does).encode(), digest_size=6).hexdigest()


def _words(choice: Choice, path: Sequence[str]) -> tuple[str, ...]:
    match choice.does:
        case Menu():
            return "open", "room", *path, choice.word
        case Show(whose):
            return "open", "invitation", str(whose)
        case AskForText(key):
            return "open", "ask", key
        case Go() as where if not choice.asks:
            return "go", where.name
    return ("open", "confirm", mark_of(choice)) if choice.asks else ("choose", mark_of(choice))


def _cover(deck: Deck) -> h.Element:
    return h.div(".cover")[(svg.card(deck, card) for card in deck.samples("cover")[:5])]


def joining(
    now: RoomSnapshot, deck: Deck, fault: str, typed_name: str, languages: h.Node
) -> h.Node:
    """Ask a newcomer who they are. One whose name is taken is told how to get back in."""
    way_back: h.Node = None
    if namesake := lobby.namesake(now, typed_name):
        fault = ""
        can_ask = lobby.can_ask_for_a_seat(now)
        claim = tr("I am {player}", player=shown_name(namesake.name))
        way_back = h.div(".stack", role="alert")[
            h.p[lobby.way_back_in(now, namesake)],
            can_ask and button("alert", "claim", namesake.id)[claim],
        ]
    form = name_form(now, trp("button", "Join"), fault, way_back)
    return h.div(".door")[languages, _cover(deck), h.h1[translated(lobby.WELCOME)], form]


def returning(
    deck: Deck, known: Sequence[PersonInfo], can_join: bool, languages: h.Node = None
) -> h.Node:
    """Ask which of a browser's people this is, as it may be shared."""
    cast = characters(deck.edition.cast, tuple(Entrant(one.name, face=one.face) for one in known))
    people = [
        button("main person", "return", one.id)[
            svg.portrait(face), h.b[tr("Go on as {player}", player=shown_name(one.name))]
        ]
        for one, face in zip(known, cast, strict=True)
    ]
    other = can_join and button("", "return", "new")[tr("Join as somebody else")]
    return h.div(".door")[
        languages, _cover(deck), h.h1[tr("Welcome back!")], h.div(".stack")[people, other]
    ]


def name_form(now: RoomSnapshot, label: str, fault: str, advice: h.Node = None) -> h.Element:
    me = now.person(now.me)
    taken = {one.face for one in now.people if one is not me}
    own = me.face if me and me.face else next((id for id in faces() if id not in taken), None)
    choices = [
        h.label(data_key=id)[
            h.input(
                type="radio",
                name="face",
                value=id,
                checked=id == own,
                disabled=id in taken and id != own,
                aria_label=translated(id, "face"),
            ),
            svg.portrait(face),
        ]
        for id, face in faces().items()
    ]
    return h.form(data_do=words_of("introduce"))[
        h.label(for_="name")[tr("Your name")],
        h.input(
            "#name",
            name="name",
            value=me.name if me else "",
            maxlength=60,
            required=True,
            autocomplete="nickname",
            autocapitalize="words",
            spellcheck="false",
            enterkeyhint="go",
        ),
        h.p(".fault", role="alert")[fault],
        advice,
        h.fieldset(".faces")[h.legend[tr("Pick a face")], choices],
        h.button(".main", type="submit")[label],
    ]


def in_the_lobby(
    now: RoomSnapshot, menu: Menu, deck: Deck, fault: str, code: str, languages: h.Node
) -> h.Node:
    title, facts = lobby.heading(now)
    to_join = (invitation(one) for one in lobby.invitations(now) if one.whose == "join")
    waiting = [h.p[h.b[label], h.br, scores] for label, scores in lobby.waiting_matches(now)]
    result = lobby.last_result(now)
    people = menu.at([PEOPLE])
    has_a_menu = {choice.word for choice in people.choices} if people else set()
    choices = [choice for choice in menu.choices if choice.word != PEOPLE]
    is_first = choices[0].word in ("start", "table")
    return h.div(class_=["lobby", {"for-all": now.role == "watcher"}])[
        h.div(".content", tabindex="0", role="group", aria_label=tr("The room"))[
            h.header[_cover(deck), h.h1[title], h.p[facts], result and h.p(".result")[result]],
            h.ul(".people")[(_person(one, one.word in has_a_menu) for one in lobby.rows(now))],
            h.div(".beside")[
                bool(waiting) and h.section(".put-aside")[h.h2[translated(lobby.WAITING)], waiting],
                to_join,
                now.role != "watcher" and languages,
            ],
        ],
        h.footer[
            h.p(class_={"fault": bool(fault)}, role="status")[fault or lobby.status(now)],
            h.div(".choices")[
                (
                    button(
                        "main" if is_first and not place else "",
                        *_words(choice, ()),
                        data_key=choice.word,
                    )[choice.label]
                    for place, choice in enumerate(choices)
                ),
                now.has_replay and now.role != "watcher" and take_home(code),
            ],
        ],
    ]


def _person(one: lobby.PersonRow, has_a_menu: bool) -> h.Element:
    content: h.Node = [
        svg.portrait(one.face),
        h.span[
            h.b[tr("{player} (you)", player=one.name) if one.is_me else one.name],
            h.small[sentence(one.remark)],
            h.small[one.tally],
        ],
    ]
    tile = button("person", "open", "room", PEOPLE, one.word) if has_a_menu else h.div(".person")
    return h.li(class_={"away": not one.is_here}, data_key=one.word)[tile[content]]


def invitation(one: lobby.Invitation) -> h.Element:
    return h.section(".invitation", aria_label=tr("Invitation"))[
        bool(one.link) and svg.qr_code(one.link),
        h.div[h.h2[one.purpose], h.p[one.link_or_advice], h.small[one.ssh]],
    ]


def menu_sheet(menu: Menu, path: Sequence[str], deck: Deck, fault: str, estimate: str) -> h.Node:
    rows = (
        switch(one.label, *_words(one, path), note=one.note, is_on=bool(one.is_on))
        if one.is_switch
        else row(
            one.label,
            *_words(one, path),
            note=one.note,
            is_on=one.is_on,
            picture=one.card and svg.card(deck, one.card),
        )
        for one in menu.choices
    )
    done = menu.stays_open and [
        estimate and h.p(".aside", role="status")[estimate],
        fault and h.p(".fault", role="alert")[fault],
        button("main", "back")[trp("button", "Done")],
    ]
    return sheet(menu.title, rows, footer=done or None)


def asking_for_text(ask: AskForText, fault: str) -> h.Node:
    form = h.form(data_do=words_of("edit", ask.key))[
        h.label(for_="text")[ask.title],
        h.input(
            "#text",
            name="text",
            value=ask.value,
            maxlength=100,
            autocomplete="off",
            data_focus=True,
        ),
        h.p(".fault", role="alert")[fault],
        h.button(".main", type="submit")[tr("OK")],
    ]
    # Translators: "it" is a rule set, or a card.
    return sheet(tr("Give it a name"), form)


def confirming(choice: Choice) -> h.Node:
    answers = [
        button("", "back")[trp("button", "Cancel")],
        button("alert", "choose", mark_of(choice))[choice.yes or choice.label],
    ]
    # Translators: a button's label as a question, such as "Leave?".
    title = tr("{action}?", action=choice.yes or choice.label)
    return sheet(title, h.p[choice.asks], footer=answers)


def asking(question: str, note: str, answers: Sequence[tuple[str, Sequence[str]]]) -> h.Node:
    """Over everything else. Each answer is a label, and its words."""
    return [
        h.h2("#ask-title", data_key=question)[question],
        note and h.p[note],
        h.footer[(button("", *words)[label] for label, words in answers)],
    ]

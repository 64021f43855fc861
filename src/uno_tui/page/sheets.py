"""What opens over the table: its menu, the score sheet, the rules, the review and the settings."""

from collections.abc import Iterable, Sequence

import htpy as h

from uno_tui.art import svg
from uno_tui.art.cards import Deck
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import tr, translated, trp
from uno_tui.page.controls import button, icon, row, sheet, switch, take_home, tinted
from uno_tui.page.languages import language_rows
from uno_tui.page.lobby import mark_of
from uno_tui.page.messages import BrowserSettings
from uno_tui.present import lobby, looks, offers, review, status
from uno_tui.present import sheet as score_sheet
from uno_tui.present.choices import Go
from uno_tui.present.keys import SAY_KEY, USUAL_KEYS, Do
from uno_tui.present.room_menu import leaving
from uno_tui.present.seats import TEAMS
from uno_tui.room.protocol import RoomSnapshot
from uno_tui.table.protocol import REACTIONS, Report, Snapshot
from uno_tui.text import story
from uno_tui.text.cast import Character, characters
from uno_tui.text.names import Names, in_order, sentence
from uno_tui.text.pieces import Section
from uno_tui.text.rulebook import Rulebook
from uno_tui.text.tinted import Line

_MAIN_BUTTONS = ("deal", "rematch")  # of the score sheet


def menu(now: Snapshot, room: RoomSnapshot) -> h.Node:
    """Make the menu that opens over the table."""
    can_undo = offers.can_undo(now)
    return sheet(
        tr("Menu"),
        row(tr("Score sheet"), "open", "scores"),
        row(tr("What has happened"), "open", "log"),
        row(tr("The rules"), "go", Go.RULES.name),
        can_undo and row(trp("button", "Undo"), "do", Do.UNDO.name),
        can_undo and now.can_redo and row(trp("button", "Redo"), "do", Do.REDO.name),
        row(tr("The room"), "lobby", note=lobby.tally(room)),
        room.me is not None and row(tr("My name"), "go", Go.NAME.name),
        row(tr("Settings"), "open", "settings"),
        row(trp("button", "Leave"), "open", "confirm", mark_of(leaving(room))),
        h.p(".aside")[status.saving(now)],
        key="menu",
    )


def reactions() -> h.Node:
    """Make the sheet of things that a player can say to the others."""
    rows = (row(translated(words, "reaction"), "say", words) for words in REACTIONS)
    # Translators: above a list of things to say to the other players.
    return sheet(trp("title", "Say"), rows)


def keys() -> h.Node:
    """Make the sheet that lists what a keyboard's keys do."""
    named = {"left": "←", "right": "→", "enter": trp("key", "Enter")}
    listed = {named.get(key, key): translated(meaning) for key, meaning in USUAL_KEYS.values()} | {
        "↑ ↓": tr("choose the next card that fits"),
        trp("key", "1 to 0"): tr("choose by place"),
        "r y g b": tr("choose by colour"),
        SAY_KEY: tr("say something"),
        trp("key", "Esc"): tr("go back, or open the menu"),
    }
    rows = ([h.dt[key], h.dd[sentence(meaning)]] for key, meaning in listed.items())
    return sheet(tr("Keys"), h.dl(".keys")[rows], row(tr("The rules"), "go", Go.RULES.name))


def log(lines: Sequence[Line]) -> h.Node:
    """Make the sheet of the whole round's log, with the latest line first."""
    return sheet(
        tr("What has happened"),
        h.ol(".told", reversed=True)[(h.li[tinted(line)] for line in reversed(lines))],
    )


def settings(current: BrowserSettings, themes: Iterable[str]) -> h.Node:
    """Make the sheet of this browser's settings."""
    return sheet(
        tr("Settings"),
        switch(tr("Sound"), "like", "sound", not current.sound, is_on=current.sound),
        switch(translated(looks.TALK), "like", "talk", not current.talk, is_on=current.talk),
        # Translators: above the ways to sort the cards that one holds.
        h.h3[trp("setting", "Hand")],
        (
            row(
                sentence(translated(label)),
                "like",
                "hand_order",
                id,
                is_on=id == current.hand_order,
            )
            for id, label in looks.ORDERS.items()
        ),
        h.h3[tr("Theme")],
        (
            row(sentence(label), "like", "theme", id, is_on=id == current.theme)
            for id, label in looks.theme_labels(themes).items()
        ),
        language_rows(current.language),
        key="settings",
    )


def rules(book: Rulebook, deck: Deck) -> h.Node:
    """Make the sheet of the rules, after a section on how to play by tapping."""
    return sheet(
        book.title,
        (
            h.section(class_=["rule", {"with-card": len(one.cards) == 1}])[
                h.h3[one.heading],
                h.p[one.text],
                bool(one.cards)
                and h.div(".examples")[(svg.card(deck, card) for card in one.cards)],
            ]
            for one in (_by_tapping(book.names), *book.rules, *book.pieces)
        ),
    )


def _by_tapping(names: Names) -> Section:
    # Translators: "Catch" is the label of a button.
    text = tr(
        "Tap {piece:a} to choose it, and then the button that names it. With two {pieces} left, "
        "tap {call} before you play. Tap Catch when somebody has forgotten to: nothing shows who "
        "has. With a keyboard, press ? to see its keys.",
        piece=names.piece,
        pieces=names.pieces,
        call=names.call,
    )
    return Section(tr("On this page"), text)


def scores(
    now: Snapshot, room: RoomSnapshot, deck: Deck, found: Report | None, code: str
) -> h.Node:
    """Make the score sheet, with the coach's report once it is `found`."""
    scored = now.sheet
    number = len(now.sheet.rounds)
    cast = characters(scored.edition.cast, scored.players, now.little_ones)
    remark = status.watched_vote(now) or (lobby.tally(room) if scored.winners else "")
    headline, more = score_sheet.headlines(scored, number, remark)
    winners = scored.winners or (scored.team(scored.rounds[-1].winner) if number else ())
    told = story.story(scored, Names.of(scored)) if scored.winners else []
    labels = {id: label for id, label in score_sheet.buttons(now, room).items() if id != "back"}
    waiting = lobby.who_chooses(room) if scored.winners else ""
    if not now.own:
        labels.pop("review", None)
    controls = [
        button(
            "main" if id in _MAIN_BUTTONS else "",
            "sheet",
            id,
            data_focus=id in _MAIN_BUTTONS,
        )[id in _MAIN_BUTTONS and icon("play"), label]
        for id, label in labels.items()
    ]
    return sheet(
        score_sheet.title(scored),
        h.div(".outcome")[
            (svg.portrait(cast[seat], "glad") for seat in winners), h.div[h.h3[headline], h.p[more]]
        ],
        h.ul(".scores")[
            (
                _score(scored, seat, cast[seat], deck, seat in now.own)
                for seat in score_sheet.by_standing(scored)
            )
        ],
        review.is_reported(now) and _report(now, found),
        bool(told) and h.ul(".story")[(h.li[line] for line in told)],
        number > 1 and _rounds(scored),
        footer=[
            waiting and h.p(".aside")[waiting],
            controls,
            bool(scored.winners and now.own) and take_home(code),
        ],
    )


def _report(now: Snapshot, found: Report | None) -> h.Element:
    lines = review.report(found, now.sheet, now.names) if found else [translated(review.REVIEWING)]
    return h.div(".report", role="status")[(h.p[line] for line in lines)]


def _score(scored: ScoreSheet, seat: int, face: Character, deck: Deck, is_own: bool) -> h.Element:
    """Make one seat's row: what it was left with, what it gained, and its total."""
    number = len(scored.rounds)
    names = Names.of(scored)
    team = scored.team(seat)
    name = names.name(seat)
    total = scored.totals[seat]
    left: h.Node = number > 0 and score_sheet.in_place_of_a_hand(scored, number, seat)
    if number and not left:
        hand = in_order(scored.rounds[-1].hands[seat])
        left = h.span(".left", role="img", aria_label=names.hand(hand))[
            (h.span[svg.card(deck, card)] for card in hand)
        ]
    gain = scored.rounds[-1].gains[seat] if number else 0
    goal = max(1, *scored.totals, 0 if scored.terms.rounds else scored.terms.target)
    return h.li(class_={"own": is_own})[
        svg.portrait(face),
        h.div[h.b[f"{TEAMS[team[0]]} {name}" if len(team) > 1 else name], h.small[left]],
        h.span(".gain")[f"+{gain}" if gain else ""],
        h.b(".total")[total],
        not scored.terms.is_one_round and h.progress(max=goal, value=total, aria_hidden="true"),
    ]


def _rounds(scored: ScoreSheet) -> h.Node:
    """List the finished rounds, each as a button that replays it."""
    lines = []
    for number in range(1, len(scored.rounds) + 1):
        headline, _ = score_sheet.headlines(scored, number)
        lines.append(row(headline, "replay", number, note=trp("button", "Replay")))
    return [h.h3[tr("Rounds")], lines]

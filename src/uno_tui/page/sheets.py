"""What opens over the table: its menu, the score sheet, the rules, the review and the settings."""

from collections.abc import Iterable, Sequence

import htpy as h

from uno_tui.art.cards import Deck
from uno_tui.core.sheet import ScoreSheet
from uno_tui.page import art
from uno_tui.page.controls import button, icon, row, sheet, tinted
from uno_tui.page.messages import BrowserSettings
from uno_tui.present import lobby, looks, offers, review, status
from uno_tui.present import sheet as score_sheet
from uno_tui.present.choices import Go
from uno_tui.present.offers import Do
from uno_tui.present.seats import TEAMS
from uno_tui.room.protocol import RoomSnapshot
from uno_tui.table.protocol import REACTIONS, Report, Snapshot
from uno_tui.text import story
from uno_tui.text.cast import Character, characters
from uno_tui.text.names import Names, in_order, sentence
from uno_tui.text.narrate import Line
from uno_tui.text.pieces import Section
from uno_tui.text.rulebook import Rulebook

_BY_TAPPING = Section(
    "On this page",
    "Tap a {card} to choose it, and then the button that names it. With two {card}s left, tap "
    "{call} before you play. Tap Catch when somebody has forgotten to: nothing shows who has. "
    "With a keyboard, Tab and the arrows move, Enter presses, and Escape goes back.",
)


def menu(now: Snapshot, room: RoomSnapshot) -> h.Node:
    can_undo = offers.can_undo(now)
    return sheet(
        "Menu",
        row("Score sheet", "open", "scores"),
        row("What has happened", "open", "log"),
        row("The rules", "go", Go.RULES.name),
        can_undo and row("Undo", "do", Do.UNDO.name),
        can_undo and now.can_redo and row("Redo", "do", Do.REDO.name),
        row("The room", "lobby", note=lobby.tally(room)),
        room.me is not None and row("My name", "go", Go.NAME.name),
        row("Settings", "open", "settings"),
        row("Leave", "go", Go.LEAVE.name),
        h.p(".aside")[status.saving(now)],
    )


def reactions() -> h.Node:
    return sheet("Say", (row(words, "say", words) for words in REACTIONS))


def log(lines: Sequence[Line]) -> h.Node:
    return sheet(
        "What has happened",
        h.ol(".told", reversed=True)[(h.li[tinted(line)] for line in reversed(lines))],
    )


def settings(liking: BrowserSettings, themes: Iterable[str]) -> h.Node:
    return sheet(
        "Settings",
        row("Sound", "like", "sound", not liking.sound, is_on=liking.sound),
        row(looks.TALK, "like", "talk", not liking.talk, is_on=liking.talk),
        h.h3["Hand"],
        (
            row(sentence(label), "like", "hand_order", id, is_on=id == liking.hand_order)
            for id, label in looks.ORDERS.items()
        ),
        h.h3["Theme"],
        (
            row(sentence(label), "like", "theme", id, is_on=id == liking.theme)
            for id, label in looks.theme_labels(themes).items()
        ),
    )


def rules(book: Rulebook, deck: Deck) -> h.Node:
    words = book.names.edition.words
    tapping = Section(
        _BY_TAPPING.heading, _BY_TAPPING.text.format(card=words.card, call=words.call)
    )
    return sheet(
        book.title,
        (
            h.section(class_=["rule", {"beside": len(one.cards) == 1}])[
                h.h3[one.heading],
                h.p[one.text],
                bool(one.cards)
                and h.div(".examples")[(art.card(deck, card) for card in one.cards)],
            ]
            for one in (tapping, *book.rules, *book.pieces)
        ),
    )


def scores(now: Snapshot, room: RoomSnapshot, deck: Deck, found: Report | None) -> h.Node:
    kept, number = now.sheet, len(now.sheet.rounds)
    cast = characters(kept.edition.id, kept.players, now.little_ones)
    remark = status.watched_vote(now) or (lobby.tally(room) if kept.winners else "")
    headline, more = score_sheet.headlines(kept, number, remark)
    winners = kept.winners or (kept.team(kept.rounds[-1].winner) if number else ())
    told = story.story(kept, Names.of(kept)) if kept.winners else []
    labels = {id: label for id, label in score_sheet.buttons(now, room).items() if id != "back"}
    if not now.own:
        labels.pop("review", None)
    controls = [
        button(
            "main" if id in ("deal", "rematch") else "",
            "sheet",
            id,
            data_focus=id in ("deal", "rematch"),
        )[id in ("deal", "rematch") and icon("play"), label]
        for id, label in labels.items()
    ]
    return sheet(
        score_sheet.title(kept),
        h.div(".result")[
            h.div[(art.portrait(cast[seat], "glad") for seat in winners)], h.h3[headline], h.p[more]
        ],
        review.is_reported(now) and _report(now, found),
        h.ul(".scores")[(_score(kept, seat, cast[seat], deck) for seat in range(len(cast)))],
        bool(told) and h.ul(".story")[(h.li[line] for line in told)],
        number > 1 and _rounds(kept),
        footer=controls,
    )


def _report(now: Snapshot, found: Report | None) -> h.Element:
    lines = review.report(found, now.sheet, now.names) if found else [review.REVIEWING]
    return h.div(".report", role="status")[(h.p[line] for line in lines)]


def _score(kept: ScoreSheet, seat: int, face: Character, deck: Deck) -> h.Element:
    number, names, team = len(kept.rounds), Names.of(kept), kept.team(seat)
    name, total = names.players[seat], kept.totals[seat]
    left: h.Node = number > 0 and score_sheet.in_place_of_a_hand(kept, number, seat)
    if number and not left:
        hand = in_order(kept.rounds[-1].hands[seat])
        left = h.span(".left", role="img", aria_label=names.hand(hand))[
            (art.card(deck, card) for card in hand)
        ]
    gain = kept.rounds[-1].gains[seat] if number else 0
    goal = max(1, *kept.totals, 0 if kept.terms.rounds else kept.terms.target)
    return h.li[
        art.portrait(face),
        h.div[h.b[f"{TEAMS[team[0]]} {name}" if len(team) > 1 else name], h.small[left]],
        h.span(".gain")[f"+{gain}" if gain else ""],
        h.b(".total")[total],
        not kept.terms.is_one_round and h.progress(max=goal, value=total, aria_hidden="true"),
    ]


def _rounds(kept: ScoreSheet) -> h.Node:
    lines = [
        row(score_sheet.headlines(kept, number)[0], "replay", number, note="Replay")
        for number in range(1, len(kept.rounds) + 1)
    ]
    return [h.h3["Rounds"], lines]

"""All the parts of a page, as a Visit stands."""

import htpy as h

from uno_tui.art.cards import Deck
from uno_tui.page import lobby, sheets
from uno_tui.page.at_table import AtTable
from uno_tui.page.controls import html, sheet
from uno_tui.page.review import puzzle_sheet, review_sheet
from uno_tui.page.visit import Visit, palettes
from uno_tui.present import lobby as in_words
from uno_tui.present import news, review, status
from uno_tui.present.choices import Ask
from uno_tui.present.game_menu import EDITOR
from uno_tui.present.room_menu import request_to_answer, room_menu
from uno_tui.table import protocol


def lobby_part(visit: Visit) -> str:
    now, deck = visit.now, visit.deck
    if now.role != "newcomer":
        fault = "" if visit.place.sheets else visit.fault
        return html(lobby.in_the_lobby(now, room_menu(now), deck, fault))
    if known := [person for person in now.people if person.id in visit.known]:
        return html(lobby.returning(deck, known))
    return html(lobby.joining(now, deck, visit.fault))


def sheet_part(visit: Visit) -> str:
    """One that has nothing to show any more is closed."""
    while visit.place.sheets:
        if shown := visit.now.role != "newcomer" and _sheet(visit, visit.place.sheets[-1]):
            return html(shown)
        visit.place.sheets.pop()
    return ""


def ask_part(visit: Visit) -> str:
    now = visit.table.with_the_time if visit.table else None
    if now and isinstance(vote := now.waiting, protocol.Vote) and status.has_a_say(now, vote):
        yes, no = status.vote_answers(vote)
        answers = [(no, ("reply", "no")), *([(yes, ("reply", "yes"))] if yes else [])]
        return html(lobby.asking(vote.question, status.vote_status(now, vote), answers))
    if request := request_to_answer(visit.now):
        answers = [(one.label, ("choose", lobby.mark_of(one))) for one in reversed(request.choices)]
        return html(lobby.asking(request.title, "", answers))
    return ""


def _sheet(visit: Visit, words: tuple[str, ...]) -> h.Node:
    now = visit.now
    match words:
        case ["room", *path] if menu := room_menu(now).at(path):
            estimate = visit.estimate() if tuple(path) == EDITOR else ""
            return lobby.menu_sheet(menu, path, visit.fault, estimate)
        case ["ask", key]:
            asks = (one.does for one in room_menu(now).everything() if isinstance(one.does, Ask))
            return next(
                (lobby.asking_for_text(one, visit.fault) for one in asks if one.key == key), None
            )
        case ["confirm", mark]:
            asked = (one for one in room_menu(now).everything() if one.asks)
            return next(
                (lobby.confirming(one) for one in asked if lobby.mark_of(one) == mark), None
            )
        case ["invitation", whose]:
            found = (one for one in in_words.invitations(now) if str(one.whose) == whose)
            return next((sheet(one.name, lobby.invitation(one)) for one in found), None)
        case ["name"] if now.me is not None:
            return sheet(in_words.OWN_NAME, lobby.name_form(now, "OK", visit.fault))
        case ["settings"]:
            return sheets.settings(visit.liking, palettes())
        case ["rules"]:
            book = in_words.rules_of(now, visit.table.now if visit.table else None)
            return sheets.rules(book, Deck.of(visit.deck.look, book.names))
    return _over_the_table(visit, visit.table, words) if visit.table else None


def _over_the_table(visit: Visit, table: AtTable, words: tuple[str, ...]) -> h.Node:
    now = table.now
    match words:
        case ["menu"]:
            return sheets.menu(now, visit.now)
        case ["say"]:
            return sheets.reactions()
        case ["log"]:
            return sheets.log(news.log(now, now.view))
        case ["scores"]:
            if review.is_reported(now):
                visit.ask_for_the_review(table)
            return sheets.scores(now, visit.now, visit.deck, visit.judged and visit.judged[0])
        case ["review"] if now.own and now.sheet.winners:
            visit.ask_for_the_review(table)
            return review_sheet(now, visit.judged and visit.judged[1], visit.tries)
        case ["puzzle", index] if puzzle := visit.puzzle(index):
            mistake, then = puzzle
            return puzzle_sheet(
                then, visit.deck, visit.settings, visit.tries.get(mistake.index, "")
            )
    return None

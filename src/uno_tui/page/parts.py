"""The parts of a page that are not the table: the lobby, the open sheet and any question."""

import htpy as h

from uno_tui.art.cards import Deck
from uno_tui.language import tr, translated
from uno_tui.page import lobby, sheets
from uno_tui.page.at_table import AtTable
from uno_tui.page.controls import html, sheet
from uno_tui.page.languages import language_list
from uno_tui.page.review import puzzle_sheet, review_sheet
from uno_tui.page.state import PageState, palettes
from uno_tui.present import lobby as in_words
from uno_tui.present import news, review, status
from uno_tui.present.choices import AskForText
from uno_tui.present.game_menu import EDITOR
from uno_tui.present.room_menu import request_to_answer, room_menu
from uno_tui.table import protocol


def lobby_part(state: PageState) -> str:
    """Render the lobby, or for a newcomer the way into it."""
    now = state.now
    deck = state.deck
    languages = language_list(state.browser_settings.language)
    if now.role != "newcomer":
        fault = "" if state.tab.sheets else state.fault
        return html(lobby.in_the_lobby(now, room_menu(now), deck, fault, state.code, languages))
    if known := [person for person in now.people if person.id in state.known]:
        return html(lobby.returning(deck, known, can_join=True, languages=languages))
    return html(lobby.joining(now, deck, state.fault, state.typed_name, languages))


def sheet_part(state: PageState) -> str:
    """Render the top sheet, after closing any that have nothing to show any more."""
    while state.tab.sheets:
        if shown := state.now.role != "newcomer" and _sheet(state, state.tab.sheets[-1]):
            return html(shown)
        state.tab.sheets.pop()
    return ""


def ask_part(state: PageState) -> str:
    """Render the question that awaits this person: a vote, or a request to the room."""
    now = state.table.with_the_time if state.table else None
    if now and isinstance(vote := now.waiting, protocol.Vote) and status.has_a_say(now, vote):
        yes, no = status.vote_answers(vote)
        answers = [(no, ("reply", "no"))]
        if yes:
            answers.append((yes, ("reply", "yes")))
        return html(lobby.asking(vote.question, " ".join(status.vote_notes(now, vote)), answers))
    if request := request_to_answer(state.now):
        answers = [(one.label, ("choose", lobby.mark_of(one))) for one in reversed(request.choices)]
        return html(lobby.asking(request.title, "", answers))
    return ""


def _sheet(state: PageState, words: tuple[str, ...]) -> h.Node:
    """Make the sheet that some words stand for, or None if it cannot be shown now."""
    now = state.now
    match words:
        case ["room", *path] if menu := room_menu(now).at(path):
            estimate = state.estimate() if tuple(path) == EDITOR else ""
            return lobby.menu_sheet(menu, path, state.deck, state.fault, estimate)
        case ["ask", key]:
            asks = (
                one.does for one in room_menu(now).everything() if isinstance(one.does, AskForText)
            )
            return next(
                (lobby.asking_for_text(one, state.fault) for one in asks if one.key == key), None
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
            return sheet(translated(in_words.OWN_NAME), lobby.name_form(now, tr("OK"), state.fault))
        case ["keys"]:
            return sheets.keys()
        case ["review", *in_full] if (reviewing := state.reviewing) and reviewing.now.own:
            is_current = bool(state.table and state.table.connection is reviewing.connection)
            return review_sheet(reviewing, is_current, bool(in_full))
        case ["puzzle", index] if state.reviewing and (puzzle := state.reviewing.puzzle(index)):
            mistake, then = puzzle
            deck = Deck.of(state.deck.look, state.reviewing.now.names)
            verdict = state.reviewing.tries.get(mistake.index, "")
            return puzzle_sheet(then, deck, state.settings, verdict)
        case ["settings"]:
            return sheets.settings(state.browser_settings, palettes())
        case ["rules"]:
            book = in_words.rules_of(now, state.table.now if state.table else None)
            return sheets.rules(book, Deck.of(state.deck.look, book.names))
    return _over_the_table(state, state.table, words) if state.table else None


def _over_the_table(state: PageState, table: AtTable, words: tuple[str, ...]) -> h.Node:
    """Make a sheet that needs a table, or None if it cannot be shown now."""
    now = table.now
    match words:
        case ["menu"]:
            return sheets.menu(now, state.now)
        case ["say"]:
            return sheets.reactions()
        case ["log"]:
            return sheets.log(news.log(now, now.view))
        case ["scores"]:
            reviewing = state.reviewing if review.is_reported(now) else None
            report = reviewing.report if reviewing else None
            return sheets.scores(now, state.now, state.deck, report, state.code)
    return None

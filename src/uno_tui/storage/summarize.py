"""Summing up a match or a pad for the index."""

from uno_tui.core import events as ev
from uno_tui.core.holders import Holders
from uno_tui.core.match import Match
from uno_tui.core.pad import Pad
from uno_tui.core.scorer import sheet_of
from uno_tui.core.sheet import ScoreSheet
from uno_tui.storage.summary import SeatSummary, Summary

_DEEDS = {ev.Attacked, ev.Challenged, ev.Caught}


def summarize(kept: Match | Pad, for_fun: bool = False) -> Summary:
    if isinstance(kept, Pad):
        sheet, inherited = kept.sheet(), 0
        playing = len(sheet.rounds) if sheet.winners else len(sheet.rounds) + 1
        parts = _parts_on_a_pad(sheet)
    else:
        sheet, inherited, playing = sheet_of(kept), kept.notes.inherited, kept.history.state.round
        parts = _parts_in_a_match(kept, sheet)
    seats = len(sheet.players)
    return Summary(
        edition=sheet.edition.id,
        edition_title=sheet.edition.title,
        cast=sheet.edition.cast,
        title=sheet.title,
        seats=parts[:seats],
        leavers=parts[seats:],
        round=playing,
        rounds_done=len(sheet.rounds[inherited:]),
        winners=sheet.winners,
        used_undo=sheet.won_with_undo,
        scoring=sheet.terms.scoring,
        is_pad=isinstance(kept, Pad),
        daily=None if isinstance(kept, Pad) else kept.notes.daily,
        for_fun=for_fun,
    )


def _parts_on_a_pad(sheet: ScoreSheet) -> list[SeatSummary]:
    parts = []
    for seat, (player, total) in enumerate(zip(sheet.players, sheet.totals, strict=True)):
        parts.append(
            SeatSummary(player.name, None, total, person=player.person, seat=seat, face=player.face)
        )
        for number in range(player.missed + 1, len(sheet.rounds) + 1):
            _count_round(parts[-1], sheet, number)
    return parts


def _parts_in_a_match(match: Match, sheet: ScoreSheet) -> list[SeatSummary]:
    """Count each round for whoever finished it, and each bluff and catch for whoever made it."""
    holders, totals = match.holders(), sheet.totals
    parts = []
    for holder in holders.all:
        player, seat = holder.player, holder.seat
        parts.append(
            SeatSummary(
                player.name,
                player.bot,
                totals[seat],
                person=player.person,
                seat=seat,
                face=player.face,
            )
        )
    # Inherited rounds count in the match that they were played in.
    for number in range(match.notes.inherited + 1, len(sheet.rounds) + 1):
        span = match.history.steps_of(number)
        for seat in range(len(totals)):
            _count_round(parts[holders.at(seat, span[-1])], sheet, number)
        for index in span:
            for event in match.history.steps[index].events:
                if type(event) in _DEEDS:
                    _count_deed(parts, holders, index, event)
    return parts


def _count_round(part: SeatSummary, sheet: ScoreSheet, number: int) -> None:
    round_ = sheet.rounds[number - 1]
    part.rounds += 1
    if round_.winner in sheet.team(part.seat):
        part.rounds_won += 1
        if sheet.edition.scores_hands and round_.points >= part.best_round:
            part.best_round = round_.points
            part.best_round_number = number


def _count_deed(parts: list[SeatSummary], holders: Holders, index: int, event: ev.Event) -> None:
    if isinstance(event, ev.Attacked):
        parts[holders.at(event.seat, index)].bluffs += event.bluff
    elif isinstance(event, ev.Challenged):
        parts[holders.at(event.accused, index)].bluffs_caught += event.guilty
    elif isinstance(event, ev.Caught):
        parts[holders.at(event.seat, index)].catches += 1

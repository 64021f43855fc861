"""What a front end may know: its Snapshot."""

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.table import pacing, protocol, undo
from uno_tui.table.client import Place
from uno_tui.table.game import Game
from uno_tui.table.presence import Company
from uno_tui.text.names import Names
from uno_tui.text.narrate import taken_back


class Undone(Struct, frozen=True):
    round: int
    events: int  # of that round, that still stand
    what: tuple[int, Move, int] | None  # whose move, and how many more went; None for a redo


class Course(Struct):
    """How the table has run, as far as the match does not say."""

    revision: int = 0
    cuts: int = 0
    matches: int = 1
    undone: Undone | None = None
    step: pacing.Next | None = None  # None while the game stands still


def snapshot(
    place: Place,
    game: Game,
    company: Company,
    course: Course,
    pace: protocol.Pace,
    now: float,
    stand_ins: tuple[str, ...],
) -> protocol.Snapshot:
    match, journal, hosting = game.match, game.journal, company.hosting
    own = {seat: match.view(seat) for seat in company.seats_of(place, match)}
    names, little = Names.for_seats(game.sheet, list(own)), match.notes.little_ones
    here = {seat for other in (place, *company.places) for seat in company.seats_of(other, match)}
    here.update(company.owners_seats(match) if company.is_in_lobby else ())
    guests = hosting.guests if hosting else frozenset()
    return protocol.Snapshot(
        revision=course.revision,
        time=now,
        public=match.onlooker_view(),
        own=own,
        seats=tuple(
            protocol.SeatInfo(p.name, p.bot, n in guests, not p.bot and n not in here)
            for n, p in enumerate(match.players)
        ),
        sheet=game.sheet,
        waiting=_on_people(place, match, company, names) or _on_play(match, course.step, pace),
        home=next(iter(own), place.seat or 0),
        cuts=course.cuts,
        is_fresh=[step.move for step in match.history.steps[:2]] == ["deal"],
        matches=course.matches,
        slowness=pacing.slowness_of(match, pace),
        undo=match.notes.undo,
        can_redo=match.can_redo,
        taken_back=_taken_back(course.undone, names),
        little_ones=little,
        open_hands=tuple(match.view(n).hand for n in range(len(match.players))) if little else (),
        said=tuple(said for _, said in company.said.values()),
        is_owner=place.is_owner,
        is_hosted=bool(hosting),
        is_minded=place.seat is not None and not own,
        hints=not hosting or hosting.hints,
        turn_limit=hosting.turn_limit if hosting else None,
        trouble=journal.trouble,
        notice=journal.notice if place.is_owner else None,
        stand_ins=stand_ins,
    )


def _on_people(
    place: Place, match: Match, company: Company, names: Names
) -> protocol.Waiting | None:
    if asked := company.proposal:
        voices, question = company.voices_of(place, match), undo.question(match, asked.index, names)
        if voices != asked.askers:
            question = f"{names.together(asked.askers, 'ask')}: {question}"
        return protocol.Vote(
            asked.number,
            question,
            is_redo=asked.index > match.history.at,
            awaited=tuple(sorted(asked.awaited)),
            awaits_you=not asked.awaited.isdisjoint(voices),
            lapses_at=asked.lapses_at,
        )
    if match.phase in ev.OVER:
        unready = (p for p in company.playing(match) if company.ready and p not in company.ready)
        return protocol.Over(tuple(seat for p in unready for seat in company.seats_of(p, match)))
    return None


def _on_play(match: Match, step: pacing.Next | None, pace: protocol.Pace) -> protocol.Waiting:
    match step:
        case None:
            return protocol.Paused()
        case pacing.GiveMoment(seconds):
            return protocol.Moment(until_key=seconds is None)
        case pacing.MakeMove(move=move) if move.kind not in ("pass", "accept"):
            # Nobody is told that a bot is about to pounce.
            return protocol.ToMove(
                match.turn, match.turn in pacing.people_of(match) and not pace.typed
            )
    return protocol.ToMove(match.turn, isinstance(step, pacing.AskPerson))


def _taken_back(undone: Undone | None, names: Names) -> protocol.TakenBack | None:
    if not undone:
        return None
    words = taken_back(*undone.what, names) if undone.what else "Redone"
    return protocol.TakenBack(undone.round, undone.events, words)

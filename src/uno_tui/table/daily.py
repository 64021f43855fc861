"""The daily deal: one short match, the same for everybody on a date."""

from datetime import date
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.core.match import Match
from uno_tui.core.setup import SEED_LIMIT, Player
from uno_tui.storage import days
from uno_tui.storage.days import Days
from uno_tui.storage.library import Library
from uno_tui.storage.profile import Profile
from uno_tui.table.lineup import PERSON, Lineup, with_bots
from uno_tui.table.owner import with_owner
from uno_tui.table.protocol import Daily
from uno_tui.table.saved_match import SavedMatch

# Changing any of these gives the players of two releases different deals.
EDITIONS, RIVAL, ROUNDS = ("classic", "angry-birds"), "hard", 5


def deal(day: date, profile: Profile, for_fun: bool = False) -> Match:
    usual = Lineup.usual(EDITIONS[day.toordinal() % len(EDITIONS)])
    players = with_bots([Player(PERSON)], [RIVAL], usual.edition)
    lineup = with_owner(replace(usual, players=players, rounds=ROUNDS, undo="off"), profile)
    match = lineup.deal(int.from_bytes(sha256(f"daily {day}".encode()).digest()) % SEED_LIMIT)
    match.notes = replace(match.notes, daily=str(day), title=f"Daily deal {day}", for_fun=for_fun)
    return match


def new_try(day: date, profile: Profile, library: Library) -> Match:
    """A day's deal. It is for fun if that day is still to come, or has had its first try."""
    for_fun = day > days.now().date() or bool(Days(library.folders).first(str(day)))
    return deal(day, profile, for_fun)


def again(match: Match) -> Match:
    """The same deal once more, for fun."""
    own = match.players[0]
    return deal(
        date.fromisoformat(match.notes.daily or ""), Profile(own.name, own.face), for_fun=True
    )


def is_running(match: Match) -> bool:
    """Whether it is an unfinished daily deal, whose cards may not be seen or tried in a copy."""
    return bool(match.notes.daily) and not match.winners()


def first_try(day: date, library: Library) -> Path | None:
    """The save of the try that counts for a day, if it is still there."""
    first = Days(library.folders).first(str(day))
    return next((path for path in library.paths() if first and path.name == first.file), None)


def note(game: SavedMatch, library: Library) -> str:
    """Record that a try has begun or ended. Returns why that cannot be kept, if it cannot."""
    kept, notes, sheet = Days(library.folders), game.match.notes, game.sheet
    totals = (sheet.totals[0], sheet.totals[1]) if sheet.winners else None
    if not notes.for_fun:
        kept.note(notes.daily or "", game.journal.path.name, notes.created, totals)
    return kept.fault


def result(game: SavedMatch, library: Library) -> Daily:
    fault, kept, notes = note(game, library), Days(library.folders), game.match.notes
    day = notes.daily or ""
    first = kept.first(day)
    return Daily(
        date=day,
        experts=experts_totals(game.match),
        is_first=not kept.is_for_fun(notes, game.journal.path.name),
        first=first.totals if first else None,
        on_time=bool(first and first.on_time),
        streak=kept.streak(),
        fault=fault,
    )


def experts_totals(match: Match) -> tuple[int, int]:
    """The totals of the same deal, with `expert` in the player's seat."""
    twin = again(match)
    bots = [create_bot(player.bot or "expert", player.seed) for player in twin.players]
    while not twin.winners():
        twin.play(*next_move(twin, bots))
    own, rivals = twin.history.state.scores
    return own, rivals

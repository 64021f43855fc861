"""The daily deal: one short match, the same for everybody on a date."""

from datetime import date
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.core.editions import find_edition
from uno_tui.core.match import Match
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import SEED_LIMIT, Player
from uno_tui.storage import days
from uno_tui.storage.library import Library
from uno_tui.table.lineup import Lineup, with_bots
from uno_tui.table.protocol import Daily
from uno_tui.table.saved_match import SavedMatch

# Changing any of these gives the players of two releases different deals.
EDITIONS, RIVAL, ROUNDS = ("classic", "angry-birds"), "hard", 5


def deal(day: date, player: Player, for_fun: bool = False) -> Match:
    """Deal a day's match to a player."""
    edition = find_edition(EDITIONS[day.toordinal() % len(EDITIONS)])
    rule_set = replace(RuleSet.usual(edition), rounds=ROUNDS)
    players = with_bots([player], [RIVAL], edition.cast)
    lineup = Lineup(rule_set=rule_set, players=players, undo="off", kept_names=(player.name,))
    match = lineup.deal(int.from_bytes(sha256(f"daily {day}".encode()).digest()) % SEED_LIMIT)
    match.notes = replace(match.notes, daily=str(day), title=f"Daily deal {day}", for_fun=for_fun)
    return match


def new_try(day: date, library: Library) -> Match:
    """Deal a day's match. It is for fun if that day is still to come, or has had its first try."""
    me = library.profile.identified_me()
    has_tried = bool(days.own_deals(library.profile.now, library.folders).first(str(day)))
    return deal(day, me, for_fun=day > days.now().date() or has_tried)


def again(match: Match) -> Match:
    """Deal the same match once more, for fun."""
    return deal(date.fromisoformat(match.notes.daily or ""), match.players[0], for_fun=True)


def is_running(match: Match) -> bool:
    """Whether it is an unfinished daily deal, whose cards may not be seen or tried in a copy."""
    return bool(match.notes.daily) and not match.winners()


def try_to_go_on_with(day: date, library: Library) -> Path | None:
    """Find the save of a day's first try or, for a day to come, of an unfinished try for fun."""
    profile = library.profile.now
    first = days.own_deals(profile, library.folders).first(str(day))
    if not first and day > days.now().date():
        unfinished = (library.read(entry) for entry in library.newest_first() if not entry.won)
        tries = (
            one
            for one in unfinished
            if one.summary and one.summary.daily == str(day) and profile.is_me(one.summary.seats[0])
        )
        return next((library.path(one) for one in tries if one.is_resumable), None)
    return next((path for path in library.paths() if first and path.name == first.file), None)


def note(saved: SavedMatch, library: Library) -> str:
    """Record that a try has begun or ended. Returns why that cannot be kept, if it cannot."""
    if not (kept := _deals_of(saved.match, library)):
        return ""
    notes, sheet = saved.match.notes, saved.sheet
    totals = (sheet.totals[0], sheet.totals[1]) if sheet.winners else None
    if not notes.for_fun:
        kept.note(notes.daily or "", saved.journal.path.name, notes.created, totals)
    return kept.fault


def result(saved: SavedMatch, library: Library) -> Daily:
    """Record a finished try, and return how it compares and what the streak is."""
    fault = note(saved, library)
    kept = _deals_of(saved.match, library)
    notes = saved.match.notes
    day = notes.daily or ""
    first = kept.first(day) if kept else None
    return Daily(
        date=day,
        experts=experts_totals(saved.match),
        is_first=bool(kept and not kept.is_for_fun(notes, saved.journal.path.name)),
        first=first.totals if first else None,
        on_time=bool(first and first.on_time),
        streak=kept.streak() if kept else 0,
        fault=fault,
    )


def _deals_of(match: Match, library: Library) -> days.DailyDeals | None:
    return days.deals_of(match.players[0], library.profile.now, library.folders)


def experts_totals(match: Match) -> tuple[int, int]:
    """Play the same deal and return its totals, with `expert` in the player's seat."""
    twin = again(match)
    bots = [create_bot(player.bot or "expert", player.seed) for player in twin.players]
    while not twin.winners():
        twin.play(*next_move(twin, bots))
    own, rivals = twin.history.state.scores
    return own, rivals

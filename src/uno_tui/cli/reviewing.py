"""`uno review`."""

import asyncio
import json
from pathlib import Path

import click

from uno_tui.bots.findings import Habit, Review
from uno_tui.cli.finding import to_watch
from uno_tui.cli.typed import Console, converse
from uno_tui.core.errors import quoted
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.shown_text import name_key
from uno_tui.language import Reader, phrase, reading, tr
from uno_tui.plain.dialogue import tidied
from uno_tui.plain.review import tell_review
from uno_tui.present.habits import WORDS
from uno_tui.present.review import names_for_a_review
from uno_tui.storage.errors import SaveError
from uno_tui.storage.profile import Profile, Seated
from uno_tui.table.protocol import Outline, Replays, Viewpoint


def review_command(
    path: Path, player: str | None, profile: Profile, as_json: bool, in_full: bool
) -> None:
    replays = to_watch(path)
    if isinstance(replays, ScoreSheet):
        # Translators: this follows a file's name.
        raise SaveError(path, phrase("is a score pad, and holds no moves to review"))
    if not replays.outline().sheet.rounds:
        # Translators: this follows a file's name.
        raise SaveError(path, phrase("has no finished round to review"))
    at = _whose(replays.outline(), player, profile)
    if as_json:
        with reading(Reader()):  # programs read it, so it is the same in every language
            click.echo(_json(replays, at))
        return
    console = Console()

    async def read() -> str:
        console.say("> ", end="")
        return tidied(await console.hear())

    converse(tell_review(replays, at, console, read, in_full))


def _json(replays: Replays, at: Viewpoint) -> str:
    found = asyncio.run(replays.review(at, finished_only=True))
    mistakes = [
        {
            "round": one.round,
            "move": one.index + 1,
            "kind": one.kind,
            "played": None if one.kind == "catch" else str(one.played),
            "better": str(one.better),
            "text": one.told,
            "habit": one.habit,
        }
        for one in found.mistakes
    ]
    told = {
        "player": names_for_a_review(replays.outline(), at).players[at.seat],
        "accuracy": found.rating.accuracy,
        "luck": round(found.rating.luck, 2),
        "choices": found.rating.choices,
        "mistakes": mistakes,
        "habits": [_habit(one, found) for one in found.habits],
        "other": _cost(found.other_loss, found),
    }
    return json.dumps(told, indent=2)


def _habit(habit: Habit, found: Review) -> dict[str, object]:
    name, advice = WORDS[habit.id]
    return {
        "habit": habit.id,
        "name": name,
        "count": habit.count,
        **_cost(habit.loss, found),
        "advice": advice,
        "moves": [one.index + 1 for one in found.examples(habit.id)],
    }


def _cost(loss: float, found: Review) -> dict[str, object]:
    points = round(loss * found.points_a_round) if found.points_a_round else None
    return {"points": points, "rounds": round(loss, 3)}


def _whose(outline: Outline, player: str | None, profile: Profile) -> Viewpoint:
    """Find the player who is named, or else whoever is playing here. They may have left."""
    holders: dict[Viewpoint, Seated] = {
        Viewpoint(0, seat): one for seat, one in enumerate(outline.sheet.players)
    }
    for number, leaver in enumerate(outline.leavers):
        holders[Viewpoint(0, leaver.seat, leaver=number)] = leaver.player
    if player is None:
        own = (at for at, one in holders.items() if profile.is_me(one))
        return next(own, Viewpoint(0, outline.usual_seat))
    # A bot that took over a seat may have kept its name.
    people_first = sorted(holders, key=lambda at: bool(holders[at].bot))
    # An old save may hold two names that only their exact form tells apart.
    for key in (str, name_key):
        for at in people_first:
            if key(holders[at].name) == key(player):
                return at
    of_that_level = [at for at, one in holders.items() if one.bot == player.lower()]
    if len(of_that_level) == 1:
        return of_that_level[0]
    names = ", ".join(dict.fromkeys(one.name for one in holders.values()))
    raise click.UsageError(
        tr("there is no player {name}; there are {players}", name=quoted(player), players=names)
    )

"""`uno review`."""

import asyncio
import json
from pathlib import Path

import click

from uno_tui.cli.finding import to_watch
from uno_tui.cli.typed import Console, converse
from uno_tui.core.errors import quoted
from uno_tui.core.setup import name_key
from uno_tui.core.sheet import ScoreSheet
from uno_tui.plain.dialogue import tidied
from uno_tui.plain.review import tell_review
from uno_tui.storage.errors import SaveError
from uno_tui.storage.profile import Profile
from uno_tui.table.protocol import Outline, Viewpoint


def review_command(path: Path, player: str | None, profile: Profile, as_json: bool) -> None:
    replays = to_watch(path)
    if isinstance(replays, ScoreSheet):
        raise SaveError(path, "is a score pad, and holds no moves to review")
    if not (sheet := replays.outline().sheet).rounds:
        raise SaveError(path, "has no finished round to review")
    seat = _seat(replays.outline(), player, profile)
    if not as_json:
        console = Console()

        async def read() -> str:
            console.say("> ", end="")
            return tidied(await console.hear())

        converse(tell_review(replays, seat, console, read))
        return
    found = asyncio.run(replays.review(Viewpoint(0, seat), finished_only=True))
    mistakes = [
        {
            "round": one.round,
            "move": one.index + 1,
            "kind": one.kind,
            "played": None if one.kind == "catch" else str(one.played),
            "better": str(one.better),
            "text": one.told,
        }
        for one in found.mistakes
    ]
    told = {
        "player": sheet.players[seat].name,
        "accuracy": found.rating.accuracy,
        "luck": round(found.rating.luck, 2),
        "choices": found.rating.choices,
        "mistakes": mistakes,
    }
    click.echo(json.dumps(told, indent=2))


def _seat(outline: Outline, player: str | None, profile: Profile) -> int:
    players, wanted = outline.sheet.players, profile.name if player is None else player
    # An old save may hold two names that only their exact form tells apart.
    for key in (str, name_key):
        for seat, one in enumerate(players):
            if wanted and key(one.name) == key(wanted) and (player or not one.bot):
                return seat
    if player is None:
        return outline.usual_seat
    levels = [one.bot for one in players]
    if levels.count(player.lower()) == 1:
        return levels.index(player.lower())
    names = ", ".join(one.name for one in players)
    raise click.UsageError(f"there is no player {quoted(player)}; there are {names}")

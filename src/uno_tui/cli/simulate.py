"""`uno simulate`: running a contest, and printing how it went."""

import sys
from contextlib import closing
from pathlib import Path
from time import monotonic
from typing import Any

import click
import msgspec
from msgspec import Struct

from uno_tui.bots.tournament import BotFault, Contest, Standings, run
from uno_tui.cli.options import chosen_rule_set, hand_sizes
from uno_tui.core.game import Game
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD


class Asked(Struct, kw_only=True, omit_defaults=True):
    """What the flags asked for, as the result repeats it. Its fields are keys of the JSON."""

    edition: str
    rules: tuple[str, ...]
    seed: int
    scoring: str = STANDARD
    target: int | None = None
    length: int | None = None
    extras: dict[str, int] = {}
    hand_sizes: tuple[int, ...] | None = None


def contest_of(
    bots: tuple[str, ...], whole_matches: bool, seed: int, hands: str | None, **flags: Any
) -> tuple[Contest, Asked]:
    """Make the contest that the flags ask for. `flags` are those of `chosen_rule_set`."""
    chosen = chosen_rule_set(**flags, usual=lambda one: RuleSet(edition=one.id, box=one.box))
    sizes = hand_sizes(hands, len(bots))
    game = Game.for_seats(chosen, len(bots), sizes)
    entrants = tuple(bot if ":" in bot else bot.lower() for bot in bots)
    asked = Asked(
        edition=chosen.edition,
        rules=chosen.rules,
        seed=seed,
        scoring=chosen.scoring,
        target=chosen.target,
        length=chosen.rounds,
        extras=dict(game.rule_set.extras),
        hand_sizes=game.hand_sizes if sizes or chosen.hand else None,
    )
    return Contest(entrants, game, whole_matches, seed), asked


def simulate(contest: Contest, asked: Asked, games: int, jobs: int, as_json: bool) -> int:
    """Run a contest and print its result. Return the exit status."""
    if any(":" in bot for bot in contest.bots):
        sys.path.insert(0, str(Path.cwd()))  # as `python -m` would
    tally, start, status = Standings([0] * len(contest.bots)), monotonic(), 0
    bar = click.progressbar(
        length=games, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    )
    try:
        with bar, closing(run(contest, games, min(jobs, games))) as tallies:
            for tally in tallies:
                bar.update(tally.games - bar.pos)
    except KeyboardInterrupt:
        click.echo(f"Stopped after {tally.games:,} of {games:,}.", err=True)
        status = 130
    except BotFault as fault:
        raise click.ClickException(str(fault)) from None
    click.echo(_json(contest, asked, tally) if as_json else _table(contest, asked, tally))
    if not as_json:
        click.echo(f"{tally.games / max(monotonic() - start, 1e-9):,.1f} a second", err=True)
    return status


def _unit(contest: Contest) -> str:
    return "matches" if contest.whole_matches else "rounds"


def _table(contest: Contest, asked: Asked, tally: Standings) -> str:
    game = [contest.game.edition.title, *asked.rules]
    game += [f"{card}={count}" for card, count in asked.extras.items()]
    if asked.hand_sizes:
        game.append(f"hands {','.join(map(str, asked.hand_sizes))}")
    if asked.scoring != STANDARD:
        game.append(asked.scoring)
    if asked.length:
        game.append(f"{asked.length}-round")
    elif asked.target:
        game.append(f"to {asked.target}")
    lines = [f"{tally.games:,} {_unit(contest)} of {', '.join(game)}; seed {contest.seed}"]
    width = max(map(len, contest.bots))
    for place, (bot, wins) in enumerate(zip(contest.bots, tally.wins, strict=True)):
        low, high = tally.interval(place)
        rate = wins / max(1, tally.games)
        lines.append(f"{bot:{width}} {wins:>9,} won {rate:>7.1%}   95%: {low:.1%} to {high:.1%}")
    return "\n".join(lines)


def _json(contest: Contest, asked: Asked, tally: Standings) -> str:
    bots = [
        {
            "bot": bot,
            "wins": wins,
            "rate": wins / max(1, tally.games),
            "interval": tally.interval(n),
        }
        for n, (bot, wins) in enumerate(zip(contest.bots, tally.wins, strict=True))
    ]
    whole = msgspec.to_builtins(asked) | {_unit(contest): tally.games, "bots": bots}
    return msgspec.json.format(msgspec.json.encode(whole)).decode()

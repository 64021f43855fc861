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
from uno_tui.cli.errors import INTERRUPTED
from uno_tui.cli.options import chosen_rule_set, hand_sizes
from uno_tui.core.game import Game
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD
from uno_tui.language import tr, trn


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
        # Translators: both are numbers of rounds, or of matches.
        told = tr("Stopped after {done:,} of {total:,}.", done=tally.games, total=games)
        click.echo(told, err=True)
        status = INTERRUPTED
    except BotFault as fault:
        raise click.ClickException(str(fault)) from None
    click.echo(_json(contest, asked, tally) if as_json else _table(contest, asked, tally))
    if not as_json:
        speed = tally.games / max(monotonic() - start, 1e-9)
        # Translators: how many rounds, or matches, the bots played in each second.
        click.echo(tr("{speed:,.1f} a second", speed=speed), err=True)
    return status


def _heading(contest: Contest, asked: Asked, games: int) -> str:
    game = [str(contest.game.edition.title_noun), *asked.rules]
    game += [f"{card}={count}" for card, count in asked.extras.items()]
    if asked.hand_sizes:
        # Translators: the cards that each seat starts with, as in "hands 7,7,4".
        game.append(tr("hands {sizes}", sizes=",".join(map(str, asked.hand_sizes))))
    if asked.scoring != STANDARD:
        game.append(asked.scoring)
    if asked.length:
        # Translators: the length of each match.
        game.append(trn("{count}-round", "{count}-round", asked.length))
    elif asked.target:
        # Translators: the score that ends each match.
        game.append(tr("to {target}", target=asked.target))
    played, seed = ", ".join(game), contest.seed
    if contest.whole_matches:
        return trn(
            "{count:,} match of {game}; seed {seed}",
            "{count:,} matches of {game}; seed {seed}",
            games,
            game=played,
            seed=seed,
        )
    return trn(
        "{count:,} round of {game}; seed {seed}",
        "{count:,} rounds of {game}; seed {seed}",
        games,
        game=played,
        seed=seed,
    )


def _table(contest: Contest, asked: Asked, tally: Standings) -> str:
    lines = [_heading(contest, asked, tally.games)]
    width = max(map(len, contest.bots))
    for place, (bot, wins) in enumerate(zip(contest.bots, tally.wins, strict=True)):
        low, high = tally.interval(place)
        rate = wins / max(1, tally.games)
        # Translators: a row of a table: a bot's wins, their share, and its confidence interval.
        row = tr(
            "{wins:>9,} won {share:>7.1%}   95%: {low:.1%} to {high:.1%}",
            wins=wins,
            share=rate,
            low=low,
            high=high,
        )
        lines.append(f"{bot:{width}} {row}")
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
    unit = "matches" if contest.whole_matches else "rounds"
    whole = msgspec.to_builtins(asked) | {unit: tally.games, "bots": bots}
    return msgspec.json.format(msgspec.json.encode(whole)).decode()

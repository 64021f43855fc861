"""`uno simulate`: running a contest, and printing how it went."""

import sys
from contextlib import closing
from pathlib import Path
from time import monotonic
from typing import Any

import click
import msgspec

from uno_tui.bots.tournament import BotFault, Contest, Standings, run
from uno_tui.cli.options import chosen_rule_set, hand_sizes
from uno_tui.core.editions import EDITIONS
from uno_tui.core.extras import checked_extras
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD


def contest_of(
    bots: tuple[str, ...], whole_matches: bool, seed: int, hands: str | None, **game: Any
) -> Contest:
    """`game` are the flags of `chosen_rule_set`. Raises SetupError."""
    chosen = chosen_rule_set(**game, usual=lambda edition: RuleSet(edition=edition))
    sizes = hand_sizes(hands, len(bots))
    if not sizes and chosen.hand:
        sizes = (chosen.hand,) * len(bots)
    return Contest(
        tuple(bot if ":" in bot else bot.lower() for bot in bots),
        chosen.edition,
        chosen.rules,
        whole_matches,
        seed,
        chosen.scoring,
        chosen.target,
        chosen.rounds,
        dict(checked_extras(chosen.extras)),
        sizes,
    )


def simulate(contest: Contest, games: int, jobs: int, as_json: bool) -> int:
    contest.deal(contest.seed)  # a wrong use is told before any process starts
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
    click.echo(_json(contest, tally) if as_json else _table(contest, tally))
    if not as_json:
        click.echo(f"{tally.games / max(monotonic() - start, 1e-9):,.1f} a second", err=True)
    return status


def _unit(contest: Contest) -> str:
    return "matches" if contest.whole_matches else "rounds"


def _table(contest: Contest, tally: Standings) -> str:
    game = [EDITIONS[contest.edition].title, *contest.rules]
    game += [f"{card}={count}" for card, count in contest.extras.items()]
    if contest.hand_sizes:
        game.append(f"hands {','.join(map(str, contest.hand_sizes))}")
    if contest.scoring != STANDARD:
        game.append(contest.scoring)
    if contest.length:
        game.append(f"{contest.length}-round")
    elif contest.target:
        game.append(f"to {contest.target}")
    lines = [f"{tally.games:,} {_unit(contest)} of {', '.join(game)}; seed {contest.seed}"]
    width = max(map(len, contest.bots))
    for place, (bot, wins) in enumerate(zip(contest.bots, tally.wins, strict=True)):
        low, high = tally.interval(place)
        rate = wins / max(1, tally.games)
        lines.append(f"{bot:{width}} {wins:>9,} won {rate:>7.1%}   95%: {low:.1%} to {high:.1%}")
    return "\n".join(lines)


def _json(contest: Contest, tally: Standings) -> str:
    bots = [
        {
            "bot": bot,
            "wins": wins,
            "rate": wins / max(1, tally.games),
            "interval": tally.interval(n),
        }
        for n, (bot, wins) in enumerate(zip(contest.bots, tally.wins, strict=True))
    ]
    whole: dict[str, object] = {
        "edition": contest.edition,
        "rules": contest.rules,
        "seed": contest.seed,
    }
    whole |= {"scoring": contest.scoring} if contest.scoring != STANDARD else {}
    whole |= {key: n for key, n in (("target", contest.target), ("length", contest.length)) if n}
    own = {"extras": contest.extras, "hand_sizes": contest.hand_sizes}
    whole |= {key: value for key, value in own.items() if value}
    whole |= {_unit(contest): tally.games, "bots": bots}
    return msgspec.json.format(msgspec.json.encode(whole)).decode()

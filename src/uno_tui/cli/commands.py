"""The commands and their flags. What takes more than a few lines is done elsewhere."""

import os
from collections.abc import Callable, Iterable
from operator import methodcaller
from pathlib import Path
from typing import Any

import click

from uno_tui._version import VERSION
from uno_tui.bots.levels import DEFAULT_LEVEL, LEVELS
from uno_tui.cli.finding import find, own_library
from uno_tui.cli.screen import has_terminal, need_terminal, part, show
from uno_tui.core import house_rules as house
from uno_tui.core.editions import DEFAULT_EDITION, EDITIONS
from uno_tui.core.setup import Player, UndoPolicy
from uno_tui.storage import library
from uno_tui.storage.errors import Damaged
from uno_tui.table.lineup import PERSON, Lineup, with_bots
from uno_tui.table.replay import Replay
from uno_tui.table.seam import Seat
from uno_tui.table.tables import RESCUE, Tables
from uno_tui.text.export import FORMATS

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def one_of(names: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(names), case_sensitive=False)


edition_option: Decorator = click.option(
    "--edition", type=one_of(EDITIONS), default=DEFAULT_EDITION, show_default=True
)
rule_option: Decorator = click.option(
    "--rule",
    "rules",
    type=one_of(house.HOUSE_RULES),
    multiple=True,
    metavar="RULE",
    help=f"A house rule: {', '.join(house.HOUSE_RULES)}. Repeat for more.",
)
plain_option: Decorator = click.option(
    "--plain", is_flag=True, help="Lines of text and typed moves, for screen readers and pipes."
)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="uno-tui")
@click.pass_context
def uno(context: click.Context) -> int | None:
    """UNO Angry Birds, UNO Moo and classic UNO. With no command, opens the menu.

    SAVE is a path, an id from `uno saves`, or a sample's name.
    """
    if context.invoked_subcommand:
        return None
    need_terminal()
    return show(Tables(own_library()))


@uno.command()
@edition_option
@click.option("--player", "names", multiple=True, metavar="NAME", help="A person. Repeat for more.")
@click.option("--bot", "levels", type=one_of(LEVELS), multiple=True, help="A bot. Repeat for more.")
@rule_option
@click.option("--no-bonus-cards", is_flag=True, help="Angry Birds with the boxed game's 112 cards.")
@click.option("--target", type=int, help="The score that wins: 500, or 1 in Moo, unless given.")
@click.option("--seed", type=int, help="The same seed deals the same cards.")
@click.option(
    "--undo", type=one_of(["free", "ask", "off"]), help="Unless given: free alone, else ask."
)
@click.option("--watch", is_flag=True, help="Take no seat, and watch the bots.")
@plain_option
def play(
    edition: str,
    names: tuple[str, ...],
    levels: tuple[str, ...],
    rules: tuple[str, ...],
    no_bonus_cards: bool,
    target: int | None,
    seed: int | None,
    undo: UndoPolicy | None,
    watch: bool,
    plain: bool,
) -> int:
    """Start a match. With no players named, you face two bots."""
    if watch and names:
        raise click.UsageError("--watch is for a table of bots, so it takes no --player")
    if no_bonus_cards and house.BONUS_CARDS in rules:
        raise click.UsageError("--no-bonus-cards and --rule bonus-cards contradict each other")
    people = [] if watch else [Player(name.strip(" ")) for name in names or [PERSON]]
    if not levels and len(people) < 2:
        levels = (DEFAULT_LEVEL, DEFAULT_LEVEL)
    usual = Lineup.usual(edition)
    kept = [rule for rule in usual.rules if not (no_bonus_cards and rule == house.BONUS_CARDS)]
    match = Lineup(
        edition=edition,
        players=with_bots(people, levels, edition),
        rules=(*kept, *rules),
        target=usual.target if target is None else target,
        undo=undo,
    ).deal(seed)
    if not plain:
        need_terminal()
    tables = Tables(own_library())
    return _sit_down(tables, tables.begin(match), plain)


@uno.command()
@click.argument("save", required=False)
@plain_option
def resume(save: str | None, plain: bool) -> int:
    """Go on with a match: the latest unfinished one, unless SAVE is given."""
    tables = Tables(own_library())
    try:
        seat = tables.resume(_to_resume(save))
    except Damaged as damage:
        if not damage.can_go_on or not (plain or has_terminal()):
            raise
        if not plain:
            return show(tables, methodcaller("explain", damage))
        from uno_tui.cli.typed import is_agreed

        click.echo(damage)
        if not is_agreed(RESCUE):
            return 1
        seat = tables.rescue(damage)
    return _sit_down(tables, seat, plain, resumed=True)


def _sit_down(tables: Tables, seat: Seat, plain: bool, resumed: bool = False) -> int:
    try:
        if not plain:
            need_terminal("for lines of text, use `uno resume --plain`")
            return show(tables, lambda app: app.take_seat(seat, resumed))
        from uno_tui.cli.typed import play_plain

        play_plain(tables, seat)
        return part(tables, "uno resume --plain")
    finally:
        tables.close()


def _to_resume(save: str | None) -> Path:
    if save is None:
        if latest := own_library().latest_unfinished():
            return own_library().path(latest)
        raise click.ClickException("there is no unfinished match; `uno play` starts one")
    if library.is_sample(path := find(save)):
        raise click.ClickException(f"{path.stem} is a sample; `uno replay {path.stem}` shows it")
    return path


@uno.command()
@click.argument("edition", type=one_of(EDITIONS), default=DEFAULT_EDITION)
def rules(edition: str) -> None:
    """Explain an edition, its house rules and its cards."""
    from uno_tui.cli.printed import print_rules

    print_rules(EDITIONS[edition])


@uno.command()
@click.argument("save", required=False)
@plain_option
def replay(save: str | None, plain: bool) -> int:
    """Watch a match again: the one last played, unless SAVE is given."""
    watched = Replay.of(_last_played() if save is None else find(save))
    if plain:
        from uno_tui.cli.typed import replay_plain

        replay_plain(watched)
        return 0
    need_terminal("for lines of text, use `uno replay --plain`")
    return show(Tables(own_library()), lambda app: app.show_replay(watched))


def _last_played() -> Path:
    saves = own_library()
    for entry in map(saves.read, saves.glance()):
        if entry.summary:
            return saves.path(entry)
    raise click.ClickException("there is no saved match yet; try `uno replay angry-birds`")


@uno.command()
def saves() -> None:
    """List the saved matches, the last played first."""
    from uno_tui.cli.printed import print_saves

    print_saves(own_library())


@uno.command()
@click.argument("save")
def verify(save: str) -> None:
    """Put every move of a save through the rules. Exit status 0 means that it is sound."""
    from uno_tui.storage.verify import verify

    click.echo(f"Sound: all {len(verify(find(save)).history.steps) - 1} moves follow the rules.")


@uno.command()
@click.argument("save")
@click.option("--format", "form", type=one_of(FORMATS), default="text", show_default=True)
def export(save: str, form: str) -> None:
    """Print a match as a transcript, a CSV score sheet, or JSON."""
    click.echo(library.exported(find(save), form), nl=False)


@uno.command()
@click.option(
    "--bot",
    "bots",
    multiple=True,
    required=True,
    metavar="LEVEL",
    help=f"{', '.join(LEVELS)}, or module:Class for your own. Repeat for each seat.",
)
@click.option("--rounds", type=click.IntRange(1, 10**9), help="Play this many single rounds.")
@click.option("--matches", type=click.IntRange(1, 10**9), help="Play this many whole matches.")
@edition_option
@rule_option
@click.option("--seed", type=click.IntRange(0, 2**62), default=0, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes: one a core, unless given.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of a table.")
def simulate(
    bots: tuple[str, ...],
    rounds: int | None,
    matches: int | None,
    edition: str,
    rules: tuple[str, ...],
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> int:
    """Let bots play each other, seats rotating. Only the house rules that you name are on."""
    from uno_tui.bots.tournament import Contest
    from uno_tui.cli.simulate import simulate

    if bool(rounds) == bool(matches):
        raise click.UsageError("give either --rounds or --matches")
    named = tuple(bot if ":" in bot else bot.lower() for bot in bots)
    contest = Contest(named, edition, rules, bool(matches), seed)
    return simulate(contest, rounds or matches or 0, jobs or os.cpu_count() or 1, as_json)

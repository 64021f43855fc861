"""The commands and their flags. What takes more than a few lines is done elsewhere."""

import os
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from uno_tui._version import VERSION
from uno_tui.bots.levels import LEVELS
from uno_tui.cli.finding import find, own_library, to_resume, to_watch
from uno_tui.cli.options import (
    edition_option,
    line_up,
    match_options,
    need_terminal,
    one_of,
    own_profile,
    plain_option,
    player_option,
    rule_option,
    rule_set_option,
    scoring_option,
    terms_options,
    with_profile,
)
from uno_tui.cli.screen import show
from uno_tui.cli.sitting_down import at_the_table, sit_down
from uno_tui.cli.translated_click import Group, Option, option, translate_clicks_own_words
from uno_tui.core.pad import Pad
from uno_tui.core.setup import PERSON
from uno_tui.core.sheet import ScoreSheet
from uno_tui.export.formats import FORMATS
from uno_tui.language import phrase, tr, trn
from uno_tui.room.tables import Tables
from uno_tui.storage import days
from uno_tui.storage.profile import Profile

translate_clicks_own_words()


@click.group(
    cls=Group,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    # Translators: SAVE, like other words in capitals in the commands' help, stays as it is.
    help=phrase(
        "UNO Angry Birds, UNO Moo, UNO No Mercy and classic UNO. "
        "With no command, opens the menu.\n\n"
        "SAVE is a path, an id from `uno saves`, or a sample's name."
    ),
)
@click.version_option(
    VERSION, prog_name="uno-tui", cls=Option, help=phrase("Show the version and exit.")
)
@click.pass_context
def uno(context: click.Context) -> None:
    if not context.invoked_subcommand:  # at a terminal, `main` has opened the menu instead
        need_terminal()


@uno.command(help=phrase("Start a match. With no players named, you face two bots."))
@match_options
@plain_option
def play(plain: bool, seed: int | None, **chosen: Any) -> int:
    stand_in = None if chosen["names"] else PERSON
    match = with_profile(line_up(**chosen), stand_in, plain).deal(seed)
    if not plain:
        need_terminal()
    tables = Tables(own_library())
    return sit_down(tables, tables.begin(match), plain)


@uno.command(help=phrase("Play with friends, who join by ssh or with a browser."))
@match_options
@option(
    "--guest",
    "guests",
    multiple=True,
    metavar="NAME",
    help=phrase("A person who plays from elsewhere. Repeat for more."),
)
@option(
    "--resume",
    "save",
    metavar="SAVE",
    help=phrase("Host a saved match; --guest then names its people."),
)
@option(
    "--room",
    "room_name",
    metavar="NAME",
    help=phrase("Open this room: one link for all, week after week."),
)
@option("--headless", is_flag=True, help=phrase("Need no terminal: every person is a guest."))
@option("--hints", is_flag=True, help=phrase("Allow the coach's hints."))
@option(
    "--turn-limit",
    type=click.IntRange(1, 10**7),
    metavar="SECONDS",
    help=phrase("After this long, a bot makes the move."),
)
@option(
    "--new-code",
    "new_codes",
    multiple=True,
    metavar="NAME",
    help=phrase("Replace this guest's code, or with `join` or `watch` the room's."),
)
@option(
    "--listen",
    metavar="ADDRESS",
    help=phrase("Listen only here. Unless given, on every interface."),
)
@option(
    "--ssh-port", type=click.IntRange(0, 65535), help=phrase("{value}, unless given.", value=2266)
)
@option(
    "--web-port", type=click.IntRange(0, 65535), help=phrase("{value}, unless given.", value=8266)
)
@option(
    "--address", metavar="NAME", help=phrase("The name that invitations carry, or a proxy's link.")
)
@plain_option
def host(**given: Any) -> int:
    from uno_tui.cli.hosting import host_command

    return host_command(**given)


@uno.command(
    help=phrase("Keep the score of a match played with real cards. The first player deals first.")
)
@edition_option
@player_option
@terms_options
@plain_option
def pad(plain: bool, names: tuple[str, ...], **chosen: Any) -> int:
    if not plain:
        need_terminal("uno pad --plain")
    first, second = (tr("Player {number}", number=number) for number in (1, 2))
    lineup = line_up(names=names or (first, second), needs_bots=False, **chosen)
    lineup = with_profile(lineup, None if names else first, plain)
    tables = Tables(own_library())
    if not names and not plain:
        return show(tables, lambda app: app.set_up_pad(lineup))
    return sit_down(tables, tables.start_pad(lineup), plain)


@uno.command(help=phrase("Go on with a match: the latest unfinished one, unless SAVE is given."))
@click.argument("save", required=False)
@plain_option
def resume(save: str | None, plain: bool) -> int:
    from uno_tui.cli.resuming import resume_command

    return resume_command(to_resume(save), plain)


@uno.command(
    help=phrase("Play today's deal, or go on with it: five rounds, the same for everybody.")
)
@option(
    "--date",
    "day",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help=phrase("Another day's deal. It keeps no streak going, and a day to come is only for fun."),
)
@plain_option
def daily(day: datetime | None, plain: bool) -> int:
    if not plain:
        need_terminal("uno daily --plain")
    tables = Tables(own_library())
    own_profile(plain)
    seat = tables.daily((day or days.now()).date())
    now = at_the_table(seat)
    return sit_down(tables, seat, plain, resumed=bool(now and not now.is_fresh))


@uno.command(
    help=phrase("Explain an edition with all that it offers, or just the game of one rule set.")
)
@click.argument("edition", required=False)
@rule_set_option
def rules(edition: str | None, rule_set: str | None) -> None:
    from uno_tui.cli.printed import print_rules

    print_rules(edition, rule_set)


@uno.command(help=phrase("Watch a match again: the one last played, unless SAVE is given."))
@click.argument("save", required=False)
@plain_option
def replay(save: str | None, plain: bool) -> int:
    path = _last_played() if save is None else find(save)
    watched = to_watch(path)
    if plain and isinstance(watched, ScoreSheet):
        from uno_tui.cli.sending import export_command

        export_command(path, "text")
        return 0
    if plain and not isinstance(watched, ScoreSheet):
        from uno_tui.cli.typed import replay_plain

        replay_plain(watched)
        return 0
    need_terminal("uno replay --plain")
    return show(Tables(own_library()), lambda app: app.watch_save(path))


@uno.command(
    help=phrase("Give accuracy, luck and habits: of the match last played, unless SAVE is given.")
)
@click.argument("save", required=False)
@option("--player", metavar="NAME", help=phrase("Whose play, a bot's too. Yours, unless given."))
@option("--json", "as_json", is_flag=True, help=phrase("Print one JSON object in place of words."))
@option("--all", "in_full", is_flag=True, help=phrase("Tell every costly move, not just a few."))
def review(save: str | None, player: str | None, as_json: bool, in_full: bool) -> None:
    from uno_tui.cli.reviewing import review_command

    path = _last_played(to_review=True) if save is None else find(save)
    review_command(path, player, Profile() if player else own_profile(True).now, as_json, in_full)


def _last_played(to_review: bool = False) -> Path:
    saves = own_library()
    for entry in map(saves.read, saves.newest_first()):
        if (found := entry.summary) and (not to_review or (found.rounds_done and not found.is_pad)):
            return saves.path(entry)
    command = "uno review angry-birds" if to_review else "uno replay angry-birds"
    raise click.ClickException(tr("there is no saved match yet; try `{command}`", command=command))


@uno.command(help=phrase("List the saved matches, the last played first."))
def saves() -> None:
    from uno_tui.cli.printed import print_saves

    print_saves(own_library())


@uno.command(
    help=phrase("Put every move of a save through the rules. Exit status 0 means that it is sound.")
)
@click.argument("save")
def verify(save: str) -> None:
    from uno_tui.storage.verify import verify

    kept = verify(find(save))
    if isinstance(kept, Pad):
        click.echo(
            # Translators: "Sound" means that nothing is wrong with it.
            trn(
                "Sound: a score pad with {count} entry.",
                "Sound: a score pad with {count} entries.",
                len(kept.changes),
            )
        )
    else:
        click.echo(
            # Translators: "Sound" means that nothing is wrong with it.
            trn(
                "Sound: {count} move follows the rules.",
                "Sound: all {count} moves follow the rules.",
                len(kept.history.steps) - 1,
            )
        )


@uno.command(
    help=phrase(
        "Print a match as a transcript, a CSV score sheet, JSON, a web page, or the save itself."
        "\n\nTo send one, write it to a file: uno export SAVE --format html > match.html"
    )
)
@click.argument("save")
@option("--format", "form", type=one_of(FORMATS), default="text", show_default=True)
def export(save: str, form: str) -> None:
    from uno_tui.cli.sending import export_command

    export_command(find(save), form)


@uno.command("import", help=phrase("Add a save that somebody sent you to your saved matches."))
@click.argument("file")
@option("--me", metavar="NAME", help=phrase("The player in it who is you."))
def import_(file: str, me: str | None) -> None:
    from uno_tui.cli.sending import import_command

    import_command(Path(file), me)


@uno.command(
    help=phrase(
        "Let bots play each other, seats rotating. Only the house rules that you name are on."
    )
)
@option(
    "--bot",
    "bots",
    multiple=True,
    required=True,
    metavar="LEVEL",
    help=phrase(
        "{levels}, or module:Class for your own. Repeat for each seat.", levels=", ".join(LEVELS)
    ),
)
@option("--rounds", type=click.IntRange(1, 10**9), help=phrase("Play this many single rounds."))
@option("--matches", type=click.IntRange(1, 10**9), help=phrase("Play this many whole matches."))
@edition_option
@rule_option
@scoring_option
@option("--target", type=int, help=phrase("The score that ends each match."))
@option("--length", type=int, help=phrase("The rounds in each match, in place of a target."))
@option("--seed", type=click.IntRange(0, 2**62), default=0, show_default=True)
@option("--jobs", type=click.IntRange(1, 256), help=phrase("Processes: one a core, unless given."))
@option("--json", "as_json", is_flag=True, help=phrase("Print JSON in place of a table."))
def simulate(
    bots: tuple[str, ...],
    rounds: int | None,
    matches: int | None,
    length: int | None,
    hands: str | None,
    seed: int,
    jobs: int | None,
    as_json: bool,
    **game: Any,
) -> int:
    from uno_tui.cli.simulate import contest_of, simulate

    if bool(rounds) == bool(matches):
        raise click.UsageError(tr("give either --rounds or --matches"))
    contest, asked = contest_of(bots, bool(matches), seed, hands, rounds=length, **game)
    return simulate(contest, asked, rounds or matches or 0, jobs or os.cpu_count() or 1, as_json)

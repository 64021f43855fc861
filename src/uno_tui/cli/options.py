"""The flags that several commands share, and the line-up that they choose."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

import click
from msgspec.structs import replace

from uno_tui.bots.levels import DEFAULT_LEVEL, LEVELS
from uno_tui.cli.finding import own_library
from uno_tui.core import house_rules as house
from uno_tui.core.editions import DEFAULT_EDITION, EDITIONS
from uno_tui.core.scoring import STANDARD, WAYS
from uno_tui.core.setup import Player, UndoPolicy
from uno_tui.storage.profile import OwnProfile
from uno_tui.table.lineup import PERSON, Lineup, with_bots
from uno_tui.table.owner import with_own_face, with_owner

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def one_of(names: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(names), case_sensitive=False)


def _all(*options: Decorator) -> Decorator:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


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
player_option: Decorator = click.option(
    "--player", "names", multiple=True, metavar="NAME", help="A person. Repeat for more."
)
scoring_option: Decorator = click.option(
    "--scoring", type=one_of(WAYS), default=STANDARD, show_default=True
)
terms_options = _all(
    scoring_option,
    click.option(
        "--target", type=int, help="The score that ends it: 500, or 1 in Moo, unless given."
    ),
    click.option("--rounds", type=int, help="End after this many rounds instead."),
)
match_options = _all(
    edition_option,
    player_option,
    click.option(
        "--bot", "levels", type=one_of(LEVELS), multiple=True, help="A bot. Repeat for more."
    ),
    rule_option,
    click.option(
        "--no-bonus-cards", is_flag=True, help="Angry Birds with the boxed game's 112 cards."
    ),
    terms_options,
    click.option("--seed", type=int, help="The same seed deals the same cards."),
    click.option(
        "--undo", type=one_of(["free", "ask", "off"]), help="Unless given: free alone, else ask."
    ),
    click.option("--watch", is_flag=True, help="Take no seat, and watch."),
)


def line_up(
    edition: str,
    names: tuple[str, ...],
    scoring: str,
    target: int | None,
    rounds: int | None,
    levels: tuple[str, ...] = (),
    rules: tuple[str, ...] = (),
    no_bonus_cards: bool = False,
    undo: UndoPolicy | None = None,
    watch: bool = False,
    needs_bots: bool = True,
) -> Lineup:
    if watch and names:
        raise click.UsageError("--watch takes no seat, so it takes no --player")
    if no_bonus_cards and house.BONUS_CARDS in rules:
        raise click.UsageError("--no-bonus-cards and --rule bonus-cards contradict each other")
    people = [] if watch else [Player(name.strip(" ")) for name in names or [PERSON]]
    if needs_bots and not levels:
        if WAYS[scoring].in_pairs:
            levels = (DEFAULT_LEVEL,) * (4 - len(people))
        elif len(people) < 2:
            levels = (DEFAULT_LEVEL,) * 2
    usual = Lineup.usual(edition)
    kept = [rule for rule in usual.rules if not (no_bonus_cards and rule == house.BONUS_CARDS)]
    return Lineup(
        edition=edition,
        players=with_bots(people, levels, edition),
        rules=(*kept, *rules),
        target=usual.target if target is None else target,
        scoring=scoring,
        rounds=rounds,
        undo=undo,
    )


def with_profile(lineup: Lineup, stand_in: str | None, plain: bool) -> Lineup:
    """`stand_in` is the name that the owner replaces: None, if the players were named."""
    profile = OwnProfile(own_library().folders)
    if profile.fault and plain:  # on the screen, the menu says so
        click.echo(profile.fault, err=True)
    if stand_in:
        return with_owner(lineup, profile.now, stand_in)
    return replace(lineup, players=with_own_face(lineup.players, profile.now))

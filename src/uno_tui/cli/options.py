"""The flags that several commands share, and the line-up that they choose."""

import re
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

import click
from msgspec.structs import replace

from uno_tui.bots.levels import LEVELS
from uno_tui.cli import screen
from uno_tui.cli.finding import own_library
from uno_tui.cli.translated_click import Decorator, option
from uno_tui.core import house_rules as house
from uno_tui.core.edition import Edition
from uno_tui.core.editions import DEFAULT_EDITION, EDITIONS
from uno_tui.core.errors import nearest, quoted
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD, WAYS
from uno_tui.core.setup import PERSON, Player, UndoPolicy
from uno_tui.language import phrase, tr, trn
from uno_tui.storage.own_editions import OwnEditions
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.paths import Folders
from uno_tui.storage.rule_set_file import extra_called
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.table.lineup import Lineup, with_bots
from uno_tui.table.owner import identified, with_owner


def need_terminal(plain_command: str = "uno play --plain") -> None:
    if not screen.has_terminal():
        raise click.UsageError(
            tr("this needs a terminal; for lines of text, use `{command}`", command=plain_command)
        )


def one_of(names: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(names), case_sensitive=False)


def _all(*options: Decorator) -> Decorator:
    return lambda command: reduce(lambda inner, add: add(inner), reversed(options), command)


def _rule(typed: str) -> str:
    if (rule := typed.strip().lower()) not in house.HOUSE_RULES:
        advice = nearest(rule, house.HOUSE_RULES)
        raise click.BadParameter(
            tr("{text} is no house rule; {advice}", text=quoted(typed), advice=advice)
        )
    return rule


rule_set_option = option(
    "--rule-set",
    metavar="NAME|FILE",
    help=phrase("A saved or shipped rule set. Other flags add to it, or override it."),
)
edition_option = _all(
    rule_set_option,
    option(
        "--edition",
        metavar="NAME|FILE",
        help=phrase(
            "{editions}, or one of your own. {edition}, unless given.",
            editions=", ".join(EDITIONS),
            edition=DEFAULT_EDITION,
        ),
    ),
)
rule_option = _all(
    option(
        "--rule",
        "rules",
        type=_rule,
        metavar="RULE",
        multiple=True,
        help=phrase("A house rule: {rules}. Repeat for more.", rules=", ".join(house.HOUSE_RULES)),
    ),
    option(
        "--extra",
        "extras",
        multiple=True,
        metavar="CARD=COUNT",
        help=phrase(
            "Add extra wilds: {cards}. Repeat for more.",
            cards="wild-swap, wild-shuffle, wild-drawN, wild-allN, wild-until, "
            "wild-again, wild-shed",
        ),
    ),
    option("--hands", metavar="N,N,...", help=phrase("The cards that each seat starts with.")),
)
plain_option = option(
    "--plain",
    is_flag=True,
    help=phrase("Lines of text and typed moves, for screen readers and pipes."),
)
player_option = option(
    "--player", "names", multiple=True, metavar="NAME", help=phrase("A person. Repeat for more.")
)
scoring_option = option(
    "--scoring", type=one_of(WAYS), help=phrase("{value}, unless given.", value=STANDARD)
)
terms_options = _all(
    scoring_option,
    option(
        "--target",
        type=int,
        help=phrase("The score that ends it: the edition's own, unless given."),
    ),
    option("--rounds", type=int, help=phrase("End after this many rounds instead.")),
)
match_options = _all(
    edition_option,
    player_option,
    option(
        "--bot",
        "levels",
        type=one_of(LEVELS),
        multiple=True,
        help=phrase("A bot. Repeat for more."),
    ),
    rule_option,
    option(
        "--no-bonus-cards",
        is_flag=True,
        help=phrase("Angry Birds with the boxed game's 112 cards."),
    ),
    terms_options,
    option("--seed", type=int, help=phrase("The same seed deals the same cards.")),
    option(
        "--undo",
        type=one_of(["free", "ask", "off"]),
        # Translators: "free" and "ask" are typed, and stay as they are.
        help=phrase("Unless given: free alone, else ask."),
    ),
    option("--watch", is_flag=True, help=phrase("Take no seat, and watch.")),
)


def chosen_rule_set(
    rule_set: str | None,
    edition: str | None,
    scoring: str | None = None,
    target: int | None = None,
    rounds: int | None = None,
    rules: tuple[str, ...] = (),
    extras: tuple[str, ...] = (),
    no_bonus_cards: bool = False,
    usual: Callable[[Edition], RuleSet] = RuleSet.usual,
) -> RuleSet:
    """Return the rule set that is named, with what the other flags change. Raises SetupError."""
    if no_bonus_cards and house.BONUS_CARDS in rules:
        raise click.UsageError(tr("--no-bonus-cards and --rule bonus-cards contradict each other"))
    named = None if edition is None else edition_called(edition)
    base = usual(named or EDITIONS[DEFAULT_EDITION]) if rule_set is None else _found(rule_set)
    dropped = {house.BONUS_CARDS} if no_bonus_cards else set()
    if named and named.id != base.edition:
        dropped.update(base.boxed_edition.usual_rules)
    if house.way_to_stack(rules):  # else a looser one of the rule set's would win
        dropped.update(house.WAYS_TO_STACK)
    is_as_long = target is None and rounds is None
    return replace(
        base,
        edition=named.id if named else base.edition,
        box=named.box if named else base.box,
        rules=(*(rule for rule in base.rules if rule not in dropped), *rules),
        scoring=scoring or base.scoring,
        target=base.target if is_as_long else target,
        rounds=base.rounds if is_as_long else rounds,
        extras=base.extras | dict(map(_extra, extras)),
    )


def edition_called(name: str) -> Edition:
    """Return a shipped edition, one's own, or that in a file. Raises SetupError."""
    return EDITIONS.get(name.strip().lower()) or OwnEditions(Folders.usual().editions).find(name)


def _found(name: str) -> RuleSet:
    known = RuleSets(Folders.usual())
    found = known.find(name)
    for fault in known.faults:
        click.echo(f"uno: {fault}", err=True)
    return found


def _extra(typed: str) -> tuple[str, int]:
    card, equals, count = typed.partition("=")
    if equals and not re.fullmatch(r" *-?[0-9]{1,9} *", count):
        raise click.UsageError(
            tr("--extra takes CARD=COUNT, as in wild-swap=2, not {text}", text=quoted(typed))
        )
    return extra_called(card), int(count) if equals else 1


def hand_sizes(typed: str | None, seats: int) -> tuple[int, ...] | None:
    if typed is None:
        return None
    sizes = typed.replace(",", " ").split()
    if len(sizes) != seats or not all(re.fullmatch(r"-?[0-9]{1,9}", size) for size in sizes):
        example = ",".join("7" * (seats - 1) + "4")
        raise click.UsageError(
            trn(
                "--hands takes a number for the {count} seat, as in {example}",
                "--hands takes a number for each of the {count} seats, as in {example}",
                seats,
                example=example,
            )
        )
    return tuple(map(int, sizes))


def line_up(
    names: tuple[str, ...],
    levels: tuple[str, ...] = (),
    hands: str | None = None,
    undo: UndoPolicy | None = None,
    watch: bool = False,
    needs_bots: bool = True,
    **game: Any,
) -> Lineup:
    """Make the line-up that the flags ask for. `game` are the flags of `chosen_rule_set`."""
    if watch and names:
        raise click.UsageError(tr("--watch takes no seat, so it takes no --player"))
    rule_set = chosen_rule_set(**game).checked()
    people = [] if watch else [Player(name.strip(" ")) for name in names or [PERSON]]
    players = with_bots(people, levels, rule_set.boxed_edition.cast)
    lineup = Lineup(rule_set=rule_set, players=players, undo=undo)
    if needs_bots and not levels:
        lineup = lineup.filled()
    if sizes := hand_sizes(hands, len(lineup.players)):
        sized = zip(lineup.players, sizes, strict=True)
        return replace(lineup, players=tuple(replace(player, hand=size) for player, size in sized))
    return lineup


def own_profile(plain: bool) -> OwnProfile:
    """Return the profile, and in plain text say so if its file is skipped."""
    profile = own_library().profile
    if profile.fault and plain:  # on the screen, the menu says so
        click.echo(profile.fault, err=True)
    return profile


def with_profile(lineup: Lineup, stand_in: str | None, plain: bool) -> Lineup:
    """Seat whoever is playing in place of `stand_in`, which is None if the players were named."""
    profile = own_profile(plain)
    return identified(with_owner(lineup, profile.now, stand_in) if stand_in else lineup, profile)

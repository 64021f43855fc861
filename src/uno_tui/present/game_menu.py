"""The leader's choice of the next game."""

from msgspec.structs import replace

from uno_tui.core.editions import EDITIONS, Edition
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.scoring import STANDARD, WAYS, Terms
from uno_tui.core.setup import UndoPolicy
from uno_tui.present.choices import Choice, Menu
from uno_tui.room.protocol import Choose
from uno_tui.table.lineup import Lineup
from uno_tui.text.names import Names, sentence

_TARGETS = {"points": (1, 100, 200, 300, 500, 1000), "rounds": (1, 2, 3, 5, 10)}
_ROUNDS = (2, 3, 5, 10)
UNDO: dict[UndoPolicy | None, str] = {
    None: "free; ask if shared",
    "free": "free",
    "ask": "ask first",
    "off": "off",
}
LITTLE_ONES = "Open haystacks, no reading, slow, and the call is made for you."

Length = tuple[int, int | None]  # a target, and rounds


def lengths(edition: Edition, also: Length) -> dict[Length, str]:
    offered: list[Length] = [(target, None) for target in _TARGETS[edition.words.score]]
    offered += [(edition.target, rounds) for rounds in _ROUNDS]
    names = Names(edition, ())
    return {(t, r): names.goal(Terms(t, STANDARD, r)) for t, r in [*offered, also]}


def game_menu(game: Lineup) -> Menu:
    edition, length = EDITIONS[game.edition], (game.target, game.rounds)
    choices = [
        Choice(id, one.title, Choose(_in_edition(game, one)), is_on=one is edition)
        for id, one in EDITIONS.items()
    ]
    goals = lengths(edition, length)
    how_long = [
        Choice(
            f"{rounds} rounds" if rounds else str(target),
            sentence(label),
            Choose(replace(game, target=target, rounds=rounds)),
            is_on=(target, rounds) == length,
        )
        for (target, rounds), label in goals.items()
    ]
    ways = [
        Choice(id, way.title, Choose(replace(game, scoring=id)), way.summary, id == game.scoring)
        for id, way in WAYS.items()
    ]
    undo = [
        Choice(id or "usual", sentence(label), Choose(replace(game, undo=id)), "", id == game.undo)
        for id, label in UNDO.items()
    ]
    chosen = ", ".join(HOUSE_RULES[rule].title for rule in game.rules)
    choices += [
        Choice("to", "How long", Menu("How long", how_long), goals[length]),
        Choice("scoring", "Scoring", Menu("Scoring", ways), game.terms.way.title),
        Choice("rules", "House rules", _rules_menu(game), chosen or "none"),
        Choice("undo", "Undo", Menu("Undo", undo), UNDO[game.undo]),
    ]
    if edition.has_barn:
        switched = Choose(replace(game, little_ones=not game.little_ones))
        choices.append(Choice("little", "Little ones", switched, LITTLE_ONES, game.little_ones))
    return Menu("The next game", choices, stays_open=True)


def _rules_menu(game: Lineup) -> Menu:
    offered, choices = EDITIONS[game.edition].house_rules, []
    for id in offered:
        rule, switched = HOUSE_RULES[id], {*game.rules} ^ {id}
        wanted = replace(game, rules=tuple(one for one in offered if one in switched))
        choices.append(Choice(id, rule.title, Choose(wanted), rule.summary, id in game.rules))
    return Menu("House rules", choices, stays_open=True)


def _in_edition(game: Lineup, edition: Edition) -> Lineup:
    """The house rules are kept, for when their edition is chosen again."""
    if edition.id == game.edition:
        return game
    return replace(
        game,
        edition=edition.id,
        rules=tuple(filter(game.is_on, edition.house_rules)),
        other_rules={id: game.is_on(id) for id in HOUSE_RULES if id not in edition.house_rules},
        target=edition.target,
        rounds=None,
        little_ones=False,
    )

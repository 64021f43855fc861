"""What is said of a whole rule set: what is in it, and how long its rounds take."""

from collections.abc import Sequence

from uno_tui.core.errors import SetupError
from uno_tui.core.game import Game
from uno_tui.core.house_rules import HOUSE_RULES, in_force
from uno_tui.core.known_sets import KnownSet, labels
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD
from uno_tui.core.setup import Player
from uno_tui.language import marked, tr, translated, trn
from uno_tui.table.round_length import round_length
from uno_tui.text.names import Names, in_a_sentence, sentence, shown_rule_set

UNSAVED = marked("Changed, not saved")  # in place of the name of a rule set that has none
NEW_NAME = marked("A new name for this rule set")
SECONDS_A_MOVE = 2  # no measurement: the sentence that uses it says so
_USUAL_SEATS = 3


def title_of(rule_set: RuleSet) -> str:
    """Return a rule set's title as it is shown. Only a shipped one's name is translated."""
    is_shipped = not rule_set.origin or rule_set.origin.place == "shipped"  # a game's has no origin
    return shown_rule_set(rule_set.title, is_shipped)


def name_in_force(rule_set: RuleSet) -> str:
    return title_of(rule_set) or translated(UNSAVED)


def deleting_question(rule_set: RuleSet, known: Sequence[KnownSet]) -> str:
    """Ask before a rule set is deleted. If another has its name, its file is named too."""
    listed = zip(labels(known), known, strict=True)
    name = next((n for n, one in listed if one.rule_set.has_origin_of(rule_set)), rule_set.name)
    return tr("Delete the rule set {name} for good? Saved matches keep their rules.", name=name)


def summary_with_length(rule_set: RuleSet) -> str:
    length = Names(rule_set.boxed_edition, ()).goal(rule_set.terms)
    return f"{sentence(length)} · {summary(rule_set)}"


def rules_in_brief(game: Game) -> str:
    """Name a game's rule set, and say how it differs from the boxed game."""
    return " · ".join(filter(None, [title_of(game.rule_set), summary(game.rule_set)]))


def summary(rule_set: RuleSet) -> str:
    """Say how a rule set differs from the boxed game, but for the length of a match."""
    edition = rule_set.table_edition
    parts = [translated(HOUSE_RULES[rule].title) for rule in in_force(rule_set.rules)]
    if len(edition.extras) <= 2:
        parts += [f"{edition.rank_noun(card)} ×{count}" for card, count in edition.extras.items()]
    else:
        parts.append(trn("{count} extra wild", "{count} extra wilds", len(edition.extras.cards())))
    if rule_set.hand_size != edition.hand_size:
        # Translators: each player is dealt so many cards.
        parts.append(tr("Hands of {count}", count=rule_set.hand_size))
    if rule_set.scoring != STANDARD:
        parts.append(translated(rule_set.terms.way.title))
    return ", ".join(parts) or tr("Just as in the box")


def how_long(rule_set: RuleSet, players: Sequence[Player] = ()) -> str:
    """Say how long a round takes. This simulates thousands of moves, so call it in a thread."""
    edition = rule_set.boxed_edition
    sizes = rule_set.hand_sizes(players[: edition.most_players])
    if len(sizes) < 2:
        most_dealt = edition.most_dealt_under(rule_set.rules)
        sizes = (rule_set.hand_size,) * min(
            _USUAL_SEATS, edition.most_players, most_dealt // rule_set.hand_size
        )
    as_boxed = RuleSet(edition=edition.id, box=edition.box)
    try:
        found = round_length(rule_set, sizes)
        boxed = round_length(as_boxed, [edition.hand_size] * len(sizes))
    except SetupError as error:
        return in_a_sentence(error)
    told = _estimate(len(sizes), found.moves, times=found.moves / boxed.moves)
    return f"{told} {tr('Some never finish, and are cut short.')}" if found.blocked else told


def _estimate(players: int, moves: float, times: float) -> str:
    minutes = max(1, round(moves * SECONDS_A_MOVE / 60))
    places = {"players": players, "minutes": minutes, "seconds": SECONDS_A_MOVE}
    if 0.8 < times < 1.25:
        # Translators: {players} is a number, and {seconds} is 2.
        return trn(
            "A round for {players}: about {count:,} move, "
            "or {minutes} min if a move takes {seconds} seconds.",
            "A round for {players}: about {count:,} moves, "
            "or {minutes} min if a move takes {seconds} seconds.",
            _roughly(moves),
            **places,
        )
    # Translators: {players} is a number, {times} is one such as 0.6 or 4, and {seconds} is 2.
    return trn(
        "A round for {players}: about {count:,} move, {times} times the boxed game's, "
        "or {minutes} min if a move takes {seconds} seconds.",
        "A round for {players}: about {count:,} moves, {times} times the boxed game's, "
        "or {minutes} min if a move takes {seconds} seconds.",
        _roughly(moves),
        times=round(times) if times >= 3 else round(times, 1),
        **places,
    )


def _roughly(moves: float) -> int:
    step = 5 if moves < 100 else 10 if moves < 300 else 50
    return max(step, round(moves / step) * step)

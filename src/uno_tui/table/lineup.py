"""A line-up: what a person chooses before a match, and the match that it makes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots import create_bot
from uno_tui.bots.levels import DEFAULT_LEVEL
from uno_tui.core.editions import DEFAULT_EDITION, EDITIONS, find_edition
from uno_tui.core.errors import SetupError
from uno_tui.core.known_sets import KnownSet, followed, traced
from uno_tui.core.match import Match, Notes
from uno_tui.core.rule_set import Origin, RuleSet
from uno_tui.core.scoring import STANDARD, Terms
from uno_tui.core.setup import (
    SEED_LIMIT,
    Player,
    UndoPolicy,
    check_new_names,
    check_players,
    check_seed,
    checked_hand_sizes,
    fresh_seed,
    name_key,
)
from uno_tui.storage import times
from uno_tui.storage.files import read_limited, write_with_folders
from uno_tui.storage.paths import Folders
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.text.cast import cast_of

PERSON = "You"


class Lineup(Struct, frozen=True, kw_only=True):
    edition: str
    players: tuple[Player, ...]
    rules: tuple[str, ...]
    target: int
    undo: UndoPolicy | None = None  # None: free against bots, ask with several people
    youngest: int = 0
    little_ones: bool = False
    scoring: str = STANDARD
    rounds: int | None = None
    kept_names: tuple[str, ...] = ()  # from an earlier match, so not checked as new ones are
    set_name: str = ""  # these five, with the fields that it shares, are its `rule_set`
    set_origin: Origin | None = None
    hand: int | None = None
    extras: dict[str, int] = {}
    card_names: dict[str, str] = {}
    other_games: dict[str, RuleSet] = {}  # how the other editions were last played

    @classmethod
    def usual(cls, edition_id: str = DEFAULT_EDITION) -> Self:
        edition = find_edition(edition_id)
        players = with_bots([Player(PERSON)], [DEFAULT_LEVEL] * 2, edition.id)
        return cls(
            edition=edition.id, players=players, rules=edition.usual_rules, target=edition.target
        )

    @classmethod
    def of(cls, match: Match) -> Self:
        """The line-up for a rematch."""
        usual = match.notes.hand or match.edition.hand_size
        hands = (None if size == usual else size for size in match.hand_sizes)
        return cls(
            edition=match.edition.id,
            players=tuple(replace(p, hand=n) for p, n in zip(match.players, hands, strict=True)),
            rules=match.rules,
            target=match.target,
            undo=match.notes.undo,
            little_ones=match.notes.little_ones,
            scoring=match.terms.scoring,
            rounds=match.terms.rounds,
            kept_names=tuple(player.name for player in match.players),
            set_name=match.notes.rule_set,
            hand=match.notes.hand,
            extras=dict(match.edition.extras),
            card_names=match.edition.own_names,
        )

    @property
    def terms(self) -> Terms:
        return Terms(self.target, self.scoring, self.rounds)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def rule_set(self) -> RuleSet:
        return RuleSet(
            name=self.set_name,
            edition=self.edition,
            rules=self.rules,
            scoring=self.scoring,
            target=None if self.target == find_edition(self.edition).target else self.target,
            rounds=self.rounds,
            hand=self.hand,
            extras=self.extras,
            names=self.card_names,
            origin=self.set_origin,
        )

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.rule_set.hand_sizes(self.players)

    def with_rule_set(self, rule_set: RuleSet) -> Self:
        return replace(
            self,
            set_name=rule_set.name,
            set_origin=rule_set.origin,
            edition=rule_set.edition,
            rules=rule_set.rules,
            scoring=rule_set.scoring,
            target=rule_set.terms.target,
            rounds=rule_set.rounds,
            hand=rule_set.hand,
            extras=rule_set.extras,
            card_names=rule_set.names,
            little_ones=self.little_ones and find_edition(rule_set.edition).has_barn,
        )

    def with_each_rule_set(self, change: Callable[[RuleSet], RuleSet]) -> Self:
        """Apply a change to this game's rule set, and to those kept for the other editions."""
        others = {edition: change(one) for edition, one in self.other_games.items()}
        fitting = {edition: one for edition, one in others.items() if one.edition == edition}
        return replace(self.with_rule_set(change(self.rule_set)), other_games=fitting)

    def last_rule_set(self, edition: str) -> RuleSet:
        if edition == self.edition:
            return self.rule_set
        return self.other_games.get(edition) or RuleSet.usual(edition)

    def check(self) -> None:
        """Raises SetupError."""
        edition = find_edition(self.edition)
        self.rule_set.checked()
        check_players(edition, self.players)
        check_new_names(self.names, self.kept_names)
        self.terms.check(edition, len(self.players))
        checked_hand_sizes(edition, self.hand_sizes, len(self.players))
        for player in self.players:
            if player.bot:
                create_bot(player.bot)
        if not 0 <= self.youngest < len(self.players):
            raise SetupError("the youngest must be one of the players")

    def deal(self, seed: int | None = None) -> Match:
        self.check()
        seed = fresh_seed() if seed is None else seed
        check_seed(seed)
        # Seat 0 starts, so the table is turned until the youngest sits there.
        seated = self.players[self.youngest :] + self.players[: self.youngest]
        # In a match a hand size is the seat's: it stays when a bot takes the seat over.
        players = with_seeds([replace(player, hand=None) for player in seated], seed)
        match = Match.new(
            self.edition,
            players,
            seed,
            self.rules,
            self.target,
            self.scoring,
            self.rounds,
            self.extras,
            self.rule_set.hand_sizes(seated),
            self.card_names,
        )
        several = sum(not player.bot for player in players) > 1 and not self.little_ones
        undo = self.undo or ("ask" if several else "free")
        match.notes = Notes(
            created=times.now(),
            undo=undo,
            little_ones=self.little_ones,
            rule_set=self.rule_set.title,
            hand=self.hand,
        )
        return match


def with_seeds(players: Sequence[Player], match_seed: int) -> tuple[Player, ...]:
    """Each bot gets a seed of its own, so that a match's seed settles the bots' replies too."""
    return tuple(
        replace(player, seed=(match_seed * 31 + seat + 1) % SEED_LIMIT if player.bot else 0)
        for seat, player in enumerate(players)
    )


def free_name(players: Sequence[Player], edition: str) -> str:
    taken = {name_key(player.name) for player in players}
    spare = (who.name for who in cast_of(edition) if name_key(who.name) not in taken)
    return next(spare, f"Bot {len(players) + 1}")


def with_bots(players: Sequence[Player], levels: Sequence[str], edition: str) -> tuple[Player, ...]:
    seated = list(players)
    for level in levels:
        seated.append(Player(free_name(seated, edition), level))
    return tuple(seated)


def last_lineup(folders: Folders) -> Lineup:
    with suppress(OSError, ValueError, RecursionError):
        lineup = msgspec.json.decode(read_limited(_memory(folders), 2**20), type=Lineup)
        for other in lineup.other_games.values():
            other.checked()
        try:
            lineup.check()
        except SetupError:  # an earlier release was less strict about names
            lineup = replace(lineup, kept_names=lineup.names)
            lineup.check()
        known = RuleSets(folders.rule_sets).known()
        return lineup.with_each_rule_set(lambda one: _as_in_its_file(one, known))
    return Lineup.usual()


def _as_in_its_file(rule_set: RuleSet, known: Sequence[KnownSet]) -> RuleSet:
    """A rule set may have been edited by hand since it was last played."""
    if rule_set.origin:
        return followed(rule_set, known)
    # Release 1.2 kept a name only with its own rules, so a difference is an edit of the file.
    named = [one.rule_set for one in known if one.rule_set.name == rule_set.name]
    alike = [one for one in named if one.plays_as(rule_set)]
    if len(alike) == 1:
        return replace(rule_set, origin=alike[0].origin)
    return named[0] if len(named) == 1 else traced(rule_set, known)


def remember(lineup: Lineup, folders: Folders) -> None:
    """A game of one edition leaves the rule sets of the others as they were."""
    last = last_lineup(folders)
    others = {name: last.last_rule_set(name) for name in EDITIONS if name != lineup.edition}
    unusual = {name: one for name, one in others.items() if one != RuleSet.usual(name)}
    lineup = replace(lineup, kept_names=(), other_games=unusual)
    with suppress(OSError):  # only a convenience; the match itself reports a disk in trouble
        write_with_folders(_memory(folders), msgspec.json.encode(lineup))


def _memory(folders: Folders) -> Path:
    return folders.data / "last-lineup.json"

"""A line-up: what people choose before a match, and the match that it makes."""

from collections.abc import Callable, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots import create_bot
from uno_tui.bots.levels import DEFAULT_LEVEL
from uno_tui.core.edition import Edition
from uno_tui.core.editions import DEFAULT_EDITION, find_edition
from uno_tui.core.errors import SetupError
from uno_tui.core.game import Game
from uno_tui.core.match import Match, Notes
from uno_tui.core.pad import Pad
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import (
    PERSON,
    SEED_LIMIT,
    Player,
    UndoPolicy,
    check_new_names,
    check_players,
    check_seed,
    fresh_seed,
)
from uno_tui.core.shown_text import name_key
from uno_tui.language import phrase
from uno_tui.storage import times
from uno_tui.text.cast import cast_of

_BOTS_FOR_ONE = 2  # the bots that join somebody who is alone
_FEWEST_IN_PAIRS = 4


class Lineup(Struct, frozen=True, kw_only=True):
    """The choice of a game and its players. New match and a room's leader both edit one."""

    rule_set: RuleSet
    players: tuple[Player, ...] = ()
    undo: UndoPolicy | None = None  # None: free against bots, ask with several people
    youngest: int = 0
    little_ones: bool = False
    kept_names: tuple[str, ...] = ()  # from an earlier match, so not checked as new ones are
    other_games: dict[str, RuleSet] = {}  # how the other editions were last played

    @classmethod
    def usual(cls, edition: str = DEFAULT_EDITION) -> Self:
        """Return an edition's usual game, for one person and the bots that this takes."""
        rule_set = RuleSet.usual(find_edition(edition))
        return cls(rule_set=rule_set, players=(Player(PERSON),)).filled()

    @classmethod
    def of(cls, match: Match) -> Self:
        """Return the line-up that plays a match's game again, with the same players."""
        game = match.game
        players = tuple(
            replace(player, hand=None if size == game.rule_set.hand_size else size)
            for player, size in zip(match.players, game.hand_sizes, strict=True)
        )
        return cls(
            rule_set=game.rule_set.checked(),
            players=players,
            undo=match.notes.undo,
            little_ones=match.notes.little_ones,
            kept_names=tuple(player.name for player in players),
        )

    @property
    def edition(self) -> Edition:
        """The chosen edition, as it comes in the box."""
        return self.rule_set.boxed_edition

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    # Choosing

    def with_rule_set(self, rule_set: RuleSet) -> Self:
        """Choose a rule set. If it is of another edition, the old one is remembered."""
        if rule_set.edition == self.rule_set.edition:
            return replace(self, rule_set=rule_set)
        others = self.other_games | {self.rule_set.edition: self.rule_set}
        others.pop(rule_set.edition, None)
        return replace(
            self,
            rule_set=rule_set,
            players=_recast(self.players, self.edition.cast, rule_set.boxed_edition.cast),
            little_ones=self.little_ones and rule_set.boxed_edition.has_barn,
            other_games=others,
        )

    def with_edition(self, edition: Edition) -> Self:
        """Choose an edition, with the rules that it was last played by."""
        if edition.id == self.rule_set.edition:
            return self
        last = self.other_games.get(edition.id)
        return self.with_rule_set(last.in_edition(edition) if last else RuleSet.usual(edition))

    def with_each_rule_set(self, change: Callable[[RuleSet], RuleSet]) -> Self:
        """Apply a change to the chosen rule set, and to those kept for the other editions."""
        changed = {edition: change(one) for edition, one in self.other_games.items()}
        others = {edition: one for edition, one in changed.items() if one.edition == edition}
        chosen = self.with_rule_set(change(self.rule_set))
        others.pop(chosen.rule_set.edition, None)
        return replace(chosen, other_games=others)

    def filled(self) -> Self:
        """Add the bots that the players need: two for somebody alone, or enough for partners."""
        count = len(self.players)
        if self.rule_set.terms.way.in_pairs:
            missing = max(_FEWEST_IN_PAIRS, count + count % 2) - count
        else:
            missing = min(_BOTS_FOR_ONE, self.edition.most_players - count) if count < 2 else 0
        level = "easy" if self.little_ones else DEFAULT_LEVEL
        players = with_bots(self.players, [level] * missing, self.edition.cast)
        return replace(self, players=players)

    # Playing

    def check_rule_sets(self) -> None:
        """Raise SetupError if the chosen rule set, or a remembered one, cannot be played."""
        for rule_set in (self.rule_set, *self.other_games.values()):
            rule_set.checked()

    def check(self) -> None:
        """Raise SetupError if these players cannot play this game."""
        self.rule_set.checked()
        check_players(self.edition, self.players)
        check_new_names(self.names, self.kept_names)
        self._game_for(self.players)
        for player in self.players:
            if player.bot:
                create_bot(player.bot)
        if not 0 <= self.youngest < len(self.players):
            raise SetupError(phrase("the youngest must be one of the players"))

    def deal(self, seed: int | None = None) -> Match:
        """Make the match, with its first round dealt. Raises SetupError."""
        self.check()
        seed = fresh_seed() if seed is None else seed
        check_seed(seed)
        seated = self._from_the_youngest()
        # In a match a hand size is the seat's: it stays when a bot takes the seat over.
        players = with_seeds([replace(player, hand=None) for player in seated], seed)
        match = Match.dealt(self._game_for(seated), players, seed)
        is_shared = sum(not player.bot for player in players) > 1 and not self.little_ones
        undo = self.undo or ("ask" if is_shared else "free")
        match.notes = Notes(created=times.now(), undo=undo, little_ones=self.little_ones)
        return match

    def score_pad(self) -> Pad:
        """Make an empty score pad for these players. Raises SetupError."""
        self.check()
        return Pad(Game.for_a_pad(self.rule_set), self._from_the_youngest())

    def _game_for(self, players: Sequence[Player]) -> Game:
        return Game.for_seats(self.rule_set, len(players), self.rule_set.hand_sizes(players))

    def _from_the_youngest(self) -> tuple[Player, ...]:
        """Turn the table until the youngest has seat 0, which starts."""
        return self.players[self.youngest :] + self.players[: self.youngest]


def with_seeds(players: Sequence[Player], match_seed: int) -> tuple[Player, ...]:
    """Give each bot a seed of its own, so that a match's seed settles the bots' replies too."""
    return tuple(
        replace(player, seed=(match_seed * 31 + seat + 1) % SEED_LIMIT if player.bot else 0)
        for seat, player in enumerate(players)
    )


def free_name(players: Sequence[Player], cast: str) -> str:
    """Return the name of the first of a cast's characters that no player has."""
    taken = {name_key(player.name) for player in players}
    spare = (who.name for who in cast_of(cast) if name_key(who.name) not in taken)
    return next(spare, f"Bot {len(players) + 1}")


def with_bots(players: Sequence[Player], levels: Sequence[str], cast: str) -> tuple[Player, ...]:
    """Return the players, followed by a bot of each level."""
    seated = list(players)
    for level in levels:
        seated.append(Player(free_name(seated, cast), level))
    return tuple(seated)


def _recast(players: Sequence[Player], old_cast: str, new_cast: str) -> tuple[Player, ...]:
    """Rename the bots that are characters of one cast after those of another."""
    seated = list(players)
    for seat, player in enumerate(seated):
        if player.bot and any(who.name == player.name for who in cast_of(old_cast)):
            others = seated[:seat] + seated[seat + 1 :]
            seated[seat] = replace(player, name=free_name(others, new_cast))
    return tuple(seated)

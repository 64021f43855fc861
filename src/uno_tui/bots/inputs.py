"""From a View to the networks' inputs, for training and for play alike.

There is a row for each move, and it describes the table that the move leaves. An input says what
cards and rules do, never which they are, and has a name that is stored with the weights. Colours
are put in order, the one left in play first and then by length, so that their names teach nothing.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from uno_tui.bots import clues as c
from uno_tui.bots import traits as t
from uno_tui.bots.clues import Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.outlook import Outlook
from uno_tui.bots.traits import WILD, Array
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.view import View

WAIT = Move("wait")  # its row describes the table as it stands
Columns = dict[str, Array]  # one column under each name, or several

_ACTION = (1 - t.PLAIN) * (1 - t.IS_WILD)
# What a hand is summed up by. Each sum is given up to its limit, above which more tells little.
_SUMS = {
    "wilds": (t.IS_WILD, 4),
    "plain cards": (t.PLAIN, 12),
    "skips": (_ACTION * t.STOPS * (t.BURDEN == 0), 3),
    "coloured draw cards": (_ACTION * (t.BURDEN > 0), 3),
    "reverses": (t.REVERSES, 3),
    "cards that send back": (t.SENDS_BACK, 2),
    "wilds that stop": (t.IS_WILD * t.STOPS, 3),
    "wilds that stack": (t.IS_WILD * t.STACKS, 3),
    "challengeable cards": (t.CHALLENGEABLE, 2),
    "wilds that hit all": (t.TO_EACH + t.SHARED_OUT > 0, 2),
    "fours dealt by wilds": (t.IS_WILD * t.BURDEN / 4, 5),
    "wilds that go again": (t.AGAIN, 2),
    "wilds that shed": (t.SHEDS, 2),
    "wilds that swap": (t.IS_WILD * t.SWAPS, 2),
    "wilds that shuffle": (t.SHUFFLES, 2),
    "numbers that move hands": (t.PLAIN * (t.SWAPS + t.PASSES), 3),
}
_SUMMED = np.stack([trait for trait, _ in _SUMS.values()], 1, dtype=np.float32)
_LIMITS = np.array([limit for _, limit in _SUMS.values()], np.float32)
_IN_COLOR = t.IN_SUIT[:, :WILD]
_ACTIONS = _IN_COLOR * _ACTION[:, None]
_BY_COLOR = np.hstack([_IN_COLOR, _ACTIONS, _ACTIONS * t.BURDEN[:, None] / 2])
_PLAIN_OF_RANK = t.OF_RANK * t.PLAIN[:, None]


class InputLayout(NamedTuple):
    names: tuple[str, ...]  # of the columns
    parts: dict[str, slice]  # what each run of columns is about, for the coach


def inputs(decisions: Sequence[Decision]) -> Array:
    return Description(Outlook(decisions)).rows()


@cache
def layout() -> InputLayout:
    view = Match.new("classic", ["A", "B"], seed=0).view(0)
    described = Description(Outlook([Decision(view, Clues(view).read(view), [WAIT])]))
    names: list[str] = []
    parts = {}
    for part, columns in described.parts().items():
        start = len(names)
        for name, values in columns.items():
            numbers = [f" {n}" for n in range(values.size)] if values.ndim > 1 else [""]
            names += [f"{part}: {name}{number}" for number in numbers]
        parts[part] = slice(start, len(names))
    return InputLayout(tuple(names), parts)


def choices(view: View) -> list[Move]:
    """What a seat in turn weighs: every move but a catch, and each play with its call."""
    found: list[Move] = []
    for move in view.legal_moves:
        if move.uno:
            found[-1] = move  # the core lists a call just after its silent form
        elif move.kind not in ("catch", "uno"):
            found.append(move)
    return found


def stacked(columns: Sequence[Array]) -> Array:
    """Side by side. Each is written as a row, which is the quicker way."""
    lines = [column.T if column.ndim > 1 else column[None] for column in columns]
    return np.concatenate(lines, dtype=np.float32).T


def _at_most(sizes: Array, *limits: int) -> Array:
    """For each limit 1 up to it, falling to 0 at one more: an expected size need not be whole."""
    return np.clip(np.array(limits, np.float32)[:, None] + 1 - sizes, 0, 1).T


class Description:
    def __init__(self, outlook: Outlook) -> None:
        self.o = o = outlook
        self.lengths, self.actions, self.draw_cards = np.hsplit(o.hand @ _BY_COLOR, 3)
        self.sums = dict(zip(_SUMS, np.minimum(o.hand @ _SUMMED, _LIMITS).T, strict=True))
        self.twin_slots = t.TWINS[o.rank]
        self.unseen_twins = o.unseen[o.of[:, None], self.twin_slots]
        twin_shares = o.share[o.of[:, None], self.twin_slots]
        self.twin_share = twin_shares.sum(1) - twin_shares[o.each, o.color]
        self.may_hold = o.may_hold[o.of, o.follower]
        self.likely = o.likely[o.of, o.follower]
        self.known_twins = o.known[o.of[:, None], o.follower[:, None], self.twin_slots].sum(1)
        if (given := np.flatnonzero(o.gives_on)).size:
            self.likely[given] = o.kept[given] @ t.IN_SUIT
            self.may_hold[given] = self.likely[given] > 0
            self.known_twins[given] = o.kept[given[:, None], self.twin_slots[given]].sum(1)
        weight = self.lengths + 0.1 * self.actions + 0.01 * self.may_hold[:, :WILD]
        weight[o.each, o.color] = 999
        self.order = np.argsort(-weight, 1, kind="stable")
        self._flat_order = self.order + WILD * o.each[:, None]

    def rows(self) -> Array:
        return stacked([column for part in self.parts().values() for column in part.values()])

    def parts(self) -> dict[str, Columns]:
        return {
            "card": self._card(),
            "bluff": self._bluff(),
            "own colours": self._own_colors(),
            "their colours": self._their_colors(),
            "unseen": self._unseen(),
            "points": self._points(),
            "sizes": self._sizes(),
            "table": self._table(),
        }

    def by_color(self, values: Array) -> Array:
        return values[:, :WILD].take(self._flat_order)

    def _card(self) -> Columns:
        o, card, sums = self.o, self.o.card, self.sums
        is_off = o.plays & (t.IS_WILD[card] == 0) & (o.color != o.old_color) & ~o.attacked
        stoppers = sums["skips"] + sums["coloured draw cards"] + sums["wilds that stop"]
        keepers = sums["wilds that go again"] + o.is_duel * (stoppers + sums["reverses"])
        runs_out = o.moves["runs_out"] * ~o.moves_hands
        sums = sums | {"plain cards": sums["plain cards"] / 4}
        sums["numbers that move hands"] = (
            sums["numbers that move hands"] * o.rule["numbers move hands"]
        )
        return {
            **{f"is a {name}": is_it for name, is_it in o.kind.items()},
            "wild": t.IS_WILD[card],
            "stops the next": o.stops,
            "turns the play": o.turns_round,
            "keeps the turn": o.keeps_turn,
            "sends cards": np.minimum(o.sent, 16) / 4,
            "gives each": o.to_each / 3,
            "moves hands": o.moves_hands,
            "leaves an action on top": _ACTION[self.twin_slots[:, 0]] * (o.rank != t.NO_RANK),
            "leaves a wild on top": o.rank == t.NO_RANK,
            "changes colour": o.color != o.old_color,
            "mismatch": is_off & (o.rank != t.RANK[o.old_top]),
            "silent": o.plays & (o.left == 1) & (o.moves["uno"] == 0) & ~o.moves_hands,
            "goes on to run out": runs_out * o.keeps_turn,
            "could run out": runs_out,
            "colours to run out from": o.moves["runs_from"] * ~o.moves_hands / 4,
            **{f"keeps {name}": held for name, held in sums.items()},
            "keeps a wild": np.minimum(sums["wilds"], 1),
            "keeps few plain cards": _at_most(self.sums["plain cards"], 0, 1, 2, 3),
            "keeps few turns' play": _at_most(o.sizes[:, 0] - keepers, 1, 2, 3),
            "keeps answers": np.minimum(np.einsum("ij,ij->i", o.hand, o.answers), 2),
        }

    def _bluff(self) -> Columns:
        o = self.o
        is_open = o.moves["can_be_challenged"] > 0
        return {
            "can be challenged": is_open,
            "is a bluff": is_open & ((o.held @ _IN_COLOR)[o.of, o.old_color] > 0),
        }

    def _own_colors(self) -> Columns:
        o, lengths = self.o, self.by_color(self.lengths)
        has, twins = np.minimum(lengths, 1), o.hand[o.each[:, None], self.twin_slots]
        faces = np.minimum(o.hand, 1)
        colors_of_rank = faces @ t.OF_RANK
        links = (faces * (np.clip(colors_of_rank - 1, 0, 1) @ t.OF_RANK.T)) @ _IN_COLOR
        numbers = np.minimum(o.hand @ _PLAIN_OF_RANK, 1).sum(1)
        other_twins = twins.sum(1) - twins[o.each, o.color]
        follows = np.minimum(lengths[:, 0] + other_twins, 1)
        # Of the cards that others could lay on it, the share that it has a card for.
        fits = np.minimum(self.lengths, 1) @ _IN_COLOR.T
        fits = np.maximum(fits, np.minimum(colors_of_rank, 1) @ t.OF_RANK.T)
        return {
            "length": np.minimum(lengths, 6) / 3,
            "held": has,
            "two held": np.clip(lengths - 1, 0, 1),
            "actions": np.minimum(self.by_color(self.actions), 3) / 2,
            "draw cards": np.minimum(self.by_color(self.draw_cards), 2),
            "links": np.minimum(self.by_color(links), 4) / 2,
            "of the top's rank": np.minimum(self.by_color(twins), 1),
            "can follow": follows,
            "can follow itself": follows * o.keeps_turn,
            "covers": np.einsum("ij,ij->i", fits, o.share[o.of]),
            "numbers": numbers / 4,
            "numbers to lay together": (
                np.clip(self.sums["plain cards"] - numbers, 0, 4)
                * o.rule["numbers go together"]
                / 2
            ),
        }

    def _their_colors(self) -> Columns:
        o, clues = self.o, self.o.tables["clues"]
        could = o.could_be[o.of, o.follower, WILD + 1 + o.rank] * ~o.gives_on
        may_switch = np.maximum(1 - (1 - self.twin_share) ** could, self.known_twins > 0)
        may_hold = self.by_color(self.may_hold)
        stuck = (1 - may_hold[:, 0]) * (1 - may_switch)
        answer_share = np.einsum("ij,ij->i", o.share[o.of], o.answers)
        knows_answer = np.einsum("ij,ij->i", o.known[o.of, o.victim], o.answers) > 0
        size = np.maximum(o.sizes[o.each, o.near[o.each, o.follower]], 1)
        return {
            "follower may hold": may_hold,
            "follower's share": self.by_color(self.likely) / size[:, None] * 2,
            "follower leans": self.by_color(clues[o.of, o.follower, c.LEANS : c.LACKED]),
            "follower may hold a wild": self.may_hold[:, WILD],
            "follower may switch": may_switch,
            "follower is stuck": stuck * ~o.keeps_turn,
            "follower is stuck near the end": stuck * ~o.keeps_turn / size,
            "follower must switch": (1 - may_hold[:, 0]) * may_switch,
            "last may hold": self.by_color(o.may_hold[o.of, o.last]),
            "last leans": self.by_color(clues[o.of, o.last, c.LEANS : c.LACKED]),
            "may be answered": np.maximum(
                1 - np.maximum(1 - answer_share, 0) ** o.unknown[o.of, o.victim], knows_answer
            ),
        }

    def _unseen(self) -> Columns:
        o = self.o
        shares = self.by_color(o.suit_share[o.of])
        return {
            "of the top's rank": self.by_color(self.unseen_twins) / 2,
            "share": shares * 8 - 2,
            "actions": self.by_color((o.share @ _ACTIONS)[o.of]) * 16 - 1,
            "a draw fits": (shares[:, 0] + self.twin_share + o.suit_share[o.of, WILD]) * 4 - 1.5,
        }

    def _points(self) -> Columns:
        o = self.o
        count, usual = o.points_count, (o.share @ t.POINTS)[o.of]
        held = np.minimum(o.hand @ t.POINTS + o.drawn * usual, 400) * count / 100
        theirs = (o.sizes * o.tables["is_rival"][o.of]).sum(1) * usual * count / 100
        return {
            "held": held,
            "held at stake": held * np.minimum(o.at_stake, 4) / 2,
            "laid": np.minimum(o.points_laid, 100) * count / 50,
            "rivals hold": np.log1p(theirs),
        }

    def _sizes(self) -> Columns:
        o, sizes = self.o, self.o.sizes
        is_rival = o.tables["is_rival"][o.of]
        places = {
            "follower": o.near[o.each, o.follower],
            "victim": o.near[o.each, o.victim],
            "last": o.near[o.each, o.last],
        }
        nearest = np.where(is_rival > 0, sizes, 99).argmin(1)
        partner = o.seats // 2
        has_partner = is_rival[o.each, partner] == 0
        own, followers = sizes[:, 0], sizes[o.each, places["follower"]]
        columns = {
            "own at most": _at_most(own, 0, 1, 2, 3, 4, 6),
            "own": np.log1p(own) - 1.5,
            "follower at most": _at_most(followers, 1, 2, 3, 5),
            "victim had": 1 / np.maximum(o.sizes_before_drawing[o.each, places["victim"]], 1),
            "nearest rival at most": _at_most(sizes[o.each, nearest], 1, 2),
            "nearest rival's place": nearest / o.seats,
            "partner": has_partner / np.maximum(sizes[o.each, partner], 1),
            "lays more": np.clip(o.laid - 1, 0, 6) / 2,
            "draws": np.minimum(o.drawn, 16) / 4,
            "takes a partner's hand": (o.source > 0) & (is_rival[o.each, o.source] == 0),
        }
        if_out = o.tables["if_out"]
        for name, place in (places | {"nearest rival": nearest}).items():
            size = sizes[o.each, place]
            columns[name] = np.log1p(size) - 1.5
            columns[f"{name}'s threat"] = 1 / np.maximum(size, 1)
            columns[f"if {name} goes out"] = if_out[o.of, place]
        return columns

    def _table(self) -> Columns:
        """The same for every move of a decision, so it is worked out once."""
        o, tables = self.o, self.o.tables
        seats, turn, clues = tables["seats"].astype(int), tables["turn"], tables["clues"]
        could, lean, just_drawn = tables["suspicion"].T
        columns = {
            **dict(zip(o.rule, tables["rules"].T, strict=True)),
            "seats are": seats[:, None] == np.arange(2, 5),
            "seats": 2 / seats,
            "results": tables["pictured"] - np.repeat([1, 0], 4),
            "own turn": turn == 0,
            "the turn is next": turn == 1,
            "the turn is previous": turn == seats - 1,
            "has drawn": tables["drawn"],
            "attack": tables["attacked"],
            "attack total": np.minimum(tables["total"], 16) / 4,
            "attacker could follow": 1 - 0.75 ** np.clip(could, 0, o.unknown[:, -1]),
            "attacker leaned": lean,
            "attacker had drawn": just_drawn,
            "draw pile": np.minimum(tables["draw_size"], 30) / 30,
            "can be caught": tables["exposed"],
            "drew lately": np.minimum(clues[:, :, c.DREW], 4) / 2,
            "bluffed or challenged": clues[:, :, c.BLUFFED],
            "next hand is known": 1 - o.unknown[:, 0] / np.maximum(tables["sizes"][:, 1], 1),
            "next is known to hold": np.minimum(
                o.known[:, 0] @ np.stack([t.IS_WILD, t.BURDEN / 4], 1), 3
            ),
            "unseen wilds": o.suit_share[:, WILD] * 8,
            "unseen cards deal": o.share @ t.BURDEN * 2,
            "unseen cards move hands": o.share @ _SUMMED[:, -3:-1].sum(1) * 20,
            "unseen cards send back": o.share @ t.SENDS_BACK * 20,
        }
        return {name: values[o.of] for name, values in columns.items()}

"""Why one move beats another: a fact of the one and not the other, on which `expert` acts.

Each reason is a whole clause, which follows the better move and a colon.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.features import Situation, follower_of, keeps_the_turn
from uno_tui.bots.findings import HabitId
from uno_tui.bots.plays import (
    backfires,
    cards_left,
    color_after,
    goes_out,
    hand_size_after,
    held_of_color,
    is_fatal,
    seat_ahead,
    victim_of,
)
from uno_tui.bots.roulette import draws_for_colors
from uno_tui.bots.weighing import WeighedMove, grounds
from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, RANK_OF, Card, Color, is_bluff
from uno_tui.core.legal import answer_ranks, moves_hands
from uno_tui.core.moves import Move
from uno_tui.core.view import View, is_spinning, own_team
from uno_tui.language import Phrase, marked, tr, translated, trn
from uno_tui.text.names import Names, color_name

# Translators: all of this file's messages follow a move and a colon. "It" is mostly that move.
NO_ONE_REASON = marked("there is no one clear reason, but it tends to work out better from here")
# The part of the inputs that a habit is about.
_TOPIC_OF: dict[HabitId | None, str] = {
    "bluff": "bluff",
    "no-attack": "card",
    "early-wilds": "card",
    "early-actions": "card",
    "late-actions": "card",
    "naming": "own colours",
    "short-colour": "own colours",
    "their-colours": "their colours",
    "high-cards": "points",
    "low-first": "points",
}


class Reason(NamedTuple):
    words: str
    is_for_the_score: bool = False  # and not for the chance of the round


def reason(
    view: View, better: WeighedMove, worse: WeighedMove, names: Names, habit: HabitId | None = None
) -> Reason:
    """Return a true reason to prefer one move: that of its habit, or else the weightiest."""
    facts = Facts(view, better.move, worse.move, names)
    about = {
        "card": facts.of_the_card,
        "bluff": facts.of_a_bluff,
        "own colours": facts.of_own_colors,
        "their colours": facts.of_their_colors,
        "unseen": facts.of_the_unseen,
        "points": facts.of_points,
        "sizes": facts.of_sizes,
    }
    parts = grounds(better, worse)
    topics = [about[part] for part in (_TOPIC_OF.get(habit, ""), *parts) if part in about]
    for topic in (facts.that_settle_it, *topics):
        if fact := next(topic(), None):
            return Reason(fact, is_for_the_score=topic == facts.of_points)
    return Reason(translated(NO_ONE_REASON))


class Facts:
    """What speaks for `move` over `other`. Each topic yields its true phrases, the best first."""

    def __init__(self, view: View, move: Move, other: Move, names: Names) -> None:
        self._view, self._move, self._other, self._names = view, move, other, names
        self._beliefs = Beliefs(view)
        # If so, what any hand holds now says little of what it will hold.
        self._hands_move = self._moves_hands(move) or self._moves_hands(other)

    def _moves_hands(self, move: Move) -> bool:
        view = self._view
        return bool(move.card and moves_hands(view.rules, move.card, len(view.hand)))

    def _hand_size(self, move: Move) -> int:
        """Return the size of the hand that a move leaves, before any card is drawn."""
        view = self._view
        if not move.card:
            return len(view.hand)
        if self._moves_hands(move) and EFFECT_OF[move.card].moves_hands == "pass":
            return view.sizes[seat_ahead(view, -1)]
        return hand_size_after(view, move)

    def _cards_left(self, move: Move) -> list[Card]:
        return cards_left(self._view, move)

    def _color(self, move: Move) -> Color | None:
        return color_after(self._view, move)

    def _held_of_color(self, move: Move) -> int:
        return held_of_color(self._view, move)

    def _same_rank_left(self, move: Move) -> list[Card]:
        """Return the cards of its rank, in other colours, that a play leaves in the hand."""
        rank = RANK_OF[move.card] if move.card else None
        return [
            card for card in self._cards_left(move) if RANK_OF[card] == rank and card != move.card
        ]

    def _is_a_rival(self, seat: int) -> bool:
        return seat not in own_team(self._view)

    def that_settle_it(self) -> Iterator[str]:
        """Yield the facts that outweigh all others, whatever the network went by."""
        view, move, other = self._view, self._move, self._other
        if is_spinning(view):
            yield from self._of_a_roulette()
        if goes_out(view, move) and not goes_out(view, other):
            yield tr("it wins the round")
        yield from self._of_the_limit()
        if backfires(view, other) and not backfires(view, move):
            card = self._names.card(other.card or "")
            yield tr("with two players, the {card} would hit you", card=card)
        if move.card and not view.attack:
            situation = Situation(view, self._beliefs)
            runs_out, other_runs_out = (
                one.card and situation.features(one).get("again_goes_out") for one in (move, other)
            )
            if runs_out and not other_runs_out and not goes_out(view, other):
                yield tr("unless it is answered, you can go out without losing the turn")
        if self._hands_move:
            yield from self._of_new_hands()
        elif house.CLEAN_FINISH in view.rules and self._has_number(move) > self._has_number(other):
            yield tr("it keeps a number to go out on")
        if view.attack and {move, other} == {moves.CHALLENGE, moves.ACCEPT}:
            yield self._of_a_challenge(view.attack.seat)

    def _of_the_limit(self) -> Iterator[str]:
        view, move, other, names = self._view, self._move, self._other, self._names
        if is_fatal(view, other) and not is_fatal(view, move):
            limit = names.cards(house.MERCY_LIMIT)
            yield tr("otherwise you reach {cards}, and are out of the round", cards=limit)
        if move.card and self._knocks_out(move) and not self._knocks_out(other):
            victim = names.name(victim_of(view, move.card))
            yield tr("unless it is answered, it puts {player} out of the round", player=victim)

    def _knocks_out(self, move: Move) -> bool:
        """Whether a play's attack would bring another seat to the limit of `mercy`."""
        view = self._view
        if not move.card or house.MERCY not in view.rules:
            return False
        victim = victim_of(view, move.card)
        total = (EFFECT_OF[move.card].attack or 0) + (view.attack.total if view.attack else 0)
        return victim != view.seat and view.sizes[victim] + total >= house.MERCY_LIMIT

    def _of_a_roulette(self) -> Iterator[str]:
        """Yield what the cards seen so far say for one colour of a roulette, and not another."""
        draws = draws_for_colors(self._view, self._beliefs)
        color, instead = self._move.color, self._other.color
        places = {"color": color_name(color or ""), "other": color_name(instead or "")}
        if draws[color] < draws[instead]:
            yield tr(
                "by the cards seen so far, {color} is likely to come sooner than {other}", **places
            )
        elif draws[color] == draws[instead]:
            yield tr(
                "by the cards seen so far, {color} is likely to come as soon as {other}", **places
            )

    def _has_number(self, move: Move) -> bool:
        return any(EFFECT_OF[card].number is not None for card in self._cards_left(move))

    def _of_new_hands(self) -> Iterator[str]:
        own, others, held = (
            self._hand_size(self._move),
            self._hand_size(self._other),
            len(self._view.hand),
        )
        if own < others and self._moves_hands(self._move) and own < held - 1:
            yield tr(
                "you give {cards} and get {count}", cards=self._names.cards(held - 1), count=own
            )
        if own < others and self._moves_hands(self._other) and others >= held:
            yield _leaves_fewer(own, others)

    def _of_a_challenge(self, accused: int) -> str:
        player, could = self._names.name(accused), self._beliefs.could_have_followed()
        if self._move == moves.ACCEPT:
            if could < 0.25:
                return tr("{player} can hardly have held the colour", player=player)
            return tr("few players bluff, and a wrong challenge costs two more cards")
        if accused in self._beliefs.bluffers:
            return str(
                self._names.about(
                    accused,
                    "you have bluffed before in this round",
                    "{player} has bluffed before in this round",
                )
            )
        if could > 0.5:
            return tr("{player} may well have held the colour", player=player)
        return tr("a wrong challenge costs you little here, and a right one gains a lot")

    def of_the_card(self) -> Iterator[str]:
        view, move, other = self._view, self._move, self._other
        victim = victim_of(view, move.card) if move.card else seat_ahead(view, 1)
        color = color_name(self._color(move) or "")
        if move.card and view.attack and not other.card and not backfires(view, move):
            yield tr("it spares you the attack")
        if (
            move.card
            and _attacks(move)
            and not _attacks(other)
            and not view.attack
            and victim != view.seat
        ):
            if (left := view.sizes[victim]) <= 3:
                yield str(
                    self._names.about(
                        victim,
                        "You have only {count} left",
                        "{player} has only {count} left",
                        count=left,
                    )
                )
            if keeps_the_turn(view, move.card) and self._held_of_color(move):
                yield tr("you should go again, and you hold more {color}", color=color)
            yield str(self._of_an_attack(move.card, victim, color))
        if move.card and move.card != other.card:
            if (count := EFFECT_OF[move.card].hits_all) and not _hits_all(other):
                yield tr("everybody else draws {count}", count=count)
            if EFFECT_OF[move.card].again and self._held_of_color(move):
                yield tr("you go again, and you hold {color} to follow it", color=color)
        if other.card and other.card in self._cards_left(move) and other.card != move.card:
            if self._moves_hands(move):
                return
            yield from self._of_keeping(other.card)
        if move.card and not other.card and not view.attack:
            yield from self.of_sizes()

    def _of_an_attack(self, card: Card, victim: int, color: str) -> Phrase:
        names, effect = self._names, EFFECT_OF[card]
        if effect.roulette:
            return names.about(
                victim,
                "You face drawing until a colour comes, and a lost turn",
                "{player} faces drawing until a colour comes, and a lost turn",
            )
        if effect.until_color:
            return names.about(
                victim,
                "You face drawing until {color} comes, and a lost turn",
                "{player} faces drawing until {color} comes, and a lost turn",
                color=color,
            )
        if effect.attack:
            return names.about(
                victim,
                "You face {cards} and a lost turn",
                "{player} faces {cards} and a lost turn",
                cards=names.cards(effect.attack),
            )
        return names.about(victim, "You face a lost turn", "{player} faces a lost turn")

    def _of_keeping(self, card: Card) -> Iterator[str]:
        """Yield what the card that the other move would spend is good for later."""
        view, move, other = self._view, self._move, self._other

        def of_it(just_drawn: str, held: str) -> str:
            english = just_drawn if view.phase == "drawn" else held
            return str(Phrase(english, {"rank": self._names.rank(RANK_OF[card])}))

        spends_a_wild = move.card and not COLOR_OF[move.card]
        if not COLOR_OF[card] and not spends_a_wild:
            if house.CLEAN_FINISH in view.rules:
                # Translators: "it" is the card just drawn, which fits on any other.
                yield of_it(marked("it goes on anything"), marked("your {rank} goes on anything"))
            else:
                yield of_it(
                    # Translators: "it" is the card just drawn. To fit on anything is worth most.
                    marked("it goes on anything, which is worth most at the end"),
                    marked("your {rank} goes on anything, which is worth most at the end"),
                )
        if EFFECT_OF[card].sends_back:
            yield of_it(
                # Translators: "it" is the card just drawn.
                marked("it can send an attack back"),
                marked("your {rank} can send an attack back"),
            )
        if house.MERCY in view.rules and _outbids(view, card, move):
            yield of_it(
                # Translators: "it" is the card just drawn. A draw card is a +2, a +4 or the like.
                marked("it is kept to answer a draw card with"),
                marked("your {rank} is kept to answer a draw card with"),
            )
        if _strength(other) > _strength(move) and (_attacks(other) or _hits_all(other)):
            yield of_it(
                # Translators: "it" is the card just drawn.
                marked("it does most when somebody is about to go out"),
                marked("your {rank} does most when somebody is about to go out"),
            )

    def of_a_bluff(self) -> Iterator[str]:
        view, card = self._view, self._other.card
        if card and card != self._move.card and is_bluff(card, view.hand, view.color):
            name = self._names.card(card)
            yield tr("the {card} would be a bluff, and could be challenged", card=name)

    def of_own_colors(self) -> Iterator[str]:
        move, other = self._move, self._other
        if self._hands_move or not (self._color(move) and self._color(other)):
            return
        if not (move.card or move.color):
            if (
                other.card
                and COLOR_OF[other.card]
                and not (self._held_of_color(other) or other.all)
            ):
                kept = color_name(self._color(other) or "")
                # Translators: "it" is the card that is kept, the only one of its colour.
                yield tr("it is the only {color} that you have to answer with", color=kept)
            return
        color, count = color_name(self._color(move) or ""), self._held_of_color(move)
        if self._color(move) != self._color(other) and count > self._held_of_color(other):
            yield _can_follow(count, color, is_named=bool(move.color))
        own, others = (
            {COLOR_OF[card] for card in self._cards_left(one)} - {None} for one in (move, other)
        )
        if len(own) > len(others):
            yield trn(
                "it leaves you {count} colour to answer with, not {fewer}",
                "it leaves you {count} colours to answer with, not {fewer}",
                len(own),
                fewer=len(others),
            )
        if move.card and not move.color:
            ours, theirs = self._same_rank_left(move), self._same_rank_left(other)
            if ours and not theirs:
                yield tr("your {card} can follow it", card=self._names.card(ours[0]))
            is_kept = other.card in self._cards_left(move) and set(theirs) <= set(
                self._cards_left(move)
            )
            if theirs and not ours and other.card and COLOR_OF[other.card] and is_kept:
                yield tr(
                    "it keeps your {card} and {other} together, to change colour with",
                    card=self._names.card(other.card),
                    other=self._names.card(theirs[0]),
                )
            if not count and self._held_of_color(other):
                # Translators: "it" is the card to play, the last one of its colour.
                yield tr("it is your last {color}, and may be hard to play later", color=color)

    def of_their_colors(self) -> Iterator[str]:
        move, other, beliefs = self._move, self._other, self._beliefs
        color, instead = self._color(move), self._color(other)
        follower = follower_of(self._view, move.card)
        if not color or not instead or color == instead or not self._is_a_rival(follower):
            return
        if self._hands_move or _deals_a_color(move):
            return
        if beliefs.holds(follower, color) >= beliefs.holds(follower, instead):
            return
        player, stays = self._names.name(follower), not move.card and not move.color
        if times := beliefs.drew_on[follower][color]:
            drew_on = _stays_and_drew_on if stays else _drew_on
            yield drew_on(times, player=player, color=color_name(color))
        places = {"player": player, "color": color_name(color), "other": color_name(instead)}
        if stays:
            yield tr(
                "{color} stays in play, and {player} is less likely to hold {color} than {other}",
                **places,
            )
        else:
            yield tr("{player} is less likely to hold {color} than {other}", **places)

    def of_the_unseen(self) -> Iterator[str]:
        move, other, unseen = self._move, self._other, Counter(self._beliefs.unseen)
        for seat, known in enumerate(self._beliefs.known):
            if seat != self._view.seat:
                unseen.update(known)
        color, instead = self._color(move), self._color(other)
        left = Counter(COLOR_OF[card] for card in unseen.elements())
        if color and instead and left[color] < left[instead]:
            yield tr(
                "less {color} than {other} is left for others to hold",
                color=color_name(color),
                other=color_name(instead),
            )
        if move.card and other.card and COLOR_OF[move.card] and COLOR_OF[other.card]:
            ranks = RANK_OF[move.card], RANK_OF[other.card]
            of_rank = Counter(RANK_OF[card] for card in unseen.elements())
            if of_rank[RANK_OF[move.card]] + 1 < of_rank[RANK_OF[other.card]]:
                own, others = map(self._names.rank, ranks)
                yield tr(
                    "{rank} is rarer by now than {other}, so it is harder to match",
                    rank=own,
                    other=others,
                )

    def of_points(self) -> Iterator[str]:
        points = self._view.game.edition.points
        held = points(self._view.hand)
        shed, instead = (held - points(self._cards_left(one)) for one in (self._move, self._other))
        if shed > instead and self._view.game.points_matter and not self._hands_move:
            yield trn(
                "it gets rid of {count} point, in case somebody else goes out",
                "it gets rid of {count} points, in case somebody else goes out",
                shed,
            )

    def of_sizes(self) -> Iterator[str]:
        view, move, other, names = self._view, self._move, self._other, self._names
        size = self._hand_size(move)
        other_size = self._hand_size(other) + (other == moves.DRAW)
        if size < other_size and not view.attack and move != moves.DRAW:
            if (laid := len(view.hand) - len(self._cards_left(move))) > 1:
                yield tr("it gets rid of {cards} at once", cards=names.cards(laid))
            if other == moves.DRAW and not self._hands_move:
                yield tr("it gets rid of one, where drawing adds one")
            yield _leaves_fewer(size, other_size)
        ours, theirs = follower_of(view, move.card), follower_of(view, other.card)
        other_keeps_the_turn = other.card and keeps_the_turn(view, other.card)
        if self._hands_move or view.attack or other_keeps_the_turn:
            return
        if view.sizes[theirs] < min(4, view.sizes[ours]) and self._is_a_rival(theirs):
            # Translators: the move stops the turn from coming to {player}, who holds {count} cards.
            yield tr(
                "it keeps the turn from {player}, who has only {count}",
                player=names.name(theirs),
                count=view.sizes[theirs],
            )


def _leaves_fewer(count: int, more: int) -> str:
    # Translators: both numbers count the cards left in the hand.
    return tr("it leaves you {count} to play, not {more}", count=count, more=more)


def _can_follow(count: int, color: str, is_named: bool) -> str:
    if is_named:
        # Translators: {count} cards of that colour.
        return trn(
            "you hold {count} {color} to follow it",
            "you hold {count} {color} to follow it",
            count,
            color=color,
        )
    return trn(
        "you hold {count} more {color} to follow it",
        "you hold {count} more {color} to follow it",
        count,
        color=color,
    )


def _drew_on(times: int, **places: str) -> str:
    if times == 1:
        # Translators: {player} had to draw while that colour was in play.
        return tr("{player} drew on {color}, and may have none", **places)
    if times == 2:
        return tr("{player} drew on {color} twice, and may have none", **places)
    return trn(
        "{player} drew on {color} {count} time, and may have none",
        "{player} drew on {color} {count} times, and may have none",
        times,
        **places,
    )


def _stays_and_drew_on(times: int, **places: str) -> str:
    if times == 1:
        return tr(
            "{color} stays in play, and {player} drew on {color}, and may have none", **places
        )
    if times == 2:
        return tr(
            "{color} stays in play, and {player} drew on {color} twice, and may have none", **places
        )
    return trn(
        "{color} stays in play, and {player} drew on {color} {count} time, and may have none",
        "{color} stays in play, and {player} drew on {color} {count} times, and may have none",
        times,
        **places,
    )


def _attacks(move: Move) -> bool:
    return bool(move.card and EFFECT_OF[move.card].stops_the_next)


def _outbids(view: View, card: Card, move: Move) -> bool:
    """Whether a card can answer draw cards, and is stronger than the one that a move spends."""
    spent = EFFECT_OF[move.card].attack if move.card else 0
    can_answer = answer_ranks(view.rules, RANK_OF[card]) and victim_of(view, card) != view.seat
    return bool(can_answer) and (EFFECT_OF[card].attack or 0) > (spent or 0)


def _hits_all(move: Move) -> bool:
    return bool(move.card and EFFECT_OF[move.card].hits_all)


def _deals_a_color(move: Move) -> bool:
    return bool(move.card and (EFFECT_OF[move.card].deals or EFFECT_OF[move.card].until_color))


def _strength(move: Move) -> int:
    """Rank the card that a move spends, from 0 for a number to 4 for a wild that attacks."""
    if not move.card:
        return 0
    rank = EFFECT_OF[move.card]
    if rank.wild:
        return 4 if rank.stops_the_next or rank.hits_all else 3
    if rank.attack:
        return 2
    return 1 if rank.attack is not None or rank.reverses else 0

"""What everybody's play in a round suggests about their hands, as numbers for the networks."""

from array import array
from copy import copy
from typing import NamedTuple

from uno_tui.bots.memory import SUIT_OF, SUIT_OF_COLOR, SUITS, WILD
from uno_tui.bots.stakes import stakes_of
from uno_tui.bots.tracker import CardTracker
from uno_tui.bots.traits import NO_RANK, RANK_INDEX_OF
from uno_tui.core import events as ev
from uno_tui.core.cards import COLORS, EFFECT_OF, Card
from uno_tui.core.view import View

# Each hand has a row of clues. These are the places in it.
GOT = 0  # how many cards have come into the hand
BLUFFED = 1  # 1 if its owner was found bluffing; else -1 if it has challenged, and so may again
DREW = 2  # how often it has drawn lately
LEANS = 3  # from here, for each colour: how much its play suggests that it holds that colour
# From here, for each suit and then each rank: what GOT was when its owner last drew rather than
# play one. Only the cards that came later can be of that suit or rank.
LACKED = LEANS + len(COLORS)
LACKED_RANK = LACKED + SUITS
ROW_LENGTH = LACKED_RANK + NO_RANK + 1

_FADE = 0.7  # what is left of DREW and LEANS after each play
# What a play takes from the lean to the colour that it covers, or adds to the one it changes to.
_PLAYED_A_WILD, _FOLLOWED_COLOR, _CHANGED_COLOR = 0.7, 0.15, 0.3


class Suspicion(NamedTuple):
    """What suggests that a challengeable play was a bluff."""

    could_follow: float = 0.0  # how many of its player's cards could be of the colour in play
    lean: float = 0.0  # its player's, to that colour
    was_just_drawn: float = 0.0


class _NetworksTracker(CardTracker):
    """Tracks cards as they were tracked when the shipped networks were trained."""

    tells_twins_apart = False


class Clues:
    """The clues of one round. They are public, so one object can serve every seat."""

    def __init__(self, view: View) -> None:
        self.stakes = stakes_of(view)
        self.rows: list[array[float]] = []  # one for each hand
        self.suspicion = Suspicion()  # of the latest challengeable play
        self.exposed: int | None = None  # the seat that could be caught
        self.was_a_hand_shown = False  # to anybody: by a challenge, a roulette or a new owner
        self._events_read = 0
        self._top: Card = "wild"
        self._suit = 0  # in play
        self._covered_suit = 0  # in play before the latest play
        self._just_drew = False
        self._is_spinning = False  # whether the next colour is named for a roulette
        self._trackers: dict[int, CardTracker] = {}

    def read(self, view: View) -> "Clues":
        """Catch up with a later View of the same round, and return these clues."""
        for event in view.events[self._events_read :]:
            if type(event) is ev.Turn:
                self._just_drew = event.phase == "drawn"
            elif type(event) is ev.Played:
                self._see_play(event)
            elif type(event) is ev.Drew:
                self._see_draw(event)
            elif type(event) is ev.Passed:
                # A wild that has just been drawn may well be kept.
                self._note_that_none_fits(self.rows[event.seat], wilds_too=False)
            elif type(event) not in _TELL_NOTHING:
                self._see_rare(event)
        self._events_read = len(view.events)
        if view.out:
            self.stakes = stakes_of(view)
        return self

    def tracker(self, view: View) -> CardTracker:
        """Return the cards that the View's seat has seen. Each seat has a tracker of its own."""
        if view.seat in self._trackers:
            self._trackers[view.seat].read(view)
        else:
            self._trackers[view.seat] = _NetworksTracker(view)
        return self._trackers[view.seat]

    def copy(self) -> "Clues":
        """Return clues that can read on without changing these."""
        twin = copy(self)
        twin.rows = [row[:] for row in self.rows]
        twin._trackers = {seat: tracker.copy() for seat, tracker in self._trackers.items()}
        return twin

    def _note_that_none_fits(self, row: "array[float]", wilds_too: bool) -> None:
        row[LACKED + self._suit] = row[LACKED_RANK + RANK_INDEX_OF[self._top]] = row[GOT]
        if wilds_too:
            row[LACKED + WILD] = row[GOT]

    def _see_draw(self, event: ev.Drew) -> None:
        row = self.rows[event.seat]
        if event.cause == "turn":
            self._note_that_none_fits(row, wilds_too=True)
            row[DREW] += 1
        elif event.cause == "attack" and EFFECT_OF[self._top].until_color:
            row[LACKED + self._suit] += len(event.cards) - 1
            row[LEANS + self._suit] += 1
        row[GOT] += len(event.cards)

    def _see_play(self, event: ev.Played) -> None:
        row, rank = self.rows[event.seat], EFFECT_OF[event.card]
        covered, played = self._suit, SUIT_OF[event.card]
        left_in_play = SUIT_OF_COLOR[event.color] if event.color else covered
        if rank.challengeable:
            could_follow = row[GOT] - row[LACKED + covered]
            self.suspicion = Suspicion(could_follow, row[LEANS + covered], self._just_drew)
        for place in range(DREW, LACKED):
            row[place] *= _FADE
        named_for_own_hand = played == WILD and not (
            rank.sheds or rank.moves_hands or rank.roulette
        )
        if named_for_own_hand:
            row[LEANS + left_in_play] += 1
        if self._just_drew:
            row[GOT] -= 1
        else:
            row[LACKED + played] = min(row[GOT], row[LACKED + played] + 1)
            if played == WILD:
                row[LEANS + covered] -= _PLAYED_A_WILD
            elif played == covered:
                row[LEANS + covered] -= _FOLLOWED_COLOR
            else:
                row[LEANS + covered] -= _CHANGED_COLOR
                row[LEANS + played] += _CHANGED_COLOR
        if rank.sheds:
            row[LACKED + left_in_play] = row[GOT]
        elif event.beneath:
            row[LACKED_RANK + RANK_INDEX_OF[event.card]] = row[GOT]
        self._top, self._suit, self._covered_suit = event.card, left_in_play, covered

    def _see_rare(self, event: ev.Event) -> None:
        match event:
            case ev.Escaped() | ev.Caught() | ev.Called():
                self.exposed = None
            case ev.Exposed(seat):
                self.exposed = seat
            case ev.Dealt(hands=hands):
                self.rows = _fresh_rows(hands)
            case ev.TurnedUp(card):
                self._top = card
                self._suit = SUIT_OF[card] % WILD  # a wild counts as the first colour until named
            case ev.Arranged(discard, color):
                self._top = discard[-1]
                self._suit = SUIT_OF_COLOR[color]
            case ev.Spun():
                self._is_spinning = self.was_a_hand_shown = True
            case ev.ColorNamed(color=color) if self._is_spinning:
                self._suit, self._is_spinning = SUIT_OF_COLOR[color], False
            case ev.ColorNamed(seat, color):
                self._suit = SUIT_OF_COLOR[color]
                self.rows[seat][LEANS + self._suit] += 1
            case ev.TookBack(seat, _, restored, color):
                self.rows[seat][GOT] += 1
                self._top = restored
                self._suit = SUIT_OF_COLOR[color]
            case ev.Challenged():
                self._see_challenge(event)
            case ev.HandsChanged(origins=origins):
                self.rows = [self.rows[origin] for origin in origins]
                self.was_a_hand_shown = True
            case ev.HandsShuffled(hands=hands):
                self.rows = _fresh_rows(hands)
                self.was_a_hand_shown = True
            case ev.PigDealt(color, int(stopper)):
                self.rows[stopper][LEANS + SUIT_OF_COLOR[color]] += 1

    def _see_challenge(self, event: ev.Challenged) -> None:
        accused, challenger = self.rows[event.accused], self.rows[event.seat]
        if event.guilty:
            accused[BLUFFED] = 1
            accused[LACKED + self._covered_suit] = 0
            accused[LEANS + self._covered_suit] = 1
        else:
            accused[LACKED + self._covered_suit] = accused[GOT]
        challenger[BLUFFED] = challenger[BLUFFED] or -1
        self.was_a_hand_shown = True


# These are common, and give no clue.
_TELL_NOTHING = frozenset({ev.Skipped, ev.Attacked, ev.Reversed, ev.PutBack})


def _fresh_rows(hands: ev.Hands) -> "list[array[float]]":
    return [array("f", [len(hand)] + [0] * (ROW_LENGTH - 1)) for hand in hands]

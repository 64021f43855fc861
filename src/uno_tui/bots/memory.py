"""What `hard` suspects of the cards that it has not seen, from how their owners have played."""

from collections import Counter

from uno_tui.bots.tracker import CardTracker
from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, HIDDEN, RANK_OF, Card, Color
from uno_tui.core.view import View

# A suit is the place of a colour in COLORS, or WILD for a card with no colour.
WILD = len(COLORS)
SUITS = WILD + 1
SUIT_OF_COLOR = {color: suit for suit, color in enumerate((*COLORS, None))}
SUIT_OF = {card: SUIT_OF_COLOR[color] for card, color in COLOR_OF.items()}

# How much likelier each move makes it that a card held at the time is of some suit.
DREW_ON_ITS_COLOR = 0.05
DREW_HOLDING_A_WILD = 0.25
WILD_ON_ITS_COLOR = 0.3
CHALLENGEABLE_ON_ITS_COLOR = 0.12
LEFT_ITS_COLOR = 0.6
NAMED_ITS_COLOR = 2.2
# The odds of a suit stay between these. They are never 0, so there is always something to guess.
RULED_OUT, BEST_ODDS = 1e-4, 5.0


class UnknownCard:
    """One unseen card in another seat's hand, with the odds that it is of each suit."""

    __slots__ = ("odds", "unlikely_ranks")

    def __init__(self) -> None:
        self.odds = [1.0] * SUITS
        self.unlikely_ranks: tuple[str, ...] = ()  # its owner drew rather than match these


class Memory(CardTracker):
    """The known cards, and a guess at each of the others that is followed from when it is drawn."""

    def __init__(self, view: View) -> None:
        self.unknown: list[list[UnknownCard]] = []  # for each hand, in the order that they came
        self.drew_on: list[Counter[Color]] = [Counter() for _ in view.sizes]  # since playing it
        self.bluffers: set[int] = set()  # the seats that were found out in this round
        # At the latest challengeable play by another seat: the suit that was in play, and for
        # each card that stayed in the hand the odds of each suit.
        self.covered_suit = 0
        self.odds_at_challengeable: list[list[float]] = []
        self._drawing: int | None = None  # the seat, so that drawing to match counts as one draw
        self._is_spinning = False  # whether the next colour is named for a roulette
        super().__init__(view)

    def _see_play(self, event: ev.Played) -> None:
        covered_color = self.color
        super()._see_play(event)
        if covered_color and event.seat != self.seat:
            self._learn_from_play(event, covered_color)
        if event.color and COLOR_OF[event.card] and not self._just_drew:
            self.drew_on[event.seat][event.color] = 0
        self._drawing = None

    def _see_unknown_card_laid(self, seat: int, card: Card, was_just_drawn: bool) -> None:
        hand = self.unknown[seat]
        if was_just_drawn:
            hand.pop()
        else:
            hand.remove(_likeliest(hand, card))

    def _see_draw(self, event: ev.Drew) -> None:
        super()._see_draw(event)
        hand = self.unknown[event.seat]
        if event.cause == "turn" and self.color:
            self._learn_that_none_fits(hand)
            if self._drawing != event.seat:
                self.drew_on[event.seat][self.color] += 1
            self._drawing = event.seat
        if HIDDEN in event.cards:
            drawn = [UnknownCard() for _ in event.cards]
            hand += drawn
            if event.cause == "attack" and EFFECT_OF[self.discard[-1]].until_color:
                self._learn_from_drawing_to_color(drawn)

    def _see_pass(self, event: ev.Passed) -> None:
        hand = self.unknown[event.seat]
        self._learn_that_none_fits(hand[-1:] if self._just_drew else hand)
        self._drawing = None

    def _see_rare(self, event: ev.Event) -> None:
        if type(event) is ev.Challenged:
            self._see_challenge(event)  # first, as it needs to know what was known before
        super()._see_rare(event)
        match event:
            case ev.Dealt(hands=hands) | ev.HandsShuffled(hands=hands):
                self.unknown = [
                    [UnknownCard() for _ in range(len(hand) - len(known))]
                    for hand, known in zip(hands, self.known, strict=True)
                ]
                self.drew_on = [Counter() for _ in hands]
            case ev.Spun():
                self._is_spinning = True
            case ev.ColorNamed() if self._is_spinning:
                self._is_spinning = False  # it was named for the draw pile, and not for a hand
            case ev.KnockedOut(seat):
                self.unknown[seat] = []
            case ev.ColorNamed(seat, color):
                _scale_odds(self.unknown[seat], color, NAMED_ITS_COLOR)
            case ev.HandsChanged(origins=origins):
                self.unknown = [self.unknown[origin] for origin in origins]
                self.unknown[self.seat] = []
                self.drew_on = [Counter() for _ in origins]
            case ev.PigDealt(color, int(stopper)):
                _rule_out_all_but(self.unknown[stopper][-1:], color)

    def _see_challenge(self, event: ev.Challenged) -> None:
        if event.guilty:
            self.bluffers.add(event.accused)
        if event.seat == self.seat:
            newly_shown = len(event.hand) - len(self.known[event.accused])
            del self.unknown[event.accused][:newly_shown]

    def _learn_from_play(self, event: ev.Played, covered_color: Color) -> None:
        """Change the odds of the cards that another seat kept when it chose this play."""
        hand, rank = self.unknown[event.seat], EFFECT_OF[event.card]
        if rank.challengeable:
            self.covered_suit = SUIT_OF_COLOR[covered_color]
            self.odds_at_challengeable = [unknown.odds[:] for unknown in hand]
            self.odds_at_challengeable += map(_certain_odds, self.known[event.seat])
        if rank.sheds:
            _scale_odds(hand, event.color, RULED_OUT)
        elif rank.wild and rank.moves_hands:
            pass  # the colour was named for another hand
        elif rank.wild:
            factor = CHALLENGEABLE_ON_ITS_COLOR if rank.challengeable else WILD_ON_ITS_COLOR
            _scale_odds(hand, covered_color, factor)
            if event.color:
                _scale_odds(hand, event.color, NAMED_ITS_COLOR)
        elif event.beneath:
            for unknown in hand:
                unknown.unlikely_ranks += (RANK_OF[event.card],)
        elif event.color != covered_color:
            _scale_odds(hand, covered_color, LEFT_ITS_COLOR)

    def _learn_that_none_fits(self, cards: list[UnknownCard]) -> None:
        """Change the odds of cards whose owner drew or passed rather than play one."""
        if not cards:
            return
        _scale_odds(cards, self.color, DREW_ON_ITS_COLOR)
        _scale_odds(cards, None, DREW_HOLDING_A_WILD)
        if COLOR_OF[top := self.discard[-1]]:
            for unknown in cards:
                unknown.unlikely_ranks += (RANK_OF[top],)

    def _learn_from_drawing_to_color(self, drawn: list[UnknownCard]) -> None:
        """Note that only the last card drawn is of the colour, unless the pile ran out first."""
        _scale_odds(drawn[:-1], self.color, RULED_OUT)
        in_hands = sum(map(len, self.known)) + sum(map(len, self.unknown))
        if len(self.discard) + in_hands < len(self.deck):
            _rule_out_all_but(drawn[-1:], self.color)


def _scale_odds(cards: list[UnknownCard], color: Color | None, factor: float) -> None:
    suit = SUIT_OF_COLOR[color]
    for unknown in cards:
        unknown.odds[suit] = max(RULED_OUT, min(BEST_ODDS, unknown.odds[suit] * factor))


def _rule_out_all_but(cards: list[UnknownCard], color: Color | None) -> None:
    for other in SUIT_OF_COLOR:
        if other != color:
            _scale_odds(cards, other, RULED_OUT)


def _certain_odds(card: Card) -> list[float]:
    return [float(suit == SUIT_OF[card]) for suit in range(SUITS)]


def _likeliest(hand: list[UnknownCard], card: Card) -> UnknownCard:
    """Guess which of a hand's unknown cards was the one laid down."""
    likeliest, best = hand[0], -1.0
    rank, suit = RANK_OF[card], SUIT_OF[card]
    for unknown in hand:  # quicker than `max` with a key, and this runs for every play
        for_the_rank = DREW_ON_ITS_COLOR if rank in unknown.unlikely_ranks else 1
        if (chance := unknown.odds[suit] * for_the_rank / sum(unknown.odds)) > best:
            likeliest, best = unknown, chance
    return likeliest

"""Events in words. Only what the events hold is told, so a seat's own events give nothing away."""

from collections import Counter
from collections.abc import Sequence

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, HIDDEN, RANKS, Card, Color
from uno_tui.core.moves import Move
from uno_tui.text.names import Names, in_order, listing
from uno_tui.text.tinted import Line, Tinted

MOST_CARDS_NAMED = 4


def narrate(events: Sequence[ev.Event], names: Names) -> list[Line]:
    """Tell events as the lines of a log."""
    narrator = _Narrator(names)
    for event in events:
        narrator.tell(event)
    return narrator.lines


class _Narrator:
    """Builds the log one event at a time, joining a seat's draws and what follows into one line."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.lines: list[Line] = []
        self._dealt: Counter[int] = Counter()  # how many a card that deals has given each seat
        self._last_played = "A card"
        self._drew: ev.Drew | None = None  # the draw that the last line tells of
        self._again: int | None = None  # who has just played a card that gives another turn
        self._is_blocked = False  # the round that is ending

    def tell(self, event: ev.Event) -> None:
        drew = self._drew
        if isinstance(event, ev.Drew):
            self._tell_draw(event)
        elif isinstance(event, ev.Skipped | ev.Passed) and drew and drew.seat == event.seat:
            verb = "pass" if isinstance(event, ev.Passed) else "lose the turn"
            self.lines[-1].append(f" and {self.names.verb(event.seat, verb)}")
            self._drew = None
        elif line := self._line(event):
            self.lines.append(line)
            self._drew = None

    def _tell_draw(self, event: ev.Drew) -> None:
        if event.cause == ev.DEALT_OUT:
            self._dealt[event.seat] += 1
            return
        if event.cause == ev.ROULETTE:
            self._tell_roulette(event)
            return
        if self._drew and (self._drew.seat, self._drew.cause) == (event.seat, event.cause):
            event = ev.Drew(event.seat, self._drew.cards + event.cards, event.cause)
            self.lines.pop()
        cards: Line = [self.names.cards(len(event.cards))]
        if HIDDEN not in event.cards and len(event.cards) <= MOST_CARDS_NAMED:
            cards = self._cards(event.cards)
        self.lines.append([self.names.does(event.seat, "draw "), *cards])
        self._drew = event

    def _tell_roulette(self, event: ev.Drew) -> None:
        """Name every card of a draw that everybody sees, in the order in which they came."""
        does, count = self.names.does, self.names.cards(len(event.cards))
        self.lines.append([does(event.seat, "turn over "), *self._listed(event.cards)])
        self.lines.append([does(event.seat, f"draw {count}")])
        self._drew = event

    def _line(self, event: ev.Event) -> Line | None:
        """The line that tells an event, or None if it is not told."""
        names, edition = self.names, self.names.edition
        does, who, words = names.does, names.who, edition.words
        match event:
            case ev.DrewForDealer(draws):
                line: Line = []
                for seat, card in draws:
                    lead = ", " if line else "Draw for dealer: "
                    line += [f"{lead}{names.players[seat]} ", self._card(card)]
                return line
            case ev.Dealt(number) if edition.has_barn:
                return [f"Round {number}: the haystacks are filled"]
            case ev.Dealt(number, dealer):
                return [f"Round {number}: ", does(dealer, "deal")]
            case ev.TurnedUp(card):
                place = "On the barn door: " if edition.has_barn else "Turned up: "
                return [place, self._card(card)]
            case ev.PutBack() if not edition.has_barn:
                return ["It goes back into the deck"]
            case ev.Reshuffled():
                return ["The discards are shuffled into a new pile"]
            case ev.ColorNamed(seat, color):
                return [does(seat, "name "), Tinted(color, color)]
            case ev.Played(seat, card, color, jumped):
                self._last_played = names.card(card)
                self._again = seat if EFFECT_OF[card].again else None
                named: Line = []
                if color and not COLOR_OF[card]:
                    named = [", naming ", Tinted(color, color)]
                verb = "jump in with " if jumped else "play "
                return [does(seat, verb), self._card(card), *named, *self._beneath(event)]
            case ev.Turn(seat) if seat == self._again:
                self._again = None
                return [does(seat, "go again")]
            case ev.Passed(seat):
                return [does(seat, "pass")]
            case ev.Reversed(direction):
                return [f"Play now runs {direction_name(direction)}"]
            case ev.Skipped(seat):
                return [does(seat, "lose the turn")]
            case ev.Attacked(victim=victim, rank=rank, returned=True):
                return [f"The {names.rank(rank)} flies back at {who(victim)}"]
            case ev.Attacked():
                return self._attack(event)
            case ev.Spun(victim=victim):
                return [does(victim, "have to name a colour, and draw until it comes")]
            case ev.KnockedOut(seat, cards):
                reaches = does(seat, f"reach {names.cards(len(cards))}")
                stops = names.verb(seat, "stop drawing")
                return [f"{reaches}, {stops}, and {names.verb(seat, 'are')} out of the round!"]
            case ev.Challenged(seat, accused, guilty):
                verdict = "a bluff!" if guilty else "no bluff"
                return [f"{does(seat, 'challenge')} {who(accused)}: {verdict}"]
            case ev.PigDealt(color, stopper):
                return self._dealt_out(color, stopper)
            case ev.HandsChanged(partner=None):
                return ["Every hand moves on one seat"]
            case ev.HandsChanged(seat, int(partner)):
                return [f"{does(seat, 'swap')} hands with {who(partner)}"]
            case ev.HandsShuffled(_, hands):
                sizes = [f"{len(hand)} to {who(seat)}" for seat, hand in enumerate(hands) if hand]
                return [f"The hands are shuffled together and dealt: {listing(sizes)}"]
            case ev.Called(seat, late):
                return [f"{does(seat, 'call')} {words.call}" + (" Just in time" if late else "")]
            case ev.Caught(seat, culprit, mismatch):
                fault = "not a match" if mismatch else "no call"
                return [f"{does(seat, 'catch')} {who(culprit)}: {fault}!"]
            case ev.TookBack(seat, card):
                return [does(seat, "take back "), self._card(card)]
            case ev.Blocked():
                self._is_blocked = True
                return [f"The round is blocked, so the {words.hand} worth least wins it"]
            case ev.RoundWon():
                return self._round_won(event)
            case ev.MatchWon(seat, partners):
                return [names.together((seat, *partners), "win the match!")]
        return None

    def _attack(self, attack: ev.Attacked) -> Line | None:
        """The line for an attack that has hit its own player or has grown. Others need none."""
        names = self.names
        if attack.victim == attack.seat:
            faces = names.does(attack.seat, f"face +{attack.total}")
            return [f"With two players it hits its own player. {faces}"]
        if is_a_stack(attack):
            return [f"The stack grows to +{attack.total} for {names.who(attack.victim)}"]
        return None

    def _round_won(self, won: ev.RoundWon) -> Line:
        names = self.names
        is_gained = names.edition.scores_hands and won.each()[won.seat] == won.points
        worth = f": {names.score(won.points)}" if is_gained else ""
        how = " as the last one in" if won.hands[won.seat] and not self._is_blocked else ""
        self._is_blocked, self._again = False, None
        return [names.does(won.seat, "win the round") + how + worth]

    def _beneath(self, play: ev.Played) -> Line:
        """The end of a play's line, naming the cards laid beneath its own."""
        if not play.beneath:
            return []
        lead = " on top of "
        if EFFECT_OF[play.card].sheds:
            lead = ", and " + self.names.verb(play.seat, "shed ")
        return [lead, *self._cards(play.beneath)]

    def _dealt_out(self, color: Color, stopper: int | None) -> Line:
        """The one line for all the cards that a card such as King Pig dealt."""
        shares = [f"{count} to {self.names.who(seat)}" for seat, count in self._dealt.items()]
        self._dealt.clear()
        dealt = f"{self._last_played} deals {listing(shares) or 'nothing'}; "
        if stopper is None:
            return [dealt, "the cards run out"]
        got = f"{self.names.who(stopper)} {self.names.verb(stopper, 'get')} "
        return [dealt, got, Tinted(color, color)]

    def _card(self, card: Card) -> Tinted:
        return Tinted(self.names.card(card), COLOR_OF[card])

    def _cards(self, cards: Sequence[Card]) -> Line:
        return self._listed(in_order(cards))

    def _listed(self, cards: Sequence[Card]) -> Line:
        parts: Line = [part for card in cards for part in (", ", self._card(card))]
        return parts[1:]


def is_a_stack(attack: ev.Attacked) -> bool:
    """Whether several draw cards have added up to an attack's total."""
    return attack.total > (RANKS[attack.rank].attack or 0)


def direction_name(direction: int) -> str:
    return "clockwise" if direction == 1 else "anticlockwise"


def taken_back(seat: int, move: Move, later: int, names: Names) -> str:
    """Say that an undo took back a move and `later` more. It names only a card that was played."""
    more = f" and {later} more move{'' if later == 1 else 's'}" if later else ""
    what = names.card(move.card) if move.card else move
    return f"Taken back: {names.whose(seat)} {what}{more}"

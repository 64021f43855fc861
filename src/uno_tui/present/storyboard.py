"""The storyboard: the events between two Views, as a row of short beats."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, HIDDEN, RANK_OF, Card, Color
from uno_tui.core.pictures import Picture
from uno_tui.core.view import View, in_order_of_play
from uno_tui.language import Phrase, tr, translated, trp
from uno_tui.text.names import Names, color_name
from uno_tui.text.narrate import direction_name, match_won

# Seconds, at the normal pace.
FLIGHT = 0.2
PENALTY_CARD = 0.11
LONGEST_DRAW = 1.5
SHOT = 0.32
SHOUT = 0.4
ROULETTE_CARD = 0.4
LONGEST_ROULETTE = 3.0
KNOCKOUT = 0.9

_HEAVY = 4  # cards, from which even a coloured draw card lands hard
_MOST_TURNED_OVER = 6  # that are shown at once, so that the latest stays large

Location = int | Literal["draw", "top", "beside"]  # a seat, a pile, or beside the top card


class Flight(Struct, frozen=True):
    """A card on its way from one place to another."""

    card: Card
    start: Location
    end: Location
    way: Literal["slide", "drop", "tumble"] = "slide"


class Shot(Struct, frozen=True):
    """An attack, or the card that sends one back, on its way to a victim."""

    card: Card
    color: Color | None
    start: Location
    end: Location
    spins: bool = False


class Shout(Struct, frozen=True):
    """Large letters at a place."""

    words: str
    at: Location
    tone: Literal["alert", "accent"] | Color = "accent"
    start: Location | None = None  # where the letters come from
    burst: bool = False
    weight: int = 2  # the greatest size of its letters


class Dealer(Struct, frozen=True):
    """The picture of a card that deals, such as King Pig, sitting on the draw pile."""

    card: Card
    color: Color | None


class Party(Struct, frozen=True):
    """A celebration of the seats that have won."""

    seats: tuple[int, ...]
    words: str


Effect = Flight | Shot | Shout | Dealer | Party


class Showing(Struct, frozen=True):
    """Cards laid open in the middle of the table."""

    title: str
    cards: Sequence[Card]
    owners: Sequence[str] = ()


class Beat(Struct, frozen=True):
    """One short step of an animation: the table as it stands, and what moves over it."""

    view: View  # the table while it lasts
    seconds: float
    effects: tuple[Effect, ...] = ()
    banner: str = ""
    showing: Showing | None = None


def storyboard(before: View | None, after: View, names: Names) -> list[Beat]:
    """The beats that lead from one View to the next.

    With no `before`, or one from another round, they start at the deal.
    """
    if not before or before.round != after.round:
        nobody = (0,) * len(after.sizes)
        before = replace(
            after, hand=(), sizes=nobody, top=HIDDEN, color=None, direction=1, events=(), out=()
        )
    new = after.events[len(before.events) :]
    drawn = sum(len(event.cards) for event in new if isinstance(event, ev.Drew))
    board = _Storyboard(replace(before, legal_moves=()), names, LONGEST_DRAW / max(1, drawn))
    for told, event in enumerate(new, start=len(before.events) + 1):
        board.add(event)
        board.now = replace(board.now, events=after.events[:told])
    return board.beats


class _Storyboard:
    """Builds the beats one event at a time."""

    def __init__(self, start: View, names: Names, longest_flight: float) -> None:
        self.now = start  # the table as it is shown, after the beats so far
        self.names = names
        self._longest_flight = longest_flight  # of one drawn card, in seconds
        self.beats: list[Beat] = []
        self._unlaunched: ev.Played | None = None  # an attack whose victim is not known yet
        self._turned_over: list[Card] = []  # by the roulette that is being drawn for
        self._owed = 0  # the total of the attack that is being drawn for

    def add(self, event: ev.Event) -> None:
        names, now = self.names, self.now
        match event:
            case ev.DrewForDealer(draws):
                owners = [names.name(seat) for seat, _ in draws]
                showing = Showing(
                    tr("The highest number deals"), [card for _, card in draws], owners
                )
                self.beats.append(Beat(now, 1.3, showing=showing))
            case ev.Dealt(hands=hands, draw=draw):
                self.now = replace(now, draw_size=len(draw) + sum(map(len, hands)))
                for turn in range(max(map(len, hands))):
                    self._deal(
                        {n: hand[turn] for n, hand in enumerate(hands) if turn < len(hand)}, 0.12
                    )
            case ev.TurnedUp(card):
                self._show(FLIGHT, Flight(card, "draw", "top"))
                self.now = replace(now, top=card, color=COLOR_OF[card], draw_size=now.draw_size - 1)
            case ev.Arranged(out=out):
                self.now = replace(now, out=out)
            case ev.ColorNamed(_, color):
                self.now = replace(now, color=color)
                self._turned_over = []
            case ev.Played():
                self._play(event)
            case ev.PutBack(card):
                self._put_back(card)
            case ev.Reshuffled(draw):
                self._show(FLIGHT, Flight(HIDDEN, "top", "draw"))
                self.now = replace(now, draw_size=len(draw))
            case ev.Drew(cause=ev.ROULETTE):
                self._turn_over(event)
            case ev.Drew():
                self._draw(event)
            case ev.Skipped(seat):
                self._launch(seat)
            case ev.Attacked():
                self._attack(event)
            case ev.Spun(_, victim):
                # Translators: shouts are drawn in large capitals. At most 10 letters each.
                self._show(SHOUT * 1.4, Shout(trp("shout", "ROULETTE!"), "top", burst=True))
                self._launch(victim)
            case ev.KnockedOut():
                self._knock_out(event)
            case ev.PigDealt(color, int(stopper)):
                self._show(SHOUT, *self._dealer(), Shout("!", stopper, color, burst=True))
            case ev.HandsChanged(origins=origins):
                moved = (Flight(HIDDEN, old, new) for new, old in enumerate(origins) if old != new)
                self._show(FLIGHT * 2, *moved)
            case ev.HandsShuffled(_, hands):
                self._shuffle(hands)
            case ev.TookBack(seat, card, restored, color):
                self.now = replace(now, top=restored, color=color)
                self._show(FLIGHT, Flight(card, "top", seat))
                self._give(seat, card, 1)
            case ev.Reversed(direction):
                self.now = replace(now, direction=direction)
                sends_back = now.attack and EFFECT_OF[now.top].only_reverses
                if not sends_back:  # else the flight of the attack shows it
                    arrow = "»»»" if direction == 1 else "«««"
                    self.beats.append(
                        Beat(self.now, 0.3, banner=f"{arrow} {direction_name(direction)} {arrow}")
                    )
            case ev.Called(seat):
                self._show(SHOUT, Shout(names.call, "top", start=seat))
            case ev.Caught(seat, culprit):
                # Translators: for not calling UNO. At most 10 letters.
                caught = trp("shout", "CAUGHT!")
                self._show(SHOUT * 1.5, Shout(caught, culprit, "alert", seat, burst=True))
            case ev.Challenged(seat, accused, guilty):
                self._show(SHOUT, Shout("?", accused, start=seat))
                if guilty:
                    verdict = Shout(trp("shout", "BLUFF!"), accused, "alert", burst=True)
                else:
                    # Translators: the challenged card was no bluff. At most 10 letters.
                    verdict = Shout(trp("shout", "FAIR!"), "top")
                self._show(SHOUT * 1.4, verdict)
            case ev.RoundWon(seat):
                self._show(1.2, Party((seat,), str(self._way_of_winning(event))))
            case ev.MatchWon(seat, partners):
                winners = (seat, *partners)
                self._show(2.5, Party(winners, str(match_won(winners, names))))

    def _way_of_winning(self, won: ev.RoundWon) -> Phrase:
        names, seat = self.names, won.seat
        if not won.hands[seat]:
            # Translators: wins the round by playing the last card.
            return names.about(seat, "You go out!", "{player} goes out!")
        if self._others(seat):
            return names.about(seat, "You win the blocked round", "{player} wins the blocked round")
        return names.about(seat, "You are the last one in!", "{player} is the last one in!")

    def _others(self, seat: int) -> list[int]:
        """Return the other seats that are still in the round."""
        return sorted(other for other in in_order_of_play(self.now, seat) if other != seat)

    def _play(self, play: ev.Played) -> None:
        seat, card, color = play.seat, play.card, play.color
        effect = EFFECT_OF[card]
        self._owed = 0
        is_heavy = (effect.attack or 0) >= (1 if effect.wild else _HEAVY)
        for laid in play.beneath:
            self._give(seat, laid, -1)
            self._show(min(FLIGHT, LONGEST_DRAW / len(play.beneath)), Flight(laid, seat, "top"))
            self.now = replace(self.now, top=laid, color=COLOR_OF[laid])
        self._give(seat, card, -1)
        self._show(FLIGHT, Flight(card, seat, "top", "drop" if is_heavy else "slide"))
        self.now = replace(self.now, top=card, color=color)
        self._unlaunched = play if effect.stops_the_next else None
        if not color:
            return
        if is_heavy:
            self._show(SHOUT * 0.8, Shout(f"+{effect.attack}", "top", color, burst=True, weight=3))
        elif effect.hits_all:
            # Translators: all the others draw. At most 10 letters.
            words = trp("shout", "ALL +{count}", count=effect.hits_all)
            self._show(SHOUT, Shout(words, "top", color, burst=True))
            self._shoot_the_others(play)
        elif effect.again and self.now.sizes[seat]:
            if not effect.wild:  # players know the coloured one as skipping everyone
                self._shoot_the_others(play)
            # Translators: the same player has another turn. At most 10 letters.
            self._show(SHOUT, Shout(trp("shout", "AGAIN!"), seat, color, start="top"))
        elif effect.sheds and play.beneath:
            # Translators: all of a player's cards of one colour go down. It is put into capitals.
            words = trp("shout", "ALL {color}!", color=color_name(color))
            self._show(SHOUT, Shout(words.upper(), "top", color))

    def _shoot_the_others(self, play: ev.Played) -> None:
        others = self._others(play.seat)
        self._show(SHOT, *(Shot(play.card, play.color, "top", other) for other in others))

    def _turn_over(self, draw: ev.Drew) -> None:
        """Lay a roulette's cards face up one by one, and rest on the last."""
        seconds = min(ROULETTE_CARD, LONGEST_ROULETTE / len(draw.cards))
        color = color_name(self.now.color or "")
        draws = self.names.about(
            draw.seat, "You draw until {color}", "{player} draws until {color}", color=color
        )
        for card in draw.cards:
            self._turned_over.append(card)
            self.now = replace(self.now, draw_size=self.now.draw_size - 1)
            self._give(draw.seat, card, 1)
            title = f"{draws}: {len(self._turned_over)}"
            showing = Showing(title, self._turned_over[-_MOST_TURNED_OVER:])
            self.beats.append(Beat(self.now, seconds, showing=showing))
        self.beats[-1] = replace(self.beats[-1], seconds=2 * ROULETTE_CARD)

    def _knock_out(self, out: ev.KnockedOut) -> None:
        seat = out.seat
        self._show(SHOUT * 1.4, Shout(f"{len(out.cards)}!", seat, "alert", burst=True))
        for card in out.cards:
            self._give(seat, card, -1)
        self.now = replace(self.now, out=(*self.now.out, seat))
        self._show(FLIGHT * 2, Flight(HIDDEN, seat, "top", "drop"))
        # Translators: knocked out of the round. At most 6 letters.
        self._show(KNOCKOUT, Shout(trp("shout", "OUT"), seat, "alert", burst=True, weight=3))
        banner = str(self.names.about(seat, "You are knocked out!", "{player} is knocked out!"))
        self.beats.append(Beat(self.now, KNOCKOUT, banner=banner))

    def _shuffle(self, hands: ev.Hands) -> None:
        now, seats = self.now, sorted(in_order_of_play(self.now, 0))
        self.now = replace(now, hand=(), sizes=(0,) * len(hands))
        self._show(FLIGHT * 2, *(Flight(HIDDEN, seat, "top") for seat in seats))
        self._show(FLIGHT * 2, *(Flight(HIDDEN, "top", seat) for seat in seats))
        hand = hands[now.seat] if now.seat in seats else ()
        self.now = replace(now, hand=hand, sizes=tuple(map(len, hands)))

    def _put_back(self, card: Card) -> None:
        now, edition = self.now, self.names.edition
        if edition.has_barn:
            # Without stickers, the sound would give the animal away.
            sound = edition.pictures.get(RANK_OF[now.top], Picture()).sound
            is_heard = sound and house.NO_STICKERS not in now.rules
            says = [Shout(translated(sound, "on a card"), "beside", weight=1)] if is_heard else []
            self._show(FLIGHT * 1.15, Flight(card, "top", "draw", "tumble"), *says)
        else:
            self._show(FLIGHT * 0.75, Flight(card, "top", "draw"))
        self.now = replace(now, draw_size=now.draw_size + 1)

    def _attack(self, attack: ev.Attacked) -> None:
        waiting = self.now.attack
        if attack.returned:
            self._show(
                SHOT * 1.8,
                Shot(self.now.top, self.now.color, attack.seat, attack.victim, spins=True),
            )
        elif waiting:
            self._show(
                SHOUT,
                Shout(f"+{attack.total}", "top", "alert", burst=True, weight=2 + attack.total // 6),
            )
        self.now = replace(self.now, attack=attack)
        self._launch(attack.victim)
        if attack.victim == attack.seat:
            # Translators: an attack hits whoever played it. At most 10 letters.
            words = trp("shout", "BACKFIRE!")
            self._show(SHOUT * 1.4, Shout(words, attack.seat, "alert", burst=True))

    def _launch(self, victim: int) -> None:
        """Show the last card played flying at its victim, unless that has been shown."""
        if play := self._unlaunched:
            self._unlaunched = None
            self._show(SHOT, Shot(play.card, play.color, "top", victim))

    def _draw(self, draw: ev.Drew) -> None:
        usual = FLIGHT if draw.cause in ("turn", ev.DEALT_OUT) else PENALTY_CARD
        seconds = min(self._longest_flight, usual)
        extra = self._dealer() if draw.cause == ev.DEALT_OUT else []
        if draw.cause in ("attack", "bluff", "challenge"):
            self._launch(draw.seat)
            # A knockout or a reshuffle may cut the draw short; the number shouted stays the same.
            if self.now.attack and draw.cause == "attack":
                self._owed = self.now.attack.total
            self.now = replace(self.now, attack=None)
            extra = [Shout(f"+{self._owed or len(draw.cards)}", draw.seat, "alert", weight=1)]
        for card in draw.cards:
            self._deal({draw.seat: card}, seconds, *extra)

    def _dealer(self) -> list[Effect]:
        """The picture of the top card as it deals, if the edition has one for it."""
        has_picture = RANK_OF[self.now.top] in self.names.edition.pictures
        return [Dealer(self.now.top, self.now.color)] if has_picture else []

    def _deal(self, cards: dict[int, Card], seconds: float, *extra: Effect) -> None:
        """Show a card flying from the draw pile to each of these seats at once."""
        self.now = replace(self.now, draw_size=self.now.draw_size - len(cards))
        self._show(seconds, *(Flight(HIDDEN, "draw", seat) for seat in cards), *extra)
        for seat, card in cards.items():
            self._give(seat, card, 1)

    def _give(self, seat: int, card: Card, change: int) -> None:
        """Add a card to a seat's hand as it is shown, or with a `change` of -1 take it away."""
        sizes, hand = list(self.now.sizes), list(self.now.hand)
        sizes[seat] += change
        if seat == self.now.seat and change > 0:
            hand.append(card)
        elif seat == self.now.seat and card in hand:
            hand.remove(card)
        self.now = replace(self.now, sizes=tuple(sizes), hand=tuple(hand))

    def _show(self, seconds: float, *effects: Effect) -> None:
        """Add a beat."""
        self.beats.append(Beat(self.now, seconds, effects))

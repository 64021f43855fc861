"""Events in words. Only what the events hold is told, so a seat's own events give nothing away."""

from collections import Counter
from collections.abc import Sequence

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, HIDDEN, RANKS, Card, Color
from uno_tui.core.moves import Move
from uno_tui.language import Phrase, as_noun, cached_by_language, phrase, tr, trn, trp
from uno_tui.text.names import Names, color_name, in_order, listing
from uno_tui.text.tinted import Line, Run, Tinted, line_of
from uno_tui.text.undo import somebodys_move

MOST_CARDS_NAMED = 4


def narrate(events: Sequence[ev.Event], names: Names) -> list[Line]:
    """Tell events as the lines of a log."""
    narrator = _Narrator(names)
    for event in events:
        narrator.tell(event)
    return narrator.lines


# A log is told anew after every move, and most of its lines are plays and draws.
@cached_by_language(2048)
def _line_of_a_play(play: ev.Played, names: Names) -> tuple[str | Tinted, ...]:
    return tuple(line_of(_Narrator(names).play(play)))


@cached_by_language(1024)
def _line_of_a_draw(
    draw: ev.Drew, then: ev.Skipped | ev.Passed | None, names: Names
) -> tuple[str | Tinted, ...]:
    return tuple(line_of(_Narrator(names).draw(draw, then)))


class _Narrator:
    """Builds the log one event at a time, joining a seat's draws and what follows into one line."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.lines: list[Line] = []
        self._dealt: Counter[int] = Counter()  # how many a card that deals has given each seat
        self._last_played: Card | None = None
        self._drew: ev.Drew | None = None  # the draw that the last line tells of
        self._again: int | None = None  # who has just played a card that gives another turn
        self._is_blocked = False  # the round that is ending

    def tell(self, event: ev.Event) -> None:
        drew = self._drew
        if type(event) is ev.Turn and event.seat != self._again:
            return  # the commonest event, which has no line
        if isinstance(event, ev.Played):
            self._last_played, self._drew = event.card, None
            self._again = event.seat if EFFECT_OF[event.card].again else None
            self.lines.append(list(_line_of_a_play(event, self.names)))
        elif isinstance(event, ev.Drew):
            self._tell_draw(event)
        elif isinstance(event, ev.Skipped | ev.Passed) and drew and drew.seat == event.seat:
            self.lines[-1] = list(_line_of_a_draw(drew, event, self.names))
            self._drew = None
        elif message := self._message(event):
            self.lines.append(line_of(message))
            self._drew = None

    def _tell_draw(self, event: ev.Drew) -> None:
        if event.cause == ev.DEALT_OUT:
            self._dealt[event.seat] += 1
            return
        if event.cause == ev.ROULETTE:  # everybody sees these, in the order in which they came
            cards = self._cards(event.cards)
            turned = self.names.about(
                event.seat, "You turn over {cards}", "{player} turns over {cards}", cards=cards
            )
            self.lines.append(line_of(turned))
        elif self._drew and (self._drew.seat, self._drew.cause) == (event.seat, event.cause):
            event = ev.Drew(event.seat, self._drew.cards + event.cards, event.cause)
            self.lines.pop()
        self.lines.append(list(_line_of_a_draw(event, None, self.names)))
        self._drew = event

    def draw(self, draw: ev.Drew, then: ev.Skipped | ev.Passed | None) -> Phrase:
        about, seat = self.names.about, draw.seat
        cards: Run | str = self.names.cards(len(draw.cards))
        can_be_named = HIDDEN not in draw.cards and len(draw.cards) <= MOST_CARDS_NAMED
        if can_be_named and draw.cause != ev.ROULETTE:
            cards = self._cards(in_order(draw.cards))
        if then is None:
            # Translators: {cards} is a count, such as "2 cards", or the cards' names.
            return about(seat, "You draw {cards}", "{player} draws {cards}", cards=cards)
        if isinstance(then, ev.Passed):
            return about(
                seat, "You draw {cards} and pass", "{player} draws {cards} and passes", cards=cards
            )
        return about(
            seat,
            "You draw {cards} and lose the turn",
            "{player} draws {cards} and loses the turn",
            cards=cards,
        )

    def _message(self, event: ev.Event) -> Phrase | None:
        """The message that tells an event, or None if it is not told."""
        return self._of_the_round(event) or self._of_a_move(event) or self._of_an_effect(event)

    def _of_the_round(self, event: ev.Event) -> Phrase | None:
        names, has_barn = self.names, self.names.edition.has_barn
        match event:
            case ev.DrewForDealer(draws):
                parts: Line = []
                for seat, card in draws:
                    parts += [f"{', ' if parts else ''}{names.name(seat)} ", self._card(card)]
                # Translators: {draws} lists each player with the card that they drew.
                return phrase("Draw for dealer: {draws}", draws=Run(parts))
            case ev.Dealt(number) if has_barn:
                return phrase("Round {number}: the haystacks are filled", number=number)
            case ev.Dealt(number, dealer):
                return names.about(
                    dealer,
                    "Round {number}: You deal",
                    "Round {number}: {player} deals",
                    number=number,
                )
            case ev.TurnedUp(card) if has_barn:
                return phrase("On the barn door: {card}", card=self._card(card))
            case ev.TurnedUp(card):
                return phrase("Turned up: {card}", card=self._card(card))
            case ev.PutBack() if not has_barn:
                # Translators: "it" is the card that was turned up.
                return phrase("It goes back into the deck")
            case ev.Reshuffled():
                return phrase("The discards are shuffled into a new pile")
            case ev.Blocked():
                self._is_blocked = True
                # Translators: {hand} is the word for a hand, or for a haystack.
                return phrase(
                    "The round is blocked, so the {hand} worth least wins it", hand=names.holding
                )
            case ev.RoundWon():
                return self._round_won(event)
            case ev.MatchWon(seat, partners):
                return match_won((seat, *partners), names)
        return None

    def _of_a_move(self, event: ev.Event) -> Phrase | None:
        about, names = self.names.about, self.names
        match event:
            case ev.ColorNamed(seat, color):
                return about(
                    seat, "You name {color}", "{player} names {color}", color=tinted_color(color)
                )
            case ev.Passed(seat):
                return about(seat, "You pass", "{player} passes")
            case ev.Challenged():
                return _challenge(event, names)
            case ev.Called(seat, late=True):
                # Translators: {call} ends in an exclamation mark, as "UNO!" does.
                return about(
                    seat,
                    "You call {call} Just in time",
                    "{player} calls {call} Just in time",
                    call=names.call,
                )
            case ev.Called(seat):
                return about(seat, "You call {call}", "{player} calls {call}", call=names.call)
            case ev.Caught():
                return _catch(event, names)
            case ev.TookBack(seat, card):
                taken = self._card(card)
                return about(seat, "You take back {card}", "{player} takes back {card}", card=taken)
        return None

    def _of_an_effect(self, event: ev.Event) -> Phrase | None:
        about, names = self.names.about, self.names
        match event:
            case ev.Turn(seat) if seat == self._again:
                self._again = None
                return about(seat, "You go again", "{player} goes again")
            case ev.Reversed(1):
                return phrase("Play now runs clockwise")
            case ev.Reversed():
                return phrase("Play now runs anticlockwise")
            case ev.Skipped(seat):
                return about(seat, "You lose the turn", "{player} loses the turn")
            case ev.Attacked():
                return _attack(event, names)
            case ev.Spun(victim=victim):
                return about(
                    victim,
                    "You have to name a colour, and draw until it comes",
                    "{player} has to name a colour, and draw until it comes",
                )
            case ev.KnockedOut(seat, cards):
                return about(
                    seat,
                    "You reach {cards}, stop drawing, and are out of the round!",
                    "{player} reaches {cards}, stops drawing, and is out of the round!",
                    cards=names.cards(len(cards)),
                )
            case ev.PigDealt(color, stopper):
                return self._dealt_out(color, stopper)
            case ev.HandsChanged(partner=None):
                return phrase("Every hand moves on one seat")
            case ev.HandsChanged(seat, int(partner)):
                return names.about_two(
                    seat,
                    partner,
                    "You swap hands with {other}",
                    "{player} swaps hands with you",
                    "{player} swaps hands with {other}",
                )
            case ev.HandsShuffled(_, hands):
                shares = _shares(tuple(enumerate(map(len, hands))), names)
                return phrase("The hands are shuffled together and dealt: {shares}", shares=shares)
        return None

    def play(self, play: ev.Played) -> Phrase:
        about, seat, card = self.names.about, play.seat, self._card(play.card)
        named = tinted_color(play.color) if play.color and not COLOR_OF[play.card] else None
        if play.beneath:
            return self._play_of_several(play, named)
        if named:
            return about(
                seat,
                "You play {card}, naming {color}",
                "{player} plays {card}, naming {color}",
                card=card,
                color=named,
            )
        if play.jumped:
            return about(
                seat, "You jump in with {card}", "{player} jumps in with {card}", card=card
            )
        return about(seat, "You play {card}", "{player} plays {card}", card=card)

    def _play_of_several(self, play: ev.Played, named: Tinted | None) -> Phrase:
        about, seat, card = self.names.about, play.seat, self._card(play.card)
        cards = self._cards(in_order(play.beneath))
        if not EFFECT_OF[play.card].sheds:
            return about(
                seat,
                "You play {card} on top of {cards}",
                "{player} plays {card} on top of {cards}",
                card=card,
                cards=cards,
            )
        if named:
            return about(
                seat,
                "You play {card}, naming {color}, and shed {cards}",
                "{player} plays {card}, naming {color}, and sheds {cards}",
                card=card,
                color=named,
                cards=cards,
            )
        if play.jumped:
            return about(
                seat,
                "You jump in with {card}, and shed {cards}",
                "{player} jumps in with {card}, and sheds {cards}",
                card=card,
                cards=cards,
            )
        return about(
            seat,
            "You play {card}, and shed {cards}",
            "{player} plays {card}, and sheds {cards}",
            card=card,
            cards=cards,
        )

    def _round_won(self, won: ev.RoundWon) -> Phrase:
        names, about, seat = self.names, self.names.about, won.seat
        is_gained = names.edition.scores_hands and won.each()[seat] == won.points
        is_last_one_in = won.hands[seat] and not self._is_blocked
        self._is_blocked, self._again = False, None
        score = names.score(won.points)
        if is_last_one_in and is_gained:
            return about(
                seat,
                "You win the round as the last one in: {score}",
                "{player} wins the round as the last one in: {score}",
                score=score,
            )
        if is_last_one_in:
            return about(
                seat,
                "You win the round as the last one in",
                "{player} wins the round as the last one in",
            )
        if is_gained:
            return about(
                seat, "You win the round: {score}", "{player} wins the round: {score}", score=score
            )
        return about(seat, "You win the round", "{player} wins the round")

    def _dealt_out(self, color: Color, stopper: int | None) -> Phrase:
        """The one message for all the cards that a card such as King Pig dealt."""
        card = self.names.card(self._last_played) if self._last_played else tr("A card")
        shares = _shares(tuple(self._dealt.items()), self.names) or trp("what is dealt", "nothing")
        self._dealt.clear()
        if stopper is None:
            # Translators: {shares} is such as "2 to Bo and 1 to you".
            return phrase("{card} deals {shares}; the cards run out", card=card, shares=shares)
        # Translators: {shares} is such as "2 to Bo and 1 to you".
        return self.names.about(
            stopper,
            "{card} deals {shares}; you get {color}",
            "{card} deals {shares}; {player} gets {color}",
            card=card,
            shares=shares,
            color=tinted_color(color),
        )

    def _card(self, card: Card) -> Tinted:
        return Tinted(self.names.card(card), COLOR_OF[card])

    def _cards(self, cards: Sequence[Card]) -> Run:
        return Run.with_commas([self._card(card) for card in cards])


def tinted_color(color: Color) -> Tinted:
    """Return a colour's name, to be shown in that colour."""
    return Tinted(color_name(color), color)


@cached_by_language(256)
def _shares(counts: tuple[tuple[int, int], ...], names: Names) -> str:
    """List how many cards each seat was dealt, from pairs of a seat and a count."""
    shares = (
        # Translators: how many cards somebody was dealt, in a list.
        names.about(seat, "{count} to you", "{count} to {player}", count=count)
        for seat, count in counts
        if count
    )
    return listing([as_noun(share) for share in shares])


def _attack(attack: ev.Attacked, names: Names) -> Phrase | None:
    """Tell an attack that flies back, has hit its own player or has grown. Others need no line."""
    if attack.returned:
        return names.about(
            attack.victim,
            "The {rank} flies back at you",
            "The {rank} flies back at {player}",
            rank=names.rank(attack.rank),
        )
    if attack.victim == attack.seat:
        return names.about(
            attack.seat,
            "With two players it hits its own player. You face +{count}",
            "With two players it hits its own player. {player} faces +{count}",
            count=attack.total,
        )
    if is_a_stack(attack):
        return names.about(
            attack.victim,
            "The stack grows to +{count} for you",
            "The stack grows to +{count} for {player}",
            count=attack.total,
        )
    return None


def _challenge(challenge: ev.Challenged, names: Names) -> Phrase:
    if challenge.guilty:
        return names.about_two(
            challenge.seat,
            challenge.accused,
            "You challenge {other}: a bluff!",
            "{player} challenges you: a bluff!",
            "{player} challenges {other}: a bluff!",
        )
    return names.about_two(
        challenge.seat,
        challenge.accused,
        "You challenge {other}: no bluff",
        "{player} challenges you: no bluff",
        "{player} challenges {other}: no bluff",
    )


def _catch(catch: ev.Caught, names: Names) -> Phrase:
    if catch.mismatch:
        # Translators: the figure that was played does not match the one before.
        return names.about_two(
            catch.seat,
            catch.culprit,
            "You catch {other}: not a match!",
            "{player} catches you: not a match!",
            "{player} catches {other}: not a match!",
        )
    # Translators: "UNO!" was not called.
    return names.about_two(
        catch.seat,
        catch.culprit,
        "You catch {other}: no call!",
        "{player} catches you: no call!",
        "{player} catches {other}: no call!",
    )


def match_won(winners: Sequence[int], names: Names) -> Phrase:
    """Say that a player, or a pair of partners, wins the match."""
    if len(winners) == 1:
        return names.about(winners[0], "You win the match!", "{player} wins the match!")
    others = listing([names.name(seat) for seat in winners if not names.is_you(seat)])
    if names.has_you(winners):
        return phrase("You and {player} win the match!", player=others)
    return phrase("{players} win the match!", players=others)


def is_a_stack(attack: ev.Attacked) -> bool:
    """Whether several draw cards have added up to an attack's total."""
    return attack.total > (RANKS[attack.rank].attack or 0)


def direction_name(direction: int) -> str:
    return tr("clockwise") if direction == 1 else tr("anticlockwise")


def taken_back(seat: int, move: Move, later: int, names: Names) -> str:
    """Say that an undo took back a move and `later` more. It names only a card that was played."""
    first = somebodys_move(seat, move, names)
    if not later:
        # Translators: {move} is such as "your draw" or "Bo's red 5".
        return tr("Taken back: {move}", move=first)
    return trn(
        "Taken back: {move} and {count} more move",
        "Taken back: {move} and {count} more moves",
        later,
        move=first,
    )

"""What an undo would take back, in words that hold only what everybody at the table has seen."""

from collections.abc import Collection, Sequence
from functools import reduce

from uno_tui.core import events as ev
from uno_tui.core.history import Step
from uno_tui.core.moves import Move
from uno_tui.language import Phrase, as_noun, marked, nphrase, tr, trn, trp
from uno_tui.text.names import Names, listing

# So that the question fits a phone.
MOST_MOVES_NAMED = 5
MOST_DRAWERS_NAMED = 3

_A_MOVE = "a move, as a noun"
_MOVE_WORDS = {
    "draw": marked("draw", "a move, as a noun"),
    "accept": marked("draw", "a move, as a noun"),
    "pass": marked("pass", "a move, as a noun"),
    "challenge": marked("challenge", "a move, as a noun"),
    "uno": marked("late call", "a move, as a noun"),
    "catch": marked("catch", "a move, as a noun"),
    "color": marked("choice of colour", "a move, as a noun"),
    "deal": marked("deal", "a move, as a noun"),
}


def describe_undo(steps: Sequence[Step], people: Collection[int], names: Names) -> str:
    """Tell the moves that would be taken back, and what hidden cards `people` saw in them."""
    # Translators: {moves} is such as "your draw, Bo's red 5 and 2 more moves".
    told = [tr("This takes back {moves}.", moves=listing(_moves(steps, people, names)))]
    if how := _sights([event for step in steps for event in step.events], people, names):
        # Translators: {pieces} is "cards" or "figures". {how} is such as "Bo drew".
        told.append(tr("Hidden {pieces} were seen: {how}.", pieces=names.pieces, how=how))
    return " ".join(told)


def somebodys_move(seat: int, move: Move, names: Names) -> str:
    """Name a move with its player: "your draw" or "Bo's red 5"."""
    return _owned(seat, _what(move, names), names)


def _what(move: Move, names: Names) -> str:
    if move.card:
        return names.card(move.card)
    return as_noun(Phrase(_MOVE_WORDS.get(move.kind, move.kind), context=_A_MOVE))


def _owned(seat: int, what: str, names: Names) -> str:
    # Translators: {move} is a card, or a noun such as "draw", and may be of any gender.
    return as_noun(names.about(seat, "your {move}", "{player}'s {move}", move=what))


def _moves(steps: Sequence[Step], people: Collection[int], names: Names) -> list[str]:
    """Name the moves. Of many: the first, the catches, the reader's own, then other people's."""

    def importance(place: int) -> tuple[bool, ...]:
        step = steps[place]
        is_a_persons = step.seat in people and not step.by_bot and step.move != "deal"
        is_own = is_a_persons and step.seat == names.you
        return place == 0, step.move == "catch", is_own, is_a_persons

    chosen = sorted(range(len(steps)), key=importance, reverse=True)[:MOST_MOVES_NAMED]
    named = [_move(steps[place], names) for place in sorted(chosen)]
    if more := len(steps) - len(named):
        named.append(as_noun(nphrase("{count} more move", "{count} more moves", more)))
    return named


def _move(step: Step, names: Names) -> str:
    move = Move.parse(step.move)
    if move.kind == "deal":
        return as_noun(Phrase(marked("the deal", "a move, as a noun"), context=_A_MOVE))
    what = _what(move, names)
    for event in step.events:
        if isinstance(event, ev.Caught):
            # Translators: a move, as a noun. It fills the place in "{player}'s {move}".
            what = as_noun(names.about(event.culprit, "catch of you", "catch of {player}"))
    if not step.by_bot:
        return _owned(step.seat, what, names)
    # Translators: a bot made this move in a person's place.
    made = names.about(
        step.seat, "a bot's {move} for you", "a bot's {move} for {player}", move=what
    )
    return as_noun(made)


def _sights(events: Sequence[ev.Event], people: Collection[int], names: Names) -> str:
    """How hidden cards came to be seen in these events; "" if none were."""
    kinds = set(map(type, events))
    if ev.RoundWon in kinds:
        return trp("how hidden cards were seen", "all the hands were shown")
    draws = [event for event in events if isinstance(event, ev.Drew) and event.cards]
    # A bot remembers nothing of what is undone.
    drawers = [seat for seat in people if any(draw.seat == seat for draw in draws)]
    sights = [_who_drew(drawers, names)] if drawers else []
    if ev.Challenged in kinds:
        sights.append(trp("how hidden cards were seen", "a challenge showed a hand"))
    if kinds & {ev.HandsChanged, ev.HandsShuffled}:
        sights.append(trp("how hidden cards were seen", "hands changed places"))
    return reduce(_both, sights) if sights else ""


def _who_drew(seats: Sequence[int], names: Names) -> str:
    if len(seats) > MOST_DRAWERS_NAMED:
        return trn("{count} player drew", "{count} players drew", len(seats))
    if len(seats) == 1:
        # Translators: drew cards. It follows a colon.
        return str(names.about(seats[0], "you drew", "{player} drew"))
    you = trp("among those who drew", "you")
    players = listing([you if names.is_you(seat) else names.name(seat) for seat in seats])
    if names.has_you(seats):
        return trp("you are one of them", "{players} drew", players=players)
    return tr("{players} drew", players=players)


def _both(first: str, second: str) -> str:
    return trp("two clauses", "{first}, and {second}", first=first, second=second)

"""What an undo would take back, in words that hold only what everybody at the table has seen."""

from collections.abc import Collection, Sequence

from uno_tui.core import events as ev
from uno_tui.core.history import Step
from uno_tui.core.moves import Move
from uno_tui.text.names import Names, listing

# So that the question fits a phone.
MOST_MOVES_NAMED = 5
MOST_DRAWERS_NAMED = 3

_MOVE_WORDS = {"uno": "late call", "accept": "draw", "color": "choice of colour"}


def describe_undo(steps: Sequence[Step], people: Collection[int], names: Names) -> str:
    """Tell the moves that would be taken back, and what hidden cards `people` saw in them."""
    moves = f"This takes back {listing(_moves(steps, people, names))}."
    sights = _sights([event for step in steps for event in step.events], people, names)
    return f"{moves} Hidden {names.edition.words.card}s were seen: {sights}." if sights else moves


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
        named.append(f"{more} more move{'' if more == 1 else 's'}")
    return named


def _move(step: Step, names: Names) -> str:
    move = Move.parse(step.move)
    if move.kind == "deal":
        return "the deal"
    what = names.card(move.card) if move.card else _MOVE_WORDS.get(move.kind, move.kind)
    for event in step.events:
        if isinstance(event, ev.Caught):
            what = f"catch of {names.who(event.culprit)}"
    if step.by_bot:
        return f"a bot's {what} for {names.who(step.seat)}"
    return f"{names.whose(step.seat)} {what}"


def _sights(events: Sequence[ev.Event], people: Collection[int], names: Names) -> str:
    """How hidden cards came to be seen in these events; "" if none were."""
    kinds = set(map(type, events))
    if ev.RoundWon in kinds:
        return "all the hands were shown"
    draws = [event for event in events if isinstance(event, ev.Drew) and event.cards]
    # A bot remembers nothing of what is undone.
    drawers = [names.who(seat) for seat in people if any(draw.seat == seat for draw in draws)]
    sights = []
    if len(drawers) > MOST_DRAWERS_NAMED:
        sights.append(f"{len(drawers)} players drew")
    elif drawers:
        sights.append(f"{listing(drawers)} drew")
    if ev.Challenged in kinds:
        sights.append("a challenge showed a hand")
    if kinds & {ev.HandsChanged, ev.HandsShuffled}:
        sights.append("hands changed places")
    return ", and ".join(sights)

"""The coach: a suggested move with a reason. Like a bot, it knows only the View."""

from collections.abc import Iterator

from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.features import Situation, candidates, keeps_the_turn
from uno_tui.bots.hard import chance_of_bluff
from uno_tui.bots.search import ExpertBot
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, POINTS_OF, RANK_OF, RANKS, Color, holds_color
from uno_tui.core.events import OVER
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.text.advice import taking
from uno_tui.text.names import Names, sentence

_TIMES = {1: "", 2: " twice"}


def can_advise(view: View) -> bool:
    return view.turn == view.seat and view.phase not in OVER


def hint(view: View, names: Names) -> tuple[Move, str]:
    """For the seat in turn. It never points out a catch: that is the player's to spot."""
    move = ExpertBot().decide(view)
    words = f"{sentence(deed(view, move, names))}: {reason(view, move, names)}."
    if Move("play", move.card, move.color, move.swap, uno=True) in view.legal_moves:
        words += " Remember to call."
    return move, words


def deed(view: View, move: Move, names: Names) -> str:
    """A move in the words that the table offers it in."""
    if move == moves.ACCEPT and view.attack:
        return taking(view.attack)
    if move == moves.PASS and view.phase == "drawn":
        return f"keep the {names.card(view.hand[-1])}"
    return names.move(move)


def reason(view: View, move: Move, names: Names, rather_than: Move | None = None) -> str:
    """The most telling thing that is true of a move, and not of the other one."""
    beliefs = Beliefs(view)
    shared = set(_reasons(view, rather_than, names, beliefs)) if rather_than else set()
    own = (told for told in _reasons(view, move, names, beliefs) if told not in shared)
    return next(own, "its chances look the best")


def _reasons(view: View, move: Move, names: Names, beliefs: Beliefs) -> Iterator[str]:
    if view.attack and moves.CHALLENGE in view.legal_moves and not move.card:
        chance = max(1, round(100 * chance_of_bluff(view, beliefs)))
        yield f"the chance that it is a bluff is about {chance}%"
    options = candidates(view)
    if move.card and len(view.hand) == 1:
        yield "it wins the round"
    if len(options) == 1:
        yield "there is no other move"
    if move.card or move.color:
        yield from _reasons_to_play(view, move, names, beliefs)
    elif all(not COLOR_OF[option.card] for option in options if option.card):
        yield f"it saves your {names.card(next(o.card for o in options if o.card))} for later"


def _reasons_to_play(view: View, move: Move, names: Names, beliefs: Beliefs) -> Iterator[str]:
    rest, card = list(view.hand), move.card
    follower = (view.seat + view.direction) % len(view.sizes)
    color: Color | None = move.color or COLOR_OF[card or ""]
    if card:
        rest.remove(card)
        rank = RANKS[RANK_OF[card]]
        if view.attack:
            yield "it passes the attack on"
        if move.swap is not None and view.sizes[move.swap] < len(rest):
            yield f"you give {names.cards(len(rest))} and get {view.sizes[move.swap]}"
        if Situation(view, beliefs).of(move).get("again_goes_out"):
            yield "unless it is answered, you can go out without losing the turn"
        if rank.attack is not None and view.sizes[follower] <= 3:
            yield f"{names.does(follower, 'have')} only {view.sizes[follower]} left"
        if keeps_the_turn(view, card) and holds_color(rest, color):
            yield f"you should go again, and you hold more {color}"
        if rank.reverses:
            follower = (view.seat - view.direction) % len(view.sizes)
    if color and (times := beliefs.drew_on[follower][color]):
        often = _TIMES.get(times, f" {times} times")
        yield f"{names.players[follower]} drew on {color}{often}, and may have none"
    if card and (attack := RANKS[RANK_OF[card]].attack) and not view.attack:
        yield f"{names.does(follower, 'face')} {names.cards(attack)} and a lost turn"
    same = sum(COLOR_OF[held] == color for held in rest)
    if same >= 2:
        yield f"you hold {same} {'more ' * bool(card)}{color} to follow it"
    fewest = min(size for seat, size in enumerate(view.sizes) if seat != view.seat)
    if card and names.edition.scores_hands and POINTS_OF[card] >= 20 and fewest <= 2:
        yield f"it sheds {POINTS_OF[card]} points before somebody goes out"
    if card and COLOR_OF[card] and (wilds := [held for held in rest if not COLOR_OF[held]]):
        yield f"it keeps your {names.card(wilds[0])} for later"
    if same:
        yield f"you hold {'another' if card else 'a'} {color} to follow it"
    if card and COLOR_OF[card] and not same:
        yield f"it is your last {color}, so it may be hard to play later"

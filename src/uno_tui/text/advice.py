"""What the seat in turn is being asked, in one line."""

from collections.abc import Sequence
from itertools import takewhile

from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, FITTING, HIDDEN, RANK_OF, RANKS
from uno_tui.core.moves import Move
from uno_tui.core.rules import WRONG_CHALLENGE_PENALTY
from uno_tui.core.view import View, in_order_of_play, is_spinning
from uno_tui.language.english import with_article
from uno_tui.text import mercy
from uno_tui.text.names import Names, listing
from uno_tui.text.narrate import is_a_stack
from uno_tui.text.tinted import Line, Tinted

NO_COLOR = "no colour"


def advice(view: View, names: Names) -> Line:
    """The status line: whose turn it is, what the viewer can do, or who has won."""
    if isinstance(last := view.events[-1], ev.MatchWon):
        return [names.together((last.seat, *last.partners), "win the match!")]
    if isinstance(last, ev.RoundWon):
        is_last = last.hands[last.seat] and in_order_of_play(view, last.seat) == [last.seat]
        how = " as the last one in" if is_last else ""
        return [names.does(last.seat, f"win the round{how}!")]
    if view.turn != view.seat:
        return [_anothers_turn(view, names)]
    if is_spinning(view):
        player = next(one.seat for one in reversed(view.events) if isinstance(one, ev.Spun))
        source = f"{names.card(view.top)} from {names.who(player)}"
        return [f"{source}: name a colour, and draw face up until it comes."]
    if view.phase == "color":
        return ["You start: name the colour."]
    if view.attack:
        return _attacked(view, view.attack, names)
    can_play = any(move.card for move in view.legal_moves)
    if view.phase == "drawn":
        drawn = Tinted(names.card(view.hand[-1]), COLOR_OF[view.hand[-1]])
        if moves.PASS not in view.legal_moves:
            return ["You drew ", drawn, ", and must play it."]
        return ["You drew ", drawn, ": play it or keep it." if can_play else ": it does not fit."]
    return _on_turn(view, names, can_play)


def _anothers_turn(view: View, names: Names) -> str:
    if is_spinning(view):
        return f"{names.card(view.top)}: {names.who(view.turn)} must name a colour to draw for."
    whose = "Your" if names.is_you(view.turn) else names.whose(view.turn)
    if view.attack and is_a_stack(view.attack):
        return f"{whose} turn, facing +{view.attack.total}."
    turn = f"{whose} turn again." if _goes_again(view) else f"{whose} turn."
    can_jump_in = any(move.card for move in view.legal_moves)
    return f"{turn} You can jump in!" if can_jump_in else turn


def _goes_again(view: View) -> bool:
    """Whether the turn that is beginning comes from the card on top."""
    if not EFFECT_OF[view.top].again:
        return False
    deeds = (one for one in reversed(view.events) if isinstance(one, ev.Played | ev.Passed))
    return view.phase == "play" and isinstance(next(deeds, None), ev.Played)


def _on_turn(view: View, names: Names, can_play: bool) -> Line:
    edition = names.edition
    can_draw = moves.DRAW in view.legal_moves
    if not can_play and not can_draw:
        return [f"Nothing fits and the {edition.words.pile} is empty: pass."]
    if house.NO_STICKERS in view.rules:
        return ["Your turn: match the colour or the texture, or try your luck."]
    if not can_play and house.CLEAN_FINISH in view.rules and _is_stranded(view):
        return [f"Your turn: you can go out only on a number, so draw {names.cards(1)}."]
    turn = "Your turn again" if _goes_again(view) else "Your turn"
    if not can_play:
        how_many = "until something does" if house.DRAW_TO_MATCH in view.rules else names.cards(1)
        return [f"{turn}: nothing fits, so draw {how_many}."]
    same = [names.rank(RANK_OF[view.top])] if COLOR_OF[view.top] else []
    kinds = [with_article(kind) for kind in (*same, _any_wild(names)) if kind]
    others = [f", {kind}" for kind in kinds[:-1]] + [f" or {kind}" for kind in kinds[-1:]]
    ending = ", or draw." if can_draw else "."
    return [f"{turn}: play ", Tinted(str(view.color), view.color), *others, ending]


def _any_wild(names: Names) -> str:
    """The word for a wild of any kind: the name of the plain one. "" if the deck has no wild."""
    wilds = [card for card in names.edition.deck if EFFECT_OF[card].wild]
    if not wilds:
        return ""
    return "wild" if EFFECT_OF[wilds[0]].is_action else names.card(wilds[0]).lower()


def _is_stranded(view: View) -> bool:
    """Whether the seat's only card is not a number, or one that fits would shed its whole hand."""
    if len(view.hand) == 1:
        return EFFECT_OF[view.hand[0]].number is None
    return not FITTING[RANK_OF[view.top], view.color].isdisjoint(view.hand)


def top_card(view: View, names: Names) -> str:
    """The name of the top card; for a wild, with the colour that was named."""
    named = "" if COLOR_OF[view.top] else f", {view.color or NO_COLOR}"
    return names.card(view.top) + named


def has_no_color(view: View) -> bool:
    """Whether a card lies on top with no colour in play, as a roulette does."""
    return view.color is None and view.top != HIDDEN


def deed(view: View, move: Move, names: Names) -> str:
    """A move in the words that the table offers it in."""
    if move == moves.ACCEPT and view.attack:
        return taking(view.attack)
    if move == moves.PASS and view.phase == "drawn":
        return f"keep the {names.card(view.hand[-1])}"
    return names.move(move)


def taking(attack: ev.Attacked) -> str:
    """What accepting an attack means: "draw 4", or "lose the turn"."""
    return f"draw {attack.total}" if attack.total else "lose the turn"


def _attacked(view: View, attack: ev.Attacked, names: Names) -> Line:
    """The attack that the viewer faces, and the ways to answer it."""
    answers = [EFFECT_OF[move.card] for move in view.legal_moves if move.card]
    is_the_end = mercy.would_be_out(view, view.seat, attack.total)
    options = [taking(attack) + (" (and be out of the round)" if is_the_end else "")]
    if any(rank.only_reverses for rank in answers):
        options.append("throw it back")
    if any(rank.stacks for rank in answers):
        options.append("stack")
    if moves.CHALLENGE not in view.legal_moves:
        source = f"{names.rank(attack.rank)} from {names.who(attack.seat)}"
        if attack.seat == view.seat:
            source = f"Your own {names.rank(attack.rank)} hits you"
        return [f"{source}: {listing(options, 'or')}."]
    risk = attack.total + WRONG_CHALLENGE_PENALTY
    options.append(f"challenge ({risk} if it is no bluff)")
    source = f"+{RANKS[attack.rank].attack} from {names.who(attack.seat)} on "
    return [source, _covered_color(view.events), f": {listing(options, 'or')}."]


def verdict(view: View, challenge: ev.Challenged, names: Names) -> Line:
    """Tell the challenger how a challenge ended, however far play has gone on since."""
    at = max(n for n, event in enumerate(view.events) if event == challenge)
    outcome = takewhile(lambda event: not isinstance(event, ev.Turn), view.events[at:])
    drawn = sum(len(event.cards) for event in outcome if isinstance(event, ev.Drew))
    accused = names.players[challenge.accused]
    color = _covered_color(view.events[:at])
    if challenge.guilty:
        return [f"A bluff! {accused} held ", color, f", and draws {drawn} instead."]
    return [f"No bluff: {accused} held no ", color, f". You draw {drawn} and lose the turn."]


def _covered_color(events: Sequence[ev.Event]) -> Tinted:
    """The colour that was in play under the top card: the one that a challenge is about."""
    colors = []
    for event in events:
        if isinstance(event, ev.Played | ev.ColorNamed | ev.Arranged) and event.color:
            colors.append(event.color)
        elif isinstance(event, ev.TurnedUp) and (turned_up := COLOR_OF[event.card]):
            colors.append(turned_up)
    color = colors[-2] if len(colors) > 1 else colors[0]
    return Tinted(color, color)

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
from uno_tui.language import (
    Phrase,
    as_noun,
    current_language,
    marked,
    noun,
    phrase,
    tr,
    translated,
    trp,
)
from uno_tui.language.catalogues import ENGLISH
from uno_tui.text import mercy
from uno_tui.text.names import Names, color_name, listing
from uno_tui.text.narrate import is_a_stack, match_won, tinted_color
from uno_tui.text.tinted import Line, Run, Tinted, line_of

# Translators: in place of the colour in play, while there is none.
NO_COLOR = marked("no colour")


def advice(view: View, names: Names) -> Line:
    """The status line: whose turn it is, what the viewer can do, or who has won."""
    if isinstance(last := view.events[-1], ev.MatchWon):
        return line_of(match_won((last.seat, *last.partners), names))
    if isinstance(last, ev.RoundWon):
        return line_of(_round_won(view, last, names))
    if view.turn != view.seat:
        return [_anothers_turn(view, names)]
    return line_of(_own_turn(view, names))


def _round_won(view: View, won: ev.RoundWon, names: Names) -> Phrase:
    if won.hands[won.seat] and in_order_of_play(view, won.seat) == [won.seat]:
        return names.about(
            won.seat,
            "You win the round as the last one in!",
            "{player} wins the round as the last one in!",
        )
    return names.about(won.seat, "You win the round!", "{player} wins the round!")


def _own_turn(view: View, names: Names) -> Phrase:
    if is_spinning(view):
        return names.about(
            next(one.seat for one in reversed(view.events) if isinstance(one, ev.Spun)),
            "{card} from you: name a colour, and draw face up until it comes.",
            "{card} from {player}: name a colour, and draw face up until it comes.",
            card=names.card(view.top),
        )
    if view.phase == "color":
        return phrase("You start: name the colour.")
    if view.attack:
        return _attacked(view, view.attack, names)
    can_play = any(move.card for move in view.legal_moves)
    if view.phase != "drawn":
        return _on_turn(view, names, can_play)
    drawn = Tinted(names.card(view.hand[-1]), COLOR_OF[view.hand[-1]])
    if moves.PASS not in view.legal_moves:
        return phrase("You drew {card}, and must play it.", card=drawn)
    if can_play:
        return phrase("You drew {card}: play it or keep it.", card=drawn)
    return phrase("You drew {card}: it does not fit.", card=drawn)


def _anothers_turn(view: View, names: Names) -> str:
    seat = view.turn
    if is_spinning(view):
        turn = names.about(
            seat,
            "{card}: you must name a colour to draw for.",
            "{card}: {player} must name a colour to draw for.",
            card=names.card(view.top),
        )
        return str(turn)
    if view.attack and is_a_stack(view.attack):
        turn = names.about(
            seat,
            "Your turn, facing +{count}.",
            "{player}'s turn, facing +{count}.",
            count=view.attack.total,
        )
        return str(turn)
    if _goes_again(view):
        turn = names.about(seat, "Your turn again.", "{player}'s turn again.")
    else:
        turn = names.about(seat, "Your turn.", "{player}'s turn.")
    can_jump_in = any(move.card for move in view.legal_moves)
    return f"{turn} {tr('You can jump in!')}" if can_jump_in else str(turn)


def _goes_again(view: View) -> bool:
    """Whether the turn that is beginning comes from the card on top."""
    if not EFFECT_OF[view.top].again:
        return False
    deeds = (one for one in reversed(view.events) if isinstance(one, ev.Played | ev.Passed))
    return view.phase == "play" and isinstance(next(deeds, None), ev.Played)


def _on_turn(view: View, names: Names, can_play: bool) -> Phrase:
    if not can_play and moves.DRAW not in view.legal_moves:
        return phrase("Nothing fits and the {pile} is empty: pass.", pile=names.pile)
    if house.NO_STICKERS in view.rules:
        return phrase("Your turn: match the colour or the texture, or try your luck.")
    one = names.cards(1)
    if can_play:
        what_to_do = _what_fits(view, names)
    elif house.CLEAN_FINISH in view.rules and _is_stranded(view):
        # Translators: {one} is "a card" or "a figure".
        return phrase("Your turn: you can go out only on a number, so draw {one}.", one=one)
    elif house.DRAW_TO_MATCH in view.rules:
        # Translators: this follows "Your turn: ".
        what_to_do = phrase("nothing fits, so draw until something does")
    else:
        # Translators: this follows "Your turn: ". {one} is "a card" or "a figure".
        what_to_do = phrase("nothing fits, so draw {one}", one=one)
    if _goes_again(view):
        return phrase("Your turn again: {advice}.", advice=Run(line_of(what_to_do)))
    # Translators: {advice} is a whole clause, such as "play red or a wild, or draw".
    return phrase("Your turn: {advice}.", advice=Run(line_of(what_to_do)))


def _what_fits(view: View, names: Names) -> Phrase:
    can_draw = moves.DRAW in view.legal_moves
    color = tinted_color(view.color) if view.color else translated(NO_COLOR)
    rank = names.rank(RANK_OF[view.top]) if COLOR_OF[view.top] else ""
    wild = _any_wild(names)
    if rank and wild:
        places = {"color": color, "rank": rank, "wild": wild}
        if can_draw:
            # Translators: this follows "Your turn: ", as in "play red, a 5 or a wild, or draw".
            return phrase("play {color}, {rank:a} or {wild:a}, or draw", **places)
        return phrase("play {color}, {rank:a} or {wild:a}", **places)
    if rank or wild:
        if can_draw:
            # Translators: this follows "Your turn: ", as in "play red or a wild, or draw".
            return phrase("play {color} or {rank:a}, or draw", color=color, rank=rank or wild)
        return phrase("play {color} or {rank:a}", color=color, rank=rank or wild)
    if can_draw:
        return phrase("play {color}, or draw", color=color)
    return phrase("play {color}", color=color)


def _any_wild(names: Names) -> str:
    """The word for a wild of any kind: the name of the plain one. "" if the deck has no wild."""
    wilds = [card for card in names.edition.deck if EFFECT_OF[card].wild]
    if not wilds:
        return ""
    if EFFECT_OF[wilds[0]].is_action:
        # Translators: a wild card of any kind.
        return as_noun(noun("wild"))
    name = names.card(wilds[0])
    return name.lower() if current_language() == ENGLISH else name  # capitals differ by language


def _is_stranded(view: View) -> bool:
    """Whether the seat's only card is not a number, or one that fits would shed its whole hand."""
    if len(view.hand) == 1:
        return EFFECT_OF[view.hand[0]].number is None
    return not FITTING[RANK_OF[view.top], view.color].isdisjoint(view.hand)


def top_card(view: View, names: Names) -> str:
    """The name of the top card; for a wild, with the colour that was named."""
    if COLOR_OF[view.top]:
        return names.card(view.top)
    named = color_name(view.color) if view.color else translated(NO_COLOR)
    return f"{names.card(view.top)}, {named}"


def has_no_color(view: View) -> bool:
    """Whether a card lies on top with no colour in play, as a roulette does."""
    return view.color is None and view.top != HIDDEN


def deed(view: View, move: Move, names: Names) -> str:
    """A move in the words that the table offers it in."""
    if move == moves.ACCEPT and view.attack:
        return taking(view.attack)
    if move == moves.PASS and view.phase == "drawn":
        # Translators: an infinitive phrase, as all "advice" is. It must fit "Better to {move}".
        return trp("advice", "keep the {card}", card=names.card(view.hand[-1]))
    return names.move(move)


def taking(attack: ev.Attacked) -> str:
    """What accepting an attack means: "draw 4", or "lose the turn"."""
    if attack.total:
        # Translators: an infinitive phrase, which also labels a button. {count} cards are drawn.
        return trp("advice", "draw {count}", count=attack.total)
    # Translators: an infinitive phrase, which also labels a button.
    return trp("advice", "lose the turn")


def _attacked(view: View, attack: ev.Attacked, names: Names) -> Phrase:
    """The attack that the viewer faces, and the ways to answer it."""
    rank, options = names.rank(attack.rank), listing(_answers(view, attack), "or")
    if moves.CHALLENGE in view.legal_moves:
        # Translators: {color} was in play under the card. {options} lists infinitive phrases.
        return names.about(
            attack.seat,
            "+{count} from you on {color}: {options}.",
            "+{count} from {player} on {color}: {options}.",
            count=RANKS[attack.rank].attack,
            color=_covered_color(view.events),
            options=options,
        )
    if attack.seat == view.seat:
        return phrase("Your own {rank} hits you: {options}.", rank=rank, options=options)
    # Translators: {options} lists infinitive phrases, as in "draw 2 or stack".
    return names.about(
        attack.seat,
        "{rank} from you: {options}.",
        "{rank} from {player}: {options}.",
        rank=rank,
        options=options,
    )


def _answers(view: View, attack: ev.Attacked) -> list[str]:
    effects = [EFFECT_OF[move.card] for move in view.legal_moves if move.card]
    if mercy.would_be_out(view, view.seat, attack.total):
        options = [trp("advice", "draw {count} (and be out of the round)", count=attack.total)]
    else:
        options = [taking(attack)]
    if any(effect.only_reverses for effect in effects):
        # Translators: an infinitive phrase. "It" is the attack.
        options.append(trp("advice", "throw it back"))
    if any(effect.stacks for effect in effects):
        # Translators: an infinitive phrase: to answer a +2 or the like with another.
        options.append(trp("advice", "stack"))
    if moves.CHALLENGE in view.legal_moves:
        risk = attack.total + WRONG_CHALLENGE_PENALTY
        # Translators: an infinitive phrase. A wrong challenge costs {count} cards.
        options.append(trp("advice", "challenge ({count} if it is no bluff)", count=risk))
    return options


def verdict(view: View, challenge: ev.Challenged, names: Names) -> Line:
    """Tell the challenger how a challenge ended, however far play has gone on since."""
    at = max(n for n, event in enumerate(view.events) if event == challenge)
    outcome = takewhile(lambda event: not isinstance(event, ev.Turn), view.events[at:])
    drawn = sum(len(event.cards) for event in outcome if isinstance(event, ev.Drew))
    player, color = names.name(challenge.accused), _covered_color(view.events[:at])
    places = {"player": player, "color": color, "count": drawn}
    if challenge.guilty:
        told = phrase("A bluff! {player} held {color}, and draws {count} instead.", **places)
    else:
        told = phrase(
            "No bluff: {player} held no {color}. You draw {count} and lose the turn.", **places
        )
    return line_of(told)


def _covered_color(events: Sequence[ev.Event]) -> Tinted:
    """The colour that was in play under the top card: the one that a challenge is about."""
    colors = []
    for event in events:
        if isinstance(event, ev.Played | ev.ColorNamed | ev.Arranged) and event.color:
            colors.append(event.color)
        elif isinstance(event, ev.TurnedUp) and (turned_up := COLOR_OF[event.card]):
            colors.append(turned_up)
    return tinted_color(colors[-2] if len(colors) > 1 else colors[0])

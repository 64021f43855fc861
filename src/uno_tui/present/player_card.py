"""One player at a glance: who they are, their score, and what everybody has seen of their round."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, Card, Color
from uno_tui.core.view import View
from uno_tui.language.english import with_article
from uno_tui.present.sheet import by_standing
from uno_tui.table.protocol import Snapshot
from uno_tui.text.cast import Character, characters
from uno_tui.text.names import Names, listing, sentence


class PlayerCard(Struct, frozen=True):
    """What is shown of one player."""

    name: str
    face: Character
    about: list[str]  # who they are, their score and their hand
    played: list[Card]  # this round, in order
    seen: list[str]  # the rest of this round


def player_card(now: Snapshot, seat: int) -> PlayerCard:
    """Describe a player from the onlooker's View, so that it is the same for everybody."""
    view = now.public
    names = Names.of(now.sheet)
    plays = (event for event in view.events if isinstance(event, ev.Played) and event.seat == seat)
    played = [card for play in plays for card in (*play.beneath, play.card)]
    seen = list(_seen(view, seat, names))
    return PlayerCard(
        name=names.players[seat],
        face=characters(now.sheet.edition.cast, now.sheet.players, now.little_ones)[seat],
        about=list(_about(now, seat, names)),
        played=played,
        seen=seen if seen or played else ["Has not moved yet in this round."],
    )


def _about(now: Snapshot, seat: int, names: Names) -> Iterator[str]:
    info, sheet = now.seats[seat], now.sheet
    who = sentence(f"{with_article(info.bot)} bot") if info.bot else "A person"
    partners = [names.players[mate] for mate in sheet.team(seat) if mate != seat]
    yield (
        who + (f", partner of {partners[0]}" if partners else "") + (", away" if info.away else "")
    )
    if not sheet.terms.is_one_round:
        totals = sheet.totals
        place = [totals[one] for one in by_standing(sheet)].index(totals[seat]) + 1
        won = sum(round_.winner in sheet.team(seat) for round_ in sheet.rounds)
        yield names.score(totals[seat])
        if sheet.rounds:
            yield f"Place: {place} of {len(totals)}"
            yield f"Rounds won: {won} of {len(sheet.rounds)}"
    is_out = seat in now.public.out
    yield "Out of this round" if is_out else f"Holds {names.cards(now.public.sizes[seat])}"


def _seen(view: View, seat: int, names: Names) -> Iterator[str]:
    drew_on: Counter[Color] = Counter()
    named: list[str] = []
    deeds: Counter[str] = Counter()
    forced = 0
    color: Color | None = None
    for before, event in zip((None, *view.events), view.events, strict=False):
        match event:
            case ev.TurnedUp(card):
                color = COLOR_OF[card]
            case ev.Arranged() | ev.ColorNamed() | ev.TookBack():
                color = event.color
            case ev.Played(player, card, color):
                named += [color] if color and player == seat and not COLOR_OF[card] else []
            case ev.Drew(player, cards, cause) if player == seat and cause != "turn":
                forced += len(cards)
            case ev.Drew(player) if player == seat and color and type(before) is not ev.Drew:
                drew_on[color] += 1
            case ev.Caught(culprit=culprit) if culprit == seat:
                deeds["Was caught"] += 1
            case ev.Caught(player) if player == seat:
                deeds["Caught somebody"] += 1
            case ev.Challenged(accused=accused, guilty=True) if accused == seat:
                deeds["Was found to bluff"] += 1
            case ev.HandsChanged(origins=origins) if origins[seat] != seat:
                deeds["Got another hand"] += 1
            case ev.HandsShuffled():
                deeds["Got another hand"] += 1
    if drew_on:
        yield f"Drew {listing([f'{_times(n)} on {one}' for one, n in drew_on.items()])}."
    if forced:
        yield f"Was made to take {names.cards(forced)}."
    if named:
        yield f"Chose {', then '.join(named)} with a wild."
    for deed, count in deeds.items():
        yield f"{deed} {_times(count)}."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")

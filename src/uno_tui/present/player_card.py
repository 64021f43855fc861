"""One player at a glance: who they are, their score, and what everybody has seen of their round."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from typing import Literal

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, Card, Color
from uno_tui.core.view import View
from uno_tui.language import as_noun, phrase, tr, translated, trn, trp
from uno_tui.present.sheet import by_standing
from uno_tui.table.protocol import Snapshot
from uno_tui.text.cast import Character, characters
from uno_tui.text.names import Names, color_name, listing, sentence

_Deed = Literal["was caught", "caught", "bluffed", "changed hands"]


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
        name=names.name(seat),
        face=characters(now.sheet.edition.cast, now.sheet.players, now.little_ones)[seat],
        about=list(_about(now, seat, names)),
        played=played,
        seen=seen if seen or played else [tr("Has not moved yet in this round.")],
    )


def _about(now: Snapshot, seat: int, names: Names) -> Iterator[str]:
    info, sheet = now.seats[seat], now.sheet
    if info.bot:
        who = [sentence(tr("{level:a} bot", level=translated(info.bot, "level")))]
    else:
        who = [tr("A person")]
    if partners := [names.name(mate) for mate in sheet.team(seat) if mate != seat]:
        who.append(trp("of a player", "partner of {player}", player=partners[0]))
    if info.away:
        who.append(trp("of a player", "away"))
    yield ", ".join(who)
    if not sheet.terms.is_one_round:
        totals = sheet.totals
        place = [totals[one] for one in by_standing(sheet)].index(totals[seat]) + 1
        won = sum(round_.winner in sheet.team(seat) for round_ in sheet.rounds)
        yield names.score(totals[seat])
        if sheet.rounds:
            yield tr("Place: {place} of {players}", place=place, players=len(totals))
            yield tr("Rounds won: {won} of {played}", won=won, played=len(sheet.rounds))
    if seat in now.public.out:
        yield trp("of a player", "Out of this round")
    else:
        yield trp("of a player", "Holds {cards}", cards=names.cards(now.public.sizes[seat]))


def _seen(view: View, seat: int, names: Names) -> Iterator[str]:
    drew_on: Counter[Color] = Counter()
    named: list[str] = []
    deeds: Counter[_Deed] = Counter()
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
                deeds["was caught"] += 1
            case ev.Caught(player) if player == seat:
                deeds["caught"] += 1
            case ev.Challenged(accused=accused, guilty=True) if accused == seat:
                deeds["bluffed"] += 1
            case ev.HandsChanged(origins=origins) if origins[seat] != seat:
                deeds["changed hands"] += 1
            case ev.HandsShuffled():
                deeds["changed hands"] += 1
    if drew_on:
        draws = listing([_drew_on(one, count) for one, count in drew_on.items()])
        # Translators: "Drew once on red and twice on blue." The player may be of any gender.
        yield trp("of a player", "Drew {draws}.", draws=draws)
    if forced:
        yield trp("of a player", "Was made to take {cards}.", cards=names.cards(forced))
    if named:
        colors = reduce(_then, map(color_name, named))
        yield trp("of a player", "Chose {colors} with a wild.", colors=colors)
    for deed, count in deeds.items():
        yield _told(deed, _times(count))


def _drew_on(color: Color, count: int) -> str:
    # Translators: how often a player drew while this colour was to be followed: "twice on blue".
    return tr("{times} on {color}", times=_times(count), color=color_name(color))


def _then(earlier: str, color: str) -> str:
    # Translators: colours in the order in which they were chosen: "red, then blue".
    return as_noun(phrase("{earlier}, then {color}", earlier=earlier, color=color))


def _told(deed: _Deed, times: str) -> str:
    match deed:
        case "was caught":
            # Translators: {times} is "once", "twice" or "3 times". The player may be of any gender.
            return trp("of a player", "Was caught {times}.", times=times)
        case "caught":
            return trp("of a player", "Caught somebody {times}.", times=times)
        case "bluffed":
            return trp("of a player", "Was found to bluff {times}.", times=times)
        case "changed hands":
            return trp("of a player", "Got another hand {times}.", times=times)


def _times(count: int) -> str:
    if count > 2:
        return trn("{count} time", "{count} times", count)
    return tr("once") if count == 1 else tr("twice")

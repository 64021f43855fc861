"""The storyboard's beats as things for the script to fly from one place to another."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

import htpy as h

from uno_tui.art import svg
from uno_tui.art.cards import Deck
from uno_tui.art.look import SHAPES
from uno_tui.language import cached_by_language
from uno_tui.page.controls import html
from uno_tui.present.storyboard import Beat, Dealer, Effect, Flight, Party, Shot, Shout
from uno_tui.text.cast import Character

_CONFETTI = 24


def effects(beat: Beat, deck: Deck, cast: Sequence[Character]) -> str:
    drawn = [
        _party(one.words, tuple(cast[seat] for seat in one.seats))
        if isinstance(one, Party)
        else _effect(one, deck)
        for one in beat.effects
    ]
    if beat.banner:
        drawn.append(html(h.div(".banner", data_to="felt")[beat.banner]))
    if shown := beat.showing:
        cards = zip_longest(shown.cards, shown.owners)
        row = h.div[(h.span[svg.card(deck, card), owner and h.b[owner]] for card, owner in cards)]
        place = "table" if shown.owners else "felt"
        drawn.append(html(h.div(".showing", data_to=place)[h.b[shown.title], row]))
    return "".join(drawn)


@cached_by_language(256)
def _effect(effect: Effect, deck: Deck) -> str:
    match effect:
        case Flight(card, start, end, way):
            drawn = h.div(class_=["flight", way], data_from=start, data_to=end)[
                svg.card(deck, card)
            ]
        case Shot(card, color, start, end, spins):
            picture = svg.shot(deck, card, color)
            drawn = h.div(class_=["shot", {"spins": spins}], data_from=start, data_to=end)[picture]
        case Shout(words, at, tone, start, burst, weight):
            kinds = ["shout", tone, f"weight-{min(weight, 3)}", "burst" if burst else ""]
            source = at if start is None else start
            drawn = h.div(class_=kinds, data_from=source, data_to=at)[h.b[words]]
        case Dealer(card, color):
            drawn = h.div(".dealer", data_to="draw")[
                svg.dealer(deck, card),
                color and h.span(class_=["swatch", color])[f"{SHAPES[color]} ?"],
            ]
    return html(drawn)


@lru_cache(maxsize=32)
def _party(words: str, winners: tuple[Character, ...]) -> str:
    faces = h.div[(svg.portrait(who, "glad") for who in winners)]
    return html(h.div(".party", data_to="table")[faces, h.b[words], [h.i] * _CONFETTI])

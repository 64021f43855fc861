"""Tables of No Mercy, for the tests of what is shown."""

from collections import Counter

from tests.helpers import given, when
from uno_tui.core.editions import EDITIONS


def merciless(hands, top="red-5", draw="", **position):
    """A position of No Mercy. A number among a hand's cards stands for so many others, not red."""
    named = Counter(" ".join([*hands, top, draw]).split())
    spare = (Counter(EDITIONS["no-mercy"].deck) - named).elements()
    others = (card for card in spare if card.startswith(("yellow", "green", "blue")))
    harmless = iter(sorted(others, key=lambda card: (card[-2] != "-", card[-1])))

    def filled(hand):
        for word in hand.split():
            yield from (next(harmless) for _ in range(int(word))) if word.isdigit() else [word]

    hands = [" ".join(filled(hand)) for hand in hands]
    return given(hands, top, draw, edition="no-mercy", **position)


def with_ann_out(others=("3", "red-1 3")):
    """Ann has just been put out by the last seat's Wild Draw Ten."""
    last = len(others)
    match = merciless(["20", *others[:-1], f"wild-draw10 {others[-1]}"], turn=last)
    when(match, f"{last}: play wild-draw10 red", "0: accept")
    return match


def awkward_tables():
    """The tables for the galleries, by name. Ann sits first."""
    hands = ["wild-draw10 wild-reverse4 red-shed red-again 17", "", "22", "1", "red-draw4 3"]
    stack = merciless([*hands, "wild-draw6 18"], turn=4, out=[1])
    when(stack, "4: play red-draw4", "5: play wild-draw6 red")
    roulette = merciless(["5", "19", "wild-roulette 3"], turn=2, draw="red-1 wild-draw6 blue-9")
    when(roulette, "2: play wild-roulette")
    result = merciless(["wild-draw10 3", "20", ""], out=[2], target=2000)
    when(result, "0: play wild-draw10 red", "1: accept")
    return {"stack": stack, "roulette": roulette, "out": with_ann_out(), "result": result}

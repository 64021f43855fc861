"""Making pixels larger or smaller, so that they fit a place and stay sharp."""

from collections import Counter
from itertools import chain

from uno_tui.art.sprites import Sprite

_LEAST_COVER = 0.45  # how much of a shrunk pixel must be drawn on, beside the one that is most so
_RARITY = 0.3  # how strongly a rare colour, such as an eye's, is favoured; 0 is not at all


def trimmed(sprite: Sprite) -> Sprite:
    """A sprite without the clear rows and columns around it. It must not be all clear."""
    rows = [y for y, row in enumerate(sprite) if any(row)]
    columns = [x for x, column in enumerate(zip(*sprite, strict=True)) if any(column)]
    return [row[columns[0] : columns[-1] + 1] for row in sprite[rows[0] : rows[-1] + 1]]


def scaled(sprite: Sprite, width: int, height: int) -> Sprite:
    """A sprite in its own proportions, as large as fits. It grows by whole multiples only."""
    factor = min(width / len(sprite[0]), height / len(sprite))
    if factor >= 1:
        times = range(int(factor))
        return [[pixel for pixel in row for _ in times] for row in sprite for _ in times]
    return _shrunk(
        sprite, max(1, round(len(sprite[0]) * factor)), max(1, round(len(sprite) * factor))
    )


def _shrunk(sprite: Sprite, width: int, height: int) -> Sprite:
    """Give each new pixel one of the colours that it covers. Mixing them would make mud."""
    columns = _overlaps(len(sprite[0]), width)
    covers = [
        [_cover(sprite, across, down) for across in columns]
        for down in _overlaps(len(sprite), height)
    ]
    # Measured against the fullest pixel, so that a drawing in thin lines does not vanish.
    least = _LEAST_COVER * max(cover.total() for cover in chain(*covers))
    counts = Counter(chain(*sprite))

    def winner(cover: Counter[str]) -> str:
        return max(sorted(cover), key=lambda color: cover[color] / counts[color] ** _RARITY)

    return [[winner(cover) if cover.total() >= least else None for cover in row] for row in covers]


def _overlaps(old: int, new: int) -> list[Counter[int]]:
    """For each of `new` pixels in a line, how much of it lies on each of the `old` ones."""
    return [Counter(part // new for part in range(n * old, (n + 1) * old)) for n in range(new)]


def _cover(sprite: Sprite, across: Counter[int], down: Counter[int]) -> Counter[str]:
    """How much of each colour lies under one new pixel."""
    cover: Counter[str] = Counter()
    for y, height in down.items():
        for x, width in across.items():
            if color := sprite[y][x]:
                cover[color] += width * height
    return cover

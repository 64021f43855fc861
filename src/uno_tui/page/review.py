"""The review, and its positions to be tried before the coach speaks."""

from collections.abc import Mapping
from operator import attrgetter

import htpy as h

from uno_tui.art import svg
from uno_tui.art.cards import Deck
from uno_tui.bots.findings import Mistake, Review
from uno_tui.language import marked, tr, translated
from uno_tui.page.controls import button, row, sheet, tinted
from uno_tui.page.reviewing import Reviewing
from uno_tui.present import offers, review
from uno_tui.present.habits import WORDS, habit_lines
from uno_tui.storage.settings import Settings
from uno_tui.table.protocol import Replayed
from uno_tui.text.advice import deed, top_card
from uno_tui.text.names import sentence

_WIDTH, _HEIGHT = 300, 100  # of the chart
_MARGIN = 5  # above and below it, so that no dot is cut
_ABOUT_THE_CHART = marked(
    "The line is your chance of each round, from 0 to 100%. A dot is a costly move."
)
_RECAP = 3  # lines
_EXAMPLES = 2  # under each habit


def review_sheet(reviewing: Reviewing, is_current: bool, in_full: bool) -> h.Node:
    """Make the review's sheet: the habits or, `in_full`, every costly move in the order of play.

    Unless its match `is_current`, another has begun meanwhile.
    """
    now, found, tries = reviewing.now, reviewing.review, reviewing.tries
    score_sheet = now.sheet
    seat = now.home
    if not found:
        return sheet(
            review.title(score_sheet, seat), h.p(role="status")[translated(review.REVIEWING)]
        )
    winners = review.round_winners(score_sheet, seat)

    def example(one: Mistake) -> h.Element:
        opens = ("open", "puzzle") if _opens_as_a_puzzle(one, tries, is_current) else ("seek",)
        note = tr("Round {number}", number=one.round)
        if in_full and one.habit:
            note += f" · {translated(WORDS[one.habit].name)}"
        return row(review.heading(one, one.index in tries), *opens, one.index, note=note)

    every_move = tr("Every costly move")
    if in_full:
        in_order = sorted(found.mistakes, key=attrgetter("index"))
        return sheet(every_move, _chart(found, winners), [example(one) for one in in_order])
    lines = habit_lines(found)
    habits: list[h.Node] = [
        [
            h.section(".rule")[h.h3[line.name], h.p[f"{sentence(line.tally)}. {line.advice}"]],
            [example(one) for one in line.examples[:_EXAMPLES]],
        ]
        for line in lines
    ]
    if any(len(line.examples) > _EXAMPLES for line in lines):
        habits.append(row(every_move, "open", "review", "all", note=str(len(found.mistakes))))
    won = (
        h.li[f"{number}: ", h.b[name] if is_own else name]
        for number, (name, is_own) in winners.items()
    )
    return sheet(
        review.title(score_sheet, seat),
        h.p(".report")[review.rating_in_words(found.rating, now.names, seat)],
        bool(found.chances) and _chart(found, winners),
        bool(found.chances) and h.p(".aside")[translated(_ABOUT_THE_CHART)],
        h.ul(".winners")[h.li[tr("Who won each round")], won],
        habits or h.p[translated(review.NO_MISTAKE)],
        footer=not is_current
        and [
            h.p(".aside")[tr("The next match has begun.")],
            button("main", "back")[tr("Go to the table")],
        ],
    )


def _opens_as_a_puzzle(mistake: Mistake, tries: Mapping[int, str], can_replay: bool) -> bool:
    return bool(mistake.setting) and (mistake.index not in tries or not can_replay)


def _chart(found: Review, winners: Mapping[int, tuple[str, bool]]) -> h.Element:
    """Draw the chance of winning, move by move, and shade the rounds that were won."""
    costly = {one.index for one in found.mistakes}
    step = _WIDTH / len(found.chances)
    rounds: dict[int, list[tuple[int, int]]] = {}
    dots = []
    for column, (index, number, chance) in enumerate(found.chances):
        x = round(step * (column + 0.5))
        y = round(_HEIGHT * (1 - chance))
        rounds.setdefault(number, []).append((x, y))
        if index in costly:
            dots.append(h.circle(cx=x, cy=y, r=3))
    shades = []
    for number, line in rounds.items():
        _, is_won = winners[number]
        first_x, _ = line[0]
        if is_won:
            left = round(first_x - step / 2)
            width = max(1, round(step * len(line)) - 2)  # the gap keeps two rounds apart
            shades.append(h.rect(x=left, y=-_MARGIN, width=width, height="100%"))
    lines = (h.polyline(points=" ".join(f"{x},{y}" for x, y in line)) for line in rounds.values())
    box = f"0 {-_MARGIN} {_WIDTH} {_HEIGHT + 2 * _MARGIN}"
    return h.svg(".chart", viewBox=box, aria_hidden="true")[
        shades, h.path(d=f"M0 {_HEIGHT // 2}H{_WIDTH}"), lines, dots
    ]


def puzzle_sheet(now: Replayed, deck: Deck, settings: Settings, verdict: str) -> h.Node:
    """Make the sheet of a position to try again, with the coach's `verdict` once there is one."""
    scene = review.puzzle_scene(now, settings)
    view = now.view
    names = review.names_in(now)
    others = (f"{one.name}: {one.held}" for n, one in enumerate(scene.seats) if n != view.seat)
    answers = (
        row(sentence(deed(view, move, names)), "try", now.at.index, move)
        for move in offers.whole_moves(view)
    )
    return sheet(
        " · ".join([tr("Round {number}", number=view.round), translated(review.QUESTION)]),
        h.section(".rule.with-card")[
            h.h3[tr("On top: {card}", card=top_card(view, names))],
            h.div[
                h.p[". ".join(others)],
                h.ol[(h.li[tinted(line)] for line in scene.log[-_RECAP:])],
            ],
            h.div(".examples")[svg.card(deck, view.top, view.color)],
        ],
        h.div(".examples", role="img", aria_label=names.hand(view.hand))[
            (svg.card(deck, card) for card in scene.hand.cards)
        ],
        h.p(".report", role="status")[verdict or tinted(scene.status)],
        not verdict and answers,
        footer=(
            button("main", "back")[tr("Go on")]
            if verdict
            else button("", "try", now.at.index, "")[tr("Tell me")]
        ),
    )

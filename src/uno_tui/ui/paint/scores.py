"""The score sheet's rows: each player's hand left over, what it scored, and the total."""

from collections.abc import Sequence

from rich.cells import cell_len

from uno_tui.art.cards import Deck, symbols_in
from uno_tui.art.colors import blend, ink_on
from uno_tui.art.look import Look
from uno_tui.core.cards import COLOR_OF, RANK_OF
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import tr, trp
from uno_tui.present.seats import TEAMS
from uno_tui.present.sheet import in_place_of_a_hand
from uno_tui.text.cast import Character
from uno_tui.text.names import Names, in_order, shown_name
from uno_tui.text.short_names import clip, short_names
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.paint.seats import seat_ink

ROW_HEIGHTS = (9, 7, 5, 3, 2, 1)
_NUMBERS = 13  # columns, for what was scored and the total


def paint_players(
    canvas: Canvas,
    rect: Rect,
    look: Look,
    sheet: ScoreSheet,
    cast: Sequence[Character],
    number: int,
    counted: float,
) -> None:
    """Paint a row for each player, as the sheet stood after round `number`.

    `counted` is how much of that round's score has been counted so far, from 0 to 1.
    """
    palette = look.palette
    names = Names.of(sheet)
    race = sheet.race()
    deck = Deck.of(look, names)
    round_ = sheet.rounds[number - 1] if number else None
    height = (rect.height - 1) // len(cast)
    face_rows = min(height - 1, rect.width // 18) if height > 4 else 0
    face_width = portrait(look, cast[0], "calm", face_rows).area.width
    players = tuple(map(shown_name, names.players))
    name_width = min(max(6, *map(cell_len, players)), rect.width // 5) + 1
    bar_width = rect.width // 6 if rect.width > 60 and not sheet.terms.is_one_round else 0
    name_x = rect.x + face_width + 1 if face_width else rect.x
    left = name_x + name_width + (2 if sheet.terms.way.in_pairs else 0)
    hands = Rect(left, 0, rect.right - bar_width - _NUMBERS - 1 - left, height)
    _paint_headings(canvas, hands._replace(y=rect.y), look, has_a_round=bool(round_))
    goal = max(1, *race[-1], 0 if sheet.terms.rounds else sheet.terms.target)
    short = short_names(players, name_width - 1)
    for seat in range(len(cast)):
        top = rect.y + 1 + seat * height
        team = sheet.team(seat)
        y = top + ((height - 2) // 2 if height > 3 else 0)
        ink = seat_ink(look, team[0])
        if face_width:
            has_won = round_ and round_.winner in team
            face = portrait(look, cast[seat], "glad" if has_won else "calm", face_width // 2)
            canvas.paste(face, rect.x, top + (height - face.area.height - 1) // 2)
        name = (f"{TEAMS[team[0]]} " if len(team) > 1 else "") + short[seat]
        canvas.write(name_x, y, name, ink, bold=True)
        gain = round(round_.gains[seat] * counted) if round_ else 0
        if round_ and (remark := in_place_of_a_hand(sheet, number, seat)):
            remark_ink = palette.accent if seat == round_.winner else palette.muted
            canvas.write(hands.x, y, clip(remark, hands.width), remark_ink)
        elif round_:
            hand = round_.hands[seat]
            most = max(map(len, round_.hands))
            _paint_left_over(canvas, hands._replace(y=top), y, deck, hand, most, counted)
        total = race[max(0, number - 1)][seat] + gain
        scored = f"+{gain}" if round_ and round_.gains[seat] else ""
        canvas.write(hands.right, y, f"{scored:>6}", palette.accent, bold=True)
        canvas.write(hands.right + 6, y, f"{total:>7}", palette.text, bold=True)
        filled = min(bar_width, max(total > 0, bar_width * total // goal))
        faint = blend(palette.background, palette.muted, 0.5)
        canvas.write(rect.right - bar_width, y, "░" * bar_width, faint)
        canvas.write(rect.right - bar_width, y, "█" * filled, ink)


def _paint_headings(canvas: Canvas, hands: Rect, look: Look, has_a_round: bool) -> None:
    """Paint the headings of the hands, and of the two columns of numbers to their right."""
    ink = look.palette.muted
    # Translators: over each player's total. At most 6 letters.
    total = clip(trp("score column", "Total"), 6)
    canvas.write(hands.right + 6, hands.y, total.rjust(7), ink)
    if has_a_round:
        # Translators: over what each player scored in this round.
        scored = trp("score column", "Round")
        x = hands.right + 6 - cell_len(scored)
        # Translators: over the cards that each player still held.
        canvas.write(hands.x, hands.y, clip(tr("Left over"), x - hands.x - 1), ink)
        canvas.write(x, hands.y, scored, ink)


def _paint_left_over(
    canvas: Canvas, rect: Rect, y: int, deck: Deck, hand: Sequence[str], most: int, counted: float
) -> None:
    """Paint a hand left over. Each card gets its value as it is counted, and the sum comes last.

    They are drawn as cards only if the longest hand, of `most` cards, can be too.
    """
    palette = deck.look.palette
    worth = deck.edition.worth
    are_cards = all(piece in COLOR_OF for piece in hand)
    hand = in_order(hand) if are_cards else hand
    done = hand[: round(len(hand) * counted)]
    is_its_own_sum = len(hand) == 1 and hand[0].isdigit()
    total = "" if deck.figures or not hand or is_its_own_sum else f"= {sum(map(worth, done))}"
    room = rect._replace(width=rect.width - (6 if total else 0), height=max(1, rect.height - 1))
    has_room_for_cards = rect.height > 3 and most * 4 <= room.width
    if are_cards and (deck.figures or has_room_for_cards):
        places = paint_hand(canvas, room, deck, Hand(hand, centered=False), 1)
        for card, place in zip(done if total else (), places, strict=False):
            canvas.center(place.row(place.height), str(worth(card)), palette.text, bold=True)
        x = max((place.right for place in places), default=rect.x)
    else:
        rows = Rect(rect.x, y, rect.width, rect.bottom - y)
        x, y = _paint_chips(canvas, rows, deck, hand, len(done), len(total) + 1)
    canvas.write(x + 1, y, total, palette.muted)


def _paint_chips(
    canvas: Canvas, rect: Rect, deck: Deck, hand: Sequence[str], done: int, spare: int
) -> tuple[int, int]:
    """Paint cards as small labels, with the values of the first `done` of them.

    Return the (x, y) where they end, which leaves `spare` columns free.
    """
    palette = deck.look.palette
    x = rect.x
    y = rect.y
    for n, piece in enumerate(hand):
        rank = RANK_OF.get(piece, piece)
        label = (
            deck.index(piece) if piece in COLOR_OF else symbols_in(deck.language).get(rank, rank)
        )
        value = "" if rank.isdigit() else f"({deck.edition.worth(piece)})"  # a number is its value
        is_last = n + 1 == len(hand)
        width = len(label + value)
        if y + 1 < rect.bottom and x + width + (spare if is_last else 0) > rect.right:
            x, y = rect.x, y + 1
        if y + 1 == rect.bottom and x + width + spare + (0 if is_last else 2) > rect.right:
            return canvas.write(x, y, "…", palette.muted), y
        paper = palette.suit(COLOR_OF[piece]) if piece in COLOR_OF else palette.felt
        x = canvas.write(x, y, label, ink_on(paper), paper, bold=True)
        x = canvas.write(x, y, value if n < done else " " * len(value), ink_on(paper), paper) + 1
    return x - 1, y

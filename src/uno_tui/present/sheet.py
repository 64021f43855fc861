"""What the score sheet says, and offers."""

from uno_tui.core.sheet import ScoreSheet
from uno_tui.present import offers
from uno_tui.present.replay import NO_ROUND
from uno_tui.room.protocol import RoomSnapshot
from uno_tui.table.protocol import Snapshot
from uno_tui.text import mercy, spoken, story
from uno_tui.text.names import Names


def title(sheet: ScoreSheet) -> str:
    """Word the sheet's title: the game, its rule set and its goal."""
    game = sheet.title or sheet.edition.title
    # "Angry Birds" would say nothing more after "UNO Angry Birds".
    rule_set = "" if sheet.game.name in game else sheet.game.name
    return " · ".join(filter(None, [game, rule_set, Names.of(sheet).goal(sheet.terms)]))


def headlines(sheet: ScoreSheet, number: int, remark: str = "") -> tuple[str, str]:
    """Word the headline and the line beneath it, as they stood after round `number`."""
    names = Names.of(sheet)
    if not number:
        return NO_ROUND.removesuffix("."), remark
    round_ = sheet.rounds[number - 1]
    won = names.does(round_.winner, f"win round {number}")
    if sheet.edition.scores_hands and round_.gains[round_.winner]:
        won += f", worth {names.score(round_.points)}"
    if not sheet.winners or number < len(sheet.rounds):
        return won, f"{story.standing(sheet, names, number)} {remark}".strip()
    match = names.together(sheet.winners, "win the match!")
    if sheet.won_with_undo:
        match += " (with undo)"
    return match, remark or (f"{won}." if number > 1 else "")


def by_standing(sheet: ScoreSheet, after: int | None = None) -> list[int]:
    """List the seats with the leader first, as things stood after so many rounds."""
    totals = sheet.race()[-1 if after is None else after]
    sign = 1 if sheet.terms.way.lowest_wins else -1
    return sorted(range(len(totals)), key=lambda seat: (sign * totals[seat], sheet.team(seat)))


def in_place_of_a_hand(sheet: ScoreSheet, number: int, seat: int) -> str:
    """Say why a seat has no cards to count in a round, or nothing if it has some."""
    round_ = sheet.rounds[number - 1]
    if number <= sheet.players[seat].missed:
        return "not here yet"
    if seat in round_.out:
        return f"{mercy.OUT}: counts {round_.worths[seat]}"
    if seat == round_.winner:
        won = "✦ worth least" if round_.blocked else "✦ went out"
        if mercy.was_last_one_in(sheet, number):
            won = "✦ last one in"
        return f"{won}, with undo" if sheet.used_undo(number) else won
    return "partner: not counted" if round_.winner in sheet.team(seat) else ""


def buttons(now: Snapshot, room: RoomSnapshot | None = None) -> dict[str, str]:
    """Return the labels of the buttons on offer, by id."""
    is_won = now.view.phase == "match-over"
    leads = room.leads if room else now.is_owner
    offered = {
        "deal": ("Deal the next round", offers.can_deal(now)),
        "rematch": ("Try again" if now.is_daily else "Rematch", is_won and leads),
        "room": ("Another game" if leads else "The room", is_won and now.is_hosted),
        "back": ("Back to the table", True),
        "replay": ("Replay round", bool(now.sheet.rounds)),
        "review": ("Review", is_won and not now.little_ones),
    }
    return {id: label for id, (label, is_offered) in offered.items() if is_offered}


def in_sentences(now: Snapshot) -> list[str]:
    """Tell the end of a round, or of the match, in sentences."""
    sheet = now.sheet
    names = now.names
    told = story.story(sheet, names) if sheet.winners else [story.standing(sheet, names)]
    lines = [*spoken.round_ending(sheet, now.view.round, names), *filter(None, told)]
    return [spoken.full_stop(line) for line in lines]

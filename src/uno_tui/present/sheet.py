"""What the score sheet says, and offers."""

from uno_tui.core.match_titles import match_title
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import Phrase, tr, translated, trp
from uno_tui.present import offers
from uno_tui.present.replay import NO_ROUND
from uno_tui.present.rule_sets import title_of
from uno_tui.room.protocol import RoomSnapshot
from uno_tui.table.protocol import Snapshot
from uno_tui.text import mercy, spoken, story
from uno_tui.text.names import Names
from uno_tui.text.narrate import match_won


def title(sheet: ScoreSheet) -> str:
    """Word the sheet's title: the game, its rule set and its goal."""
    names = Names.of(sheet)
    # "Angry Birds" would say nothing more after "UNO Angry Birds".
    is_named_already = sheet.game.name in (sheet.title or sheet.edition.title)
    rule_set = "" if is_named_already else title_of(sheet.game.rule_set)
    own = str(match_title(sheet.title)) if sheet.title else names.title
    return " · ".join(filter(None, [own, rule_set, names.goal(sheet.terms)]))


def headlines(sheet: ScoreSheet, number: int, remark: str = "") -> tuple[str, str]:
    """Word the headline and the line beneath it, as they stood after round `number`."""
    names = Names.of(sheet)
    if not number:
        return translated(NO_ROUND).removesuffix("."), remark
    won = str(_round_won(sheet, number, names))
    if not sheet.winners or number < len(sheet.rounds):
        return won, f"{story.standing(sheet, names, number)} {remark}".strip()
    match = str(match_won(sheet.winners, names))
    if sheet.won_with_undo:
        match += f" ({tr('with undo')})"
    return match, remark or (f"{won}." if number > 1 else "")


def _round_won(sheet: ScoreSheet, number: int, names: Names) -> Phrase:
    round_ = sheet.rounds[number - 1]
    if sheet.edition.scores_hands and round_.gains[round_.winner]:
        return names.about(
            round_.winner,
            "You win round {number}, worth {score}",
            "{player} wins round {number}, worth {score}",
            number=number,
            score=names.score(round_.points),
        )
    return names.about(
        round_.winner, "You win round {number}", "{player} wins round {number}", number=number
    )


def by_standing(sheet: ScoreSheet, after: int | None = None) -> list[int]:
    """List the seats with the leader first, as things stood after so many rounds."""
    totals = sheet.race()[-1 if after is None else after]
    sign = 1 if sheet.terms.way.lowest_wins else -1
    return sorted(range(len(totals)), key=lambda seat: (sign * totals[seat], sheet.team(seat)))


def in_place_of_a_hand(sheet: ScoreSheet, number: int, seat: int) -> str:
    """Say why a seat has no cards to count in a round, or nothing if it has some."""
    round_ = sheet.rounds[number - 1]
    if number <= sheet.players[seat].missed:
        return trp("of a player", "not here yet")
    if seat in round_.out:
        # Translators: was knocked out of the round, which counts so many points.
        return trp("of a player", "out: counts {points}", points=round_.worths[seat])
    if seat == round_.winner:
        won = f"✦ {_how_it_was_won(sheet, number)}"
        return f"{won}, {tr('with undo')}" if sheet.used_undo(number) else won
    return trp("of a player", "partner: not counted") if round_.winner in sheet.team(seat) else ""


def _how_it_was_won(sheet: ScoreSheet, number: int) -> str:
    if mercy.was_last_one_in(sheet, number):
        # Translators: won the round, as all the others were knocked out.
        return trp("of a player", "last one in")
    if sheet.rounds[number - 1].blocked:
        # Translators: won a blocked round, with the hand that counts the fewest points.
        return trp("of a player", "worth least")
    # Translators: won the round by playing the last card.
    return trp("of a player", "went out")


def buttons(now: Snapshot, room: RoomSnapshot | None = None) -> dict[str, str]:
    """Return the labels of the buttons on offer, by id."""
    is_won = now.view.phase == "match-over"
    leads = room.leads if room else now.is_owner
    offered = {
        "deal": (tr("Deal the next round"), offers.can_deal(now)),
        "rematch": (tr("Try again") if now.is_daily else tr("Rematch"), is_won and leads),
        "room": (tr("Another game") if leads else tr("The room"), is_won and now.is_hosted),
        "back": (tr("Back to the table"), True),
        # Translators: a button that shows the round again.
        "replay": (tr("Replay round"), bool(now.sheet.rounds)),
        "review": (trp("button", "Review"), is_won and not now.little_ones),
    }
    return {id: label for id, (label, is_offered) in offered.items() if is_offered}


def in_sentences(now: Snapshot) -> list[str]:
    """Tell the end of a round, or of the match, in sentences."""
    sheet = now.sheet
    names = now.names
    told = story.story(sheet, names) if sheet.winners else [story.standing(sheet, names)]
    lines = [*spoken.round_ending(sheet, now.view.round, names), *filter(None, told)]
    return [spoken.full_stop(line) for line in lines]

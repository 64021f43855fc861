"""The table in whole sentences, and moves as people type them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from textwrap import fill

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, COLORS, RANK_NAMES, RANK_OF
from uno_tui.core.errors import BadNotation
from uno_tui.core.house_rules import HOUSE_RULES, NO_STICKERS, in_force
from uno_tui.core.moves import Move
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View
from uno_tui.language import Reader, reading, tr, translated
from uno_tui.text.names import TEXTURES, Names, listing, shown_name, shown_rule_set, standings
from uno_tui.text.rulebook import Rulebook, hand_sizes
from uno_tui.text.typed_words import OF_A_MOVE, in_english


def help_text(can_change_seats: bool, has_guests: bool) -> str:
    """List what can be typed at a table."""
    paragraphs = [
        # Translators: commands are typed in English. Cards, colours and moves can be in yours.
        tr(
            "Type a move's number, or the move: red 5, wild blue, play red-7 swap 2, draw, pass, "
            "accept,\nchallenge, color blue. End a play with all for all of its number, and uno to "
            "call with it.\nOut of turn: uno, catch, or a play to jump in. With several people, "
            "say who: Ann: catch.\nAlso: hand, scores, hint, review (or review Ann, or review "
            "every move), undo, redo, rules,\nreplay (or replay 2), quit."
        )
    ]
    if can_change_seats:
        paragraphs.append(
            # Translators: commands are typed in English.
            tr(
                "To change seats: players, seat Bo hard, seat Bo person, rename Bo to Bea, "
                "replace Bo with Cy."
            )
        )
    if has_guests:
        paragraphs.append(
            # Translators: commands are typed in English.
            tr("With guests: room, players, say (it lists what can be said), name Bea, language.")
        )
    return "\n".join(paragraphs)


def full_stop(text: str) -> str:
    return text if text.endswith(("!", ".")) else f"{text}."


def who_sits(name: str, bot: str | None, away: bool = False) -> str:
    player = shown_name(name)
    if bot:
        return tr("{player}, {level} bot", player=player, level=translated(bot, "level"))
    return tr("{player}, away", player=player) if away else tr("{player}, a person", player=player)


def rules(book: Rulebook) -> str:
    sections = [*book.rules, *book.pieces]
    return "\n".join(f"{section.heading}\n{fill(section.text, 79)}\n" for section in sections)


def own_table(sheet: ScoreSheet) -> list[str]:
    """What a table has added to the box, but for its house rules."""
    edition, game = sheet.edition, sheet.game
    lines = []
    if game.name:
        lines.append(tr("Rule set: {name}", name=shown_rule_set(game.name)))
    if edition.extras:
        wilds = (f"{count} × {edition.rank_noun(card)}" for card, count in edition.extras.items())
        lines.append(tr("Extra wilds: {cards}", cards=", ".join(wilds)))
    if not game.has_usual_hands:
        players = [player.name for player in sheet.players]
        lines.append(tr("Hands: {sizes}", sizes=hand_sizes(edition, players, game.hand_sizes)))
    return lines


def introduction(names: Names, sheet: ScoreSheet) -> str:
    told = [f"{names.title}, {names.goal(sheet.terms)}"]
    told += (translated(HOUSE_RULES[rule].title) for rule in in_force(names.rules))
    told += own_table(sheet)
    told += (_partners(team, names) for team in sheet.teams() if len(team) > 1)
    # Translators: "help" is a command, and stays English.
    return " ".join([*(f"{words}." for words in told), tr("Type help for the commands.")])


def _partners(team: Sequence[int], names: Names) -> str:
    others = listing([names.name(seat) for seat in team if not names.is_you(seat)])
    if any(map(names.is_you, team)):
        return tr("You and {player} are partners", player=others)
    return tr("{players} are partners", players=others)


def round_ending(sheet: ScoreSheet, number: int, names: Names) -> list[str]:
    round_ = sheet.rounds[number - 1]
    left = []
    for seat, hand in enumerate(round_.hands):
        if seat in round_.out:
            told = names.about(
                seat,
                "You are out, and count {score}",
                "{player} is out, and counts {score}",
                score=names.score(round_.worths[seat]),
            )
            left.append(str(told))
        elif hand and (seat != round_.winner or round_.blocked):
            told = names.about(
                seat,
                "You are left with {cards}",
                "{player} is left with {cards}",
                cards=names.hand(hand),
            )
            left.append(str(told))
    scores = standings(names.players, sheet.race()[number])
    if sheet.used_undo(number):
        return [*left, tr("Scores: {scores} (undo was used)", scores=scores)]
    return [*left, tr("Scores: {scores}", scores=scores)]


def shown_hand(challenge: ev.Challenged, names: Names) -> str:
    player, cards = names.label(challenge.accused), names.hand(challenge.hand)
    if names.is_you(challenge.accused):
        return tr("You show: {cards}.", cards=cards)
    return tr("{player} shows you: {cards}.", player=player, cards=cards)


def is_a_turn(line: str) -> bool:
    """Whether a line is, in notation, a move that is made in turn."""
    with suppress(BadNotation):
        return Move.parse(line).kind not in ("uno", "catch")
    return False


def read_move(line: str, view: View, names: Names) -> Move:
    """Read notation, or a card by its name at the table, in English or the reader's language."""
    with suppress(BadNotation):
        return Move.parse(line)
    # Where textures stand for the animals, their names are the ones to type.
    english = line
    for rank in TEXTURES if NO_STICKERS in names.rules else ():
        english = english.replace(names.rank(rank).casefold(), RANK_NAMES[rank])
    english = in_english(english, names.edition, OF_A_MOVE, names.players)
    try:
        with reading(Reader()):
            return _read_english(english, names)
    except BadNotation:
        if english == line:
            raise
        return Move.parse(line)  # which fails too, and quotes the words that were typed


def _read_english(line: str, names: Names) -> Move:
    if line.removeprefix("name ") in COLORS:
        return Move.parse(f"color {line.removeprefix('name ')}")
    words = line.removeprefix("play ").replace(" and name ", " ")
    for seat, name in enumerate(names.players):
        words = re.sub(
            rf" (and )?swap (with )?{re.escape(name.casefold())}$", f" swap {seat}", words
        )
    words = re.sub(r" with all (your|my) [0-9]s\b", " all", words)
    spellings = {name: card for card in COLOR_OF for name in (card.replace("-", " "), card)}
    for card in (*COLOR_OF, *dict.fromkeys(names.edition.deck)):
        rank, color = RANK_NAMES[RANK_OF[card]].lower(), COLOR_OF[card]
        # Some languages put the colour last.
        spellings |= dict.fromkeys(
            [f"{color} {rank}", f"{rank} {color}"] if color else [rank], card
        )
    # The cards of this table come last, so that a family's name for one is never another's.
    for card in (*COLOR_OF, *dict.fromkeys(names.edition.deck)):
        name = " ".join(names.card(card).casefold().split()).replace("’", "'")
        spellings[name.replace("colour", "color")] = spellings[name] = card
    for name in sorted(spellings, key=len, reverse=True):
        if f"{words} ".replace("’", "'").startswith(f"{name} "):
            return Move.parse(f"play {spellings[name]}{words[len(name) :]}")
    return Move.parse(line)

"""The score pad in plain text."""

import re

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.house_rules import MERCY
from uno_tui.core.pad import Scored
from uno_tui.core.pad_deck import check_hands
from uno_tui.core.shown_text import name_key
from uno_tui.language import marked, phrase, tr, translated
from uno_tui.plain.dialogue import QUIT, Dialogue, Leave, agrees, tidied
from uno_tui.table.open_pad import OpenPad
from uno_tui.text import spoken, story
from uno_tui.text.entries import read_hand
from uno_tui.text.names import Names, in_a_sentence, listing, standings
from uno_tui.text.narrate import match_won

# Translators: commands are typed in English. Cards and colours can be in your language.
_HELP = marked("""\
Type the name of whoever went out, and then each other hand: 7 skip wild, +2 +4 9, or a total.
Also: correct 2 (for that round), undo, join Dee (or join Dee 120; join Dee and Eli for partners),
rename Bo to Bea, scores, quit.
Once the match is over, again starts a new pad for the same people.
While hands are being asked for, cancel leaves the round out.""")


class _Cancelled(Exception):
    """The round that was being entered is left out."""


async def keep_score(pad: OpenPad, dialogue: Dialogue) -> None:
    """Keep the score, and return when the same people want a new pad. Raises Leave."""
    dialogue.say(spoken.introduction(Names.of(pad.sheet), pad.sheet))
    _tell(pad, dialogue)
    while True:
        if warning := pad.warning():
            dialogue.say(warning)
        round_ = tr("Round {number}.", number=len(pad.sheet.rounds) + 1)
        # Where a player can be out, going out would mean two things.
        who = tr("Who won?") if MERCY in pad.sheet.game.rules else tr("Who went out?")
        question = f"{round_} {pad.who_is_next()}. {who}"
        if pad.sheet.winners:
            # Translators: commands are typed in English.
            question = tr("Type again, correct, rename, undo or quit.")
        line = await _ask(dialogue, question)
        if line.casefold() == "again" and pad.sheet.winners:
            if await _may_leave(pad, dialogue):
                return
            continue
        try:
            await _obey(pad, dialogue, line)
        except SetupError as error:
            dialogue.say(in_a_sentence(error))
        except _Cancelled:
            dialogue.say(tr("Nothing was written down."))


async def _may_leave(pad: OpenPad, dialogue: Dialogue) -> bool:
    """Whether all is saved, or the person agrees to lose what is not."""
    pad.journal.flush()
    if not pad.journal.trouble:
        return True
    return await agrees(dialogue, tr("The last entries are not saved, and will be lost. Go on?"))


async def _obey(pad: OpenPad, dialogue: Dialogue, line: str) -> None:
    """Carry out a typed line. Raises SetupError if it cannot be done."""
    words = line.casefold()
    sheet = pad.sheet
    is_a_name = line and name_key(line) in (name_key(player.name) for player in sheet.players)
    if is_a_name and not sheet.winners:
        await _enter(pad, dialogue, len(sheet.rounds) + 1, line)
    elif words in QUIT:
        raise Leave
    elif words in ("help", "?", ""):
        dialogue.say(translated(_HELP))
        return
    elif words == "again":
        raise SetupError(phrase("the match is not over yet"))
    elif words == "undo":
        _, told = pad.undo()
        dialogue.say(told)
    elif found := re.fullmatch(r"correct ([0-9]{1,6})", words):
        await _correct(pad, dialogue, int(found[1]))
    elif words.startswith("join "):
        dialogue.say(pad.join(line[len("join ") :]))
    elif words.partition(" ")[0] == "rename":
        dialogue.say(_rename(pad, line[len("rename ") :]))
    elif words != "scores":
        if sheet.winners:
            raise SetupError(phrase("the match is over"))
        await _enter(pad, dialogue, len(sheet.rounds) + 1, line)
    _tell(pad, dialogue)


async def _correct(pad: OpenPad, dialogue: Dialogue, number: int) -> None:
    if not 1 <= number <= len(pad.sheet.rounds):
        raise SetupError(phrase("there is no round {number}", number=number))
    if MERCY in pad.sheet.game.rules:
        question = tr("Who won in round {number}?", number=number)
    else:
        question = tr("Who went out in round {number}?", number=number)
    await _enter(pad, dialogue, number, await _ask(dialogue, question))


def _not_among(typed: str, names: dict[int, str]) -> SetupError:
    players = ", ".join(names.values())
    return SetupError(
        phrase("{typed} is not one of {players}", typed=quoted(typed), players=players)
    )


def _seats_called(who: str, names: dict[int, str]) -> list[int]:
    """Find the seats that a typed name fits.

    An exact match comes first, since a stored pad may hold two names that look the same.
    """
    exact = [seat for seat, name in names.items() if name.casefold() == who.casefold()]
    return exact or [seat for seat, name in names.items() if name_key(name) == name_key(who)]


def _rename(pad: OpenPad, typed: str) -> str:
    """Rename a player, and return the words that tell of it.

    `typed` is "Bo to Bea", or "2 to Bea" for the second player, whose name may be hard to type.
    """
    names = {seat: player.name for seat, player in enumerate(pad.sheet.players)}
    by_number = {str(seat + 1): [seat] for seat in names}
    # Either name may have a "to" of its own.
    splits = [(typed[: to.start()], typed[to.end() :]) for to in re.finditer("(?i) to(?= )", typed)]
    if not splits:
        # Translators: the command is typed in English.
        raise SetupError(phrase("type both names, as in: rename Bo to Bea"))
    meant = [
        (seat, new)
        for old, new in splits
        for seat in _seats_called(old, names) or by_number.get(old, [])
    ]
    if not meant:
        old, _ = splits[0]
        raise _not_among(old, names)
    if len(meant) > 1:
        ways = listing([f"rename {seat + 1} to {new.strip()}" for seat, new in meant], "or")
        raise SetupError(phrase("that fits more than one player: type {commands}", commands=ways))
    [(seat, new)] = meant
    return pad.rename(seat, new)


async def _enter(pad: OpenPad, dialogue: Dialogue, number: int, who: str) -> None:
    """Ask for the hands of round `number`, in which `who` went out, and write it down."""
    sheet = pad.sheet
    playing = {seat: p.name for seat, p in enumerate(sheet.players) if p.missed < number}
    key = name_key(who)
    begun = [seat for seat, name in playing.items() if key and name_key(name).startswith(key)]
    fitting = (_seats_called(who, playing) or begun) if who else []
    if len(fitting) != 1:
        raise _not_among(who, playing)
    [winner] = fitting
    hands: list[tuple[str, ...]] = [()] * len(sheet.players)
    for seat in sheet.counted(winner, number):
        while not hands[seat]:
            if MERCY in sheet.game.rules:
                line = await _ask(dialogue, tr("{player}'s hand, or out?", player=playing[seat]))
            else:
                line = await _ask(dialogue, tr("{player}'s hand?", player=playing[seat]))
            if line.lower() == "cancel":
                raise _Cancelled
            reading = read_hand(line, sheet.edition, sheet.game.rules)
            told = reading.told(sheet.edition)
            dialogue.say(f"{told}." if told else tr("Type the cards, or a total."))
            hands[seat] = () if reading.fault else reading.pieces
    try:
        check_hands(sheet.edition, hands)
    except SetupError as error:
        dialogue.say(tr("With all hands together, {reason}.", reason=error))
        raise _Cancelled from None
    if news := pad.score(Scored(number, winner, tuple(hands))):
        dialogue.say(news)


async def _ask(dialogue: Dialogue, question: str) -> str:
    dialogue.say(f"{question}\n> ", end="")
    return tidied(await dialogue.hear())


def _tell(pad: OpenPad, dialogue: Dialogue) -> None:
    """Say the scores, and who leads or has won."""
    sheet = pad.sheet
    names = Names.of(sheet)
    dialogue.say(tr("Scores: {scores}.", scores=standings(names.players, sheet.totals)))
    if sheet.winners:
        won = str(match_won(sheet.winners, names))
        dialogue.say("\n".join([won, *story.story(sheet, names)]))
    elif standing := story.standing(sheet, names):
        dialogue.say(standing)

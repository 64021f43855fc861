"""The score pad in plain text."""

import re

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.pad import Scored
from uno_tui.core.pad_deck import check_hands
from uno_tui.core.setup import name_key
from uno_tui.plain.dialogue import QUIT, Dialogue, Leave, agrees, tidied
from uno_tui.table.open_pad import OpenPad
from uno_tui.text import spoken, story
from uno_tui.text.entries import read_hand
from uno_tui.text.names import Names, in_a_sentence, standings

_HELP = """\
Type the name of whoever went out, and then each other hand: 7 skip wild, +2 +4 9, or a total.
Also: correct 2 (for that round), undo, join Dee (or join Dee 120; join Dee and Eli for partners),
rename Bo to Bea, scores, quit.
Once the match is over, again starts a new pad for the same people.
While hands are being asked for, cancel leaves the round out."""


class _Cancelled(Exception):
    pass


async def keep_score(pad: OpenPad, dialogue: Dialogue) -> None:
    """Until the same people want to play again. Raises Leave."""
    dialogue.say(spoken.introduction(Names.of(pad.sheet), pad.sheet))
    _tell(pad, dialogue)
    while True:
        if warning := pad.warning():
            dialogue.say(warning)
        asking = f"Round {len(pad.sheet.rounds) + 1}. {pad.who_is_next()}. Who went out?"
        line = await _ask(
            dialogue, "Type again, correct, rename, undo or quit." if pad.sheet.winners else asking
        )
        if line.casefold() == "again" and pad.sheet.winners:
            if await _may_leave(pad, dialogue):
                return
            continue
        try:
            await _obey(pad, dialogue, line)
        except SetupError as error:
            dialogue.say(in_a_sentence(error))
        except _Cancelled:
            dialogue.say("Nothing was written down.")


async def _may_leave(pad: OpenPad, dialogue: Dialogue) -> bool:
    pad.journal.flush()
    if not pad.journal.trouble:
        return True
    return await agrees(dialogue, "The last entries are not saved, and will be lost. Go on?")


async def _obey(pad: OpenPad, dialogue: Dialogue, line: str) -> None:
    words, sheet = line.casefold(), pad.sheet
    is_a_name = line and name_key(line) in (name_key(player.name) for player in sheet.players)
    if is_a_name and not sheet.winners:
        await _enter(pad, dialogue, len(sheet.rounds) + 1, line)
    elif words in QUIT:
        raise Leave
    elif words in ("help", "?", ""):
        dialogue.say(_HELP)
        return
    elif words == "again":
        raise SetupError("the match is not over yet")
    elif words == "undo":
        dialogue.say(pad.undo()[1])
    elif found := re.fullmatch(r"correct ([0-9]{1,6})", words):
        if not 1 <= int(found[1]) <= len(sheet.rounds):
            raise SetupError(f"there is no round {found[1]}")
        await _enter(
            pad, dialogue, int(found[1]), await _ask(dialogue, f"Who went out in round {found[1]}?")
        )
    elif words.startswith("join "):
        dialogue.say(pad.join(line[len("join ") :]))
    elif words.partition(" ")[0] == "rename":
        dialogue.say(_rename(pad, line[len("rename ") :]))
    elif words != "scores":
        if sheet.winners:
            raise SetupError("the match is over")
        await _enter(pad, dialogue, len(sheet.rounds) + 1, line)
    _tell(pad, dialogue)


def _seats_called(who: str, names: dict[int, str]) -> list[int]:
    """As typed comes first, since a stored pad may hold two names that look the same."""
    exact = [seat for seat, name in names.items() if name.casefold() == who.casefold()]
    return exact or [seat for seat, name in names.items() if name_key(name) == name_key(who)]


def _rename(pad: OpenPad, typed: str) -> str:
    """From "Bo to Bea", or "2 to Bea" for the second player, whose name may be hard to type."""
    names = {seat: player.name for seat, player in enumerate(pad.sheet.players)}
    places = {str(seat + 1): [seat] for seat in names}
    # Either name may have a "to" of its own.
    splits = [(typed[: to.start()], typed[to.end() :]) for to in re.finditer("(?i) to(?= )", typed)]
    if not splits:
        raise SetupError("type both names, as in: rename Bo to Bea")
    meant = [
        (seat, new)
        for old, new in splits
        for seat in _seats_called(old, names) or places.get(old, [])
    ]
    if not meant:
        raise SetupError(f"{quoted(splits[0][0])} is not one of {', '.join(names.values())}")
    if len(meant) > 1:
        ways = " or ".join(f"rename {seat + 1} to {new.strip()}" for seat, new in meant)
        raise SetupError(f"that fits more than one player: type {ways}")
    return pad.rename(*meant[0])


async def _enter(pad: OpenPad, dialogue: Dialogue, number: int, who: str) -> None:
    sheet = pad.sheet
    playing = {seat: p.name for seat, p in enumerate(sheet.players) if p.missed < number}
    key = name_key(who)
    begun = [seat for seat, name in playing.items() if key and name_key(name).startswith(key)]
    fitting = (_seats_called(who, playing) or begun) if who else []
    if len(fitting) != 1:
        raise SetupError(f"{quoted(who)} is not one of {', '.join(playing.values())}")
    hands: list[tuple[str, ...]] = [()] * len(sheet.players)
    for seat in sheet.counted(fitting[0], number):
        while not hands[seat]:
            line = await _ask(dialogue, f"{playing[seat]}'s hand?")
            if line.lower() == "cancel":
                raise _Cancelled
            reading = read_hand(line, sheet.edition)
            dialogue.say(f"{reading.told(sheet.edition) or 'Type the cards, or a total'}.")
            hands[seat] = () if reading.fault else reading.pieces
    try:
        check_hands(sheet.edition, hands)
    except SetupError as error:
        dialogue.say(f"With all hands together, {error}.")
        raise _Cancelled from None
    if news := pad.score(Scored(number, fitting[0], tuple(hands))):
        dialogue.say(news)


async def _ask(dialogue: Dialogue, question: str) -> str:
    dialogue.say(f"{question}\n> ", end="")
    return tidied(await dialogue.hear())


def _tell(pad: OpenPad, dialogue: Dialogue) -> None:
    sheet = pad.sheet
    names = Names.of(sheet)
    dialogue.say(f"Scores: {standings(names.players, sheet.totals)}.")
    if sheet.winners:
        dialogue.say(
            "\n".join([names.together(sheet.winners, "win the match!"), *story.story(sheet, names)])
        )
    elif standing := story.standing(sheet, names):
        dialogue.say(standing)

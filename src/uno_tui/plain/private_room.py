"""Playing in plain text with nobody but the people at this keyboard."""

from functools import partial

from uno_tui.plain.dialogue import Dialogue
from uno_tui.plain.player import PlainPlayer
from uno_tui.room.protocol import RoomConnection, Start


async def play_privately(room: RoomConnection, dialogue: Dialogue) -> None:
    """Play a private room's match, and each rematch, until the player leaves."""
    played = None
    while (match := room.snapshot().match) and match.number != played and (table := room.table()):
        played = match.number
        await PlainPlayer(table, dialogue, rematch=partial(room.send, Start(rematch=True))).play()

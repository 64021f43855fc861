"""The question before going on with a match that was played with guests."""

from uno_tui.language import marked
from uno_tui.room.guests_of import Guests
from uno_tui.text.names import listing

ANSWERS = {"room": marked("Open the room"), "here": marked("Play here"), "no": marked("Cancel")}


def how_to_go_on(guests: Guests) -> str:
    """The question to which ANSWERS are the answers."""
    return (
        f"{_played_with(guests)}\n\n"
        "Open the room, and they can join again over the network.\n\n"
        f"Or play here, passing this keyboard round. {_what_is_shown(guests)}"
    )


def whether_to_play_here(guests: Guests, host_command: str) -> str:
    """The question for plain text, to which the answer is yes or no."""
    return (
        f"{_played_with(guests)}\n"
        f"To open the room again, answer no and run `{host_command}`, "
        "with any --listen or ports that you gave before.\n"
        f"You can also pass this keyboard round. {_what_is_shown(guests)} Play here?"
    )


def _played_with(guests: Guests) -> str:
    if guests.doubt:
        return f"This match was hosted, and any of its people may be a guest: {guests.doubt}."
    return f"This match was played with guests: {listing(guests.names)}."


def _what_is_shown(guests: Guests) -> str:
    hands = "hand" if len(guests.names) == 1 else "hands"
    return f"That shows the {hands} of {listing(guests.names)} on this screen."

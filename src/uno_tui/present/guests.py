"""The question before going on with a match that was played with guests."""

from uno_tui.language import marked, tr
from uno_tui.room.guests_of import Guests
from uno_tui.text.names import listing, shown_name

ANSWERS = {"room": marked("Open the room"), "here": marked("Play here"), "no": marked("Cancel")}


def how_to_go_on(guests: Guests) -> str:
    """The question to which ANSWERS are the answers."""
    in_the_room = tr("Open the room, and they can join again over the network.")
    here = tr("Or play here, passing this keyboard round.")
    return f"{_played_with(guests)}\n\n{in_the_room}\n\n{here} {_what_is_shown(guests)}"


def whether_to_play_here(guests: Guests, host_command: str) -> str:
    """The question for plain text, to which the answer is yes or no."""
    in_the_room = tr(
        "To open the room again, answer no and run `{command}`, "
        "with any --listen or ports that you gave before.",
        command=host_command,
    )
    here = [tr("You can also pass this keyboard round."), _what_is_shown(guests), tr("Play here?")]
    return "\n".join([_played_with(guests), in_the_room, " ".join(here)])


def _played_with(guests: Guests) -> str:
    if guests.doubt:
        return tr(
            "This match was hosted, and any of its people may be a guest: {reason}.",
            reason=guests.doubt,
        )
    return tr("This match was played with guests: {players}.", players=_listed(guests))


def _what_is_shown(guests: Guests) -> str:
    if len(guests.names) == 1:
        return tr("That shows the hand of {player} on this screen.", player=_listed(guests))
    return tr("That shows the hands of {players} on this screen.", players=_listed(guests))


def _listed(guests: Guests) -> str:
    return listing([shown_name(name) for name in guests.names])

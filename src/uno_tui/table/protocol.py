"""All that passes between a table and a front end: Snapshots one way, commands the other."""

from collections.abc import AsyncIterator
from typing import Literal, Protocol, Self

from msgspec import Struct

from uno_tui.bots.findings import Rating, Review
from uno_tui.core.events import OVER, Cards, Event
from uno_tui.core.holders import Holder
from uno_tui.core.moves import Move
from uno_tui.core.setup import Player, UndoPolicy
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View
from uno_tui.language import marked
from uno_tui.storage.settings import Settings
from uno_tui.text.names import Names

SLOWNESS = {"slow": 2.0, "normal": 1.0, "fast": 0.5, "instant": 0.0}
REACTIONS = (
    marked("Well played!", "reaction"),
    marked("Oh no!", "reaction"),
    marked("Ha ha!", "reaction"),
    marked("Ouch!", "reaction"),
    marked("Your turn!", "reaction"),
    marked("Back in a minute", "reaction"),
)


class Pace(Struct, frozen=True, kw_only=True):
    """How the owner of a table likes it run."""

    slowness: float = 1.0
    time_to_catch: float | Literal["key"] = 1.5
    automatic_call: bool = False
    automatic_draw: bool = False
    typed: bool = False  # in plain text, where nothing can happen during a person's turn

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(
            slowness=SLOWNESS[settings.pace],
            time_to_catch=settings.time_to_catch,
            automatic_call=settings.automatic_call,
            automatic_draw=settings.automatic_draw,
        )


# What the game waits for


class ToMove(Struct, frozen=True):
    """A seat is to move."""

    seat: int
    asked: bool = True  # a person must decide; else the table makes the move


class TimeToReact(Struct, frozen=True):
    """People may catch, call late or jump in before any bot does."""

    until_key: bool = False


class Vote(Struct, frozen=True):
    """The question whether to undo, or to redo."""

    number: int  # the same for as long as it is the same question
    question: str
    details: str  # the moves that an undo takes back, and whether cards were seen
    is_redo: bool
    askers: tuple[int, ...]
    awaited: tuple[int, ...]  # the seats that have not said yes
    awaits_you: bool
    lapses_at: float | None  # as a no


class Paused(Struct, frozen=True):
    """The game stands still."""


class Over(Struct, frozen=True):
    """The round is over, or the match is."""

    awaited: tuple[int, ...] = ()  # once somebody is ready for the deal: those who are not


Waiting = ToMove | TimeToReact | Vote | Paused | Over


class SeatInfo(Struct, frozen=True):
    """The player in a seat, and whether they are here."""

    name: str
    bot: str | None = None
    guest: bool = False
    away: bool = False
    face: str | None = None
    is_expected: bool = False  # away, as they have not come yet
    is_minded: bool = False  # a bot plays it until they are back


class TakenBack(Struct, frozen=True):
    """The last undo or redo, for the log."""

    round: int
    events: int  # how many of that round stand before it
    words: str


class Said(Struct, frozen=True):
    """A seat's latest reaction."""

    number: int  # rises with each
    time: float
    seat: int
    words: str  # in English, to be shown as `translated(words, "reaction")`


class Snapshot(Struct, frozen=True, kw_only=True):
    """What one front end may know of a table at one moment, in its reader's language."""

    revision: int  # rises with every change, an undo too
    time: float  # by the table's clock, in seconds
    public: View  # an onlooker's
    own: dict[int, View]  # of each seat that this front end plays
    seats: tuple[SeatInfo, ...]
    sheet: ScoreSheet
    waiting: Waiting
    home: int = 0  # the seat that it sits at or behind
    jump_count: int = 0  # rises when the game jumps, as at an undo: there is no motion to show
    is_fresh: bool = False  # nothing has happened but the first deal
    slowness: float = 1.0
    undo: UndoPolicy = "free"
    can_redo: bool = False
    taken_back: TakenBack | None = None
    little_ones: bool = False
    open_hands: tuple[Cards, ...] = ()  # for little ones
    said: tuple[Said, ...] = ()
    is_owner: bool = True
    is_hosted: bool = False
    waits_for_the_start: bool = False  # which the host gives
    leader: str = ""  # the name of the room's, unless the host leads
    is_alone: bool = False  # against bots, with nobody looking on
    is_daily: bool = False
    is_for_fun: bool = False  # a try at a daily deal that does not count
    hints: bool = True
    turn_ends_at: float | None = None  # while a limit runs
    by_bots: dict[int, int] = {}  # by place in the round's events: the seat that a bot moved for
    trouble: str | None = None  # why the last moves are not saved
    notice: str | None = None
    stand_ins: tuple[str, ...] = ()  # for each bot level that has failed, a sentence

    @property
    def view(self) -> View:
        """The View of its one seat; with none, or several at one keyboard, an onlooker's."""
        return self.own[self.home] if len(self.own) == 1 else self.public

    @property
    def is_over(self) -> bool:
        """Whether the round is over, or the match."""
        return self.public.phase in OVER

    def view_of(self, seat: int) -> View:
        return self.own.get(seat, self.public)

    @property
    def still_in(self) -> list[int]:
        """The seats of this front end that are still in the round."""
        return [seat for seat in self.own if seat not in self.public.out]

    @property
    def is_out(self) -> bool:
        """Whether all who play here are out of the round, and so can only watch."""
        return bool(self.own) and not self.still_in

    @property
    def has_curtain(self) -> bool:
        return len(self.own) > 1 and not self.little_ones

    @property
    def names(self) -> Names:
        return Names.for_seats(self.sheet, list(self.own))


# Commands


class Play(Struct, frozen=True):
    """Make a move."""

    seat: int
    move: Move


class React(Struct, frozen=True):
    """A person's own key at a shared keyboard: catch, call late or jump in, whichever is possible.

    A jump with a 7 is only admitted: it still needs its `Play`.
    """

    seat: int


class GoOn(Struct, frozen=True):
    """End a time to react that waits for a key."""


class Hurry(Struct, frozen=True):
    """Skip to the next real choice or time to react, when alone against bots.

    For somebody who is out of the round, that is its end.
    """


class Hinted(Struct, frozen=True):
    """The coach has advised on the move that is due, so it will not count as the person's own."""

    seat: int


class Deal(Struct, frozen=True):
    """Be ready for the next deal."""


class Undo(Struct, frozen=True):
    """Ask to take a move back."""


class Redo(Struct, frozen=True):
    """Ask to make again what was taken back."""


class Reply(Struct, frozen=True):
    """Answer the question of an undo or redo."""

    yes: bool


class Hold(Struct, frozen=True):
    """A dialog has opened, or closed. The game waits only for the only front end."""

    on: bool


class Save(Struct, frozen=True):
    """Look that the match is on disk, before anybody is told so."""


class Rename(Struct, frozen=True):
    """Change one's own name."""

    seat: int
    name: str


class Say(Struct, frozen=True):
    """Show a reaction to the others."""

    seat: int
    words: str  # one of REACTIONS


class Reseat(Struct, frozen=True):
    """Change the players of the seats."""

    players: tuple[Player, ...]
    newcomers: tuple[int, ...] = ()  # the seats where a new name is another person's


ForTheGame = Play | React | Deal | Undo | Redo
ForASeat = Play | React | Rename | Say | Hinted
ForOwners = Reseat | Pace
Command = ForTheGame | ForASeat | ForOwners | GoOn | Hurry | Reply | Hold | Save


class Refusal(Struct, frozen=True):
    """The reason why a command was not carried out."""

    reason: str  # a sentence for the player


# The end of a match


class Daily(Struct, frozen=True, kw_only=True):
    """The result of a daily deal. Totals are the player's and then the bot's."""

    date: str
    experts: tuple[int, int]
    is_first: bool
    first: tuple[int, int] | None
    on_time: bool
    streak: int
    fault: str  # why the day is not kept


class Report(Struct, frozen=True):
    """How well each seat played a match."""

    ratings: list[Rating]  # by seat
    daily: Daily | None


# Replays


class Viewpoint(Struct, frozen=True):
    """Where a replay stands, and from which seat."""

    index: int  # of the move
    seat: int
    open_hands: bool = False
    spoiled: bool = False  # the person has asked to see into a round that is still being played
    leaver: int | None = None  # for a review: one of the Outline's, in place of the seat's player


class Outline(Struct, frozen=True, kw_only=True):
    """The shape of a replay: its rounds, its length and its incidents."""

    sheet: ScoreSheet
    last: int  # the index of the last move
    round_starts: tuple[int, ...]
    incidents: tuple[int, ...]  # challenges, catches and penalties
    usual_seat: int
    can_branch: bool
    leavers: tuple[Holder, ...]  # those who left their seat to another
    little_ones: bool


class Replayed(Struct, frozen=True, kw_only=True):
    """The table at one move of a replay."""

    outline: Outline
    at: Viewpoint  # brought within the match
    view: View
    all_hands: tuple[Cards, ...]  # if they are open
    moves: dict[int, tuple[Event, ...]]  # of the round, by index, as far as they may be known
    by_bots: dict[int, int]  # the seat of each of them that a bot made for a person
    is_secret: bool


class Replays(Protocol):
    """Questions about a match so far. Each raises NoReplay if there is nothing to be seen."""

    def outline(self) -> Outline: ...

    def replay(self, wanted: Viewpoint) -> Replayed: ...

    def chances(self, wanted: Viewpoint) -> list[float]:
        """List a seat's chance of the round after each move; none if its hand is hidden."""

    async def review(self, wanted: Viewpoint, finished_only: bool = False) -> Review: ...


class NoReplay(LookupError):
    """There is nothing to replay: only finished rounds may be shown, and there is none."""


class Connection(Replays, Protocol):
    """A front end's connection to a table: one person's, several people's, or a watcher's."""

    def snapshot(self) -> Snapshot: ...

    def snapshots(self) -> AsyncIterator[Snapshot]:
        """Yield each Snapshot, the present one first. Asking for more says that it was shown.

        The front end is at the table from the first until it leaves or the table sends it away.
        """

    async def linger(self, seconds: float) -> None:
        """Wait so long before asking for the next Snapshot, unless there is one sooner."""

    async def report(self) -> Report:
        """How well the finished rounds were played. Raises NoReplay."""

    def send(self, command: Command, seen: int) -> Refusal | None:
        """Send a command. `seen` is the revision that the person was looking at."""

    def leave(self) -> None: ...

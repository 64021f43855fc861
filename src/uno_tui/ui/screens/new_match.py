"""New match: the edition, the players, the target and the house rules."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Checkbox, Label, Select

from uno_tui.bots.levels import DEFAULT_LEVEL
from uno_tui.core.editions import EDITIONS
from uno_tui.core.errors import SetupError
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.scoring import Terms
from uno_tui.core.setup import Player, UndoPolicy, check_player_count
from uno_tui.storage.files import printable
from uno_tui.storage.paths import Folders
from uno_tui.table.lineup import PERSON, Lineup, free_name, last_lineup, remember
from uno_tui.text.names import Names, sentence
from uno_tui.ui.widgets.base import Page
from uno_tui.ui.widgets.controls import Choice, Switch, button, buttons, field, text
from uno_tui.ui.widgets.seats import SeatRow, Seats

_TARGETS = {"points": (1, 100, 200, 300, 500, 1000), "rounds": (1, 2, 3, 5, 10)}
_UNDO: list[tuple[str, UndoPolicy | None]] = [
    ("free; ask if shared", None),
    ("free", "free"),
    ("ask first", "ask"),
    ("off", "off"),
]


class NewMatchScreen(Page[None]):
    AUTO_FOCUS = "#start"

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self._folders, lineup = folders, last_lineup(folders)
        self._first, self._edition = lineup, EDITIONS[lineup.edition]
        self._seats = Seats(lineup.players, removable=True)
        self._target = Choice(self._targets(lineup.target), lineup.target, "target")
        self._undo = Choice(_UNDO, lineup.undo)
        self._youngest = Choice(_numbered(lineup.players), lineup.youngest, "youngest")
        self._asked_about = lineup.players

    def compose(self) -> ComposeResult:
        first = self._first
        yield text("New match", "title")
        with Horizontal(classes="body"):
            with Vertical(id="left"):
                editions = [(edition.title, edition.id) for edition in EDITIONS.values()]
                yield field("Game", Choice(editions, first.edition, "edition"))
                yield field("Play", self._target)
                yield field("Undo", self._undo)
                yield field("Youngest", self._youngest, "ask-youngest")
                yield text("Players, clockwise", "heading")
                yield self._seats
                yield button("Add a player", "add")
            with Vertical(id="right"):
                yield text("House rules", "heading")
                for name, rule in HOUSE_RULES.items():
                    yield Switch(rule.title, name in first.rules, name).add_class(name)
                    yield text(rule.summary, f"muted {name}")
                yield Switch("Little ones", first.little_ones, "little").add_class("little")
                yield text("Open haystacks, slow, calls for you.", "muted little")
        yield text("", "fault", "fault")
        yield buttons(start="Start", back="Back")
        yield text("")

    def on_mount(self) -> None:
        self._show_what_is_offered()

    def _targets(self, also: int) -> list[tuple[str, int]]:
        names = Names(self._edition, ())
        return [
            (names.goal(Terms(n)), n) for n in sorted({*_TARGETS[self._edition.words.score], also})
        ]

    def _show_what_is_offered(self) -> None:
        edition = self._edition
        for name in HOUSE_RULES:
            self.query(f".{name}").set(display=name in edition.house_rules)
        self.query(".little").set(display=edition.has_barn)
        self.query_one("#ask-youngest").display = edition.youngest_starts
        self.uno.restyle(edition.id)

    def _lineup(self) -> Lineup:
        edition, players = self._edition, self._seats.players
        youngest = (self._youngest.selection or 0) if edition.youngest_starts else 0
        return Lineup(
            edition=edition.id,
            players=players,
            rules=tuple(r for r in edition.house_rules if self.query_one(f"#{r}", Switch).value),
            target=self._target.selection or edition.target,
            undo=self._undo.selection,
            youngest=youngest if youngest < len(players) else 0,
            little_ones=edition.has_barn and self.query_one("#little", Switch).value,
        )

    def _check(self) -> bool:
        players = self._seats.players
        if players != self._asked_about:
            youngest, self._asked_about = self._lineup().youngest, players
            self._youngest.offer(_numbered(players), youngest)
        try:
            self._lineup().check()
        except SetupError as error:
            self._complain(error)
            return False
        self._complain("")
        return True

    def _complain(self, error: object) -> None:
        self.query_one("#fault", Label).update(Content(sentence(str(error))))

    def on_input_changed(self) -> None:
        self._check()

    def on_input_submitted(self) -> None:
        self.focus_next()

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.id == "edition" and event.value != self._edition.id:
            self._edition = edition = EDITIONS[str(event.value)]
            self._target.offer(self._targets(edition.target), edition.target)
            for rule in edition.usual_rules:
                self.query_one(f"#{rule}", Switch).value = True
            self._show_what_is_offered()
        self._name_the_first_person()
        self._check()

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        if event.checkbox.id == "little" and event.value:
            for row in self._seats.rows:
                if row.player.bot:
                    row.offer(Player(row.player.name, "easy"))

    def _name_the_first_person(self) -> None:
        """Among several people, nobody can be called "You"."""
        people = [row for row in self._seats.rows if not row.player.bot]
        for number, row in enumerate(people, start=1):
            if len(people) > 1 and row.player.name == PERSON:
                row.offer(Player(f"Player {number}"))

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        seats = self._seats
        if event.button.id == "back":
            self.close()
        elif event.button.id == "start":
            if self._check() and self.app.screen is self:
                remember(lineup := self._lineup(), self._folders)
                self.uno.sit_down(lambda tables: tables.start(lineup))
        else:
            await self._add_or_remove(event.button.parent, seats)

    async def _add_or_remove(self, row: object, seats: Seats) -> None:
        count = len(seats.rows)
        try:
            # With too many for this edition, taking one away is a step the right way.
            wanted = min(count - 1, 2) if isinstance(row, SeatRow) else count + 1
            check_player_count(self._edition, wanted)
        except SetupError as error:
            self._complain(error)
            return
        if isinstance(row, SeatRow):
            self.query_one("#add").focus()
            await seats.drop(row)
        else:
            await seats.add(Player(free_name(seats.players), DEFAULT_LEVEL))
        self._check()


def _numbered(players: tuple[Player, ...]) -> list[tuple[str, int]]:
    return [(printable(player.name) or "?", seat) for seat, player in enumerate(players)]

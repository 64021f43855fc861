"""New match: the edition, the players and a rule set."""

from collections.abc import Callable
from itertools import pairwise

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Checkbox, Input, Select

from uno_tui.art.look import Look
from uno_tui.bots.levels import DEFAULT_LEVEL
from uno_tui.core.errors import SetupError
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import PERSON, Player, check_player_count
from uno_tui.core.sheet import Entrant
from uno_tui.core.shown_text import name_key
from uno_tui.language import phrase, tr, translated, trn, trp
from uno_tui.present import rule_editor
from uno_tui.present.next_game import LITTLE_ONES, UNDO
from uno_tui.storage.files import printable
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.table.lineup import Lineup, free_name
from uno_tui.text.cast import characters
from uno_tui.text.names import sentence, shown_name
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.portraits import paint_group
from uno_tui.ui.screens.rules import RulesScreen
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.controls import DropDown, Switch, button, buttons, field, text
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.games import Games
from uno_tui.ui.widgets.painting import Painting
from uno_tui.ui.widgets.rule_set_row import RuleSetRow
from uno_tui.ui.widgets.seats import BOTS, HERE, Kinds, SeatRow, Seats

_BETWEEN_LOOKS_AT_THE_FILES = 1  # seconds
_HAND = phrase("The cards that this player starts each round with. In brackets: as the rules say.")


class NewMatchScreen(FullScreen[None]):
    """The form in which a line-up is chosen."""

    AUTO_FOCUS = "#start"

    def __init__(
        self,
        lineup: Lineup,
        start: Callable[[Lineup], object],
        title: str = "",
        kinds: Kinds = (HERE, *BOTS),
        warning: str = "",
    ) -> None:
        """Open the form. With no `kinds` of seat it is for real cards: no bots, and no hands.

        `warning` says what is wrong with the file that the line-up should have come from.
        """
        super().__init__()
        self._chosen = replace(lineup, kept_names=lineup.names)
        self._start = start
        self._title = title or tr("New match")
        self._kinds = kinds
        self._warning = warning
        self._profile = self.uno.profile.now
        household = [one.name for one in self._profile.members] if self._profile.people else []
        self._seats = Seats(lineup.players, kinds, removable=True, household=household)
        tables = self.uno.tables
        self._known = RuleSets(tables.library.folders if tables else None)
        self._rules = RuleSetRow(lineup.rule_set, self._known, lambda: self._seats.players)
        self._chosen = self._chosen.with_rule_set(self._rules.rule_set)
        self._length = DropDown(*self._lengths(), "length")
        self._undo = DropDown(
            [(translated(label), undo) for undo, label in UNDO.items()], lineup.undo
        )
        self._youngest = DropDown(_numbered(lineup.players), lineup.youngest, "youngest")
        self._faces, self._hint = Painting(self._paint_faces, id="faces"), text("", id="hint")
        self._asked_about = lineup.players

    def compose(self) -> ComposeResult:
        yield text(self._title, "title")
        with VerticalScroll(classes="body", can_focus=False):
            yield Games(self._rules.editions, self._chosen.edition)
            with Container(classes="columns", id="form"):
                with Vertical(id="left"):
                    yield Horizontal(
                        text(tr("Players, clockwise"), "heading"),
                        # Translators: over each player's number of cards. At most 8 letters.
                        text(trp("cards dealt", "Hand") if self._kinds else "", "muted"),
                        id="over-seats",
                    )
                    yield self._seats
                    yield button(tr("Add a player"), "add")
                with Vertical(id="right"):
                    yield self._rules
                    # Translators: before "first to 500 points" and the like. At most 8 letters.
                    yield field(trp("match length", "Play"), self._length)
                    # Translators: before "ask first", "free" or "off". At most 8 letters.
                    yield field(trp("setting", "Undo"), self._undo, "ask-undo")
                    # Translators: before the name of the youngest player. At most 8 letters.
                    yield field(tr("Youngest"), self._youngest, "ask-youngest")
                    # Translators: a switch that makes the game fit for small children.
                    yield Switch(tr("Little ones"), self._chosen.little_ones, "little")
            with Container(classes="columns", id="below"):
                yield self._faces
        yield self._hint
        own = {"own": tr("Own edition…")} if self.uno.tables else {}
        yield buttons(start=trp("button", "Start"), **own, back=trp("button", "Back"))

    def on_mount(self) -> None:
        self._show_what_is_offered()
        if not self._kinds:
            self._seats.rows[0].ask_the_name()
        self.set_interval(_BETWEEN_LOOKS_AT_THE_FILES, self._follow_the_editions)

    def _follow_the_editions(self) -> None:
        """Show an edition as its file is now, which may be open in an editor beside this."""
        if self._known.editions.is_stale:
            self._rules.show(self._rules.rule_set)

    def _start_an_edition(self) -> None:
        try:
            path, edition = self._known.editions.start_from(self._chosen.edition)
        except SetupError as error:
            self._say(error, is_fault=True)
            return
        self._rules.show(RuleSet.usual(edition))
        self.app.push_screen(RulesScreen.of_a_new_edition(edition, path))

    def _lengths(self) -> tuple[list[tuple[str, str]], str]:
        row = rule_editor.length_row(self._rules.rule_set)
        return [(option.label, option.value) for option in row.options], row.value

    def _show_what_is_offered(self) -> None:
        edition, is_played = self._chosen.edition, bool(self._kinds)
        self.query_one("#little").display = is_played and edition.has_barn
        self.query_one("#ask-undo").display = is_played
        self.query_one("#ask-youngest").display = edition.youngest_starts
        self.uno.restyle(edition)
        self.query_one(Games).show(self._rules.editions, edition)

    def _lineup(self) -> Lineup:
        """Return the chosen line-up, with what the form now holds."""
        players = self._seats.players
        youngest = (self._youngest.selection or 0) if self._chosen.edition.youngest_starts else 0
        seated = replace(
            self._chosen,
            players=players,
            undo=self._undo.selection,
            youngest=youngest if youngest < len(players) else 0,
            little_ones=self._chosen.edition.has_barn and self.query_one("#little", Switch).value,
        )
        return seated.with_rule_set(self._rules.rule_set)

    def _check(self) -> bool:
        players = self._seats.players
        if players != self._asked_about:
            youngest, self._asked_about = self._lineup().youngest, players
            self._youngest.offer(_numbered(players), youngest)
        self._faces.repaint()
        for row in self._seats.rows:
            row.show_usual_hand(self._rules.rule_set.hand_size)
        try:
            self._known.editions.check(self._chosen.edition.id)
            self._lineup().check()
        except SetupError as error:
            self._say(error, is_fault=True)
            return False
        self._explain()
        return True

    def _say(self, words: object, is_fault: bool = False) -> None:
        self._hint.update(Content(sentence(str(words))))
        self._hint.set_class(is_fault, "fault")

    def _explain(self) -> None:
        """Say what the control in focus does."""
        focused = self.focused
        if focused and focused.id == "little":
            self._say(translated(LITTLE_ONES))
        elif focused and focused.has_class("hand-size"):
            self._say(_HAND)
        elif faults := list(filter(None, [self._warning, *self._known.faults])):
            told = str(faults[0])
            if more := len(faults) - 1:
                # Translators: {fault} is a whole message about a file, and more files have faults.
                told = trn("{fault} ({count} more)", "{fault} ({count} more)", more, fault=told)
            self._hint.update(Content(told))
            self._hint.remove_class("fault")
        else:
            self._say("")

    def _paint_faces(self, canvas: Canvas, look: Look) -> None:
        lineup = self._lineup()
        profile = self._profile.with_faces_for(lineup.players, lineup.little_ones)
        known = profile.identified(lineup.players)
        players = tuple(Entrant(printable(one.name), one.bot, face=one.face) for one in known)
        cast = characters(lineup.edition.cast, players, lineup.little_ones)
        paint_group(canvas, canvas.area, look, cast, [shown_name(one.name) for one in players])

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if not self._hint.has_class("fault"):
            self._explain()

    def on_input_changed(self) -> None:
        self._check()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        """Go on to the next name, past the button that would remove this one."""
        later = [b for a, b in pairwise(self._seats.rows) if a is event.input.parent]
        if later:
            later[0].ask_the_name()
        else:
            self.query_one("#add").focus()

    def on_games_chosen(self, event: Games.Chosen) -> None:
        self._rules.show(self._lineup().with_edition(event.edition).rule_set)

    def on_rule_set_row_changed(self) -> None:
        with self.prevent(Select.Changed):
            self._length.offer(*self._lengths())
        self._chosen = self._lineup()
        # Another edition has other characters.
        for row, player in zip(self._seats.rows, self._chosen.players, strict=True):
            if row.player.name != player.name:
                row.rename(player.name)
        self._show_what_is_offered()
        self._check()

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select is self._length and event.value == self._length.value:
            self._set_the_length(str(event.value))
        self._seats.seat_the_chosen()
        # Among several people, nobody can be called "You".
        people = [row for row in self._seats.rows if not row.player.bot]
        for number, row in enumerate(people, start=1):
            if len(people) > 1 and row.player.name == PERSON:
                row.rename(tr("Player {number}", number=number))
        self._check()

    def _set_the_length(self, length: str) -> None:
        rule_set = self._rules.rule_set
        if length != rule_editor.length_row(rule_set).value:
            self._rules.show(rule_editor.with_length(rule_set, length))

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        if event.checkbox.id == "little" and event.value:
            for row in self._seats.rows:
                if row.player.bot:
                    row.offer(Player(row.player.name, "easy"))
        self._faces.repaint()

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "back":
            self.close()
        elif event.button.id == "own":
            question = tr(
                "Make an edition of your own? You get a copy of {edition} as a text file, "
                "in which you can change each card's name, picture, count and points.",
                edition=self._chosen.edition.title_noun,
            )
            Confirm(question, tr("Make the file"), eager=True).then(self._start_an_edition)
        elif event.button.id != "start":
            await self._add_or_remove(event.button.parent)
        else:
            self._follow_the_editions()
            if self._check() and self.app.screen is self:
                self._start(self._lineup())

    async def _add_or_remove(self, row: object) -> None:
        seats, count = self._seats, len(self._seats.rows)
        try:
            # With too many for this edition, taking one away is a step the right way.
            wanted = min(count - 1, 2) if isinstance(row, SeatRow) else count + 1
            check_player_count(self._chosen.edition, wanted)
        except SetupError as error:
            self._say(error, is_fault=True)
            return
        if isinstance(row, SeatRow):
            self.query_one("#add").focus()
            await seats.drop(row)
        elif self._kinds:
            await seats.add(
                Player(free_name(seats.players, self._chosen.edition.cast), DEFAULT_LEVEL)
            )
        else:
            taken = {name_key(player.name) for player in seats.players}
            names = (tr("Player {number}", number=n) for n in range(count + 1, 99))
            name = next(name for name in names if name_key(name) not in taken)
            await seats.add(Player(name))
            seats.rows[-1].ask_the_name()
        self._check()


def _numbered(players: tuple[Player, ...]) -> list[tuple[str, int]]:
    return [(shown_name(printable(one.name)) or "?", seat) for seat, one in enumerate(players)]

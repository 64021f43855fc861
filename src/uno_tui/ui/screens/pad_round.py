"""Entering one round on the pad: who went out, and each other hand, typed or tapped."""

from msgspec import Struct
from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Input

from uno_tui.art.look import Look
from uno_tui.core.errors import SetupError
from uno_tui.core.game import Game
from uno_tui.core.house_rules import MERCY, OUT
from uno_tui.core.pad import Scored
from uno_tui.core.pad_deck import check_hands
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import Phrase, phrase, tr
from uno_tui.text.entries import LONGEST, read_hand
from uno_tui.text.entry_extras import entry_name
from uno_tui.text.names import Names
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.keypad import PickRank, paint_keypad
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.controls import button, buttons, field, text
from uno_tui.ui.widgets.painting import Painting


class Draft(Struct):
    """A round as far as it has been entered: who went out, and each seat's text."""

    winner: int | None
    typed: list[str]


class _Wording(Struct, frozen=True):
    title: str
    how_to_begin: str
    no_winner: str
    example: str  # of what can be typed for a hand


def _wording(game: Game, number: int) -> _Wording:
    if MERCY in game.rules:  # a player can be out, so "went out" would mean two things
        return _Wording(
            tr("Round {number}: who won?", number=number),
            tr("Choose who won, and then enter each other hand."),
            # Translators: "first" means before anything else is entered.
            tr("Choose who won first."),
            # Translators: what can be typed for a hand. "skip" and "out" must be words it reads.
            tr("7 skip, a total, or out"),
        )
    return _Wording(
        # Translators: to go out is to play one's last card.
        tr("Round {number}: who went out?", number=number),
        tr("Choose who went out, and then enter each other hand."),
        # Translators: "first" means before anything else is entered.
        tr("Choose who went out first."),
        # Translators: what can be typed for a hand. "skip" and "wild" are the ranks' names.
        tr("7 skip wild, or a total"),
    )


class PadRoundScreen(FullScreen[Scored]):
    """The form for one round. It closes with the round, once that is whole."""

    AUTO_FOCUS = "#who Button"

    def __init__(self, sheet: ScoreSheet, number: int, draft: Draft) -> None:
        """Open the form for round `number`. What is typed goes into `draft` at once."""
        super().__init__()
        self._sheet = sheet
        self._number = number
        self._draft = draft
        self._names = Names.of(sheet)
        self._wording = _wording(sheet.game, number)
        playing = [seat for seat, player in enumerate(sheet.players) if player.missed < number]
        self._who = {seat: button(self._names.name(seat), f"seat-{seat}") for seat in playing}
        self._inputs = {
            seat: Input(
                draft.typed[seat],
                self._wording.example,
                compact=True,
                max_length=LONGEST,
                select_on_focus=False,
            )
            for seat in playing
        }
        self._readings = {seat: text("", "reading") for seat in playing}
        self._rows = {
            seat: Vertical(
                field(self._names.name(seat), self._inputs[seat]),
                self._readings[seat],
                classes="hand",
            )
            for seat in playing
        }
        self._cards = Painting(self._paint_cards, id="cards")
        if sheet.edition.extras:  # they have a row of their own
            self._cards.styles.height = 8
        self._sum = text(self._wording.how_to_begin, "heading", "sum")
        self.set_class(len(playing) <= 5, "-few")
        self._typing: int | None = None  # whose hand a tap goes to

    def compose(self) -> ComposeResult:
        yield text(self._wording.title, "title")
        yield Container(*self._who.values(), id="who")
        yield VerticalScroll(*self._rows.values(), classes="body", can_focus=False)
        yield self._sum
        yield self._cards
        yield buttons(done=tr("Write it down"), cancel=tr("Cancel"))

    def on_mount(self) -> None:
        for one in self._inputs.values():
            one.cursor_blink = False
        self._add_up()
        for seat in self._counted()[:1]:
            self._inputs[seat].focus()

    def _counted(self) -> list[int]:
        """Return the seats whose hands count, which is none until a winner is chosen."""
        winner = self._draft.winner
        return [] if winner is None else self._sheet.counted(winner, self._number)

    def _add_up(self) -> Scored | None:
        """Show how each entry reads, and the sum. Return the round, if it is whole."""
        sheet = self._sheet
        winner = self._draft.winner
        counted = self._counted()
        hands: list[tuple[str, ...]] = [()] * len(sheet.players)
        worths = [0] * len(hands)
        for seat, row in self._rows.items():
            name = self._names.name(seat)
            self._who[seat].label = Content(f"✦ {name}" if seat == winner else name)
            row.display = seat in counted
            self._draft.typed[seat] = self._inputs[seat].value
            if row.display:
                reading = read_hand(self._inputs[seat].value, sheet.edition, sheet.game.rules)
                self._readings[seat].update(Content(reading.told(sheet.edition)))
                self._readings[seat].set_class(bool(reading.fault), "wrong")
                hands[seat] = () if reading.fault else reading.pieces
                worths[seat] = reading.worth(sheet.edition)
        self._cards.display = bool(counted)
        if winner is None:
            return None
        try:
            check_hands(sheet.edition, hands)
        except SetupError as error:
            self._sum.update(Content(tr("With all hands together, {reason}.", reason=error)))
            return None
        points, gains = sheet.terms.score(sheet.edition, winner, worths)
        if gains[winner]:
            told = self._names.about(
                winner, "You score {points}", "{player} scores {points}", points=points
            )
        else:
            told = phrase("{points} in all", points=points)
        self._sum.update(Content(str(told)))
        is_whole = all(hands[seat] for seat in counted)
        return Scored(self._number, winner, tuple(hands)) if is_whole else None

    def on_input_changed(self) -> None:
        self._add_up()

    def on_input_submitted(self) -> None:
        later = [seat for seat in self._counted() if seat > (self._typing or 0)]
        self.set_focus(self._inputs[later[0]] if later else self.query_one("#done"))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for seat, entry in self._inputs.items():
            if entry is event.widget:
                self._typing = seat

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        if not isinstance(event.action, PickRank) or not (counted := self._counted()):
            return
        entry = self._inputs[self._typing if self._typing in counted else counted[0]]
        typed = entry.value.rstrip(" ,")
        if event.action.rank == OUT:
            entry.value = OUT
        elif event.action.rank:
            typed = "" if typed == OUT else typed
            name = entry_name(self._sheet.edition, event.action.rank)
            entry.value = f"{typed}, {name}" if typed else name
        else:
            entry.value = typed.rpartition("," if "," in typed else " ")[0]
        entry.cursor_position = len(entry.value)
        entry.focus()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "cancel":
            self.close()
            return
        for seat, who in self._who.items():
            if who is event.button:
                self._draft.winner = seat
        scored = self._add_up()
        if scored and event.button.id == "done":
            self.close(scored)
        elif self._draft.winner is None:
            self._sum.update(Content(self._wording.no_winner))
        else:
            self._go_to_what_is_lacking(says_why=event.button.id == "done")

    def _go_to_what_is_lacking(self, says_why: bool) -> None:
        """Focus the first hand that is empty or cannot be read, or else the Done button."""
        game = self._sheet.game
        for seat in self._counted():
            reading = read_hand(self._inputs[seat].value, game.edition, game.rules)
            if reading.fault or not reading.pieces:
                self.set_focus(self._inputs[seat])
                if says_why:
                    self._sum.update(Content(str(self._lack(seat, bool(reading.fault)))))
                return
        self.set_focus(self.query_one("#done"))

    def _lack(self, seat: int, is_unreadable: bool) -> Phrase:
        names = self._names
        if is_unreadable:
            return names.about(seat, "Your hand cannot be read.", "{player}'s hand cannot be read.")
        return names.about(seat, "Your hand is still to come.", "{player}'s hand is still to come.")

    def _paint_cards(self, canvas: Canvas, look: Look) -> None:
        paint_keypad(canvas, look, self._sheet.game)

"""The score pad: the score sheet, with the means to write on it."""

from collections.abc import Sequence

from uno_tui.core.pad import Scored
from uno_tui.language import marked, tr, trp
from uno_tui.table.open_pad import OpenPad
from uno_tui.text.entries import as_typed
from uno_tui.text.names import Names, listing, shown_name
from uno_tui.ui.screens.pad_round import Draft, PadRoundScreen
from uno_tui.ui.screens.sheet import SheetScreen
from uno_tui.ui.widgets.dialogs import AskText, Pick

_RETRY_SAVING = 2.0  # seconds


class PadScreen(SheetScreen[None]):
    """The score sheet of a match played with real cards."""

    KEYS = [
        ("enter", marked("add a round: who won, and what is left")),
        ("↑ ↓", marked("choose a round, to correct it")),
        ("tab", marked("go to the next button")),
        ("esc", marked("go back")),
    ]
    BUTTONS = ("add", "again", "correct", "undo", "join", "rename", "leave")

    def __init__(self, pad: OpenPad) -> None:
        super().__init__(pad.sheet)
        self._pad = pad
        self._warning = ""
        self._news = ""
        self._drafts: dict[int, Draft] = {}  # by round; they outlast a Cancel

    def on_mount(self) -> None:
        self.uno.restyle(self.sheet.edition)
        self._check_saving()

    def offered(self) -> dict[str, str]:
        sheet = self.sheet
        has_room = len(sheet.players) < sheet.edition.most_players
        wanted = {
            "add": not sheet.winners,
            "again": bool(sheet.winners),
            "correct": bool(sheet.rounds),
            "undo": self._pad.pad.can_undo,
            "join": has_room and not sheet.winners,
        }
        labels = {
            "add": tr("Add a round"),
            "again": tr("Play again"),
            # Translators: a verb. The score pad's buttons share one row, so keep each short.
            "correct": trp("button", "Correct"),
            "undo": trp("button", "Undo"),
            # Translators: a button that adds a player in the middle of a match.
            "join": tr("Latecomer"),
            "rename": trp("button", "Rename"),
            "leave": tr("Main menu"),
        }
        return {id: label for id, label in labels.items() if wanted.get(id, True)}

    def remark(self) -> str:
        sheet = self.sheet
        follows = ""
        if self.shown == len(sheet.rounds) and not sheet.winners:
            follows = f"{self._pad.who_is_next()}."
        elif self.shown < len(sheet.rounds) and sheet.winners:
            follows = _who_wins(Names.of(sheet), sheet.winners)
        return self._warning or f"{self._news} {follows}".strip()

    def action_back(self) -> None:
        self.press("leave")

    def press(self, id: str) -> None:
        match id:
            case "add":
                self._enter_round(len(self.sheet.rounds) + 1)
            case "again":
                self.uno.sit_down(lambda tables: tables.pad_again(self.sheet))
            case "correct":
                self.open_round()
            case "undo":
                self._undo()
            case "join":
                self._ask_who_joins()
            case "rename":
                self._ask_who_is_renamed()
            case "leave":
                self.uno.leave_for(self.uno.to_menu)

    def open_round(self) -> None:
        if self.shown:
            self._enter_round(self.shown)

    def _enter_round(self, number: int) -> None:
        def entered(scored: Scored | None) -> None:
            if scored:
                news = self._pad.score(scored)
                del self._drafts[number]
                self._show_the_change(number, news)
                self.set_focus(self._buttons[next(iter(self.offered()))])

        draft = self._drafts.setdefault(number, self._draft_of(number))
        self.app.push_screen(PadRoundScreen(self.sheet, number, draft), entered)

    def _draft_of(self, number: int) -> Draft:
        """Return a round's hands as they would be typed, or blanks for a new round."""
        sheet = self.sheet
        if number > len(sheet.rounds):
            return Draft(None, [""] * len(sheet.players))
        round_ = sheet.rounds[number - 1]
        return Draft(round_.winner, [as_typed(hand, sheet.edition) for hand in round_.hands])

    def _undo(self) -> None:
        number, news = self._pad.undo()
        is_gone = number and number > len(self._pad.sheet.rounds)
        # Its hands are offered again, so that a slip of the finger loses nothing.
        self._drafts = {number: self._draft_of(number)} if number and is_gone else {}
        self._show_the_change(None if is_gone else number, news)

    def _ask_who_joins(self) -> None:
        start = self._pad.usual_start()
        pairs = self.sheet.terms.way.in_pairs

        def join(typed: str) -> None:
            news = self._pad.join(typed)
            self._drafts = {}
            self._show_the_change(None, news)

        who = tr("Which two partners join? As in: Dee, Eli") if pairs else tr("Who joins?")
        # Translators: "they" is one latecomer or two. A score may be typed after the name.
        starts = tr("They start on {score}, unless a score follows.", score=start)
        self.app.push_screen(AskText(f"{who}\n{starts}", "", join))

    def _ask_who_is_renamed(self) -> None:
        # Numbered, since a stored pad may hold names that are blank, or look the same.
        players = enumerate(self.sheet.players, start=1)
        options = [f"{n}. {shown_name(player.name)}" for n, player in players]

        def picked(option: str | None) -> None:
            if option:
                self._ask_the_new_name(options.index(option))

        self.app.push_screen(Pick(trp("button", "Rename"), options), picked)

    def _ask_the_new_name(self, seat: int) -> None:
        def rename(name: str) -> None:
            self._show_the_change(self.shown, self._pad.rename(seat, name))

        old = self.sheet.players[seat].name
        question = tr("What is {player}'s new name?", player=shown_name(old))
        self.app.push_screen(AskText(question, old, rename))

    def _show_the_change(self, number: int | None, news: str = "") -> None:
        self._news = news
        self._check_saving()
        self.show(self._pad.sheet, number)

    def _check_saving(self) -> None:
        """Show any warning about saving, and check again later while there is trouble."""
        was = self._warning
        self._warning = self._pad.warning()
        if self._pad.journal.trouble:
            self.set_timer(_RETRY_SAVING, self._check_saving)
        if was != self._warning:
            self.on_resize()


def _who_wins(names: Names, winners: Sequence[int]) -> str:
    if len(winners) == 1:
        return str(names.about(winners[0], "You win the match.", "{player} wins the match."))
    others = [names.name(seat) for seat in winners if not names.is_you(seat)]
    if len(others) < len(winners):
        return tr("You and {players} win the match.", players=listing(others))
    return tr("{players} win the match.", players=listing(others))

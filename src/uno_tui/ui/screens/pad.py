"""The score pad: the score sheet, with the means to write on it."""

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.pad import Joined, Scored, Undone
from uno_tui.table.open_pad import OpenPad
from uno_tui.text.entries import as_typed
from uno_tui.ui.screens.pad_round import Draft, PadRoundScreen
from uno_tui.ui.screens.sheet import SheetScreen
from uno_tui.ui.widgets.dialogs import AskText

_RETRY_SAVING = 2.0  # seconds


class PadScreen(SheetScreen[None]):
    BUTTONS = {
        "add": "Add a round",
        "correct": "Correct",
        "undo": "Undo",
        "join": "Latecomer",
        "leave": "Main menu",
    }

    def __init__(self, pad: OpenPad) -> None:
        super().__init__(pad.sheet)
        self._pad, self._warning = pad, ""
        self._drafts: dict[int, Draft] = {}  # by round; they outlast a Cancel

    def on_mount(self) -> None:
        self.uno.restyle(self.sheet.edition.id)
        self._look_at_the_file()

    def offered(self) -> dict[str, str]:
        sheet = self.sheet
        has_room = len(sheet.players) < sheet.edition.most_players
        wanted = {"add": not sheet.winners, "correct": sheet.rounds, "undo": self._pad.pad.can_undo}
        wanted["join"] = has_room and not sheet.winners
        return {id: label for id, label in self.BUTTONS.items() if wanted.get(id, True)}

    def remark(self) -> str:
        is_next = not self.sheet.winners and self.shown == len(self.sheet.rounds)
        return self._warning or f"{self._pad.who_is_next()}." * is_next

    def action_back(self) -> None:
        self.press("leave")

    def press(self, id: str) -> None:
        match id:
            case "add":
                self._enter(len(self.sheet.rounds) + 1)
            case "correct":
                self.open_round()
            case "undo":
                self._write(Undone())
            case "join":
                self._ask_who_joins()
            case "leave":
                self.uno.leave_for(self.uno.to_menu)

    def open_round(self) -> None:
        if self.shown:
            self._enter(self.shown)

    def _enter(self, number: int) -> None:
        sheet = self.sheet
        if number not in self._drafts:
            self._drafts[number] = draft = Draft(None, [""] * len(sheet.players))
            for round_ in sheet.rounds[number - 1 : number]:
                draft.winner = round_.winner
                draft.typed = [as_typed(hand, sheet.edition) for hand in round_.hands]

        def entered(scored: Scored | None) -> None:
            if scored:
                self._write(scored)

        self.app.push_screen(PadRoundScreen(sheet, number, self._drafts[number]), entered)

    def _ask_who_joins(self) -> None:
        start, pairs = self._pad.usual_start(), self.sheet.terms.way.in_pairs

        def join(typed: str) -> None:
            names = [part.strip() for part in typed.split(",")]
            score = names.pop() if len(names) > 1 + pairs else str(start)
            if not (score.isascii() and score.isdigit() and len(score) < 8):
                raise SetupError(f"{quoted(score)} is not a score")
            self._write(Joined(tuple(names), int(score)))

        who = "Which two partners join? As in: Dee, Eli" if pairs else "Who joins?"
        self.app.push_screen(
            AskText(f"{who}\nThey start on {start}, unless a comma and a score follow.", "", join)
        )

    def _write(self, change: Scored | Joined | Undone) -> None:
        self._pad.write(change)
        number = change.number if isinstance(change, Scored) else None
        self._drafts = {n: draft for n, draft in self._drafts.items() if number and n != number}
        self._look_at_the_file()
        self.show(self._pad.sheet, number)

    def _look_at_the_file(self) -> None:
        was, self._warning = self._warning, self._pad.warning()
        if self._pad.journal.trouble:
            self.set_timer(_RETRY_SAVING, self._look_at_the_file)
        if was != self._warning:
            self.on_resize()

"""The score sheet of the match at the table."""

from contextlib import suppress

from textual import events

from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import tr, translated, trp
from uno_tui.present import review, status
from uno_tui.present.keys import Do
from uno_tui.present.lobby import tally
from uno_tui.present.replay import own_seat, start_of
from uno_tui.present.sheet import buttons
from uno_tui.table import protocol
from uno_tui.text.names import shown_name
from uno_tui.ui.keys import key_name
from uno_tui.ui.screens.sheet import SheetScreen
from uno_tui.ui.table.front_end import FrontEnd
from uno_tui.ui.widgets.base import work_on
from uno_tui.ui.widgets.dialogs import PickFrom

_FOR_THE_BUTTONS = ("enter", "left", "right")  # whatever the settings give these keys to


class ScoreScreen(SheetScreen[Do]):
    """The score sheet of the open match, with the buttons for going on."""

    BUTTONS = ("copy", "deal", "rematch", "room", "back", "replay", "review", "leave")

    def __init__(self, front: FrontEnd, counting: bool = False) -> None:
        now = front.now
        slowness = now.slowness if counting and front.style.settings.motion else 0
        super().__init__(now.sheet, slowness, now.little_ones)
        self._front, self._was_over = front, now.is_over
        self._found: protocol.Report | None = None
        self._is_copied = False
        if counting:  # the key that played the last card may still be down
            self.guard.come_back()

    def show(self, sheet: ScoreSheet, number: int | None = None) -> None:
        self._found = None
        super().show(sheet, number)
        if review.is_reported(self._front.now):
            work_on(self, self._ask_for_the_report, "report")

    async def _ask_for_the_report(self) -> None:
        with suppress(protocol.NoReplay):  # the others have taken the round back
            self._found = await self._front.connection.report()
            self.on_resize()

    def report(self) -> list[str]:
        now, found = self._front.now, self._found
        if not (self.sheet.winners and review.is_reported(now)):
            return []
        if not found:  # as many rows as will come, so that little moves then
            return [translated(review.REVIEWING), *[""] * (5 if now.is_daily else 1)]
        line = review.line_to_send(found, self.sheet)
        return [*review.report(found, self.sheet, now.names), *([line] if line else [])]

    def follow(self) -> None:
        now = self._front.now
        if self.is_mounted and (now.sheet, now.is_over) != (self.sheet, self._was_over):
            # Whoever is reading an earlier round stays with it.
            is_earlier = self.shown < min(len(self.sheet.rounds), len(now.sheet.rounds))
            self._was_over = now.is_over
            self.show(now.sheet, self.shown if is_earlier else None)
        elif self.is_mounted and now.is_hosted:  # the leader or the remark may have changed
            self.on_resize()

    def remark(self) -> str:
        if asking := status.watched_vote(self._front.now):
            return asking
        room = self.uno.hosted_room
        return tally(room.now) if room and self.sheet.winners else ""

    def offered(self) -> dict[str, str]:
        labels = buttons(self._front.now, self.uno.room.now if self.uno.room else None)
        if "deal" in labels and self.has_class("-upright"):
            labels["deal"] = trp("button", "Deal")
        if self.app.size.width < 100:
            # Translators: a button that goes back to the table where the cards are played.
            labels["back"] = tr("The table")
        if self._front.now.is_daily and self.sheet.winners:  # there is no room for them all
            del labels["back"], labels["replay"]
            # Translators: a button that copies the day's result, which is one line of text.
            labels = {"copy": tr("Copied") if self._is_copied else tr("Copy line"), **labels}
        return labels | ({"leave": tr("Main menu")} if self.uno.tables else {})

    def press(self, id: str) -> None:
        match id:
            case "replay":
                self.open_round()
            case "review":
                self._review()
            case "copy":
                if self._found:
                    self.app.copy_to_clipboard(review.line_to_send(self._found, self.sheet))
                    self._is_copied = True
                    self.on_resize()
            case "deal":
                self._go_on(protocol.Deal())
            case "rematch" if self.uno.room:
                self.uno.room.rematch()
            case "room" if self.uno.room:
                self.uno.room.show_lobby()
            case "leave":
                self.uno.leave_for(self.uno.to_menu)
            case _:
                self.close()

    def _go_on(self, command: protocol.Command) -> None:
        self.close()
        self._front.is_in_front = True  # so that the deal is seen
        self._front.send(command)

    def open_round(self) -> None:
        self._replay(self.shown)

    def _review(self) -> None:
        """Open the review. Where several people share the keyboard, first ask whose."""

        def picked(seat: str | None) -> None:
            if seat is not None:
                self._replay(1, review=True, seat=int(seat))

        now = self._front.now
        if len(now.own) < 2:
            self._replay(1, review=True)
            return
        people = {str(seat): (shown_name(now.sheet.players[seat].name), "") for seat in now.own}
        self.app.push_screen(PickFrom(tr("Whose review?"), people), picked)

    def _replay(self, number: int, review: bool = False, seat: int | None = None) -> None:
        connection = self._front.connection
        # Others may have taken the round back meanwhile.
        if 0 < number <= len((now := connection.snapshot()).sheet.rounds):
            at = start_of(connection.outline(), number, own_seat(now) if seat is None else seat)
            self.uno.show_replay(connection, at, review)

    def on_key(self, event: events.Key) -> None:
        key = key_name(event.key, event.character)
        if self.uno.style.keymap.action(key) is Do.SCORES and key not in _FOR_THE_BUTTONS:
            self.close()

"""The score sheet of the match at the table."""

from textual import events

from uno_tui.core.events import OVER
from uno_tui.table import protocol
from uno_tui.table.replay import Replay
from uno_tui.ui.actions import Do
from uno_tui.ui.screens.sheet import SheetScreen
from uno_tui.ui.table.front_end import FrontEnd


class ScoreScreen(SheetScreen[Do]):
    BUTTONS = dict.fromkeys(("deal", "rematch", "back", "replay", "review", "leave"), "")

    def __init__(self, front: FrontEnd, counting: bool = False) -> None:
        now = front.now
        super().__init__(
            now.sheet, now.slowness * (counting and front.style.settings.motion), now.little_ones
        )
        self._front, self._phase = front, now.view.phase
        if counting:  # the key that played the last card may still be down
            self.guard.come_back()

    def follow(self) -> None:
        now = self._front.now
        if self.is_mounted and (now.sheet, now.view.phase in OVER) != (
            self.sheet,
            self._phase in OVER,
        ):
            # Whoever is reading an earlier round stays with it.
            is_earlier = self.shown < min(len(self.sheet.rounds), len(now.sheet.rounds))
            self._phase = now.view.phase
            self.show(now.sheet, self.shown if is_earlier else None)

    def offered(self) -> dict[str, str]:
        now, is_narrow, labels = self._front.now, self.app.size.width < 100, {}
        if self._phase == "round-over" and (now.own or now.is_owner):
            labels["deal"] = "Deal" if self.has_class("-upright") else "Deal the next round"
        if self._phase == "match-over" and now.is_owner:
            labels["rematch"] = "Rematch"
        labels["back"] = "The table" if is_narrow else "Back to the table"
        if self.sheet.rounds:
            labels["replay"] = "Replay round"
        if self._phase == "match-over" and not now.little_ones:
            labels["review"] = "Review"
        return labels | ({"leave": "Main menu"} if self.uno.tables else {})

    def press(self, id: str) -> None:
        match id:
            case "replay":
                self.open_round()
            case "review":
                self.uno.show_replay(self._replay(1), review=True)
            case "deal":
                self._go_on(protocol.Deal())
            case "rematch":
                self.uno.leave_for(lambda: self._go_on(protocol.Rematch()))
            case "leave":
                self.uno.leave_for(self.uno.to_menu)
            case _:
                self.close()

    def _go_on(self, command: protocol.Command) -> None:
        self.close()
        self._front.is_in_front = True  # so that the deal is seen
        self._front.send(command)

    def open_round(self) -> None:
        # Others may have taken the round back meanwhile.
        if 0 < self.shown <= len(self._front.seat.snapshot().sheet.rounds):
            self.uno.show_replay(self._replay(self.shown))

    def _replay(self, number: int) -> Replay:
        replay = self._front.seat.replay(number)
        if len(self._front.now.own) == 1:
            replay.seat = self._front.now.home
        return replay

    def on_key(self, event: events.Key) -> None:
        if self.uno.style.keymap.action(event.character or "") is Do.SCORES:
            self.close()

"""A rule set as one row: a list of those that are known, and a button to the editor."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Select

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import Player, name_key
from uno_tui.present.rule_sets import UNSAVED, summary
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.ui.widgets.controls import DropDown, button, field, text


class RuleSetRow(Vertical):
    class Changed(Message):
        pass

    def __init__(
        self, rule_set: RuleSet, known: RuleSets, players: Callable[[], Sequence[Player]]
    ) -> None:
        super().__init__()
        self._known, self._players = known, players
        self.rule_set = self._as_known(rule_set.checked())
        self._choice = DropDown(*self._options(), "rule-set")
        self._summary = text(summary(self.rule_set), "muted", "summary")

    def compose(self) -> ComposeResult:
        yield field("Rules", self._choice)
        yield Horizontal(self._summary, button("Change…", "change"), id="details")

    def show(self, rule_set: RuleSet) -> None:
        self.rule_set = self._as_known(rule_set.checked())
        with self.prevent(Select.Changed):
            self._choice.offer(*self._options())
        self._summary.update(Content(summary(self.rule_set)))
        self.post_message(self.Changed())

    def _as_known(self, rule_set: RuleSet) -> RuleSet:
        """Under the name of a known one that plays the same, or else under none."""
        known = sorted(self._known.all(), key=lambda one: one.name != rule_set.name)
        return replace(rule_set, name=next((k.name for k in known if k.plays_as(rule_set)), ""))

    def _options(self) -> tuple[list[tuple[str, int]], int]:
        """By their places among the known ones, and the one that is chosen."""
        known, now = self._known.all(), self.rule_set
        options = [(one.name, place) for place, one in enumerate(known)]
        same = (n for n, one in enumerate(known) if one.name == now.name and one.plays_as(now))
        place = next(same, -1)
        return options if place >= 0 else [(UNSAVED, place), *options], place

    def on_select_changed(self, event: Select.Changed) -> None:
        event.stop()
        place = self._choice.selection
        if place is not None and place >= 0 and place != self._options()[1]:
            self.show(self._known.all()[place])

    def on_drop_down_browsed(self, event: DropDown.Browsed) -> None:
        options, shown = self._options()[0], self.rule_set
        if event.index is not None and event.index < len(options):
            place = options[event.index][1]
            shown = self._known.all()[place] if place >= 0 else shown
        self._summary.update(Content(summary(shown)))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        from uno_tui.ui.screens.rule_editor import RuleEditorScreen

        def edited(rule_set: RuleSet | None) -> None:
            if rule_set:
                self.show(rule_set)

        event.stop()
        # A shipped one is a starting point: what is made from it needs a name of its own.
        is_own = self.rule_set.name in [one.name for one in self._known.own]
        start = self.rule_set if is_own else replace(self.rule_set, name="")
        if self.app.screen is self.screen:
            self.app.push_screen(RuleEditorScreen(start, self._players(), self._keep), edited)

    def _keep(self, rule_set: RuleSet) -> None:
        if not rule_set.name:
            return
        taken = {name_key(one.name) for one in self._known.all()}
        if self.rule_set.name in [one.name for one in self._known.own]:
            taken.remove(name_key(self.rule_set.name))
        if name_key(rule_set.name) in taken:
            raise SetupError(f"there is already a rule set called {quoted(rule_set.name)}")
        if rule_set not in self._known.own:  # else its file keeps its comments
            self._known.keep(rule_set)

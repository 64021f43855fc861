"""A rule set as one row: a list of those that are known, and buttons to change the chosen one."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Select

from uno_tui.core.edition import Edition
from uno_tui.core.errors import SetupError
from uno_tui.core.known_sets import can_change, editions_of
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import Player
from uno_tui.language import tr, translated, trp
from uno_tui.present import rule_sets as words
from uno_tui.present.next_game import in_force, listed_sets
from uno_tui.present.rule_editor import for_this_match, to_start_from
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.text.names import in_a_sentence
from uno_tui.ui.widgets.controls import DropDown, button, field, text
from uno_tui.ui.widgets.dialogs import AskText, Confirm

_NOT_LISTED = -1


class RuleSetRow(Vertical):
    """The choice of a rule set. `rule_set` is the chosen one."""

    class Changed(Message):
        """The chosen rule set may have changed."""

    def __init__(
        self, rule_set: RuleSet, files: RuleSets, players: Callable[[], Sequence[Player]]
    ) -> None:
        super().__init__()
        self._files = files
        self._players = players
        self._take(rule_set)
        self._choice = DropDown(*self._options(), "rule-set")
        self._summary = text(self._in_short(), "muted", "summary")
        self._for_own = Horizontal(
            button(tr("Rename…"), "rename"), button(tr("Delete…"), "delete"), id="for-own"
        )
        self._for_own.visible = can_change(self.rule_set, self._known)

    def compose(self) -> ComposeResult:
        yield field(tr("Rules"), self._choice)
        yield Horizontal(self._summary, button(tr("Change…"), "change"), id="details")
        yield self._for_own

    def _take(self, rule_set: RuleSet) -> None:
        self._known = self._files.known()
        self.rule_set = in_force(rule_set, self._known)

    @property
    def editions(self) -> dict[str, Edition]:
        """The editions to choose from, by their labels."""
        return editions_of(self._known, self.rule_set)

    def show(self, rule_set: RuleSet) -> None:
        """Choose a rule set, as its file is now."""
        self._files.read()
        self._take(rule_set)
        with self.prevent(Select.Changed):
            self._choice.offer(*self._options())
        self._summary.update(Content(self._in_short()))
        self._for_own.visible = can_change(self.rule_set, self._known)
        self.post_message(self.Changed())

    def _in_short(self) -> str:
        """Sum up the chosen rules, and say if they are changed, which the list may cut off."""
        summary = words.summary(self.rule_set)
        return f"{trp('rules', 'Changed')} · {summary}" if self.rule_set.is_changed else summary

    def _options(self) -> tuple[list[tuple[str, int]], int]:
        """Return the labels with their places among the known ones, and the chosen place."""
        listed = listed_sets(self.rule_set, self._known)
        options = [(one.label, place) for place, one in enumerate(listed)]
        for place, one in enumerate(listed):
            if one.is_chosen:
                return options, place
        return [(words.name_in_force(self.rule_set), _NOT_LISTED), *options], _NOT_LISTED

    def on_select_changed(self, event: Select.Changed) -> None:
        event.stop()
        place = self._choice.selection
        _, chosen_place = self._options()
        if place is not None and place not in (_NOT_LISTED, chosen_place):
            self.show(self._known[place].rule_set)

    def on_drop_down_browsed(self, event: DropDown.Browsed) -> None:
        options, _ = self._options()
        said = self._in_short()
        if event.index is not None and event.index < len(options):
            _, place = options[event.index]
            shown = self.rule_set if place == _NOT_LISTED else self._known[place].rule_set
            said = words.summary_with_length(shown)
        self._summary.update(Content(said))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        if self.app.screen is not self.screen:
            return
        self.show(self.rule_set)
        if event.button.id == "change":
            self._edit()
        elif event.button.id == "rename":
            self.app.push_screen(
                AskText(translated(words.NEW_NAME), self.rule_set.name, self._rename)
            )
        else:
            Confirm(words.deleting_question(self.rule_set, self._known), tr("Delete")).then(
                self._delete
            )

    def _edit(self) -> None:
        from uno_tui.ui.screens.rule_editor import RuleEditorScreen

        def accept(edited: RuleSet) -> None:
            self.show(self._files.keep(edited) if edited.name else for_this_match(edited))

        start = to_start_from(self.rule_set, self._known)
        editor = RuleEditorScreen(start, self._players(), accept, self._known)
        self.app.push_screen(editor, lambda _: self.show(self.rule_set))

    def _rename(self, name: str) -> None:
        self._files.rename(self.rule_set, name)
        self.show(self.rule_set)

    def _delete(self) -> None:
        try:
            self._files.delete(self.rule_set)
        except SetupError as error:
            self.app.push_screen(Confirm(in_a_sentence(error)))
            self.show(self.rule_set)
        else:
            self._choice.focus()
            self.show(self.rule_set.unnamed())

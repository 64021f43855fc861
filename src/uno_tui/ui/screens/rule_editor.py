"""The editor of a rule set. It draws the rows that `present` gives, and saves nothing."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input, Select

from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.core.cards import EXTRA_WILDS, Card
from uno_tui.core.errors import SetupError
from uno_tui.core.known_sets import KnownSet
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import Player
from uno_tui.language import tr, translated, trp
from uno_tui.present import rule_editor as editor
from uno_tui.present.rule_sets import how_long
from uno_tui.text.names import Names, in_a_sentence
from uno_tui.text.rulebook import rulebook
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.screens.pick_wild import PickWildScreen
from uno_tui.ui.screens.rules import RulesScreen
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.controls import DropDown, Switch, button, buttons, field, text, text_box
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.painting import Painting

_SETTLE = 0.2  # seconds before a simulation, so that a run of changes starts only one


class RuleEditorScreen(FullScreen[RuleSet]):
    """Closes with the rule set, or with None if it is cancelled or nothing was changed."""

    AUTO_FOCUS = "#row-edition"

    def __init__(
        self,
        rule_set: RuleSet,
        players: Sequence[Player] = (),
        accept: Callable[[RuleSet], object] = lambda _: None,
        known: Sequence[KnownSet] = (),
    ) -> None:
        """The estimate is for `players`. If `accept` raises SetupError, the editor stays open."""
        super().__init__()
        self._first = self._now = rule_set.checked()
        self._players, self._accept, self._known = players, accept, known
        self._rows = {row.key: row for row in editor.rows(self._now, self._known)}
        self._faults: dict[str, str] = {}  # of what is typed, by row
        self._pictured: Card | None = None
        self._estimated: RuleSet | None = None
        self._groups = {name: Vertical(classes="group") for name in editor.GROUPS}
        self._hint, self._estimate = text("", id="hint"), text("", id="estimate")
        self._cards = Painting(self._paint_cards, id="wilds")

    def compose(self) -> ComposeResult:
        yield text(tr("Rule set"), "title")
        with VerticalScroll(classes="body", can_focus=False):
            with Container(classes="columns"):
                for name, group in self._groups.items():
                    with group:
                        yield from self._widgets(name)
            yield self._cards
        yield self._hint
        yield self._estimate
        yield buttons(done=trp("button", "Done"), read=tr("Rulebook"), cancel=tr("Cancel"))

    @property
    def has_unsaved_changes(self) -> bool:
        return self._now != self._first

    def on_mount(self) -> None:
        self._show()

    def _widgets(self, group: str) -> list[Widget]:
        widgets = [_widget(row) for row in self._rows.values() if row.group == group]
        switches = [one.least_width for one in widgets if isinstance(one, Switch)]
        self._groups[group].styles.min_width = max(switches, default=None)
        return [text(translated(group), "heading"), *widgets] if widgets else []

    def _show(self) -> None:
        self.uno.restyle(self._now.boxed_edition)
        self._explain()
        if not (self._estimated and self._estimated.plays_as(self._now)):
            self._estimated = self._now
            self._estimate.update(Content(tr("Working out how long a round takes…")))
            work_on(self, partial(self._simulate, self._now))

    async def _simulate(self, rule_set: RuleSet) -> None:
        await asyncio.sleep(_SETTLE)
        self._estimate.update(Content(await asyncio.to_thread(how_long, rule_set, self._players)))

    def _explain(self, option: int | None = None, of: Widget | None = None) -> None:
        """What the row in focus does, or one of its options."""
        row = self._rows.get(_key(of or self.focused))
        words, self._pictured = (row.explains, row.card) if row else ("", None)
        if row and option is not None and option < len(row.options):
            value, words = row.options[option].value, row.options[option].explains or words
            self._pictured = value if value in EXTRA_WILDS else row.card
        fault = next(iter(self._faults.values()), "")
        self._say(fault or words, bool(fault))
        self._cards.repaint()

    def _say(self, words: str, is_fault: bool) -> None:
        self._hint.update(Content(words))
        self._hint.set_class(is_fault, "fault")

    def _paint_cards(self, canvas: Canvas, look: Look) -> None:
        edition = self._now.table_edition
        cards = [*edition.extras]
        if not cards and self.has_class("-large"):  # the box's own, so that the room is not empty
            cards = [one.cards[0] for one in rulebook(self._now).pieces if len(one.cards) == 1]
        if self._pictured and self.has_class("-low"):
            cards = [self._pictured]
        elif self._pictured and self._pictured not in cards:
            cards.append(self._pictured)
        lifted = frozenset([self._pictured]) if self._pictured else None
        paint_hand(canvas, canvas.area, Deck.of(look, Names(edition, ())), Hand(cards, lifted))

    async def _change(self, control: Widget, value: str) -> None:
        if not control.is_attached or (key := _key(control)) not in self._rows:
            return  # its row has gone since
        self._faults.pop(key, None)
        try:
            self._now = editor.changed(self._now, key, value, self._known)
        except SetupError as error:
            self._faults[key] = in_a_sentence(error)
        was, self._rows = self._rows, {row.key: row for row in editor.rows(self._now, self._known)}
        for name, group in self._groups.items():
            if _shape(was, name, key) != _shape(self._rows, name, key):
                await self._rebuild(name, group)
                wanted = (f"draws-{value}", f"count-{value}", key, "add")
                focus = next(one for one in wanted if one in self._rows)
                self.query_one(f"#row-{focus}").focus()
        self._show()

    async def _rebuild(self, name: str, group: Vertical) -> None:
        kept = [key for key, row in self._rows.items() if row.group != name]
        self._faults = {key: fault for key, fault in self._faults.items() if key in kept}
        async with group.batch():
            await group.remove_children()
            await group.mount_all(self._widgets(name))

    async def on_select_changed(self, event: Select.Changed) -> None:
        await self._change(event.select, str(event.value))

    async def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        await self._change(event.checkbox, editor.ON if event.value else editor.OFF)

    async def on_input_changed(self, event: Input.Changed) -> None:
        await self._change(event.input, event.value)

    def on_input_submitted(self) -> None:
        self.focus_next()

    def on_drop_down_browsed(self, event: DropDown.Browsed) -> None:
        self._explain(event.index, None if event.index is None else event.choice)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if _key(event.widget) or isinstance(event.widget, Button):
            self._explain()

    def _pick_a_wild(self, adding: Button) -> None:
        async def picked(card: str | None) -> None:
            if card:
                await self._change(adding, card)

        if self.app.screen is self:
            options = [option for option in self._rows["add"].options if option.card]
            names = Names(self._now.table_edition, ())
            self.app.push_screen(PickWildScreen(options, names), picked)

    def action_back(self) -> None:
        def answered(answer: str | None) -> None:
            if answer != "no":  # a second Escape goes on backing out
                self.close()

        if not self.has_unsaved_changes:
            self.close()
        else:
            question = tr("Leave, and lose these changes?")
            confirm = Confirm(question, trp("button", "Leave"), trp("button", "Stay"))
            self.app.push_screen(confirm, answered)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "cancel":
            self.close()
        elif event.button.id == "read":
            self.app.push_screen(RulesScreen(rulebook(self._now, self._players)))
        elif _key(event.button):
            self._pick_a_wild(event.button)
        elif self._faults:
            self.query_one(f"#row-{next(iter(self._faults))}").focus()
        elif self._now == self._first:
            self.close()
        elif self.app.screen is self:
            try:
                self._accept(self._now)
            except SetupError as error:
                self._say(in_a_sentence(error), True)
            else:
                self.close(self._now)


def _key(control: Widget | None) -> str:
    name = (control.id or "") if control else ""
    return name.removeprefix("row-") if name.startswith("row-") else ""


def _shape(rows: dict[str, editor.EditorRow], group: str, touched: str) -> list[object]:
    """What a group's widgets would have to be made anew for."""
    return [
        (key, None if key == touched else (row.value, [one.value for one in row.options]))
        for key, row in rows.items()
        if row.group == group
    ]


def _widget(row: editor.EditorRow) -> Widget:
    id = f"row-{row.key}"
    if row.kind == "switch":
        return Switch(row.label, row.value == editor.ON, id)
    if row.kind == "picture":
        return button(f"{row.label}…", id)
    control: Widget
    if row.kind == "choice":
        control = DropDown([(one.label, one.value) for one in row.options], row.value, id)
    else:
        control = text_box(row.value, row.placeholder, id)
    return field(row.label, control).set_class(row.key.startswith("count-"), "count")

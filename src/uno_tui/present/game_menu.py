"""The leader's choice of the next game."""

from collections.abc import Iterator

from msgspec.structs import replace

from uno_tui.core.errors import SetupError
from uno_tui.core.known_sets import can_change, editions_of
from uno_tui.core.rule_set import RuleSet
from uno_tui.language import tr, translated, trp
from uno_tui.present import rule_editor as editor
from uno_tui.present import rule_sets as words
from uno_tui.present.choices import AskForText, Choice, Edit, Go, Menu, MenuAction
from uno_tui.present.next_game import LITTLE_ONES, UNDO, in_force, listed_sets
from uno_tui.room.protocol import (
    AtKeyboard,
    Choose,
    DeleteRules,
    KeepRules,
    RenameRules,
    RoomCommand,
    RoomSnapshot,
)
from uno_tui.table.protocol import Refusal
from uno_tui.text.names import in_a_sentence, sentence

EDITOR = ("game", "rules")  # the words that lead to the rule editor
AT_KEYBOARD = "keyboard"  # the key of the question for a name of somebody at the host's keyboard


def game_menu(now: RoomSnapshot) -> Menu:
    """Return the menu in which the leader chooses the next game."""
    game = replace(now.game, players=(), kept_names=())
    rule_set = game.rule_set
    choices = [
        Choice(one.id, label, Choose(game.with_edition(one)), is_on=one.id == rule_set.edition)
        for label, one in editions_of(now.rule_sets, rule_set).items()
    ]
    sets = [
        Choice(
            one.word,
            one.label,
            Choose(game.with_rule_set(one.rule_set)),
            one.summary,
            one.is_chosen,
        )
        for one in listed_sets(rule_set, now.rule_sets)
        if one.rule_set.edition == rule_set.edition
    ]
    name = words.name_in_force(in_force(rule_set, now.rule_sets))
    undo = [
        Choice(
            id or "usual",
            sentence(translated(label)),
            Choose(replace(game, undo=id)),
            is_on=id == game.undo,
        )
        for id, label in UNDO.items()
    ]
    sets_title, undo_title = tr("Rule set"), trp("setting", "Undo")
    choices += [
        Choice("set", sets_title, Menu(sets_title, sets), name),
        Choice(EDITOR[1], tr("Change the rules"), _editor(now), words.summary(rule_set)),
        # Translators: how long a match is, such as 500 points or 3 rounds.
        replace(_choice(editor.length_row(rule_set)), word="to", label=tr("How long")),
        *_for_a_saved_set(now),
        Choice("undo", undo_title, Menu(undo_title, undo), translated(UNDO[game.undo])),
    ]
    if game.edition.has_barn:
        switched = Choose(replace(game, little_ones=not game.little_ones))
        label, note = tr("Little ones"), translated(LITTLE_ONES)
        choices.append(Choice("little", label, switched, note, game.little_ones, is_switch=True))
    if now.role == "host":
        choices.append(Choice("own", tr("Own edition…"), Go.OWN_EDITION))
    return Menu(tr("The next game"), choices, stays_open=True)


def _for_a_saved_set(now: RoomSnapshot) -> Iterator[Choice]:
    rule_set = now.game.rule_set
    if not can_change(rule_set, now.rule_sets):
        return
    if rule_set.is_changed:
        yield Choice("save", tr("Save the changes"), KeepRules(rule_set), rule_set.name)
    new_name = AskForText("rename", translated(words.NEW_NAME), rule_set.name)
    yield Choice("rename", tr("Rename the rule set…"), new_name)
    question = words.deleting_question(rule_set, now.rule_sets)
    yield Choice("delete", tr("Delete the rule set"), DeleteRules(rule_set), asks=question)


def command_for(now: RoomSnapshot, action: MenuAction) -> RoomCommand | Refusal:
    """Return the command that a menu's action stands for, or why it stands for none."""
    if not isinstance(action, Edit):
        return action
    if action.key == AT_KEYBOARD:
        return AtKeyboard(action.value)
    rule_set = now.game.rule_set
    try:
        if action.key == "name":
            return KeepRules(replace(rule_set, name=action.value.strip()))
        if action.key == "rename":
            return RenameRules(rule_set, action.value.strip())
        changed = editor.changed(rule_set, action.key, action.value)
    except SetupError as error:
        return Refusal(in_a_sentence(error))
    return Choose(now.game.with_rule_set(editor.for_this_match(changed)))


def command_to_adopt(now: RoomSnapshot, edited: RuleSet) -> RoomCommand:
    """Return the command for rules that come whole from an editor: with a name they are saved."""
    if edited.name:
        return KeepRules(edited)
    return Choose(now.game.with_rule_set(editor.for_this_match(edited)))


def _editor(now: RoomSnapshot) -> Menu:
    rule_set = editor.to_start_from(now.game.rule_set, now.rule_sets)
    rows = [row for row in editor.rows(rule_set) if row.key not in ("name", "edition", "length")]
    saving = Choice(
        "save",
        tr("Save as…"),
        AskForText("name", tr("A name for these rules"), rule_set.name),
        rule_set.name,
    )
    return Menu(tr("The rules"), [*map(_choice, rows), saving], stays_open=True)


def _choice(row: editor.EditorRow) -> Choice:
    if row.kind == "switch":
        is_on = row.value == editor.ON
        return Choice(
            row.key,
            row.label,
            Edit(row.key, editor.OFF if is_on else editor.ON),
            row.explains,
            is_on,
            is_switch=True,
        )
    if row.kind == "text":
        return Choice(
            row.key,
            f"{sentence(row.label)}…",
            AskForText(row.key, row.explains, row.value),
            row.value or row.placeholder,
        )
    options = [
        Choice(
            _word(one.value),
            sentence(one.label),
            Edit(row.key, one.value),
            one.explains,
            None if row.kind == "picture" else one.value == row.value,
            card=one.card,
        )
        for one in row.options
        if one.value
    ]
    chosen = next(one.label for one in row.options if one.value == row.value)
    label = sentence(row.label)
    return Choice(row.key, label, Menu(label, options), chosen if row.value else "")


def _word(value: str) -> str:
    """Return a length as it is typed: `100`, or `3 rounds`."""
    unit, _, amount = value.partition("-")
    return {"target": amount, "rounds": f"{amount} rounds"}.get(unit, value)

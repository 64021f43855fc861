"""The Scene for a match being played."""

from uno_tui.core import moves
from uno_tui.core.house_rules import JUMP_IN
from uno_tui.text.advice import advice, verdict
from uno_tui.text.names import in_order, listing
from uno_tui.ui.keys import Keymap, own_keys
from uno_tui.ui.paint.scene import Curtain, Scene, Showing
from uno_tui.ui.paint.words import Button
from uno_tui.ui.table.flow import Flow
from uno_tui.ui.table.projector import recent_log

_NAME_A_COLOR = "Name the colour to go on with."
_SWAP = "You give that player the rest of your hand, and take theirs."
_PROMPT_ADVICE = {
    "king-pig": "King Pig deals to the others until one of them gets the colour you name.",
    "wild4": f"{_NAME_A_COLOR} The next player faces four cards.",
}


def stage(flow: Flow, keymap: Keymap) -> Scene:
    match, order = flow.match, flow.settings.hand_order
    scene = flow.projector.scene(flow.view(), flow.names, match.players, flow.anchor, order)
    scene.keys = _keys(flow, keymap)
    if trouble := flow.host.journal.trouble:
        scene.warning = f"Not saved: {trouble}. Play on; saving is tried again."
    if match.notes.little_ones:
        scene.little_ones = True
        seats = range(len(match.players))
        scene.open_hands = {seat: in_order(match.view(seat).hand, order) for seat in seats}
    if flow.curtain_down:
        scene.curtain = _curtain(flow)
    _add_aside(scene, flow)
    if not flow.projector.beat:
        _add_choices(scene, flow)
    return scene


def _add_aside(scene: Scene, flow: Flow) -> None:
    (round_number, told, aside), events = flow.aside, scene.view.events
    if aside and round_number == scene.view.round:
        before, after = recent_log(events[:told], scene.names), events[told:]
        scene.log = [*before, [aside], *recent_log(after, scene.names)]


def _add_choices(scene: Scene, flow: Flow) -> None:
    picker, names, view = flow.picker, scene.names, scene.view
    scene.status = [flow.note] if flow.note else advice(view, names)
    scene.alert = flow.refused
    if flow.viewer in flow.host.people and not flow.is_over and not flow.verdict:
        scene.hand, scene.buttons, scene.armed = picker.hand(), picker.buttons, picker.armed
        scene.chosen_button = picker.at - len(picker.cards)
        scene.pile_lit = picker.playable == frozenset() and moves.DRAW in view.legal_moves
        if len(flow.host.people) > 1 and not flow.note:
            scene.status = [f"{names.players[flow.viewer]} · ", *scene.status]
    elif not flow.host.people and not flow.is_over:
        scene.status = [f"{names.whose(view.turn)} turn."]
    scene.question = picker.question(names, private=not flow.curtain_down)

    if flow.verdict:
        title = f"Only you see this: what {names.who(flow.verdict.accused)} held"
        scene.showing = Showing(title, in_order(flow.verdict.hand))
        scene.status = verdict(view, flow.verdict, names)
        scene.buttons, scene.chosen_button = [Button("Go on", "go on")], 0
    elif scene.question:
        can_cancel = picker.prompt[0].card
        if can_cancel and not flow.note:
            usual = _NAME_A_COLOR if picker.prompt[0].color else _SWAP
            scene.status = [_PROMPT_ADVICE.get(can_cancel, usual)]
        scene.buttons = [Button("Put it back", "cancel")] if can_cancel else []
        scene.chosen_button = None
    elif flow.waiting_for_key:
        scene.buttons, scene.chosen_button = [Button("Go on (space)", "go on")], 0
    elif flow.is_over:
        scene.buttons, scene.chosen_button = [Button("Score sheet", "scores")], 0
    elif flow.host.can_redo:
        scene.buttons = [*scene.buttons, Button("Redo", "redo")]


def _curtain(flow: Flow) -> Curtain:
    match, people, view = flow.match, flow.host.people, flow.view()
    seats = len(match.players)
    order = ((view.turn + view.direction * step) % seats for step in range(seats))
    name = match.players[next(seat for seat in order if seat in people)].name
    title = f"{name} is next"
    if view.turn in people and not flow.projector.beat:
        title = f"Pass the keyboard to {name}, then press space"
    keys = zip(own_keys(len(people)), people, strict=True)
    buttons = [Button(f"[{key}] {match.players[s].name}", f"own {key}") for key, s in keys]
    if flow.is_over:
        return Curtain(f"The {view.phase.removesuffix('-over')} is over", "", [])
    deeds = ["catch"]
    if match.edition.late_call:
        deeds.append("call late")
    if JUMP_IN in match.rules:
        deeds.append("jump in")
    return Curtain(title, f"To {listing(deeds, 'or')}, press your own key:", buttons)


def _keys(flow: Flow, keymap: Keymap) -> list[Button]:
    labels = {"scores": "scores", "menu": "menu", "help": "help"}
    if flow.match.notes.undo != "off" and flow.host.people:
        labels = {"undo": "undo"} | labels
    choosing = []
    if flow.viewer in flow.host.people:
        call = flow.match.edition.words.call.split()[-1]
        labels = {
            "play": "play",
            "draw": "draw",
            "call": call,
            "catch": "catch",
            "hint": "hint",
        } | labels
        choosing = [Button("choose", "right", note=keymap.shown("left") + keymap.shown("right"))]
    if flow.match.notes.little_ones:
        labels = {"play": "play", "menu": "menu"}
    shown = {action: keymap.shown(action) for action in labels}
    if shown.get("play") == "enter" and not flow.settings.ascii_only:
        shown["play"] = "⏎"
    return choosing + [Button(label, a, note=shown[a]) for a, label in labels.items()]

"""The Scene for a match being played."""

from collections.abc import Sequence

from uno_tui.core import moves
from uno_tui.core.cards import Card
from uno_tui.core.house_rules import JUMP_IN
from uno_tui.core.view import View
from uno_tui.table.protocol import Moment, Over, Paused
from uno_tui.text import story
from uno_tui.text.advice import advice, taking, verdict
from uno_tui.text.names import in_order, listing, sentence
from uno_tui.text.narrate import Line, narrate
from uno_tui.text.recent import since_your_turn
from uno_tui.ui.actions import Do, OwnKey
from uno_tui.ui.keys import DIGITS, own_key
from uno_tui.ui.paint.scene import Curtain, Scene, Showing
from uno_tui.ui.paint.words import Button
from uno_tui.ui.table.front_end import FrontEnd

_NAME_A_COLOR = "Name the colour to go on with."
_SWAP = "You give that player the rest of your hand, and take theirs."
_PROMPT_ADVICE = {
    "king-pig": "King Pig deals to the others until one of them gets the colour you name.",
    "wild4": f"{_NAME_A_COLOR} The next player faces four cards.",
}


def stage(front: FrontEnd) -> Scene:
    now, settings = front.now, front.style.settings
    names, sheet = now.names, now.sheet
    scene = front.animation.scene(front.view, names, sheet, front.anchor, settings, now.little_ones)
    view, back = scene.view, now.taken_back
    scene.keys, scene.tip = _keys(front), front.tip
    if now.trouble:
        scene.warning = f"Not saved: {now.trouble}. Play on; saving is tried again."
    elif now.notice:
        scene.warning = "Something else changed this match's file: both are kept. Esc tells more."
    else:
        scene.warning = front.stand_in
    if not sheet.winners:
        finished = min(len(sheet.rounds), view.round - 1)
        scene.standing = [story.lead(sheet, names, finished), story.threat(sheet, names, finished)]
    scene.open_hands = [in_order(hand, settings.hand_order) for hand in _open_hands(front, view)]
    scene.away = [seat for seat, info in enumerate(now.seats) if info.away]
    scene.speech = {**scene.speech, **front.reactions}
    if front.curtain_down:
        scene.curtain = _curtain(front)
    cut = back.events if back and back.round == view.round else 0
    aside: list[Line] = [[back.words]] if back and cut else []
    scene.log = [*narrate(view.events[:cut], names), *aside, *narrate(view.events[cut:], names)]
    scene.log_back, scene.to_you = front.log_back, since_your_turn(view, names)
    if not front.animation.beat:
        _add_choices(scene, front)
    return scene


def _open_hands(front: FrontEnd, view: View) -> list[Sequence[Card]]:
    """While figures are still on their way, a lane does not show them yet."""
    hands = zip(front.now.open_hands, view.sizes, strict=False)
    return [hand[:size] for hand, size in hands]


def _add_choices(scene: Scene, front: FrontEnd) -> None:
    now, picker, names, view = front.now, front.picker, scene.names, scene.view
    scene.status = [front.note] if front.note else advice(view, names)
    scene.alert = front.refused
    if not front.note and (waiting := _waiting_for_others(front)):
        scene.status = [waiting]
    if front.has_hand and not front.is_over and not front.verdict:
        scene.hand, scene.buttons, scene.armed = picker.hand(), picker.buttons, picker.armed
        scene.chosen_button = picker.at - len(picker.cards)
        scene.pile_lit = picker.playable == frozenset() and moves.DRAW in view.legal_moves
        if len(now.own) > 1 and view.turn == front.viewer and not front.note:
            scene.status = [f"{names.players[front.viewer]} · ", *scene.status]
    elif front.curtain_down and view.attack and view.turn in now.own:
        label = f"{sentence(taking(view.attack))} ({front.style.keymap.shown(Do.DRAW)})"
        scene.buttons = [Button(label, Do.ACCEPT)]
    scene.question = picker.question(names, not front.curtain_down, in_shapes=now.little_ones)

    if front.verdict:
        title = f"Only you see this: what {names.who(front.verdict.accused)} held"
        scene.showing = Showing(title, in_order(front.verdict.hand))
        scene.status = verdict(view, front.verdict, names)
        scene.buttons, scene.chosen_button = [Button("Go on", Do.GO_ON)], 0
    elif scene.question:
        can_cancel = picker.prompt[0].card
        if can_cancel and not front.note:
            usual = _NAME_A_COLOR if picker.prompt[0].color else _SWAP
            scene.status = [_PROMPT_ADVICE.get(can_cancel, usual)]
        scene.buttons = [Button("Put it back", Do.CANCEL)] if can_cancel else []
        scene.chosen_button = None
    elif now.waiting == Moment(until_key=True):
        scene.buttons, scene.chosen_button = [Button("Go on (space)", Do.GO_ON)], 0
    elif front.is_over:
        scene.buttons, scene.chosen_button = [Button("Score sheet", Do.SCORES)], 0
    elif now.can_redo and now.own:
        scene.buttons = [*scene.buttons, Button("Redo", Do.REDO)]


def _waiting_for_others(front: FrontEnd) -> str:
    now = front.now
    if isinstance(now.waiting, Over) and now.waiting.awaited:
        awaited = listing([now.names.who(seat) for seat in now.waiting.awaited])
        return f"The deal waits a little for {awaited}."
    if now.is_hosted and now.waiting == Paused() and not now.is_owner:
        return "Waiting for the host to start."
    if now.is_minded:
        return "A bot is minding your seat. The host can hand it back."
    if now.seats[now.view.turn].away and not front.is_over:
        remedy = " Players, in the menu, gives the seat to a bot." * now.is_owner
        return f"{now.seats[now.view.turn].name} is away, and the table waits.{remedy}"
    return ""


def _curtain(front: FrontEnd) -> Curtain:
    now, view = front.now, front.view
    if front.is_over:
        return Curtain(f"The {view.phase.removesuffix('-over')} is over", "", [])
    seats = len(now.seats)
    order = ((view.turn + view.direction * step) % seats for step in range(seats))
    name = now.seats[next(seat for seat in order if seat in now.own)].name
    title = f"{name} is next"
    if view.turn in now.own and not front.animation.beat:
        title = f"Pass the keyboard to {name}, then press space"
    keys = [
        Button(f"[{DIGITS[own_key(seat, seats)]}] {now.seats[seat].name}", OwnKey(seat))
        for seat in now.own
    ]
    deeds = ["catch"]
    if now.sheet.edition.late_call:
        deeds.append("call late")
    if JUMP_IN in view.rules:
        deeds.append("jump in")
    return Curtain(title, f"To {listing(deeds, 'or')}, press your own key:", keys)


def _keys(front: FrontEnd) -> list[Button]:
    now, keymap = front.now, front.style.keymap
    labels = {Do.SCORES: "scores", Do.MENU: "menu", Do.HELP: "help"}
    if now.is_hosted and now.own:
        labels = {Do.SAY: "say"} | labels
    if now.undo != "off" and now.own:
        labels = {Do.UNDO: "undo"} | labels
    choosing = []
    if front.has_hand:
        call = now.sheet.edition.words.call.split()[-1]
        hint = {Do.HINT: "hint"} if now.hints else {}
        labels = (
            {Do.PLAY: "play", Do.DRAW: "draw", Do.CALL: call, Do.CATCH: "catch"} | hint | labels
        )
        choosing = [Button("choose", Do.RIGHT, note=keymap.shown(Do.LEFT) + keymap.shown(Do.RIGHT))]
    if now.little_ones:
        labels = {Do.PLAY: "play", Do.MENU: "menu"}
    shown = {action: keymap.shown(action) for action in labels}
    if shown.get(Do.PLAY) == "enter" and front.style.terminal.symbols:
        shown[Do.PLAY] = "⏎"
    return choosing + [Button(label, a, note=shown[a]) for a, label in labels.items()]

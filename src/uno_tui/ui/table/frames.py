"""The Frame for a match being played: its Scene, the cursor and the keys."""

from msgspec.structs import replace

from uno_tui.language import trp
from uno_tui.present.keys import Do, OwnKey
from uno_tui.present.offers import Offer
from uno_tui.present.scene import Scene, table_scene
from uno_tui.table.protocol import Snapshot
from uno_tui.text.names import shown_name
from uno_tui.ui.actions import Browse
from uno_tui.ui.keys import DIGITS, own_key
from uno_tui.ui.paint.frame import Frame
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.words import Button
from uno_tui.ui.table.front_end import FrontEnd


def table_frame(front: FrontEnd) -> Frame:
    """Build the Frame for what a front end shows now."""
    now = replace(front.now, time=front.time)
    cursor = front.cursor
    animation = front.animation
    scene = table_scene(now, front.chosen, front.style.settings, animation.beat)
    scene.warning = scene.warning or front.notice
    actions = [offer.action for offer in scene.buttons]
    frame = Frame(
        scene=scene,
        hand=hand_of(scene, cursor.at, now.little_ones),
        progress=animation.progress,
        buttons=[_button(offer, front) for offer in scene.buttons],
        chosen_answer=cursor.answer,
        keys=_keys(scene, front),
        tip=front.tip,
        log_back=front.log_back,
    )
    if actions in ([Do.GO_ON], [Do.SCORES]):
        frame.chosen_button = 0
    elif scene.is_choosing and not scene.question:
        frame.chosen_button = cursor.at - len(cursor.cards)
    if scene.curtain and scene.curtain.prompt:
        frame.own_keys = [_own_key_button(now, seat) for seat in now.still_in]
    return frame


def _own_key_button(now: Snapshot, seat: int) -> Button:
    digit = DIGITS[own_key(seat, len(now.seats))]
    return Button(f"[{digit}] {shown_name(now.seats[seat].name)}", OwnKey(seat))


def hand_of(scene: Scene, at: int, is_for_a_child: bool = False) -> Hand:
    """Return a scene's hand, with the cursor on the card `at` if one is being chosen."""
    held = scene.hand
    if not scene.is_choosing or at >= len(held.cards):
        return Hand(held.cards, held.playable, None, held.new, clickable=True)
    can_play = any(move.card == held.cards[at] for move in scene.view.legal_moves)
    if at in held.new:
        label = trp("under a card", "new")
    elif can_play:
        # Translators: a verb. At most 8 letters.
        label = trp("under a card", "play")
    else:
        # Translators: At most 8 letters.
        label = trp("under a card", "chosen")
    return Hand(
        held.cards, held.playable, at, held.new, label, clickable=True, is_framed=is_for_a_child
    )


def _button(offer: Offer, front: FrontEnd) -> Button:
    """Make an offer's button, which names its key where Enter would not press it."""
    if offer.action is Do.GO_ON and not front.verdict:
        return Button(f"{offer.label} ({trp('key', 'space')})", offer.action)
    if offer.action is Do.HURRY and (key := front.style.keymap.shown(Do.HURRY)):
        return Button(f"{offer.label} ({key})", offer.action)
    if offer.action is Do.ACCEPT and front.curtain_down:
        return Button(f"{offer.label} ({front.style.keymap.shown(Do.DRAW)})", offer.action)
    return Button(offer.label, offer.action)


def _keys(scene: Scene, front: FrontEnd) -> list[Button]:
    """Return the keys to name in the bottom row."""
    shown = front.style.keymap.shown
    keys = []
    if front.viewer in front.now.still_in:
        keys.append(
            Button(
                trp("what a key does", "choose"),
                Browse.RIGHT,
                note=shown(Browse.LEFT) + shown(Browse.RIGHT),
            )
        )
    for offer in scene.at_any_time:
        key = shown(offer.action)
        is_symbol = offer.action is Do.PLAY and key == "enter" and front.style.terminal.symbols
        keys.append(Button(offer.label, offer.action, note="⏎" if is_symbol else key))
    return keys

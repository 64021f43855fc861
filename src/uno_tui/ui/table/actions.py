"""What people's keys and clicks do at the table."""

from time import monotonic

from uno_tui.core import moves
from uno_tui.host.catching import LapLocks, Locks
from uno_tui.ui.keys import DIGITS, own_keys
from uno_tui.ui.table.flow import Flow
from uno_tui.ui.table.picker import Picker

OWN_KEY_LOCK = 3.0  # seconds
# These make a move, so the key guard must let them through.
COMMITTING = ("play", "draw", "pass", "accept", "challenge", "answer", "card")


class Actions:
    """Each method returns whether the game has moved on, so that its flow must be run anew."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self._lap_locks, self._timed_locks = LapLocks(), Locks()

    def do(self, action: str) -> bool:
        flow = self.flow
        verb, _, detail = action.partition(" ")
        goes_on = action == "go on" or (action == "play" and not flow.curtain_down)
        if flow.verdict:
            flow.verdict = None if goes_on else flow.verdict
            return goes_on
        if flow.waiting_for_key and goes_on and not self._can_jump_in(action):
            flow.end_moment()
            return True
        if verb == "own" or (verb == "digit" and flow.curtain_down and not flow.picker.prompt):
            return self._own_key(detail)
        if flow.curtain_down and not flow.picker.prompt:
            if action == "go on":
                flow.lift_curtain()
            return not flow.curtain_down
        if not flow.host.people:
            return False
        flow.say("")
        return self._with_the_hand(verb, detail)

    def do_if_racing(self, action: str) -> None:
        """A call or a catch cannot wait for cards to stop moving, as other keys must."""
        flow = self.flow
        racing = ("own", "digit") if flow.curtain_down else ("call", "catch")
        if action.partition(" ")[0] in racing and not flow.is_over:
            flow.catch_up()
            self.do(action)

    def would_commit(self, action: str) -> bool:
        verb, _, detail = action.partition(" ")
        if verb == "card":
            return not self.flow.picker.prompt and int(detail) == self.flow.picker.at
        return verb in COMMITTING

    def _can_jump_in(self, action: str) -> bool:
        picker = self.flow.picker
        return action == "play" and picker.card in (picker.playable or ())

    def _with_the_hand(self, verb: str, detail: str) -> bool:
        flow, picker = self.flow, self.flow.picker
        little = flow.match.notes.little_ones
        match verb:
            case "left" | "right":
                picker.step(1 if verb == "right" else -1, only_sensible=little)
            case "previous" | "next":
                picker.step(1 if verb == "next" else -1, only_sensible=True)
            case "digit":
                picker.point_at(DIGITS.index(detail))
            case "color":
                picker.point_at_color(detail)
            case "card" if picker.prompt or int(detail) != picker.at:
                if not picker.prompt or picker.cancel():
                    picker.point_at(int(detail))
            case "answer" if picker.prompt:
                picker.point_at(int(detail))
                return self._confirm()
            case "play" | "card":
                return self._confirm()
            case "cancel":
                picker.cancel()
            case "draw" | "pass" | "accept" | "challenge" if not picker.prompt:
                taking = verb == "draw" and moves.ACCEPT in picker.view.legal_moves
                return flow.play(picker.view.seat, moves.ACCEPT if taking else moves.Move(verb))
            case "call":
                return self._call()
            case "catch":
                return self._catch()
        return False

    def _confirm(self) -> bool:
        flow = self.flow
        move = flow.picker.confirm()
        if not move:
            flow.guard.new_question()
            return False
        played = flow.play(flow.picker.view.seat, move)
        if played:
            flow.picker.prompt, flow.picker.armed = [], False
        return played

    def _call(self) -> bool:
        flow, view = self.flow, self.flow.picker.view
        if len(view.hand) != 2:
            return flow.play(view.seat, moves.UNO)
        flow.picker.armed = True
        return False

    def _catch(self) -> bool:
        flow, view = self.flow, self.flow.picker.view
        if refusal := self._lap_locks.refusal(view):
            flow.say(refusal, refused=True)
            return False
        return flow.play(view.seat, moves.CATCH)

    def _own_key(self, key: str) -> bool:
        flow, people = self.flow, self.flow.host.people
        seat = dict(zip(own_keys(len(people)), people, strict=True)).get(key)
        if seat is None or flow.is_over:
            return False
        view = flow.match.view(seat)
        options = [m for m in view.legal_moves if m in (moves.CATCH, moves.UNO)]
        options += [m for m in view.legal_moves if m.card and not m.uno and seat != view.turn]
        if not self._timed_locks.admits(seat, bool(options), monotonic(), OWN_KEY_LOCK):
            name = flow.match.players[seat].name
            flow.say(f"A miss: {name}'s key is locked for a moment.", refused=True)
            return False
        if options[0].swap is None:
            return flow.play(seat, options[0])
        flow.picker = Picker(view, flow.settings.hand_order)
        flow.picker.point_at_move(options[0])
        return self._confirm()

"""The status: whose turn it is, what is awaited and for how long, and what has gone wrong."""

from math import ceil

from uno_tui.present.choosing import Chosen, Question
from uno_tui.table.protocol import Over, Snapshot, Vote
from uno_tui.text.advice import advice, verdict
from uno_tui.text.names import listing
from uno_tui.text.tinted import Line

MOST_NAMED = 3  # of those who are waited for, so that it fits a phone


def status(now: Snapshot, chosen: Chosen, question: Question | None = None) -> Line:
    """Word the status line, with the time left before it if a limit runs."""
    line = _status(now, chosen, question)
    return [f"{left} · ", *line] if (left := time_left(now)) else line


def time_left(now: Snapshot) -> str:
    """Say how long is left for the move that is due, if a limit runs."""
    if now.turn_ends_at is None:
        return ""
    return f"{max(0, ceil(now.turn_ends_at - now.time))} s left"


def _status(now: Snapshot, chosen: Chosen, question: Question | None) -> Line:
    view = now.view_of(chosen.viewer)
    names = now.names
    if chosen.verdict:
        return verdict(view, chosen.verdict, names)
    if chosen.note:
        return [chosen.note]
    if question and question.advice:
        return [question.advice]
    waiting = waiting_for_others(now)
    line: Line = [waiting] if waiting else advice(view, names)
    shares_keyboard = len(now.own) > 1
    if shares_keyboard and view.turn == chosen.viewer and not now.is_over:
        return [f"{names.players[chosen.viewer]} · ", *line]
    return line


def waiting_for_others(now: Snapshot) -> str:
    """Say whom the table waits for, unless that is just a player who is thinking."""
    if asking := watched_vote(now):
        return asking
    if isinstance(now.waiting, Over) and now.waiting.awaited:
        return f"The next round starts soon. Waiting for {_who(now, now.waiting.awaited)}."
    if now.waits_for_the_start and not now.is_owner:
        return "Waiting for the host to start."
    awaited = now.seats[now.view.turn]
    if not awaited.away or now.is_over:
        return ""
    if awaited.is_minded:
        return f"A bot is playing for {awaited.name}."
    absence = "has not come yet" if awaited.is_expected else "is away"
    if now.turn_ends_at is not None:
        return f"{awaited.name} {absence}: a bot will move."
    if now.is_owner or any(now.seats[seat].name == now.leader for seat in now.own):
        return f"{awaited.name} {absence}. A bot can play for them: see The room, in the menu."
    return f"{awaited.name} {absence}. {now.leader or 'The host'} can let a bot play for them."


def has_a_say(now: Snapshot, vote: Vote) -> bool:
    """Whether this front end is shown the question of a vote, rather than just told of it."""
    return bool(now.own) or vote.awaits_you


def watched_vote(now: Snapshot) -> str:
    """Tell a watcher, who is not asked about an undo, why the table waits."""
    if not isinstance(vote := now.waiting, Vote) or has_a_say(now, vote):
        return ""
    asks = now.names.together(vote.askers, "ask")
    return f"{asks} to {'redo' if vote.is_redo else 'undo'}, and the table waits for an answer."


def vote_notes(now: Snapshot, vote: Vote) -> list[str]:
    """List the notes beneath a vote's question: what it takes back, and who is awaited."""
    return [note for note in (vote.details, _vote_status(now, vote)) if note]


def _vote_status(now: Snapshot, vote: Vote) -> str:
    """Say who is awaited, unless the question keeps nobody else waiting."""
    if vote.lapses_at is None:
        return ""
    left = max(0, ceil(vote.lapses_at - now.time))
    return f"Waiting for {_who(now, vote.awaited)}. Without a yes in {left} s, play goes on."


def vote_answers(vote: Vote) -> tuple[str | None, str]:
    """Return the labels of yes and no. Those who are not awaited have no yes."""
    if vote.awaits_you:
        return "Redo" if vote.is_redo else "Undo", "Play on"
    return None, "Never mind"


def warning(now: Snapshot) -> str:
    """Warn that the match is not being saved, or that its file was changed from outside."""
    if now.trouble:
        return f"Not saved: {now.trouble}. Play on; saving is tried again."
    if now.notice:
        return "Something else changed this match's file: both are kept. The menu tells more."
    return ""


def saving(now: Snapshot) -> str:
    """Say whether the match is saved, for a menu."""
    return f"Not saved: {now.trouble}." if now.trouble else now.notice or "Every move is saved."


def _who(now: Snapshot, seats: tuple[int, ...]) -> str:
    """List who sits at some seats. Of many, name only one: the reader, if among them."""
    names = now.names
    if len(seats) > MOST_NAMED:
        first = max(seats, key=names.is_you)
        return f"{names.who(first)} and {len(seats) - 1} others"
    return listing([names.who(seat) for seat in seats])


def whose_turn_it_is(now: Snapshot) -> int | None:
    """Return the seat in turn, if this front end plays it."""
    return now.view.turn if now.view.turn in now.own and not now.is_over else None

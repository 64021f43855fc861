"""The status: whose turn it is, what is awaited and for how long, and what has gone wrong."""

from math import ceil

from uno_tui.language import as_noun, noun, nphrase, tr, trp
from uno_tui.present.choosing import Chosen, Question
from uno_tui.present.seats import together
from uno_tui.table.protocol import Over, Snapshot, Vote
from uno_tui.text.advice import advice, verdict
from uno_tui.text.names import listing, shown_name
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
    return tr("{seconds} s left", seconds=seconds_left(now))


def seconds_left(now: Snapshot) -> int:
    """Count the seconds that are left for the move that is due, or 0 if no limit runs."""
    return 0 if now.turn_ends_at is None else max(0, ceil(now.turn_ends_at - now.time))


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
        return [f"{names.name(chosen.viewer)} · ", *line]
    return line


def waiting_for_others(now: Snapshot) -> str:
    """Say whom the table waits for, unless that is just a player who is thinking."""
    if asking := watched_vote(now):
        return asking
    if isinstance(now.waiting, Over) and now.waiting.awaited:
        players = _who(now, now.waiting.awaited)
        return tr("The next round starts soon. Waiting for {players}.", players=players)
    if now.waits_for_the_start and not now.is_owner:
        return tr("Waiting for the host to start.")
    return "" if now.is_over or not now.seats[now.view.turn].away else _absence(now)


def _absence(now: Snapshot) -> str:
    """Say that the person in turn is not here, and what can be done about it."""
    awaited = now.seats[now.view.turn]
    name = shown_name(awaited.name)
    if awaited.is_minded:
        return tr("A bot is playing for {player}.", player=name)
    if now.turn_ends_at is not None:
        if awaited.is_expected:
            return tr("{player} has not come yet: a bot will move.", player=name)
        return tr("{player} is away: a bot will move.", player=name)
    if awaited.is_expected:
        absence = tr("{player} has not come yet.", player=name)
    else:
        absence = tr("{player} is away.", player=name)
    if now.is_owner or any(now.seats[seat].name == now.leader for seat in now.own):
        # Translators: "them" is one player, who is away.
        remedy = tr("A bot can play for them: see The room, in the menu.")
    elif now.leader:
        # Translators: "them" is one player, who is away.
        remedy = tr("{leader} can let a bot play for them.", leader=shown_name(now.leader))
    else:
        # Translators: "them" is one player, who is away.
        remedy = tr("The host can let a bot play for them.")
    return f"{absence} {remedy}"


def has_a_say(now: Snapshot, vote: Vote) -> bool:
    """Whether this front end is shown the question of a vote, rather than just told of it."""
    return bool(now.own) or vote.awaits_you


def watched_vote(now: Snapshot) -> str:
    """Tell a watcher, who is not asked about an undo, why the table waits."""
    if not isinstance(vote := now.waiting, Vote) or has_a_say(now, vote):
        return ""
    names = now.names
    if len(vote.askers) > 1:
        players = together(vote.askers, names)
        if vote.is_redo:
            return tr("{players} ask to redo, and the table waits for an answer.", players=players)
        return tr("{players} ask to undo, and the table waits for an answer.", players=players)
    if vote.is_redo:
        asks = names.about(
            vote.askers[0],
            "You ask to redo, and the table waits for an answer.",
            "{player} asks to redo, and the table waits for an answer.",
        )
    else:
        asks = names.about(
            vote.askers[0],
            "You ask to undo, and the table waits for an answer.",
            "{player} asks to undo, and the table waits for an answer.",
        )
    return str(asks)


def vote_notes(now: Snapshot, vote: Vote) -> list[str]:
    """List the notes beneath a vote's question: what it takes back, and who is awaited."""
    return [note for note in (vote.details, _vote_status(now, vote)) if note]


def _vote_status(now: Snapshot, vote: Vote) -> str:
    """Say who is awaited, unless the question keeps nobody else waiting."""
    if vote.lapses_at is None:
        return ""
    return tr(
        "Waiting for {players}. Without a yes in {seconds} s, play goes on.",
        players=_who(now, vote.awaited),
        seconds=max(0, ceil(vote.lapses_at - now.time)),
    )


def vote_answers(vote: Vote) -> tuple[str | None, str]:
    """Return the labels of yes and no. Those who are not awaited have no yes."""
    if vote.awaits_you:
        return trp("move", "Redo") if vote.is_redo else trp("move", "Undo"), tr("Play on")
    # Translators: a button that withdraws one's own request to undo.
    return None, tr("Never mind")


def warning(now: Snapshot) -> str:
    """Warn that the match is not being saved, or that its file was changed from outside."""
    if now.trouble:
        return tr("Not saved: {reason}. Play on; saving is tried again.", reason=now.trouble)
    if now.notice:
        return tr("Something else changed this match's file: both are kept. The menu tells more.")
    return ""


def saving(now: Snapshot) -> str:
    """Say whether the match is saved, for a menu."""
    if now.trouble:
        return tr("Not saved: {reason}.", reason=now.trouble)
    return now.notice or tr("Every move is saved.")


def _who(now: Snapshot, seats: tuple[int, ...]) -> str:
    """List who sits at some seats. Of many, name only one: the reader, if among them."""
    names = now.names
    # Translators: the reader, among the {players} of "Waiting for {players}."
    you = as_noun(noun("you"))
    named = {seat: you if names.is_you(seat) else names.name(seat) for seat in seats}
    if len(seats) <= MOST_NAMED:
        return listing(list(named.values()))
    first, rest = named[max(seats, key=names.is_you)], len(seats) - 1
    # Translators: it fills the {players} of "Waiting for {players}."
    many = nphrase("{player} and {count} other", "{player} and {count} others", rest, player=first)
    return as_noun(many)


def whose_turn_it_is(now: Snapshot) -> int | None:
    """Return the seat in turn, if this front end plays it."""
    return now.view.turn if now.view.turn in now.own and not now.is_over else None

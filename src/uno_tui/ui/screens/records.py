"""Records: the players, and a page for each."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, DataTable

from uno_tui.art.look import Look
from uno_tui.core.errors import SetupError
from uno_tui.language import phrase, tr, trn, trp
from uno_tui.storage import labels
from uno_tui.storage.errors import SaveError
from uno_tui.storage.judged import Judgements
from uno_tui.storage.library import Entry, Library
from uno_tui.storage.profile import Profile, SamePerson
from uno_tui.storage.records import (
    PlayerMatch,
    PlayerRecord,
    Stat,
    matches_won,
    records,
    roster_of,
    rounds_won,
)
from uno_tui.storage.roster import Roster
from uno_tui.table.progress import Progress, progress
from uno_tui.text.names import in_a_sentence, listing, shown_name
from uno_tui.ui.paint.accuracy import paint_accuracy
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.record import paint_record
from uno_tui.ui.screens.practice import PracticeScreen
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.dialogs import PickFrom
from uno_tui.ui.widgets.painting import Painting
from uno_tui.ui.widgets.read_saves import read_gradually
from uno_tui.ui.widgets.row_list import RowList

_USUAL_DETAIL = phrase("Enter opens a player's page.")


class RecordsScreen(FullScreen[None]):
    """The list of players, where two entries can be said to be the same person."""

    AUTO_FOCUS = "RowList"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._records: list[PlayerRecord] = []
        self._roster = roster_of([], Profile())
        self._judged = Judgements(library)
        self._entries: Sequence[Entry] = ()
        self._is_quiet = True  # no message is showing, so the coach's progress may be
        columns = {
            tr("Player"): 0,
            # Translators: a column's heading. At most 12 letters.
            trp("column", "Matches won"): 12,
            # Translators: a column's heading. At most 9 letters.
            trp("column", "Accuracy"): 9,
            # Translators: a column's heading. At most 12 letters.
            trp("column", "Rounds won"): 12,
            # Translators: a column of the matches won with real cards. At most 10 letters.
            trp("column", "Real cards"): 10,
        }
        self._list = RowList(columns, upright=2)
        self._glance = Painting(self._paint_the_chosen, id="glance")
        self._detail = text(tr("Reading the saves…"), "muted", "detail")

    def compose(self) -> ComposeResult:
        # Translators: the players' statistics.
        yield text(tr("Records"), "title")
        with Vertical(classes="body"):
            yield Horizontal(self._list, self._glance, id="beside")
            yield self._detail
        yield buttons(
            back=trp("button", "Back"), same=tr("Same person as…"), apart=tr("Not the same…")
        )

    def on_mount(self) -> None:
        work_on(self, self._read)

    async def _read(self) -> None:
        try:
            async for entries in read_gradually(self._library, 10):
                self._entries = entries
                self._show()
        except SaveError as error:
            # Translators: {reason} says what is wrong, as in "cannot be read".
            self._say(tr("The folder of saves: {reason}.", reason=error.reason))
            return
        async for left in self._judged.judge(self._entries):
            self._show()
            if isinstance(page := self.app.screen, PlayerScreen):
                page.show()
            left_out = _left_out(self._entries)
            if not self._records:
                self._say(" ".join([tr("Play a round, and it shows here."), *left_out]))
            elif self._is_quiet:
                told = [str(_USUAL_DETAIL)]
                if left:
                    told.append(tr("Working out the accuracy. Matches to go: {count}.", count=left))
                faults = [*left_out, *map(str, self._judged.faults)][:1]
                self._detail.update(Content(" ".join([*told, *faults])))

    def _show(self) -> None:
        profile = self.uno.profile.now
        self._records = records(self._entries, profile)
        self._roster = roster_of(self._entries, profile)
        self._list.offer([_player_row(one, self._roster, self._judged) for one in self._records])
        self._offer_what_fits()

    @property
    def _chosen(self) -> PlayerRecord | None:
        return self._records[self._list.cursor_row] if self._records else None

    def _candidates(self, record: PlayerRecord) -> dict[str, tuple[str, str]]:
        """List those who could be the same person as an entry: a name and a note, by id."""
        if record.is_bot:
            return {}
        profile = self.uno.profile.now
        # Translators: beside the name of somebody who plays at this computer.
        note = tr("plays here")
        people = {profile.person(one): (one.name, note) for one in profile.members}
        for other in self._records:
            if not other.is_bot:
                people[other.key.id] = other.name, _last_seen(other)
        # Whoever has sat at a table with them is somebody else.
        matches = (one for one in (*record.played, *record.on_the_pad) if not one.has_left)
        seated = (key for match in matches for key in match.keys[: len(match.summary.seats)])
        met = {profile.standing_for(key.id) for key in (record.key, *seated)}
        return {id: one for id, one in people.items() if profile.standing_for(id) not in met}

    def on_data_table_row_highlighted(self) -> None:
        self._offer_what_fits()

    def _offer_what_fits(self) -> None:
        chosen = self._chosen
        self._glance.repaint()
        self.query_one("#same").display = bool(chosen and self._candidates(chosen))
        self.query_one("#apart").display = bool(chosen and self._roster.answers_about(chosen.key))

    def _paint_the_chosen(self, canvas: Canvas, look: Look) -> None:
        if self._chosen:
            paint_record(canvas, look, self._chosen, self._judged, self.uno.profile.now)

    def _say(self, words: str) -> None:
        """Show a message or, if it is empty, the usual hint."""
        self._is_quiet = not words
        self._detail.update(Content(words or str(_USUAL_DETAIL)))

    def on_data_table_row_selected(self) -> None:
        if self.app.screen is self and self._chosen:
            self.app.push_screen(PlayerScreen(self._chosen, self._library, self._judged))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "back":
            self.close()
        elif self.app.screen is self and self._chosen:
            self._list.focus()
            # Ids change when the profile first gets its own, so that comes first.
            self._change(lambda profile: profile, self._chosen.name, "")
            (self._ask_who if event.button.id == "same" else self._ask_which)(self._chosen)

    def _ask_who(self, record: PlayerRecord) -> None:
        """Ask which other entry is the same person."""
        candidates = self._candidates(record)

        def answered(id: str | None) -> None:
            if id:
                name, _ = candidates[id]
                news = tr(
                    "{player} and {other} now count as one person.",
                    player=shown_name(record.name),
                    other=shown_name(name),
                )
                answer = SamePerson(id, record.key.id)
                self._change(lambda profile: profile.with_answer(answer), name, news)

        question = tr("Who is the same person as {player}?", player=shown_name(record.name))
        options = {id: (shown_name(name), note) for id, (name, note) in candidates.items()}
        self.app.push_screen(PickFrom(question, options), answered)

    def _ask_which(self, record: PlayerRecord) -> None:
        """Ask which one answer to take back."""
        answers = [
            (answer, shown_name(kept), shown_name(other))
            for answer, (kept, other) in self._roster.answers_about(record.key).items()
        ]

        def answered(number: str | None) -> None:
            if number:
                answer, kept, other = answers[int(number)]
                news = tr(
                    "{player} and {other} count as two people again.", player=other, other=kept
                )
                self._change(lambda profile: profile.without_answer(answer), record.name, news)

        options = {
            str(number): (tr("{player} is not {other}", player=other, other=kept), "")
            for number, (_, kept, other) in enumerate(answers)
        }
        self.app.push_screen(PickFrom(tr("Which answer do you take back?"), options), answered)

    def _change(self, change: Callable[[Profile], Profile], name: str, news: str) -> None:
        """Change the profile and say so. The cursor follows `name`, as the order may change."""
        try:
            warning = self.uno.profile.change(change)
        except SetupError as error:
            self._say(in_a_sentence(error))
            return
        self._show()
        rows = (row for row, record in enumerate(self._records) if record.name == name)
        self._list.choose(next(rows, 0))
        self._say(warning or news)


class PlayerScreen(FullScreen[None]):
    """One player's records, and the matches behind each."""

    AUTO_FOCUS = "RowList"

    def __init__(self, record: PlayerRecord, library: Library, judged: Judgements) -> None:
        super().__init__()
        self._record = record
        self._library = library
        self._stats = record.stats()
        self._judged = judged
        self._chart = Painting(self._paint_chart, id="accuracy")
        self._accuracies: list[int] = []  # the oldest first
        # Translators: the columns of a player's statistics: what is counted, and its value.
        self._list = RowList({trp("column", "Record"): 0, trp("column", "So far"): 0})
        columns = {
            # Translators: the matches that one statistic was worked out from.
            trp("column", "The matches behind it"): 0,
            # Translators: a column's heading. At most 10 letters.
            trp("column", "Result"): 10,
            # Translators: a column of dates. At most 10 letters.
            trp("column", "Played"): 10,
            # Translators: the players' totals. It must differ from the column "Result".
            trp("column", "Scores"): 0,
        }
        self._matches = RowList(columns, upright=3)

    def compose(self) -> ComposeResult:
        yield text(" · ".join([tr("Records"), shown_name(self._record.name)]), "title")
        with Vertical(classes="body"):
            yield self._chart
            yield Container(self._list, self._matches, id="both")
            yield text(tr("Enter opens the matches behind a record."), "muted", "detail")
        better = {} if self._record.is_bot else {"better": tr("Getting better")}
        yield buttons(back=trp("button", "Back"), **better)

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        """Show the records as they are now. It is called again as more matches are judged."""
        rated = self._record.rated(self._judged)
        lately = self._record.lately(self._judged)
        self._accuracies = [one.accuracy for _, one in rated[::-1] if one.accuracy is not None]
        self._stats = list(self._record.stats())
        if lately:
            self._stats.insert(0, lately)
        self._list.offer([(stat.label, stat.value) for stat in self._stats])
        self._chart.display = bool(self._accuracies)
        self._chart.repaint()

    def _paint_chart(self, canvas: Canvas, look: Look) -> None:
        if self._accuracies:
            paint_accuracy(canvas, look, self._accuracies)

    @property
    def _stat(self) -> Stat:
        return self._stats[self._list.cursor_row]

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        if event.data_table is self._list:
            self._matches.offer([_match_row(match) for match in self._stat.matches])

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        stat = self._stat
        if event.data_table is self._list:
            self._matches.focus()
        elif self.app.screen is self and self._matches.cursor_row < len(stat.matches):
            match = stat.matches[self._matches.cursor_row]
            number = match.own.best_round_number if stat.opens_at_best_round else 1
            self.uno.watch_save(self._library.path(match.entry), number, match.seat)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "back":
            self.close()
        elif self.app.screen is self:
            self.app.push_screen(PracticeScreen(self._library, self._progress_if_anothers()))

    def _progress_if_anothers(self) -> tuple[str, Progress] | None:
        played = self._record.played
        if any(self.uno.profile.now.is_me(match.own) for match in played):
            return None
        parts = [(one, match.holder) for match in played if (one := self._judged.of(match.entry))]
        return self._record.name, progress(parts)


def _left_out(entries: Sequence[Entry]) -> list[str]:
    """Return a sentence about the saves that cannot be read, if there are any."""
    count = sum(bool(entry.fault) for entry in entries)
    told = trn(
        "{count} unreadable save is left out: see Saved matches.",
        "{count} unreadable saves are left out: see Saved matches.",
        count,
    )
    return [told] if count else []


def _last_seen(record: PlayerRecord) -> str:
    """Say when somebody last played, and with whom, to tell them from a namesake."""
    last = max([*record.played, *record.on_the_pad], key=lambda match: match.entry.played)
    others = [shown_name(name) for holder, name in enumerate(last.names) if holder != last.holder]
    return tr("{day}, with {players}", day=labels.last_day(last.entry), players=listing(others))


def _player_row(record: PlayerRecord, roster: Roster, judged: Judgements) -> tuple[str, ...]:
    name = shown_name(record.name)
    played = record.played
    joined = (one for pair in roster.answers_about(record.key).values() for one in pair)
    if others := [shown_name(one) for one in dict.fromkeys(joined) if one != record.name]:
        name = tr("{player} (also {names})", player=name, names=", ".join(others))
    accuracy = _accuracy_lately(record, judged)
    return name, matches_won(played), accuracy, rounds_won(played), matches_won(record.on_the_pad)


def _accuracy_lately(record: PlayerRecord, judged: Judgements) -> str:
    accuracy = record.accuracy_lately(judged)
    return "" if accuracy is None else str(accuracy)


def _match_row(match: PlayerMatch) -> tuple[str, ...]:
    summary = match.summary
    if match.won:
        # Translators: how a match ended for a player. Each of the four has at most 10 letters.
        result = trp("result", "won")
    elif match.has_left:
        result = trp("result", "left early")
    elif summary.winners:
        result = trp("result", "lost")
    else:
        result = trp("result", "unfinished")
    day = labels.last_day(match.entry)
    return labels.name_of(summary), result, day, labels.scores(summary)

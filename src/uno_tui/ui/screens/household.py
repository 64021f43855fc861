"""The people of this computer: a name and a face for each, and who is playing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from textual.screen import Screen

from uno_tui.core.errors import SetupError
from uno_tui.core.setup import PERSON
from uno_tui.language import tr, trp
from uno_tui.storage.errors import SaveError
from uno_tui.storage.profile import Profile, SamePerson
from uno_tui.text.names import in_a_sentence, shown_name
from uno_tui.ui.screens.who import WhoScreen
from uno_tui.ui.services import services_of
from uno_tui.ui.widgets.base import work_on
from uno_tui.ui.widgets.dialogs import Confirm, PickFrom
from uno_tui.ui.widgets.read_saves import read_gradually

_ADD, _REMOVE = "+", "-"  # no id looks like these
Changed = Callable[[], object]


def edit_profile(page: Screen[Any], changed: Changed, title: str = "") -> None:
    """Ask for the name and face of whoever is playing, and call `changed` once they are kept."""
    profile = services_of(page).profile
    before = profile.now.me
    warnings = []

    def keep(name: str, face: str) -> None:
        warnings.append(profile.change(lambda now: now.renamed(name, face)))

    def closed(was_kept: bool | None) -> None:
        if was_kept:
            changed()
            if profile.now.me.name != before.name:
                work_on(page, partial(_offer_earlier_matches, page), "names")
            _tell(page, warnings[-1])

    name = "" if before.name == PERSON else before.name
    taken = [one.face for one in profile.now.members if one.face and one.face != before.face]
    form = WhoScreen(title or tr("Your name and face"), name, before.face, keep, taken)
    page.app.push_screen(form, closed)


def choose_player(page: Screen[Any], changed: Changed) -> None:
    """Ask who is playing. The same list adds a person, and removes one."""
    profile = services_of(page).profile.now
    options = {
        str(one.person): (shown_name(one.name), tr("playing now") if one == profile.me else "")
        for one in sorted(profile.members, key=lambda one: one == profile.me)
    }
    options[_ADD] = tr("Add a person"), tr("With their own records and streak")
    if profile.people:
        options[_REMOVE] = tr("Remove a person"), ""

    def answered(id: str | None) -> None:
        if id == _ADD:
            add_player(page, changed)
        elif id == _REMOVE:
            _remove_player(page, changed)
        elif id:
            playing = id if id in profile.people else None
            _change(page, lambda now: replace(now, playing=playing), changed)

    page.app.push_screen(PickFrom(tr("Who is playing?"), options), answered)


def add_player(page: Screen[Any], changed: Changed) -> None:
    """Ask for one more person's name and face, after the first person's if they have none."""
    profile = services_of(page).profile
    warnings = []

    def keep(name: str, face: str) -> None:
        warnings.append(profile.change(lambda now: now.with_member(name, face)))

    def closed(was_kept: bool | None) -> None:
        if was_kept:
            changed()
            _tell(page, warnings[-1])

    def ask() -> None:
        changed()
        if profile.now.name:
            taken = [one.face for one in profile.now.members if one.face]
            # Translators: the label of a box for one other person's name.
            label = tr("Their name")
            form = WhoScreen(tr("Who else plays here?"), "", None, keep, taken, label=label)
            page.app.push_screen(form, closed)

    if profile.now.name:
        ask()
    else:
        edit_profile(page, ask, tr("First, your own name and face"))


def _remove_player(page: Screen[Any], changed: Changed) -> None:
    people = services_of(page).profile.now.people

    def answered(id: str | None) -> None:
        if id:
            question = tr(
                "Remove {player} from this list? Their matches stay in Records.",
                player=people[id].name,
            )
            remove = partial(_change, page, lambda now: now.without_member(id), changed)
            Confirm(question, trp("button", "Remove"), trp("do not remove", "Keep")).then(remove)

    options = {id: (one.name, "") for id, one in people.items()}
    page.app.push_screen(PickFrom(tr("Who no longer plays here?"), options), answered)


async def _offer_earlier_matches(page: Screen[Any]) -> None:
    """After a new name, ask whether somebody who has played here under it is the same person."""
    uno = services_of(page)
    if not uno.tables:
        return
    try:
        *_, entries = [some async for some in read_gradually(uno.tables.library, 0)]
    except SaveError:  # the menu names a folder that cannot be read
        return
    profile = uno.profile.now
    me = profile.me
    namesake = profile.id_of_name(me.name)
    seats = (seat for entry in entries if entry.summary for seat in entry.summary.holders)
    if any(
        not one.bot and profile.id_of(one) == namesake and not profile.member(one) for one in seats
    ):
        answer = SamePerson(profile.id_of(me), namesake)
        question = tr(
            "Somebody has played here as {player} before. Was that you?", player=shown_name(me.name)
        )
        join = partial(_change, page, lambda now: now.with_answer(answer), lambda: None)
        Confirm(question, tr("Yes, that was me"), tr("No"), eager=True).then(join)


def _change(page: Screen[Any], change: Callable[[Profile], Profile], changed: Changed) -> None:
    try:
        _tell(page, services_of(page).profile.change(change))
    except SetupError as error:
        _tell(page, in_a_sentence(error))
    changed()


def _tell(page: Screen[Any], warning: str) -> None:
    if warning:
        page.app.push_screen(Confirm(warning))

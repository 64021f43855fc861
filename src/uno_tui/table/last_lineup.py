"""The line-up that was played last, which New match starts from."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from uno_tui.core.errors import SetupError
from uno_tui.core.known_sets import KnownSet, followed, traced
from uno_tui.core.rule_set import RuleSet
from uno_tui.language import phrase
from uno_tui.storage.paths import Folders
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.storage.store import Store, Text
from uno_tui.table.lineup import Lineup

# The keys of a rule set, by the keys under which a flat line-up held them.
_FLAT_KEYS = {
    "set_name": "name",
    "card_names": "names",
    **{key: key for key in ("edition", "rules", "scoring", "target", "rounds", "hand", "extras")},
}


class LastLineup:
    """The file `last-lineup.json`. If it cannot be read or written, `warning` says so."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._store: Store[Lineup | None] = Store(
            folders.data / "last-lineup.json",
            Text(_parse, msgspec.json.encode),
            None,
            phrase("New match then starts from the usual game"),
        )

    @property
    def warning(self) -> str:
        return self._store.warning

    def read(self) -> Lineup:
        """Return the line-up, with any edits that its rule sets' files have had since."""
        if not (lineup := self._store.read()):
            return Lineup.usual()
        known = RuleSets(self._folders).known()
        return lineup.with_each_rule_set(lambda one: _as_in_its_file(one, known))

    def keep(self, lineup: Lineup) -> None:
        self._store.put(replace(lineup, kept_names=()))


def read_lineup(stored: dict[str, Any]) -> Lineup:
    """Decode a stored line-up. Up to release 1.2 it was flat. Raises ValueError."""
    if "rule_set" not in stored:
        fields = {new: stored[old] for old, new in _FLAT_KEYS.items() if old in stored}
        rule_set = msgspec.convert(fields, RuleSet).checked()
        stored = stored | {"rule_set": msgspec.to_builtins(rule_set)}
    return msgspec.convert(stored, Lineup)


def _parse(text: str) -> Lineup:
    lineup = read_lineup(msgspec.json.decode(text, type=dict[str, Any]))
    lineup.check_rule_sets()
    try:
        lineup.check()
    except SetupError:  # an earlier release was less strict about names
        lineup = replace(lineup, kept_names=lineup.names)
        lineup.check()
    return lineup


def _as_in_its_file(rule_set: RuleSet, known: Sequence[KnownSet]) -> RuleSet:
    """Return a rule set with the edits that its file has had since it was played."""
    if rule_set.origin:
        return followed(rule_set, known)
    # Release 1.2 kept a name only with its own rules, so a difference is an edit of the file.
    named = [one.rule_set for one in known if one.rule_set.name == rule_set.name]
    alike = [one for one in named if one.plays_as(rule_set)]
    if len(alike) == 1:
        return replace(rule_set, origin=alike[0].origin)
    return named[0] if len(named) == 1 else traced(rule_set, known)

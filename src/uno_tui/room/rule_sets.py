"""The rule sets that a room offers. A guest never reads or writes the host's own."""

from pathlib import Path

from uno_tui.core.errors import SetupError
from uno_tui.core.rule_set import RuleSet, check_set_name
from uno_tui.core.setup import name_key
from uno_tui.room.record import Record
from uno_tui.storage.rule_sets import RuleSets, shipped

MOST_RULE_SETS = 12  # that guests have made


class RoomRuleSets:
    def __init__(self, record: Record, hosts_folder: Path) -> None:
        self._record, self._hosts = record, RuleSets(hosts_folder)

    def offered(self, is_host: bool) -> tuple[RuleSet, ...]:
        return (*(self._hosts.own if is_host else ()), *self._record.rule_sets, *shipped())

    def keep(self, rule_set: RuleSet, is_host: bool) -> None:
        """In place of one of that name. Raises SetupError."""
        if is_host:
            self._hosts.keep(rule_set)
            return
        check_set_name(rule_set.name)
        key = name_key(rule_set.name)
        others = [one for one in self._record.rule_sets if name_key(one.name) != key]
        if len(others) >= MOST_RULE_SETS:
            raise SetupError(
                f"a room keeps {MOST_RULE_SETS} rule sets: use the name of one of them"
            )
        self._record.rule_sets = [*others, rule_set.checked()]

"""The rule sets that a room offers. A guest never reads or writes the host's own."""

from uuid import uuid4

from msgspec.structs import replace

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.known_sets import KnownSet, followed, source_of, traced
from uno_tui.core.rule_set import RuleSet, check_set_name
from uno_tui.language import marked, nphrase, phrase
from uno_tui.room.record import RoomRecord
from uno_tui.storage.paths import Folders
from uno_tui.storage.rule_sets import RuleSets, check_name_is_free

MOST_RULE_SETS = 12  # that guests have made


class RoomRuleSets:
    """The host's files and the room's own rule sets. Whatever writes raises SetupError."""

    def __init__(self, record: RoomRecord, hosts_folders: Folders) -> None:
        self._record = record
        self._hosts = RuleSets(None if record.is_private else hosts_folders)
        # Those that release 1.2 kept have no id yet.
        record.rule_sets = [one if one.origin else _with_new_id(one) for one in record.rule_sets]
        if not record.is_private:  # it has no next game to choose
            self.follow()

    def listed(self, is_host: bool) -> tuple[KnownSet, ...]:
        """List the rule sets to choose from, with any file that the host has added just now."""
        if is_host:
            self._hosts.read()
        return self.offered(is_host)

    def offered(self, is_host: bool) -> tuple[KnownSet, ...]:
        """List the rule sets as they were last read. A guest gets none of the host's own."""
        files = self._hosts.known()
        hosts = [one for one in files if one.can_change and is_host]
        shipped = [one for one in files if not one.can_change]
        return (*hosts, *self._rooms(), *shipped)

    def _rooms(self) -> list[KnownSet]:
        # Translators: where a rule set is kept. It stands before the rule set's name.
        where = marked("this room's")
        return [KnownSet(one, where, True) for one in self._record.rule_sets]

    def follow(self) -> None:
        """Bring the room's games up to date with the rule sets that they were chosen from."""
        self._hosts.read()
        known = self.offered(is_host=True)
        self._record.game = self._record.game.with_each_rule_set(
            lambda one: followed(traced(one, known), known)
        )

    def check_the_edition(self, is_host: bool) -> None:
        """Raise SetupError if the file of the next game's edition has been spoiled."""
        try:
            self._hosts.editions.check(self._record.game.rule_set.edition)
        except SetupError:
            if is_host:
                raise
            # The reason has a path in it, and may quote the file.
            raise SetupError(phrase("that match cannot be opened")) from None

    def keep(self, rule_set: RuleSet, is_host: bool) -> RuleSet:
        """Save over the one that it came from, or under another name as a new one.

        The host's new ones are files, and a guest's are kept with the room. Returns it as kept.
        """
        rule_set = rule_set.checked()
        check_set_name(rule_set.name)
        source = source_of(rule_set, self.offered(is_host))
        is_new = not (source and source.can_change and rule_set.has_its_kept_name)
        if is_new:
            self._check_name(rule_set.name, is_host)
        elif self._in_the_room(rule_set):
            return self._put(rule_set)
        if is_host:
            return self._hosts.keep(rule_set)
        if len(self._record.rule_sets) >= MOST_RULE_SETS:
            raise SetupError(
                nphrase(
                    "a room keeps {count} rule set: delete one of them first",
                    "a room keeps {count} rule sets: delete one of them first",
                    MOST_RULE_SETS,
                )
            )
        self._record.rule_sets = [*self._record.rule_sets, kept := _with_new_id(rule_set)]
        return kept

    def rename(self, rule_set: RuleSet, name: str, is_host: bool) -> None:
        check_set_name(name)
        self._check_can_change(rule_set, is_host)
        if name != rule_set.name:
            self._check_name(name, is_host, but_for=rule_set)
        if kept := self._in_the_room(rule_set):
            self._put(replace(kept, name=name))
        else:
            self._hosts.rename(rule_set, name)
        self.follow()

    def delete(self, rule_set: RuleSet, is_host: bool) -> None:
        """A game that was chosen from it keeps its rules, under no name."""
        self._check_can_change(rule_set, is_host)
        if kept := self._in_the_room(rule_set):
            self._record.rule_sets = [one for one in self._record.rule_sets if one is not kept]
        else:
            self._hosts.delete(rule_set)
        self._record.game = self._record.game.with_each_rule_set(
            lambda one: one.unnamed() if one.has_origin_of(rule_set) else one
        )

    def _in_the_room(self, rule_set: RuleSet) -> RuleSet | None:
        source = source_of(rule_set, self._rooms())
        return source.rule_set if source else None

    def _put(self, rule_set: RuleSet) -> RuleSet:
        """Replace the room's own rule set that it came from."""
        old = self._in_the_room(rule_set)
        if not old or not old.origin or old.origin != rule_set.origin:
            raise SetupError(
                phrase(
                    "{rule_set} has been changed meanwhile, so it is left alone: "
                    "go back to see it as it is now, or save under another name",
                    rule_set=quoted(rule_set.name),
                )
            )
        new = rule_set.kept_at("room", old.origin.id)
        self._record.rule_sets = [new if one is old else one for one in self._record.rule_sets]
        return new

    def _check_can_change(self, rule_set: RuleSet, is_host: bool) -> None:
        source = source_of(rule_set, self.offered(is_host))
        if not source or not source.can_change:
            raise SetupError(
                phrase(
                    "{rule_set} is not a saved rule set that you can change",
                    rule_set=quoted(rule_set.name),
                )
            )

    def _check_name(self, name: str, is_host: bool, but_for: RuleSet | None = None) -> None:
        others = (one.rule_set for one in self.offered(is_host) if one.can_change)
        check_name_is_free(name, (o for o in others if not (but_for and o.has_origin_of(but_for))))


def _with_new_id(rule_set: RuleSet) -> RuleSet:
    return rule_set.kept_at("room", uuid4().hex[:16])

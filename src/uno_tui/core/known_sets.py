"""The rule sets that somebody can choose from, and how a game keeps in step with them."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from uno_tui.core.edition import Edition
from uno_tui.core.editions import EDITIONS, edition_labels
from uno_tui.core.errors import SetupError
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.shown_text import name_key
from uno_tui.language import translated

_GO_TOGETHER = {"target": "rounds", "rounds": "target", "extras": "names", "names": "extras"}


class KnownSet(Struct, frozen=True):
    """A rule set in a list to choose from."""

    rule_set: RuleSet
    where: str  # tells it from another of the same name: a file's name, or `marked` words
    can_change: bool  # whether this person may save over it, rename it and delete it


def labels(known: Sequence[KnownSet]) -> list[str]:
    """Return each one's name, after where it is kept if another has that name too.

    The place comes first, so that a narrow list does not cut off what tells them apart.
    """
    names = [_shown_name(one.rule_set) for one in known]
    counts = Counter(map(name_key, names))
    return [
        f"{translated(one.where)}: {name}" if counts[name_key(name)] > 1 else name
        for one, name in zip(known, names, strict=True)
    ]


def _shown_name(rule_set: RuleSet) -> str:
    is_shipped = rule_set.origin and rule_set.origin.place == "shipped"
    return translated(rule_set.name, "rule set") if is_shipped else rule_set.name


def editions_of(known: Sequence[KnownSet], chosen: RuleSet | None = None) -> dict[str, Edition]:
    """Return the editions to choose from, by what each is listed as.

    Each of a family's own is among the known sets. The chosen one is listed even if it is not.
    """
    sets = [*([chosen] if chosen else []), *(one.rule_set for one in known)]
    found = EDITIONS | {one.edition: one.boxed_edition for one in sets if one.box}
    titles = {id: edition.title for id, edition in found.items()}
    return {label: found[id] for id, label in edition_labels(titles).items()}


def source_of(rule_set: RuleSet, known: Sequence[KnownSet]) -> KnownSet | None:
    """Return the one that a game was chosen from, as it is now."""
    return next((one for one in known if one.rule_set.has_origin_of(rule_set)), None)


def can_change(rule_set: RuleSet, known: Sequence[KnownSet]) -> bool:
    source = source_of(rule_set, known)
    return bool(source and source.can_change)


def as_shipped(rule_set: RuleSet, known: Sequence[KnownSet]) -> RuleSet:
    """Give a game from no list the name of the shipped set, or own edition, that it plays as."""
    if rule_set.origin or rule_set.name:
        return rule_set
    for one in (one.rule_set for one in known):
        if one.origin and one.origin.place in ("shipped", "edition") and one.plays_as(rule_set):
            return replace(rule_set, name=one.name, origin=one.origin)
    return rule_set


def traced(rule_set: RuleSet, known: Sequence[KnownSet]) -> RuleSet:
    """Give an origin to a game that has only a name, as in a save. Its rules stay as they are.

    A name alone never leads to a file: only one that holds this very game, and no other does.
    """
    if rule_set.origin or not rule_set.name:
        return rule_set
    named = [one.rule_set for one in known if one.rule_set.name == rule_set.name]
    same = [one for one in named if one.unnamed() == rule_set.checked().unnamed()]
    if len(same) == 1:
        return same[0]
    compared_with = named[0] if named and not same else rule_set.checked()
    return replace(rule_set, origin=compared_with.kept_at("elsewhere").origin)


def followed(rule_set: RuleSet, known: Sequence[KnownSet]) -> RuleSet:
    """Return a game with the edits that its rule set and its edition have had since it was chosen.

    Changes that were made to the game alone stay, where those edits leave room for them.
    """
    for one in (one.rule_set for one in known):
        if one.box and one.edition == rule_set.edition:
            rule_set = rule_set.in_edition(one.boxed_edition)
            break
    source = source_of(rule_set, known)
    if not source or not rule_set.origin or source.rule_set.origin == rule_set.origin:
        return rule_set
    was, now = rule_set.origin.was, source.rule_set
    if not was.edition == now.edition == rule_set.edition:
        return now
    edited = {key for key in RuleSet.__struct_fields__ if getattr(was, key) != getattr(now, key)}
    edited |= {"origin", *(_GO_TOGETHER.get(key, key) for key in edited)}
    own_changes = {key: value for key, value in asdict(rule_set).items() if key not in edited}
    try:
        return replace(now, **own_changes).checked()
    except SetupError:  # the two do not go together, and the edit is the later
        return now

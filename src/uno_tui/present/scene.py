"""A Scene: everything that the table shows at one moment."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.cards import Card
from uno_tui.core.house_rules import HOUSE_RULES, JUMP_IN, in_force
from uno_tui.core.rule_set import CHANGED, RuleSet
from uno_tui.core.scoring import STANDARD
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import ONLOOKER, View, in_order_of_play
from uno_tui.language import marked, tr, translated
from uno_tui.present import offers, status
from uno_tui.present.choosing import Chosen, Question, next_question
from uno_tui.present.news import deal_start, log
from uno_tui.present.offers import Holding, Offer
from uno_tui.present.rule_sets import title_of
from uno_tui.present.seats import SeatLabel, seat_labels
from uno_tui.present.storyboard import Beat, Effect, Showing
from uno_tui.storage.settings import Settings
from uno_tui.table.protocol import Snapshot
from uno_tui.text import banter, mercy, story
from uno_tui.text.cast import characters
from uno_tui.text.names import Names, in_order, shown_name
from uno_tui.text.recent import since_your_turn
from uno_tui.text.tinted import Line

REACTION_LASTS = 4.0  # seconds
WATCHING = marked("You watch until the next deal.")


class Heading(Struct, kw_only=True):
    """The line above the table. Any part may be empty."""

    title: str
    round: str
    goal: str
    rules: Sequence[str]
    tag: str = ""
    lead: str = ""
    threat: str = ""


class Curtain(Struct, frozen=True):
    """What hides the hands of several people at one keyboard."""

    title: str
    can_lift: bool = False
    prompt: str = ""  # what a person can do from behind it, to stand before the own keys


class Scene(Struct, kw_only=True):
    """All that a front end draws of the table: the seats, the hand, the words and the buttons."""

    view: View
    names: Names
    heading: Heading
    seats: Sequence[SeatLabel]
    anchor: int  # the seat at the bottom
    hand: Holding
    speech: Mapping[int, str] = {}
    log: Sequence[Line] = ()
    to_you: str = ""  # what was done to the viewer since their last turn
    status: Line = []
    refused: bool = False  # the status says why
    warning: str = ""
    is_choosing: bool = False  # a card of the hand
    buttons: Sequence[Offer] = ()
    at_any_time: Sequence[Offer] = ()
    calling: bool = False
    open_hands: Sequence[Sequence[Card]] = ()  # for little ones, each in its own lane
    all_hands: Sequence[Sequence[Card]] = ()  # shown in place of the hand
    must_draw: bool = False
    curtain: Curtain | None = None
    out_notice: str = ""  # in place of the hand, for whoever is out of the round
    question: Question | None = None
    showing: Showing | None = None
    banner: str = ""
    effects: Sequence[Effect] = ()


def still_scene(
    beat: Beat,
    names: Names,
    sheet: ScoreSheet,
    anchor: int,
    settings: Settings,
    little: bool = False,
    away: Sequence[int] = (),
) -> Scene:
    """Make the Scene that playing and replaying both start from: a table with nothing on offer."""
    view = beat.view
    cast = characters(sheet.edition.cast, sheet.players, little)
    remark = banter.remark(view, cast) if settings.talk else None
    return Scene(
        view=view,
        names=names,
        heading=_heading(view, names, sheet.game.rule_set),
        seats=seat_labels(view, names, sheet.players, cast, away),
        speech=dict([remark] if remark else []),
        anchor=anchor,
        hand=Holding(in_order(view.hand, settings.hand_order)),
        out_notice=f"{mercy.is_out(view.seat, names)}." if view.seat in view.out else "",
        effects=beat.effects,
        banner=beat.banner,
        showing=beat.showing,
    )


def table_scene(
    now: Snapshot,
    chosen: Chosen,
    settings: Settings,
    beat: Beat | None = None,
    plays: int | None = None,
) -> Scene:
    """Make the Scene of a match being played.

    During a `beat` of motion, no move is on offer. `plays` limits the length of the log.
    """
    names = now.names
    sheet = now.sheet
    away = [seat for seat, info in enumerate(now.seats) if info.away]
    shown = beat or Beat(now.view_of(chosen.viewer), 0)
    scene = still_scene(shown, names, sheet, chosen.anchor, settings, now.little_ones, away)
    view = scene.view
    heading = scene.heading
    heading.tag = tr("Daily deal") if now.is_daily else ""
    if not sheet.winners:
        finished = min(len(sheet.rounds), view.round - 1)
        heading.lead = story.lead(sheet, names, finished)
        heading.threat = story.threat(sheet, names, finished, view.out)
    # While figures are still on their way, a lane does not show them yet.
    hands = zip(now.open_hands, view.sizes, strict=False)
    scene.open_hands = [in_order(hand[:size], settings.hand_order) for hand, size in hands]
    fresh = (said for said in now.said if now.time < said.time + REACTION_LASTS)
    reactions = {said.seat: translated(said.words, "reaction") for said in fresh}
    scene.speech = {**scene.speech, **reactions}
    start = max(deal_start(view), ev.last_plays_start(view.events, plays) if plays else 0)
    scene.log = log(now, view, start)
    scene.to_you = since_your_turn(view, names)
    scene.warning = status.warning(now)
    scene.at_any_time = offers.at_any_time(now, chosen.viewer)
    if chosen.viewer == ONLOOKER and now.is_out:
        scene.out_notice = tr("Everybody at this keyboard is out of this round.")
    elif chosen.viewer == ONLOOKER:
        scene.curtain = _curtain(now, is_moving=bool(beat))
    if scene.out_notice and not now.is_over:
        scene.out_notice += f" {translated(WATCHING)}"
    if not beat:
        _add_choices(scene, now, chosen, settings)
    elif offers.can_hurry(now):
        scene.buttons = [offers.hurry(view)]
    return scene


def _add_choices(scene: Scene, now: Snapshot, chosen: Chosen, settings: Settings) -> None:
    """Add what a table at rest shows: the status, the buttons, and any question or verdict."""
    view = scene.view
    names = scene.names
    private = chosen.player == chosen.viewer
    scene.question = next_question(now.view_of(chosen.player), chosen.forms, names, private)
    scene.status = status.status(now, chosen, scene.question)
    scene.refused = chosen.refused
    scene.buttons = offers.buttons(now, chosen)
    if chosen.verdict:
        title = tr(
            "Only you see this: what {player} held", player=names.name(chosen.verdict.accused)
        )
        scene.showing = Showing(title, in_order(chosen.verdict.hand))
    elif chosen.viewer in now.still_in and not now.is_over:
        scene.hand = offers.holding(view, settings.hand_order)
        scene.is_choosing = True
        scene.calling = chosen.calling
        nothing_fits = scene.hand.playable == frozenset()
        scene.must_draw = nothing_fits and moves.DRAW in view.legal_moves


def _heading(view: View, names: Names, rule_set: RuleSet) -> Heading:
    terms = view.game.terms
    number = tr("round {number}", number=view.round)
    goal = names.goal(terms)
    if terms.is_one_round and view.round == 1:
        number = ""
    elif terms.rounds and view.round <= terms.rounds:
        number = tr("round {number} of {rounds}", number=view.round, rounds=terms.rounds)
        way = "" if terms.scoring == STANDARD else translated(terms.way.title)
        goal = way[:1].lower() + way[1:]
    added = (rule for rule in in_force(names.rules) if rule not in names.edition.always)
    rules = [translated(HOUSE_RULES[rule].title) for rule in added]
    rules += [tr("Extra wilds")] if view.extras else []
    if rule_set.name and rules and not rule_set.name.endswith(CHANGED):
        rules = [title_of(rule_set)]
    return Heading(title=names.title, round=number, goal=goal, rules=rules)


def _curtain(now: Snapshot, is_moving: bool) -> Curtain:
    view = now.public
    if now.is_over:
        is_won = view.phase == "match-over"
        return Curtain(title=tr("The match is over") if is_won else tr("The round is over"))
    order = in_order_of_play(view, view.turn)
    name = shown_name(now.seats[next(seat for seat in order if seat in now.own)].name)
    can_lift = view.turn in now.own and not is_moving
    if can_lift:
        title = tr("Pass the keyboard to {player}", player=name)
    else:
        title = tr("{player} is next", player=name)
    can_call_late, can_jump_in = now.sheet.edition.late_call, JUMP_IN in view.rules
    return Curtain(title, can_lift, _prompt(can_call_late, can_jump_in))


def _prompt(can_call_late: bool, can_jump_in: bool) -> str:
    if can_call_late and can_jump_in:
        return tr("To catch, call late or jump in, press your own key:")
    if can_call_late:
        return tr("To catch or call late, press your own key:")
    if can_jump_in:
        return tr("To catch or jump in, press your own key:")
    return tr("To catch, press your own key:")

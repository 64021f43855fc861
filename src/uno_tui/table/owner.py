"""Putting the people of this computer, as the profile has them, into a line-up."""

from msgspec.structs import replace

from uno_tui.core.errors import SetupError
from uno_tui.core.match import Match
from uno_tui.core.setup import PERSON, Player, check_players
from uno_tui.core.shown_text import name_key
from uno_tui.language import nphrase
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.profile import Profile
from uno_tui.table.lineup import Lineup, free_name
from uno_tui.table.protocol import Reseat


def with_owner(lineup: Lineup, profile: Profile, stand_in: str = PERSON) -> Lineup:
    """Seat whoever is playing under their present name, and so the rest of the household.

    If they have no seat, they get that of `stand_in`, or of a housemate who played alone.
    """
    players = [_by_present_name(player, profile) for player in lineup.players]
    people = {seat: player for seat, player in enumerate(players) if not player.bot}
    me = profile.me
    candidates = [
        *(seat for seat, one in people.items() if name_key(one.name) == name_key(me.name)),
        *(seat for seat, one in people.items() if profile.is_me(one)),
        *(seat for seat, one in people.items() if profile.name and one.name == stand_in),
        *(seat for seat, one in people.items() if len(people) == 1 and profile.member(one)),
    ]
    if candidates:
        players[candidates[0]] = Player(me.name, hand=players[candidates[0]].hand)
    taken = {name_key(player.name) for player in players if not player.bot}
    for seat, player in enumerate(players):
        if player.bot and name_key(player.name) in taken:
            players[seat] = replace(player, name=free_name(players, lineup.edition.cast))
    return replace(lineup, players=tuple(players))


def _by_present_name(player: Player, profile: Profile) -> Player:
    member = next((one for one in profile.members if one.person == player.person), None)
    return Player(member.name, hand=player.hand) if member else player


def identified(lineup: Lineup, profile: OwnProfile) -> Lineup:
    """Give each person of a line-up their id and their face. Raises SetupError."""
    lineup.check()
    return replace(lineup, players=profile.identify(lineup.players, lineup.little_ones))


def newly_seated(match: Match, reseat: Reseat, profile: OwnProfile) -> list[Player]:
    """Work out who the players of a change of seats are. Raises SetupError."""
    if len(reseat.players) != len(match.players):
        raise SetupError(
            nphrase(
                "this match has {count} seat, not {number}",
                "this match has {count} seats, not {number}",
                len(match.players),
                number=len(reseat.players),
            )
        )
    check_players(match.edition, reseat.players)
    leavers = {name_key(one.player.name): one.player for one in match.history.handovers}
    seated = []
    for seat, (was, now) in enumerate(zip(match.players, reseat.players, strict=True)):
        is_back = name_key(now.name) in leavers and not leavers[name_key(now.name)].bot
        if now.bot:
            seated.append(Player(now.name, now.bot))
        elif not was.bot and seat not in reseat.newcomers:
            seated.append(replace(was, name=now.name))
        elif is_back:
            seated.append(replace(leavers[name_key(now.name)], name=now.name))
        else:
            seated += profile.identify([Player(now.name)])
    return seated

"""How much of a quick game is waiting, by the table's own pacing and motion at the usual pace.

The person is a model: `normal`'s moves, at so many seconds for a choice and for a mere key.
Run: python -m tests.benchmarks.waiting
"""

from collections import Counter
from datetime import date, timedelta

from msgspec.structs import replace

from uno_tui.bots import create_bot
from uno_tui.core.setup import Player
from uno_tui.present.storyboard import storyboard
from uno_tui.table import daily, pacing
from uno_tui.table.lineup import Lineup
from uno_tui.table.protocol import Pace
from uno_tui.text.names import Names

MATCHES, CHOICE, KEY = 30, 2.5, 1.0
TO_HURRY = 0.4  # seconds, from when the key is offered


def quick_game(number):
    return Lineup.usual().deal(number)


def daily_deal(number):
    return daily.deal(date(2027, 1, 1) + timedelta(number), Player("You"))


def spent(match, pace, hurries):
    time = Counter()
    bots = [player.bot and create_bot(player.bot, player.seed) for player in match.players]
    person, before, moment_over, hurried = create_bot("normal", 1), None, False, False
    while not match.winners():
        due = pacing.what_next(match, bots, pace, moment_over)
        if hurried:
            quick = replace(pace, slowness=0, automatic_draw=True)
            if hurried := isinstance(
                pacing.what_next(match, bots, quick, moment_over), pacing.Unasked
            ):
                due = pacing.what_next(match, bots, quick, moment_over)
        elif hurries and isinstance(due, pacing.AskBot):
            hurried = True
            time["waiting"] += TO_HURRY
            continue
        if not hurried and before != match.view(0):
            beats = storyboard(before, match.view(0), Names.of(match))
            time["waiting"] += sum(beat.seconds for beat in beats)
        before, moment_over = match.view(0), isinstance(due, pacing.GiveTimeToReact)
        time["waiting"] += getattr(due, "seconds", 0)
        match due:
            case pacing.MakeMove(seat, move):
                match.play(seat, move)
            case pacing.AskBot(seat):
                match.play(seat, bots[seat].choose(match.view(seat)))
            case pacing.AskPerson():
                is_lone = pacing.lone_move(before, draws=True)
                time.update(
                    {"keys": KEY, "lone": 1} if is_lone else {"choosing": CHOICE, "real": 1}
                )
                match.play(0, person.choose(before))
            case pacing.AwaitDeal():
                match.play(match.turn, "deal")
    return time


if __name__ == "__main__":
    ways = {
        "drawing by hand": (quick_game, Pace(), False),
        "the draw is made": (quick_game, Pace(automatic_draw=True), False),
        "and hurrying at every turn": (quick_game, Pace(automatic_draw=True), True),
        "the daily deal": (daily_deal, Pace(automatic_draw=True), False),
    }
    for name, (deal, *way) in ways.items():
        time = sum((spent(deal(n), *way) for n in range(MATCHES)), Counter())
        parts = ("waiting", "keys", "choosing")
        whole = sum(time[part] for part in parts)
        shares = ", ".join(f"{part} {time[part] / whole:.0%}" for part in parts)
        lone, real = time["lone"] / MATCHES, time["real"] / MATCHES
        print(
            f"{name}: {whole / MATCHES / 60:.1f} min a match; {shares}; "
            f"{lone:.0f} of {lone + real:.0f} prompts offer no choice"
        )

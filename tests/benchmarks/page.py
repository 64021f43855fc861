"""A headless host with nine guests on the page, measured at their sockets. Linux only.

Run: python -m tests.benchmarks.page [LANGUAGE]...
The guests take the languages in turn.
"""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import AsyncExitStack, contextmanager
from html import unescape
from itertools import cycle
from statistics import mean, median, quantiles
from time import perf_counter

import aiohttp

from tests.benchmarks.guests import Meter, megabytes
from tests.benchmarks.screen import UNO, scratch_home
from tests.net.hosting import open_socket

GUESTS, MOVES = 9, 300
# The first of these that the page offers: an answer, Play, a card that fits, Draw, the deal.
NEXT_TAP = ("answer", "play main", "held fits", "draw", "main")


class Guest:
    async def come(self, stack, link, language="en"):
        """Returns the bytes on the wire until the first picture of the table."""
        self.meter, self.parts, self.seen, self._news = Meter(), {}, [0, 0], asyncio.Event()
        self.arrivals, self._answers = [], 0
        port = link.split(":")[2].partition("/")[0]
        link = link.replace(port, await self.meter.before(port), 1)
        stack.callback(self.meter.server.close)
        session = await stack.enter_async_context(
            aiohttp.ClientSession(headers={"Accept-Language": language})
        )
        page = await (await session.get(link)).text()
        for file in re.findall(r'"(static/[\w.]+)"', page):
            await (await session.get(f"{link.rpartition('/')[0]}/{file}")).read()
        self.socket = await stack.enter_async_context(open_socket(session, link))
        await self.socket.send_str("{}")
        stack.callback(asyncio.ensure_future(self._read()).cancel)
        await self.until(lambda: self.parts.get("hand"))
        return self.meter.count

    async def _read(self):
        async for message in self.socket:
            update = json.loads(message.data)
            self.parts |= update.get("parts", {})
            self.seen = update.get("seen", self.seen)
            self._answers += update.get("answers", 0)
            self.arrivals.append((self.seen[1], perf_counter()))
            self._news.set()

    async def until(self, holds):
        while not holds():
            self._news.clear()
            await self._news.wait()

    def next_tap(self):
        shown = "".join(self.parts[id] for id in ("hand", "buttons", "sheet"))
        for kind in NEXT_TAP:
            if found := re.search(
                f'class="{kind}[^"]*" data-do="([^"]*)"(?![^>]* disabled)', shown
            ):
                return json.loads(unescape(found[1]))
        return None

    async def tap(self, words):
        answers = self._answers
        await self.socket.send_str(json.dumps({"do": words, "seen": self.seen}))
        await self.until(lambda: self._answers > answers)


async def timed_tap(guest, words, guests):
    """The milliseconds until everybody has been sent its result; None if the table is as it was."""
    before, start = max(one.seen[1] for one in guests), perf_counter()
    for one in guests:
        one.arrivals.clear()
    await guest.tap(words)
    if guest.seen[1] <= before:
        return None
    for one in guests:
        await one.until(lambda one=one: one.seen[1] > before)
    ends = (next(at for revision, at in one.arrivals if revision > before) for one in guests)
    return (max(ends) - start) * 1000


async def timed_moves(guests, count):
    taken = []
    while len(taken) < count:
        await asyncio.sleep(0.1)
        for guest in [guest for guest in guests if guest.next_tap()]:
            if (words := guest.next_tap()) and (ms := await timed_tap(guest, words, guests)):
                taken.append(ms)
    return taken


async def measure(host, links, languages):
    async with AsyncExitStack() as stack:
        alone, guests = megabytes(host), [Guest() for _ in links]
        coming = zip(guests, links, cycle(languages))
        firsts = [await guest.come(stack, link, language) for guest, link, language in coming]
        counts = [guest.meter.count for guest in guests]
        taken = await timed_moves(guests, MOVES)
        sent = [
            (one.meter.count - count) / len(taken)
            for one, count in zip(guests, counts, strict=True)
        ]
        print(
            f"to the first picture: {max(firsts) / 1000:.1f} kB at most\n"
            f"a move, on the wire: {mean(sent) / 1000:.2f} kB a guest\n"
            f"from an action to everybody's update: median {median(taken):.1f} ms, "
            f"95th percentile {quantiles(taken, n=20)[-1]:.1f} ms ({len(taken)} actions)\n"
            f"the host's memory: {(megabytes(host) - alone) / len(guests):.2f} MB a guest"
        )


@contextmanager
def nine_guests(python=sys.executable):
    """A host, and its guests' links."""
    arguments = (
        "host --headless --listen 127.0.0.1 --ssh-port 0 --web-port 0 --seed 1 --target 9999"
    )
    arguments += "".join(f" --guest Guest{n}" for n in range(GUESTS))
    command = [python, *UNO, *arguments.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            yield host, [host.stdout.readline().split()[-1] for _ in range(GUESTS)]
        finally:
            host.kill()


if __name__ == "__main__":
    with scratch_home(), nine_guests() as (host, links):
        asyncio.run(measure(host, links, sys.argv[1:] or ["en"]))

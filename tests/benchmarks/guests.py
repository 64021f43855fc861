"""A headless host with nine guests, by ssh. Linux only.

Run: python -m tests.benchmarks.guests
"""

import asyncio
import subprocess
from contextlib import AsyncExitStack, suppress
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import perf_counter

from tests.benchmarks.screen import scratch_home
from tests.glass import UNO
from tests.net.hosting import NO_KEY, connect

SIZES = [(80, 24), (48, 36), (120, 36)]
RIGHT = "\x1b[C"
DICE = Random(1)


class Meter:
    """A relay on loopback that counts what comes from the host, as it is on the wire."""

    def __init__(self):
        self.count = 0

    async def before(self, port):
        async def pipe(reader, writer, counts):
            with suppress(OSError, asyncio.CancelledError):
                while data := await reader.read(1 << 16):
                    self.count += len(data) * counts
                    writer.write(data)
            writer.close()

        async def relay(reader, writer):
            back, on = await asyncio.open_connection("127.0.0.1", port)
            with suppress(asyncio.CancelledError):
                await asyncio.gather(pipe(reader, on, False), pipe(back, writer, True))

        self.server = await asyncio.start_server(relay, "127.0.0.1", 0)
        return str(self.server.sockets[0].getsockname()[1])


class Guest:
    async def come(self, stack, invitation, number):
        """Returns the seconds until its first frame."""
        self.meter, self._seen, self._news = Meter(), b"", asyncio.Event()
        ssh, size, start = invitation, SIZES[number % 3], perf_counter()
        ssh = " ".join([*ssh[:2], await self.meter.before(ssh[2]), ssh[3]])
        line = await stack.enter_async_context(connect(ssh))
        process = await line.create_process(
            term_type="xterm-256color", term_size=size, encoding=None
        )
        self.type = lambda keys: process.stdin.write(keys.encode())
        chunks = chunks_of(process.stdout)
        stack.callback(self.meter.server.close)
        stack.callback(asyncio.ensure_future(self._read(chunks)).cancel)
        await self.until(b"Classic UNO")
        return perf_counter() - start

    async def _read(self, chunks):
        async for data in chunks:
            self._seen = self._seen[-100_000:] + data
            self._news.set()
            if b"\x1b[5n" in data:
                self.type("\x1b[0n")

    async def until(self, words):
        while words not in self._seen:
            self._news.clear()
            await self._news.wait()

    async def key_to_frame(self):
        """Until the mark of the chosen card is drawn again; None if there is none to move."""
        self._seen, start = b"", perf_counter()
        self.type(RIGHT)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.until("‹".encode()), 1)
            return (perf_counter() - start) * 1000

    async def play(self, taken):
        """Somebody who looks through their hand every second, and plays when they can."""
        while True:
            await asyncio.sleep(DICE.uniform(0.4, 0.6))
            taken.append(await self.key_to_frame())
            await asyncio.sleep(DICE.uniform(0.4, 0.6))
            self.type(NO_KEY + DICE.choice(["\r", "\r", "d", "p"]))


async def chunks_of(stream):
    while data := await stream.read(1 << 16):
        yield data


def megabytes(host):
    status = Path(f"/proc/{host.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1000


async def measure(host, invitations, home):
    async with AsyncExitStack() as stack:
        alone, guests = megabytes(host), [Guest() for _ in invitations]
        firsts = [await g.come(stack, invitations[n], n) for n, g in enumerate(guests)]
        print(f"first frame: median {median(firsts):.2f} s, slowest {max(firsts):.2f} s")
        await asyncio.sleep(5)
        taken, counts, seconds = [], [], 90
        playing = [asyncio.ensure_future(guest.play(taken)) for guest in guests]
        for _ in range(seconds // 2):
            counts.append([guest.meter.count for guest in guests])
            await asyncio.sleep(2)
        for task in playing:
            task.cancel()
        rates = [(b - a) / 2000 for one in zip(*counts, strict=True) for a, b in pairwise(one)]
        timed = [ms for ms in taken if ms]
        moves = next((home / "saves").glob("*.jsonl")).read_text().count("\n") - 2
        print(
            f"{moves} moves in {seconds} s; key to frame: median {median(timed):.0f} ms, "
            f"95th percentile {quantiles(timed, n=20)[-1]:.0f} ms "
            f"({len(timed)} keys; {len(taken) - len(timed)} more moved no mark)\n"
            f"on the wire, a guest: {mean(rates):.1f} kB/s, {max(rates):.1f} in the busiest 2 s; "
            f"{(megabytes(host) - alone) / len(guests):.1f} MB a guest"
        )
    for number in range(1, 301):
        async with AsyncExitStack() as stack:
            await Guest().come(stack, invitations[number % 9], number)
        if number % 50 == 0:
            await asyncio.sleep(2)
            print(f"after {number} comings and goings: {megabytes(host):.1f} MB")


if __name__ == "__main__":
    arguments = "host --headless --listen 127.0.0.1 --ssh-port 0 --web-port 0 --seed 1 --bot hard"
    arguments += " --edition classic" + "".join(f" --guest Guest{n}" for n in range(9))
    with (
        scratch_home() as home,
        subprocess.Popen([*UNO, *arguments.split()], stdout=subprocess.PIPE, text=True) as host,
    ):
        try:
            printed = [host.stdout.readline().split() for _ in range(9)]
            asyncio.run(measure(host, [words[1:5] for words in printed], home))
        finally:
            host.kill()

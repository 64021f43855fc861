"""A host on a thread of its own, and Chromium at a phone's size. All of it is on loopback."""

import asyncio
import os
import re
import shutil
import ssl
import threading
from contextlib import AsyncExitStack, contextmanager, suppress

import pytest

from tests.net.hosting import hosting

UPRIGHT, ON_ITS_SIDE, TELEVISION = (360, 640), (640, 360), (1920, 1080)
NAME = "table.test"  # unlike loopback's own address, it is no secure context


# It stands in for the time that a person takes to see what is there, and between two taps.
TAKE_A_LOOK = """{
  guard.screenSince = guard.lastTap.at = -1000;
  for (const one of every("button, a")) (guard.controls.get(one) ?? {}).since = -1000;
}"""
_DOUBLE_TAP = """async ([clientX, clientY, apart]) => {
  const tap = () => {
    const how = {bubbles: true, cancelable: true, clientX, clientY, detail: 1};
    const target = document.elementFromPoint(clientX, clientY);
    target.dispatchEvent(new PointerEvent("pointerdown", how));
    target.dispatchEvent(new MouseEvent("click", how));
  };
  tap();
  await sleep(apart);
  tap();
}"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found and not os.environ.get("UNO_TUI_REAL_CLIENTS"):
        pytest.skip(f"{names[0]} is not installed")
    assert found
    return found


def need(library):
    if not os.environ.get("UNO_TUI_REAL_CLIENTS"):
        pytest.importorskip(library, reason="the extra `browsers` is not installed")


@contextmanager
def chromium():
    need("playwright")
    path = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    # Whatever else the browser might call up finds no address.
    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"]
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=path, args=flags)
        try:
            yield browser
        finally:
            browser.close()


class Threaded:
    """Playwright has the test's thread, so the host has another."""

    def __init__(self, loop):
        self._loop = loop

    def wait_for(self, job):
        return asyncio.run_coroutine_threadsafe(job, self._loop).result()

    def do(self, deed):
        async def job():
            return deed(self.party)

        return self.wait_for(job())

    def link(self, seat):
        return self.party.invitation(seat).link.replace("127.0.0.1", NAME)


async def _end_the_other_tasks():
    if others := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in others:
            task.cancel()
        await asyncio.wait(others)


@contextmanager
def hosted(match=None, **options):
    loop, stack = asyncio.new_event_loop(), AsyncExitStack()
    (thread := threading.Thread(target=loop.run_forever)).start()
    host = Threaded(loop)
    try:
        host.party = host.wait_for(stack.enter_async_context(hosting(match, **options)))
        host.stack = stack
        yield host
    finally:
        try:
            host.wait_for(stack.aclose())
            host.wait_for(_end_the_other_tasks())
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()


class Phone:
    def __init__(self, browser, link, size=UPRIGHT, **options):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=True, **options)
        self.context.set_default_timeout(20_000)
        self.page, self.faults, self.requests = self.context.new_page(), [], []
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", lambda said: "Security" in said.text and self.faults.append(said))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(link)

    def button(self, name):
        """By how its name starts."""
        starts = re.compile(f"^{re.escape(name)}")
        found = self.page.get_by_role("button", name=starts)
        return found.or_(self.page.get_by_role("switch", name=starts)).last

    def tap(self, *names):
        for name in names:
            (control := self.button(name)).wait_for()
            self.page.evaluate(TAKE_A_LOOK)
            control.tap()
            self.is_answered()

    def double_tap(self, name, apart):
        """Twice on one spot, so many milliseconds apart, whatever has come to lie there."""
        (control := self.button(name)).scroll_into_view_if_needed()
        box = control.bounding_box()
        self.page.evaluate(TAKE_A_LOOK)
        # The page's own clock parts them, as a busy machine would let the test dawdle.
        self.page.evaluate(_DOUBLE_TAP, [box["x"] + 20, box["y"] + box["height"] / 2, apart])
        self.is_answered()

    def press(self, *keys):
        for key in keys:
            self.page.evaluate(TAKE_A_LOOK)
            self.page.keyboard.press(key)
            self.is_answered()

    def is_answered(self):
        self.page.wait_for_function("() => !line.askedAt")

    def sees(self, words):
        shown = self.page.get_by_text(words).filter(visible=True)
        shown.and_(self.page.locator(":not(.news *)")).first.wait_for()

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")
        self.sees(f"{name} (you)")
        return self


# In order of preference. The script of a test of WebKit uses it too.
NEXT_TAP = (
    ".answer",
    "#buttons .play.main:enabled",
    "#hand:not(:has([aria-pressed=true].fits)) .held.fits",
    "#buttons .draw:enabled",
)


def takes_a_step(phone):
    """Towards a move, if there is one to make."""
    from playwright.sync_api import TimeoutError

    for wanted in NEXT_TAP:
        if (found := phone.page.locator(wanted).first).count():
            phone.page.evaluate(TAKE_A_LOOK)
            with suppress(TimeoutError):  # the table has moved on meanwhile
                found.tap(timeout=1000, force=True)
            phone.is_answered()
            return
    phone.page.wait_for_timeout(20)


def behind_a_proxy(host, passes_sockets):
    """An HTTPS proxy on loopback, which strips its path. Returns what a code goes after."""

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            back, on = await asyncio.open_connection("127.0.0.1", host.party.host.where.web_port)
            if not passes_sockets:
                head = head.replace(b"Upgrade: websocket\r\n", b"")
            on.write(head.replace(b" /games/uno/", b" /", 1))
            await asyncio.gather(pipe(reader, on), pipe(back, writer))
        writer.close()

    import trustme

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert(NAME).configure_cert(context)
    server = host.wait_for(asyncio.start_server(relay, "127.0.0.1", 0, ssl=context))
    host.stack.callback(server.close)
    return f"https://{NAME}:{server.sockets[0].getsockname()[1]}/games/uno/"

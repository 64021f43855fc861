"""A round in WebKit, the engine of every iPhone.

It is skipped where that is missing, unless UNO_TUI_REAL_CLIENTS is set.
"""

import os
import subprocess
import warnings
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic, sleep

from tests.glass import PATIENCE
from tests.net.hosting import JOIN
from tests.page.phones import NEXT_TAP, TAKE_A_LOOK, hosted, need, program

# Left to itself, WebKit looks for a graphics card and for loudspeakers.
NO_HARDWARE = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
    "GST_PLUGIN_FEATURE_RANK": "fakeaudiosink:MAX",
}


@contextmanager
def webkit(home):
    driver, screen = program("WebKitWebDriver"), program("Xvfb")
    from selenium import webdriver
    from selenium.webdriver.webkitgtk.options import Options
    from selenium.webdriver.webkitgtk.service import Service

    options = Options()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [screen, "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            own = {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "HOME": str(home),
                "no_proxy": "*",
                **NO_HARDWARE,
            }
            service = Service(driver, env={"PATH": os.environ["PATH"], **own})
            with webdriver.WebKitGTK(options=options, service=service) as browser:
                yield browser
        finally:
            server.terminate()


def test_a_newcomer_joins_and_plays_a_round(tmp_path, monkeypatch):
    need("selenium")
    from selenium.common import WebDriverException

    monkeypatch.setenv("no_proxy", "*")
    try:
        join_and_play(tmp_path)
    except WebDriverException as error:
        # This port of WebKit now and then loses a page's process. A page that hangs does it twice.
        warnings.warn(f"WebKit is started again, after: {error.msg}", stacklevel=1)
        monkeypatch.setenv("UNO_TUI_HOME", str(tmp_path / "second home"))
        join_and_play(tmp_path)


def join_and_play(home):
    from selenium import common

    table_moved_on = (
        common.StaleElementReferenceException,
        common.ElementClickInterceptedException,
        common.ElementNotInteractableException,
    )
    with webkit(home) as browser, hosted() as host:

        def click(*wanted):
            """The first of these that there is, if the table does not move on meanwhile."""
            found = (one for css in wanted for one in browser.find_elements("css selector", css))
            with suppress(*table_moved_on, StopIteration):
                browser.execute_script(TAKE_A_LOOK)
                next(found).click()

        def until(holds, *wanted):
            end = monotonic() + PATIENCE
            while not holds():
                assert monotonic() < end, browser.find_element("id", "main").text
                click(*wanted)
                sleep(0.05)

        host.party.room.commands.seed = 4
        browser.get(host.party.invitation(JOIN).link)
        until(lambda: browser.find_elements("id", "name"))
        browser.find_element("id", "name").send_keys("Ann")
        until(lambda: host.party.table, "[data-key=start]", "[type=submit]")
        until(lambda: host.party.table.match.phase == "round-over", *NEXT_TAP)
        until(lambda: "Deal the next round" in browser.find_element("css selector", "dialog").text)
        assert any(move.startswith("0: play") for move in host.party.moves)

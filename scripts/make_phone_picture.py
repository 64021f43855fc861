"""Take the README's picture of the page, in Chromium at a phone's size.

Run: python -m scripts.make_phone_picture
"""

import os
import tempfile

from msgspec.structs import replace

from scripts.make_pictures import DOCS, midgame
from tests.page.phones import Phone, chromium, hosted

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["UNO_TUI_HOME"] = home
        match = midgame()
        match.reseat([replace(match.players[0], name="Gran", face="fox"), *match.players[1:]])
        with hosted(match) as host:
            phone = Phone(browser, host.link(0), device_scale_factor=1.5, reduced_motion="reduce")
            phone.sees("Your turn")
            phone.tap("blue 1")
            phone.page.locator(".play:enabled").wait_for()
            phone.page.locator(".tip").evaluate_all("tips => tips.forEach(tip => tip.remove())")
            phone.page.screenshot(path=DOCS / "phone.png")

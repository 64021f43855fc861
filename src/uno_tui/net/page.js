// What a phone needs round textual-serve's terminal: a font that fits, fingers, and a way back.
"use strict";

const terminal = document.querySelector(".textual-terminal");
const notice = document.querySelector("#notice");
const keyboard = document.querySelector("#keyboard");
const byTouch = matchMedia("(pointer: coarse)").matches;
const LEAST_WINDOWS = [[46, 36], [80, 24]];
const CELL = [0.61, 1.36]; // of the font's size, with a little to spare
// The history's state outlasts a reload, so the host can tell one from a person's opening the link.
const byItself = history.state !== null;
const pageName = history.state ?? String(Math.random());
const FINAL = {
  left: "You have left the table. Tap to come back.",
  replaced: "Your seat has been opened somewhere else. Tap to have it here.",
  full: "There is no room for another watcher. Tap to try again.",
};

function bestFont() {
  const sizes = LEAST_WINDOWS.map(([columns, rows]) =>
    Math.min(innerWidth / columns / CELL[0], innerHeight / rows / CELL[1]));
  return Math.max(6, Math.floor(2 * Math.min(byTouch ? 22 : 16, Math.max(...sizes))) / 2);
}

async function comeBack(reason) {
  const what = reason === "closed" ? "The table is closed." : "The line has dropped.";
  notice.textContent = `${what} Waiting for the host…`;
  for (;;) {
    const answer = await fetch(location.href, { method: "HEAD", signal: AbortSignal.timeout(5000) })
      .catch(() => null);
    if (answer?.ok) return location.reload();
    if (answer?.status === 404) {
      notice.textContent = "This invitation is not open now. Ask the host, and tap to try again.";
      return;
    }
    await new Promise((done) => setTimeout(done, 1500));
  }
}

// The terminal keeps its socket to itself, and we need to hear some of what comes down it.
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(`${url}&page=${pageName}&again=${Number(byItself)}`);
    this.addEventListener("message", ({ data }) => {
      const text = typeof data === "string" ? "" : new TextDecoder().decode(data);
      const typing = text.match(/(?<=\x1b\]7700;)[01]/g);
      if (typing && byTouch) offerKeyboard(typing.at(-1) === "1");
    });
    this.addEventListener("close", ({ reason }) => {
      if (FINAL[reason]) notice.textContent = FINAL[reason];
      else setTimeout(comeBack, 500, reason);
    });
  }
};
notice.addEventListener("click", () => {
  history.replaceState(null, "");
  location.reload();
});

// The terminal's font cannot change, so a turned phone loads the page again.
const font = bestFont();
let width = innerWidth;
addEventListener("resize", () => setTimeout(() => {
  // A keyboard that rises changes only the height.
  if (byTouch && innerWidth === width) return;
  width = innerWidth;
  if (bestFont() !== font && !document.body.classList.contains("-closed")) location.reload();
}, 300));

function offerKeyboard(isWanted) {
  keyboard.hidden = !isWanted;
  if (!isWanted) terminal.querySelector("textarea").inputMode = "none";
}

function forFingers(input) {
  input.inputMode = "none";
  keyboard.addEventListener("click", () => {
    input.inputMode = "text";
    input.blur();
    input.focus();
  });
  // A swipe is the wheel.
  let last = 0;
  terminal.addEventListener("touchstart", ({ touches }) => { last = touches[0].clientY; });
  terminal.addEventListener("touchmove", ({ touches: [{ clientX, clientY }], target }) => {
    if (Math.abs(clientY - last) < 2 * font) return;
    const wheel = { clientX, clientY, deltaY: Math.sign(last - clientY), deltaMode: 1, bubbles: true };
    target.dispatchEvent(new WheelEvent("wheel", wheel));
    last = clientY;
  }, { capture: true });
}

const start = window.onload;
window.onload = async () => {
  history.replaceState(pageName, "", location.pathname); // the terminal would obey a link's parameters
  terminal.dataset.fontSize = font;
  terminal.dataset.sessionWebsocketUrl = `${location.href.replace(/^http/, "ws")}/socket`;
  await document.fonts.load(`${font}px "Roboto Mono"`).catch(() => null);
  start();
  const input = terminal.querySelector("textarea");
  if (byTouch) forFingers(input);
  else input.focus();
};

// Shows what the host sends, and passes on taps. It knows nothing of the game.
// The messages are those of page/messages.py, which says why a few keys have other names there.

/**
 * @typedef {{seconds: number, effects?: string, top?: string}} MotionStep
 * @typedef {{parts?: Record<string, string>, art?: string, moments?: MotionStep[], news?: string[],
 *   mode?: string, title?: string, colors?: Record<string, string>, seen?: number[],
 *   depth?: number, place?: object, liking?: {sound?: boolean}, code?: string,
 *   is_another?: boolean, codes?: string[], cue?: string, answers?: number}} Update
 */

const DOUBLE_TAP = 400; // ms
const BETWEEN_PINGS = 10000;
const TIME_TO_ANSWER = 5000;
const BETWEEN_TRIES = 1000;
const LEAST_TARGET = 44; // px
const FINAL = ["left", "replaced", "removed", "full", "crashed", "unknown"];

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const isStill = matchMedia("(prefers-reduced-motion: reduce)");

// What the browser keeps

/** @param {"localStorage" | "sessionStorage"} where @param {string} key @param {any} usual */
function kept(where, key, usual) {
  let value = usual;
  try {
    value = JSON.parse(window[where].getItem(key) ?? "null") ?? usual;
  } catch (error) {
    console.warn("Nothing will outlast a reload.", error);
  }
  return {
    get: () => value,
    /** @param {any} newer */
    set(newer) {
      value = newer;
      try {
        window[where].setItem(key, JSON.stringify(newer));
      } catch (error) {
        console.warn("This will not outlast a reload.", error);
      }
    },
  };
}

const room = document.documentElement.dataset.room;
const settings = kept("localStorage", "uno", {});
const codes = kept("localStorage", `uno ${room}`, []);
const tab = kept("sessionStorage", `uno ${room}`, {});

// The history's state outlasts a reload, so the host can tell one from a person's opening the link.
let byItself = history.state !== null;
const pageName = history.state?.page ?? String(Math.random());
if (!byItself) {
  history.replaceState({ page: pageName, depth: 0 }, "");
  tab.set({});
}
let code = /** @type {string} */ (history.state.code ?? location.pathname.split("/").pop());
let depth = 0;

// The line

/** @type {WebSocket | null} */
let socket = null;
let seen = [0, 0];
let lag = 0;
let askedAt = 0; // of the oldest message that has no answer

function connect() {
  const url = new URL(`${code}/socket?page=${pageName}&again=${Number(byItself)}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const line = new WebSocket(url);
  let hasOpened = false;
  let isFirst = true;
  socket = line;
  askedAt = Date.now();
  line.onopen = () => {
    hasOpened = true;
    line.send(JSON.stringify({ place: tab.get(), liking: settings.get(), codes: codes.get() }));
  };
  line.onmessage = ({ data }) => {
    if (isFirst) startAfresh();
    show(JSON.parse(data), isFirst);
    isFirst = false;
  };
  line.onclose = ({ reason }) => lose(reason, hasOpened);
}

function hangUp() {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

/** @param {string} reason @param {boolean} hadOpened */
async function lose(reason, hadOpened) {
  hangUp();
  tell(reason || notice || "dropped");
  if (FINAL.includes(reason)) return;
  for (let hasWaited = false; ; hasWaited = true) {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), TIME_TO_ANSWER);
    const asking = { method: "HEAD", signal: giveUp.signal };
    const status = await fetch(code, asking).then((answer) => answer.status, () => 0);
    if (status === 404) return tell("unknown");
    // The host answers, and yet the socket has failed twice running.
    failures = status === 200 && !hadOpened && !hasWaited ? failures + 1 : 0;
    if (failures > 1) tell("no-sockets");
    if (status !== 200 || failures || reason) await sleep(BETWEEN_TRIES);
    if (status === 200) return socket ?? connect();
  }
}

let failures = 0;
let notice = "";

/** @param {string} ending */
function tell(ending) {
  notice = ending;
  part("notice").hidden = !ending;
  part("again").hidden = !FINAL.includes(ending);
  for (const words of part("notice").querySelectorAll("p")) {
    words.hidden = words.dataset.ending !== ending;
  }
  showDialogs();
}

/** @param {string[]} words @param {object} fields */
function send(words, fields = {}, showing = seen) {
  if (socket?.readyState !== WebSocket.OPEN || notice) return;
  askedAt ||= Date.now();
  socket.send(JSON.stringify({ do: words, fields, seen: showing, lag }));
}

/** @param {number} ms */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

setInterval(() => send([]), BETWEEN_PINGS);
setInterval(() => {
  if (socket && askedAt && Date.now() > askedAt + TIME_TO_ANSWER) {
    lose("", socket.readyState === WebSocket.OPEN);
  }
}, 500);
// A phone that wakes has often lost its line without knowing.
document.addEventListener("visibilitychange", () => send([]));
addEventListener("online", () => send([]));
part("again").addEventListener("click", () => {
  byItself = false;
  tab.set({});
  if (!socket) connect();
});

// Showing

function startAfresh() {
  byItself = true;
  failures = askedAt = 0;
  steps.length = 0;
  part("art").replaceChildren();
  tell("");
}

/** @param {Update} update @param {boolean} isFirst */
function show(update, isFirst) {
  if (update.answers) {
    lag = (Date.now() - (askedAt || Date.now())) / 1000;
    askedAt = 0;
  }
  if (update.codes) codes.set(update.codes);
  if (update.code) remember(update.code);
  if (update.is_another) {
    hangUp();
    byItself = false;
    return connect();
  }
  if (update.place) tab.set(update.place);
  if (update.liking) settings.set(update.liking);
  if (update.title) document.title = update.title;
  if (update.mode) part("main").className = update.mode;
  if (update.art) part("art").insertAdjacentHTML("beforeend", update.art);
  for (const [name, color] of Object.entries(update.colors ?? {})) {
    document.documentElement.style.setProperty(`--${name}`, color);
  }
  seen = update.seen ?? seen;
  depth = update.depth ?? depth;
  const hadFocus = document.activeElement;
  for (const [id, html] of Object.entries(update.parts ?? {})) fill(id, html);
  showDialogs();
  keepFocus(hadFocus);
  fitCards();
  keepBack();
  announce(update.news ?? []);
  move(update.moments ?? []);
  if (update.cue && !isFirst) signalTurn();
}

/** @param {string} own */
function remember(own) {
  code = own;
  history.replaceState({ ...history.state, code }, "", own);
  codes.set([own, ...codes.get().filter((/** @type {string} */ one) => one !== own)].slice(0, 8));
}

/** @param {string} id @param {string} html */
function fill(id, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  morph(part(id), wanted.content);
}

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof HTMLElement ? node.dataset.key : ""}`;

/** Changes only what differs, so that focus, scrolling and typed text stay.
 * @param {Element} parent @param {Node} wanted */
function morph(parent, wanted) {
  const children = [...wanted.childNodes];
  const spare = /** @type {Node[]} */ ([...parent.childNodes]);
  const pairs = children.map((child) => {
    const at = spare.findIndex((old) => keyOf(old) === keyOf(child));
    return [at < 0 ? child : spare.splice(at, 1)[0], child];
  });
  for (const old of spare) parent.removeChild(old);
  pairs.forEach(([old, child], at) => {
    if (parent.childNodes[at] !== old) parent.insertBefore(old, parent.childNodes[at] ?? null);
    if (old === child || old.isEqualNode(child)) return;
    if (old instanceof Element && child instanceof Element) copy(old, child);
    else old.nodeValue = child.nodeValue;
  });
}

/** @param {Element} old @param {Element} wanted */
function copy(old, wanted) {
  for (const { name } of [...old.attributes]) {
    if (name !== "style" && !wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old instanceof HTMLInputElement && old.type === "range") old.value = old.defaultValue;
  morph(old, wanted);
}

function showDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    const isWanted = dialog.children[0].hasChildNodes() && !notice;
    if (isWanted && !dialog.open) dialog.showModal();
    if (!isWanted && dialog.open) dialog.close();
  }
}

const inFront = () => [...document.querySelectorAll("dialog[open]")].pop();
/** @type {WeakSet<Element>} */
const offeredFocus = new WeakSet();

/** @param {Element | null} had */
function keepFocus(had) {
  const within = inFront() ?? part("main");
  const wanted = within.querySelector("[data-focus]");
  if (wanted instanceof HTMLElement && !offeredFocus.has(wanted)) {
    offeredFocus.add(wanted);
    wanted.focus();
  } else if (had && had !== document.body && (!had.isConnected || had.matches(":disabled"))) {
    const next = within.querySelector("#hand button:enabled") ?? within.querySelector("button");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/** The cards of a hand are as large as fit, in as many rows as it takes. */
function fitCards() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    if (!(box instanceof HTMLElement)) continue;
    box.classList.remove("tight");
    const style = getComputedStyle(box);
    const [gap, shape] = [Number.parseFloat(style.gap), Number(style.getPropertyValue("--shape"))];
    const width = box.clientWidth - 2 * Number.parseFloat(style.paddingLeft) + gap - 1;
    const height = box.clientHeight - 2 * Number.parseFloat(style.paddingTop) + gap;
    const count = Math.max(box.children.length, 1);
    let best = 0;
    for (let rows = 1; rows <= count; rows++) {
      const across = width / Math.ceil(count / rows) - gap;
      best = Math.max(best, Math.min(across, (height / rows - gap) / shape));
    }
    box.classList.toggle("tight", best < LEAST_TARGET);
    box.style.setProperty("--fits", `${Math.floor(Math.max(best, LEAST_TARGET))}px`);
  }
}
addEventListener("resize", fitCards);

/** @param {string[]} lines */
function announce(lines) {
  const news = /** @type {Element} */ ((inFront() ?? document.body).querySelector(":scope > .news"));
  for (const line of lines) {
    news.appendChild(document.createElement("p")).textContent = line;
  }
  while (news.children.length > 30) news.children[0].remove();
}

// Back closes what is open, and stays in the game

function keepBack() {
  if (!hasTapped) return; // browsers skip entries that are made before a tap
  for (let at = history.state.depth; at <= depth; at++) {
    history.pushState({ page: pageName, code, depth: at + 1 }, "", code);
  }
}

addEventListener("popstate", () => {
  history.replaceState({ page: pageName, depth: 0, ...history.state, code }, "", code);
  send(["back"]);
});

// Motion

/** @type {MotionStep[]} */
const steps = [];
let isMoving = false;
let endStep = () => {};

function skipMotion() {
  for (const step of steps) step.seconds = 0;
  endStep();
}

/** @param {MotionStep[]} more */
async function move(more) {
  steps.push(...more);
  if (isMoving) return;
  isMoving = true;
  for (let step = steps.shift(); step; step = steps.shift()) {
    if (step.top) fill("top", step.top);
    if (!step.seconds || document.hidden) continue;
    part("motion").innerHTML = step.effects ?? "";
    for (const effect of part("motion").children) {
      if (effect instanceof HTMLElement) launch(effect, step.seconds);
    }
    sound(part("motion").firstElementChild?.classList[0] ?? "");
    const shown = sleep(isStill.matches ? 0 : step.seconds * 1000);
    const skipped = new Promise((end) => {
      endStep = () => end(null);
    });
    await Promise.race([shown, skipped]);
    part("motion").replaceChildren();
  }
  isMoving = false;
}

/** The stylesheet moves it, from and to the middles of its places.
 * @param {HTMLElement} effect @param {number} seconds */
function launch(effect, seconds) {
  const { from, to } = effect.dataset;
  effect.style.setProperty("--seconds", `${seconds}s`);
  for (const [end, name] of Object.entries({ from: from ?? to, to })) {
    const at = document.querySelector(`[data-place="${name}"]`) ?? part(`${name}`) ?? part("hand");
    const box = at.getBoundingClientRect();
    effect.style.setProperty(`--${end}-x`, `${box.left + box.width / 2}px`);
    effect.style.setProperty(`--${end}-y`, `${box.top + box.height / 2}px`);
  }
  effect.querySelectorAll("i").forEach((bit, number) => {
    bit.style.setProperty("--n", `${number}`);
  });
}

// Sound

/** @type {Record<string, number[]>} pitches, in Hz */
const TUNES = {
  flight: [220],
  shot: [520, 390, 260],
  shout: [147, 110],
  party: [523, 659, 784, 1047],
  turn: [659, 880],
};
/** @type {AudioContext | null} */
let audio = null;
let hasTapped = false;

/** @param {string} name */
function sound(name) {
  if (!audio || settings.get().sound === false) return;
  for (const [index, pitch] of (TUNES[name] ?? []).entries()) {
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    const start = audio.currentTime + index * 0.09;
    const seconds = name === "flight" ? 0.05 : 0.22;
    tone.type = "triangle";
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

function signalTurn() {
  sound("turn");
  if (hasTapped && settings.get().sound !== false) navigator.vibrate?.(80);
}

// Taps and keys

let pressed = { words: "", seen };
let lastTap = { at: 0, x: 0, y: 0 };

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("button[data-do]") : null;
}

addEventListener("pointerdown", (event) => {
  pressed = { words: controlOf(event)?.getAttribute("data-do") ?? "", seen };
});

addEventListener("click", (event) => {
  hasTapped = true;
  if (window.AudioContext) audio ??= new AudioContext();
  audio?.resume();
  if (event.target === part("sheet").parentNode) return send(["back"]); // its backdrop
  const control = controlOf(event);
  const words = control?.getAttribute("data-do");
  if (!control || !words) return;
  if (control.matches(".hurry")) skipMotion();
  if (!event.detail) return send(JSON.parse(words)); // by a key, or a screen reader
  // The second of a double tap, or a tap on what changed under the finger, is not meant.
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  if (event.timeStamp < lastTap.at + DOUBLE_TAP && distance < LEAST_TARGET / 2) return;
  if (pressed.words && pressed.words !== words) return;
  const isAtTable = control.closest("#buttons, #felt, .question") && !control.matches(".round");
  lastTap = { at: isAtTable ? event.timeStamp : 0, x: event.clientX, y: event.clientY };
  send(JSON.parse(words), {}, pressed.words ? pressed.seen : seen);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  send(JSON.parse(form.dataset.do ?? "[]"), Object.fromEntries(new FormData(form)));
});

addEventListener("change", ({ target }) => {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (isField && target.dataset.do) send(JSON.parse(target.dataset.do), { value: target.value });
});

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", showDialogs); // Android's Back closes one without asking
}
part("sheet").parentNode?.addEventListener("cancel", () => send(["back"]));

addEventListener("keydown", (event) => {
  if (event.repeat && ["Enter", " "].includes(event.key)) return event.preventDefault();
  if (event.key === "Escape") {
    event.preventDefault();
    return send(["back"]);
  }
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const buttons = [...document.querySelectorAll("#hand button:enabled, #buttons button:enabled")];
  if (!step || event.target instanceof HTMLInputElement || inFront()) return;
  const at = buttons.indexOf(/** @type {Element} */ (document.activeElement));
  const next = buttons[(at + step + buttons.length) % buttons.length];
  if (next instanceof HTMLElement) next.focus();
});

connect();

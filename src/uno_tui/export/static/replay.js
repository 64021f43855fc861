// Steps through the finished rounds of a match. The frames are those of export/frames.py.

/**
 * @typedef {[words: string, turn: number, top: number, color: string | null, direction: number,
 *   left: number, waiting: number, hands: Record<string, number[]>,
 *   counts: Record<string, string>]} Frame
 */

const BETWEEN_MOVES = 1100; // ms

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {Frame[][]} */
const rounds = JSON.parse(byId("film").textContent ?? "[]");
const pictures = /** @type {HTMLTemplateElement} */ (byId("pictures")).content.children;
const slider = /** @type {HTMLInputElement} */ (byId("move"));
const chooser = /** @type {HTMLSelectElement} */ (byId("round"));

let round = 0;
let move = 0;
let seat = Number(document.body.dataset.seat);
let showsAll = false;
let timer = 0;

/** @param {number} card */
const picture = (card) => pictures[card].cloneNode(true);

function show() {
  const frames = rounds[round];
  const [words, turn, top, color, direction, left, waiting, , counts] = frames[move];
  // A frame holds only the hands that have changed.
  const hands = Object.assign({}, ...frames.slice(0, move + 1).map((frame) => frame[7]));
  byId("words").textContent = words;
  byId("top").replaceChildren(picture(top));
  byId("left").textContent = `${left}`;
  byId("waiting").textContent = waiting ? `+${waiting}` : "";
  for (const swatch of all(".swatch")) swatch.hidden = !swatch.classList.contains(color ?? "none");
  for (const way of all(".way")) way.hidden = Number(way.dataset.way) !== direction;
  all(".seat").forEach((button, number) => {
    button.classList.toggle("turn", number === turn);
    button.setAttribute("aria-pressed", `${number === seat}`);
    button.classList.toggle("out", number in counts && !hands[number].length);
    button.classList.toggle("danger", number in counts && hands[number].length > 0);
    button.children[2].textContent = counts[number] ?? hands[number].length;
  });
  all("#hands > div").forEach((hand, number) => {
    hand.hidden = !showsAll && number !== seat;
    hand.children[1].replaceChildren(...hands[number].map(picture));
    if (!hands[number].length) hand.children[1].textContent = counts[number] ?? "";
  });
  slider.max = `${frames.length - 1}`;
  slider.value = `${move}`;
  chooser.selectedIndex = round;
  byId("all").setAttribute("aria-pressed", `${showsAll}`);
  byId("run").textContent = byId("run").dataset[timer ? "running" : "stopped"] ?? "";
}

/** Goes one move on or back, into another round if need be. False at either end.
 * @param {number} by */
function step(by) {
  if (rounds[round][move + by]) {
    move += by;
  } else if (rounds[round + by]) {
    round += by;
    move = by > 0 ? 0 : rounds[round].length - 1;
  } else {
    return false;
  }
  return true;
}

/** @param {number} wanted */
function goToRound(wanted) {
  round = Math.max(0, Math.min(wanted, rounds.length - 1));
  move = 0;
}

function stop() {
  clearInterval(timer);
  timer = 0;
}

function runOrStop() {
  if (timer) return stop();
  if (!step(1)) goToRound(0);
  timer = setInterval(() => {
    if (!step(1)) stop();
    show();
  }, BETWEEN_MOVES);
}

/** @param {number} by */
function stepByHand(by) {
  stop();
  step(by);
}

/** @param {EventTarget} control @param {string} event @param {() => void} change */
function on(control, event, change) {
  control.addEventListener(event, () => {
    change();
    show();
  });
}

on(byId("back"), "click", () => stepByHand(-1));
on(byId("on"), "click", () => stepByHand(1));
on(byId("felt"), "click", () => stepByHand(1));
on(byId("run"), "click", runOrStop);
on(chooser, "change", () => goToRound(chooser.selectedIndex));
on(slider, "input", () => {
  stop();
  move = Number(slider.value);
});
on(byId("all"), "click", () => {
  showsAll = !showsAll;
});
all(".seat").forEach((button, number) => {
  on(button, "click", () => {
    seat = number;
    showsAll = false;
  });
});

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => stepByHand(-1),
  ArrowRight: () => stepByHand(1),
  ArrowUp: () => goToRound(round - 1),
  ArrowDown: () => goToRound(round + 1),
  " ": runOrStop,
};

addEventListener("keydown", (event) => {
  const isTheControls = event.target === chooser || event.altKey || event.metaKey;
  if (isTheControls || !KEYS[event.key]) return;
  event.preventDefault();
  byId("replay").scrollIntoView({ block: "nearest" });
  KEYS[event.key]();
  show();
});

byId("replay").hidden = false;
show();

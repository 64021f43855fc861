// The terminal's keys, on a laptop. Digits, colours and arrows only choose; Enter plays.

/** @type {Record<string, string[]>} the words that a key sends */
const SHORTCUTS = JSON.parse(document.body.dataset.keys ?? "{}");
/** @type {Record<string, string>} */
const COLOR_KEYS = { r: "red", y: "yellow", g: "green", b: "blue" };
/** @type {Record<string, [string, number]>} what each arrow goes through, and which way */
const ARROWS = {
  ArrowLeft: ["*", -1],
  ArrowRight: ["*", 1],
  ArrowUp: [":not(.dull)", -1],
  ArrowDown: [":not(.dull)", 1],
};

/** Finds the card, answer or button that a key chooses.
 * @param {string} key */
function chosenBy(key) {
  const choices = every("#hand button:enabled, #buttons :is(.draw, .extra):enabled");
  const inHand = every("#hand button:enabled");
  if (/^[0-9]$/.test(key)) return inHand[(Number(key) + 9) % 10];
  const [among, step] = ARROWS[key] ?? [`.${COLOR_KEYS[key] ?? "none"}`, 1];
  const focused = choices.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const at = focused < 0 && step < 0 ? 0 : focused;
  const onward = choices.map((_, n) => choices.at((at + step * (n + 1)) % choices.length));
  return onward.find((one) => one?.matches(among));
}

/** @param {KeyboardEvent} event @param {string} key */
function atTheTable(event, key) {
  const isOnACard = document.activeElement?.matches("body, .held[aria-pressed=true]");
  const [pressable] = every(`[data-press="${CSS.escape(key)}"]:enabled`);
  const chosen = pressable ? undefined : chosenBy(key);
  if (pressable && (isOnACard || key !== "Enter")) {
    const isHeld = event.repeat && !pressable.matches("[data-repeats]");
    if (!isHeld && isMeant(pressable, event)) act(pressable);
  } else if (chosen) {
    chosen.focus();
    if (chosen.matches(".held")) act(chosen);
  } else if (SHORTCUTS[key] && !event.repeat) {
    send(SHORTCUTS[key]);
    skipMotion();
  } else {
    return;
  }
  event.preventDefault();
}

/** A letter of another alphabet counts as the Latin one in its place on the keyboard.
 * @param {KeyboardEvent} event */
function keyName({ key, code }) {
  if (key.length !== 1) return key;
  const isOther = code.startsWith("Key") && /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  return (isOther ? code.slice(-1) : key).toLowerCase();
}

addEventListener("keydown", (event) => {
  allowSound();
  const key = keyName(event);
  const isTyped = event.target instanceof HTMLInputElement;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") {
    event.preventDefault();
    if (!event.repeat) send(["escape"]);
  } else if (event.repeat && !isTyped && ["Enter", " "].includes(key)) {
    event.preventDefault();
  } else if (!isTyped && !inFront() && (key === "?" || part("main").matches(".table"))) {
    atTheTable(event, key);
  }
});

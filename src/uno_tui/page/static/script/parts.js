// Putting the host's HTML into the page, without disturbing what a person is doing.

const LEAST_TARGET = 44; // px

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

const inFront = () => every("dialog[open]").pop();

/** Opens the dialogs that have something in them. A question stays above a sheet. */
function showDialogs() {
  let isCovered = false;
  for (const dialog of document.querySelectorAll("dialog")) {
    const isWanted = dialog.children[0].hasChildNodes() && !line.notice;
    if (dialog.open && (!isWanted || isCovered)) dialog.close();
    if (isWanted && !dialog.open) {
      dialog.showModal();
      isCovered = true;
    }
  }
}

/** @type {Map<string | undefined, number>} how far the sheets beneath the top one are scrolled */
const scrolled = new Map();

/** A new sheet opens at its top, and one that is gone back to is where it was left.
 * @param {string} html */
function fillTheSheet(html) {
  const [before] = every("#sheet > .content");
  if (before) scrolled.set(before.dataset.key, before.scrollTop);
  fill("sheet", html);
  const [after] = every("#sheet > .content");
  if (!after) return scrolled.clear();
  after.scrollTop = scrolled.get(after.dataset.key) ?? 0;
  const keys = [...scrolled.keys()];
  const at = keys.indexOf(after.dataset.key);
  for (const closed of at < 0 ? [] : keys.slice(at + 1)) scrolled.delete(closed);
}

/** @type {WeakSet<Element>} */
const offeredFocus = new WeakSet();

/** @param {Element | null} had */
function keepFocus(had) {
  const within = inFront() ?? part("main");
  const [wanted] = every("[data-focus]", within);
  if (wanted && !offeredFocus.has(wanted)) {
    offeredFocus.add(wanted);
    wanted.focus({ preventScroll: true });
  } else if (had && had !== document.body && (!had.isConnected || had.matches(":disabled"))) {
    const [next] = [...every("#hand button:enabled, .content", within), ...every("button", within)];
    next?.focus({ preventScroll: true });
  }
}

/** The cards of a hand are as large as fit, in as many rows as it takes. */
function fitCards() {
  for (const box of every("[data-fit]")) {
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

/** The log shows as many of its last lines as fit whole. */
function fitLog() {
  const lines = every("#log li");
  for (const one of lines) one.hidden = false;
  const { top } = part("log").getBoundingClientRect();
  const cut = lines.slice(0, -1).filter((one) => one.getBoundingClientRect().top < top);
  for (const one of cut) one.hidden = true;
}

function fitEverything() {
  fitCards();
  fitLog();
}

/** @param {string[]} lines */
function announce(lines) {
  const [news] = every(":scope > .news", inFront() ?? document.body);
  for (const words of lines) news.appendChild(document.createElement("p")).textContent = words;
  while (news.children.length > 30) news.children[0].remove();
}

// Taps, forms and Back. Each button carries the words that are sent for it.

// What lay under the finger when it came down.
let pressed = { words: "", seen: line.seen };

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Element} control @param {number[]} seen */
function act(control, seen = line.seen) {
  const words = control.getAttribute("data-do");
  if (!words) return;
  send(JSON.parse(words), {}, seen);
  skipMotion();
}

addEventListener("pointerdown", (event) => {
  pressed = { words: controlOf(event)?.getAttribute("data-do") ?? "", seen: line.seen };
});

addEventListener("click", (event) => {
  allowSound();
  keepBackInTheGame();
  const isBackdrop = event.target === part("sheet").parentNode;
  const control = isBackdrop ? part("sheet") : controlOf(event);
  if (!control) return;
  const isByFinger = event.detail > 0 && pressed.words !== "";
  const hasChanged = isByFinger && pressed.words !== control.getAttribute("data-do");
  if (hasChanged || !isMeant(control, event)) return event.preventDefault();
  if (isBackdrop) send(["back"]);
  else if (control === part("again")) comeInAs(me.code);
  else act(control, isByFinger ? pressed.seen : line.seen);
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

addEventListener("popstate", () => {
  const depth = history.state?.depth ?? 0;
  if (depth < me.depth) send(["back"]);
  me.depth = depth;
  if (visit.get().page === me.page) history.replaceState(history.state, "", ROOT);
});

for (const dialog of every("dialog")) {
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", showDialogs); // Android's Back closes one without asking
}
part("sheet").parentNode?.addEventListener("cancel", () => send(["back"]));

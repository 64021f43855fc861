// The one guard: a tap acts only on what a person has had time to see, and a double tap acts once.

const TIME_TO_SEE = 400; // ms
const DOUBLE_TAP = 500;
const CONTROLS = "button, a.button";

const guard = {
  screen: "", // the sheet or question in front, or else the mode
  screenSince: 0,
  /** @type {WeakMap<Element, {does: string, since: number}>} */
  controls: new WeakMap(),
  lastTap: { control: /** @type {Element | null} */ (null), at: -DOUBLE_TAP, x: 0, y: 0 },
};

/** Notes when each control came to do what it does now. */
function noteWhatIsNew() {
  const since = performance.now();
  const front = inFront();
  const screen = front ? every("[data-key]", front)[0]?.dataset.key : screenName();
  if (screen !== guard.screen) Object.assign(guard, { screen, screenSince: since });
  // The cards, the call, Catch and Play keep their places, and are wanted in a hurry.
  for (const control of every(`:is(${CONTROLS}):not([data-steady])`)) {
    const does = `${control.dataset.do} ${control.matches(":disabled")}`;
    const isTheSame = guard.controls.get(control)?.does === does;
    if (!isTheSame) guard.controls.set(control, { does, since });
  }
}

/** @param {Element} control @param {MouseEvent | KeyboardEvent} event */
function isMeant(control, event) {
  const at = performance.now();
  const isSteady = control.matches("[data-steady]");
  const since = Math.max(guard.screenSince, isSteady ? 0 : (guard.controls.get(control)?.since ?? 0));
  const last = guard.lastTap;
  const isTap = event instanceof MouseEvent && event.detail > 0;
  const [x, y] = isTap ? [event.clientX, event.clientY] : [Number.NaN, Number.NaN];
  const isSameSpot = Math.hypot(x - last.x, y - last.y) < LEAST_TARGET / 2;
  const isDouble = at < last.at + DOUBLE_TAP && (isSameSpot || control === last.control);
  const mayRepeat = control === last.control && control.matches("[data-repeats]");
  if (at < since + TIME_TO_SEE || (isDouble && !mayRepeat)) return false;
  guard.lastTap = { control, at, x, y };
  return true;
}

// Motion: one step after another, and then the result.

const MOST_BEHIND = 8; // seconds of motion, past which the page jumps to now

const isStill = matchMedia("(prefers-reduced-motion: reduce)");
const motion = { steps: /** @type {MotionStep[]} */ ([]), timer: 0 };

/** @param {MotionStep[]} more */
function move(more) {
  const behind = motion.steps.reduce((sum, step) => sum + step.seconds, 0);
  motion.steps.push(...more);
  if (behind > MOST_BEHIND || document.hidden) skipMotion();
  else if (!motion.timer) takeAStep();
}

function takeAStep() {
  motion.timer = 0;
  part("motion").replaceChildren();
  for (let step = motion.steps.shift(); step; step = motion.steps.shift()) {
    if (step.top) fill("top", step.top);
    if (step.seats) fill("seats", step.seats);
    if (!step.seconds) continue;
    part("motion").innerHTML = step.effects ?? "";
    for (const effect of every("#motion > *")) launch(effect, step.seconds);
    sound(part("motion").firstElementChild?.classList[0] ?? "");
    if (isStill.matches) continue;
    motion.timer = setTimeout(takeAStep, step.seconds * 1000);
    return;
  }
  showTheResult();
}

function skipMotion() {
  clearTimeout(motion.timer);
  for (const step of motion.steps) step.seconds = 0;
  takeAStep();
}

/** Where an effect must be to lie on a place, as far as the screen allows.
 * @param {HTMLElement} effect @param {string | undefined} name */
function placeOn(effect, name) {
  const at = document.querySelector(`[data-place="${name}"]`) ?? part(`${name}`) ?? part("hand");
  const { left, top, width, height } = at.getBoundingClientRect();
  /** @param {number} middle @param {number} size @param {number} room */
  const within = (middle, size, room) => Math.max(0, Math.min(middle - size / 2, room - size));
  const x = within(left + width / 2, effect.offsetWidth, innerWidth);
  const y = within(top + height / 2, effect.offsetHeight, innerHeight);
  return `translate(${x}px, ${y}px)`;
}

/** @param {HTMLElement} effect @param {number} seconds */
function launch(effect, seconds) {
  const { from, to } = effect.dataset;
  effect.style.setProperty("--seconds", `${seconds}s`);
  every("i", effect).forEach((bit, number) => {
    bit.style.setProperty("--n", `${number}`);
  });
  effect.style.transform = placeOn(effect, to);
  if (!from || from === to) return;
  // Words arrive early, so that they can be read where they land.
  const duration = seconds * (effect.matches(".shout") ? 400 : 1000);
  const transform = [placeOn(effect, from), effect.style.transform];
  effect.animate({ transform }, { duration, easing: "ease-out" });
}

// What the host sends: the messages of page/messages.py. The script knows nothing of the game.

/**
 * @typedef {{seconds: number, effects?: string, top?: string, seats?: string}} MotionStep
 * @typedef {{language: string, texts: Record<string, string>,
 *   labels: Record<string, string>}} ShellWords
 * @typedef {{parts?: Record<string, string>, art?: string, moments?: MotionStep[], news?: string[],
 *   mode?: string, title?: string, colors?: Record<string, string>, seen?: number[],
 *   place?: object, liking?: {language?: string}, code?: string, is_another?: boolean,
 *   shell?: ShellWords, codes?: string[], cue?: string, answers?: number}} Update
 */

// What a person's own tap changes is shown at once, even if motion follows.
const UNDER_THE_THUMB = ["hand", "buttons"];
const PLAIN_TITLE = document.title;

/** @type {Update} what is shown when the motion that leads to it has ended */
let result = {};

/** @param {Update} update @param {boolean} isFirst */
function receive(update, isFirst) {
  if (update.codes) codes.set(update.codes);
  if (update.code && update.is_another) return comeInAs(update.code);
  if (update.code) remember(update.code);
  if (update.place) tab.set(update.place);
  if (update.liking) keepSettings(update.liking);
  if (update.shell) reword(update.shell);
  if (update.art) part("art").insertAdjacentHTML("beforeend", update.art);
  for (const [name, color] of Object.entries(update.colors ?? {})) {
    document.documentElement.style.setProperty(`--${name}`, color);
  }
  const isOld = line.isCatchingUp;
  if (update.answers) {
    line.lag = (Date.now() - (line.askedAt || Date.now())) / 1000;
    line.askedAt = 0;
    line.isCatchingUp = false;
  }
  const { title, seen, cue, mode } = update;
  result = {
    parts: { ...result.parts, ...update.parts },
    news: [...(result.news ?? []), ...(update.news ?? [])],
    title: title ?? result.title,
    seen: seen ?? result.seen,
    cue: isFirst ? undefined : (cue ?? result.cue),
    mode: mode ?? result.mode,
  };
  const isAnotherScreen = mode && mode.split(" ", 2).join() !== screenName();
  if (isAnotherScreen) showTheResult();
  else showAtOnce(Boolean(update.answers));
  move(update.moments ?? []);
  if (isOld || update.shell) skipMotion();
}

/** @param {ShellWords} words */
function reword({ language, texts, labels }) {
  document.documentElement.lang = language;
  for (const [selector, text] of Object.entries(texts)) {
    for (const one of every(selector)) one.textContent = text;
  }
  for (const [id, label] of Object.entries(labels)) part(id)?.setAttribute("aria-label", label);
}

const screenName = () => part("main").className.split(" ", 2).join();

/** Shows what need not wait for the motion: a question, a sheet's closing, and one's own move.
 * @param {boolean} isAnswer */
function showAtOnce(isAnswer) {
  /** @type {Record<string, string>} */
  const parts = {};
  for (const [id, html] of Object.entries(result.parts ?? {})) {
    if (id === "ask" || (id === "sheet" && !html) || (isAnswer && UNDER_THE_THUMB.includes(id))) {
      parts[id] = html;
      delete result.parts?.[id];
    }
  }
  show({ parts, seen: isAnswer ? result.seen : undefined });
}

function showTheResult() {
  const update = result;
  result = {};
  show(update);
}

/** @param {Update} update */
function show(update) {
  line.seen = update.seen ?? line.seen;
  if (update.title) document.title = update.title;
  if (update.mode) part("main").className = update.mode;
  const parts = Object.entries(update.parts ?? {});
  const hadFocus = document.activeElement;
  for (const [id, html] of parts) {
    if (id === "sheet") fillTheSheet(html);
    else fill(id, html);
  }
  if (parts.length || update.mode) {
    showDialogs();
    keepFocus(hadFocus);
    fitEverything();
    noteWhatIsNew();
  }
  announce(update.news ?? []);
  if (update.cue) signalTurn();
}

function clearEverything() {
  skipMotion();
  for (const one of every("[data-part], .news")) one.replaceChildren();
  part("main").className = "";
  document.title = PLAIN_TITLE;
}

// What the browser keeps, and who this tab is.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector @param {ParentNode} within */
const every = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
/** @param {number} ms */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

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

const DOOR = "door"; // in place of a code: the host then asks who this is
const SPARE_ENTRIES = 6;
const YEAR = 365 * 24 * 3600; // seconds
const ROOT = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

const { room, code: linkCode = DOOR } = document.documentElement.dataset;
const settings = kept("localStorage", "uno", {});
const codes = kept("localStorage", `uno ${room}`, []);
const tab = kept("sessionStorage", `uno ${room}`, {});
// A person's code is in neither the address nor the history, where the next person would find it.
const visit = kept("sessionStorage", `uno ${room} visit`, {});

const me = {
  // The history's state outlasts a reload, so the host can tell one from opening a link.
  byItself: history.state !== null,
  page: /** @type {string} */ (history.state?.page ?? String(Math.random())),
  code: linkCode,
  depth: /** @type {number} */ (history.state?.depth ?? 0),
};
if (me.byItself && visit.get().page === me.page) me.code = visit.get().code;
else tab.set({});
history.replaceState({ page: me.page, depth: me.depth }, "");

/** @param {string} own */
function remember(own) {
  me.code = own;
  visit.set({ page: me.page, code: own });
  history.replaceState(history.state, "", ROOT);
  codes.set([own, ...codes.get().filter((/** @type {string} */ one) => one !== own)].slice(0, 8));
  // The answer sets a cookie, which lasts longer than what a script stores.
  fetch(new URL(own, ROOT), { method: "HEAD" }).catch((error) => console.warn(error));
}

/** The cookie is for what does not come by the socket: the next shell, and a replay to keep.
 * @param {{language?: string}} newer */
function keepSettings(newer) {
  settings.set(newer);
  const lasts = `max-age=${newer.language ? YEAR : 0}`;
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs https
  document.cookie = `uno-language=${newer.language}; ${lasts}; path=${ROOT.pathname}; samesite=lax`;
}

/** Gives Back something to use up. Chrome counts only entries that are made during a tap. */
function keepBackInTheGame() {
  for (; me.depth < SPARE_ENTRIES; me.depth++) {
    history.pushState({ page: me.page, depth: me.depth + 1 }, "");
  }
}

// The connection to the host, and what is said when it is lost.

const BETWEEN_PINGS = 10000; // ms
const TIME_TO_ANSWER = 5000;
const BETWEEN_TRIES = 1000;
const NAP = 2500; // without a tick of the clock
const CAN_COME_BACK = ["left", "replaced", "full", "crashed"];
const NO_WAY_IN = ["removed", "unknown", "shut", "no-code"];

const line = {
  socket: /** @type {WebSocket | null} */ (null),
  seen: [0, 0],
  lag: 0,
  askedAt: 0, // of the oldest message that has no answer
  failures: 0,
  notice: "",
  tickedAt: Date.now(),
  isCatchingUp: false, // with what was sent during a nap
};

function connect() {
  const again = Number(me.byItself);
  const url = new URL(`${me.code}/socket?page=${me.page}&again=${again}`, ROOT);
  url.protocol = url.protocol.replace("http", "ws");
  const socket = new WebSocket(url);
  let hasOpened = false;
  let isFirst = true;
  line.socket = socket;
  line.askedAt = Date.now();
  socket.onopen = () => {
    hasOpened = true;
    const stored = { place: tab.get(), liking: settings.get(), codes: codes.get() };
    socket.send(JSON.stringify({ ...stored, language: document.documentElement.lang }));
  };
  socket.onmessage = ({ data }) => {
    if (isFirst) startAfresh();
    tick();
    receive(JSON.parse(data), isFirst);
    isFirst = false;
  };
  socket.onclose = ({ reason }) => lose(reason, hasOpened);
}

function startAfresh() {
  me.byItself = true;
  line.failures = line.askedAt = 0;
  line.tickedAt = Date.now();
  line.isCatchingUp = false;
  skipMotion();
  part("art").replaceChildren();
  tell("");
}

function hangUp() {
  if (!line.socket) return;
  line.socket.onmessage = line.socket.onclose = null;
  line.socket.close();
  line.socket = null;
}

/** @param {string} reason @param {boolean} hadOpened */
async function lose(reason, hadOpened) {
  hangUp();
  // A link that is wrong has said so already.
  const isTold = reason === "no-code" && every("[data-ending=unknown]:not([hidden])").length;
  tell(isTold ? "unknown" : reason || line.notice || "dropped");
  if ([...CAN_COME_BACK, ...NO_WAY_IN].includes(reason)) return;
  for (let hasWaited = false; ; hasWaited = true) {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), TIME_TO_ANSWER);
    const asking = { method: "HEAD", signal: giveUp.signal };
    const status = await fetch(new URL(me.code, ROOT), asking).then((got) => got.status, () => 0);
    if (status === 404) return tell("removed");
    // The host answers, and yet the socket has failed twice running.
    line.failures = status === 200 && !hadOpened && !hasWaited ? line.failures + 1 : 0;
    if (line.failures > 1) tell("no-sockets");
    if (status !== 200 || line.failures || reason) await sleep(BETWEEN_TRIES);
    if (status === 200) return line.socket ?? connect();
  }
}

/** Shows a notice, or none. One that ends the visit takes the table away.
 * @param {string} ending */
function tell(ending) {
  line.notice = ending;
  const isFinal = [...CAN_COME_BACK, ...NO_WAY_IN].includes(ending);
  if (isFinal) clearEverything();
  if (NO_WAY_IN.includes(ending)) visit.set({});
  part("notice").hidden = !ending;
  part("notice").classList.toggle("final", isFinal);
  part("again").hidden = !CAN_COME_BACK.includes(ending);
  for (const words of every("[data-ending]")) words.hidden = words.dataset.ending !== ending;
  showDialogs();
}

/** @param {string[]} words @param {object} fields */
function send(words, fields = {}, seen = line.seen) {
  if (line.socket?.readyState !== WebSocket.OPEN || line.notice) return;
  line.askedAt ||= Date.now();
  line.socket.send(JSON.stringify({ do: words, fields, seen, lag: line.lag }));
}

/** Notices a nap. What comes before the host's next answer is old, and shows no motion. */
function tick() {
  if (Date.now() > line.tickedAt + NAP) wake();
  line.tickedAt = Date.now();
}

function wake() {
  line.isCatchingUp = true;
  line.askedAt = 0;
  skipMotion();
  send([]); // a phone that wakes has often lost its connection without knowing
}

function watchTheLine() {
  tick();
  if (line.socket && line.askedAt && Date.now() > line.askedAt + TIME_TO_ANSWER) {
    lose("", line.socket.readyState === WebSocket.OPEN);
  }
}

/** @param {string} code */
function comeInAs(code) {
  hangUp();
  me.code = code;
  me.byItself = false;
  tab.set({});
  connect();
}

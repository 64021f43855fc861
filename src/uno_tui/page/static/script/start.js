// The start: everything above is ready.

setInterval(() => line.askedAt || send([]), BETWEEN_PINGS);
setInterval(watchTheLine, 500);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("resize", fitEverything);
// A page that Back has woken still shows the hand of whoever had the phone before.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  clearEverything();
  location.reload();
});

connect();

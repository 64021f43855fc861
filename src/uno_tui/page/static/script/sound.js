// Sound, which is made here and starts after the first tap.

/** @type {Record<string, number[]>} pitches, in Hz */
const TUNES = {
  flight: [220],
  shot: [520, 390, 260],
  shout: [147, 110],
  party: [523, 659, 784, 1047],
  turn: [659, 880],
};
/** @type {AudioContext | null} */
let audio = null;

function allowSound() {
  if (window.AudioContext) audio ??= new AudioContext();
  audio?.resume();
}

/** @param {string} name */
function sound(name) {
  if (!audio || settings.get().sound === false) return;
  for (const [index, pitch] of (TUNES[name] ?? []).entries()) {
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    const start = audio.currentTime + index * 0.09;
    const seconds = name === "flight" ? 0.05 : 0.22;
    tone.type = "triangle";
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

function signalTurn() {
  sound("turn");
  if (audio && settings.get().sound !== false) navigator.vibrate?.(80);
}

// Every sound is synthesised. Nothing is made, not even the audio context, until sound is on.
import { isCovered, onCoverChange } from "./intermission/cover.js";
import { isOn, onChange, setting } from "./settings.js";

const FANFARE = [
  [392, 0, 0.13],
  [523.25, 0.14, 0.13],
  [659.25, 0.28, 0.13],
  [783.99, 0.42, 0.26],
  [659.25, 0.7, 0.12],
  [783.99, 0.84, 0.7],
  [523.25, 0.84, 0.7],
];
let audio;
let output;

function envelope(start, length, peak) {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(peak, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  gain.connect(output);
  return gain;
}

function tone({ type, from, to = from, delay = 0, length, peak }) {
  const start = audio.currentTime + delay;
  const oscillator = audio.createOscillator();
  oscillator.type = type;
  oscillator.frequency.setValueAtTime(from, start);
  oscillator.frequency.exponentialRampToValueAtTime(to, start + length);
  oscillator.connect(envelope(start, length, peak));
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** A burst of filtered noise: card against card. */
function rustle(frequency, length, peak) {
  const source = audio.createBufferSource();
  source.buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  const samples = source.buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(envelope(audio.currentTime, length, peak));
  source.start();
}

const SOUNDS = {
  draw: () => rustle(3200, 0.18, 0.7),
  discard() {
    rustle(1400, 0.07, 0.9);
    tone({ type: "sine", from: 190, to: 90, length: 0.08, peak: 0.4 });
  },
  knock() {
    rustle(600, 0.06, 0.9);
    tone({ type: "triangle", from: 210, to: 70, length: 0.2, peak: 0.9 });
  },
  turn() {
    tone({ type: "sine", from: 659.25, length: 0.25, peak: 0.3 });
    tone({ type: "sine", from: 880, delay: 0.14, length: 0.4, peak: 0.3 });
  },
  fanfare() {
    for (const [from, delay, length] of FANFARE) {
      tone({ type: "triangle", from, delay, length: length * 1.8, peak: 0.35 });
      tone({ type: "sawtooth", from, delay, length: length * 1.5, peak: 0.07 });
    }
  },
};

function setLevel() {
  // Squared, because loudness is heard on a curve.
  if (output)
    output.gain.value = isOn("sound") && !isCovered() ? (setting("volume") / 100) ** 2 : 0;
}

function wake() {
  if (!isOn("sound") || navigator.userActivation?.hasBeenActive === false) return false;
  if (!audio) {
    audio = new AudioContext();
    output = audio.createGain();
    output.connect(audio.destination);
  }
  audio.resume();
  setLevel();
  return true;
}

export function play(name) {
  if (!isCovered() && wake()) SOUNDS[name]();
}

// iOS lets sound start only inside a tap or a key press, and ours follow the server's answer.
for (const name of ["click", "keydown"]) addEventListener(name, wake, { capture: true });
for (const name of ["sound", "volume"]) {
  onChange(name, () => {
    setLevel();
    play("discard");
  });
}
onCoverChange(setLevel);

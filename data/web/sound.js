// Plays the game's own cues, which are recipes: game/audio/timbre.py explains them.

import { choices } from "./memory.js";
import { parlor } from "./parlor.js";

/** @import { Cue, Layer } from "./types.js" */

const RATE = 32_000;
const PEAK = 0.25;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, AudioBuffer>} */
const made = new Map();

// A browser allows sound only after a touch, and a phone stops it again whenever it sleeps.
for (const touch of ["click", "keydown"]) {
  addEventListener(
    touch,
    () => {
      if (!navigator.userActivation || navigator.userActivation.isActive)
        audio ??= new AudioContext();
      audio?.resume().catch(() => {});
    },
    true,
  );
}

/** @param {Layer} layer @param {number} pitch A MIDI number. */
function note({ timbre: given, seconds, glide = [0] }, pitch) {
  const timbre = typeof given === "string" ? parlor.timbres[given] : given;
  const { harmonics = [0, 1], slope = 1, decay = 100, attack = 0.004, release = 0.04 } = timbre;
  const partials = [...(timbre.partials ?? [])];
  for (let n = 1; n <= harmonics[0]; n += harmonics[1]) partials.push([n, n ** -slope, decay]);
  const [low, high, hiss, hissDecay] = timbre.noise ?? [0, 0, 0, 1];
  const stretch = timbre.stretches ? seconds : 1;
  let [turn, belowHigh, belowLow] = [0, 0, 0];
  return new Float32Array(seconds * RATE).map((_zero, index) => {
    const time = index / RATE;
    const along = (time / seconds) * (glide.length - 1);
    const [from, to = from] = glide.slice(Math.floor(along));
    const hertz = 440 * 2 ** ((pitch + from + (to - from) * (along % 1) - 69) / 12);
    turn += (2 * Math.PI * hertz) / RATE;
    belowHigh += (2 * Math.random() - 1 - belowHigh) * Math.min((4 * high) / RATE, 1);
    belowLow += (belowHigh - belowLow) * Math.min((4 * low) / RATE, 1);
    let sum = hiss * (belowHigh - belowLow) * Math.exp(-time / hissDecay);
    for (const [multiple, strength, fade] of partials) {
      if (multiple * hertz > 0.45 * RATE) continue;
      sum += strength * Math.exp(-time / (fade * stretch)) * Math.sin(turn * multiple);
    }
    return sum * Math.min(time / attack, (seconds - time) / Math.min(release, seconds / 2), 1);
  });
}

/** @param {Cue} cue @param {number} raised In semitones. */
function record({ level, layers }, raised) {
  const parts = layers.flatMap((layer) =>
    (layer.notes ?? [0]).flatMap((pitch, index) => {
      const wave = note(layer, pitch + raised);
      return (layer.strikes ?? [[0, 1]]).map(([second, strength]) => {
        return { wave, strength, start: Math.round((second + index * (layer.gap ?? 0)) * RATE) };
      });
    }),
  );
  const mix = new Float32Array(Math.max(...parts.map((part) => part.start + part.wave.length)));
  for (const { wave, strength, start } of parts) {
    wave.forEach((sample, index) => (mix[start + index] += strength * sample));
  }
  const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const buffer = new AudioBuffer({ length: mix.length, sampleRate: RATE });
  buffer.copyToChannel(
    mix.map((sample) => (sample * level * PEAK) / peak),
    0,
  );
  return buffer;
}

/** @param {string} name `after` is in milliseconds, and `pan` runs from -1 to 1. */
export function play(name, { after = 0, raised = 0, pan = 0 } = {}) {
  if (audio?.state !== "running" || choices.muted || !parlor.cues[name]) return;
  const buffer = made.get(name + raised) ?? record(parlor.cues[name], raised);
  made.set(name + raised, buffer);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
  source.start(audio.currentTime + after / 1000);
}

// Neon signs and icons. game/render/faces.py explains a face's parts.

import { h, isStill, set, svg } from "./dom.js";
import { fetchJson, parlor } from "./parlor.js";

/**
 * @typedef {{d: string, ink: string, radius: number, x: number, y: number, scale: number,
 *   flip: number, gaze: number}} Tube
 */

const TUBE_RADIUS = 1.3;
const BEAT = 450;

/** The game's paths are SVG's, but for their ovals and arcs. @param {string} path */
function asSvg(path) {
  return path.replace(/[OA]([^A-Z]*)/g, (_all, numbers) => {
    const [x, y, across, down, from = 0, to = 360] = numbers.trim().split(/[ ,]+/).map(Number);
    const [start, ...rest] = [0, 1, 2, 3].map((third) => {
      const turn = ((from + ((to - from) * third) / 3) * Math.PI) / 180;
      return `${x + across * Math.cos(turn)} ${y + down * Math.sin(turn)}`;
    });
    return `M${start}${rest.map((end) => `A${Math.abs(across)} ${down} 0 0 1 ${end}`).join("")}`;
  });
}

/** @param {string} name */
export function icon(name) {
  const path = svg("path", { d: asSvg(parlor.icons[name] ?? "") });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

/** @param {import("./types.js").Part} part @param {string[]} cues */
function litPath({ path = "" }, cues) {
  if (typeof path === "string") return path;
  const lit = Object.keys(path).find((names) => names.split(" ").some((cue) => cues.includes(cue)));
  return path[lit ?? "else"] ?? "";
}

/**
 * @param {import("./types.js").Part} part @param {string[]} cues
 * @returns {Tube[]}
 */
function bend(part, cues, outerInk = "main", outerScale = 1) {
  const { ink = outerInk, scale = 1, at = [0, 0], gaze = 0, dot, width = 1 } = part;
  const radius = dot ? dot * scale * outerScale : width * TUBE_RADIUS;
  const tubes = part.kit
    ? parlor.kits[part.kit].flatMap((inner) => bend(inner, cues, ink, scale * outerScale))
    : [{ d: litPath(part, cues), ink, radius, x: 0, y: 0, scale: 1, flip: 1, gaze: 0 }];
  return tubes.flatMap((inner) => {
    const [x, y] = [at[0] + inner.x * scale, at[1] + inner.y * scale];
    const tube = { ...inner, x, y, scale: inner.scale * scale, gaze: inner.gaze * scale + gaze };
    return !tube.d ? [] : part.mirror ? [tube, { ...tube, x: -x, flip: -tube.flip }] : [tube];
  });
}

/** A face that cannot be had is shown as the robot. @param {string} name */
async function faceOf(name) {
  const { faces } = parlor;
  if (!Object.hasOwn(faces, name) && parlor.tour_faces.includes(name)) {
    await fetchJson(`faces/${name}.json`).then(
      (face) => (faces[name] = face),
      () => {},
    );
  }
  return faces[Object.hasOwn(faces, name) ? name : "robot"];
}

export class Sign {
  element = h("span", { class: "sign", "aria-hidden": true });
  /** @type {import("./types.js").Face} */
  #face = { inks: {}, parts: [] };
  #mood = "calm";
  #gaze = 0;
  #cue = "";
  #drawn = "";

  /** @param {string} name */
  constructor(name, isAlive = true) {
    faceOf(name).then((face) => {
      this.#face = face;
      set(this.element, { "--ink": face.inks.main });
      this.#draw();
    });
    if (isAlive) setTimeout(() => this.#live(0), BEAT);
  }

  /** @param {string} mood @param {number} gaze From -1, to the left, to 1. */
  pose(mood, gaze = 0, isLit = true) {
    [this.#mood, this.#gaze] = [mood, isStill() ? 0 : gaze];
    set(this.element, { "data-unlit": !isLit });
    this.#draw();
  }

  /** It blinks, and switches between a mood's two frames, while it is on the page. */
  #live(beats = 0) {
    if (!this.element.isConnected) return;
    const blinks = this.#mood === "calm" && this.#cue !== "blink" && Math.random() < 0.12;
    this.#cue = isStill() ? "" : blinks ? "blink" : beats % 4 < 2 ? "" : `${this.#mood}2`;
    this.#draw();
    setTimeout(() => this.#live(beats + 1), blinks ? 140 : BEAT);
  }

  #draw() {
    const cues = [this.#mood, this.#cue];
    const tubes = this.#face.parts.flatMap((part) => bend(part, cues));
    const look = this.#gaze + tubes.map((tube) => tube.d).join();
    if (look === this.#drawn) return;
    this.#drawn = look;
    const inks = { ...parlor.inks, ...this.#face.inks };
    /** @param {string} name @param {number} width */
    const layer = (name, width) => {
      const paths = tubes.map(({ d, ink, radius, x, y, scale, flip, gaze }) =>
        svg("path", {
          d: asSvg(d),
          stroke: inks[ink],
          "stroke-width": (width * radius) / scale,
          transform: `translate(${x + gaze * this.#gaze} ${y}) scale(${scale * flip} ${scale})`,
        }),
      );
      return svg("svg", { class: name, viewBox: "-54 -54 108 108" }, ...paths);
    };
    this.element.replaceChildren(layer("bloom", 3.4), layer("glass", 2.2), layer("core", 1.05));
  }
}

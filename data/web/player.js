// One side's neon sign, its plate and what it says.

import { animate, h, set, write } from "./dom.js";
import { sideName } from "./sentences.js";
import { Sign } from "./signs.js";
import { _, amount } from "./words.js";

/** @import { Look, Side, View } from "./types.js" */

const SPARKS = 36;
const LOW_MILLISECONDS = 10_000;
const REACTION_MILLISECONDS = 1600;
const BUBBLE_MILLISECONDS = 3500;

/** @param {number} milliseconds */
export function timeText(milliseconds) {
  const seconds = Math.ceil(Math.max(milliseconds, 0) / 1000);
  if (seconds > 48 * 3600) return amount(Math.round(seconds / 86_400), "day");
  if (seconds > 3600) return amount(Math.floor(seconds / 3600), "hour");
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export class Player {
  #status = h("span", "status");
  #clock = h("span", { class: "clock", role: "timer" });
  #coins = h("b");
  #purse = h("span", "purse", h("i", "chip"), h("span", "unseen", _("Purse")), this.#coins);
  #bubble = h("p", { class: "bubble", hidden: true, "aria-hidden": true });
  #sparks = h("span", "sparks");
  #reaction = { mood: "", until: 0 };
  #saidUntil = 0;

  /** @param {Side} side @param {Look} look @param {boolean} isNear @param {number} length */
  constructor(side, look, isNear, length) {
    this.side = side;
    this.sign = new Sign(look.face);
    this.pips = Array.from({ length: (length + 1) / 2 }, () => h("i"));
    this.wins = h("span", { class: "pips", role: "img", hidden: length === 1 }, ...this.pips);
    const disc = h("i", { class: `disc ${side}`, role: "img", "aria-label": sideName(side) });
    const plate = h(
      "div",
      "plate",
      h(
        "p",
        {},
        disc,
        h("bdi", look.name.length > 9 ? "name long" : "name", look.name),
        this.#clock,
      ),
      h("p", {}, this.#purse, this.#status, this.wins),
    );
    const traits = { class: `player ${side} ${isNear ? "near" : "far"}` };
    this.element = h("div", traits, this.sign.element, plate, this.#sparks, this.#bubble);
  }

  /** @param {string} mood */
  react(mood) {
    this.#reaction = { mood, until: performance.now() + REACTION_MILLISECONDS };
  }

  /** Sparks fly from the sign. @param {number} delay */
  celebrate(delay) {
    this.#sparks.replaceChildren(...Array.from({ length: SPARKS }, () => h("i")));
    [...this.#sparks.children].forEach((spark, index) => {
      const at = (reach = 0) =>
        `rotate(${index * 137.5}deg) translateX(calc(var(--sign) * ${reach}))`;
      const frames = [
        { transform: at(0.3) },
        { opacity: 1, offset: 0.1 },
        { transform: at(0.9 + Math.random()) },
      ];
      animate(spark, frames, { duration: 900, delay: delay + 30 * index, easing: "ease-out" });
    });
  }

  /** @param {string} words */
  say(words) {
    this.react("talk");
    write(this.#bubble, words);
    this.#saidUntil = performance.now() + BUBBLE_MILLISECONDS;
    animate(this.#bubble, [{ scale: 0.6, opacity: 0 }, {}], { duration: 160 });
  }

  /**
   * @param {View} view
   * @param {{status: string, mood: string, gaze: number, isPresent: boolean, time: number}} state
   */
  show({ turn, board, wins, clocks, result, winner }, { status, mood, gaze, isPresent, time }) {
    const { side } = this;
    const now = performance.now();
    const isLow = clocks?.running === side && time < LOW_MILLISECONDS;
    const reaction = now < this.#reaction.until && this.#reaction.mood;
    this.sign.pose(reaction || (isLow ? "worry" : mood), gaze, isPresent);
    set(this.element, { "data-lit": (turn ?? winner ?? result?.winner) === side });
    write(this.#status, status);
    write(set(this.#clock, { hidden: !clocks, "data-low": isLow }), timeText(time));
    write(this.#coins, `${board?.purses?.[side] ?? ""}`);
    this.#purse.hidden = !board?.purses;
    this.#bubble.hidden = now > this.#saidUntil;
    this.pips.forEach((pip, index) => pip.classList.toggle("on", index < wins[side]));
    set(this.wins, { "aria-label": _("Rounds won: {score}", { score: wins[side] }) });
  }
}

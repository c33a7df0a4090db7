// Race to 21's ring of tiles.

import { animate, h, isStill, set, write } from "./dom.js";
import { other } from "./sentences.js";
import { play } from "./sound.js";
import { _ } from "./words.js";

/** @import { RaceView, View } from "./types.js" */

const STEP_MILLISECONDS = 130;

export class Ring {
  #total = h("b", "total");
  #pulse = h("i", "pulse");

  /** @param {RaceView} race */
  constructor({ target }) {
    this.tiles = Array.from({ length: target }, (_none, index) => {
      // The tiles run clockwise from the bottom, where a gap parts the last from the first.
      const turn = (2 * Math.PI * (index + 0.9)) / (target + 0.8);
      return h("i", { "--x": -Math.sin(turn), "--y": Math.cos(turn) }, `${index + 1}`);
    });
    this.element = h(
      "div",
      { class: "ring", role: "img" },
      this.#pulse,
      this.#total,
      ...this.tiles,
    );
  }

  /**
   * The answer is how many milliseconds the view's move takes to land.
   * @param {View} view @param {boolean} isNews Whether its events are played out.
   */
  show({ race, last, events, moves }, isNews) {
    if (!race) return 0;
    const { total, target, steps } = race;
    const step = isNews && events.includes("moved") ? Number(last?.move) : 0;
    const pace = isStill() ? 0 : STEP_MILLISECONDS;
    // The sides take turns, so the last mover tells whose each step was.
    const owners = steps.flatMap((length, index) => {
      const side = last && ((steps.length - index) % 2 ? last.side : other(last.side));
      return Array(length).fill(side);
    });
    this.tiles.forEach((tile, index) => {
      const order = index - total + step;
      const reach = moves.includes(`${index + 1 - total}`) ? "reach" : "";
      const kind = `tile ${owners[index] ?? reach} ${index + 1 === total ? "head" : ""}`;
      set(tile, { class: kind, "--wait": `${Math.max(Math.min(order, step), 0) * pace}ms` });
      if (order < 0 || order >= step) return;
      animate(tile, [{}, { scale: 1.35 }, {}], { duration: 260, delay: order * pace });
      play("blip", { after: order * pace, raised: 60 + Math.round((12 * (index + 1)) / target) });
    });
    write(this.#total, `${total}`);
    set(this.element, { "aria-label": _("Total: {total} of {target}", { total, target }) });
    if (step) {
      animate(this.#total, [{ scale: 1.25 }, {}], { duration: 300, easing: "ease-out" });
      animate(this.#pulse, [{ scale: 0.4, opacity: 0.9 }, {}], {
        duration: 700,
        easing: "ease-out",
      });
    }
    return step * pace;
  }
}

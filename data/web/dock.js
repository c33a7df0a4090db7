// The buttons on the counter: powers or steps in a round, and the way on after it.

import { button, refill } from "./controls.js";
import { h, set } from "./dom.js";
import { askToLeave, waitsForPlayers } from "./menu.js";
import { powerText } from "./sentences.js";
import { icon } from "./signs.js";
import { _ } from "./words.js";

/**
 * @import { Table } from "./table.js"
 * @import { Power, Side, View } from "./types.js"
 */

const STEPS = ["1", "2", "3"];

export class Dock {
  element = h("div", "actions");
  /** What the power under the pointer, or in focus, does. */
  hint = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {View} view @param {Side} you */
  show(view, you) {
    const { table, element } = this;
    const { visit, moves } = table;
    if (view.result && !table.isLanding) return this.#offerMore(view, you);
    if (view.race) {
      const stepButton = (step = "") => button(`+${step}`, () => table.press(Number(step)), "step");
      refill(element, "steps", () => STEPS.map(stepButton));
      STEPS.forEach((step, index) => this.#mark(index, { "aria-disabled": !moves.includes(step) }));
      return;
    }
    const powers = view.board?.powers[you] ?? [];
    const rules = visit.room?.options.rules;
    refill(element, JSON.stringify(powers), () => powers.map((each) => this.#power(each, rules)));
    powers.forEach(({ letter }, index) => {
      const isOpen = moves.some((move) => move.startsWith(letter));
      this.#mark(index, {
        "aria-disabled": !isOpen,
        "aria-pressed": `${table.armed?.letter === letter}`,
      });
    });
  }

  /** @param {number} index @param {import("./dom.js").Traits} traits */
  #mark(index, traits) {
    set(this.element.querySelectorAll("button")[index], traits);
  }

  /** @param {Power} power @param {string} [rules] */
  #power(power, rules) {
    const [name, picture, sentence] = powerText(power.power, rules);
    const explain =
      (text = "") =>
      () =>
        (this.hint = text);
    const traits = {
      type: "button",
      class: `button power ${power.power}`,
      "aria-keyshortcuts": power.letter,
      title: sentence,
      onclick: () => this.table.arm(power),
      onpointerenter: explain(sentence),
      onpointerleave: explain(),
      onkeyup: explain(sentence),
      onblur: explain(),
    };
    const price = power.price > 0 && h("b", {}, h("i", "unseen", " — "), `${power.price}`);
    return h("button", traits, icon(picture), h("span", {}, name), price);
  }

  /** @param {View} view @param {Side} you */
  #offerMore(view, you) {
    const { visit } = this.table;
    const label = view.winner ? _("Rematch") : _("Next round");
    const goesOn = !visit.isFinished && Boolean(visit.seat);
    this.hint = "";
    refill(this.element, `${label} ${goesOn}`, () => [
      goesOn &&
        button(label, () => view.ready.includes(you) || visit.act("next"), "primary onward"),
      !waitsForPlayers(visit) && button(_("Leave"), () => askToLeave(visit), "onward"),
    ]);
    if (goesOn)
      this.#mark(0, { "aria-disabled": view.ready.includes(you) || visit.line.state !== "open" });
  }
}

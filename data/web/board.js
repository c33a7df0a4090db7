// Four Drop's board. It always holds the last view, and a move's motion only leads up to that.

import { columnText, discsIn, holeAt, placeOf, rowText } from "./commentary.js";
import { animate, h, isStill, set, svg, write } from "./dom.js";
import { other } from "./sentences.js";
import { icon } from "./signs.js";
import { play } from "./sound.js";
import { _ } from "./words.js";

/** @import { BoardView, Move, Side, View } from "./types.js" */

const ROW_NOTES = [55, 57, 60, 62, 64, 67, 69];
const FALLING = "cubic-bezier(.33, 0, .67, .33)";
const RISING = "cubic-bezier(.33, .67, .67, 1)";

/** @param {string} kind @param {number} x @param {number} y @param {Node[]} inside */
const piece = (kind, x, y, ...inside) =>
  h("i", { class: `at ${kind}`, "--x": x, "--y": y }, ...inside);

/** @param {number} cells */
const raised = (cells) => `translateY(${-100 * cells}%)`;

/** The blue glass, with its holes cut out. @param {number} columns @param {number} rows */
function frontPlate(columns, rows) {
  let holes = "";
  for (let index = 0; index < columns * rows; index++) {
    const [x, y] = [100 * (index % columns) + 9, 100 * Math.floor(index / columns) + 50];
    holes += `M${x} ${y}a41 41 0 0 0 82 0a41 41 0 0 0-82 0z`;
  }
  const [width, height] = [100 * columns + 30, 100 * rows + 30];
  const stops = ["#0c2688", "#071653", "#0a2078"].map((colour, index) => {
    return svg("stop", { offset: index / 2, "stop-color": colour });
  });
  return svg(
    "svg",
    { class: "front", viewBox: `-15 -15 ${width} ${height}` },
    svg("linearGradient", { id: "glass", x2: 0.3, y2: 1 }, ...stops),
    svg("path", { fill: "url(#glass)", d: `M-15-15h${width}v${height}h${-width}z${holes}` }),
    svg("path", { class: "rims", d: holes }),
  );
}

/**
 * It falls so many cells, and bounces. The answer is when it first lands.
 * @param {Element} disc @param {number} cells
 */
function drop(disc, cells, delay = 0) {
  const [fall, bounce] = [165 * Math.sqrt(cells), 65 * Math.sqrt(cells)];
  const duration = fall + bounce;
  const frames = [
    { transform: raised(cells), easing: FALLING },
    { transform: raised(0), easing: RISING, offset: fall / duration },
    { transform: raised(0.04 * cells), easing: FALLING },
    { transform: raised(0) },
  ];
  animate(disc, frames, { duration, delay });
  return isStill() ? 0 : delay + fall;
}

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #pieces = new Map();
  #behind = h("div", "layer");
  #before = h("div", "layer");
  #marks = h("div", "layer");
  #line = h("div", "layer");

  /** @param {BoardView} board @param {(column: number) => void} press It counts from 1. */
  constructor({ size: [columns, rows] }, press) {
    this.rows = rows;
    this.buttons = Array.from({ length: columns }, (_none, x) =>
      h(
        "button",
        {
          type: "button",
          "aria-label": _("Column {number}", { number: x + 1 }),
          "aria-describedby": `column-${x}`,
          onclick: () => press(x + 1),
        },
        h("i", { "aria-hidden": true }, `${x + 1}`),
      ),
    );
    this.notes = this.buttons.map((_button, x) => h("p", { id: `column-${x}`, hidden: true }));
    this.rowNotes = Array.from({ length: rows }, () => h("li"));
    const layers = [this.#behind, frontPlate(columns, rows), this.#line, this.#marks, this.#before];
    this.element = h(
      "div",
      { class: "board", role: "group", "aria-label": _("Board") },
      h("div", { class: "picture", "aria-hidden": true }, ...layers),
      h("div", "columns layer", ...this.buttons),
      h("ul", "unseen", ...this.rowNotes),
      ...this.notes,
    );
  }

  /**
   * The answer is how many milliseconds the view's move takes to land.
   * @param {View} view @param {boolean} isNews Whether its events are played out.
   */
  show({ board, last, events, result }, isNews) {
    if (!board) return 0;
    const move = isNews && events.includes("moved") ? last : null;
    const gone = this.#arrange(board);
    const landing = move ? this.#playOut(move, board, gone) : 0;
    set(this.element, { "--landing": `${landing}ms` });
    if (isNews && events.includes("began")) this.#spill(gone);
    this.#light(result?.holes ?? []);
    for (const [key, element] of this.#pieces) {
      element.classList.toggle(
        "last",
        last?.effect !== "pull" && key === `${last?.side} ${last?.hole}`,
      );
      element.classList.toggle(
        "dim",
        Boolean(result?.holes.length && !result.holes.includes(key.slice(-2))),
      );
    }
    this.notes.forEach((note, x) => write(note, columnText(board, x)));
    this.rowNotes.forEach((note, y) => write(note, rowText(board, y)));
    return landing;
  }

  /**
   * Opens the columns that `moves` names, and marks the hole that each would act on.
   * @param {BoardView} board @param {string[]} moves @param {Side | null} you
   * @param {string} letter Of the armed power, if any. @param {"next" | "top" | "bottom"} aim
   */
  offer(board, moves, you, letter, aim) {
    const marks = this.buttons.flatMap((button, x) => {
      const isOpen = moves.includes(letter + (x + 1));
      const height = discsIn(board, x).length;
      const y = { next: height, top: height - 1, bottom: 0 }[aim];
      set(button, { "aria-disabled": !isOpen, class: aim === "next" && you, "--y": y });
      return isOpen && letter ? piece("target", x, y) : [];
    });
    this.#marks.replaceChildren(...marks);
  }

  /** Adds what the view has. The answer is what it no longer has. @param {BoardView} board */
  #arrange(board) {
    const wanted = board.chips.map((hole) => `chip ${hole}`);
    this.buttons.forEach((_button, x) => {
      const discs = discsIn(board, x);
      wanted.push(...discs.map((side, y) => `${side} ${holeAt(x, y)}`));
      if (discs.length) wanted.push(`shine ${discs[0]} ${holeAt(x, 0)}`);
      if (board.ice.includes(x + 1)) wanted.push(`ice ${holeAt(x, 0)}`);
    });
    const gone = new Map([...this.#pieces].filter(([key]) => !wanted.includes(key)));
    for (const [key, element] of gone) {
      this.#pieces.delete(key);
      element.remove();
    }
    for (const key of wanted.filter((each) => !this.#pieces.has(each))) {
      const [kind, [x, y]] = [key.slice(0, -3), placeOf(key.slice(-2))];
      const element = piece(kind.length > 1 ? kind : `disc ${kind}`, x, y);
      if (kind === "ice") element.append(icon("frost"));
      (kind === "ice" ? this.#before : this.#behind).append(element);
      this.#pieces.set(key, element);
    }
    return gone;
  }

  /** @param {Move} move @param {BoardView} board @param {Map<string, HTMLElement>} gone */
  #playOut({ side, effect, hole, power, gain }, board, gone) {
    const [x, y] = placeOf(hole ?? "");
    const pan = (x / (this.buttons.length - 1) - 0.5) * 1.2;
    const disc = this.#pieces.get(`${side} ${hole}`);
    let landing = isStill() ? 0 : 400;
    if (effect === "pull") {
      const frames = [{ easing: FALLING }, { transform: raised(-1.6), opacity: 0 }];
      this.#flash(piece(`disc ${side}`, x, 0), frames, { duration: 340 }, this.#behind);
      discsIn(board, x).forEach((owner, row) => {
        const above = this.#pieces.get(`${owner} ${holeAt(x, row)}`);
        if (above) landing = drop(above, 1, 130 + 20 * row);
      });
    } else if (effect === "remove") {
      const popped = gone.get(`R ${hole}`) ?? gone.get(`Y ${hole}`);
      const frames = [{}, { transform: "scale(1.25)" }, { transform: "scale(0)", opacity: 0 }];
      if (popped) this.#flash(popped, frames, { duration: 320 });
    } else if (effect === "convert" && disc) {
      const edgeOn = { transform: "scaleX(0)" };
      this.#flash(piece(`disc ${other(side)}`, x, y), [{}, edgeOn], { duration: 200 });
      animate(disc, [edgeOn, {}], { duration: 200, delay: 200 });
    } else if (disc) {
      landing = drop(disc, this.rows - y + 0.2);
      play("clack", { after: landing, raised: ROW_NOTES[y], pan });
    }
    const delay = effect === "drop" ? landing : 0;
    if (power) {
      const frames = [
        { opacity: 0 },
        { opacity: 1, offset: 0.01 },
        { transform: "scale(2.6)", opacity: 0 },
      ];
      this.#flash(piece(`wave ${power}`, x, y), frames, {
        duration: 550,
        delay,
        easing: "ease-out",
      });
      play(effect === "pull" ? effect : power, { after: delay, pan });
    }
    if (gain) this.#collect(piece("chip", x, y), side, landing);
    return landing;
  }

  /**
   * The chip flies to its new owner's purse.
   * @param {HTMLElement} chip @param {Side} side @param {number} delay
   */
  #collect(chip, side, delay) {
    this.#before.append(chip);
    const from = chip.getBoundingClientRect();
    const to = document.querySelector(`.player.${side} .purse`)?.getBoundingClientRect() ?? from;
    const [x, y] = [to.x + 10 - from.x - from.width / 2, to.y + 10 - from.y - from.height / 2];
    const frames = [
      {},
      { transform: "scale(1.4)", offset: 0.2 },
      { transform: `translate(${x}px, ${y}px) scale(.5)` },
    ];
    this.#flash(chip, frames, { duration: 600, delay, easing: "ease-in-out" });
    play("chip", { after: delay });
  }

  /** The last round's discs fall out. @param {Map<string, HTMLElement>} gone */
  #spill(gone) {
    for (const [key, disc] of gone) {
      if (!disc.classList.contains("disc")) continue;
      const frames = [
        { easing: FALLING },
        { transform: raised(-placeOf(key.slice(-2))[1] - 1.5), opacity: 0 },
      ];
      this.#flash(
        disc,
        frames,
        { duration: 450, delay: 25 * placeOf(key.slice(-2))[0] },
        this.#behind,
      );
    }
    play("spill");
  }

  /** @param {string[]} holes */
  #light(holes) {
    if (this.#line.childElementCount === holes.length) return;
    const rings = holes
      .map(placeOf)
      .map(([x, y], order) => set(piece("won", x, y), { "--order": order }));
    this.#line.replaceChildren(...rings);
  }

  /**
   * Shows something for the length of its motion.
   * @param {HTMLElement} element @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} timing
   */
  #flash(element, frames, timing, layer = this.#before) {
    layer.append(element);
    animate(element, frames, { ...timing, fill: "both" }).onfinish = () => element.remove();
  }
}

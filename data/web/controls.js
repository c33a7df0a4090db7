// Buttons, fields and cards.

import { h, set, write } from "./dom.js";
import { icon } from "./signs.js";

/** @param {string} label @param {() => void} press */
export function button(label, press, tone = "", picture = "") {
  const traits = { type: "button", class: `button ${tone}`, onclick: () => press() };
  return h("button", traits, picture && icon(picture), h("span", {}, label));
}

/** @param {string} label @param {string} picture @param {() => void} press */
export function iconButton(label, picture, press) {
  const traits = { type: "button", class: "button square", "aria-label": label, title: label };
  return h("button", { ...traits, onclick: () => press() }, icon(picture));
}

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => void} flip */
export function toggle(label, checked, flip) {
  const box = h("input", { type: "checkbox", role: "switch", checked });
  box.onchange = () => flip(box.checked);
  return h("label", "setting", label, box);
}

let fields = 0;

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  control.id = `field-${++fields}`;
  return h("div", "field", h("label", { for: control.id }, label), control);
}

/**
 * @param {string[][]} options Each is a value and its name.
 * @param {string} chosen @param {(value: string) => void} pick
 */
export function select(options, chosen, pick) {
  const list = h(
    "select",
    {},
    ...options.map(([value, name]) => {
      return h("option", { value, selected: value === chosen }, name);
    }),
  );
  list.onchange = () => pick(list.value);
  return list;
}

/**
 * Changes a row of controls only when `key` does, so that the focus and a press in progress last.
 * @param {HTMLElement} row @param {string} key @param {() => import("./dom.js").Child[]} make
 */
export function refill(row, key, make) {
  if (row.dataset.key === key) return;
  const hadFocus = row.contains(document.activeElement);
  row.dataset.key = key;
  row.replaceChildren(...make().map((child) => child || ""));
  if (hadFocus) row.closest("main")?.focus({ preventScroll: true });
}

const title = h("h2", { id: "card-title" });
const dialog = h("dialog", { "aria-labelledby": title.id });
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
document.body.append(dialog);

export const closeCard = () => dialog.close();
export const isCardOpen = () => dialog.open;

/**
 * @param {string} heading @param {string} closeLabel
 * @param {import("./dom.js").Child[]} content
 */
export function openCard(heading, closeLabel, ...content) {
  dialog.close();
  write(title, heading);
  const close = set(iconButton(closeLabel, "close", closeCard), { autofocus: true });
  dialog.replaceChildren(h("div", "card", h("div", "card-top", title, close), ...content));
  dialog.showModal();
}

/** A button that closes its card first. @param {string} label @param {() => void} press */
export function cardButton(label, press, tone = "") {
  return button(label, () => (closeCard(), press()), tone);
}

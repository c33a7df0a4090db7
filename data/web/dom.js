// Makes elements. A string is always text, and never markup.

/**
 * @typedef {Node | string | null | undefined | false} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Traits
 */

/**
 * A trait is an attribute, a listener such as `onclick`, or a style variable such as `--x`.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Traits} traits
 */
export function set(element, traits) {
  for (const [name, value] of Object.entries(traits)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if ((value ?? false) === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string | Traits} traits A string is the class.
 * @param {Child[]} children
 */
export function h(tag, traits = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...children.map((child) => child || ""));
  return set(element, typeof traits === "string" ? { class: traits } : traits);
}

/** @param {string} tag @param {Traits} traits @param {Node[]} children */
export function svg(tag, traits, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return set(element, traits);
}

/**
 * The same words are left alone, or a screen reader would say them again.
 * @param {Element} element @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const isStill = () => stillness.matches;

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function animate(element, frames, timing) {
  return element.animate(frames, isStill() ? 0 : { fill: "backwards", ...timing });
}

const voice = h("div", { class: "unseen", role: "log" });
document.body.append(voice);

/** For screen readers. @param {string} text */
export function announce(text) {
  if (text) voice.append(h("p", {}, text));
  if (voice.childElementCount > 4) voice.firstElementChild?.remove();
}

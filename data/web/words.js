// The language in use. The server finds the page's messages by reading these scripts, so each
// message is one string in double quotes, directly inside its call.

import { choices } from "./memory.js";
import { fetchJson, parlor } from "./parlor.js";

/** @type {Record<string, string>} */
let words = {};
export let language = "en";

function preferred() {
  const codes = Object.keys(parlor.languages);
  const wishes = [choices.language, ...navigator.languages].map((tag) => tag.split(/[-_]/)[0]);
  return wishes.flatMap((wish) => codes.filter((code) => code.split("_")[0] === wish))[0] ?? "en";
}

export async function loadWords() {
  const code = preferred();
  words = code === "en" ? {} : await fetchJson(`words/${code}.json`);
  language = code;
  document.documentElement.lang = code.replace("_", "-");
}

/** @param {string} message @param {Record<string, string | number>} values */
export function _(message, values = {}) {
  return (words[message] ?? message).replace(/\{(\w+)\}/g, (_all, name) => String(values[name]));
}

/** For an English word that has several meanings. @param {string} context @param {string} text */
export const pgettext = (context, text) => words[`${context}\x04${text}`] ?? text;

/** A name that runs from right to left must not reorder its sentence. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** Such as "3 days", with the language's own plural. @param {number} count @param {string} unit */
export function amount(count, unit) {
  const style = /** @type {const} */ ({ style: "unit", unit, unitDisplay: "long" });
  return count.toLocaleString(document.documentElement.lang, style);
}

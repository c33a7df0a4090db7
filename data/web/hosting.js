// The form that opens a room on a public server, and the matches that this browser has open there.

import { field, select, toggle } from "./controls.js";
import { h, write } from "./dom.js";
import { Line } from "./line.js";
import { lobby, playerForm } from "./lobby.js";
import { allSeats, keepSeat } from "./memory.js";
import { parlor } from "./parlor.js";
import { boardName, clockName, handicapText, isSlow, optionsLine, rulesText } from "./sentences.js";
import { linkTo } from "./share.js";
import { _, pgettext } from "./words.js";

/** @import { Options } from "./types.js" */

const FRESH_MILLISECONDS = 30 * 60_000;

/** @type {Options} */
const options = {
  rules: "classic",
  board: null,
  clock: null,
  handicap: null,
  best_of: 1,
  spectators: false,
};

/**
 * A choice that these rules do not have falls back on the first that they do.
 * @param {"board" | "clock" | "handicap"} key @param {string} label
 * @param {(value: string) => string} nameOf @param {string} [none] What no value is called.
 */
function choice(key, label, nameOf, none) {
  const values = parlor.choices[options.rules][key];
  if (!values.includes(options[key] ?? "")) options[key] = null;
  const named = [...(none ? [["", none]] : []), ...values.map((value) => [value, nameOf(value)])];
  const pick = (value = "") => (options[key] = value || null);
  return named.length > 1 ? field(label, select(named, options[key] ?? "", pick)) : "";
}

/**
 * It asks once how the match stands, without taking the seat from another tab.
 * @param {string} code @param {import("./memory.js").Seat} seat
 */
function matchLink(code, { secret, isHost, rival, options }) {
  const name = h("bdi", {}, rival ?? _("Waiting for a friend…"));
  const traits = { class: "button match", href: linkTo("room", code) };
  const entry = h("a", traits, name, h("small", {}, optionsLine(options)));
  /** @param {import("./types.js").Message | null} message */
  const hear = (message) => {
    if (message?.type === "room" && message.yellow) {
      return write(name, (isHost ? message.yellow : message.red).look.name);
    }
    if (message?.type === "view" && message.turn === (isHost ? "R" : "Y")) {
      entry.append(h("strong", {}, _("Your move")));
    } else if (message?.type === "refused" && message.problem === "no such room") {
      keepSeat(code, null);
      entry.remove();
    }
    if (!message || ["room", "view", "refused"].includes(message.type)) line.close();
  };
  const line = new Line(entry.href, () => ({ type: "glance", secret }), hear);
  line.open();
  return entry;
}

function openMatches() {
  const links = [...allSeats()].flatMap(([code, seat]) => {
    const isKept = isSlow(seat.options) || Date.now() - (seat.seen ?? 0) < FRESH_MILLISECONDS;
    return seat.isSeated && !seat.isOver && isKept ? matchLink(code, seat) : [];
  });
  return links.length ? [h("h2", "matches", _("Open matches")), ...links] : [];
}

/** @param {(options: Options) => void} host */
export function hostingScreen(host) {
  const [mirror, about, details] = [h("span"), h("p", "terms"), h("div", "contents")];
  const chooseRules = (rules = "") => {
    options.rules = rules;
    write(about, rulesText(rules)[1]);
    details.replaceChildren(
      choice("board", _("Board"), boardName),
      choice("clock", _("Clock"), clockName, pgettext("clock", "Off")),
      choice("handicap", _("Handicap"), (value) => handicapText(value)[0], pgettext("handicap", "None")),
    );
  };
  chooseRules(options.rules);
  const rules = Object.keys(parlor.choices).map((each) => [each, rulesText(each)[0]]);
  const lengths = parlor.lengths.map((count) => [`${count}`, `${count}`]);
  const setLength = (count = "") => (options.best_of = Number(count));
  const form = playerForm(
    { label: _("Host"), submit: () => host(options), mirror },
    h(
      "div",
      "pairs",
      field(_("Rules"), select(rules, options.rules, chooseRules)),
      field(_("Best of"), select(lengths, `${options.best_of}`, setLength)),
      about,
      details,
    ),
    toggle(_("Spectators"), options.spectators, (isOn) => (options.spectators = isOn)),
  );
  return lobby([mirror], ...openMatches(), h("h2", {}, _("Play a friend")), form);
}

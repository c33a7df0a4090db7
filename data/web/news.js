// What a match tells its player just now: one line, and any question that waits for an answer.

import { moveNote, resultText } from "./commentary.js";
import { button, refill } from "./controls.js";
import { h, write } from "./dom.js";
import { isSlow, other, rulesText } from "./sentences.js";
import { _ } from "./words.js";

/** @import { Table } from "./table.js" */

const REFUSAL_MILLISECONDS = 2500;

export class News {
  message = h("p", { class: "message", role: "status" });
  question = h("div", { class: "question", role: "status" });
  #refusal = { words: "", until: 0 };

  /** @param {string} words With none, the last refusal is taken down. */
  refuse(words) {
    this.#refusal = { words, until: words ? performance.now() + REFUSAL_MILLISECONDS : 0 };
  }

  /** @param {Table} table @param {string} hint What a power does, if one is in hand. */
  show(table, hint) {
    if (!(table.view.result && table.isLanding)) write(this.message, this.#line(table, hint));
    const { words = "", answers = [] } = questionAt(table) ?? {};
    refill(this.question, words + answers.map(([label]) => label), () => [
      words && h("p", {}, words),
      ...answers.map(([label, press]) => button(label, press)),
    ]);
  }

  /** @param {Table} table @param {string} hint */
  #line({ view, room, names, visit }, hint) {
    const { you } = room;
    const rival = you === "Y" ? room.red : room.yellow;
    const name = names[other(you ?? "R")];
    if (visit.line.state === "given up") return "";
    if (visit.line.isTrying) return _("The server does not answer. Reconnecting…");
    if (performance.now() < this.#refusal.until) return this.#refusal.words;
    if (view.result) {
      const ending = resultText(view, view.result, names);
      if (!you || view.walked_out) return ending;
      if (rival?.has_left) return `${ending} ${_("{name} has left.", { name })}`;
      if (view.ready.includes(you)) return _("Waiting for {name}…", { name });
      if (!view.ready.length) return ending;
      return view.winner ? _("{name} wants a rematch.", { name }) : _("{name} is ready.", { name });
    }
    if (hint) return hint;
    if (you && room.draw_offer === you) return _("You have offered a draw.");
    if (you && isSlow(room.options)) {
      if (view.turn !== you) return _("You can leave the table, and come back for your move.");
    } else if (you && !rival?.present) return _("Waiting for {name} to come back…", { name });
    return view.last ? moveNote(view, names) : rulesText(room.options.rules)[1];
  }
}

/**
 * @param {Table} table
 * @returns {{words: string, answers: [string, () => void][]} | undefined}
 */
function questionAt({ view, room, visit, names }) {
  const rival = other(room.you ?? "R");
  const name = names[rival];
  if (visit.line.state === "given up") {
    const words = _("The server does not answer.");
    return { words, answers: [[_("Try again"), () => visit.connect()]] };
  }
  if (!room.you || visit.line.state !== "open") return;
  if (performance.now() >= visit.claimAt) {
    const words = isSlow(room.options)
      ? _("{name} has let 3 days pass.", { name })
      : _("{name} has been away for over a minute.", { name });
    const label = view.turn ? _("Claim round") : _("Claim match");
    return { words, answers: [[label, () => visit.act("claim")]] };
  }
  if (room.draw_offer !== rival) return;
  return {
    words: _("{name} offers a draw.", { name }),
    answers: [
      [_("Accept draw"), () => visit.act("draw")],
      [_("Decline"), () => visit.act("decline")],
    ],
  };
}

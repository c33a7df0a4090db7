// What is said about rooms, rules and refusals.

import { parlor } from "./parlor.js";
import { _, amount } from "./words.js";

/** @import { Options, Side } from "./types.js" */

/** @param {string} side */
export const sideName = (side) => (side === "R" ? _("Red") : _("Yellow"));

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "R" ? "Y" : "R");

/** @param {Options} options */
export const isSlow = (options) => Boolean(options.clock?.endsWith("days"));

/** @param {string} rules @returns {string[]} Their name, and what they ask of a player. */
export function rulesText(rules) {
  const texts = {
    duel: [_("Duel"), _("Land on chips, and spend them on powers.")],
    classic: [_("Classic"), _("Four in a line wins, with no powers, hints or undo.")],
    "pop-out": [_("Pop Out"), _("Drop a disc, or pop one of yours out of the bottom row.")],
    five: [_("Five in a Row"), _("Five in a line wins, and the board is always 9×6.")],
    race: [_("Race to 21"), _("Don’t hit 21 — whoever lands on 21 loses.")],
  };
  return lookUp(texts, rules) ?? [rules, ""];
}

/** @template T @param {Record<string, T>} table @param {string} key @returns {T | undefined} */
export const lookUp = (table, key) => table[key];

/** @param {string} board */
export const boardName = (board) => board.replace("x", "×");

/** @param {string} clock */
export function clockName(clock) {
  if (!clock.endsWith("days")) return clock;
  return _("{time} a move", { time: amount(parseInt(clock), "day") });
}

/** @param {string} handicap @returns {string[]} Its name, and its sentence. */
export function handicapText(handicap) {
  const [side, favour] = handicap.split("-");
  const values = { side: sideName(side), count: parlor.extra_purse };
  const texts = {
    starts: [_("{side} starts", values), _("{side} starts every round.", values)],
    disc: [_("{side} +1 disc", values), _("{side} begins with a disc in the center.", values)],
    purse: [
      _("{side} +{count} purse", values),
      _("{side}’s purse opens with {count} more.", values),
    ],
  };
  return lookUp(texts, favour) ?? [handicap, ""];
}

/** Such as "Duel 8×7 · best of 3 · 3+2". @param {Options} options */
export function optionsLine({ rules, board, clock, best_of: count }) {
  const isUsual = !board || board === parlor.choices[rules]?.board[0];
  const game = rulesText(rules)[0] + (isUsual ? "" : ` ${boardName(board)}`);
  const line =
    count > 1 ? _("{game} · best of {count}", { game, count }) : _("{game} · one round", { game });
  return clock ? `${line} · ${clockName(clock)}` : line;
}

/** All that a guest should know before sitting down. @param {Options} options */
export function terms({ rules, clock, handicap, spectators }) {
  const [minutes, seconds] = clock?.split("+").map(Number) ?? [];
  const count = parlor.turn_limits[rules];
  const sentences = [
    ["duel", "pop-out"].includes(rules) && _("Pick a column. Four in a row wins."),
    rulesText(rules)[1],
    count && _("On the network, {count} turns make a draw.", { count }),
    seconds &&
      _("Each side has {time}, and gains {bonus} with each move.", {
        time: amount(minutes, "minute"),
        bonus: amount(seconds, "second"),
      }),
    handicap && `${handicapText(handicap)[1]} ${_("The host plays Red.")}`,
    spectators && _("Others may watch."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {string} power @returns {string[]} Its name, its icon, and what it does. */
export function powerText(power, rules = "duel") {
  const [pop, freeze, extra, steal] = [_("Pop"), _("Freeze"), _("Extra Turn"), _("Steal")];
  const pulls = _("{power}: take a disc of your own out of the bottom row. Its column falls.", {
    power: pop,
  });
  const removes = _("{power}: remove any top disc, and ice that column for one turn.", {
    power: pop,
  });
  const freezes = _("{power}: drop a disc, and ice that column for one turn.", { power: freeze });
  const doubles = _("{power}: drop two discs. The second may not win.", { power: extra });
  const steals = _("{power}: turn a top disc into yours, but not to win.", { power: steal });
  const texts = {
    pop: rules === "pop-out" ? [pop, "pull", pulls] : [pop, "burst", removes],
    freeze: [freeze, "frost", freezes],
    extra_turn: [extra, "double", doubles],
    steal: [steal, "swap", steals],
  };
  return lookUp(texts, power) ?? [power, "", ""];
}

/** @returns {Record<string, string>} */
export const feelings = () => ({
  hello: _("Hello!"),
  nice: _("Nice move!"),
  oops: _("Oops!"),
  think: _("Let me think…"),
  thanks: _("Good game!"),
  again: _("One more?"),
});

/** @param {string} problem */
export function problemText(problem) {
  const texts = {
    "no such room": _("This room has closed. Ask for a new link."),
    "room full": _("That room already has two players."),
    "host busy": _("Someone else is asking to join that room."),
    declined: _("The host said no."),
    replaced: _("The match went on in another window."),
    "wrong secret": _("That seat is someone else’s."),
    "bad name": _("The name is empty. Type one first."),
    "code taken": _("That code was taken. Host again for a new one."),
    "server full": _("The server is full."),
    "too many spectators": _("That room has all the spectators that it can hold."),
    "too many rooms": _("The server has too many rooms from your address."),
    "too many tries": _("Too many tries. Wait a minute, and check the code."),
  };
  return lookUp(texts, problem) ?? _("The server could not read what this game sent.");
}

// A match in words: its moves, its board and its result.

import { other, sideName } from "./sentences.js";
import { _, pgettext } from "./words.js";

/**
 * @import { BoardView, Result, Side, View } from "./types.js"
 * @typedef {Record<Side, string>} Names
 */

const LONGEST_IN_A_HEADLINE = 14; // With the two marks that isolate a name.

/** Both count from 0, and rows from the bottom. @param {string} hole Such as `b3`. */
export const placeOf = (hole) => [hole.charCodeAt(0) - 97, Number(hole[1]) - 1];

/** @param {number} x @param {number} y */
export const holeAt = (x, y) => String.fromCharCode(97 + x) + (y + 1);

/** @param {BoardView} board @param {number} x @returns {Side[]} From the bottom up. */
export function discsIn({ size: [columns, rows], cells }, x) {
  const column = Array.from({ length: rows }, (_none, y) => cells[(rows - 1 - y) * columns + x]);
  return column.filter((cell) => cell === "R" || cell === "Y");
}

/** @param {BoardView} board @param {number} x */
export function columnText(board, x) {
  const discs = discsIn(board, x);
  const chips = board.chips.map(placeOf).filter(([column]) => column === x);
  const parts = [
    discs.map(sideName).join(", ") || pgettext("on the board", "empty"),
    discs.length === board.size[1] && pgettext("on the board", "full"),
    ...chips.map(([, y]) => _("chip in row {row}", { row: y + 1 })),
    board.ice.includes(x + 1) && pgettext("on the board", "iced"),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {BoardView} board @param {number} y */
export function rowText(board, y) {
  const holes = Array.from({ length: board.size[0] }, (_none, x) => {
    const disc = discsIn(board, x)[y];
    if (disc) return sideName(disc);
    const hasChip = board.chips.includes(holeAt(x, y));
    return hasChip ? pgettext("on the board", "chip") : pgettext("on the board", "empty");
  });
  return _("Row {number}: {holes}", { number: y + 1, holes: holes.join(", ") });
}

/** The last move, for a screen reader. @param {View} view @param {Names} names */
export function moveText({ last, race, board }, names) {
  if (!last) return "";
  const name = names[last.side];
  if (race)
    return _("{name}: +{step}, total {total}.", { name, step: last.move, total: race.total });
  const [x, y] = placeOf(last.hole ?? "");
  const values = { side: sideName(last.side), column: x + 1, row: y + 1 };
  const count = board?.purses?.[last.side] ?? 0;
  const parts = [
    last.effect === "drop" && _("{side}, column {column}, row {row}.", values),
    last.gain && _("{side} takes a chip. Purse: {count}.", { ...values, count }),
  ];
  return parts.filter(Boolean).join(" ");
}

/** What a move did, unless it was a plain drop. @param {View} view @param {Names} names */
export function moveNote({ last, board }, names) {
  if (!last) return "";
  const values = { name: names[last.side], number: last.move.slice(-1), step: last.move };
  if (!board) return _("{name} plays +{step}", values);
  const isIced = board.ice.length > 0;
  if (board.second_drop) return _("Extra Turn: {name} drops again.", values);
  if (last.power === "steal") return _("{name} stole the top disc of column {number}.", values);
  if (last.power === "pop" && isIced)
    return _("{name} popped column {number}, and iced it.", values);
  if (last.power === "pop") return _("{name} popped column {number}.", values);
  if (last.power !== "freeze") return "";
  if (isIced) return _("{name} iced column {number}.", values);
  return _("No ice formed on column {number}.", values);
}

/** @param {View} view @param {Result} result @param {Names} names @param {number} length */
export function headline(view, result, names, length) {
  const winner = view.winner ?? result.winner;
  if (!winner) return _("Draw");
  const name = names[winner].length > LONGEST_IN_A_HEADLINE ? sideName(winner) : names[winner];
  if (length === 1) return _("{name} wins", { name });
  return view.winner
    ? _("{name} wins the match!", { name })
    : _("{name} wins the round!", { name });
}

/** @param {Result} result */
export function lineText({ holes }) {
  const places = holes
    .map(placeOf)
    .map(([x, y]) => _("column {column}, row {row}", { column: x + 1, row: y + 1 }));
  return holes.length ? _("The winning discs: {holes}.", { holes: places.join("; ") }) : "";
}

/** How it ended, and the score. @param {View} view @param {Result} result @param {Names} names */
export function resultText({ wins, winner, walked_out: walker }, result, names) {
  const [low, high] = [wins.R, wins.Y].sort();
  const values = { high, low, name: names[wins.R > wins.Y ? "R" : "Y"] };
  let score =
    high > low ? _("{name} leads {high}–{low}.", values) : _("It is {high}–{low}.", values);
  if (winner) score = _("The match ends {high}–{low}.", values);
  if (walker) return _("{name} walked out.", { name: names[walker] });
  if (!result.winner) {
    score = _("{score} A drawn round is played again.", { score });
    if (result.ending === "repetition") return `${_("Draw — same position three times!")} ${score}`;
    return result.ending === "turn limit" ? `${_("Draw — no turns left!")} ${score}` : score;
  }
  const name = names[other(result.winner)];
  if (result.ending === "resigned") return _("{name} resigned. {score}", { name, score });
  if (result.ending === "left") return _("{name} was away too long. {score}", { name, score });
  if (result.ending === "time") return _("{name} ran out of time. {score}", { name, score });
  if (result.ending !== "last tile") return score;
  return _("{loser} hit 21. {winner} wins.", { loser: name, winner: names[result.winner] });
}

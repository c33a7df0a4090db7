// The cards that open over the page: the menu, the emotes and the questions.

import { cardButton, field, openCard, select, toggle } from "./controls.js";
import { h, set } from "./dom.js";
import { choices, choose } from "./memory.js";
import { parlor } from "./parlor.js";
import { feelings, isSlow, optionsLine, powerText, terms } from "./sentences.js";
import { homeLink, linkField, linkTo } from "./share.js";
import { _, isolated, language } from "./words.js";

/** @import { Visit } from "./visit.js" */

export const showSymbols = () => set(document.body, { "data-symbols": choices.symbols });

function settings() {
  const languages = select(Object.entries(parlor.languages), language, (code) => {
    choose({ language: code });
    dispatchEvent(new Event("languagechange"));
  });
  return [
    toggle(_("Mute"), choices.muted, (muted) => choose({ muted })),
    toggle(_("Disc symbols"), choices.symbols, (symbols) => (choose({ symbols }), showSymbols())),
    field(_("Language"), languages),
  ];
}

export const openSettings = () => openCard(_("Settings"), _("Close"), ...settings());

/** @param {string} question @param {string} details @param {string} yes @param {() => void} act */
function ask(question, details, yes, act) {
  const answers = [cardButton(_("Cancel"), () => {}), cardButton(yes, act, "danger")];
  openCard(question, _("Close"), h("p", {}, details), h("div", "row", ...answers));
}

/**
 * Whether it is a slow match that is undecided. Its table can be left for free.
 * @param {Visit} visit
 */
export const waitsForPlayers = ({ room, view }) => room && isSlow(room.options) && !view?.winner;

/** @param {Visit} visit */
export function askToLeave(visit) {
  if (visit.view?.winner) return visit.leave();
  const rival = visit.room?.you === "R" ? visit.room.yellow : visit.room?.red;
  const details = _("{name} will win the whole match.", { name: isolated(rival?.look.name ?? "") });
  const leave = () => visit.leave();
  if (waitsForPlayers(visit)) ask(_("Give up the match?"), details, _("Yes, give up"), leave);
  else ask(_("Leave the match?"), details, _("Yes, leave"), leave);
}

/** @param {Visit} visit */
export function openMenu(visit) {
  const { room, view } = visit;
  if (!room || !view) return;
  const name = isolated((room.you === "R" ? room.red : room.yellow)?.look.name ?? "");
  const details = _("{name} loses this round.", { name });
  const resign = () => ask(_("Resign?"), details, _("Yes, resign"), () => visit.act("resign"));
  const mayOffer = view.turn && view.board && !room.draw_offer;
  const waits = waitsForPlayers(visit);
  const actions = room.you && [
    mayOffer && cardButton(_("Offer draw"), () => visit.act("draw")),
    view.turn && cardButton(_("Resign"), resign, "danger"),
    cardButton(waits ? _("Give up match") : _("Leave"), () => askToLeave(visit), "danger"),
    waits && homeLink(),
  ];
  openCard(
    _("Menu"),
    _("Close"),
    actions && h("div", "row", ...actions),
    h("p", "terms", h("strong", {}, optionsLine(room.options)), terms(room.options)),
    view.board?.purses && howToPlay(view.board.powers[room.you ?? "R"]),
    room.watch && linkField(_("Watch link"), linkTo("watch", room.watch)),
    ...settings(),
    !room.you && emoteSwitch(),
  );
}

/** @param {import("./types.js").Power[]} powers */
function howToPlay(powers) {
  const lines = [
    _("A disc that lands on a chip adds 3 to your purse."),
    _("Press a power, then a column. Your opponent buys them too."),
    ...powers.map(({ power }) => powerText(power)[2]),
    _("Ice shuts a column for one turn. No power may make four."),
  ];
  return h(
    "details",
    {},
    h("summary", {}, _("How to play")),
    ...lines.map((line) => h("p", "terms", line)),
  );
}

function emoteSwitch() {
  return toggle(_("Mute opponent"), choices.mutesEmotes, (mutesEmotes) => choose({ mutesEmotes }));
}

/** @param {(feeling: string) => void} say */
export function openEmotes(say) {
  const buttons = Object.entries(feelings()).map(([id, words]) => cardButton(words, () => say(id)));
  openCard(_("Emote"), _("Close"), h("div", "pairs", ...buttons), emoteSwitch());
}

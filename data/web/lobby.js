// The screens before and after a match: the invitation, the wait, and a room's refusal.

import { button, field, iconButton } from "./controls.js";
import { h, set, write } from "./dom.js";
import { choices, choose } from "./memory.js";
import { openSettings } from "./menu.js";
import { parlor } from "./parlor.js";
import { optionsLine, terms } from "./sentences.js";
import { homeLink, linkField, linkTo, qrCode } from "./share.js";
import { Sign } from "./signs.js";
import { _, isolated } from "./words.js";

/**
 * @import { Child } from "./dom.js"
 * @import { Invitation, Options, Room } from "./types.js"
 * @import { Visit } from "./visit.js"
 */

/** @param {Child[]} wall What hangs beside the card, or above it. @param {Child[]} card */
export function lobby(wall, ...card) {
  return h(
    "main",
    "lobby",
    iconButton(_("Settings"), "gear", openSettings),
    h("div", "wall", h("h1", "logo", "Neon Parlor"), ...wall),
    h("div", "card", ...card),
  );
}

/** @param {string} face */
function sign(face, mood = "calm") {
  const made = new Sign(face);
  made.pose(mood);
  return made.element;
}

/** @param {Options} options */
const rules = (options) => h("p", "terms", h("strong", {}, optionsLine(options)), terms(options));

/** @param {string} taken A face that is not offered first. @param {(face: string) => void} show */
function faceChoice(taken, show) {
  const free = parlor.free_faces.filter((face) => face !== taken);
  if (!choices.face) choose({ face: free[Math.floor(Math.random() * free.length)] });
  show(choices.face);
  const radios = parlor.free_faces.map((face) => {
    const radio = h("input", {
      type: "radio",
      name: "face",
      checked: face === choices.face,
      "aria-label": _(face[0].toUpperCase() + face.slice(1)),
      onchange: () => (choose({ face }), show(face)),
    });
    return h("label", {}, radio, new Sign(face, false).element);
  });
  return h("div", { class: "faces", role: "radiogroup", "aria-label": _("Your face") }, ...radios);
}

/**
 * Asks for a name and a face. `mirror` shows the face that is chosen.
 * @param {{label: string, submit: () => void, mirror: HTMLElement, taken?: string,
 *   problem?: string}} form
 * @param {Child[]} more
 */
export function playerForm({ label, submit, mirror, taken = "", problem = "" }, ...more) {
  const fault = h("p", { class: "fault", id: "fault", role: "alert" }, problem);
  const name = h("input", {
    value: choices.name,
    dir: "auto",
    autocomplete: "nickname",
    enterkeyhint: "go",
    spellcheck: "false",
    "aria-describedby": fault.id,
    oninput: () => (choose({ name: name.value }), write(fault, "")),
  });
  const go = h("button", "button primary", label);
  const faces = faceChoice(taken, (face) => mirror.replaceChildren(sign(face)));
  const form = h("form", {}, field(_("Name"), name), fault, faces, ...more, go);
  form.onsubmit = (event) => {
    event.preventDefault();
    const [typed, limit] = [
      name.value.trim().replace(/\s+/g, " ").normalize(),
      parlor.longest_name,
    ];
    const tooLong = _("Too long: a name has at most {limit} characters.", { limit });
    const empty = _("The name is empty. Type one first.");
    write(fault, !typed ? empty : [...typed].length > limit ? tooLong : "");
    set(name, { "aria-invalid": Boolean(fault.textContent) });
    if (fault.textContent) return name.focus();
    choose({ name: typed });
    submit();
  };
  return form;
}

/** @param {Node} left @param {Node} right */
const versus = (left, right) => h("div", "versus", left, h("span", "vs", _("vs")), right);

/** @param {Visit} visit @param {Invitation} invitation @param {string} problem */
export function invitationScreen(visit, { host, options }, problem) {
  const mirror = h("span");
  const submit = () => visit.sit(options, false);
  return lobby(
    [versus(sign(host.face), mirror)],
    h("h2", {}, _("{name} invites you.", { name: isolated(host.name) })),
    rules(options),
    playerForm({ label: _("Join"), submit, mirror, taken: host.face, problem }),
  );
}

/** @param {Visit} visit @param {Room} room */
export function waitingScreen(visit, { you, code, watch, options, red, knock }) {
  const cancel = you && button(_("Cancel"), () => visit.leave());
  const host = sign(red.look.face);
  if (knock && you === "R") {
    /** @param {boolean} accept */
    const answer = (accept) => () =>
      visit.line.send({ type: "answer", knock: knock.number, accept });
    return lobby(
      [versus(host, sign(knock.look.face))],
      h("h2", {}, _("{name} asks to play.", { name: isolated(knock.look.name) })),
      rules(options),
      h(
        "div",
        "row",
        button(_("Decline"), answer(false)),
        button(_("Accept"), answer(true), "primary"),
      ),
    );
  }
  if (!code || you !== "R") {
    const words = knock ? _("Waiting for the host to accept…") : _("Waiting for a friend…");
    const wall = knock ? versus(host, sign(knock.look.face, "think")) : host;
    return lobby([wall], h("h2", {}, words), rules(options), cancel);
  }
  const link = linkTo("room", code);
  return lobby(
    [qrCode(link), h("p", "code", _("Room code: {code}", { code }))],
    h("h2", {}, _("Waiting for a friend…")),
    h("p", "terms", h("strong", {}, optionsLine(options))),
    linkField(_("Link for your friend"), link),
    watch && linkField(_("Watch link"), linkTo("watch", watch)),
    cancel,
  );
}

/** @param {string} words @param {string} mood @param {Child[]} actions */
export function noticeScreen(words, mood, ...actions) {
  const row = mood !== "think" && h("div", "row", choices.canHost && homeLink(), ...actions);
  return lobby([sign(choices.face, mood)], h("h2", {}, words), row);
}

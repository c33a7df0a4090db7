// Starts the page, and shows the screen that the address and the room call for.

import { button, closeCard } from "./controls.js";
import { announce } from "./dom.js";
import { hostingScreen } from "./hosting.js";
import { invitationScreen, noticeScreen, waitingScreen } from "./lobby.js";
import { choose } from "./memory.js";
import { showSymbols } from "./menu.js";
import { parlor } from "./parlor.js";
import { isSlow, problemText } from "./sentences.js";
import { linkTo } from "./share.js";
import { play } from "./sound.js";
import { Table } from "./table.js";
import { randomText, Visit } from "./visit.js";
import { _, loadWords } from "./words.js";

/** @import { Message, Options } from "./types.js" */

// After these there is no room for this browser to go back to.
const FINAL = ["room full", "code taken", "server full", "too many rooms", "bad name"];

/** @type {Visit | null} */
let visit = null;
/** @type {Table | null} */
let table = null;
let shown = "";

/** A screen is built once for each `key`. @param {string} key @param {() => HTMLElement} build */
function show(key, build) {
  if (key === shown) return;
  [shown, table, document.title] = [key, null, "Neon Parlor"];
  closeCard();
  const screen = build();
  document.querySelector("main")?.replaceWith(screen);
  scrollTo(0, 0);
  screen.tabIndex = -1;
  screen.focus({ preventScroll: true });
  announce(screen.querySelector(".card h2")?.textContent ?? "");
}

/** @param {string} words @param {string} mood @param {string} [label] Of a button that connects. */
function notice(words, mood, label) {
  show(words, () =>
    noticeScreen(words, mood, label && button(label, () => visit?.connect(), "primary")),
  );
}

/** @param {Options} options */
function host(options) {
  const code = randomText(parlor.code_letters, parlor.code_length);
  history.pushState(null, "", linkTo("room", code));
  visit = new Visit(code, false, update);
  visit.sit(options, true);
}

/** @param {Message | null} message */
function update(message = null) {
  if (!visit) return show("hosting", () => hostingScreen(host));
  const here = visit;
  const { invitation, room, view, problem, seat, line } = here;
  const yellow = room?.yellow;
  if (message?.type === "room" && isSlow(message.options)) choose({ canHost: true });
  if (message?.type === "room" && message.knock && message.you === "R") play("hint");
  if (here.hasLeft && !view && !seat)
    return location.replace(linkTo("room", room?.you === "R" ? "" : here.code));
  if (here.hasLeft && view) return notice(_("You have left the room."), "calm");
  if (problem && !(problem === "bad name" && invitation)) {
    here.room = here.view = here.invitation = null;
    const label = problem === "replaced" ? _("Rejoin") : _("Try again");
    return notice(problemText(problem), "sulk", FINAL.includes(problem) ? "" : label);
  }
  if (room && yellow && view) {
    show("table", () => (table = new Table(here, room, yellow, view)).element);
    // A new table has just been built from this view, and must not play it out again.
    return table?.update(message === table.view ? null : message);
  }
  if (line.state === "given up")
    return notice(_("The server does not answer."), "sulk", _("Try again"));
  if (line.state === "lost") return notice(_("The server does not answer. Reconnecting…"), "think");
  if (yellow) return; // Its view is the next message.
  if (room) return show(`waiting ${room.knock?.number}`, () => waitingScreen(here, room));
  if (!invitation) return notice(_("Connecting…"), "think");
  if (!invitation.is_open) return notice(problemText("room full"), "sulk");
  if (seat) return; // The invitation stays until the server has answered.
  show(`invitation ${problem}`, () =>
    invitationScreen(here, invitation, problem && problemText(problem)),
  );
}

addEventListener("keydown", (event) => table?.key(event));
addEventListener("popstate", () => location.reload());
addEventListener("languagechange", async () => {
  await loadWords();
  shown = "";
  update();
});

await loadWords();
showSymbols();
const [kind, code] = location.pathname.split("/").slice(-2);
if (code) {
  visit = new Visit(code.toUpperCase(), kind === "watch", update);
  visit.connect();
} else {
  choose({ canHost: true });
  update();
}

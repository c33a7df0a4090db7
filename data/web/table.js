// A match: the board or the ring between two players, and what is said about it.

import { Board } from "./board.js";
import { discsIn, headline, lineText, moveText } from "./commentary.js";
import { iconButton, isCardOpen } from "./controls.js";
import { Dock } from "./dock.js";
import { announce, h, set, write } from "./dom.js";
import { choices } from "./memory.js";
import { openEmotes, openMenu } from "./menu.js";
import { News } from "./news.js";
import { Player, timeText } from "./player.js";
import { Ring } from "./ring.js";
import { feelings, isSlow, optionsLine, other, powerText } from "./sentences.js";
import { play } from "./sound.js";
import { _, isolated } from "./words.js";

/**
 * @import { Message, Power, Room, Side, Sitter, View } from "./types.js"
 * @import { Visit } from "./visit.js"
 */

/** @type {Side[]} */
const SIDES = ["R", "Y"];
const TICK_MILLISECONDS = 200;

export class Table {
  /** @type {Power | null} */
  armed = null;
  #landsAt = 0;
  #banner = h("h2", "banner");
  #news = new News();
  #dock = new Dock(this);

  /** @param {Visit} visit @param {Room} room @param {Sitter} yellow @param {View} view */
  constructor(visit, room, yellow, view) {
    this.visit = visit;
    this.room = room;
    this.view = view;
    const { you, options, red } = room;
    this.names = { R: isolated(red.look.name), Y: isolated(yellow.look.name) };
    this.players = {
      R: new Player("R", red.look, you !== "Y", options.best_of),
      Y: new Player("Y", yellow.look, you === "Y", options.best_of),
    };
    this.game = view.board
      ? new Board(view.board, (column) => this.press(column))
      : new Ring(view.race ?? { total: 0, target: 0, steps: [] });
    const [columns, rows] = view.board?.size ?? [7, 7];
    const caption = (you ? "" : `${_("Watching")} · `) + optionsLine(options);
    const bar = h(
      "div",
      "bar",
      iconButton(_("Menu"), "menu", () => openMenu(visit)),
      h("h1", {}, caption),
      you &&
        iconButton(_("Emote"), "chat", () => openEmotes((feeling) => this.#emote(feeling, you))),
    );
    this.element = h(
      "main",
      { class: "table", "--columns": columns, "--rows": rows },
      bar,
      ...SIDES.map((side) => this.players[side].element),
      this.#banner,
      this.#news.question,
      this.game.element,
      h("div", "counter"),
      h("div", "dock", this.#news.message, this.#dock.element),
    );
    this.game.show(view, false);
    announce(you && view.board ? (you === "R" ? _("You are Red.") : _("You are Yellow.")) : "");
    this.#tell();
    const ticker = setInterval(() => {
      if (this.element.isConnected) this.#draw();
      else clearInterval(ticker);
    }, TICK_MILLISECONDS);
  }

  /** The moves that this player may make just now. */
  get moves() {
    const isDue = this.view.turn === this.room.you && this.visit.line.state === "open";
    return isDue ? this.view.moves : [];
  }

  get isLanding() {
    return performance.now() < this.#landsAt;
  }

  /** @param {Message | null} message */
  update(message) {
    if (message?.type === "room") {
      const { draw_offer: offer, you } = message;
      if (you && offer === other(you) && !this.room.draw_offer) play("hint");
      this.room = message;
    } else if (message?.type === "view") {
      this.#advance(message);
    } else if (message?.type === "emote" && !choices.mutesEmotes) {
      this.#say(message.feeling, message.side);
    } else if (message?.type === "rejected" && message.reason !== "out of date") {
      this.#refuse(_("The rules do not allow that now"));
    }
    this.#draw();
  }

  /** @param {number} number A column, or a step of the race. */
  press(number) {
    const move = (this.armed?.letter ?? "") + number;
    const { board } = this.view;
    if (this.moves.includes(move)) return this.visit.play(move);
    let why = board ? _("The rules do not allow that now") : _("Too high — pick a smaller move.");
    if (board?.ice.includes(number))
      why = _("Column {number} is iced over for this turn", { number });
    else if (board && !this.armed && discsIn(board, number - 1).length === board.size[1]) {
      why = _("Column {number} is full", { number });
    }
    this.#refuse(why);
  }

  /** @param {Power} power Pressing it again puts it back. */
  arm(power) {
    const [name] = powerText(power.power);
    const purse = this.room.you && this.view.board?.purses?.[this.room.you];
    if (!this.moves.some((move) => move.startsWith(power.letter))) {
      const values = { power: name, count: power.price };
      const isShort = (purse ?? Infinity) < power.price;
      return this.#refuse(
        isShort
          ? _("{power} costs {count}.", values)
          : _("{power} cannot be used on any column now", values),
      );
    }
    this.armed = this.armed?.letter === power.letter ? null : power;
    this.#news.refuse("");
    play(this.armed ? "arm" : "cancel");
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { game, view, room } = this;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isCardOpen()) return;
    // A key's place counts where the layout puts another sign on it.
    const key = /^[a-z1-9]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
    const power =
      room.you && view.board?.powers[room.you].find((each) => each.letter === key.toUpperCase());
    const buttons = game instanceof Board ? game.buttons : [];
    if (power) this.arm(power);
    else if (key === "Escape" && this.armed) this.arm(this.armed);
    else if (Number(key) > 0 && Number(key) <= (buttons.length || 3)) {
      buttons[Number(key) - 1]?.focus();
      this.press(Number(key));
    } else if (key === "ArrowLeft" || key === "ArrowRight") {
      const at = buttons.findIndex((each) => each === document.activeElement);
      const next = at < 0 ? buttons.length >> 1 : at + (key === "ArrowLeft" ? -1 : 1);
      buttons.at(next % buttons.length)?.focus();
    }
  }

  /** @param {View} view */
  #advance(view) {
    const { events, last, result } = view;
    if (view.number !== this.view.number) {
      this.armed = null;
      this.#news.refuse("");
    }
    this.view = view;
    const after = this.game.show(view, true);
    if (after) {
      this.#landsAt = performance.now() + after;
      setTimeout(() => this.#draw(), after + 5);
    }
    if (events.includes("moved") && last?.power && !result) {
      this.players[last.side].react("gloat");
      this.players[other(last.side)].react("worry");
    }
    if (events.includes("moved")) announce(moveText(view, this.names));
    if (events.length) this.#tell();
    if (!events.includes("ended") && !events.includes("decided")) return;
    const winner = view.winner ?? result?.winner;
    if (winner) this.players[winner].celebrate(after);
    const hasLost = this.room.you && winner !== this.room.you;
    play(!winner ? "draw" : hasLost ? "lose" : view.winner ? "match_win" : "win", {
      after: after + 150,
    });
  }

  /** Tells a screen reader who has won, or that it is this player's turn. */
  #tell() {
    const { view, room, names } = this;
    if (view.result)
      announce(
        `${headline(view, view.result, names, room.options.best_of)} ${lineText(view.result)}`,
      );
    else if (view.turn === room.you) announce(_("Your turn"));
  }

  /** @param {string} feeling @param {Side} you */
  #emote(feeling, you) {
    this.visit.line.send({ type: "emote", feeling });
    this.#say(feeling, you);
    this.#draw();
  }

  /** @param {string} feeling @param {Side} side */
  #say(feeling, side) {
    const words = feelings()[feeling];
    this.players[side].say(words);
    announce(_("{name}: “{words}”", { name: this.names[side], words }));
    play("coin");
  }

  /** @param {string} why */
  #refuse(why) {
    const { view, room } = this;
    if (!room.you || view.result) return;
    this.#news.refuse(view.turn === room.you ? why : _("It is not your turn"));
    play("refuse");
    this.#draw();
  }

  #draw() {
    const { view, room, game, armed, names } = this;
    const result = this.isLanding ? null : view.result;
    SIDES.forEach((side) => this.#drawPlayer(side));
    if (game instanceof Board && view.board) {
      const takes = armed?.power === "pop" || armed?.power === "steal";
      const aim = !takes ? "next" : room.options.rules === "pop-out" ? "bottom" : "top";
      game.offer(view.board, this.moves, room.you, armed?.letter ?? "", aim);
    }
    if (room.you) this.#dock.show(view, room.you);
    const words = result ? headline(view, result, names, room.options.best_of) : "";
    write(
      set(this.#banner, {
        hidden: !result,
        class: `banner ${view.winner ?? result?.winner ?? ""}`,
      }),
      words,
    );
    this.#news.show(this, armed ? powerText(armed.power, room.options.rules)[2] : this.#dock.hint);
    const title = this.moves.length ? `${_("Your turn")} · Neon Parlor` : "Neon Parlor";
    if (document.title !== title) document.title = title;
  }

  /** @param {Side} side */
  #drawPlayer(side) {
    const { view, visit, room } = this;
    const now = performance.now();
    const { present, has_left: hasLeft } = (side === "Y" && room.yellow) || room.red;
    // In a slow match both players are mostly elsewhere, and that is no news.
    const isPresent = !hasLeft && (present || isSlow(room.options));
    const winner = this.isLanding ? null : (view.winner ?? view.result?.winner);
    const isOwn = side === room.you;
    let status = view.board?.purses ? "" : side === "R" ? _("Plays Red") : _("Plays Yellow");
    if (view.turn === side)
      status = isOwn ? _("Your turn") : present ? _("Thinking…") : _("To move");
    if (winner === side) status = _("Winner");
    else if (!isPresent) {
      const wait = visit.claimAt - now;
      status = _("Away") + (wait > 0 && wait < Infinity ? ` ${timeText(wait)}` : "");
    }
    if (isOwn && ["lost", "given up"].includes(visit.line.state)) status = _("No signal");
    let mood = view.turn === side && !isOwn ? "think" : "calm";
    if (winner) mood = winner === side ? "cheer" : "sulk";
    const { clocks, board, last } = view;
    const spent = clocks?.running === side ? Math.max(now - visit.viewAt - clocks.starts_in, 0) : 0;
    const gaze = board && last ? Math.sign(2 * Number(last.move.slice(-1)) - board.size[0] - 1) : 0;
    const time = (clocks?.[side] ?? 0) - spent;
    this.players[side].show(view, { status, mood, gaze, time, isPresent });
  }
}

// This browser's stay in one room: what the server has said, and what the player may say to it.

import { Line } from "./line.js";
import { choices, keepSeat, seatIn } from "./memory.js";

/** @import { Invitation, Message, Options, Room, View } from "./types.js" */

const PASSING = ["too fast", "too slow", "too many connections", "store down"];

/** @param {string} letters @param {number} length */
export function randomText(letters, length) {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => letters[number % letters.length]).join("");
}

export class Visit {
  /** @type {Invitation | null} */
  invitation = null;
  /** @type {Room | null} */
  room = null;
  /** @type {View | null} */
  view = null;
  viewAt = 0;
  claimAt = Infinity;
  problem = "";
  hasLeft = false;

  /**
   * @param {string} code
   * @param {boolean} isWatching
   * @param {(message: Message | null) => void} listener It is called after every change.
   */
  constructor(code, isWatching, listener) {
    this.code = code;
    this.isWatching = isWatching;
    this.listener = listener;
    this.seat = isWatching ? null : seatIn(code);
    this.line = new Line(
      location.origin + location.pathname,
      () => this.#hello(),
      (message) => {
        if (message) this.#hear(message);
        else if (this.isFinished) this.line.close();
        listener(message);
      },
    );
  }

  /** Whether the match is decided, and there can be no rematch. */
  get isFinished() {
    return Boolean(this.view?.winner && (this.room?.red.has_left || this.room?.yellow?.has_left));
  }

  connect() {
    this.problem = "";
    this.line.open();
    this.listener(null);
  }

  /** @param {Options} options @param {boolean} isHost */
  sit(options, isHost) {
    // Another tab may have sat down since this one opened.
    const secret = randomText("0123456789abcdef", 32);
    this.#keep(seatIn(this.code) ?? { secret, options, isHost });
    this.connect();
  }

  /** @param {string} move */
  play(move) {
    this.line.send({ type: "play", number: this.view?.number, move });
  }

  /** @param {"resign" | "leave" | "claim" | "next" | "draw" | "decline"} action */
  act(action) {
    this.line.send({ type: "act", round: this.view?.round ?? 0, action });
  }

  /** If the line is down, the server is told as soon as it is back. */
  leave() {
    this.hasLeft = true;
    this.act("leave");
    if (this.line.state === "closed") this.#keep(null);
    else if (this.line.state !== "open") this.line.open();
    this.listener(null);
  }

  #hello() {
    const { seat } = this;
    if (!seat) return { type: this.isWatching ? "watch" : "peek" };
    const { secret, options } = seat;
    const look = { name: choices.name, face: choices.face };
    if (seat.isSeated) return { type: "rejoin", secret };
    return seat.isHost ? { type: "host", secret, look, options } : { type: "join", secret, look };
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === "invitation") {
      this.invitation = message;
      this.line.close();
    } else if (message.type === "room") {
      this.#enter(message);
    } else if (message.type === "view") {
      this.view = message;
      this.viewAt = performance.now();
      if (this.seat) this.#keep({ ...this.seat, isOver: Boolean(message.winner) });
    } else if (message.type === "refused" && !PASSING.includes(message.problem)) {
      this.#beRefused(message.problem);
    }
  }

  /** @param {Room} room */
  #enter(room) {
    this.room = room;
    this.claimAt = performance.now() + (room.claim_in ?? Infinity);
    if (!this.seat) return;
    const [own, rival] = room.you === "R" ? [room.red, room.yellow] : [room.yellow, room.red];
    this.#keep({ ...this.seat, isSeated: Boolean(own), rival: rival?.look.name });
    if (own?.has_left) {
      this.hasLeft = true;
      this.#keep(null);
      this.line.close();
    } else if (this.hasLeft) {
      this.act("leave");
    }
  }

  /** @param {string} problem */
  #beRefused(problem) {
    const { seat } = this;
    this.line.close();
    if (problem === "no such room" && this.view?.winner) return this.#keep(null);
    this.problem = problem;
    if (!seat || problem === "replaced") return;
    // A game at home may have another room open just now, and this one again later.
    const mayReturn = seat.isSeated && !this.hasLeft && problem !== "wrong secret";
    this.#keep(mayReturn ? { ...seat, isOver: problem === "no such room" } : null);
  }

  /** @param {import("./memory.js").Seat | null} seat */
  #keep(seat) {
    this.seat = seat;
    if (!this.isWatching) keepSeat(this.code, seat);
  }
}

// A WebSocket that comes back by itself, for a limited number of tries.

/** @typedef {import("./types.js").Message} Message */

const VERSION = 2;
const MOST_TRIES = 24;
const LONGEST_PAUSE = 5000;
const PATIENCE = 6000;
const PING_EVERY = 10_000;

export class Line {
  /** @type {"closed" | "connecting" | "open" | "lost" | "given up"} */
  state = "closed";
  /** @type {WebSocket | null} */
  #socket = null;
  #tries = 0;
  #timer = 0;

  /**
   * @param {string} link
   * @param {() => object} hello The first message of each connection.
   * @param {(message: Message | null) => void} listener With null, only the state has changed.
   */
  constructor(link, hello, listener) {
    this.url = link.replace("http", "ws");
    this.hello = hello;
    this.listener = listener;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  get isTrying() {
    return this.state === "connecting" || this.state === "lost";
  }

  open() {
    this.#tries = 0;
    this.state = "connecting";
    this.#connect();
  }

  close() {
    this.#hangUp();
    this.state = "closed";
  }

  /** @param {object} message */
  send(message) {
    if (this.state === "open") this.#socket?.send(JSON.stringify(message));
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({ version: VERSION, ...this.hello() }));
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#hear(JSON.parse(typeof data === "string" ? data : new TextDecoder().decode(data)));
    };
    // Each try is more patient, so that a slow network gets through in the end.
    this.#after(PATIENCE + 1000 * this.#tries, () => this.#lose());
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type !== "refused") this.state = "open";
    this.#after(PING_EVERY, () => this.#ping());
    // Only a line that has lasted earns new tries, so one that keeps breaking is given up.
    if (message.type === "ping") this.#tries = 0;
    else this.listener(message);
  }

  #ping() {
    this.send({ type: "ping" });
    this.#after(PATIENCE, () => this.#lose());
  }

  #lose() {
    this.#hangUp();
    this.state = this.#tries < MOST_TRIES ? "lost" : "given up";
    const pause = Math.min(250 * 2 ** this.#tries++, LONGEST_PAUSE) * (1 - Math.random() / 4);
    if (this.state === "lost") this.#after(pause, () => this.#connect());
    this.listener(null);
  }

  /** A phone that has slept, or changed its network, may hold a socket that only looks open. */
  #wake() {
    if (this.state === "open") this.#ping();
    else if (this.state !== "closed") this.open();
  }

  /** @param {number} milliseconds @param {() => void} step */
  #after(milliseconds, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, milliseconds);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
}

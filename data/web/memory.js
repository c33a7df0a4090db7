// What this browser remembers: the player's choices, and the secrets of their seats.

/**
 * @typedef {import("./types.js").Options} Options
 * @typedef {{secret: string, options: Options, isHost: boolean, isSeated?: boolean,
 *   isOver?: boolean, rival?: string, seen?: number}} Seat
 */

// One site may have several servers, each under its own path.
const PREFIX = `neon-parlor ${new URL("..", import.meta.url).pathname} `;
const SEAT = `${PREFIX}seat `;
const SEAT_MILLISECONDS = 60 * 86_400_000;

/**
 * A browser may forbid storage. The page then plays on, and only a reload loses the seat.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} key */
const read = (key) => stored((storage) => JSON.parse(storage.getItem(key) ?? "null"));

const DEFAULTS = {
  name: "",
  face: "",
  language: "",
  muted: false,
  mutesEmotes: false,
  symbols: false,
  canHost: false,
};

/** @type {typeof DEFAULTS} */
export const choices = { ...DEFAULTS, ...read(`${PREFIX}choices`) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function choose(changes) {
  Object.assign(choices, changes);
  stored((storage) => storage.setItem(`${PREFIX}choices`, JSON.stringify(choices)));
}

/** @param {string} code @returns {Seat | null} */
export const seatIn = (code) => read(SEAT + code);

/** @param {string} code @param {Seat | null} seat With none, it is forgotten. */
export function keepSeat(code, seat) {
  const text = JSON.stringify({ ...seat, seen: Date.now() });
  stored((storage) =>
    seat ? storage.setItem(SEAT + code, text) : storage.removeItem(SEAT + code),
  );
}

/** By their rooms' codes. Those that no server can still have are forgotten. */
export function allSeats() {
  /** @type {Map<string, Seat>} */
  const seats = new Map();
  for (const key of stored(Object.keys) ?? []) {
    const code = key.slice(SEAT.length);
    const seat = key.startsWith(SEAT) && seatIn(code);
    if (!seat) continue;
    if (Date.now() - (seat.seen ?? 0) > SEAT_MILLISECONDS) keepSeat(code, null);
    else seats.set(code, seat);
  }
  return seats;
}

// What the server sends, as docs/protocol.md describes it. Only the type checker reads this file.

/**
 * @typedef {"R" | "Y"} Side
 * @typedef {{name: string, face: string}} Look
 * @typedef {{rules: string, board: string | null, clock: string | null, handicap: string | null,
 *   best_of: number, spectators: boolean}} Options
 * @typedef {{look: Look, present: boolean, has_left: boolean}} Sitter
 * @typedef {{type: "invitation", code: string, host: Look, options: Options,
 *   is_open: boolean}} Invitation
 * @typedef {{type: "room", you: Side | null, code: string | null, watch: string | null,
 *   options: Options, red: Sitter, yellow: Sitter | null, draw_offer: Side | null,
 *   knock: {number: number, look: Look} | null, claim_in: number | null}} Room
 * @typedef {{power: string, letter: string, price: number}} Power
 * @typedef {{size: [number, number], line: number, cells: string, chips: string[], ice: number[],
 *   purses: Record<Side, number> | null, powers: Record<Side, Power[]>,
 *   second_drop: boolean}} BoardView
 * @typedef {{total: number, target: number, steps: number[]}} RaceView
 * @typedef {{R: number, Y: number, running: Side | null, starts_in: number}} Clocks
 * @typedef {{side: Side, move: string, effect: string, hole: string | null, power: string | null,
 *   gain: number}} Move
 * @typedef {{winner: Side | null, ending: string, holes: string[]}} Result
 * @typedef {{type: "view", number: number, round: number, turn: Side | null, moves: string[],
 *   board: BoardView | null, race: RaceView | null, clocks: Clocks | null, last: Move | null,
 *   events: string[], result: Result | null, wins: Record<Side, number>, winner: Side | null,
 *   walked_out: Side | null, ready: Side[]}} View
 * @typedef {{type: "emote", feeling: string, side: Side}} Emote
 * @typedef {Invitation | Room | View | Emote | {type: "rejected", reason: string}
 *   | {type: "refused", problem: string} | {type: "ping"}} Message
 */

/**
 * The game's own data, from `parlor.json`.
 * @typedef {{path?: string | Record<string, string>, kit?: string, at?: [number, number],
 *   scale?: number, mirror?: boolean, ink?: string, width?: number, dot?: number, gaze?: number,
 *   fine?: boolean}} Part
 * @typedef {{inks: Record<string, string>, parts: Part[]}} Face
 * @typedef {{partials?: number[][], harmonics?: [number, number], slope?: number, decay?: number,
 *   stretches?: boolean, noise?: number[], attack?: number, release?: number}} Timbre
 * @typedef {{timbre: Timbre | string, seconds: number, notes?: number[], gap?: number,
 *   glide?: number[], strikes?: number[][]}} Layer
 * @typedef {{level: number, layers: Layer[]}} Cue
 * @typedef {object} Parlor
 * @property {Record<string, string>} inks
 * @property {Record<string, Part[]>} kits
 * @property {Record<string, Face>} faces
 * @property {string[]} free_faces
 * @property {string[]} tour_faces Each is fetched when a player wears it.
 * @property {Record<string, string>} icons
 * @property {Record<string, Cue>} cues
 * @property {Record<string, Timbre>} timbres
 * @property {Record<string, string>} languages
 * @property {Record<string, Record<"board" | "clock" | "handicap", string[]>>} choices
 * @property {number[]} lengths
 * @property {Record<string, number>} turn_limits
 * @property {number} extra_purse
 * @property {number} longest_name
 * @property {string} code_letters
 * @property {number} code_length
 */

export {};

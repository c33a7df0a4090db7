# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Alpha-beta over Duel turns. Cython compiles this file; uncompiled it gives the same answers.

A ply is a whole turn, so an Extra Turn is one. A win on ply `n` scores `WON - n`, and such a
score is a proof, unless a direction is overlooked: no turn that could matter is ever left out.
"""

import mmap

import cython

if not cython.compiled:  # duel_search.pxd has the real ones.
    globals().update(bit_count=int.bit_count, prefetch=id)

Bits = cython.typedef(cython.ulonglong)
Int = cython.typedef(cython.int)

COMPILED = cython.compiled
WIN_SCORE, DECIDED_SCORE = 30_000, 29_000

WON = cython.declare(Int, WIN_SCORE)
DECIDED = cython.declare(Int, DECIDED_SCORE)
MOST_PLIES = cython.declare(Int, 100)
NO_HORIZON = cython.declare(Int, 255)  # The depth of a result that rests on no guess.

BOTTOM = cython.declare(Bits, 0x0040810204081)
BOARD = cython.declare(Bits, 0x0040810204081 * 0b111111)
ODD_ROWS = cython.declare(Bits, 0x0040810204081 * 0b010101)  # The first, third and fifth.
LOW_ROWS = cython.declare(Bits, 0x0040810204081 * 0b001111)
FIRST_COLUMN = cython.declare(Bits, 0b111111)
MIDDLE_COLUMN = cython.declare(Bits, 0b111111 << 21)
MIDDLE_THREE = cython.declare(Bits, 0x0000010204000 * 0b111111)
MIDDLE_FIVE = cython.declare(Bits, 0x0000810204080 * 0b111111)
CENTRE_FIRST = cython.declare(Int, 0x6051423)  # Columns, from the lowest digit up.

# A turn is its kind, its column and the column of a second drop, as three octal digits.
DROP = cython.declare(Int, 0)
FREEZE = cython.declare(Int, 1)
POP = cython.declare(Int, 2)
EXTRA = cython.declare(Int, 3)
STEAL = cython.declare(Int, 4)
PRICES = cython.declare(Int, 0x65430)  # By kind, from the lowest digit up.
CHIP_VALUE = cython.declare(Int, 3)
NO_TURN = cython.declare(Int, 0o777)
NO_ICE = cython.declare(Int, 7)

# An entry is two words that hold the whole position, so that none can pass for another, and one
# of facts: the best turn (9 bits), the depth (8), and the ceiling and floor plus WON (16 each).
TABLE_BITS = cython.declare(Int, 18)
SCRAMBLER = cython.declare(Bits, 0x13C6EF372FE95)
GENERATIONS = cython.declare(Bits, 2048)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def completions(discs: Bits, step: Int) -> Bits:
    before: Bits = discs << step
    after: Bits = discs >> step
    return (before & before << step & (before << 2 * step | after)) | (
        after & after >> step & (after >> 2 * step | before)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def open_pairs(discs: Bits, room: Bits, step: Int) -> Int:
    """How many lines of four lie within `room` and hold two of the discs or more."""
    lines: Bits = room & room >> step
    both: Bits = discs & discs >> step
    either: Bits = discs | discs >> step
    return bit_count(
        lines & lines >> 2 * step & (both | both >> 2 * step | either & either >> 2 * step)
    )


@cython.final
@cython.cclass
class DuelSearch:
    """Holds the table. Results depend on the calls since `begin`, and on nothing else."""

    nodes = cython.declare(cython.longlong, visibility="public")
    node_limit = cython.declare(cython.longlong, visibility="public")
    # Grows whenever a score leans on the evaluation. If it has not grown, the score is exact.
    guesses = cython.declare(cython.longlong, visibility="readonly")
    gave_up: cython.bint
    table: cython.ulonglong[::1]
    turns: cython.int[::1]  # Each ply's turns, under their ranks.
    history: cython.int[::1]  # How often each side's turn was too good for the other to allow.
    killers: cython.int[::1]  # The last such turn on each ply.
    stop: cython.uchar[::1]
    generation: Bits
    wares: cython.int[::1]  # For even and odd plies, a bit for each kind that the mover buys.
    upright: Bits  # These four are the whole board, or nothing if the direction is overlooked.
    falling: Bits
    level: Bits
    rising: Bits
    chip: Int
    threat: Int
    stack: Int
    parity: Int
    odd_rows: Int
    pair: Int
    centre: Int
    extends: cython.bint
    reduces: cython.bint

    def __init__(self, stop: bytearray) -> None:
        self.stop = stop
        self.turns = memoryview(bytearray(4 * 64 * MOST_PLIES)).cast("i")
        self.wares = memoryview(bytearray(4 * 2)).cast("i")
        self.generation = GENERATIONS - 1

    def begin(self, wares, seen, weights, extends, reduces) -> None:
        """Forget everything, and take the settings for one position's searches."""
        self.wares[0], self.wares[1] = wares
        self.upright, self.level, self.rising, self.falling = [BOARD * sees for sees in seen]
        self.chip, self.threat, self.stack, self.parity, self.odd_rows = weights[:5]
        self.pair, self.centre = weights[5:]
        self.extends, self.reduces = extends, reduces
        self.history = memoryview(bytearray(4 * 2 * 512)).cast("i")
        self.killers = memoryview(bytearray(4 * MOST_PLIES)).cast("i")
        self.nodes = self.guesses = 0
        self.generation += 1
        if self.generation == GENERATIONS:
            self.generation = 1
            self.table = memoryview(mmap.mmap(-1, 24 << TABLE_BITS)).cast("Q")

    def reply(self, state: tuple, depth: Int, alpha: Int, beta: Int) -> "int | None":
        """The score of ply 1 for its mover, or a bound on it if it is outside the window.

        None means that the node limit or the stop flag came first.
        """
        mine: Bits = state[0]
        taken: Bits = state[1]
        chips: Bits = state[2]
        purse: Int = state[3]
        other_purse: Int = state[4]
        ice: Int = NO_ICE if state[5] is None else state[5]
        self.gave_up = False
        with cython.nogil:
            score: Int = self.score(
                mine, taken, chips, purse, other_purse, ice,
                self.fourths(mine), self.fourths(mine ^ taken), 1, depth, alpha, beta,
            )  # fmt: skip
        return None if self.gave_up else score

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def fourths(self, discs: Bits) -> Bits:
        """The cells, empty or not, in which one more disc would make four."""
        return (
            discs << 1 & discs << 2 & discs << 3 & self.upright
            | completions(discs, 6) & self.falling
            | completions(discs, 7) & self.level
            | completions(discs, 8) & self.rising
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def worth(self, discs: Bits, free: Bits, threats: Bits, due_rows: Bits) -> Int:
        """One side's discs. `due_rows` are those it gets if the board fills by plain drops."""
        room: Bits = discs | free
        pairs: Int = (
            open_pairs(discs, room & self.falling, 6)
            + open_pairs(discs, room & self.level, 7)
            + open_pairs(discs, room & self.rising, 8)
        )
        central: Int = (
            bit_count(discs & MIDDLE_COLUMN)
            + bit_count(discs & MIDDLE_THREE)
            + bit_count(discs & MIDDLE_FIVE)
        )
        return (
            self.threat * (bit_count(threats) + bit_count(threats & LOW_ROWS))
            + self.stack * bit_count(threats & threats >> 1)
            + self.parity * bit_count(threats & due_rows)
            + self.odd_rows * bit_count(threats & ODD_ROWS)
            + self.pair * pairs
            + self.centre * central
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def evaluate(self, mine: Bits, taken: Bits, wins: Bits, dangers: Bits, lead: Int) -> Int:
        """A guess at the score, for a mover who is `lead` chips ahead."""
        free: Bits = BOARD ^ taken
        my_rows: Bits = ~ODD_ROWS if bit_count(free) & 1 else ODD_ROWS
        # A threat right above one of the other side's is seldom reached.
        score: Int = (
            self.chip * lead
            + self.worth(mine, free, wins & free & ~((dangers & free) << 1), my_rows)
            - self.worth(mine ^ taken, free, dangers & free & ~((wins & free) << 1), ~my_rows)
        )
        return max(-(DECIDED >> 1), min(score, DECIDED >> 1))

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def offer(self, end: Int, ply: Int, turn: Int, promise: Int) -> Int:
        rank: Int = promise + self.history[(ply & 1) << 9 | turn]
        self.turns[end] = (1 << 20 if turn == self.killers[ply] else rank) << 9 | turn
        return end + 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def list_turns(
        self, mine: Bits, taken: Bits, chips: Bits, purse: Int, ice: Int,
        wins: Bits, dangers: Bits, ply: Int,
    ) -> Int:  # fmt: skip
        """Fill the ply's part of `turns`, and return where it ends.

        Left out are drops that lose at once, and powers that do no more than a plain drop.
        """
        kinds: Int = self.wares[ply & 1] & (1 << max(0, min(purse, 6) - 1)) - 1
        thawed: Bits = BOARD & ~(FIRST_COLUMN << 7 * ice)
        landings: Bits = (taken + BOTTOM) & BOARD
        end: Int = 64 * ply
        index: Int
        other: Int
        for index in range(7):
            column: Int = CENTRE_FIRST >> 4 * index & 7
            cells: Bits = FIRST_COLUMN << 7 * column & thawed
            top: Bits = (taken + BOTTOM) >> 1 & cells
            if top and kinds >> POP & 1:
                end = self.offer(end, ply, POP << 6 | column << 3, 0)
            if top & ~mine & ~wins and kinds >> STEAL & 1:
                end = self.offer(end, ply, STEAL << 6 | column << 3, 0)
            cell: Bits = landings & cells
            if not cell:
                continue
            made: Bits = self.fourths(mine | cell)
            above: Bits = cell << 1 & BOARD
            after: Bits = landings ^ cell | above
            promise: Int = 8 - index + 32 * bit_count((made & ~wins & ~taken) | cell & chips)
            if not after & dangers:
                end = self.offer(end, ply, column << 3, promise + 32)
                if kinds >> FREEZE & 1 and not above & made and landings != cell:
                    end = self.offer(end, ply, FREEZE << 6 | column << 3, promise >> 1)
            if kinds >> EXTRA & 1:
                for other in range(index, 7):  # The other order comes to the same.
                    second_column: Int = CENTRE_FIRST >> 4 * other & 7
                    second: Bits = after & thawed & ~made & FIRST_COLUMN << 7 * second_column
                    if second and not (after ^ second | second << 1) & dangers:
                        turn: Int = EXTRA << 6 | column << 3 | second_column
                        end = self.offer(end, ply, turn, promise + 32 * (second & chips != 0))
        return end

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def take_best(self, first: Int, end: Int) -> Int:
        """The best ranked turn from `first` on. The one at `first` moves into its place."""
        best: Int = first
        at: Int
        for at in range(first + 1, end):
            if self.turns[at] > self.turns[best]:
                best = at
        turn: Int = self.turns[best] & 0o777
        self.turns[best] = self.turns[first]
        return turn

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def score_turn(
        self, turn: Int, mine: Bits, taken: Bits, chips: Bits, purse: Int, other_purse: Int,
        wins: Bits, dangers: Bits, ply: Int, depth: Int, alpha: Int, beta: Int,
    ) -> Int:  # fmt: skip
        """Play the turn, and search `depth` more."""
        kind: Int = turn >> 6
        column: Int = turn >> 3 & 7
        cells: Bits = FIRST_COLUMN << 7 * column
        theirs: Bits = mine ^ taken
        if kind in (POP, STEAL):
            touched: Bits = (taken + BOTTOM) >> 1 & cells
            mine = mine & ~touched if kind == POP else mine | touched
            theirs &= ~touched
            dangers = self.fourths(theirs)
        else:
            touched = (taken + BOTTOM) & cells
            if kind == EXTRA:
                touched |= ((taken | touched) + BOTTOM) & FIRST_COLUMN << 7 * (turn & 7)
            mine |= touched
        taken, wins = mine | theirs, self.fourths(mine)
        purse += CHIP_VALUE * bit_count(touched & chips) - (PRICES >> 4 * kind & 15)
        landings: Bits = (taken + BOTTOM) & BOARD
        ice: Int = NO_ICE
        if kind in (FREEZE, POP) and landings & ~cells and not landings & cells & (wins | dangers):
            ice = column
        return -self.score(
            theirs, taken, chips & ~touched, other_purse, purse, ice,
            dangers, wins, ply + 1, depth, -beta, -alpha,
        )  # fmt: skip

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def score(
        self, mine: Bits, taken: Bits, chips: Bits, purse: Int, other_purse: Int, ice: Int,
        wins: Bits, dangers: Bits, ply: Int, depth: Int, alpha: Int, beta: Int,
    ) -> Int:  # fmt: skip
        """`wins` and `dangers` are the `fourths` of the mover and of the opponent."""
        self.nodes += 1
        landings: Bits = (taken + BOTTOM) & BOARD
        playable: Bits = landings & ~(FIRST_COLUMN << 7 * ice)
        if playable & wins:
            return WON - ply - 1
        if not landings:
            return 0
        if depth <= 0 and not (self.extends and landings & dangers and ply < MOST_PLIES - 1):
            self.guesses += 1
            # A chip that is there for the taking is nearly the mover's own, and ice counts as one.
            lead: Int = purse + 2 * (playable & chips != 0) if self.wares[ply & 1] else 0
            lead -= other_purse + (ice != NO_ICE) if self.wares[~ply & 1] else 0
            return self.evaluate(mine, taken, wins, dangers, lead)
        if self.nodes > self.node_limit or self.stop[0]:
            self.gave_up = True
            return 0
        if alpha >= WON - ply - 3:
            return WON - ply - 3
        depth = max(depth, 0)

        small_print: Bits = self.generation << 4 | ice << 1 | ply & 1
        purses: Bits = purse << 7 | other_purse
        board_key: Bits = (mine + taken) | small_print << 49
        chips_key: Bits = chips | purses << 49
        mixed: Bits = (mine + taken) ^ chips >> 1 ^ (purses << 4 | small_print & 15) * 0x2E3779B1
        slot: cython.Py_ssize_t = 3 * (mixed * SCRAMBLER >> 49 - TABLE_BITS & (1 << TABLE_BITS) - 1)
        prefetch(cython.address(self.table[slot]))
        first: Int = 64 * ply
        end: Int = self.list_turns(mine, taken, chips, purse, ice, wins, dangers, ply)
        if end == first:
            return ply + 2 - WON
        at: Int
        score: Int
        if self.table[slot] == board_key and self.table[slot + 1] == chips_key:
            facts: Bits = self.table[slot + 2]
            known_depth: Int = facts >> 32 & 255
            floor: Int = facts & 0xFFFF
            ceiling: Int = facts >> 16 & 0xFFFF
            floor, ceiling = delayed(floor - WON, ply), delayed(ceiling - WON, ply)
            if known_depth >= depth and (floor >= beta or ceiling <= alpha or floor == ceiling):
                self.guesses += known_depth != NO_HORIZON
                return floor if floor >= beta else ceiling
            favourite: Int = facts >> 40
            for at in range(first, end):
                if self.turns[at] & 0o777 == favourite:
                    self.turns[at] |= 1 << 30

        guesses_before: cython.longlong = self.guesses
        best: Int = ply + 2 - WON
        best_turn: Int = NO_TURN
        for at in range(first, end):
            turn: Int = self.take_best(at, end)
            low: Int = max(alpha, best)
            # A late turn must first look better in a narrow search, which may be shallow too.
            cut: Int = 0
            if self.reduces and depth >= 3 and at >= first + 3:
                cut = 2 if at >= first + 8 and depth >= 4 else 1
            high: Int = beta if at == first or depth <= 1 else low + 1
            while True:
                score = self.score_turn(
                    turn, mine, taken, chips, purse, other_purse,
                    wins, dangers, ply, depth - 1 - cut, low, high,
                )  # fmt: skip
                if self.gave_up:
                    return 0
                if score <= low or (not cut and (high == beta or score >= beta)):
                    break
                cut, high = 0, high if cut else beta
            best = max(best, score)
            if score > low:
                best_turn = turn
            if best >= beta:
                self.killers[ply] = turn
                record: Int = (ply & 1) << 9 | turn
                self.history[record] = min(self.history[record] + depth * depth, 1 << 19)
                break

        score = delayed(best, -ply) + WON
        facts = best_turn << 8 | (NO_HORIZON if self.guesses == guesses_before else depth)
        facts = facts << 16 | (score if best < beta else 2 * WON)
        self.table[slot], self.table[slot + 1] = board_key, chips_key
        self.table[slot + 2] = facts << 16 | (score if best > alpha else 0)
        return best


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def delayed(score: Int, plies: Int) -> Int:
    """The score, if a win or loss came so many plies later. The table counts from its position."""
    return score - plies if score > DECIDED else score + plies if score < -DECIDED else score

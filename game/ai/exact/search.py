# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""The exact search, which Cython compiles.

A position is `mine`, the mover's discs, and `taken`, all discs, as `Grid` lays them out. Its
score is 0 for a draw. A win that leaves `n` cells empty scores `n // 2 + 1`, and a loss the
negative of that. Nothing here depends on who has more discs, so positions after powers are fine.

It asks only whether a score is above a bound, and narrows the answer down. It skips moves that lose
at once, looks the children up in its table first, tries the most threatening moves first, and
bounds a score by what the opponent gets from answering each drop in the same column.
"""

import mmap
import sys
from contextlib import suppress

import cython

Bits = cython.typedef(cython.ulonglong)

BOTTOM = cython.declare(Bits, 0x0040810204081)
BOARD = cython.declare(Bits, 0x0040810204081 * 0b111111)
ODD_ROWS = cython.declare(Bits, 0x0040810204081 * 0b010101)  # The first, third and fifth.
EVEN_ROWS = cython.declare(Bits, 0x0040810204081 * 0b101010)
FIRST_COLUMN = cython.declare(Bits, 0b111111)
KEY_BITS = cython.declare(Bits, (1 << 49) - 1)
SCRAMBLER = cython.declare(Bits, 0x13C6EF372FE95)  # Odd, so no two keys scramble alike.

SIGN_BIT = cython.declare(Bits, 1 << 31)
GAVE_UP = cython.declare(cython.int, 99)
CELLS = cython.declare(cython.int, 42)
BOOK_DISCS = cython.declare(cython.int, 12)
CENTRE_FIRST = cython.declare(cython.int, 0x6051423)  # Columns, from the lowest digit up.

# A table entry, from the top: 38 bits that name the position and the search that stored it, then
# the work that it took (6), the best column (4), and the upper and lower bound plus 32 (8 each).
BUCKET_BITS = cython.declare(cython.int, 20)
NAME_SHIFT = cython.declare(cython.int, 26)
GENERATIONS = cython.declare(Bits, 512)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def completions(discs: Bits, step: cython.int) -> Bits:
    before: Bits = discs << step
    after: Bits = discs >> step
    return (before & before << step & (before << 2 * step | after)) | (
        after & after >> step & (after >> 2 * step | before)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def threats_of(discs: Bits, taken: Bits) -> Bits:
    upright: Bits = discs << 1 & discs << 2 & discs << 3
    return (upright | completions(discs, 6) | completions(discs, 7) | completions(discs, 8)) & (
        BOARD ^ taken
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def has_crossing_four(discs: Bits) -> cython.bint:
    """Whether there is a four across or on a diagonal."""
    falling: Bits = discs & discs >> 6
    level: Bits = discs & discs >> 7
    rising: Bits = discs & discs >> 8
    return (falling & falling >> 12 | level & level >> 14 | rising & rising >> 16) != 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def below_lowest(cells: Bits) -> Bits:
    """In each column, the cells under the lowest of these, or all if it has none."""
    guarded: Bits = cells | BOTTOM << 6
    return (guarded - BOTTOM) & ~guarded


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def follow_up_ceiling(mine: Bits, taken: Bits, dangers: Bits, empty: cython.int) -> cython.int:
    """The most that the mover can score if the opponent simply answers in the same column.

    With an even number of cells left that gives the opponent the even rows. Columns with an odd
    number left are answered in pairs, so the mover is granted all their next cells. With an odd
    number left, it takes a threat on an odd row, whose column is then answered by itself.
    """
    free: Bits = BOARD ^ taken
    landings: Bits = (taken + BOTTOM) & BOARD
    granted: Bits = free & ODD_ROWS | landings
    if empty & 1:
        odd_threats: Bits = dangers & ODD_ROWS & ~landings
        while odd_threats:
            threat: Bits = odd_threats & (~odd_threats + 1)
            odd_threats ^= threat
            under: Bits = below_lowest(threat)
            column: Bits = ((threat >> 2 | threat >> 4) & BOTTOM) * FIRST_COLUMN
            own: Bits = granted & ~column | column & under & (free & EVEN_ROWS | landings)
            reach: Bits = mine | own & below_lowest(dangers & EVEN_ROWS & ~landings & ~column)
            if not has_crossing_four(reach) and not has_upright_four(reach):
                return -1
        return GAVE_UP
    claimed: Bits = free & ~granted
    reach = mine | granted & below_lowest(dangers & claimed)
    if has_crossing_four(reach) or has_upright_four(reach):
        return GAVE_UP
    return -1 if has_crossing_four(mine ^ taken | claimed) else 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def has_upright_four(discs: Bits) -> cython.bint:
    pairs: Bits = discs & discs >> 1
    return pairs & pairs >> 2 != 0


def new_table() -> memoryview:
    size = 32 << BUCKET_BITS
    if sys.platform != "linux":
        return memoryview(mmap.mmap(-1, size)).cast("Q")
    memory = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    with suppress(OSError):  # Large pages spare the processor a page look-up with every probe.
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(memory).cast("Q")


@cython.final
@cython.cclass
class Search:
    """Holds the table. Results depend on the calls since `forget`, and on nothing else."""

    nodes = cython.declare(cython.longlong, visibility="public")
    node_limit = cython.declare(cython.longlong, visibility="public")
    table: cython.ulonglong[::1]
    scratch: cython.ulonglong[::1]  # Each level's moves, ranks and threats.
    stop: cython.uchar[::1]
    book: cython.const[cython.uchar][::1]
    book_records: cython.int
    generation: Bits

    def __init__(self, stop: bytearray, book: "mmap.mmap | None") -> None:
        self.stop = stop
        self.book = book or b" "
        self.book_records = len(book) // 5 if book else 0
        self.scratch = memoryview(bytearray(8 * 32 * (CELLS + 1))).cast("Q")
        self.generation = GENERATIONS - 1
        self.node_limit = 0
        self.forget()

    def forget(self) -> None:
        """Empty the table. Entries carry a generation, so it is rarely more than a count."""
        self.nodes = 0
        self.generation += 1
        if self.generation == GENERATIONS:
            self.generation = 1
            self.table = new_table()

    def test(self, mine: Bits, taken: Bits, guess: cython.int) -> "int | None":
        """A floor on the score if it is `guess` or more, and otherwise a ceiling under `guess`.

        None means that the node limit or the stop flag came first. The mover must have no
        immediate win.
        """
        with cython.nogil:
            dangers: Bits = threats_of(mine ^ taken, taken)
            bound: cython.int = self.bound(mine, taken, dangers, CELLS - bit_count(taken), guess)
        return None if bound == GAVE_UP else bound

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def look_up(self, scrambled: Bits) -> Bits:
        first: cython.Py_ssize_t = scrambled >> (49 - BUCKET_BITS) << 2
        name: Bits = scrambled & KEY_BITS >> BUCKET_BITS | self.generation << (49 - BUCKET_BITS)
        slot: cython.Py_ssize_t
        for slot in range(first, first + 4):
            if self.table[slot] >> NAME_SHIFT == name:
                return self.table[slot]
        return 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def store(self, scrambled: Bits, facts: Bits, work: Bits) -> cython.void:
        """Replace the position's own entry, or else the one that took the least work."""
        first: cython.Py_ssize_t = scrambled >> (49 - BUCKET_BITS) << 2
        name: Bits = scrambled & KEY_BITS >> BUCKET_BITS | self.generation << (49 - BUCKET_BITS)
        cheapest: cython.Py_ssize_t = first
        least: Bits = 64
        slot: cython.Py_ssize_t
        for slot in range(first, first + 4):
            entry: Bits = self.table[slot]
            if (
                entry >> NAME_SHIFT == name
                or entry >> (NAME_SHIFT + 49 - BUCKET_BITS) != self.generation
            ):
                cheapest = slot
                break
            if entry >> 20 & 63 < least:
                cheapest, least = slot, entry >> 20 & 63
        magnitude: Bits = 0
        while work:
            magnitude, work = magnitude + 1, work >> 1
        self.table[cheapest] = name << NAME_SHIFT | magnitude << 20 | facts

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def book_score(self, mine: Bits, taken: Bits) -> cython.int:
        """The book lists each position in one of its two mirror images, by a Huffman code."""
        mirrored: cython.int
        index: cython.int
        for mirrored in range(2):
            code: Bits = 0
            for index in range(7):
                cell: Bits = BOTTOM & FIRST_COLUMN << 7 * (6 - index if mirrored else index)
                while taken & cell:
                    code = code << 2 | (2 if mine & cell else 3)
                    cell <<= 1
                code <<= 1
            wanted: Bits = code << 1 ^ SIGN_BIT  # The records are sorted as signed numbers.
            low: cython.Py_ssize_t = 0
            high: cython.Py_ssize_t = self.book_records
            while low < high:
                middle: cython.Py_ssize_t = (low + high) >> 1
                found: Bits = self.book[5 * middle] ^ 128
                for index in range(1, 4):
                    found = found << 8 | self.book[5 * middle + index]
                if found == wanted:
                    value: cython.int = self.book[5 * middle + 4]  # 100 less the plies, signed.
                    plies: cython.int = 100 - (value if value < 128 else 256 - value)
                    score: cython.int = ((CELLS - BOOK_DISCS - plies) >> 1) + 1
                    return 0 if value == 0 else score if value < 128 else -score
                low, high = (middle + 1, high) if found < wanted else (low, middle)
        return GAVE_UP

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def bound(
        self, mine: Bits, taken: Bits, dangers: Bits, empty: cython.int, guess: cython.int
    ) -> cython.int:
        """`test`, given the opponent's threats and the number of empty cells."""
        self.nodes += 1
        if self.nodes > self.node_limit or self.stop[0]:
            return GAVE_UP
        moves: Bits = (taken + BOTTOM) & BOARD
        forced: Bits = moves & dangers
        if forced:
            moves = 0 if forced & (forced - 1) else forced
        moves &= ~(dangers >> 1)
        if not moves:
            return -(empty >> 1)
        if empty <= 2:
            return 0
        floor: cython.int = -((empty - 2) >> 1)
        ceiling: cython.int = (empty - 1) >> 1
        if floor >= guess:
            return floor
        if guess >= 0:
            ceiling = min(ceiling, follow_up_ceiling(mine, taken, dangers, empty))
        if ceiling < guess:
            return ceiling

        score: cython.int
        if empty == CELLS - BOOK_DISCS and self.book_records and bit_count(mine) == BOOK_DISCS >> 1:
            score = self.book_score(mine, taken)
            if score != GAVE_UP:
                return score

        theirs: Bits = mine ^ taken
        if not moves & (moves - 1):
            score = self.bound(
                theirs, taken | moves, threats_of(mine | moves, taken | moves), empty - 1, 1 - guess
            )
            return score if score == GAVE_UP else -score

        scrambled: Bits = (mine + taken) * SCRAMBLER & KEY_BITS
        favourite: cython.int = 7
        entry: Bits = self.look_up(scrambled)
        if entry:
            floor = max(floor, cython.cast(cython.int, entry & 255) - 32)
            ceiling = min(ceiling, cython.cast(cython.int, entry >> 8 & 255) - 32)
            favourite = entry >> 16 & 15
            if floor >= guess:
                return floor
            if ceiling < guess:
                return ceiling

        level: cython.Py_ssize_t = 32 * empty
        count: cython.Py_ssize_t = 0
        at: cython.Py_ssize_t
        index: cython.int
        column: cython.int
        cell: Bits
        useful: Bits = ~(dangers << 1)
        my_rows: Bits = EVEN_ROWS if empty & 1 else ODD_ROWS
        for index in range(7):
            column = CENTRE_FIRST >> 4 * index & 7
            cell = moves & FIRST_COLUMN << 7 * column
            if not cell:
                continue
            child: Bits = (theirs + (taken | cell)) * SCRAMBLER & KEY_BITS
            prefetch(cython.address(self.table[child >> (49 - BUCKET_BITS) << 2]))
            made: Bits = threats_of(mine | cell, taken | cell)
            replies: Bits = ((taken | cell) + BOTTOM) & BOARD
            urgent: Bits = made & replies
            if urgent & (urgent - 1) or urgent & made >> 1:
                return (empty - 1) >> 1
            if guess <= 1:
                score = -follow_up_ceiling(theirs, taken | cell, made, empty - 1)
                if score >= guess:
                    return score
            # A threat that is blocked at once is worth less than one that waits.
            waiting: Bits = made & useful & ~replies
            rank: Bits = (
                4 * bit_count(waiting)
                + 2 * bit_count(waiting & my_rows)
                + (urgent != 0)
                + (64 if column == favourite else 0)
            )
            self.scratch[level + 8 + column] = made
            self.scratch[level + 16 + column] = child
            rank = rank << 8 | (7 - index) << 4 | column
            at = level + count
            while at > level and self.scratch[at - 1] < rank:
                self.scratch[at] = self.scratch[at - 1]
                at -= 1
            self.scratch[at] = rank
            count += 1

        for at in range(level, level + count):
            entry = self.look_up(self.scratch[level + 16 + (self.scratch[at] & 7)])
            score = 32 - cython.cast(cython.int, entry >> 8 & 255)
            if entry and score >= guess:
                return score

        nodes_before: cython.longlong = self.nodes
        best: cython.int = -CELLS
        for at in range(level, level + count):
            column = self.scratch[at] & 7
            cell = moves & FIRST_COLUMN << 7 * column
            score = self.bound(
                theirs, taken | cell, self.scratch[level + 8 + column], empty - 1, 1 - guess
            )
            if score == GAVE_UP:
                return GAVE_UP
            best = max(best, -score)
            if best >= guess:
                floor, favourite = best, column
                break
        else:
            ceiling = best = max(best, floor)
        self.store(
            scrambled, favourite << 16 | (ceiling + 32) << 8 | floor + 32, self.nodes - nodes_before
        )
        return best

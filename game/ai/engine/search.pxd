# The C types of search.py.

from game.ai.exact.search cimport bit_count, prefetch

ctypedef unsigned long long Bits  # A set of cells, as `Grid` lays them out.

cdef enum:
    MOST_COLUMNS = 12
    MOST_PATTERNS = 16
    MOST_WAYS = 16
    MOST_PLIES = 100
    # A turn is three hexadecimal digits: its way, its column and the column of a second drop.
    TURN_BITS = 12
    TURN_MASK = 0xFFF
    TABLE_BITS = 18

cdef enum Change:  # One for each `Effect`.
    DROP, REMOVE, CONVERT, PULL

cdef struct Way:  # A plain drop, or a `PowerSpec`.
    Change effect
    int price
    bint on_own, on_theirs, drops_twice, ices, may_win

cdef struct Earnings:  # The fields of `Incomes`.
    int chip, block, edge, stack

cdef struct Shape:  # A `Pattern`.
    Bits anchors
    int size
    unsigned char offsets[64]

cdef struct Player:
    # Lines of four have their own quick test. These are the board, or 0 where it does not apply.
    Bits upright, level, falling, rising
    int shape_count, way_count
    int useful_purse  # The evaluation counts no more than this.
    bint wins_by_power, pops_out
    Earnings earns
    Way ways[MOST_WAYS]  # The cheapest first.
    Shape shapes[MOST_PATTERNS]

cdef struct Board:
    int columns, rows, stride
    Bits full, bottom, edges, odd_rows, low_rows
    Bits inner[4]  # The columns that are at least one, two, three and four steps from an edge.
    Bits column[MOST_COLUMNS + 1]  # The one after the last is empty, and stands for no ice.
    int centre_first[MOST_COLUMNS]

cdef struct Weights:  # As in `Style`.
    int chip, threat, stack, parity, odd_rows, pair, centre

cdef struct Node:  # A position, as the side to move sees it.
    Bits mine, taken, chips
    Bits wins, dangers  # The cells, empty or not, that would finish its shape, or the opponent's.
    int purse, other_purse, ice

cdef struct Entry:  # It holds the whole position, so that none can pass for another.
    Bits discs, chips
    unsigned short purse, other_purse, generation
    unsigned char ice, clock
    short floor, ceiling
    unsigned short turn, depth

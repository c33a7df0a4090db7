# The engine's C types. `rule_tables.py` fills those that describe a variant.

ctypedef unsigned long long Bits  # A set of cells, as `Grid` lays them out.

cdef enum:
    WON = 30000
    DECIDED = 29000
    OPEN = -1  # No score yet: the position has to be searched.
    MOST_COLUMNS = 9
    MOST_PATTERNS = 24
    MOST_WAYS = 8
    # A turn is three hexadecimal digits: its way, its column and the column of a second drop.
    TURN_BITS = 12
    TURN_MASK = 0xFFF
    NO_COLUMN = MOST_COLUMNS

cdef enum:  # In the order of `Effect`.
    DROP, REMOVE, CONVERT, PULL, CRUSH, STONE

cdef struct Way:  # A plain drop, or a `PowerSpec`.
    int effect, price, bite
    bint on_own, on_theirs, drops_twice, ices, spreads, may_win

cdef struct Earnings:  # The fields of `Incomes`.
    int chip, block, edge, high, stack, cover, threat, cut, wage

cdef struct Shape:  # A `Pattern`.
    Bits anchors
    int size
    unsigned char offsets[64]

cdef struct Player:
    # Lines of four have their own quick test. These are the board, or 0 where it does not apply.
    Bits upright, level, falling, rising
    int shape_count, way_count, markup
    int useful_purse  # The evaluation counts no more than this.
    bint wins_by_power, pops_out, skates, glued, bites
    bint earns_more  # Than its chips.
    Earnings earns
    Way ways[MOST_WAYS]  # The cheapest first.
    Shape shapes[MOST_PATTERNS]

cdef struct Board:
    int columns, rows, stride
    Bits full, bottom, edges, top_rows, odd_rows, low_rows
    Bits inner[4]  # The columns that are at least one, two, three and four steps from an edge.
    Bits column[MOST_COLUMNS + 1]  # Those past the board's last are empty.
    int centre_first[MOST_COLUMNS]

cdef struct Rules:
    Board board
    Player players[2]  # The movers of even and odd plies.
    Bits thawed[1 << MOST_COLUMNS]  # For each set of iced columns, the cells of the others.
    int first_turn  # How many turns came before ply 0.
    int first_sale  # The ply from which powers are sold.
    int last_ply  # The one at which the turn limit makes a draw.
    # The positions that would now occur for the third time, each as a ply's parity and its discs.
    # A quickest win passes no position twice, so repeats within the search change no proof.
    Bits *spent
    int spent_count

cdef struct Weights:  # As in `Style`.
    int chip, threat, stack, parity, odd_rows, pair, centre

cdef struct Node:  # A position, as the side to move sees it.
    Bits mine, theirs, taken, chips
    Bits wins, dangers  # The cells, empty or not, that would finish its shape, or the opponent's.
    int purse, other_purse
    unsigned int bought, other_bought  # Four bits count the markups of each way.
    int ice  # A bit for each column that is shut.

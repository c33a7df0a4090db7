# A guess at a position's score, where the search stops.

from game.ai.engine.parts cimport DECIDED, Bits, Board, Node, Player, Rules, Weights
from game.ai.engine.shapes cimport open_pairs, open_shapes
from game.ai.engine.turns cimport landings
from game.ai.exact.search cimport bit_count


cdef inline int worth(
    Board *board, Player *player, Weights *weights, Bits discs, Bits free, Bits threats, Bits due
) noexcept nogil:
    """One side's discs. `due` are the rows that it gets if the board fills by plain drops."""
    cdef Bits room = discs | free
    cdef int central = 0, steps
    cdef int pairs = (
        open_pairs(discs, room & player.falling, board.stride - 1)
        + open_pairs(discs, room & player.level, board.stride)
        + open_pairs(discs, room & player.rising, board.stride + 1)
        + (open_shapes(player, discs, room) if player.shape_count else 0)
    )
    for steps in range(4):
        central += bit_count(discs & board.inner[steps])
    return (
        weights.threat * (bit_count(threats) + bit_count(threats & board.low_rows))
        + weights.stack * bit_count(threats & threats >> 1)
        + weights.parity * bit_count(threats & due)
        + weights.odd_rows * bit_count(threats & board.odd_rows)
        + weights.pair * pairs
        + weights.centre * central
    )


cdef inline int evaluate(Rules *rules, Weights *weights, Node *node, int ply) noexcept nogil:
    cdef Board *board = &rules.board
    cdef Player *player = &rules.players[ply & 1]
    cdef Player *rival = &rules.players[~ply & 1]
    # A chip that is there for the taking is nearly the mover's own, and ice counts as one.
    cdef Bits in_reach = landings(rules, node.taken) & node.chips & rules.thawed[node.ice]
    cdef int own = node.purse + (2 * player.earns.chip // 3 if in_reach else 0)
    cdef int other = node.other_purse + bit_count(node.ice)
    cdef int lead = min(own, player.useful_purse) - min(other, rival.useful_purse)
    cdef Bits free = board.full ^ node.taken
    cdef Bits my_rows = ~board.odd_rows if (bit_count(free) + board.rows) & 1 else board.odd_rows
    cdef Bits wins = node.wins & free, dangers = node.dangers & free
    # A threat right above one of the other side's is seldom reached.
    cdef int score = (
        weights.chip * lead
        + worth(board, player, weights, node.mine, free, wins & ~(dangers << 1), my_rows)
        - worth(board, rival, weights, node.theirs, free, dangers & ~(wins << 1), ~my_rows)
    )
    return max(-(<int>DECIDED >> 1), min(score, <int>DECIDED >> 1))

# Finds a player's winning shapes, whole or in the making, at every place on the board at once.

from game.ai.engine.parts cimport Bits, Player, Rules, Shape
from game.ai.exact.search cimport bit_count


cdef inline Bits fourths(Bits discs, int step) noexcept nogil:
    cdef Bits before = discs << step, after = discs >> step
    return (before & before << step & (before << 2 * step | after)) | (
        after & after >> step & (after >> 2 * step | before)
    )


cdef inline Bits shape_completions(Player *player, Bits discs) noexcept nogil:
    cdef Bits found = 0, whole, nearly, there
    cdef Shape *shape
    cdef int number, cell
    for number in range(player.shape_count):
        shape = &player.shapes[number]
        whole, nearly = shape.anchors, 0
        for cell in range(shape.size):
            there = discs >> shape.offsets[cell]
            nearly, whole = nearly & there | whole, whole & there
        for cell in range(shape.size if nearly else 0):
            found |= (nearly & ~(discs >> shape.offsets[cell]) | whole) << shape.offsets[cell]
    return found


cdef inline Bits completions(Rules *rules, int ply, Bits discs) noexcept nogil:
    """The cells, empty or not, in which a disc would make a shape for the ply's mover."""
    cdef Player *player = &rules.players[ply & 1]
    return (
        discs << 1 & discs << 2 & discs << 3 & player.upright
        | fourths(discs, rules.board.stride - 1) & player.falling
        | fourths(discs, rules.board.stride) & player.level
        | fourths(discs, rules.board.stride + 1) & player.rising
        | (shape_completions(player, discs) if player.shape_count else 0)
    )


cdef inline bint has_won(Rules *rules, int ply, Bits discs) noexcept nogil:
    return completions(rules, ply, discs) & discs != 0


cdef inline int open_pairs(Bits discs, Bits room, int step) noexcept nogil:
    """How many lines of four lie within `room` and hold two of the discs or more."""
    cdef Bits lines = room & room >> step
    cdef Bits both = discs & discs >> step, either = discs | discs >> step
    return bit_count(
        lines & lines >> 2 * step & (both | both >> 2 * step | either & either >> 2 * step)
    )


cdef inline int open_shapes(Player *player, Bits discs, Bits room) noexcept nogil:
    """How many shapes lie within `room` and lack two discs at most."""
    cdef Bits whole, lacks_one, lacks_two
    cdef Shape *shape
    cdef int count = 0, number, cell, offset
    for number in range(player.shape_count):
        shape = &player.shapes[number]
        whole = lacks_one = lacks_two = shape.anchors
        for cell in range(shape.size):
            offset = shape.offsets[cell]
            lacks_two = (lacks_two & discs >> offset | lacks_one) & room >> offset
            lacks_one = (lacks_one & discs >> offset | whole) & room >> offset
            whole &= discs >> offset
        count += bit_count(lacks_two)
    return count

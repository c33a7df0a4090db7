# cython: language_level=3
"""One yes-or-no search of plain Connect Four on 7×6, for wins too deep for the plain board.

It shares no code with the game's solver, and has neither scores nor a book.
"""

# A column is a byte: six holes from the bottom up, and two spare bits that keep lines apart.
ctypedef unsigned long long Holes

cdef Holes FLOOR = 0x01010101010101ULL
cdef Holes BOARD = FLOOR * 63
cdef int[7] CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6]


cdef struct Answer:
    Holes position
    short plies
    short succeeds


cdef Answer[1 << 22] answers


cdef inline Holes fourth_along(Holes discs, int step) noexcept:
    cdef Holes two_before = discs << step & discs << 2 * step
    cdef Holes two_after = discs >> step & discs >> 2 * step
    return (
        two_before & (discs << 3 * step | discs >> step)
        | two_after & (discs >> 3 * step | discs << step)
    )


cdef inline Holes fourths(Holes discs, Holes empty) noexcept:
    """The empty holes that would make four."""
    return empty & (
        fourth_along(discs, 1) | fourth_along(discs, 7) | fourth_along(discs, 8) | fourth_along(discs, 9)
    )


cdef bint succeeds(Holes mover, Holes other, int plies) noexcept:
    """Whether the mover wins within an odd number of plies, or survives an even number.

    The mover cannot make four at once, and the board has room for all the plies.
    """
    cdef Holes taken = mover | other, empty = BOARD & ~taken
    cdef Holes drops = (taken + FLOOR) & BOARD, dangers = fourths(other, empty)
    cdef Holes blocks = drops & dangers
    if plies < 2:
        return plies == 0
    if blocks & (blocks - 1):
        return False
    drops = (blocks or drops) & ~(dangers >> 1)
    if not drops or plies == 2:
        return drops != 0

    cdef Holes position = taken + FLOOR + mover
    cdef Answer *known = &answers[(position + plies) * 0x9E3779B97F4A7C15ULL >> 42]
    if known.position == position and known.plies == plies:
        return known.succeeds

    # The drops that leave the most threats are tried first.
    cdef Holes[7] ordered
    cdef int[7] merits
    cdef Holes drop, threats
    cdef int count = 0, column, merit, place
    for column in CENTRE_FIRST:
        drop = drops & (<Holes> 63 << 8 * column)
        if not drop:
            continue
        merit, threats, place = 0, fourths(mover | drop, empty ^ drop), count
        while threats:
            merit, threats = merit + 1, threats & (threats - 1)
        while place and merits[place - 1] < merit:
            ordered[place], merits[place] = ordered[place - 1], merits[place - 1]
            place -= 1
        ordered[place], merits[place], count = drop, merit, count + 1

    place = 0
    while place < count and succeeds(other, mover | ordered[place], plies - 1):
        place += 1
    known[0] = Answer(position, plies, place < count)
    return place < count


def wins_within(columns, turn, side, turns):
    """Whether `side` can force a four in so many turns of its own. Nobody has one yet."""
    cdef Holes mover = 0, other = 0
    for column, discs in enumerate(columns):
        for row, disc in enumerate(discs):
            if disc == turn:
                mover |= 1 << 8 * column + row
            else:
                other |= 1 << 8 * column + row
    attacks, room = turn == side, 42 - sum(map(len, columns))
    turns = min(turns, (room + attacks) // 2)
    if turns < 1:
        return False
    if fourths(mover, ((mover | other) + FLOOR) & BOARD):
        return attacks
    return succeeds(mover, other, 2 * turns - attacks) == attacks

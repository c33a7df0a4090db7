# The rules as the engine plays them: which turns there are, and what each leads to.
#
# A new income is a field of `Earnings` and a term of `further_income`. If the order of two drops
# can change it, `list_turns` must try both. A new effect is listed in parts.pxd, aimed in
# `targets` and carried out in `changed`. If it can finish a shape, `deciding` must see that.
#
# The search assumes that only a pop out of the bottom row can win for the opponent, that a fuller
# purse is worse only against ice that bites, and that ice never covers a winning drop. A rule that
# breaks one of these must change `settled` and `list_turns` too.

from game.ai.engine.parts cimport (
    CONVERT, CRUSH, DROP, NO_COLUMN, OPEN, PULL, REMOVE, STONE, TURN_BITS, WON,
    Bits, Board, Earnings, Node, Player, Rules, Way,
)
from game.ai.engine.shapes cimport completions, has_won
from game.ai.exact.search cimport bit_count


cdef inline Bits landings(Rules *rules, Bits taken) noexcept nogil:
    return (taken + rules.board.bottom) & rules.board.full


cdef inline int price(Player *player, Node *node, int way) noexcept nogil:
    return player.ways[way].price + player.markup * <int>(node.bought >> 4 * way & 15)


cdef inline Bits changed(int effect, Bits cells, Bits column, Bits at, bint own) noexcept nogil:
    """What a power that acts on the disc `at` makes of a set: the mover's `own`, or another."""
    if effect == PULL:
        return cells & ~column | (cells & column) >> 1 & column
    cells &= ~column if effect == CRUSH else ~at
    return cells | at if own and effect != REMOVE else cells


cdef inline Bits targets(Rules *rules, Node *node, int ply, Way *way) noexcept nogil:
    """The discs and stones that a power may act on, whatever shape that would finish."""
    cdef Board *board = &rules.board
    cdef Bits ends = (node.taken + board.bottom) >> 1, held = 0
    cdef Bits kinds = (node.mine if way.on_own else 0) | (node.theirs if way.on_theirs else 0)
    cdef int column
    if way.effect == PULL or way.effect == CRUSH:
        ends = board.bottom
    if way.on_own and way.on_theirs:
        kinds = node.taken
    if rules.players[~ply & 1].glued:
        held = node.theirs
        for column in range(board.columns if way.effect == CRUSH else 0):
            held |= board.column[column] if node.theirs & board.column[column] else 0
    return ends & kinds & ~held & rules.thawed[node.ice]


cdef inline Bits deciding(
    Rules *rules, Node *node, int ply, int effect, Bits aims, bint for_mover
) noexcept nogil:
    """Those of the `aims` at which the power would finish the mover's shape, or the other's."""
    cdef Bits found = 0, discs = node.mine if for_mover else node.theirs, cells
    cdef int column
    if effect == REMOVE or (effect != PULL and not for_mover):
        return 0
    if effect == CONVERT:
        return aims & node.wins
    for column in range(rules.board.columns):
        cells = rules.board.column[column]
        if aims & cells and has_won(
            rules, ply + (not for_mover), changed(effect, discs, cells, aims & cells, for_mover)
        ):
            found |= aims & cells
    return found


cdef inline Bits quiet(Rules *rules, Node *node, int ply, int effect, Bits aims) noexcept nogil:
    aims &= ~deciding(rules, node, ply, effect, aims, False)
    return aims & ~deciding(rules, node, ply, effect, aims, True)


cdef inline bint wins_by_power(Rules *rules, Node *node, int ply) noexcept nogil:
    cdef Player *player = &rules.players[ply & 1]
    cdef Bits thawed = rules.thawed[node.ice], cell, made
    cdef Way *way
    cdef int number, column
    for number in range(1, player.way_count if ply >= rules.first_sale else 0):
        way = &player.ways[number]
        if not way.may_win or price(player, node, number) > node.purse:
            continue
        if not way.drops_twice:
            if deciding(rules, node, ply, way.effect, targets(rules, node, ply, way), True):
                return True
            continue
        for column in range(rules.board.columns):
            cell = landings(rules, node.taken) & thawed & rules.board.column[column]
            made = node.wins if way.effect == STONE else completions(rules, ply, node.mine | cell)
            if landings(rules, node.taken | cell) & thawed & made:
                return True
    return False


cdef inline int settled(Rules *rules, Node *node, int ply) noexcept nogil:
    """The score if the round is drawn already, or ends with this turn. Otherwise OPEN."""
    cdef Player *player = &rules.players[ply & 1]
    cdef Bits free = landings(rules, node.taken)
    cdef Bits pops = node.mine & rules.board.bottom if player.pops_out else 0
    cdef int at
    if not free | pops or ply >= rules.last_ply:
        return 0
    for at in range(0, rules.spent_count, 2):
        if rules.spent[at] == <Bits>(ply & 1) and rules.spent[at + 1] == node.mine + node.taken:
            return 0
    if free & node.wins & rules.thawed[node.ice] or (
        player.wins_by_power and wins_by_power(rules, node, ply)
    ):
        return WON - ply - 1
    if not free and not quiet(rules, node, ply, PULL, pops):
        return ply + 1 - WON
    return 0 if ply + 1 == rules.last_ply else OPEN


cdef inline int further_income(
    Rules *rules, Node *node, int ply, Bits dropped, Node *after
) noexcept nogil:
    """All that the mover earns but for chips."""
    cdef Earnings *earns = &rules.players[ply & 1].earns
    cdef Bits new_threats = after.dangers & ~after.taken & ~(node.wins & ~node.taken)
    return (
        earns.block * bit_count(dropped & node.dangers)
        + earns.edge * bit_count(dropped & rules.board.edges)
        + earns.high * bit_count(dropped & rules.board.top_rows)
        + earns.stack * bit_count(dropped >> 1 & after.theirs)
        + earns.cover * bit_count(dropped >> 1 & after.mine & after.mine << 1)
        + earns.threat * bit_count(new_threats)
        + earns.wage * ((rules.first_turn + ply) >> 1 & 3 == 3)
    )


cdef inline int ice_from(Rules *rules, Node *after, int column, bint spreads) noexcept nogil:
    cdef Bits free = landings(rules, after.taken), decisive = free & (after.wins | after.dangers)
    cdef int wide = 1 << column
    if decisive & rules.board.column[column] or not free & rules.thawed[wide]:
        return 0
    if spreads and column > 0 and not decisive & rules.board.column[column - 1]:
        wide |= 1 << column - 1
    if spreads and column + 1 < rules.board.columns and not decisive & rules.board.column[column + 1]:
        wide |= 2 << column
    return wide if free & rules.thawed[wide] else 1 << column


cdef inline void play(Rules *rules, Node *node, int turn, int ply, Node *after) noexcept nogil:
    """Set `after` to the position that follows the turn."""
    cdef Player *player = &rules.players[ply & 1]
    cdef Player *rival = &rules.players[~ply & 1]
    cdef int number = turn >> 8, column = turn >> 4 & 15, ice, bite
    cdef Way *way = &player.ways[number]
    cdef Bits cells = rules.board.column[column], dropped = 0, at
    if way.effect == DROP or way.effect == STONE:
        at = landings(rules, node.taken) & cells
        if way.drops_twice:
            dropped = landings(rules, node.taken | at) & rules.board.column[turn & 15]
        after.taken = node.taken | at | dropped
        dropped |= at if way.effect == DROP else 0
        after.mine, after.theirs, after.wins = node.theirs, node.mine | dropped, node.dangers
    else:
        at = targets(rules, node, ply, way) & cells
        after.taken = changed(way.effect, node.taken, cells, at, True)
        after.theirs = changed(way.effect, node.mine, cells, at, True)
        after.mine = changed(way.effect, node.theirs, cells, at, False)
        after.wins = completions(rules, ply + 1, after.mine)
    after.dangers = completions(rules, ply, after.theirs)
    after.chips, after.ice = node.chips & ~after.taken, 0
    after.bought, after.other_bought = node.other_bought, node.bought
    after.purse = node.other_purse
    after.other_purse = node.purse + player.earns.chip * bit_count(dropped & node.chips)
    if player.earns_more:
        after.other_purse += further_income(rules, node, ply, dropped, after)
    if not number:
        return
    after.other_purse -= price(player, node, number)
    after.purse += rival.earns.cut
    if player.markup and node.bought >> 4 * number & 15 != 15:
        after.other_bought += 1u << 4 * number
    ice = ice_from(rules, after, column, way.spreads) if way.ices else 0
    if ice:
        bite = min(way.bite, after.purse)
        after.purse, after.other_purse = after.purse - bite, after.other_purse + bite
        after.ice = 0 if rival.skates else ice


cdef inline int offer(long long *turns, int end, int turn, int promise) noexcept nogil:
    turns[end] = <long long>promise << TURN_BITS | turn
    return end + 1


cdef inline int list_turns(
    Rules *rules, Node *node, int ply, long long *turns, int end
) noexcept nogil:
    """Add the turns of a node that is not settled, under their promise, and say where they end.

    Left out are drops that lose at once, and powers that do no more than a plain drop. Against
    ice that bites, even those may be worth it, since they leave less in the purse to take.
    """
    cdef Board *board = &rules.board
    cdef Player *player = &rules.players[ply & 1]
    cdef bint spends = rules.players[~ply & 1].bites, is_safe, takes_ice
    cdef Bits thawed = rules.thawed[node.ice], free = landings(rules, node.taken)
    cdef Bits aims, cell, made, above, then, seconds, second
    cdef int falling = 0, number, index, other, column, turn, promise
    cdef Way *way
    for number in range(1, player.way_count if ply >= rules.first_sale else 0):
        way = &player.ways[number]
        if way.price > node.purse:
            break
        if price(player, node, number) > node.purse:
            continue
        if way.effect == DROP or way.effect == STONE:
            falling |= 1 << number
            continue
        aims = quiet(rules, node, ply, way.effect, targets(rules, node, ply, way))
        for column in range(board.columns):
            if aims & board.column[column]:
                end = offer(turns, end, number << 8 | column << 4, 0)
    for index in range(board.columns):
        turn = board.centre_first[index] << 4
        cell = free & thawed & board.column[turn >> 4]
        if not cell:
            continue
        made, above = completions(rules, ply, node.mine | cell), cell << 1 & board.full
        then = free ^ cell | above
        promise = board.columns + 1 - index
        promise += 32 * bit_count((made & ~node.wins & ~node.taken) | cell & node.chips)
        # A drop that brings a position back for the third time draws, however unsafe it looks.
        is_safe = not then & node.dangers or rules.spent_count != 0
        takes_ice = not above & made and free != cell
        if is_safe:
            end = offer(turns, end, turn, promise + 32)
        for number in range(1, player.way_count if falling else 0):
            way = &player.ways[number]
            if not falling >> number & 1:
                continue
            if not way.drops_twice:
                if is_safe and (takes_ice or spends):
                    end = offer(turns, end, number << 8 | turn, promise >> 1)
                continue
            seconds = then & thawed & ~(node.wins if way.effect == STONE else made)
            if not seconds and is_safe and (way.effect == STONE or spends):
                end = offer(turns, end, number << 8 | turn | NO_COLUMN, 0)
            # Two discs come to the same in either order.
            for other in range(index if way.effect == DROP else 0, board.columns):
                column = board.centre_first[other]
                second = seconds & board.column[column]
                if second and not (then ^ second | second << 1) & node.dangers:
                    end = offer(
                        turns,
                        end,
                        number << 8 | turn | column,
                        (promise if way.effect == DROP else 0) + 32 * (second & node.chips != 0),
                    )
    return end

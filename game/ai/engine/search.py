# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
# cython: infer_types=True
"""Alpha-beta over the turns of any variant. Cython compiles it, with the .pxd files.

A ply is a whole turn, so an Extra Turn is one. A win on ply `n` scores `WON - n`, and such a
score is a proof, unless a direction is overlooked: no turn that could matter is ever left out.
Repeats within its own lines are not counted, so a draw by repetition may stay unproven.
"""

import mmap
from array import array
from functools import lru_cache

import cython

from game.ai.engine.rule_tables import board_table, player_table
from game.rules.fourdrop.position import MOST_MARKUPS

Int = cython.typedef(cython.int)

WIN_SCORE, DECIDED_SCORE = WON, DECIDED
SCRAMBLER = cython.declare(Bits, 0x13C6EF372FE95)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def delayed(score: Int, plies: Int) -> Int:
    """The score, if a win or loss came so many plies later. The table counts from its position."""
    return score - plies if score > DECIDED else score + plies if score < -DECIDED else score


@cython.final
@cython.cclass
class LoadedPlayer:
    player: Player


@lru_cache(maxsize=32)
def loaded(variant, side, specs, overlooks):
    """Filling the struct takes longer than a shallow search."""
    holder: LoadedPlayer = LoadedPlayer()
    holder.player = player_table(variant, side, specs, overlooks)
    return holder


@cython.final
@cython.cclass
class AlphaBeta:
    """Holds the table. Results depend on the calls since `begin`, and on nothing else."""

    nodes = cython.declare(cython.longlong, visibility="public")
    node_limit = cython.declare(cython.longlong, visibility="public")
    # Forced turns are followed past the depth, until so many nodes have been seen.
    extends_until = cython.declare(cython.longlong, visibility="public")
    reduces = cython.declare(cython.bint, visibility="public")  # Unlikely turns get less depth.
    # Grows whenever a score leans on the evaluation. If it has not grown, the score is exact.
    guesses = cython.declare(cython.longlong, visibility="readonly")
    gave_up: cython.bint
    stop: cython.uchar[::1]
    rules: Rules
    weights: Weights
    grid: object
    specs: list  # For each of the players, the powers of its ways from 1 on.
    clock_mask: Int  # Under a turn limit the ply is part of a position, and else only its mover.
    spent: cython.ulonglong[::1]
    memory: cython.uchar[::1]
    table: cython.pointer(Entry)
    generation: cython.ushort
    turns: cython.longlong[::1]  # The turns of each ply in play, under their ranks.
    history: cython.int[::1]  # How often each side's turn was too good for the other to allow.
    killers: cython.int[::1]  # The last such turn on each ply.

    def __init__(self, stop: bytearray) -> None:
        self.stop = stop

    def begin(self, position, buys, overlooks, weights) -> None:
        """Forget everything, and take the rules. The mover uses only the powers that it `buys`."""
        variant, side, columns = position.variant, position.turn, position.grid.columns
        if variant.grid != self.grid:
            self.grid, self.rules.board = variant.grid, board_table(variant.grid)
            for ice in range(1 << columns):
                iced = (cells for n, cells in enumerate(variant.grid.column_cells) if ice >> n & 1)
                self.rules.thawed[ice] = variant.grid.full ^ sum(iced)
        own = [spec for spec in variant.in_reach(side) if spec.power.value in buys]
        self.specs = [sorted(s, key=lambda s: s.price) for s in (own, variant.in_reach(side.other))]
        for ply, mover in enumerate((side, side.other)):
            holder: LoadedPlayer = loaded(variant, mover, tuple(self.specs[ply]), tuple(overlooks))
            self.rules.players[ply] = holder.player
        self.weights, self.rules.first_turn = weights, position.turns
        self.rules.last_ply = variant.turn_limit - position.turns if variant.turn_limit else WON
        self.rules.first_sale = variant.shop_opens - position.turns if variant.shop_opens else 0
        self.clock_mask = 255 if variant.turn_limit else 1
        spent = [
            number
            for earlier in position.seen_twice()
            for number in (earlier.turn is not side, earlier.mine + earlier.taken)
        ]
        self.spent, self.rules.spent_count = array("Q", [*spent, 0]), len(spent)
        self.rules.spent = cython.address(self.spent[0])
        most_turns = (1 + max(map(len, self.specs))) * columns * columns
        self.turns = memoryview(bytearray(8 * most_turns * MOST_PLIES)).cast("q")
        self.history = memoryview(bytearray(4 * 2 << TURN_BITS)).cast("i")
        self.killers = memoryview(bytearray(4 * MOST_PLIES)).cast("i")
        self.nodes = self.guesses = 0
        if self.generation in (0, 0xFFFF):
            self.generation, self.memory = 0, mmap.mmap(-1, cython.sizeof(Entry) << TABLE_BITS)
            self.table = cython.cast(cython.pointer(Entry), cython.address(self.memory[0]))
        self.generation += 1

    def reply(self, position, depth: Int, alpha: Int, beta: Int) -> "int | None":
        """The score of ply 1 for its mover, or a bound on it if it is outside the window.

        None means that the node limit or the stop flag came first.
        """
        node: Node = self.node_of(position, 1)
        self.gave_up = False
        with cython.nogil:
            score: Int = self.score(cython.address(node), 1, 0, min(depth, MOST_PLIES), alpha, beta)
        return None if self.gave_up else score

    def is_open(self, position) -> bool:
        """Whether ply 0 has to be searched, as it neither wins at once nor ends the round."""
        node: Node = self.node_of(position, 0)
        return settled(cython.address(self.rules), cython.address(node), 0) == OPEN

    def choose(self, position, depth: Int, bias) -> "tuple | None":
        """The power and the columns of the best turn of an open ply 0, unless all lose at once.

        `bias()` gives the points that each turn gets while the round is undecided.
        """
        rules: cython.pointer(Rules) = cython.address(self.rules)
        node: Node = self.node_of(position, 0)
        after: Node = node
        end: Int = list_turns(rules, cython.address(node), 0, cython.address(self.turns[0]), 0)
        best: Int = -WON
        best_turn: Int = 0
        self.gave_up = False
        for at in range(end):
            turn: Int = self.take_best(at, end)
            points: Int = bias()
            alpha: Int = best if abs(best) > DECIDED else best - points
            play(rules, cython.address(node), turn, 0, cython.address(after))
            score: Int = -self.score(cython.address(after), 1, end, depth - 1, -WON, -alpha)
            if self.gave_up:
                return None
            if score > alpha:
                best, best_turn = score if abs(score) > DECIDED else score + points, turn
        return self.described(best_turn) if end else None

    def expand(self, position) -> "int | list":
        """What the search makes of ply 0, to be held against the rules.

        That is its score if it needs no search. Otherwise it is each turn that would be tried, as
        its power, its columns, the next node, and that node's score if it needs no search.
        """
        rules: cython.pointer(Rules) = cython.address(self.rules)
        node: Node = self.node_of(position, 0)
        after: Node = node
        if (score := settled(rules, cython.address(node), 0)) != OPEN:
            return score
        found = []
        for at in range(
            list_turns(rules, cython.address(node), 0, cython.address(self.turns[0]), 0)
        ):
            turn: Int = self.turns[at] & TURN_MASK
            play(rules, cython.address(node), turn, 0, cython.address(after))
            score = settled(rules, cython.address(after), 1)
            found.append((*self.described(turn), after, None if score == OPEN else score))
        return found

    @cython.cfunc
    def described(self, turn: Int):
        has_second = self.rules.players[0].ways[turn >> 8].drops_twice and turn & 15 != NO_COLUMN
        return [None, *self.specs[0]][turn >> 8], [turn >> 4 & 15, turn & 15][: 1 + has_second]

    @cython.ccall
    def node_of(self, position, ply: Int) -> Node:
        side = position.turn
        return Node(
            mine=position.mine,
            theirs=position.theirs,
            taken=position.taken,
            chips=position.chips,
            wins=completions(cython.address(self.rules), ply, position.mine),
            dangers=completions(cython.address(self.rules), ply + 1, position.theirs),
            purse=position.purse(side),
            other_purse=position.purse(side.other),
            bought=self.markups(position.purchases(side), ply),
            other_bought=self.markups(position.purchases(side.other), ply + 1),
            ice=sum([1 << column for column in position.shut]),
        )

    @cython.cfunc
    def markups(self, letters, ply: Int):
        ways = enumerate(self.specs[ply & 1] if letters else (), 1)
        return sum([min(letters.count(s.power.letter), MOST_MARKUPS) << 4 * n for n, s in ways])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def take_best(self, first: Int, end: Int) -> Int:
        """The best ranked turn from `first` on. The one at `first` moves into its place."""
        best: Int = first
        for at in range(first + 1, end):
            if self.turns[at] > self.turns[best]:
                best = at
        turn: Int = self.turns[best] & TURN_MASK
        self.turns[best] = self.turns[first]
        return turn

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def score(
        self, node: cython.pointer(Node), ply: Int, first: Int, depth: Int, alpha: Int, beta: Int
    ) -> Int:
        """The node's score for its mover. `turns` is free from `first` on."""
        self.nodes += 1
        score: Int = settled(cython.address(self.rules), node, ply)
        if score != OPEN:
            return score
        forced: Bits = landings(cython.address(self.rules), node.taken) & node.dangers
        if ply == MOST_PLIES or (depth <= 0 and not (forced and self.nodes < self.extends_until)):
            self.guesses += 1
            return evaluate(cython.address(self.rules), cython.address(self.weights), node, ply)
        if self.nodes > self.node_limit or self.stop[0]:
            self.gave_up = True
            return 0
        # A side that has to pop may lose by its own turn.
        quickest: Int = WON - ply - 3 + self.rules.players[~ply & 1].pops_out
        if alpha >= quickest:
            return quickest
        return self.search(node, ply, first, max(depth, 0), alpha, beta)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def search(
        self, node: cython.pointer(Node), ply: Int, first: Int, depth: Int, alpha: Int, beta: Int
    ) -> Int:
        rules: cython.pointer(Rules) = cython.address(self.rules)
        discs: Bits = node.mine + node.taken
        neutral: Bits = node.chips | node.taken ^ node.mine ^ node.theirs
        clock: Int = ply & self.clock_mask
        extras: Bits = (node.purse << 11) + (node.other_purse << 4) + (node.ice << 17) + clock
        extras += 31 * node.bought + 7 * node.other_bought
        mixed: Bits = discs ^ neutral >> 1 ^ extras * 0x2E3779B1
        slot: Bits = (mixed ^ mixed >> 49) * SCRAMBLER >> 49 - TABLE_BITS & (1 << TABLE_BITS) - 1
        entry = cython.address(self.table[slot])
        prefetch(entry)
        end: Int = list_turns(rules, node, ply, cython.address(self.turns[0]), first)
        if end == first:
            return ply + 2 - WON
        for at in range(first, end):
            turn: Int = self.turns[at] & TURN_MASK
            rank: cython.longlong = self.history[(ply & 1) << TURN_BITS | turn]
            rank += self.turns[at] >> TURN_BITS
            self.turns[at] = (1 << 20 if turn == self.killers[ply] else rank) << TURN_BITS | turn
        if (
            (entry.discs == discs and entry.neutral == neutral and entry.ice == node.ice)
            and (entry.bought == node.bought and entry.other_bought == node.other_bought)
            and (entry.purse == node.purse and entry.other_purse == node.other_purse)
            and (entry.clock == clock and entry.generation == self.generation)
        ):
            floor, ceiling = delayed(entry.floor, ply), delayed(entry.ceiling, ply)
            if entry.depth >= depth and (floor >= beta or ceiling <= alpha or floor == ceiling):
                self.guesses += entry.depth != NO_HORIZON
                return floor if floor >= beta else ceiling
            for at in range(first, end):
                if self.turns[at] & TURN_MASK == entry.turn:
                    self.turns[at] |= cython.cast(cython.longlong, 1) << 40

        guesses_before: cython.longlong = self.guesses
        best: Int = ply + 2 - WON
        best_turn: Int = TURN_MASK
        after = cython.declare(Node)
        for at in range(first, end):
            turn = self.take_best(at, end)
            play(rules, node, turn, ply, cython.address(after))
            low: Int = max(alpha, best)
            # A late turn must first look better in a narrow search, which may be shallow too.
            cut: Int = 0
            if self.reduces and depth >= 3 and at >= first + 3:
                cut = 2 if at >= first + 8 and depth >= 4 else 1
            high: Int = beta if at == first or depth <= 1 else low + 1
            while True:
                left: Int = depth - 1 - cut
                score: Int = -self.score(cython.address(after), ply + 1, end, left, -high, -low)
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
                record: Int = (ply & 1) << TURN_BITS | turn
                self.history[record] = min(self.history[record] + depth * depth, 1 << 19)
                break

        entry.discs, entry.neutral, entry.ice = discs, neutral, node.ice
        entry.bought, entry.other_bought = node.bought, node.other_bought
        entry.purse, entry.other_purse = node.purse, node.other_purse
        entry.clock, entry.generation, entry.turn = clock, self.generation, best_turn
        entry.depth = NO_HORIZON if self.guesses == guesses_before else depth
        entry.floor = delayed(best, -ply) if best > alpha else -WON
        entry.ceiling = delayed(best, -ply) if best < beta else WON
        return best

# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
# cython: infer_types=True
"""Alpha-beta over the turns of any variant. Cython compiles it, with the types in search.pxd.

A ply is a whole turn, so an Extra Turn is one. A win on ply `n` scores `WON - n`, and such a
score is a proof, unless a direction is overlooked: no turn that could matter is ever left out.
"""

import mmap
from array import array

import cython
from msgspec.structs import asdict

from game.rules.fourdrop.shapes import DIRECTIONS
from game.rules.fourdrop.variant import Effect, Incomes, Then, Whose

Int = cython.typedef(cython.int)

WIN_SCORE, DECIDED_SCORE = 30_000, 29_000
WON = cython.declare(Int, WIN_SCORE)
DECIDED = cython.declare(Int, DECIDED_SCORE)
OPEN = cython.declare(Int, -1)  # No score yet: the position has to be searched.
NO_HORIZON = cython.declare(Int, 255)  # The depth of a result that rests on no guess.
SCRAMBLER = cython.declare(Bits, 0x13C6EF372FE95)

_CHANGES = {Effect.DROP: DROP, Effect.REMOVE: REMOVE, Effect.CONVERT: CONVERT, Effect.PULL: PULL}
_USEFUL_PURSE = 30  # A side that earns without end must still mind its discs.


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def fourths(discs: Bits, step: Int) -> Bits:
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


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def shape_completions(player: cython.pointer(Player), discs: Bits) -> Bits:
    found: Bits = 0
    for number in range(player.shape_count):
        shape = cython.address(player.shapes[number])
        whole: Bits = shape.anchors
        nearly: Bits = 0
        for cell in range(shape.size):
            there: Bits = discs >> shape.offsets[cell]
            nearly, whole = nearly & there | whole, whole & there
        for cell in range(shape.size):
            found |= (nearly & ~(discs >> shape.offsets[cell]) | whole) << shape.offsets[cell]
    return found


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def open_shapes(player: cython.pointer(Player), discs: Bits, room: Bits) -> Int:
    """How many shapes lie within `room` and lack two discs at most."""
    count: Int = 0
    for number in range(player.shape_count):
        shape = cython.address(player.shapes[number])
        whole: Bits = shape.anchors
        lacks_one: Bits = whole
        lacks_two: Bits = whole
        for cell in range(shape.size):
            offset: Int = shape.offsets[cell]
            lacks_two = (lacks_two & discs >> offset | lacks_one) & room >> offset
            lacks_one = (lacks_one & discs >> offset | whole) & room >> offset
            whole &= discs >> offset
        count += bit_count(lacks_two)
    return count


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def delayed(score: Int, plies: Int) -> Int:
    """The score, if a win or loss came so many plies later. The table counts from its position."""
    return score - plies if score > DECIDED else score + plies if score < -DECIDED else score


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pulled(discs: Bits, column: Bits) -> Bits:
    return discs & ~column | (discs & column) >> 1 & column


@cython.cfunc
def load_board(board: cython.pointer(Board), grid):
    board.columns, board.rows, board.stride = grid.columns, grid.rows, grid.stride
    board.full, board.bottom = grid.full, grid.bottom
    board.edges = grid.column_cells[0] | grid.column_cells[grid.columns - 1]
    board.odd_rows = sum(grid.bottom << row for row in range(0, grid.rows, 2))
    board.low_rows = sum(grid.bottom << row for row in range(grid.rows - 2))
    board.inner = [sum(grid.column_cells[steps : grid.columns - steps]) for steps in range(1, 5)]
    board.column = [*grid.column_cells, *[0] * (MOST_COLUMNS + 1 - grid.columns)]
    board.centre_first = [*grid.centre_first, *[0] * (MOST_COLUMNS - grid.columns)]


@cython.cfunc
def load_player(player: cython.pointer(Player), variant, side, specs, overlooks):
    rules, patterns = variant.of(side), variant.shapes(side).patterns
    seen, drawn = [way not in overlooks for way in DIRECTIONS], patterns[len(DIRECTIONS) :]
    quick = [variant.grid.full if sees and rules.line == 4 else 0 for sees in seen]
    player.upright, player.level, player.falling, player.rising = quick
    lines = [patterns[n] for n, sees in enumerate(seen) if sees and not quick[n]]
    shapes = [pattern for pattern in (*lines, *drawn) if pattern.anchors]
    if len(shapes) > MOST_PATTERNS or len(specs) >= MOST_WAYS:
        raise ValueError("the engine has no room for so many shapes or powers")
    for number, (anchors, offsets) in enumerate(shapes):
        player.shapes[number].anchors, player.shapes[number].size = anchors, len(offsets)
        player.shapes[number].offsets = bytes(offsets).ljust(64)
    player.ways[0] = Way(DROP, 0, False, False, False, False, False)
    for number, spec in enumerate(specs, 1):
        player.ways[number] = Way(
            effect=_CHANGES[spec.effect],
            price=spec.price,
            on_own=spec.target is not Whose.THEIRS,
            on_theirs=spec.target is not Whose.OWN,
            drops_twice=spec.then is Then.DROP,
            ices=spec.ices,
            may_win=spec.adds_wins,
        )
    player.shape_count, player.way_count = len(shapes), len(specs) + 1
    player.wins_by_power = any(spec.adds_wins for spec in specs)
    player.pops_out = rules.pops_out
    player.useful_purse = _USEFUL_PURSE if any(spec.price for spec in specs) else 0
    player.earns = asdict(rules.incomes if variant.has_purses else Incomes())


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
    board: Board
    weights: Weights
    players: Player[2]  # The movers of even and odd plies.
    specs: list  # For each of them, the powers of its ways from 1 on.
    last_ply: Int  # The one at which the turn limit makes a draw.
    clock_mask: Int  # Under a turn limit the ply is part of a position, and else only its mover.
    # The positions that would now occur for the third time: the movers' parity, and their discs.
    # A quickest win passes no position twice, so repeats within the search change no proof.
    spent: cython.ulonglong[::1]
    spent_count: Int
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
        if columns > MOST_COLUMNS:
            raise ValueError("the engine has no room for so many columns")
        own = [spec for spec in variant.in_reach(side) if spec.power.value in buys]
        self.specs = [sorted(s, key=lambda s: s.price) for s in (own, variant.in_reach(side.other))]
        load_board(cython.address(self.board), variant.grid)
        load_player(cython.address(self.players[0]), variant, side, self.specs[0], overlooks)
        load_player(cython.address(self.players[1]), variant, side.other, self.specs[1], overlooks)
        self.weights = weights
        self.last_ply = variant.turn_limit - position.turns if variant.turn_limit else WON
        self.clock_mask = 255 if variant.turn_limit else 1
        spent = [
            number
            for earlier in position.seen_twice()
            for number in (earlier.turn is not side, earlier.mine + earlier.taken)
        ]
        self.spent, self.spent_count = array("Q", [*spent, 0]), len(spent)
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

    def expand(self, position) -> "int | list":
        """What the search makes of ply 0, to be held against the rules.

        That is its score if it needs no search. Otherwise it is each turn that would be tried, as
        its power, its columns, the next node, and that node's score if it needs no search.
        """
        node: Node = self.node_of(position, 0)
        after: Node = node
        if (score := self.settled(cython.address(node), 0)) != OPEN:
            return score
        found = []
        for at in range(self.list_turns(cython.address(node), 0, 0)):
            turn: Int = self.turns[at] & TURN_MASK
            self.play(cython.address(node), turn, 0, cython.address(after))
            columns = [turn >> 4 & 15, turn & 15][: 1 + self.players[0].ways[turn >> 8].drops_twice]
            score = self.settled(cython.address(after), 1)
            spec = [None, *self.specs[0]][turn >> 8]
            found.append((spec, columns, after, None if score == OPEN else score))
        return found

    @cython.cfunc
    def node_of(self, position, ply: Int) -> Node:
        return Node(
            mine=position.mine,
            taken=position.taken,
            chips=position.chips,
            wins=self.completions(ply, position.mine),
            dangers=self.completions(ply + 1, position.theirs),
            purse=position.purse(position.turn),
            other_purse=position.purse(position.turn.other),
            ice=self.board.columns if position.ice is None else position.ice,
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def landings(self, taken: Bits) -> Bits:
        return (taken + self.board.bottom) & self.board.full

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def completions(self, ply: Int, discs: Bits) -> Bits:
        """The cells, empty or not, in which one more disc would win for the ply's mover."""
        player = cython.address(self.players[ply & 1])
        return (
            discs << 1 & discs << 2 & discs << 3 & player.upright
            | fourths(discs, self.board.stride - 1) & player.falling
            | fourths(discs, self.board.stride) & player.level
            | fourths(discs, self.board.stride + 1) & player.rising
            | (shape_completions(player, discs) if player.shape_count else 0)
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def targets(self, node: cython.pointer(Node), way: cython.pointer(Way)) -> Bits:
        """The discs that a power which does not drop may act on."""
        board = cython.address(self.board)
        ends: Bits = board.bottom if way.effect == PULL else (node.taken + board.bottom) >> 1
        own: Bits = node.mine if way.on_own else 0
        theirs: Bits = node.mine ^ node.taken if way.on_theirs else 0
        return ends & (own | theirs) & ~board.column[node.ice]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def winning_pulls(self, ply: Int, discs: Bits, bottoms: Bits) -> Bits:
        """Those of the bottom cells whose removal leaves the ply's mover with a shape."""
        found: Bits = 0
        for column in range(self.board.columns):
            cells: Bits = self.board.column[column]
            if bottoms & cells:
                fallen: Bits = pulled(discs, cells)
                if self.completions(ply, fallen) & fallen:
                    found |= bottoms & cells
        return found

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def quiet_pulls(self, node: cython.pointer(Node), ply: Int, bottoms: Bits) -> Bits:
        bottoms &= ~self.winning_pulls(ply + 1, node.mine ^ node.taken, bottoms)
        return bottoms & ~self.winning_pulls(ply, node.mine, bottoms)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def is_spent(self, node: cython.pointer(Node), ply: Int) -> cython.bint:
        for at in range(0, self.spent_count, 2):
            if self.spent[at] == ply & 1 and self.spent[at + 1] == node.mine + node.taken:
                return True
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def wins_by_power(self, node: cython.pointer(Node), ply: Int) -> cython.bint:
        player = cython.address(self.players[ply & 1])
        thawed: Bits = ~self.board.column[node.ice]
        for number in range(1, player.way_count):
            way = cython.address(player.ways[number])
            if not way.may_win or way.price > node.purse:
                continue
            if way.effect == CONVERT and self.targets(node, way) & node.wins:
                return True
            if way.effect == PULL and self.winning_pulls(ply, node.mine, self.targets(node, way)):
                return True
            for column in range(self.board.columns if way.drops_twice else 0):
                cell: Bits = self.landings(node.taken) & thawed & self.board.column[column]
                seconds: Bits = self.landings(node.taken | cell) & thawed
                if seconds & self.completions(ply, node.mine | cell):
                    return True
        return False

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def settled(self, node: cython.pointer(Node), ply: Int) -> Int:
        """The score if the round is drawn already, or ends with this turn. Otherwise OPEN."""
        landings: Bits = self.landings(node.taken)
        pops: Bits = node.mine & self.board.bottom if self.players[ply & 1].pops_out else 0
        if not landings | pops or ply >= self.last_ply:
            return 0
        if self.spent_count and self.is_spent(node, ply):
            return 0
        if landings & node.wins & ~self.board.column[node.ice] or (
            self.players[ply & 1].wins_by_power and self.wins_by_power(node, ply)
        ):
            return WON - ply - 1
        if not landings and not self.quiet_pulls(node, ply, pops):
            return ply + 1 - WON
        return 0 if ply + 1 == self.last_ply else OPEN

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def play(
        self, node: cython.pointer(Node), turn: Int, ply: Int, after: cython.pointer(Node)
    ) -> cython.void:
        """Set `after` to the position that follows the turn."""
        player = cython.address(self.players[ply & 1])
        way = cython.address(player.ways[turn >> 8])
        column: Int = turn >> 4 & 15
        cells: Bits = self.board.column[column]
        mine: Bits = node.mine
        theirs: Bits = mine ^ node.taken
        purse: Int = node.purse - way.price
        if way.effect == DROP:
            touched: Bits = self.landings(node.taken) & cells
            if way.drops_twice:
                touched |= self.landings(node.taken | touched) & self.board.column[turn & 15]
            mine |= touched
            after.wins = node.dangers
            purse += (
                player.earns.chip * bit_count(touched & node.chips)
                + player.earns.block * bit_count(touched & node.dangers)
                + player.earns.edge * bit_count(touched & self.board.edges)
                + player.earns.stack * bit_count(touched >> 1 & mine)
            )
        elif way.effect == PULL:
            touched, mine, theirs = 0, pulled(mine, cells), pulled(theirs, cells)
            after.wins = self.completions(ply + 1, theirs)
        else:
            touched = self.targets(node, way) & cells
            mine = mine & ~touched if way.effect == REMOVE else mine | touched
            theirs &= ~touched
            after.wins = self.completions(ply + 1, theirs)
        after.mine, after.taken, after.chips = theirs, mine | theirs, node.chips & ~touched
        after.dangers = self.completions(ply, mine)
        after.purse, after.other_purse, after.ice = node.other_purse, purse, self.board.columns
        if way.ices:
            landings: Bits = self.landings(after.taken)
            if landings & ~cells and not landings & cells & (after.wins | after.dangers):
                after.ice = column

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def offer(self, end: Int, ply: Int, turn: Int, promise: Int) -> Int:
        rank: cython.longlong = promise + self.history[(ply & 1) << TURN_BITS | turn]
        self.turns[end] = (1 << 20 if turn == self.killers[ply] else rank) << TURN_BITS | turn
        return end + 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def list_turns(self, node: cython.pointer(Node), ply: Int, end: Int) -> Int:
        """Add the turns of a node that is not settled to `turns`, and return where they end.

        Left out are drops that lose at once, and powers that do no more than a plain drop.
        """
        player, board = cython.address(self.players[ply & 1]), cython.address(self.board)
        thawed: Bits = ~board.column[node.ice]
        landings: Bits = self.landings(node.taken)
        affordable: Int = 1
        while affordable < player.way_count and player.ways[affordable].price <= node.purse:
            way = cython.address(player.ways[affordable])
            if way.effect != DROP:
                discs: Bits = self.targets(node, way) & ~(node.wins if way.effect == CONVERT else 0)
                if way.effect == PULL:
                    discs = self.quiet_pulls(node, ply, discs)
                for column in range(board.columns):
                    if discs & board.column[column]:
                        end = self.offer(end, ply, affordable << 8 | column << 4, 0)
            affordable += 1
        for index in range(board.columns):
            turn: Int = board.centre_first[index] << 4
            cell: Bits = landings & thawed & board.column[turn >> 4]
            if not cell:
                continue
            made: Bits = self.completions(ply, node.mine | cell)
            above: Bits = cell << 1 & board.full
            after: Bits = landings ^ cell | above
            gains: Int = bit_count((made & ~node.wins & ~node.taken) | cell & node.chips)
            promise: Int = board.columns + 1 - index + 32 * gains
            is_safe: cython.bint = not after & node.dangers or self.spent_count != 0
            takes_ice: cython.bint = not above & made and landings != cell
            if is_safe:
                end = self.offer(end, ply, turn, promise + 32)
            for number in range(1, affordable):
                way = cython.address(player.ways[number])
                if way.drops_twice:
                    for other in range(index, board.columns):  # The other order comes to the same.
                        column = board.centre_first[other]
                        second: Bits = after & thawed & ~made & board.column[column]
                        if second and not (after ^ second | second << 1) & node.dangers:
                            rank: Int = promise + 32 * (second & node.chips != 0)
                            end = self.offer(end, ply, number << 8 | turn | column, rank)
                elif way.ices and way.effect == DROP and is_safe and takes_ice:
                    end = self.offer(end, ply, number << 8 | turn, promise >> 1)
        return end

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def worth(self, ply: Int, discs: Bits, free: Bits, threats: Bits, due_rows: Bits) -> Int:
        """One side's discs. `due_rows` are those it gets if the board fills by plain drops."""
        player, board = cython.address(self.players[ply & 1]), cython.address(self.board)
        room: Bits = discs | free
        pairs: Int = (
            open_pairs(discs, room & player.falling, board.stride - 1)
            + open_pairs(discs, room & player.level, board.stride)
            + open_pairs(discs, room & player.rising, board.stride + 1)
            + (open_shapes(player, discs, room) if player.shape_count else 0)
        )
        central: Int = 0
        for steps in range(4):
            central += bit_count(discs & board.inner[steps])
        return (
            self.weights.threat * (bit_count(threats) + bit_count(threats & board.low_rows))
            + self.weights.stack * bit_count(threats & threats >> 1)
            + self.weights.parity * bit_count(threats & due_rows)
            + self.weights.odd_rows * bit_count(threats & board.odd_rows)
            + self.weights.pair * pairs
            + self.weights.centre * central
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def evaluate(self, node: cython.pointer(Node), ply: Int) -> Int:
        """A guess at the score."""
        player, board = cython.address(self.players[ply & 1]), cython.address(self.board)
        # A chip that is there for the taking is nearly the mover's own, and ice counts as one.
        in_reach: Bits = self.landings(node.taken) & node.chips & ~board.column[node.ice]
        own: Int = node.purse + (2 * player.earns.chip // 3 if in_reach else 0)
        other: Int = node.other_purse + (node.ice != board.columns)
        lead: Int = min(own, player.useful_purse) - min(other, self.players[~ply & 1].useful_purse)
        free: Bits = board.full ^ node.taken
        my_rows: Bits = ~board.odd_rows if (bit_count(free) + board.rows) & 1 else board.odd_rows
        wins, dangers = node.wins & free, node.dangers & free
        # A threat right above one of the other side's is seldom reached.
        score: Int = (
            self.weights.chip * lead
            + self.worth(ply, node.mine, free, wins & ~(dangers << 1), my_rows)
            - self.worth(ply + 1, node.mine ^ node.taken, free, dangers & ~(wins << 1), ~my_rows)
        )
        return max(-(DECIDED >> 1), min(score, DECIDED >> 1))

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
        score: Int = self.settled(node, ply)
        if score != OPEN:
            return score
        forced: Bits = self.landings(node.taken) & node.dangers
        if ply == MOST_PLIES or (depth <= 0 and not (forced and self.nodes < self.extends_until)):
            self.guesses += 1
            return self.evaluate(node, ply)
        if self.nodes > self.node_limit or self.stop[0]:
            self.gave_up = True
            return 0
        # A side that has to pop may lose by its own turn.
        quickest: Int = WON - ply - 3 + self.players[~ply & 1].pops_out
        if alpha >= quickest:
            return quickest
        return self.search(node, ply, first, max(depth, 0), alpha, beta)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def search(
        self, node: cython.pointer(Node), ply: Int, first: Int, depth: Int, alpha: Int, beta: Int
    ) -> Int:
        discs: Bits = node.mine + node.taken
        clock: Int = ply & self.clock_mask
        extras: Bits = (node.purse << 11) + (node.other_purse << 4) + (node.ice << 1) + clock
        mixed: Bits = discs ^ node.chips >> 1 ^ extras * 0x2E3779B1
        slot: Bits = (mixed ^ mixed >> 49) * SCRAMBLER >> 49 - TABLE_BITS & (1 << TABLE_BITS) - 1
        entry = cython.address(self.table[slot])
        prefetch(entry)
        end: Int = self.list_turns(node, ply, first)
        if end == first:
            return ply + 2 - WON
        if (
            (entry.discs == discs and entry.chips == node.chips and entry.ice == node.ice)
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
            turn: Int = self.take_best(at, end)
            self.play(node, turn, ply, cython.address(after))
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

        entry.discs, entry.chips, entry.ice = discs, node.chips, node.ice
        entry.purse, entry.other_purse = node.purse, node.other_purse
        entry.clock, entry.generation, entry.turn = clock, self.generation, best_turn
        entry.depth = NO_HORIZON if self.guesses == guesses_before else depth
        entry.floor = delayed(best, -ply) if best > alpha else -WON
        entry.ceiling = delayed(best, -ply) if best < beta else WON
        return best

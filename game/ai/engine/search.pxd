# What search.py takes from the engine's other compiled parts, and its table's entries.

from game.ai.engine.evaluation cimport evaluate
from game.ai.engine.parts cimport (
    DECIDED, NO_COLUMN, OPEN, TURN_BITS, TURN_MASK, WON, Bits, Node, Player, Rules, Weights
)
from game.ai.engine.shapes cimport completions
from game.ai.engine.turns cimport landings, list_turns, play, settled
from game.ai.exact.search cimport prefetch

cdef enum:
    MOST_PLIES = 100
    TABLE_BITS = 18
    NO_HORIZON = 255  # The depth of a result that rests on no guess.

cdef struct Entry:  # It holds the whole position, so that none can pass for another.
    Bits discs
    Bits neutral  # Chips lie in empty holes and stones in full ones, so one set holds both.
    unsigned int bought, other_bought
    unsigned short purse, other_purse, generation, ice, turn
    short floor, ceiling
    unsigned char clock, depth

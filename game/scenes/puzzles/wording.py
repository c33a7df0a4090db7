"""What a puzzle says."""

from game.ai.referee import moves_left
from game.i18n import _, ngettext
from game.play.puzzle_round import Phase, PuzzleRound
from game.rules.moves import Kind, Move
from game.rules.puzzle import Aim, Puzzle


def pack_title(pack: int) -> str:
    if pack == 0:
        return _("First ideas")
    tiers = (_("Warm-up"), _("Club"), _("Sharp"), _("Expert"), _("Master"))
    tier = min((pack - 1) // 5, len(tiers) - 1)
    return f"{tiers[tier]} {pack - 5 * tier}"


def _idea(puzzle: Puzzle) -> tuple[str, str] | None:
    return {
        "double": (
            _("Double threat"),
            _("Threaten four in two columns at once: only one can be blocked."),
        ),
        "stacked": (
            _("Stacked threat"),
            _("With one threat right above another, blocking the first opens the second."),
        ),
        "seven": (
            _("The 7 shape"),
            _("Three across and three on a slant, joined like a 7, make a stacked threat."),
        ),
        "rows": (
            _("Odd and even rows"),
            _(
                "As the board fills, the odd rows fall to the first player: threaten there, and "
                "wait."
            ),
        ),
    }.get(puzzle.idea)


def goal(puzzle: Puzzle) -> str:
    if puzzle.aim is Aim.SAVE:
        return _("Save the game")
    words = {
        Kind.DROP: _("Win in {count} moves"),
        Kind.STEAL: _("Steal, and win in {count} moves"),
        Kind.EXTRA: _("Extra Turn: win in {count} moves"),
    }[puzzle.first_move.kind].format(count=puzzle.moves)
    idea = _idea(puzzle)
    return _("{idea}: win in {count}").format(idea=idea[0], count=puzzle.moves) if idea else words


def _introduction(puzzle: Puzzle) -> str:
    if idea := _idea(puzzle):
        return idea[1]
    if puzzle.aim is Aim.SAVE:
        return _("You are Red. Every column loses but one.")
    return {
        Kind.DROP: _("You are Red. Yellow will resist as long as it can."),
        Kind.STEAL: _("No plain drop wins for Red. Your first move turns a yellow top disc red."),
        Kind.EXTRA: _("No plain drop wins for Red. You start with two drops in a row."),
    }[puzzle.first_move.kind]


def nudged_columns(move: Move) -> range:
    """A third of the board that holds the answer."""
    first = (0, 0, 2, 2, 2, 4, 4)[move.column]
    return range(first, first + 3)


def note(round_: PuzzleRound) -> str:
    if round_.shows_solution:
        return _("This is the solution.")
    if round_.nudged:
        columns = nudged_columns(round_.nudged)
        return _("Look at columns {first} to {last}.").format(
            first=columns[0] + 1, last=columns[-1] + 1
        )
    if refutation := round_.refutation:
        why = (
            _("Then Yellow forces a win.")
            if refutation.punished
            else _("Then Yellow holds out too long.")
        )
        if round_.phase is Phase.REFUTING:
            return why
        lesson = (idea := _idea(round_.puzzle)) and idea[1]
        return f"{why} {_('Try another move.')} {lesson or ''}".strip()
    if len(round_.line.moves) > 1 and round_.phase is not Phase.JUDGING:
        left = moves_left(round_.puzzle, round_.line)
        words = ngettext(
            "Right so far. One move to go.", "Right so far. {count} moves to go.", left
        )
        return words.format(count=left)
    return "" if len(round_.line.moves) > 1 else _introduction(round_.puzzle)

"""What a puzzle says."""

from game.ai.coach.referee import moves_left
from game.ai.exact.solver import DRAW, LOSS, WIN
from game.language.i18n import _, ngettext
from game.modes.puzzles.goal import PuzzleGoal
from game.modes.study.goal import GoalPhase
from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.rules.power import Power
from game.store.puzzles import Stars


def pack_tier(pack: int) -> int:
    """The first pack stands alone, and the others are in fives."""
    return (pack + 4) // 5


def tier_title(tier: int) -> str:
    return (_("First ideas"), _("Warm-up"), _("Club"), _("Sharp"), _("Expert"), _("Master"))[tier]


def pack_title(pack: int) -> str:
    tier = tier_title(pack_tier(pack))
    return f"{tier} {(pack - 1) % 5 + 1}" if pack else tier


def _idea(puzzle: Puzzle) -> tuple[str, str] | None:
    names = {
        "double": _("Double threat"),
        "stacked": _("Stacked threat"),
        "seven": _("The 7 shape"),
        "rows": _("Odd and even rows"),
    }
    lessons = {
        "double": _("Threaten four in two columns at once: only one can be blocked."),
        "stacked": _("With one threat right above another, blocking the first opens the second."),
        "seven": _("Three across and three on a slant, joined like a 7, make a stacked threat."),
        "rows": _(
            "As the board fills, the odd rows fall to the first player: threaten there, and wait."
        ),
    }
    return (names[puzzle.idea], lessons[puzzle.idea]) if puzzle.idea in names else None


def _power(puzzle: Puzzle) -> Power | None:
    return next(iter(puzzle.first_move.powers), None)


def task(puzzle: Puzzle) -> str:
    if puzzle.aim is Aim.SAVE:
        return _("Save the game")
    count = puzzle.moves
    words = {
        None: ngettext("Win in {count} move", "Win in {count} moves", count),
        Power.STEAL: ngettext(
            "Steal, and win in {count} move", "Steal, and win in {count} moves", count
        ),
        Power.EXTRA_TURN: ngettext(
            "Extra Turn: win in {count} move", "Extra Turn: win in {count} moves", count
        ),
    }[_power(puzzle)].format(count=count)
    idea = _idea(puzzle)
    return _("{idea}: win in {count}").format(idea=idea[0], count=puzzle.moves) if idea else words


def _introduction(puzzle: Puzzle) -> str:
    if idea := _idea(puzzle):
        return " ".join([_("You are Red."), idea[1]])
    if puzzle.aim is Aim.SAVE:
        return _("You are Red. Every column loses but one.")
    return {
        None: _("You are Red. Yellow will resist as long as it can."),
        Power.STEAL: _("You are Red, and no plain drop wins. First turn a yellow top disc red."),
        Power.EXTRA_TURN: _(
            "You are Red, and no plain drop wins. You start with two drops in a row."
        ),
    }[_power(puzzle)]


def note(goal: PuzzleGoal) -> str:
    line = goal.line
    if goal.shows_solution:
        return _("This is the solution.")
    if columns := goal.nudged_columns:
        sentences = (
            _("Look at column {0}."),
            _("Look at columns {0} and {1}."),
            _("Look at columns {0}, {1} and {2}."),
        )
        return sentences[len(columns) - 1].format(*(column + 1 for column in columns))
    if refutation := goal.refutation:
        why = {
            LOSS: _("Then Yellow forces a win."),
            DRAW: _("Then Yellow can hold a draw."),
            WIN: _("Then Yellow holds out too long."),
            None: _("That does not win in time."),
        }[refutation.outcome]
        if goal.phase is GoalPhase.REFUTING:
            return why
        return " ".join([why, _("Try another move.")])
    if len(line.moves) > 1 and goal.phase is not GoalPhase.JUDGING:
        left = moves_left(goal.puzzle, line)
        words = ngettext(
            "Right so far. One move to go.", "Right so far. {count} moves to go.", left
        )
        return words.format(count=left)
    return "" if len(line.moves) > 1 else _introduction(goal.puzzle)


def stars_won(stars: Stars) -> str:
    if stars.no_help and stars.first_try:
        return _("Three stars: first try, no help")
    if stars.no_help or stars.first_try:
        return _("Two stars: no help") if stars.no_help else _("Two stars: first try")
    return _("One star")


def ending(goal: PuzzleGoal, streak: int | None) -> tuple[str, str]:
    """A heading and its text. `streak` is for a daily puzzle."""
    if goal.shows_solution:
        return _("That is the solution"), _("Try it yourself, or go on.")
    count = goal.reward.amount if goal.reward else 0
    earned = ngettext("You earn {count} token.", "You earn {count} tokens.", count)
    notes = [earned.format(count=count) if count else _("Well played.")]
    if streak is not None:
        notes.append(_("Streak: {count}").format(count=streak))
    return _("Solved!"), " ".join(notes)

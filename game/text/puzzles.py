"""What a puzzle says."""

from game.ai.referee import moves_left
from game.i18n import _, ngettext
from game.match.goal import Phase
from game.match.puzzle import PuzzleGoal
from game.rules.moves import Kind
from game.rules.puzzle import Aim, Puzzle, nudged_columns


def pack_title(pack: int) -> str:
    if pack == 0:
        return _("First ideas")
    tiers = (_("Warm-up"), _("Club"), _("Sharp"), _("Expert"), _("Master"))
    tier = min((pack - 1) // 5, len(tiers) - 1)
    return f"{tiers[tier]} {pack - 5 * tier}"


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


def task(puzzle: Puzzle) -> str:
    if puzzle.aim is Aim.SAVE:
        return _("Save the game")
    count = puzzle.moves
    words = {
        Kind.DROP: ngettext("Win in {count} move", "Win in {count} moves", count),
        Kind.STEAL: ngettext(
            "Steal, and win in {count} move", "Steal, and win in {count} moves", count
        ),
        Kind.EXTRA: ngettext(
            "Extra Turn: win in {count} move", "Extra Turn: win in {count} moves", count
        ),
    }[puzzle.first_move.kind].format(count=count)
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


def note(goal: PuzzleGoal) -> str:
    line = goal.match.state.line
    if goal.shows_solution:
        return _("This is the solution.")
    if goal.nudged:
        columns = nudged_columns(goal.nudged)
        words = _("Look at columns {first} to {last}.")
        return words.format(first=columns[0] + 1, last=columns[-1] + 1)
    if refutation := goal.refutation:
        forced, slow = _("Then Yellow forces a win."), _("Then Yellow holds out too long.")
        why = forced if refutation.punished else slow
        if goal.phase is Phase.REFUTING:
            return why
        lesson = (idea := _idea(goal.puzzle)) and idea[1]
        return f"{why} {_('Try another move.')} {lesson or ''}".strip()
    if len(line.moves) > 1 and goal.phase is not Phase.JUDGING:
        left = moves_left(goal.puzzle, line)
        words = ngettext(
            "Right so far. One move to go.", "Right so far. {count} moves to go.", left
        )
        return words.format(count=left)
    return "" if len(line.moves) > 1 else _introduction(goal.puzzle)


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

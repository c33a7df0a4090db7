"""What a puzzle says."""

from collections.abc import Sequence
from datetime import date

from game.ai.coach.referee import is_defence, moves_left
from game.ai.coach.tactics import winner_of
from game.ai.exact.solver import DRAW, LOSS
from game.language.i18n import _, ngettext
from game.modes.puzzles.goal import PuzzleGoal
from game.modes.puzzles.source import FromRound, Origin, PuzzleSource, Rated
from game.modes.study.goal import GoalPhase
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.puzzle import Aim, Puzzle
from game.rules.power import Power
from game.rules.side import Side
from game.store.puzzles import Stars
from game.text.house_rules import dotted
from game.text.names import side_name
from game.text.puzzle_ideas import move_name, punishment_text
from game.text.results import Gain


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


def _given_power(puzzle: Puzzle) -> Power | None:
    """One that a purse must buy is the player's to find."""
    powers = puzzle.first_move.powers if puzzle.position.variant.paid_in_tokens else []
    return next(iter(powers), None)


def task(puzzle: Puzzle) -> str:
    if puzzle.aim is Aim.SAVE:
        return _("Save the game")
    if puzzle.aim is Aim.HOLD:
        return _("Hold off {rival}").format(rival=side_name(puzzle.position.turn.other))
    count = puzzle.moves
    words = {
        None: ngettext("Win in {count} move", "Win in {count} moves", count),
        Power.STEAL: ngettext(
            "Steal, and win in {count} move", "Steal, and win in {count} moves", count
        ),
        Power.EXTRA_TURN: ngettext(
            "Extra Turn: win in {count} move", "Extra Turn: win in {count} moves", count
        ),
    }[_given_power(puzzle)].format(count=count)
    idea = _idea(puzzle)
    return _("{idea}: win in {count}").format(idea=idea[0], count=puzzle.moves) if idea else words


def _introduction(puzzle: Puzzle) -> str:
    position, power = puzzle.position, _given_power(puzzle)
    if power is Power.STEAL:
        return _("You are Red, and no plain drop wins. First turn a yellow top disc red.")
    if power:
        return _("You are Red, and no plain drop wins. You start with two drops in a row.")
    if idea := _idea(puzzle):
        words = idea[1]
    elif puzzle.aim is Aim.SAVE:
        words = _("Every column loses but one.")
    elif puzzle.aim is Aim.HOLD:
        words = ngettext(
            "Find a move after which {rival} cannot win in {count} move.",
            "Find a move after which {rival} cannot force a win in {count} moves.",
            puzzle.moves,
        )
    elif position.variant.has_purses:
        words = _("Either side may buy powers. A whole turn is one move.")
    elif puzzle.moves == 1:
        words = _("You can win right now.")
    else:
        words = _("{rival} will resist as long as it can.")
    side = _("You are Red.") if position.turn is Side.RED else _("You are Yellow.")
    return " ".join([side, words.format(rival=side_name(position.turn.other), count=puzzle.moves)])


def _why_not(puzzle: Puzzle, outcome: int | None, refuted: Line) -> str:
    rival = puzzle.position.turn.other
    answer = next((move for position, move in refuted.steps if position.turn is rival), None)
    if winner_of(refuted.end) is rival:
        return punishment_text(refuted)
    if puzzle.moves == 1 and not is_defence(puzzle):
        return _("That does not win at once, and another move does.")
    if not answer:
        return _("That ends in a draw.")
    if outcome == LOSS:
        words = _("Then {rival} forces a win, starting with {move}.")
    elif outcome == DRAW:
        words = _("Then {rival} answers with {move}, and can hold a draw.")
    else:
        words = _("Then {rival} answers with {move}, and you cannot win in time.")
    return words.format(rival=side_name(rival), move=move_name(answer))


def note(goal: PuzzleGoal, refuted: Line) -> str:
    """`refuted` has the last wrong move, and its refutation."""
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
    if goal.refutation:
        why = _why_not(goal.puzzle, goal.refutation.outcome, refuted)
        return why if goal.phase is GoalPhase.REFUTING else " ".join([why, _("Try another move.")])
    if line.end.second_drop and goal.phase is GoalPhase.TO_MOVE:
        return _("Now drop your second disc.")
    is_right = goal.phase in (GoalPhase.ANSWERING, GoalPhase.TO_MOVE) and not goal.is_met
    if len(line.moves) > 1 and is_right:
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


def stakes(source: PuzzleSource) -> str:
    """What a nudge would cost just now, or why a miss has cost so much."""
    origin, is_open = source.origin, source.first_try is None
    if isinstance(origin, Rated) and origin.is_repeat:
        return _("You have met this puzzle, so it is not rated.")
    if isinstance(origin, Rated | FromRound):
        return _("A nudge counts as a miss.") if is_open else _steep_fall(origin)
    can_pay = source.book and source.book.can_pay(source.puzzle.id)
    return _("A nudge forfeits the tokens and a star.") if can_pay else ""


def _steep_fall(origin: Origin) -> str:
    fell = isinstance(origin, Rated) and origin.is_settling and (origin.change or 0) < 0
    return _("Your rating is still settling.") if fell else ""


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def own_rating(rated: Rated) -> str:
    words = _("Rating {rating}").format(rating=rated.player)
    return words if rated.change is None else f"{words} ({signed(rated.change)})"


def puzzle_rating(puzzle: Puzzle) -> str:
    return _("This puzzle: {rating}").format(rating=puzzle.rating)


def ending(goal: PuzzleGoal, origin: Origin, won: Sequence[Gain], today: date) -> str:
    """`won` has what no tally shows."""
    if isinstance(origin, FromRound):
        played = _("In the round you chose {move}.").format(move=move_name(origin.played))
        return " ".join([played, _comes_back(origin, today)])
    if settling := _steep_fall(origin):
        return settling
    if goal.shows_solution:
        return _("That is the solution. Try it yourself, or go on.")
    if honours := [gain for gain in won if not gain.tokens]:
        return dotted(*honours)
    count = sum(gain.tokens for gain in won)
    earned = ngettext("You earn {count} token.", "You earn {count} tokens.", count)
    return earned.format(count=count) if count else ""


def _comes_back(origin: FromRound, today: date) -> str:
    if not origin.returns:
        return _("Solved twice running, so it is mastered.")
    days = (origin.returns - today).days
    words = ngettext(
        "The puzzle returns in {count} day.", "The puzzle returns in {count} days.", days
    )
    return words.format(count=days) if days > 1 else _("The puzzle returns tomorrow.")

"""What a review says about each move, and Retry about a try."""

from game.ai.coach import Grade, Swing
from game.ai.solver import DRAW, LOSS, WIN, Verdict
from game.i18n import _
from game.match.goal import Phase
from game.match.retry import RetryGoal
from game.match.review import Review
from game.rules.moves import Kind, Move
from game.text.names import side_name


def verdict_text(verdict: Verdict, short: bool = False) -> str:
    """Such as “Win 3”, where the number counts the winner's moves."""
    if verdict.guess is not None:
        guesses = {WIN: (_("Good?"), "+?"), DRAW: (_("Even?"), "=?"), LOSS: (_("Bad?"), "−?")}
        return guesses[verdict.guess][short]
    moves = (verdict.plies + 1) // 2 if verdict.plies else ""
    words, letter = {
        WIN: (_("Win {moves}"), _("W{moves}")),
        DRAW: (_("Draw"), _("D")),
        LOSS: (_("Loss {moves}"), _("L{moves}")),
        None: ("?", "?"),
    }[verdict.outcome]
    return (letter if short else words).format(moves=moves).strip()


def _move_name(move: Move, duel: bool) -> str:
    if duel and move.freezes:
        return _("Freeze in column {number}").format(number=move.column + 1)
    words = {
        Kind.DROP: _("column {number}"),
        Kind.EXTRA: _("Extra Turn in column {number}"),
        Kind.POP: _("Pop in column {number}"),
        Kind.STEAL: _("Steal in column {number}"),
    }
    return words[move.kind].format(number=move.column + 1)


def heading(review: Review, index: int) -> str:
    if index == len(review.line.moves):
        return _("The final position")
    swing, grade = review.swing(index), review.grade(index)
    turned = review.turning_point()[1] == index
    place = _("Turning point") if turned else _("Move {number}").format(number=index + 1)
    if not swing or not grade:
        return place
    name = {
        Grade.BEST: _("Best"),
        Grade.FINE: _("Fine"),
        Grade.MISTAKE: _("Mistake"),
        Grade.BLUNDER: _("Blunder"),
    }[grade]
    words = _("{place}: {grade}") if swing.proven else _("{place}: {grade} (estimate)")
    return words.format(place=place, grade=name)


def _ending(review: Review) -> str:
    result, (known, point) = review.line.end.result, review.turning_point()
    if not known:
        return _("Looking for the turning point…")
    if point is not None:
        return _("The round turned at move {number}.").format(number=point + 1)
    if review.estimates:
        return _("The engine found no turning point. That is an estimate.")
    if result and result.winner:
        words = _("{side} made no mistake that changed the outcome.")
        return words.format(side=side_name(result.winner.other))
    return _("Neither side made a mistake.")


def _error(swing: Swing, knows_better: bool) -> str:
    plain, with_better = {
        (WIN, DRAW): (
            _("{side}’s {move} turned a win into a draw."),
            _("{side}’s {move} turned a win into a draw; {better} wins."),
        ),
        (WIN, LOSS): (
            _("{side}’s {move} turned a win into a loss."),
            _("{side}’s {move} turned a win into a loss; {better} wins."),
        ),
        (DRAW, LOSS): (
            _("{side}’s {move} turned a draw into a loss."),
            _("{side}’s {move} turned a draw into a loss; {better} holds."),
        ),
    }[swing.before, swing.after]
    return with_better if knows_better and swing.proven else plain


def _sound_move(swing: Swing, best: bool) -> str:
    if swing.after > swing.before:
        return _("{side}’s {move} did more than any plain drop could.")
    if swing.after == DRAW:
        return _("{side}’s {move} holds the draw.")
    return {
        (WIN, True): _("{side}’s {move} is the fastest way to win."),
        (WIN, False): _("{side}’s {move} keeps the win."),
        (LOSS, True): _("{side} was already losing, and {move} holds out longest."),
        (LOSS, False): _("{side} was already losing, so {move} changed nothing."),
    }[swing.after, best]


def _estimate(swing: Swing, best: bool) -> str:
    if swing.error:
        return _("{side}’s {move} looks costly, and {better} looks stronger.")
    if swing.before == LOSS:
        return _("{side} looks to be behind, and {move} changes little.")
    return _("{side}’s {move} looks strongest.") if best else _("{side}’s {move} looks sound.")


def sentence(review: Review, index: int) -> str:
    if index == len(review.line.moves):
        return _ending(review)
    swing, duel = review.swing(index), review.estimates
    if not swing:
        return _("Working on this move…")
    best = review.grade(index) is Grade.BEST
    better = next((_move_name(move, duel) for move in review.better_moves(index)), "")
    if duel and not swing.proven:
        words = _estimate(swing, best)
    else:
        words = _error(swing, bool(better)) if swing.error else _sound_move(swing, best)
    move = _move_name(review.line.moves[index], duel)
    return words.format(side=side_name(swing.side), move=move, better=better)


def line_caption(review: Review, index: int) -> str:
    """Says whose win the numbered discs are."""
    line = review.explanation(index)
    if not line or not line.moves:
        return ""
    return _("The numbers show how {side} wins.").format(side=side_name(line.start.turn))


def retry_note(goal: RetryGoal) -> tuple[str, str]:
    """The words, and the role of their colour."""
    match, state = goal.match, goal.match.state
    if not goal.tried:
        return _("Your tokens and records are not touched."), "ink"
    if goal.phase is not Phase.MET:
        return _("Not that one: there is a better move. Try again."), "bad"
    if state.outcome and not match.playing_out:
        lost = state.outcome.winner is state.line.start.turn.other
        return _("Start over, or go back to the review."), "bad" if lost else "good"
    if len(state.line.moves) > 2:
        return _("Play on against the bot."), "ink"
    found = {WIN: _("That wins."), None: _("That is not proven either way.")}
    if goal.tried.guess is not None:
        found[None] = _("That looks strongest.")
    praise = found.get(goal.tried.outcome, _("That is the best there is."))
    return f"{praise} {_('Now play on against the bot.')}", "good"

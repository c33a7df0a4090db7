"""What a review says about each move."""

from game.ai.coach import Grade
from game.ai.solver import DRAW, LOSS, WIN
from game.i18n import _
from game.play.review import Review
from game.rules.moves import Kind, Move


def _played(move: Move) -> str:
    words = {
        Kind.DROP: _("column {number}"),
        Kind.EXTRA: _("Extra Turn in column {number}"),
        Kind.POP: _("Pop in column {number}"),
        Kind.STEAL: _("Steal in column {number}"),
    }
    return words[move.kind].format(number=move.column + 1)


def heading(review: Review, index: int) -> str:
    judgement, grade = review.judgement(index), review.grade(index)
    if index == len(review.line.moves):
        return _("The final position")
    name = _("Move {number}").format(number=index + 1)
    if review.turning_point()[1] == index:
        name = _("Turning point")
    estimate = _(" (estimate)") if judgement and not judgement.proven else ""
    return f"{name}: {grade.title}{estimate}" if grade else name


def _ending(review: Review) -> str:
    result, (known, point) = review.line.end.result, review.turning_point()
    if not known:
        return _("Looking for the turning point…")
    if point is not None:
        return _("The round turned at move {number}.").format(number=point + 1)
    if result and result.winner:
        return _("{side} made no mistake that changed the outcome.").format(
            side=result.winner.other.title
        )
    return _("Neither side made a mistake.")


def sentence(review: Review, index: int) -> str:
    if index == len(review.line.moves):
        return _ending(review)
    judgement, better = review.judgement(index), review.better_columns(index)
    if not judgement:
        return _("Working on this move…")
    if judgement.error:
        words = {
            (WIN, DRAW): _("{side}’s {move} turned a win into a draw"),
            (WIN, LOSS): _("{side}’s {move} turned a win into a loss"),
            (DRAW, LOSS): _("{side}’s {move} turned a draw into a loss"),
        }[judgement.before, judgement.after]
        if better and judgement.proven:
            words += (
                _("; column {better} wins")
                if judgement.before == WIN
                else _("; column {better} holds")
            )
    elif judgement.after > judgement.before:
        words = _("{side}’s {move} did more than any plain drop could")
    elif judgement.after == WIN:
        fastest = review.grade(index) is Grade.BEST
        words = (
            _("{side}’s {move} is the fastest way to win")
            if fastest
            else _("{side}’s {move} keeps the win")
        )
    elif judgement.after == DRAW:
        words = _("{side}’s {move} holds the draw")
    elif review.grade(index) is Grade.BEST:
        words = _("{side} was already losing, and {move} holds out longest")
    else:
        words = _("{side} was already losing, so {move} changed nothing")
    move = _played(review.line.moves[index])
    return words.format(side=judgement.side.title, move=move, better=better and better[0] + 1) + "."


def line_caption(review: Review, index: int) -> str:
    """Says whose win the numbered discs are."""
    line = review.explanation(index)
    if not line or not line.moves:
        return ""
    return _("The numbers show how {side} wins.").format(side=line.start.turn.title)

"""What a review says about each move, and Retry about a try."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ai.coach.engine_verdicts import opens_a_chip
from game.ai.coach.grading import Grade, Swing
from game.ai.coach.mistakes import ONE_MOVE_FAULTS, Fault, Mistake, is_safe
from game.ai.coach.tactics import choices, turns_to_win
from game.ai.exact.solver import DRAW, LOSS, WIN, Verdict
from game.language.i18n import _, ngettext
from game.modes.study.moments import Moments
from game.modes.study.retry import RetryGoal
from game.modes.study.review import Review
from game.rules.fourdrop.moves import Move
from game.rules.outcome import Ending
from game.rules.side import Side
from game.text.good_moves import find_name, find_text
from game.text.mistakes import error_name, error_text, withheld_text
from game.text.names import power_name, side_name
from game.text.results import draw_text

_LOSES_AT_ONCE = Verdict(LOSS, 1)


class VerdictTag(NamedTuple):
    """What stands over a column: how it ends, and then when, in three lengths."""

    ending: str
    in_full: str = ""
    in_brief: str = ""
    number: str = ""


def _winners_moves(verdict: Verdict) -> int:
    """None are needed where the loser's own pop ends the round."""
    if not verdict.plies or verdict.outcome not in (WIN, LOSS):
        return 0
    return (verdict.plies + (verdict.outcome == WIN)) // 2


def verdict_tag(verdict: Verdict) -> VerdictTag:
    if verdict.guess is not None:
        return VerdictTag({WIN: _("Good?"), DRAW: _("Even?"), LOSS: _("Bad?")}[verdict.guess])
    # Translators: over a column, and very short: what a drop there does. "in 5 moves" may follow.
    ending = {WIN: _("wins"), DRAW: _("draws"), LOSS: _("loses"), None: "?"}[verdict.outcome]
    if verdict == _LOSES_AT_ONCE:
        # Translators: very short. It follows "loses", of a move that ends the round at once.
        return VerdictTag(ending, _("now"), _("now"), "0")
    if not (count := _winners_moves(verdict)):
        return VerdictTag(ending)
    in_full = ngettext("in {count} move", "in {count} moves", count).format(count=count)
    # Translators: short for "in 5 moves".
    return VerdictTag(ending, in_full, _("in {count}").format(count=count), str(count))


def verdict_text(verdict: Verdict, side: Side) -> str:
    """Such as “Red loses in 5 moves”, where the number counts the winner's moves."""
    count = _winners_moves(verdict)
    if verdict.guess is not None:
        words = {
            WIN: _("Looks good for {side}"),
            DRAW: _("Looks even"),
            LOSS: _("Looks bad for {side}"),
        }[verdict.guess]
    elif verdict == _LOSES_AT_ONCE:
        words = _("{side} loses at once")
    elif count and verdict.outcome == WIN:
        words = ngettext("{side} wins in {count} move", "{side} wins in {count} moves", count)
    elif count:
        words = ngettext("{side} loses in {count} move", "{side} loses in {count} moves", count)
    else:
        words = {
            WIN: _("{side} wins"),
            DRAW: _("Draw"),
            LOSS: _("{side} loses"),
            None: _("Not proven"),
        }[verdict.outcome]
    return words.format(side=side_name(side), count=count)


def column_verdict_text(verdicts: Mapping[Move, Verdict], side: Side) -> str:
    """Of the moves in one column. Each that uses a power is named."""
    return ". ".join(
        ": ".join([*map(power_name, move.powers), verdict_text(verdict, side)])
        for move, verdict in verdicts.items()
    )


def _move_name(move: Move) -> str:
    """A power that only holds the opponent up changes nothing on the board, and is not named."""
    named = [power_name(spec.power) for spec in move.specs if not spec.wait]
    words = _("{power} in column {number}") if named else _("column {number}")
    return words.format(power=named[-1] if named else "", number=move.column + 1)


def move_title(review: Review, index: int, place: str | None = None) -> str:
    """Such as “Move 6: Missed block · Yellow”."""
    title, side = graded_move(review, index, place), review.line.positions[index].turn
    return f"{title} · {side_name(side)}" if review.grade(index) else title


def whose_move(review: Review, index: int, player: Side | None) -> str:
    position = review.line.positions[index]
    if review.outcome and index == len(review.line.moves):
        return _("The round is over")
    words = _("{side} to move")
    if review.mistake(index):
        words = _("Your error, as {side}") if position.turn is player else _("{side}’s error")
    return words.format(side=side_name(position.turn))


def graded_move(review: Review, index: int, place: str | None = None) -> str:
    place = place or _("Move {number}").format(number=index + 1)
    ruling, grade = review.ruling(index), review.grade(index)
    if not ruling or not grade:
        return place
    mistake, find = review.mistake(index), review.find(index)
    name = _("Best") if grade is Grade.BEST else _("Fine")
    name = error_name(mistake.name) if mistake else find_name(find) if find else name
    words = _("{place}: {grade}") if ruling.proven or find else _("{place}: {grade} (estimate)")
    return words.format(place=place, grade=name)


def heading(review: Review, moments: Moments, index: int) -> str:
    if review.withholds(index):
        return _("No verdicts here")
    if not review.line.moves and not review.outcome:
        lead = _analysed(review)[1]
        return verdict_text(lead, review.line.start.turn) if lead else _("Analyzing…")
    if index == len(review.line.moves):
        return _("The final position")
    turned = moments.turning_point()[1] == index and _changed_the_outcome(review, index)
    return move_title(review, index, _("Turning point") if turned else None)


def _changed_the_outcome(review: Review, index: int) -> bool:
    """The loser's plainest error may come when the round is lost already."""
    ruling = review.ruling(index)
    return bool(ruling and ruling.swing.cost)


def _analysed(review: Review) -> tuple[Move | None, Verdict | None]:
    """The best move at the start, if one is known, and how that position stands."""
    verdicts, lead = review.move_verdicts(0), review.lead(0)
    best = next(iter(review.better_moves(0)), None)
    if not verdicts or not lead:
        return None, None
    if best and lead.proven and verdicts[best].outcome == lead.outcome:
        is_distance_sure = lead.outcome == WIN or all(each.exact for each in verdicts.values())
        return best, verdicts[best] if is_distance_sure else Verdict(lead.outcome)
    return best if review.estimates else None, lead


def _analysis(review: Review) -> str:
    best, lead = _analysed(review)
    if not lead:
        return _("Working on this position…")
    if not best:
        return _("No move is proven to be the best.")
    words = {
        WIN: _("Playing {better} wins."),
        DRAW: _("Playing {better} holds the draw."),
        LOSS: _("Every move loses to best play."),
        None: _("Playing {better} looks strongest. That is an estimate."),
    }[lead.outcome]
    return words.format(better=_move_name(best))


def _how_it_ended(review: Review) -> str:
    """What the board does not show."""
    if not (outcome := review.outcome) or outcome.reason is Ending.SHAPE:
        return ""
    if not outcome.winner:
        return "" if outcome.reason is Ending.FULL_BOARD else draw_text(outcome)
    words = {
        Ending.RESIGNED: _("{side} resigned."),
        Ending.LEFT: _("{side} left."),
        Ending.TIME: _("{side} ran out of time."),
    }
    return words.get(outcome.reason, "").format(side=side_name(outcome.winner.other))


def _ending(review: Review, moments: Moments) -> str:
    result, (known, point) = review.line.end.result, moments.turning_point()
    if not known:
        return _("Looking for the turning point…")
    if point is not None and (ruling := review.ruling(point)) and ruling.swing.cost:
        words = _("The round turned at move {number}.")
        guessed = _("The round seems to have turned at move {number}.")
        return (words if ruling.swing.proven else guessed).format(number=point + 1)
    if point is not None:
        return _("The clearest error was move {number}.").format(number=point + 1)
    if review.unjudged:
        return _("A move from the position of your unfinished round is not judged.")
    if not all((swing := review.swing(i)) and swing.proven for i in range(len(review.line.moves))):
        return _("The engine found no turning point. That is an estimate.")
    if result and result.winner:
        words = _("{side} made no error that the coach can find.")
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
        (LOSS, False): _("{side} was already losing, and {move} gives nothing more away."),
    }[swing.after, best]


def _estimate(swing: Swing, best: bool, opens_chip: bool, knows_better: bool) -> str:
    if swing.cost and not knows_better:
        return _("{side}’s {move} looks costly.")
    if opens_chip and swing.cost:
        return _("{side}’s {move} lets {other} land on a chip, and {better} looks stronger.")
    if opens_chip and swing.before == LOSS:
        return _("{side} looks to be behind, and {move} lets {other} land on a chip.")
    if swing.cost:
        return _("{side}’s {move} looks costly, and {better} looks stronger.")
    if swing.before == LOSS:
        return _("{side} looks to be behind, and {move} changes little.")
    return _("{side}’s {move} looks strongest.") if best else _("{side}’s {move} looks sound.")


def _instead(mistake: Mistake, swing: Swing, remedy: Move | None) -> str:
    """What to play in its place. A missed win has said so already."""
    if not remedy or mistake.missed:
        return ""
    is_lost = swing.proven and swing.before == LOSS
    if mistake.fault in ONE_MOVE_FAULTS and not is_lost:
        words = (
            _("Playing {better} was safe.") if remedy.specs else _("A drop in {better} was safe.")
        )
    elif mistake.is_short and is_lost:
        words = _("Playing {better} lasts longer.")
    elif mistake.is_short:
        words = _("Playing {better} avoids that.")
    else:
        return ""
    return words.format(better=_move_name(remedy))


def _only_search(mistake: Mistake, side: Side) -> str:
    """The line is the win that was missed, or else the one that was allowed."""
    if not mistake.line:
        return _("Only deep search sees why.")
    count = turns_to_win(mistake.line)
    words = ngettext(
        "Only deep search sees why: {winner}’s win takes {count} move.",
        "Only deep search sees why: {winner}’s win takes {count} moves.",
        count,
    )
    return words.format(winner=side_name(side if mistake.missed else side.other), count=count)


def unfinished_here() -> str:
    return _("Your unfinished round stands at this very position.")


def reason_withheld() -> str:
    return _("The reason would show how to play on in your unfinished round.")


def sentence(review: Review, moments: Moments, index: int) -> str:
    if review.withholds(index):
        return unfinished_here()
    if review.withholds_reason(index):
        return reason_withheld()
    if not review.line.moves:
        return _how_it_ended(review) if review.outcome else _analysis(review)
    if index == len(review.line.moves):
        return f"{_how_it_ended(review)} {_ending(review, moments)}".strip()
    if not (ruling := review.ruling(index)):
        return _("Working on this move…")
    swing, mistake, remedy = ruling.swing, review.mistake(index), review.remedy(index)
    position = review.line.positions[index]
    if mistake and mistake.fault is not Fault.DEEP:
        return f"{error_text(mistake, swing.side)} {_instead(mistake, swing, remedy)}".strip()
    if find := review.find(index):
        return find_text(find, swing.side)
    best = review.grade(index) is Grade.BEST
    if not any(is_safe(position, move) for move in (review.line.moves[index], *choices(position))):
        pops = position.rules.pops_out
        words = _("{side} had no safe move left.") if pops else _("{side} had no safe drop left.")
    elif not swing.proven:
        opens_chip = opens_a_chip(position, review.line.moves[index])
        words = _estimate(swing, best, opens_chip, bool(remedy))
    elif mistake:
        words = f"{_error(swing, bool(remedy))} {_only_search(mistake, swing.side)}"
    else:
        words = _sound_move(swing, best)
    move = _move_name(review.line.moves[index])
    better = _move_name(remedy) if remedy else ""
    if remedy and not remedy.specs and remedy.column == review.line.moves[index].column:
        better = _("a plain drop there")
    side, other = side_name(swing.side), side_name(swing.side.other)
    return words.format(side=side, other=other, move=move, better=better)


def _refutation(swing: Swing, mistake: Mistake) -> str:
    if mistake.missed and mistake.is_short:
        return withheld_text(mistake)
    if mistake.fault is not Fault.DEEP:
        return error_text(mistake, swing.side)
    if not swing.proven:
        return _("The engine’s estimate favors another move.")
    if swing.after == LOSS and mistake.line and not mistake.missed:
        count = turns_to_win(mistake.line)
        return ngettext(
            "That loses in {count} move, though only deep search sees why.",
            "That loses in {count} moves, though only deep search sees why.",
            count,
        ).format(count=count)
    if swing.after == LOSS:
        return _("That loses, though only deep search sees why.")
    return _("That only draws, and another move wins. Only deep search sees why.")


def retry_note(goal: RetryGoal) -> tuple[str, str]:
    """The words, and the role of their colour."""
    table, state = goal.table, goal.table.state
    if not goal.tried:
        return _("Your tokens and records are not touched."), "ink"
    if goal.refuted and (ruling := goal.refuted[1]).mistake:
        return " ".join([_refutation(ruling.swing, ruling.mistake), _("Try again.")]), "bad"
    if state.outcome and not table.playing_out:
        lost = state.outcome.winner is state.line.start.turn.other
        return _("Start over, or go back to the review."), "bad" if lost else "good"
    if len(state.line.moves) > 2:
        return _("Play on against the bot."), "ink"
    praise = {
        WIN: _("That wins."),
        DRAW: _("That holds the draw."),
        LOSS: _("That holds on, in a round that was already lost to best play.")
        if goal.is_lost
        else _("That loses to best play, and no other move looks better."),
        None: _("That is not proven either way."),
    }[goal.tried.outcome]
    if goal.tried.guess is not None:
        praise = _("That looks sound.")
    elif goal.tried.outcome == WIN and (count := _winners_moves(goal.tried)):
        words = ngettext("That wins in {count} move.", "That wins in {count} moves.", count)
        praise = words.format(count=count)
    return " ".join([praise, _("Now play on against the bot.")]), "good"

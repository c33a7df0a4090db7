"""What a lesson's teacher says, beside the sentences in data/lessons.json."""

from game.language.i18n import _, ngettext
from game.modes.lessons.book import Task, Want
from game.modes.lessons.goals import TaskGoal
from game.modes.lessons.wrong_tries import TryFault, WrongTry
from game.modes.study.goal import GoalPhase
from game.rules.fourdrop.moves import Move
from game.rules.fourdrop.threats import fours_through
from game.rules.fourdrop.variant import CLASSIC
from game.text.names import power_name


def reason(wrong_try: WrongTry, task: Task) -> str:
    count = fours_through((wrong_try.column, wrong_try.line.start.height(wrong_try.column)))
    is_first = wrong_try.line.start == task.start
    sentences = {
        TryFault.MISSED_WIN: _("You had four to make, and that is not it."),
        TryFault.MISSED_BLOCK: _("Yellow was threatening four in column {column}, and makes it."),
        TryFault.SET_UP_WIN: _("That lifts Yellow to its four in column {column}."),
        TryFault.SET_UP_POP: _("Then Yellow pops column {column}, and wins."),
        TryFault.HANDED_OVER: _("Column {column} falls, and that finishes Yellow’s line."),
        TryFault.ALLOWED_TWO: _("Then Yellow plays column {column}, and one block is not enough."),
        TryFault.SPOILED: _("That is right under your own threat, so Yellow gets to block it."),
        TryFault.ONE_THREAT: _("That gives Yellow just one four to stop, in column {column}."),
        TryFault.GAVE_CHIP: _("That lifts Yellow to the chip in column {column}."),
        TryFault.OFF_CENTRE: ngettext(
            "Only {count} line of four runs through that hole. Another has more.",
            "Only {count} lines of four run through that hole. Another has more.",
            count,
        ),
        TryFault.OTHER: _(task.miss) if is_first else _("There is a quicker way to your four."),
    }
    if not _needs_four(task):
        sentences |= {
            TryFault.MISSED_WIN: _("You had a win to take, and that is not it."),
            TryFault.MISSED_BLOCK: _("Yellow was threatening to win in column {column}, and does."),
            TryFault.SET_UP_WIN: _("That lifts Yellow to its win in column {column}."),
            TryFault.ONE_THREAT: _("Yellow has just one threat to stop, in column {column}."),
            TryFault.OTHER: _(task.miss) if is_first else _("There is a quicker way to win."),
        }
    return sentences[wrong_try.fault].format(column=wrong_try.column + 1, count=count)


def _needs_four(task: Task) -> bool:
    return task.start.rules.line == CLASSIC.red.line


def _tip(move: Move) -> str:
    if powers := move.powers:
        words = _("Press {power}, and then try column {column}.")
        return words.format(power=power_name(powers[0]), column=move.column + 1)
    return _("Try column {column}.").format(column=move.column + 1)


def remark(goal: TaskGoal) -> str:
    task, line = goal.task, goal.line
    if goal.phase is GoalPhase.MET:
        return _(task.praise)
    if goal.wrong_try:
        return " ".join([reason(goal.wrong_try, task), *([_tip(goal.tip)] if goal.tip else [])])
    if not line.moves:
        return _(task.ask)
    if task.want is Want.OUTLAST:
        return _("Right. Now watch the other columns fill.")
    if goal.phase is not GoalPhase.TO_MOVE:
        return _("Right.")
    if line.positions[-2].turn is line.end.turn:
        return _("Right. Now the second drop.")
    if not line.end.winning_columns(line.end.turn):
        return _("Right. Go on.")
    return _("Now make four.") if _needs_four(task) else _("Now finish your line.")

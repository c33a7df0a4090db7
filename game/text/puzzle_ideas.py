"""A puzzle's idea in one sentence, and how the opponent punishes a wrong move."""

from game.ai.coach.ideas import Idea
from game.ai.coach.shapes import Trap, TrapKind, final_threat, trap_in
from game.language.i18n import _
from game.modes.puzzles.themes import themes
from game.rules.fourdrop.moves import Line, Move, Moved
from game.rules.fourdrop.puzzle import Theme
from game.rules.fourdrop.variant import Effect, Then
from game.text.names import power_name, side_name


def idea_name(idea: Idea) -> str:
    """Under other rules, what wins may not be a four."""
    is_other_shape = idea.theme is Theme.FOUR and idea.win and not final_threat(idea.win).is_four
    return _("The winning move") if is_other_shape else _(themes()[idea.theme].name)


def idea_text(idea: Idea) -> str:
    move, rival = idea.line.moves[0], side_name(idea.line.start.turn.other)
    if not idea.win:
        words = _("Your move in column {column} keeps {rival} from winning.")
        return words.format(column=move.column + 1, rival=rival)
    if not idea.is_defence:
        return _trap_sprung(idea) if idea.trap.ply else _win_at_once(idea.line)
    how = _how(idea.win, idea.trap)
    if not idea.instead:
        words = _("{rival} threatened to win {how}, and your disc has filled that hole.")
        if not Moved.of(idea.line, 0).blocks or move.column != idea.win.moves[0].column:
            words = _("{rival} threatened to win {how}, but cannot after {move}.")
        return words.format(rival=rival, how=how, move=move_name(move))
    *others, last = (str(each.column + 1) for each in idea.instead)
    if move.specs and not others:
        words = _("After {move} in place of {own}, {rival} wins {how}.")
    elif others:
        words = _("A drop in column {columns} or {last} would have let {rival} win right above it.")
    elif idea.win.moves == (Move(int(last) - 1),) * 2:
        words = _("A drop in column {last} would have let {rival} win right above it.")
    elif idea.trap.ply:
        words = _("Had you chosen {move}, {rival} could have forced a win {how}.")
    else:
        words = _("Had you chosen {move}, {rival} would have won {how}.")
    columns = ", ".join(others)
    return words.format(
        columns=columns,
        own=move_name(move),
        last=last,
        rival=rival,
        move=move_name(idea.instead[0]),
        how=how,
    )


def punishment_text(win: Line) -> str:
    """`win` starts with the wrong move, and ends in the opponent's four."""
    trap = trap_in(win)
    words = _("Then {rival} forces a win {how}.") if trap.ply else _("Then {rival} wins {how}.")
    return words.format(rival=side_name(win.start.turn.other), how=_how(win, trap))


def move_name(move: Move) -> str:
    # Translators: it follows “after”, “with” or “chose”. The power is Steal, Pop or the like.
    words = _("{power} in column {column}") if move.specs else _("a drop in column {column}")
    return words.format(power=_power(move), column=move.column + 1)


def _power(move: Move) -> str:
    return power_name(move.powers[-1]) if move.specs else ""


def _columns(win: Line, trap: Trap) -> dict[str, int]:
    """The column that wins, and of two threats the left and the right."""
    column = win.moves[-1].column
    both = sorted({threat.column for threat in trap.threats}, key=lambda each: each != column)[:2]
    one = both[0] if trap.shape is TrapKind.STACKED else column
    return {"column": one + 1, "left": min(both) + 1, "right": max(both) + 1}


def _last_power(win: Line) -> str:
    """The power of the winner's last turn, if that has one."""
    winner = final_threat(win).side
    for position, move in reversed(win.steps):
        if position.turn is not winner:
            break
        if move.specs:
            return _power(move)
    return ""


def _how(win: Line, trap: Trap) -> str:
    """It follows “wins”."""
    power, column = _last_power(win), win.moves[-1].column
    if trap.shape is TrapKind.OPEN_THREE:
        words = _("with a three that is open in columns {left} and {right}")
    elif trap.shape is TrapKind.DOUBLE:
        words = _("with a double threat in columns {left} and {right}")
    elif trap.shape is TrapKind.STACKED:
        words = _("with a stacked threat in column {column}")
    elif trap.shape is TrapKind.SQUEEZE and win.moves[-2:] == (Move(column),) * 2:
        words = _("by making you drop under the threat in column {column}")
    else:
        words = _("with {power} in column {column}") if power else _("in column {column}")
    return words.format(power=power, **_columns(win, trap))


def _win_at_once(line: Line) -> str:
    move, four = line.moves[-1], final_threat(line)
    across, up = (len(set(each)) > 1 for each in zip(*four.cells, strict=True))
    if len(line.moves) > 1:
        words = _("{power} gave you a second drop, which won in column {column}.")
    elif move.effect is Effect.PULL:
        words = _("{power} let column {column} fall, and that finished your line.")
    elif not move.drops:
        words = _("{power} in column {column} gave you the last disc that you needed.")
    elif not four.is_four:
        words = _("Your drop in column {column} filled the last hole of a winning shape.")
    elif across and up:
        words = _("Your drop in column {column} finished a four on the slant.")
    elif across:
        words = _("Your drop in column {column} finished a four along row {row}.")
    else:
        words = _("Your drop in column {column} put a fourth disc on top of your three.")
    return words.format(power=_last_power(line), column=move.column + 1, row=four.row + 1)


def _trap_sprung(idea: Idea) -> str:
    line, trap, power = idea.line, idea.trap, _last_power(idea.line)
    stuck, row = line.positions[trap.ply], final_threat(line).row
    if idea.theme is Theme.ROWS:
        odd = _(
            "After your drop in column {first}, your threat in column {column} waited on an odd "
            "row until {rival} had no safe drop."
        )
        even = _(
            "After your drop in column {first}, your threat in column {column} waited on an even "
            "row until {rival} had no safe drop."
        )
        words = even if row % 2 else odd
    elif trap.shape is TrapKind.OPEN_THREE:
        words = _("{after}, your three was open at both ends, in columns {left} and {right}.")
    elif trap.shape is TrapKind.DOUBLE:
        words = _(
            "{after}, you threatened columns {left} and {right}, and one disc cannot block both."
        )
    elif trap.is_seven:
        words = _(
            "{after}, your 7 stacked two threats in column {column}: blocking one opens the other."
        )
    elif trap.shape is TrapKind.STACKED:
        words = _(
            "{after}, two threats were stacked in column {column}: blocking one opens the other."
        )
    elif trap.shape is TrapKind.SQUEEZE:
        words = _("{after}, {rival} had no safe drop left, and you won in column {column}.")
    elif stuck.safe_columns and set(stuck.safe_columns) <= set(stuck.shut):
        words = _(
            "{after}, {rival} was shut out of every safe column, and you won in column {column}."
        )
    elif power:
        words = _("{after}, {rival} could not stop your {power}, which won in column {column}.")
    else:
        words = _("{after}, {rival} had no way to stop you, and you won in column {column}.")
    names = {"after": _lead_up(line.first(trap.ply), trap), "rival": side_name(stuck.turn)}
    first = line.moves[0].column + 1
    return words.format(**names, first=first, power=power, **_columns(line, trap))


def _first_move_s_work(line: Line, trap: Trap) -> str:
    """In a long win it is the first move that the player had to find, so it is named first."""
    first = Moved.of(line, 0)
    if Moved.of(line, 1).blocks:
        # Translators: these open a sentence, and a comma follows them.
        return _("Column {first} forced a block; after disc {number}")
    if first.blocks:
        return _("Column {first} blocked just in time; after disc {number}")
    if any(first.cell in threat.cells for threat in trap.threats):
        return _("Column {first} began the trap; after disc {number}")
    return _("Column {first} prepared the way; after disc {number}")


def _lead_up(line: Line, trap: Trap) -> str:
    """How the trap came about. The picture numbers the player's moves."""
    own = [
        Moved.of(line, ply) for ply, (at, _m) in enumerate(line.steps) if at.turn is line.start.turn
    ]
    first, bought = own[0], next((moved for moved in own if moved.move.specs), None)
    drops_twice = bought is not None and bought.move.then is not Then.NOTHING
    if not bought and len(own) > 1:
        words = _first_move_s_work(line, trap)
    elif not bought and first.takes_chip:
        # Translators: these open a sentence, and a comma follows them.
        words = _("After you took the chip in column {first}")
    elif not bought:
        words = _("After your drop in column {first}")
    elif bought is not first and first.takes_chip and bought in own[-1 - drops_twice :]:
        words = _("After the chip in column {first} and then {power} in column {column}")
    elif drops_twice and own[-2:][0] is bought:
        words = _("After the two drops of your {power}")
    elif bought.after.ice and bought is own[-1]:
        words = _("After {power} iced column {column}")
    elif bought.after.ice:
        words = _("After {power} iced column {column} and you played disc {number}")
    elif bought is not own[-1]:
        words = _("After {power} in column {column} and then disc {number}")
    else:
        words = _("After {power} in column {column}")
    move = (bought or first).move
    columns = {"first": first.move.column + 1, "column": move.column + 1}
    return words.format(**columns, number=len(own), power=_power(move))

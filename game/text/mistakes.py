"""The name of each error, and what it means."""

from game.ai.coach.mistakes import Fault, Mistake, Name
from game.ai.coach.shapes import Trap, TrapKind
from game.language.i18n import _
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.variant import Effect
from game.rules.power import Power
from game.rules.side import Side
from game.text.names import power_name, side_name


def error_name(name: Name) -> str:
    fault, shape = name
    if fault is Fault.ALLOWED:
        return {
            TrapKind.OPEN_THREE: _("Allowed an open three"),
            TrapKind.DOUBLE: _("Allowed a double threat"),
            TrapKind.STACKED: _("Allowed a stacked threat"),
            TrapKind.SQUEEZE: _("Ran out of safe drops"),
            TrapKind.PLAIN: _("Allowed a forced win"),
        }[shape]
    if fault is Fault.MISSED:
        return {
            TrapKind.OPEN_THREE: _("Missed an open three"),
            TrapKind.DOUBLE: _("Missed a double threat"),
            TrapKind.STACKED: _("Missed a stacked threat"),
            TrapKind.SQUEEZE: _("Missed a waiting move"),
            TrapKind.PLAIN: _("Missed a forced win"),
        }[shape]
    return {
        Fault.MISSED_WIN: _("Missed win"),
        Fault.MISSED_BLOCK: _("Missed block"),
        Fault.SET_UP: _("Set up their win"),
        Fault.HANDED_OVER: _("Popped into a loss"),
        Fault.SPOILED: _("Spoiled own threat"),
        Fault.ROWS: _("Lost the fight for rows"),
        Fault.DEEP: _("Deep error"),
    }[fault]


def trap_text(trap: Trap, line: Line) -> str:
    """To be formatted with the `loser`, and the `number` of the disc that springs the trap."""
    if trap.shape is TrapKind.PLAIN:
        return _("It ends with a pop.") if ends_in_a_pop(line) else ""
    if Power.POP in (move := line.moves[trap.ply - 1]).powers:
        return _("After pop {number}, {loser} has no defense.")
    if move.effect in (Effect.PULL, Effect.STONE):  # It leaves no disc to point at.
        return _("After move {number}, {loser} has no defense.")
    return {
        TrapKind.OPEN_THREE: _("After disc {number}, a three is open at both ends."),
        TrapKind.DOUBLE: _("Disc {number} makes two threats at once."),
        TrapKind.STACKED: _("After disc {number}, blocking one threat sets up the one above."),
        TrapKind.SQUEEZE: _("After disc {number}, {loser} has no safe drop."),
    }[trap.shape]


def ends_in_a_pop(line: Line | None) -> bool:
    return line is not None and any(move.effect is Effect.PULL for move in line.moves[-1:])


def error_text(mistake: Mistake, side: Side) -> str:
    """What the picture shows. A deep error has no such sentence."""
    threat = mistake.trap.threats[0]
    line = mistake.line if mistake.is_short else None
    bought = line.moves[0].powers if line and line.moves else []
    power = power_name(bought[0]) if bought else ""
    if line and mistake.fault in (Fault.ALLOWED, Fault.MISSED):
        words = f"{_forced_text(mistake, power)} {trap_text(mistake.trap, line)}".strip()
    elif mistake.fault is Fault.HANDED_OVER:
        words = _("Column {column} falls, and that finishes {other}’s line.")
    elif power:
        words = {
            Fault.MISSED_WIN: _("{side} could have won with {power} in column {column}."),
            Fault.MISSED_BLOCK: _(
                "{other} threatened to win with {power} in column {column}, and now does."
            ),
            Fault.SET_UP: _("This move lets {other} win with {power} in column {column}."),
        }[mistake.fault]
    elif mistake.fault is Fault.ROWS:
        words = _rows_text(mistake.missed, odd=threat.row % 2 == 0)
    elif not threat.is_four:
        words = {
            Fault.MISSED_WIN: _("{side} could have won in column {column}."),
            Fault.SPOILED: _("Dropping under its own threat lets {other} block column {column}."),
        }.get(mistake.fault, _("This move lets {other} win in column {column}."))
    else:
        words = {
            Fault.MISSED_WIN: _("{side} could have made four in column {column}."),
            Fault.MISSED_BLOCK: _("{other} threatened four in column {column}, and now makes it."),
            Fault.SET_UP: _("This move lets {other} make four in column {column}."),
            Fault.SPOILED: _(
                "{side} had a four waiting in column {column}. Dropping under it lets {other} "
                "block it."
            ),
        }[mistake.fault]
    names = {"side": side_name(side), "other": side_name(side.other), "power": power}
    loser = side_name(threat.side.other)
    return words.format(**names, loser=loser, number=mistake.trap.ply, column=threat.column + 1)


def _forced_text(mistake: Mistake, power: str) -> str:
    return {
        (True, True): _("{side} had a forced win, with {power}."),
        (True, False): _("{side} had a forced win."),
        (False, True): _("{other} now wins by force, with {power}."),
        (False, False): _("{other} now wins by force."),
    }[mistake.missed, bool(power)]


def _rows_text(missed: bool, odd: bool) -> str:
    return {
        (False, True): _(
            "{other}’s threat is on an odd row. With best play {side} now runs out of safe drops, "
            "and must play under it."
        ),
        (False, False): _(
            "{other}’s threat is on an even row. With best play {side} now runs out of safe "
            "drops, and must play under it."
        ),
        (True, True): _(
            "{side}’s threat is on an odd row. With best play {other} would have run out of safe "
            "drops, and played under it."
        ),
        (True, False): _(
            "{side}’s threat is on an even row. With best play {other} would have run out of safe "
            "drops, and played under it."
        ),
    }[missed, odd]


def withheld_text(mistake: Mistake) -> str:
    """For a try that passed over a win. It must not give the answer away."""
    if mistake.fault is Fault.MISSED_WIN and mistake.better[0].specs:
        return _("One move wins right now.")
    if mistake.fault is Fault.MISSED_WIN:
        is_four = mistake.trap.threats[0].is_four
        return _("One drop makes four right now.") if is_four else _("One drop wins right now.")
    return _("There is a forced win here, and that move lets it go.")

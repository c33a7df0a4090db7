"""The name of each error, and what it means."""

from game.ai.coach.shapes import Shape
from game.ai.coach.slips import Fault, Name, Slip
from game.language.i18n import _
from game.rules.side import Side
from game.text.names import power_name, side_name


def error_name(name: Name) -> str:
    fault, shape = name
    if fault is Fault.ALLOWED:
        return {
            Shape.OPEN_THREE: _("Allowed an open three"),
            Shape.DOUBLE: _("Allowed a double threat"),
            Shape.STACKED: _("Allowed a stacked threat"),
            Shape.SQUEEZE: _("Ran out of safe drops"),
            Shape.PLAIN: _("Allowed a forced win"),
        }[shape]
    if fault is Fault.MISSED:
        return {
            Shape.OPEN_THREE: _("Missed an open three"),
            Shape.DOUBLE: _("Missed a double threat"),
            Shape.STACKED: _("Missed a stacked threat"),
            Shape.SQUEEZE: _("Missed a waiting move"),
            Shape.PLAIN: _("Missed a forced win"),
        }[shape]
    return {
        Fault.MISSED_WIN: _("Missed win"),
        Fault.MISSED_BLOCK: _("Missed block"),
        Fault.SET_UP: _("Set up their win"),
        Fault.SPOILED: _("Spoiled own threat"),
        Fault.ROWS: _("Lost the fight for rows"),
        Fault.DEEP: _("Deep error"),
    }[fault]


def trap_text(shape: Shape) -> str:
    """To be formatted with the `loser`, and the `number` of the disc that springs the trap."""
    return {
        Shape.OPEN_THREE: _("After disc {number}, a three is open at both ends."),
        Shape.DOUBLE: _("Disc {number} makes two threats at once."),
        Shape.STACKED: _("After disc {number}, blocking one threat sets up the one above."),
        Shape.SQUEEZE: _("After disc {number}, {loser} has no safe drop."),
        Shape.PLAIN: "",
    }[shape]


def error_text(slip: Slip, side: Side) -> str:
    """What the picture shows. A deep error has no such sentence."""
    threat = slip.trap.threats[0]
    bought = slip.line.moves[0].powers if slip.line and slip.is_short else []
    power = power_name(bought[0]) if bought else ""
    if slip.fault in (Fault.ALLOWED, Fault.MISSED):
        words = f"{_forced_text(slip, power)} {trap_text(slip.trap.shape)}".strip()
    elif slip.fault is Fault.ROWS:
        words = _rows_text(slip.missed, odd=threat.row % 2 == 0)
    elif not threat.is_four:
        words = {
            Fault.MISSED_WIN: _("{side} could have won in column {column}."),
            Fault.SPOILED: _("Dropping under its own threat lets {other} block column {column}."),
        }.get(slip.fault, _("This move lets {other} win in column {column}."))
    else:
        words = {
            Fault.MISSED_WIN: _("{side} could have made four in column {column}."),
            Fault.MISSED_BLOCK: _("{other} threatened four in column {column}, and now makes it."),
            Fault.SET_UP: _("This move lets {other} make four in column {column}."),
            Fault.SPOILED: _(
                "{side} had a four waiting in column {column}. Dropping under it lets {other} "
                "block it."
            ),
        }[slip.fault]
    names = {"side": side_name(side), "other": side_name(side.other), "power": power}
    loser = side_name(threat.side.other)
    return words.format(**names, loser=loser, number=slip.trap.ply, column=threat.column + 1)


def _forced_text(slip: Slip, power: str) -> str:
    return {
        (True, True): _("{side} had a forced win, with {power}."),
        (True, False): _("{side} had a forced win."),
        (False, True): _("{other} now wins by force, with {power}."),
        (False, False): _("{other} now wins by force."),
    }[slip.missed, bool(power)]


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


def withheld_text(slip: Slip) -> str:
    """For a try that passed over a win. It must not give the answer away."""
    if slip.fault is Fault.MISSED_WIN:
        is_four = slip.trap.threats[0].is_four
        return _("One drop makes four right now.") if is_four else _("One drop wins right now.")
    return _("There is a forced win here, and that move lets it go.")

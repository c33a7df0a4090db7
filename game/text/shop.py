"""The shop's messages, and what a hint says."""

from game.ai.bots.levels import Level
from game.ai.coach.adviser import Hint
from game.ai.coach.good_moves import Point
from game.ai.exact.solver import DRAW, LOSS, WIN
from game.language.i18n import _, ngettext
from game.match.table import Table
from game.modes.quick.hints import Hints
from game.rules.events import Refunded
from game.rules.fourdrop.round import Round
from game.rules.power import Power
from game.text.good_moves import hint_reason
from game.text.names import level_name, power_name

_SURE = (Point.FOUR, Point.FORCES, Point.BLOCKS, Point.ONLY_SAFE)


def hint_message(hint: Hint) -> str:
    verdict, good_move = hint.verdict, hint.good_move
    if good_move:
        # A win or a block is right whatever the search could prove.
        sure = verdict.exact or verdict.outcome == WIN or good_move.point in _SURE
        words = _("Hint: {reason}") if sure else _("Hint: {reason} (an estimate)")
        return words.format(reason=hint_reason(good_move))
    if count := hint.moves_to_win:
        return ngettext(
            "Hint: Wins in {count} move, which only deep search sees",
            "Hint: Wins in {count} moves, which only deep search sees",
            count,
        ).format(count=count)
    if verdict.outcome == DRAW and hint.only:
        return _("Hint: The only move that holds the draw, as deep search shows")
    if verdict.outcome == LOSS and verdict.exact:
        return _("Hint: Holds out longest")
    return {
        WIN: _("Hint: Wins by force, which only deep search sees"),
        DRAW: _("Hint: Holds the draw, as deep search shows"),
        LOSS: _("Hint: Looks toughest (an estimate)"),
        None: _("Hint: Looks strongest (an estimate)"),
    }[verdict.outcome]


def refund_message(refunds: list[Refunded], unused: bool = False) -> str:
    count = sum(refund.price for refund in refunds)
    names = ", ".join(power_name(refund.power) for refund in refunds)
    cancelled = ngettext(
        "{power} cancelled: {count} token refunded",
        "{power} cancelled: {count} tokens refunded",
        count,
    )
    left_over = ngettext(
        "{powers} not used: {count} token refunded",
        "{powers} not used: {count} tokens refunded",
        count,
    )
    return (left_over if unused else cancelled).format(power=names, powers=names, count=count)


def _effect(power: Power, medal: Level | None) -> str:
    effect = {
        Power.HINT: _("Hint marks the best column."),
        Power.FREEZE: _("Freeze makes your opponent wait 4 seconds."),
        Power.EXTRA_TURN: _("Extra Turn gives you a second drop."),
        Power.POP: _("Pop removes a top disc."),
        Power.STEAL: _("Steal makes a top disc yours."),
    }[power]
    return " ".join([effect, _("Using it forfeits this round’s medal.")]) if medal else effect


def news_message(table: Table[Round], hints: Hints) -> str:
    """About whatever is armed or under way, if anything is."""
    armed = table.state.powers(table.player)
    if table.countdown:
        return _("Freeze: the turn waits for 4 seconds")
    if table.state.outcome and not table.playing_out:
        return _("Play again, or review the round.")
    if Power.POP in armed:
        return _("Pop armed: pick a column to remove its top disc")
    if Power.STEAL in armed:
        return _("Steal armed: pick one of your opponent’s top discs")
    if hints.wanted:
        hint = hints.shown
        return hint_message(hint) if hint else _("Looking for the best move…")
    if Power.FREEZE in armed and Power.EXTRA_TURN in armed:
        return _("Freeze and Extra Turn are armed for your next drop")
    if Power.FREEZE in armed:
        return _("Freeze armed: your next move freezes your opponent")
    if Power.EXTRA_TURN in armed:
        return _("Extra Turn armed: you keep the turn after this drop")
    return _("Assisted round: it pays no more tokens.") if table.state.used_undo else ""


def resting_message(
    state: Round, power: Power | None, medal: Level | None, shop_button: str | None
) -> str:
    """`power` has the pointer or the focus, and `medal` is one that the round can still win."""
    if power:
        said = _effect(power, medal)
    elif state.aids.rewinds:
        free = _("Classic rules: Undo and Redo are free.")
        return " ".join([free, _("They and Hint forfeit the medal.")]) if medal else free
    elif medal:
        said = _("A purchase forfeits the {bot} medal this round.").format(bot=level_name(medal))
    else:
        said = _("Good moves earn tokens to spend on powers.")
    way = _("{button} goes to the shop.").format(button=shop_button)
    return f"{said} {way}" if shop_button else said

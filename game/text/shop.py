"""The shop's messages, and what a hint says."""

from game.ai.adviser import Hint
from game.ai.levels import Level
from game.ai.solver import DRAW, LOSS, WIN
from game.i18n import _, ngettext
from game.match.table import Table
from game.rules.powers import PRICES, Power
from game.text.names import level_name, power_name, side_name


def hint_message(hint: Hint) -> str:
    verdict, count = hint.verdict, hint.moves_to_win or 0
    if count == 1:
        words = _("Hint: Wins now")
    elif count and hint.blocks:
        words = ngettext(
            "Hint: Blocks {side}, and wins in {count} move",
            "Hint: Blocks {side}, and wins in {count} moves",
            count,
        )
    elif count:
        words = ngettext("Hint: Wins in {count} move", "Hint: Wins in {count} moves", count)
    elif hint.blocks:
        words = _("Hint: Blocks {side}")
    elif verdict.outcome == DRAW and hint.only:
        words = _("Hint: The only move that holds the draw")
    elif verdict.outcome == LOSS and verdict.exact:
        words = _("Hint: Holds out longest")
    else:
        words = {
            WIN: _("Hint: Wins by force"),
            DRAW: _("Hint: Holds the draw"),
            LOSS: _("Hint: Looks toughest (an estimate)"),
            None: _("Hint: Looks strongest (an estimate)"),
        }[verdict.outcome]
    return words.format(side=hint.blocks and side_name(hint.blocks), count=count)


def refund_message(power: Power) -> str:
    words = ngettext(
        "{power} cancelled: {count} token refunded",
        "{power} cancelled: {count} tokens refunded",
        PRICES[power],
    )
    return words.format(power=power_name(power), count=PRICES[power])


def _effect(power: Power, medal: Level | None) -> str:
    effect = {
        Power.HINT: _("Hint marks the best column."),
        Power.FREEZE: _("Freeze makes your opponent wait 4 seconds."),
        Power.EXTRA_TURN: _("Extra Turn gives you a second drop."),
        Power.POP: _("Pop removes a top disc."),
        Power.STEAL: _("Steal makes a top disc yours."),
    }[power]
    return f"{effect} {_('Using it forfeits this round’s medal.')}" if medal else effect


def news_message(table: Table) -> str:
    """About whatever is armed or under way, if anything is."""
    match, armed = table.match, table.shop.armed
    if match.countdown:
        return _("Freeze: the turn waits for 4 seconds")
    if match.state.outcome and not match.playing_out:
        return _("Play again, or review the round.")
    if Power.POP in armed:
        return _("Pop armed: pick a column to remove its top disc")
    if Power.STEAL in armed:
        return _("Steal armed: pick one of your opponent’s top discs")
    if table.hints.wanted:
        hint = table.hints.shown
        return hint_message(hint) if hint else _("Looking for the best move…")
    if Power.FREEZE in armed and Power.EXTRA_TURN in armed:
        return _("Freeze and Extra Turn are armed for your next drop")
    if Power.FREEZE in armed:
        return _("Freeze armed: your next move freezes your opponent")
    if Power.EXTRA_TURN in armed:
        return _("Extra Turn armed: you keep the turn after this drop")
    return _("Assisted round: it pays no more tokens.") if match.state.used_undo else ""


def resting_message(
    table: Table, ware: Power | None, medal: Level | None, shop_button: str | None
) -> str:
    """`ware` has the pointer or the focus, and `medal` is one that the round can still win."""
    if ware:
        said = _effect(ware, medal)
    elif table.record.rules.rewinds:
        free = _("Classic rules: Undo and Redo are free.")
        return f"{free} {_('They and Hint forfeit the medal.')}" if medal else free
    elif medal:
        said = _("A purchase forfeits the {bot} medal this round.").format(bot=level_name(medal))
    else:
        said = _("Good moves earn tokens to spend on powers.")
    return (
        f"{said} {_('{button} goes to the shop.').format(button=shop_button)}"
        if shop_button
        else said
    )

"""What is said during a match, and at its end."""

from collections.abc import Callable

from game.ai.bots.levels import Level
from game.language.i18n import _
from game.match.opponents import credited_level
from game.match.series import Player, Series, Terms
from game.modes.tour.cast import cast, floor_of
from game.rules.events import Moved
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.moves import Kind
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.powers import PRICES, Power
from game.rules.outcome import Ending
from game.store.names import GUEST
from game.text.names import headline_name, level_name, power_name, shown_player, side_name

Names = dict[Side, str]


def bot_name(bot: str, duel: bool) -> str:
    """The top Duel bot is not perfect, and is not called so."""
    if bot in cast():
        return _(cast()[bot].name)
    if not duel and (level := credited_level(Player(bot=bot))):
        return level_name(level)
    return _("Master") if bot == "master" else level_name(Level(bot))


def rules_name(duel: bool) -> str:
    return _("Duel") if duel else _("Classic")


def player_name(player: Player, duel: bool, profile_name: Callable[[str], str]) -> str:
    if player.bot:
        name = bot_name(player.bot, duel)
        return name if player.bot in cast() else _("{level} AI").format(level=name)
    return shown_player(profile_name(player.profile) if player.profile else player.friend or GUEST)


def names_in(terms: Terms, profile_name: Callable[[str], str]) -> Names:
    """Two of one name, such as two guests, go by their colours."""
    names = {side: player_name(p, terms.duel, profile_name) for side, p in terms.players.items()}
    return names if len(set(names.values())) == 2 else {side: side_name(side) for side in Side}


def caption(series: Series) -> str:
    rules, count = rules_name(series.terms.duel), series.terms.best_of
    if series.terms.bout and series.terms.opponent:
        rules = _(floor_of(series.terms.opponent).name)
    words = _("{rules} · round {number} of {count}") if count > 1 else _("{rules} · one round")
    return words.format(rules=rules, number=series.round_number, count=count)


def headline(series: Series, names: Names) -> str:
    outcome = series.state.outcome
    if not outcome or not outcome.winner:
        return _("Draw — board full!")
    whole = _("{name} wins the bout!") if series.terms.bout else _("{name} wins the match!")
    words = whole if series.winner else _("{name} wins the round!")
    return words.format(name=headline_name(names[outcome.winner], outcome.winner))


def standing(series: Series, names: Names) -> str:
    """Follows the headline."""
    outcome, (low, high) = series.state.outcome, sorted(map(series.wins, Side))
    if series.winner and series.terms.bout:
        words = _("The bout ends {high}–{low}.")
    elif series.winner:
        words = _("The match ends {high}–{low}.")
    else:
        words = _("{name} leads {high}–{low}.") if high > low else _("It is {high}–{low}.")
    said = words.format(name=names[max(Side, key=series.wins)], high=high, low=low)
    if outcome and outcome.winner and outcome.reason is Ending.RESIGNED:
        return _("{name} resigned. {score}").format(name=names[outcome.winner.other], score=said)
    if outcome and outcome.winner and outcome.reason is Ending.LEFT:
        return _("{name} was away too long. {score}").format(
            name=names[outcome.winner.other], score=said
        )
    if outcome and not outcome.winner:
        return _("{score} A drawn round is played again.").format(score=said)
    return said


def head_to_head(record: tuple[int, int], name: str, rival: str) -> str:
    words = _("Matches: {name} {won}, {rival} {lost}.")
    return words.format(name=name, rival=rival, won=record[0], lost=record[1])


def purchase(name: str, power: Power) -> str:
    words = _("{name} buys {power} for {count}")
    return words.format(name=name, power=power_name(power), count=PRICES[power])


def power_effect(power: Power) -> str:
    return {
        Power.FREEZE: _("Freeze: drop a disc, and ice that column for one turn."),
        Power.POP: _("Pop: remove any top disc, and ice that column for one turn."),
        Power.EXTRA_TURN: _("Extra Turn: drop two discs. The second may not make four."),
        Power.STEAL: _("Steal: turn a top disc into yours, but not to make four."),
    }[power]


def no_ice(column: int) -> str:
    words = _("No ice would form: column {number} could make four, or is the last one open.")
    return words.format(number=column + 1)


def power_used(name: str, moved: Moved) -> str:
    """Empty for a plain drop."""
    move, after = moved.move, moved.after
    if not isinstance(after, DuelPosition) or after.result:
        return ""
    iced = after.ice == move.column
    if move.freezes and iced:
        words = _("{name} iced column {number}.")
    elif move.freezes:
        words = _("No ice formed on column {number}.")
    elif move.kind is Kind.POP and iced:
        words = _("{name} popped column {number}, and iced it.")
    elif move.kind is Kind.EXTRA and not after.second_drop:
        words = _("No second drop was legal, so the turn ends.")
    elif moved.is_second_drop:
        words = _("{name} dropped two discs.")
    else:
        words = {
            Kind.DROP: "",
            Kind.POP: _("{name} popped column {number}."),
            Kind.STEAL: _("{name} stole the top disc of column {number}."),
            Kind.EXTRA: _("Extra Turn: {name} drops again."),
        }[move.kind]
    return words.format(name=name, number=move.column + 1)


def other_pad(name: str) -> str:
    return _("It is {side}’s turn, on the other pad").format(side=name)


def weaker_bots() -> str:
    return _("This copy’s engine is not compiled, so its bots play more weakly.")

"""What is said during a match, and at its end."""

from collections.abc import Callable
from typing import Any

from game.ai.bots.levels import Level, level_of
from game.language.i18n import _, ngettext
from game.match.match import Match
from game.match.setup import Ends, Player
from game.modes.editor import EDITOR
from game.modes.gauntlet.mode import GAUNTLET
from game.modes.network import NETWORK, is_your_move
from game.modes.race.mode import RACE_FOR_TWO
from game.modes.tour.cast import cast, floor_of
from game.modes.tour.mode import BOUT, opponent_in
from game.rules.events import Bought
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import Effect, PowerSpec, Then, Variant, Whose
from game.rules.outcome import Ending
from game.rules.power import Power
from game.rules.race.course import Course
from game.rules.side import Side
from game.store.names import GUEST
from game.store.results import UNFINISHED
from game.text.house_rules import dotted, handicap_name, rules_name
from game.text.names import headline_name, level_name, power_name, shown_player, side_name
from game.text.results import draw_text
from game.text.rule_notes import skates

Names = dict[Side, str]


def bot_name(bot: str, rules: Variant | Course) -> str:
    """The engine's top bot is not perfect, and is not called so."""
    if bot in cast():
        return _(cast()[bot].name)
    level = level_of(bot, rules) if isinstance(rules, Variant) else None
    return _("Master") if bot == "master" and not level else level_name(level or Level(bot))


def person_name(player: Player, profile_name: Callable[[str], str]) -> str:
    return shown_player(profile_name(player.profile) if player.profile else player.friend or GUEST)


def player_name(player: Player, rules: Variant | Course, profile_name: Callable[[str], str]) -> str:
    if not player.bot:
        return person_name(player, profile_name)
    name = bot_name(player.bot, rules)
    return name if player.bot in cast() else _("{level} AI").format(level=name)


def names_in(match: Match[Any], profile_name: Callable[[str], str]) -> Names:
    """Two of one name, such as two guests, go by their colours."""
    rules = match.setup.rules
    names = {side: player_name(each, rules, profile_name) for side, each in match.players.items()}
    return names if len(set(names.values())) == 2 else {side: side_name(side) for side in Side}


def caption(match: Match[Round]) -> str:
    setup = match.setup
    rules, count = rules_name(setup.variant, setup.handicap), setup.best_of
    if setup.mode == BOUT and (opponent := opponent_in(setup)):
        rules = _(floor_of(opponent).name)
    words = _("{rules} · round {number} of {count}") if count > 1 else _("{rules} · one round")
    said = words.format(rules=rules, number=match.round_number, count=count)
    return dotted(said, setup.handicap and handicap_name(setup.handicap))


def rival_side(match: Match[Any]) -> Side:
    return Side.RED if match.setup.red.friend or match.setup.red.bot else Side.YELLOW


def listing(match: Match[Any], names: Names) -> tuple[str, str]:
    """What tells an open match from the others: its kind and score, and its rival and moves."""
    setup, state, side = match.setup, match.state, rival_side(match)
    count = len(state.moves if setup.is_race else state.line.moves)
    moves = ngettext("{count} move", "{count} moves", count).format(count=count)
    caption = f"{headline_name(names[side], side)} · {moves}"
    if setup.ends is Ends.AFTER_ONE_ROUND:
        return _("A quick round"), caption
    if setup.mode == GAUNTLET:
        return _("Gauntlet"), moves
    modes = {BOUT: _("Tour"), NETWORK: _("Network"), RACE_FOR_TWO: _("Race to 21")}
    kind = (modes | {EDITOR: _("Editor")}).get(setup.mode) or rules_name(
        setup.variant, setup.handicap
    )
    if setup.mode == NETWORK and not setup.is_race:
        caption = dotted(caption, rules_name(setup.variant, setup.handicap))
    if is_your_move(match):
        kind = _("Your move")
    return f"{kind} · {match.wins(side.other)}–{match.wins(side)}", caption


def headline(match: Match[Round], names: Names) -> str:
    outcome = match.state.outcome
    assert outcome
    if not (winner := match.winner or outcome.winner):
        return draw_text(outcome)
    whole = _("{name} wins the bout!") if match.setup.mode == BOUT else _("{name} wins the match!")
    words = whole if match.winner else _("{name} wins the round!")
    return words.format(name=headline_name(names[winner], winner))


def standing(match: Match[Round], names: Names) -> str:
    """Follows the headline."""
    outcome, (low, high) = match.state.outcome, sorted(map(match.wins, Side))
    assert outcome
    if match.walked_out:
        return _("{name} walked out.").format(name=names[match.walked_out])
    if match.winner and match.setup.mode == BOUT:
        words = _("The bout ends {high}–{low}.")
    elif match.winner:
        words = _("The match ends {high}–{low}.")
    else:
        words = _("{name} leads {high}–{low}.") if high > low else _("It is {high}–{low}.")
    said = words.format(name=names[max(Side, key=match.wins)], high=high, low=low)
    if not outcome.winner:
        return _("{score} A drawn round is played again.").format(score=said)
    words = {
        Ending.RESIGNED: _("{name} resigned. {score}"),
        Ending.LEFT: _("{name} was away too long. {score}"),
        Ending.TIME: _("{name} ran out of time. {score}"),
    }.get(outcome.reason, "{score}")
    return words.format(name=names[outcome.winner.other], score=said)


def ending_text(ending: Ending | None, match_end: str | None, side: Side) -> str:
    """For the side's History, and only what the final board does not show."""
    of_round: dict[Ending | None, str] = {
        Ending.REPETITION: _("by repetition"),
        Ending.TURN_LIMIT: _("no turns left"),
        Ending.TIME: _("time ran out"),
        Ending.RESIGNED: _("resigned"),
        Ending.AGREED: _("draw agreed"),
        Ending.LEFT: "" if match_end in (side.value, side.other.value) else _("by a claim"),
    }
    of_match: dict[str | None, str] = {  # The log does not tell walking out from a claim.
        side.value: _("you forfeited"),
        side.other.value: _("opponent forfeited"),
        UNFINISHED: _("match unfinished") if ending else "",
    }
    return dotted(of_round.get(ending), of_match.get(match_end))


def head_to_head(record: tuple[int, int], name: str, rival: str) -> str:
    words = _("Matches: {name} {won}, {rival} {lost}.")
    return words.format(name=name, rival=rival, won=record[0], lost=record[1])


def purchase(name: str, bought: Bought) -> str:
    words = _("{name} buys {power} for {count}")
    return words.format(name=name, power=power_name(bought.power), count=bought.price)


def power_effect(spec: PowerSpec) -> str:
    """It is put together from the power's row, so that it holds under any variant."""
    if spec.effect is Effect.STONE and spec.may_win:
        words = _("{power}: drop a stone that is nobody’s, then a disc.")
    elif spec.effect is Effect.STONE:
        words = _("{power}: drop a stone that is nobody’s, then a disc that may not win.")
    elif spec.effect is Effect.CRUSH and spec.may_win:
        words = _("{power}: crush a column and land in it.")
    elif spec.effect is Effect.CRUSH:
        words = _("{power}: crush a column and land in it, but not to win.")
    elif spec.effect is Effect.PULL and spec.target is Whose.ANY and not spec.may_win:
        words = _("{power}: pull out a column’s bottom disc, but not to win.")
    elif spec.then is Then.DROP and spec.may_win:
        words = _("{power}: drop two discs.")
    elif spec.then is Then.DROP:
        words = _("{power}: drop two discs. The second may not win.")
    elif spec.effect is Effect.CONVERT and spec.may_win:
        words = _("{power}: turn a top disc into yours.")
    elif spec.effect is Effect.CONVERT:
        words = _("{power}: turn a top disc into yours, but not to win.")
    elif spec.effect is Effect.PULL and spec.target is Whose.OWN:
        words = _("{power}: take a disc of your own out of the bottom row. Its column falls.")
    elif spec.effect is Effect.PULL:
        words = _("{power}: take a disc out of the bottom row. Its column falls.")
    elif spec.effect is Effect.DROP and spec.spreads:
        words = _("{power}: drop a disc, and ice up to three columns for one turn.")
    elif spec.effect is Effect.DROP:
        words = _("{power}: drop a disc, and ice that column for one turn.")
    elif spec.target is Whose.OWN:
        words = _("{power}: remove a top disc of your own.")
    elif spec.target is Whose.THEIRS:
        words = _("{power}: remove a top disc of your opponent’s.")
    elif spec.spreads:
        words = _("{power}: remove a top disc, and ice up to three columns for one turn.")
    elif spec.ices:
        words = _("{power}: remove any top disc, and ice that column for one turn.")
    else:
        words = _("{power}: remove a top disc.")
    if spec.ices and spec.effect is not Effect.DROP and spec.target is not Whose.ANY:
        words = " ".join([words, _("That column is iced for one turn.")])
    if spec.bite:
        words = " ".join([words, _("It takes {count} from their purse.")])
    return words.format(power=power_name(spec.power), count=spec.bite)


def no_ice(column: int) -> str:
    words = _("No ice would form: column {number} could win, or is the last one open.")
    return words.format(number=column + 1)


def power_used(name: str, moved: Moved) -> str:
    """Empty for a plain drop."""
    after, ice = moved.after, moved.after.ice or (0,)
    if after.result:
        return ""
    words = _ice_made(moved) if moved.move.ices and after.ice else _power_without_ice(moved)
    said = words.format(
        name=name, number=moved.move.column + 1, first=min(ice) + 1, last=max(ice) + 1
    )
    return " ".join(filter(None, [said, skates(after) if moved.move.ices else ""]))


def _ice_made(moved: Moved) -> str:
    is_wide = len(moved.after.ice) > 1
    if moved.move.drops and is_wide:
        return _("{name} iced columns {first} to {last}.")
    if moved.move.drops:
        return _("{name} iced column {number}.")
    if moved.move.effect not in (Effect.REMOVE, Effect.PULL):
        return _power_without_ice(moved)
    if is_wide:
        return _("{name} popped column {number}, and iced columns {first} to {last}.")
    return _("{name} popped column {number}, and iced it.")


def _power_without_ice(moved: Moved) -> str:
    move, first = moved.move, moved.before.second_drop
    if move.then is Then.DROP and not moved.after.second_drop:
        return _("No second drop was legal, so the turn ends.")
    if Power.TRAPDOOR in move.powers:
        return _("{name} opened a trapdoor under column {number}.")
    if not move.drops:
        return {
            Effect.CONVERT: _("{name} stole the top disc of column {number}."),
            Effect.CRUSH: _("{name} crushed column {number}."),
            Effect.STONE: _("The stone has landed. Now {name} drops a disc."),
        }.get(move.effect, _("{name} popped column {number}."))
    if move.ices:
        return _("No ice formed on column {number}.")
    if move.then is Then.DROP:
        return _("Extra Turn: {name} drops again.")
    if first and first.effect is Effect.STONE:
        return _("{name} dropped a stone and a disc.")
    return _("{name} dropped two discs.") if first else ""

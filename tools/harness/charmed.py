"""Opens a match with any charms, with no run and no draft on the way."""

from random import Random
from typing import Any

from msgspec.structs import replace

from game.match.log import Begin, Entry
from game.match.match import Match
from game.match.setup import Player, Setup
from game.modes.duel import DUEL
from game.rules.commands import Buy, Command, Pick
from game.rules.fourdrop.charms import charmed
from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.round import Round
from game.rules.power import POWER_LETTERS
from game.rules.side import Side
from game.scenes.play.assemble import open_match
from game.scenes.study.board import Study
from game.scenes.study.review import ReviewScene
from tools.harness.driver import Driver


def sit_with(
    game: Driver,
    red: str,
    yellow: str = "",
    moves: str = "",
    *,
    rule: str = "",
    board: str = "7x6",
    bot: str | None = None,
    chips: str = "",
    **options: Any,
) -> Driver:
    """Hands are ids with spaces between. There are no chips but those that are named."""
    base = None if rule else house_variant("duel", board)
    variant = charmed(tuple(red.split()), tuple(yellow.split()), rule, base)
    variant = replace(variant, chips=len(chips.split()))
    stage = game.app.stage
    stage.pop_to(stage.scenes[0])
    setup = Setup(DUEL, variant, game.account.player, Player(bot=bot), **options)
    match = Match[Round](setup).replayed([Entry(Side.RED, Begin(tuple(chips.split())))])
    study = Study(game.app.worker, Random(1), list, print)
    open_match(stage, game.account, study, game.account.matches.add(match))
    play(game, moves)
    game.skip()
    return game


def sit_with_ten(game: Driver, moves: str = "", **options: Any) -> Driver:
    """The fullest table: five charms a side, seven powers, and a shape for each."""
    red, yellow = "anvil trapdoor stone window stacker", "carousel heist nest_egg bouncer wages"
    return sit_with(game, red, yellow, moves, chips="a3 b2 b5 c4 d2 e3 f4 g3", **options)


def review_ten(game: Driver) -> None:
    """The fullest table in Review."""
    line = sit_with_ten(game, "3 1 N4 4 7 3 6", rule="open_tab").table.state.line
    study = Study(game.app.worker, Random(1), list, print)
    game.app.stage.push(ReviewScene(game.app.stage, study, line, None))
    game.skip()


def play(game: Driver, moves: str) -> None:
    """For both sides, written as in a round's code with spaces between."""
    for move in moves.split():
        commands: list[Command] = [Buy(POWER_LETTERS[letter]) for letter in move[:-1]]
        for command in (*commands, Pick(int(move[-1]) - 1)):
            assert game.table.submit(game.table.state.turn, command)

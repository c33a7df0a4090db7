"""Opens a match with any charms, with no run and no draft on the way."""

from random import Random

from msgspec.structs import replace

from game.match.log import Begin, Entry
from game.match.match import Match
from game.match.setup import Player, Setup
from game.modes.duel import DUEL
from game.rules.commands import Buy, Pick
from game.rules.fourdrop.charms import charmed
from game.rules.fourdrop.house_rules import house_variant
from game.rules.power import POWER_LETTERS
from game.rules.side import Side
from game.scenes.play.assemble import open_match
from game.scenes.study.board import Study


def sit_with(game, red, yellow="", moves="", rule="", board="7x6", bot=None, chips="", **options):
    """Hands are ids with spaces between. There are no chips but those that are named."""
    base = None if rule else house_variant("duel", board)
    variant = charmed(tuple(red.split()), tuple(yellow.split()), rule, base)
    variant = replace(variant, chips=len(chips.split()))
    stage = game.app.stage
    stage.pop_to(stage.scenes[0])
    setup = Setup(DUEL, variant, game.account.player, Player(bot=bot), **options)
    match = Match(setup).replayed([Entry(Side.RED, Begin(tuple(chips.split())))])
    study = Study(game.app.worker, Random(1), list, print)
    open_match(stage, game.account, study, game.account.matches.add(match))
    play(game, moves)
    game.skip()
    return game


def play(game, moves):
    """For both sides, written as in a round's code with spaces between."""
    for *letters, column in moves.split():
        for command in (*(Buy(POWER_LETTERS[each]) for each in letters), Pick(int(column) - 1)):
            assert game.table.submit(game.table.state.turn, command)

"""Opens a match on any house rules, with no card on the way."""

from random import Random

import pygame

from game.match.match import Match
from game.match.setup import Player, Setup
from game.modes.duel import DUEL, SEEN_DUEL
from game.rules.commands import Buy, Pick
from game.rules.fourdrop.house_rules import house_variant
from game.rules.fourdrop.notation import parse_moves
from game.scenes.play.assemble import open_match
from game.scenes.study.board import Study


def sit_down(game, rules, board="7x6", moves="", bot=None, **options):
    """The moves, for both sides, are written as in a round's code."""
    variant, stage = house_variant(rules, board), game.app.stage
    stage.pop_to(stage.scenes[0])
    game.account.awards.grant(SEEN_DUEL)
    setup = Setup(DUEL, variant, game.account.player, Player(bot=bot), best_of=3, **options)
    study = Study(game.app.worker, Random(1), list, print)
    open_match(stage, game.account, study, Match(setup))
    for move in parse_moves(moves, variant).moves if moves else ():
        for command in (*map(Buy, move.powers), Pick(move.column)):
            assert game.table.submit(game.table.state.turn, command)
    game.skip()
    return game


def drag(game, start, end, touch):
    for kind, at in (
        (pygame.MOUSEMOTION, start),
        (pygame.MOUSEBUTTONDOWN, start),
        (pygame.MOUSEMOTION, end),
        (pygame.MOUSEBUTTONUP, end),
    ):
        button = {} if kind == pygame.MOUSEMOTION else {"button": pygame.BUTTON_LEFT}
        pygame.event.post(pygame.Event(kind, pos=at, touch=touch, **button))
        game.do("wait 0")
    game.skip()

"""Whom a finished round was played against, and in which game."""

from collections.abc import Callable

from game.language.i18n import _
from game.match.setup import Player
from game.modes.tour.cast import cast
from game.rules.side import Side
from game.scenes.board.characters import bot_character, faces_in
from game.store.account import Account
from game.store.history import PastRound
from game.text.house_rules import dotted, rules_name
from game.text.matches import player_name
from game.text.names import level_name


def rival_face(past: PastRound, account: Account) -> str:
    if past.level and not past.rival:
        return bot_character(past.level).face
    players = {Side.RED: account.player, Side.YELLOW: past.rival or Player()}
    return faces_in(players, account)[Side.YELLOW]


def rival_name(past: PastRound, profile_name: Callable[[str], str]) -> str:
    """Empty for a quick round between two people."""
    if past.rival:
        return player_name(past.rival, past.line.variant, profile_name)
    return level_name(past.level) if past.level else ""


def game_name(past: PastRound) -> str:
    """Empty for a quick round."""
    if past.run_table:
        return _("After Hours, table {number}").format(number=past.run_table)
    is_quick = not past.rival and past.line.variant.is_solved
    return "" if is_quick else rules_name(past.line.variant, past.handicap)


def full_game_name(past: PastRound) -> str:
    """Where in the parlor it was played, and by which rules if that does not say."""
    if past.run_table:
        return game_name(past)
    if not past.rival:
        return _("A quick round")
    if _is_bout(past):
        return _("Tour")
    place, rules = _("Network") if past.rival.friend else _("Duel"), game_name(past)
    return rules if rules.startswith(place) else dotted(place, rules)


def _is_bout(past: PastRound) -> bool:
    """A round keeps no mode, and a beaten opponent also plays free matches, on any terms."""
    opponent = cast().get(past.rival.bot or "") if past.rival else None
    has_terms = past.clock or past.handicap
    return opponent is not None and past.line.variant == opponent.rules and not has_terms

"""How a puzzle is billed, which depends on where it comes from, and what a solve has won."""

from datetime import date
from typing import NamedTuple

from game.language.i18n import _, ngettext
from game.modes.puzzles import library
from game.modes.puzzles.goal import PuzzleGoal
from game.modes.puzzles.source import FromRound, InPack, OfDay, Origin, Rated
from game.rules.side import Side
from game.scenes.board.characters import BOT_FACES, Character, bot_character
from game.scenes.study.past_rounds import full_game_name, rival_face, rival_name
from game.store.account import Account
from game.store.history import PastRound
from game.text import puzzles as text
from game.text.formats import day_text
from game.text.house_rules import dotted
from game.text.names import side_name
from game.text.results import Gain, paid


class Billing(NamedTuple):
    title: str
    caption: str
    opponent: Character


def billing(origin: Origin, past: PastRound | None, account: Account, rival: Side) -> Billing:
    """`past` is the round that a mistake was made in."""
    house = Character(_("House"), BOT_FACES["perfect"])
    if isinstance(origin, InPack):
        return Billing(_("Puzzle"), f"{text.pack_title(origin.pack)} · {origin.number}", house)
    if isinstance(origin, OfDay):
        return Billing(_("Daily"), day_text(origin.day), house)
    if not past:
        return Billing(_("Puzzle"), "", house)
    name = rival_name(past, account.profiles.name_of) or side_name(rival)
    if past.level and not past.rival:
        name = bot_character(past.level).name
    words = _("{game}, against {rival}").format(game=full_game_name(past), rival=name)
    words = dotted(words, day_text(date.fromtimestamp(past.finished)))
    return Billing(_("My mistakes"), words, Character(name, rival_face(past, account)))


def gains(
    goal: PuzzleGoal, origin: Origin, is_new: bool, account: Account, today: date
) -> list[Gain]:
    """`is_new` says that the puzzle was unsolved when it was opened."""
    puzzle, progress = goal.puzzle, account.puzzles
    won = [paid(goal.reward)] if goal.reward else []
    if is_new and puzzle.pack is not None:
        # The stream has its rating, and stars would hold up each next puzzle.
        if not isinstance(origin, Rated) and (stars := progress.stars([puzzle.id]).get(puzzle.id)):
            won.append(Gain("star", text.stars_won(stars)))
        if {entry.id for entry in library.pack_entries()[puzzle.pack]} <= progress.solved():
            words = _("Pack finished: {pack}").format(pack=text.pack_title(puzzle.pack))
            won.append(Gain("medal", words))
    if isinstance(origin, OfDay) and (days := library.streak(account.streak_days(), today)):
        words = ngettext("A streak of {count} day", "A streak of {count} days", days)
        won.append(Gain("star", words.format(count=days)))
    if isinstance(origin, FromRound) and origin.is_mastered and is_new:
        won.append(Gain("medal", _("Mastered")))
    return won

"""Puts a play scene together from the panels that a match calls for."""

from collections.abc import Callable
from typing import Any

from game.match.match import Match
from game.match.mode import Mode
from game.match.seats import seating
from game.match.table import Table
from game.modes.duel import DUEL, DuelMode
from game.modes.tour.mode import BOUT, BoutMode, opponent_in
from game.rules.fourdrop.round import Round
from game.scenes.play.bout import BoutPanel
from game.scenes.play.charms import CharmsPanel
from game.scenes.play.intro import Intro
from game.scenes.play.pair_draft import RedraftPanel
from game.scenes.play.parlor_layout import ParlorLayout
from game.scenes.play.rivals import RacersPanel, RivalsLayout
from game.scenes.play.scene import PlayScene
from game.scenes.play.talk import Talk
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.awards import LAST_PLAYED


def parlor_scene(
    stage: Stage,
    name: str,
    account: Account,
    table: Table[Round],
    study: Study,
    make_layout: Callable[[PlayScene, Study], ParlorLayout] = ParlorLayout,
) -> PlayScene:
    scene = PlayScene(stage, name, account, table)
    Intro(layout := make_layout(scene, study))
    if table.match.setup.variant.is_charmed:
        CharmsPanel(layout)
    if opponent := opponent_in(table.match.setup):
        talk = Talk(layout, opponent)
        if table.match.setup.mode == BOUT:
            BoutPanel(layout, talk, opponent)
    return scene


def open_match(stage: Stage, account: Account, study: Study, match: Match[Any]) -> None:
    """A free match, a bout or races for two, on top of the stack."""
    rng, opponent = study.rng, opponent_in(match.setup)
    name, mode = "match", Mode(rng) if match.setup.is_race or match.setup.start else DuelMode(rng)
    if opponent and match.setup.mode == BOUT:
        name, mode = "bout", BoutMode(rng, opponent, account.awards.held)
    if not match.log:
        match = account.matches.add(mode.new_match(match.setup))
    table = Table(match, seating(study.worker, rng), mode, account.matches)
    if match.setup.is_race:
        RivalsLayout(scene := PlayScene(stage, "race-for-two", account, table))
        RacersPanel(scene)
        stage.choose(LAST_PLAYED, "")  # Its players may change, so the latest move decides.
    else:
        scene = parlor_scene(stage, name, account, table, study)
        if match.setup.mode == DUEL and match.setup.variant.is_charmed:
            RedraftPanel(scene, study)
    stage.push(scene)

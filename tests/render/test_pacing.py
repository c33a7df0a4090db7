"""Long frames are held off by counting what a turn makes. Here each thing takes one millisecond."""

import sys
from collections import Counter

import pytest

from game.app.script import STEP
from game.render import fonts, sign
from game.render.gl import Program
from tools.harness.charmed import sit_with, sit_with_ten
from tools.soak.checks import check_kept_frame


class Turns:
    def __init__(self, game, monkeypatch):
        self.game, self.made, self.late_by = game, Counter(), 0.0
        makers = {"text": (fonts, "rasterize"), "sign": (sign, "_paint")}
        for kind, (owner, name) in (makers | {"shader": (Program, "__init__")}).items():
            monkeypatch.setattr(owner, name, self._counting(kind, getattr(owner, name)))
        game.app.canvas.pacer.spent = lambda: self.late_by + self.made.total() / 1000

    def _counting(self, kind, make):
        return lambda *arguments: self.made.update([kind]) or make(*arguments)

    def one(self, dt=STEP):
        self.made = Counter()
        self.game.app.turn(dt)
        return self.made

    def until_the_new_scene_shows(self):
        """What each turn made while the old picture stayed, and what the next one did."""
        made, app = [self.one()], self.game.app
        while app.window.pixels().get_view().raw == self.old:
            made.append(self.one())
        return made[:-1], made[-1]

    def settle(self):
        self.game.skip()
        list(self.game.app._compositor.warm_up())
        self.game.app.draw()
        self.game.app.draw()
        self.old = self.game.window.pixels().get_view().raw


@pytest.mark.parametrize("screen", ["tour", "after-hours", "race", "four-drop"])
def test_a_new_scene_is_made_in_slices_before_it_shows(launch, monkeypatch, screen):
    turns = Turns(game := launch(), monkeypatch)
    game.app.stage.change_settings(reduced_motion=True)
    turns.settle()
    game.app.stage.open(screen)
    unseen, first = turns.until_the_new_scene_shows()
    assert sum(made.total() for made in unseen) > 12 >= max(made.total() for made in unseen)
    assert not first
    assert game.app.stage.transition < 0.2  # The cross-fade has waited too.


def test_the_window_is_left_alone_and_no_time_lost_while_a_scene_is_made(launch, monkeypatch):
    Turns(game := launch(), monkeypatch).settle()
    shown, periods = [], []
    monkeypatch.setattr(game.window, "present", shown.append)
    game.app.stage.open("race")
    while not shown:
        periods.append(game.app.turn(STEP))
    assert set(periods[:-1]) == {0}
    assert periods[-1] > 0


def test_a_picture_made_in_slices_is_the_same_picture(launch, monkeypatch):
    pictures = []
    for late_by in (-1.0, 0.01):
        turns = Turns(game := launch(), monkeypatch)
        game.app.stage.change_settings(reduced_motion=True)
        turns.settle()
        turns.late_by = late_by
        game.app.stage.open("after-hours")
        while game.app.stage.transition < 1:
            turns.one()
        turns.settle()
        pictures.append(turns.old)
    assert pictures[0] == pictures[1]


def test_a_busy_turn_leaves_new_poses_to_the_next_ones(launch, monkeypatch):
    turns = Turns(game := sit_with(launch(), "anvil"), monkeypatch)
    game.app.stage.change_settings(reduced_motion=True)
    turns.settle()
    turns.late_by = 1.0
    for actor in game.layout.signs.values():
        actor.gaze, actor.lit = 0, False
    assert [turns.one()["sign"] for _ in range(4)] == [0, 1, 1, 0]
    assert not game.app.stage.needs_frame
    check_kept_frame(game)


def test_no_shader_is_compiled_and_no_module_imported_during_a_match(launch, monkeypatch):
    turns = Turns(game := launch(), monkeypatch)
    game.app.draw()
    sit_with_ten(game)
    turns.settle()
    for _ in game.app._compositor.rehearse_boards():
        pass
    modules, made = set(sys.modules), Counter()
    for keys in ("f 4", "1", "4", "1", "4", "1", "4"):
        for key in keys.split():
            game.do(f"key {key}")
        while made.update(turns.one(0.1)) or game.app.stage.pending:
            pass
    assert game.game["result"]
    assert (made["shader"], set(sys.modules) - modules) == (0, set())

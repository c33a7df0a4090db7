"""A mode is loaded when it is pointed at or entered. Each test needs a process that has none."""

import json
import sys

from tests.support import run_game

_IN_THE_MAIN_LOOP = """
import game.app.script, game.cli.main, json, pygame, sys, threading, time

def loaded():
    return {name for name in list(sys.modules) if name.startswith("game.")}

def play(player, _script):
    stage, turns = player.app.stage, player.app.turns()

    def run(count=0):
        for _ in range(3000):
            next(turns)
            count -= 1
            if any("import" in thread.name for thread in threading.enumerate()):
                time.sleep(0.01)
            elif count < 0 and not stage.loader.pressed:
                return

    def point_at(label):
        player._hover(label)
        run(2)
        player.app.advance(1)
        run(2)

    def names():
        return [scene.name for scene in stage.scenes]

    assert any(run() or stage.loader.looks_ahead for _ in range(3000)), "start-up never ended"
    run(20)
    exec(sys.stdin.read(), globals() | locals())

game.app.script.ScriptPlayer.play = play
game.cli.main.main()
"""
_EVERY_ENTRANCE = """
from game.scenes.stage.loader import Entrance
at_home, late = loaded(), {}

def note(event, details):
    if event == "import" and threading.current_thread() is threading.main_thread():
        late[id_].append(details[0])

widgets = stage.top.screen.widgets
ids = [id_ for id_, widget in widgets.items() if isinstance(widget.control.on_press, Entrance)]
late[id_ := "home"] = []
sys.addaudithook(note)
for id_ in ids:
    late[id_] = []
    stage.top.screen.widgets[id_].control.on_press()
    run(1)
    assert names() != ["home"], id_
    stage.open("home")
    run(1)
    for name in loaded() - at_home:
        if name.startswith("game.scenes."):
            del sys.modules[name]
    stage.loader._asked.clear()
print(json.dumps(late))
"""
_MODES = (
    "after_hours", "charms", "editor", "gauntlet", "lessons", "network", "play", "profile",
    "puzzles", "settings", "study", "tour",
)  # fmt: skip


def printed_by(code):
    arguments = ("-c", _IN_THE_MAIN_LOOP, "--script", "-", "--size", "640x360")
    result = run_game(*arguments, text=code, command=[sys.executable], SDL_AUDIODRIVER="dummy")
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def modes_among(modules):
    return {mode for mode in _MODES if f"game.scenes.{mode}" in modules}


def test_home_loads_no_mode_until_one_is_pointed_at(window):
    listing = "print(json.dumps([names(), [*sys.modules]]))"
    (_, resting), (scenes, pointed) = printed_by(f"{listing}; point_at('Lessons'); {listing}")
    assert not modes_among(resting)
    assert not {"game.net", "asyncio", "numpy", "game.scenes.hub.lobby"} & {*resting}
    assert scenes == ["home"]
    assert modes_among(pointed) == {"lessons", "settings", "study"}


def test_a_modes_data_is_read_when_it_is_pointed_at(window):
    listing = "print(library.index.cache_info().currsize)"
    code = f"from game.modes.puzzles import library; {listing}; point_at('Puzzles'); {listing}"
    assert printed_by(code) == [0, 1]


def test_no_press_at_home_has_the_main_thread_import_anything(window):
    (late,) = printed_by(_EVERY_ENTRANCE)
    assert {"first choice", "four-drop", "race", "network", "daily", "settings"} <= late.keys()
    assert {id_: modules for id_, modules in late.items() if modules} == {}


def test_input_that_follows_a_press_waits_for_the_mode_and_reaches_it(window):
    code = """
player._click("Race to 21"), player._key("3"), player.app.pump()
print(json.dumps(names()))
run()
player.run("wait 400")
print(json.dumps([names(), player.state()["game"]["total"]]))
"""
    assert printed_by(code) == [["home"], [["race"], 3]]


def test_a_click_that_was_aimed_at_home_does_not_reach_the_mode_that_was_loading(window):
    code = """
stage.open("race"), run(1)
x, y = player._locate("+2")
stage.open("home"), run(1)
player._click("Race to 21")
player._click(f"{x},{y}")
del sys.modules["game.scenes.hub.race_modes"]
run()
player.run("wait 400")
print(json.dumps([names(), player.state()["game"]["total"]]))
"""
    assert printed_by(code) == [[["race"], 0]]

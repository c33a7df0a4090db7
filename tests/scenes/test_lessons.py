import pytest

from game.modes.lessons.book import Want, lessons
from game.rules.side import Side
from game.text.names import power_name


@pytest.fixture
def shelf(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; click Lessons")
    return game


def watch_example(game):
    for label in ("Next", "Your turn"):
        game.skip()
        game.do(f"click {label}")


def solve(game, task):
    line = task.solutions[-1]
    own = [m for p, m in zip(line.positions, line.moves, strict=False) if p.turn is Side.RED]
    assert game.says(task.ask) and game.game["board"] == task.start.cells
    for move in own if task.want is Want.WIN else own[:1]:
        for power in move.powers:
            game.do(f"click {power_name(power)}")
        game.drop(str(move.column + 1))
    assert game.says(task.praise) and game.game["board"] == line.end.cells


def test_the_whole_course_is_played_and_remembered(shelf, launch):
    shelf.do("click Seeing threats")
    for lesson in lessons().values():
        assert shelf.says(lesson.name) and shelf.says(lesson.pages[0].words)
        watch_example(shelf)
        for task in lesson.tasks:
            solve(shelf, task)
            assert shelf.says("Lesson learned!") == (task is lesson.tasks[-1])
            shelf.do("key return")
    shelf.do("wait 0")
    assert shelf.scenes[-1] == "lessons" and shelf.says("12 of 12")
    game = launch("four-drop")
    game.do("click Lessons")
    assert game.says("12 of 12") and game.game["tokens"] == 10
    game.do("click Back; click Profile; click Sign Out; type Bo; key return; click Lessons")
    assert game.says("0 of 12")


def test_a_wrong_try_is_refuted_taken_back_and_then_helped(shelf):
    task = lessons()["under"].tasks[2]
    shelf.do("click Under a threat")
    watch_example(shelf)
    for earlier in lessons()["under"].tasks[:2]:
        solve(shelf, earlier)
        shelf.do("click Next")
    shelf.do("key 1; wait 1800")
    assert shelf.game["result"] == "Y" and shelf.says("lifts Yellow to its four in column 1")
    shelf.skip()
    assert shelf.game["board"] == task.start.cells and not shelf.says("Try column")
    shelf.drop("6")
    assert shelf.says("Try column 7")
    shelf.do("click Back; wait 0")
    assert shelf.says("0 of 12")


def test_a_wrong_second_move_takes_back_only_itself(shelf):
    task = lessons()["double"].tasks[0]
    shelf.do("click Double threats")
    watch_example(shelf)
    shelf.drop("31")
    assert shelf.says("You had four to make")
    assert shelf.game["board"] == task.solutions[0].positions[2].cells


def test_next_in_the_middle_of_the_example_loses_no_move(shelf):
    shelf.do("click Open threes; click Next")
    shelf.skip()
    assert shelf.game["result"] == "R"


def test_a_pad_plays_a_lesson(shelf, plug_in):
    pad = plug_in(shelf)
    for button in ("a", "a", "a", "right", "right", "a"):
        pad.press(button)
        shelf.skip()
    assert shelf.says(lessons()["threats"].tasks[0].praise)

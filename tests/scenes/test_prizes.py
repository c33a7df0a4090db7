"""Prizes have a moment each, and each floor has a room."""

import itertools

import pytest
from PIL import ImageChops, ImageStat
from pygame import Rect

from game.ai.bots.levels import Level
from game.match.rewards import Earned, Reward, Rewards
from game.modes.collection import SetGroup, set_in
from game.modes.tour import cast
from game.render.camera import frame_arena
from game.render.canvas import square
from game.render.faces import wearable_faces
from game.rules.commands import Pick
from game.scenes.board import prize
from game.scenes.board.characters import BOT_FACES, chosen_face
from game.scenes.lessons.lesson import TEACHER
from game.store.awards import FACE
from game.text.tour import gains
from tools.harness.rounds import give_tokens


@pytest.fixture
def lobby(launch):
    """At the last opponent of the first floor."""
    game = launch("four-drop")
    game.do("click Play as Guest; settle")
    for opponent in cast.floors()[0].opponents[:3]:
        game.account.awards.grant(opponent.stars[0])
    game.do("click Tour; settle")
    return game


def win_the_bout(game):
    """On a diagonal through the middle, and up to the first prize."""
    game.do("click Play; settle")
    game.play_both_sides("1212121")
    game.do("wait 1000; click Next round")
    for column in "134455656616":
        game.table.submit(game.table.state.turn, Pick(int(column) - 1))
    shown = game.play_scene.result.prize
    for _ in range(80):
        if not shown.shown:
            game.do("wait 100")
    return shown


@pytest.mark.parametrize("size", ["1280x720", "360x640", "640x360"])
def test_each_prize_is_pictured_clear_of_the_line_the_buttons_and_all_words(lobby, size):
    lobby.do(f"resize {size}")
    moment, seen = win_the_bout(lobby), {}
    board, cells = lobby.layout.board.geometry, lobby.table.state.position.winning_cells
    buttons = [Rect(lobby.controls[name]["rect"]) for name in ("Continue", "Review", "Menu")]
    lobby.do("wait 600")
    for _ in range(8):
        if moment.shown:
            place = moment.place
            assert not any(place.collidepoint(board.centre(*cell)) for cell in cells)
            assert place.collidelist(buttons) < 0
            placed = lobby.play_scene.screen.placed
            assert not [
                node.texts() for node, rect in placed if node.texts() and place.colliderect(rect)
            ]
            picture = lobby.picture().crop((*place.topleft, *place.bottomright))
            seen[moment.shown.picture] = picture.tobytes()
            lobby.do(f"wait {round(prize.SECONDS * 1000)}")
    assert list(seen) == ["star", "face parrot", "set candy", "floor 2"]
    assert len(set(seen.values())) == 4


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
def test_a_prize_of_the_gauntlet_covers_no_tile(launch, size):
    game = launch("gauntlet", size=size)
    game.do("click Play; settle; click AI starts")
    scene, table = game.play_scene, game.table
    for _ in range(300):
        if table.awaits_input and table.is_live:
            game.do(f"key {4 - table.state.total % 4}")
        if scene.result.prize.shown:
            break
        game.do("wait 100")
    assert scene.result.prize.shown
    framing = frame_arena(*scene.screen.rect_of("arena"), table.state.course.target)
    tiles = [Rect(square(framing.camera.to_pixels(tile), 10)) for tile in framing.tiles]
    assert scene.result.prize.place.collidelist(tiles) < 0


def test_any_input_hurries_the_prizes(lobby):
    moment = win_the_bout(lobby)
    assert moment.shown
    lobby.do("key left; wait 100")
    assert not moment.shown and not lobby.play_scene.result.pending
    assert lobby.says("New floor: The Back Room")


@pytest.mark.parametrize(("medal", "is_new"), [(None, True), (Level.NORMAL, False)])
def test_a_floor_that_a_medal_has_opened_is_not_new(medal, is_new):
    echo = cast.floors()[0].opponents[-1]
    rewards = Rewards((Earned("pay", 20, Reward.BOUT),), echo.stars[:1])
    assert ("floor 2" in [gain.picture for gain in gains(rewards, echo, medal)]) is is_new


def test_a_bought_set_is_shown_and_put_on_everywhere(launch):
    game = launch("four-drop")
    game.do("click Play as Guest; settle")
    give_tokens(game.app.stage.store, 30)
    game.do("click Collection; settle; click Arcade; click Buy; wait 500")
    assert game.app.stage.top.prize.shown.picture == "set arcade"
    assert {set_in(place, game.app.stage.choices) for place in SetGroup} == {"arcade"}
    game.picture()


def test_the_floors_are_told_apart_by_their_walls_alone(lobby):
    walls = []
    for _ in cast.floors():
        walls.append(lobby.picture().crop((0, 90, 1280, 150)).resize((16, 1)))
        lobby.do("click Next floor; settle")
    for one, other in itertools.combinations(walls, 2):
        assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 12


def test_a_bout_is_played_in_its_floors_room(lobby):
    lobby.do("click Play; settle")
    lobby.picture()
    window = lobby.app.stage.view.size
    assert lobby.app.canvas.gl.target("room", window).content[0] == "lobby"


def test_no_face_has_two_jobs_and_the_staffs_cannot_be_worn():
    staff = [TEACHER, *BOT_FACES.values()]
    assert len(set(staff)) == len(staff)
    assert {face.id for face in wearable_faces()}.isdisjoint(staff)
    assert all(chosen_face({FACE: name}) != name for name in staff)

import itertools

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from game.render.colour import BLACK
from game.render.faces import PLAYER_FACES, SIDE, Mood, all_faces, face
from game.render.outlines import read_path
from game.render.sign import Pose, draw_sign
from game.scenes.stage.actor import SignActor

WINDOW = (400, 400)
PLACE = pygame.Rect(100, 100, 200, 200)
FRAME = 1 / 60
each_face = pytest.mark.parametrize("character", all_faces(), ids=lambda character: character.id)


def lines(character, pose):
    return tuple(tube.line for tube in character.tubes(pose.cues, pose.gaze))


def picture(target):
    return Image.frombytes("RGB", target.size, target.framebuffer.read())


def shown(canvas, face_id, pose, rect=PLACE):
    with canvas.frame(WINDOW) as frame:
        canvas.clear(BLACK)
        draw_sign(canvas, face(face_id), rect, pose, "test")
    return picture(frame)


def poses(actor, seconds):
    for _ in range(round(seconds / FRAME)):
        actor.update(FRAME)
        yield actor.pose


@pytest.fixture
def canvas(launch):
    return launch().app.canvas


@pytest.fixture
def stage(launch):
    return launch().app.stage


def test_a_path_is_read_into_lines():
    triangle, arch, oval = read_path("M0 0 L4,0 L0 3 Z M0 0 Q10 20 20 0 O5 5 2 1")
    assert triangle == (0, 4, 3j, 0)
    assert arch[-1] == pytest.approx(20)
    assert all(p.imag == pytest.approx(p.real * (20 - p.real) / 10, abs=1e-9) for p in arch)
    assert oval[0] == oval[-1]
    assert all((p.real - 5) ** 2 / 4 + (p.imag - 5) ** 2 == pytest.approx(1) for p in oval)


@pytest.mark.parametrize("text", ["L1 1", "M0 0 L1", "M0 0 l1 1", "M0 0 Q1 1"])
def test_a_path_that_cannot_be_read_is_refused(text):
    with pytest.raises(ValueError, match="cannot read"):
        read_path(text)


def test_each_face_has_its_own_colour_and_outline():
    faces = all_faces()
    assert tuple(character.id for character in faces[12:18]) == PLAYER_FACES
    assert len({character.colour for character in faces}) == len(faces)
    assert len({lines(character, Pose())[0] for character in faces}) == len(faces)


@each_face
def test_a_face_shows_each_mood_and_gesture_with_other_tubes(character):
    gestures = [Pose(gaze=-1), Pose(gaze=1), Pose(blinking=True), Pose(talking=True)]
    second_frames = [Pose(mood, second_frame=True) for mood in (Mood.THINK, Mood.CHEER)]
    every = [*map(Pose, Mood), *gestures, *second_frames]
    assert len({lines(character, pose) for pose in every}) == len(every)


@each_face
def test_a_face_keeps_to_its_square(character):
    for mood, on in itertools.product(Mood, (False, True)):
        points = itertools.chain(*lines(character, Pose(mood, talking=on, second_frame=on)))
        assert max(max(abs(p.real), abs(p.imag)) for p in points) <= SIDE / 2, mood


def test_a_lit_tube_is_white_hot_in_a_glow_of_its_colour(canvas):
    lit = shown(canvas, "bear", Pose())
    crown = PLACE.centery - 62
    assert min(lit.getpixel((PLACE.centerx, crown))) > 200
    near, far = (lit.getpixel((PLACE.centerx, crown - away)) for away in (6, 16))
    assert near[2] > far[2] > 4
    assert near[2] > 3 * near[0]


def test_an_unlit_sign_is_dim_grey_glass(canvas):
    unlit = shown(canvas, "crab", Pose(power=0.0))
    assert all(80 < brightest < 180 for _, brightest in unlit.getextrema())


def test_the_halo_ends_within_a_quarter_side(canvas):
    lit = shown(canvas, "octopus", Pose(Mood.CHEER), PLACE.inflate(120, 0))
    left, top, right, bottom = lit.point(lambda level: 255 * (level > 1)).getbbox()
    assert PLACE.inflate(98, 98).contains((left, top, right - left, bottom - top))


def test_only_a_changed_sign_is_repainted(canvas):
    calm = shown(canvas, "fox", Pose())
    assert shown(canvas, "fox", Pose()) == calm
    assert not canvas.repainter.patches
    assert shown(canvas, "fox", Pose(blinking=True)) != calm
    assert shown(canvas, "owl", Pose()) != calm
    assert shown(canvas, "fox", Pose(), PLACE.inflate(-40, -40)) != calm
    assert shown(canvas, "fox", Pose()) == calm


def test_a_slot_keeps_no_more_targets_however_it_is_used(canvas):
    shown(canvas, "fox", Pose())
    held = set(canvas.gl._targets)
    for side, character in enumerate(all_faces(), 36):
        shown(canvas, character.id, Pose(), pygame.Rect(50, 50, side, side))
    assert set(canvas.gl._targets) == held


def test_a_sign_looks_the_same_on_a_half_size_target(canvas):
    whole = shown(canvas, "frog", Pose())
    half = canvas.gl.target("half", (200, 200))
    with canvas.drawing_on(half, pygame.Rect((0, 0), WINDOW)):
        canvas.clear(BLACK)
        draw_sign(canvas, face("frog"), PLACE, Pose(), "other")
    assert max(ImageStat.Stat(ImageChops.difference(whole.reduce(2), picture(half))).mean) < 1


def test_a_reaction_passes_and_the_resting_mood_returns(stage):
    actor = SignActor(stage.top, "fox", "test")
    actor.mood = Mood.WORRY
    actor.react(Mood.GLOAT, 1.0)
    moods = [mood for mood, _ in itertools.groupby(pose.mood for pose in poses(actor, 2))]
    assert moods == [Mood.GLOAT, Mood.WORRY]


def test_a_sign_at_rest_asks_for_a_frame_only_to_blink(stage, monkeypatch):
    actor, asked = SignActor(stage.top, "fox", "test"), []
    monkeypatch.setattr(stage, "invalidate", lambda: asked.append(actor.pose.blinking))
    assert set(poses(actor, 20)) == {Pose(), Pose(blinking=True)}
    assert 4 <= len(asked) <= 14
    assert all(asked[::2]) and not any(asked[1::2])
    assert not actor.moving


def test_a_sign_stutters_and_talks_under_three_times_a_second(stage):
    actor = SignActor(stage.top, "fox", "test", lit=False)
    assert actor.pose.power == 0
    actor.warm_up()
    actor.talk(2)
    seen = list(poses(actor, 3))
    assert (seen[-1].power, seen[-1].talking) == (1, False)
    for level in (lambda pose: pose.power, lambda pose: pose.talking):
        falls = [i for i, (a, b) in enumerate(itertools.pairwise(seen)) if level(b) < level(a)]
        assert len(falls) >= 2
        assert all((b - a) * FRAME > 1 / 3 for a, b in itertools.pairwise(falls))


def test_reduced_motion_stills_a_sign_but_keeps_its_mood(stage):
    stage.change_settings(reduced_motion=True)
    actor = SignActor(stage.top, "fox", "test", lit=False)
    actor.warm_up()
    actor.talk(2)
    actor.mood = Mood.CHEER
    assert set(poses(actor, 10)) == {Pose(Mood.CHEER)}

"""The charms' signs, their examples on screen, the card that inspects one, and their shelf."""

import itertools
from functools import partial

import pytest
from PIL import Image, ImageChops, ImageStat
from pygame import image

from game.modes.after_hours.examples import beats
from game.modes.after_hours.unlocks import deeds
from game.modes.tour.cast import cast
from game.render.charm_signs import draw_picture, picture_of
from game.rules.fourdrop.charms import charms, table_rules
from game.rules.fourdrop.shapes import drawn_cells
from game.scenes.charms.example import Example
from game.scenes.charms.inspect import InspectCard
from tests.speech.listener import Listener
from tools.pictures.charms_sheet import tile

BENDS = [*charms().values(), *table_rules().values()]


def in_grey(game, size, draw):
    return Image.frombytes("RGB", size, image.tobytes(tile(game.app, size, draw), "RGB")).convert(
        "L"
    )


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def draw_sign_of(bend, brush, rect):
    draw_picture(brush.canvas, bend, rect)


def inspect(game, charm, *rest):
    game.app.stage.push(InspectCard(game.app.stage, charms()[charm], *rest))
    game.do("settle")


def test_no_two_small_signs_look_alike_without_their_colours(launch):
    game = launch()
    signs = {bend.id: in_grey(game, (24, 24), partial(draw_sign_of, bend)) for bend in BENDS}
    pairs = itertools.combinations(signs, 2)
    assert [pair for pair in pairs if difference(*map(signs.get, pair)) < 25] == []


@pytest.mark.parametrize("charm", [c for c in charms().values() if c.shapes], ids=lambda c: c.id)
def test_a_shapes_sign_has_a_ring_for_each_of_its_holes(charm):
    picture = picture_of(charm)
    rings = [tube.line[:-1] for tube in picture.tubes(frozenset()) if tube.colour == picture.colour]
    centres = [sum(ring) / len(ring) for ring in rings]
    holes = [complex(x, -y) for x, y in drawn_cells(charm.shapes[0])]

    def outline(points):
        middle = sum(points) / len(points)
        reach = max(abs(point - middle) for point in points)
        scaled = ((point - middle) / reach for point in points)
        return sorted((round(point.real, 2), round(point.imag, 2)) for point in scaled)

    assert outline(centres) == outline(holes)


def test_a_sign_keeps_one_texture_and_is_painted_once(launch):
    game = launch()
    targets = game.app.canvas.gl._targets

    def hang(bends):
        for bend in bends:
            in_grey(game, (32, 32), partial(draw_sign_of, bend))
        return {name: each.version for name, each in targets.items() if "charm" in name}

    first, ten = hang(BENDS[:1]), hang(BENDS[:10])
    assert len(ten) == len(first) + 9
    assert hang(BENDS[:10]) == ten


def test_each_example_plays_to_its_end_and_starts_again(launch):
    game = launch()
    for bend in BENDS:
        example, shown = Example(game.app.stage.top, bend), []
        for step in range(130):
            example.update(0.1)
            shown.append(example.position)
            if step in (12, 22):
                in_grey(game, (130, 96), example.draw)
        example.close()
        played = [beats(bend)[0].before, *(b.after for b in beats(bend) if not b.is_refused)]
        seen = [position for position, _ in itertools.groupby(shown)]
        assert seen[: len(played) + 1] == [*played, played[0]][: 1 if len(played) == 1 else None]


def test_with_reduced_motion_an_example_is_a_still_of_its_win(launch):
    game = launch()
    game.app.stage.change_settings(reduced_motion=True)
    inspect(game, "diamond")
    (example,), before = game.app.stage.top.views, game.picture()
    game.do("wait 3000")
    assert example.position.outcome
    assert not game.app.stage.top.moving
    assert game.picture() == before


def test_the_card_names_the_holder_and_leafs_through_the_hand(launch):
    game = launch()
    inspect(game, "cold_snap", "Vesper", [charms()[c] for c in ("cold_snap", "frostbite", "glue")])
    assert game.says("Held by Vesper")
    assert game.says("In this hand, it goes with: Frostbite")
    game.do("click Previous charm; settle")
    assert game.says(charms()["glue"].text)
    assert not game.says("goes with")
    game.do("key escape; settle")
    assert "charm" not in game.scenes


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
def test_the_arrows_stay_in_place_from_one_charm_to_the_next(launch, size):
    game, places = launch("home", size), set()
    inspect(game, "glue", "Ada", list(charms().values()))
    for _ in charms():
        game.do("click Next charm")
        places.add(tuple(game.app.stage.top.screen.rect_of("next")))
    assert len(places) == 1


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
def test_the_collection_shelves_every_charm(launch, size):
    game, found = launch("collection", size), set()
    game.do("settle; click Charms; settle")
    for _page in range(3):
        found |= set(game.controls)
        if "Next page" in game.controls:
            game.do("click Next page")
    assert found >= {charm.name for charm in charms().values()}


def test_a_locked_charm_says_how_it_opens_and_how_far_the_player_has_come(launch):
    game = launch("collection")
    for opponent in list(cast().values())[:4]:
        game.account.awards.grant(opponent.stars[0])
    game.do("settle; click Charms; settle")
    assert game.says(f"{len(charms()) - len(deeds()) + 1} of {len(charms())} open")
    game.do("click Trapdoor; settle")
    assert game.says("Win 10 stars on the Tour.")
    assert game.says("4 of 10")
    game.do("click Close; settle; click Corkscrew; settle")
    assert not game.says("stars on the Tour")


def test_a_charm_is_found_and_understood_by_ear(launch):
    listener = Listener(launch("collection"))
    listener.press("f2")
    listener.choose("Charms")
    said = " ".join(listener.choose("Tee"))
    assert listener.has_heard("Win 3 stars on the Tour. (0 of 3)")
    assert charms()["tee"].text in said
    assert "column 2, row 2; column 3, row 1; column 3, row 2; column 4, row 2" in said

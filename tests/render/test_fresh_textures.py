"""Mesa's new textures are black, but a graphics card's hold whatever was there before."""

from random import Random

import moderngl
import pytest
from PIL import ImageChops

WALKS = {
    "home": "wait 100; settle; click Settings; wait 100; settle",
    "race": "key 1; wait 200; settle",
    "four-drop": "click Play as Guest; settle; click Duel; settle; click Start; wait 100; settle",
}


def litter(monkeypatch):
    make_texture, make_framebuffer = moderngl.Context.texture, moderngl.Context.framebuffer

    def littered(texture):
        texture.write(Random(1).randbytes(texture.width * texture.height * texture.components))
        return texture

    def framebuffer(context, texture):
        return make_framebuffer(context, littered(texture))  # Its storage was defined anew.

    monkeypatch.setattr(moderngl.Context, "texture", lambda *given: littered(make_texture(*given)))
    monkeypatch.setattr(moderngl.Context, "framebuffer", framebuffer)


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("scene", WALKS)
def test_no_frame_shows_what_a_new_texture_held(launch, monkeypatch, scene, quality):
    def frames():
        game = launch(scene, size=(640, 480), folder=None, quality=quality)
        canvas = game.app.canvas
        canvas.gl.release()
        yield game.picture()
        for command in WALKS[scene].split(";"):
            game.do(command)
            yield game.picture()

    clean = list(frames())
    litter(monkeypatch)
    differences = [ImageChops.difference(*pair) for pair in zip(clean, frames(), strict=True)]
    assert [difference.getbbox() for difference in differences] == [None] * len(clean)

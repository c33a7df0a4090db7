"""The card on which a profile picks its face."""

from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.modes.tour.cast import cast
from game.render.colour import fade, hex_colour, light
from game.render.faces import PLAYER_FACES, Face, Mood, wearable_faces
from game.render.sign import Pose, draw_night, draw_sign
from game.scenes.board.characters import chosen_face
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.store.awards import FACE
from game.text import speech
from game.ui.content import Text
from game.ui.controls import Area
from game.ui.layout import Column, grid
from game.ui.metrics import CORNER, GAP, SMALL, TIGHT, Viewport
from game.ui.node import Brush, Node


class FacesCard(Card):
    name = "faces"

    def __init__(self, stage: Stage, awards: frozenset[str]) -> None:
        super().__init__(stage)
        self._faces = sorted(wearable_faces(), key=lambda face: face.id not in PLAYER_FACES)
        beaten = (opponent.id for opponent in cast().values() if opponent.is_beaten(awards))
        self._owned = {*PLAYER_FACES, *beaten}
        self.default_focus = f"face {[f.id for f in self._faces].index(chosen_face(stage.choices))}"

    def title(self) -> str:
        return _("Your face")

    def width(self, view: Viewport) -> float:
        return 420 if view.narrow else 720

    def content(self, view: Viewport) -> Node:
        tiles = [self._tile(view, index, face) for index, face in enumerate(self._faces)]
        words = _("An opponent that you beat on the Tour lends you its sign.")
        note = Text(words, SMALL, "muted", wrap=True)
        columns = 3 if view.narrow else 9 if view.short else 6
        return Column([grid(tiles, columns, TIGHT if view.small else GAP), note])

    def _tile(self, view: Viewport, index: int, face: Face) -> Area:
        pick, draw = partial(self._pick, face), partial(self._draw, face)
        name, owned = _(face.id.capitalize()), face.id in self._owned
        size = (48, 60 if view.short else 68 if view.small else 104)
        tile = Area(name, pick, id=f"face {index}", enabled=owned, draw=draw, size=size)
        if face.id == chosen_face(self.stage.choices):
            tile.states = (speech.selected(),)
        elif not owned:
            tile.states = (speech.locked(),)
        return tile

    def _pick(self, face: Face) -> None:
        self.stage.choose(FACE, face.id)
        self.stage.mixer.play(f"voice_{face.id}_cheer")

    def _draw(self, face: Face, brush: Brush, rect: Rect) -> None:
        canvas, px, highlight = brush.canvas, brush.view.px, brush.highlight
        chosen, owned = face.id == chosen_face(self.stage.choices), face.id in self._owned
        glow = light(face.colour, 0.16 * owned * (highlight.hover + highlight.press))
        draw_night(canvas, rect, px(CORNER), glow)
        if chosen:
            canvas.outline(rect, px(CORNER), face.colour, px(3))
        pose = Pose(Mood.CHEER if chosen else Mood.CALM, power=float(owned))
        with canvas.clipped(rect):
            draw_sign(canvas, face, rect.scale_by(0.78), pose, f"face {face.id}")
        if chosen or not owned:
            corner = (rect.right - px(13), rect.bottom - px(13))
            canvas.icon("check" if chosen else "lock", px(15), corner, hex_colour("#c9d4f5"))
        if highlight.focus:
            ring = fade(brush.skin["focus"], highlight.focus)
            canvas.outline(rect.inflate(px(6), px(6)), px(CORNER + 3), ring, px(2.5))

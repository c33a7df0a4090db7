"""The end of the Tour: every sign in the parlor lights up for the player."""

from functools import partial

from pygame import FRect, Rect

from game.input.actions import Action
from game.language.i18n import _
from game.modes.tour import cast
from game.render.canvas import Canvas
from game.render.faces import Mood
from game.render.room import Light
from game.scenes.board import confetti
from game.scenes.board.characters import chosen_face
from game.scenes.parlor.chrome import neon_title
from game.scenes.parlor.room import ParlorScene, sign_light
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Stage
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row, Spacer, grid
from game.ui.metrics import GAP, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node

_SECONDS_BETWEEN_SIGNS = 0.34


def _hang(sign: SignActor, brush: Brush, rect: Rect) -> None:
    sign.draw(brush, rect.scale_by(0.84))


class EndingScene(ParlorScene):
    name = "ending"

    def __init__(self, stage: Stage, player: str, awards: frozenset[str]) -> None:
        super().__init__(stage)
        self.music, self.setting = cast.floors()[-1].music, cast.floors()[-1].room
        self._player, self._confetti = player, confetti.Confetti(stage.visual_rng)
        stars = [star for opponent in cast.cast().values() for star in opponent.stars]
        self._stars = (len(awards.intersection(stars)), len(stars))
        faces = [*cast.cast(), chosen_face(stage.choices)]
        self._signs = [
            SignActor(self, face, f"ending {n}", lit=False) for n, face in enumerate(faces)
        ]

    @property
    def _since_all_lit(self) -> float:
        return self.time - _SECONDS_BETWEEN_SIGNS * len(self._signs)

    @property
    def pending(self) -> bool:
        return self._since_all_lit < 0

    @property
    def moving(self) -> bool:
        return self._since_all_lit < confetti.SECONDS

    def update(self, dt: float) -> None:
        super().update(dt)
        for sign in self._signs[: int(self.time / _SECONDS_BETWEEN_SIGNS)]:
            if not sign.lit:
                sign.lit = True
                sign.react(Mood.CHEER, 8)
                is_last = sign is self._signs[-1]
                self.stage.mixer.play("match_win" if is_last else f"voice_{sign.face_id}_cheer")

    def build(self, view: Viewport) -> Node:
        style = view.bold if view.small else STRONG
        stars = _("{won} of {count} stars").format(won=self._stars[0], count=self._stars[1])
        button = partial(Button, tone="primary", size=(120, 44))
        done = button(_("Done"), self.stage.pop, id="done", action=Action.BACK)
        page = [
            Row([neon_title(_("The parlor is yours"), 44 if view.small else 90)]),
            self._wall(view),
            Picture(size=(0, TIGHT), id="counter"),
            Text(_(cast.farewell()).format(name=self._player), style, align=0.5, wrap=True),
            grid([Text(stars, view.bold, "yellow"), Row([done]), Spacer()], 3),
        ]
        return Box(Column(page, TIGHT if view.small else WIDE), (WIDE, GAP if view.small else WIDE))

    def lights(self) -> list[Light]:
        """The room takes only so many, so every other sign stands for its neighbour too."""
        return [
            sign_light(self._signs[n], self.screen.rect_of(f"sign {n}") or Rect(), 0.28)
            for n in range(0, len(self._signs), 2)
        ]

    def counter_top(self) -> float:
        return (self.screen.rect_of("counter") or Rect()).top

    def draw_background(self, canvas: Canvas) -> None:
        super().draw_background(canvas)
        if not self.stage.settings.reduced_motion:
            area = FRect((0, 0), self.screen.view.size).scale_by(0.7, 0.75)
            self._confetti.draw(canvas, area, self._since_all_lit, sparks=True)

    def _wall(self, view: Viewport) -> Node:
        *cast, own = (
            Picture(partial(_hang, sign), (40, 40), f"sign {n}", grow=1)
            for n, sign in enumerate(self._signs)
        )

        def rows(length: int) -> list[Node]:
            return [Row(cast[n : n + length], 0, None, grow=1) for n in range(0, len(cast), length)]

        if view.height > view.width:
            return Column([*rows(4), Row([own], 0, None, grow=1.6)], TIGHT, grow=1)
        left, right = (Column(rows(3)[first::2], WIDE, grow=1.5) for first in (0, 1))
        return Row([left, own, right], WIDE, None, grow=1)

"""Where the words and controls of a Gauntlet stage go."""

from dataclasses import replace

from game.language.i18n import _
from game.modes.gauntlet.stages import MOST_STARS
from game.render.camera import frame_arena
from game.render.coin import draw_star
from game.render.easing import bump, clamp
from game.rules.race.course import AI, YOU
from game.rules.side import Side
from game.scenes.board.prize import FACES_ID
from game.scenes.play.panel import Parts
from game.scenes.play.stage import StagePlay
from game.scenes.ring.rule_list import rule_list, star_row
from game.text import gauntlet as text
from game.ui.content import Picture, Text
from game.ui.layout import Box, Column, FirstFit, Layers, Panel, Row, Spacer
from game.ui.metrics import BODY, BOLD, GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node

_STAR_SECONDS = 0.3


class StageLayout(StagePlay):
    def arrange(self, parts: Parts, view: Viewport) -> Node:
        arena, (menu,), controls = Picture(id="arena", grow=1), parts.chrome, parts.controls
        words, style = self._words(view), SMALL_BOLD if view.small else STRONG
        status = parts.status(style, 1 + view.narrow)
        if view.narrow:
            head = self._head(view, menu, face=40, star=8, gap=6)
            body = [head, Box(words, (TIGHT, 0), min_height=60), arena, status, Row(controls)]
            return Box(Column(body, 6), (GAP, GAP))
        if view.short:
            head = Row([self._heading(view), menu], TIGHT)
            below = [None if self.debrief else status, Box(Row(controls, 6), (0, 3))]
            side = Column([head, words, Spacer(), *below], TIGHT)
            return Box(Row([arena, Box(side, width=244)], GAP, align=None), (6, 6))
        tally = self.scene.result.tally()
        panel = Panel(words, (WIDE, WIDE), fill="panel", bottom="panel_low")
        if view.width < 1000 and view.width > view.height * 1.1:
            stars = Row([star_row(self.stars, 11), Spacer(), menu])
            side = Column([Row([self._heading(view)]), stars, words, tally, Spacer()])
            right = Column([arena, status, Row(controls, 12)], grow=1)
            return Box(Row([Box(side, width=230), right], align=None), (WIDE, WIDE))
        if view.width < 1000:
            head = self._head(view, menu, face=56, star=13, gap=12)
            return Box(Column([head, panel, arena, status, Row(controls, 12)]), (WIDE, WIDE))
        stake = Text(text.stake(self.losses, self.won), BODY, "muted", wrap=True, grow=1)
        at_stake = [star_row(self.stars, 13), None if self.scene.winner is YOU else stake]
        about = Column([Row([self._heading(view)]), Row(at_stake, justify=0)])
        lists = (
            [panel, tally, Spacer(), self._rivals()],
            [tally or panel, Spacer(), self._rivals()],
        )
        left = FirstFit([Column([about, *each], WIDE) for each in lists])  # A tally needs room.
        foot = Row([*controls, replace(status, grow=1, align=0), menu], 12)
        if self.table.is_choosing and not parts.message:  # The answers stand under the question.
            foot = Row([Spacer(), *controls, Row([menu], justify=1, grow=1)], 12)
        right = Column([arena, foot], GAP, grow=1)
        return Box(Row([Box(left, width=290), right], LOOSE, align=None), (LOOSE, LOOSE))

    def _head(self, view: Viewport, menu: Node, face: float, star: float, gap: float) -> Node:
        own = Picture(self.signs[YOU].draw, (face, face))
        return Row([own, self._heading(view), star_row(self.stars, star), menu], gap)

    def _heading(self, view: Viewport) -> Node:
        stage, player = self.gauntlet_stage, self.scene.names[YOU]
        whose = _("{stage} · {player}").format(stage=text.stage_label(stage), player=player)
        label = Text(whose, SMALL_BOLD if view.small else BOLD, "accent", shorten=True)
        name = Text(text.stage_name(stage), STRONG if view.small else view.title, shorten=True)
        return Column([label, name], 0, grow=1)

    def _rivals(self) -> Node:
        def named(side: Side, name: str) -> Node:
            label = Text(name, BOLD, align=0.5, shorten=True, spoken="")
            return Column([Picture(self.signs[side].draw, (60, 96)), label], TIGHT, grow=1)

        both = Row([named(YOU, self.scene.names[YOU]), named(AI, _("Perfect AI"))])
        return Layers([Picture(id=FACES_ID), both])

    def _words(self, view: Viewport) -> Node:
        """The rule, which a small window gives up for an explanation or a tally."""
        course = self.gauntlet_stage.course
        if self.debrief:
            slip, *reading = text.explanation(self.debrief, course)
            lines = [Text(slip, SMALL_BOLD if view.small else STRONG, "yellow", wrap=True)]
            lines += [Text(line, view.body, wrap=True) for line in reading]
            return Column(lines, 2 if view.small else GAP)
        if view.short and (tally := self.scene.result.tally()):
            return tally
        return rule_list(course, view, self.flash, STRONG if view.width >= 1000 else BOLD)

    def draw_over(self, brush: Brush) -> None:
        """The stars light one by one under the result. Any input hurries them."""
        arena = self.scene.screen.rect_of("arena")
        if not arena or self.scene.winner is not YOU or not self.picture.result:
            return
        stand = frame_arena(*arena, self.picture.course.target).stand
        radius, still = stand.width * 0.075, self.stage.settings.reduced_motion
        beats = (self.scene.time - self._won_at) / _STAR_SECONDS
        for index in range(MOST_STARS):
            age = beats - index - 1 if self.scene.result.pending else 1
            lit = index < self.stars and age > 0
            swell = 1 + 0.45 * bump(clamp(age)) * (lit and not still)
            centre = (stand.centerx + (index - 1) * radius * 2.8, stand.bottom + radius * 1.7)
            draw_star(brush.canvas, centre, round(radius * swell), lit)
        brush.canvas.end_layer()

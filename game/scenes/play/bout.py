"""What a bout of the Tour adds to a match: its stars, and the way on."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.match.match import Match
from game.modes.tour import stars
from game.modes.tour.cast import Opponent, cast, floor_of
from game.modes.tour.stars import PLAYER
from game.render.coin import draw_star
from game.rules.fourdrop.round import Round
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.parlor_layout import Arrangement, ParlorLayout, arrangement
from game.scenes.play.talk import Talk
from game.scenes.settings.pause import PauseMenu
from game.store.awards import AT_TOUR, LAST_PLAYED
from game.text import speech
from game.text.tour import star_texts
from game.ui.content import Icon, Picture, Text
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, TIGHT, Viewport
from game.ui.node import Brush, Node, Telling

LOSSES_BEFORE_A_TIP = 2
_MOVES_WITH_THE_AIM = 4


class BoutPanel(PlayPanel):
    def __init__(self, layout: ParlorLayout, talk: Talk, opponent: Opponent) -> None:
        super().__init__(layout.scene)
        self._layout, self._talk, self._opponent = layout, talk, opponent
        self._awards = self.scene.account.awards.held()
        self.scene.music, layout.setting = floor_of(opponent).music, floor_of(opponent).room

    @property
    def _offers_tip(self) -> bool:
        lost = self.table.match.winner is PLAYER.other
        return lost and self._layout.record[1] >= LOSSES_BEFORE_A_TIP

    @property
    def _is_first_look(self) -> bool:
        """Home sends a newcomer straight here, and nothing else has said what the aim is."""
        match, is_first = self.table.match, self._opponent is next(iter(cast().values()))
        is_early = len(match.rounds) == 1 and len(match.state.line.moves) < _MOVES_WITH_THE_AIM
        is_new = is_first and not self._opponent.is_beaten(self._awards)
        return is_new and is_early and match.is_live

    def on_result(self) -> None:
        if self.table.match.winner:
            self.stage.choose(LAST_PLAYED, AT_TOUR)
        self._awards |= {*self.table.rewards.awards}
        if self._offers_tip:
            words = _("{tip} The review shows where it went.").format(tip=_(self._opponent.tip))
            self._talk.say(words, stays=True)

    def fill(self, parts: Parts, view: Viewport) -> None:
        wide = arrangement(view) is Arrangement.WIDE
        if self._is_first_look and not parts.message:
            parts.say(_("Four in a line wins: across, up or diagonally."))
        if self.scene.is_over:
            again, review, leave = parts.controls
            if self.table.match.winner is PLAYER:
                again = replace(again, id="again", tone="plain", action=None)
                onward = replace(leave, label=_("Continue"))
                parts.controls = self._layout.after_round(onward, review, again)
            elif self._offers_tip:
                review.tone = "hint"
        elif not parts.beside.get(PLAYER) and (wide or not (parts.message or self.scene.message)):
            rows = goal_rows(view, self._opponent, self._awards, self.table.match, spoken=wide)
            # In a small window the first goes without saying.
            few = Box(Column(rows[1:], 0), anchor=(0.5, 0.5))
            parts.beside[PLAYER] = Box(Column(rows, TIGHT), (0, GAP)) if wide else few

    def fill_pause(self, menu: PauseMenu) -> None:
        menu.goals = star_texts(self._opponent)


def goal_rows(
    view: Viewport,
    opponent: Opponent,
    awards: frozenset[str],
    bout: Match[Round] | None = None,
    spoken: bool = True,
) -> list[Node]:
    """During a `bout` it shows how far each goal has come."""
    side, wraps = 16 if view.small else 22, bool(bout) or view.narrow
    rows: list[Node] = []
    goals = zip(opponent.stars, ("", *opponent.goals), star_texts(opponent), strict=True)
    for star, goal, words in goals:
        done = bool(bout and goal and stars.is_done(goal, bout))
        if bout and goal.startswith("chips") and not done:
            count = stars.chips_taken(bout.state.line)
            words = _("{goal} ({count} so far)").format(goal=words, count=count)
        picture = Picture(partial(_draw_star, star in awards), (side, side))
        text = Text(words, view.body, "good" if done else "muted", wrap=wraps, grow=1)
        text.spoken = f"{words}, {speech.done()}" if done or star in awards else None
        text.telling = Telling.ALWAYS if spoken else Telling.NEVER
        rows.append(Row([Icon("check", side) if done else picture, text], 6))
    return rows


def _draw_star(won: bool, brush: Brush, rect: Rect) -> None:
    draw_star(brush.canvas, rect.center, rect.width * 0.4, won)

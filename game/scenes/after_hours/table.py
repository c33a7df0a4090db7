"""A table of a run: what it adds to a Duel, and its result."""

from functools import partial

from pygame import Rect

from game.language.i18n import _, ngettext
from game.match.table import Table
from game.modes.after_hours.run import Run
from game.modes.after_hours.unlocks import deeds, stake_award, stakes
from game.render.easing import clamp
from game.rules.fourdrop.charm_acts import rule_of
from game.rules.fourdrop.charms import charms
from game.rules.fourdrop.round import Round
from game.rules.side import Side
from game.scenes.after_hours.ambience import room_of, table_music
from game.scenes.after_hours.tips import TableTips, Tip
from game.scenes.after_hours.trail import draw_breaking_heart, hearts
from game.scenes.play.assemble import parlor_scene
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.parlor_layout import Arrangement, ParlorLayout, arrangement
from game.scenes.play.scene import PlayScene
from game.scenes.play.table_scene import TableScene
from game.scenes.settings.pause import PauseMenu
from game.scenes.stage.confirm import Question
from game.scenes.stage.double_press import DoublePressGuard
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text import rule_notes
from game.text import tour as tour_text
from game.text.charms_in_play import sentence
from game.text.results import Gain
from game.text.runs import run_reach
from game.ui.content import Picture, Text
from game.ui.controls import Button, Callback
from game.ui.layout import Column, FirstFit, Panel, Row
from game.ui.metrics import GAP, SMALL_BOLD, TIGHT, WIDE, Type, Viewport
from game.ui.node import Brush, Node, Telling

_BREAK_DELAY, _BREAK_SECONDS = 0.35, 1.3
_BROKEN = 0.68  # As far as the large heart's breaking goes. It stays lit, to be seen.


def table_scene(
    stage: Stage, account: Account, study: Study, table: Table[Round], run: Run, go_on: Callback
) -> PlayScene:
    """`go_on` is called once the scene has left, after a result."""
    layout = partial(RunLayout, run=run, go_on=go_on)
    scene = parlor_scene(stage, "table", account, table, study, layout)
    TableTips(scene)
    RuleCaption(scene)
    DoublePressGuard(scene)
    return scene


class RunLayout(ParlorLayout):
    def __init__(self, scene: TableScene, study: Study, run: Run, go_on: Callback) -> None:
        super().__init__(scene, study)
        self._run, self._go_on, self._since_result = run, go_on, 0.0
        self._teaches_hearts = False
        self.setting, scene.music = room_of(run), table_music(run)

    @property
    def pending(self) -> bool:
        return self._is_lost and self._broken < 1

    @property
    def _is_lost(self) -> bool:
        return self.scene.is_over and self.scene.winner is Side.YELLOW

    @property
    def _hearts(self) -> int:
        return self._run.hearts - self._is_lost

    @property
    def _broken(self) -> float:
        if self.stage.settings.reduced_motion:
            return 1.0
        return clamp((self._since_result - _BREAK_DELAY) / _BREAK_SECONDS, 0.01)

    @property
    def _is_last(self) -> bool:
        return self._run.table == len(self._run.tables)

    @property
    def has_met(self) -> bool:
        runs = self.scene.account.runs.newest()
        met = (run.tables[each.table - 1].opponent for run in runs for each in run.attempts)
        return super().has_met or self._run.ahead.opponent in met

    def title(self) -> str:
        return run_reach(self._run)

    def caption(self, style: Type, align: float) -> Node:
        words = super().caption(style, align)
        left = self._hearts_left(20 if style is SMALL_BOLD else 32)
        stacked = Column([Row([left], justify=align), words], 0)
        return FirstFit([Row([words, left], GAP, justify=align), stacked])

    def brief_caption(self) -> Node:
        count = f"{self._run.table}/{len(self._run.tables)}"
        reach = Text(count, SMALL_BOLD, "muted", 0.5, spoken=self.title())
        return Column([self._hearts_left(14), reach], 0)

    def headline(self) -> str:
        if self.scene.winner is Side.YELLOW:
            return _("{name} wins").format(name=self.name_of(Side.YELLOW))
        if not self.scene.winner:
            return super().headline()
        if self._is_last:
            return _("You beat the house!")
        return _("Boss beaten!") if self._run.ahead.rule else _("The table is yours!")

    def gains(self) -> list[Gain]:
        rewards = self.table.rewards
        gains = tour_text.gains(rewards._replace(awards=()), None)
        for charm in (
            charms()[each] for each, deed in deeds().items() if deed.award in rewards.awards
        ):
            gains.append(
                Gain(f"charm {charm.id}", _("New charm: {name}").format(name=_(charm.name)))
            )
        for stake in (each for each in stakes() if stake_award(each) in rewards.awards):
            gains.append(Gain("star", _("Stake {number} is open").format(number=stake)))
        return gains

    def resignation(self, side: Side) -> Question:
        if self._run.hearts == 1:
            details = _("This costs your last heart, and ends the run.")
        else:
            details = _("This costs a heart, and you play the table again.")
        return super().resignation(side)._replace(details=details)

    def on_result(self) -> None:
        super().on_result()
        if self._is_lost:
            self.stage.mixer.play("heart_lost")
            self.stage.rumble(0.6, 0.25)
            awards = self.scene.account.awards
            self._teaches_hearts = self._hearts > 0 and Tip.HEART.is_new(awards)
            awards.note_seen(Tip.HEART.value)

    def on_press(self) -> None:
        if self._is_lost:
            self._since_result = _BREAK_DELAY + _BREAK_SECONDS

    def on_gone(self) -> None:
        super().on_gone()
        self._go_on()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.pending:
            self._since_result += dt
            self.stage.invalidate()

    def fill(self, parts: Parts, view: Viewport) -> None:
        super().fill(parts, view)
        if not self.scene.is_over:
            return
        onward = Button(_("Next"), self._leave_result, id="next")
        parts.controls = self.after_round(onward, parts.controls[1])
        surprise = rule_notes.surprising_win(self.table.match.state.line, self.scene.names)
        parts.message = f"{surprise} {self._outlook()}".strip()
        if self._is_lost and not parts.beside.get(Side.RED):
            parts.beside[Side.RED], parts.message = self._loss(view), surprise

    def fill_pause(self, menu: PauseMenu) -> None:
        super().fill_pause(menu)
        menu.note = _("The run is saved, so you can leave and come back.")

    def _hearts_left(self, side: float) -> Node:
        return hearts(self._hearts, side, -self._broken * self._is_lost)

    def _outlook(self) -> str:
        if not self.scene.winner:
            return _("A draw costs no heart. You play this table again.")
        if not self._is_lost:
            return "" if self._is_last else _("Another charm is waiting.")
        if not self._hearts:
            return _("That was your last heart.")
        words = ngettext(
            "You lose a heart, and have {count} left.",
            "You lose a heart, and have {count} left.",
            self._hearts,
        ).format(count=self._hearts)
        return f"{words} {Tip.HEART.words}" if self._teaches_hearts else words

    def _loss(self, view: Viewport) -> Node:
        def draw(brush: Brush, rect: Rect) -> None:
            draw_breaking_heart(brush, rect, min(self._broken, _BROKEN), "large")

        is_wide = arrangement(view) is Arrangement.WIDE
        heart = Picture(draw, (48, 48) if is_wide else (36, 36))
        words = Text(self._outlook(), view.bold, wrap=True, grow=1)
        pad = (WIDE, 12) if is_wide else (GAP, TIGHT)
        body: Node = Row([heart, words], WIDE if is_wide else GAP + TIGHT)
        if arrangement(view) is Arrangement.LOW and not self._is_broad:
            body = Column([heart, Text(words.text, view.bold, align=0.5, wrap=True)], TIGHT)
        return Panel(body, pad, fill="panel", bottom="panel_low", border="bad")

    def _leave_result(self) -> None:
        self.scene.close()
        self._go_on()


class RuleCaption(PlayPanel):
    """A boss's rule in words, whenever nothing else is being said."""

    def fill(self, parts: Parts, view: Viewport) -> None:
        if not (rule := rule_of(self.table.match.setup.variant)):
            return
        if arrangement(view) is Arrangement.WIDE:
            name = Text(_(rule.name), SMALL_BOLD, wrap=True, spoken="")
            parts.chrome.append(Panel(name, (10, TIGHT), anchor=(0, 0.5), fill="panel", grow=1))
        if not parts.message and not self.scene.is_over:
            parts.say(sentence(rule), telling=Telling.NEVER)

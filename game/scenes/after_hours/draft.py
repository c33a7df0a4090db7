"""A run's draft: one charm of three, and with a full hand the one that it replaces."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.input.actions import Action
from game.language.i18n import _
from game.modes.after_hours.run import HEARTS, SLOTS, TABLES_A_FLOOR, Run
from game.render.canvas import centred
from game.render.charm_signs import colour_of
from game.render.room import Light, light_from
from game.scenes.after_hours.ambience import room_of
from game.scenes.after_hours.between import BetweenTables, charms_named, floor_name
from game.scenes.after_hours.rival import FACE_ID, rival_column, rival_strip
from game.scenes.after_hours.tips import Tip
from game.scenes.after_hours.trail import draw_heart
from game.scenes.charms.cards import Cut, charm_card
from game.scenes.charms.drafting import DraftingScene, is_wide
from game.scenes.charms.example import Example
from game.scenes.charms.flight import Taken
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.offer import FIRST_CARD, WIDTH, Offer
from game.scenes.parlor.chrome import neon_title
from game.scenes.parlor.room import sign_light
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.ui.content import Icon, Picture
from game.ui.controls import Button, CaptionedButton
from game.ui.layout import Box, Column, Layers, Panel, Row, Spacer, grid
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.neon import Title
from game.ui.node import Brush, Node

Decide = Callable[[Run, Taken | None], object]  # Given the run after the draft.

_FLOOR_SECONDS = 2.6


class DraftScene(BetweenTables):
    name = "draft"
    default_focus = FIRST_CARD

    def __init__(self, stage: Stage, account: Account, run: Run, decide: Decide) -> None:
        held = len(run.hand)
        due = {Tip.DRAFT: True, Tip.SLOW_START: held == 1, Tip.FULL_HAND: held == SLOTS}
        super().__init__(stage, account, run, filter(due.get, due))
        self._decide, self.has_advanced = decide, run.table > 1
        self._offer = Offer(self, charms_named(run.offer or ()), self.hand, self._take)
        self._announces_floor = self.has_advanced and run.table % TABLES_A_FLOOR == 1
        self.rival.gaze = -1

    def enter(self) -> None:
        if self._announces_floor:
            self.stage.mixer.play("warm_up")

    def title(self) -> str:
        return floor_name(self.run) if self._announces_floor else _("Take a charm")

    def heading(self, view: Viewport) -> Node:
        heading = super().heading(view)
        if not self._announces_floor:
            return heading
        height = heading.measure(view, view.size)[1] / view.scale  # So that the cards stay put.
        name = neon_title(self.title(), min(height, 60), self.skin["gold"])
        return Layers([Picture(size=(0, height)), Column([Row([name])], justify=1)])

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._announces_floor and self.time > _FLOOR_SECONDS:
            self._announces_floor = False
            self.stage.invalidate()

    def pointed_out(self) -> list[str]:
        return [self._offer.spoken]

    def build(self, view: Viewport) -> Node:
        cards, skip = self._offer.node(view), self._skip_button(view)
        slots = self.own_slots(view, self._offer.considered)
        if is_wide(view):
            table = Box(Column([self.heading(view), cards], GAP), width=WIDTH)
            rival = Box(rival_column(self, view), width=min(view.width - 900, 290))
            counter = Box(Row([slots, Spacer(), skip]), width=WIDTH)
            beneath = Row([counter, Box(Spacer(), width=rival.width)], LOOSE + WIDE)
            return self.framed(view, Row([table, rival], LOOSE + WIDE, None), beneath)
        if view.width < view.height:
            strip = Panel(rival_strip(self, view), (GAP, TIGHT), fill="panel", bottom="panel_low")
            middle = Column([cards, strip], GAP)
            return self.framed(view, middle, Row([slots, Spacer(), skip], 2))
        return self.framed(view, cards, Row([slots, Box(rival_strip(self, view), grow=1), skip]))

    def lights(self) -> list[Light]:
        face = self.screen.rect_of(FACE_ID) or Rect()
        return [*self._offer.lights(), sign_light(self.rival, face)]

    def _skip_button(self, view: Viewport) -> Button:
        size = (150, 52) if is_wide(view) else (88, TOUCH)
        if self.run.hearts == HEARTS:
            return Button(_("Skip"), self._skip, id="skip", size=size, silent=True)
        margin = 44 if is_wide(view) else 30 * (not view.narrow)

        def draw(brush: Brush, body: Rect) -> None:
            if side := brush.view.px(margin * 0.55):
                draw_heart(brush, centred((body.left + side, body.centery), side, side))

        return CaptionedButton(
            _("Skip"),
            self._skip,
            id="skip",
            size=size,
            silent=True,
            caption=_("Get a heart back") if is_wide(view) else _("+1 heart"),
            caption_colour="red",
            draw=draw,
            margins=(max(margin + 4, 12), WIDE if is_wide(view) else GAP),
        )

    def _skip(self) -> None:
        self.stage.mixer.play("charm_skip" if self.run.hearts == HEARTS else "heart_gained")
        self._finish(self.run.skip(), None)

    def _take(self, taken: Taken) -> None:
        if len(self.hand) < SLOTS:
            self._finish(self.run.take(taken.charm.id), taken)
        else:
            self.stage.mixer.play("click")
            self.stage.push(ReplaceScene(self.stage, self.run, taken, self._finish))

    def _finish(self, after: Run, taken: Taken | None) -> None:
        self.note_tip()
        self.stage.pop_to(self)
        self._decide(after, taken)


class ReplaceScene(DraftingScene):
    """Nothing has been taken until one of the five is chosen."""

    name = "replace-charm"
    default_focus = "held 0"

    def __init__(self, stage: Stage, run: Run, taken: Taken, decide: Decide) -> None:
        super().__init__(stage)
        self.run, self._new, self._decide, self.setting = run, taken.charm, decide, room_of(run)
        self._example = Example(self, self._new)

    def title(self) -> str:
        return _("Replace which charm?")

    def build(self, view: Viewport) -> Node:
        cancel = Button(_("Cancel"), self.stage.pop, id="cancel", action=Action.BACK, pad=12)
        title: Node = neon_title(self.title(), 36 if view.small else 60, self.skin["violet"])
        if view.narrow:
            title = Title(self.title(), STRONG, align=0.5, wrap=True, grow=1, tube="violet")
        held = []
        for index, charm in enumerate(charms_named(self.run.hand)):
            words = _("Goes with {charm}").format(charm=_(self._new.name))
            press, note = partial(self._replace, charm.id), words * charm.suits(self._new)
            held.append(charm_card(view, charm, Cut.LONG, press, f"held {index}", note))
            held[-1].silent = True
        inspect, wide = self.opens(InspectCard, self._new), is_wide(view)
        self._example.playing = wide
        cut, example = (Cut.TALL, self._example) if wide else (Cut.LONG, None)
        new = charm_card(view, self._new, cut, inspect, "new", _("Your new charm"), example)
        new.is_chosen = True
        if wide:
            cards = [Box(new, width=256), Icon("right", 36), Box(Column(held, 12), width=500)]
            rows = [Row([cancel], justify=0), Row([title]), Row(cards, LOOSE, grow=1)]
            return Box(Column([*rows, Box(Spacer(), min_height=84)], 0), (20, 12))
        if view.width < view.height:
            body: Node = Column([new, Box(Spacer(), min_height=GAP), *held], 6)
        else:
            body = grid([new, *held], 2, 6)
        listed = Box(body, width=760, anchor=(0.5, 0.5), grow=1)
        return Box(
            Column(
                [Row([cancel, title, Picture(size=(76, 0)) if view.short else None]), listed], 6
            ),
            (GAP, 6),
        )

    def lights(self) -> list[Light]:
        return [light_from(self.screen.rect_of("new") or Rect(), colour_of(self._new), 0.4, 1.2)]

    def _replace(self, old: str) -> None:
        taken = Taken(self._new, self.screen.rect_of("new") or Rect())
        self._decide(self.run.take(self._new.id, old), taken)

"""Two players take charms in turn before a Duel, and again before a rematch."""

from collections.abc import Callable
from dataclasses import replace

from game.input.actions import Action, Device
from game.language.i18n import _
from game.match.match import Match
from game.match.setup import Setup
from game.modes.pair_draft import CHARMS_EACH, PairDraft
from game.render.faces import Mood
from game.render.room import Light
from game.rules.fourdrop.charms import Charm, charms
from game.rules.fourdrop.round import Round
from game.rules.side import Side
from game.scenes.board.characters import faces_in
from game.scenes.charms.cards import Cut, charm_card
from game.scenes.charms.drafting import DraftingScene, is_wide
from game.scenes.charms.flight import Flight, Taken
from game.scenes.charms.inspect import InspectCard
from game.scenes.charms.offer import FIRST_CARD, WIDTH, Offer
from game.scenes.parlor.chrome import neon_title
from game.scenes.parlor.room import sign_light
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.table_scene import TableScene
from game.scenes.stage.actor import SignActor
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text.matches import names_in
from game.text.names import headline_name
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, FirstFit, Row, Spacer
from game.ui.metrics import GAP, STRONG, TOUCH, WIDE, Viewport
from game.ui.node import Node

Start = Callable[[Setup], object]

_TUBES = {Side.RED: "pink", Side.YELLOW: "gold", None: "violet"}


def open_pair_draft(
    stage: Stage, account: Account, study: Study, setup: Setup, start: Start
) -> None:
    """`start` is given the setup with both hands, once the draft has left the stack."""
    draft = PairDraft(setup, account.runs.unlocks().pool, study.rng.random())
    stage.push(PairDraftScene(stage, account, draft, start))


class PairDraftScene(DraftingScene):
    """One pick, or after the last both hands. Each such scene takes the last one's place."""

    name = "pair-draft"
    music = "floor-2"

    def __init__(self, stage: Stage, account: Account, draft: PairDraft, start: Start) -> None:
        super().__init__(stage)
        self._account, self._draft, self._start = account, draft, start
        match, turn = Match[Round](draft.setup), draft.turn
        faces = faces_in(match.players, account)
        self._signs = {side: SignActor(self, faces[side], f"draft {side.value}") for side in Side}
        for side, sign in self._signs.items():
            sign.gaze = 1 if side is Side.RED else -1
            sign.mood = Mood.THINK if side is turn else Mood.CALM
        offered = [charms()[each] for each in draft.offer]
        self._offer = Offer(self, offered, self._hand(turn), self._take) if turn else None
        self.default_focus = FIRST_CARD if turn else "play"

    @property
    def _names(self) -> dict[Side, str]:
        return names_in(Match(self._draft.setup), self._account.profiles.name_of)

    def title(self) -> str:
        if not (turn := self._draft.turn):
            return _("Both hands are full")
        return _("{name}, take a charm").format(name=headline_name(self._names[turn], turn))

    def pointed_out(self) -> list[str]:
        return [self._offer.spoken] if self._offer else []

    def act(self, action: Action) -> None:
        """With a pad each, the waiting player's does nothing."""
        pads, turn = self.stage.pads, self._draft.turn
        own = dict(zip(Side, pads.pair, strict=False))
        if turn and own and self.stage.device is Device.PAD and pads.last_used != own[turn]:
            words = _("It is {side}’s turn, on the other pad")
            self.stage.notify(words.format(side=self._names[turn]))
        else:
            super().act(action)

    def build(self, view: Viewport) -> Node:
        back = Button(_("Back"), self._leave, id="back", action=Action.BACK, style=view.bold)
        tube, wide = self.skin[_TUBES[self._draft.turn]], is_wide(view)
        title = neon_title(self.title(), 36 if view.small else 60, tube)
        top = Row([back, title, None if view.narrow else Picture(size=(70, 0))])
        if self._offer:
            middle = self._offer.node(view)
            counter = Row(
                [self._shelf(view, Side.RED), Spacer(), self._shelf(view, Side.YELLOW)], 0
            )
        else:
            size = (200, 56) if wide else (160, TOUCH)
            play = Button(_("Play"), self._play, id="play", tone="primary", size=size, style=STRONG)
            middle, counter = self._both_hands(view), Row([play])
        if not wide:
            return Box(Column([top, middle, counter], 6), (GAP, 6))
        side = min((view.width - 940) / 2, 220)
        red, yellow = (Picture(self._signs[s].draw, (side, side), f"sign {s.value}") for s in Side)
        beneath = Row([Box(counter, width=WIDTH, min_height=80)])
        return Box(Column([top, Row([red, middle, yellow], WIDE, grow=1), beneath]), (20, 12))

    def lights(self) -> list[Light]:
        hung = ((sign, self.screen.rect_of(f"sign {s.value}")) for s, sign in self._signs.items())
        lights = [sign_light(sign, rect) for sign, rect in hung if rect]
        return lights + (self._offer.lights() if self._offer else [])

    def _hand(self, side: Side) -> list[Charm]:
        return [charms()[each] for each in self._draft.hand(side)]

    def _owner(self, view: Viewport, side: Side) -> Text:
        name, hand = self._names[side], ", ".join(_(charm.name) for charm in self._hand(side))
        spoken = _("{name}, with {charms}").format(name=name, charms=hand or _("no charms"))
        style = STRONG if is_wide(view) else view.bold
        return Text(name, style, side.name.lower(), 0.5, shorten=True, spoken=spoken)

    def _shelf(self, view: Viewport, side: Side) -> Node:
        considered = self._offer.considered if self._offer and side is self._draft.turn else None
        hand, name = self._hand(side), self._names[side]
        slots = self.slots(view, hand, CHARMS_EACH, name, f"slot {side.value}", considered)
        owner = Box(self._owner(view, side), width=140)
        if view.width < view.height:
            return Column([owner, slots], 0, 0.5)
        owner.child = replace(self._owner(view, side), align=float(side is Side.YELLOW))
        return Row([slots, owner] if side is Side.RED else [owner, slots], 12)

    def _both_hands(self, view: Viewport) -> Node:
        is_upright, hands = view.width < view.height, [self._listed(view, side) for side in Side]
        listed = Column(hands, WIDE) if is_upright else Row(hands, WIDE, align=0)
        shelves = Column([self._shelf(view, side) for side in Side], WIDE)
        width = 560 if is_upright else WIDTH
        return Box(FirstFit([listed, shelves]), width=width, anchor=(0.5, 0.5), grow=1)

    def _listed(self, view: Viewport, side: Side) -> Node:
        hand, cards = self._hand(side), list[Node]()
        for index, charm in enumerate(hand):
            inspect = self.opens(InspectCard, charm, self._names[side], hand, side)
            card = charm_card(view, charm, Cut.LONG, inspect, f"slot {side.value} {index}")
            cards.append(Box(card, min_height=66 if view.small else 96))
        is_beside = view.width >= view.height
        return Column([self._owner(view, side), *cards], 6 if view.small else 12, grow=is_beside)

    def _take(self, taken: Taken) -> None:
        side, draft = self._draft.turn or Side.RED, self._draft.take(taken.charm.id)
        scene = PairDraftScene(self.stage, self._account, draft, self._start)
        scene.flight = Flight(scene, taken, f"slot {side.value} {len(draft.hand(side)) - 1}")
        self.stage.pop()
        self.stage.push(scene)

    def _leave(self) -> None:
        def question() -> Question:
            return Question(_("Leave the draft?"), _("Both hands are put back."), _("Leave"))

        if self._draft.picks:
            self.stage.push(ConfirmCard(self.stage, question, self.stage.pop))
        else:
            self.stage.pop()

    def _play(self) -> None:
        self.stage.pop()
        self._start(self._draft.drafted)


class RedraftPanel(PlayPanel):
    """A rematch begins with a new draft."""

    def __init__(self, scene: TableScene, study: Study) -> None:
        super().__init__(scene)
        self._study = study

    def fill(self, parts: Parts, view: Viewport) -> None:
        if self.scene.is_over and self.table.match.is_over:
            parts.controls[0].on_press = self._draft

    def _draft(self) -> None:
        setup = self.table.mode.rematch(self.table.match)
        open_pair_draft(self.stage, self.scene.account, self._study, setup, self.table.start)

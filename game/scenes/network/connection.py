"""What both games show of the other player: whether they are there, and what they say."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.modes.network import NEXT
from game.net.client.client import NetworkClient
from game.net.client.remote_room import RemoteRoom
from game.net.client.session import Contact
from game.net.protocol.messages import Emote, Feeling
from game.net.protocol.problems import Problem
from game.render.faces import Mood, face
from game.render.sign import Pose, draw_sign
from game.rules.events import Event, Rewound
from game.rules.side import Side
from game.scenes.board.characters import unlike
from game.scenes.network.rivals import face_of
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.parlor import Arrangement, arrangement
from game.scenes.play.ring import control_height
from game.scenes.play.scene import PlayScene
from game.scenes.play.talk import bubble
from game.scenes.settings.pause import PauseMenu
from game.scenes.settings.server import named_server
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.races import RaceReviewCard
from game.text.matches import standing
from game.text.network import feelings, options_text, problem_text
from game.text.speech import quoted
from game.ui.content import Picture, Text
from game.ui.controls import Button, icon_button
from game.ui.fields import Switch
from game.ui.layout import Column, Row, grid
from game.ui.metrics import GAP, SMALL_BOLD, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node, Size, Telling

_BUBBLE_SECONDS = 3.5
_MOODS = {"hello": Mood.CHEER, "nice": Mood.CHEER, "oops": Mood.WORRY, "think": Mood.THINK}


@dataclass(kw_only=True)
class _EmoteButton(Button):
    """The player's sign, as the opponent will see it, over the words."""

    sign: str

    def measure(self, view: Viewport, room: Size) -> Size:
        return (super().measure(view, room)[0], view.px(84 if view.small else 116))

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), px = self.paint_body(brush, rect), brush.view.px
        hung = Rect(body.left, body.top + px(6), body.width, body.height - px(34))
        pose = Pose(_MOODS.get(self.id, Mood.GLOAT))
        draw_sign(brush.canvas, face(self.sign), hung, pose, f"emote {self.id}")
        at = (body.centerx, body.bottom - px(16))
        brush.canvas.text(self.label, brush.view.font(self.style), at, ink)


class EmoteCard(Card):
    """The card that sends an emote. It does not stop the round."""

    name = "emotes"
    default_focus = "hello"

    def __init__(self, stage: Stage, send: Callable[[Feeling], None], sign: str) -> None:
        super().__init__(stage)
        self._send, self._sign = send, sign

    def title(self) -> str:
        return _("Emote")

    def width(self, view: Viewport) -> float:
        return 620

    def content(self, view: Viewport) -> Node:
        button = partial(_EmoteButton, style=view.bold, pad=GAP, sign=self._sign)
        buttons = [
            button(words, partial(self._say, key), id=key) for key, words in feelings().items()
        ]
        shown = self.stage.settings.emotes
        flip = partial(self.stage.change_settings, emotes=not shown)
        mute = Switch(_("Mute opponent"), flip, id="mute", on=not shown)
        return Column([grid(buttons, 2 if view.narrow else 3), mute], GAP if view.small else WIDE)

    def _say(self, feeling: Feeling) -> None:
        self.close()
        self._send(feeling)


class ConnectionPanel(PlayPanel):
    def __init__(self, scene: PlayScene, client: NetworkClient, room: RemoteRoom) -> None:
        super().__init__(scene)
        self._client, self._room, self._session = client, room, room.session
        self._signs, self.rival = scene.layout.signs, room.side.other
        self._said: dict[Side, tuple[str, float]] = {}  # The words, and until when.
        self._shown: object = None
        self._both_know = True  # Whoever rejoins a finished round has done what they can.
        self._signs[self.rival].lit = self._session.present
        scene.runs_beneath, scene.connection = True, self._session
        red, yellow = map(face_of, room.seat.info.looks)
        scene.faces = {Side.RED: red, Side.YELLOW: unlike(yellow, red)}
        scene.recast()

    def _about_rival(self, words: str) -> str:
        return words.format(name=self.scene.names[self.rival])

    @property
    def news(self) -> str:
        """Of the connection or else, between rounds, of who is ready. It has a gap for a name."""
        session, seat = self._session, self._room.seat
        if session.may_claim:
            return _("{name} has been away for over a minute.")
        if self._rival_is_away:
            is_open = self.table.is_live
            return _("Waiting for {name} to come back…") if is_open else _("{name} has left.")
        if session.problem not in (None, Problem.UNREACHABLE):
            return problem_text(session.problem)
        if session.contact is Contact.LOST and seat.route == "server":
            return _("The server does not answer. Reconnecting…")
        if session.contact is Contact.LOST:
            return _("{name}’s game does not answer. Reconnecting…")
        if seat.goes_on(seat.side):
            return _("Waiting for {name}…")
        ready = _("{name} wants a rematch.") if self.table.match.winner else _("{name} is ready.")
        return ready if seat.goes_on(self.rival) else ""

    @property
    def _rival_is_away(self) -> bool:
        """As far as is known. With no server, the fault may as well be on this side."""
        session = self._session
        if session.contact is Contact.LOST:  # A host who leaves takes the server along.
            return session.route == "direct" and bool(self.table.state.outcome)
        return not session.present and session.contact is not Contact.CONNECTING

    def plate_note(self, side: Side, usual: str) -> str:
        """Two players may share a name, and Yellow's plate may be either's, so one says `You`."""
        if side is not self.rival:
            return usual or _("You")
        if self._rival_is_away:
            return _("Away")
        return _("No signal") if self._session.contact is Contact.LOST else usual

    def fill(self, parts: Parts, view: Viewport) -> None:
        scene, seat, is_race = self.scene, self._room.seat, self.table.match.setup.is_race
        card = scene.opens(EmoteCard, self._send, self._signs[self._room.side].face_id)
        emote = icon_button(_("Emote"), card, id="emote", icon="chat")
        is_wide = not view.small if is_race else arrangement(view) is Arrangement.WIDE
        parts.chrome, parts.note = [*parts.chrome, emote, self.lamp(is_wide)], self.plate_note
        if self._session.may_claim:
            parts.controls = [
                Button(_("Claim round"), self._session.claim, id="claim", tone="primary"),
                Button(_("Keep waiting"), self._session.keep_waiting, id="keep waiting"),
            ]
        elif scene.is_over:
            again = parts.controls[0]
            again.on_press = partial(self._session.play, NEXT)  # It begins when both have asked.
            again.enabled &= not seat.pending and not seat.goes_on(self._room.side)
        if news := self._about_rival(self.news):
            if scene.is_over and not is_race:
                news = f"{news} {standing(self.table.match, scene.names)}"
            elif scene.is_over and not view.small:  # A small window leaves the result to the ring.
                news = f"{parts.message} {news}"
            parts.message, parts.telling = news, Telling.ALWAYS
            parts.colour = "ink" if is_race else "yellow"
        if is_race:
            self._fill_race(parts, view)
            return
        if news and not scene.is_over:
            parts.beside[Side.RED] = None
        parts.beside |= {side: bubble(words, side, view) for side, (words, _) in self._said.items()}

    def fill_pause(self, menu: PauseMenu) -> None:
        menu.title = _("Menu")
        menu.note = _(
            "The round goes on meanwhile. If you leave, your opponent may claim it in a minute."
        )
        if self.table.match.setup.is_race:
            menu.note = f"{options_text(self._room.seat.info.options)} · {menu.note}"
            menu.choices.append(Button(_("Leave"), self.scene.close, id="leave", icon="left"))
        else:
            menu.name = "network-menu"

    def pointed_out(self) -> list[str]:
        return [quoted(self.scene.names[side], words) for side, (words, _) in self._said.items()]

    def on_event(self, event: Event) -> None:
        """A card must not hide a new round, or judge one that goes on."""
        if isinstance(event, Rewound):
            self.stage.pop_to(self.scene)

    def _fill_race(self, parts: Parts, view: Viewport) -> None:
        """The ring has no room for bubbles, and no buttons of its own for these."""
        if self._session.may_claim:
            parts.controls.reverse()  # The first takes the steps' focus.
        elif self.scene.is_over:
            review = self.scene.opens(RaceReviewCard, self.table.state, self.scene.names)
            parts.controls.append(Button(_("Review"), review, id="review"))
        if self._session.may_claim or self.scene.is_over:
            size = (44 if view.small else 140, control_height(view))
            sized = partial(replace, size=size, style=view.bold, pad=6, grow=view.small)
            parts.controls = [*map(sized, parts.controls)]
        for side, (words, _until) in self._said.items():  # The latest stands.
            parts.message = _("{name}: “{words}”").format(name=self.scene.names[side], words=words)

    def lamp(self, worded: bool) -> Node:
        """Three bars when both players are there, two without the opponent, one with no server."""
        if self._session.present:
            bars, colour, words = 3, "good", _("Connected")
        elif self._rival_is_away:
            bars, colour, words = 2, "yellow", _("Waiting")
        else:
            bars, colour, words = 1, "bad", _("Connecting…")
        picture = Picture(partial(_draw_bars, bars, colour), (22, 18), says=(words,) * (not worded))
        return Row([picture, Text(words, SMALL_BOLD, colour) if worded else None], TIGHT + 2)

    def update(self, dt: float) -> None:
        session, now = self._session, self.scene.time
        self._client.follow(named_server(self.stage))
        came = self._room.poll()
        is_told = session.present and not self._room.seat.pending
        self._both_know = bool(self.table.state.outcome) and (self._both_know or is_told)
        for news in session.news:
            if not isinstance(news, Emote):
                self.stage.notify(problem_text(news))
            elif self.stage.settings.emotes and self.rival not in self._said:
                self._say(self.rival, news.feeling)
        session.news.clear()
        self._said = {side: said for side, said in self._said.items() if said[1] > now}
        if session.present and not self._signs[self.rival].lit:
            self._signs[self.rival].warm_up()
        self._signs[self.rival].lit = session.present
        shown, self._shown = self._shown, (self.news, self._said)
        if came or shown != self._shown:
            self.stage.invalidate()
        if session.has_ended and session.problem:
            self.stage.notify(problem_text(session.problem))
            self.scene.close()

    def leave(self) -> None:
        """The seat is kept until both know how the round ended, and while the match can go on."""
        seat = self._room.seat
        outcome = seat.current.outcome
        is_settled = outcome and (self._both_know or outcome.reason.is_conceded)
        if is_settled and seat.match.winner and not seat.pending:
            self._session.seats.forget(seat)
        self._client.close()

    def _send(self, feeling: Feeling) -> None:
        if self._session.emote(feeling):
            self._say(self._room.side, feeling)
        elif not self._session.present:
            self.stage.notify(self._about_rival(_("{name} cannot hear you just now.")))

    def _say(self, side: Side, feeling: Feeling) -> None:
        sign = self._signs[side]
        self._said = self._said | {side: (feelings()[feeling], self.scene.time + _BUBBLE_SECONDS)}
        sign.react(_MOODS.get(feeling, Mood.GLOAT), _BUBBLE_SECONDS / 2)
        sign.talk(0.9)
        self.stage.mixer.play(f"voice_{sign.face_id}_say", 0.9, -0.5 if side is Side.RED else 0.5)


def _draw_bars(count: int, colour: str, brush: Brush, rect: Rect) -> None:
    step = rect.width / 3
    for index in range(3):
        height = rect.height * (index + 1.2) / 3.2
        bar = Rect(rect.left + index * step, rect.bottom - height, step * 0.68, height)
        brush.canvas.box(bar, bar.width / 2.5, brush.skin[colour if index < count else "track"])

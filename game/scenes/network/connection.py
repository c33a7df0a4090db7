"""What both games show of the other player: whether they are there, and what they say."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.net.client.client import Desk
from game.net.client.session import Standing
from game.net.client.table import NetworkTable
from game.net.protocol.messages import Emote, Feeling
from game.net.protocol.problems import Problem
from game.render.faces import Mood
from game.rules.fourdrop.position import Side
from game.rules.outcome import Ending
from game.scenes.board.characters import Character, unlike
from game.scenes.network.cards import EmoteCard
from game.scenes.network.window import face_of
from game.scenes.settings.server import named_server
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.text.names import shown_player, side_name
from game.text.network import feelings, problem_text
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Row
from game.ui.metrics import SMALL_BOLD, TIGHT
from game.ui.node import Brush, Node

_BUBBLE_SECONDS = 3.5
_CONCEDED = (Ending.RESIGNED, Ending.LEFT)
_MOODS = {"hello": Mood.CHEER, "nice": Mood.CHEER, "oops": Mood.WORRY, "think": Mood.THINK}


def characters(table: NetworkTable) -> dict[Side, Character]:
    """Two of one name go by their colours."""
    red, yellow = table.place.charter.looks
    names = [shown_player(table.session.book.name(look.name)) for look in (red, yellow)]
    if names[0] == names[1]:
        names = [side_name(side) for side in Side]
    faces = (face_of(red), unlike(face_of(yellow), face_of(red)))
    return dict(zip(Side, map(Character, names, faces), strict=True))


class Company(View):
    def __init__(
        self, scene: Scene, desk: Desk, table: NetworkTable, signs: dict[Side, SignActor]
    ) -> None:
        self._scene, self._stage, self._signs = scene, scene.stage, signs
        self._desk, self._table, self._session = desk, table, table.session
        self.rival = table.side.other
        self._said: dict[Side, tuple[str, float]] = {}  # The words, and until when.
        self._asks_again_at = 0.0  # In seconds alone.
        self._shown: object = None
        self._both_know = True  # Whoever rejoins a finished round has done what they can.
        self._signs[self.rival].lit = self._session.present
        scene.views.append(self)

    @property
    def _name(self) -> str:
        return characters(self._table)[self.rival].name

    @property
    def offers_claim(self) -> bool:
        return self._session.may_claim and self._session.alone_for >= self._asks_again_at

    @property
    def trouble(self) -> str:
        session = self._session
        if session.present or session.standing is Standing.CONNECTING:
            return ""
        is_open = not self._table.match.state.outcome
        if self.offers_claim:
            words = _("{name} has been away for over a minute.")
        elif self._rival_is_away:
            words = _("Waiting for {name} to come back…") if is_open else _("{name} has left.")
        elif session.problem and session.problem is not Problem.UNREACHABLE:
            return problem_text(session.problem)
        elif session.target.route == "server":
            words = _("The server does not answer. Reconnecting…")
        else:
            words = _("{name}’s game does not answer. Reconnecting…")
        return words.format(name=self._name)

    @property
    def _rival_is_away(self) -> bool:
        """As far as is known. With no server, the fault may as well be on this side."""
        session = self._session
        if session.standing is Standing.LOST:  # A host who leaves takes the server along.
            return session.target.route == "direct" and bool(self._table.match.state.outcome)
        return not session.present and session.standing is not Standing.CONNECTING

    @property
    def readiness(self) -> str:
        """Between rounds."""
        place = self._table.place
        if place.goes_on(self._table.side):
            return _("Waiting for {name}…").format(name=self._name)
        if not place.goes_on(self.rival):
            return ""
        words = _("{name} wants a rematch.") if place.winner else _("{name} is ready.")
        return words.format(name=self._name)

    @property
    def may_go_on(self) -> bool:
        return not self._table.place.pending and not self._table.place.goes_on(self._table.side)

    def plate_note(self, side: Side, usual: str) -> str:
        """Two players may share a name, and Yellow's plate may be either's, so one says `You`."""
        if side is not self.rival:
            return usual or _("You")
        if self._rival_is_away:
            return _("Away")
        return _("No signal") if self.trouble else usual

    def words_of(self, side: Side) -> str:
        return self._said.get(side, ("", 0))[0]

    def claim_buttons(self) -> list[Button]:
        return [
            Button(_("Claim round"), self._session.claim, id="claim", tone="primary"),
            Button(_("Keep waiting"), self._keep_waiting, id="keep waiting"),
        ]

    def emote_button(self) -> Button:
        emote = self._scene.opens(EmoteCard, self._send)
        return Button(_("Emote"), emote, id="emote", icon="chat", icon_only=True)

    def lamp(self, worded: bool) -> Node:
        """Three bars when both players are there, two without the opponent, one with no server."""
        session = self._session
        if session.present:
            bars, colour, words = 3, "good", _("Connected")
        elif self._rival_is_away:
            bars, colour, words = 2, "yellow", _("Waiting")
        else:
            bars, colour, words = 1, "bad", _("Connecting…")
        picture = Picture(partial(_draw_bars, bars, colour), (22, 18), says=(words,) * (not worded))
        return Row([picture, Text(words, SMALL_BOLD, colour) if worded else None], TIGHT + 2)

    def on_pad_lost(self) -> None:
        self._stage.notify(_("The gamepad was disconnected. The round goes on."))

    def update(self, dt: float) -> None:
        session, now = self._session, self._scene.time
        self._desk.follow(named_server(self._stage))
        came = self._table.poll()
        is_told = session.present and not self._table.place.pending
        self._both_know = bool(self._table.match.state.outcome) and (self._both_know or is_told)
        for news in session.news:
            if not isinstance(news, Emote):
                self._stage.notify(problem_text(news))
            elif self._stage.settings.emotes and not self.words_of(self.rival):
                self._say(self.rival, news.feeling)
        session.news.clear()
        self._said = {side: said for side, said in self._said.items() if said[1] > now}
        if session.present and not self._signs[self.rival].lit:
            self._signs[self.rival].warm_up()
        if not session.alone_for:
            self._asks_again_at = 0.0
        self._signs[self.rival].lit = session.present
        shown, self._shown = self._shown, (self.trouble, self._said)
        if came or shown != self._shown:
            self._stage.invalidate()

    def leave_if_ended(self, leave: Callable[[], None]) -> None:
        if self._session.has_ended and self._session.problem:
            self._stage.notify(problem_text(self._session.problem))
            leave()

    def give_up_place(self) -> None:
        """It is kept until both know how the round ended, and while the match can go on."""
        place = self._table.place
        outcome = place.current.outcome
        is_settled = outcome and (self._both_know or outcome.reason in _CONCEDED)
        if is_settled and place.winner and not place.pending:
            self._session.book.forget()

    def _keep_waiting(self) -> None:
        self._asks_again_at = self._session.alone_for + self._session.claim_seconds

    def _send(self, feeling: Feeling) -> None:
        if self._session.emote(feeling):
            self._say(self._table.side, feeling)
        elif not self._session.present:
            self._stage.notify(_("{name} cannot hear you just now.").format(name=self._name))

    def _say(self, side: Side, feeling: Feeling) -> None:
        sign = self._signs[side]
        self._said = self._said | {side: (feelings()[feeling], self._scene.time + _BUBBLE_SECONDS)}
        sign.react(_MOODS.get(feeling, Mood.GLOAT), _BUBBLE_SECONDS / 2)
        sign.talk(0.9)
        self._stage.mixer.play(f"voice_{sign.face_id}_say", 0.9, -0.5 if side is Side.RED else 0.5)


def _draw_bars(count: int, colour: str, brush: Brush, rect: Rect) -> None:
    step = rect.width / 3
    for index in range(3):
        height = rect.height * (index + 1.2) / 3.2
        bar = Rect(rect.left + index * step, rect.bottom - height, step * 0.68, height)
        brush.canvas.box(bar, bar.width / 2.5, brush.skin[colour if index < count else "track"])

"""What both games show of the other player: whether they are there, and what they say."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.net.client.client import NetworkClient
from game.net.client.remote_table import RemoteTable
from game.net.client.session import Contact, Session
from game.net.protocol.addresses import page_link
from game.net.protocol.messages import Feeling, PlayerLook
from game.net.protocol.problems import Problem
from game.render.faces import Mood
from game.rules.events import Event, Rewound
from game.rules.side import Side
from game.scenes.board.characters import unlike
from game.scenes.board.clock_face import ClockFace
from game.scenes.network.emotes import MOODS, EmoteCard
from game.scenes.network.endings import Endings
from game.scenes.network.rivals import face_of
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.parlor_layout import Arrangement, arrangement
from game.scenes.play.ring import control_height
from game.scenes.play.scene import PlayScene
from game.scenes.play.talk import bubble
from game.scenes.settings.pause import PauseMenu
from game.scenes.study.races import RaceReviewCard
from game.store.seats import DIRECT
from game.text.house_rules import dotted
from game.text.matches import standing
from game.text.network import feelings, options_text, problem_text
from game.text.speech import quoted
from game.ui.clipboard import write_clipboard
from game.ui.content import Picture, Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Row
from game.ui.metrics import SMALL_BOLD, TIGHT, Viewport
from game.ui.node import Brush, Node, Telling

_BUBBLE_SECONDS = 3.5


class ConnectionPanel(PlayPanel):
    table: RemoteTable

    def __init__(self, scene: PlayScene, client: NetworkClient, session: Session) -> None:
        super().__init__(scene)
        self._client, self._session, self._endings = client, session, Endings(scene, session)
        self._signs, self.side, self.rival = scene.layout.signs, session.side, session.side.other
        self._said: dict[Side, tuple[str, float]] = {}  # The words, and until when.
        self._shown: object = None
        self._signs[self.rival].lit = session.present
        scene.runs_beneath, scene.connection = True, session
        faces = {
            self.side: client.look.face,
            self.rival: face_of(PlayerLook("", session.seat.face)),
        }
        scene.faces = faces | {Side.YELLOW: unlike(faces[Side.YELLOW], faces[Side.RED])}
        scene.recast()

    def _about_rival(self, words: str) -> str:
        return words.format(name=self.scene.names[self.rival])

    @property
    def news(self) -> str:
        """Of the connection or else, between rounds, of who is ready. It has a gap for a name."""
        session, match = self._session, self.table.match
        if question := self._endings.question:
            return question
        if session.rival and session.rival.has_left:
            return "" if match.walked_out else _("{name} has left.")
        if self._rival_is_away and not session.options.is_slow:
            return _("{name} has left.") if match.is_over else _("Waiting for {name} to come back…")
        if session.problem not in (None, Problem.UNREACHABLE):
            return problem_text(session.problem)
        if session.contact is Contact.LOST and session.is_on_server:
            return _("The server does not answer. Reconnecting…")
        if session.contact is Contact.LOST:
            return _("{name}’s game does not answer. Reconnecting…")
        if match.is_ready(self.side):
            return _("Waiting for {name}…")
        ready = _("{name} wants a rematch.") if match.winner else _("{name} is ready.")
        return ready if match.is_ready(self.rival) else ""

    @property
    def _rival_is_away(self) -> bool:
        """As far as is known. With no server, the fault may as well be on this side."""
        session = self._session
        if session.contact is Contact.LOST:  # A host who leaves takes the server along.
            return session.route == DIRECT and self.table.match.is_over
        return not session.present and session.contact is not Contact.CONNECTING

    def plate_note(self, side: Side, usual: str) -> str:
        """Two players may share a name, and Yellow's plate may be either's, so one says `You`."""
        if side is self.side:
            note = usual or _("You")
        elif self._rival_is_away:
            note = _("Away")
        else:
            note = _("No signal") if self._session.contact is Contact.LOST else usual
        clock = self._race_clock(side)
        return str(clock) if clock and self.stage.view.narrow else dotted(note, clock)

    def _race_clock(self, side: Side) -> ClockFace | None:
        """A racer's plate has no clock, so the note holds one that runs."""
        clocks = self.table.clocks if self._session.options.is_race else None
        return (
            ClockFace.of(clocks.seconds(side), True) if clocks and clocks.running is side else None
        )

    def fill(self, parts: Parts, view: Viewport) -> None:
        scene, session, match = self.scene, self._session, self.table.match
        card = scene.opens(EmoteCard, self._send, self._signs[self.side].face_id)
        emote, is_race = icon_button(_("Emote"), card, id="emote", icon="chat"), match.setup.is_race
        is_wide = not view.small if is_race else arrangement(view) is Arrangement.WIDE
        parts.chrome, parts.note = [*parts.chrome, emote, self.lamp(is_wide)], self.plate_note
        if answers := self._endings.answers():
            parts.controls = answers
        elif scene.is_over:
            may_go_on = session.rival and not session.rival.has_left
            parts.controls[0].enabled &= bool(may_go_on) and not match.is_ready(self.side)
            parts.controls = self._endings.with_leave(parts.controls)
        if is_race and match.walked_out:
            parts.message = f"{standing(match, scene.names)} {parts.message}"
        if news := self._about_rival(self.news):
            if scene.is_over and not is_race:
                news = f"{news} {standing(match, scene.names)}"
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
        session, menu.title = self._session, _("Menu")
        menu.note = _("The round goes on meanwhile.")
        if session.options.is_slow:
            menu.note = _("You can leave the table, and come back for your move.")
        if session.options.is_race:
            menu.note = f"{options_text(session.options)} · {menu.note}"
        else:
            menu.name = "network-menu"
        self._endings.fill_pause(menu)
        if session.room and session.room.watch:
            copy = partial(
                self._copy, page_link(self._client.places[0], "watch", session.room.watch)
            )
            menu.choices.append(Button(_("Copy watch link"), copy, id="copy watch link"))

    def _copy(self, link: str) -> None:
        write_clipboard(link)
        self.stage.notify(_("Link copied"))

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
        walked_out, came = self.table.match.walked_out, self.table.poll()
        if self.table.match.walked_out is not walked_out:  # Between rounds, it is a new result.
            self.scene.result.clear()
        if session.emotes and self.stage.settings.emotes and self.rival not in self._said:
            self._say(self.rival, session.emotes[-1])
        session.emotes.clear()
        self._said = {side: said for side, said in self._said.items() if said[1] > now}
        if session.present and not self._signs[self.rival].lit:
            self._signs[self.rival].warm_up()
        self._signs[self.rival].lit = session.present
        shown, self._shown = self._shown, (self.news, self._said, *map(self._race_clock, Side))
        if came or shown != self._shown:
            self.stage.invalidate()
        if problem := self._client.problem:
            self.stage.notify(problem_text(problem))
            self.scene.close()
        else:
            self._endings.update()

    def leave(self) -> None:
        """Closing the table is only a dropped line, unless the seat has been let go of."""
        if not self.scene.account.seats.load(self._session.seat.id):
            self._session.act("leave")
        self._client.close()

    def _send(self, feeling: Feeling) -> None:
        if self._session.emote(feeling):
            self._say(self.side, feeling)
        elif not self._session.present:
            self.stage.notify(self._about_rival(_("{name} cannot hear you just now.")))

    def _say(self, side: Side, feeling: Feeling) -> None:
        sign = self._signs[side]
        self._said = self._said | {side: (feelings()[feeling], self.scene.time + _BUBBLE_SECONDS)}
        sign.react(MOODS.get(feeling, Mood.GLOAT), _BUBBLE_SECONDS / 2)
        sign.talk(0.9)
        self.stage.mixer.play(f"voice_{sign.face_id}_say", 0.9, -0.5 if side is Side.RED else 0.5)


def _draw_bars(count: int, colour: str, brush: Brush, rect: Rect) -> None:
    step = rect.width / 3
    for index in range(3):
        height = rect.height * (index + 1.2) / 3.2
        bar = Rect(rect.left + index * step, rect.bottom - height, step * 0.68, height)
        brush.canvas.box(bar, bar.width / 2.5, brush.skin[colour if index < count else "track"])

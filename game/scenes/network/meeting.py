"""The cards on which two players meet: that of an open room, and that which asks to join one."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.net.client.session import Contact
from game.net.protocol.addresses import CODE_LETTERS, LONGEST_ADDRESS, short
from game.net.protocol.messages import PlayerLook, RoomOptions
from game.rules.refusal import RefusedError
from game.scenes.network.launcher import NetworkLauncher, WaitingCard
from game.scenes.network.rivals import rivals
from game.scenes.parlor.versus import versus
from game.scenes.settings.server import named_server
from game.scenes.stage.entry import EntryCard
from game.scenes.stage.scene import Stage
from game.text.names import shown_player
from game.text.network import game_text, options_text, problem_text, terms_text
from game.ui.clipboard import write_clipboard
from game.ui.content import Text
from game.ui.controls import Button, CaptionedButton
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, SMALL, SMALL_BOLD, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node
from game.ui.pager import Pager


def _draw_person(brush: Brush, body: Rect) -> None:
    centre = (body.left + brush.view.px(20), body.centery)
    brush.canvas.icon("person", brush.view.px(20), centre, brush.skin["ink"])


_room_row = partial(
    CaptionedButton,
    tone="hint",
    caption_colour="ink",
    size=(0, 50),
    margins=(38, GAP),
    shorten=True,
    draw=_draw_person,
)


class HostCard(WaitingCard):
    name = "host"
    default_focus = "copy"

    def __init__(
        self,
        stage: Stage,
        launcher: NetworkLauncher,
        options: RoomOptions,
        server: str | None,
        fail: Callable[[str], None],
    ) -> None:
        super().__init__(stage, launcher)
        self._session, self._options, self._fail = self._client.host(options, server), options, fail

    def title(self) -> str:
        return _("Your room")

    def width(self, view: Viewport) -> float:
        return 620 if view.small else 720

    def fail(self, words: str) -> None:
        self.close()
        self._fail(words)

    def update(self, dt: float) -> None:
        knock = self._session.knock
        super().update(dt)
        if self._session.knock not in (None, knock):
            self.stage.mixer.play("unlock")
            self.stage.rumble(0.3)
            self.screen.focus = "accept"

    def content(self, view: Viewport) -> Node:
        session, button = self._session, partial(Button, style=view.bold, pad=GAP, grow=1)
        strong = partial(Text, style=view.bold if view.small else STRONG, align=0.5, wrap=True)
        muted = partial(Text, style=SMALL, colour="muted", align=0.5, wrap=True)
        if knock := session.knock:
            name, well = shown_player(session.seats.name(knock.look.name)), None
            status = _("{name} asks to play.").format(name=name)
            buttons = [
                button(_("Accept"), partial(session.answer, True), id="accept", tone="primary"),
                button(_("Decline"), partial(session.answer, False), id="decline"),
            ]
        else:
            is_open, (directions, address) = (
                session.contact is Contact.WAITING,
                self._directions(),
            )
            status = _("Waiting for a friend…") if is_open else _("Connecting…")
            steps = Column([muted(directions), strong(address)], 2)
            well = Panel(steps, (GAP, TIGHT if view.small else GAP), fill="well", border=None)
            buttons = [
                button(_("Copy code"), self._copy, id="copy", icon="copy"),
                button(_("Cancel"), self.close, id="cancel"),
            ]
        height = 56 if view.short else 124 if view.small else 150 if view.height < 700 else 250
        friend = PlayerLook(session.seats.name(knock.look.name), knock.look.face) if knock else None
        picture = versus(rivals(self._client.look, friend), session.code, height)
        picture.says = (session.code,)
        # Translators: spoken. The code is spelled out, such as "K, 7, P, 2, X, M".
        picture.spoken = _("Room code: {code}").format(
            code=", ".join(filter(str.isalnum, session.code))
        )
        words = Column([strong(status), muted(options_text(self._options))], TIGHT)
        return Column([picture, words, well, Row(buttons)], GAP if view.small else WIDE)

    def _directions(self) -> tuple[str, str]:
        """The address stands apart, since it has to be read out and typed."""
        if addresses := self._client.own_addresses[:3]:
            words = _("Your friend presses Join. If your room is not listed, they type this:")
            return words, " · ".join(addresses)
        words = _("Your friend names this server, presses Join and types the code.")
        return words, short(self._session.address)

    def _copy(self) -> None:
        write_clipboard(self._session.code)
        self.stage.notify(_("Code copied"))


class JoinCard(WaitingCard, EntryCard):
    """The card that lists nearby rooms, takes a code or an address, and asks to be let in."""

    name = "join"
    limit = LONGEST_ADDRESS
    pages = (CODE_LETTERS, "1234567890.:")

    def __init__(self, stage: Stage, launcher: NetworkLauncher) -> None:
        super().__init__(stage, launcher)
        self._client.browse()
        self._listed, self._pager = self._client.nearby, Pager()

    def title(self) -> str:
        return _("Join a friend")

    def placeholder(self) -> str:
        return _("Code or address")

    def width(self, view: Viewport) -> float:
        return 620 if view.short else 560

    def accept(self, text: str) -> None:
        try:
            self._client.join(text, named_server(self.stage))
        except RefusedError as error:
            self.fail(problem_text(error.reason))
        else:
            self.problem, self.screen.focus = "", "cancel"

    def update(self, dt: float) -> None:
        super().update(dt)
        listed, self._listed = self._listed, self._client.nearby
        if listed != self._listed:
            self.stage.invalidate()

    def pointed_out(self) -> list[str]:
        """Rooms turn up by themselves, away from the focus."""
        widgets = self.screen.widgets.items()
        return [widget.control.label for id_, widget in widgets if id_.startswith("nearby ")]

    def content(self, view: Viewport) -> Node:
        gap = GAP if view.small else WIDE
        if session := self._client.session:
            asked = session.contact is Contact.WAITING
            words = _("Waiting for the host to accept…") if asked else _("Connecting…")
            between = self.room or _("vs")
            picture = versus(rivals(self._client.look), between, 124 if view.small else 220)
            picture.says = (between,)
            cancel = Button(_("Cancel"), self._client.hang_up, id="cancel", grow=1)
            return Column([picture, Text(words, STRONG, align=0.5, wrap=True), Row([cancel])], gap)
        entry = self.entry(_("The code or the address is on your friend’s screen."))
        join = Button(_("Join"), self.submit, id="submit", tone="primary", grow=1)
        has_room = not view.short and (len(self._listed) < 2 or view.height >= 800)
        picture = versus(rivals(self._client.look), _("vs"), 124 if view.small else 170)
        return Column([picture if has_room else None, entry, Row([join]), self._nearby(view)], gap)

    def _nearby(self, view: Viewport) -> Node:
        if not self._listed:
            words = _("Looking for rooms on this network…")
            if not self.stage.reach.lan:
                words = _("A script does not look for rooms.")
            note = Text(words, SMALL, "muted", 0.5, wrap=True)
            return Panel(note, (GAP, GAP), min_height=TOUCH, fill="well", border=None)
        shown, rows = self._pager.shown(len(self._listed), 1 if view.short else 3), []
        for game in self._listed[shown.start : shown.stop]:
            name = shown_player(self._client.seats.name(game.look.name))
            label = _("{name} · {options}").format(name=name, options=game_text(game.options))
            row = partial(_room_row, caption=terms_text(game.options))
            rows.append(row(label, partial(self.accept, game.code), id=f"nearby {game.code}"))
        if view.short:
            return Row([Box(rows[0], grow=1), self._pager.controls()])
        heading = Text(_("On this network"), SMALL_BOLD, "muted")
        return Column([heading, *rows, self._pager.controls()])

    def fail(self, words: str) -> None:
        self.problem, self.screen.focus = words, "field"
        self.stage.mixer.play("refuse")
        self.stage.invalidate()

"""The Settings card."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.input.actions import Action
from game.language.i18n import _
from game.language.languages import languages
from game.render.canvas import square
from game.render.colour import WHITE, light, mix
from game.scenes.settings.controls import ControlsCard
from game.scenes.settings.server import server_choice
from game.scenes.stage.card import ListCard
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.scene import Stage
from game.store.settings import QUALITIES, VOLUME_STEPS
from game.ui.content import Picture, Text
from game.ui.controls import Button, Control
from game.ui.fields import Choice, Slider, Switch
from game.ui.layout import Box, Column, Row, grid
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, Viewport
from game.ui.node import Brush, Node, Telling


class LanguageCard(ListCard):
    """Choosing the language."""

    name = "language"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.default_focus = f"language {self._chosen}"

    @property
    def _chosen(self) -> str:
        return self.stage.language or self.stage.settings.language

    def title(self) -> str:
        return _("Language")

    def rows(self) -> list[Node]:
        # Translators: the choice that follows the computer's own language.
        names = {"": _("Same as the system")} | {c: each.name for c, each in languages().items()}
        return [
            Button(
                name,
                partial(self.stage.choose_language, code),
                id=f"language {code}",
                icon="check" if code == self._chosen else None,
                selected=code == self._chosen,
            )
            for code, name in names.items()
        ]


_ICONS = {
    "auto_hints": "bulb", "fast_drops": "bolt", "show_threats": "target", "table_talk": "chat",
    "server": "link", "music": "note", "music_volume": "note", "effects_volume": "speaker",
    "muted": "silence", "speech": "person", "rumble": "shake", "dark_theme": "moon",
    "disc_symbols": "triangle", "reduced_motion": "pause", "larger_text": "letters",
    "graphics quality": "gem", "confirm_moves": "check",
}  # fmt: skip


class _Section(NamedTuple):
    icon: str
    colour: str
    ids: str  # Of its controls, with commas between them.


def _sections() -> dict[str, _Section]:
    return {
        _("At the table"): _Section(
            "target", "gold",
            "auto_hints,fast_drops,confirm_moves,show_threats,table_talk,server,reset tokens",
        ),
        _("Sound and rumble"): _Section(
            "speaker", "pink", "music,music_volume,effects_volume,muted,speech,rumble"
        ),
        _("Picture and controls"): _Section(
            "bulb", "green",
            "dark_theme,disc_symbols,reduced_motion,larger_text,graphics quality,controls",
        ),
    }  # fmt: skip


def _draw_emblem(section: _Section, brush: Brush, rect: Rect) -> None:
    canvas, colour, px = brush.canvas, brush.skin[section.colour], brush.view.px
    canvas.pool(square(rect.center, rect.height * 0.9), light(colour, 0.5))
    canvas.ring(rect.center, rect.height * 0.45, colour, px(3.5))
    canvas.ring(rect.center, rect.height * 0.45, mix(colour, WHITE, 0.8), px(1.4))
    canvas.icon(section.icon, rect.height * 0.5, rect.center, mix(colour, WHITE, 0.7))


def _has_sections(view: Viewport) -> bool:
    return view.width >= 1000 and not view.small


def _resetting() -> Question:
    details = _("Your balance goes to 0. Tokens earned stays as it is.")
    return Question(_("Reset tokens?"), details, _("Yes, reset"))


class SettingsCard(ListCard):
    name = "settings"
    default_focus = "auto_hints"

    def __init__(self, stage: Stage, reset_tokens: Callable[[], None] | None = None) -> None:
        """Four Drop passes `reset_tokens`, since it knows whose they are."""
        super().__init__(stage)
        self._reset_tokens, self._has_icons = reset_tokens, True

    def title(self) -> str:
        return _("Settings")

    def corner(self, view: Viewport) -> list[Node]:
        """On every page and with a picture, for someone who cannot read the language in use."""
        choose = self.opens(LanguageCard)
        language = Button(_("Language"), choose, id="language", icon="globe")
        return [replace(language, icon_only=view.narrow), *super().corner(view)]

    def width(self, view: Viewport) -> float:
        return 1160 if _has_sections(view) else super().width(view)

    def content(self, view: Viewport) -> Node:
        """A wide window shows everything at once, by subject. A smaller one turns pages."""
        if not _has_sections(view):
            return super().content(view)
        controls, columns = {control.id: control for control in self.rows()}, []
        for title, section in _sections().items():
            emblem = Picture(partial(_draw_emblem, section), (52, 52))
            name = Text(title, STRONG, wrap=True, grow=1, telling=Telling.NEVER)
            own = [controls.get(id_) for id_ in section.ids.split(",")]
            columns.append(Column([Box(Row([emblem, name], 12), (0, TIGHT)), *own], justify=0))
        return grid(columns, len(columns), LOOSE if view.width >= 1200 else GAP)

    def build(self, view: Viewport) -> Node:
        """Long words need the icons' room."""
        self._has_icons = True
        if (card := super().build(view)).fits(view, view.size):
            return card
        self._has_icons = False
        return super().build(view)

    def rows(self) -> list[Control]:
        """Each has its section's colour, which groups them where there are no headings."""
        colours = {id_: each.colour for each in _sections().values() for id_ in each.ids.split(",")}
        rows = self._controls()
        for row in rows:
            if isinstance(row, Switch | Slider | Choice):
                row.icon, row.colour = _ICONS[row.id] if self._has_icons else None, colours[row.id]
        return rows

    def _controls(self) -> list[Control]:
        qualities = {"auto": _("Auto"), "low": _("Low"), "high": _("High")}
        quality = qualities[self.stage.quality or self.stage.settings.quality]
        switch_speech = partial(self.stage.act, Action.SPEECH)
        return [
            self._switch(_("Auto hints"), "auto_hints"),
            self._switch(_("Fast drops"), "fast_drops"),
            self._switch(_("Dark theme"), "dark_theme"),
            self._switch(_("Background music"), "music"),
            self._slider(_("Music volume"), "music_volume"),
            self._slider(_("Effects volume"), "effects_volume"),
            self._switch(_("Disc symbols"), "disc_symbols"),
            self._switch(_("Reduced motion"), "reduced_motion"),
            self._switch(_("Larger text"), "larger_text"),
            self._switch(_("Rumble"), "rumble"),
            self._switch(_("Mute"), "muted"),
            self._switch(_("Table talk"), "table_talk"),
            self._switch(_("Show threats"), "show_threats"),
            Choice(_("Graphics quality"), self._next_quality, id="graphics quality", value=quality),
            Button(_("Controls"), self.opens(ControlsCard), id="controls", icon="keyboard"),
            *([self._reset_button(self._reset_tokens)] if self._reset_tokens else []),
            server_choice(self),
            Switch(_("Speech"), switch_speech, id="speech", on=self.stage.speaks),
            self._switch(_("Confirm moves"), "confirm_moves"),
        ]

    def _slider(self, label: str, setting: str) -> Control:
        def change(value: int) -> None:
            self.stage.change_settings(**{setting: value})
            self.stage.mixer.play("click")

        value = getattr(self.stage.settings, setting)
        return Slider(label, id=setting, value=value, steps=VOLUME_STEPS, on_change=change)

    def _next_quality(self) -> None:
        stage = self.stage
        index = QUALITIES.index(stage.quality or stage.settings.quality)
        stage.quality = None
        stage.change_settings(quality=QUALITIES[(index + 1) % len(QUALITIES)])

    def _switch(self, label: str, setting: str) -> Control:
        on, change = getattr(self.stage.settings, setting), self.stage.change_settings
        return Switch(label, lambda: change(**{setting: not on}), id=setting, on=on)

    def _reset_button(self, reset: Callable[[], None]) -> Control:
        ask = self.opens(ConfirmCard, _resetting, reset)
        return Button(_("Reset Tokens"), ask, id="reset tokens", tone="danger")

"""The Settings card."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.input.actions import Action
from game.language.i18n import _
from game.language.languages import languages
from game.scenes.settings.controls import ControlsCard
from game.scenes.settings.server import server_choice
from game.scenes.stage.card import ListCard
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.scene import Stage
from game.store.settings import QUALITIES, VOLUME_STEPS
from game.ui.controls import Button
from game.ui.fields import Choice, Slider, Switch
from game.ui.metrics import Viewport
from game.ui.node import Node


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


def _resetting() -> Question:
    details = _("Your balance goes to 0. Tokens earned stays as it is.")
    return Question(_("Reset tokens?"), details, _("Yes, reset"))


class SettingsCard(ListCard):
    name = "settings"
    default_focus = "auto_hints"

    def __init__(self, stage: Stage, reset_tokens: Callable[[], None] | None = None) -> None:
        """Four Drop passes `reset_tokens`, since it knows whose they are."""
        super().__init__(stage)
        self._reset_tokens = reset_tokens

    def title(self) -> str:
        return _("Settings")

    def corner(self, view: Viewport) -> list[Node]:
        """On every page and with a picture, for someone who cannot read the language in use."""
        choose = self.opens(LanguageCard)
        language = Button(_("Language"), choose, id="language", icon="globe")
        return [replace(language, icon_only=view.narrow), *super().corner(view)]

    def rows(self) -> list[Node]:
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
        ]

    def _slider(self, label: str, setting: str) -> Node:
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

    def _switch(self, label: str, setting: str) -> Node:
        on, change = getattr(self.stage.settings, setting), self.stage.change_settings
        return Switch(label, lambda: change(**{setting: not on}), id=setting, on=on)

    def _reset_button(self, reset: Callable[[], None]) -> Node:
        ask = self.opens(ConfirmCard, _resetting, reset)
        return Button(_("Reset Tokens"), ask, id="reset tokens", tone="danger")

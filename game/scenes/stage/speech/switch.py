"""Whether speech is on, and where its words go."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.input.actions import READINGS, Action, Input, Press
from game.language.i18n import language
from game.language.writing import without_isolates
from game.scenes.stage.scene import Scene, Stage

if TYPE_CHECKING:
    from game.scenes.stage.speech.narrator import Narrator
    from game.system.screen_reader import Detection
    from game.system.voice import Voice


class Speech:
    def __init__(self, stage: Stage) -> None:
        self.aloud = False  # Otherwise the words are only listed, for a script.
        self.forced = False  # By the command line or a screen reader, for this run.
        self._stage = stage
        self._narrator: Narrator | None = None
        self._voice: Voice | None = None
        self._detection: Detection | None = None
        self._listed: list[str] = []

    @property
    def on(self) -> bool:
        return self.forced or self._stage.settings.speech == "on"

    def look_for_screen_reader(self) -> None:
        if not self.on and self._stage.settings.speech == "auto":
            from game.system.screen_reader import Detection

            self._detection = Detection()

    def toggle(self) -> None:
        from game.text.speech import switched

        on, self.forced, self._detection = not self.on, False, None
        self._stage.change_settings(speech="on" if on else "off")
        self._stage.notify(switched(on))
        if not on and self._narrator:
            self._narrator.close()
            self._narrator, self._listed = None, []
            if self._voice:
                self._voice.say([switched(on)], language().code, interrupt=True)

    def takes(self, given: Input) -> bool:
        """Sees every input before the scenes do, and says whether it was meant for speech."""
        if self._narrator:
            self._narrator.note_input(given)
        if not isinstance(given, Press):
            return False
        top = self._stage.top
        action = self._stage.bindings.action(given.device, given.name, top.context)
        is_ours = action is Action.SPEECH or (self.on and action in READINGS)
        if not action or not is_ours or not top.spares(given, action):
            return False
        if action is Action.SPEECH and not given.repeat:
            self.toggle()
        elif self._narrator and not given.repeat:
            self._narrator.ask(action)
        return True

    def note_toast(self, text: str) -> None:
        if self._narrator:
            self._narrator.note_toast(text)

    def update(self, scenes: Sequence[Scene], laid_out: bool) -> None:
        if self._detection and self._detection.found is not None:
            self.forced, self._detection = self._detection.found, None
        if self.on and not self._narrator:
            self._begin()
            laid_out = True
        if self._narrator and laid_out:
            self._say(*self._narrator.follow(scenes))
        if self._voice and self._voice.is_missing:
            from game.text.speech import no_voice

            self._voice = None  # Turning speech on again looks for one afresh.
            self._stage.notify(no_voice())

    def take_listed(self) -> list[str]:
        listed, self._listed = self._listed, []
        return listed

    def close(self) -> None:
        if self._voice:
            self._voice.close()

    def _begin(self) -> None:
        from game.scenes.stage.speech.narrator import Narrator

        self._narrator = Narrator(self._stage)
        if self.aloud and not self._voice:
            from game.system.voice import Voice

            self._voice = Voice()

    def _say(self, phrases: list[str], interrupt: bool) -> None:
        phrases = list(map(without_isolates, phrases))
        if not self.aloud:
            self._listed += phrases
        elif self._voice and (phrases or interrupt):
            self._voice.say(phrases, language().code, interrupt)

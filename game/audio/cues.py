"""Every sound effect, by name: those of data/cues.json, data/drops.json and the voices."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from game.audio.levels import EFFECT_PEAK, RATE
from game.audio.synth import C4, PENTATONIC, Wave, layered, normalized, note_number
from game.audio.timbre import Timbre
from game.rules.race.course import LOSING_TOTAL
from game.system.data import Record, entries

ROW_NOTES = (55, 57, 60, 62, 64, 67)  # On the pentatonic scale that all the music shares.
_SCALE = [note for note in range(128) if note % 12 in PENTATONIC]
_DROOP = 2.0  # The semitones by which a sulk's last blip sinks.
# Voices are matched by power, as a steady buzz is far louder than a click with the same peak.
_POWER = 0.27
_POWER_SECONDS = 0.1


class Blips(Record, frozen=True):
    pitch: str
    timbre: Timbre
    glide: Sequence[float]  # The semitone offsets that each blip passes through.
    rhythm: Sequence[float]  # The seconds of each blip.
    gap: float
    tune: Sequence[int]  # The steps of the scale that the blips are on, when it only talks.

    def say(self) -> Wave:
        return self._phrase(
            [self._blip(*blip) for blip in zip(self.tune, self.rhythm, strict=True)]
        )

    def cheer(self) -> Wave:
        """Quicker and climbing, to one more blip that is held."""
        rhythm = [0.75 * seconds for seconds in self.rhythm] + [1.3 * max(self.rhythm)]
        steps = np.linspace(1, 4, len(rhythm)).round().astype(int)
        return self._phrase([self._blip(*blip) for blip in zip(steps, rhythm, strict=True)], 0.7)

    def sulk(self) -> Wave:
        """Two slow blips, the second lower and sinking."""
        longest = max(self.rhythm)
        sigh = self._blip(-2, longest + 0.12, _DROOP)
        return self._phrase([self._blip(0, longest + 0.02), 0.8 * sigh], 1.5)

    def _blip(self, step: int, seconds: float, droop: float = 0.0) -> Wave:
        note = _SCALE[_SCALE.index(note_number(self.pitch)) + step]
        glide = [*self.glide[:-1], self.glide[-1] - droop]
        return self.timbre.play(note, seconds, glide)

    def _phrase(self, blips: Sequence[Wave], gap_scale: float = 1.0) -> Wave:
        lengths = [len(blip) / RATE + gap_scale * self.gap for blip in blips]
        return layered((sum(lengths[:index]), blip) for index, blip in enumerate(blips))


def _matched(wave: Wave) -> Wave:
    window = round(_POWER_SECONDS * RATE)
    energy = np.cumsum(np.square(wave, dtype=np.float64))
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return normalized(wave, EFFECT_PEAK * min(1.0, float(_POWER * np.abs(wave).max() / loudest)))


def all_voices() -> dict[str, Wave]:
    return {
        f"voice_{face}_{speak.__name__}": _matched(speak())
        for face, voice in entries("voices.json", Blips).items()
        for speak in (voice.say, voice.cheer, voice.sulk)
    }


class Layer(Record, frozen=True):
    """A run of notes, which is played once for each strike."""

    timbre: Timbre | str  # A name is one of those in data/timbres.json.
    seconds: float  # Of each note.
    notes: tuple[int, ...] = (0,)
    gap: float = 0.0  # From the start of one note to that of the next.
    glide: tuple[float, ...] = (0,)
    strikes: tuple[tuple[float, float], ...] = ((0, 1),)  # Each one's second and strength.

    def play(self, timbres: Mapping[str, Timbre], raised: int) -> Iterator[tuple[float, Wave]]:
        timbre = timbres[self.timbre] if isinstance(self.timbre, str) else self.timbre
        for index, note in enumerate(self.notes):
            wave = timbre.play(note + raised, self.seconds, self.glide)
            for start, strength in self.strikes:
                yield start + index * self.gap, strength * wave


class Sound(Record, frozen=True):
    level: float  # Its share of the loudest that an effect may be.
    layers: tuple[Layer, ...]


def all_cues() -> dict[str, Wave]:
    timbres, sounds = entries("timbres.json", Timbre), entries("cues.json", Sound)

    def play(sound: Sound, raised: int = 0) -> Wave:
        wave = layered(part for layer in sound.layers for part in layer.play(timbres, raised))
        return normalized(wave, sound.level * EFFECT_PEAK)

    blip = sounds.pop("blip")
    cues = {name: play(sound) for name, sound in sounds.items()}
    for total in range(1, LOSING_TOTAL + 1):  # A race climbs from C4 to C5.
        cues[f"blip_{total}"] = play(blip, C4 + round(12 * total / LOSING_TOTAL))
    for material, sound in entries("drops.json", Sound).items():
        cues |= {f"clack_{material}_{row}": play(sound, note) for row, note in enumerate(ROW_NOTES)}
    return cues | all_voices()

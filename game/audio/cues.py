"""Every sound effect, by name: those of data/cues.json, data/drops.json and the voices."""

from collections.abc import Iterator, Mapping

from game.audio.levels import EFFECT_PEAK
from game.audio.synth import C4, Wave, layered, normalized
from game.audio.timbre import Timbre
from game.audio.voices import all_voices
from game.rules.race.course import LOSING_TOTAL
from game.system.data import Record, entries

ROW_NOTES = (55, 57, 60, 62, 64, 67)  # On the pentatonic scale that all the music shares.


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

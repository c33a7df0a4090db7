"""The jobs that synthesize.

Each runs in a process of its own, so that numpy costs the game neither time nor memory.
"""

import zlib
from pathlib import Path

from game.audio import track_files
from game.audio.levels import RATE


def synthesize_cues() -> dict[str, bytes]:
    """In mono and compressed, which takes about a third of the room."""
    from game.audio.cues import all_cues
    from game.audio.synth import to_pcm

    return {name: zlib.compress(to_pcm(wave), 1) for name, wave in all_cues().items()}


def synthesize_music(track: str, file: Path) -> Path:
    """The file is not made here, so that one which the game has removed does not come back."""
    import wave

    from game.audio.music import music_loop
    from game.audio.synth import to_pcm

    track_files.remove_stale(file.parent)
    pcm = to_pcm(music_loop(track))
    with file.open("r+b") as opened, wave.open(opened, "wb") as written:
        written.setparams((2, 2, RATE, 0, "NONE", ""))
        written.writeframes(pcm)
    return file

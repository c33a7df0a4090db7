"""The jobs that synthesize.

Each runs in a process of its own, so that numpy costs the game neither time nor memory.
"""

import zlib


def synthesize_cues() -> dict[str, bytes]:
    """In mono and compressed, which takes about a third of the memory."""
    from game.audio.cues import all_cues
    from game.audio.synth import to_pcm

    return {name: zlib.compress(to_pcm(wave), 1) for name, wave in all_cues().items()}


def synthesize_music(track: str) -> bytes:
    from game.audio.music import music_loop
    from game.audio.synth import to_pcm

    return to_pcm(music_loop(track))

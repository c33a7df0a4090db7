"""The jobs that synthesize.

Each runs in a process of its own, so that numpy costs the game neither time nor memory.
"""


def synthesize_cues() -> dict[str, bytes]:
    """In mono, which takes half the memory."""
    from game.audio.cues import all_cues
    from game.audio.synth import to_pcm

    return {name: to_pcm(wave) for name, wave in all_cues().items()}


def synthesize_music(track: str) -> bytes:
    from game.audio.music import music_loop
    from game.audio.synth import to_pcm

    return to_pcm(music_loop(track))

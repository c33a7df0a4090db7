"""The sample rate, and how loud each kind of sound may be."""

RATE = 44100
# The music and every effect channel at their peaks still add up to less than full scale.
EFFECT_CHANNELS = 5
EFFECT_PEAK = 0.17
MUSIC_PEAK = 0.14

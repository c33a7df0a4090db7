"""The synthesizer, its cues and music, and the mixer."""

"""Matches in the parlor, by Duel or Classic rules."""

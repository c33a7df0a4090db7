"""Rounds being played: seats, the match with its log, goals and payouts."""

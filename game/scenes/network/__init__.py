"""Hosting, joining and playing a match with a friend on another machine."""

"""Hints, grades and the names of mistakes."""

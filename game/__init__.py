"""Neon Parlor. Everything in this package is internal; docs/command-line.md names what is not."""

VERSION = "3.0.0"

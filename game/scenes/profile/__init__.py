"""Signing in, and the Profile card."""

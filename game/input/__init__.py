"""Turns mouse, touch, key and pad events into actions."""

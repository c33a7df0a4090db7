"""Charms on screen: their signs, their examples, and the card that inspects one."""

"""Declarative screens on pygame-gui: nodes, layout, focus and skin."""

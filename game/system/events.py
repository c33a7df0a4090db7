"""Takes in the devices' events without stopping the game's other threads."""

import pygame

from game.system import sdl


def waiting_events() -> list[pygame.Event]:
    """Windows stays inside SDL's pump for as long as a title bar is dragged.

    pygame would hold the GIL meanwhile, and the network's pings would go unanswered. A call
    through ctypes lets go of it, as pygame's own `event.wait` does.
    """
    sdl.library().SDL_PumpEvents()
    return pygame.event.get(pump=False)

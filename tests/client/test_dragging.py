"""The network runs on while SDL's pump is held up, as on Windows when a window is dragged."""

import ctypes
from threading import Event, Thread

import pygame
from websockets.sync.client import connect

from game.app.loop import waiting_events
from game.net.client.home_server import HomeServer
from game.system import sdl

CODE = "ACE347"


def test_a_games_server_answers_while_the_pump_is_held_up(keep, launch, plug_in, tmp_path):
    pad, library = plug_in(launch()), sdl.library()
    server, answers, is_over = keep(HomeServer(tmp_path, CODE, lan=False)), [], Event()

    def ping(connection):
        for _ in range(50):
            if not is_over.wait(0.02) and connection.ping().wait(10):
                answers.append("pong")

    # SDL calls a watcher from inside its pump, and this one sleeps in C for half a second.
    hold_up = (library.SDL_Delay, ctypes.c_void_p(500))
    with connect(f"{server.address}/room/{CODE}", proxy=None) as connection:
        library.SDL_JoystickSetVirtualButton(pad.handle, pygame.CONTROLLER_BUTTON_A, 1)
        library.SDL_AddEventWatch(*hold_up)
        (pinging := Thread(target=ping, args=(connection,))).start()
        try:
            events, answered = waiting_events(), len(answers)
        finally:
            library.SDL_DelEventWatch(*hold_up)
            is_over.set()
            pinging.join()
    assert answered > 1 and pygame.CONTROLLERBUTTONDOWN in [event.type for event in events]

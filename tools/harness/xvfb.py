"""Virtual X and Wayland displays, for the tests and benchmarks that need a real window."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

T = TypeVar("T")


def wait_for(condition: Callable[[], T | None], seconds: float = 60, pause: float = 0.02) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still false after {seconds} s: {condition}")
        time.sleep(pause)
    return result


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **{"stderr": subprocess.DEVNULL, **options}) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def virtual_display(
    size: str = "1920x1080", screen_folder: str | None = None
) -> Iterator[dict[str, str]]:
    """Yields an environment whose DISPLAY is the new one.

    With `screen_folder`, the screen's pixels are the end of the file Xvfb_screen0 in it.
    """
    with ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
        command += ["-fbdir", screen_folder] if screen_folder else []
        server = stack.enter_context(running(*command, stdout=subprocess.PIPE))
        assert server.stdout
        environment = {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}"}
        environment.pop("WAYLAND_DISPLAY", None)
        environment.pop("SDL_VIDEODRIVER", None)
        stack.enter_context(running("openbox", env=environment, stdout=subprocess.DEVNULL))
        # A window that opens before the manager answers requests may never be shown.
        ask = ["xdotool", "set_num_desktops", "1", "get_num_desktops"]
        wait_for(lambda: subprocess.run(ask, env=environment, capture_output=True).stdout == b"1\n")
        yield environment


@contextmanager
def wayland_display(
    x_environment: dict[str, str], points: tuple[int, int], scale: int
) -> Iterator[dict[str, str]]:
    """Weston, filling a virtual X display, through which it can be seen and given input."""
    with TemporaryDirectory() as folder:
        settings = Path(folder, "weston.ini")
        settings.write_text("[shell]\nbackground-color=0xff000000\npanel-position=none\n")
        environment = {**x_environment, "XDG_RUNTIME_DIR": folder}
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland"]
        command += [f"--width={points[0]}", f"--height={points[1]}", f"--scale={scale}"]
        with running(*command, "--fullscreen", f"--config={settings}", env=environment):
            wait_for(Path(folder, "wayland").exists)
            # Keys are lost until Weston's own window has the focus.
            ask = ["xdotool", "getactivewindow"]
            wait_for(lambda: subprocess.run(ask, env=environment, capture_output=True).stdout)
            yield {**environment, "WAYLAND_DISPLAY": "wayland"}

"""Two network namespaces with a cable between them, and no way out.

The cable is two TAP devices whose frames a thread carries across, late or not at all. Unlike
netem, that works on any kernel. Run as a program, this file hands out one end.
"""

import os
import select
import socket
import struct
import subprocess
import sys
import time
from collections import deque
from random import Random
from threading import Thread

_TUNSETIFF, _TAP_WITHOUT_HEADER = 0x400454CA, 0x1002
_LIFE_SECONDS = 600


class TwoMachines:
    def __init__(self):
        self.delay, self.loss, self.carried, self.lost = 0.0, 0.0, 0, 0
        self._names, self._ends, self._is_open = [], [], True
        self._thread = Thread(target=self._carry, daemon=True)

    def build(self):
        for number in (1, 2):
            _run("ip", "netns", "add", name := f"neon-parlor-{os.getpid()}-{number}")
            self._names.append(name)
            ours, theirs = socket.socketpair()
            with ours, theirs:
                _run(*self.inside(number - 1), sys.executable, __file__, stdin=theirs)
                self._ends += socket.recv_fds(ours, 1, 1)[1]
            for step in (
                f"addr add 10.77.0.{number}/24 dev cable",
                "link set cable up",
                "link set lo up",
            ):
                _run("ip", "-n", name, *step.split())
        self._thread.start()

    def ip(self, index, *steps):
        for step in steps:
            _run("ip", "-n", self._names[index], *step.split())

    def inside(self, index):
        return ("ip", "netns", "exec", self._names[index])

    def close(self):
        self._is_open = False
        if self._thread.is_alive():
            self._thread.join()
        for end in self._ends:
            os.close(end)
        for name in self._names:
            _run("ip", "netns", "delete", name)

    def _carry(self):
        under_way, rng, deadline = deque(), Random(1), time.monotonic() + _LIFE_SECONDS
        while self._is_open and (now := time.monotonic()) < deadline:
            while under_way and under_way[0][0] <= now:
                os.write(*under_way.popleft()[1:])
                self.carried += 1
            wait = under_way[0][0] - now if under_way else 0.1
            for end in select.select(self._ends, [], [], wait)[0]:
                frame, other = os.read(end, 65536), self._ends[end == self._ends[0]]
                if rng.random() < self.loss:
                    self.lost += 1
                else:
                    under_way.append((time.monotonic() + self.delay, other, frame))


def _run(*command, **options):
    subprocess.run(command, check=True, capture_output=True, **options)


if __name__ == "__main__":
    import fcntl

    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, _TUNSETIFF, struct.pack("16sH", b"cable", _TAP_WITHOUT_HEADER))
    socket.send_fds(socket.socket(fileno=0), [b"."], [tap])

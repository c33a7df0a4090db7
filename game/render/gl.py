"""Owns the shader programs and render targets of one GL context."""

import re
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import moderngl

from game.system import memory, opengl
from game.system.paths import SHADERS

Size = tuple[int, int]

MOST_TARGETS = 64  # Each screen has its own signs and glows, and they must not pile up.
MOST_IN_FLIGHT = 8  # Batches that a software renderer has been given, and not waited for.
_INCLUDE = re.compile(r'#include "(.+)"')
_ATTRIBUTE = re.compile(r"^in (?:float|vec(\d)) (\w+);", re.MULTILINE)


@cache
def _read(file: str) -> str:
    return _expanded((SHADERS / file).read_text(encoding="utf-8"))


def _expanded(text: str) -> str:
    return _INCLUDE.sub(lambda match: _read(match[1]), text)


@cache
def vertex_file(program: str) -> str:
    """A program is named after its fragment shader. Most have no vertex shader of their own."""
    return f"{program}.vert" if (SHADERS / f"{program}.vert").exists() else "quad.vert"


def shader_source(file: str, constants: str = "") -> str:
    return f"#version 330 core\n{_read('common.glsl')}\n{_expanded(constants)}\n{_read(file)}"


class Program:
    """A shader pair that draws instanced triangle strips."""

    def __init__(self, context: moderngl.Context, name: str, constants: str) -> None:
        vertex = shader_source(vertex_file(name))
        fragment = shader_source(f"{name}.frag", constants)
        with memory.sparse_blocks():
            self._program = context.program(vertex_shader=vertex, fragment_shader=fragment)
        members = {name: self._program[name] for name in self._program}
        self._uniforms = {k: v for k, v in members.items() if isinstance(v, moderngl.Uniform)}
        self._values: dict[str, Any] = dict.fromkeys(self._uniforms)
        self._data = b""
        self._buffer = context.buffer(reserve=4096, dynamic=True)
        floats = {name: int(count or 1) for count, name in _ATTRIBUTE.findall(vertex)}
        self._stride = 4 * sum(floats.values())
        # A driver may drop the attributes that a shader does not read; they become padding.
        used = [name for name in floats if name in members]
        layout = " ".join(f"{n}f" if name in used else f"{n}x4" for name, n in floats.items())
        content = [(self._buffer, f"{layout}/i", *used)] if used else []
        self._array = context.vertex_array(self._program, content)

    def set(self, uniforms: Iterable[tuple[str, Any]]) -> None:
        held = self._values
        for name, value in uniforms:
            if name in held and held[name] != value:
                held[name] = self._uniforms[name].value = value

    def draw(self, data: bytes, vertices: int, instances: int, unlocked: bool) -> None:
        """Draw one instance for each record of `data`, or with no data `instances` of them."""
        if data and data != self._data:
            self._buffer.orphan(len(data))
            self._buffer.write(data)
            self._data = data
        count = len(data) // self._stride if data else instances
        if unlocked:
            opengl.draw_strips(self._program.glo, self._array.glo, vertices, count)
        else:
            self._array.render(moderngl.TRIANGLE_STRIP, vertices, 0, count)

    def release(self) -> None:
        for resource in (self._array, self._buffer, self._program):
            resource.release()


@dataclass
class Target:
    """A texture to draw on. Its first row is the top one."""

    texture: moderngl.Texture
    framebuffer: moderngl.Framebuffer
    size: Size
    content: Hashable = None  # What it shows, for those who would rather not draw it again.
    version: int = 0  # Counts the times that it was painted.
    in_use: bool = False  # Since the last trim.
    is_left_over: bool = False  # No frame of this scene has used it.

    def release(self) -> None:
        self.content, self.version = None, self.version + 1
        self.framebuffer.release()
        self.texture.release()


class Gl:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self._programs: dict[tuple[str, str], Program] = {}
        self._programs_used: set[tuple[str, str]] = set()
        self._targets: dict[str, Target] = {}  # The one asked for longest ago is first.
        self.is_unlocked = False
        self._in_flight = 0
        context.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA

    @cached_property
    def is_software(self) -> bool:
        renderer = self.context.info["GL_RENDERER"].lower()
        return any(
            name in renderer for name in ("llvmpipe", "softpipe", "software", "basic render")
        )

    def program(self, name: str, constants: str = "") -> Program:
        """`constants` is GLSL to put before the fragment shader."""
        if not (program := self._programs.get((name, constants))):
            program = self._programs[name, constants] = Program(self.context, name, constants)
        self._programs_used.add((name, constants))
        return program

    def has_program(self, name: str, constants: str) -> bool:
        return (name, constants) in self._programs

    def begin_scene(self) -> None:
        self._programs_used.clear()
        for target in self._targets.values():
            target.in_use, target.is_left_over = False, True

    def unused_programs(self) -> set[tuple[str, str]]:
        """The names and constants of those that this scene has not drawn with."""
        return self._programs.keys() - self._programs_used

    def release_unused(self, programs: Iterable[tuple[str, str]]) -> None:
        """Each holds most of a megabyte."""
        for key in self.unused_programs().intersection(programs):
            self._programs.pop(key).release()

    def flush(self) -> None:
        """Lets a software renderer's threads start, and now and then waits for them.

        Mesa never frees the memory for as many batches as it has once had in hand.
        """
        self._in_flight += 1
        if self._in_flight < MOST_IN_FLIGHT:
            opengl.flush()
        else:
            self.finish()

    def finish(self) -> None:
        self._in_flight = 0
        self.context.finish()

    def blend(self, on: bool) -> None:
        (self.context.enable if on else self.context.disable)(moderngl.BLEND)

    @contextmanager
    def keeping_brightest(self) -> Iterator[None]:
        """What is painted meanwhile does not add up where it overlaps."""
        self.context.blend_equation = moderngl.MAX, moderngl.MAX
        try:
            yield
        finally:
            self.context.blend_equation = moderngl.FUNC_ADD, moderngl.FUNC_ADD

    @contextmanager
    def unlocked(self) -> Iterator[None]:
        """Other threads run during each draw, in which Mesa may be compiling its shader."""
        self.is_unlocked = True
        yield
        self.is_unlocked = False

    def texture(self, size: Size, components: int) -> moderngl.Texture:
        """Its contents are undefined until all of it is written."""
        texture = self.context.texture(size, components)
        texture.repeat_x = texture.repeat_y = False
        return texture

    def target(self, name: str, size: Size) -> Target:
        """The render target of this name, made anew when its size changes."""
        target = self._targets.get(name)
        if target is None or target.size != size:
            self.discard(name)
            texture = self.texture(size, 4)
            texture.use()
            opengl.store_texture_as_bgra(size)
            target = Target(texture, self.context.framebuffer(texture), size)
            # A graphics card hands out memory as it was left. A write, unlike a clear, leaves Mesa
            # no work pending on a target that may be released before it is ever drawn.
            texture.write(bytes(4 * size[0] * size[1]))
        self._targets.pop(name, None)
        self._targets[name] = target
        target.in_use = True
        return target

    def trim(self, keep: str) -> None:
        """Between frames, let go of the targets that have gone unused for longest."""
        idle = [name for name, each in self._targets.items() if not each.in_use and name != keep]
        for name in idle[: max(len(self._targets) - MOST_TARGETS, 0)]:
            self.discard(name)
        for target in self._targets.values():
            target.is_left_over &= not target.in_use
            target.in_use = False
        self._in_flight = 0  # The swap waits for them all.

    def discard_left_over(self) -> None:
        for name in [name for name, target in self._targets.items() if target.is_left_over]:
            self.discard(name)

    def set_aside(self, name: str, aside: str) -> Target:
        """Keep a picture under another name, whose texture it takes in exchange.

        Mesa holds on to released textures for long, so large ones are used again.
        """
        spare, self._targets[aside] = self._targets.pop(aside, None), self._targets.pop(name)
        if spare:
            spare.content, self._targets[name] = None, spare
        return self._targets[aside]

    def forget_contents(self) -> None:
        for target in self._targets.values():
            target.content = None

    def discard(self, name: str) -> None:
        if target := self._targets.pop(name, None):
            self.context.screen.use()  # Or ModernGL may bind the released framebuffer again.
            target.release()

    def release(self) -> None:
        for program in self._programs.values():
            program.release()
        for name in list(self._targets):
            self.discard(name)
        self._programs.clear()

"""Moves the focus by geometry."""

from pygame import Rect


def neighbour(origin: Rect, direction: tuple[int, int], others: dict[str, Rect]) -> str | None:
    """The id of the nearest rectangle that way. One in line beats any that is off to the side."""
    axis = 0 if direction[0] else 1
    sign, cross = direction[axis], 1 - axis

    def gap(rect: Rect, axis: int) -> int:
        after = rect[axis] - origin[axis] - origin[axis + 2]
        return max(after, origin[axis] - rect[axis] - rect[axis + 2])

    def cost(key: str) -> tuple[bool, float]:
        rect = others[key]
        aside, offset = gap(rect, cross), abs(rect.center[cross] - origin.center[cross])
        # Going up or down, the next row wins even when nothing in it is in line.
        return (aside >= 0 and axis == 0, gap(rect, axis) * 4 + max(aside, 0) + offset * 0.1)

    clear = [key for key, rect in others.items() if gap(rect, axis) >= 0]
    ahead = [key for key in clear if (others[key].center[axis] - origin.center[axis]) * sign > 0]
    return min(ahead, key=cost, default=None)

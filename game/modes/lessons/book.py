"""The lessons in data/lessons.json, and the awards that record a profile's way through them."""

from collections.abc import Set
from enum import Enum
from functools import cache, cached_property
from typing import Any

from msgspec import convert, field

from game.rules.fourdrop.house_rules import rule_set_of
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.notation import line_from, parse_line
from game.rules.fourdrop.position import Position
from game.system.data import Record, load, reading


class LessonDrawing(Enum):
    """What a lesson draws on the board. Threats are drawn in every one."""

    THREATS = "threats"
    FOURS = "fours"  # How many lines pass through a hole.
    ROWS = "rows"
    POPS = "pops"  # The discs that may be popped.


class Want(Enum):
    """What a task asks for."""

    WIN = "win"  # The quickest win, which the player plays to its four.
    OUTLAST = "outlast"  # The one move that wins. The rest plays itself.
    HOLD = "hold"  # A move that does not lose within two of Yellow's.
    THREATEN = "threaten"  # A safe drop that threatens four.
    CENTRE = "centre"  # The hole with the most fours through it.
    CHIP = "chip"  # A chip that has no other right above it.


class LessonPage(Record, frozen=True):
    """A part of the example: the moves that it adds, and what is said of them."""

    moves: tuple[Move, ...]
    words: str


class Task(Record, frozen=True):
    award: str
    start: Position
    want: Want
    solutions: tuple[Line, ...]  # All right ways, with Yellow's answers, so play needs no search.
    ask: str
    miss: str  # For a wrong try that has no plainer reason.
    praise: str


class Lesson(Record, frozen=True, eq=False, dict=True):
    """Its moves are played out when they are first needed, since most screens need none."""

    id: str
    name: str
    written_start: str = field(name="start")  # A round code, as a task's `start` is.
    written_pages: list[dict[str, str]] = field(name="pages")
    written_tasks: list[dict[str, Any]] = field(name="tasks")
    drawing: LessonDrawing = LessonDrawing.THREATS
    teaches: tuple[str, ...] = ()  # The coach's faults and kinds of trap, in small letters.

    @cached_property
    def start(self) -> Position:
        with reading("lessons.json", self.id):
            return parse_line(self.written_start).end

    @cached_property
    def pages(self) -> tuple[LessonPage, ...]:
        pages, end = [], self.start
        with reading("lessons.json", self.id):
            for page in self.written_pages:
                end = (line := line_from(end, page["moves"])).end
                pages.append(LessonPage(line.moves, page["words"]))
        return tuple(pages)

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        with reading("lessons.json", self.id):
            return tuple(map(_task, self.awards, self.written_tasks))

    @property
    def awards(self) -> list[str]:
        return [f"lesson {self.id} {number + 1}" for number in range(len(self.written_tasks))]

    @property
    def cover(self) -> Position:
        """The picture that stands for it, which is that of its first page."""
        return Line(self.start, self.pages[0].moves).end

    def is_done(self, awards: Set[str]) -> bool:
        return all(award in awards for award in self.awards)


def _task(award: str, data: dict[str, Any]) -> Task:
    start = parse_line(data["start"]).end
    solutions = [line_from(start, text) for text in data["solutions"]]
    return convert(data | {"award": award, "start": start, "solutions": solutions}, Task)


def _lesson(data: dict[str, Any]) -> Lesson:
    with reading("lessons.json", data.get("id")):
        return convert(data, Lesson)


@cache
def lessons() -> dict[str, Lesson]:
    """By id, in the order in which they are taught."""
    return {lesson.id: lesson for lesson in map(_lesson, load("lessons.json", list[Any]))}


def lesson_on(rule_set: str) -> str:
    """The id of the first lesson that is played under one of the house's rule sets."""
    course = lessons().values()
    return next(each.id for each in course if rule_set_of(each.start.variant) == rule_set)


def lesson_after(lesson: Lesson) -> Lesson | None:
    course = list(lessons().values())
    return next(iter(course[course.index(lesson) + 1 :]), None)

"""The lessons in data/lessons.json, and the awards that record a profile's way through them."""

from collections.abc import Set
from dataclasses import dataclass
from enum import Enum
from functools import cache

from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.notation import line_from, parse_line
from game.rules.fourdrop.position import Position
from game.system.data import Record, load, reading


class LessonDrawing(Enum):
    """What a lesson draws on the board. Threats are drawn in every one."""

    THREATS = "threats"
    FOURS = "fours"  # How many lines pass through a hole.
    ROWS = "rows"


class Want(Enum):
    """What a task asks for."""

    WIN = "win"  # The quickest win, which the player plays to its four.
    OUTLAST = "outlast"  # The one move that wins. The rest plays itself.
    HOLD = "hold"  # A move that does not lose within two of Yellow's.
    THREATEN = "threaten"  # A safe drop that threatens four.
    CENTRE = "centre"  # The hole with the most fours through it.
    CHIP = "chip"  # A chip that has no other right above it.


@dataclass(frozen=True)
class LessonPage:
    """A part of the example: the moves that it adds, and what is said of them."""

    moves: tuple[Move, ...]
    words: str


@dataclass(frozen=True, kw_only=True)
class Task:
    award: str
    start: Position
    want: Want
    solutions: tuple[Line, ...]  # With Yellow's answers.
    ask: str
    miss: str  # For a wrong try that has no plainer reason.
    praise: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    id: str
    name: str
    drawing: LessonDrawing
    start: Position
    pages: tuple[LessonPage, ...]
    tasks: tuple[Task, ...]

    @property
    def cover(self) -> Position:
        """The picture that stands for it, which is that of its first page."""
        return Line(self.start, self.pages[0].moves).end

    def is_done(self, awards: Set[str]) -> bool:
        return all(task.award in awards for task in self.tasks)


class _WrittenPage(Record, frozen=True):
    moves: str
    words: str


class _WrittenTask(Record, frozen=True):
    start: str
    want: Want
    solutions: list[str]
    ask: str
    miss: str
    praise: str


class _WrittenLesson(Record, frozen=True):
    id: str
    name: str
    start: str
    pages: list[_WrittenPage]
    tasks: list[_WrittenTask]
    drawing: LessonDrawing = LessonDrawing.THREATS


def _task(award: str, data: _WrittenTask) -> Task:
    start = parse_line(data.start).end
    return Task(
        award=award,
        start=start,
        want=data.want,
        solutions=tuple(line_from(start, text) for text in data.solutions),
        ask=data.ask,
        miss=data.miss,
        praise=data.praise,
    )


def _lesson(data: _WrittenLesson) -> Lesson:
    with reading("lessons.json", data.id):
        tasks = enumerate(data.tasks, 1)
        start = end = parse_line(data.start).end
        pages = []
        for page in data.pages:
            end = (line := line_from(end, page.moves)).end
            pages.append(LessonPage(line.moves, page.words))
        return Lesson(
            id=data.id,
            name=data.name,
            drawing=data.drawing,
            start=start,
            pages=tuple(pages),
            tasks=tuple(_task(f"lesson {data.id} {number}", task) for number, task in tasks),
        )


@cache
def lessons() -> dict[str, Lesson]:
    """By id, in the order in which they are taught."""
    return {each.id: _lesson(each) for each in load("lessons.json", list[_WrittenLesson])}


def lesson_after(lesson: Lesson) -> Lesson | None:
    course = list(lessons().values())
    return next(iter(course[course.index(lesson) + 1 :]), None)

"""What the frame benchmark plays. A play posts real input, and yields once for each frame."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat
from typing import NamedTuple

import pygame

from game.app.loop import App
from game.rules.fourdrop.notation import parse_line
from game.store.account import Account
from game.store.names import GUEST

Frames = Iterator[None]
Play = Callable[[App], Frames]

FRAMES = 240
ROUND = "4467452455615466353"  # Red wins on a diagonal.
TO_THE_MENU = ("four-drop", "play as guest")


def wait(frames: int) -> Frames:
    return repeat(None, frames)


def until_the_next_move(app: App) -> Frames:
    """Or until the round is decided."""
    yield
    while (play := app.stage.top.in_play()) and play.table and not play.table.state.outcome:
        if play.accepts:
            return
        yield


def press(key: str) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(key), mod=0, unicode=""))


def hover(app: App, id_: str) -> tuple[int, int]:
    position = app.stage.top.screen.widgets[id_].rect.center
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position, buttons=(0, 0, 0)))
    return position


def click(app: App, *ids: str) -> Frames:
    for id_ in ids:
        while app.stage.loader.pressed:
            yield
        position = hover(app, id_)
        yield from wait(8)
        app.stage.double_click.forget()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))
        yield from wait(24)


def _guest(app: App) -> Account:
    return app.stage.store.account(app.stage.store.profiles.named(GUEST))


def through(*ids: str) -> Play:
    return lambda app: click(app, *ids)


def idle(app: App) -> Frames:
    return wait(FRAMES)


def browsing(app: App) -> Frames:
    """The pointer goes from one control to the next, so that something always moves."""
    ids = list(app.stage.top.screen.widgets)
    for count in range(FRAMES // 12):
        hover(app, ids[count % len(ids)])
        yield from wait(12)


def pressing(keys: str, app: App) -> Frames:
    for key in keys.split():
        press(key)
        yield from until_the_next_move(app)


falling_discs = partial(pressing, " ".join(ROUND[:12]))


def while_thinking(app: App) -> Frames:
    from game.ai.coach.adviser import advise

    hard = parse_line("E14").end
    tickets = [app.worker.submit(partial(advise, hard)) for _ in range(30)]
    yield from falling_discs(app)
    for ticket in tickets:
        app.worker.cancel(ticket)


def racing(app: App) -> Frames:
    for _ in range(4):
        press("2")
        yield from wait(70)


def to_the_review(app: App) -> Frames:
    yield from click(app, *TO_THE_MENU, "local")
    yield from pressing(" ".join(ROUND), app)
    yield from wait(200)
    yield from click(app, "review")


def to_the_gauntlet(app: App) -> Frames:
    """Its last stage is next: 31 tiles, with portals, broken tiles and marks."""
    from game.modes.gauntlet.stages import mapped_stages

    for stage in mapped_stages()[:-1]:
        _guest(app).awards.grant(stage.award(1))
    return click(app, "race", "modes", "gauntlet")


def to_the_last_stage(app: App) -> Frames:
    yield from to_the_gauntlet(app)
    yield from click(app, "play", "first")


def to_ten_charms(app: App) -> Frames:
    from tools.harness.charmed import sit_with_ten
    from tools.harness.driver import Driver

    sit_with_ten(Driver(app))
    return wait(200)


def to_the_draft(app: App) -> Frames:
    if under_way := _guest(app).runs.current():
        _guest(app).runs.give_up(under_way)
    return click(app, "after-hours", "first choice")


def to_a_table(app: App) -> Frames:
    yield from to_the_draft(app)
    yield from click(app, "offer 0")
    yield from wait(90)
    yield from click(app, "play")
    yield from until_the_next_move(app)


def solving(app: App) -> Frames:
    yield from click(app, "nudge", "solution")
    yield from wait(FRAMES)


def quick_round(app: App) -> Frames:
    """From the first frame to the confetti, with a hint, a card and a theme switch on the way."""
    yield from wait(60)
    yield from click(app, *TO_THE_MENU, "local", "hint", "settings", "dark_theme", "close")
    yield from pressing(" ".join(ROUND), app)
    yield from wait(FRAMES)


def _to_the_result(app: App) -> Frames:
    """The engine plays the person's side until the match is decided."""
    from game.ai.engine import jobs
    from game.ai.engine.style import Style

    yield from until_the_next_move(app)
    play = app.stage.top.in_play()
    table = play.table if play else None
    assert table
    while not table.match.winner:
        if (state := table.state).outcome:
            yield from wait(180)
            press("r")
            yield from until_the_next_move(app)
            continue
        for move in jobs.choose_turn(state.position, Style(nodes=100_000, selective=True), seed=0):
            keys = [*(power.name[0].lower() for power in move.powers), str(move.column + 1)]
            yield from pressing(" ".join(keys), app)
    yield from wait(FRAMES)


def tour_bout(app: App) -> Frames:
    """From the first frame to the result of the first bout that has chips, ice and powers."""
    yield from wait(60)
    from game.modes.tour.cast import floors

    for opponent in floors()[0].opponents:
        _guest(app).awards.grant(opponent.stars[0])
    yield from click(app, *TO_THE_MENU, "tour", "play")
    yield from _to_the_result(app)


def after_hours_table(app: App) -> Frames:
    """From the first frame, through a new run's draft and first table, to the screen after it."""
    yield from wait(60)
    yield from click(app, "after-hours", "first choice")
    yield from wait(90)
    yield from click(app, "offer 0")
    yield from wait(90)
    yield from click(app, "play")
    yield from _to_the_result(app)
    if "next" in app.stage.top.screen.widgets:  # A won table goes on by itself.
        yield from click(app, "next")
    yield from wait(120)


def race(app: App) -> Frames:
    yield from wait(60)
    yield from click(app, "race")
    while (play := app.stage.top.in_play()) and play.table and not play.table.state.outcome:
        yield from pressing(str(-play.table.state.total % 4 or 1), app)
    yield from wait(FRAMES)


def ten_charms(app: App) -> Frames:
    """The fullest table that After Hours can deal."""
    from tools.harness.run_under_way import FULL_HAND, save_run_at

    save_run_at(_guest(app), 9, 5, hand=FULL_HAND)
    yield from wait(60)
    yield from click(app, "after-hours", "first choice", "skip")
    yield from wait(90)
    yield from click(app, "play")
    yield from _to_the_result(app)


def puzzle(app: App) -> Frames:
    """A rated puzzle, in which every column is tried."""
    yield from wait(60)
    yield from click(app, "puzzles", "next puzzle")
    for column in "1234567":
        press(column)
        yield from wait(90)


class Visit(NamedTuple):
    way_in: Play  # From the home screen. It is not measured.
    play: Play


_duelling = partial(pressing, "4 f 4 6 7 4 f 5 2 4 5 5 6 1")
_quick_board = through(*TO_THE_MENU, "local")

SCREENS = {
    "Home": Visit(through(), idle),
    "The menu": Visit(through(*TO_THE_MENU), browsing),
    "Four Drop, a disc falling": Visit(_quick_board, falling_discs),
    "The same, the AI thinking": Visit(_quick_board, while_thinking),
    "The tutorial": Visit(through(*TO_THE_MENU, "tutorial"), idle),
    "A match in the parlor": Visit(through(*TO_THE_MENU, "duel", "two", "start"), _duelling),
    "The same, with ten charms": Visit(to_ten_charms, _duelling),
    "A floor of the Tour": Visit(through(*TO_THE_MENU, "tour"), browsing),
    "A lesson": Visit(through(*TO_THE_MENU, "lessons", "lesson 4"), idle),
    "The Collection": Visit(through(*TO_THE_MENU, "collection"), browsing),
    "Review": Visit(to_the_review, browsing),
    "After Hours": Visit(through("after-hours"), browsing),
    "Its draft": Visit(to_the_draft, browsing),
    "Its table": Visit(to_a_table, partial(pressing, "4 3 5 2")),
    "Puzzles": Visit(through("puzzles"), browsing),
    "A rated puzzle": Visit(through("puzzles", "next puzzle"), solving),
    "Race to 21": Visit(through("race"), racing),
    "Race for two": Visit(through("race", "modes", "two players"), racing),
    "The Gauntlet's map": Visit(to_the_gauntlet, browsing),
    "The Gauntlet's last stage": Visit(to_the_last_stage, racing),
}
JOURNEYS: dict[str, Play] = {"tour": tour_bout, "after-hours": after_hours_table, "race": race}
OTHER_JOURNEYS: dict[str, Play] = {"quick": quick_round, "charms": ten_charms, "puzzle": puzzle}

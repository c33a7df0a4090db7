import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from game.ai.coach.adviser import advise, explained
from game.ai.exact.solver import BOOK_FILE
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.position import Position
from game.system.worker import Worker, WorkerError
from tests.support import ROOT
from tools.harness.xvfb import wait_for


def test_a_cancelled_ticket_is_never_answered(worker):
    cancelled, kept = (worker.submit(partial(pow, 2, power)) for power in (3, 4))
    worker.cancel(cancelled)
    worker.finish()
    assert (cancelled.answer, kept.answer) == (None, 16)


def test_a_killed_worker_is_restarted_and_still_answers():
    with closing(Worker()) as worker:
        worker.submit(partial(time.sleep, 0.3))
        ticket, first = worker.submit(partial(pow, 2, 5)), worker.pid
        psutil.Process(first).kill()
        worker.finish()
        assert (ticket.answer, worker.pid != first) == (32, True)


def test_a_failing_job_is_raised_in_the_game(worker):
    worker.submit(partial(int, "four"))
    with pytest.raises(WorkerError, match="invalid literal"):
        worker.finish()


def test_a_busy_worker_dies_with_a_killed_game():
    code = (
        "import functools, time; from game.system.worker import Worker; w = Worker();"
        "w.submit(functools.partial(time.sleep, 600)); print(w.pid, flush=True); w.finish()"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, cwd=ROOT) as game:
        process = psutil.Process(int(game.stdout.readline()))
        game.kill()

    def has_ended():
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert wait_for(has_ended)


def test_a_one_job_worker_gives_each_job_a_process_that_ends():
    with closing(Worker(one_job=True)) as worker:
        tickets = [worker.submit(os.getpid) for _ in range(8)]
        worker.finish()
        wait_for(lambda: not worker.poll() and worker.pid is None)
    assert len({ticket.answer for ticket in tickets}) == 8


@pytest.mark.skipif(sys.platform != "linux", reason="psutil lists mapped files only there")
def test_a_resting_worker_frees_the_solver_and_the_next_hint_brings_it_back():
    def holds_the_book():
        return any(each.path.endswith(BOOK_FILE) for each in process.memory_maps())

    job = partial(advise, parse_line("4453").end)
    with closing(Worker()) as worker:
        first = worker.submit(job)
        worker.finish()
        process = psutil.Process(worker.pid)
        busy = process.memory_info().vms
        assert holds_the_book()
        assert wait_for(lambda: process.memory_info().vms < busy - 32 * 2**20)
        assert wait_for(lambda: not holds_the_book())
        again, asked = worker.submit(job), worker.submit(partial(explained, Position(), False))
        worker.finish()
        assert again.answer == first.answer
        assert (holds_the_book(), asked.answer) == (True, explained(Position(), False))

"""Many lines, each with its own budget, on many processes or machines."""

from __future__ import annotations

import multiprocessing
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import wait as wait_for_end

from nimber import results
from nimber.answers import Json, Session
from nimber.errors import InputError

# A task costs milliseconds to hand over, so it takes lines until it has worked this long.
_SECONDS_IN_BATCH = 0.25
_MOST_IN_BATCH = 1000


def _answer_batch(lines: list[str], budget: Json) -> list[Json]:
    """Answers the first of the lines, and the next ones while there is time."""
    deadline = time.monotonic() + _SECONDS_IN_BATCH
    answers: list[Json] = []
    for line in lines:
        answers.append(Session(**budget)._ask(line))
        if time.monotonic() > deadline:
            break
    return answers


def _end_with_parent() -> None:
    """A worker whose driver was killed would otherwise wait for ever."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            wait_for_end([parent.sentinel])
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _executor_for(
    given: Executor | str | None, workers: int | None
) -> Iterator[tuple[Executor, int]]:
    count = workers or os.cpu_count() or 1
    with ExitStack() as stack:
        if isinstance(given, str):
            try:
                from distributed import Client
            except ImportError:
                raise InputError("A scheduler needs Dask: install nimber[dask].") from None
            client = stack.enter_context(Client(given, set_as_default=False))
            count = workers or max(count, sum(client.nthreads().values()))
            yield client.get_executor(pure=False), count
        elif given is None:
            pool = ProcessPoolExecutor(count, initializer=_end_with_parent)
            stack.callback(pool.shutdown, cancel_futures=True)
            yield pool, count
        else:
            yield given, count


def _answers(lines: list[str], budget: Json, executor: Executor, workers: int) -> Iterator[Json]:
    """Gives each batch's answers, by line, as it ends."""
    waiting = deque(lines)
    running: dict[Future[list[Json]], list[str]] = {}
    size = 1
    try:
        while waiting or running:
            while waiting and len(running) < 2 * workers:
                share = min(size, len(waiting) // (2 * workers) + 1)
                batch = [waiting.popleft() for _ in range(share)]
                running[executor.submit(_answer_batch, batch, budget)] = batch
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                batch, answers = running.pop(future), future.result()
                waiting.extendleft(reversed(batch[len(answers) :]))
                size = min(2 * len(answers), _MOST_IN_BATCH)
                yield dict(zip(batch, answers, strict=False))
    finally:
        for future in running:
            future.cancel()


def _show_progress(done: int, total: int, seconds: float) -> None:
    filled = 30 * done // total
    left = seconds * (total - done) / done
    bar = f"\r[{'#' * filled:.<30}] {done}/{total}, about {left:.0f} s left\x1b[K"
    print(bar, end="\n" if done == total else "", file=sys.stderr, flush=True)


def survey(
    lines: Iterable[str],
    path: str | os.PathLike[str],
    *,
    timeout: float | None = 10,
    max_memory: int | None = None,
    executor: Executor | str | None = None,
    workers: int | None = None,
    progress: bool | None = None,
) -> dict[str, Json]:
    """Answers each line by itself, appending to the file at `path`, and returns all its answers.

    Lines that the file settles are skipped; those that met a limit are asked again if the budget
    has grown. `executor` is any Executor, or a Dask scheduler's address; by default it is
    `workers` local processes. Progress is shown if standard error is a terminal.
    """
    if isinstance(lines, str):
        raise TypeError("Give a list of lines, not one string.")
    budget: Json = {"timeout": timeout, "max_memory": max_memory}
    Session(**budget)  # refuses a bad budget here, and not in every worker
    shows_progress = sys.stderr.isatty() if progress is None else progress
    with results.resumed(path, budget) as (file, settled):
        asked = dict.fromkeys(line.strip() for line in lines)
        to_do = [line for line in asked if line[:1] not in "#" and line not in settled]
        done, start = 0, time.monotonic()
        with _executor_for(executor, workers) as (pool, count):
            for batch in _answers(to_do, budget, pool, count):
                results.append(file, (results.record_for(k, budget, a) for k, a in batch.items()))
                done += len(batch)
                if shows_progress:
                    _show_progress(done, len(to_do), time.monotonic() - start)
    return results.read_survey(path)

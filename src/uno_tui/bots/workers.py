"""Work spread over processes, none of which can hang the run, outlive it, or spoil its output."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")
MOST_ON_WINDOWS = 61


def in_workers(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Do the tasks, and yield their results in order. Raises BrokenExecutor if a worker dies."""
    jobs = min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")  # the one way that every system has
    with ProcessPoolExecutor(jobs, context, _start_worker) as pool:
        waiting: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                waiting.append(pool.submit(work, task))
                if len(waiting) > 3 * jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BaseException:  # leaving the block would wait for whatever they are doing
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to hear
    os.dup2(2, 1)  # what a bot prints is no part of the result
    threading.Thread(target=_follow_the_parent, daemon=True).start()


def _follow_the_parent() -> None:
    """End this worker when its parent process ends."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

"""The one place that decides where parallel work runs."""

from __future__ import annotations

import gc
import logging
import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ParamSpec, TypeVar

from rocheck.base.errors import InputError, MissingExtraError, RocheckError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_WORKER_PATIENCE = 20.0  # seconds for which a cluster that lost all its workers may replace one


class InlineExecutor(Executor):
    """Runs each job at once in this process, for work too small to repay a pool."""

    def submit(
        self, job: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(job(*args, **kwargs))
        return future


def core_count() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def open_executor(
    *, workers: int | None = None, scheduler: str | None = None, inherits: bool = False
) -> Iterator[Executor]:
    """Local processes, one for each core by default, or the Dask cluster at `scheduler`.

    With `inherits`, local processes start as copies of this one where that is safe, and so need
    not import and read everything again. The caller must start no thread before its first job.
    """
    if scheduler is not None:
        with _cluster(scheduler) as executor:
            yield executor
    elif (count := workers or core_count()) == 1:
        yield InlineExecutor()
    else:
        context = multiprocessing.get_context("fork" if inherits and _can_fork() else "spawn")
        others = set(multiprocessing.active_children())
        with ProcessPoolExecutor(
            count, context, initializer=_follow_parent, initargs=gc.get_threshold()
        ) as pool:
            try:
                yield pool
            except BaseException:
                for worker in set(multiprocessing.active_children()) - others:
                    worker.kill()
                raise


def _can_fork() -> bool:
    """A copy of a process with other threads, such as OpenMP's, may hang or die."""
    threads = Path("/proc/self/task")
    return threads.is_dir() and len([*threads.iterdir()]) == 1


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise MissingExtraError("--scheduler", "dask") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"no Dask scheduler answers at {address}") from None
    executor, over, deserted = client.get_executor(pure=False), threading.Event(), threading.Event()
    had_workers = bool(client.scheduler_info()["workers"])

    def cancel_once_deserted() -> None:
        # Dask would wait for ever. A cluster that has had no worker yet may still be starting.
        last_seen = time.monotonic() if had_workers else math.inf
        with suppress(Exception):  # a lost scheduler cancels the jobs by itself
            while not over.wait(_WORKER_PATIENCE / 20):
                if client.scheduler_info()["workers"]:
                    last_seen = time.monotonic()
                elif time.monotonic() - last_seen > _WORKER_PATIENCE:
                    deserted.set()
                    executor.shutdown(wait=False)

    threading.Thread(target=cancel_once_deserted, daemon=True).start()
    log = logging.getLogger("distributed")
    level = log.level
    log.setLevel(logging.CRITICAL)  # each failure below is reported once, by its error
    try:
        yield executor
    except KilledWorker:
        cause = "a job killed every Dask worker that tried it, perhaps for lack of memory"
        raise RocheckError(cause) from None
    except Exception as error:
        if deserted.is_set():
            raise RocheckError(f"the Dask scheduler at {address} has no worker left") from None
        if isinstance(error, CancelledError) or client.status != "running":
            raise RocheckError(f"the Dask scheduler at {address} has dropped the jobs") from None
        raise
    finally:
        over.set()
        client.close()
        log.setLevel(level)


def _follow_parent(*thresholds: int) -> None:
    """Collect garbage as the parent does, leave Ctrl-C to it, and end when it does."""
    gc.set_threshold(*thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()

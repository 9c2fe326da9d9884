"""Which claim each worker judges next. The claim that was just edited never waits for the rest."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence

from rocheck.editor.checks import Job
from rocheck.editor.workers import Files, Goals, Worker
from rocheck.proof.outcome import Outcome

_WORKERS = 2
_GRACE_SECONDS = 3.0
"""A worker that has not dropped an outdated claim after so long is killed."""


class Scheduler:
    def __init__(
        self, done: Callable[[Job, Outcome], None], stuck: Callable[[Job, Goals], None]
    ) -> None:
        self._done, self._stuck = done, stuck
        self._idle = [Worker() for _ in range(_WORKERS)]
        self._running: dict[str, Worker] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._urgent: Sequence[Job] = ()
        self._others: Sequence[Job] = ()

    def want(self, urgent: Sequence[Job], others: Sequence[Job]) -> None:
        """These take the place of all earlier wishes. One worker is kept free of the `others`."""
        self._urgent, self._others = urgent, others
        for key in self._running.keys() - self._wanted():
            self._running[key].interrupt()
            asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._abandon, key)
        self._start()

    def expect(self, files: Files) -> None:
        """The worker that is next in line reads a new version while the server does."""
        for worker in self._idle[-1:]:
            worker.read(files)

    def close(self) -> None:
        for worker in (*self._idle, *self._running.values()):
            worker.kill()

    def _wanted(self) -> set[str]:
        return {job.key for job in (*self._urgent, *self._others)}

    def _start(self) -> None:
        for jobs, reserve in ((self._urgent, 0), (self._others, 1)):
            for job in jobs:
                if len(self._idle) > reserve and job.key not in self._running:
                    self._running[job.key] = worker = self._idle.pop()
                    task = asyncio.create_task(self._run(job, worker))
                    self._tasks.add(task)
                    task.add_done_callback(self._tasks.discard)

    async def _run(self, job: Job, worker: Worker) -> None:
        outcome, is_alive = None, True
        try:
            async for news in worker.judge(job.files, job.claim.id):
                if isinstance(news, Outcome):
                    outcome = news
                else:
                    self._stuck(job, news)
        except (EOFError, OSError):
            outcome, is_alive = Outcome("unknown", "the process that checked it died"), False
        except asyncio.CancelledError:
            worker.kill()
            raise
        if self._running.get(job.key) is worker:  # or else it was abandoned
            del self._running[job.key]
            self._idle.append(worker if is_alive else Worker())
            if outcome and (is_alive or job.key in self._wanted()):
                self._done(job, outcome)
            self._start()

    def _abandon(self, key: str) -> None:
        if key in self._running and key not in self._wanted():
            self._running.pop(key).kill()
            self._idle.insert(0, Worker())
            self._start()

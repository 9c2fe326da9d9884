"""Processes that judge one claim at a time, and can be stopped when an edit makes that useless."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from types import FrameType

from rocheck.base.errors import RocheckError
from rocheck.kernel.solver import start_solver
from rocheck.language.catalog import Catalog
from rocheck.language.parsing import Source
from rocheck.language.reader import read_once_per_process
from rocheck.proof.find.catalogue import library
from rocheck.proof.goals import OpenGoal
from rocheck.proof.judge import judge
from rocheck.proof.outcome import Outcome
from rocheck.proof.verification import judge_all

Files = tuple[tuple[Source, ...], tuple[Source, ...]]
"""A spec file, and the files beside it that it imports."""

Goals = tuple[OpenGoal, ...]

_WARM_UP = Source("warm-up", "claim a for y in real show y^2 >= 0")


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with _on_interrupt(signal.SIG_IGN):  # it inherits this, so it ignores an early interrupt
            self._process.start()
        theirs.close()
        self._courier = ThreadPoolExecutor(1)  # one thread, so that messages keep their order

    def read(self, files: Files) -> None:
        """Have it read a spec now, so that it is ready when a claim of that spec is asked for."""
        self._courier.submit(self._connection.send, (files, None))

    async def judge(self, files: Files, id_: str) -> AsyncIterator[Goals | Outcome]:
        """The open goals if there are any, and then the outcome, which can take much longer.

        After `interrupt` there may be no outcome. Raises EOFError or OSError if the process died.
        """
        await asyncio.wrap_future(self._courier.submit(self._connection.send, (files, id_)))
        while (news := await self._receive()) is not None:
            yield news

    async def _receive(self) -> Goals | Outcome | None:
        return await asyncio.wrap_future(self._courier.submit(self._connection.recv))

    def interrupt(self) -> None:
        """Ask it to drop its claim. That is far quicker than starting another process."""
        if self._process.pid:
            with suppress(OSError):
                os.kill(self._process.pid, signal.SIGINT)

    def kill(self) -> None:
        self._process.kill()


def prepare_library() -> None:
    """Put the list of lemmas into the cache, so that the first open goal need not wait for it."""
    multiprocessing.get_context("spawn").Process(target=library, daemon=True).start()


def _serve(connection: Connection) -> None:
    start_solver()
    judge_all((_WARM_UP,), (), ["a"], deep=False)  # loads the engines before the first edit comes

    def send(news: Goals | Outcome | None) -> None:
        with _on_interrupt(signal.SIG_IGN):  # half a message would spoil all later ones
            connection.send(news)

    with suppress(EOFError, OSError):
        while True:
            files, id_ = connection.recv()
            if id_ is None:
                with suppress(RocheckError):
                    read_once_per_process(*files)
                continue
            with suppress(KeyboardInterrupt), _on_interrupt(_interrupt_once):
                send(_outcome(files, id_, send))
            send(None)


@contextmanager
def _on_interrupt(handler: Callable[[int, FrameType | None], None] | int) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _interrupt_once(number: int, frame: FrameType | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def _outcome(files: Files, id_: str, on_stuck: Callable[[Goals], None]) -> Outcome:
    try:
        claims = read_once_per_process(*files).claims
        assert isinstance(claims, Catalog)
        if (claim := claims[id_]).bundled:  # its outcome goes into the cache that `verify` reads
            return judge_all(*files, [id_], deep=False)[id_]
        return judge(claim, claims.for_proof_of(claim), on_stuck=on_stuck)
    except RocheckError as error:
        return Outcome("unknown", "it could not be checked", str(error))

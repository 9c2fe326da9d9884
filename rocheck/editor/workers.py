"""Processes that judge one claim at a time, and can be killed when an edit makes that useless."""

from __future__ import annotations

import asyncio
import multiprocessing
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from rocheck.base.errors import RocheckError
from rocheck.kernel.solver import start_solver
from rocheck.language.parsing import Source
from rocheck.language.reader import read_once_per_process
from rocheck.proof.outcome import Outcome
from rocheck.proof.verification import judge_all

Files = tuple[tuple[Source, ...], tuple[Source, ...]]
"""A spec file, and the files beside it that it imports."""

_WARM_UP = Source("warm-up", "claim a for y in real show y^2 >= 0")


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self._courier = ThreadPoolExecutor(1)  # one thread, so that messages keep their order

    def read(self, files: Files) -> None:
        """Have it read a spec now, so that it is ready when a claim of that spec is asked for."""
        self._courier.submit(self._connection.send, (files, None))

    async def judge(self, files: Files, id_: str) -> Outcome:
        """Raises EOFError or OSError if the process has died."""
        return await asyncio.wrap_future(self._courier.submit(self._exchange, files, id_))

    def kill(self) -> None:
        self._process.kill()
        self._courier.shutdown(wait=False)

    def _exchange(self, files: Files, id_: str) -> Outcome:
        self._connection.send((files, id_))
        outcome: Outcome = self._connection.recv()
        return outcome


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    start_solver()
    judge_all((_WARM_UP,), (), ["a"], deep=False)  # loads the engines before the first edit comes
    with suppress(EOFError, OSError):
        while True:
            (sources, beside), id_ = connection.recv()
            if id_ is None:
                with suppress(RocheckError):
                    read_once_per_process(sources, beside)
            else:
                connection.send(_outcome((sources, beside), id_))


def _outcome(files: Files, id_: str) -> Outcome:
    try:
        return judge_all(*files, [id_], deep=False)[id_]
    except RocheckError as error:
        return Outcome("unknown", "it could not be checked", str(error))

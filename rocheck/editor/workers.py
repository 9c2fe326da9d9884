"""Processes that judge one claim at a time, and can be killed when an edit makes that useless."""

from __future__ import annotations

import asyncio
import multiprocessing
import signal
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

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
        self._process.start()
        theirs.close()
        self._courier = ThreadPoolExecutor(1)  # one thread, so that messages keep their order

    def read(self, files: Files) -> None:
        """Have it read a spec now, so that it is ready when a claim of that spec is asked for."""
        self._courier.submit(self._connection.send, (files, None))

    async def judge(self, files: Files, id_: str) -> AsyncIterator[Goals | Outcome]:
        """The open goals if there are any, and then the outcome, which can take much longer.

        Raises EOFError or OSError if the process has died.
        """
        await asyncio.wrap_future(self._courier.submit(self._connection.send, (files, id_)))
        news = None
        while not isinstance(news, Outcome):
            news = await asyncio.wrap_future(self._courier.submit(self._connection.recv))
            yield news

    def kill(self) -> None:
        self._process.kill()


def prepare_library() -> None:
    """Put the list of lemmas into the cache, so that the first open goal need not wait for it."""
    multiprocessing.get_context("spawn").Process(target=library, daemon=True).start()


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
                connection.send(_outcome((sources, beside), id_, connection))


def _outcome(files: Files, id_: str, connection: Connection) -> Outcome:
    try:
        claims = read_once_per_process(*files).claims
        assert isinstance(claims, Catalog)
        if (claim := claims[id_]).bundled:  # its outcome goes into the cache that `verify` reads
            return judge_all(*files, [id_], deep=False)[id_]
        return judge(claim, claims.for_proof_of(claim), on_stuck=connection.send)
    except RocheckError as error:
        return Outcome("unknown", "it could not be checked", str(error))

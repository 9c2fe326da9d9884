"""A real Dask cluster on loopback. Import the fixture: `from tests.cluster import cluster`."""

import logging
import os
import signal
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass

import pytest


@dataclass
class Cluster:
    """`address` is what --scheduler takes."""

    address: str
    scheduler: object
    nannies: list

    @contextmanager
    def killing_a_busy_worker(self):
        """Kill one worker process in the middle of a job that this block submits."""
        killed, over = [], threading.Event()

        def watch():
            while not over.is_set() and not killed:
                busy = {name for name, w in list(self.scheduler.workers.items()) if w.processing}
                for nanny in self.nannies:
                    if nanny.worker_address in busy and not killed:
                        killed.append(nanny.pid)
                        os.kill(nanny.pid, signal.SIGKILL)
                time.sleep(0.001)

        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            yield
        finally:
            over.set()
            watcher.join()
        assert killed, "no worker was ever busy"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Two worker processes of one thread each. A worker that dies is replaced."""
    distributed = pytest.importorskip("distributed")
    import dask

    # A job may start a solver process, which a daemon's child may not.
    with (
        dask.config.set({"distributed.worker.daemon": False}),
        distributed.LocalCluster(
            host="127.0.0.1",
            n_workers=2,
            threads_per_worker=1,
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=str(tmp_path_factory.mktemp("cluster")),
            silence_logs=logging.CRITICAL,
        ) as local,
    ):
        yield Cluster(local.scheduler_address, local.scheduler, list(local.workers.values()))

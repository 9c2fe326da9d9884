import os
import subprocess
import sys

import pytest

from rocheck.base import executor
from rocheck.base.errors import RocheckError
from tests.cluster import cluster  # noqa: F401


def test_a_job_that_kills_its_workers_gives_one_error(cluster, monkeypatch):  # noqa: F811
    monkeypatch.setattr(cluster.scheduler, "allowed_failures", 0)
    with (
        pytest.raises(RocheckError, match="killed every Dask worker"),
        executor.open_executor(scheduler=cluster.address) as pool,
    ):
        pool.submit(os._exit, 1).result(timeout=100)


def test_a_cluster_that_loses_all_its_workers_gives_one_error(monkeypatch, tmp_path):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(executor, "_WORKER_PATIENCE", 0.5)
    with (
        distributed.LocalCluster(
            host="127.0.0.1",
            protocol="tcp",
            processes=False,
            n_workers=1,
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=str(tmp_path),
        ) as local,
        pytest.raises(RocheckError, match="no worker left"),
        executor.open_executor(scheduler=local.scheduler_address) as pool,
    ):
        (worker,) = local.workers.values()
        local.sync(worker.close)
        pool.submit(abs, -1).result(timeout=100)


INHERITING = """
import sys, threading
from rocheck.base.executor import open_executor

sys.setrecursionlimit(4321)
if sys.argv[1] == "threaded":
    threading.Thread(target=threading.Event().wait, daemon=True).start()
with open_executor(workers=2, inherits=True) as pool:
    print(pool.submit(sys.getrecursionlimit).result() == 4321)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's threads")
@pytest.mark.parametrize(("state", "is_copy"), [("alone", "True"), ("threaded", "False")])
def test_workers_are_copies_only_of_a_process_with_one_thread(state, is_copy):
    done = subprocess.run([sys.executable, "-c", INHERITING, state], capture_output=True, text=True)
    assert done.stdout.strip() == is_copy, done.stderr

import os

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

"""Learn one known formula with each learner, from exact expectations and from samples."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Future, as_completed
from dataclasses import dataclass
from functools import partial
from typing import Any

from rocheck.base.errors import LimitError
from rocheck.base.executor import open_executor
from rocheck.learn.paper.constants import Constants
from rocheck.learn.paper.expectations import true_expectations
from rocheck.learn.paper.limits import MAX_SIZES
from rocheck.learn.paper.simulation import check_rows
from rocheck.learn.paper.stage1 import Estimates, estimate
from rocheck.learn.paper.trials import (
    LowDegreeLearner,
    LowDegreeRun,
    Run,
    Sufficed,
    Task,
    fit_run,
    low_degree_run,
    paper_run,
    sufficient_rows,
)

# Starting a pool costs a second or two, which smaller comparisons would not win back.
_CELLS_FOR_POOL = 10**7
_VARIABLES_FOR_POOL = 40


@dataclass(frozen=True, eq=False)
class Comparison:
    task: Task
    constants: Constants
    exact: Estimates
    runs: tuple[Run, ...]
    """The exact run, and then the others by sample size."""
    low_degree: tuple[LowDegreeRun, ...]
    demanded: int
    sufficed: Sufficed

    @property
    def paper_runs(self) -> list[Run]:
        return [run for run in self.runs if run.learner == "paper"]


def compare(
    task: Task,
    sizes: Iterable[int],
    *,
    low_degree: LowDegreeLearner | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Comparison:
    """Run the paper's learner at every size, and the others at each size that can be drawn.

    Each run has its own seed, so the result does not depend on where or in what order they run.
    """
    paper, sizes = task.constants, sorted(set(sizes))
    demanded = paper.rows_demanded(task.delta)
    exact = estimate(true_expectations(task.moments))
    if len(sizes) > MAX_SIZES:
        raise LimitError(f"{len(sizes):,} sample sizes are more than the limit of {MAX_SIZES}")
    runs = [partial(paper_run, task, None)]
    for rows in sizes:
        check_rows(rows)
        runs.append(partial(paper_run, task, rows))
        runs += [partial(fit_run, task, rows)] * task.can_draw(rows)
    drawn = list(filter(task.can_draw, sizes))
    others = [partial(low_degree_run, task, rows, low_degree) for rows in drawn if low_degree]
    if workers is None and sum(drawn) * paper.n < _CELLS_FOR_POOL and paper.n < _VARIABLES_FOR_POOL:
        workers = 1
    jobs: list[Callable[[], Any]] = [partial(sufficient_rows, task), *runs, *others]
    with open_executor(workers=workers, scheduler=scheduler) as executor:
        futures: list[Future[Any]] = []
        for job in jobs:
            progress(sum(future.done() for future in futures), len(jobs))
            futures.append(executor.submit(job))
        for future in as_completed(futures):
            future.result()
            progress(sum(future.done() for future in futures), len(jobs))
        sufficed, *results = (future.result() for future in futures)
    learned, expansions = tuple(results[: len(runs)]), tuple(results[len(runs) :])
    return Comparison(task, paper, exact, learned, expansions, demanded, sufficed)

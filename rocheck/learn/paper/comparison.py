"""Learn one known formula with each learner, from exact expectations and from samples."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, as_completed
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from rocheck.base.errors import LimitError
from rocheck.base.executor import open_executor
from rocheck.learn.paper.constants import Constants
from rocheck.learn.paper.limits import MAX_LITERAL_VARIABLES, MAX_SIZES, MAX_TRACED_VARIABLES
from rocheck.learn.paper.simulation import check_rows
from rocheck.learn.paper.stage1 import Estimates, exact_estimates
from rocheck.learn.paper.trials import (
    LiteralLearner,
    LowDegreeLearner,
    LowDegreeRun,
    Run,
    Sufficed,
    Task,
    fit_error,
    fit_run,
    literal_error,
    literal_run,
    low_degree_error,
    low_degree_run,
    paper_error,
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
    errors: Mapping[tuple[str, int], list[float]]
    """By learner and size, the error on each sample. The first is the sample of the runs."""

    @property
    def paper_runs(self) -> list[Run]:
        return [run for run in self.runs if run.learner == "paper"]


def compare(
    task: Task,
    sizes: Iterable[int],
    *,
    low_degree: LowDegreeLearner | None = None,
    literal: LiteralLearner | None = None,
    repeats: int = 1,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Comparison:
    """Run the paper's learner at every size, and the others at each size that can be drawn.

    With `repeats`, each learner's error is measured on that many samples of each size.
    Each run has its own seed, so the result does not depend on where or in what order they run.
    """
    paper, sizes = task.constants, sorted(set(sizes))
    demanded = paper.rows_demanded(task.delta)
    if task.traced and paper.n > MAX_TRACED_VARIABLES:
        raise LimitError(f"a trace is for at most {MAX_TRACED_VARIABLES} variables, not {paper.n}")
    if literal and paper.n > MAX_LITERAL_VARIABLES:
        cause = f"the literal algorithm takes at most {MAX_LITERAL_VARIABLES} variables"
        raise LimitError(f"{cause}, and this formula has {paper.n}")
    if len(sizes) > MAX_SIZES:
        raise LimitError(f"{len(sizes):,} sample sizes are more than the limit of {MAX_SIZES}")
    for rows in sizes:
        check_rows(rows)
    drawn = list(filter(task.can_draw, sizes))
    runs = []
    for size in (None, *sizes):
        runs.append(partial(paper_run, task, size))
        if literal:
            runs.append(partial(literal_run, literal, task, size))
        if size and size in drawn:
            runs.append(partial(fit_run, task, size))
    others = [partial(low_degree_run, low_degree, task, rows) for rows in drawn if low_degree]
    measures: dict[tuple[str, int], Callable[[Task, int, int], float]] = {
        **{("paper", rows): paper_error for rows in sizes},
        **{("literal", rows): partial(literal_error, literal) for rows in sizes if literal},
        **{("fit", rows): fit_error for rows in drawn},
        **{("low-degree", n): partial(low_degree_error, low_degree) for n in drawn if low_degree},
    }
    further = [(key, trial) for key in measures for trial in range(1, repeats)]
    cells = sum(drawn) * paper.n * repeats
    if workers is None and cells < _CELLS_FOR_POOL and paper.n < _VARIABLES_FOR_POOL:
        workers = 1
    jobs: list[Callable[[], Any]] = [partial(sufficient_rows, task), *runs, *others]
    jobs += (partial(measures[key], task, key[1], trial) for key, trial in further)
    with open_executor(workers=workers, scheduler=scheduler) as executor:
        futures: list[Future[Any]] = []
        for job in jobs:
            progress(sum(future.done() for future in futures), len(jobs))
            futures.append(executor.submit(job))
        for future in as_completed(futures):
            future.result()
            progress(sum(future.done() for future in futures), len(jobs))
        results = iter([future.result() for future in futures])
    sufficed = next(results)
    learned, expansions = tuple(islice(results, len(runs))), tuple(islice(results, len(others)))
    errors: dict[tuple[str, int], list[float]] = {}
    errors |= {(run.learner, run.rows): [float(run.l1.value)] for run in learned if run.rows}
    errors |= {("low-degree", run.rows): [run.l1] for run in expansions}
    for (key, _), error in zip(further, results, strict=True):
        errors[key].append(error)
    return Comparison(
        task, paper, exact_estimates(task.moments), learned, expansions, demanded, sufficed, errors
    )

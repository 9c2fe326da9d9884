"""A comparison of learners, as JSON and as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

from rocheck.boolean.circuits.witness import Witness
from rocheck.formula.numerals import fraction_text, rounded_text, short_text
from rocheck.formula.printing import boolean_text, name_text
from rocheck.formula.tree import Formula, is_read_once
from rocheck.learn.paper.comparison import Comparison
from rocheck.learn.paper.conflict import Apart, Deeper, Finding, Meets
from rocheck.learn.paper.consistency import Consistency
from rocheck.learn.paper.trials import Decisions, Run
from rocheck.report.analysis import witness_json, witness_lines
from rocheck.report.text import printable, table
from rocheck.report.trace import overruled_lines, rounded_formula, trace_json, trace_lines

_LISTED_MOMENTS = 15
_LINE = 400


def size_text(rows: int | None) -> str:
    """A sample size to read.

    >>> [size_text(rows) for rows in (None, 2500, 10**6, 34 * 10**26)]
    ['exact', '2,500', '1e6', '3.4e27']
    """
    if rows is None:
        return "exact"
    return f"{rows:,}" if rows < 10**6 else rounded_text(Fraction(rows), 3).replace("+", "")


def comparison_json(result: Comparison, witness: Witness | None = None) -> dict[str, object]:
    task, paper, exact = result.task, result.constants, result.exact
    return {
        "formula": str(task.formula),
        "witness": witness and witness_json(witness),
        "p": {name: fraction_text(chance) for name, chance in task.p.items()},
        "epsilon": fraction_text(paper.epsilon),
        "delta": fraction_text(task.delta),
        "beta": fraction_text(paper.beta),
        "tau": fraction_text(paper.tau),
        "samples_demanded": _size(result.demanded),
        "samples_sufficed": result.sufficed.rows and _size(result.sufficed.rows),
        "sufficed_trials": result.sufficed.trials,
        "sufficed_successes": result.sufficed.successes,
        "moments": _moments_json(exact.names, exact.mean, exact.C, exact.T, fraction_text),
        "runs": [_run_json(run, exact.names) for run in result.runs],
        "low_degree": [
            {"samples": run.rows, "degree": run.degree, "l1": run.l1} for run in result.low_degree
        ],
        "errors": [
            {"learner": learner, "samples": _size(rows), "l1": errors}
            for (learner, rows), errors in result.errors.items()
        ],
    }


def _size(rows: int | None) -> str | int | float:
    """Most readers of JSON hold whole numbers only up to 2^53."""
    return "exact" if rows is None else rows if rows <= 2**53 else float(rows)


def _moments_json(names: Sequence[str], mean: Any, C: Any, T: Any, form: Any) -> dict[str, object]:
    return {
        "mean": form(mean),
        "C": dict(zip(names, map(form, C), strict=True)),
        "T": {
            a: {b: form(value) for b, value in zip(names, row, strict=True) if b != a}
            for a, row in zip(names, T, strict=True)
        },
    }


def _run_json(run: Run, names: Sequence[str]) -> dict[str, object]:
    shared: dict[str, object] = {
        "learner": run.learner,
        "samples": _size(run.rows),
        "source": run.source,
        "formula": str(run.formula),
        "l1": float(run.l1.value),
        "l1_standard_error": float(run.l1.standard_error),
        "skeleton_recovered": run.skeleton_recovered,
    }
    if (made := run.decisions) is None:
        return shared
    found = made.consistency
    return shared | {
        "moment_errors": _moments_json(names, made.mean_error, made.C_error, made.T_error, float),
        "dropped": made.dropped,
        "mul_pairs": made.mul_pairs,
        "type_tests_fired": made.by_type,
        "quotient_tests_fired": made.by_quotient,
        "components": made.components,
        "skeleton": str(made.skeleton),
        "pooled": made.overruled is not None,
        "trace": run.trace and trace_json(run.trace),
        "z3": {
            "status": found.status,
            "skeleton": found.skeleton and str(found.skeleton),
            "conflict": list(map(_finding_text, found.conflict)),
            "smallest": found.is_smallest if found.conflict else None,
        },
    }


def comparison_text(result: Comparison, witness: Witness | None = None) -> str:
    """`witness` shows that the target is not read-once."""
    sections = [_heading(result), _errors(result), _moments(result), *map(_run, result.runs)]
    if witness:
        sections.insert(1, _not_read_once(result, witness))
    return "\n\n".join("\n".join(printable(line) for line in lines) for lines in sections)


def _heading(result: Comparison) -> Iterator[str]:
    task, paper, sufficed = result.task, result.constants, result.sufficed
    yield f"Target  {_cut(_target_text(task.formula))}"
    numbers = {"ε": paper.epsilon, "δ": task.delta, "β": paper.beta, "τ": paper.tau}
    listed = (f"{sign} = {rounded_text(value, 3)}" for sign, value in numbers.items())
    yield f"        n = {len(task.p)}, {', '.join(listed)}"
    yield f"Rows    the paper demands {size_text(result.demanded)}"
    if sufficed.rows is None:
        yield "        no smaller size that was tried kept the error within ε"
    else:
        share = f"{sufficed.successes} of {sufficed.trials} samples"
        yield f"        {size_text(sufficed.rows)} sufficed: the error was within ε on {share}"


def _not_read_once(result: Comparison, witness: Witness) -> Iterator[str]:
    yield "The target is not read-once, so no formula is exact:"
    yield from (f"  {_cut(line)}" for line in witness_lines(witness))
    made = result.runs[0].decisions
    if made and made.consistency.status == "consistent":
        yield "Stage II's findings do not show that at these means; another --p may."


def _errors(result: Comparison) -> Iterator[str]:
    def cell(run: Run) -> str:
        error = ("" if run.l1.exact else "≈") + rounded_text(run.l1.value, 2)
        return f"{error} *" if run.skeleton_recovered else error

    cells: dict[tuple[str, int | None], str] = {}
    cells |= {(run.learner, run.rows): cell(run) for run in result.runs}
    for low in result.low_degree:
        cells["low-degree", low.rows] = f"{low.l1:.2g} (degree {low.degree})"
    literal = ["literal"] if ("literal", None) in cells else []
    learners = ["paper", *literal, "fit", "low-degree"]
    rows = [["rows", *learners, "expectations"]]
    for run in result.paper_runs:
        errors = (cells.get((learner, run.rows), "-") for learner in learners)
        rows.append([size_text(run.rows), *errors, run.source])
    yield "Error E|h − f| of each learner (* with the target's skeleton)"
    yield from table(rows, indent=2, gap=3)


def _moments(result: Comparison) -> Iterator[str]:
    exact, names = result.exact, list(map(name_text, result.exact.names))
    sampled = {run.rows: run.decisions for run in result.runs if run.rows and run.decisions}
    singles = sorted(range(len(names)), key=lambda i: -abs(float(exact.C[i])))
    pairs = sorted(combinations(range(len(names)), 2), key=lambda ij: -abs(float(exact.T[ij])))

    def row(label: str, value: Fraction, errors: Iterator[float]) -> list[str]:
        return [label, short_text(value), *(f"{error:+.1e}" for error in errors)]

    rows = [["moment", "exact", *map(size_text, sampled)]]
    rows.append(row("E[f]", Fraction(exact.mean), (d.mean_error for d in sampled.values())))
    for i in sorted(singles[:_LISTED_MOMENTS]):
        rows.append(row(f"C({names[i]})", exact.C[i], (d.C_error[i] for d in sampled.values())))
    for i, j in sorted(pairs[:_LISTED_MOMENTS]):
        errors = (d.T_error[i, j] for d in sampled.values())
        rows.append(row(f"T({names[i]}, {names[j]})", exact.T[i, j], errors))
    yield "Moments, and the error of their estimates at each size"
    yield from table(rows, indent=2, gap=3)
    if hidden := len(singles[_LISTED_MOMENTS:]) + len(pairs[_LISTED_MOMENTS:]):
        yield f"  and {hidden:,} more, none larger than these of its kind; --json has all"


def _run(run: Run) -> Iterator[str]:
    source = "exact expectations" if run.rows is None else f"{size_text(run.rows)} rows"
    yield f"{run.learner}, from {source}"
    if run.decisions:
        yield from _stages(run.decisions)
    formula = str(run.formula) if run.rows is None else rounded_formula(run.formula)
    yield f"  {'Stage III' if run.decisions else 'Formula  '}  {_cut(formula)}"
    if run.trace:
        yield from trace_lines(run.trace)


def _stages(made: Decisions) -> Iterator[str]:
    kept = len(made.skeleton.variables)
    dropped = f" and drops {', '.join(map(name_text, made.dropped))}" if made.dropped else ""
    yield f"  Stage I    keeps {kept} of {kept + len(made.dropped)}{_cut(dropped)}"
    if kept > 1:
        yield (
            f"  Stage II   MUL pairs {made.mul_pairs:,} of {kept * (kept - 1) // 2:,}; deeper by "
            f"type {made.by_type:,}, by quotient {made.by_quotient:,}; "
            f"components of G1 {made.components:,}"
        )
        yield f"             {_cut(str(made.overruled or made.skeleton))}"
        yield from _verdict(made.consistency)
        if made.overruled:
            first, *rest = map(_cut, overruled_lines(made.skeleton))
            yield from (f"  Overruled  {first}", *(f"             {line}" for line in rest))


def _verdict(found: Consistency) -> Iterator[str]:
    if found.status == "consistent":
        yield "  z3         a skeleton agrees with all the findings"
    elif found.status == "unknown":
        yield "  z3         no answer within its budget"
    else:
        kind = "smallest" if found.is_smallest else "minimal"
        yield f"  z3         no skeleton agrees with the findings; a {kind} conflict:"
        yield from (f"               {_finding_text(finding)}" for finding in found.conflict)


def _finding_text(finding: Finding) -> str:
    pair = f"{name_text(finding.first)} and {name_text(finding.second)}"
    match finding:
        case Meets():
            return f"{pair} meet at a {'MUL' if finding.is_mul else 'LIN'} gate"
        case Deeper():
            return f"{pair} meet below the gate where they meet {name_text(finding.third)}"
        case Apart(first, second, third):
            others = f"{name_text(second)} and {name_text(third)}"
            return f"{name_text(first)} meets {others} at different gates, by their quotients"


def _target_text(formula: Formula) -> str:
    """A function that is not read-once was given as a Boolean expression."""
    return (not is_read_once(formula) and boolean_text(formula)) or str(formula)


def _cut(line: str) -> str:
    return line if len(line) <= _LINE else f"{line[:_LINE]}… (--json has all of it)"

"""What `rocheck learn` found, as text and as JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from math import isclose

from rocheck.formats.tables.training import Training
from rocheck.learn.study.assessment import Scores
from rocheck.learn.study.bands import Band
from rocheck.learn.study.diagnosis import Misfit
from rocheck.learn.study.study import Study
from rocheck.learn.wording import condition_text
from rocheck.report.rules import interval_text, percent, rule_legend, rule_line, rule_outline
from rocheck.report.text import counted_noun, printable, table

_BAR_WIDTH = 20
_LISTED_COLUMNS = 8
_STAND_IN = 0.9  # a correlation
_table = partial(table, indent=2, gap=3, numbers=True)
_wrapped = partial(textwrap.wrap, width=92, break_on_hyphens=False)


def outcome_text(training: Training) -> str:
    return printable(f"{training.roles.target} == {training.labels[1]}")


def learning_text(training: Training, study: Study) -> str:
    """What could overturn the rule, the rule, how well it does, and what else to know."""
    sections = [
        *map(_wrapped, _warnings(study)),
        *_rule(training, study),
        _bands(training, study),
        _scores(study),
        _columns(study),
        *map(_wrapped, _notes(training, study)),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def learning_json(training: Training, study: Study) -> dict[str, object]:
    model, rule, held_out = study.model, study.rule, study.held_out
    counted = [band for band in study.bands if band.weight]
    return {
        "formula": str(model.formula),
        "rule": rule_line(rule.clause, model.tests) if rule.clause else None,
        "literals": len(model.tests),
        "target": training.roles.target,
        "positive": training.labels[1],
        "rows": training.rows,
        "searched_rows": len(training.examples),
        "unlabelled_rows": training.unlabelled_rows,
        **asdict(held_out.formula),
        "cut": study.cut,
        "baseline": asdict(held_out.baseline),
        "folds": held_out.folds,
        "scored_rows": held_out.rows,
        "bands": list(map(asdict, study.bands)),
        "rates": {
            "where_true": {"rate": counted[-1].rate, "interval": counted[-1].interval},
            "where_false": {"rate": counted[0].rate, "interval": counted[0].interval},
            "inputs": [
                {"input": rule_line(clause, model.tests), "rate": clause.rate, "interval": interval}
                for clause, interval in zip(rule.clauses, study.intervals, strict=True)
                if clause.rate < 1
            ],
        },
        "influence": dict(study.influences),
        "identifiers": list(study.identifiers),
        "leak": study.leak,
        "read_once_fits": study.misfit is None,
        "reread_columns": list(study.reread_columns),
        "dependence": asdict(study.dependence) if study.dependence else None,
        "stability": asdict(study.stability) if study.stability else None,
        "notes": [*_warnings(study), *_notes(training, study)],
    }


def _rule(training: Training, study: Study) -> list[list[str]]:
    source, outcome = counted_noun(training.rows, "row"), outcome_text(training)
    if training.roles.weight:
        source += f" weighted by {printable(training.roles.weight)}"
    if study.rule.clause is None:
        return [[f"No rule for {outcome} was found in {source}."]]
    # The intervals take a ramp's ends as given, and would say little where those were fitted too.
    has_ramps = any(test.kind == "ramp" for test in study.model.tests.values())
    outline = rule_outline(study.rule, study.model.tests, () if has_ramps else study.intervals)
    return [
        [f"Rule for {outcome}, from {source}:"],
        [f"  {line}" for line in outline],
        rule_legend(study.rule, study.model.tests),
    ]


def _bands(training: Training, study: Study) -> list[str]:
    """The rows in bands of predicted risk, highest first, with what was counted in each."""
    rule, bands = study.rule, study.bands[::-1]
    names = list(map(_band_name, bands))
    title = "predicted"
    if rule.clause is None:
        title, names = "", ["all rows"]
    elif rule.is_plain and _are_at(bands, [rule.high, rule.low]):
        title, names = "", ["where the rule holds", "elsewhere"]
    unit = "weight" if training.roles.weight else "rows"
    rows = [[title, unit, outcome_text(training), "rate", "95% interval"]]
    for name, band in zip(names, bands, strict=True):
        if band.rate is not None:
            amounts = (_amount(band.weight), _amount(band.positive_weight))
            rows.append([name, *amounts, percent(band.rate), interval_text(band.interval)])
    return _table(rows)


def _are_at(bands: Sequence[Band], chances: Sequence[float]) -> bool:
    """Whether each band holds just one of these probabilities, but for rounding."""
    return len(bands) == len(chances) and all(
        isclose(end, chance, abs_tol=1e-9)
        for band, chance in zip(bands, chances, strict=True)
        for end in (band.low, band.high)
    )


def _band_name(band: Band) -> str:
    return " to ".join(dict.fromkeys(map(percent, (band.low, band.high))))


def _amount(weight: float) -> str:
    return f"{weight:,.0f}" if weight >= 1000 else f"{weight:.4g}"


def _scores(study: Study) -> list[str]:
    def row(name: str, scores: Scores) -> list[str]:
        rest = ("-" if s is None else percent(s) for s in (scores.precision, scores.recall))
        return [name, percent(scores.accuracy), f"{scores.log_loss:.4f}", *rest]

    held_out = study.held_out
    how = f"{held_out.folds} folds" if held_out.folds > 1 else f"{held_out.rows:,} held out"
    rows = [
        ["", "accuracy", "log loss", "precision", "recall"],
        row("this learner", held_out.formula),
        row("constant baseline", held_out.baseline),
    ]
    return [f"On rows not fitted ({how}):", *_table(rows)]


def _columns(study: Study) -> list[str]:
    greatest = max(study.influences.values(), default=0) or 1
    lines = []
    if study.influences:
        bars = ("█" * round(_BAR_WIDTH * size / greatest) for size in study.influences.values())
        rows = _table([[name, percent(size)] for name, size in study.influences.items()])
        lines.append("Influence (mean change in the probability when a column is redrawn):")
        lines += (f"{row}  {bar}".rstrip() for row, bar in zip(rows, bars, strict=True))
    if stability := study.stability:
        lines += [""] * bool(lines)
        lines.append(
            f"Stability: {stability.same_rule:.0%} of {stability.fits} fits to two thirds of the "
            f"rows gave this rule.{' They read:' * bool(stability.columns)}"
        )
        lines += _table([[name, f"{part:.0%}"] for name, part in stability.columns.items()])
    return lines


def _warnings(study: Study) -> Iterator[str]:
    if study.telling_identifiers:
        yield (
            f"Left out as an id, though it says much about the target: "
            f"{_listed(study.telling_identifiers)}. If it is a real feature, keep it with --use."
        )


def _notes(training: Training, study: Study) -> Iterator[str]:
    if study.leak:
        yield (
            f"The column {printable(study.leak)} nearly decides the target alone. If it is known "
            "only after the outcome, it is a leak: leave it out with --ignore."
        )
    if study.misfit and study.misfit.is_large:
        yield _misfit_note(study.misfit, outcome_text(training))
    elif study.reread_columns and study.rule.is_plain:
        yield (
            "No read-once formula over whole columns fits as this one does: it needs "
            f"{_listed(study.reread_columns)} in several places. A new column that combines them "
            "may give a shorter rule."
        )
    if (dependence := study.dependence) and abs(dependence.correlation) >= _STAND_IN:
        used, other = map(printable, dependence.columns)
        yield (
            f"The rule reads {used}, but {other} is nearly the same (correlation "
            f"{dependence.correlation:.2f}). To see the rule without it, use --ignore {used}."
        )
    if study.cut != 0.5:
        yield (
            "The probability never passes 50%, so precision and recall count the rows above "
            f"{percent(study.cut)} as called positive."
        )
    columns, tests = training.examples.columns, study.model.tests.values()
    guessed = (
        t.column for t in tests if t.kind == "ramp" or (t.kind != "missing" and 0 < t.fill < 1)
    )
    if gaps := [name for name in dict.fromkeys(guessed) if columns[name].missing().any()]:
        yield f"A missing cell counts as a typical one of its column: {_listed(gaps)}."
    if ids := [name for name in study.identifiers if name not in study.telling_identifiers]:
        yield f"Left out as ids (--use keeps one): {_listed(ids)}."
    if training.unlabelled_rows:
        yield f"Rows left out because they have no target: {training.unlabelled_rows:,}."
    if training.is_sample:
        yield (
            f"The table is too large to hold, so the rule was found and scored on a random "
            f"{len(training.examples):,} rows. Its rates and bands come from all {training.rows:,}."
        )


def _misfit_note(misfit: Misfit, outcome: str) -> str:
    group = " AND ".join(condition_text(each.test, each.holds) for each in misfit.conditions)
    return printable(
        f"No read-once formula fits these data, as far as the search can tell. In "
        f"{misfit.rows:,.0f} rows where {group}, {percent(misfit.observed)} have {outcome}, but "
        f"the best formula expects {percent(misfit.expected)}. That is more than chance explains, "
        "so do not trust the rule on such rows."
    )


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _LISTED_COLUMNS} more" * (len(names) > _LISTED_COLUMNS)
    return ", ".join(map(printable, names[:_LISTED_COLUMNS])) + more

"""What `rocheck learn` found, as text and as JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial

from rocheck.formats.tables.training import Training
from rocheck.learn.study.assessment import Scores
from rocheck.learn.study.diagnosis import Misfit
from rocheck.learn.study.study import Study
from rocheck.report.rules import (
    condition_text,
    interval_text,
    percent,
    rule_line,
    rule_outline,
)
from rocheck.report.text import printable, table

_BAR_WIDTH = 20
_LISTED_COLUMNS = 8
_table = partial(table, indent=2, gap=3, numbers=True)


def outcome_text(training: Training) -> str:
    return printable(f"{training.roles.target} == {training.labels[1]}")


def learning_text(training: Training, study: Study) -> str:
    """The rule first, then how well it does, then whatever its reader should know."""
    sections = [
        _rule(training, study),
        _scores(study),
        _columns(study),
        *(textwrap.wrap(note, 92, break_on_hyphens=False) for note in _notes(training, study)),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def learning_json(training: Training, study: Study) -> dict[str, object]:
    model, rule, held_out = study.model, study.rule, study.held_out
    *inner, low, high = (
        {"rate": rate, "interval": list(interval)}
        for rate, interval in zip(rule.rates, study.intervals, strict=True)
    )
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
        "rates": {
            "where_true": high,
            "where_false": low,
            "inputs": [
                {"input": rule_line(clause, model.tests), **entry}
                for clause, entry in zip(rule.clauses, inner, strict=True)
                if clause.rate < 1
            ],
        },
        "influence": dict(study.influences),
        "identifiers": list(study.identifiers),
        "read_once_fits": study.misfit is None,
        "reread_columns": list(study.reread_columns),
        "dependence": asdict(study.dependence) if study.dependence else None,
        "stability": asdict(study.stability) if study.stability else None,
        "notes": list(_notes(training, study)),
    }


def _rule(training: Training, study: Study) -> list[str]:
    rule, (low, high) = study.rule, study.intervals[-2:]
    source = f"{training.rows:,} rows"
    if training.roles.weight:
        source += f" weighted by {printable(training.roles.weight)}"
    outcome = outcome_text(training)
    if rule.clause is None:
        return [
            f"No rule for {outcome} was found in {source}.",
            f"Its rate is {percent(rule.low)} (95% interval: {interval_text(low)}).",
        ]
    rates = [
        ["", outcome, "95% interval"],
        ["where the rule holds", percent(rule.high), interval_text(high)],
        ["elsewhere", percent(rule.low), interval_text(low)],
    ]
    outline = rule_outline(rule, study.model.tests, study.intervals)
    return [
        f"Rule for {outcome}, from {source}:",
        "",
        *(f"  {line}" for line in outline),
        "",
        *_table(rates),
    ]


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


def _notes(training: Training, study: Study) -> Iterator[str]:
    if study.misfit:
        yield _misfit_note(study.misfit, outcome_text(training))
    elif study.reread_columns:
        yield (
            "No read-once formula over whole columns fits as this one does. It is read-once only "
            f"in its tests, and needs in several places: {_listed(study.reread_columns)}."
        )
    if dependence := study.dependence:
        more = f", the strongest of {dependence.pairs} such pairs" * (dependence.pairs > 1)
        yield (
            f"The columns are dependent: {' and '.join(map(printable, dependence.columns))} go "
            f"together (correlation {dependence.correlation:.2f}{more}). The scores still hold, "
            "but one column may stand in for another, so do not read the rule as causes."
        )
    if study.rule.has_mix:
        yield "MIX is a weighted mean: each of its inputs that holds adds its weight."
    if study.cut != 0.5:
        yield (
            "The probability never passes 50%, so precision and recall count the rows above "
            f"{percent(study.cut)} as called positive."
        )
    columns = training.examples.columns
    if gaps := [name for name in study.model.columns if columns[name].missing().any()]:
        yield f"A test on a missing cell counts as its average over the rest: {_listed(gaps)}."
    if study.identifiers:
        yield f"Left out as ids or timestamps: {_listed(study.identifiers)}."
    if training.unlabelled_rows:
        yield f"Rows left out because they have no target: {training.unlabelled_rows:,}."
    if training.is_sample:
        yield (
            f"The table is too large to hold, so the rule was found and scored on a random "
            f"{len(training.examples):,} rows. Its rates come from all {training.rows:,}."
        )


def _misfit_note(misfit: Misfit, outcome: str) -> str:
    group = " AND ".join(condition_text(each.test, each.holds) for each in misfit.conditions)
    return (
        f"No read-once formula fits these data, as far as the search can tell. In "
        f"{misfit.rows:,.0f} rows where {group}, {percent(misfit.observed)} have {outcome}, but "
        f"the best formula expects {percent(misfit.expected)}. That is more than chance explains, "
        "so take it as an approximation."
    )


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _LISTED_COLUMNS} more" * (len(names) > _LISTED_COLUMNS)
    return ", ".join(map(printable, names[:_LISTED_COLUMNS])) + more

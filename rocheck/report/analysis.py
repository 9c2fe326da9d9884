"""The analysis of a circuit or fault tree, as JSON and for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import astuple
from decimal import Decimal
from fractions import Fraction

from rocheck.boolean.circuits.analysis import Analysis, CutSummary, DontCares
from rocheck.boolean.circuits.witness import Witness
from rocheck.boolean.limits import MAX_COMPLETION_INPUTS
from rocheck.formats.circuits.design import Design
from rocheck.formula.numerals import fraction_text
from rocheck.formula.printing import boolean_text, name_text
from rocheck.formula.tree import Formula
from rocheck.report.text import counted_noun, printable, table

_ROWS_SHOWN = 10
_CHARACTERS_SHOWN = 2_000
_DIGITS_SHOWN = 30


def analysis_json(design: Design, results: Sequence[Analysis]) -> dict[str, object]:
    """Counts that can outgrow a float are strings of digits."""
    circuit = design.circuit
    return {
        "inputs": list(circuit.inputs),
        "gates": design.gates,
        "size": circuit.size,
        "depth": circuit.depth,
        "outputs": [_output_json(result) for result in results],
    }


def _output_json(result: Analysis) -> dict[str, object]:
    importance, cuts, free = result.importance, result.cut_sets, result.dont_cares
    return {
        "name": result.name,
        "read_once": result.formula is not None,
        "formula": result.formula and str(result.formula),
        "witness": result.witness and witness_json(result.witness),
        "probability": result.probability,
        "models": _digits(result.models),
        "importance": {name: entry.birnbaum for name, entry in importance.items()},
        "influence": {name: entry.influence for name, entry in importance.items()},
        "criticality": {name: entry.criticality for name, entry in importance.items()},
        "cut_sets": cuts and _cut_sets_json(cuts),
        "dont_cares": free and _dont_cares_json(free),
    }


def witness_json(witness: Witness) -> dict[str, object]:
    cases = [{"true": list(case.ones), "formula": str(case.formula)} for case in witness.cases]
    return {"free": list(witness.free), "cases": cases}


def _cut_sets_json(cuts: CutSummary) -> dict[str, object]:
    sets = [{"set": list(names), "probability": chance} for names, chance in cuts.likeliest]
    return {"count": _digits(cuts.count), "likeliest": sets}


def _dont_cares_json(free: DontCares) -> dict[str, object]:
    return {
        "least_probability": free.least,
        "most_probability": free.most,
        "can_be_read_once": free.completion is not None if free.settled else None,
        "formula": free.completion and str(free.completion),
    }


def _digits(count: int | None) -> str | None:
    return None if count is None else fraction_text(Fraction(count))


def analysis_text(design: Design, results: Sequence[Analysis], *, whole: bool = False) -> str:
    """Long lists and formulas are cut short unless `whole` is set."""
    circuit = design.circuit
    inputs = counted_noun(len(circuit.inputs), "basic event" if design.is_fault_tree else "input")
    outputs = counted_noun(len(circuit.outputs), "top event" if design.is_fault_tree else "output")
    lines = [f"{design.source}: {inputs}, {counted_noun(design.gates, 'gate')}, {outputs}"]
    for result in results:
        lines += ("", f"{result.name}: {'not read-once' if result.witness else 'read-once'}")
        lines += (f"  {line}" for line in _output_text(result, len(circuit.inputs), whole))
    return "\n".join(printable(line) for line in lines)


def _output_text(result: Analysis, inputs: int, whole: bool) -> Iterator[str]:
    def field(label: str, text: str) -> str:
        if len(text) > _CHARACTERS_SHOWN and not whole:
            text = f"{text[:_CHARACTERS_SHOWN]} ... (--all prints the rest)"
        return f"{label:<13}{text}"

    if result.formula:
        yield field("formula", _boolean(result.formula))
    if result.witness:
        for label, text in zip(("witness", "", ""), witness_lines(result.witness), strict=True):
            yield field(label, text)
    yield field("probability", f"{result.probability:.6g}")
    if result.models is not None:
        yield field("models", f"{_count(result.models)} of 2^{inputs}")
    if free := result.dont_cares:
        yield field("don't-cares", f"allow a probability from {free.least:.6g} to {free.most:.6g}")
        if result.witness:
            yield field("", _completion_text(free))
    if cuts := result.cut_sets:
        missing = "not counted within the limits (--cut-sets N allows more time)"
        total = missing if cuts.count is None else f"{_count(cuts.count)} minimal"
        yield field("cut sets", f"{total}; the likeliest:" if cuts.likeliest else total)
        for names, chance in cuts.likeliest:
            yield field("", f"{chance:<12.6g} {{{', '.join(map(name_text, names))}}}")
    yield from _importance_text(result, whole)


def witness_lines(witness: Witness) -> Iterator[str]:
    """Why a function is not read-once, in three lines."""
    for case in witness.cases:
        fixed = "the other inputs false"
        if case.ones:
            fixed = f"{', '.join(map(name_text, case.ones))} true and the rest false"
        yield f"it is {_boolean(case.formula)} with {fixed}"
    if len(witness.free) == 1:
        yield "but a read-once formula reads an input with one sign only"
    else:
        yield "but in a read-once formula two inputs meet at one gate only"


def _completion_text(free: DontCares) -> str:
    if free.completion:
        return f"can be filled in to give the read-once {_boolean(free.completion)}"
    if free.settled:
        return "cannot be filled in to give a read-once function"
    return (
        f"all 0 or all 1 is not read-once; mixes are searched up to {MAX_COMPLETION_INPUTS} inputs"
    )


def _importance_text(result: Analysis, whole: bool) -> Iterator[str]:
    def rank(name: str) -> float:
        entry = result.importance[name]
        # Rounded, so that equal inputs keep the order of the file.
        return -float(f"{entry.influence or abs(entry.birnbaum):.9g}")

    ranked = sorted(result.importance, key=rank)
    rows = [["input", "p", "Birnbaum", "influence", "criticality"]]
    for name in ranked if whole else ranked[:_ROWS_SHOWN]:
        values = astuple(result.importance[name])
        rows.append([name_text(name), *("-" if v is None else f"{v:.6g}" for v in values)])
    for place, line in enumerate(table(rows) if ranked else ()):
        yield f"{'' if place else 'importance':<13}{line}"
    if hidden := len(ranked) - len(rows) + 1:
        yield f"{'':<13}and {hidden:,} more (--all prints them)"


def _boolean(formula: Formula) -> str:
    return boolean_text(formula) or str(formula)


def _count(count: int) -> str:
    return f"{count:,}" if count < 10**_DIGITS_SHOWN else f"{Decimal(count):.5e}"

"""A model as the files that `--out` can name, and its minimal cut sets."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rocheck.base.files import write_whole
from rocheck.formats.model import document_text, model_document
from rocheck.formats.sql import sql_text
from rocheck.learn.data.columns import Test
from rocheck.learn.model import Model
from rocheck.learn.rule import rule_of
from rocheck.learn.wording import condition_text
from rocheck.report.rules import rule_drawing
from rocheck.report.text import printable

_SETS_SHOWN = 20
_SETS_LISTED = 1_000


@dataclass(frozen=True)
class CutSetList:
    """How many minimal cut sets there are, and the smallest of them, in words."""

    count: int
    smallest: list[list[str]]
    has_noise: bool

    def json(self) -> dict[str, object]:
        return {"cut_sets": self.smallest, "cut_set_count": self.count}

    def text(self) -> str:
        first = f", the smallest {_SETS_SHOWN} of them" * (self.count > _SETS_SHOWN)
        sets = (printable(f"  {{{', '.join(events)}}}") for events in self.smallest[:_SETS_SHOWN])
        note = ["The events effective-N and waived-N stand for the rule's noise."] * self.has_noise
        return "\n".join([f"Minimal cut sets ({self.count:,}{first}):", *sets, *note])


def is_fault_tree(path: Path) -> bool:
    return path.suffix.lower() == ".xml"


def write_model_as(model: Model, paths: Sequence[Path], outcome: str) -> None:
    """A drawing for .svg, a fault tree for .xml, an expression for .sql, and else the model."""
    # Fault trees come last: one may be refused, which must not cost the model.
    for path in sorted(paths, key=is_fault_tree):
        if is_fault_tree(path):
            from rocheck.formats.fault_tree_export import fault_tree, open_psa_text

            write_whole(path, open_psa_text(fault_tree(model)))
        elif path.suffix.lower() == ".svg":
            write_whole(path, rule_drawing(rule_of(model.formula), model.tests, outcome))
        elif path.suffix.lower() == ".sql":
            write_whole(path, sql_text(model))
        else:
            write_whole(path, document_text(model_document(model)))


def list_cut_sets(model: Model) -> CutSetList:
    from rocheck.formats.fault_tree_export import cut_sets, fault_tree

    tree = fault_tree(model)
    count, smallest = cut_sets(tree, _SETS_LISTED)
    words = [
        [condition_text(model.tests.get(name, Test(name)), holds) for name, holds in events]
        for events in smallest
    ]
    return CutSetList(count, words, len(tree.probabilities) > len(model.tests))

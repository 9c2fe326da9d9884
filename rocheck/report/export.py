"""A model as the files that `--out` can name, and a summary of its fault tree."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rocheck.base.errors import InputError
from rocheck.base.files import write_whole
from rocheck.formats.model import document_text, model_document
from rocheck.formats.sql import sql_text
from rocheck.learn.data.columns import Test
from rocheck.learn.model import Model
from rocheck.learn.rule import rule_of
from rocheck.learn.wording import condition_text
from rocheck.report.rules import percent, rule_drawing
from rocheck.report.text import printable

_SETS_SHOWN = 20
_SETS_LISTED = 1_000


@dataclass(frozen=True)
class TreeSummary:
    """How many minimal cut sets there are, and the smallest of them, in words."""

    count: int
    smallest: list[list[str]]
    has_noise: bool
    probability: float | None
    """Of the top event. None if the tree cannot be written."""
    share: float | None
    """Of the training rows, in which the rule holds."""

    def json(self) -> dict[str, object]:
        return {
            "cut_sets": self.smallest,
            "cut_set_count": self.count,
            "top_probability": self.probability,
            "top_share": self.share,
        }

    def text(self) -> str:
        first = f", the smallest {_SETS_SHOWN} of them" * (self.count > _SETS_SHOWN)
        sets = (printable(f"  {{{', '.join(events)}}}") for events in self.smallest[:_SETS_SHOWN])
        note = ["The events effective-N and waived-N stand for the rule's noise."] * self.has_noise
        heading = f"Minimal cut sets ({self.count:,}{first}):"
        return "\n".join([heading, *sets, *note, *self._top_event()])

    def _top_event(self) -> list[str]:
        if self.probability is None:
            return []
        lines = [
            "",
            "Probability of the top event, which is that the rule holds:",
            f"  {percent(self.probability):>7}  in the fault tree, which takes the columns to be "
            "independent",
        ]
        if self.share is not None:
            lines.append(f"  {percent(self.share):>7}  in the training rows")
        return lines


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


def summarise_tree(model: Model) -> TreeSummary:
    from rocheck.formats.fault_tree_export import cut_sets, fault_tree, top_probability

    tree = fault_tree(model)
    count, smallest = cut_sets(tree, _SETS_LISTED)
    words = [
        [condition_text(model.tests.get(name, Test(name)), holds) for name, holds in events]
        for events in smallest
    ]
    chance = None
    with suppress(InputError):  # tests that overlap in an unknown way still have cut sets
        chance = top_probability(tree)
    has_noise = len(tree.probabilities) > len(model.tests)
    return TreeSummary(count, words, has_noise, chance, model.share)

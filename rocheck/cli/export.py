"""`rocheck export`: show a saved model's rule and cut sets, or write it in another form."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from rocheck.base.errors import InputError
from rocheck.base.files import refuse_overwrite
from rocheck.cli.command import Output
from rocheck.cli.table_options import add_model_outputs


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL", help="a model saved by rocheck learn")
    add_model_outputs(parser)


def run(options: Namespace) -> Output:
    from rocheck.formats.model import read_model
    from rocheck.learn.rule import rule_of
    from rocheck.report.export import summarise_tree, write_model_as
    from rocheck.report.rules import chances_text, rule_legend, rule_outline
    from rocheck.report.text import printable

    model = read_model(options.model)
    for path in options.out:
        refuse_overwrite(path, options.model)
    outcome = printable(f"target == {model.labels[1]}")
    write_model_as(model, options.out, outcome)
    rule = rule_of(model.formula)
    lines = [f"  {line}" for line in rule_outline(rule, model.tests)]
    if legend := rule_legend(rule, model.tests):
        lines += "", *legend
    answer: dict[str, object] = {"formula": str(model.formula), "cut_sets": None}
    with suppress(InputError):  # not every rule has a fault tree
        tree = summarise_tree(model)
        answer |= tree.json()
        lines += "", tree.text()
    return Output(lambda: answer, lambda: "\n".join([f"{outcome}: {chances_text(rule)}", *lines]))

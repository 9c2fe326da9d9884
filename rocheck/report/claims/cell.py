"""Results as HTML for a notebook's cell."""

from __future__ import annotations

from collections.abc import Sequence

from rocheck.proof.outcome import Result
from rocheck.report.claims import statements
from rocheck.report.claims.page import templates
from rocheck.report.verdict import grounds


def results_html(results: Sequence[Result]) -> str:
    """Each verdict with its typeset statement, and its counterexample or its open goals."""

    def definitions(result: Result) -> list[statements.Line]:
        notions = statements.definitions_beneath(statements.claim_notions(result.claim))
        own = (notion for notion in notions if not statements.is_bundled(notion))
        return [line for notion in own for line in statements.definition_lines(notion, "where")]

    template = templates().get_template("cell.html")
    return template.render(results=results, grounds=grounds, definitions=definitions)

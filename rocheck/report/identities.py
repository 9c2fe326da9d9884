"""The proved identities on one formula, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.formula.printing import name_text
from rocheck.report.text import printable, table
from rocheck.search.identities import Evaluated, Identities


def identities_json(identities: Identities) -> dict[str, object]:
    rows = [
        {
            "id": one.claim.id,
            "statement": one.claim.text,
            "holds": one.holds,
            "cases": one.cases,
            "all_cases": one.complete,
        }
        for one in identities.evaluated
        if one.holds is not None
    ]
    return {
        "identities": rows,
        "identities_sample": identities.sample,
        "identities_not_evaluated": _left_out(identities),
    }


def identities_text(identities: Identities) -> str:
    return "\n".join(map(printable, _lines(identities)))


def _lines(identities: Identities) -> Iterator[str]:
    rows = [one for one in identities.evaluated if one.holds is not None]
    if not rows:
        yield "No identity applies: they speak of a formula that is not constant, with 0 < p < 1."
        return
    names = ", ".join(map(name_text, identities.sample or ()))
    scope = f", for a seeded sample of variables ({names})" if names else ""
    yield f"Proved identities, evaluated exactly on the normal form{scope}:"
    yield from table([[one.claim.id, _outcome(one), _statement(one)] for one in rows])
    if left_out := _left_out(identities):
        yield f"Not evaluated, since that needs too many assignments: {', '.join(left_out)}"


def _left_out(identities: Identities) -> list[str]:
    return [one.claim.id for one in identities.evaluated if one.holds is None]


def _outcome(one: Evaluated) -> str:
    if not one.holds:
        return "FAILS"
    if one.complete and one.cases == 1:
        return "holds in its one case"
    return f"holds in all {one.cases} cases" if one.complete else f"holds in {one.cases} sampled"


def _statement(one: Evaluated) -> str:
    given = [
        hypothesis.text for hypothesis in one.claim.hypotheses if hypothesis.origin != "domain"
    ]
    shown = " ".join(one.claim.text.rpartition("show ")[2].split())
    return shown + (f", given {' and '.join(given)}" if given else "")

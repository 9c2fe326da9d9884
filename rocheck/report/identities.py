"""The proved identities on one formula, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import wrap

from rocheck.formula.printing import name_text
from rocheck.report.text import printable, table
from rocheck.search.identities import Evaluated, Identities

_LINE_WIDTH = 100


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


def identities_text(identities: Identities, *, whole: bool = False) -> str:
    """Those that hold are only named, unless `whole` is set."""
    return "\n".join(map(printable, _lines(identities, whole)))


def _lines(identities: Identities, whole: bool) -> Iterator[str]:
    rows = [one for one in identities.evaluated if one.holds is not None]
    if not rows:
        yield "No identity applies: they speak of a formula that is not constant, with 0 < p < 1."
        return
    names = ", ".join(map(name_text, identities.sample or ()))
    scope = f", for a seeded sample of variables ({names})" if names else ""
    yield f"Proved identities, evaluated exactly on the normal form{scope}:"
    stated = [one for one in rows if whole or not one.holds]
    yield from table([[one.claim.id, _outcome(one), _statement(one)] for one in stated])
    if named := [one.claim.id for one in rows if one not in stated]:
        verb = "holds" if len(named) == 1 else "hold"
        summary = f"{len(named)} {verb} (--all states them): {', '.join(named)}"
        yield from wrap(summary, _LINE_WIDTH, break_on_hyphens=False, subsequent_indent="  ")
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

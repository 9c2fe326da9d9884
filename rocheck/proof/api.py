"""Decide one claim that is given as text."""

from __future__ import annotations

from collections.abc import Iterable

from rocheck.base.errors import InputError
from rocheck.kernel.solver import start_solver
from rocheck.language.reader import read_claim
from rocheck.proof.judge import decide_claims
from rocheck.proof.outcome import Result


def prove(claim: str, given: str | Iterable[str] = ()) -> Result:
    """Decide a claim about every read-once formula, under the hypotheses `given`.

    >>> prove("T(i,j) == 0", given="is_lin(g(i,j))").verdict
    'proved'
    """
    hypotheses = (
        list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    )
    if not all(isinstance(text, str) for text in (claim, *hypotheses)):
        raise InputError("a claim and its hypotheses are given as text")
    start_solver()
    spec = read_claim(claim, hypotheses)
    return decide_claims(spec.selected, spec.claims)[spec.selected[0]]

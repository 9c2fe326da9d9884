"""Prove that a claim fails in one case, which its author has written or which is guessed."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from rocheck.formula.numerals import fraction_text
from rocheck.kernel import theorems as kernel
from rocheck.kernel.substitution import body_at, unfold
from rocheck.kernel.terms import Apply, Call, Function, Number, Term, with_parts
from rocheck.kernel.theorems import Certificate
from rocheck.language.claims import Block, Claim
from rocheck.language.printing import show
from rocheck.proof.denial.cases import Case, is_beyond_computing, likely_failures
from rocheck.proof.denial.hints import hints_for
from rocheck.proof.outcome import Outcome
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim
from rocheck.search.counterexample import Counterexample

_GUESSES = 4


def disproved(
    claim: Claim, case: Case, hints: Block, claims: Mapping[str, Claim], *, every_step: bool
) -> Outcome:
    """Raises `Stuck`."""

    def prove(denial: Claim) -> Certificate:
        return prove_claim(replace(denial, proof=hints), claims, every_step=every_step).certificate

    certificate = kernel.deny(claim, case, prove)
    values = {name.name: _written(value) for name, value in case.items()}
    shown = Counterexample(values=values, reason="here the claim's negation is proved")
    return Outcome(certificate, "a checked proof of its negation in one case", "", shown)


def guessed_disproof(claim: Claim, claims: Mapping[str, Claim]) -> Outcome | None:
    if is_beyond_computing(claim):
        for case in islice(likely_failures(claim), _GUESSES):
            with suppress(Stuck):
                return disproved(claim, case, hints_for(claim, case), claims, every_step=False)
    return None


def _written(value: Number | Function) -> str:
    if isinstance(value, Number):
        return fraction_text(value.value)
    if isinstance(value.body, Apply) and value.body.symbol.measure:
        value = Function(value.names, unfold(value.body), value.result)
    return show(_without_calls(value))


def _without_calls(term: Term) -> Term:
    """So that `(fun s in int: 2*s)(k)` reads `2*k`."""
    if isinstance(term, Call) and isinstance(term.function, Function):
        return _without_calls(body_at(term.function, *term.arguments))
    return with_parts(term, [*map(_without_calls, term.parts)])

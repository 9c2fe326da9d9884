"""Decide one claim that is given as text."""

from __future__ import annotations

from rocheck.kernel.solver import start_solver
from rocheck.language.claims import Claim
from rocheck.language.question import ID, Texts, claim_source
from rocheck.proof.outcome import Outcome, Result
from rocheck.proof.verification import Verifier

_LEMMAS: dict[Claim, Outcome] = {}
"""The outcomes of the bundled lemmas that this process has needed so far."""


def prove(
    claim: str, given: Texts = (), *, for_: Texts = (), let: Texts = (), define: Texts = ()
) -> Result:
    """Decide a claim under the hypotheses `given`. Each of the others is one text or a list too.

    `for_` declares names, `let` abbreviates terms in them, and `define` holds definitions, sorts
    and datatypes as a spec would. The bundled library needs no import.

    >>> prove("T(i,j) == 0", given="is_lin(g(i,j))").verdict
    'proved'
    >>> prove("y^2 >= 2*y - 1", for_="y in real").verdict
    'proved'
    """
    start_solver()
    source = claim_source(claim, given, for_=for_, let=let, define=define)
    return Verifier((source,), shared=_LEMMAS, caches_own=False).verify([ID]).results[ID]

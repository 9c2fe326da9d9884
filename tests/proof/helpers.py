"""Run the prover alone on the claim `mine` of a spec's text."""

from unittest.mock import patch

from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof.limits import MUTANT_WORK
from rocheck.proof.tactics.examples import Examples
from rocheck.proof.tactics.portfolio import Stuck
from rocheck.proof.tactics.prover import prove_claim


def mine(text):
    claims = read_sources([Source("mine.spec", text)]).claims
    return claims["mine"], claims


def is_proved(claim, claims, **options):
    try:
        return not prove_claim(claim, claims, **options).certificate.denies
    except Stuck:
        return False


def is_proved_blindly(claim, claims, work=MUTANT_WORK):
    """With no example to stop the search, only the kernel can refuse a false claim."""
    with patch.object(Examples, "refute", return_value=False):
        return is_proved(claim, claims, work=work)

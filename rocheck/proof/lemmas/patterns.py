"""The library's lemmas, by the terms that they speak of."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from rocheck.kernel import terms as t
from rocheck.kernel.simplify import simplify
from rocheck.kernel.sorts import BOOL, is_numeric
from rocheck.kernel.terms import Apply, Call, Kind, Symbol, Term
from rocheck.language.claims import Claim
from rocheck.language.library import bundled_sources, claim_homes, files_beneath, library_module
from rocheck.proof.sums.domains import is_product, is_total
from rocheck.proof.tactics.instances import bound_names
from rocheck.proof.tactics.portfolio import speaks_of_formulas
from rocheck.proof.tactics.ring import is_builtin

_FOLDERS = ("spec/axioms/", "spec/lib/")
_ABOUT_FORMULAS = re.compile(r"\bin (node|variable|assignment)\b|\bE\[")
_OF_ANALYSIS = ("exp", "ln", "log", "sqrt", "floor")


@dataclass(frozen=True)
class Pattern:
    lemma: Claim
    anchors: tuple[Term, ...]
    """The terms of its conclusion by which it is found."""
    others: tuple[Term, ...]
    """Further terms, which may settle more of its names."""


def key_terms(terms: Iterable[Term]) -> list[Term]:
    """The parts of simplified terms of which arithmetic and analysis know nothing."""

    def is_key(part: Term) -> bool:
        if not isinstance(part, Apply) or bound_names(part) or is_builtin(part, *_OF_ANALYSIS):
            return False
        named = part.symbol.kind in (Kind.BUILTIN, Kind.DEFINITION)
        return named and (is_numeric(part.sort) or part.sort is BOOL)

    return list(filter(is_key, t.subterms(*terms)))


def patterns_for(term: Term, claim: Claim, about: Iterable[Term]) -> Iterator[tuple[Pattern, Term]]:
    """Each lemma that `claim` may use, with an anchor that has this term's first symbol."""
    assert isinstance(term, Apply)
    for file in _files(claim, tuple(about)):
        for pattern, anchor in _index(file).get(term.symbol, ()):
            if _comes_before(pattern.lemma, claim):
                yield pattern, anchor


def _files(claim: Claim, about: tuple[Term, ...]) -> list[str]:
    """Reading a file takes time, so those on other subjects are passed over."""
    symbols = {symbol for term in about for symbol in t.symbols_of(term)}
    homes = {symbol.position.source for symbol in symbols if symbol.position}
    subjects = {"numbers"}
    if speaks_of_formulas(*about):
        subjects.add("formulas")
    if any(home.startswith("spec/axioms/circuit") for home in homes):
        subjects.add("circuits")
    own = claim_homes().get(claim.id) if claim.bundled else None
    # A lemma of the library draws only on what its file imports, so that none rests on itself.
    allowed = files_beneath(own) if own in _subjects() else _subjects()
    return [
        file for file, subject in _subjects().items() if subject in subjects and file in allowed
    ]


@cache
def _subjects() -> Mapping[str, str]:
    def subject(name: str, text: str) -> str:
        if any(file.startswith("circuit") for file in files_beneath(name)):
            return "circuits"
        return "formulas" if _ABOUT_FORMULAS.search(text) else "numbers"

    sources = bundled_sources().items()
    return {name: subject(name, s.text) for name, s in sources if s.name.startswith(_FOLDERS)}


def _comes_before(lemma: Claim, claim: Claim) -> bool:
    here, there = claim.position, lemma.position
    return not claim.bundled or here.source != there.source or (there.line or 0) < (here.line or 0)


@cache
def _index(file: str) -> Mapping[Symbol, list[tuple[Pattern, Term]]]:
    module = library_module(file)
    index: dict[Symbol, list[tuple[Pattern, Term]]] = defaultdict(list)
    for lemma in (module.claims[id_] for id_ in module.own):
        if lemma.parts or lemma.expect != "proved" or lemma.real_variables:
            continue
        shown = key_terms([simplify(lemma.conclusion)])
        supposed = key_terms(simplify(hypothesis.term) for hypothesis in lemma.hypotheses)
        anchors = tuple(term for term in shown if _is_specific(term, lemma))
        pattern = Pattern(lemma, anchors, tuple(dict.fromkeys([*shown, *supposed])))
        for anchor in anchors:
            assert isinstance(anchor, Apply)
            index[anchor.symbol].append((pattern, anchor))
    return index


def _is_specific(term: Term, lemma: Claim) -> bool:
    """A sum of arbitrary functions would match every sum."""
    if not is_total(term):
        return True
    parts = t.subterms(t.parts_of(term)[-1])
    arbitrary = any(isinstance(part, Call) and part.function in lemma.variables for part in parts)
    symbols = [part.symbol for part in parts if isinstance(part, Apply)]
    if arbitrary:
        return any(
            symbol.kind is not Kind.OPERATOR and symbol.name not in _GENERAL for symbol in symbols
        )
    is_factorial = is_product(term) and not t.parts_of(term)[-1].free
    return bool(symbols) or is_factorial or not term.free & set(lemma.variables)


_GENERAL = ("sum_over", "sum_range", "mean", "product_over", "product_range", "count_over", "fix")

"""Rank lemmas by how well their statements fit a pattern or a goal."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import hypot, log

from rocheck.base.errors import InputError
from rocheck.language.parsing import Source
from rocheck.language.scope import suggestion
from rocheck.proof.find.catalogue import Lemma
from rocheck.proof.find.shapes import NAME, Shape, matches, shape_of_query
from rocheck.proof.find.words import by_words

_COMPARISONS = frozenset({"<=", "<", "==", "!="})
_CONNECTIVES = frozenset({"and", "or", "not", "implies", "forall", "exists"})
_EVERYDAY = _COMPARISONS | _CONNECTIVES | {"+", "-", "*", "/", "if", NAME}
_MATHEMATICS = re.compile(r"(?<!\w)_(?!\w)|[<>=≤≥^*+|\[]|[^\W\d]\(|\b\w ?/ ?\w\b")
_BLANK = re.compile(r"(?<!\w)_(?!\w)")
_BARE_SUM = re.compile(r"\b(sum|product|count)\((?![^:()]*\bin\b)(?:\s*\w+\s*:)?")
_LEAST_LIKENESS = 0.2


def find(query: str, lemmas: Sequence[Lemma]) -> list[Lemma]:
    """Lemmas by words or by shape, best first."""
    if not query.strip():
        raise InputError("say what to look for: words such as 'union bound', or 'exp(_ + _)'")
    if not _MATHEMATICS.search(query):
        return by_words(query, lemmas)
    try:
        tree = Source("<query>", _BARE_SUM.sub(r"\1(_ in _: ", query)).parse("expression")
    except InputError:
        if _BLANK.search(query):
            raise
        return by_words(query, lemmas)
    functions = {part.head for lemma in lemmas for shape in _all(lemma) for part in shape.within()}
    for call in tree.find_data("call"):
        if len(word := str(call.children[0])) > 1 and word not in functions:
            raise InputError(f"no lemma speaks of {word}{suggestion(word, functions)}")
    return by_shape(shape_of_query(tree, functions), lemmas)


def by_shape(pattern: Shape, lemmas: Sequence[Lemma]) -> list[Lemma]:
    """The lemmas that hold the pattern, the plainest first. If none does, the nearest."""

    def rank(lemma: Lemma) -> tuple[int, bool, int] | None:
        places: list[Iterable[Shape]] = [
            _statements(lemma.conclusion),
            _sides(lemma.conclusion),
            lemma.conclusion.within(),
            lemma.written_out.within(),
            (part for hypothesis in lemma.hypotheses for part in hypothesis.within()),
        ]
        for at, parts in enumerate(places):
            if any(matches(pattern, part) for part in parts):
                return at, lemma.is_from_a_source, lemma.conclusion.size + len(lemma.hypotheses)
        return None

    ranks = {lemma: found for lemma in lemmas if (found := rank(lemma))}
    return sorted(ranks, key=ranks.__getitem__) or nearest([pattern], lemmas)


def nearest(forms: Sequence[Shape], lemmas: Sequence[Lemma]) -> list[Lemma]:
    """The lemmas most like a goal, which is given in one or more forms."""
    marks = [_marks([lemma.conclusion]) for lemma in lemmas]
    holders = Counter(mark for each in marks for mark in each)
    wanted = _marks(forms)
    parts = [*dict.fromkeys(part for form in forms for part in form.within())]
    subjects = {part.head for part in parts if is_subject(part)}

    def rarity(mark: str) -> float:
        return log(1 + len(lemmas) / (1 + holders[mark]))

    def score(lemma: Lemma, own: set[str]) -> float:
        spoken = {part.head for part in lemma.conclusion.within() if is_subject(part)}
        if not spoken & subjects:
            return 0
        lengths = hypot(*map(rarity, sorted(own))) * hypot(*map(rarity, sorted(wanted)))
        likeness = sum(rarity(mark) ** 2 for mark in sorted(own & wanted)) / lengths
        # A lemma of which a side, or the whole, stands in the goal can be used as it is.
        pieces = [*_statements(lemma.conclusion), *_sides(lemma.conclusion)]
        telling = (p for p in pieces if any(map(is_subject, p.within())))
        fitting = max((p.size for p in telling if any(matches(p, q) for q in parts)), default=0)
        relevant = len(spoken & subjects) / len(spoken)
        return relevant * (likeness + fitting / (fitting + 3))

    scores = {lemma: score(lemma, own) for lemma, own in zip(lemmas, marks, strict=True)}
    near = (lemma for lemma in lemmas if scores[lemma] >= _LEAST_LIKENESS)
    return sorted(near, key=scores.__getitem__, reverse=True)


def _all(lemma: Lemma) -> tuple[Shape, ...]:
    return lemma.conclusion, lemma.written_out, *lemma.hypotheses


def is_subject(shape: Shape) -> bool:
    """Whether it is more than arithmetic and logic, so that a lemma could be about it."""
    if shape.head == "^":
        return not shape.parts[1].head.isdigit()
    return shape.head not in _EVERYDAY and not shape.head.isdigit()


def _statements(conclusion: Shape) -> Iterator[Shape]:
    """The conclusion, and what it asserts under its `and`, `forall` and `implies`."""
    yield conclusion
    if conclusion.head in ("and", "forall", "implies"):
        for part in conclusion.parts[conclusion.head == "implies" :]:
            yield from _statements(part)


def _sides(conclusion: Shape) -> Iterator[Shape]:
    comparisons = (part for part in _statements(conclusion) if part.head in _COMPARISONS)
    return (side for comparison in comparisons for side in comparison.parts)


def _marks(shapes: Iterable[Shape]) -> set[str]:
    """Each operator, and each pair of one directly inside another."""
    marks = set()
    for shape in (part for whole in shapes for part in whole.within() if part.head != NAME):
        marks.add(shape.head)
        marks |= {f"{shape.head} of {part.head}" for part in shape.parts if part.head != NAME}
    return marks

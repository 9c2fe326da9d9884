"""Rank lemmas by the words of their ids, titles, sources and statements."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from math import log

from rocheck.proof.find.catalogue import Lemma

_FILLERS = frozenset({"a", "an", "and", "for", "in", "is", "of", "on", "s", "the", "to"})
_SAME = {
    "absolute": "abs",
    "average": "mean",
    "chance": "probability",
    "expectation": "mean",
    "expected": "mean",
    "exponential": "exp",
    "increasing": "monotone",
    "logarithm": "log",
    "ln": "log",
    "order": "monotone",
    "pr": "probability",
    "prob": "probability",
    "root": "sqrt",
}
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_ENDINGS = re.compile(r"(?<=[a-z]{3})(ies|icity|ically|ic|ity|ing|ed|es|e|y|(?<!s)s)$")


def by_words(query: str, lemmas: Sequence[Lemma]) -> list[Lemma]:
    """The lemmas that hold any of these words. Those that hold all come first."""
    tables = [_weights(lemma) for lemma in lemmas]
    holders = Counter(word for table in tables for word in table)
    wanted = [_nearest(word, holders) for word in _words(query)]
    phrase = f" {' '.join(wanted)} "

    def score(lemma: Lemma, table: Counter[str]) -> tuple[int, int, float]:
        held = [word for word in dict.fromkeys(wanted) if word in table]
        total = sum(table[word] * log(1 + len(lemmas) / holders[word]) for word in held)
        for text in (lemma.title, lemma.id, lemma.source):
            if phrase in f" {' '.join(words := _words(text))} ":
                total *= 1.25 + len(wanted) / len(words)
        own = 0.7 if lemma.is_from_a_source else 1
        is_named = "." in query and lemma.id.startswith(query.strip())
        return is_named + (lemma.id == query.strip()), len(held), total * own

    scores = [score(*pair) for pair in zip(lemmas, tables, strict=True)] if wanted else []
    order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    return [lemmas[at] for at in order if scores[at][1]]


def _weights(lemma: Lemma) -> Counter[str]:
    functions = " ".join(part.head for part in lemma.conclusion.within() if len(part.head) > 1)
    places = (lemma.title, 4), (lemma.id, 3), (lemma.source, 3), (functions, 1), (lemma.note, 1)
    table: Counter[str] = Counter()
    for text, weight in places:
        table.update(dict.fromkeys(_words(text), weight))
    return table


def _words(text: str) -> list[str]:
    """In lower case, with no accents or endings, so that `Håstad's bounds` is `hastad bound`."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).lower()
    return [_stem(word) for word in _WORD.findall(plain) if word not in _FILLERS]


@cache
def _stem(word: str) -> str:
    return _ENDINGS.sub("", _SAME.get(word.removesuffix("s"), word))


def _nearest(word: str, known: Counter[str]) -> str:
    """A word that no lemma holds may be misspelt."""
    if word in known or len(word) < 5:
        return word
    return next(iter(get_close_matches(word, known, 1, 0.8)), word)

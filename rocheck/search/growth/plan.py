"""What is worked out once for a claim, for all the cases that are built."""

from __future__ import annotations

from collections import defaultdict

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import REAL, Arrow, Basic, Sort
from rocheck.kernel.terms import Name, Quantified
from rocheck.language.scope import INDICES
from rocheck.search.growth.bounds import Relation, bounds_of
from rocheck.search.question import Question
from rocheck.search.ranges import is_exhaustive, sequences_in
from rocheck.search.vocabulary.cube import SIZE

_CUBE_SORTS = {SIZE, "Subset", "Restriction", "BooleanFunction", "Circuit"}


class Plan:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.bounds, relations = bounds_of(question)
        terms = [guard.term for guard in question.guards]
        whole = t.implication(*terms, question.claim.body)
        sorts = [name.sort for symbol in t.symbols_of(whole) for name in symbol.parameters]
        sorts += [part.sort for part in t.subterms(whole)]
        self.has_inputs = "inputs" in self.bounds or any(
            isinstance(sort, Basic) and not sort.generic and sort.name in _CUBE_SORTS
            for sort in sorts
        )
        self.indices = [name for name in question.names if name in INDICES]
        self.equations = [relation for relation in relations if relation.is_equation]
        self.reals = [name for name in question.names if entry_sort(name) is REAL]
        """The numbers and tables that can be changed to meet those equations."""
        self.normalising: dict[Name, list[tuple[Relation, tuple[int, ...]]]] = defaultdict(list)
        """For a table: the relations that allow equality and in which it is the last table.

        Each comes with the places of the arguments that pick out a row.
        """
        for relation in relations:
            free = relation.comparison.free
            tables = [name for name in self.reals if name in free and name.sort is not REAL]
            if not tables or relation.comparison.symbol in (t.LESS, t.GREATER):
                continue
            if (rows := relation.row_places(tables[-1])) is not None:
                self.normalising[tables[-1]].append((relation, rows))
        quantified = (part for part in t.subterms(*terms) if isinstance(part, Quantified))
        endless = (sequences_in(part) for part in quantified if not is_exhaustive(part))
        self.endless = {name for found in endless if found for name in found.tables}
        """The sequences that a hypothesis speaks of at infinitely many places."""


def entry_sort(name: Name) -> Sort:
    """The sort of a table's entries, or of any other value."""
    return name.sort.result if isinstance(name.sort, Arrow) else name.sort

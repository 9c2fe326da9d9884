"""Use a claim about the built-in f at another formula. Trusted.

A claim is true whatever f, its variables and their distribution are. Suppose that it reads
`is_f(target, ..., name, seen) implies rest`, for all `name` and `seen`, and that `rest` says
nothing of f. Then `rest` is true as soon as some f meets `is_f`, which is what `can_be_f` says.
Both are declared in spec/axioms/targets.spec.
"""

from __future__ import annotations

from rocheck.kernel import terms as t
from rocheck.kernel.sorts import ASSIGNMENT, NODE, VARIABLE, sorts_within
from rocheck.kernel.substitution import bind
from rocheck.kernel.terms import Apply, Function, Name, Quantified, Term

POSSIBLE = "target.possible"
"""The rule `is_f(...) implies can_be_f(...)`, from which the kernel takes those two symbols."""
ANY_TARGET = "a claim about every f holds of each formula that f can be"


def at_any_target(statement: Term, possible: Term) -> Term | None:
    """The statement with `can_be_f` for `is_f`, or None if that does not follow from it."""
    match statement, possible:
        case (
            Quantified("forall", names, Apply(t.IMPLIES, (Apply() as supposed, rest))),
            Quantified("forall", _, Apply(t.IMPLIES, (Apply() as is_f, can_be_f))),
        ) if supposed.symbol is is_f.symbol and all(part in names for part in supposed.arguments):
            parameters = tuple(part for part in is_f.arguments if isinstance(part, Name))
            body = Apply(t.IMPLIES, bind(parameters, supposed.arguments, can_be_f), rest)
            # The sorts of `name` and `seen` speak of f, so this keeps them out of the body too.
            return None if speaks_of_f(body) else Quantified("forall", names, body)
    return None


def speaks_of_f(term: Term) -> bool:
    """Whether a term's meaning can depend on f, on its variables or on their distribution.

    Each built-in function that does has a variable, a node or an assignment in its signature.
    """
    texts = [text for s in t.symbols_of(term) for text in (s.body, s.requires) if text]
    parts = t.subterms(term, *texts)
    bound = [name for p in parts if isinstance(p, Function | Quantified) for name in p.names]
    sorts = {part.sort for part in [*parts, *bound]}
    return any(sorts_within(sort) & {VARIABLE, NODE, ASSIGNMENT} for sort in sorts)

"""What is printed reads back as the same term, so a message shows what was really understood."""

from collections import ChainMap

from rocheck.kernel import terms as t
from rocheck.kernel.definedness import original_of
from rocheck.kernel.sorts import INT, Datatype, sorts_within
from rocheck.kernel.substitution import renamed
from rocheck.language.expressions import expect
from rocheck.language.library import FOUNDATIONS, bundled_sources, library_module
from rocheck.language.parsing import Source
from rocheck.language.printing import show, spell
from rocheck.language.reader import read_sources
from rocheck.language.scope import Scope


def canonical(term, depth=0):
    """The term with each bound name spelt by its place, and 0.8 as the 4/5 that is printed."""
    if isinstance(term, t.Number) and term.sort is not INT:
        return t.Apply(t.DIVIDE, *map(t.Number, term.value.as_integer_ratio()))
    if isinstance(term, t.Apply) and term.symbol in (t.ADD, t.TIMES) and len(term.arguments) == 1:
        return canonical(term.arguments[0], depth)
    if isinstance(term, t.Function | t.Quantified):
        names = tuple(t.Name(f"%{depth}.{at}", name.sort) for at, name in enumerate(term.names))
        term, depth = renamed(term, names), depth + 1
    return t.with_parts(term, [canonical(part, depth) for part in t.parts_of(term)])


def read_back(term):
    """The printed term, read where just its own names, symbols and sorts are known."""
    ground, parts = library_module(FOUNDATIONS), t.subterms(term)
    bound = [name for p in parts if isinstance(p, t.Function | t.Quantified) for name in p.names]
    sorts = {sort for part in [*parts, *bound] for sort in sorts_within(part.sort)}
    cases = [case for sort in sorts if isinstance(sort, Datatype) for case in sort.constructors]
    used = [
        *t.symbols_of(term),
        *filter(None, map(original_of, t.symbols_of(term))),
        *(p.symbol for p in parts if isinstance(p, t.Apply)),
    ]
    # operations(e) measures a datatype's value by `parts.Tree`, a name that no spec can write.
    symbols = {s.name.replace("parts.", "parts_"): s for s in [*used, *(c.build for c in cases)]}
    source = Source("printed", show(term).replace("parts.", "parts_"))
    scope = Scope(
        source,
        ChainMap(
            {}, {n: s for n, s in symbols.items() if s.kind is not t.Kind.OPERATOR}, ground.symbols
        ),
        {**ground.sorts, **{str(sort): sort for sort in sorts}},
        ground.builtins,
        terms={spell(name): name for name in term.free},
        taken={*term.free},
    )
    return expect(source.parse("expression"), term.sort, scope)


def test_each_bundled_claim_and_definition_reads_back_as_the_same_term():
    terms = {}
    for module in map(library_module, bundled_sources()):
        for claim in (module.claims[id_] for id_ in module.own):
            stated = [claim.conclusion, *(hypothesis.term for hypothesis in claim.hypotheses)]
            terms |= dict.fromkeys(stated, claim.id)
            terms |= {
                s.body: s.name
                for s in t.symbols_of(claim.statement)
                if s.body and not original_of(s)
            }
    assert len(terms) > 1000
    for term, name in terms.items():
        back = read_back(term)
        assert back is term or canonical(back) is canonical(term), f"{name}: {show(term)}"


def test_nested_and_literal_patterns_are_printed_as_they_are_written():
    match = "match v case Two(Two(_, n, _), 0, true): n case Two(_, n, false): n case _: 1 end"
    datatype = "datatype D = One | Two(rest in D, n in int, flag in bool)"
    text = f"{datatype} claim a for v in D show {match} > 0"
    assert show(read_sources([Source("my.spec", text)]).claims["a"].conclusion) == f"{match} > 0"

"""Terms as LaTeX, in the notation of a mathematics paper."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, pairwise

from rocheck.formula.printing import latex_number
from rocheck.kernel import terms as t
from rocheck.kernel.sorts import BOOL, INT, NODE, REAL, Arrow, Sort, is_numeric
from rocheck.kernel.terms import (
    POINT,
    Apply,
    Call,
    Function,
    Kind,
    Name,
    Number,
    Quantified,
    Symbol,
    Term,
)
from rocheck.language.printing import RELATIONS, indicated, spell
from rocheck.report.claims.notation import is_usable, name_latex

OPEN, JUNCTION, NEGATION, COMPARISON, SUM, SIGNED, BIG, PRODUCT, POWER, ATOM = range(10)
Written = tuple[str, int]

# Where a line may be broken: by preference, and if need be. Neither stands inside braces.
CLAUSE, SOFT = "\f", "\v"
_SHORT = 36
"""So many signs stay together on a line."""
_SIGNS = dict(zip(RELATIONS, ("=", r"\ne", "<", r"\le", ">", r"\ge"), strict=True))
_ONE_WAY = ({t.EQUAL, t.LESS, t.AT_MOST}, {t.EQUAL, t.GREATER, t.AT_LEAST})
_TALL = re.compile(r"\\(frac|sum|prod|begin|binom)(?![a-z])")
_PLACE = re.compile(r"(?<!\\)#([1-9])")
_OPENS = re.compile(r"([{(\[,;|]|\\(l(floor|ceil|[vV]ert|angle)|mid)|#\d)\s*$")
_COMPARES = re.compile(r"([<>=]|\\[lg]eq?)\s*$")
_CLOSES = re.compile(r"\s*([})\],;|]|\\(r(floor|ceil|[vV]ert|angle|ight)|mid|\})|#\d)")


def pieces(latex: str) -> list[str]:
    """Whole formulas that, set side by side, make this one. A line may break between them."""
    found: list[str] = []
    for clause in filter(None, latex.split(CLAUSE) if _width(latex) > _SHORT else [latex]):
        first, *others = clause.split(SOFT)
        found.append(first)
        for piece in others:
            if _width(found[-1] + piece) <= _SHORT // 2:
                found[-1] += piece.removeprefix("{}")
            else:
                found.append(piece)
    # The space after a comma needs something to follow it.
    return [_unbroken(piece) + ("{}" if piece.endswith(",") else "") for piece in found]


def tex(term: Term, level: int = OPEN) -> str:
    """The term, in parentheses if it binds more loosely than `level`. See `pieces`."""
    latex, binding = _written(term)
    return latex if binding >= level else _fenced("(", latex, ")")


def declared(names: Sequence[Name]) -> str:
    """Names with their sorts."""
    return f",\\ {SOFT}".join(
        ", ".join(name_latex(spell(name)) for name in group)
        + (" : " if isinstance(sort, Arrow) else r" \in ")
        + sort_latex(sort)
        for sort, group in groupby(names, key=lambda name: name.sort)
    )


def sort_latex(sort: Sort) -> str:
    if isinstance(sort, Arrow):
        domain = r" \times ".join(
            f"({sort_latex(one)})" if isinstance(one, Arrow) else sort_latex(one)
            for one in sort.parameters
        )
        return rf"{domain} \to {sort_latex(sort.result)}"
    numbers: dict[Sort, str] = {REAL: r"\mathbb{R}", INT: r"\mathbb{Z}"}
    return numbers.get(sort) or name_latex(str(sort), "mathrm")


def conjuncts(term: Term) -> list[Written]:
    """The sides of an `and`, where comparisons that follow on from each other form one chain."""
    runs: list[list[Term]] = []
    for part in t.conjuncts(term) or [term]:
        if runs and _is_chain([*runs[-1], part]):
            runs[-1].append(part)
        else:
            runs.append([part])
    return [_written(run[0]) if len(run) == 1 else _chain(run) for run in runs]


def arms(term: Term) -> Iterator[tuple[Term | None, Term]]:
    """Each condition of an `if ... else if ...` with its value. The last has no condition."""
    while isinstance(term, Apply) and term.symbol is t.IF and not indicated(term):
        condition, value, term = term.arguments
        yield condition, value
    yield None, term


def word(text: str) -> str:
    return rf"\ {CLAUSE}\text{{{text} }}"


def _width(latex: str) -> int:
    """Roughly how many signs are seen."""
    return len(re.sub(r"\\[A-Za-z]+(?=\{)|\\[ ,]|\\left|\\right|[\s{}_^]|(?<=\\)[a-z]+", "", latex))


def _unbroken(latex: str) -> str:
    return re.sub(f"[{CLAUSE}{SOFT}](\\{{\\}})?", "", latex)


def _script(term: Term) -> str:
    return _unbroken(tex(term))


def _fenced(opening: str, latex: str, closing: str) -> str:
    tall = _TALL.search(latex)
    if _width(latex) > _SHORT:
        left, right = (r"\Bigl", r"\Bigr") if tall else (r"\bigl", r"\bigr")
        # The time that math-core takes doubles with each bracket that a piece leaves open.
        crowded = re.split(f"[{CLAUSE}{SOFT}]", latex, maxsplit=1)[0].count("igl") > 3
        return f"{left}{opening}{CLAUSE if crowded else ''}{latex}{right}{closing}"
    left, right = (r"\left", r"\right") if tall else ("", "")
    return f"{left}{opening}{_unbroken(latex)}{right}{closing}"


def _called(head: str, arguments: Sequence[Term]) -> Written:
    inside = f",{SOFT}".join(map(tex, arguments))
    return head + (_fenced("(", inside, ")") if arguments else ""), ATOM


@lru_cache(maxsize=4096)  # a term may be measured before it is set, at each level of nesting
def _written(term: Term) -> Written:
    match term:
        case Number(value):
            return _number(value)
        case Name():
            return name_latex(spell(term)), ATOM
        case Quantified(kind, names, body):
            return rf"\{kind} {declared(names)}{{:}}\ {CLAUSE}{tex(body)}", OPEN
        case Function(names, Apply(symbol, given), _) if _is_plain_name(symbol, given, names):
            return name_latex(symbol.name, "mathrm"), ATOM
        case Function(names, body, _):
            head = tex(names[0]) if len(names) == 1 else _called("", names)[0]
            return rf"{head} {SOFT}{{}}\mapsto {tex(body)}", OPEN
        case Call(Function((name,), body, _), (where,)) if name is POINT:
            return _at(_written(body), where)
        case Call(function, arguments):
            return _called(tex(function, ATOM), arguments)
        case Apply(symbol, arguments) if symbol.kind is Kind.OPERATOR:
            return _operation(term)
        case Apply(symbol, arguments):
            return _notation(term) or _applied(symbol, arguments)


def _is_plain_name(symbol: Symbol, given: tuple[Term, ...], names: tuple[Name, ...]) -> bool:
    """Whether a function only hands its arguments on to a definition that has no notation."""
    hidden = symbol.parameters[len(symbol.parameters) - symbol.hidden :]
    return symbol.kind is Kind.DEFINITION and not symbol.latex and given == (*names, *hidden)


def _number(value: Fraction) -> Written:
    latex = latex_number(value)
    return latex, SIGNED if value < 0 else PRODUCT if "frac" in latex else ATOM


def _at(written: Written, where: Term) -> Written:
    latex, binding = written
    if where is POINT:
        return written
    inner = latex if binding == ATOM else _fenced("(", latex, ")")
    return rf"{inner}\vert_{{{_script(where)}}}", POWER


def _applied(symbol: Symbol, arguments: tuple[Term, ...]) -> Written:
    visible = arguments[: len(arguments) - symbol.hidden]
    if not is_usable(template := symbol.latex, len(visible)):
        return _called(name_latex(symbol.name, "mathrm"), visible)
    letters = all(isinstance(one, Name) and _width(tex(one)) == 1 for one in visible)

    def filled(place: re.Match[str]) -> str:
        before, after = template[: place.start()], template[place.end() :]
        left = OPEN if _OPENS.search(before) else SUM if _COMPARES.search(before) else ATOM
        level = left if _CLOSES.match(after) else ATOM
        latex = _unbroken(tex(visible[int(place[1]) - 1], level))
        return f"{{{latex}}}" + ("," if _PLACE.match(after) and not letters else "")

    latex = _PLACE.sub(filled, template)
    bare = template
    while bare != (shorter := re.sub(r"\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\]", "", bare)):
        bare = shorter
    if re.search(r"^#|#\d$|[-+/=<>]|\\(sum|prod)", bare):
        return latex, COMPARISON if symbol.result is BOOL else SUM
    return latex, POWER if re.search(r"[\^']|\\t?frac", bare) else ATOM


def _notation(term: Apply) -> Written | None:
    symbol = term.symbol
    if symbol.kind is Kind.TEST:
        case_ = name_latex(symbol.name.partition(".")[2], "mathrm")
        return rf"{tex(term.arguments[0], SUM)}\text{{ is }}{case_}", COMPARISON
    if symbol.kind is Kind.FIELD:
        return f"{tex(term.arguments[0], ATOM)}.{name_latex(symbol.name.partition('.')[2])}", ATOM
    if symbol.kind is not Kind.BUILTIN and symbol.name != "derivative":
        return None
    match symbol.name, term.arguments:
        case "value", (node, where):
            return _at(_written(node), where)
        case "slope", (top, node, where):
            return _at(_partial(top, _unbroken(tex(node, ATOM))), where)
        case "derivative", (Function((name,), body, _), index, where) if name is POINT:
            return _at(_partial(body, f"x_{{{_script(index)}}}"), where)
        case "mean", (Function((name,), body, _),) if name is POINT:
            event = indicated(body)
            head = r"\mathrm{Pr}" if event else r"\mathbb{E}"
            return head + _fenced("[", tex(event or body), "]"), ATOM
        case "count_over", (Function(names, body, _),):
            condition = "" if body is t.TRUE else f" : {SOFT}{tex(body)}"
            return r"\#" + _fenced(r"\{", declared(names) + condition, r"\}"), ATOM
        case "sum_over" | "product_over" as big, (Function(names, body, _),):
            return _big(big, _unbroken(declared(names)), "", body)
        case "sum_range" | "product_range" as big, (low, high, Function((name,), body, _)):
            return _big(big, f"{tex(name)}={_script(low)}", f"^{{{_script(high)}}}", body)
    return None


def _partial(top: Term, by: str) -> Written:
    if _width(latex := tex(top, ATOM)) > _SHORT // 2:
        return rf"\frac{{\partial}}{{\partial {by}}}{latex}", BIG
    return rf"\frac{{\partial {_unbroken(latex)}}}{{\partial {by}}}", PRODUCT


def _big(name: str, below: str, above: str, body: Term) -> Written:
    sign, neutral = (r"\sum", t.ZERO) if name.startswith("sum") else (r"\prod", t.ONE)
    match body:
        case Apply(t.IF, (condition, value, otherwise)) if otherwise is neutral:
            if _width(where := _script(condition)) <= _SHORT:
                below, body = f"{below}:{where}", value
    return f"{sign}_{{{below}}}{above} {tex(body, BIG)}", BIG


def _operation(term: Apply) -> Written:
    match term.symbol, term.arguments:
        case t.AND | t.OR, ():
            return rf"\text{{{'true' if term is t.TRUE else 'false'}}}", ATOM
        case t.AND, _:
            return _joined("and", conjuncts(term))
        case t.OR, parts:
            return _joined("or", [*map(_written, parts)])
        case t.NOT, (inner,):
            return rf"\neg {tex(inner, ATOM)}", NEGATION
        case t.IMPLIES, (left, right):
            then = tex(right, JUNCTION if _is_equivalence(right) else OPEN)
            return rf"{tex(left, JUNCTION)}\ {CLAUSE}{{}}\Rightarrow\ {then}", OPEN
        case _, (left, right) if _is_equivalence(term):
            sides = tex(left, JUNCTION), tex(right, JUNCTION)
            return rf"\ {CLAUSE}{{}}\Leftrightarrow\ ".join(sides), OPEN
        case t.IF, _:
            return _choice(term)
        case t.ADD, (first, *others):
            return tex(first, SUM) + "".join(map(_signed, others)), SUM
        case t.NEGATE, (inner,):
            return f"{{-}}{tex(inner, BIG)}", SIGNED
        case t.TIMES, factors:
            return _product(factors)
        case t.DIVIDE, (top, bottom):
            if max(_width(tex(top)), _width(tex(bottom))) > _SHORT:
                return rf"{tex(top, PRODUCT)}{SOFT}\big/{tex(bottom, POWER)}", SIGNED
            return rf"\frac{{{_script(top)}}}{{{_script(bottom)}}}", PRODUCT
        case t.POWER, (base, exponent):
            low = f"({low})" if (low := tex(base, ATOM)).endswith("'") else low
            return f"{low}^{{{_script(exponent)}}}", POWER
        case t.ABS, (inner,):
            return _fenced(r"\lvert ", tex(inner), r"\rvert "), ATOM
        case relation, _ if relation in RELATIONS:
            return _chain([term])
    return _called(name_latex(term.symbol.name, "mathrm"), term.arguments)


def _is_equivalence(term: Term) -> bool:
    return isinstance(term, Apply) and term.symbol is t.EQUAL and term.arguments[0].sort is BOOL


def _joined(connective: str, parts: list[Written]) -> Written:
    if len(parts) == 1:
        return parts[0]
    sides = [text if binding > JUNCTION else _fenced("(", text, ")") for text, binding in parts]
    return word(connective).join(sides), JUNCTION


def _choice(term: Term) -> Written:
    if condition := indicated(term):
        return _fenced("[", tex(condition), "]"), ATOM
    rows = [
        rf"{{{_script(value)}}} & \text{{if }}{_script(test)}"
        if test
        else rf"{{{_script(value)}}} & \text{{otherwise}}"
        for test, value in arms(term)
    ]
    if term.sort is not BOOL and max(map(_width, rows)) <= _SHORT:
        return r"\begin{cases}" + r"\\ ".join(rows) + r"\end{cases}", SUM
    return word("else").join(
        rf"\text{{if }}{tex(test, JUNCTION)}{word('then')}{tex(value, JUNCTION)}"
        if test
        else tex(value)
        for test, value in arms(term)
    ), OPEN


def _signed(summand: Term) -> str:
    match summand:
        case Apply(t.NEGATE, (inner,)):
            return f"{SOFT}{{}} - {tex(inner, BIG)}"
    return f"{SOFT}{{}} + {tex(summand, BIG)}"


def _product(factors: tuple[Term, ...]) -> Written:
    """Factors stand side by side, but for numbers and words, which would run together."""
    texts = [tex(factor, PRODUCT) for factor in factors[:-1]] + [tex(factors[-1], BIG)]
    latex = texts[0]
    for before, text in pairwise(texts):
        runs_on = re.match(r"[0-9]|\\frac\{[0-9]", text) or (
            re.search(r"\\(math(it|rm)|text)\{[^{}]*\}'*$", before)
        )
        latex += f"{SOFT}{{}}\\cdot {text}" if runs_on else f"\\,{SOFT}{text}"
    return latex, BIG if _written(factors[-1])[1] == BIG else PRODUCT


def _is_chain(links: list[Term]) -> bool:
    calls = [link for link in links if isinstance(link, Apply)]
    return (
        len(calls) == len(links)
        and any({call.symbol for call in calls} <= signs for signs in _ONE_WAY)
        and all(is_numeric(call.arguments[0].sort) for call in calls)
        and all(a.arguments[1] is b.arguments[0] for a, b in pairwise(calls))
    )


def _chain(links: list[Term]) -> Written:
    calls = [link for link in links if isinstance(link, Apply)]
    first = calls[0].arguments[0]
    # A subformula is printed like its value, so being the same one needs a sign of its own.
    signs = {t.EQUAL: r"\equiv", t.UNEQUAL: r"\not\equiv"} if first.sort is NODE else _SIGNS
    rest = (f"{SOFT}{{}}{signs[call.symbol]} {tex(call.arguments[1], SUM)}" for call in calls)
    return tex(first, SUM) + "".join(rest), COMPARISON

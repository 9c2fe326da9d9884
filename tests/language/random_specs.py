"""Whole spec files from a seed, with the truth of each claim worked out by plain Python.

Each expression is made as text and as a function of its names at once. So the expected values owe
nothing to rocheck's reader, and a misread spec shows as well as a wrong proof.
"""

import operator
from fractions import Fraction
from itertools import product
from math import floor, prod
from random import Random

DATATYPES = """
datatype Maybe = Nothing | Just(flag in bool)
datatype Tree = Leaf | Fork(left in Tree, size in int, right in Tree)
datatype Box = Box(held in real, extra in Maybe)
"""
CASES = {
    "Maybe": {"Nothing": [], "Just": ["bool"]},
    "Tree": {"Leaf": [], "Fork": ["Tree", "int", "Tree"]},
    "Box": {"Box": ["real", "Maybe"]},
}
SORTS = ["int", "real", "bool", *CASES]
# Few names, so that they often hide each other, and some that the bundled files use too.
NAMES = ["a", "b", "t", "i", "f", "point"]
DEFINED = ["h", "k", "exp", "C", "mean"]
FUNCTION = "function"
"""The sort of `w(int) in real`."""
RELATIONS = {"<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne}


class NoValue(Exception):
    pass


def has_value(run, *arguments):
    try:
        run(*arguments)
    except NoValue:
        return False
    return True


def divide(top, bottom):
    if bottom == 0:
        raise NoValue
    return Fraction(top) / bottom


def power(base, exponent):
    return divide(1, base**-exponent) if exponent < 0 else base ** int(exponent)


class Writer:
    """A method returns an expression as its text and a function from names' values to its value."""

    def __init__(self, random):
        self.random = random
        self.definitions = {}

    def any(self, sort, names, depth):
        ways = [self.constant]
        if sort in names.values():
            ways += [self.name] * 3
        if depth > 0:
            own = {"int": self.number, "real": self.number, "bool": self.statement}
            ways = [own.get(sort, self.built)] * 6 + [
                self.choice,
                self.match,
                self.match,
                *ways[:3],
            ]
            if any(result == sort for _, result, _ in self.definitions.values()):
                ways += [self.call] * 4
        return self.random.choice(ways)(sort, names, depth - 1)

    def applied(self, template, function, *parts):
        text = template.format(*(text for text, _ in parts))
        return text, lambda values: function(*[run(values) for _, run in parts])

    def constant(self, sort, names, depth):
        if sort in CASES:
            return self.built(sort, {}, -1)
        choices = {"bool": [True, False], "int": [0, 1, 2], "real": [0, 1, -1, Fraction(1, 2)]}
        value = self.random.choice(choices[sort])
        return f"({value})".lower(), lambda values: value

    def name(self, sort, names, depth):
        name = self.random.choice([name for name in names if names[name] == sort])
        return name, lambda values: values[name]

    def built(self, sort, names, depth):
        cases = [*CASES[sort]]
        case = cases[0] if depth < 0 and self.random.random() < 0.7 else self.random.choice(cases)
        parts = [self.any(field, names, depth) for field in CASES[sort][case]]
        template = f"{case}({', '.join(['{}'] * len(parts))})" if parts else case
        return self.applied(template, lambda *fields: (case, *fields), *parts)

    def choice(self, sort, names, depth):
        (if_, test), (then, yes), (else_, no) = (
            self.any(s, names, depth) for s in ("bool", sort, sort)
        )
        return f"(if {if_} then {then} else {else_})", lambda v: yes(v) if test(v) else no(v)

    def number(self, sort, names, depth):
        ways = [
            ("({} + {})", operator.add, sort, sort),
            ("({} - {})", operator.sub, sort, sort),
            ("({} * {})", operator.mul, sort, sort),
            ("min({}, {})", min, sort, sort),
            ("floor({})", floor, "real"),
            ("[{}]", int, "bool"),
        ]
        if sort == "real":
            if FUNCTION in names.values() and self.random.random() < 0.6:
                function, argument = self.name(FUNCTION, names, 0), self.any("int", names, depth)
                return self.applied("{}({})", operator.call, function, argument)
            if self.random.random() < 0.2:
                return self.over_a_range(
                    *self.random.choice([("sum", sum), ("product", prod)]), names, depth
                )
            ways += [("({} / {})", divide, sort, sort)] * 2
            ways += [
                ("({}^min(2, max(-1, {})))", lambda a, n: power(a, min(2, max(-1, n))), sort, "int")
            ]
        template, function, *sorts = self.random.choice(ways)
        return self.applied(template, function, *(self.any(s, names, depth) for s in sorts))

    def statement(self, sort, names, depth):
        kind = self.random.choice(
            ["compare"] * 3 + ["join", "join", "same", "all", "not", "defined"]
        )
        if kind == "compare":
            sign, sides = self.random.choice([*RELATIONS]), self.two("real", names, depth)
            return self.applied(f"({{}} {sign} {{}})", RELATIONS[sign], *sides)
        if kind == "same":
            sides = self.two(self.random.choice([*CASES]), names, depth)
            return self.applied("({} is {})", operator.eq, *sides)
        if kind == "all":
            return self.over_a_range(
                *self.random.choice([("forall", all), ("exists", any)]), names, depth
            )
        if kind == "defined" and FUNCTION not in names.values():
            text, run = self.any("real", names, depth)
            return f"defined({text})", lambda values: has_value(run, values)
        if kind == "join":
            (left, first), (right, second) = self.two("bool", names, depth)
            word, run = self.random.choice(
                [
                    ("and", lambda v: first(v) and second(v)),
                    ("or", lambda v: first(v) or second(v)),
                    ("implies", lambda v: not first(v) or second(v)),
                ]
            )
            return f"({left} {word} {right})", run
        return self.applied("(not {})", operator.not_, self.any("bool", names, depth))

    def two(self, sort, names, depth):
        return [self.any(sort, names, depth), self.any(sort, names, depth)]

    def over_a_range(self, word, combine, names, depth):
        name, (end, last) = self.random.choice(NAMES), self.any("int", names, min(depth, 1))
        is_number = word in ("sum", "product")
        body, run = self.any("real" if is_number else "bool", names | {name: "int"}, depth)
        inside = f"{name} in 0..min(2, {end}): {body}"

        def value(values):
            return combine([run(values | {name: n}) for n in range(min(2, last(values)) + 1)])

        return f"{word}({inside})" if is_number else f"({word} {inside})", value

    def pattern(self, sort, bound, depth, case=None):
        """Its text, and a function that says whether a value fits and notes the parts it names."""
        kind = self.random.choice(["name", "name", "blank", "literal", "literal"])
        if case or (kind == "literal" and sort in CASES and depth > 0):
            case = case or self.random.choice([*CASES[sort]])
            parts = [self.pattern(field, bound, depth - 1) for field in CASES[sort][case]]

            def fits(value, found):
                pairs = zip(parts, value[1:], strict=True)
                return value[0] == case and all(fit(field, found) for (_, fit), field in pairs)

            return f"{case}({', '.join(text for text, _ in parts)})" if parts else case, fits
        if kind == "literal" and sort not in CASES:
            literal = self.random.choice([True, False] if sort == "bool" else [0, 1, -1])
            return str(literal).lower(), lambda value, found: value == literal
        name = self.random.choice(NAMES)
        if kind == "blank" or name in bound:
            return "_", lambda value, found: True
        bound[name] = sort

        def names(value, found):
            found[name] = value
            return True

        return name, names

    def match(self, sort, names, depth):
        """One arm for each constructor, so some values may fit no arm."""
        of = self.random.choice([*CASES])
        subject, arms = self.any(of, names, depth), []
        for case in self.random.sample([*CASES[of]], len(CASES[of])):
            pattern = self.pattern(of, bound := {}, 2, case)
            arms.append((*pattern, *self.any(sort, names | bound, depth)))
        if self.random.random() < 0.7:
            arms[-1] = ("_", lambda value, found: True, *self.any(sort, names, depth))

        def value(values):
            matched = subject[1](values)
            for _, fits, _, run in arms:
                if fits(matched, found := {}):
                    return run(values | found)
            raise NoValue

        listed = " ".join(f"case {pattern}: {result}" for pattern, _, result, _ in arms)
        return f"match {subject[0]} {listed} end", value

    def function(self, names, depth):
        name = self.random.choice(NAMES)
        body, run = self.any("real", names | {name: "int"}, depth)
        return f"(fun {name} in int: {body})", lambda values: lambda n: run(values | {name: n})

    def call(self, sort, names, depth):
        name = self.random.choice([n for n, (_, s, _) in self.definitions.items() if s == sort])
        sorts, _, compute = self.definitions[name]
        parts = [
            self.function(names, depth + 1) if s == FUNCTION else self.any(s, names, depth)
            for s in sorts
        ]
        text = f"{name}({', '.join(text for text, _ in parts)})"
        return text, lambda values: compute(
            values.get("context", {}), *[run(values) for _, run in parts]
        )

    def define(self, name, context=()):
        """A definition, which hides an earlier one of its name. It may use a context's names."""
        self.definitions.pop(name, None)
        sorts = self.random.choices([*SORTS, FUNCTION, FUNCTION], k=self.random.randint(1, 2))
        is_recursive = self.random.random() < 0.4
        result = "real" if is_recursive else self.random.choice(["real", "real", "bool", "Tree"])
        own = dict(zip(self.random.sample(NAMES, len(sorts)), sorts, strict=True))
        if is_recursive:
            own = {"n": "int"} | own
        visible = dict(context) | own
        body, run = self.any(result, visible, 2)
        if is_recursive:
            (step, add), base = self.any("real", visible, 1), run
            passed = {
                n: self.function(visible, 1) if s == FUNCTION else self.any(s, visible, 1)
                for n, s in own.items()
                if n != "n"
            }
            again = ", ".join(["min(n, 2) - 1", *(text for text, _ in passed.values())])
            body = f"if n <= 0 then {body} else {step} + {name}({again})"

            def run(values):
                if values["n"] <= 0:
                    return base(values)
                first, inner = add(values), {n: value(values) for n, (_, value) in passed.items()}
                return first + run(values | inner | {"n": min(values["n"], 2) - 1})

        def compute(outer, *arguments):
            return run(outer | {"context": outer} | dict(zip(own, arguments, strict=True)))

        self.definitions[name] = [*own.values()], result, compute
        declared = (f"{n}(int) in real" if s == FUNCTION else f"{n} in {s}" for n, s in own.items())
        return f"def {name}({', '.join(declared)}) in {result} = {body}"

    def claims(self, prefix, outer, count):
        """Each statement and its negation, as (id, text, whether it is true in every case)."""
        for number in range(count):
            flag = self.random.choice([name for name in NAMES if name != outer])
            names = {outer: "int", flag: "bool"}
            text, run = self.any("bool", names, 3)
            values = []
            for n, bit in product([0, 1], [False, True]):
                case = {outer: n, flag: bit, "context": {outer: n}}
                values.append(run(case) if has_value(run, case) else None)
            for word, wanted in (("", True), ("not", False)):
                id_ = f"{prefix}.{word}{number}"
                claim = f"claim {id_} in {prefix} for {flag} in bool show {word} {text}"
                yield id_, claim, all(value is wanted for value in values)


def random_project(seed, claims=3):
    """The files of two folders with the same file names, and whether each claim in them is true."""
    files, truths = {"types.spec": DATATYPES}, {}
    for folder in ("one", "two"):
        writer = Writer(random := Random(f"{seed} {folder}"))
        lower, upper = ([writer.define(name) for name in random.sample(DEFINED, n)] for n in (3, 1))
        outer = random.choice(NAMES)
        inner = writer.define(random.choice(DEFINED), {outer: "int"})
        stated = list(writer.claims(folder, outer, claims))
        truths |= {id_: truth for id_, _, truth in stated}
        context = f"context {folder} for {outer} in 0..1 {inner} end"
        files[f"{folder}/definitions.spec"] = "\n".join(["import types", *lower])
        main = ["import definitions", "import moments", *upper, context]
        files[f"{folder}/main.spec"] = "\n".join([*main, *(text for _, text, _ in stated)])
    return files, truths

rocheck 1

# How a claim about the built-in f is used at a formula that is a value of the datatype Formula.
#
# A claim holds for every f. So if it supposes is_f(...), and says nothing else of f, of its variables or of
# their distribution, it also holds wherever some f meets is_f(...). The kernel takes that step: a `use` of
# such a claim also gives it with can_be_f(...) in the place of is_f(...).

import distributions
import normal_form

# A function is given on any set of points, each with a mass and with a bit for each index.
sort Index
sort Point

# The variables of f are the indices that are `used`, a point z stands for the assignment seen(z), and under
# these names f is `target` and E[] follows `mass`.
opaque def is_f(target(Point), mass(Point), bit(Point, Index) in real, used(Index) in bool,
    name(variable) in Index, seen(Point) in assignment) =
  (forall u, v in variable: name(u) is name(v) implies u is v)
  and (forall r in Index: used(r) iff exists v in variable: name(v) is r)
  and (forall z in Point, v in variable: at(x(v), seen(z)) == bit(z, name(v)))
  and (forall z in Point: at(f, seen(z)) == target(z))
  and forall y in assignment: Pr[point is y] == sum(z in Point where seen(z) is y: mass(z))

# Some formula f and distribution meet is_f, for some `name` and `seen`.
builtin def can_be_f(target(Point), mass(Point), bit(Point, Index) in real, used(Index) in bool) in bool

# For `try`: how many members of a finite set come before s.
def rank(s in Finite) = count(t in Finite: first_where(fun r in Finite: r is s or r is t) is not s)

context presented
  for target(Point), share(Point), bit(Point, Index) in real, used(Index) in bool,
    name(variable) in Index, seen(Point) in assignment
  given presents: is_f(target, share, bit, used, name, seen)
  try f = "x1/2", Point = 2, Index = 2, name = fun v in variable: first_where(fun r in Index: true),
    seen = fun z in Point: first_where(fun y in assignment: rank(y) == rank(z)),
    used = fun r in Index: rank(r) == 0, target = fun z in Point: at(f, seen(z)),
    share = fun z in Point: Pr[point is seen(z)], bit = fun z in Point, r in Index: at(x(x1), seen(z))
end

rule target.possible "What f is, it can be" in presented
  show can_be_f(target, share, bit, used)

rule target.normal "f can be any read-once real formula in normal form, on the variables that it reads"
  for N in Formula, q(variable) in real
  given is_real(N) and read_once(N) and in_normal_form(N)
  given are_chances(q) and forall v in variable: uses(N, v) > 0 implies 0 < q(v) < 1
  show can_be_f(fun y in assignment: worth(N, y), fun y in assignment: mass(q, y),
    fun y in assignment, v in variable: at(x(v), y), fun v in variable: uses(N, v) > 0)
  try f = "a*b*c*e", q = fun v in variable: if uses(N, v) > 0 then p(v) else random(0, 1),
    N = Lin2(1/4, -1/4, 1/2, Var(a), Mul(Lin1(random(0, 1/2), 1/2, Var(b)), Lin1(1, -1, Var(c))))

rocheck 1

# Product distributions as §2 defines them: x(v) is 1 with probability q(v), which may be 0 or 1.
# The built-in E[] is the case q = p, where no variable is certain.

import formulas
import pairing

def are_chances(q(variable) in real) = forall v in variable: 0 <= q(v) <= 1
def chance_at(q(variable) in real, v in variable, y in assignment) = if at(x(v), y) == 1 then q(v) else 1 - q(v)
opaque def mass(q(variable) in real, y in assignment) = product(v in variable: chance_at(q, v, y))
# The expectation of e.
def mean_under(q(variable), e(assignment) in real) = sum(y in assignment: mass(q, y)*e(y))

claim distribution.mass "The masses are not negative, and add up to 1"
  for q(variable) in real
  given are_chances(q)
  show (forall y in assignment: mass(q, y) >= 0) and sum(y in assignment: mass(q, y)) == 1
  try q = p

claim distribution.independent "A variable is independent of whatever ignores it"
  for q(variable), e(assignment) in real, v in variable
  given forall y in assignment, bit in bool: e(fix(y, v, bit)) == e(y)
  show mean_under(q, fun y in assignment: at(x(v), y)*e(y)) == q(v)*mean_under(q, e)
  try e = fun y in assignment: at(f, fix(y, v, true))

# =============================================================================================
# The proofs, with the lemmas that they need

def mass_without(q(variable) in real, v in variable, y in assignment) =
  product(u in variable where u is not v: chance_at(q, u, y))

claim distribution.factor "A mass is one variable's factor times the others"
  for q(variable) in real, v in variable, y in assignment
  show mass(q, y) == chance_at(q, v, y)*mass_without(q, v, y)
  proof {
    only sum.take-out(fun u in variable: true, fun u in variable: chance_at(q, u, y), v)
    unfold mass
    by arithmetic
  }

claim distribution.others "The other factors depend on the other variables alone"
  for q(variable), r(variable) in real, v in variable, y, z in assignment
  given forall u in variable: u is not v implies q(u) == r(u) and at(x(u), y) == at(x(u), z)
  show mass_without(q, v, y) == mass_without(r, v, z)
  try r = q, z = fix(y, v, true)
  proof {
    only given, product.equal(fun u in variable: if u is not v then chance_at(q, u, y) else 1,
      fun u in variable: if u is not v then chance_at(r, u, z) else 1)
    by linear
  }

claim distribution.split "A mean, as a sum over the assignments that set one variable"
  for q(variable), e(assignment) in real, v in variable
  show mean_under(q, e) == sum(y in assignment: at(x(v), y)*mass_without(q, v, y)
    * (q(v)*e(y) + (1 - q(v))*e(fix(y, v, false))))
  proof {
    let flip = fun y in assignment: fix(y, v, at(x(v), y) == 0)
    let low = fun y in assignment: (1 - at(x(v), y))*mass(q, y)*e(y)
    have twice: forall y in assignment: flip(flip(y)) is y {
      only value.fix, formula.bit(v, y), value.assignment(flip(flip(y)), y)  by linear
    }
    have moved: sum(y in assignment: at(x(v), y)*mass(q, y)*e(y)) + sum(y in assignment: low(flip(y)))
        == sum(y in assignment: at(x(v), y)*mass_without(q, v, y)
          * (q(v)*e(y) + (1 - q(v))*e(fix(y, v, false)))) {
      pointwise at y
      have same: mass_without(q, v, flip(y)) == mass_without(q, v, y) {
        only value.fix, distribution.others(q, q, v, flip(y), y)  by linear
      }
      have flipped: at(x(v), flip(y)) == 1 - at(x(v), y)
          and (at(x(v), y) == 1 implies e(flip(y)) == e(fix(y, v, false))) {
        only value.fix, formula.bit(v, y)  by linear
      }
      only same, flipped, formula.bit(v, y), distribution.factor(q, v, y), distribution.factor(q, v, flip(y))
      by arithmetic
    }
    only twice, moved, sum.mirrored(low, flip)
    by arithmetic
  }

proof of distribution.independent {
  let on = fun y in assignment: at(x(v), y)*e(y)
  let spread = fun y in assignment: at(x(v), y)*mass_without(q, v, y)
  have same: sum(y in assignment: spread(y)*(q(v)*on(y) + (1 - q(v))*on(fix(y, v, false))))
      == q(v)*sum(y in assignment: spread(y)*(q(v)*e(y) + (1 - q(v))*e(fix(y, v, false)))) {
    pointwise at y
    have off: at(x(v), fix(y, v, false)) == 0 and e(fix(y, v, false)) == e(y) {
      only given, value.fix  by linear
    }
    only off, formula.bit(v, y)
    by arithmetic
  }
  only same, distribution.split(q, on, v), distribution.split(q, e, v)
  by arithmetic
}

# The sum does not depend on q(v). So each q(v) in turn can be made a bit of z, and then z has all the mass.
claim distribution.total "The masses add up to 1"
  for q(variable) in real, z in assignment
  show sum(y in assignment: mass(q, y)) == 1
  proof {
    induction on count(v in variable: q(v) != at(x(v), z))
    case certain: forall v in variable: q(v) == at(x(v), z) {
      have single: sum(y in assignment: mass(q, y)) == sum(y in assignment where y is z: 1) {
        pointwise at y
        have each: forall v in variable: chance_at(q, v, y) == [at(x(v), y) == at(x(v), z)] {
          only certain(v), formula.bit(v, y), formula.bit(v, z)  by arithmetic
        }
        only each, value.assignment(y, z),
          product.all(fun v in variable: at(x(v), y) == at(x(v), z), fun v in variable: chance_at(q, v, y))
        unfold mass
        by linear
      }
      only single, sum.single(fun y in assignment: 1, z)
      by arithmetic
    }
    obtain v in variable where differs: q(v) != at(x(v), z) { by logic }
    let r = fun u in variable: if u is v then at(x(v), z) else q(u)
    have fewer: 0 <= count(u in variable: r(u) != at(x(u), z)) < count(u in variable: q(u) != at(x(u), z)) {
      only differs, sum.take-out(fun u in variable: q(u) != at(x(u), z), q, v),
        product.same(fun u in variable: q(u) != at(x(u), z) and u is not v,
          fun u in variable: r(u) != at(x(u), z), q, q)
      by linear
    }
    have same: sum(y in assignment: at(x(v), y)*mass_without(q, v, y))
        == sum(y in assignment: at(x(v), y)*mass_without(r, v, y)) {
      pointwise at y
      have equal: mass_without(q, v, y) == mass_without(r, v, y) {
        only distribution.others(q, r, v, y, y)  by linear
      }
      only equal
      by arithmetic
    }
    only fewer, same, ih(r, z), distribution.split(q, fun y in assignment: 1, v),
      distribution.split(r, fun y in assignment: 1, v)
    by arithmetic
  }

claim product.unsigned "A product of factors that are not negative"
  for c(Finite) in bool, a(Finite) in real
  given forall t in Finite: a(t) >= 0
  show product(t in Finite where c(t): a(t)) >= 0
  proof {
    induction on count(t in Finite: c(t))
    case empty: forall t in Finite: not c(t) { only empty, sum.none(c, a)  by arithmetic }
    obtain s in Finite where member: c(s) and a(s) >= 0 { by logic }
    only given, member, sum.take-out(c, a, s), ih(fun t in Finite: c(t) and t is not s, a)
    by arithmetic
  }

proof of distribution.mass {
  obtain z in assignment where true { only nothing }
  have unsigned: forall y in assignment: mass(q, y) >= 0 {
    only given, product.unsigned(fun v in variable: true, fun v in variable: chance_at(q, v, y))
    unfold mass
    by linear
  }
  only unsigned, distribution.total(q, z)
  by arithmetic
}

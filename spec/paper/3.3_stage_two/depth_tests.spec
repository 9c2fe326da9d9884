rocheck 1

# Stage II's two tests for which of two gates is deeper (§3.3.2 and §3.3.3).

import estimates
import trees
import pairs

context testing in correlated
  opaque def called_lin(u, v in variable) = abs(That(u, v)) <= 8*tau
  opaque def type_test(u, v, w in variable) = distinct(u, v, w)
    and (called_lin(u, v) iff not called_lin(u, w)) and (called_lin(u, v) iff not called_lin(v, w))

  # As printed. It cannot fire where one of its three quotients has no value.
  opaque def quotient_test(u, v, w in variable) = distinct(u, v, w)
    and That(u, v) != 0 and That(u, w) != 0 and That(v, w) != 0
    and abs(Ehat(u, w) - Ehat(v, w)) <= 2*gamma
    and abs(Ehat(u, v) - Ehat(u, w)) > 2*gamma and abs(Ehat(u, v) - Ehat(v, w)) > 2*gamma

  # The edges that the learner draws: it runs the quotient test only on three pairs that it calls MUL.
  opaque def finding(u, v, w in variable) = type_test(u, v, w)
    or (not (called_lin(u, v) or called_lin(u, w) or called_lin(v, w)) and quotient_test(u, v, w))
end

# g(u, v) is deeper than the one gate where x(w) meets x(u) and x(v).
def meet_first(u, v, w in variable) = g(u, w) is g(v, w) and deeper(g(u, v), g(u, w))
def differ_in_type(a, b in node) = is_lin(a) iff not is_lin(b)

claim ro.triple "Of the three gates where three variables meet, two are the same" in correlated
  source "§3.3"
  let lowest(u, v, w in variable) = meet_first(u, v, w) and g(u, v) is not g(u, w) and feeds(g(u, v), g(u, w))
  show (g(i, j) is g(i, k) and g(i, k) is g(j, k)) or lowest(i, j, k) or lowest(i, k, j) or lowest(j, k, i)

# ---------------------------------------------------------------------------------------------
# The type test

claim ro.type.sound "The type test is right whenever it fires"
  source "§3.3.2"
  parts ro.type.sound.edge, ro.type.sound.path

claim ro.type.sound.edge "An edge of the type test leads from a deeper gate" in testing
  source "§3.3.2"
  given type_test(i, j, k)
  show g(i, k) is g(j, k) and deeper(g(i, j), g(i, k))
  try f = "(x1 + x2)/2 * x3", i = x1, j = x2, k = x3

claim ro.type.sound.path "So does a path of one such edge or more" in testing
  source "§3.3.2"
  for y, z in variable
  given type_test(i, j, k) and has_path(type_test, i, k, y, z)
  show deeper(g(i, j), g(y, z))
  try f = "((x1 + x2)/2 * x3 + x4)/2", i = x1, j = x2, k = x3, y = x4, z = x3

claim ro.lemma3.1 "Gates of different types are ordered by one edge" in testing
  source "§3.3.2, Lemma 3(1)"
  given deeper(g(i, j), g(i, k)) and g(i, k) is g(j, k) and differ_in_type(g(i, j), g(i, k))
  show type_test(i, j, k) and has_path(type_test, i, j, i, k)
  try f = "(x1 + x2)/2 * x3", i = x1, j = x2, k = x3

claim ro.lemma3.2 "Gates of one type are ordered through a gate of the other type" in testing
  source "§3.3.2, Lemma 3(2)"
  given deeper(g(i, j), g(i, k)) and g(i, k) is g(j, k) and not differ_in_type(g(i, j), g(i, k))
  given between(g(i, j), g(i, l), g(i, k)) and differ_in_type(g(i, j), g(i, l))
  show type_test(i, j, l) and type_test(i, l, k) and has_path(type_test, i, j, i, k)
  try f = "((x1 + x2)/2 * x3 + x4)/2", i = x1, j = x2, l = x3, k = x4

claim ro.type.residual "The type test misses only MUL gates with unary LIN gates between" in testing
  source "§3.3.2"
  for a in node
  given deeper(g(i, j), g(i, k)) and g(i, k) is g(j, k) and not has_path(type_test, i, j, i, k)
  show is_mul(g(i, j)) and is_mul(g(i, k))
    and (between(g(i, j), a, g(i, k)) implies is_mul(a) or (is_lin(a) and is_unary(a)))
  try f = "x1 * x2 * x3"

# ---------------------------------------------------------------------------------------------
# The quotient test

claim ro.quotient.sound "The quotient test run on every triple, LIN pairs included" in testing
  source "§3.3.3"
  note "At a LIN gate the estimated quotient is a division by noise, so the test can fire on three variables"
    "that meet at one gate. The section is about MUL gates, but its algorithm tests every ordered triple."
    "Theorem 1 stands once the test is kept to MUL pairs."
  given quotient_test(i, j, k)
  show deeper(g(i, j), g(i, k)) and g(i, k) is g(j, k) and E(i, j) != E(i, k) and E(i, k) == E(j, k)
  expect refuted
  severity error
  try f = "(x1 + x2 + x3)/3", p(x1) = 1/2, p(x2) = 1/2, p(x3) = 1/2, i = x1, j = x2, k = x3,
    eps = 1/2, n = 3, Ef = E[f], phat = p, Efx = fun v in variable: E[f*x(v)],
    Efxx = fun u, v in variable: E[f*x(u)*x(v)] + (if u is x3 or v is x3 then tau else -tau)

claim ro.quotient.sound.fixed "The quotient test is right whenever it fires on three MUL pairs" in testing
  source "§3.3.3"
  note "The repair runs the test only where all three pairs are called MUL, as the learner does."
  given not (called_lin(i, j) or called_lin(i, k) or called_lin(j, k))
  given quotient_test(i, j, k)
  show deeper(g(i, j), g(i, k)) and g(i, k) is g(j, k) and E(i, j) != E(i, k) and E(i, k) == E(j, k)
  try f = "x3 * (1 + x1*x2)/2", i = x1, j = x2, k = x3

# =============================================================================================
# The proofs, with the lemmas that they need

proof of ro.triple {
  only tree.triple(i, j, k), tree.triple(i, k, j), tree.pair(i, j), tree.pair(i, k), tree.pair(j, k),
    tree.level(g(i, j), g(i, k)), tree.level(g(i, k), g(i, j)), tree.level(g(j, k), g(j, i))
  by logic
}

claim ro.triple.first "Two variables meet first just if their gate feeds another"
  for u, v, w in variable
  show (deeper(g(u, v), g(u, w)) iff feeds(g(u, v), g(u, w)))
    and (meet_first(u, v, w) iff feeds(g(u, v), g(u, w)))
  proof {
    only tree.triple(u, v, w), tree.level(g(u, v), g(u, w)), tree.level(g(u, w), g(u, v))  by logic
  }

claim ro.triple.odd "A gate that is neither of the other two feeds them"
  for u, v, w in variable
  given g(u, v) is not g(u, w) and g(u, v) is not g(v, w)
  show feeds(g(u, v), g(u, w))

claim ro.type.called "The learner calls each gate by its true type" in testing
  show (called_lin(i, j) iff is_lin(g(i, j))) and (is_mul(g(i, j)) iff not is_lin(g(i, j)))
  proof { only ro.type.decide(i, j)  unfold called_lin  by linear }

claim ro.type.fires "When the type test fires" in testing
  for u, v, w in variable
  show type_test(u, v, w) iff distinct(u, v, w) and feeds(g(u, v), g(u, w))
    and differ_in_type(g(u, v), g(u, w))
  proof {
    only ro.type.called(u, v), ro.type.called(u, w), ro.type.called(v, w), ro.triple.odd(u, v, w),
      tree.triple(u, v, w)
    unfold type_test
    by logic
  }

proof of ro.type.sound.edge { only given, ro.type.fires(i, j, k), ro.triple.first(i, j, k)  by logic }

proof of ro.type.sound.path {
  have up: forall r, s, t in variable: type_test(r, s, t) implies feeds(g(r, s), g(r, t)) {
    only ro.type.fires(r, s, t)  by logic
  }
  only given, up, up(i, j, k), pairs.climbs(type_test, i, k, y, z), tree.pair(i, k),
    tree.level(g(i, j), g(i, k)), tree.level(g(i, k), g(y, z))
  by logic
}

proof of ro.lemma3.1 {
  only given, ro.type.fires(i, j, k), ro.triple.first(i, j, k), pairs.steps(type_test, i, j, k)  by logic
}

proof of ro.lemma3.2 {
  only given, ro.type.fires(i, j, l), ro.type.fires(i, l, k), pairs.steps(type_test, i, j, l),
    pairs.steps(type_test, i, l, k), pairs.join(type_test, i, j, i, l, i, k)
  by logic
}

proof of ro.type.residual {
  have ends: feeds(x(i), g(i, j)) and feeds(g(i, j), g(i, k)) and not differ_in_type(g(i, j), g(i, k)) {
    only given, ro.lemma3.1, ro.triple.first(i, j, k), tree.pair(i, j)  by logic
  }
  have alike: forall b in node:
    between(g(i, j), b, g(i, k)) and not is_unary(b) implies not differ_in_type(g(i, j), b) {
    obtain w in variable where meets: w is not i and g(i, w) is b {
      use ends, tree.split(b, i), tree.order  by logic
    }
    only given, ends, meets, ro.lemma3.2(i, j, k, w), tree.order
    by logic
  }
  have mul: not is_lin(g(i, j)) {
    only ends, alike(parent(g(i, j))), tree.parent(g(i, j)), tree.binary(parent(g(i, j))), tree.layers,
      tree.order
    by logic
  }
  only ends, mul, alike(a), tree.pair(i, j), tree.pair(i, k), tree.fed(g(i, j), a)
  by logic
}

claim ro.quotient.estimate "At a MUL gate the estimated quotient is within gamma of chi" in testing
  given is_mul(g(i, j))
  show T(i, j) != 0 and That(i, j) != 0 and E(i, j) == chi(g(i, j))
    and abs(Ehat(i, j) - chi(g(i, j))) <= gamma
  proof { only given, ro.quotient.divisors(i, j), ro.lemma6.fixed(i, j), ro.lemma11.1(i, j)  by linear }

proof of ro.quotient.sound.fixed {
  only given, ro.type.called(i, j), ro.type.called(i, k), ro.type.called(j, k), ro.quotient.estimate(i, j),
    ro.quotient.estimate(i, k), ro.quotient.estimate(j, k), ro.triple.odd(i, j, k), ro.triple.first(i, j, k)
  unfold quotient_test
  by linear
}

claim ro.finding.sound "The learner's G0 meets the standing assumption of §3.3.4" in testing
  for u, v, w in variable
  given finding(u, v, w)
  show distinct(u, v, w) and deeper(g(u, v), g(u, w))
  proof {
    have apart: distinct(u, v, w) { only given  unfold finding, type_test, quotient_test  by linear }
    only given, apart, ro.type.sound.edge(u, v, w), ro.quotient.sound.fixed(u, v, w)
    unfold finding
    by linear
  }
  try f = "x3 * (1 + x1*x2)/2", u = x1, v = x2, w = x3

claim ro.finding.complete "The quotient test orders MUL gates whose chi are far apart" in testing
  given is_mul(g(i, j)) and is_mul(g(i, k)) and feeds(g(i, j), g(i, k))
  given abs(chi(g(i, j)) - chi(g(i, k))) > 4*gamma
  show finding(i, j, k)
  proof {
    only given, tree.triple(i, j, k), ro.type.called(i, j), ro.type.called(i, k), ro.type.called(j, k),
      ro.quotient.estimate(i, j), ro.quotient.estimate(i, k), ro.quotient.estimate(j, k)
    unfold finding, quotient_test
    by linear
  }
  try f = "x3 * (1 + x1*x2)/2", i = x1, j = x2, k = x3

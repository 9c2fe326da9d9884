rocheck 1

# The error of a product of two estimators (§3.4, Case 2 of the induction): (15) to (17).

import canonical
import constants

# Two subformulas on disjoint variables, each with any real-valued estimator on its own variables.
context estimators
  for g1, g2 in node, ghat1(assignment), ghat2(assignment) in real
  given apart: forall u in variable: not (inside(x(u), g1) and inside(x(u), g2))
  given own1: forall y, z in assignment: agree_in(g1, y, z) implies ghat1(y) == ghat1(z)
  given own2: forall y, z in assignment: agree_in(g2, y, z) implies ghat2(y) == ghat2(z)
  def d1 = E[abs(g1 - ghat1(point))] latex "d_1"
  def d2 = E[abs(g2 - ghat2(point))] latex "d_2"
  def product_error = E[abs(g1*g2 - ghat1(point)*ghat2(point))]
  try g1 = first_where(fun a in node: is_mul(parent(a))),
    g2 = first_where(fun a in node: is_input(a, parent(g1)) and a is not g1),
    ghat1 = fun y in assignment: 2*at(g1, y)^2 - E[g2], ghat2 = fun y in assignment: at(g2, y) - E[g1]^3
end

claim ro.eq15 "A missing absolute value in (15)" in estimators
  source "§3.4, Case 2, (15)"
  note "The first mean lacks an absolute value. An estimator can be negative."
  for e, ehat in real
  given e != 0 and ehat != 0
  show E[abs(e/ehat*ghat1(point)*ghat2(point) - g1*g2)]
    <= abs(1 - e/ehat)*E[ghat1(point)*ghat2(point)] + product_error
  expect refuted
  severity typo
  try f = "a*b", p(a) = 1/2, p(b) = 1/2, g1 = parent(x(a)), g2 = parent(x(b)), e = 3, ehat = 2,
    ghat1 = fun y in assignment: 2*at(g1, y) - 1, ghat2 = fun y in assignment: at(g2, y)

claim ro.eq15.fixed "The error at a MUL gate, in two terms" in estimators
  source "§3.4, Case 2, (15)"
  note "The repair adds the absolute value. The bound that (16) gives still holds for it."
  for e, ehat in real
  given e != 0 and ehat != 0
  show E[abs(e/ehat*ghat1(point)*ghat2(point) - g1*g2)]
    <= abs(1 - e/ehat)*E[abs(ghat1(point)*ghat2(point))] + product_error

claim ro.eq16.ratio "The relative error of a quotient"
  source "§3.4, Case 2, first steps of (16)"
  note "The paper multiplies each side by the mean of the two estimators' product, which may be negative."
    "The repair of (15) puts an absolute value there."
  for e, ehat in real
  given e != 0 and abs(e - ehat) <= abs(e)/2
  show abs(1 - e/ehat) == abs(e - ehat)/abs(ehat)
    <= abs(e - ehat)/(abs(e) - abs(e - ehat)) <= 2*abs(e - ehat)/abs(e)

claim ro.eq16 "A misprint of g1*g1 for g1*g2 in (16)" in estimators
  source "§3.4, Case 2, (16)"
  note "The last mean has g1*g1 for g1*g2, and the next display has it right. Our copy was extracted from a"
    "PDF, and may be at fault."
  for K, ehat in real
  let e = K*E[g1]*E[g2]
  given e != 0 and ehat != 0 and abs(e - ehat) <= abs(e)/2
  show abs(e - ehat)/abs(ehat)*E[ghat1(point)*ghat2(point)] <= 2*abs(e - ehat)/(abs(K)*E[g1]*E[g2])
    * (E[g1]*E[g2] + E[abs(g1*g1 - ghat1(point)*ghat2(point))])
  expect refuted
  severity typo
  try f = "a*b", p(a) = 1/2, p(b) = 1/2, g1 = parent(x(a)), g2 = parent(x(b)), K = 1, ehat = 1/8,
    ghat1 = fun y in assignment: at(g1, y), ghat2 = fun y in assignment: 1

claim ro.eq16.fixed "The first term of (15)" in estimators
  source "§3.4, Case 2, (16)"
  note "The repair reads g1*g2. The middle term is the one that the repair of (15) needs."
  for K, ehat in real
  let e = K*E[g1]*E[g2]
  given e != 0 and ehat != 0 and abs(e - ehat) <= abs(e)/2
  show abs(e - ehat)/abs(ehat)*E[ghat1(point)*ghat2(point)]
    <= abs(e - ehat)/abs(ehat)*E[abs(ghat1(point)*ghat2(point))]
    <= 2*abs(e - ehat)/(abs(K)*E[g1]*E[g2]) * (E[g1]*E[g2] + product_error)
  try ehat = K*E[g1]*E[g2]*random(1/2, 3/2)

claim ro.stage3.product-error "The error of a product, from the errors of its factors" in estimators
  source "§3.4, Case 2"
  show product_error <= E[g1]*d2 + E[g2]*d1 + d1*d2

# ---------------------------------------------------------------------------------------------
# The arithmetic of Case 2. `unit` is eps0/(16n), and `drift` is 36*gamma*n/beta.

claim ro.eq17 "The inductive bounds, put into the bound at a MUL gate" in constants
  source "§3.4, Case 2, (17)"
  for s1, s2, d1, d2 in real
  given s1 >= 1 and s2 >= 1 and 0 <= d1 <= (2*s1 - 1)*unit and 0 <= d2 <= (2*s2 - 1)*unit
  let s = s1 + s2 + 1
  show drift + (1 + drift)*(d1 + d2) + (1 + drift/beta)*d1*d2
    <= drift + (1 + drift)*(2*s1 + 2*s2 - 2)*unit + (1 + drift/beta)*4*s1*s2*unit^2
    <= (2*s - 1)*unit + drift*(1 + s*eps0/(8*n)) + s1*s2*eps0^2/(32*n^2) - 3*unit
  try d1 = (2*s1 - 1)*unit*random(0, 1), d2 = (2*s2 - 1)*unit*random(0, 1)

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.abs.product "The size of a product"
  for a, b in real
  show abs(a*b) == abs(a)*abs(b)

proof of ro.eq15.fixed {
  pointwise at y
  only ro.abs.product(1 - e/ehat, ghat1(y)*ghat2(y))
  by linear
}

proof of ro.eq16.fixed {
  have positive: E[g1] > 0 and E[g2] > 0 { only ro.gain.range(g1), ro.gain.range(g2) }
  have size: abs(e) == abs(K)*E[g1]*E[g2] != 0 { only positive, given }
  let both = E[abs(ghat1(point)*ghat2(point))]
  have signed: E[ghat1(point)*ghat2(point)] <= E[abs(ghat1(point)*ghat2(point))] { pointwise  only nothing }
  have least: 0 <= E[abs(ghat1(point)*ghat2(point))] { pointwise  only nothing }
  have most: E[abs(ghat1(point)*ghat2(point))] <= E[g1*g2] + product_error {
    pointwise at y
    only ro.gain.range(g1, y), ro.gain.range(g2, y)
  }
  let low = abs(e - ehat)/abs(ehat)
  let high = 2*abs(e - ehat)/(abs(K)*E[g1]*E[g2])
  have ratio: 0 <= low <= high { only low, high, size, given, ro.eq16.ratio(e, ehat) }
  have scaled: low*E[ghat1(point)*ghat2(point)] <= low*E[abs(ghat1(point)*ghat2(point))]
      <= high*(E[g1]*E[g2] + product_error) {
    only ratio, signed, least, most,
      ro.estimators.independent(fun r, s in real: r, fun r, s in real: r)
  }
  only scaled, low, high
  by logic
}

claim ro.estimators.independent "What is computed from the two sides is independent" in estimators
  for left(real, real), right(real, real) in real
  show E[left(g1, ghat1(point))*right(g2, ghat2(point))]
    == E[left(g1, ghat1(point))]*E[right(g2, ghat2(point))]
  proof {
    let first = fun y in assignment: left(at(g1, y), ghat1(y))
    let second = fun y in assignment: right(at(g2, y), ghat2(y))
    let chosen = fun u in variable: inside(x(u), g1)
    have one: depends_only(first, chosen) {
      only own1, ro.gate.local(g1, _, _)  unfold depends_only, agree_in  by logic
    }
    have other: depends_only(second, fun u in variable: not chosen(u)) {
      only own2, apart, ro.gate.local(g2, _, _)  unfold depends_only, agree_in  by logic
    }
    only one, other, mean.independent(first, second, chosen)
    by arithmetic
  }

proof of ro.stage3.product-error {
  have split: product_error <= E[g1*abs(g2 - ghat2(point))] + E[abs(g1 - ghat1(point))*g2]
      + E[abs(g1 - ghat1(point))*abs(g2 - ghat2(point))] {
    pointwise at y
    have positive: at(g1, y) >= 0 and at(g2, y) >= 0 { only ro.gain.range(g1, y), ro.gain.range(g2, y) }
    only positive
  }
  let truth = fun r, s in real: r
  let error = fun r, s in real: abs(r - s)
  only split, ro.estimators.independent(truth, error), ro.estimators.independent(error, truth),
    ro.estimators.independent(error, error)
  by arithmetic
}

claim ro.estimators.scaled "(15) and (16) together" in estimators
  for K, ehat in real
  let e = K*E[g1]*E[g2]
  let D = E[g1]*d2 + E[g2]*d1 + d1*d2
  given e != 0 and ehat != 0 and abs(e - ehat) <= abs(e)/2
  show E[abs(e/ehat*ghat1(point)*ghat2(point) - g1*g2)] <= 2*abs(e - ehat)*(E[g1]*E[g2] + D)/abs(e) + D
  try ehat = K*E[g1]*E[g2]*random(1/2, 3/2)
  proof {
    have size: abs(e) == abs(K)*E[g1]*E[g2] { only nothing }
    have ratio: abs(1 - e/ehat) == abs(e - ehat)/abs(ehat) { only given, ro.eq16.ratio(e, ehat)  by logic }
    let high = 2*abs(e - ehat)/abs(e)
    have first: abs(1 - e/ehat)*E[abs(ghat1(point)*ghat2(point))] <= high*(E[g1]*E[g2] + product_error) {
      only given, size, ratio, high, ro.eq16.fixed(K, ehat)  by logic
    }
    have unsigned: high >= 0 { only high, given }
    have more: high*product_error <= high*D { only unsigned, ro.stage3.product-error }
    have total: E[abs(e/ehat*ghat1(point)*ghat2(point) - g1*g2)] <= high*(E[g1]*E[g2] + D) + D {
      only given, first, more, ro.eq15.fixed(e, ehat), ro.stage3.product-error  by linear
    }
    have same: high*(E[g1]*E[g2] + D) == 2*abs(e - ehat)/abs(e)*(E[g1]*E[g2] + D) { only high  by logic }
    only given, total, same
    by linear
  }

claim ro.combine.numbers "Combining the bounds at a MUL gate, for any numbers"
  for miss, K, m1, m2, d1, d2, beta, drift in real
  let D = m1*d2 + m2*d1 + d1*d2
  given 0 < m1 <= 1 and 0 < m2 <= 1 and d1 >= 0 and d2 >= 0 and beta > 0 and 0 <= 2*miss <= drift*beta
  given K >= beta and K*m1 >= beta and K*m2 >= beta and K*m1*m2 >= beta^2
  show 2*miss*(m1*m2 + D)/(K*m1*m2) == 2*miss/K*(1 + d1/m1 + d2/m2 + d1*d2/(m1*m2))
    and 2*miss/K*(1 + d1/m1 + d2/m2 + d1*d2/(m1*m2)) + D
      <= drift + (1 + drift)*(d1 + d2) + (1 + drift/beta)*d1*d2
  try beta = abs(K)*m1*m2, miss = drift*beta/2
  proof {
    have positive: K > 0 and m1 > 0 and m2 > 0 and beta > 0 and d1 >= 0 and d2 >= 0 and d1*d2 >= 0
      and 0 <= 2*miss <= drift*beta
    have top: 2*miss/K <= drift {
      only positive, ro.combine.term(2*miss, K, drift, beta, 1), given  by linear
    }
    have left: 2*miss/(K*m1)*d1 <= drift*d1 {
      only given, ro.combine.term(2*miss, K*m1, drift, beta, d1)  by linear
    }
    have right: 2*miss/(K*m2)*d2 <= drift*d2 {
      only given, ro.combine.term(2*miss, K*m2, drift, beta, d2)  by linear
    }
    have square: beta^2 > 0 and 2*miss <= drift/beta*beta^2 { only positive }
    have both: 2*miss/(K*m1*m2)*(d1*d2) <= drift/beta*(d1*d2) {
      only given, positive, square, ro.combine.term(2*miss, K*m1*m2, drift/beta, beta^2, d1*d2)  by linear
    }
    have rest: m1*d2 <= d2 and m2*d1 <= d1 { only given }
    have same: 2*miss*(m1*m2 + D)/(K*m1*m2) == 2*miss/K*(1 + d1/m1 + d2/m2 + d1*d2/(m1*m2))
      == 2*miss/K + 2*miss/(K*m1)*d1 + 2*miss/(K*m2)*d2 + 2*miss/(K*m1*m2)*(d1*d2) {
      only positive  by cutoff
    }
    only same, top, left, right, both, rest
    by linear
  }

claim ro.combine.term "A small number over a large one"
  for top, bottom, ratio, least, scale in real
  given 0 <= top <= ratio*least and bottom >= least > 0 and scale >= 0
  show top/bottom*scale <= ratio*scale

claim ro.const.drift-small "The relative error at a MUL gate is at most beta" in constants
  show 36*gamma*n == drift*beta and drift/beta <= 1 and drift <= unit
  proof {
    have both: 36*gamma*n == drift*beta { only nothing  unfold drift }
    have ratio: drift/beta <= 1 { only both, ro.const.half-beta2 }
    have small: drift <= unit { only ro.const.drift, n_positive  unfold unit }
    only both, ratio, small
  }

proof of ro.eq17 {
  have units: s*eps0/(8*n) == 2*s*unit and s1*s2*eps0^2/(32*n^2) == 8*s1*s2*unit^2 {
    only n_positive  unfold unit
  }
  have ratio: 0 <= drift/beta <= 1 { only ro.const.drift-small }
  have both: 0 <= d1*d2 <= 4*s1*s2*unit^2 { only given }
  have linear: (1 + drift)*(d1 + d2) <= (1 + drift)*(2*s1 + 2*s2 - 2)*unit { only given }
  have quadratic: (1 + drift/beta)*d1*d2 <= (1 + drift/beta)*4*s1*s2*unit^2 <= 8*s1*s2*unit^2 {
    only both, ratio
  }
  have spare: drift*unit > 0 and drift*(1 + s*eps0/(8*n)) == drift*(1 + 2*s*unit) { only units }
  only units, linear, quadratic, spare
  by linear
}

claim ro.const.case2 "The bound at a MUL gate is the inductive bound" in constants
  for s1, s2, d1, d2 in real
  given s1 >= 1 and s2 >= 1 and 0 <= d1 <= (2*s1 - 1)*unit and 0 <= d2 <= (2*s2 - 1)*unit
  given s1 + s2 + 1 <= 4*n
  show drift + (1 + drift)*(d1 + d2) + (1 + drift/beta)*d1*d2 <= (2*(s1 + s2 + 1) - 1)*unit
  try d1 = (2*s1 - 1)*unit*random(0, 1), d2 = (2*s2 - 1)*unit*random(0, 1)
  proof {
    have units: eps0/(16*n) == unit and eps0/(8*n) == 2*unit { only n_positive  unfold unit }
    only given, units, ro.eq17, ro.const.case2-linear(s1 + s2 + 1), ro.const.case2-quadratic
    by linear
  }

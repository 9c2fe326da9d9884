rocheck 1

# The estimates that the learner takes from its sample, and how accurate they are (§3.2 to §3.3.3).

import core
import constants

def within(low, y, high in real) = max(low, min(y, high))

# The standing assumption from §3.2 on: every sample mean is within tau of its expectation.
context accurate in constants
  for Ef, phat(variable), Efx(variable), Efxx(variable, variable) in real
  given at_most_n: count(v in variable: true) <= n
  given Ef_close: 0 <= Ef <= 1 and abs(Ef - E[f]) <= tau
  given phat_close: forall v in variable: 0 <= phat(v) <= 1 and abs(phat(v) - p(v)) <= tau
  given Efx_close: forall v in variable: 0 <= Efx(v) <= 1 and abs(Efx(v) - E[f*x(v)]) <= tau
  given Efxx_close: forall u, v in variable: u is not v implies
    0 <= Efxx(u, v) <= 1 and abs(Efxx(u, v) - E[f*x(u)*x(v)]) <= tau
  given Efxx_symmetric: forall u, v in variable: Efxx(u, v) == Efxx(v, u)

  opaque def Craw(v in variable) = Efx(v) - Ef*phat(v) latex "\tilde C_{#1}"
  opaque def Traw(u, v in variable) =
    Efxx(u, v) - Efx(u)*phat(v) - Efx(v)*phat(u) + Ef*phat(u)*phat(v) latex "\tilde T_{#1#2}"
  opaque def Chat(v in variable) = within(-1, Craw(v), 1) latex "\hat C_{#1}"
  opaque def That(u, v in variable) = within(-1, Traw(u, v), 1) latex "\hat T_{#1#2}"
  opaque def Ehat(u, v in variable) = Chat(u)*Chat(v)/That(u, v) latex "\hat E_{#1#2}"
  opaque def is_correlated(v in variable) = abs(Chat(v)) >= beta + 3*tau

  try n = count(v in variable: true),
    Ef = within(0, E[f] + random(-tau, tau), 1),
    phat = fun v in variable: within(0, p(v) + random(-tau, tau), 1),
    Efx = fun v in variable: within(0, E[f*x(v)] + random(-tau, tau), 1),
    Efxx = fun u, v in variable:
      within(0, E[f*x(u)*x(v)] + (phat(u) - p(u))*(phat(v) - p(v))/tau, 1)
end

# From §3.3 on, f stands for what Stage I leaves of the target.
context correlated in accurate
  given all_correlated: forall v in variable: is_correlated(v)
  try eps = 4/sum(v in variable: 1/abs(C(v)))
end

claim ro.const.correlated "Six bounds on the constants hold once every variable is correlated" in correlated
  note "Each fails for a large eps, but then no variable is correlated, and Stage I ends the run."
  show beta^2 - 8*tau > 8*tau and 14*tau/(beta^2 - 8*tau) <= gamma
    and 4*tau/(beta - tau) <= 18*gamma*n and tau <= 18*gamma*n
    and 2*tau <= beta/2 and 10*tau/beta <= eps0/(16*n)

claim ro.clamp.range "The moments lie between -1 and 1"
  source "§3.3"
  show abs(C(i)) <= 1 and abs(T(i, j)) <= 1

claim ro.clamp "Clamping the estimates never increases their error"
  source "§3.3"
  for v in variable, c, t in real
  show abs(C(i)) <= 1 and abs(within(-1, c, 1) - C(i)) <= abs(c - C(i))
    and (v is not i implies abs(T(i, v)) <= 1 and abs(within(-1, t, 1) - T(i, v)) <= abs(t - T(i, v)))

claim ro.eq10 "The estimate of a covariance is within 3 tau" in accurate
  source "§3.2, (10)"
  show abs(C(i) - Chat(i))
    <= abs(E[f*x(i)] - Efx(i)) + Ef*abs(p(i) - phat(i)) + p(i)*abs(E[f] - Ef) <= 3*tau

claim ro.stage1.threshold "What the threshold says of the true covariance" in accurate
  source "§3.2"
  show (is_correlated(i) implies abs(C(i)) >= beta)
    and (not is_correlated(i) implies abs(C(i)) <= beta + 6*tau)

claim ro.trivariance.error "The estimate of a trivariance is within 8 tau" in accurate
  source "§3.3"
  show abs(That(i, j) - T(i, j)) <= 8*tau

claim ro.type.decide "The threshold 8 tau tells the type of every gate" in correlated
  source "§3.3.1"
  show (is_lin(g(i, j)) implies abs(That(i, j)) <= 8*tau)
    and (is_mul(g(i, j)) implies abs(T(i, j)) >= beta^2 and abs(That(i, j)) >= beta^2 - 8*tau)
    and (is_lin(g(i, j)) iff abs(That(i, j)) <= 8*tau) and (is_mul(g(i, j)) iff abs(That(i, j)) > 8*tau)

claim ro.lemma5 "The error of a quotient"
  source "§3.3.3, Lemma 5"
  for a, ahat, b, bhat in real
  given b != 0 and bhat != 0
  show abs(ahat/bhat - a/b) <= abs(ahat - a)/abs(bhat) + abs(a/b)*abs(bhat - b)/abs(bhat)

claim ro.lemma6.numerator "The errors in the parts of a quotient add up to 14 tau" in correlated
  source "§3.3.3, proof of Lemma 6"
  show abs(C(i)*C(j) - Chat(i)*Chat(j)) <= abs(C(i) - Chat(i)) + abs(C(j) - Chat(j))
    and abs(C(i) - Chat(i)) + abs(C(j) - Chat(j)) + abs(T(i, j) - That(i, j)) <= 14*tau

claim ro.lemma6 "Lemma 6 without the hypothesis that the pair meets at a MUL gate" in correlated
  source "§3.3.3, Lemma 6"
  note "Where the two variables meet at a LIN gate the trivariance is 0, and the quotient has no value."
  show abs(E(i, j) - Ehat(i, j)) <= gamma
  expect refuted
  severity condition

claim ro.lemma6.fixed "The estimate of a quotient is within gamma" in correlated
  source "§3.3.3, Lemma 6"
  note "The repair adds the hypothesis of Lemma 4."
  given is_mul(g(i, j))
  show abs(E(i, j) - Ehat(i, j)) <= gamma

claim ro.quotient.same-gate "Pairs that meet at one MUL gate have one quotient" in correlated
  source "§3.3.3"
  note "The paper does not repeat Lemma 4's hypothesis that the gate is a MUL gate: see ro.lemma6."
  given g(i, k) is g(j, k) and is_mul(g(i, k))
  show E(i, k) == E(j, k) and abs(Ehat(i, k) - Ehat(j, k)) <= 2*gamma

claim ro.quotient.failure "If the quotient test is silent, the three estimates are close"
  source "§3.3.3"
  note "Stated for any three numbers, which covers the three estimates wherever they have values."
  for a, b, c, gamma in real
  given [abs(a - b) <= 2*gamma] + [abs(a - c) <= 2*gamma] + [abs(b - c) <= 2*gamma] >= 2
  show abs(a - b) <= 4*gamma and abs(a - c) <= 4*gamma and abs(b - c) <= 4*gamma

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.moments.range "The means that a sample shows lie between 0 and 1"
  show 0 <= E[f] <= 1 and 0 <= E[f*x(i)] <= 1

claim ro.estimate.product "The error of a product of two numbers of size at most 1"
  for a, ahat, b, bhat in real
  given abs(a) <= 1 and abs(bhat) <= 1
  show abs(a*b - ahat*bhat) <= abs(a - ahat) + abs(b - bhat)
  proof {
    have abs(a*(b - bhat)) <= abs(b - bhat)
    have abs(bhat*(a - ahat)) <= abs(a - ahat)
    by linear
  }

claim ro.estimate.clamp "Clamping toward a range that holds the truth does no harm"
  for truth, estimate in real
  given abs(truth) <= 1
  show abs(within(-1, estimate, 1) - truth) <= abs(estimate - truth)

proof of ro.clamp { only ro.covariance.range(i), ro.clamp.range(i, v)  by linear }

claim ro.covariance.range "A covariance is at most a quarter in size"
  show abs(C(i)) <= 1/4

proof of ro.eq10 {
  only Ef_close, phat_close(i), Efx_close(i)
  have first: abs(Ef*(p(i) - phat(i))) == Ef*abs(p(i) - phat(i)) <= tau { only Ef_close, phat_close(i) }
  have second: abs(p(i)*(E[f] - Ef)) == p(i)*abs(E[f] - Ef) <= tau { only Ef_close }
  have clamped: abs(C(i) - Chat(i)) <= abs(C(i) - Craw(i)) { only ro.covariance.range(i)  unfold Chat }
  only first, second, clamped, Efx_close(i), ro.eq4(i)
  unfold Craw
  by linear
}

proof of ro.stage1.threshold { only ro.eq10(i)  unfold is_correlated  by linear }

claim ro.correlated.covariance "Every covariance is at least beta" in correlated
  show beta <= abs(C(i)) <= 1/4
  proof { only all_correlated(i), ro.stage1.threshold(i), ro.covariance.range(i) }

claim ro.correlated.beta "A correlated variable bounds eps" in correlated
  show beta <= 1/4
  proof {
    obtain v in variable where true { only nothing }
    only ro.correlated.covariance(v)
  }

proof of ro.trivariance.error {
  have close: abs(Efxx(i, j) - E[f*x(i)*x(j)]) <= tau { only Efxx_close(i, j) }
  have left: abs(E[f*x(i)]*p(j) - Efx(i)*phat(j)) <= 2*tau {
    only Efx_close(i), phat_close(j), ro.moments.range(i),
      ro.estimate.product(E[f*x(i)], Efx(i), p(j), phat(j))
    by linear
  }
  have right: abs(E[f*x(j)]*p(i) - Efx(j)*phat(i)) <= 2*tau {
    only Efx_close(j), phat_close(i), ro.moments.range(j),
      ro.estimate.product(E[f*x(j)], Efx(j), p(i), phat(i))
    by linear
  }
  have small: abs(E[f]*p(i)) <= 1 { only ro.moments.range(i) }
  have last: abs(E[f]*p(i)*p(j) - Ef*phat(i)*phat(j)) <= 3*tau {
    only small, Ef_close, phat_close(i), phat_close(j), ro.moments.range(i),
      ro.estimate.product(E[f], Ef, p(i), phat(i)),
        ro.estimate.product(E[f]*p(i), Ef*phat(i), p(j), phat(j))
    by linear
  }
  only close, left, right, last, ro.eq6, ro.clamp.range
  unfold That, Traw
  by linear
}

proof of ro.type.decide {
  have either: is_mul(g(i, j)) iff not is_lin(g(i, j)) { only nothing  by cutoff }
  have large: abs(C(i))*abs(C(j)) >= beta^2 {
    only ro.correlated.covariance(i), ro.correlated.covariance(j)
  }
  only either, large, ro.lemma2.1, ro.lemma2.2, ro.trivariance.error, ro.correlated.beta,
    ro.const.type-gap.fixed
  by linear
}

claim ro.estimate.quotient "The error of a quotient of size at most 1"
  for a, ahat, b, bhat, errors, least in real
  given b != 0 and abs(bhat) >= least > 0
  given abs(a/b) <= 1 and abs(a - ahat) + abs(b - bhat) <= errors
  show abs(a/b - ahat/bhat) <= errors/least
  proof {
    let top = abs(ahat - a)
    let miss = abs(bhat - b)
    let size = abs(a/b)
    let error = abs(a/b - ahat/bhat)
    have split: error <= top/abs(bhat) + size*miss/abs(bhat) { use ro.lemma5  by logic }
    have total: top >= 0 and miss >= 0 and top + miss <= errors and 0 <= size <= 1 and abs(bhat) >= least > 0
    have bound: error <= errors/least { only split, total }
    only bound, error
    by linear
  }

proof of ro.lemma6.numerator {
  have clamped: abs(Chat(j)) <= 1 { only nothing  unfold Chat }
  only clamped, ro.covariance.range(i), ro.estimate.product(C(i), Chat(i), C(j), Chat(j)),
    ro.eq10(i), ro.eq10(j), ro.trivariance.error
  by linear
}

proof of ro.lemma6.fixed {
  have large: abs(T(i, j)) >= beta^2 > 0 and abs(That(i, j)) >= beta^2 - 8*tau > 8*tau > 0 {
    only given, ro.type.decide, ro.correlated.beta, ro.const.type-gap.fixed
  }
  have bounded: abs(E(i, j)) <= 1 { only given, ro.lemma6.e-bound }
  have near: abs(E(i, j) - Ehat(i, j)) <= 14*tau/(beta^2 - 8*tau) {
    only large, bounded, ro.lemma6.numerator,
      ro.estimate.quotient(C(i)*C(j), Chat(i)*Chat(j), T(i, j), That(i, j), 14*tau, beta^2 - 8*tau)
    unfold E, Ehat
    by linear
  }
  only near, large, ro.correlated.beta, ro.const.gamma-bound.fixed
}

proof of ro.quotient.same-gate {
  have both: is_mul(g(i, k)) and is_mul(g(j, k)) { only given }
  have same: E(i, k) == E(j, k) { only given, both, ro.lemma11.1(i, k), ro.lemma11.1(j, k)  by logic }
  only both, same, ro.lemma6.fixed(i, k), ro.lemma6.fixed(j, k), ro.quotient.divisors(i, k),
    ro.quotient.divisors(j, k)
}

claim ro.quotient.divisors "At a MUL gate both quotients have a value" in correlated
  given is_mul(g(i, j))
  show T(i, j) != 0 and That(i, j) != 0
  proof { only given, ro.type.decide }

proof of ro.const.correlated {
  obtain v in variable where true
  have small: beta <= 1/4 { only ro.correlated.covariance(v)  by linear }
  only small, ro.const.type-gap.fixed, ro.const.gamma-bound.fixed, ro.const.lemma13-var.fixed,
    ro.const.lemma13-root.fixed, ro.const.2tau.fixed, ro.const.case1.fixed
}

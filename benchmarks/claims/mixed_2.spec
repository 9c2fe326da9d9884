rocheck 1

# Textbook claims on every subject. Model-written, with no hints.

import definitions
import products
import circuits

# ---------------------------------------------------------------------------------------------
# Analysis

def bits(q in real) = -q*log(q) - (1 - q)*log(1 - q)
def coin_kl(q, r in real) = q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r))
def logistic_loss(y in real) = ln(1 + exp(-y))
def bennett_h(y in real) = (1 + y)*ln(1 + y) - y

claim analysis.ln-pade
  for y in real
  given y >= 0
  show ln(1 + y) >= 2*y/(2 + y)

claim analysis.ln-over-root
  for y in real
  given y >= 1
  show ln(y) <= (y - 1)/sqrt(y)

claim analysis.bennett-to-bernstein
  for y in real
  given y >= 0
  show bennett_h(y) >= y^2/(2*(1 + y/3))

claim analysis.exp-below-line
  for y in real
  given 0 <= y <= 3/2
  show exp(-y) <= 1 - y/2

claim analysis.young
  for a, b, r, s in real
  given a > 0 and b > 0 and r > 1 and s > 1
  given 1/r + 1/s == 1
  show a*b <= a^r/r + b^s/s

claim analysis.exp-conjugate
  for a, b in real
  given b > 0
  show a*b <= exp(a) + b*ln(b) - b

claim analysis.log-sum
  for a1, a2, b1, b2 in real
  given a1 > 0 and a2 > 0 and b1 > 0 and b2 > 0
  show (a1 + a2)*ln((a1 + a2)/(b1 + b2)) <= a1*ln(a1/b1) + a2*ln(a2/b2)

claim analysis.entropy-above-gini
  for q in real
  given 0 < q < 1
  show bits(q) >= 4*q*(1 - q)

claim analysis.entropy-rare-event
  for q in real
  given 0 < q < 1
  show bits(q) <= q*log(exp(1)/q)

claim analysis.logistic-lipschitz
  for a, b in real
  show abs(logistic_loss(a) - logistic_loss(b)) <= abs(a - b)

claim analysis.logistic-surrogate
  for margin in real
  show [margin <= 0] <= log(1 + exp(-margin))

claim analysis.beat-the-log
  for a, m in real
  given a > 0 and m > 0
  given m >= 2*a*ln(a)
  show m >= a*ln(m)

claim analysis.beat-the-log-shifted
  for a, b, m in real
  given a >= 1 and b > 0
  given m >= 4*a*ln(2*a) + 2*b
  show m >= a*ln(m) + b

claim analysis.adaboost-normalizer
  for err in real
  given 0 < err < 1
  let alpha = ln((1 - err)/err)/2
  show (1 - err)*exp(-alpha) + err*exp(alpha) == 2*sqrt(err*(1 - err))

claim analysis.adaboost-rounds
  for gamma in real, m, rounds in natural
  given 0 < gamma < 1/2 and m >= 1
  given rounds > ln(m)/(2*gamma^2)
  show (1 - 4*gamma^2)^(rounds/2) < 1/m

claim analysis.rectangles
  for eps, delta in real, m in natural
  given 0 < eps < 1 and 0 < delta < 1
  given m >= (4/eps)*ln(4/delta)
  show 4*(1 - eps/4)^m <= delta

claim analysis.e-from-above
  for n in natural
  given n >= 1
  show (1 + 1/n)^(n + 1) >= exp(1)

claim analysis.kl-below-chi-square
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show coin_kl(q, r) <= (q - r)^2/(r*(1 - r))

claim analysis.self-power
  for y in real
  given y > 0
  show y^y >= exp(-1/exp(1))

claim analysis.tanh
  for y in real
  given y >= 0
  show (exp(y) - exp(-y))/(exp(y) + exp(-y)) <= min(y, 1)

claim analysis.sub-gamma
  for s in real
  given 0 <= s < 1
  show -ln(1 - s) - s <= s^2/(2*(1 - s))

claim analysis.solve-for-risk
  for risk, a, b in real
  given risk >= 0 and a >= 0 and b >= 0
  given risk <= a + b*sqrt(risk)
  show risk <= a + b^2 + b*sqrt(a)

claim analysis.birthday-constant
  show 22.49 < sqrt(2*365*ln(2)) < 22.5

claim analysis.ucb-pulls
  for t, pulls, margin in real
  given t > 1 and margin > 0
  given pulls >= 8*ln(t)/margin^2
  show 2*sqrt(2*ln(t)/pulls) <= margin

claim analysis.chernoff-six-means
  for delta, mu in real
  given delta >= 5 and mu > 0
  show (exp(delta)/(1 + delta)^(1 + delta))^mu <= 2^(-(1 + delta)*mu)

claim analysis.concave-power
  for a, b, r in real
  given a > 0 and b > 0 and 0 < r <= 1
  show (a + b)^r <= a^r + b^r

claim analysis.majority-of-three
  for beta in real
  given 0 < beta < 1/2
  show 0 < 3*beta^2 - 2*beta^3 < beta

claim analysis.two-point-bonami
  for a, b, rho in real
  given 0 <= rho <= 1/sqrt(3)
  show ((a + rho*b)^4 + (a - rho*b)^4)/2 <= (a^2 + b^2)^2

claim analysis.logarithmic-mean
  for a, b in real
  given 0 < b < a
  show (a - b)/(ln(a) - ln(b)) <= (a + b)/2

claim analysis.exp-chord
  for s, y in real
  given abs(y) <= 1
  show exp(s*y) <= (1 + y)/2*exp(s) + (1 - y)/2*exp(-s)

claim analysis.exp-below-line.false
  for y in real
  given 0 <= y <= 1.6
  show exp(-y) <= 1 - y/2
  expect refuted

claim analysis.chernoff-third-everywhere.false
  for delta in real
  given delta > 0
  show exp(delta)/(1 + delta)^(1 + delta) <= exp(-delta^2/3)
  expect refuted

claim analysis.reverse-pinsker.false
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show coin_kl(q, r) <= 100*abs(q - r)
  expect refuted

claim analysis.beat-the-log.false
  for a, m in real
  given a >= 3
  given m >= 1.3*a*ln(a)
  show m >= a*ln(m)
  expect refuted

claim analysis.exponential-wins-early.false
  for n in natural
  given n >= 9000
  show n^10 <= 1.01^n
  expect refuted

claim analysis.logistic-natural-log.false
  for margin in real
  show [margin < 0] <= logistic_loss(margin)
  expect refuted

claim analysis.root-log-vs-loglog.false
  for n in real
  given n >= 16
  show sqrt(ln(n)) <= 3*ln(ln(n))
  expect refuted

claim analysis.base-four.false
  for y in real
  given 0 <= y <= 0.51
  show 1 - y >= 4^(-y)
  expect refuted

claim analysis.entropy-rare-event.false
  for q in real
  given 0 < q <= 1/2
  show bits(q) <= q*log(2.7/q)
  expect refuted

# ---------------------------------------------------------------------------------------------
# Sums, products and recurrences

def harmonic_no(n in int) = sum(t in 1..n: 1/t)
def fact_of(n in int) = product(t in 1..n: t)
def fibo(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fibo(n - 1) + fibo(n - 2)
def growth_cap(dim, m in int) = sum(t in 0..dim: binomial(m, t))

datatype Code = Word | Split(zero_side, one_side in Code)
def words(c in Code) in int = match c case Word: 1 case Split(a, b): words(a) + words(b) end
def longest(c in Code) in int = match c case Word: 0 case Split(a, b): 1 + max(longest(a), longest(b)) end
def total_length(c in Code) in int = match c
  case Word: 0
  case Split(a, b): total_length(a) + total_length(b) + words(a) + words(b)
end

claim sums.cubes
  for n in natural
  show sum(t in 1..n: t^3) == sum(t in 1..n: t)^2

claim sums.inverse-squares
  for n in natural
  show sum(t in 1..n: 1/t^2) < 2

claim sums.coupon-collector
  for n in natural
  show sum(t in 0..n - 1: n/(n - t)) >= n*ln(n + 1)

claim sums.harmonic-sum
  for n in natural
  show sum(t in 1..n: harmonic_no(t)) == (n + 1)*harmonic_no(n) - n

claim sums.hockey-stick
  for n, r in natural
  given r <= n
  show sum(t in r..n: binomial(t, r)) == binomial(n + 1, r + 1)

claim sums.squared-row
  for n in natural
  show sum(t in 0..n: binomial(n, t)^2) == binomial(2*n, n)

claim sums.binomial-mean
  for n in natural, q in real
  given 0 <= q <= 1
  show sum(t in 0..n: t*binomial(n, t)*q^t*(1 - q)^(n - t)) == n*q

claim sums.central-binomial
  for n in natural
  show binomial(2*n, n) >= 4^n/(2*n + 1)

claim sums.factorial-lower
  for n in natural
  show fact_of(n) >= (n/exp(1))^n

claim sums.by-parts
  for n in natural, a(int), b(int) in real
  show sum(t in 0..n - 1: a(t)*(b(t + 1) - b(t)))
    == a(n)*b(n) - a(0)*b(0) - sum(t in 0..n - 1: b(t + 1)*(a(t + 1) - a(t)))

claim sums.adagrad
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) > 0
  show sum(t in 1..n: a(t)/sqrt(sum(s in 1..t: a(s)))) <= 2*sqrt(sum(t in 1..n: a(t)))

claim sums.birthday
  for n, m in natural
  given 1 <= m <= n
  show product(t in 1..m - 1: 1 - t/n) <= exp(-m*(m - 1)/(2*n))

claim sums.cassini
  for n in natural
  given n >= 1
  show fibo(n + 1)*fibo(n - 1) - fibo(n)^2 == (-1)^n

claim sums.growth-recursion
  for dim, m in natural
  given 1 <= dim < m
  show growth_cap(dim, m) == growth_cap(dim, m - 1) + growth_cap(dim - 1, m - 1)

claim sums.code-length
  for c in Code
  show total_length(c) >= words(c)*log(words(c))

claim sums.noisy-contraction
  for n in natural, r, noise in real, e(int) in real
  given 0 <= r < 1 and noise >= 0
  given forall t in 0..n - 1: e(t + 1) <= r*e(t) + noise
  show e(n) <= r^n*e(0) + noise/(1 - r)

claim sums.halving-mistakes
  for mistakes in natural, alive(int) in real
  given alive(0) >= 1 and alive(mistakes) >= 1
  given forall t in 1..mistakes: 2*alive(t) <= alive(t - 1)
  show mistakes <= log(alive(0))

claim sums.gradient-descent-regret
  for n in natural, eta, best in real, z(int), grad(int) in real
  given eta > 0
  given forall t in 1..n: z(t + 1) == z(t) - eta*grad(t)
  show sum(t in 1..n: grad(t)*(z(t) - best)) <= (z(1) - best)^2/(2*eta) + eta/2*sum(t in 1..n: grad(t)^2)

claim sums.telescoping-product
  for n in natural
  given n >= 1
  show product(t in 2..n: 1 - 1/t^2) == (n + 1)/(2*n)

claim sums.sample-mean-minimizes
  for n in natural, c in real, a(int) in real
  given n >= 1
  let avg = sum(t in 1..n: a(t))/n
  show sum(t in 1..n: (a(t) - avg)^2) <= sum(t in 1..n: (a(t) - c)^2)

claim sums.inverse-squares.false
  for n in natural
  show sum(t in 1..n: 1/t^2) <= 1.644
  expect refuted

claim sums.central-binomial.false
  for n in natural
  given n >= 1
  show binomial(2*n, n) <= 4^n/sqrt(3.15*n)
  expect refuted

claim sums.growth-power.false
  for dim, m in natural
  given 1 <= dim <= m
  show growth_cap(dim, m) <= m^dim
  expect refuted

claim sums.fibonacci-rate.false
  for n in natural
  show fibo(n) <= 1.6^n
  expect refuted

claim sums.codes-are-shallow.false
  for c in Code
  show longest(c) <= 4*log(words(c))
  expect refuted

# ---------------------------------------------------------------------------------------------
# Finite probability

sort Sample
sort Hyp

context world
  for mass(Sample) in real
  given forall s in Sample: mass(s) >= 0
  given sum(s in Sample: mass(s)) == 1
  def expected(Z(Sample) in real) = sum(s in Sample: mass(s)*Z(s))
  def likelihood(ev(Sample) in bool) = sum(s in Sample where ev(s): mass(s))
end

claim prob.paley-zygmund in world
  for X(Sample), theta in real
  given 0 <= theta <= 1 and (forall s in Sample: X(s) >= 0)
  show likelihood(fun s in Sample: X(s) > theta*expected(X))*expected(fun s in Sample: X(s)^2)
    >= (1 - theta)^2*expected(X)^2

claim prob.bias-variance in world
  for X(Sample), target in real
  show expected(fun s in Sample: (X(s) - target)^2)
    == (expected(X) - target)^2 + expected(fun s in Sample: (X(s) - expected(X))^2)

claim prob.total-variation in world
  for other(Sample) in real, ev(Sample) in bool
  given (forall s in Sample: other(s) >= 0) and sum(s in Sample: other(s)) == 1
  show abs(likelihood(ev) - sum(s in Sample where ev(s): other(s))) <= sum(s in Sample: abs(mass(s) - other(s)))/2

claim prob.max-entropy in world
  show sum(s in Sample: if mass(s) > 0 then mass(s)*log(1/mass(s)) else 0) <= log(count(s in Sample: true))

claim prob.collision in world
  show sum(s in Sample: mass(s)^2) >= 1/count(s in Sample: true)

claim prob.bonferroni in world
  for U(Sample), V(Sample), W(Sample) in bool
  show likelihood(fun s in Sample: U(s) or V(s) or W(s))
    >= likelihood(U) + likelihood(V) + likelihood(W) - likelihood(fun s in Sample: U(s) and V(s))
      - likelihood(fun s in Sample: U(s) and W(s)) - likelihood(fun s in Sample: V(s) and W(s))

claim prob.bayes-optimal in world
  for eta(Sample) in real, guess(Sample) in bool
  given forall s in Sample: 0 <= eta(s) <= 1
  show sum(s in Sample: mass(s)*(if eta(s) >= 1/2 then 1 - eta(s) else eta(s)))
    <= sum(s in Sample: mass(s)*(if guess(s) then 1 - eta(s) else eta(s)))

claim prob.erm-on-representative-sample
  for risk(Hyp), training(Hyp), eps in real, erm in Hyp
  given forall h in Hyp: abs(risk(h) - training(h)) <= eps/2
  given forall h in Hyp: training(erm) <= training(h)
  show forall h in Hyp: risk(erm) <= risk(h) + eps

claim prob.no-free-lunch-step in world
  for loss(Sample) in real
  given forall s in Sample: 0 <= loss(s) <= 1
  given expected(loss) >= 1/4
  show likelihood(fun s in Sample: loss(s) >= 1/8) >= 1/7

claim prob.hellinger in world
  for other(Sample) in real
  given forall s in Sample: other(s) >= 0
  show sum(s in Sample: (sqrt(mass(s)) - sqrt(other(s)))^2) <= sum(s in Sample: abs(mass(s) - other(s)))

claim prob.independent-copy in world
  for X(Sample) in real
  show sum(s in Sample: sum(t in Sample: mass(s)*mass(t)*(X(s) - X(t))^2))
    == 2*(expected(fun s in Sample: X(s)^2) - expected(X)^2)

claim prob.change-of-measure in world
  for prior(Sample), X(Sample) in real
  given forall s in Sample: mass(s) > 0 and prior(s) > 0
  given sum(s in Sample: prior(s)) == 1
  show expected(X) <= sum(s in Sample: mass(s)*ln(mass(s)/prior(s))) + ln(sum(s in Sample: prior(s)*exp(X(s))))

claim prob.reweighted-error in world
  for wrong(Sample) in bool
  let err = likelihood(wrong)
  given 0 < err < 1
  show sum(s in Sample: mass(s)*(if wrong(s) then 1/(2*err) else 1/(2*(1 - err)))) == 1

claim prob.tail-sum in world
  for N(Sample) in int, top in natural
  given forall s in Sample: 0 <= N(s) <= top
  show sum(s in Sample: mass(s)*N(s)) == sum(t in 1..top: sum(s in Sample where N(s) >= t: mass(s)))

claim prob.missing-mass in world
  for m in natural
  given m >= 1
  show sum(s in Sample: mass(s)*(1 - mass(s))^m) <= count(s in Sample: true)/(exp(1)*m)

claim prob.reciprocal.false in world
  for X(Sample) in real
  given forall s in Sample: X(s) >= 1
  show expected(fun s in Sample: 1/X(s)) <= 1/expected(X)
  expect refuted

claim prob.kl-symmetric.false in world
  for other(Sample) in real
  given forall s in Sample: mass(s) > 0 and other(s) > 0
  given sum(s in Sample: other(s)) == 1
  show sum(s in Sample: mass(s)*ln(mass(s)/other(s))) <= 2*sum(s in Sample: other(s)*ln(other(s)/mass(s)))
  expect refuted

claim prob.mean-of-max.false in world
  for X(Sample), Y(Sample) in real
  show expected(fun s in Sample: max(X(s), Y(s))) <= max(expected(X), expected(Y))
  expect refuted

claim prob.root-masses.false in world
  show sum(s in Sample: sqrt(mass(s))) <= 7
  expect refuted

claim prob.three-sigma.false in world
  for X(Sample) in real
  given expected(X) == 0
  given expected(fun s in Sample: X(s)^2) <= 1
  show likelihood(fun s in Sample: abs(X(s)) >= 3) <= 1/10
  expect refuted

# ---------------------------------------------------------------------------------------------
# Boolean functions

def toggled(y in Subset, a in Input) in Subset = subset(fun b in Input: has(y, b) != (b is a))
def antipode(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def sym_diff(y, z in Subset) in Subset = subset(fun b in Input: has(y, b) != has(z, b))
def singleton_of(a in Input) in Subset = subset(fun b in Input: b is a)
def pivotal(F in BooleanFunction, y in Subset, a in Input) = holds(F, y) != holds(F, toggled(y, a))
def sway(F in BooleanFunction, a in Input) = count(y in Subset: pivotal(F, y, a))/2^inputs
def total_sway(F in BooleanFunction) = sum(a in Input: sway(F, a))
def is_increasing(F in BooleanFunction) = forall y, z in Subset:
  (forall a in Input: has(y, a) implies has(z, a)) and holds(F, y) implies holds(F, z)
def either_not_both(F, G in BooleanFunction) = tabulate(fun y in Subset: holds(F, y) != holds(G, y))

claim bool.expansion
  for F in BooleanFunction, y in Subset
  show output(F, y) == sum(S in Subset: coefficient(F, S)*u(S, y))

claim bool.characters-multiply
  for S, R, y in Subset
  show u(S, y)*u(R, y) == u(sym_diff(S, R), y)

claim bool.negation
  for F in BooleanFunction, S in Subset
  show coefficient(tabulate(fun y in Subset: not holds(F, y)), S) == -coefficient(F, S)

claim bool.odd-function
  for F in BooleanFunction, S in Subset
  given forall y in Subset: output(F, antipode(y)) == -output(F, y)
  given (-1)^card(S) == 1
  show coefficient(F, S) == 0

claim bool.monotone-influence
  for F in BooleanFunction, a in Input
  given is_increasing(F)
  show sway(F, a) == coefficient(F, singleton_of(a))

claim bool.monotone-total-influence
  for F in BooleanFunction
  given is_increasing(F)
  show total_sway(F)^2 <= inputs

claim bool.concentration-from-influence
  for F in BooleanFunction, eps in real
  given eps > 0
  show Tail(F, total_sway(F)/eps) <= eps

claim bool.coefficient-below-influence
  for F in BooleanFunction, S in Subset, a in Input
  given has(S, a)
  show abs(coefficient(F, S)) <= sway(F, a)

claim bool.tree-spectral-norm
  for F in BooleanFunction
  show L1(F, inputs) <= 2^dtd(F)

claim bool.irrelevant-input
  for F in BooleanFunction, a in Input, S in Subset
  given forall y in Subset: not pivotal(F, y, a)
  given coefficient(F, S) != 0
  show not has(S, a)

claim bool.sensitivity-below-depth
  for F in BooleanFunction, y in Subset
  show count(a in Input: pivotal(F, y, a)) <= dtd(F)

claim bool.restriction-is-shallower
  for F in BooleanFunction, r in Restriction
  show dtd(restrict(F, r)) <= dtd(F)

claim bool.restricted-coefficient
  for F in BooleanFunction, S in Subset, q in real
  given 0 <= q <= 1
  show under(q, fun r in Restriction: coefficient(restrict(F, r), S)) == q^card(S)*coefficient(F, S)

claim bool.weight-of-a-band
  for F in BooleanFunction, s, t in real
  given s <= t
  show Tail(F, s) - Tail(F, t) == sum(S in Subset where s < card(S) <= t: coefficient(F, S)^2)

claim bool.parity-is-evasive
  for S in Subset
  show dtd(tabulate(fun y in Subset: u(S, y) < 0)) == card(S)

claim bool.shift
  for F in BooleanFunction, S, z in Subset
  show hat(fun y in Subset: output(F, sym_diff(y, z)), S) == u(S, z)*coefficient(F, S)

claim bool.round-to-sign
  for F in BooleanFunction, approx(Subset) in real
  show average(fun y in Subset: [holds(F, y) != (approx(y) < 0)])
    <= sum(S in Subset: (coefficient(F, S) - hat(approx, S))^2)

claim bool.influence-of-xor
  for F, G in BooleanFunction, a in Input
  show sway(either_not_both(F, G), a) <= sway(F, a) + sway(G, a)

claim bool.mean-of-and
  let All = tabulate(fun y in Subset: forall a in Input: has(y, a))
  show average(fun y in Subset: output(All, y)) == 1 - 2/2^inputs

claim bool.some-large-coefficient
  for F in BooleanFunction
  show exists S in Subset: coefficient(F, S)^2 >= 1/2^inputs

claim bool.noise-sensitivity
  for F in BooleanFunction, delta in real
  given 0 <= delta <= 1/2
  show (1 - sum(S in Subset: (1 - 2*delta)^card(S)*coefficient(F, S)^2))/2 <= delta*total_sway(F)

claim bool.close-functions-close-coefficients
  for F, G in BooleanFunction, S in Subset
  show abs(coefficient(F, S) - coefficient(G, S)) <= 2*average(fun y in Subset: [holds(F, y) != holds(G, y)])

claim bool.depth-from-influence.false
  for F in BooleanFunction
  show dtd(F) <= 4*total_sway(F)^2 + 4
  expect refuted

claim bool.monotone-constant-influence.false
  for F in BooleanFunction
  given is_increasing(F)
  show total_sway(F) <= 2.5
  expect refuted

claim bool.balanced-level-one.false
  for F in BooleanFunction
  given sum(y in Subset: output(F, y)) == 0
  show sum(a in Input: coefficient(F, singleton_of(a))^2) <= 3/4
  expect refuted

claim bool.xor-multiplies-coefficients.false
  for F, G in BooleanFunction, S in Subset
  show coefficient(either_not_both(F, G), S) == coefficient(F, S)*coefficient(G, S)
  expect refuted

claim bool.restriction-lowers-influence.false
  for F in BooleanFunction, r in Restriction
  show total_sway(restrict(F, r)) <= total_sway(F)
  expect refuted

claim bool.correlates-with-a-parity.false
  for F in BooleanFunction
  show exists S in Subset: abs(coefficient(F, S)) >= 1/10
  expect refuted

claim bool.width-bounds-degree.false
  for D in Circuit
  given depth(D) == 2
  show Tail(computes(D), 2*fan_in(D)) == 0
  expect refuted

# ---------------------------------------------------------------------------------------------
# Read-once formulas

def spread(a in node) = E[(a - E[a])^2]
def var_total = count(v in variable: true)

claim ro.covariance-below-variable-variance
  show abs(C(i)) <= p(i)*(1 - p(i))

claim ro.covariance-below-mean
  show abs(C(i)) <= min(E[f], 1 - E[f])

claim ro.chebyshev
  for t in real
  given t > 0
  show Pr[abs(f - E[f]) >= t] <= spread(f)/t^2

claim ro.second-moment-method
  show Pr[f > 0]*E[f^2] >= E[f]^2

claim ro.never-constant
  show spread(f) > 0

claim ro.shannon-expansion
  for y in assignment
  show at(f, y) == at(x(i), y)*at(f, fix(y, i, true)) + (1 - at(x(i), y))*at(f, fix(y, i, false))

claim ro.chain-rule
  show d(f, x(i)) == d(f, g(i,j))*d(g(i,j), x(i))

claim ro.branches-uncorrelated
  show E[branch(i,j)*branch(j,i)] == E[branch(i,j)]*E[branch(j,i)]

claim ro.every-variable-correlates
  show forall v in variable: E[f*x(v)] != E[f]*p(v)

claim ro.no-cancellation
  show E[abs(d(f, x(i)))] == abs(E[d(f, x(i))])

claim ro.covariances-l1
  show sum(v in variable: abs(C(v))) <= sqrt(var_total)/4

claim ro.gate-census
  show count(a in node: is_lin(a)) == 2*count(a in node: is_mul(a)) + 1

claim ro.linear-size
  show count(a in node: true) <= 4*var_total - 2

claim ro.pair-coefficient
  show abs(E[f*(x(i) - p(i))*(x(j) - p(j))]) <= 1/8

claim ro.moments-log-convex
  show E[f^2]^2 <= E[f]*E[f^3]

claim ro.reverse-markov
  for t in real
  given 0 <= t < 1
  show Pr[f > t] >= (E[f] - t)/(1 - t)

claim ro.averaging-out-a-variable
  show E[(f - p(i)*at(f, fix(point, i, true)) - (1 - p(i))*at(f, fix(point, i, false)))^2]
    == p(i)*(1 - p(i))*E[d(f, x(i))^2]

claim ro.interaction-detects-product
  show is_mul(g(i,j)) iff E[d(d(f, x(i)), x(j))] != 0

claim ro.sum-gate-no-interaction
  given is_lin(g(i,j))
  show d(d(f, x(i)), x(j)) == 0

claim ro.mgf-below-bernoulli
  for s in real
  show E[exp(s*f)] <= 1 + E[f]*(exp(s) - 1)

claim ro.slopes-at-most-one
  for a in node
  show abs(d(f, a)) <= 1

claim ro.linear-formula-weights
  given not (exists a in node: is_mul(a))
  show sum(v in variable: abs(d(f, x(v)))) <= 1

claim ro.variance-from-a-subformula
  show spread(f) >= E[d(f, g(i,j))]^2*spread(g(i,j))

claim ro.influence-fades-upward
  show E[abs(d(f, x(i)))] <= E[abs(d(g(i,j), x(i)))]

claim ro.best-constant-predictor
  for c in real
  show E[(f - c)^2] >= spread(f)

claim ro.exceeds-its-mean
  show exists y in assignment: at(f, y) > E[f]

claim ro.deeper-meeting
  given feeds(g(i,j), g(i,k))
  show g(j,k) is g(i,k) and branch(i,k) is branch(j,k)

claim ro.product-gate-variance
  given is_mul(g(i,j))
  show spread(g(i,j)) <= spread(branch(i,j)) + spread(branch(j,i))

claim ro.boolean-valued.false
  show Pr[f >= 1/2] == E[f]
  expect refuted

claim ro.covariances-l1.false
  show sum(v in variable: abs(C(v))) <= 1/2
  expect refuted

claim ro.covariance-below-variance.false
  show abs(C(i)) <= spread(f)
  expect refuted

claim ro.mean-is-near-median.false
  show Pr[f >= E[f]] >= 1/100
  expect refuted

claim ro.size-from-height.false
  show count(a in node: is_mul(a)) <= height(f)^2
  expect refuted

claim ro.some-variable-matters.false
  show exists v in variable: abs(C(v)) >= spread(f)/10
  expect refuted

claim ro.bonami.false
  given forall v in variable: p(v) == 1/2
  show E[(f - E[f])^4] <= 81*spread(f)^2
  expect refuted

claim ro.derivatives-uncorrelated.false
  show E[d(f, x(i))*d(f, x(j))] == E[d(f, x(i))]*E[d(f, x(j))]
  expect refuted

claim ro.products-are-supermodular.false
  given is_mul(g(i,j))
  show d(d(f, x(i)), x(j)) >= 0
  expect refuted

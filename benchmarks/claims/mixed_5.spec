rocheck 1

# Everyday claims on every subject. Model-written, with no hints.

import definitions
import products
import circuits

def nats(q in real) = -(q*ln(q) + (1 - q)*ln(1 - q))
def log_odds(q in real) = ln(q/(1 - q))
def kl2(q, r in real) = q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r))
def ramp(z, gamma in real) = if z <= 0 then 1 else if z >= gamma then 0 else 1 - z/gamma
def softplus(z in real) = ln(1 + exp(z))

claim analysis.log-below-its-cubic
  for y in real given y > -1
  show ln(1 + y) <= y - y^2/2 + y^3/3

claim analysis.exp-above-its-cubic
  for y in real
  show exp(y) >= 1 + y + y^2/2 + y^3/6

claim analysis.peak-of-the-gamma-density
  for y, a in real given y > 0 and a > 0
  show y^a*exp(-y) <= (a/exp(1))^a

claim analysis.entropy-is-concave
  for a, b, w in real given 0 < a < 1 and 0 < b < 1 and 0 <= w <= 1
  show nats(w*a + (1 - w)*b) >= w*nats(a) + (1 - w)*nats(b)

claim analysis.capacity-of-a-noisy-bit
  for eps in real given abs(eps) < 1
  show 1 - nats((1 - eps)/2)/ln(2) >= eps^2/(2*ln(2))

claim analysis.swap-base-and-exponent
  for a, b in real given exp(1) <= a < b
  show b^a < a^b

claim analysis.compounding-more-often
  for n in natural given n >= 1
  show (1 + 1/n)^n < (1 + 1/(n + 1))^(n + 1)

claim analysis.log-odds-sandwich
  for y in real given 0 <= y < 1
  show 2*y <= ln((1 + y)/(1 - y)) <= 2*y/(1 - y^2)

claim analysis.roots-are-holder
  for a, b in real given a >= 0 and b >= 0
  show abs(sqrt(a) - sqrt(b)) <= sqrt(abs(a - b))

claim analysis.softplus-is-convex
  for a, b in real
  show softplus((a + b)/2) <= (softplus(a) + softplus(b))/2

claim analysis.trapezoid-for-exp
  for a, b in real given a < b
  show exp((a + b)/2) <= (exp(b) - exp(a))/(b - a) <= (exp(a) + exp(b))/2

claim analysis.two-norms-in-the-plane
  for a, b, r, s in real given a > 0 and b > 0 and 1 <= r <= s
  show (a^s + b^s)^(1/s) <= (a^r + b^r)^(1/r)

claim analysis.ramp-is-lipschitz
  for a, b, gamma in real given gamma > 0
  show abs(ramp(a, gamma) - ramp(b, gamma)) <= abs(a - b)/gamma

claim analysis.shattering-forces-small-dimension
  for m, classes in natural, dim in real given m >= 1 and classes >= 1 and dim >= 0
  given 2^m <= classes*(m + 1)^dim
  show m <= log(classes) + dim*log(2*m)

claim analysis.two-coins-need-many-flips
  for eps, delta in real, flips in natural given 0 < eps <= 1/4 and 0 < delta < 1/4
  given exp(-flips*kl2(1/2 - eps, 1/2 + eps))/4 <= delta
  show flips >= ln(1/(4*delta))/(9*eps^2)

claim analysis.tune-the-exploration-phase
  for arms, horizon in real given arms >= 1 and horizon > 1
  let m = (horizon/arms)^(2/3)*ln(horizon)^(1/3)
  show arms*m + 2*horizon*sqrt(ln(horizon)/m) <= 3*horizon^(2/3)*(arms*ln(horizon))^(1/3)

claim analysis.ridge-filter-bias
  for ev, lam, r in real given ev > 0 and lam > 0 and 0 < r <= 1
  show lam*ev^r/(ev + lam) <= lam^r

claim analysis.logit-update-stays-close
  for q, step in real given 0 < q < 1
  let updated = q*exp(step)/(q*exp(step) + 1 - q)
  show log_odds(updated) == log_odds(q) + step and abs(updated - q) <= abs(step)/4

claim analysis.smooth-step-decreases
  for smooth, eta, grad, before, later in real given smooth > 0 and 0 < eta <= 1/smooth
  given later <= before + grad*(-eta*grad) + smooth/2*(eta*grad)^2
  show later <= before - eta*grad^2/2

claim analysis.noise-exponent-rate
  for excess, c, alpha in real, n in natural given n >= 1 and excess > 0 and c > 0 and 0 <= alpha <= 1
  given excess <= sqrt(c*excess^alpha/n)
  show excess <= (c/n)^(1/(2 - alpha))

claim analysis.laplace-density-ratio
  for out, a, b, eps, sens in real given eps > 0 and sens > 0 and abs(a - b) <= sens
  let density(center in real) = eps/(2*sens)*exp(-eps*abs(out - center)/sens)
  show density(a)/density(b) <= exp(eps)

claim analysis.repeat-until-one-run-succeeds
  for delta in real, runs in int given 0 < delta < 1 and runs == floor(log(2/delta)) + 1
  show (1/2)^runs < delta/2 and runs <= 2 + log(1/delta)

claim analysis.false-positive-rate
  for hashes, load in real given hashes > 0 and load > 0
  show (1 - exp(-hashes*load))^hashes >= 2^(-ln(2)/load)

claim analysis.log-lower-quadratic-too-far.false
  for y in real given 0 <= y <= 0.7
  show -ln(1 - y) <= y + y^2
  expect refuted

claim analysis.bernoulli-any-exponent.false
  for y, r in real given y > -1 and r > 0
  show (1 + y)^r >= 1 + r*y
  expect refuted

claim analysis.swap-from-two.false
  for a, b in real given 2.7 <= a < b
  show b^a <= a^b
  expect refuted

claim analysis.two-coins-eight.false
  for eps in real given 0 < eps <= 0.01
  show kl2(1/2 - eps, 1/2 + eps) <= 8*eps^2
  expect refuted

claim analysis.log-of-a-sum.false
  for a, b in real given a >= 1.9 and b >= 2
  show ln(a + b) <= ln(a) + ln(b)
  expect refuted

claim analysis.iterated-log-is-a-constant.false
  for n in natural, delta in real given n >= 3 and 0 < delta <= 0.05
  show ln(ln(n)/delta) <= 3*ln(1/delta)
  expect refuted

claim analysis.ridge-never-saturates.false
  for ev, lam, r in real given 0 < ev <= 1 and 0 < lam <= 1 and 1 <= r <= 2
  show lam*ev^r/(ev + lam) <= 10*lam^r
  expect refuted

def fac(n in int) = product(t in 1..n: t)
def fibs(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fibs(n - 2) + fibs(n - 1)
def sort_cost(n in int) in real = if n <= 0 then 0 else 2*sort_cost(n - 1) + 2^n
datatype Expr = Atom | Neg(arg in Expr) | Both(lhs, rhs in Expr)
def atoms(e in Expr) in int = match e case Atom: 1 case Neg(a): atoms(a) case Both(a, b): atoms(a) + atoms(b) end
def joins(e in Expr) in int = match e case Atom: 0 case Neg(a): joins(a) case Both(a, b): 1 + joins(a) + joins(b) end
def symbols(e in Expr) in int = match e case Atom: 1 case Neg(a): 1 + symbols(a) case Both(a, b): 1 + symbols(a) + symbols(b) end

claim sums.alternating-squares
  for n in natural
  show sum(t in 1..n: (-1)^t*t^2) == (-1)^n*n*(n + 1)/2

claim sums.binomial-theorem
  for n in natural, a, b in real
  show sum(t in 0..n: binomial(n, t)*a^t*b^(n - t)) == (a + b)^n

claim sums.committee-with-a-subcommittee
  for n, m, r in natural given r <= m <= n
  show binomial(n, m)*binomial(m, r) == binomial(n, r)*binomial(n - r, m - r)

claim sums.row-over-index
  for n in natural
  show sum(t in 0..n: binomial(n, t)/(t + 1)) == (2^(n + 1) - 1)/(n + 1)

claim sums.partial-exponential-series
  for n in natural, y in real given y >= 0
  show sum(t in 0..n: y^t/fac(t)) <= exp(y)

claim sums.second-half-of-harmonic
  for n in natural given n >= 1
  show 1/2 <= sum(t in n + 1..2*n: 1/t) <= ln(2)

claim sums.fibonacci-partial-sums
  for n in natural
  show sum(t in 0..n: fibs(t)) == fibs(n + 2) - 1

claim sums.merge-sort
  for levels in natural
  show sort_cost(levels) == levels*2^levels

claim sums.one-more-atom-than-joins
  for e in Expr
  show atoms(e) == joins(e) + 1 and symbols(e) >= 2*atoms(e) - 1

claim sums.engel-form
  for n in natural, a(int), b(int) in real given n >= 1 and (forall t in 1..n: b(t) > 0)
  show sum(t in 1..n: a(t)^2/b(t)) >= sum(t in 1..n: a(t))^2/sum(t in 1..n: b(t))

claim sums.hamming-ball-entropy
  for n, r in natural given 1 <= r and 2*r <= n
  show sum(t in 0..r: binomial(n, t)) <= exp(n*nats(r/n))

claim sums.binary-expansion-of-a-product
  for n in natural, y in real
  show (1 - y)*product(t in 0..n - 1: 1 + y^(2^t)) == 1 - y^(2^n)

claim sums.eigenvalue-tail
  for m, n in natural, alpha in real given m >= 1 and alpha > 1
  show sum(t in m + 1..n: t^(-alpha)) <= m^(1 - alpha)/(alpha - 1)

claim sums.queue-bounds-the-violation
  for n in natural, queue(int), over(int) in real given queue(0) == 0
  given forall t in 1..n: queue(t) == max(0, queue(t - 1) + over(t))
  show sum(t in 1..n: over(t)) <= queue(n)

claim sums.switches-of-a-lazy-learner
  for n in natural, volume(int) in real, switch(int) in bool given volume(0) > 0
  given forall t in 1..n: volume(t) >= volume(t - 1) and (switch(t) implies volume(t) >= 2*volume(t - 1))
  show 2^sum(t in 1..n: [switch(t)]) <= volume(n)/volume(0)

claim sums.stick-breaking
  for n in natural, rate(int) in real
  let share(t in int) = rate(t)*product(s in t + 1..n: 1 - rate(s))
  show sum(t in 1..n: share(t)) == 1 - product(t in 1..n: 1 - rate(t))

claim sums.path-length-bounds-drift
  for n, a, b in natural, target(int) in real given a <= b <= n
  show abs(target(b) - target(a)) <= sum(t in 1..n: abs(target(t) - target(t - 1)))

claim sums.leave-one-out-shift
  for n, out in natural, z(int) in real given n >= 2 and 1 <= out <= n
  given forall t in 1..n: 0 <= z(t) <= 1
  show abs(sum(t in 1..n: z(t))/n - sum(t in 1..n where t != out: z(t))/(n - 1)) <= 1/n

claim sums.wealth-of-a-bettor
  for n in natural, bet in real, coin(int) in real given abs(bet) <= 1/2
  given forall t in 1..n: abs(coin(t)) <= 1
  show ln(product(t in 1..n: 1 + bet*coin(t))) >= bet*sum(t in 1..n: coin(t)) - bet^2*n

claim sums.elimination-phases
  for phases in natural, gap, c in real given c > 0 and 0 < gap <= 2^(-phases)
  show sum(r in 1..phases: c/(2^(-r))^2) <= 4*c/(3*gap^2)

claim sums.energy-increment-stops
  for n in natural, tau, level(int) in real given tau > 0
  given forall t in 0..n: 0 <= level(t) <= 1
  given n > 1/tau^2
  show exists t in 0..n - 1: level(t + 1) - level(t) < tau^2

claim sums.heavy-ball-unrolled
  for n in natural, beta, v(int), grad(int) in real given v(0) == 0
  given forall t in 1..n: v(t) == beta*v(t - 1) + grad(t)
  show v(n) == sum(t in 1..n: beta^(n - t)*grad(t))

claim sums.sorted-coefficients-decay
  for n, m in natural, c(int), budget in real given 1 <= m <= n
  given forall t in 1..n - 1: c(t + 1) <= c(t)
  given c(n) >= 0 and sum(t in 1..n: c(t)) <= budget
  show c(m) <= budget/m

claim sums.factorial-beats-powers-at-once.false
  for n in natural given n >= 20
  show fac(n) >= 10^n
  expect refuted

claim sums.second-half-rounded.false
  for n in natural
  show sum(t in n + 1..2*n: 1/t) <= 0.693
  expect refuted

claim sums.tail-from-the-same-index.false
  for m, n in natural given 10 <= m <= n
  show sum(t in m..n: 1/t^2) <= 1/m
  expect refuted

claim sums.average-of-ratios.false
  for n in natural, hits(int), tries(int) in real given n >= 1
  given forall t in 1..n: 0 <= hits(t) <= tries(t) and tries(t) >= 1
  show sum(t in 1..n: hits(t))/sum(t in 1..n: tries(t)) <= 2*sum(t in 1..n: hits(t)/tries(t))/n
  expect refuted

claim sums.symbols-from-atoms.false
  for e in Expr
  show symbols(e) <= 4*atoms(e)
  expect refuted

claim sums.small-steps-stay-bounded.false
  for n in natural, w(int) in real given w(0) == 0
  given forall t in 1..n: abs(w(t) - w(t - 1)) <= 1/t
  show abs(w(n)) <= 5
  expect refuted

claim sums.binomial-without-e.false
  for n, m in natural given 1 <= m <= n
  show binomial(n, m) <= (2*n/m)^m
  expect refuted

sort World
sort Label

def is_pmf(q(World) in real) = (forall o in World: q(o) >= 0) and sum(o in World: q(o)) == 1

context drawn
  for P(World) in real
  given forall o in World: P(o) >= 0
  given sum(o in World: P(o)) == 1
  def Mean(Z(World) in real) = sum(o in World: P(o)*Z(o))
  def Chance(ev(World) in bool) = sum(o in World where ev(o): P(o))
  def Variance(Z(World) in real) = sum(o in World: P(o)*Z(o)^2) - sum(o in World: P(o)*Z(o))^2
end

claim prob.holder in drawn
  for X(World), Y(World) in real given forall o in World: X(o) >= 0 and Y(o) >= 0
  show Mean(fun o in World: X(o)*Y(o))^3 <= Mean(fun o in World: X(o)^3)*Mean(fun o in World: Y(o)*sqrt(Y(o)))^2

claim prob.variance-of-an-affine-map in drawn
  for X(World), a, b in real
  show Variance(fun o in World: a*X(o) + b) == a^2*Variance(X)

claim prob.no-variance-means-constant in drawn
  for X(World) in real given Variance(X) == 0
  show Chance(fun o in World: X(o) == Mean(X)) == 1

claim prob.skewness-and-kurtosis in drawn
  for X(World) in real given Mean(X) == 0 and Mean(fun o in World: X(o)^2) == 1
  show Mean(fun o in World: X(o)^4) >= Mean(fun o in World: X(o)^3)^2 + 1

claim prob.nearly-independent-events in drawn
  for U(World), V(World) in bool
  show abs(Chance(fun o in World: U(o) and V(o)) - Chance(U)*Chance(V)) <= 1/4

claim prob.coupling-inequality in drawn
  for X(World), Y(World) in Label
  show sum(c in Label: abs(Chance(fun o in World: X(o) is c) - Chance(fun o in World: Y(o) is c)))
    <= 2*Chance(fun o in World: X(o) is not Y(o))

claim prob.tower-rule in drawn
  for X(World) in real, cell(World) in Label
  given forall c in Label: Chance(fun o in World: cell(o) is c) > 0
  let cond_mean(c in Label) = sum(o in World where cell(o) is c: P(o)*X(o))/Chance(fun o in World: cell(o) is c)
  show Mean(fun o in World: cond_mean(cell(o))) == Mean(X)

claim prob.pinsker-for-finite-laws in drawn
  for Q(World) in real given is_pmf(Q) and (forall o in World: P(o) > 0 and Q(o) > 0)
  show sum(o in World: abs(P(o) - Q(o)))^2 <= 2*sum(o in World: P(o)*ln(P(o)/Q(o)))

claim prob.source-coding-lower-bound in drawn
  for len(World) in int given (forall o in World: P(o) > 0) and sum(o in World: 2^(-len(o))) <= 1
  show sum(o in World: P(o)*len(o)) >= -sum(o in World: P(o)*log(P(o)))

claim prob.entropy-of-independent-pair in drawn
  for Q(Label) in real given (forall o in World: P(o) > 0) and (forall c in Label: Q(c) > 0) and sum(c in Label: Q(c)) == 1
  show sum(o in World: sum(c in Label: P(o)*Q(c)*ln(P(o)*Q(c)))) == sum(o in World: P(o)*ln(P(o))) + sum(c in Label: Q(c)*ln(Q(c)))

claim prob.kantorovich in drawn
  for X(World), lo, hi in real given 0 < lo and (forall o in World: lo <= X(o) <= hi)
  show Mean(X)*Mean(fun o in World: 1/X(o)) <= (lo + hi)^2/(4*lo*hi)

claim prob.cumulant-is-convex in drawn
  for X(World), s, t in real
  let psi(lam in real) = ln(Mean(fun o in World: exp(lam*X(o))))
  show psi((s + t)/2) <= (psi(s) + psi(t))/2

claim prob.nearest-neighbour-risk in drawn
  for eta(World) in real given forall o in World: 0 <= eta(o) <= 1
  let bayes = Mean(fun o in World: min(eta(o), 1 - eta(o)))
  show Mean(fun o in World: 2*eta(o)*(1 - eta(o))) <= 2*bayes*(1 - bayes)

claim prob.ensemble-ambiguity in drawn
  for pred(Label, World), truth(World), w(Label) in real given sum(m in Label: w(m)) == 1
  let blend(o in World) = sum(m in Label: w(m)*pred(m, o))
  show Mean(fun o in World: (blend(o) - truth(o))^2)
    == sum(m in Label: w(m)*Mean(fun o in World: (pred(m, o) - truth(o))^2)) - sum(m in Label: w(m)*Mean(fun o in World: (pred(m, o) - blend(o))^2))

claim prob.errors-lie-in-the-disagreement-region in drawn
  for says(Label, World), truth(World), alive(Label) in bool, h, star in Label
  given alive(h) and alive(star) and (forall o in World: says(star, o) == truth(o))
  show Chance(fun o in World: says(h, o) != truth(o))
    <= Chance(fun o in World: exists a, b in Label: alive(a) and alive(b) and says(a, o) != says(b, o))

claim prob.doubly-robust-is-unbiased in drawn
  for policy(World), reward(World), model(World) in real given forall o in World: P(o) > 0
  let estimate(a in World) = sum(b in World: policy(b)*model(b)) + policy(a)/P(a)*(reward(a) - model(a))
  show Mean(estimate) == sum(a in World: policy(a)*reward(a))

claim prob.contamination-moves-the-mean in drawn
  for junk(World), X(World), eps in real given is_pmf(junk) and 0 <= eps <= 1
  given forall o in World: abs(X(o)) <= 1
  show abs(sum(o in World: ((1 - eps)*P(o) + eps*junk(o))*X(o)) - Mean(X)) <= 2*eps

claim prob.small-sets-carry-little-mean in drawn
  for X(World), sigma, eps in real, removed(World) in bool given sigma >= 0 and Variance(X) <= sigma^2
  given Chance(removed) <= eps
  show abs(sum(o in World where removed(o): P(o)*(X(o) - Mean(X)))) <= sigma*sqrt(eps)

claim prob.light-points-weigh-little in drawn
  for eps in real given eps > 0
  show Chance(fun o in World: P(o) < eps/count(z in World: true)) <= eps

claim prob.far-from-uniform-collides-more in drawn
  for eps in real given eps >= 0
  let n = count(o in World: true)
  given sum(o in World: abs(P(o) - 1/n))/2 >= eps
  show sum(o in World: P(o)^2) >= (1 + 4*eps^2)/n

claim prob.renormalize-an-estimate in drawn
  for raw(World), eps in real given (forall o in World: raw(o) >= 0) and eps < 1
  given sum(o in World: abs(raw(o) - P(o))) <= eps
  show sum(o in World: abs(raw(o)/sum(z in World: raw(z)) - P(o))) <= 2*eps

claim prob.most-samples-are-good in drawn
  for Q(Label), eps, delta in real, fails(World, Label) in bool given eps > 0 and (forall c in Label: Q(c) >= 0)
  given forall c in Label: Chance(fun o in World: fails(o, c)) <= eps*delta
  given sum(c in Label: Q(c)) == 1
  show Chance(fun o in World: sum(c in Label where fails(o, c): Q(c)) >= eps) <= delta

claim prob.value-at-risk-bound in drawn
  for loss(World), c, alpha in real, worst(World) in bool given 0 < alpha <= 1 and Chance(worst) == alpha
  show sum(o in World where worst(o): P(o)*loss(o))/alpha <= c + Mean(fun o in World: max(loss(o) - c, 0))/alpha

claim prob.variance-is-subadditive.false in drawn
  for X(World), Y(World) in real
  show Variance(fun o in World: X(o) + Y(o)) <= 1.9*(Variance(X) + Variance(Y))
  expect refuted

claim prob.accurate-test-is-reliable.false in drawn
  for sick(World), flagged(World) in bool given Chance(sick) > 0
  given Chance(fun o in World: sick(o) and flagged(o)) >= 0.99*Chance(sick)
  given Chance(fun o in World: not sick(o) and flagged(o)) <= 0.01*(1 - Chance(sick))
  show Chance(fun o in World: sick(o) and flagged(o))/Chance(flagged) >= 1/2
  expect refuted

claim prob.close-in-l2-is-close-in-l1.false in drawn
  for Q(World) in real given is_pmf(Q) and sum(o in World: (P(o) - Q(o))^2) <= 0.01
  show sum(o in World: abs(P(o) - Q(o))) <= 1/2
  expect refuted

claim prob.conditioning-lowers-variance.false in drawn
  for X(World) in real, ev(World) in bool given Chance(ev) >= 0.9
  let m = sum(o in World where ev(o): P(o)*X(o))/Chance(ev)
  show sum(o in World where ev(o): P(o)*(X(o) - m)^2)/Chance(ev) <= Variance(X)
  expect refuted

claim prob.usually-better-is-transitive.false in drawn
  for X(World), Y(World), Z(World) in real
  given Chance(fun o in World: X(o) > Y(o)) >= 0.65 and Chance(fun o in World: Y(o) > Z(o)) >= 0.65
  show Chance(fun o in World: X(o) > Z(o)) >= 1/2
  expect refuted

claim prob.fourth-moment-from-second.false in drawn
  for X(World) in real given Mean(X) == 0
  show Mean(fun o in World: X(o)^4) <= 50*Variance(X)^2
  expect refuted

claim prob.guessing-from-entropy.false in drawn
  given forall o in World: 0 < P(o) <= 0.6
  show sum(o in World: P(o)*log(1/P(o))) >= 1
  expect refuted

def flip_at(y in Subset, a in Input) in Subset = subset(fun b in Input: if b is a then not has(y, b) else has(y, b))
def opposite(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def spin(y in Subset, a in Input) = if has(y, a) then -1 else 1
def Influence(F in BooleanFunction, a in Input) = average(fun y in Subset: [holds(F, y) != holds(F, flip_at(y, a))])
def TotalInfluence(F in BooleanFunction) = sum(a in Input: Influence(F, a))
def accept_rate(F in BooleanFunction) = count(y in Subset: holds(F, y))/2^inputs
def disagreement(F, G in BooleanFunction) = average(fun y in Subset: [output(F, y) != output(G, y)])
def goes_up(F in BooleanFunction) = forall y in Subset, a in Input: holds(F, y) and not has(y, a) implies holds(F, flip_at(y, a))
def smoothed(F in BooleanFunction, rho in real, y in Subset) = sum(S in Subset: rho^card(S)*coefficient(F, S)*u(S, y))
def below(S, J in Subset) = forall a in Input: has(S, a) implies has(J, a)

claim bool.spectrum-determines-the-function
  for F, G in BooleanFunction given forall S in Subset: coefficient(F, S) == coefficient(G, S)
  show F is G

claim bool.characters-are-symmetric
  for S, y in Subset
  show u(S, y) == u(y, S) and u(S, opposite(y)) == (-1)^card(S)*u(S, y)

claim bool.weight-of-a-random-point
  show average(fun y in Subset: card(y)) == inputs/2 and average(fun y in Subset: (card(y) - inputs/2)^2) == inputs/4

claim bool.generating-function-of-sets
  for z in real
  show sum(S in Subset: z^card(S)) == (1 + z)^inputs

claim bool.spectrum-of-a-point
  for z, S in Subset
  show hat(fun y in Subset: [y is z], S) == u(S, z)/2^inputs

claim bool.degree-one-is-a-dictator
  for F in BooleanFunction given Tail(F, 1) == 0
  show count(a in Input: Influence(F, a) > 0) <= 1

claim bool.monotone-functions-correlate
  for F, G in BooleanFunction given goes_up(F) and goes_up(G)
  show average(fun y in Subset: [holds(F, y) and holds(G, y)]) >= accept_rate(F)*accept_rate(G)

claim bool.noise-keeps-the-range
  for F in BooleanFunction, rho in real, y in Subset given 0 <= rho <= 1
  show abs(smoothed(F, rho, y)) <= 1

claim bool.edge-isoperimetry
  for F in BooleanFunction given accept_rate(F) > 0
  show TotalInfluence(F) >= 2*accept_rate(F)*log(1/accept_rate(F))

claim bool.and-is-evasive
  show dtd(tabulate(fun y in Subset: card(y) == inputs)) == inputs

claim bool.fourth-moment-of-a-linear-form
  for w(Input) in real
  show average(fun y in Subset: sum(a in Input: w(a)*spin(y, a))^4) <= 3*sum(a in Input: w(a)^2)^2

claim bool.majority-of-three-spectrum
  for a, b, c in Input, y in Subset given a is not b and b is not c and a is not c
  let Maj = tabulate(fun z in Subset: [has(z, a)] + [has(z, b)] + [has(z, c)] >= 2)
  show output(Maj, y) == (spin(y, a) + spin(y, b) + spin(y, c) - spin(y, a)*spin(y, b)*spin(y, c))/2

claim bool.influence-is-stable-under-corruption
  for F, G in BooleanFunction, a in Input
  show abs(Influence(F, a) - Influence(G, a)) <= 2*disagreement(F, G)

claim bool.one-parity-in-the-decoding-radius
  for F in BooleanFunction, S, R in Subset
  let wrong(W in Subset) = average(fun y in Subset: [output(F, y) != u(W, y)])
  given wrong(S) < 1/4 and wrong(R) < 1/4
  show S is R

claim bool.label-noise-shrinks-coefficients
  for F in BooleanFunction, eta in real, S in Subset given 0 <= eta < 1/2
  let observed(y in Subset) = (1 - eta)*output(F, y) + eta*(-output(F, y))
  show coefficient(F, S) == hat(observed, S)/(1 - 2*eta)

claim bool.subtract-the-found-coefficient
  for h(Subset) in real, S in Subset
  show average(fun y in Subset: (h(y) - hat(h, S)*u(S, y))^2) == average(fun y in Subset: h(y)^2) - hat(h, S)^2

claim bool.junta-has-few-coefficients
  for F in BooleanFunction, J in Subset given forall a in Input: not has(J, a) implies Influence(F, a) == 0
  show count(S in Subset: coefficient(F, S) != 0) <= 2^card(J)

claim bool.error-of-smoothing
  for F in BooleanFunction, rho in real given 0 <= rho <= 1
  show average(fun y in Subset: (output(F, y) - smoothed(F, rho, y))^2) <= (1 - rho)*TotalInfluence(F)

claim bool.correlation-lives-in-the-tail
  for F in BooleanFunction, h(Subset) in real, deg in natural
  given forall S in Subset: card(S) <= deg implies hat(h, S) == 0
  given forall y in Subset: abs(h(y)) <= 1
  show abs(average(fun y in Subset: h(y)*output(F, y))) <= sqrt(Tail(F, deg))

claim bool.depth-left-after-fixing
  for F in BooleanFunction, r in Restriction
  show dtd(F) <= count(a in Input: state(r, a) is not Free) + dtd(restrict(F, r))
    or exists s in Restriction: (forall a in Input: state(s, a) is Free iff state(r, a) is Free) and dtd(restrict(F, s)) > dtd(restrict(F, r))

claim bool.a-shallow-tree-accepts-a-subcube
  for F in BooleanFunction, y in Subset given holds(F, y)
  show accept_rate(F) >= 2^(-dtd(F))

claim bool.average-over-the-other-inputs
  for F in BooleanFunction, J in Subset
  show sum(S in Subset where below(S, J): coefficient(F, S))
    == 2^card(J)*average(fun y in Subset: output(F, y)*[forall a in Input: has(J, a) implies not has(y, a)])

claim bool.linear-forms-peak-at-their-signs
  for w(Input), c in real given forall y in Subset: abs(c + sum(a in Input: w(a)*spin(y, a))) <= 1
  show abs(c) + sum(a in Input: abs(w(a))) <= 1

claim bool.influence-is-a-coefficient.false
  for F in BooleanFunction, a in Input
  show Influence(F, a) == abs(average(fun y in Subset: output(F, y)*spin(y, a)))
  expect refuted

claim bool.close-functions-close-sensitivity.false
  for F, G in BooleanFunction
  show abs(TotalInfluence(F) - TotalInfluence(G)) <= 10*disagreement(F, G)
  expect refuted

claim bool.truncation-stays-bounded.false
  for F in BooleanFunction, y in Subset
  show abs(sum(S in Subset where card(S) <= 1: coefficient(F, S)*u(S, y))) <= 2
  expect refuted

claim bool.degree-two-reads-three.false
  for F in BooleanFunction given Tail(F, 2) == 0
  show count(a in Input: Influence(F, a) > 0) <= 3
  expect refuted

claim bool.balanced-means-odd.false
  for F in BooleanFunction, y in Subset given goes_up(F) and accept_rate(F) == 1/2
  show holds(F, opposite(y)) != holds(F, y)
  expect refuted

claim bool.rare-functions-are-shallow.false
  for F in BooleanFunction given accept_rate(F) <= 1/1000
  show 2*dtd(F) <= inputs
  expect refuted

claim bool.restriction-keeps-the-squared-mean.false
  for F in BooleanFunction, q in real given 0 < q < 1
  show under(q, fun r in Restriction: accept_rate(restrict(F, r))^2) == accept_rate(F)^2
  expect refuted

def Var_of(a in node) = E[(a - E[a])^2]
def with_value(v in variable, b in bool) = E[at(f, fix(point, v, b))]
def impact(v in variable) = E[abs(d(f, x(v)))]
def leaves_under(a in node) = count(v in variable: a is x(v) or feeds(x(v), a))

claim ro.moments-decrease
  for m in natural given m >= 1
  show E[f^(m + 1)] <= E[f^m]

claim ro.mean-absolute-deviation
  show E[abs(f - E[f])] <= 2*E[f]*(1 - E[f])

claim ro.two-bits-differ
  show Pr[x(i) != x(j)] == p(i) + p(j) - 2*p(i)*p(j)

claim ro.mean-number-of-ones
  show E[count(v in variable: x(v) == 1)] == sum(v in variable: p(v))

claim ro.leibniz-rule
  for a, b in node
  show d(a*b, x(i)) == at(a, fix(point, i, true))*d(b, x(i)) + d(a, x(i))*at(b, fix(point, i, false))

claim ro.meeting-is-symmetric
  show g(i,j) is g(j,i) and branch(i,j) is not branch(j,i) and parent(branch(i,j)) is g(i,j)

claim ro.four-meetings
  show count(a in node: a is g(i,j) or a is g(i,k) or a is g(i,l) or a is g(j,k) or a is g(j,l) or a is g(k,l)) <= 3

claim ro.a-product-has-two-leaves
  for a in node given is_mul(a)
  show height(a) >= 2 and leaves_under(a) >= 2

claim ro.weights-are-at-most-one
  for a in node
  show 0 < abs(weight(a)) <= 1 and 0 <= bias(a) <= 1

claim ro.lipschitz-in-hamming-distance
  for y, z in assignment
  show abs(at(f, y) - at(f, z)) <= sum(v in variable: abs(weight(x(v)))*abs(at(x(v), y) - at(x(v), z)))

claim ro.linear-formula-mean
  given height(f) == 1
  show E[f] == bias(f) + sum(v in variable: weight(x(v))*p(v))

claim ro.deviation-of-the-complement
  show E[f*(1 - f)] + Var_of(f) == E[f]*(1 - E[f])

claim ro.posterior-of-a-bit
  show E[f*x(i)]/E[f] > p(i) iff with_value(i, true) > with_value(i, false)

claim ro.importance-weight-one-bit
  for q in real given 0 < q < 1
  let ratio(y in assignment) = if at(x(i), y) == 1 then q/p(i) else (1 - q)/(1 - p(i))
  show E[ratio(point)*f] == E[f] + (q - p(i))*E[d(f, x(i))]

claim ro.fixing-costs-its-impact
  show E[abs(f - at(f, fix(point, i, true)))] == (1 - p(i))*impact(i)

claim ro.rare-sibling-hides-a-variable
  for eps in real given is_mul(g(i,j)) and E[branch(j,i)] <= eps
  show impact(i) <= eps

claim ro.recover-a-factor-by-division
  given is_mul(g(i,j))
  show E[d(g(i,j), x(i))]/E[d(branch(i,j), x(i))] == E[branch(j,i)]

claim ro.disjoint-subformulas-factor
  for a, b in node given a is not b and not feeds(a, b) and not feeds(b, a)
  show E[a^2*(1 - b)] == E[a^2]*(1 - E[b])

claim ro.variance-of-a-sum-gate-dominates
  given is_lin(g(i,j))
  show Var_of(g(i,j)) >= weight(branch(i,j))^2*Var_of(branch(i,j)) + weight(branch(j,i))^2*Var_of(branch(j,i))

claim ro.residual-is-orthogonal
  let fit(s, t in real) = E[f] + E[d(f, x(i))]*(s - p(i)) + E[d(f, x(j))]*(t - p(j))
  show E[(f - fit(x(i), x(j)))*x(i)] == 0 and E[(f - fit(x(i), x(j)))*x(j)] == 0

claim ro.log-loss-of-a-constant
  for c in real given 0 < c < 1
  show E[-f*ln(c) - (1 - f)*ln(1 - c)] >= nats(E[f])

claim ro.slope-ratio-ignores-the-outside
  given feeds(g(i,j), g(i,k))
  show at(d(f, x(i)), fix(point, k, true))*at(d(f, x(j)), fix(point, k, false))
    == at(d(f, x(i)), fix(point, k, false))*at(d(f, x(j)), fix(point, k, true))

claim ro.drop-the-light-inputs
  for a in node, tau in real given is_lin(a) and tau > 0
  let light(b in node) = b is not f and parent(b) is a and abs(weight(b)) < tau
  show abs(sum(b in node where light(b): weight(b)*(b - E[b]))) <= tau*count(b in node: light(b))

claim ro.plug-in-the-means-squared.false
  show E[f^2] == p(i)*with_value(i, true)^2 + (1 - p(i))*with_value(i, false)^2
  expect refuted

claim ro.deeper-means-weaker.false
  given feeds(g(i,j), g(i,k))
  show impact(i) <= impact(k)
  expect refuted

claim ro.reaches-an-end.false
  show exists y in assignment: at(f, y) == 0 or at(f, y) == 1
  expect refuted

claim ro.height-is-logarithmic.false
  show height(f) <= 4*log(leaves_under(f)) + 3
  expect refuted

claim ro.few-values.false
  show exists y in assignment: Pr[f == at(f, y)] >= 1/50
  expect refuted

claim ro.one-bit-at-most-doubles.false
  given 0.45 <= p(i) <= 0.55
  show with_value(i, true) <= 2.2*E[f]
  expect refuted

claim ro.product-gate-is-calmer.false
  given is_mul(g(i,j))
  show Var_of(g(i,j)) <= max(Var_of(branch(i,j)), Var_of(branch(j,i)))
  expect refuted

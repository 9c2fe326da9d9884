rocheck 1

# Everyday claims on every subject, which the prover was not built on. Model-written, with no hints.

import definitions
import circuits
import products

# Real analysis.

def box(z, lo, hi in real) = max(lo, min(hi, z))
def elu(z in real) = if z > 0 then z else exp(z) - 1
def cauchy_loss(z in real) = ln(1 + z^2)
def f_score(prec, rec in real) = 2*prec*rec/(prec + rec)

claim analysis.projection-is-firmly-nonexpansive
  for a, b, lo, hi in real
  given lo <= hi
  let gap = box(a, lo, hi) - box(b, lo, hi)
  show gap^2 <= gap*(a - b)

claim analysis.log-barrier-is-strongly-convex
  for a, b in real
  given 0 < a <= 1 and 0 < b <= 1
  show a/b - ln(a/b) - 1 >= (a - b)^2/2

claim analysis.damped-newton-progress
  for lam in real
  given lam >= 0
  show lam - ln(1 + lam) >= lam*lam/(2*(1 + lam))

claim analysis.calibrate-gaussian-noise
  for sigma, sens, eps, delta in real
  given sens > 0
  given 0 < eps < 1
  given 0 < delta < 1
  given sigma >= sens*sqrt(2*ln(1.25/delta))/eps
  show 1.25*exp(-(eps*sigma/sens)^2/2) <= delta

claim analysis.volume-bound-on-a-cover
  for eps in real, dim in natural
  given 0 < eps <= 1
  show dim*ln(1 + 2/eps) <= dim*ln(3/eps) and (1 + 2/eps)^dim <= 3^dim/eps^dim

claim analysis.max-sat-rounding-function-exists
  for y in real
  given 0 <= y <= 1
  show 1 - 4^(-y) <= 4^(y - 1)

claim analysis.generalized-cross-entropy-interpolates
  for s, q in real
  given 0 < s <= 1
  given 0 < q <= 1
  show 1 - s <= (1 - s^q)/q <= -ln(s)

claim analysis.kelly-growth-rate
  for q, bet in real
  given 0 < q < 1 and |bet| < 1
  show q*log(1 + bet) + (1 - q)*log(1 - bet) <= 1 + q*log(q) + (1 - q)*log(1 - q)

claim analysis.f-score-between-min-and-geometric-mean
  for prec, rec in real
  given 0 < prec <= 1 and 0 < rec <= 1
  show min(prec, rec) <= f_score(prec, rec) <= sqrt(prec*rec)

claim analysis.lambert-sandwich
  for w, y in real
  given y >= exp(1)
  given w*exp(w) == y
  show ln(y) - ln(ln(y)) <= w <= ln(y)

claim analysis.log-cosh-quartic-from-below
  for s in real
  show ln((exp(s) + exp(-s))/2) ≥ s²/2 − s^4/12

claim analysis.hellinger-of-two-poissons
  for a, b in real
  given a >= 0 and b >= 0
  show 1 - exp(-(sqrt(a) - sqrt(b))^2/2) <= abs(a - b)/2

claim analysis.some-trial-hits
  for h in real, n in natural
  given 0 <= h <= 1
  show 1 - (1 - h)^n >= min(1, n*h)/2

claim analysis.group-privacy-delta
  for eps, delta in real, size_ in natural
  given eps > 0 and delta >= 0
  show delta*(exp(size_*eps) - 1)/(exp(eps) - 1) <= size_*exp((size_ - 1)*eps)*delta

claim analysis.compute-optimal-scaling
  for a, b, params, tokens, alpha in real
  given a > 0 and b > 0 and params > 0 and tokens > 0 and alpha > 0
  let budget = params*tokens
  show a/params^alpha + b/tokens^alpha >= 2*sqrt(a*b)*budget^(-alpha/2)

claim analysis.vc-of-k-fold-intersections
  for dim, K in real
  given dim >= 1 and K >= 1
  let m = 2*dim*K*log(3*K)
  show (exp(1)*m/dim)^(dim*K) < 2^m

claim analysis.acceleration-never-loses
  for kappa in real, t in natural
  given kappa >= 1
  show ((sqrt(kappa) - 1)/(sqrt(kappa) + 1))^t <= ((kappa - 1)/(kappa + 1))^t

claim analysis.elu-is-monotone-and-nonexpansive
  for a, b in real
  given a <= b
  show 0 <= elu(b) - elu(a) <= b - a

claim analysis.cauchy-loss-is-lipschitz
  for a, b in real
  show |cauchy_loss(a) - cauchy_loss(b)| <= |a - b|

claim analysis.dudley-integrand-is-bounded
  for eps in real
  given 0 < eps <= 1
  show eps*sqrt(ln(1/eps)) <= 0.43

claim analysis.entropy-above-product-of-logs
  for q in real
  given 0 < q < 1
  show ln(q)*ln(1 - q) <= q*ln(1/q) + (1 - q)*ln(1/(1 - q))

claim analysis.continuous-coin-pays-at-least-the-mix
  for bet, c in real
  given -1 < bet < 1
  given -1 <= c <= 1
  show 1 + bet*c >= (1 + bet)^((1 + c)/2)*(1 - bet)^((1 - c)/2)

claim analysis.empirical-bernstein-supermartingale-step
  for lam, z in real
  given 0 <= lam < 1
  given z >= -1
  let psi = -ln(1 - lam) - lam
  show exp(lam*z - psi*z^2) <= 1 + lam*z

claim analysis.cauchy-loss-is-convex.false
  for a, b in real
  show cauchy_loss((a + b)/2) <= (cauchy_loss(a) + cauchy_loss(b))/2
  expect refuted

claim analysis.gaussian-kernel-slope-rounded-down.false
  for a, b in real
  show abs(exp(-a*a/2) - exp(-b*b/2)) <= 0.6*abs(a - b)
  expect refuted

claim analysis.group-privacy-stays-linear.false
  for eps in real, members in natural
  given 0 < eps <= 0.01
  show exp(members*eps) <= 1 + 2*members*eps
  expect refuted

claim analysis.commit-regret-within-logs-of-root.false
  for horizon in real
  given horizon >= 10
  show horizon^(2/3) <= sqrt(horizon)*ln(horizon)^2
  expect refuted

claim analysis.drop-the-one-in-the-cover.false
  for eps in real, dim in natural
  given 0 < eps <= 1/10
  show (1 + 2/eps)^dim <= 10*(2/eps)^dim
  expect refuted

claim analysis.hellinger-of-coins-is-quadratic.false
  for a, b in real
  given 0 < a < 1 and 0 < b < 1
  show (sqrt(a) - sqrt(b))^2 + (sqrt(1 - a) - sqrt(1 - b))^2 <= 25*(a - b)^2
  expect refuted

claim analysis.macro-f-score-two-ways.false
  for p1, r1, p2, r2 in real
  given 0 < p1 <= 1 and 0 < r1 <= 1 and 0 < p2 <= 1 and 0 < r2 <= 1
  show f_score((p1 + p2)/2, (r1 + r2)/2) <= (f_score(p1, r1) + f_score(p2, r2))/2 + 0.4
  expect refuted

# Sums, products, recurrences and datatypes.

def fibo(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fibo(n - 1) + fibo(n - 2)
def set_bits(n in int) in int = if n <= 0 then 0 else set_bits(floor(n/2)) + n - 2*floor(n/2)
def partitions(n, blocks in int) in int =
  if n <= 0 then (if blocks == 0 then 1 else 0)
  else blocks*partitions(n - 1, blocks) + partitions(n - 1, blocks - 1)
def posterior_var(n in int, prior, noise in real) in real =
  if n <= 0 then prior else 1/(1/posterior_var(n - 1, prior, noise) + 1/noise)

datatype Votes = NoVotes | Vote(says in bool, others in Votes)
def voters(vs in Votes) in int = match vs case NoVotes: 0 case Vote(_, more): 1 + voters(more) end
def agreeing(vs in Votes, label in bool) in Votes = match vs
  case NoVotes: NoVotes
  case Vote(b, more): if (b iff label) then Vote(b, agreeing(more, label)) else agreeing(more, label)
end

datatype Net = Identity | Layer(gain, offset in real, below in Net)
def forward(net in Net, z in real) in real = match net
  case Identity: z
  case Layer(w, b, more): max(0, w*forward(more, z) + b)
end
def norm_product(net in Net) in real = match net case Identity: 1 case Layer(w, _, more): abs(w)*norm_product(more) end
def gains_within(net in Net, c in real) in bool = match net
  case Identity: true
  case Layer(w, _, more): abs(w) <= c and gains_within(more, c)
end

datatype Cart = Answer(guess in real) | Ask(cut in real, lower, upper in Cart)
def predict(t in Cart, z in real) in real = match t
  case Answer(v): v
  case Ask(c, a, b): if z <= c then predict(a, z) else predict(b, z)
end
def shrink(t in Cart, rate in real) in Cart = match t
  case Answer(v): Answer(rate*v)
  case Ask(c, a, b): Ask(c, shrink(a, rate), shrink(b, rate))
end
def largest_answer(t in Cart) in real = match t
  case Answer(v): abs(v)
  case Ask(_, a, b): max(largest_answer(a), largest_answer(b))
end

datatype Weighing = Verdict | Scale(light, even, heavy in Weighing)
def verdicts(t in Weighing) in int = match t case Verdict: 1 case Scale(a, b, c): verdicts(a) + verdicts(b) + verdicts(c) end
def weighings(t in Weighing) in int = match t
  case Verdict: 0
  case Scale(a, b, c): 1 + max(weighings(a), max(weighings(b), weighings(c)))
end

claim sums.every-second-fibonacci
  for n in natural
  show sum(t in 1..n: fibo(2*t)) == fibo(2*n + 1) - 1

claim sums.shallow-diagonal-of-pascal
  for n in natural
  show sum(t in 0..n where 2*t <= n: binomial(n - t, t)) == fibo(n + 1)

claim sums.beta-integral-by-expansion
  for n in natural
  show sum(t in 0..n: (-1)^t*binomial(n, t)/(t + 1)) == 1/(n + 1)

claim sums.floors-of-square-roots
  for n in natural
  show sum(t in 0..n*n - 1: floor(sqrt(t))) == n*(n - 1)*(4*n + 1)/6

claim sums.falling-weights-on-bounded-prefixes
  for n in natural, w(int), a(int), bound in real
  given n >= 1 and w(n) >= 0
  given forall t in 2..n: w(t) <= w(t - 1)
  given forall m in 1..n: sum(t in 1..m: a(t)) <= bound
  show sum(t in 1..n: w(t)*a(t)) <= bound*w(1)

claim sums.almost-supermartingale-pays-for-progress
  for n in natural, V(int), progress(int), slack(int) in real
  given forall t in 0..n: V(t) >= 0
  given forall t in 0..n - 1: V(t + 1) <= V(t) - progress(t) + slack(t)
  show sum(t in 0..n - 1: progress(t)) <= V(0) + sum(t in 0..n - 1: slack(t))

claim sums.divergences-over-varying-rates
  for n in natural, D(int), eta(int), diam in real
  given n >= 1
  given forall t in 1..n + 1: 0 <= D(t) <= diam
  given forall t in 1..n: eta(t) > 0
  given forall t in 1..n - 1: eta(t + 1) <= eta(t)
  show sum(t in 1..n: (D(t) - D(t + 1))/eta(t)) <= diam/eta(n)

claim sums.partial-fractions-two-apart
  for n in natural
  show sum(t in 1..n: 1/(t^2 + 2*t)) = 3/4 - (2*n + 3)/(2*(n + 1)*(n + 2))

claim sums.return-computed-backwards
  for n in natural, gamma, reward(int), ret(int) in real
  given ret(n) == 0
  given forall t in 0..n - 1: ret(t) == reward(t) + gamma*ret(t + 1)
  show ret(0) == sum(t in 0..n - 1: gamma^t*reward(t))

claim sums.welford-update
  for n in natural, z(int), m(int), M2(int) in real
  given m(0) == 0 and M2(0) == 0
  given forall t in 1..n: m(t) == m(t - 1) + (z(t) - m(t - 1))/t
  given forall t in 1..n: M2(t) == M2(t - 1) + (z(t) - m(t - 1))*(z(t) - m(t))
  show M2(n) == sum(t in 1..n: z(t)^2) - n*m(n)^2

claim sums.precisions-accumulate
  for n in natural, prior, noise in real
  given prior > 0 and noise > 0
  show posterior_var(n, prior, noise) == prior*noise/(noise + n*prior)

claim sums.cusum-dominates-every-window
  for n, start in natural, score(int), S(int) in real
  given start <= n and S(0) == 0
  given forall t in 1..n: S(t) == max(0, S(t - 1) + score(t))
  show S(n) >= sum(t in start + 1..n: score(t))

claim sums.mass-of-the-brownian-kernel
  for n in natural
  show 6*sum(s in 1..n: sum(t in 1..n: min(s, t))) == n*(n + 1)*(2*n + 1)

claim sums.minority-label-halves-the-version-space
  for vs in Votes
  show 2*min(voters(agreeing(vs, true)), voters(agreeing(vs, false))) <= voters(vs)

claim sums.relu-chain-lipschitz-constant
  for net in Net, a, b in real
  show abs(forward(net, a) - forward(net, b)) <= norm_product(net)*abs(a - b)

claim sums.shrinkage-caps-a-boosting-step
  for t in Cart, rate, z in real
  given rate >= 0
  show abs(predict(shrink(t, rate), z)) <= rate*largest_answer(t)

claim sums.splits-into-two-clusters
  for n in natural
  given n >= 1
  show partitions(n, 2) == 2^(n - 1) - 1

claim sums.binomial-tail-is-nearly-geometric
  for n, r in natural
  given 2*r <= n
  show sum(t in 0..r: binomial(n, t)) <= binomial(n, r)*(n - r + 1)/(n - 2*r + 1)

claim sums.roots-above-their-integral
  for n in natural
  show sum(t in 1..n: sqrt(t)) >= 2/3*n^(3/2)

claim sums.successive-rejects-spends-its-budget
  for K in natural, budget in real
  given K >= 2
  let logbar = 1/2 + sum(t in 2..K: 1/t)
  show sum(t in 1..K - 1: budget/(logbar*(K + 1 - t))) + budget/(2*logbar) == budget

claim sums.tree-counter-touches-few-nodes
  for n in natural
  show set_bits(n) <= log(n + 1)

claim sums.some-item-beats-the-average-price
  for n in natural, cost(int), covered(int) in real
  given n > 0
  given forall t in 1..n: covered(t) > 0
  show exists s in 1..n: cost(s)/covered(s) <= sum(t in 1..n: cost(t))/sum(t in 1..n: covered(t))

claim sums.elias-gamma-is-a-prior
  for n in natural
  show sum(t in 1..n: 2^(-(2*floor(log(t)) + 1))) < 1

claim sums.square-summable-growth-rounded.false
  for n in natural
  show product(t in 1..n: 1 + 1/t^2) <= 3.6
  expect refuted

claim sums.roots-within-a-constant-of-the-integral.false
  for n in natural
  show sum(t in 1..n: sqrt(t)) <= 2*n*sqrt(n)/3 + 5
  expect refuted

claim sums.tree-shapes-below-three-to-the-n.false
  for n in natural
  show binomial(2*n, n)/(n + 1) <= 3^n
  expect refuted

claim sums.adam-denominator-never-falls.false
  for n in natural, beta, grad(int), v(int) in real
  given n >= 1 and 0.9 <= beta < 1 and v(0) == 0
  given forall t in 1..n: v(t) == beta*v(t - 1) + (1 - beta)*grad(t)^2
  show v(n) >= v(n - 1)
  expect refuted

claim sums.best-fixed-expert-is-nearly-best.false
  for n in natural, a(int), b(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1 and 0 <= b(t) <= 1
  show min(sum(t in 1..n: a(t)), sum(t in 1..n: b(t))) <= sum(t in 1..n: min(a(t), b(t))) + 2*sqrt(n)
  expect refuted

claim sums.a-weighing-gives-about-a-bit.false
  for t in Weighing
  show verdicts(t) <= 2^(weighings(t) + 2)
  expect refuted

claim sums.mild-gains-never-explode.false
  for net in Net
  given gains_within(net, 1.1)
  show abs(forward(net, 1) - forward(net, 0)) <= 10
  expect refuted

# Probability on finite spaces and samples.

sort World
sort Bin

context law
  for P(World) in real
  given forall o in World: P(o) >= 0
  given sum(o in World: P(o)) == 1
end

def Ex(w(World) in real, X(World) in real) = sum(o in World: w(o)*X(o))
def Variance(w(World) in real, X(World) in real) = sum(o in World: w(o)*(X(o) - Ex(w, X))^2)
def Prob(w(World) in real, event(World) in bool) = sum(o in World where event(o): w(o))
def tv(w(World) in real, v(World) in real) = sum(o in World: abs(w(o) - v(o)))/2
def shannon(w(World) in real) = sum(o in World where w(o) > 0: w(o)*ln(1/w(o)))
def is_law(w(World) in real) in bool = (forall o in World: w(o) >= 0) and sum(o in World: w(o)) == 1

claim prob.gini-mean-difference-below-deviation in law
  for X(World) in real
  show sum(a in World: sum(b in World: P(a)*P(b)*abs(X(a) - X(b)))) <= sqrt(2*Variance(P, X))

claim prob.upside-is-half-the-absolute-deviation in law
  for X(World) in real
  let mu = Ex(P, X)
  show Ex(P, fun o in World: abs(X(o) - mu)) == 2*Ex(P, fun o in World: max(X(o) - mu, 0))

claim prob.expected-improvement-from-two-moments in law
  for X(World), best in real
  let lead = Ex(P, X) - best
  show sum(o in World: P(o)*max(0, X(o) - best)) <= (lead + sqrt(Variance(P, X) + lead^2))/2

claim prob.many-tests-fail-together in law
  for fails(Bin, World) in bool, r in natural
  given r >= 1
  show r*sum(o in World where count(b in Bin: fails(b, o)) >= r: P(o)) <= sum(b in Bin: Prob(P, fun o in World: fails(b, o)))

claim prob.truncation-from-below-raises-the-mean in law
  for X(World), t in real
  let kept = sum(o in World where X(o) >= t: P(o))
  given kept > 0
  show sum(o in World where X(o) >= t: P(o)*X(o))/kept >= Ex(P, X)

claim prob.log-loss-in-bits-bounds-the-error in law
  for conf(World) in real
  given forall o in World: 0 < conf(o) <= 1
  show Prob(P, fun o in World: conf(o) <= 1/2) <= -sum(o in World: P(o)*log(conf(o)))

claim prob.scheffe-winner-is-within-three in law
  for q1(World), q2(World) in real
  given is_law(q1) and is_law(q2)
  let truth = sum(o in World where q1(o) > q2(o): P(o))
  given abs(sum(o in World where q1(o) > q2(o): q1(o)) - truth) <= abs(sum(o in World where q1(o) > q2(o): q2(o)) - truth)
  show tv(q1, P) <= 3*tv(q2, P)

claim prob.binned-calibration-error-sees-the-bias in law
  for score(World), Y(World) in real, bucket(World) in Bin
  show abs(Ex(P, score) - Ex(P, Y)) <= sum(b in Bin: abs(sum(o in World where bucket(o) is b: P(o)*(score(o) - Y(o)))))

claim prob.error-from-balanced-error in law
  for label(World), h(World) in bool
  let base = Prob(P, label)
  given 0 < base < 1
  let fnr = Prob(P, fun o in World: label(o) and not h(o))/base
  let fpr = Prob(P, fun o in World: h(o) and not label(o))/(1 - base)
  show Prob(P, fun o in World: not (h(o) iff label(o))) <= max(base, 1 - base)*(fnr + fpr)

claim prob.min-entropy-is-the-smallest in law
  for top in real
  given forall o in World: P(o) <= top
  show shannon(P) >= -ln(top)

claim prob.an-ensemble-is-less-certain in law
  for Q(World), lam in real
  given is_law(Q) and 0 <= lam <= 1
  show shannon(fun o in World: lam*P(o) + (1 - lam)*Q(o)) >= lam*shannon(P) + (1 - lam)*shannon(Q)

claim prob.skew-divergence-shrinks in law
  for Q(World), lam in real
  given forall o in World: P(o) > 0 and Q(o) > 0
  given 0 <= lam <= 1
  show sum(o in World: P(o)*ln(P(o)/(lam*P(o) + (1 - lam)*Q(o)))) <= (1 - lam)*sum(o in World: P(o)*ln(P(o)/Q(o)))

claim prob.chi-square-of-two-draws in law
  for Q(World) in real
  given (forall o in World: Q(o) > 0) and sum(o in World: Q(o)) == 1
  let single = sum(o in World: (P(o) - Q(o))^2/Q(o))
  show 1 + sum(a in World: sum(b in World: (P(a)*P(b) - Q(a)*Q(b))^2/(Q(a)*Q(b)))) == (1 + single)^2

claim prob.third-central-moment-of-a-count
  for n in natural, q in real
  given 0 <= q <= 1
  show sum(s in 0..n: binomial(n, s)*q^s*(1 - q)^(n - s)*(s - n*q)^3) == n*q*(1 - q)*(1 - 2*q)

claim prob.waiting-for-a-positive-example
  for n in natural, q in real
  given 0 < q <= 1
  show sum(t in 1..n: t*q*(1 - q)^(t - 1)) + n*(1 - q)^n == (1 - (1 - q)^n)/q

claim prob.gini-impurity-peaks-at-uniform in law
  show sum(o in World: P(o)*(1 - P(o))) <= 1 - 1/count(o in World: true)

claim prob.boltzmann-policy-is-nearly-greedy
  for value(World), eta in real, star in World
  given eta > 0
  let Z = sum(o in World: exp(eta*value(o)))
  show sum(o in World: value(o)*exp(eta*value(o))/Z) >= value(star) - ln(count(o in World: true))/eta

claim prob.stationary-kernel-contracts-energy in law
  for K(World, World), h(World) in real
  given forall a, b in World: K(a, b) >= 0
  given forall a in World: sum(b in World: K(a, b)) == 1
  given forall b in World: sum(a in World: P(a)*K(a, b)) == P(b)
  show sum(a in World: P(a)*sum(b in World: K(a, b)*h(b))^2) <= sum(a in World: P(a)*h(a)^2)

claim prob.fourth-moment-of-n-signs
  for n in natural
  show sum(heads in 0..n: binomial(n, heads)*(2*heads - n)^4)/2^n == 3*n^2 - 2*n

claim prob.tilting-raises-the-reward in law
  for R(World), s in real
  given s >= 0
  show Ex(P, fun o in World: R(o)*exp(s*R(o)))/Ex(P, fun o in World: exp(s*R(o))) >= Ex(P, R)

claim prob.reversed-ranker-has-the-other-auc in law
  for N(World), score(World) in real
  given is_law(N)
  let auc = sum(a in World: sum(b in World: P(a)*N(b)*([score(a) > score(b)] + [score(a) == score(b)]/2)))
  show sum(a in World: sum(b in World: P(a)*N(b)*([-score(a) > -score(b)] + [score(a) == score(b)]/2))) == 1 - auc

claim prob.random-medoid-is-within-two in law
  for dist(World, World) in real, centre in World
  given forall a, b in World: dist(a, b) == dist(b, a)
  given forall a, b, c in World: dist(a, c) <= dist(a, b) + dist(b, c)
  show sum(a in World: P(a)*sum(b in World: P(b)*dist(a, b))) <= 2*sum(a in World: P(a)*dist(a, centre))

claim prob.first-moment-from-second-and-fourth in law
  for X(World) in real
  show Ex(P, fun o in World: X(o)^2)^3 <= Ex(P, fun o in World: |X(o)|)^2*Ex(P, fun o in World: X(o)^4)

claim prob.entropy-gap-free-of-the-alphabet.false in law
  for Q(World) in real
  given is_law(Q) and tv(P, Q) <= 1/4
  show abs(shannon(P) - shannon(Q)) <= 3/2
  expect refuted

claim prob.self-normalized-weights-are-unbiased.false in law
  for Q(World), X(World) in real
  given is_law(Q) and (forall o in World: P(o) > 0 and Q(o) > 0)
  show sum(a in World: sum(b in World: Q(a)*Q(b)*(X(a)*P(a)/Q(a) + X(b)*P(b)/Q(b))/(P(a)/Q(a) + P(b)/Q(b)))) == Ex(P, X)
  expect refuted

claim prob.two-likely-gains-add-up.false in law
  for X(World), Y(World) in real
  given Prob(P, fun o in World: X(o) > 0) >= 0.6
  given Prob(P, fun o in World: Y(o) > 0) >= 0.6
  show Prob(P, fun o in World: X(o) + Y(o) > 0) >= 0.36
  expect refuted

claim prob.union-bound-is-tight-up-to-eight.false in law
  for bad(Bin, World) in bool
  let total = sum(b in Bin: sum(o in World where bad(b, o): P(o)))
  given total <= 1
  show sum(o in World where (exists b in Bin: bad(b, o)): P(o)) >= total/8
  expect refuted

claim prob.pooling-averages-the-variances.false in law
  for Q(World), X(World) in real
  given is_law(Q)
  show Variance(fun o in World: (P(o) + Q(o))/2, X) <= Variance(P, X) + Variance(Q, X)
  expect refuted

claim prob.best-of-two-gains-half-a-deviation.false in law
  for X(World) in real
  show sum(a in World: sum(b in World: P(a)*P(b)*max(X(a), X(b)))) <= Ex(P, X) + sqrt(Variance(P, X))/2
  expect refuted

claim prob.likeliest-outcome-is-typical.false in law
  for X(World) in real, mode in World
  given forall o in World: P(o) <= P(mode)
  show abs(X(mode) - Ex(P, X)) <= 3*sqrt(Variance(P, X))
  expect refuted

# Boolean functions.

def toggle(y in Subset, a in Input) in Subset = subset(fun b in Input: not (has(y, b) iff b is a))
def plus(y, z in Subset) in Subset = subset(fun b in Input: (has(y, b) or has(z, b)) and not (has(y, b) and has(z, b)))
def exchange(y in Subset, a, b in Input) in Subset =
  subset(fun c in Input: if c is a then has(y, b) else if c is b then has(y, a) else has(y, c))
def pivotal(F in BooleanFunction, y in Subset, a in Input) in bool = not (holds(F, y) iff holds(F, toggle(y, a)))
def power(F in BooleanFunction, a in Input) = count(y in Subset: pivotal(F, y, a))/2^inputs
def total_power(F in BooleanFunction) = sum(a in Input: power(F, a))
def apart(F, G in BooleanFunction) = average(fun y in Subset: [output(F, y) != output(G, y)])
def bias(F in BooleanFunction) = average(fun y in Subset: output(F, y))
def rising(F in BooleanFunction) in bool =
  forall y in Subset, a in Input: holds(F, y) and not has(y, a) implies holds(F, toggle(y, a))
def two_of_three(F, G, H in BooleanFunction) in BooleanFunction =
  tabulate(fun y in Subset: [holds(F, y)] + [holds(G, y)] + [holds(H, y)] >= 2)
def stab(F in BooleanFunction, rho in real) = sum(S in Subset: coefficient(F, S)^2*rho^card(S))

claim bool.price-of-dropping-a-feature
  for F, G in BooleanFunction, a in Input
  given forall y in Subset: not pivotal(G, y, a)
  show apart(F, G) >= power(F, a)/2

claim bool.violated-edges-witness-distance-to-monotone
  for F, G in BooleanFunction, a in Input
  given rising(G)
  show average(fun y in Subset: [not has(y, a) and holds(F, y) and not holds(F, toggle(y, a))]) <= apart(F, G)

claim bool.renaming-inputs-renames-coefficients
  for F in BooleanFunction, a, b in Input, S in Subset
  show hat(fun y in Subset: output(F, exchange(y, a, b)), S) == coefficient(F, exchange(S, a, b))

claim bool.committee-of-three-influence
  for F, G, H in BooleanFunction
  show total_power(two_of_three(F, G, H)) <= total_power(F) + total_power(G) + total_power(H)

claim bool.committee-of-three-coefficients
  for F, G, H in BooleanFunction, S in Subset
  show 2*coefficient(two_of_three(F, G, H), S) == coefficient(F, S) + coefficient(G, S) + coefficient(H, S) - hat(fun y in Subset: output(F, y)*output(G, y)*output(H, y), S)

claim bool.energy-of-a-mixed-difference
  for h(Subset) in real, a, b in Input
  given a is not b
  show average(fun y in Subset: (h(y) - h(toggle(y, a)) - h(toggle(y, b)) + h(toggle(toggle(y, a), b)))^2) == 16*sum(S in Subset where has(S, a) and has(S, b): hat(h, S)^2)

claim bool.flipping-a-block-costs-its-members
  for F in BooleanFunction, block in Subset
  show average(fun y in Subset: [output(F, y) != output(F, plus(y, block))]) <= sum(a in Input where has(block, a): power(F, a))

claim bool.a-period-confines-the-spectrum
  for F in BooleanFunction, period, S in Subset
  given forall y in Subset: holds(F, plus(y, period)) iff holds(F, y)
  given u(S, period) == -1
  show coefficient(F, S) == 0

claim bool.bent-functions-avalanche
  for F in BooleanFunction, a in Input
  given forall S in Subset: coefficient(F, S)^2 == 1/2^inputs
  show power(F, a) == 1/2

claim bool.poisson-summation-on-a-subcube
  for h(Subset) in real, J in Subset
  show sum(S in Subset where (forall a in Input: has(S, a) implies has(J, a)): hat(h, S)) == average(fun y in Subset: h(subset(fun a in Input: has(y, a) and not has(J, a))))

claim bool.even-functions-double-the-spectral-gap
  for F in BooleanFunction
  given forall y in Subset: output(F, subset(fun a in Input: not has(y, a))) == output(F, y)
  show total_power(F) >= 2*(1 - bias(F)^2)

claim bool.poincare-the-other-way
  for F in BooleanFunction
  show total_power(F) <= inputs*(1 - bias(F)^2)

claim bool.negating-literals-keeps-the-depth
  for F in BooleanFunction, mask in Subset
  show dtd(tabulate(fun y in Subset: holds(F, plus(y, mask)))) == dtd(F)

claim bool.lindsey-lemma
  for rows(Subset), cols(Subset) in bool
  show sum(S in Subset where rows(S): sum(y in Subset where cols(y): u(S, y)))^2 <= count(S in Subset: rows(S))*count(y in Subset: cols(y))*2^inputs

claim bool.equality-test-is-a-negated-parity
  for a, b in Input
  given a is not b
  show coefficient(tabulate(fun y in Subset: has(y, a) iff has(y, b)), subset(fun c in Input: c is a or c is b)) == -1

claim bool.more-seats-more-banzhaf-power
  for seats(Input), quota in real, a, b in Input
  given forall c in Input: seats(c) >= 0
  given seats(a) >= seats(b)
  let game = tabulate(fun y in Subset: sum(c in Input where has(y, c): seats(c)) >= quota)
  show power(game, a) >= power(game, b)

claim bool.sign-representing-a-parity-needs-its-monomial
  for h(Subset) in real, S in Subset
  given hat(h, S) == 0
  show exists y in Subset: h(y)*u(S, y) <= 0

claim bool.threshold-weight-lower-bound
  for F in BooleanFunction, h(Subset), tau in real
  given forall y in Subset: output(F, y)*h(y) >= 1
  given forall S in Subset: abs(coefficient(F, S)) <= tau
  show tau*sum(S in Subset: abs(hat(h, S))) >= 1

claim bool.spread-of-the-number-of-stars
  for q in real
  given 0 <= q <= 1
  show under(q, fun r in Restriction: (count(a in Input: state(r, a) is Free) - q*inputs)^2) == inputs*q*(1 - q)

claim bool.chow-vector-has-small-norm
  for F in BooleanFunction
  show L1(F, 1) <= sqrt(inputs + 1)

claim bool.disjoint-juntas-are-uncorrelated
  for F, G in BooleanFunction
  given forall a in Input: power(F, a) == 0 or power(G, a) == 0
  show average(fun y in Subset: output(F, y)*output(G, y)) == bias(F)*bias(G)

claim bool.each-boundary-edge-has-one-true-end
  for F in BooleanFunction
  show 2*average(fun y in Subset: if holds(F, y) then count(a in Input: pivotal(F, y, a)) else 0) == total_power(F)

claim bool.stability-is-log-convex
  for F in BooleanFunction, rho, sigma in real
  given 0 <= rho <= 1 and 0 <= sigma <= 1
  show stab(F, rho*sigma)^2 <= stab(F, rho^2)*stab(F, sigma^2)

claim bool.avalanche-means-bent.false
  for F in BooleanFunction, S in Subset
  given forall a in Input: power(F, a) == 1/2
  show coefficient(F, S)^2 == 1/2^inputs
  expect refuted

claim bool.half-the-points-are-on-the-boundary.false
  for F in BooleanFunction
  given bias(F) == 0
  show average(fun y in Subset: [exists a in Input: pivotal(F, y, a)]) >= 1/2
  expect refuted

claim bool.fixing-inputs-thins-the-tail.false
  for F in BooleanFunction, r in Restriction, t in natural
  show Tail(restrict(F, r), t) <= Tail(F, t)
  expect refuted

claim bool.monotone-spectral-norm-is-linear.false
  for F in BooleanFunction
  given rising(F)
  show sum(S in Subset: abs(coefficient(F, S))) <= inputs
  expect refuted

claim bool.one-flipped-label-barely-moves-the-depth.false
  for F, G in BooleanFunction
  given count(y in Subset: output(F, y) != output(G, y)) == 1
  show dtd(G) <= dtd(F) + 3
  expect refuted

claim bool.equal-power-means-interchangeable.false
  for F in BooleanFunction, a, b in Input, y in Subset
  given rising(F) and power(F, a) == power(F, b)
  show output(F, exchange(y, a, b)) == output(F, y)
  expect refuted

claim bool.a-committee-is-as-good-as-its-worst.false
  for F, G, H, target in BooleanFunction
  show apart(two_of_three(F, G, H), target) <= max(apart(F, target), max(apart(G, target), apart(H, target)))
  expect refuted

# Read-once formulas.

def spread(a in node) = E[a*a] - E[a]^2
def effect(v in variable) = E[d(f, x(v))]
def km_impurity(q in real) = sqrt(q*(1 - q))

claim ro.label-noise-scales-the-covariance
  for eta in real
  given 0 <= eta < 1/2
  show E[((1 - eta)*f + eta*(1 - f))*(x(i) - p(i))] == (1 - 2*eta)*C(i)

claim ro.two-by-two-table-determinant
  show E[f*x(i)]*E[(1 - f)*(1 - x(i))] - E[f*(1 - x(i))]*E[(1 - f)*x(i)] == C(i)

claim ro.covariance-with-a-clause
  let both = E[f*(x(i) - p(i))*(x(j) - p(j))]
  show E[f*max(x(i), x(j))] - E[f]*E[max(x(i), x(j))] == (1 - p(j))*C(i) + (1 - p(i))*C(j) - both

claim ro.absolute-poincare
  show E[abs(f - E[f])] <= 2*sum(v in variable: p(v)*(1 - p(v))*E[abs(d(f, x(v)))])

claim ro.interaction-energy-below-slope-energy
  show p(j)*(1 - p(j))*E[d(d(f, x(i)), x(j))^2] <= E[d(f, x(i))^2]

claim ro.reciprocal-between-tangent-and-chord
  show 1/(1 + E[f]) <= E[1/(1 + f)] <= 1 - E[f]/2

claim ro.a-sum-separates-nested-products
  for a, b in node
  given is_mul(a) and is_mul(b) and feeds(a, b)
  show exists c in node: is_lin(c) and feeds(a, c) and feeds(c, b)

claim ro.every-product-is-some-pairs-meeting
  for a in node
  given is_mul(a)
  show exists v, w in variable: v is not w and g(v, w) is a

claim ro.difference-in-differences
  let m11 = E[f*x(i)*x(j)]/(p(i)*p(j))
  let m10 = E[f*x(i)*(1 - x(j))]/(p(i)*(1 - p(j)))
  let m01 = E[f*(1 - x(i))*x(j)]/((1 - p(i))*p(j))
  let m00 = E[f*(1 - x(i))*(1 - x(j))]/((1 - p(i))*(1 - p(j)))
  show (m11 - m10) - (m01 - m00) == E[d(d(f, x(i)), x(j))]

claim ro.reinforce-with-any-baseline
  for baseline in real
  show E[(f - baseline)*(if x(i) == 1 then 1/p(i) else -1/(1 - p(i)))] == effect(i)

claim ro.kearns-mansour-impurity-drops
  let on_ = E[f*x(i)]/p(i)
  let off = E[f*(1 - x(i))]/(1 - p(i))
  show p(i)*km_impurity(on_) + (1 - p(i))*km_impurity(off) <= km_impurity(E[f])

claim ro.flooring-the-output-calms-it
  for theta in real
  show E[max(f, theta)^2] - E[max(f, theta)]^2 <= spread(f)

claim ro.a-product-follows-its-factor
  given is_mul(g(i,j))
  show E[g(i,j)*branch(i,j)] - E[g(i,j)]*E[branch(i,j)] == E[branch(j,i)]*spread(branch(i,j))

claim ro.both-factors-clear-their-bars
  for s, t in real
  given s >= 0 and t >= 0 and is_mul(g(i,j))
  show Pr[g(i,j) >= s*t] >= Pr[branch(i,j) >= s]*Pr[branch(j,i) >= t]

claim ro.one-row-of-the-table-below-the-mean
  for y in assignment
  show at(f, y)*product(v in variable: if at(x(v), y) == 1 then p(v) else 1 - p(v)) <= E[f]

claim ro.linear-probe-cauchy-schwarz
  for c(variable) in real
  show sum(v in variable: c(v)*C(v))^2 <= spread(f)*sum(v in variable: c(v)^2*p(v)*(1 - p(v)))

claim ro.data-processing-for-correlation
  let inner = E[g(i,j)*x(i)] - E[g(i,j)]*p(i)
  show C(i)^2*spread(g(i,j)) <= inner^2*spread(f)

claim ro.permutation-importance-of-a-bit
  let with_one = f + (1 - x(i))*d(f, x(i))
  let with_zero = f - x(i)*d(f, x(i))
  show E[p(i)*(f - with_one)^2 + (1 - p(i))*(f - with_zero)^2] == 2*p(i)*(1 - p(i))*E[d(f, x(i))^2]

claim ro.attributions-add-up-without-products
  given not (exists a in node: is_mul(a))
  show f - E[f] == sum(v in variable: (x(v) - p(v))*effect(v))

claim ro.only-sums-above-means-a-fixed-slope
  for y, z in assignment
  given forall a in node: feeds(x(i), a) implies is_lin(a)
  show at(f, fix(y, i, true)) - at(f, fix(y, i, false)) == at(f, fix(z, i, true)) - at(f, fix(z, i, false))

claim ro.noiseless-target-slope-is-pivot-chance
  given E[f*(1 - f)] == 0
  show Pr[d(f, x(i)) != 0] == E[d(f, x(i))^2]

claim ro.fourth-central-moment-below-a-twelfth
  show E[(f - E[f])^4] <= 1/12

claim ro.two-interventions-move-the-output-separately
  for y in assignment
  let z = fix(y, i, true)
  show abs(at(f, fix(z, j, false)) - at(f, y)) <= abs(at(d(f, x(i)), y)) + abs(at(d(f, x(j)), z))

claim ro.covariance-ranks-the-effects.false
  given abs(C(i)) > abs(C(j))
  show abs(effect(i)) >= abs(effect(j))
  expect refuted

claim ro.fair-coin-maximizes-the-fourth-moment.false
  show E[(f - E[f])^4] <= 1/16
  expect refuted

claim ro.confident-on-average-confident-mostly.false
  given E[f] >= 0.9
  show Pr[f >= 1/2] >= 0.9
  expect refuted

claim ro.linear-probability-model-stays-in-range.false
  show -1 <= E[f] + sum(v in variable: (x(v) - p(v))*effect(v)) <= 2
  expect refuted

claim ro.a-bit-has-few-strong-partners.false
  show count(v in variable: v is not i and abs(E[d(d(f, x(i)), x(v))]) >= 1/2) <= 6
  expect refuted

claim ro.slope-is-often-near-its-mean.false
  given forall v in variable: p(v) == 1/2
  show Pr[abs(d(f, x(i))) >= abs(effect(i))/2] >= 1/100
  expect refuted

claim ro.balanced-factors-share-the-credit.false
  given is_mul(g(i,j)) and E[branch(i,j)] == E[branch(j,i)] and p(i) == p(j)
  show abs(C(i)) <= 2*abs(C(j))
  expect refuted

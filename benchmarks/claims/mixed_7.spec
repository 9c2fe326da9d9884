rocheck 1

# Everyday claims on every subject. Model-written, with no hints.

import definitions
import circuits
import products

# Real analysis.

def bernoulli_kl(a, b in real) = a*ln(a/b) + (1 - a)*ln((1 - a)/(1 - b))
def swish(y in real) = y/(1 + exp(-y))

claim analysis.relative-error-sample
  for mu, eps, delta in real, m in natural
  given mu > 0 and 0 < eps < 1 and 0 < delta < 1
  given m >= 3*ln(2/delta)/(mu*eps^2)
  show exp(-m*mu*eps^2/3) + exp(-m*mu*eps^2/2) <= delta

claim analysis.best-poisson-exponent
  for lam, t, s in real
  given lam > 0
  given t > 0
  show s*t - lam*(exp(s) - 1) <= t*ln(t/lam) - t + lam

claim analysis.two-exponential-rates
  for a, b in real
  given a > 0 and b > 0
  show 0 <= ln(a) - ln(b) + b/a - 1 <= (a - b)^2/(a*b)

claim analysis.quadratic-above-the-logistic-loss
  for z in real
  show ln(1 + exp(-z)) <= ln(2) - z/2 + z*z/8

claim analysis.squared-hinge-risk
  for eta, score in real
  let loss(z in real) = max(0, 1 - z)^2
  given 0 <= eta <= 1
  show eta*loss(score) + (1 - eta)*loss(-score) >= 4*eta*(1 - eta)

claim analysis.ridge-noise-gain
  for sigma, lam in real
  given sigma >= 0 and lam > 0
  show sigma/(sigma^2 + lam) <= 1/(2*sqrt(lam))

claim analysis.cube-root-tradeoff
  for a, b, eta in real
  given a > 0 and b > 0 and eta > 0
  show a/eta + b*eta^2 >= 3*(a^2*b/4)^(1/3)

claim analysis.elliptical-potential-step
  for y in real
  given y >= 0
  show min(1, y) <= 2*ln(1 + y)

claim analysis.cost-of-identifying-an-arm
  for delta in real
  given 0 < delta < 1
  show bernoulli_kl(delta, 1 - delta) >= ln(1/(2.4*delta))

claim analysis.half-full-filter-is-best
  for q in real
  given 0 < q and q < 1
  show ln(q)*ln(1 - q) <= ln(2)^2

claim analysis.fixed-share-switching-cost
  for m, n in natural
  let alpha = m/n
  given 1 <= m < n
  show m*ln(1/alpha) + (n - m)*ln(1/(1 - alpha)) <= m*ln(exp(1)*n/m)

claim analysis.twenty-literals
  show 3^20*(1 - 0.05)^520 < 0.01

claim analysis.triangular-discrimination
  for a, b in real
  let gap = (sqrt(a) - sqrt(b))^2
  given a >= 0 and b >= 0 and a + b > 0
  show (a - b)^2/(2*(a + b)) <= gap <= (a - b)^2/(a + b)

claim analysis.jeffreys-term
  for a, b in real
  given a > 0
  given b > 0
  show (a - b)*ln(a/b) ≥ 4*(sqrt(a) - sqrt(b))²

claim analysis.jensen-shannon-term
  for a, b in real
  let mid = (a + b)/2
  given a > 0 and b > 0
  show a*ln(a/mid) + b*ln(b/mid) <= (a - b)^2/(a + b)

claim analysis.two-notions-of-horizon
  for gamma in real
  given 0 < gamma < 1
  show gamma/(1 - gamma) <= 1/ln(1/gamma) <= 1/(1 - gamma)

claim analysis.best-fixed-step-on-a-quadratic
  for mu, L, lam in real
  let eta = 2/(mu + L)
  given 0 < mu <= lam <= L
  show |1 - eta*lam| <= (L - mu)/(L + mu)

claim analysis.pseudo-huber-sandwich
  for r in real
  let loss = sqrt(1 + r^2) - 1
  show abs(r) - 1 <= loss and loss <= min(abs(r), r^2/2)

claim analysis.fast-rate-fixed-point
  for r, c, beta in real
  given r > 0 and c > 0 and 0 <= beta <= 1
  given r <= sqrt(c*r^beta)
  show r <= c^(1/(2 - beta))

claim analysis.swish-has-a-floor
  for y in real
  show swish(y) >= -0.28

claim analysis.split-the-srm-penalty
  for n, m in natural, delta in real
  given n >= 1 and m >= 1 and 0 < delta <= 1
  show sqrt(ln(2*n^2/delta)/(2*m)) <= sqrt(ln(n)/m) + sqrt(ln(2/delta)/(2*m))

claim analysis.focal-loss-keeps-an-entropy-term
  for q, gamma in real
  given 0 < q < 1 and gamma >= 1
  show -((1 - q)^gamma)*ln(q) >= -ln(q) + gamma*q*ln(q)

claim analysis.ghost-sample-is-typical
  for eps in real, m in int
  given eps > 0 and m >= 8/eps
  show 1 - exp(-eps*m/8) > 1/2

claim analysis.cost-of-identifying-with-less-slack.false
  for delta in real
  given 0 < delta < 1/2
  show bernoulli_kl(delta, 1 - delta) >= ln(1/(2.35*delta))
  expect refuted

claim analysis.swish-is-increasing.false
  for a, b in real
  given a <= b
  show swish(a) <= swish(b)
  expect refuted

claim analysis.loglog-exponent-is-polynomial.false
  for n in real
  given n >= 3
  show n^ln(ln(n)) <= n^5
  expect refuted

claim analysis.divergence-obeys-the-triangle.false
  for a, b, c in real
  given 0 < a < 1 and 0 < b < 1 and 0 < c < 1
  show bernoulli_kl(a, c) <= bernoulli_kl(a, b) + bernoulli_kl(b, c)
  expect refuted

claim analysis.log-below-root-ratio-everywhere.false
  for y in real
  given y > -1
  show ln(1 + y) <= y/sqrt(1 + y)
  expect refuted

claim analysis.out-of-bag-share.false
  for n in natural
  given n >= 20
  show (1 - 1/n)^n >= 0.36
  expect refuted

claim analysis.agnostic-at-the-realizable-rate.false
  for eps, delta, m in real
  given 0 < eps < 1 and 0 < delta < 1
  given m >= 100*ln(2/delta)/eps
  show 2*exp(-2*m*eps^2) <= delta
  expect refuted

# Sums, products, recurrences and datatypes.

def fibo(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fibo(n - 1) + fibo(n - 2)
def survivor(n in int) in int =
  if n <= 1 then 1
  else if n == 2*floor(n/2) then 2*survivor(floor(n/2)) - 1
  else 2*survivor(floor(n/2)) + 1

datatype Scores = Done | Next(first in real, others in Scores)
def how_many(s in Scores) in int = match s case Done: 0 case Next(_, r): 1 + how_many(r) end
def added(s in Scores) in real = match s case Done: 0 case Next(v, r): v + added(r) end
def at_least(s in Scores, c in real) in int =
  match s case Done: 0 case Next(v, r): (if v >= c then 1 else 0) + at_least(r, c) end
def below(s in Scores, c in real) in int =
  match s case Done: 0 case Next(v, r): (if v < c then 1 else 0) + below(r, c) end
def no_negatives(s in Scores) in bool = match s case Done: true case Next(v, r): v >= 0 and no_negatives(r) end
def ascending(s in Scores) in bool = match s
  case Done: true
  case Next(v, r): ascending(r) and (match r case Done: true case Next(z, _): v <= z end)
end
def put(s in Scores, c in real) in Scores = match s
  case Done: Next(c, Done)
  case Next(v, r): if c <= v then Next(c, s) else Next(v, put(r, c))
end
def inversions(s in Scores) in int = match s case Done: 0 case Next(v, r): below(r, v) + inversions(r) end

datatype Shape = Tip | Split(lo, hi in Shape)
def tall(s in Shape) in int = match s case Tip: 0 case Split(a, b): max(tall(a), tall(b)) + 1 end
def tips(s in Shape) in int = match s case Tip: 1 case Split(a, b): tips(a) + tips(b) end
def avl(s in Shape) in bool =
  match s case Tip: true case Split(a, b): avl(a) and avl(b) and abs(tall(a) - tall(b)) <= 1 end

claim sums.rising-triples
  for n in natural
  show 4*sum(t in 1..n: t*(t + 1)*(t + 2)) == n*(n + 1)*(n + 2)*(n + 3)

claim sums.josephus-survivor-is-in-the-circle
  for n in natural
  given n >= 1
  show 1 <= survivor(n) <= n

claim sums.quarter-squares
  for n in natural
  show sum(t in 1..n: floor(t/2)) == floor(n^2/4)

claim sums.banach-matchboxes
  for n in natural
  show sum(t in 0..n: binomial(n + t, t)/2^t) == 2^n

claim sums.three-halves-series
  for n in natural
  given n > 0
  show sum(t in 1..n: t^(-3/2)) <= 3 - 2/sqrt(n)

claim sums.steps-with-a-log-diverge
  for n in natural
  given n >= 2
  show sum(t in 2..n: 1/(t*ln(t))) >= ln(ln(n + 1)) - ln(ln(2))

claim sums.fibonacci-addition-law
  for m, n in natural
  show fibo(m + n + 1) == fibo(m + 1)*fibo(n + 1) + fibo(m)*fibo(n)

claim sums.three-half-size-calls
  for n in natural, cost(int) in real
  given cost(0) <= 1
  given forall t in 1..n: cost(t) <= 3*cost(t - 1) + 2^t
  show cost(n) <= 3^(n + 1) - 2^(n + 1)

claim sums.q-learning-forgets-the-start
  for n, horizon in natural
  show product(t in 1..n: 1 - (horizon + 1)/(horizon + t + 1)) == 1/binomial(n + horizon + 1, n)

claim sums.lagrange-identity
  for n in natural, a(int), b(int) in real
  show sum(s in 1..n: sum(t in 1..n: (a(s)*b(t) - a(t)*b(s))^2))/2
    == sum(t in 1..n: a(t)^2)*sum(t in 1..n: b(t)^2) - sum(t in 1..n: a(t)*b(t))^2

claim sums.energy-from-increments
  for n in natural, a(int) in real
  given a(0) == 0
  show sum(t in 1..n: a(t)^2) <= n^2*sum(t in 1..n: (a(t) - a(t - 1))^2)

claim sums.visits-per-episode
  for n in natural, visits(int) in real
  let seen(t in int) = max(1, sum(s in 1..t: visits(s)))
  given forall t in 1..n: 0 <= visits(t) <= seen(t - 1)
  show sum(t in 1..n: visits(t)/sqrt(seen(t - 1))) <= (sqrt(2) + 1)*sqrt(seen(n))

claim sums.rule-of-succession
  for ones, zeros in natural
  show product(t in 1..ones: t/(t + 1))*product(t in 1..zeros: t/(ones + t + 1))
    == 1/((ones + zeros + 1)*binomial(ones + zeros, ones))

claim sums.fair-gamblers-ruin
  for n, start in natural, win(int) in real
  given n >= 1 and start <= n
  given win(0) == 0 and win(n) == 1
  given forall t in 1..n - 1: win(t) == (win(t - 1) + win(t + 1))/2
  show win(start) == start/n

claim sums.discounted-squares
  for n in natural, gamma in real
  given 0 <= gamma < 1
  show sum(t in 0..n: t^2*gamma^t) <= gamma*(1 + gamma)/(1 - gamma)^3

claim sums.newton-squares-the-error
  for n in natural, err(int) in real
  given 0 <= err(0) <= 1/2
  given forall t in 0..n - 1: 0 <= err(t + 1) <= err(t)^2
  show err(n) <= 1/2^(2^n)

claim sums.ballot-paths
  for n in natural
  given n >= 1
  show binomial(2*n, n) - binomial(2*n, n + 1) == binomial(2*n, n)/(n + 1)

claim sums.row-is-log-concave
  for n, t in natural
  given 0 < t < n
  show binomial(n, t - 1)*binomial(n, t + 1) <= binomial(n, t)^2

claim sums.secretary-success
  for n, r in natural
  given 1 <= r <= n
  show sum(t in r + 1..n: r/(n*(t - 1))) >= (r/n)*ln(n/r)

claim sums.sparse-vector-norms
  for n in natural, a(int) in real
  show sum(t in 1..n: abs(a(t)))^2 <= count(t in 1..n: a(t) != 0)*sum(t in 1..n: a(t)^2)

claim sums.few-large-scores-in-a-list
  for s in Scores, c in real
  given no_negatives(s) and c > 0
  show at_least(s, c) <= added(s)/c

claim sums.insertion-keeps-order
  for s in Scores, c in real
  show ascending(s) implies ascending(put(s, c))

claim sums.balanced-trees-are-bushy
  for s in Shape
  given avl(s)
  show tips(s) >= 1.5^tall(s)

claim sums.steps-with-a-log-are-summable.false
  for n in natural
  show sum(t in 2..n: 1/(t*ln(t))) <= 3
  expect refuted

claim sums.balanced-trees-are-half-full.false
  for s in Shape
  given avl(s)
  show 2*tips(s) >= 2^tall(s)
  expect refuted

claim sums.chords-double-the-regions.false
  for n in natural
  given n >= 4
  show 1 + binomial(n, 2) + binomial(n, 4) == 2^(n - 1)
  expect refuted

claim sums.energy-linear-in-the-length.false
  for n in natural, a(int) in real
  given a(0) == 0
  show sum(t in 1..n: a(t)^2) <= 3*n*sum(t in 1..n: (a(t) - a(t - 1))^2)
  expect refuted

claim sums.square-steps-reach-the-optimum.false
  for n in natural
  given n >= 100
  show product(t in 2..n: 1 - 1/t^2) <= 1/3
  expect refuted

claim sums.inversions-are-linear.false
  for s in Scores
  show inversions(s) <= 4*how_many(s)
  expect refuted

claim sums.two-half-size-calls-are-linear.false
  for n in natural, cost(int) in real
  given cost(0) == 1
  given forall t in 1..n: cost(t) == 2*cost(t - 1) + 2^t
  show cost(n) <= 20*2^n
  expect refuted

# Probability on finite spaces and samples.

sort World
sort Rule

context law
  for mass(World) in real
  given forall o in World: mass(o) >= 0
  given sum(o in World: mass(o)) == 1
  def Mean(Z(World) in real) = sum(o in World: mass(o)*Z(o))
  def Spread(Z(World) in real) = sum(o in World: mass(o)*(Z(o) - Mean(Z))^2)
  def Prob(ev(World) in bool) = sum(o in World where ev(o): mass(o))
  def pvalue(Z(World) in real, seen in World) = sum(o in World where Z(o) >= Z(seen): mass(o))
end

claim prob.covariance-of-two-losses in law
  for X(World), Y(World) in real
  given forall o in World: 0 <= X(o) <= 1 and 0 <= Y(o) <= 1
  show abs(Mean(fun o in World: X(o)*Y(o)) - Mean(X)*Mean(Y)) <= 1/4

claim prob.variance-of-the-larger in law
  for X(World), Y(World) in real
  show Spread(fun o in World: max(X(o), Y(o))) <= Spread(X) + Spread(Y)

claim prob.efron-stein-for-two-draws in law
  for Z(World, World) in real
  let mu = sum(a, b in World: mass(a)*mass(b)*Z(a, b))
  show sum(a, b in World: mass(a)*mass(b)*(Z(a, b) - mu)^2)
    <= sum(a, b, c in World: mass(a)*mass(b)*mass(c)*((Z(a, b) - Z(c, b))^2 + (Z(a, b) - Z(a, c))^2))/2

claim prob.symmetrize-with-a-ghost-point in law
  for X(World) in real
  show sum(o in World: mass(o)*abs(X(o) - Mean(X)))
    <= sum(o in World: sum(ghost in World: mass(o)*mass(ghost)*abs(X(o) - X(ghost))))

claim prob.contraction-on-one-sign
  for rest(Rule), last(Rule) in real, h1, h2 in Rule
  show exists a, b in Rule:
    (rest(h1) + abs(last(h1)))/2 + (rest(h2) - abs(last(h2)))/2 <= (rest(a) + last(a))/2 + (rest(b) - last(b))/2

claim prob.dominance-orders-the-means in law
  for X(World), Y(World) in real
  given forall t in World: Prob(fun o in World: X(o) >= X(t)) <= Prob(fun o in World: Y(o) >= X(t))
  show Mean(X) <= Mean(Y)

claim prob.tandem-loss-bounds-the-vote in law
  for rho(Rule) in real, errs(Rule, World) in bool
  given (forall h in Rule: rho(h) >= 0) and sum(h in Rule: rho(h)) == 1
  show Prob(fun o in World: sum(h in Rule where errs(h, o): rho(h)) >= 1/2)
    <= 4*sum(a, b in Rule: rho(a)*rho(b)*Prob(fun o in World: errs(a, o) and errs(b, o)))

claim prob.quantile-minimizes-pinball in law
  for Y(World), tau, q, c in real
  let pinball(r in real) = if r >= 0 then tau*r else (tau - 1)*r
  given sum(o in World where Y(o) < q: mass(o)) <= tau <= sum(o in World where Y(o) <= q: mass(o))
  show sum(o in World: mass(o)*pinball(Y(o) - q)) <= sum(o in World: mass(o)*pinball(Y(o) - c))

claim prob.bessel-correction-for-three in law
  for X(World) in real
  let s2(a, b, c in real) = (a^2 + b^2 + c^2 - (a + b + c)^2/3)/2
  show sum(a, b, c in World: mass(a)*mass(b)*mass(c)*s2(X(a), X(b), X(c))) == Spread(X)

claim prob.poisson-trials-generating-function
  for n in natural, q(int), s in real
  given forall t in 1..n: 0 <= q(t) <= 1
  show product(t in 1..n: 1 - q(t) + q(t)*exp(s)) <= exp((exp(s) - 1)*sum(t in 1..n: q(t)))

claim prob.good-turing-bias in law
  for m in natural
  let unseen(n in int) = sum(o in World: mass(o)*(1 - mass(o))^n)
  given m >= 1
  show 0 <= unseen(m - 1) - unseen(m) <= 1/m

claim prob.uniform-leaves-fewest-empty-bins in law
  for m in natural
  let N = count(o in World: true)
  show sum(o in World: (1 - mass(o))^m) >= N*(1 - 1/N)^m

claim prob.doeblin-contraction in law
  for other(World), move(World, World), least(World) in real
  given (forall o in World: other(o) >= 0) and sum(o in World: other(o)) == 1
  given forall a, b in World: move(a, b) >= least(b) >= 0
  given forall a in World: sum(b in World: move(a, b)) == 1
  show sum(b in World: abs(sum(a in World: (mass(a) - other(a))*move(a, b))))
    <= (1 - sum(b in World: least(b)))*sum(a in World: abs(mass(a) - other(a)))

claim prob.mutual-information-is-nonnegative
  for joint(World, Rule) in real
  let row(o in World) = sum(h in Rule: joint(o, h))
  let column(h in Rule) = sum(o in World: joint(o, h))
  given forall o in World, h in Rule: joint(o, h) > 0
  given sum(o in World: row(o)) == 1
  show sum(o in World, h in Rule: joint(o, h)*log(joint(o, h)/(row(o)*column(h)))) >= 0

claim prob.soft-value-moves-with-the-rewards in law
  for X(World), Y(World), eps in real
  given forall o in World: abs(X(o) - Y(o)) <= eps
  show abs(ln(sum(o in World: mass(o)*exp(X(o)))) - ln(sum(o in World: mass(o)*exp(Y(o))))) <= eps

claim prob.second-draw-wins-half-the-time in law
  for score(World) in real
  show sum(a, b in World where score(a) < score(b): mass(a)*mass(b)) <= 1/2

claim prob.prophet-with-two-boxes in law
  for X(World), Y(World) in real
  given forall o in World: X(o) >= 0 and Y(o) >= 0
  show sum(a, b in World: mass(a)*mass(b)*max(X(a), Y(b))) <= 2*Mean(fun o in World: max(X(o), Mean(Y)))

claim prob.second-moment-below-third in law
  for X(World) in real
  show sum(o in World: mass(o)*X(o)^2)^3 <= sum(o in World: mass(o)*abs(X(o))^3)^2

claim prob.no-proposal-beats-the-absolute-mean in law
  for X(World), proposal(World) in real
  given forall o in World: proposal(o) > 0
  given sum(o in World: proposal(o)) == 1
  show sum(o in World: proposal(o)*(X(o)*mass(o)/proposal(o))^2) >= Mean(fun o in World: abs(X(o)))^2

claim prob.filtered-error in law
  for wrong(World), kept(World) in bool, eps, share in real
  given Prob(wrong) <= eps and Prob(kept) >= share and share > 0
  show Prob(fun o in World: wrong(o) and kept(o))/Prob(kept) <= eps/share

claim prob.p-values-are-valid in law
  for stat(World), alpha in real
  given alpha >= 0
  show Prob(fun o in World: pvalue(stat, o) <= alpha) <= alpha

claim prob.walk-stays-within-root-n
  for n in natural
  show sum(heads in 0..n: binomial(n, heads)*abs(2*heads - n))/2^n <= sqrt(n)

claim prob.jaccard-distance-is-a-metric in law
  for U(World), V(World), W(World) in bool
  let apart(P(World), Q(World) in bool) =
    1 - Prob(fun o in World: P(o) and Q(o))/Prob(fun o in World: P(o) or Q(o))
  given Prob(U) > 0 and Prob(V) > 0 and Prob(W) > 0
  show apart(U, W) <= apart(U, V) + apart(V, W)

claim prob.larger-is-no-more-variable.false in law
  for X(World), Y(World) in real
  show Spread(fun o in World: max(X(o), Y(o))) <= max(Spread(X), Spread(Y))
  expect refuted

claim prob.selection-keeps-independence.false in law
  for U(World), V(World), kept(World) in bool
  given Prob(fun o in World: U(o) and V(o)) == Prob(U)*Prob(V)
  given Prob(kept) > 0
  show Prob(fun o in World: U(o) and V(o) and kept(o))*Prob(kept)
    == Prob(fun o in World: U(o) and kept(o))*Prob(fun o in World: V(o) and kept(o))
  expect refuted

claim prob.average-two-p-values.false in law
  for X(World), Y(World), alpha in real
  given 0 < alpha < 1
  show Prob(fun o in World: (pvalue(X, o) + pvalue(Y, o))/2 <= alpha) <= alpha
  expect refuted

claim prob.deviation-from-absolute-deviation.false in law
  for X(World) in real
  show sqrt(Spread(X)) <= 10*sum(o in World: mass(o)*abs(X(o) - Mean(X)))
  expect refuted

claim prob.even-walk-with-a-rounded-constant.false
  for n in natural
  show sum(heads in 0..2*n: binomial(2*n, heads)*abs(2*heads - 2*n))/4^n <= 0.79*sqrt(2*n)
  expect refuted

claim prob.inverse-p-value-has-bounded-mean.false in law
  for stat(World) in real
  given forall o in World: mass(o) > 0
  show sum(o in World: mass(o)/pvalue(stat, o)) <= 4
  expect refuted

claim prob.unseen-mass-falls-like-one-over-m.false in law
  for m in natural
  given m >= 1
  show sum(o in World: mass(o)*(1 - mass(o))^m) <= 3/m
  expect refuted

# Boolean functions.

def toggled(y in Subset, a in Input) in Subset = subset(fun b in Input: has(y, b) iff b is not a)
def plus(y, z in Subset) in Subset =
  subset(fun b in Input: (has(y, b) and not has(z, b)) or (has(z, b) and not has(y, b)))
def just(a in Input) in Subset = subset(fun b in Input: b is a)
def pivotal(F in BooleanFunction, a in Input) =
  count(y in Subset: not (holds(F, y) iff holds(F, toggled(y, a))))/2^inputs
def boundary(F in BooleanFunction) = sum(a in Input: pivotal(F, a))
def accepts(F in BooleanFunction) = average(fun y in Subset: [holds(F, y)])
def both(F, G in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(F, y) and holds(G, y))
def either(F, G in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(F, y) or holds(G, y))
def increasing(F in BooleanFunction) in bool =
  forall y in Subset, a in Input: holds(F, y) and not has(y, a) implies holds(F, toggled(y, a))
def anonymous(F in BooleanFunction) in bool =
  forall y, z in Subset: card(y) == card(z) implies output(F, y) == output(F, z)
def spectral_entropy(F in BooleanFunction) =
  sum(S in Subset: if coefficient(F, S) == 0 then 0 else coefficient(F, S)^2*log(1/coefficient(F, S)^2))

claim bool.parities-separate-points
  for y, z in Subset
  show sum(S in Subset: u(S, y)*u(S, z)) == (if y is z then 2^inputs else 0)

claim bool.de-morgan-dual-spectrum
  for F in BooleanFunction, S in Subset
  let dual = tabulate(fun y in Subset: not holds(F, subset(fun a in Input: not has(y, a))))
  show coefficient(dual, S) == (-1)^(card(S) + 1)*coefficient(F, S)

claim bool.anonymous-voters-weigh-the-same
  for F in BooleanFunction, a, b in Input
  given anonymous(F)
  show coefficient(F, just(a)) == coefficient(F, just(b))

claim bool.coefficients-lie-on-a-grid
  for F in BooleanFunction, S in Subset
  show exists m in int: coefficient(F, S) == m/2^(inputs - 1)

claim bool.pivotal-needs-both-outcomes
  for F in BooleanFunction, a in Input
  show pivotal(F, a) <= 2*min(accepts(F), 1 - accepts(F))

claim bool.multiplexer-sensitivity
  for a, b, c in Input
  given a is not b and a is not c and b is not c
  show boundary(tabulate(fun y in Subset: if has(y, a) then has(y, b) else has(y, c))) == 3/2

claim bool.a-literal-takes-one-question
  for a in Input
  show dtd(tabulate(fun y in Subset: not has(y, a))) == 1

claim bool.not-all-equal-pair-coefficient
  for a, b, c in Input
  let nae = tabulate(fun y in Subset: not ((has(y, a) iff has(y, b)) and (has(y, b) iff has(y, c))))
  given a is not b and a is not c and b is not c
  show coefficient(nae, subset(fun v in Input: v is a or v is b)) == 1/2

claim bool.gowers-norm-is-the-fourth-moment
  for F in BooleanFunction
  show average(fun z in Subset: average(fun y in Subset: output(F, y)*output(F, plus(y, z)))^2)
    == sum(S in Subset: coefficient(F, S)^4)

claim bool.one-sided-error-from-the-means
  for F, G in BooleanFunction
  given forall y in Subset: holds(F, y) implies holds(G, y)
  show average(fun y in Subset: (output(F, y) - output(G, y))^2) == 4*(accepts(G) - accepts(F))

claim bool.and-plus-or-spectrum
  for F, G in BooleanFunction, S in Subset
  show coefficient(both(F, G), S) + coefficient(either(F, G), S) == coefficient(F, S) + coefficient(G, S)

claim bool.boundary-is-submodular
  for F, G in BooleanFunction
  show boundary(both(F, G)) + boundary(either(F, G)) <= boundary(F) + boundary(G)

claim bool.twist-by-the-full-parity
  for F, G in BooleanFunction
  given forall y in Subset: output(G, y) == output(F, y)*(-1)^card(y)
  show boundary(F) + boundary(G) == inputs

claim bool.only-parity-is-fully-sensitive
  for F in BooleanFunction
  given forall a in Input: pivotal(F, a) == 1
  show abs(coefficient(F, subset(fun a in Input: true))) == 1

claim bool.expected-number-of-stars
  for q in real
  given 0 <= q <= 1
  show under(q, fun r in Restriction: count(a in Input: state(r, a) is Free)) == q*inputs

claim bool.restrict-each-conjunct
  for F, G in BooleanFunction, r in Restriction, y in Subset
  show holds(restrict(both(F, G), r), y) iff (holds(restrict(F, r), y) and holds(restrict(G, r), y))

claim bool.surviving-needs-a-star
  for F in BooleanFunction, q in real
  given 0 < q < 1
  show stays_deep(F, q, 1) <= 1 - (1 - q)^inputs

claim bool.odd-count-has-full-degree
  for F in BooleanFunction, m in natural
  given count(y in Subset: holds(F, y)) == 2*m + 1
  show exists S in Subset: card(S) == inputs and coefficient(F, S) != 0

claim bool.stability-from-the-boundary
  for F in BooleanFunction, rho in real
  given 0 < rho <= 1
  show sum(S in Subset: coefficient(F, S)^2*rho^card(S)) >= rho^boundary(F)

claim bool.spectral-entropy-at-most-n
  for F in BooleanFunction
  show 0 <= spectral_entropy(F) <= inputs

claim bool.low-degree-functions-are-far-apart
  for F, G in BooleanFunction, deg in natural
  given Tail(F, deg) == 0 and Tail(G, deg) == 0
  given exists y in Subset: output(F, y) != output(G, y)
  show average(fun y in Subset: [output(F, y) != output(G, y)]) >= 2^(-deg)

claim bool.mean-distance-to-a-fixed-point
  for z in Subset
  show average(fun y in Subset: card(plus(y, z))) == inputs/2

claim bool.bounded-scores-have-bounded-energy
  for h(Subset), bound in real
  given forall y in Subset: abs(h(y)) <= bound
  show sum(S in Subset where card(S) >= 1: hat(h, S)^2) <= bound^2 - average(h)^2

claim bool.entropy-below-twice-the-boundary.false
  for F in BooleanFunction
  show spectral_entropy(F) <= 2*boundary(F)
  expect refuted

claim bool.anonymous-rules-are-sensitive.false
  for F in BooleanFunction
  given anonymous(F) and 0 < accepts(F) < 1
  show boundary(F) >= 1/10
  expect refuted

claim bool.increasing-means-positive-odd-levels.false
  for F in BooleanFunction, S in Subset
  given increasing(F) and card(S) == 3
  show coefficient(F, S) >= 0
  expect refuted

claim bool.gowers-norm-is-never-tiny.false
  for F in BooleanFunction
  show sum(S in Subset: coefficient(F, S)^4) >= 0.01
  expect refuted

claim bool.one-step-of-noise-hurts-a-vote.false
  for F in BooleanFunction
  given increasing(F) and accepts(F) == 1/2
  show boundary(F)/inputs >= 1/4
  expect refuted

claim bool.shallow-survival-is-linear-in-q.false
  for F in BooleanFunction, q in real
  given 0 < q < 1
  show stays_deep(F, q, 1) <= 3*q
  expect refuted

claim bool.tails-add-under-and.false
  for F, G in BooleanFunction, t in natural
  show Tail(both(F, G), t) <= Tail(F, t) + Tail(G, t)
  expect refuted

# Read-once formulas.

def variance_of(a in node) = E[a^2] - E[a]^2
def width = count(v in variable: true)
def zero_one in bool = forall y in assignment: at(f, y) == 0 or at(f, y) == 1

claim ro.skew-is-below-the-variance
  show abs(E[(f - E[f])^3]) <= variance_of(f)

claim ro.squared-slope-below-the-mean-slope
  show E[d(f, x(i))^2] <= abs(E[d(f, x(i))])

claim ro.covariances-cover-the-variance
  show variance_of(f) <= sum(v in variable: abs(C(v)))

claim ro.weak-learner-among-the-bits
  show exists v in variable: abs(E[f*x(v)] - E[f]*p(v)) >= variance_of(f)/width

claim ro.raw-pair-moment-from-covariances
  show E[f*x(i)*x(j)] == T(i,j) + p(j)*C(i) + p(i)*C(j) + p(i)*p(j)*E[f]

claim ro.third-difference-is-bounded
  show -1 <= d(d(d(f, x(i)), x(j)), x(k)) <= 1

claim ro.generating-functions-of-siblings-multiply
  for s in real
  show E[exp(s*(branch(i,j) + branch(j,i)))] == E[exp(s*branch(i,j))]*E[exp(s*branch(j,i))]

claim ro.sibling-thresholds-are-independent
  for s, t in real
  show Pr[branch(i,j) >= s and branch(j,i) >= t] == Pr[branch(i,j) >= s]*Pr[branch(j,i) >= t]

claim ro.path-to-the-root-fits-the-height
  show count(a in node: feeds(x(i), a)) <= height(f)

claim ro.common-ancestors-lie-above-the-meeting
  for a in node
  given feeds(x(i), a) and feeds(x(j), a)
  show a is g(i,j) or feeds(g(i,j), a)

claim ro.a-gate-depends-on-exactly-its-leaves
  for a in node
  given a is not x(i)
  show feeds(x(i), a) iff (exists y in assignment: at(a, fix(y, i, true)) != at(a, fix(y, i, false)))

claim ro.fair-averages-have-no-skew
  given not (exists a in node: is_mul(a))
  given forall v in variable: p(v) == 0.5
  show E[(f - E[f])^3] == 0

claim ro.three-statistics-give-the-sign-above
  given is_mul(g(i,j))
  show C(i)*C(j)*T(i,j) > 0 iff E[d(f, g(i,j))] > 0

claim ro.pair-statistics-are-proportional
  given g(i,j) is g(i,k)
  show C(j)*T(i,k) == C(k)*T(i,j)

claim ro.tetrad-across-a-gate
  given branch(i,k) is branch(j,l) and branch(k,i) is branch(l,j)
  show T(i,k)*T(j,l) == T(i,l)*T(j,k)

claim ro.seldom-below-half-the-mean
  show Pr[2*f <= E[f]] <= 4*(1 - E[f])/E[f]

claim ro.squaring-keeps-the-direction
  let squared = E[f^2*x(i)] - E[f^2]*p(i)
  show squared*C(i) >= 0 and abs(squared) <= 2*abs(C(i))

claim ro.two-helpful-bits-help-together
  given C(i) > 0 and C(j) > 0
  show E[f*x(i)*x(j)]/(p(i)*p(j)) >= E[f]

claim ro.helpful-bit-lifts-every-threshold
  for t in real
  given C(i) > 0
  show Pr[f >= t and x(i) == 1] >= p(i)*Pr[f >= t]

claim ro.relative-variance-grows-through-a-product
  given is_mul(g(i,j))
  show variance_of(g(i,j))/E[g(i,j)]^2 >= variance_of(branch(i,j))/E[branch(i,j)]^2

claim ro.pivot-probability-from-a-correlation
  given zero_one
  show Pr[d(f, x(i)) != 0] == abs(C(i))/(p(i)*(1 - p(i)))

claim ro.two-inputs-two-deviations-apart
  show exists y, z in assignment: at(f, y) - at(f, z) >= 2*sqrt(variance_of(f))

claim ro.error-of-the-best-linear-fit
  let slope(v in variable) = C(v)/(p(v)*(1 - p(v)))
  show E[(f - E[f] - sum(v in variable: slope(v)*(x(v) - p(v))))^2]
    == variance_of(f) - sum(v in variable: slope(v)*C(v))

claim ro.hill-climbing-finds-the-peak.false
  for y, z in assignment
  given forall v in variable: at(f, fix(y, v, true)) <= at(f, y) and at(f, fix(y, v, false)) <= at(f, y)
  show at(f, z) <= at(f, y)
  expect refuted

claim ro.interaction-is-transitive.false
  given T(i,j) != 0 and T(j,k) != 0
  show T(i,k) != 0
  expect refuted

claim ro.rare-bits-keep-an-increasing-formula-low.false
  given forall v in variable: p(v) <= 1/10 and C(v) > 0
  given Pr[f == 0] > 0
  show E[f] <= 3/4
  expect refuted

claim ro.covariances-match-the-variance.false
  given zero_one
  show sum(v in variable: abs(C(v))) <= 3*variance_of(f)
  expect refuted

claim ro.many-variables-concentrate.false
  given width >= 12
  show variance_of(f) <= 1/5
  expect refuted

claim ro.pair-term-is-second-order.false
  given forall v in variable: p(v) == 1/2
  show abs(T(i,j)) <= 100*abs(C(i)*C(j))
  expect refuted

claim ro.random-input-exposes-a-variable.false
  given forall v in variable: 1/4 <= p(v) <= 3/4
  show Pr[d(f, x(i)) != 0] >= 1/width^3
  expect refuted

rocheck 1

# Everyday claims on every subject, which the prover was not built on. Model-written, with no hints.

import definitions
import products
import circuits

# Real analysis.

claim analysis.exp-below-a-ratio-of-lines
  for z in real
  given 0 <= z < 2
  show exp(z) <= (2 + z)/(2 - z)

claim analysis.remainder-with-a-third
  for lam in real
  given |lam| < 3
  show exp(lam) - 1 - lam <= (lam^2/2)/(1 - |lam|/3)

claim analysis.leading-factor-of-the-loss-bound
  for eta in real
  given eta > 0
  show 1 <= eta/(1 - exp(-eta)) <= 1 + eta

def rate_h1(z in real) = 1 + z - sqrt(1 + 2*z)

claim analysis.inverse-of-the-rate-function
  for t in real
  given t >= 0
  show rate_h1(t + sqrt(2*t)) == t

claim analysis.log-sobolev-on-one-bit
  for a, b in real
  let m = (a^2 + b^2)/2
  given a > 0 and b > 0
  show (a^2*ln(a^2) + b^2*ln(b^2))/2 - m*ln(m) <= (a - b)^2/2

claim analysis.frequency-maximises-the-likelihood
  for heads, tails in natural, theta in real
  given heads >= 1 and tails >= 1 and 0 < theta < 1
  show heads*ln(theta) + tails*ln(1 - theta) <= heads*ln(heads/(heads + tails)) + tails*ln(tails/(heads + tails))

claim analysis.fitted-gaussian-width
  for sigma, mse in real
  given sigma > 0
  given mse > 0
  show exp(-mse/(2*sigma^2))/sigma <= 1/sqrt(exp(1)*mse)

claim analysis.tsallis-update-first-order
  for q, loss in real
  given 0 < q <= 1 and loss >= 0
  show q/(1 + loss*sqrt(q))^2 >= q - 2*loss*q^(3/2)

claim analysis.damped-newton-decrement
  for r in real
  given 0 <= r < 1
  show r^2/(2*(1 + r)) <= r - ln(1 + r) and -r - ln(1 - r) <= r^2/(2*(1 - r))

claim analysis.log-wealth-of-a-fractional-bet
  for stake, gain in real
  given 0 <= stake < 1
  given gain >= -1
  show ln(1 + stake*gain) >= stake*gain + gain^2*(stake + ln(1 - stake))

claim analysis.two-parameters-cannot-beat-the-cube-root
  for a, b, c, eta, gamma in real
  given a > 0 and b > 0 and c > 0 and eta > 0 and gamma > 0
  show a/eta + b*eta/gamma + c*gamma >= 3*(a*b*c)^(1/3)

claim analysis.robbins-increment
  for n in natural
  given n >= 1
  show 1 <= (n + 1/2)*ln(1 + 1/n) <= 1 + 1/(12*n*(n + 1))

claim analysis.cold-softmax-picks-the-winner
  for best, other, temp, delta in real
  given best > other and 0 < delta < 1
  given 0 < temp <= (best - other)/ln(1/delta)
  show exp(best/temp)/(exp(best/temp) + exp(other/temp)) >= 1 - delta

claim analysis.at-least-one-hit-from-below
  for q in real, m in natural
  given 0 ≤ q ≤ 1
  show 1 - (1 - q)^m ≥ m*q/(1 + m*q)

claim analysis.split-a-compute-budget
  for params, tokens, budget, alpha in real
  given params > 0 and tokens > 0 and alpha > 0
  given params*tokens <= budget
  show params^(-alpha) + tokens^(-alpha) >= 2*budget^(-alpha/2)

claim analysis.thirty-thousand-points-for-halfplanes
  for m in real
  given m >= 30000
  show 4*(2*exp(1)*m/3)^3*exp(-m*0.1^2/8) <= 0.05

claim analysis.crude-form-of-the-upper-tail
  for mu, dev in real
  given mu > 0 and dev > 0
  show (exp(dev)/(1 + dev)^(1 + dev))^mu <= (exp(1)/(1 + dev))^((1 + dev)*mu)

claim analysis.kemperman-step
  for r in real
  given r > 0
  show 3*(r - 1)^2 <= (2*r + 4)*(r*ln(r) - r + 1)

def elu(z in real) = if z > 0 then z else exp(z) - 1

claim analysis.elu-does-not-stretch
  for a, b in real
  show abs(elu(a) - elu(b)) <= abs(a - b)

claim analysis.pad-to-a-power-of-two
  for n in natural
  given n > 0
  show n <= 2^ceil(log(n)) < 2*n

def cauchy_loss(r in real) = ln(1 + r^2)

claim analysis.cauchy-loss-has-slope-one
  for r, s in real
  show cauchy_loss(r) - cauchy_loss(s) <= |r - s|

claim analysis.debiased-weight-of-the-newest-gradient
  for beta in real, t in natural
  given 0 < beta < 1 and t >= 1
  show 1/t <= (1 - beta)/(1 - beta^t) <= 1

claim analysis.vote-weight-from-the-edge
  for gamma in real
  let err = 1/2 - gamma
  given 0 <= gamma <= 1/4
  show 2*gamma <= ln((1 - err)/err)/2 <= 2.2*gamma

claim analysis.log-keeps-half-its-argument.false
  for z in real
  given 0 <= z <= 2.52
  show ln(1 + z) >= z/2
  expect refuted

claim analysis.survival-at-twice-the-rate.false
  for eps in real, m in natural
  given 0 < eps <= 4/5
  show (1 - eps)^m >= exp(-2*eps*m)
  expect refuted

claim analysis.one-more-point-shrinks-the-radius.false
  for m in natural
  given m >= 2
  show sqrt(ln(m + 1)/(m + 1)) <= sqrt(ln(m)/m)
  expect refuted

claim analysis.subexponential-time-is-polynomial.false
  for n in natural
  given n >= 2
  show 2^sqrt(n) <= n^10
  expect refuted

claim analysis.cauchy-loss-is-convex.false
  for r, s in real
  show cauchy_loss((r + s)/2) <= (cauchy_loss(r) + cauchy_loss(s))/2
  expect refuted

claim analysis.prod-with-any-rate-below-one.false
  for eta, r in real
  given 0 < eta < 1 and -1 <= r <= 1
  show 1 + eta*r >= exp(eta*r - eta^2*r^2)
  expect refuted

claim analysis.half-rounded-down-in-the-exponent.false
  for n in natural
  given n >= 1
  show (1 + 1/n)^(n + 0.499) >= exp(1)
  expect refuted

# Sums, products, recurrences and datatypes.

claim sums.total-length-of-all-short-strings
  for n in natural
  show sum(t in 0..n: t*2^t) == (n - 1)*2^(n + 1) + 2

claim sums.depths-in-a-heap
  for n in natural
  given n >= 1
  show sum(t in 1..n: floor(log(t))) == (n + 1)*floor(log(n)) - 2^(floor(log(n)) + 1) + 2

claim sums.distance-from-the-middle-of-a-row
  for n, m in natural
  given m < n
  show sum(t in 0..m: (n - 2*t)*binomial(n, t)) == (m + 1)*binomial(n, m + 1)

def sparse_strings(n in int) in int = if n <= 0 then 1 else if n == 1 then 2 else sparse_strings(n - 1) + sparse_strings(n - 2)

claim sums.strings-without-adjacent-ones
  for n in natural
  show (3/2)^n <= sparse_strings(n) <= 2*(5/3)^n

def clusterings(n, m in int) in int =
  if n <= 0 then (if m == 0 then 1 else 0)
  else if m <= 0 then 0
  else m*clusterings(n - 1, m) + clusterings(n - 1, m - 1)

claim sums.ways-to-form-two-clusters
  for n in natural
  given n >= 1
  show clusterings(n, 2) == 2^(n - 1) - 1

claim sums.roots-against-their-integral
  for n in natural
  show 2*n*sqrt(n)/3 <= sum(t in 1..n: sqrt(t)) <= 2*(n + 1)*sqrt(n + 1)/3

claim sums.growth-of-a-reinvested-stake
  for n in natural, r(int) in real
  given forall t in 1..n: r(t) >= 0
  show 1 + sum(t in 1..n: r(t)) <= product(t in 1..n: 1 + r(t)) <= exp(sum(t in 1..n: r(t)))

claim sums.soft-minimum-is-below-each-expert
  for N, best in natural, loss(int) in real, eta in real
  given eta > 0 and 1 <= best <= N
  show -ln(sum(e in 1..N: exp(-eta*loss(e)))/N)/eta <= loss(best) + ln(N)/eta

claim sums.two-characteristic-roots
  for n in natural, a(int) in real
  given a(0) = 0 and a(1) = 1
  given forall t in 2..n: a(t) = 5*a(t - 1) - 6*a(t - 2)
  show a(n) = 3^n - 2^n

datatype Shape = Tip | Split(lo, hi in Shape)
def tips(s in Shape) in int = match s case Tip: 1 case Split(a, b): tips(a) + tips(b) end
def tallness(s in Shape) in int = match s case Tip: 0 case Split(a, b): max(tallness(a), tallness(b)) + 1 end
def graft(s, r in Shape) in Shape = match s case Tip: r case Split(a, b): Split(graft(a, r), graft(b, r)) end

claim sums.grafting-multiplies-the-leaves
  for s, r in Shape
  show tips(graft(s, r)) == tips(s)*tips(r) and tallness(graft(s, r)) == tallness(s) + tallness(r)

datatype Mono = Atom(index in int) | Both(first, second in Mono) | Either(one, another in Mono)
def fires(m in Mono, on(int) in bool) in bool = match m
  case Atom(n): on(n)
  case Both(a, b): fires(a, on) and fires(b, on)
  case Either(a, b): fires(a, on) or fires(b, on)
end

claim sums.no-negations-means-monotone
  for m in Mono, low(int), high(int) in bool
  given forall t in int: low(t) implies high(t)
  given fires(m, low)
  show fires(m, high)

datatype Episode = Done | Step(reward in real, later in Episode)
def payoff(e in Episode, gamma in real) in real = match e case Done: 0 case Step(r, rest): r + gamma*payoff(rest, gamma) end
def duration(e in Episode) in int = match e case Done: 0 case Step(_, rest): 1 + duration(rest) end
def chain(e, more in Episode) in Episode = match e case Done: more case Step(r, rest): Step(r, chain(rest, more)) end

claim sums.return-of-two-episodes-in-a-row
  for e, more in Episode, gamma in real
  given 0 < gamma < 1
  show payoff(chain(e, more), gamma) == payoff(e, gamma) + gamma^duration(e)*payoff(more, gamma)

datatype Vote = Voter | Panel(va, vb, vc in Vote)
def voters(v in Vote) in int = match v case Voter: 1 case Panel(a, b, c): voters(a) + voters(b) + voters(c) end
def panels(v in Vote) in int = match v case Voter: 0 case Panel(a, b, c): 1 + panels(a) + panels(b) + panels(c) end

claim sums.weak-learners-in-a-recursive-majority
  for v in Vote
  show voters(v) == 2*panels(v) + 1

claim sums.label-changes-decide-the-last-label
  for n in natural, label(int) in int
  given forall t in 0..n: label(t) == 1 or label(t) == -1
  show label(n) == label(0)*(-1)^count(t in 1..n: label(t) != label(t - 1))

claim sums.a-score-crosses-the-threshold-somewhere
  for n in natural, score(int), theta in real
  given score(0) < theta <= score(n)
  show exists t in 1..n: score(t - 1) < theta and score(t) >= theta

claim sums.squared-sizes-of-all-subsets
  for n in natural
  show 4*sum(t in 0..n: t^2*binomial(n, t)) == n*(n + 1)*2^n

claim sums.factorization-machine-trick
  for n in natural, v(int) in real
  show sum(t in 1..n: sum(s in 1..t - 1: v(s)*v(t))) == (sum(t in 1..n: v(t))^2 - sum(t in 1..n: v(t)^2))/2

claim sums.inflation-by-inverse-squares
  for n in natural
  show product(t in 1..n: 1 + 1/t^2) <= 4

claim sums.fold-sizes-add-up
  for n, folds in natural
  given folds >= 1
  show sum(t in 0..folds - 1: floor((n + t)/folds)) == n

claim sums.stitching-weights-are-summable
  for n in natural
  show sum(t in 2..n: 1/(t*ln(t)^2)) <= 3

claim sums.harmonic-convolution
  for n in natural
  show sum(t in 1..n: 1/(t*(n + 1 - t))) == 2/(n + 1)*sum(t in 1..n: 1/t)

claim sums.welford-update
  for n in natural, z(int) in real
  let old = sum(t in 1..n: z(t))/n
  let new = sum(t in 1..n + 1: z(t))/(n + 1)
  given n >= 1
  show sum(t in 1..n + 1: (z(t) - new)^2) == sum(t in 1..n: (z(t) - old)^2) + (z(n + 1) - old)*(z(n + 1) - new)

claim sums.reward-shaping-only-moves-the-ends
  for n in natural, r(int), phi(int), gamma in real
  show sum(t in 0..n: gamma^t*(r(t) + gamma*phi(t + 1) - phi(t))) == sum(t in 0..n: gamma^t*r(t)) + gamma^(n + 1)*phi(n + 1) - phi(0)

claim sums.inverse-roots-with-a-small-offset.false
  for n in natural
  show sum(t in 1..n: 1/sqrt(t)) >= 2*sqrt(n) - 1.4
  expect refuted

def tree_shapes(n in int) in real = if n <= 0 then 1 else tree_shapes(n - 1)*(4*n - 2)/(n + 1)

claim sums.tree-shapes-grow-like-three.false
  for n in natural
  show tree_shapes(n) <= 3^n
  expect refuted

claim sums.grafting-in-either-order.false
  for s, r in Shape
  show graft(s, r) is graft(r, s)
  expect refuted

claim sums.switching-gains-one-round-at-most.false
  for n in natural, a(int), b(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1 and 0 <= b(t) <= 1
  show sum(t in 1..n: max(a(t), b(t))) <= max(sum(t in 1..n: a(t)), sum(t in 1..n: b(t))) + 1
  expect refuted

claim sums.periodic-retraining-is-linear.false
  for n in natural
  show sum(t in 1..n: floor(n/t)) <= 5*n
  expect refuted

claim sums.stale-gradients-allow-the-same-step.false
  for n in natural, eta, w(int) in real
  given 0 < eta < 2 and w(0) == 1 and w(1) == 1
  given forall t in 2..n: w(t) == w(t - 1) - eta*w(t - 2)
  show abs(w(n)) <= 10
  expect refuted

claim sums.even-sized-subsets-are-half.false
  for n in natural
  show 2*sum(t in 0..n where 2*t <= n: binomial(n, 2*t)) == 2^n
  expect refuted

# Probability on finite spaces and samples.

sort World
sort Rule

context law
  for P(World) in real
  given forall o in World: P(o) >= 0
  given sum(o in World: P(o)) == 1
end

def Mean(w(World) in real, Z(World) in real) = sum(o in World: w(o)*Z(o))
def Spread(w(World) in real, Z(World) in real) = sum(o in World: w(o)*(Z(o) - Mean(w, Z))^2)

claim prob.gruss in law
  for X(World), Y(World) in real
  given forall o in World: 0 <= X(o) <= 1 and 0 <= Y(o) <= 1
  show abs(sum(o in World: P(o)*X(o)*Y(o)) - Mean(P, X)*Mean(P, Y)) <= 1/4

claim prob.generating-function-of-two-draws in law
  for X(World), Y(World), lam in real
  show sum(a in World: sum(b in World: P(a)*P(b)*exp(lam*(X(a) + Y(b))))) == Mean(P, fun o in World: exp(lam*X(o)))*Mean(P, fun o in World: exp(lam*Y(o)))

claim prob.first-moment-from-second-and-fourth in law
  for X(World) in real
  show sum(o in World: P(o)*X(o)^2)^3 <= sum(o in World: P(o)*|X(o)|)^2*sum(o in World: P(o)*X(o)^4)

claim prob.union-bound-around-a-pivot in law
  for fails(Rule, World) in bool, pivot in Rule
  show sum(o in World where (exists h in Rule: fails(h, o)): P(o))
    <= sum(o in World where fails(pivot, o): P(o)) + sum(h in Rule: sum(o in World where fails(h, o) and not fails(pivot, o): P(o)))

claim prob.entropy-above-min-entropy in law
  for top in real
  given forall o in World: 0 < P(o) <= top
  show sum(o in World: P(o)*log(1/P(o))) >= log(1/top)

claim prob.draws-until-a-positive-with-a-cap
  for q in real, cap in natural
  given 0 < q < 1
  show sum(t in 1..cap: t*q*(1 - q)^(t - 1)) + cap*(1 - q)^cap == (1 - (1 - q)^cap)/q

def binom_pmf(n, t in int, q in real) = binomial(n, t)*q^t*(1 - q)^(n - t)

claim prob.choose-which-trials-succeed
  for n, m in natural, q in real
  given m <= n and 0 < q < 1
  show sum(t in m..n: binom_pmf(n, t, q)) <= binomial(n, m)*q^m

claim prob.skew-of-the-error-count
  for n in natural, q in real
  given 0 < q < 1
  show sum(t in 0..n: binom_pmf(n, t, q)*(t - n*q)^3) == n*q*(1 - q)*(1 - 2*q)

claim prob.dual-bound-for-the-worst-subpopulation in law
  for Q(World), loss(World), alpha, c in real
  given 0 < alpha <= 1
  given (forall o in World: 0 <= Q(o) <= P(o)/alpha) and sum(o in World: Q(o)) == 1
  show Mean(Q, loss) <= c + sum(o in World: P(o)*max(loss(o) - c, 0))/alpha

claim prob.chi-square-of-a-pair in law
  for Q(World) in real
  given forall o in World: Q(o) > 0
  given sum(o in World: Q(o)) == 1
  show 1 + sum(a in World: sum(b in World: (P(a)*P(b) - Q(a)*Q(b))^2/(Q(a)*Q(b)))) == (1 + sum(o in World: (P(o) - Q(o))^2/Q(o)))^2

claim prob.binned-calibration-error in law
  for bin(World) in Rule, guess(World), label(World) in real
  show sum(b in Rule: abs(sum(o in World where bin(o) is b: P(o)*(label(o) - guess(o))))) <= sum(o in World: P(o)*abs(label(o) - guess(o)))

claim prob.mean-difference-sandwich in law
  for X(World) in real
  let mad = sum(o in World: P(o)*abs(X(o) - Mean(P, X)))
  show mad <= sum(a in World: sum(b in World: P(a)*P(b)*abs(X(a) - X(b)))) <= 2*mad

claim prob.expected-improvement-over-the-mean in law
  for X(World) in real
  show sum(o in World: P(o)*max(0, X(o) - Mean(P, X))) <= sqrt(Spread(P, X))/2

claim prob.doubly-stochastic-step-mixes in law
  for K(World, World) in real
  given forall a, b in World: K(a, b) >= 0
  given forall a in World: sum(b in World: K(a, b)) == 1
  given forall b in World: sum(a in World: K(a, b)) == 1
  show sum(b in World: sum(a in World: P(a)*K(a, b))^2) <= sum(a in World: P(a)^2)

claim prob.membership-test-errors-under-privacy in law
  for Q(World), eps in real, flags(World) in bool
  given sum(o in World: Q(o)) == 1
  given forall o in World: 0 <= Q(o) <= exp(eps)*P(o)
  show exp(eps)*sum(o in World where flags(o): P(o)) + sum(o in World where not flags(o): Q(o)) >= 1

claim prob.selected-score-by-second-moments in law
  for score(Rule, World) in real, pick(World) in Rule
  show sum(o in World: P(o)*score(pick(o), o)) <= sqrt(sum(h in Rule: sum(o in World: P(o)*score(h, o)^2)))

claim prob.orthogonal-increments-add-in-square in law
  for n in natural, D(int, World) in real
  given forall s, t in 1..n: s != t implies sum(o in World: P(o)*D(s, o)*D(t, o)) == 0
  show sum(o in World: P(o)*sum(t in 1..n: D(t, o))^2) == sum(t in 1..n: sum(o in World: P(o)*D(t, o)^2))

# The chance of `reds` red draws in n draws from Polya's urn, which starts with one ball of each colour.
def urn(n, reds in int) in real =
  if reds < 0 or reds > n then 0
  else if n <= 0 then 1
  else urn(n - 1, reds - 1)*reds/(n + 1) + urn(n - 1, reds)*(n - reds)/(n + 1)

claim prob.polya-urn-is-uniform
  for n, reds in natural
  given reds <= n
  show urn(n, reds) == 1/(n + 1)

claim prob.without-replacement-misses-less
  for N, bad, m in natural
  given N >= 1 and bad + m <= N
  show product(t in 0..m - 1: (N - bad - t)/(N - t)) <= (1 - bad/N)^m

claim prob.best-of-two-restarts in law
  for X(World) in real
  show sum(a in World: sum(b in World: P(a)*P(b)*max(X(a), X(b)))) <= Mean(P, X) + sqrt(Spread(P, X)/2)

claim prob.cross-entropy-bounds-the-error-rate in law
  for belief(World) in real
  given forall o in World: 0 < belief(o) <= 1
  show sum(o in World: P(o)*[belief(o) <= 1/2]) <= -sum(o in World: P(o)*log(belief(o)))

claim prob.variational-formula-for-entropy in law
  for Y(World), c in real
  given c > 0 and (forall o in World: Y(o) > 0)
  show sum(o in World: P(o)*Y(o)*ln(Y(o))) - Mean(P, Y)*ln(Mean(P, Y)) <= sum(o in World: P(o)*(Y(o)*(ln(Y(o)) - ln(c)) - (Y(o) - c)))

claim prob.divergence-to-the-even-mixture in law
  for Q(World) in real
  given forall o in World: P(o) > 0 and Q(o) > 0
  given sum(o in World: Q(o)) == 1
  show 0 <= sum(o in World: P(o)*log(2*P(o)/(P(o) + Q(o)))) <= 1

claim prob.two-clues-are-still-a-clue.false in law
  for sick(World), cough(World), fever(World) in bool
  let prior = sum(o in World where sick(o): P(o))
  given sum(o in World where sick(o) and cough(o): P(o)) > prior*sum(o in World where cough(o): P(o))
  given sum(o in World where sick(o) and fever(o): P(o)) > prior*sum(o in World where fever(o): P(o))
  show sum(o in World where sick(o) and cough(o) and fever(o): P(o)) >= prior*sum(o in World where cough(o) and fever(o): P(o))
  expect refuted

claim prob.entropy-continuity-without-the-alphabet.false in law
  for Q(World) in real
  given forall o in World: P(o) > 0 and Q(o) > 0
  given sum(o in World: Q(o)) == 1
  show sum(o in World: Q(o)*ln(Q(o))) - sum(o in World: P(o)*ln(P(o))) <= 1 + sum(o in World: abs(P(o) - Q(o)))
  expect refuted

claim prob.self-normalised-estimate-errs-upward.false in law
  for X(World), W(World) in real
  given forall o in World: X(o) >= 0 and W(o) > 0
  show sum(o in World: P(o)*X(o)/W(o)) >= Mean(P, X)/Mean(P, W)
  expect refuted

claim prob.quantiles-add.false in law
  for X(World), Y(World), a, b in real
  given sum(o in World where X(o) > a: P(o)) <= 0.05
  given sum(o in World where Y(o) > b: P(o)) <= 0.05
  show sum(o in World where X(o) + Y(o) > a + b: P(o)) <= 0.05
  expect refuted

claim prob.wald-interval-covers-from-thirty.false
  for n in natural, q in real
  given n >= 30 and 0.02 <= q <= 0.98
  show sum(t in 0..n where (t/n - q)^2 <= 4*(t/n)*(1 - t/n)/n: binom_pmf(n, t, q)) >= 0.9
  expect refuted

claim prob.best-of-two-gains-half-a-deviation.false in law
  for X(World) in real
  show sum(a in World: sum(b in World: P(a)*P(b)*max(X(a), X(b)))) <= Mean(P, X) + sqrt(Spread(P, X))/2
  expect refuted

claim prob.root-n-draws-are-probably-distinct.false
  for N, m in natural
  given N >= 1 and m <= 1.2*sqrt(N)
  show product(t in 0..m - 1: 1 - t/N) >= 1/2
  expect refuted

# Boolean functions.

def toggle(y in Subset, a in Input) in Subset = subset(fun b in Input: has(y, b) iff not (b is a))
def bit(y in Subset, a in Input) = if has(y, a) then -1 else 1
def within(S, R in Subset) in bool = forall a in Input: has(S, a) implies has(R, a)
def pivotal(F in BooleanFunction, a in Input) = average(fun y in Subset: [not (holds(F, y) iff holds(F, toggle(y, a)))])
def sens(F in BooleanFunction, y in Subset) = count(a in Input: output(F, y) != output(F, toggle(y, a)))
def avg_sens(F in BooleanFunction) = average(fun y in Subset: sens(F, y))
def accepts(F in BooleanFunction) = count(y in Subset: holds(F, y))/2^inputs
def increasing(F in BooleanFunction) in bool = forall y, z in Subset: within(y, z) and holds(F, y) implies holds(F, z)
def shatters(F in BooleanFunction, S in Subset) in bool =
  forall z in Subset: exists y in Subset: holds(F, y) and (forall a in Input: has(S, a) implies (has(y, a) iff has(z, a)))

claim bool.spectrum-of-a-three-way-vote
  for F, G, H, M in BooleanFunction, S in Subset
  given forall y in Subset: holds(M, y) iff [holds(F, y)] + [holds(G, y)] + [holds(H, y)] >= 2
  show 2*coefficient(M, S) == coefficient(F, S) + coefficient(G, S) + coefficient(H, S) - hat(fun y in Subset: output(F, y)*output(G, y)*output(H, y), S)

claim bool.two-random-labels-differ
  for F in BooleanFunction
  show 2*average(fun y in Subset: average(fun z in Subset: [output(F, y) != output(F, z)])) == Tail(F, 0)

claim bool.energy-of-a-second-difference
  for h(Subset) in real, a, b in Input
  given a is not b
  show average(fun y in Subset: (h(y) - h(toggle(y, a)) - h(toggle(y, b)) + h(toggle(toggle(y, a), b)))^2)
    == 16*sum(S in Subset where has(S, a) and has(S, b): hat(h, S)^2)

claim bool.poisson-summation-on-a-subcube
  for F in BooleanFunction, J in Subset
  show sum(S in Subset where within(S, J): coefficient(F, S))
    == 2^card(J)*average(fun y in Subset: output(F, y)*[forall a in Input: not (has(J, a) and has(y, a))])

claim bool.density-of-a-product-law
  for mu(Input) in real, S in Subset
  show hat(fun y in Subset: product(a in Input: 1 + mu(a)*bit(y, a)), S) == product(a in Input where has(S, a): mu(a))

claim bool.pajor
  for F in BooleanFunction
  show count(y in Subset: holds(F, y)) <= count(S in Subset: shatters(F, S))

claim bool.intersecting-family-is-at-most-half
  for F in BooleanFunction
  given forall y, z in Subset: holds(F, y) and holds(F, z) implies (exists a in Input: has(y, a) and has(z, a))
  show accepts(F) <= 1/2

claim bool.positive-examples-of-an-upset-are-heavy
  for F in BooleanFunction
  given increasing(F)
  show sum(y in Subset where holds(F, y): card(y)) >= inputs/2*count(y in Subset: holds(F, y))

claim bool.xor-lemma-for-small-bias
  for phi(Subset), eps in real
  given eps >= 0 and average(phi) == 1
  given forall S in Subset: card(S) >= 1 implies abs(hat(phi, S)) <= eps
  show average(fun y in Subset: (phi(y) - 1)^2) <= eps^2*(2^inputs - 1)

claim bool.small-bias-sample-estimates-the-mean
  for F in BooleanFunction, phi(Subset), eps in real
  given eps >= 0 and average(phi) == 1
  given forall S in Subset: card(S) > 0 implies |hat(phi, S)| <= eps
  show abs(average(fun y in Subset: phi(y)*output(F, y)) - average(fun y in Subset: output(F, y))) <= eps*L1(F, inputs)

claim bool.degrees-add-under-multiplication
  for h1(Subset), h2(Subset) in real, m, n in natural, R in Subset
  given forall S in Subset: card(S) > m implies hat(h1, S) == 0
  given forall S in Subset: card(S) > n implies hat(h2, S) == 0
  given card(R) > m + n
  show hat(fun y in Subset: h1(y)*h2(y), R) == 0

claim bool.count-the-boundary-from-the-inside
  for F in BooleanFunction
  show avg_sens(F) == 2*average(fun y in Subset: if holds(F, y) then sens(F, y) else 0)

claim bool.vertex-boundary-from-edge-boundary
  for F in BooleanFunction
  show average(fun y in Subset: [exists a in Input: output(F, toggle(y, a)) != output(F, y)]) >= sum(a in Input: pivotal(F, a))/inputs

claim bool.mean-margin-exceeds-each-weight
  for w(Input), theta in real, b in Input
  show average(fun y in Subset: abs(sum(a in Input: w(a)*bit(y, a)) - theta)) >= abs(w(b))

claim bool.weighted-signs-are-subgaussian
  for w(Input) in real
  show average(fun y in Subset: exp(sum(a in Input: w(a)*bit(y, a)))) <= exp(sum(a in Input: w(a)^2)/2)

claim bool.eigenvalues-of-the-hypercube
  for S, y in Subset
  show sum(a in Input: u(S, toggle(y, a))) == (inputs - 2*card(S))*u(S, y)

claim bool.variance-left-by-a-random-restriction
  for F in BooleanFunction, q in real
  given 0 < q < 1
  show under(q, fun r in Restriction: Tail(restrict(F, r), 0)) == sum(S in Subset: (1 - (1 - q)^card(S))*coefficient(F, S)^2)

claim bool.nested-concepts-have-close-spectra
  for F, G in BooleanFunction, S in Subset
  given forall y in Subset: holds(F, y) implies holds(G, y)
  show abs(coefficient(F, S) - coefficient(G, S)) <= 2*(accepts(G) - accepts(F))

def hamming(y, z in Subset) = count(a in Input: not (has(y, a) iff has(z, a)))

claim bool.inner-product-from-hamming-distance
  for y, z in Subset
  show sum(a in Input: bit(y, a)*bit(z, a)) == inputs - 2*hamming(y, z)

claim bool.kernel-of-all-monotone-conjunctions
  for y, z in Subset
  show count(S in Subset: within(S, y) and within(S, z)) == 2^count(a in Input: has(y, a) and has(z, a))

claim bool.interchangeable-inputs-share-a-coefficient
  for F in BooleanFunction, a, b in Input
  given forall y in Subset: output(F, y) == output(F, subset(fun c in Input: if c is a then has(y, b) else if c is b then has(y, a) else has(y, c)))
  show coefficient(F, subset(fun c in Input: c is a)) == coefficient(F, subset(fun c in Input: c is b))

claim bool.a-fully-pivotal-input-balances
  for F in BooleanFunction, a in Input
  given pivotal(F, a) == 1
  show accepts(F) == 1/2

claim bool.shattering-needs-enough-concepts
  for F in BooleanFunction, S in Subset
  given shatters(F, S)
  show 2^card(S) <= count(y in Subset: holds(F, y))

claim bool.spectral-norm-adds-under-or.false
  for F, G in BooleanFunction
  show L1(tabulate(fun y in Subset: holds(F, y) or holds(G, y)), inputs) <= L1(F, inputs) + L1(G, inputs) + 1
  expect refuted

claim bool.monotone-spectrum-shrinks-along-chains.false
  for F in BooleanFunction, R, S in Subset
  given increasing(F) and card(R) >= 1 and within(R, S)
  show abs(coefficient(F, S)) <= abs(coefficient(F, R))
  expect refuted

claim bool.influences-fix-the-variance.false
  for F, G in BooleanFunction
  given forall a in Input: pivotal(F, a) == pivotal(G, a)
  show Tail(F, 0) == Tail(G, 0)
  expect refuted

claim bool.enough-concepts-shatter.false
  for F in BooleanFunction, m in natural
  given count(y in Subset: holds(F, y)) >= 2^m
  show exists S in Subset: card(S) == m and shatters(F, S)
  expect refuted

claim bool.khintchine-with-three-quarters.false
  for w(Input) in real
  show average(fun y in Subset: abs(sum(a in Input: w(a)*bit(y, a)))) >= 3/4*sqrt(sum(a in Input: w(a)^2))
  expect refuted

claim bool.quadratically-many-minterms.false
  for F in BooleanFunction
  given increasing(F)
  show count(y in Subset: holds(F, y) and (forall a in Input: has(y, a) implies not holds(F, toggle(y, a)))) <= inputs^2
  expect refuted

claim bool.sensitivity-concentrates.false
  for F in BooleanFunction
  show average(fun y in Subset: sens(F, y)^2) <= avg_sens(F)^2 + 3*avg_sens(F)
  expect refuted

# Read-once formulas.

def var_of(a in node) = E[a^2] - E[a]^2
def width_of(a in node) = count(v in variable: x(v) is a or feeds(x(v), a))

claim ro.rounding-moves-the-mean-by-the-impurity
  show abs(Pr[f >= 1/2] - E[f]) <= 2*E[f*(1 - f)]

claim ro.mean-of-a-reciprocal
  show 1/(1 + E[f]) <= E[1/(1 + f)] <= 1 - E[f]/2

claim ro.score-function-gradient
  for dir(variable) in real
  show E[f*sum(v in variable: dir(v)*(x(v)/p(v) - (1 - x(v))/(1 - p(v))))] == sum(v in variable: dir(v)*E[d(f, x(v))])

claim ro.slope-covaries-with-another-bit
  show E[d(f, x(i))*x(j)] - E[d(f, x(i))]*p(j) == p(j)*(1 - p(j))*E[d(d(f, x(i)), x(j))]

claim ro.close-pair-enters-by-one-wire
  given feeds(g(i,j), g(i,k))
  show branch(i,k) is branch(j,k) and branch(k,i) is branch(k,j)

claim ro.heights-along-a-meeting
  show max(height(branch(i,j)), height(branch(j,i))) < height(g(i,j)) <= height(f)

claim ro.a-meeting-of-three-is-wide
  given g(i,j) is g(i,k)
  show width_of(g(i,j)) >= 3

claim ro.product-covaries-with-its-factor
  let left = branch(i,j)
  let right = branch(j,i)
  given is_mul(g(i,j))
  show E[g(i,j)*left] - E[g(i,j)]*E[left] == E[right]*var_of(left)

claim ro.cubes-pass-through-a-product
  given is_mul(g(i,j))
  show E[g(i,j)^3] == E[branch(i,j)^3]*E[branch(j,i)^3]

claim ro.shortfall-of-a-product
  given is_mul(g(i,j))
  show 1 - E[g(i,j)] < (1 - E[branch(i,j)]) + (1 - E[branch(j,i)])

claim ro.chance-that-a-product-is-nonzero
  given is_mul(g(i,j))
  show Pr[g(i,j) > 0] == Pr[branch(i,j) > 0]*Pr[branch(j,i) > 0]

claim ro.intercept-is-uncorrelated-with-the-gate
  show E[(f - d(f, g(i,j))*g(i,j))*(g(i,j) - E[g(i,j)])] == 0

claim ro.room-to-move-limits-the-slope
  show |d(f, x(i))| <= max(f, 1 - f)

claim ro.correlation-with-any-linear-test
  for w(variable) in real
  show sum(v in variable: w(v)*C(v))^2 <= sum(v in variable: w(v)^2*p(v)*(1 - p(v)))/4

claim ro.order-of-two-settings
  for y in assignment
  show at(f, fix(fix(y, i, true), j, false)) == at(f, fix(fix(y, j, false), i, true))

claim ro.only-sums-above-means-a-fixed-slope
  given forall a in node: feeds(x(i), a) implies is_lin(a)
  show d(f, x(i)) == C(i)/(p(i)*(1 - p(i)))

claim ro.covariance-from-the-absolute-deviation
  show 2*abs(C(i)) <= E[abs(f - E[f])]

claim ro.a-completion-reaches-the-conditional-mean
  show exists y in assignment: at(x(i), y) == 1 and at(f, y) >= E[f*x(i)]/p(i)

claim ro.large-jumps-need-correlation
  for tau in real
  given tau > 0
  show Pr[abs(d(f, x(i))) >= tau] <= abs(C(i))/(tau*p(i)*(1 - p(i)))

claim ro.squared-labels-at-most-double-the-signal
  show abs(E[f^2*x(i)] - E[f^2]*p(i)) <= 2*abs(C(i))

claim ro.interaction-uses-up-slope-energy
  show p(j)*(1 - p(j))*E[d(d(f, x(i)), x(j))^2] <= E[d(f, x(i))^2] - E[d(f, x(i))]^2

claim ro.label-entropy-exceeds-twice-the-variance
  show -E[f]*ln(E[f]) - (1 - E[f])*ln(1 - E[f]) >= 2*var_of(f)

claim ro.error-of-one-coordinate-step
  for step in real
  show E[(f - E[f] - step*(x(i) - p(i)))^2] == var_of(f) - 2*step*C(i) + step^2*p(i)*(1 - p(i))

claim ro.fair-products-are-mostly-off.false
  for a in node
  given is_mul(a) and (forall v in variable: p(v) == 0.5)
  show E[a] <= 1/2
  expect refuted

claim ro.same-gate-same-wire.false
  given g(i,j) is g(i,k)
  show branch(j,i) is branch(k,i)
  expect refuted

claim ro.two-nodes-per-variable.false
  show count(a in node: true) <= 2*count(v in variable: true) + 5
  expect refuted

claim ro.gradient-at-a-point-is-short.false
  show sqrt(sum(v in variable: d(f, x(v))^2)) <= 3
  expect refuted

claim ro.thresholds-factor-through-a-product.false
  for t in real
  given is_mul(g(i,j)) and 0 < t < 1
  show Pr[g(i,j) >= t] == Pr[branch(i,j) >= t]*Pr[branch(j,i) >= t]
  expect refuted

claim ro.naive-bayes-is-exact-across-a-product.false
  given is_mul(g(i,j))
  show E[f*x(i)*x(j)]*E[f] == E[f*x(i)]*E[f*x(j)]
  expect refuted

claim ro.gradient-times-input-is-bounded.false
  show sum(v in variable: p(v)*E[d(f, x(v))]) <= 5*E[f]
  expect refuted

rocheck 1
# Everyday claims on every subject. Model-written, with no hints.

import definitions
import products
import circuits

# ---------------------------------------------------------------- Real analysis

def logistic(z in real) = ln(1 + exp(-z))
def hinge(z in real) = max(0, 1 - z)
def binent(q in real) = if q == 0 or q == 1 then 0 else q*log(1/q) + (1 - q)*log(1/(1 - q))
def relent(a, b in real) = a*ln(a/b) + (1 - a)*ln((1 - a)/(1 - b))
def shrink(z, lam in real) = if z > lam then z - lam else if z < -lam then z + lam else 0
def huber(z in real) = if abs(z) <= 1 then z^2/2 else abs(z) - 1/2

claim analysis.logistic-surrogate
  for margin in real
  show [margin <= 0] <= log(1 + exp(-margin))

claim analysis.logistic-near-hinge
  for z in real
  show |logistic(z) - hinge(z)| < 1

claim analysis.logistic-midpoint
  for a, b in real
  show logistic((a + b)/2) <= (logistic(a) + logistic(b))/2

claim analysis.adaboost-best-step
  for err, alpha in real
  given 0 < err < 1
  show (1 - err)*exp(-alpha) + err*exp(alpha) >= 2*sqrt(err*(1 - err))

claim analysis.adaboost-reweight
  for err in real
  given 0 < err < 1/2
  let alpha = 0.5*ln((1 - err)/err)
  show err*exp(alpha)/(err*exp(alpha) + (1 - err)*exp(-alpha)) = 1/2

claim analysis.rectangle-strips
  for eps, delta in real, m in natural
  given 0 < eps <= 1 and 0 < delta < 1
  given m >= (4/eps)*ln(4/delta)
  show 4*(1 - eps/4)^m <= delta

claim analysis.log-inversion
  for a, m in real
  given a > 0 and m > 0
  given m >= 2*a*ln(a)
  show m >= a*ln(m)

claim analysis.self-bounding
  for L, a, b in real
  given L ≥ 0 ∧ a ≥ 0 ∧ b ≥ 0
  given L ≤ a + b·sqrt(L)
  show L ≤ a + b² + b·sqrt(a)

claim analysis.bennett-to-bernstein
  for s in real
  given 0 <= s < 3
  show exp(s) - s - 1 <= s^2/(2*(1 - s/3))

claim analysis.chi-square-mgf
  for lam in real
  given 0 <= lam <= 1/4
  show exp(-lam)/sqrt(1 - 2*lam) <= exp(2*lam^2)

claim analysis.kl-below-chi-square
  for a, b in real
  given 0 < a < 1 and 0 < b < 1
  show relent(a, b) <= (a - b)^2/(b*(1 - b))

claim analysis.coin-divergence
  for eps in real
  given |eps| <= 1/4
  show relent(1/2, 1/2 + eps) <= 3*eps^2

claim analysis.entropy-above-gini
  for q in real
  given 0 <= q <= 1
  show binent(q) >= 4*q*(1 - q)

claim analysis.young
  for a, b, r, s in real
  given a > 0 and b > 0 and r > 1 and s > 1
  given 1/r + 1/s == 1
  show a*b <= a^r/r + b^s/s

claim analysis.soft-threshold
  for z, lam, w in real
  given lam >= 0
  let best = shrink(z, lam)
  show (best - z)^2/2 + lam*abs(best) <= (w - z)^2/2 + lam*abs(w)

claim analysis.huber-lipschitz
  for a, b in real
  show abs(huber(a) - huber(b)) <= abs(a - b)

claim analysis.doubling-rounds
  for n in natural
  given n >= 1
  show n <= 2^ceil(log(n)) < 2*n

claim analysis.poly-beats-log
  for m, c in real
  given m > 0 and c > 0
  show ln(m) <= m^c/(c*exp(1))

claim analysis.noise-correction
  for eta, cap, e1, e2, eps in real
  given 0 <= eta <= cap < 1/2
  given eps > 0 and e2 - e1 >= eps
  show (eta + e2*(1 - 2*eta)) - (eta + e1*(1 - 2*eta)) >= eps*(1 - 2*cap)

claim analysis.explore-then-commit
  for n, rounds in real
  given n > 0 and rounds > 0
  show n + 2*rounds/sqrt(n) >= 3*rounds^(2/3)

claim analysis.pade-log
  for y in real
  given y >= 0
  show 2*y/(2 + y) <= ln(1 + y) <= y/sqrt(1 + y)

claim analysis.poll-size
  show 2*exp(-2*2050*0.03^2) < 0.05 and 2*exp(-2*2049*0.03^2) > 0.05

claim analysis.large-deviation
  for mu, R in real
  given mu > 0 and R >= 6*mu
  show exp(R - mu)*(mu/R)^R <= 2^(-R)

claim analysis.chernoff-third.false
  for delta in real
  given delta > 0
  show exp(delta)/(1 + delta)^(1 + delta) <= exp(-delta^2/3)
  expect refuted

claim analysis.logistic-natural-log.false
  for z in real
  show [z <= 0] <= logistic(z)
  expect refuted

claim analysis.log-inversion.false
  for a, m in real
  given a >= 3 and m >= 1.3*a*ln(a)
  show m >= a*ln(m)
  expect refuted

claim analysis.reverse-exp.false
  for y in real
  given 0 <= y <= 0.8
  show 1 - y >= exp(-2*y)
  expect refuted

claim analysis.kl-symmetric-factor.false
  for a, b in real
  given 0 < a < 1 and 0 < b < 1
  show relent(a, b) <= 10*relent(b, a)
  expect refuted

claim analysis.polylog.false
  for m in real
  given m >= 1
  show ln(m)^4 <= 50*sqrt(m)
  expect refuted

claim analysis.entropy-linear.false
  for q in real
  given 0 <= q <= 1/2
  show binent(q) <= 20*q
  expect refuted

# ---------------------------------------------------------------- Sums, products, recurrences, datatypes

def fact(n in int) in int = if n <= 0 then 1 else n*fact(n - 1)
def fibo(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fibo(n - 1) + fibo(n - 2)
def harm(n in int) = sum(t in 1..n: 1/t)
def growth(m, dim in int) in int =
  if m <= 0 or dim <= 0 then 1 else growth(m - 1, dim) + growth(m - 1, dim - 1)

datatype Seq = Done | More(item in real, rest in Seq)
def len(s in Seq) in int = match s case Done: 0 case More(a, r): 1 + len(r) end
def total(s in Seq) in real = match s case Done: 0 case More(a, r): a + total(r) end
def energy(s in Seq) in real = match s case Done: 0 case More(a, r): a^2 + energy(r) end
def join(s, t in Seq) in Seq = match s case Done: t case More(a, r): More(a, join(r, t)) end
def backwards(s in Seq) in Seq = match s case Done: Done case More(a, r): join(backwards(r), More(a, Done)) end

datatype DT = Answer(label in bool) | Ask(feature in int, no, yes in DT)
def answers(t in DT) in int = match t case Answer(b): 1 case Ask(q, a, b): answers(a) + answers(b) end
def deepest(t in DT) in int = match t case Answer(b): 0 case Ask(q, a, b): 1 + max(deepest(a), deepest(b)) end
def rank(t in DT) in int = match t
  case Answer(b): 0
  case Ask(q, a, b): if rank(a) == rank(b) then rank(a) + 1 else max(rank(a), rank(b))
end
def meandepth(t in DT) in real = match t case Answer(b): 0 case Ask(q, a, b): 1 + (meandepth(a) + meandepth(b))/2 end
def negated(t in DT) in DT = match t case Answer(b): Answer(not b) case Ask(q, a, b): Ask(q, negated(a), negated(b)) end
def predict(t in DT, z(int) in bool) in bool = match t
  case Answer(b): b
  case Ask(q, a, b): if z(q) then predict(b, z) else predict(a, z)
end

claim sums.cubes
  for n in natural
  show sum(t in 1..n: t^3) = sum(t in 1..n: t)^2

claim sums.confidence-split
  for n in natural, delta in real
  given delta > 0
  show sum(t in 1..n: delta/(t*(t + 1))) < delta

claim sums.harmonic-of-harmonic
  for n in natural
  show sum(t in 1..n: harm(t)) == (n + 1)*harm(n) - n

claim sums.adagrad
  for n in natural, grad(int) in real
  given forall t in 1..n: grad(t) != 0
  show sum(t in 1..n: grad(t)^2/sqrt(sum(s in 1..t: grad(s)^2))) <= 2*sqrt(sum(t in 1..n: grad(t)^2))

claim sums.doubling-trick
  for K in natural
  show sum(r in 0..K: sqrt(2^r)) <= sqrt(2)/(sqrt(2) - 1)*sqrt(2^K)

claim sums.abel
  for n in natural, a(int), b(int) in real
  show sum(t in 1..n: a(t)*(b(t + 1) - b(t))) == a(n + 1)*b(n + 1) - a(1)*b(1) - sum(t in 1..n: b(t + 1)*(a(t + 1) - a(t)))

claim sums.triangle-swap
  for n in natural, a(int) in real
  show sum(t in 1..n: sum(s in 1..t: a(s))) == sum(s in 1..n: (n - s + 1)*a(s))

claim sums.gradient-descent-regret
  for n in natural, w(int), grad(int), eta, best in real
  given eta > 0
  given forall t in 1..n: w(t + 1) == w(t) - eta*grad(t)
  show sum(t in 1..n: grad(t)*(w(t) - best)) <= (w(1) - best)^2/(2*eta) + (eta/2)*sum(t in 1..n: grad(t)^2)

claim sums.noisy-contraction
  for n in natural, e(int), rho, b in real
  given 0 <= rho < 1 and b >= 0
  given forall t in natural: e(t + 1) <= rho*e(t) + b
  show e(n) <= rho^n*e(0) + b/(1 - rho)

claim sums.frank-wolfe
  for n in natural, h(int), c in real
  given c >= 0 and n >= 1
  given forall t in 0..n - 1: h(t + 1) <= (1 - 2/(t + 2))*h(t) + 2*c/(t + 2)^2
  show h(n) <= 2*c/(n + 2)

claim sums.boosting-product
  for n in natural, edge(int), gamma in real
  given gamma > 0
  given forall t in 1..n: gamma <= edge(t) <= 1/2
  show product(t in 1..n: sqrt(1 - 4*edge(t)^2)) <= exp(-2*gamma^2*n)

claim sums.birthday
  for m, n in natural
  given 1 <= m <= n
  show product(t in 1..m - 1: 1 - t/n) <= exp(-m*(m - 1)/(2*n))

claim sums.factorial-lower
  for n in natural
  show fact(n) >= (n/exp(1))^n

claim sums.hockey-stick
  for n, r in natural
  given r <= n
  show sum(m in r..n: binomial(m, r)) == binomial(n + 1, r + 1)

claim sums.binomial-mean
  for n in natural, q in real
  show sum(t in 0..n: t*binomial(n, t)*q^t*(1 - q)^(n - t)) == n*q

claim sums.central-binomial
  for n in natural
  show binomial(2*n, n) >= 4^n/(2*n + 1)

claim sums.growth-polynomial
  for m, dim in natural
  show growth(m, dim) <= (m + 1)^dim

claim sums.cassini
  for n in natural
  given n >= 1
  show fibo(n + 1)*fibo(n - 1) - fibo(n)^2 == (-1)^n

claim sums.list-reverse
  for s in Seq
  show total(backwards(s)) == total(s) and len(backwards(s)) == len(s)

claim sums.list-mean-square
  for s in Seq
  show total(s)^2 <= len(s)*energy(s)

claim sums.tree-rank
  for t in DT
  show 2^rank(t) <= answers(t)

claim sums.tree-mean-depth
  for t in DT
  show meandepth(t) <= log(answers(t))

claim sums.tree-negation
  for t in DT, z(int) in bool
  show predict(negated(t), z) iff not predict(t, z)

claim sums.inverse-squares.false
  for n in natural
  show sum(t in 1..n: 1/t^2) <= 1.64
  expect refuted

claim sums.growth-power.false
  for m, dim in natural
  given m >= 2
  show growth(m, dim) <= m^dim
  expect refuted

claim sums.fibonacci-rate.false
  for n in natural
  show fibo(n) <= 1.6^n
  expect refuted

claim sums.stirling-upper.false
  for n in natural
  given n >= 1
  show fact(n) <= 10*(n/exp(1))^n
  expect refuted

claim sums.tree-depth-by-rank.false
  for t in DT
  show deepest(t) <= 4*2^rank(t)
  expect refuted

claim sums.mean-of-products.false
  for n in natural, a(int), b(int) in real
  given forall t in 1..n: a(t) >= 0 and b(t) >= 0
  show sum(t in 1..n: a(t))*sum(t in 1..n: b(t)) <= n*sum(t in 1..n: a(t)*b(t))
  expect refuted

claim sums.mergesort.false
  for n in natural, cost(int) in real
  given cost(0) == 1
  given forall t in 1..n: cost(t) == 2*cost(t - 1) + 2^t
  show cost(n) <= 12*2^n
  expect refuted

# ---------------------------------------------------------------- Probability on finite spaces and samples

sort Pt
sort Hyp

def isdist(P(Pt) in real) = (forall z in Pt: P(z) >= 0) and sum(z in Pt: P(z)) == 1
def expval(P(Pt) in real, X(Pt) in real) = sum(z in Pt: P(z)*X(z))
def covar(P(Pt) in real, X(Pt) in real, Y(Pt) in real) =
  sum(z in Pt: P(z)*(X(z) - expval(P, X))*(Y(z) - expval(P, Y)))
def tvdist(P(Pt) in real, Q(Pt) in real) = sum(z in Pt: |P(z) - Q(z)|)/2
def heads(n, t in int, q in real) = binomial(n, t)*q^t*(1 - q)^(n - t)
# The mean of exp(s*(sum of n independent signs, the t-th weighted by a(t), plus acc)).
def signmgf(n in int, acc, s in real, a(int) in real) in real =
  if n <= 0 then exp(s*acc) else (signmgf(n - 1, acc + a(n), s, a) + signmgf(n - 1, acc - a(n), s, a))/2

context drawn
  for D(Pt) in real
  given forall z in Pt: 0 <= D(z)
  given sum(z in Pt: D(z)) = 1
  def prob(ev(Pt) in bool) = sum(z in Pt: if ev(z) then D(z) else 0)
end

claim prob.bonferroni in drawn
  for U(Pt), V(Pt), W(Pt) in bool
  show prob(fun z in Pt: U(z) or V(z) or W(z)) >= prob(U) + prob(V) + prob(W)
    - prob(fun z in Pt: U(z) and V(z)) - prob(fun z in Pt: U(z) and W(z)) - prob(fun z in Pt: V(z) and W(z))

claim prob.bayes-rule in drawn
  for sick(Pt), test(Pt) in bool
  let both = prob(fun z in Pt: sick(z) and test(z))
  let alarm = prob(fun z in Pt: not sick(z) and test(z))
  given 0 < prob(sick) < 1 and prob(test) > 0
  let hit = both/prob(sick)
  let miss = alarm/(1 - prob(sick))
  show both/prob(test) == hit*prob(sick)/(hit*prob(sick) + miss*(1 - prob(sick)))

claim prob.disagreement-triangle in drawn
  for h1(Pt), h2(Pt), c(Pt) in int
  show abs(prob(fun z in Pt: h1(z) != c(z)) - prob(fun z in Pt: h2(z) != c(z))) <= prob(fun z in Pt: h1(z) != h2(z))

claim prob.reverse-markov in drawn
  for Z(Pt), a in real
  given 0 < a < 1
  given forall z in Pt: 0 <= Z(z) <= 1
  show prob(fun z in Pt: Z(z) > a) >= (expval(D, Z) - a)/(1 - a)

claim prob.paley-zygmund in drawn
  for Z(Pt), theta in real
  given 0 <= theta <= 1 and (forall z in Pt: Z(z) >= 0)
  show prob(fun z in Pt: Z(z) > theta*expval(D, Z))*expval(D, fun z in Pt: Z(z)^2) >= (1 - theta)^2*expval(D, Z)^2

claim prob.bias-variance
  for P(Pt), Y(Pt), guess in real
  given isdist(P)
  show expval(P, fun z in Pt: (Y(z) - guess)^2) == covar(P, Y, Y) + (expval(P, Y) - guess)^2

claim prob.correlation
  for P(Pt), X(Pt), Y(Pt) in real
  given isdist(P)
  show covar(P, X, Y)^2 <= covar(P, X, X)*covar(P, Y, Y)

claim prob.independent-copy
  for P(Pt), X(Pt) in real
  given isdist(P)
  show covar(P, X, X) == sum(a in Pt: sum(b in Pt: P(a)*P(b)*(X(a) - X(b))^2))/2

claim prob.three-draws in drawn
  for X(Pt) in real
  let mu = expval(D, X)
  show sum(a, b, c in Pt: D(a)*D(b)*D(c)*((X(a) + X(b) + X(c))/3 - mu)^2) == covar(D, X, X)/3

claim prob.bayes-optimal in drawn
  for eta(Pt) in real, h(Pt) in bool
  given forall z in Pt: 0 <= eta(z) <= 1
  show sum(z in Pt: D(z)*(if h(z) then 1 - eta(z) else eta(z))) >= sum(z in Pt: D(z)*min(eta(z), 1 - eta(z)))

claim prob.domain-shift
  for P(Pt), Q(Pt), loss(Pt) in real
  given isdist(P) and isdist(Q)
  given forall z in Pt: 0 <= loss(z) <= 1
  show |expval(P, loss) - expval(Q, loss)| <= tvdist(P, Q)

claim prob.overlap
  for P(Pt), Q(Pt) in real
  given isdist(P) and isdist(Q)
  show sum(z in Pt: min(P(z), Q(z))) == 1 - tvdist(P, Q)

claim prob.hellinger
  for P(Pt), Q(Pt) in real
  given isdist(P) and isdist(Q)
  show 1 - sum(z in Pt: sqrt(P(z)*Q(z))) <= tvdist(P, Q)

claim prob.max-entropy in drawn
  show sum(z in Pt where D(z) > 0: D(z)*log(1/D(z))) <= log(count(z in Pt: true))

claim prob.change-of-measure
  for prior(Hyp), post(Hyp), phi(Hyp) in real
  given forall h in Hyp: prior(h) > 0 and post(h) > 0
  given sum(h in Hyp: prior(h)) == 1 and sum(h in Hyp: post(h)) == 1
  show sum(h in Hyp: post(h)*phi(h)) <= sum(h in Hyp: post(h)*ln(post(h)/prior(h))) + ln(sum(h in Hyp: prior(h)*exp(phi(h))))

claim prob.collision in drawn
  show sum(a, b in Pt where a is b: D(a)*D(b)) >= 1/count(z in Pt: true)

claim prob.missing-mass in drawn
  for m in natural
  given m >= 1
  show sum(z in Pt: D(z)*(1 - D(z))^m) <= count(z in Pt: true)/(m*exp(1))

claim prob.tail-sum in drawn
  for N(Pt) in int, top in natural
  given forall z in Pt: 0 <= N(z) <= top
  show sum(z in Pt: D(z)*N(z)) == sum(t in 1..top: prob(fun z in Pt: N(z) >= t))

claim prob.erm-representative in drawn
  for loss(Hyp, Pt) in real, S(int) in Pt, m in natural, eps in real, erm, rival in Hyp
  let risk(h in Hyp) = sum(z in Pt: D(z)*loss(h, z))
  let train(h in Hyp) = sum(t in 1..m: loss(h, S(t)))/m
  given m > 0
  given forall h in Hyp: abs(train(h) - risk(h)) <= eps/2
  given forall h in Hyp: train(erm) <= train(h)
  show risk(erm) <= risk(rival) + eps

claim prob.majority-vote in drawn
  for Q(Hyp) in real, wrong(Hyp, Pt) in bool
  given (forall h in Hyp: Q(h) >= 0) and sum(h in Hyp: Q(h)) == 1
  show prob(fun z in Pt: sum(h in Hyp where wrong(h, z): Q(h)) >= 1/2) <= 2*sum(h in Hyp: Q(h)*prob(fun z in Pt: wrong(h, z)))

claim prob.rademacher-mgf
  for n in natural, s, a(int) in real
  show signmgf(n, 0, s, a) <= exp(s^2*sum(t in 1..n: a(t)^2)/2)

claim prob.coin-estimate
  for n in natural, q, eps in real
  given n >= 1 and 0 <= q <= 1 and eps > 0
  show sum(t in 0..n where abs(t/n - q) >= eps: heads(n, t, q)) <= 1/(4*n*eps^2)

claim prob.importance-weights
  for P(Pt), Q(Pt) in real
  given isdist(P) and isdist(Q) and (forall z in Pt: Q(z) > 0)
  show expval(Q, fun z in Pt: P(z)/Q(z)) == 1 and expval(Q, fun z in Pt: (P(z)/Q(z))^2) >= 1 + 4*tvdist(P, Q)^2

claim prob.variance-subadditive.false
  for P(Pt), X(Pt), Y(Pt) in real
  given isdist(P)
  let both(z in Pt) = X(z) + Y(z)
  show covar(P, both, both) <= covar(P, X, X) + covar(P, Y, Y)
  expect refuted

claim prob.pairwise-independent.false in drawn
  for U(Pt), V(Pt), W(Pt) in bool
  given prob(fun z in Pt: U(z) and V(z)) == prob(U)*prob(V)
  given prob(fun z in Pt: U(z) and W(z)) == prob(U)*prob(W)
  given prob(fun z in Pt: V(z) and W(z)) == prob(V)*prob(W)
  show prob(fun z in Pt: U(z) and V(z) and W(z)) == prob(U)*prob(V)*prob(W)
  expect refuted

claim prob.reverse-pinsker.false
  for P(Pt), Q(Pt) in real
  given isdist(P) and isdist(Q) and (forall z in Pt: P(z) > 0 and Q(z) > 0)
  show sum(z in Pt: P(z)*ln(P(z)/Q(z))) <= 10*tvdist(P, Q)
  expect refuted

claim prob.missing-mass.false in drawn
  for m in natural
  given m >= 20
  show sum(z in Pt: D(z)*(1 - D(z))^m) <= 1/2
  expect refuted

claim prob.majority-helps.false in drawn
  for U(Pt), V(Pt), W(Pt) in bool
  given prob(U) <= 0.3 and prob(V) <= 0.3 and prob(W) <= 0.3
  show prob(fun z in Pt: [U(z)] + [V(z)] + [W(z)] >= 2) <= 0.3
  expect refuted

claim prob.exact-half.false
  for n in natural
  show heads(2*n, n, 1/2) >= 1/10
  expect refuted

claim prob.kurtosis.false in drawn
  for X(Pt) in real
  given expval(D, X) == 0
  show expval(D, fun z in Pt: X(z)^4) <= 9*expval(D, fun z in Pt: X(z)^2)^2
  expect refuted

# ---------------------------------------------------------------- Boolean functions

def put(y in Subset, a in Input, v in bool) in Subset = subset(fun b in Input: if b is a then v else has(y, b))
def opposite(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def single(a in Input) in Subset = subset(fun b in Input: b is a)
def pivotal(F in BooleanFunction, a in Input, y in Subset) = not (holds(F, put(y, a, true)) iff holds(F, put(y, a, false)))
def infl(F in BooleanFunction, a in Input) = count(y in Subset: pivotal(F, a, y))/2^inputs
def sens(F in BooleanFunction, y in Subset) = count(a in Input: pivotal(F, a, y))
def avgsens(F in BooleanFunction) = average(fun y in Subset: sens(F, y))
def bias(F in BooleanFunction) = average(fun y in Subset: output(F, y))
def increasing(F in BooleanFunction) =
  forall y in Subset, a in Input: holds(F, put(y, a, false)) implies holds(F, put(y, a, true))
def degree_at_most(F in BooleanFunction, n in int) = forall S in Subset: card(S) > n implies coefficient(F, S) == 0
def stability(F in BooleanFunction, rho in real) = sum(S in Subset: coefficient(F, S)^2*rho^card(S))
def apart(F, G in BooleanFunction) = count(y in Subset: output(F, y) != output(G, y))/2^inputs

claim bool.expansion-at-origin
  for F in BooleanFunction
  show sum(S in Subset: coefficient(F, S)) == output(F, subset(fun a in Input: false))

claim bool.parities-disagree
  for S, R in Subset
  given S is not R
  show 2*count(y in Subset: u(S, y) == u(R, y)) == 2^inputs

claim bool.negation
  for F in BooleanFunction, S in Subset
  show coefficient(tabulate(fun y in Subset: not holds(F, y)), S) == -coefficient(F, S)

claim bool.odd-function
  for F in BooleanFunction, S in Subset, n in natural
  given forall y in Subset: output(F, opposite(y)) == -output(F, y)
  given card(S) == 2*n
  show coefficient(F, S) == 0

claim bool.irrelevant-input
  for F in BooleanFunction, a in Input, S in Subset
  given not (exists y in Subset: pivotal(F, a, y))
  given has(S, a)
  show coefficient(F, S) = 0

claim bool.monotone-influence
  for F in BooleanFunction, a in Input
  given increasing(F)
  show infl(F, a) == coefficient(F, single(a))

claim bool.monotone-sensitivity
  for F in BooleanFunction
  given increasing(F)
  show avgsens(F) <= sqrt(inputs)

claim bool.sensitivity-is-influence
  for F in BooleanFunction
  show avgsens(F) == sum(a in Input: infl(F, a))

claim bool.concentration
  for F in BooleanFunction, eps in real
  given eps > 0
  show Tail(F, avgsens(F)/eps) <= eps

claim bool.influence-by-degree
  for F in BooleanFunction, n in natural
  given degree_at_most(F, n)
  show sum(a in Input: infl(F, a)) <= n

claim bool.sign-rounding
  for F in BooleanFunction, h(Subset) in real
  show apart(F, tabulate(fun y in Subset: h(y) < 0)) <= sum(S in Subset: (coefficient(F, S) - hat(h, S))^2)

claim bool.close-coefficients
  for F, G in BooleanFunction, S in Subset
  show |coefficient(F, S) - coefficient(G, S)| <= 2*apart(F, G)

claim bool.sparse-approximation
  for F in BooleanFunction, theta in real
  given theta > 0
  show sum(S in Subset where abs(coefficient(F, S)) < theta: coefficient(F, S)^2) <= theta*sum(S in Subset: abs(coefficient(F, S)))

claim bool.weak-parity
  for F in BooleanFunction, M in real
  given M > 0 and sum(S in Subset: abs(coefficient(F, S))) <= M
  show exists S in Subset: abs(coefficient(F, S)) >= 1/M

claim bool.noise-sensitivity
  for F in BooleanFunction, delta in real
  given 0 <= delta <= 1/2
  show (1 - stability(F, 1 - 2*delta))/2 <= delta*avgsens(F)

claim bool.balanced-stability
  for F in BooleanFunction, rho in real
  given bias(F) == 0 and 0 <= rho <= 1
  show stability(F, rho) <= rho

claim bool.sensitivity-depth
  for F in BooleanFunction, y in Subset
  show sens(F, y) <= dtd(F)

claim bool.tree-spectral-norm
  for F in BooleanFunction
  show L1(F, inputs) <= 2^dtd(F)

claim bool.restriction-depth
  for F in BooleanFunction, r in Restriction
  show dtd(restrict(F, r)) <= min(dtd(F), count(a in Input: state(r, a) is Free))

claim bool.restriction-mean
  for F in BooleanFunction, q in real, S in Subset
  given 0 < q < 1
  show under(q, fun r in Restriction: coefficient(restrict(F, r), S)) == q^card(S)*coefficient(F, S)

claim bool.and-influence
  for a in Input
  let AND = tabulate(fun y in Subset: forall b in Input: has(y, b))
  show infl(AND, a) == 2/2^inputs

claim bool.linear-form-variance
  for w(Input) in real
  show average(fun y in Subset: sum(a in Input: if has(y, a) then -w(a) else w(a))^2) == sum(a in Input: w(a)^2)

claim bool.biased-small-coefficients
  for F in BooleanFunction, S in Subset
  show abs(coefficient(F, S)) <= 1 - abs(bias(F)) or card(S) == 0

claim bool.level-one-influence.false
  for F in BooleanFunction, a in Input
  show infl(F, a) == abs(coefficient(F, single(a)))
  expect refuted

claim bool.monotone-constant.false
  for F in BooleanFunction
  given increasing(F)
  show avgsens(F) <= 2.5
  expect refuted

claim bool.large-coefficient.false
  for F in BooleanFunction
  show exists S in Subset: abs(coefficient(F, S)) >= 1/(inputs + 1)
  expect refuted

claim bool.degree-junta.false
  for F in BooleanFunction, n in natural
  given degree_at_most(F, n)
  show count(a in Input: infl(F, a) > 0) <= n
  expect refuted

claim bool.restriction-sensitivity.false
  for F in BooleanFunction, r in Restriction
  show avgsens(restrict(F, r)) <= avgsens(F)
  expect refuted

claim bool.stability-monotone.false
  for F in BooleanFunction, a, b in real
  given -1 <= a <= b <= 1
  show stability(F, a) <= stability(F, b)
  expect refuted

claim bool.depth-by-average.false
  for F in BooleanFunction
  show dtd(F) <= 4*(1 + avgsens(F))^2
  expect refuted

# ---------------------------------------------------------------- Read-once formulas

def nvars = count(v in variable: true)
def varf = E[f^2] - E[f]^2
def slope(v in variable) = E[d(f, x(v))]
def effect(v in variable) = E[abs(d(f, x(v)))]
def given_one(v in variable) = E[f*x(v)]/p(v)
def given_zero(v in variable) = E[f*(1 - x(v))]/(1 - p(v))

claim ro.shannon
  show f == x(i)*at(f, fix(point, i, true)) + (1 - x(i))*at(f, fix(point, i, false))

claim ro.bounded-differences
  for y in assignment, v in variable
  show |at(f, fix(y, v, true)) - at(f, fix(y, v, false))| <= 1

claim ro.mixed-derivatives
  show d(d(f, x(i)), x(j)) == d(d(f, x(j)), x(i))

claim ro.chain-rule
  show d(f, x(i)) == d(f, g(i,j))*d(g(i,j), x(i))

claim ro.derivative-independent
  show E[d(f, x(i))*x(i)] == p(i)*slope(i)

claim ro.branches-independent
  show E[branch(i,j)*branch(j,i)] == E[branch(i,j)]*E[branch(j,i)]

claim ro.outside-variable
  for a in node
  given not feeds(x(i), a) and a is not x(i)
  show E[a*x(i)] == E[a]*p(i)

claim ro.meet-is-lowest
  for a in node
  given feeds(x(i), a) and feeds(x(j), a)
  show a is g(i,j) or feeds(g(i,j), a)

claim ro.ancestors-chain
  for a, b in node
  given feeds(x(i), a) and feeds(x(i), b)
  show a is b or feeds(a, b) or feeds(b, a)

claim ro.product-below-input
  given is_mul(g(i,j))
  show E[g(i,j)] <= min(E[branch(i,j)], E[branch(j,i)])

claim ro.effect-is-slope
  for v in variable
  show effect(v) == abs(slope(v))

claim ro.covariance-by-mean
  show abs(C(i)) <= min(E[f], 1 - E[f])*max(p(i), 1 - p(i))

claim ro.rare-variable
  for eps in real
  given p(i) <= eps
  show E[|f - at(f, fix(point, i, false))|] <= eps

claim ro.stump-gain
  show E[(f - (x(i)*given_one(i) + (1 - x(i))*given_zero(i)))^2] == varf - p(i)*(1 - p(i))*slope(i)^2

claim ro.pair-coefficient
  show E[f*(x(i) - p(i))*(x(j) - p(j))]^2 <= varf*p(i)*(1 - p(i))*p(j)*(1 - p(j))

claim ro.triple-coefficient
  show abs(E[f*(x(i) - p(i))*(x(j) - p(j))*(x(k) - p(k))]) <= 1/16

claim ro.covariance-with-count
  show E[f*sum(v in variable: x(v))] - E[f]*sum(v in variable: p(v)) == sum(v in variable: C(v))

claim ro.covariance-l1
  show sum(v in variable: |C(v)|) <= sqrt(nvars)/4

claim ro.chebyshev
  for t in real
  given t > 0
  show Pr[abs(f - E[f]) >= t] <= 1/(4*t^2)

claim ro.mgf
  for lam in real
  show E[exp(lam*f)] <= 1 + (exp(lam) - 1)*E[f]

claim ro.some-effect
  show exists v in variable: effect(v) >= 4*varf/nvars

claim ro.no-products-flat
  given count(a in node: is_mul(a)) == 0
  show f == E[f] + sum(v in variable: slope(v)*(x(v) - p(v)))

claim ro.boolean-variance
  given forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  show varf == Pr[f == 1]*Pr[f == 0]

claim ro.sum-gate-factorises.false
  given is_lin(g(i,j))
  show E[f*x(i)*x(j)]*E[f] == E[f*x(i)]*E[f*x(j)]
  expect refuted

claim ro.variance-at-least.false
  given forall v in variable: p(v) == 1/2
  given forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  show varf >= 1/(4*nvars^2)
  expect refuted

claim ro.second-derivative.false
  show abs(d(d(f, x(i)), x(j))) <= abs(d(f, x(i))) + abs(d(f, x(j)))
  expect refuted

claim ro.slopes-squared.false
  show sum(v in variable: slope(v)^2) <= 5
  expect refuted

claim ro.mean-is-median.false
  show Pr[f >= E[f]] >= 1/100
  expect refuted

claim ro.level-one-share.false
  given forall v in variable: p(v) == 1/2
  show sum(v in variable: slope(v)^2)/4 >= varf/20
  expect refuted

claim ro.products-logarithmic.false
  show count(a in node: is_mul(a) and feeds(x(i), a)) <= 2*log(nvars) + 1
  expect refuted

rocheck 1
# Everyday claims on every subject. Model-written, with no hints.

import definitions
import circuits
import products

# Real analysis

def klb(a, b in real) = a*ln(a/b) + (1 - a)*ln((1 - a)/(1 - b))
def Hb(q in real) = if q == 0 or q == 1 then 0 else q*log(1/q) + (1 - q)*log(1/(1 - q))
def logistic(z in real) = exp(z)/(1 + exp(z))
def hinge(z in real) = max(0, 1 - z)

claim analysis.kl-over-the-larger-mean
  for a, b in real
  given 0 < a <= b < 1
  show klb(a, b) >= (b - a)^2/(2*b)

claim analysis.bennett-half-log
  for z in real
  given z >= 0
  show (1 + z)*ln(1 + z) - z >= z/2*ln(1 + z)

claim analysis.gamma-rate-function
  for z in real
  given z > 0
  show 1 + z - sqrt(1 + 2*z) >= z^2/(2*(1 + z))

claim analysis.no-better-voting-weight
  for err, alpha in real
  given 0 <= err <= 1
  show (1 - err)*exp(-alpha) + err*exp(alpha) >= 2*sqrt(err*(1 - err))

claim analysis.dual-of-the-logistic-loss
  for q, s in real
  given 0 < q and q < 1
  show q*s - ln(1 + exp(s)) <= q*ln(q) + (1 - q)*ln(1 - q)

claim analysis.kearns-saul
  for q, s in real
  given 0 < q < 1/2
  show (1 - q)*exp(-s*q) + q*exp(s*(1 - q)) <= exp((1 - 2*q)*s^2/(4*ln((1 - q)/q)))

claim analysis.hinge-calibration
  for eta, z in real
  given 0 <= eta <= 1
  show eta*hinge(z) + (1 - eta)*hinge(-z) >= 2*min(eta, 1 - eta)

claim analysis.entropy-above-the-tent
  for q in real
  given 0 ≤ q ≤ 1
  show Hb(q) ≥ 2·min(q, 1 − q)

claim analysis.noisy-labels-sample
  for eps, eta, delta in real, N, m in natural
  given eps > 0 and 0 <= eta < 1/2 and 0 < delta < 1 and N >= 1
  let gap = eps*(1 - 2*eta)
  given m >= 2/gap^2*ln(2*N/delta)
  show N*exp(-m*gap^2/2) < delta

claim analysis.conjunction-sample
  for n, m in natural, eps, delta in real
  given n >= 1 and 0 < eps < 1 and 0 < delta < 1
  given m >= 2*n/eps*(ln(2*n) + ln(1/delta))
  show 2*n*(1 - eps/(2*n))^m <= delta

claim analysis.boosting-map-contracts
  for b in real
  given 0 < b < 1/2
  let h = 3*b^2 - 2*b^3
  show 0 < h < b and 1/2 - h >= (1/2 - b)*(1 + b)

claim analysis.vc-term-decreases
  for v, m1, m2 in real
  given 0 < v <= m1 <= m2
  show v*ln(exp(1)*m2/v)/m2 <= v*ln(exp(1)*m1/v)/m1

claim analysis.small-loss-tuning
  for L, c in real
  given L > 0 and c > 0
  let eta = ln(1 + sqrt(2*c/L))
  show (eta*L + c)/(1 - exp(-eta)) <= L + sqrt(2*L*c) + c

claim analysis.exp-remainder-scales
  for s, z in real
  given s >= 0 and z <= 1
  show exp(s*z) - 1 - s*z <= z^2*(exp(s) - 1 - s)

claim analysis.sigmoid-curvature-decays
  for z in real
  show exp(-|z|)/4 <= logistic(z)*(1 - logistic(z)) <= exp(-|z|)

claim analysis.polynomial-potential-norm
  for a, b, r in real
  given a > 0 and b > 0 and r >= 1
  show max(a, b) <= (a^r + b^r)^(1/r) <= 2^(1/r)*max(a, b)

claim analysis.poll-of-a-thousand
  show 2*exp(-2*1060*0.05^2) < 0.01 and 2*exp(-2*1059*0.05^2) > 0.01

claim analysis.two-choices-loglog
  for n, t in real
  given n >= 2
  given t >= log(log(n)) + 1
  show (1/2)^(2^t) <= 1/n^2

claim analysis.one-slot-succeeds
  for n in natural
  given n >= 2
  show (1 - 1/n)^(n - 1) > 1/exp(1)

claim analysis.gaussian-variances-divergence
  for s, t in real
  given s > 0
  given t > 0
  show ln(t/s) + s^2/(2*t^2) - 1/2 >= 0

claim analysis.passive-aggressive-step
  for margin, nsq in real
  given nsq > 0
  let tau = hinge(margin)/nsq
  show hinge(margin + tau*nsq) == 0

claim analysis.root-increment-of-a-counter
  for total, a in real
  given 0 <= a <= total and total > 0
  show a/(2*sqrt(total)) <= sqrt(total) - sqrt(total - a) <= a/sqrt(total)

claim analysis.catoni-linearized
  for c, q in real
  given c > 0 and 0 <= q <= 1
  show (1 - exp(-c))*q/c <= -ln(1 - (1 - exp(-c))*q)/c <= q

claim analysis.kl-over-the-smaller-mean.false
  for a, b in real
  given 0 < a <= b < 1
  show klb(a, b) >= (b - a)^2/(2*a)
  expect refuted

claim analysis.entropy-below-power.false
  for q in real
  given 0 < q < 1
  show Hb(q) <= (4*q*(1 - q))^(3/4)
  expect refuted

claim analysis.log-factor-is-a-constant.false
  for eps in real
  given 0 < eps < 1/2
  show ln(1/eps)^3/eps <= 1000/eps^1.1
  expect refuted

claim analysis.hinge-dominates-logistic.false
  for z in real
  given z <= 0
  show log(1 + exp(-z)) <= hinge(z)
  expect refuted

claim analysis.amplify-with-log-two.false
  for delta in real, runs in natural
  given 0 < delta < 1 and runs >= log(1/delta) + 5
  show (2/3)^runs <= delta
  expect refuted

claim analysis.softmax-moves-little.false
  for z, eps in real
  given 0 <= eps <= 1
  show logistic(z + eps) <= (1 + eps)*logistic(z)
  expect refuted

claim analysis.squared-sigmoid-loss-is-convex.false
  for a, b in real
  show (1 - logistic((a + b)/2))^2 <= ((1 - logistic(a))^2 + (1 - logistic(b))^2)/2
  expect refuted

# Sums, products, recurrences and datatypes

def Harm(n in int) = sum(t in 1..n: 1/t)
def fact(n in int) in int = if n <= 0 then 1 else n*fact(n - 1)
def moves(n in int) in int = if n <= 0 then 0 else 2*moves(n - 1) + 1
def regions(n in int) in int = if n <= 0 then 1 else regions(n - 1) + n
def derange(n in int) in int = if n <= 0 then 1 else if n == 1 then 0 else (n - 1)*(derange(n - 1) + derange(n - 2))
def quick(n in int) in real = if n <= 0 then 0 else (n + 1)/n*quick(n - 1) + 2

datatype Seq = Nil | Cons(first in real, rest in Seq)
def len(s in Seq) in int = match s case Nil: 0 case Cons(_, r): 1 + len(r) end
def total(s in Seq) in real = match s case Nil: 0 case Cons(a, r): a + total(r) end
def squares(s in Seq) in real = match s case Nil: 0 case Cons(a, r): a^2 + squares(r) end
def glue(s, t in Seq) in Seq = match s case Nil: t case Cons(a, r): Cons(a, glue(r, t)) end

datatype DT = Answer(label in bool) | Ask(bit in int, no in DT, yes in DT)
def ends(t in DT) in int = match t case Answer(_): 1 case Ask(_, a, b): ends(a) + ends(b) end
def tall(t in DT) in int = match t case Answer(_): 0 case Ask(_, a, b): max(tall(a), tall(b)) + 1 end
def walk(t in DT) in real = match t case Answer(_): 0 case Ask(_, a, b): 1 + (walk(a) + walk(b))/2 end
def paths(t in DT) in int = match t case Answer(_): 0 case Ask(_, a, b): paths(a) + paths(b) + ends(a) + ends(b) end
def opposite(t in DT) in DT = match t case Answer(c): Answer(not c) case Ask(v, a, b): Ask(v, opposite(a), opposite(b)) end
def run(t in DT, z(int) in bool) in bool = match t case Answer(c): c case Ask(v, a, b): if z(v) then run(b, z) else run(a, z) end

claim sums.tower-of-hanoi
  for n in natural
  show moves(n) == 2^n - 1

claim sums.lines-cut-the-plane
  for n in natural
  show regions(n) == 1 + n*(n + 1)/2

claim sums.derangements-first-order
  for n in natural
  given n >= 1
  show derange(n) == n*derange(n - 1) + (-1)^n

claim sums.quicksort-closed-form
  for n in natural
  show quick(n) == 2*(n + 1)*Harm(n + 1) - 2*(n + 1)

claim sums.index-times-harmonic
  for n in natural
  show sum(t in 1..n: t*Harm(t)) == n*(n + 1)/2*Harm(n) - n*(n - 1)/4

claim sums.harmonic-over-index
  for n in natural
  show 2*sum(t in 1..n: Harm(t)/t) == Harm(n)^2 + sum(t in 1..n: 1/t^2)

claim sums.binomial-variance
  for n in natural, q in real
  given 0 < q < 1
  show sum(s in 0..n: (s - n*q)^2*binomial(n, s)*q^s*(1 - q)^(n - s)) == n*q*(1 - q)

claim sums.sauer-polynomial-form
  for m, v in natural
  given v <= m
  show sum(s in 0..v: binomial(m, s)) <= (m + 1)^v

claim sums.lower-half-of-an-odd-row
  for n in natural
  show sum(s in 0..n: binomial(2*n + 1, s)) == 4^n

claim sums.exploration-rate-two-thirds
  for rounds in natural
  show sum(t in 1..rounds: t^(-1/3)) <= 3/2*rounds^(2/3)

claim sums.reservoir-survival
  for m, n in natural
  given 1 <= m <= n
  show product(t in m + 1..n: 1 - 1/t) == m/n

claim sums.hedge-weights-closed-form
  for wt(int) in real, loss(int) in real, eta in real, n in natural
  given wt(0) == 1
  given forall t in 1..n: wt(t) == wt(t - 1)*exp(-eta*loss(t))
  show wt(n) == exp(-eta*sum(t in 1..n: loss(t)))

claim sums.be-the-leader
  for cost(int, int) in real, lead(int) in int, n in natural
  given forall t in 1..n: sum(s in 1..t: cost(s, lead(t))) <= sum(s in 1..t: cost(s, lead(t + 1)))
  show sum(t in 1..n: cost(t, lead(t))) <= sum(t in 1..n: cost(t, lead(n + 1)))

claim sums.pairwise-spread
  for z(int) in real, m in natural
  show sum(s in 1..m: sum(t in 1..m: (z(s) - z(t))^2)) == 2*m*sum(s in 1..m: z(s)^2) - 2*sum(s in 1..m: z(s))^2

claim sums.critical-branching-survival
  for q(int) in real, n in natural
  given q(0) == 1
  given forall t in natural: q(t + 1) == q(t) - q(t)^2/4
  show 0 < q(n) <= 4/(n + 4)

claim sums.two-state-chain
  for a, b in real, q(int) in real, n in natural
  given 0 < a < 1 and 0 < b < 1
  given forall t in 1..n: q(t) == q(t - 1)*(1 - b) + (1 - q(t - 1))*a
  show q(n) - a/(a + b) == (1 - a - b)^n*(q(0) - a/(a + b))

claim sums.xor-of-noisy-bits
  for eta(int) in real, odd(int) in real, n in natural
  given odd(0) == 0
  given forall t in 1..n: odd(t) == odd(t - 1)*(1 - eta(t)) + (1 - odd(t - 1))*eta(t)
  show odd(n) == (1 - product(t in 1..n: 1 - 2*eta(t)))/2

claim sums.random-matrix-has-full-rank
  for n in natural
  show product(t in 1..n: 1 - 2^(-t)) > 1/4

claim sums.mean-of-two-batches
  for s, t in Seq
  show total(glue(s, t)) == total(s) + total(t) and len(glue(s, t)) == len(s) + len(t)

claim sums.list-variance-is-nonnegative
  for s in Seq
  show total(s)^2 <= len(s)*squares(s)

claim sums.random-path-is-short
  for t in DT
  show walk(t) <= log(ends(t))

claim sums.external-path-length
  for t in DT
  show paths(t) >= ends(t)*log(ends(t))

claim sums.negated-tree
  for t in DT, z(int) in bool
  show run(opposite(t), z) iff not run(t, z)

claim sums.quicksort-is-n-log-n.false
  for n in natural
  given n >= 2
  show quick(n) <= n*log(n) + 2*n
  expect refuted

claim sums.full-rank-three-tenths.false
  for n in natural
  show product(t in 1..n: 1 - 2^(-t)) >= 0.289
  expect refuted

claim sums.sauer-without-plus-one.false
  for m, v in natural
  given 1 <= v <= m and m >= 2
  show sum(s in 0..v: binomial(m, s)) <= m^v
  expect refuted

claim sums.average-depth-near-height.false
  for t in DT
  show tall(t) <= 4*walk(t) + 4
  expect refuted

claim sums.log-over-index-grows-like-log.false
  for n in natural
  show sum(t in 1..n: ln(t)/t) <= 3*ln(n + 1)
  expect refuted

claim sums.factorial-with-a-smaller-e.false
  for n in natural
  given n >= 3
  show fact(n) >= (n/2.5)^n
  expect refuted

claim sums.running-means-have-less-energy.false
  for a(int) in real, n in natural
  show sum(t in 1..n: (sum(s in 1..t: a(s))/t)^2) <= 2*sum(t in 1..n: a(t)^2)
  expect refuted

# Probability on finite spaces and samples

sort Pt
sort Hyp

def Ex(m(Pt) in real, V(Pt) in real) = sum(o in Pt: m(o)*V(o))
def Prob(m(Pt) in real, ev(Pt) in bool) = sum(o in Pt where ev(o): m(o))
def Var(m(Pt) in real, V(Pt) in real) = sum(o in Pt: m(o)*(V(o) - Ex(m, V))^2)
def TV(m(Pt) in real, v(Pt) in real) = sum(o in Pt: abs(m(o) - v(o)))/2
def Bin(n, s in int, q in real) = binomial(n, s)*q^s*(1 - q)^(n - s)

context dist
  for D(Pt) in real
  given forall o in Pt: 0 <= D(o)
  given sum(o in Pt: D(o)) = 1
end

context pair in dist
  for Q(Pt) in real
  given forall o in Pt: Q(o) > 0
  given sum(o in Pt: Q(o)) = 1
end

claim prob.three-events in dist
  for a(Pt), b(Pt), c(Pt) in bool
  show Prob(D, fun o in Pt: a(o) or b(o) or c(o)) == Prob(D, a) + Prob(D, b) + Prob(D, c)
    - Prob(D, fun o in Pt: a(o) and b(o)) - Prob(D, fun o in Pt: a(o) and c(o)) - Prob(D, fun o in Pt: b(o) and c(o))
    + Prob(D, fun o in Pt: a(o) and b(o) and c(o))

claim prob.disagreement-triangle in dist
  for h1(Pt), h2(Pt), target(Pt) in bool
  show abs(Prob(D, fun o in Pt: h1(o) != target(o)) - Prob(D, fun o in Pt: h2(o) != target(o))) <= Prob(D, fun o in Pt: h1(o) != h2(o))

claim prob.no-free-lunch-one-seventh in dist
  for L(Pt) in real
  given forall o in Pt: 0 <= L(o) <= 1
  given Ex(D, L) >= 1/4
  show Prob(D, fun o in Pt: L(o) > 1/8) >= 1/7

claim prob.count-is-zero in dist
  for N(Pt) in real
  given Ex(D, N) != 0
  show sum(o in Pt where N(o) == 0: D(o)) <= Var(D, N)/Ex(D, N)^2

claim prob.fourth-moment-tail in dist
  for X(Pt), t in real
  given t > 0
  let mu = Ex(D, X)
  show sum(o in Pt: D(o)*[abs(X(o) - mu) > t]) <= sum(o in Pt: D(o)*(X(o) - mu)^4)/t^4

claim prob.relu-lowers-variance in dist
  for X(Pt) in real
  show Var(D, fun o in Pt: max(X(o), 0)) <= Var(D, X)

claim prob.increasing-functions-correlate in dist
  for X(Pt), Y(Pt) in real
  given forall a, b in Pt: (X(a) - X(b))*(Y(a) - Y(b)) >= 0
  show Ex(D, fun o in Pt: X(o)*Y(o)) >= Ex(D, X)*Ex(D, Y)

claim prob.mean-of-two-draws in dist
  for X(Pt) in real
  show sum(a in Pt: sum(b in Pt: D(a)*D(b)*((X(a) + X(b))/2 - Ex(D, X))^2)) == Var(D, X)/2

claim prob.triple-collision in dist
  show sum(o in Pt: D(o)^2)^2 <= sum(o in Pt: D(o)^3)

claim prob.erm-is-optimistic in dist
  for loss(Hyp, Pt) in real, pick(Pt) in Hyp, best in Hyp
  given forall o in Pt, h in Hyp: loss(pick(o), o) <= loss(h, o)
  show sum(o in Pt: D(o)*loss(pick(o), o)) <= sum(o in Pt: D(o)*loss(best, o))

claim prob.maximal-inequality in dist
  for Z(Hyp, Pt) in real, top(Pt) in Hyp, s, v in real
  given s > 0
  given forall h in Hyp: sum(o in Pt: D(o)*exp(s*Z(h, o))) <= exp(s^2*v/2)
  show sum(o in Pt: D(o)*Z(top(o), o)) <= ln(count(h in Hyp: true))/s + s*v/2

claim prob.bennett-moment-bound in dist
  for X(Pt), s in real
  given s >= 0 and Ex(D, X) == 0
  given forall o in Pt: X(o) <= 1
  show ln(Ex(D, fun o in Pt: exp(s*X(o)))) <= Ex(D, fun o in Pt: X(o)^2)*(exp(s) - s - 1)

claim prob.lower-tail-of-a-positive-variable in dist
  for X(Pt), s in real
  given s > 0 and (forall o in Pt: X(o) >= 0)
  show sum(o in Pt: D(o)*exp(-s*X(o))) <= exp(-s*Ex(D, X) + s^2/2*sum(o in Pt: D(o)*X(o)^2))

claim prob.entropy-functional-below-variance in dist
  for Z(Pt) in real
  given forall o in Pt: Z(o) > 0
  let mu = Ex(D, Z)
  show Ex(D, fun o in Pt: Z(o)*ln(Z(o))) - mu*ln(mu) <= Var(D, Z)/mu

claim prob.le-cam-two-errors in pair
  for reject(Pt) in bool
  show Prob(D, reject) + Prob(Q, fun o in Pt: not reject(o)) >= 1 - TV(D, Q)

claim prob.neyman-pearson in pair
  for test(Pt) in bool, c in real
  given c >= 0
  given Prob(Q, test) <= sum(o in Pt where D(o) > c*Q(o): Q(o))
  show Prob(D, test) <= sum(o in Pt where D(o) > c*Q(o): D(o))

claim prob.chapman-robbins in pair
  for X(Pt) in real
  show (Ex(D, X) - Ex(Q, X))^2 <= Var(Q, X)*sum(o in Pt: (D(o) - Q(o))^2/Q(o))

claim prob.distance-of-two-samples in pair
  show sum(a in Pt: sum(b in Pt: abs(D(a)*D(b) - Q(a)*Q(b))))/2 <= 2*TV(D, Q)

claim prob.expected-distinct-points in dist
  for m in natural
  show sum(o in Pt: 1 - (1 - D(o))^m) <= min(m, count(o in Pt: true))

claim prob.heavy-points-are-all-seen in dist
  for eps in real, m in natural
  given 0 < eps <= 1
  show sum(o in Pt where D(o) >= eps: (1 - D(o))^m) <= exp(-eps*m)/eps

claim prob.add-one-estimator
  for m in natural, q in real
  given 0 < q < 1
  show sum(s in 0..m: Bin(m, s, q)/(s + 1)) <= 1/((m + 1)*q)

claim prob.half-the-expected-hits
  for m in natural, eps in real
  given 0 < eps < 1 and m*eps >= 8
  show sum(s in 0..m where s < m*eps/2: Bin(m, s, eps)) <= 1/2

claim prob.gram-form-is-nonnegative in dist
  for phi(Hyp, Pt) in real, c(Hyp) in real
  show sum(a in Hyp: sum(b in Hyp: c(a)*c(b)*sum(o in Pt: D(o)*phi(a, o)*phi(b, o)))) >= 0

claim prob.conditioning-keeps-distance.false in pair
  for ev(Pt) in bool
  given Prob(D, ev) > 0 and Prob(Q, ev) > 0
  show sum(o in Pt where ev(o): abs(D(o)/Prob(D, ev) - Q(o)/Prob(Q, ev)))/2 <= 2*TV(D, Q)
  expect refuted

claim prob.squaring-lowers-variance.false in dist
  for X(Pt) in real
  given forall o in Pt: 0 <= X(o) <= 1
  show Var(D, fun o in Pt: X(o)^2) <= Var(D, X)
  expect refuted

claim prob.often-above-the-mean.false in dist
  for X(Pt) in real
  given forall o in Pt: 0 <= X(o) <= 1
  show Prob(D, fun o in Pt: X(o) >= Ex(D, X)) >= 1/100
  expect refuted

claim prob.ten-draws-see-half.false in dist
  show sum(o in Pt: D(o)*(1 - D(o))^10) <= 1/2
  expect refuted

claim prob.binomial-reaches-its-mean.false
  for m in natural, q in real
  given m >= 1 and 0 < q < 1
  show sum(s in 0..m where s >= m*q: Bin(m, s, q)) >= 1/4
  expect refuted

claim prob.variance-proxy-is-the-variance.false in dist
  for X(Pt), s in real
  given Ex(D, X) == 0 and 0 <= s <= 1
  given forall o in Pt: abs(X(o)) <= 1
  show Ex(D, fun o in Pt: exp(s*X(o))) <= exp(s^2*Var(D, X)/2)
  expect refuted

claim prob.chi-square-from-distance.false in pair
  show sum(o in Pt: (D(o) - Q(o))^2/Q(o)) <= 50*TV(D, Q)
  expect refuted

# Boolean functions

def toggle(y in Subset, a in Input) in Subset = subset(fun b in Input: has(y, b) != (b is a))
def put(y in Subset, a in Input, c in bool) in Subset = subset(fun b in Input: if b is a then c else has(y, b))
def single(a in Input) in Subset = subset(fun b in Input: b is a)
def antipode(y in Subset) in Subset = subset(fun b in Input: not has(y, b))
def inside(y, z in Subset) in bool = forall b in Input: has(y, b) implies has(z, b)
def pivotal(F in BooleanFunction, y in Subset, a in Input) in bool = holds(F, y) != holds(F, toggle(y, a))
def infl(F in BooleanFunction, a in Input) = count(y in Subset: pivotal(F, y, a))/2^inputs
def sens(F in BooleanFunction, y in Subset) = count(a in Input: pivotal(F, y, a))
def AS(F in BooleanFunction) = average(fun y in Subset: sens(F, y))
def bias(F in BooleanFunction) = average(fun y in Subset: output(F, y))
def accept(F in BooleanFunction) = average(fun y in Subset: [holds(F, y)])
def W(F in BooleanFunction, n in int) = sum(S in Subset where card(S) == n: coefficient(F, S)^2)
def Stab(F in BooleanFunction, rho in real) = sum(S in Subset: coefficient(F, S)^2*rho^card(S))
def increasing(F in BooleanFunction) in bool = forall y, z in Subset: inside(y, z) and holds(F, y) implies holds(F, z)

claim bool.levels-add-to-one
  for F in BooleanFunction
  show sum(n in 0..inputs: W(F, n)) == 1

claim bool.average-sensitivity-counts-influences
  for F in BooleanFunction
  show AS(F) == sum(a in Input: infl(F, a))

claim bool.even-functions-have-even-spectrum
  for F in BooleanFunction, S in Subset
  given forall y in Subset: holds(F, antipode(y)) iff holds(F, y)
  given (-1)^card(S) == -1
  show coefficient(F, S) == 0

claim bool.correlation-with-the-antipode
  for F in BooleanFunction
  show average(fun y in Subset: output(F, y)*output(F, antipode(y))) == Stab(F, -1)

claim bool.derivative-spectrum
  for h(Subset) in real, a in Input, S in Subset
  given not has(S, a)
  show hat(fun y in Subset: (h(put(y, a, false)) - h(put(y, a, true)))/2, S) == hat(h, put(S, a, true))

claim bool.laplacian-multiplies-by-degree
  for h(Subset) in real, S in Subset
  show hat(fun y in Subset: sum(a in Input: (h(y) - h(toggle(y, a)))/2), S) == card(S)*hat(h, S)

claim bool.second-moment-of-sensitivity
  for F in BooleanFunction
  show average(fun y in Subset: sens(F, y)^2) == sum(S in Subset: card(S)^2*coefficient(F, S)^2)

claim bool.influence-of-a-conjunction
  for F, G in BooleanFunction, a in Input
  let both = tabulate(fun y in Subset: holds(F, y) and holds(G, y))
  show infl(both, a) <= infl(F, a) + infl(G, a)

claim bool.acceptance-of-a-term
  for S in Subset
  show accept(tabulate(fun y in Subset: inside(S, y))) == 2^(-card(S))

claim bool.balanced-has-an-influential-input
  for F in BooleanFunction
  given bias(F) == 0
  show exists a in Input: infl(F, a) >= 1/inputs

claim bool.sharper-poincare
  for F in BooleanFunction
  given accept(F) == 1/2
  show AS(F) >= 2 - W(F, 1)

claim bool.stability-below-rho
  for F in BooleanFunction, rho in real
  given bias(F) == 0 and 0 <= rho <= 1
  show Stab(F, rho) <= rho

claim bool.condorcet-seven-ninths
  for F in BooleanFunction
  show 3/4 - 3/4*Stab(F, -1/3) <= 7/9 + 2/9*W(F, 1)

claim bool.chow-parameters-determine-a-halfspace
  for F, G in BooleanFunction, wt(Input) in real, theta in real
  given forall y in Subset: output(F, y)*(theta + sum(a in Input: wt(a)*u(single(a), y))) > 0
  given forall S in Subset: card(S) <= 1 implies coefficient(F, S) == coefficient(G, S)
  show forall y in Subset: holds(F, y) iff holds(G, y)

claim bool.level-one-below-the-margin-of-a-vote
  for F in BooleanFunction
  show sum(a in Input: coefficient(F, single(a))) <= average(fun y in Subset: abs(inputs - 2*card(y)))

claim bool.monotone-and-true-at-the-bottom
  for F in BooleanFunction
  given increasing(F) and holds(F, subset(fun a in Input: false))
  show accept(F) == 1 and AS(F) == 0

claim bool.sup-norm-below-spectral-norm
  for h(Subset) in real, y in Subset
  show |h(y)| <= sum(S in Subset: |hat(h, S)|)

claim bool.rare-function-small-coefficients
  for F in BooleanFunction, S in Subset
  given card(S) >= 1
  show abs(coefficient(F, S)) <= 2*accept(F)

claim bool.depth-zero-is-constant
  for F in BooleanFunction
  show dtd(F) == 0 iff (forall y, z in Subset: output(F, y) == output(F, z))

claim bool.tree-linear-coefficients
  for F in BooleanFunction
  show sum(a in Input: coefficient(F, single(a))) <= sqrt(dtd(F))

claim bool.restriction-keeps-the-mean
  for F in BooleanFunction, q in real
  given 0 < q < 1
  show under(q, fun r in Restriction: bias(restrict(F, r))) == bias(F)

claim bool.narrow-cnf-is-insensitive
  for K in Circuit
  given depth(K) == 2
  show AS(computes(K)) <= 2*fan_in(K)

claim bool.hamming-weight-variance
  show average(fun y in Subset: (card(y) - inputs/2)^2) == inputs/4

claim bool.positive-level-one-means-monotone.false
  for F in BooleanFunction
  given forall a in Input: coefficient(F, single(a)) > 0
  show increasing(F)
  expect refuted

claim bool.monotone-sensitivity-is-root.false
  for F in BooleanFunction, y in Subset
  given increasing(F)
  show sens(F, y) <= 2*sqrt(inputs)
  expect refuted

claim bool.squared-influences-sum-to-one.false
  for F in BooleanFunction
  show sum(a in Input: infl(F, a)^2) <= 1
  expect refuted

claim bool.low-levels-determine-the-function.false
  for F, G in BooleanFunction
  given forall S in Subset: card(S) <= 2 implies coefficient(F, S) == coefficient(G, S)
  show accept(tabulate(fun y in Subset: holds(F, y) != holds(G, y))) <= 1/2
  expect refuted

claim bool.monotone-average-sensitivity-is-bounded.false
  for F in BooleanFunction
  given increasing(F)
  show AS(F) <= 2.5
  expect refuted

claim bool.conjunction-is-no-more-sensitive.false
  for F, G in BooleanFunction
  show AS(tabulate(fun y in Subset: holds(F, y) and holds(G, y))) <= max(AS(F), AS(G))
  expect refuted

claim bool.depth-below-largest-sensitivity.false
  for F in BooleanFunction
  show exists y in Subset: sens(F, y) >= dtd(F)
  expect refuted

# Read-once formulas

def spread(a in node) = E[a^2] - E[a]^2
def impact(v in variable) = E[abs(d(f, x(v)))]
def width(a in node) = count(v in variable: x(v) is a or feeds(x(v), a))

claim ro.coin-labels-disagree
  show E[2*f*(1 - f)] == 2*E[f]*(1 - E[f]) - 2*spread(f)

claim ro.bayes-error-beats-a-constant
  show E[min(f, 1 - f)] <= min(E[f], 1 - E[f])

claim ro.a-bit-as-a-classifier
  show E[x(i)*(1 - f) + (1 - x(i))*f] == p(i) + E[f] - 2*p(i)*E[f] - 2*C(i)

claim ro.frechet-bounds
  show max(0, E[f] + p(i) - 1) <= E[f*x(i)] <= min(E[f], p(i))

claim ro.impact-is-the-absolute-mean-slope
  show impact(i) == abs(E[d(f, x(i))])

claim ro.slope-is-independent-of-its-bit
  show E[x(i)*d(f, x(i))^2] == p(i)*E[d(f, x(i))^2]

claim ro.difference-of-the-square
  show d(f^2, x(i)) == d(f, x(i))*(at(f, fix(point, i, true)) + at(f, fix(point, i, false)))

claim ro.one-efron-stein-term-is-below-the-variance
  show p(i)*(1 - p(i))*E[d(f, x(i))^2] <= spread(f)

claim ro.pair-covariance-one-eighth
  show abs(E[f*(x(i) - p(i))*(x(j) - p(j))]) <= 1/8

claim ro.meeting-gate-has-two-variables
  show width(g(i,j)) >= width(branch(i,j)) + width(branch(j,i))

claim ro.subformulas-are-narrower
  for a, b in node
  given feeds(a, b)
  show width(a) <= width(b) and height(a) < height(b)

claim ro.outsider-meets-both-at-one-gate
  given not feeds(x(k), g(i,j))
  show g(i,k) is g(j,k)

claim ro.branches-do-not-nest
  show not feeds(branch(i,j), branch(j,i)) and branch(i,j) is not branch(j,i)

claim ro.a-bit-tilts-only-its-factor
  given is_mul(g(i,j))
  show E[g(i,j)*x(i)]*E[branch(i,j)] == E[g(i,j)]*E[branch(i,j)*x(i)]

claim ro.positive-slopes-interact-positively
  given f is g(i,j) and is_mul(f)
  given C(i) > 0 and C(j) > 0
  show T(i,j) > 0
  expect vacuous

claim ro.root-product-reveals-the-mean
  given f is g(i,j) and is_mul(f)
  show T(i,j)*E[f] == C(i)*C(j)
  expect vacuous

claim ro.every-gate-varies
  for a in node
  show 0 < spread(a) <= 1/4

claim ro.covariance-with-a-gate
  for a in node
  show (E[f*a] - E[f]*E[a])^2 <= spread(f)*spread(a)

claim ro.covariance-with-the-bit-count
  show E[(f - E[f])*sum(v in variable: x(v))] == sum(v in variable: C(v))

claim ro.monotone-peak-is-all-ones
  for y, top in assignment
  given forall v in variable, z in assignment: at(d(f, x(v)), z) >= 0
  given forall v in variable: at(x(v), top) == 1
  show at(f, y) <= at(f, top)

claim ro.hellinger-affinity-of-the-label
  show E[sqrt(f*(1 - f))] <= sqrt(E[f]*(1 - E[f]))

claim ro.one-sided-deviation
  for t in real
  given t > 0
  show Pr[f <= E[f] - t] <= spread(f)/(spread(f) + t^2)

claim ro.averages-have-total-impact-one
  given not (exists a in node: is_mul(a))
  show sum(v in variable: impact(v)) <= 1

claim ro.slope-moments-agree.false
  show E[d(f, x(i))^2] == E[d(f, x(i))]^2
  expect refuted

claim ro.product-means-positive-interaction.false
  given is_mul(g(i,j))
  show T(i,j) > 0
  expect refuted

claim ro.squared-impacts-are-bounded.false
  show sum(v in variable: impact(v)^2) <= 4
  expect refuted

claim ro.fair-bits-keep-the-mean-large.false
  given forall v in variable: p(v) == 0.5
  show E[f] >= 1/1000
  expect refuted

claim ro.two-bits-act-independently.false
  show E[f*x(i)*x(j)]*E[f] == E[f*x(i)]*E[f*x(j)]
  expect refuted

claim ro.meetings-are-transitive.false
  given is_mul(g(i,j)) and is_mul(g(j,k))
  show is_mul(g(i,k))
  expect refuted

claim ro.few-products-above-a-leaf.false
  show count(a in node: is_mul(a) and feeds(x(i), a)) <= 2*log(width(f)) + 1
  expect refuted

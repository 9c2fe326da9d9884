rocheck 1
# Everyday claims on every subject. Model-written, with no hints.

import definitions
import products
import circuits

# ---- Real analysis

def sigma(z in real) = 1/(1 + exp(-z))
def th(z in real) = (exp(z) - exp(-z))/(exp(z) + exp(-z))
def kl(a, b in real) = a*(ln(a) - ln(b)) + (1 - a)*(ln(1 - a) - ln(1 - b))
def ramp(z, rho in real) = min(1, max(0, 1 - z/rho))

claim analysis.logistic-gradient-below-loss
  for z in real
  show sigma(-z) <= -ln(sigma(z))

claim analysis.exp3-taylor
  for eta, loss in real
  given eta > 0 and loss >= 0
  show exp(-eta*loss) <= 1 - eta*loss + 0.5*eta^2*loss^2

claim analysis.hedge-tuning
  for beta in real
  given 0 < beta < 1
  show ln(1/beta)/(1 - beta) <= (1 + beta)/(2*beta)

claim analysis.tanh-contracts
  for z in real
  show |th(z)| ≤ min(1, |z|)

claim analysis.log-sum
  for a1, a2, b1, b2 in real
  given a1 > 0 and a2 > 0 and b1 > 0 and b2 > 0
  show a1*log(a1/b1) + a2*log(a2/b2) >= (a1 + a2)*log((a1 + a2)/(b1 + b2))

claim analysis.root-continuity
  for a, b in real
  given min(a, b) >= 0
  show abs(sqrt(a) - sqrt(b)) <= sqrt(abs(a - b))

claim analysis.winnow-mistakes
  for ups, downs, r, n in natural
  given 1 <= r <= n
  given 2^(ups/r) <= 2*n
  given n + ups*n - downs*n/2 > 0
  show ups + downs < 2 + 3*r*(1 + log(n))

claim analysis.three-voters
  for a, b, c, beta in real
  given 0 <= a <= beta and 0 <= b <= beta and 0 <= c <= beta and 0 < beta < 1/2
  show a*b + a*c + b*c - 2*a*b*c <= 3*beta^2 - 2*beta^3 < beta

claim analysis.ucb-pulls
  for horizon, pulls in natural, Delta in real
  given horizon >= 2 and Delta > 0
  given pulls >= ceil(8*ln(horizon)/Delta^2)
  show 2*sqrt(2*ln(horizon)/pulls) <= Delta

claim analysis.bernstein-radius
  for v, b, delta in real
  given v > 0 and b >= 0 and 0 < delta < 1
  let t = sqrt(2*v*ln(1/delta)) + (2/3)*b*ln(1/delta)
  show exp(-t^2/(2*v + 2*b*t/3)) <= delta

claim analysis.entropy-below-root
  for q in real
  given 0 < q < 1
  show q*log(1/q) + (1 - q)*log(1/(1 - q)) <= 2*sqrt(q - q^2)

claim analysis.bretagnolle-huber
  for a, b in real
  given 0 < a < 1 and 0 < b < 1
  show a + (1 - b) >= exp(-kl(a, b))/2

claim analysis.e-from-both-sides
  for n in natural
  given n > 0
  show (1 + 1/n)^n < exp(1) < (1 + 1/n)^(n + 1)

claim analysis.square-loss-exp-concave
  for a, b, y in real
  given 0 <= a <= 1 and 0 <= b <= 1 and 0 <= y <= 1
  let gain(z in real) = exp(-(z - y)^2/2)
  show gain(a) + gain(b) <= 2*gain((a + b)/2)

claim analysis.ramp-loss
  for a, b, rho in real
  given rho > 0
  show [a <= 0] <= ramp(a, rho) <= [a < rho] and |ramp(a, rho) - ramp(b, rho)| <= |a - b|/rho

claim analysis.sauer-bound-grows
  for d1, d2, m in real
  given 1 <= d1 <= d2 <= m
  show (exp(1)*m/d1)^d1 <= (exp(1)*m/d2)^d2

claim analysis.two-point-hypercontractivity
  for a, b, rho in real
  given 0 <= rho <= 1/sqrt(3)
  show (((a + rho*b)^4 + (a - rho*b)^4)/2)^(1/4) <= sqrt(a² + b²)

claim analysis.regularisation-tradeoff
  for radius, rho, m in real
  given radius > 0 ∧ rho > 0 ∧ m ≥ 1
  let lam = sqrt(2*rho^2/(radius^2*m))
  show lam*radius^2 + 2*rho^2/(lam*m) = rho*radius*sqrt(8/m)

claim analysis.privacy-by-subsampling
  for q, eps in real
  given 0 <= q <= 1 and 0 <= eps <= 1
  show ln(1 + q*(exp(eps) - 1)) <= 2*q*eps

claim analysis.conjunctions-sample
  show ceil((ln(3^10) + ln(1/0.05))/0.1) == 140

claim analysis.kl-fast-rate
  for emp, risk in real
  given 0 < emp <= risk < 1
  show kl(emp, risk) >= (risk - emp)^2/(2*risk)

claim analysis.elliptical-step
  for w in real
  given w >= 0
  show min(1, w) <= 2*ln(1 + w)

claim analysis.norms-decrease
  for a, b, r in real
  given a > 0 and b > 0 and r >= 1
  show max(a, b) <= (a^r + b^r)^(1/r) <= a + b

claim analysis.exp-chord.false
  for y in real
  given 0 <= y <= 1.6
  show exp(-y) <= 1 - y/2
  expect refuted

claim analysis.out-of-bag.false
  for n in natural
  given n >= 20
  show (1 - 1/n)^n >= 0.36
  expect refuted

claim analysis.sigmoid-square-loss-convex.false
  for a, b in real
  let loss(z in real) = (1 - sigma(z))^2
  show loss((a + b)/2) <= (loss(a) + loss(b))/2
  expect refuted

claim analysis.log-below-root.false
  for m in natural
  given m >= 1
  show log(m) <= sqrt(m)
  expect refuted

claim analysis.kl-triangle.false
  for a, b, c in real
  given 0 < a < 1 and 0 < b < 1 and 0 < c < 1
  show kl(a, c) <= kl(a, b) + kl(b, c)
  expect refuted

claim analysis.vc-without-log.false
  for m, vc, eps in real
  given vc >= 1 and 0 < eps < 1
  given m >= 40*vc/eps
  show (2*exp(1)*m/vc)^vc*2^(-eps*m/2) <= 1
  expect refuted

claim analysis.exponential-wins.false
  for m in real
  given m >= 5000
  show m^10 <= 1.01^m
  expect refuted

# ---- Sums, products, recurrences, datatypes

sort Expert

def Fib(n in int) in int = if n < 2 then max(n, 0) else Fib(n - 2) + Fib(n - 1)
def probes(n in int) in int = if n <= 1 then 0 else 1 + probes(floor(n/2))
def regions(n in int) in int = if n <= 0 then 1 else regions(n - 1) + n

datatype Nums = Nil | Cons(head in int, tail in Nums)
def length(s in Nums) in int = match s case Nil: 0 case Cons(_, r): length(r) + 1 end
def insert(v in int, s in Nums) in Nums = match s
  case Nil: Cons(v, Nil)
  case Cons(a, r): if v <= a then Cons(v, s) else Cons(a, insert(v, r))
end
def ascending(s in Nums) in bool = match s
  case Nil: true
  case Cons(a, r): (match r case Nil: true case Cons(b, _): a <= b end) and ascending(r)
end
def above(s in Nums, cut in int) in int = match s case Nil: 0 case Cons(a, r): (if a >= cut then 1 else 0) + above(r, cut) end

datatype Form = Lit(index in int, positive in bool) | Conj(cl, cr in Form) | Disj(dl, dr in Form)
def sat(e in Form, z(int) in bool) in bool = match e
  case Lit(n, s): z(n) iff s
  case Conj(a, b): sat(a, z) and sat(b, z)
  case Disj(a, b): sat(a, z) or sat(b, z)
end
def demorgan(e in Form) in Form = match e
  case Lit(n, s): Lit(n, not s)
  case Conj(a, b): Disj(demorgan(a), demorgan(b))
  case Disj(a, b): Conj(demorgan(a), demorgan(b))
end
def lits(e in Form) in int = match e case Lit(_, _): 1 case Conj(a, b): lits(a) + lits(b) case Disj(a, b): lits(a) + lits(b) end
def dnfterms(e in Form) in int = match e case Lit(_, _): 1 case Conj(a, b): dnfterms(a)*dnfterms(b) case Disj(a, b): dnfterms(a) + dnfterms(b) end

datatype Code = Unused | Word | Split(zero, one in Code)
def kraft(c in Code, level in int) in real = match c
  case Unused: 0
  case Word: 2^(-level)
  case Split(a, b): kraft(a, level + 1) + kraft(b, level + 1)
end

datatype Bin = Tip | Node(lo, hi in Bin)
def tall(t in Bin) in int = match t case Tip: 0 case Node(a, b): max(tall(a), tall(b)) + 1 end
def tips(t in Bin) in int = match t case Tip: 1 case Node(a, b): tips(a) + tips(b) end
def avl(t in Bin) in bool = match t case Tip: true case Node(a, b): abs(tall(a) - tall(b)) <= 1 and avl(a) and avl(b) end

claim sums.spread-of-ranks
  for n in natural
  show sum(t in 1..n: (t - (n + 1)/2)^2) == n*(n^2 - 1)/12

claim sums.coupon-collector
  for n in natural
  show sum(got in 0..n - 1: n/(n - got)) >= n*ln(n + 1)

claim sums.srm-weights
  for n in natural
  given n >= 1
  show sum(t in 1..n: 1/(2*t^2)) <= 1 - 1/(2*n)

claim sums.wallis
  for n in natural
  show product(t in 1..n: (2*t - 1)/(2*t)) <= 1/sqrt(3*n + 1)

claim sums.vandermonde
  for m, n, r in natural
  given r <= m and r <= n
  show sum(t in 0..r: binomial(m, t)*binomial(n, r - t)) = binomial(m + n, r)

claim sums.alternating-partial-row
  for n, m in natural
  given m < n
  show sum(t in 0..m: (-1)^t*binomial(n, t)) == (-1)^m*binomial(n - 1, m)

claim sums.binomial-from-below
  for n, r in natural
  given 1 <= r <= n
  show (n/r)^r <= binomial(n, r)

claim sums.running-mean
  for n in natural, est(int), reward(int) in real
  given n >= 1
  given forall t in 1..n: est(t) == est(t - 1) + (reward(t) - est(t - 1))/t
  show est(n) == sum(t in 1..n: reward(t))/n

claim sums.log-potential
  for n in natural, a(int) in real
  let V(t in int) = 1 + sum(s in 1..t: a(s)^2)
  show sum(t in 1..n: a(t)^2/V(t)) <= ln(V(n))

claim sums.smooth-descent-rate
  for n in natural, excess(int) in real
  given n >= 1
  given forall t in 0..n - 1: excess(t + 1) <= excess(t) - excess(t)^2
  given forall t in 0..n: excess(t) >= 0
  show excess(n) <= 1/(n + 1)

claim sums.greedy-cover
  for rounds, opt, m in natural, uncovered(int) in real
  given opt >= 1 and m >= 1 and uncovered(0) == m
  given ∀ t ∈ 1..rounds: uncovered(t) ≤ (1 − 1/opt)·uncovered(t − 1)
  given rounds > opt*ln(m)
  show uncovered(rounds) < 1

claim sums.binary-search
  for n in natural
  given n >= 1
  show probes(n) == floor(log(n))

claim sums.lines-in-plane
  for n in natural
  given n >= 2
  show regions(n) == binomial(n, 0) + binomial(n, 1) + binomial(n, 2)

claim sums.fibonacci-squares
  for n in natural
  show sum(t in 0..n: Fib(t)^2) == Fib(n)*Fib(n + 1)

claim sums.am-gm
  for n in natural, a(int) in real
  given n >= 1 and (forall t in 1..n: a(t) > 0)
  show product(t in 1..n: a(t)) <= (sum(t in 1..n: a(t))/n)^n

claim sums.discounted-tail
  for m, n in natural, gamma, r(int) in real
  given 0 < gamma < 1
  given forall t in m..n: |r(t)| <= 1
  show |sum(t in m..n: gamma^t*r(t))| <= gamma^m/(1 - gamma)

claim sums.be-the-leader
  for n in natural, loss(int, Expert) in real, leader(int) in Expert, rival in Expert
  given forall t in 1..n, e in Expert: sum(s in 1..t: loss(s, leader(t))) <= sum(s in 1..t: loss(s, e))
  show sum(t in 1..n: loss(t, leader(t))) <= sum(t in 1..n: loss(t, rival))

claim sums.least-squares-slope
  for n in natural, xs(int), ys(int), w, best in real
  given best*sum(t in 1..n: xs(t)^2) == sum(t in 1..n: xs(t)*ys(t))
  show sum(t in 1..n: (ys(t) - best*xs(t))^2) <= sum(t in 1..n: (ys(t) - w*xs(t))^2)

claim sums.insertion-keeps-order
  for s in Nums, v in int
  given ascending(s)
  show ascending(insert(v, s)) and length(insert(v, s)) == length(s) + 1

claim sums.thresholds-nested
  for s in Nums, a, b in int
  given a <= b
  show 0 <= above(s, b) <= above(s, a) <= length(s)

claim sums.de-morgan
  for e in Form, z(int) in bool
  show (sat(demorgan(e), z) iff not sat(e, z)) and demorgan(demorgan(e)) is e

claim sums.kraft
  for c in Code
  show kraft(c, 0) <= 1

claim sums.avl-size
  for t in Bin
  given avl(t)
  show tips(t) >= Fib(tall(t) + 2)

claim sums.step-sizes.false
  for n in natural
  show sum(t in 1..n: 1/sqrt(t)) <= 1.9*sqrt(n)
  expect refuted

claim sums.regions-double.false
  for n in natural
  given n >= 1
  show sum(t in 0..min(4, n - 1): binomial(n - 1, t)) == 2^(n - 1)
  expect refuted

claim sums.survival-product.false
  for n in natural
  show product(t in 1..n: 1 - 1/(4*t)) >= 1/5
  expect refuted

claim sums.dnf-quadratic.false
  for e in Form
  show dnfterms(e) <= lits(e)^2
  expect refuted

claim sums.avl-nearly-complete.false
  for t in Bin
  given avl(t)
  show tall(t) <= log(tips(t)) + 2
  expect refuted

claim sums.average-of-ratios.false
  for n in natural, hits(int), tries(int) in real
  given n >= 1 and (forall t in 1..n: 0 < hits(t) <= tries(t))
  show sum(t in 1..n: hits(t))/sum(t in 1..n: tries(t)) <= sum(t in 1..n: hits(t)/tries(t))/n
  expect refuted

claim sums.small-growth.false
  for n in natural, a(int) in real
  given a(0) == 1
  given forall t in 1..n: a(t) <= (1 + 1/t)*a(t - 1)
  show a(n) <= 10*sqrt(n + 1)
  expect refuted

# ---- Probability on finite spaces and samples

sort World
sort Label
sort Arm

def pmf(n, s in int, q in real) = binomial(n, s)*q^s*(1 - q)^(n - s)
# The mean of phi at the end of n fair steps of +1 or -1 from pos.
def walk(n, pos in int, phi(int) in real) in real =
  if n <= 0 then phi(pos) else 0.5*walk(n - 1, pos + 1, phi) + 0.5*walk(n - 1, pos - 1, phi)
# The chance that m independent draws from w all avoid the set bad.
def avoids(m in int, w(World) in real, bad(World) in bool) in real =
  if m <= 0 then 1 else sum(o in World where not bad(o): w(o)*avoids(m - 1, w, bad))

context world
  for mass(World) in real
  given nonneg: forall o in World: mass(o) >= 0
  given normalised: sum(o in World: mass(o)) == 1
  def P(ev(World) in bool) = sum(o in World where ev(o): mass(o))
  def Ex(X(World) in real) = sum(o in World: X(o)*mass(o))
  def Var(X(World) in real) = sum(o in World: X(o)^2*mass(o)) - Ex(X)^2
end

claim prob.total-probability in world
  for ev(World) in bool, cls(World) in Label
  show P(ev) == sum(c in Label: P(fun o in World: ev(o) and cls(o) is c))

claim prob.conditioning-on-likely in world
  for ev(World), good(World) in bool, delta in real
  given 0 <= delta < 1 and P(good) >= 1 - delta
  show |P(fun o in World: ev(o) and good(o))/P(good) - P(ev)| <= delta

claim prob.chung-erdos in world
  for hit(Arm, World) in bool
  show sum(a in Arm: P(fun o in World: hit(a, o)))^2
    <= P(fun o in World: exists a in Arm: hit(a, o))*sum(a, b in Arm: P(fun o in World: hit(a, o) and hit(b, o)))

claim prob.median-minimises in world
  for Y(World), med, c in real
  given P(fun o in World: Y(o) <= med) >= 1/2 and P(fun o in World: Y(o) >= med) >= 1/2
  show Ex(fun o in World: abs(Y(o) - med)) <= Ex(fun o in World: abs(Y(o) - c))

claim prob.affine-variance in world
  for X(World), a, b in real
  show Var(fun o in World: a*X(o) + b) = a²·Var(X)

claim prob.efron-stein-two in world
  for Z(World, World) in real
  let mu = sum(a, b in World: mass(a)*mass(b)*Z(a, b))
  show sum(a, b in World: mass(a)*mass(b)*(Z(a, b) - mu)^2)
    <= sum(b in World: mass(b)*Var(fun a in World: Z(a, b))) + sum(a in World: mass(a)*Var(fun b in World: Z(a, b)))

claim prob.mutual-information
  for joint(World, Label) in real
  let px(o in World) = sum(c in Label: joint(o, c))
  let py(c in Label) = sum(o in World: joint(o, c))
  given forall o in World, c in Label: joint(o, c) > 0
  given sum(o in World: px(o)) == 1
  show sum(o in World, c in Label: joint(o, c)*log(joint(o, c)/(px(o)*py(c)))) >= 0

claim prob.channel-contracts
  for mu(World), nu(World), K(World, Label) in real
  given forall o in World, c in Label: K(o, c) >= 0
  given forall o in World: sum(c in Label: K(o, c)) == 1
  show sum(c in Label: |sum(o in World: mu(o)*K(o, c)) - sum(o in World: nu(o)*K(o, c))|) <= sum(o in World: |mu(o) - nu(o)|)

claim prob.detailed-balance in world
  for move(World, World) in real, b in World
  given forall a in World: sum(c in World: move(a, c)) == 1
  given forall a, c in World: mass(a)*move(a, c) == mass(c)*move(c, a)
  show sum(a in World: mass(a)*move(a, b)) == mass(b)

claim prob.maximal-inequality in world
  for X(Arm, World), s, v in real, pick(World) in Arm
  given s > 0
  given forall a in Arm: Ex(fun o in World: exp(s*X(a, o))) <= exp(s^2*v/2)
  show Ex(fun o in World: X(pick(o), o)) <= ln(count(a in Arm: true))/s + s*v/2

claim prob.mean-of-reciprocal in world
  for X(World) in real
  given forall o in World: X(o) > 0
  show Ex(fun o in World: 1/X(o)) >= 1/Ex(X)

claim prob.hedge-round in world
  for loss(World), eta in real
  given eta > 0 and (forall o in World: loss(o) >= 0)
  show ln(Ex(fun o in World: exp(-eta*loss(o)))) <= -eta*Ex(loss) + eta^2/2*Ex(fun o in World: loss(o)^2)

claim prob.softmax-distribution
  for score(Label), shift in real, c in Label
  let soft(a in Label) = exp(score(a))/sum(b in Label: exp(score(b)))
  show sum(a in Label: soft(a)) == 1 and soft(c) == exp(score(c) - shift)/sum(b in Label: exp(score(b) - shift))

claim prob.neyman-pearson in world
  for other(World), cut in real, reject(World) in bool
  given cut >= 0
  given P(reject) <= P(fun o in World: other(o) > cut*mass(o))
  show sum(o in World where reject(o): other(o)) <= sum(o in World where other(o) > cut*mass(o): other(o))

claim prob.binomial-variance
  for n in natural, q in real
  given 0 <= q <= 1
  show sum(s in 0..n: pmf(n, s, q)*(s - n*q)^2) == n*q*(1 - q)

claim prob.odd-number-of-flips
  for n in natural, eta in real
  given 0 < eta < 1
  show sum(s in 0..n where floor(s/2) != s/2: pmf(n, s, eta)) == (1 - (1 - 2*eta)^n)/2

claim prob.add-one-count
  for n in natural, q in real
  given 0 < q <= 1
  show sum(s in 0..n: pmf(n, s, q)/(s + 1)) <= 1/((n + 1)*q)

claim prob.walk-second-moment
  for n in natural, start in int
  show walk(n, start, fun z in int: z^2) == start^2 + n

claim prob.bad-hypothesis-survives in world
  for h(World), target(World) in bool, m in natural, eps in real
  let errs(o in World) = not (h(o) iff target(o))
  given P(errs) >= eps
  show avoids(m, mass, errs) <= exp(-eps*m)

claim prob.nearest-neighbour in world
  for eta(World) in real
  given forall o in World: 0 <= eta(o) <= 1
  let bayes = Ex(fun o in World: min(eta(o), 1 - eta(o)))
  show bayes <= Ex(fun o in World: 2*eta(o)*(1 - eta(o))) <= 2*bayes*(1 - bayes)

claim prob.bandit-estimate
  for play(Arm), loss(Arm) in real, a in Arm
  given forall b in Arm: play(b) > 0 and 0 <= loss(b) <= 1
  given sum(b in Arm: play(b)) == 1
  let guess(b, pulled in Arm) = [b is pulled]*loss(b)/play(b)
  show sum(c in Arm: play(c)*guess(a, c)) == loss(a)
    and sum(c in Arm: play(c)*sum(b in Arm: play(b)*guess(b, c)^2)) <= count(b in Arm: true)

claim prob.association in world
  for X(World), Y(World) in real
  given forall a, b in World: X(a) < X(b) implies Y(a) <= Y(b)
  show Ex(fun o in World: X(o)*Y(o)) >= Ex(X)*Ex(Y)

claim prob.ghost-point in world
  for X(World) in real
  show Ex(fun o in World: |X(o) - Ex(X)|) <= sum(o, ghost in World: mass(o)*mass(ghost)*|X(o) - X(ghost)|)

claim prob.uncorrelated-squares.false in world
  for X(World), Y(World) in real
  given Ex(fun o in World: X(o)*Y(o)) == Ex(X)*Ex(Y)
  show Ex(fun o in World: X(o)^2*Y(o)) == Ex(fun o in World: X(o)^2)*Ex(Y)
  expect refuted

claim prob.favours-transitive.false in world
  for U(World), V(World), W(World) in bool
  given P(fun o in World: U(o) and V(o)) > P(U)*P(V)
  given P(fun o in World: V(o) and W(o)) > P(V)*P(W)
  show P(fun o in World: U(o) and W(o)) >= P(U)*P(W)
  expect refuted

claim prob.chosen-after-looking.false in world
  for bad(Arm, World) in bool, pick(World) in Arm
  given forall a in Arm: P(fun o in World: bad(a, o)) <= 0.05
  show P(fun o in World: bad(pick(o), o)) <= 0.5
  expect refuted

claim prob.walk-stays-near.false
  for n in natural
  show walk(n, 0, fun z in int: abs(z)) <= 3
  expect refuted

claim prob.binomial-reaches-mean.false
  for n in natural, q in real
  given n >= 10 and 1/n <= q <= 1/2
  show sum(s in 0..n where s >= n*q: pmf(n, s, q)) >= 1/3
  expect refuted

claim prob.pinsker-without-root.false in world
  for other(World) in real
  given forall o in World: mass(o) > 0 and other(o) > 0
  given sum(o in World: other(o)) == 1
  show sum(o in World: abs(mass(o) - other(o)))/2 <= 10*Ex(fun o in World: ln(mass(o)/other(o)))
  expect refuted

claim prob.three-sigma.false in world
  for X(World) in real
  show P(fun o in World: abs(X(o) - Ex(X)) > 3*sqrt(Var(X))) <= 0.05
  expect refuted

# ---- Boolean functions

def toggle(y in Subset, a in Input) in Subset = subset(fun b in Input: not (has(y, b) iff b is a))
def symdiff(S, R in Subset) in Subset = subset(fun b in Input: (has(S, b) or has(R, b)) and not (has(S, b) and has(R, b)))
def pm(y in Subset, a in Input) = 1 - 2*[has(y, a)]
def Influence(F in BooleanFunction, a in Input) = average(fun y in Subset: (output(F, y) - output(F, toggle(y, a)))^2/4)
def Itotal(F in BooleanFunction) = sum(a in Input: Influence(F, a))
def below(y, z in Subset) = forall a in Input: has(y, a) implies has(z, a)
def mono(F in BooleanFunction) = forall y, z in Subset: below(y, z) and holds(F, y) implies holds(F, z)
def density(F in BooleanFunction) = count(y in Subset: holds(F, y))/2^inputs
def meet(F, G in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: holds(F, y) and holds(G, y))
def differ(F, G in BooleanFunction) in BooleanFunction = tabulate(fun y in Subset: output(F, y) != output(G, y))
def norm1(F in BooleanFunction) = sum(S in Subset: |coefficient(F, S)|)
def sparsity(F in BooleanFunction) = count(S in Subset: coefficient(F, S) != 0)

claim bool.inversion
  for h(Subset) in real, y in Subset
  show h(y) = sum(S in Subset: hat(h, S)*u(S, y))

claim bool.parity-as-monomial
  for S, y in Subset
  show u(S, y) == product(a in Input where has(S, a): pm(y, a))

claim bool.transform-linear
  for h1(Subset), h2(Subset), a, b in real, S in Subset
  show hat(fun y in Subset: a*h1(y) + b*h2(y), S) == a*hat(h1, S) + b*hat(h2, S)

claim bool.variance-by-density
  for F in BooleanFunction
  show Tail(F, 0) == 4*density(F)*(1 - density(F))

claim bool.convolution
  for h1(Subset), h2(Subset) in real, S in Subset
  let conv(y in Subset) = average(fun z in Subset: h1(z)*h2(symdiff(y, z)))
  show hat(conv, S) == hat(h1, S)*hat(h2, S)

claim bool.dictator-spectrum
  for a in Input, S in Subset
  show coefficient(tabulate(fun y in Subset: has(y, a)), S) == [card(S) == 1 and has(S, a)]

claim bool.parity-influence
  for F in BooleanFunction, S in Subset
  given forall y in Subset: output(F, y) == u(S, y)
  show Itotal(F) == card(S)

claim bool.influence-of-and
  for F, G in BooleanFunction
  show Itotal(meet(F, G)) <= Itotal(F) + Itotal(G)

claim bool.coefficient-below-influence
  for F in BooleanFunction, S in Subset
  show forall a in Input: has(S, a) implies |coefficient(F, S)| <= Influence(F, a)

claim bool.granularity
  for F in BooleanFunction, S in Subset
  given coefficient(F, S) != 0
  show abs(coefficient(F, S)) >= 2^(-dtd(F))

claim bool.tree-sparsity
  for F in BooleanFunction
  show sparsity(F) <= 4^dtd(F)

claim bool.low-degree-rarely-zero
  for h(Subset) in real, deg in natural
  given forall S in Subset: hat(h, S) != 0 implies card(S) <= deg
  given exists y in Subset: h(y) != 0
  show average(fun y in Subset: [h(y) != 0]) >= 1/2^deg

claim bool.linear-fourth-moment
  for w(Input) in real
  show average(fun y in Subset: sum(a in Input: w(a)*pm(y, a))^4) <= 3*sum(a in Input: w(a)^2)^2

claim bool.laplacian
  for h(Subset) in real, a in Input, S in Subset
  show hat(fun y in Subset: (h(y) - h(toggle(y, a)))/2, S) == (if has(S, a) then hat(h, S) else 0)

claim bool.free-inputs
  for q in real
  given 0 <= q <= 1
  show under(q, fun r in Restriction: count(a in Input: state(r, a) is Free)) == q*inputs

claim bool.fixed-input-has-no-influence
  for F in BooleanFunction, r in Restriction, a in Input
  given state(r, a) is not Free
  show Influence(restrict(F, r), a) == 0

claim bool.low-degree-error
  for F in BooleanFunction, deg in natural
  let low(y in Subset) = sum(S in Subset where card(S) <= deg: coefficient(F, S)*u(S, y))
  show average(fun y in Subset: (output(F, y) - low(y))^2) == Tail(F, deg)

claim bool.spectral-norm-of-xor
  for F, G in BooleanFunction
  show norm1(differ(F, G)) <= norm1(F)*norm1(G)

claim bool.spectrum-determines
  for F, G in BooleanFunction
  given ∀ S ∈ Subset: coefficient(F, S) = coefficient(G, S)
  show ∀ y ∈ Subset: holds(F, y) iff holds(G, y)

claim bool.stable-influences
  for F in BooleanFunction, delta in real
  given 0 < delta < 1
  show sum(S in Subset where card(S) >= 1: card(S)*(1 - delta)^(card(S) - 1)*coefficient(F, S)^2) <= 1/delta

claim bool.depth-of-and
  for F, G in BooleanFunction
  show dtd(meet(F, G)) <= dtd(F) + dtd(G)

claim bool.kleitman
  for F, G in BooleanFunction
  given mono(F) and mono(G)
  show density(meet(F, G)) >= density(F)*density(G)

claim bool.influence-of-small-set
  for F in BooleanFunction, a in Input
  show Influence(F, a) <= 2*min(density(F), 1 - density(F))

claim bool.product-of-coefficients.false
  for F, G in BooleanFunction, S in Subset
  show coefficient(differ(F, G), S) == coefficient(F, S)*coefficient(G, S)
  expect refuted

claim bool.influence-of-and-max.false
  for F, G in BooleanFunction, a in Input
  show Influence(meet(F, G), a) <= max(Influence(F, a), Influence(G, a))
  expect refuted

claim bool.monotone-low-weight.false
  for F in BooleanFunction
  given mono(F)
  show Tail(F, 1) <= 0.4
  expect refuted

claim bool.monotone-signs.false
  for F in BooleanFunction, S in Subset
  given mono(F) and card(S) >= 1
  show coefficient(F, S) >= 0
  expect refuted

claim bool.depth-is-sensitivity.false
  for F in BooleanFunction
  show exists y in Subset: count(a in Input: output(F, y) != output(F, toggle(y, a))) >= dtd(F)
  expect refuted

claim bool.tree-sparsity.false
  for F in BooleanFunction
  show sparsity(F) <= 2^dtd(F)
  expect refuted

claim bool.linear-fourth-moment.false
  for w(Input) in real
  show average(fun y in Subset: sum(a in Input: w(a)*pm(y, a))^4) <= 2.75*sum(a in Input: w(a)^2)^2
  expect refuted

# ---- Read-once formulas

def spread(a in node) = E[a*a] - E[a]*E[a]
def width(a in node) = count(v in variable: x(v) is a or feeds(x(v), a))
def rising(v in variable) = forall y in assignment: at(f, fix(y, v, false)) <= at(f, fix(y, v, true))
def fair = forall v in variable: p(v) == 0.5

claim ro.multilinear
  for v in variable
  show d(d(f, x(v)), x(v)) == 0

claim ro.filter-passes
  show Pr[x(i) == 1 and x(j) == 0 and x(k) == 1] == p(i)*(1 - p(j))*p(k)

claim ro.restriction-moves-mean
  show E[at(f, fix(point, i, true))] - E[f] == (1 - p(i))*E[d(f, x(i))]

claim ro.sum-gate-no-interaction
  for y in assignment
  let val(s, t in bool) = at(f, fix(fix(y, i, s), j, t))
  given is_lin(g(i,j))
  show val(true, true) + val(false, false) == val(true, false) + val(false, true)

claim ro.product-gate-interaction
  given is_mul(g(i,j))
  show d(d(f, x(i)), x(j)) == d(f, g(i,j))*d(branch(i,j), x(i))*d(branch(j,i), x(j))

claim ro.interaction-bounded
  show -1 <= d(d(f, x(i)), x(j)) <= 1

claim ro.product-gate-variance
  let a = branch(i,j)
  let b = branch(j,i)
  given is_mul(g(i,j))
  show spread(g(i,j)) == spread(a)*spread(b) + spread(a)*E[b]^2 + spread(b)*E[a]^2

claim ro.bayes-beats-constant
  show E[min(f, 1 - f)] <= min(E[f], 1 - E[f])

claim ro.subformula-explains
  for a in node
  show E[d(f, a)]^2*spread(a) <= spread(f)

claim ro.covariance-with-subformula
  for a in node
  show E[f*a] - E[f]*E[a] = E[d(f, a)]*spread(a)

claim ro.often-half-mean
  show Pr[f > E[f]/2] >= E[f]/2

claim ro.log-loss-of-mean
  for guess in real
  given 0 < guess < 1
  show E[-f*ln(guess) - (1 - f)*ln(1 - guess)] >= -E[f]*ln(E[f]) - (1 - E[f])*ln(1 - E[f])

claim ro.width-grows
  for a, b in node
  given feeds(a, b)
  show 1 <= width(a) <= width(b)

claim ro.branches-disjoint
  show width(branch(i,j)) + width(branch(j,i)) <= width(g(i,j))

claim ro.outgroup
  given feeds(g(i,j), g(i,k))
  show g(j,k) is g(i,k) and branch(i,k) is branch(j,k)

claim ro.agreeing-assignments
  for a in node, y, z in assignment
  given forall v in variable: (x(v) is a or feeds(x(v), a)) implies at(x(v), y) == at(x(v), z)
  show at(a, y) == at(a, z)

claim ro.monotone-top
  for top in assignment
  given forall v in variable: rising(v) and at(x(v), top) == 1
  show E[f] <= at(f, top)

claim ro.squared-influence
  for v in variable
  show E[d(f, x(v))²] ≤ |E[d(f, x(v))]|

claim ro.weight-variance
  let ones = sum(v in variable: x(v))
  show E[(ones - E[ones])^2] == sum(v in variable: p(v)*(1 - p(v)))

claim ro.all-ones
  show Pr[forall v in variable: x(v) == 1] == product(v in variable: p(v))

claim ro.two-rising
  given rising(i) and rising(j)
  show E[f*x(i)*x(j)]/(p(i)*p(j)) >= E[f]

claim ro.plug-in-rule
  let h = (x(i) + x(j))/2
  show E[if h >= 1/2 then 1 - f else f] - E[min(f, 1 - f)] <= 2*E[|f - h|]

claim ro.pairs-with-one-variable
  given fair
  show sum(v in variable where v is not i: E[f*(2*x(i) - 1)*(2*x(v) - 1)]^2) <= 1/4

claim ro.variances-add.false
  given is_mul(g(i,j))
  show spread(g(i,j)) == spread(branch(i,j))*spread(branch(j,i))
  expect refuted

claim ro.derivatives-uncorrelated.false
  show E[d(f, x(i))*d(f, x(j))] == E[d(f, x(i))]*E[d(f, x(j))]
  expect refuted

claim ro.variance-shrinks-upward.false
  for a, b in node
  given feeds(a, b)
  show spread(b) <= spread(a)
  expect refuted

claim ro.covariances-summable.false
  show sum(v in variable: abs(C(v))) <= 1
  expect refuted

claim ro.weak-variables-flat.false
  given fair
  given forall v in variable: abs(E[d(f, x(v))]) <= 0.1
  show spread(f) <= 0.1
  expect refuted

claim ro.support-large.false
  given fair
  show Pr[f > 0] >= 0.001
  expect refuted

claim ro.restriction-lowers-variance.false
  let fixed = at(f, fix(point, i, true))
  show E[fixed^2] - E[fixed]^2 <= spread(f)
  expect refuted

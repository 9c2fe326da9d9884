rocheck 1

# Everyday claims on every subject. Model-written, with no hints.

import definitions
import products
import circuits

def h2(q in real) = q*log(1/q) + (1 - q)*log(1/(1 - q))
def bern_div(q, r in real) = q*(ln(q) - ln(r)) + (1 - q)*(ln(1 - q) - ln(1 - r))
def shrink(z, lam in real) = if z > lam then z - lam else if z < -lam then z + lam else 0

claim analysis.exp-below-geometric
  for y in real given y < 1
  show exp(y) <= 1/(1 - y)

claim analysis.compound-interest-from-below
  for n in natural, y in real given n >= 1 and abs(y) <= n
  show (1 + y/n)^n >= exp(y)*(1 - y^2/n)

claim analysis.entropy-below-root
  for q in real given 0 < q < 1
  show h2(q) <= 2*sqrt(q*(1 - q))

claim analysis.bretagnolle-huber
  for q, r in real given 0 < q < 1 and 0 < r < 1
  show (q - r)^2 <= 1 - exp(-bern_div(q, r))

claim analysis.log-cosh-is-nearly-abs
  for y in real
  show abs(y) - ln(2) <= ln((exp(y) + exp(-y))/2) <= abs(y)

claim analysis.fano-step
  for q, r in real given 0 < q < 1 and 0 < r < 1
  show bern_div(q, r) >= q*ln(1/r) - ln(2)

claim analysis.power-of-a-sum
  for a, b, r in real given a > 0 and b > 0 and r >= 1
  show (a + b)^r <= 2^(r - 1)*(a^r + b^r)

claim analysis.nth-root-of-n
  for n in natural given n >= 1
  show n^(1/n) <= 3^(1/3)

claim analysis.randomized-rounding
  for len in natural, z in real given len >= 1 and 0 <= z <= 1
  show 1 - (1 - z/len)^len >= (1 - 1/exp(1))*z

claim analysis.hellinger-below-kl
  for q, r in real given 0 < q < 1 and 0 < r < 1
  show (sqrt(q) - sqrt(r))^2 + (sqrt(1 - q) - sqrt(1 - r))^2 <= bern_div(q, r)

claim analysis.exp-below-exp-square
  for y in real
  show exp(y) <= y + exp(y^2)

claim analysis.bernoulli-small-exponent
  for y, r in real given y > -1 and 0 <= r <= 1
  show (1 + y)^r <= 1 + r*y

claim analysis.median-trick
  for delta in real, runs in natural given 0 < delta < 1
  given runs >= 7*ln(1/delta)
  show 2^runs*(3/16)^(runs/2) <= delta

claim analysis.plug-in-the-best-lambda
  for t, v, b in real given t > 0 and v > 0 and b >= 0
  let lam = t/(v + b*t/3)
  show exp(-lam*t)*exp(lam^2*v/(2*(1 - b*lam/3))) == exp(-t^2/(2*v + 2*b*t/3))

claim analysis.random-projection-tail
  for eps in real, dim in natural given 0 < eps < 1
  show ((1 + eps)*exp(-eps))^(dim/2) <= exp(-dim*(eps^2 - eps^3)/4)

claim analysis.balance-the-bandwidth
  for n, dim in natural, s in real given n >= 1 and dim >= 1 and s > 0
  let h = n^(-1/(2*s + dim))
  show h^(2*s) + 1/(n*h^dim) == 2*n^(-2*s/(2*s + dim))

claim analysis.soft-threshold-solves-lasso
  for z, w, lam in real given lam >= 0
  let objective(b in real) = (b - z)^2/2 + lam*abs(b)
  show objective(shrink(z, lam)) + (w - shrink(z, lam))^2/2 <= objective(w)

claim analysis.early-stopping-bias
  for ev, eta in real, t in natural given t >= 1 and eta > 0 and 0 <= ev <= 1/eta
  show ev*(1 - eta*ev)^(2*t) <= 1/(4*eta*t)

claim analysis.enough-value-iterations
  for gamma, eps in real, t in natural given 0 < gamma < 1 and eps > 0
  given t >= ln(1/(eps*(1 - gamma)))/(1 - gamma)
  show gamma^t/(1 - gamma) <= eps

claim analysis.union-over-a-net
  for eps, t, delta in real, dim in natural given 0 < eps <= 1 and 0 < delta < 1
  given t >= sqrt(2*dim*ln(3/eps)) + sqrt(2*ln(1/delta))
  show (1 + 2/eps)^dim*exp(-t^2/2) <= delta

claim analysis.invert-bernstein
  for v, b, delta in real, n in natural given v > 0 and b > 0 and 0 < delta < 1 and n >= 1
  let radius = sqrt(2*v*ln(1/delta)/n) + 2*b*ln(1/delta)/(3*n)
  show exp(-n*radius^2/(2*v + 2*b*radius/3)) <= delta

claim analysis.gaussian-posterior-cost
  for mu, post, prior in real given post > 0 and prior > 0
  show ln(prior/post) + (post^2 + mu^2)/(2*prior^2) - 1/2 >= mu^2/(2*prior^2)

claim analysis.room-for-an-influence-function
  for y in real
  show -ln(1 - y + y^2/2) <= ln(1 + y + y^2/2)

claim analysis.taylor-on-both-sides.false
  for y in real given abs(y) <= 1/2
  show ln(1 + y) >= y - y^2/2
  expect refuted

claim analysis.survive-one-epoch.false
  for n in natural given n >= 20
  show (1 - 1/n)^n >= 0.36
  expect refuted

claim analysis.e-to-three-places.false
  for n in natural given n >= 1
  show (1 + 1/n)^n <= 2.718
  expect refuted

claim analysis.chi-square-third.false
  for eps in real, dim in natural given 0 < eps < 1
  show ((1 + eps)*exp(-eps))^(dim/2) <= exp(-dim*eps^2/6)
  expect refuted

claim analysis.quasi-polylog.false
  for n in natural given n >= 3
  show ln(n)^ln(ln(n)) <= sqrt(n)
  expect refuted

claim analysis.entropy-is-lipschitz.false
  for a, b in real given 0 < a < 1 and 0 < b < 1
  show abs(h2(a) - h2(b)) <= 20*abs(a - b)
  expect refuted

claim analysis.larger-term-wins.false
  for y, a, b in real given a >= 0 and b >= 0 and y^2 <= a*y + b
  show y <= 1.6*max(a, sqrt(b))
  expect refuted

def orderings(n in int) in int = if n <= 0 then 1 else n*orderings(n - 1)
def rabbits(n in int) in int = if n <= 0 then 0 else if n <= 2 then 1 else rabbits(n - 1) + rabbits(n - 2)
datatype Stream = Done | Then(item in real, later in Stream)
def how_long(s in Stream) in int = match s case Done: 0 case Then(_, r): 1 + how_long(r) end
def added_up(s in Stream) in real = match s case Done: 0 case Then(a, r): a + added_up(r) end
def peak(s in Stream) in real = match s case Done: 0 case Then(a, r): max(a, peak(r)) end

claim sums.weighted-factorials
  for n in natural
  show sum(t in 1..n: t*orderings(t)) == orderings(n + 1) - 1

claim sums.three-factor-fractions
  for n in natural
  show sum(t in 1..n: 1/(t*(t + 1)*(t + 2))) == 1/4 - 1/(2*(n + 1)*(n + 2))

claim sums.vandermonde
  for m, n, r in natural given r <= m and r <= n
  show sum(t in 0..r: binomial(m, t)*binomial(n, r - t)) == binomial(m + n, r)

claim sums.alternating-row
  for n in natural given n >= 1
  show sum(t in 0..n: (-1)^t*binomial(n, t)) == 0

claim sums.binomial-from-below
  for n, m in natural given 1 <= m <= n
  show binomial(n, m) >= (n/m)^m

claim sums.fibonacci-squares
  for n in natural
  show sum(t in 1..n: rabbits(t)^2) == rabbits(n)*rabbits(n + 1)

claim sums.am-gm
  for n in natural, a(int) in real given n >= 1 and (forall t in 1..n: a(t) > 0)
  show product(t in 1..n: a(t)) <= (sum(t in 1..n: a(t))/n)^n

claim sums.similarly-ordered
  for n in natural, a(int), b(int) in real
  given forall s in 1..n, t in 1..n: s <= t implies a(s) <= a(t) and b(s) <= b(t)
  show sum(t in 1..n: a(t))*sum(t in 1..n: b(t)) <= n*sum(t in 1..n: a(t)*b(t))

claim sums.swap-over-a-triangle
  for n in natural, a(int, int) in real
  show sum(t in 1..n: sum(s in 1..t: a(s, t))) == sum(s in 1..n: sum(t in s..n: a(s, t)))

claim sums.odd-over-even
  for n in natural
  show product(t in 1..n: (2*t - 1)/(2*t)) <= 1/sqrt(3*n + 1)

claim sums.total-below-length-times-peak
  for s in Stream
  show added_up(s) <= how_long(s)*peak(s)

claim sums.log-factorial
  for n in natural given n >= 1
  show sum(t in 1..n: ln(t)) <= (n + 1/2)*ln(n) - n + 1

claim sums.gronwall
  for n in natural, dist(int), rate(int) in real given dist(0) >= 0
  given forall t in 1..n: rate(t) >= 0 and dist(t) <= (1 + rate(t))*dist(t - 1)
  show dist(n) <= dist(0)*exp(sum(t in 1..n: rate(t)))

claim sums.incremental-mean
  for n in natural, est(int), obs(int) in real given n >= 1
  given forall t in 1..n: est(t) == est(t - 1) + (obs(t) - est(t - 1))/t
  show est(n) == sum(t in 1..n: obs(t))/n

claim sums.greedy-closes-the-gap
  for budget in natural, opt, got(int) in real given budget >= 1 and opt >= 0 and got(0) == 0
  given forall t in 0..budget - 1: got(t + 1) - got(t) >= (opt - got(t))/budget
  show got(budget) >= (1 - exp(-1))*opt

claim sums.td-errors-telescope
  for n in natural, gamma, V(int), reward(int) in real given 0 < gamma <= 1
  let td(t in int) = reward(t) + gamma*V(t + 1) - V(t)
  show sum(t in 0..n - 1: gamma^t*td(t)) == sum(t in 0..n - 1: gamma^t*reward(t)) + gamma^n*V(n) - V(0)

claim sums.discounted-drift
  for n in natural, gamma, eps, drift(int) in real given 0 < gamma < 1 and eps >= 0
  given forall t in 0..n: drift(t) <= t*eps
  show sum(t in 0..n: gamma^t*drift(t)) <= eps*gamma/(1 - gamma)^2

claim sums.cut-into-blocks
  for blocks, len in natural, loss(int) in real
  show sum(t in 1..blocks*len: loss(t)) == sum(b in 0..blocks - 1: sum(s in 1..len: loss(b*len + s)))

claim sums.bonuses-over-all-states
  for states, horizon in natural, visits(int) in int
  given forall s in 1..states: visits(s) >= 0
  given sum(s in 1..states: visits(s)) <= horizon
  show sum(s in 1..states: sum(t in 1..visits(s): 1/sqrt(t))) <= 2*sqrt(states*horizon)

claim sums.linear-averaging-weights
  for n in natural, c, excess(int) in real given n >= 1
  given forall t in 1..n: excess(t) <= c/t
  show sum(t in 1..n: 2*t/(n*(n + 1))*excess(t)) <= 2*c/(n + 1)

claim sums.digits-double
  for n in natural, err(int) in real given 0 <= err(0) <= 1/2
  given forall t in 1..n: 0 <= err(t) <= err(t - 1)^2
  show err(n) <= 2^(-(2^n))

claim sums.client-drift
  for steps in natural, eta, w(int), grad(int) in real
  given forall t in 0..steps - 1: w(t + 1) == w(t) - eta*grad(t)
  show (w(steps) - w(0))^2 <= eta^2*steps*sum(t in 0..steps - 1: grad(t)^2)

claim sums.peeling-shells
  for n in natural, c in real given c >= 1
  show sum(t in 0..n: exp(-c*2^t)) <= 2*exp(-c)

claim sums.stirling-rounded-up.false
  for n in natural given n >= 1
  show orderings(n) >= 2.51*sqrt(n)*(n/exp(1))^n
  expect refuted

claim sums.euler-constant-rounded-up.false
  for n in natural given n >= 1
  show sum(t in 1..n: 1/t) >= ln(n) + 0.58
  expect refuted

claim sums.summable-inflation.false
  for n in natural
  show product(t in 1..n: 1 + 1/t^2) <= 3.6
  expect refuted

claim sums.unroll-without-signs.false
  for n in natural, a(int), c(int) in real
  given forall t in 1..n: abs(c(t)) < 1 and a(t) <= c(t)*a(t - 1)
  show a(n) <= a(0)*product(t in 1..n: c(t))
  expect refuted

claim sums.last-iterate-from-average.false
  for n in natural, excess(int) in real given n >= 1
  given forall t in 1..n: 0 <= excess(t) <= 1
  show excess(n) <= 10*sum(t in 1..n: excess(t))/n
  expect refuted

claim sums.last-binomial-dominates.false
  for n, m in natural given 2*m <= n
  show sum(t in 0..m: binomial(n, t)) <= 3*binomial(n, m)
  expect refuted

claim sums.square-of-a-sum.false
  for n in natural, a(int) in real given forall t in 1..n: a(t) >= 0
  show sum(t in 1..n: a(t))^2 <= 2*sum(t in 1..n: a(t)^2)
  expect refuted

sort Case
sort Tag

context chances
  for pr(Case) in real
  given forall c in Case: pr(c) >= 0
  given sum(c in Case: pr(c)) == 1
  def Avg(Z(Case) in real) = sum(c in Case: pr(c)*Z(c))
  def PrOf(ev(Case) in bool) = sum(c in Case where ev(c): pr(c))
  def Covar(Y(Case), Z(Case) in real) = sum(c in Case: pr(c)*(Y(c) - Avg(Y))*(Z(c) - Avg(Z)))
end

claim prob.correlation-at-most-one in chances
  for X(Case), Y(Case) in real
  show Covar(X, Y)^2 <= Covar(X, X)*Covar(Y, Y)

claim prob.total-probability in chances
  for group(Case) in Tag, ev(Case) in bool
  show PrOf(ev) == sum(t in Tag: PrOf(fun c in Case: ev(c) and group(c) is t))

claim prob.evidence-works-both-ways in chances
  for U(Case), V(Case) in bool given PrOf(U) > 0 and PrOf(V) > 0
  let joint = PrOf(fun c in Case: U(c) and V(c))
  show joint/PrOf(V) > PrOf(U) iff joint/PrOf(U) > PrOf(V)

claim prob.jensen-for-log in chances
  for X(Case) in real given forall c in Case: X(c) > 0
  show Avg(fun c in Case: log(X(c))) <= log(Avg(X))

claim prob.median-minimizes in chances
  for X(Case), med, other in real
  given PrOf(fun c in Case: X(c) <= med) >= 1/2 and PrOf(fun c in Case: X(c) >= med) >= 1/2
  show Avg(fun c in Case: abs(X(c) - med)) <= Avg(fun c in Case: abs(X(c) - other))

claim prob.minkowski in chances
  for X(Case), Y(Case) in real
  show sqrt(Avg(fun c in Case: (X(c) + Y(c))^2)) <= sqrt(Avg(fun c in Case: X(c)^2)) + sqrt(Avg(fun c in Case: Y(c)^2))

claim prob.chung-erdos in chances
  for occurs(Tag, Case) in bool
  show PrOf(fun c in Case: exists t in Tag: occurs(t, c))*sum(s in Tag: sum(t in Tag: PrOf(fun c in Case: occurs(s, c) and occurs(t, c))))
    >= sum(t in Tag: PrOf(fun c in Case: occurs(t, c)))^2

claim prob.independent-complements in chances
  for U(Case), V(Case) in bool
  given PrOf(fun c in Case: U(c) and V(c)) == PrOf(U)*PrOf(V)
  show PrOf(fun c in Case: not U(c) and not V(c)) == (1 - PrOf(U))*(1 - PrOf(V))

claim prob.joint-entropy-is-larger
  for joint(Case, Tag) in real given forall c in Case, t in Tag: joint(c, t) > 0
  given sum(c in Case: sum(t in Tag: joint(c, t))) == 1
  let marginal(c in Case) = sum(t in Tag: joint(c, t))
  show -sum(c in Case: marginal(c)*log(marginal(c))) <= -sum(c in Case: sum(t in Tag: joint(c, t)*log(joint(c, t))))

claim prob.kl-below-renyi-two in chances
  for q(Case) in real given (forall c in Case: pr(c) > 0 and q(c) > 0) and sum(c in Case: q(c)) == 1
  show sum(c in Case: pr(c)*ln(pr(c)/q(c))) <= ln(1 + sum(c in Case: (pr(c) - q(c))^2/q(c)))

claim prob.bhatia-davis in chances
  for X(Case), lo, hi in real given forall c in Case: lo <= X(c) <= hi
  show Covar(X, X) <= (hi - Avg(X))*(Avg(X) - lo)

claim prob.bellman-backup-contracts
  for move(Case, Case), reward(Case), V(Case), W(Case), gamma, eps in real given 0 <= gamma < 1
  given forall s in Case: (forall t in Case: move(s, t) >= 0) and sum(t in Case: move(s, t)) == 1
  given forall s in Case: abs(V(s) - W(s)) <= eps
  let backup(U(Case) in real, s in Case) = reward(s) + gamma*sum(t in Case: move(s, t)*U(t))
  show forall s in Case: abs(backup(V, s) - backup(W, s)) <= gamma*eps

claim prob.baseline-drops-out in chances
  for Q(Case), base in real, a in Case
  show sum(c in Case: pr(c)*([c is a] - pr(a))*(Q(c) - base)) == pr(a)*(Q(a) - Avg(Q))

claim prob.acceptance-rate in chances
  for target(Case), M in real given M > 0 and sum(c in Case: target(c)) == 1
  given forall c in Case: pr(c) > 0 and 0 <= target(c) <= M*pr(c)
  show Avg(fun c in Case: min(1, target(c)/(M*pr(c)))) == 1/M

claim prob.wrong-model-one-step in chances
  for model(Case), V(Case), H in real
  given sum(c in Case: model(c)) == 1 and (forall c in Case: model(c) >= 0 and 0 <= V(c) <= H)
  show abs(Avg(V) - sum(c in Case: model(c)*V(c))) <= H/2*sum(c in Case: abs(pr(c) - model(c)))

claim prob.price-of-exploring
  for Q(Tag), eps in real, greedy in Tag given 0 <= eps <= 1 and (forall a in Tag: 0 <= Q(a) <= 1)
  let policy(a in Tag) = eps/count(b in Tag: true) + (1 - eps)*[a is greedy]
  show sum(a in Tag: policy(a)*Q(a)) >= Q(greedy) - eps

claim prob.high-probability-to-mean in chances
  for regret(Case), bound, horizon in real given horizon > 0 and bound >= 0
  given forall c in Case: regret(c) <= horizon
  given PrOf(fun c in Case: regret(c) <= bound) >= 1 - 1/horizon
  show Avg(regret) <= bound + 1

claim prob.e-step-is-tight
  for joint(Tag) in real given forall z in Tag: joint(z) > 0
  let evidence = sum(z in Tag: joint(z))
  let resp(z in Tag) = joint(z)/evidence
  show sum(z in Tag: resp(z)*(ln(joint(z)) - ln(resp(z)))) == ln(evidence)

claim prob.brier-score-is-proper in chances
  for forecast(Case) in real
  let brier(q(Case) in real) = sum(y in Case: pr(y)*sum(c in Case: (q(c) - [c is y])^2))
  show brier(forecast) - brier(pr) == sum(c in Case: (forecast(c) - pr(c))^2)

claim prob.detailed-balance in chances
  for move(Case, Case) in real
  given forall s in Case: sum(t in Case: move(s, t)) == 1
  given forall s, t in Case: pr(s)*move(s, t) == pr(t)*move(t, s)
  show forall t in Case: sum(s in Case: pr(s)*move(s, t)) == pr(t)

claim prob.mixture-pays-the-prior in chances
  for loss(Case), eta in real, best in Case given eta > 0 and pr(best) > 0
  show -ln(Avg(fun c in Case: exp(-eta*loss(c))))/eta <= loss(best) + ln(1/pr(best))/eta

claim prob.easy-half-of-yao in chances
  for cost(Tag, Case), mix(Tag), lower in real
  given (forall a in Tag: mix(a) >= 0) and sum(a in Tag: mix(a)) == 1
  given forall a in Tag: Avg(fun c in Case: cost(a, c)) >= lower
  show exists c in Case: sum(a in Tag: mix(a)*cost(a, c)) >= lower

claim prob.control-variate in chances
  for X(Case), Y(Case) in real given Covar(Y, Y) > 0
  let adjusted(c in Case) = X(c) - Covar(X, Y)/Covar(Y, Y)*Y(c)
  show Covar(adjusted, adjusted) <= Covar(X, X)

claim prob.uncorrelated-squares.false in chances
  for X(Case), Y(Case) in real given Covar(X, Y) == 0
  show Covar(fun c in Case: X(c)^2, Y) == 0
  expect refuted

claim prob.simpson.false in chances
  for cured(Case), treated(Case), young(Case) in bool
  let cell(t, y in bool) = PrOf(fun c in Case: treated(c) == t and young(c) == y)
  let wins(t, y in bool) = PrOf(fun c in Case: cured(c) and treated(c) == t and young(c) == y)
  given cell(true, true) > 0 and cell(true, false) > 0 and cell(false, true) > 0 and cell(false, false) > 0
  given wins(true, true)/cell(true, true) >= wins(false, true)/cell(false, true)
  given wins(true, false)/cell(true, false) >= wins(false, false)/cell(false, false)
  show (wins(true, true) + wins(true, false))/PrOf(treated) >= (wins(false, true) + wins(false, false))/(1 - PrOf(treated))
  expect refuted

claim prob.median-near-mean.false in chances
  for X(Case), med in real
  given PrOf(fun c in Case: X(c) <= med) >= 1/2 and PrOf(fun c in Case: X(c) >= med) >= 1/2
  show abs(med - Avg(X)) <= 0.95*sqrt(Covar(X, X))
  expect refuted

claim prob.entropy-from-collisions.false in chances
  given forall c in Case: pr(c) > 0
  show sum(c in Case: pr(c)*log(1/pr(c))) <= 1 - log(sum(c in Case: pr(c)^2))
  expect refuted

claim prob.bounded-means-light-tailed.false in chances
  for X(Case) in real given Avg(X) == 0 and (forall c in Case: abs(X(c)) <= 1)
  show Avg(fun c in Case: exp(X(c))) <= exp(Covar(X, X)/2)
  expect refuted

claim prob.correlation-is-transitive.false in chances
  for X(Case), Y(Case), Z(Case) in real given Covar(X, Y) > 0 and Covar(Y, Z) > 0
  show Covar(X, Z) >= 0
  expect refuted

claim prob.close-laws-small-weights.false in chances
  for q(Case) in real given (forall c in Case: q(c) > 0) and sum(c in Case: q(c)) == 1
  given sum(c in Case: abs(pr(c) - q(c))) <= 0.01
  show sum(c in Case: pr(c)^2/q(c)) <= 2
  expect refuted

def neighbour(y in Subset, a in Input) in Subset = subset(fun b in Input: if b is a then not has(y, a) else has(y, b))
def plus_mod2(y, z in Subset) in Subset = subset(fun b in Input: (has(y, b) or has(z, b)) and not (has(y, b) and has(z, b)))
def power_of(F in BooleanFunction, a in Input) = average(fun y in Subset: (output(F, y) - output(F, neighbour(y, a)))^2)/4
def energy(F in BooleanFunction) = sum(a in Input: power_of(F, a))
def touchy(F in BooleanFunction, y in Subset) = count(a in Input: holds(F, neighbour(y, a)) != holds(F, y))
def level_weight(F in BooleanFunction, m in int) = sum(S in Subset where card(S) == m: coefficient(F, S)^2)
def steadiness(F in BooleanFunction, rho in real) = sum(S in Subset: coefficient(F, S)^2*rho^card(S))

claim bool.characters-have-mean-zero
  for S in Subset
  show sum(y in Subset: u(S, y)) == (if card(S) == 0 then 2^inputs else 0)

claim bool.coefficients-add-to-a-sign
  for F in BooleanFunction
  show abs(sum(S in Subset: coefficient(F, S))) == 1

claim bool.variance-from-acceptance
  for F in BooleanFunction
  let yes = count(y in Subset: holds(F, y))/2^inputs
  show Tail(F, 0) == 4*yes*(1 - yes)

claim bool.spectrum-of-a-dictator
  for a in Input, S in Subset
  show coefficient(tabulate(fun y in Subset: has(y, a)), S) == [card(S) == 1 and has(S, a)]

claim bool.convolution-theorem
  for v(Subset), w(Subset) in real, S in Subset
  show hat(fun y in Subset: average(fun z in Subset: v(z)*w(plus_mod2(y, z))), S) == hat(v, S)*hat(w, S)

claim bool.stability-grows-with-rho
  for F in BooleanFunction, rho, sigma in real given 0 <= rho <= sigma <= 1
  show steadiness(F, rho) <= steadiness(F, sigma)

claim bool.total-influence-of-a-parity
  for F in BooleanFunction, S in Subset given forall y in Subset: output(F, y) == u(S, y)
  show energy(F) == card(S)

claim bool.influence-below-degree
  for F in BooleanFunction, deg in natural given Tail(F, deg) == 0
  show energy(F) <= deg

claim bool.low-degree-has-no-small-influence
  for F in BooleanFunction, deg in natural, a in Input given Tail(F, deg) == 0
  show power_of(F, a) == 0 or power_of(F, a) >= 2^(1 - deg)

claim bool.size-of-a-slice
  for m in natural given m <= inputs
  show count(S in Subset: card(S) == m) == binomial(inputs, m)

claim bool.uncertainty-principle
  for h(Subset) in real given exists y in Subset: h(y) != 0
  show count(y in Subset: h(y) != 0)*count(S in Subset: hat(h, S) != 0) >= 2^inputs

claim bool.influence-in-an-or
  for a in Input
  show power_of(tabulate(fun y in Subset: card(y) >= 1), a) == 2^(1 - inputs)

claim bool.move-a-coefficient-to-the-mean
  for F in BooleanFunction, S, R in Subset
  show hat(fun y in Subset: output(F, y)*u(R, y), S) == coefficient(F, plus_mod2(S, R))

claim bool.restricting-again-does-nothing
  for F in BooleanFunction, r in Restriction
  show restrict(restrict(F, r), r) is restrict(F, r)

claim bool.markov-on-restricted-depth
  for F in BooleanFunction, q, t in real given 0 <= q <= 1 and t > 0
  show stays_deep(F, q, t) <= q*inputs/t

claim bool.low-norm-by-counting
  for F in BooleanFunction, deg in natural
  show L1(F, deg)^2 <= count(S in Subset: card(S) <= deg)*(1 - Tail(F, deg))

claim bool.flat-spectrum-fools-sparse-tests
  for F in BooleanFunction, test(Subset), eps, M in real
  given forall S in Subset: abs(coefficient(F, S)) <= eps
  given sum(S in Subset: abs(hat(test, S))) <= M
  show abs(average(fun y in Subset: output(F, y)*test(y))) <= eps*M

claim bool.noisy-influences-add-up
  for F in BooleanFunction, delta in real given 0 < delta < 1
  show sum(a in Input: sum(S in Subset where has(S, a): (1 - delta)^(card(S) - 1)*coefficient(F, S)^2)) <= 1/delta

claim bool.restriction-scales-influence
  for F in BooleanFunction, q in real given 0 < q < 1
  show under(q, fun r in Restriction: energy(restrict(F, r))) == q*energy(F)

claim bool.small-influence-forces-level-one
  for F in BooleanFunction, eps in real
  given level_weight(F, 0) == 0 and energy(F) <= 1 + eps
  show level_weight(F, 1) >= 1 - eps

claim bool.a-set-gets-hit
  for S in Subset, q in real given 0 < q < 1
  show under(q, fun r in Restriction: [exists a in Input: has(S, a) and state(r, a) is Free]) == 1 - (1 - q)^card(S)

claim bool.depth-of-a-case-split
  for F, G, H in BooleanFunction
  show dtd(tabulate(fun y in Subset: if holds(F, y) then holds(G, y) else holds(H, y))) <= dtd(F) + max(dtd(G), dtd(H))

claim bool.pick-a-sensitive-point
  for F in BooleanFunction
  show exists y in Subset: touchy(F, y) >= energy(F)

claim bool.stability-is-positive.false
  for F in BooleanFunction, rho in real given abs(rho) <= 1
  show steadiness(F, rho) >= 0
  expect refuted

claim bool.xor-is-no-easier.false
  for F, G in BooleanFunction given F is not G
  show dtd(tabulate(fun y in Subset: holds(F, y) != holds(G, y))) >= min(dtd(F), dtd(G))
  expect refuted

claim bool.tail-off-by-one.false
  for F in BooleanFunction, m in natural
  show Tail(F, m) == sum(t in m..inputs: level_weight(F, t))
  expect refuted

claim bool.sparsity-from-depth.false
  for F in BooleanFunction
  show count(S in Subset: coefficient(F, S) != 0) <= 2^dtd(F)
  expect refuted

claim bool.worst-case-from-average.false
  for F in BooleanFunction, y in Subset
  show touchy(F, y) <= 4*energy(F) + 4
  expect refuted

claim bool.two-over-pi-too-early.false
  for F in BooleanFunction given forall a in Input: power_of(F, a) <= 1/3
  show level_weight(F, 1) <= 0.64
  expect refuted

claim bool.monotone-is-mostly-linear.false
  for F in BooleanFunction
  given forall y in Subset, a in Input: holds(F, y) and not has(y, a) implies holds(F, neighbour(y, a))
  show Tail(F, 1) <= 1/2
  expect refuted

def wobble(a in node) = E[a*a] - E[a]*E[a]
def mean_if(v in variable, b in bool) = E[at(f, fix(point, v, b))]
def child_of(b, a in node) = feeds(b, a) and parent(b) is a
def reads_var(a in node, v in variable) = a is x(v) or feeds(x(v), a)

claim ro.all-bits-on
  show Pr[forall v in variable: x(v) == 1] == product(v in variable: p(v))

claim ro.variance-of-the-bit-count
  show E[sum(v in variable: x(v) - p(v))^2] == sum(v in variable: p(v)*(1 - p(v)))

claim ro.no-curvature-in-one-variable
  show d(d(f, x(i)), x(i)) == 0

claim ro.derivatives-commute
  show d(d(f, x(i)), x(j)) == d(d(f, x(j)), x(i))

claim ro.mean-of-the-root
  show E[f] <= E[sqrt(f)] <= sqrt(E[f])

claim ro.mean-of-a-sum-gate
  for a in node given is_lin(a)
  show E[a] == bias(a) + sum(b in node where child_of(b, a): weight(b)*E[b])

claim ro.second-derivative-at-most-one
  show abs(d(d(f, x(i)), x(j))) <= 1

claim ro.a-product-needs-three-levels
  given exists a in node: is_mul(a)
  show height(f) >= 3

claim ro.one-wire-fewer-than-nodes
  show sum(a in node: count(b in node: child_of(b, a))) == count(a in node: true) - 1

claim ro.total-variance-over-a-bit
  let inner(b in bool) = E[(at(f, fix(point, i, b)) - mean_if(i, b))^2]
  show wobble(f) == p(i)*inner(true) + (1 - p(i))*inner(false) + p(i)*(1 - p(i))*(mean_if(i, true) - mean_if(i, false))^2

claim ro.every-value-is-seen
  for y in assignment
  show Pr[f == at(f, y)] > 0

claim ro.hoeffding-for-the-output
  for s in real
  show ln(E[exp(s*(f - E[f]))]) <= s^2/8

claim ro.product-is-rarer-than-its-factors
  given is_mul(g(i,j))
  show E[branch(i,j)] + E[branch(j,i)] - 1 < E[g(i,j)] < min(E[branch(i,j)], E[branch(j,i)])

claim ro.flip-one-bit
  show E[(f - at(f, fix(point, i, x(i) == 0)))^2] == E[d(f, x(i))^2]

claim ro.filter-the-sample-on-two-bits
  show E[f*x(i)*(1 - x(j))]/Pr[x(i) == 1 and x(j) == 0] == E[at(f, fix(fix(point, i, true), j, false))]

claim ro.covariance-through-a-product
  given is_mul(g(i,j))
  show E[g(i,j)*(x(i) - p(i))] == E[branch(j,i)]*E[branch(i,j)*(x(i) - p(i))]

claim ro.slope-through-a-sum
  given is_lin(g(i,j))
  show d(g(i,j), x(i)) == weight(branch(i,j))*d(branch(i,j), x(i))

claim ro.unread-bit-changes-nothing
  for a in node, y in assignment, b in bool given not reads_var(a, i)
  show at(a, fix(y, i, b)) == at(a, y)

claim ro.clipping-the-hypothesis-helps
  for h(assignment) in real
  show E[(f - min(1, max(0, h(point))))^2] <= E[(f - h(point))^2]

claim ro.multiply-two-estimates
  for left, right, tau in real given is_mul(g(i,j))
  given abs(left - E[branch(i,j)]) <= tau and abs(right - E[branch(j,i)]) <= tau
  show abs(left*right - E[g(i,j)]) <= 2*tau + tau^2

claim ro.cross-ratio-at-a-product
  given is_mul(g(i,j))
  show E[g(i,j)*x(i)*x(j)]*E[g(i,j)] == E[g(i,j)*x(i)]*E[g(i,j)*x(j)]

claim ro.supports-are-laminar
  for a, b in node given reads_var(a, i) and reads_var(b, i)
  show (forall v in variable: reads_var(a, v) implies reads_var(b, v)) or (forall v in variable: reads_var(b, v) implies reads_var(a, v))

claim ro.one-setting-is-no-worse
  for target in real given E[f] >= target
  show max(mean_if(i, true), mean_if(i, false)) > target

claim ro.means-fall-upward.false
  for a, b in node given feeds(a, b) and is_mul(b)
  show E[b] <= E[a]
  expect refuted

claim ro.chebyshev-with-a-half.false
  for t in real given t > 0
  show Pr[f - E[f] >= t] <= wobble(f)/(2*t^2)
  expect refuted

claim ro.leaf-weights-are-summable.false
  show sum(v in variable: abs(weight(x(v)))) <= 10
  expect refuted

claim ro.monotone-tilts-positively.false
  given forall a in node: weight(a) > 0
  show E[f*x(i)*x(j)]*E[f] >= E[f*x(i)]*E[f*x(j)]
  expect refuted

claim ro.boolean-formulas-are-balanced.false
  given (forall v in variable: p(v) == 1/2) and E[f*(1 - f)] == 0
  show E[f] >= 1/500
  expect refuted

claim ro.stumps-explain-a-tenth.false
  given forall v in variable: 1/4 <= p(v) <= 3/4
  show sum(v in variable: p(v)*(1 - p(v))*(mean_if(v, true) - mean_if(v, false))^2) >= wobble(f)/10
  expect refuted

claim ro.fan-in-two-everywhere.false
  given height(f) >= 3
  show count(v in variable: true) <= 2^height(f)
  expect refuted

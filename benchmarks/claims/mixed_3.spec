rocheck 1

# Routine steps from inside proofs. Model-written, with no hints.

import definitions
import products
import circuits

# ---------------------------------------------------------------------------------------------
# Analysis

def relent(a, b in real) = a*ln(a/b) + (1 - a)*ln((1 - a)/(1 - b))
def clipped(z, c in real) = max(-c, min(c, z))
def huber(z, c in real) = if abs(z) <= c then z^2/2 else c*abs(z) - c^2/2
def squash(z in real) = 1/(1 + exp(-z))
def impurity(q in real) = 4*q*(1 - q)
def remainder2(z in real) = exp(z) - z - 1

claim analysis.exp3-tuning
  for K in natural, gain in real
  given K >= 2 and gain > 0
  let gamma = sqrt(K*ln(K)/((exp(1) - 1)*gain))
  show (exp(1) - 1)*gamma*gain + K*ln(K)/gamma <= 2.63*sqrt(gain*K*ln(K))

claim analysis.hedge-beta-step
  for beta in real
  given 0 < beta < 1
  show ln(1/beta)/(1 - beta) <= (1 + beta)/(2*beta)

claim analysis.newton-step-curvature
  for z in real
  given -1 <= z < 1
  show -ln(1 - z) >= z + z^2/4

claim analysis.expected-privacy-loss
  for eps in real
  given 0 < eps <= 1.25
  show eps*(exp(eps) - 1) <= 2*eps^2

claim analysis.subsampled-epsilon
  for eps in real, batch, n in natural
  given 0 <= eps <= 1 and 1 <= batch <= n
  show ln(1 + batch/n*(exp(eps) - 1)) <= 1.72*eps*batch/n

claim analysis.per-query-budget
  for eps, delta in real, queries in natural
  given 0 < eps <= 0.9 and 0 < delta <= 0.1 and queries >= 1
  let eps0 = eps/(2*sqrt(2*queries*ln(1/delta)))
  show sqrt(2*queries*ln(1/delta))*eps0 + queries*eps0*(exp(eps0) - 1) <= eps

claim analysis.best-renyi-order
  for rho, delta in real
  given rho > 0 and 0 < delta < 1
  let alpha = 1 + sqrt(ln(1/delta)/rho)
  show rho*alpha - ln(delta)/(alpha - 1) == rho + 2*sqrt(rho*ln(1/delta))

claim analysis.randomized-response-divergence
  for eps in real
  given eps > 0
  let truthful = exp(eps)/(1 + exp(eps))
  show relent(truthful, 1 - truthful) <= eps^2/2

claim analysis.planted-arm-divergence
  for edge in real
  given 0 <= edge <= 1/4
  show relent(1/2, 1/2 + edge) <= 2.31*edge^2

claim analysis.worst-gap-for-commit
  for Delta in real, m, horizon in natural
  given Delta >= 0 and m >= 1
  show horizon*Delta*exp(-m*Delta^2/4) <= 0.86*horizon/sqrt(m)

claim analysis.condition-number-rate
  for kappa in real, t in natural
  given kappa > 1
  show ((kappa - 1)/(kappa + 1))^(2*t) <= exp(-4*t/kappa)

claim analysis.momentum-schedule
  for lam in real
  given lam >= 0
  let following = (1 + sqrt(1 + 4*lam^2))/2
  show following^2 - following == lam^2 and lam + 1/2 <= following <= lam + 1

claim analysis.huber-is-smooth
  for a, b, c in real
  given c > 0
  show huber(b, c) <= huber(a, c) + clipped(a, c)*(b - a) + (b - a)^2/2

claim analysis.gradient-below-loss
  for z in real
  show 1 - squash(z) <= -ln(squash(z))

claim analysis.margin-factor-below-one
  for gamma, theta in real
  given 0 < gamma < 1/2 and 0 <= theta <= gamma
  show sqrt((1 - 2*gamma)^(1 - theta)*(1 + 2*gamma)^(1 + theta)) < 1

claim analysis.double-sample-count
  for m, vc in natural, eps, delta in real
  given 1 <= vc <= m and 0 < eps < 1 and 0 < delta < 1
  given m >= (2/eps)*(vc*log(2*exp(1)*m/vc) + log(2/delta))
  show 2*(2*exp(1)*m/vc)^vc*2^(-eps*m/2) <= delta

claim analysis.conditional-query-tolerance
  for joint, cond, joint_est, cond_est, theta, tau in real
  given 0 <= joint <= cond and 0 < theta <= cond and 0 < tau <= 1
  given abs(joint_est - joint) <= tau*theta/3 and abs(cond_est - cond) <= tau*theta/3
  show abs(joint_est/cond_est - joint/cond) <= tau

claim analysis.split-lowers-impurity
  for share, lo, hi, gamma in real
  given 0.15 <= share <= 0.85 and 0 <= gamma <= hi - lo
  show impurity((1 - share)*lo + share*hi) - (1 - share)*impurity(lo) - share*impurity(hi) >= 0.51*gamma^2

claim analysis.empirical-radius
  for mu, muhat, delta in real, n in natural
  given n >= 1 and 0 < delta < 1 and mu >= 0 and muhat >= 0
  given mu - muhat <= sqrt(2*mu*ln(3/delta)/n)
  show mu <= 2*muhat + 2*ln(3/delta)/n

claim analysis.relax-the-kl-bound
  for train, test, budget in real
  given 0 < train < test < 1
  given relent(train, test) <= budget
  show (test - train)^2 <= 2*test*budget

claim analysis.capped-width
  for wd in real
  show min(1, wd^2) <= 1.443*ln(1 + wd^2)

claim analysis.martingale-increment
  for lam, z in real
  given lam >= 0 and z <= 1
  show remainder2(lam*z) <= z^2*remainder2(lam)

claim analysis.degree-cutoff
  for M, eps, t in real, layers in natural
  given M >= 1 and 0 < eps < 1 and layers >= 1
  given t >= (20*log(2*M/eps))^layers
  show 2*M*2^(-(t^(1/layers))/20) <= eps

claim analysis.two-sided-privacy-gap.false
  for eps in real
  given 0 < eps <= 1
  show exp(eps) - exp(-eps) <= 2.35*eps
  expect refuted

claim analysis.planted-arm-wide.false
  for edge in real
  given 0 <= edge <= 0.45
  show relent(1/2, 1/2 + edge) <= 4*edge^2
  expect refuted

claim analysis.advanced-beats-basic.false
  for eps, delta in real, queries in natural
  given 0 < eps <= 0.1 and 1/1000000 <= delta < 1 and queries >= 30
  show eps*sqrt(2*queries*ln(1/delta)) + queries*eps*(exp(eps) - 1) <= queries*eps
  expect refuted

claim analysis.absorb-the-polylog.false
  for horizon in natural
  given horizon >= 1
  show ln(horizon)^4 <= 75*sqrt(horizon)
  expect refuted

claim analysis.square-loss-mixes.false
  for a, b, label in real
  given 0 <= a <= 1 and 0 <= b <= 1 and 0 <= label <= 1
  show (exp(-0.6*(a - label)^2) + exp(-0.6*(b - label)^2))/2 <= exp(-0.6*((a + b)/2 - label)^2)
  expect refuted

claim analysis.mistake-multiplier.false
  for beta in real
  given 0.1 <= beta < 1
  show log(1/beta)/log(2/(1 + beta)) <= 2 + 2*(1 - beta)
  expect refuted

claim analysis.rounded-down-sample.false
  for eps, delta in real
  given 0 < eps <= 0.05 and 0 < delta <= 0.2
  show (1 - eps)^floor(ln(1/delta)/eps) <= delta
  expect refuted

# ---------------------------------------------------------------------------------------------
# Sums, products and recurrences

def running(a(int) in real, n in int) = sum(s in 1..n: a(s))

datatype DTree = Answer(verdict in bool) | Ask(if_no, if_yes in DTree)
def answers(t in DTree) in int = match t case Answer(_): 1 case Ask(a, b): answers(a) + answers(b) end
def questions(t in DTree) in int = match t case Answer(_): 0 case Ask(a, b): 1 + max(questions(a), questions(b)) end
def eh_rank(t in DTree) in int = match t
  case Answer(_): 0
  case Ask(a, b): if eh_rank(a) == eh_rank(b) then eh_rank(a) + 1 else max(eh_rank(a), eh_rank(b))
end
def cut_off(t in DTree, h in int) in real = match t
  case Answer(_): 0
  case Ask(a, b): if h <= 0 then 1 else (cut_off(a, h - 1) + cut_off(b, h - 1))/2
end

claim sums.log-potential
  for n in natural, z(int), lam in real
  given lam > 0
  show sum(t in 1..n: z(t)^2/(lam + sum(s in 1..t: z(s)^2))) <= ln(1 + sum(t in 1..n: z(t)^2)/lam)

claim sums.doubling-epochs
  for last in natural, horizon in real
  given 2^last <= horizon
  show sum(r in 0..last: sqrt(2^r)) <= 3.42*sqrt(horizon)

claim sums.confidence-failures
  for n in natural
  show sum(t in 1..n: sum(s in 1..t: sum(r in 1..t: 2/t^4))) <= 4

claim sums.strongly-convex-cancellation
  for n in natural, mu, dist(int) in real
  given mu > 0
  let step(t in int) = 1/(mu*t)
  show sum(t in 1..n: (dist(t)^2 - dist(t + 1)^2)/(2*step(t)) - mu/2*dist(t)^2) <= 0

claim sums.sgd-one-over-t
  for n in natural, G, err(int) in real
  given n >= 2 and err(2) <= G^2/2
  given forall t in 2..n - 1: err(t + 1) <= (1 - 2/t)*err(t) + G^2/t^2
  show err(n) <= G^2/n

claim sums.conditional-gradient-rate
  for n in natural, curv, h(int) in real
  given n >= 1 and curv >= 0
  given forall t in 0..n - 1: h(t + 1) <= (1 - 2/(t + 2))*h(t) + (2/(t + 2))^2*curv/2
  show h(n) <= 2*curv/(n + 2)

claim sums.shrinking-steps
  for n in natural, diam, sq(int), eta(int) in real
  given n >= 1
  given forall t in 1..n + 1: 0 <= sq(t) <= diam^2
  given forall t in 1..n: eta(t) > 0
  given forall t in 2..n: eta(t) <= eta(t - 1)
  show sum(t in 1..n: (sq(t) - sq(t + 1))/eta(t)) <= diam^2/eta(n)

# cost(t, s) is the loss in round t of the leader after round s.
claim sums.peeking-leader
  for n in natural, cost(int, int) in real
  given forall m in 1..n, s in 1..n: sum(t in 1..m: cost(t, m)) <= sum(t in 1..m: cost(t, s))
  show sum(t in 1..n: cost(t, t)) <= sum(t in 1..n: cost(t, n))

claim sums.product-of-normalizers
  for rounds in natural, err(int) in real
  given forall t in 1..rounds: 0 <= err(t) <= 1
  show product(t in 1..rounds: 2*sqrt(err(t)*(1 - err(t)))) <= exp(-2*sum(t in 1..rounds: (1/2 - err(t))^2))

claim sums.compare-the-potentials
  for n, experts, best in natural, eta, paid(int) in real
  given experts >= 1 and 0 < eta <= 1/2
  given forall t in 1..n: 0 <= paid(t) <= 1
  given (1 - eta)^best <= experts*product(t in 1..n: 1 - eta*paid(t))
  show running(paid, n) <= (1 + eta)*best + ln(experts)/eta

claim sums.effective-horizon
  for H, n in natural, gamma, reward(int) in real
  given 0 < gamma < 1
  given forall t in 0..n: abs(reward(t)) <= 1
  show abs(sum(t in H..n: gamma^t*reward(t))) <= gamma^H/(1 - gamma)

claim sums.some-gradient-is-small
  for n in natural, eta, lowest, obj(int), grad(int) in real
  given n >= 1 and eta > 0 and obj(n + 1) >= lowest
  given forall t in 1..n: obj(t + 1) <= obj(t) - eta/2*grad(t)^2
  show exists t in 1..n: grad(t)^2 <= 2*(obj(1) - lowest)/(eta*n)

claim sums.few-wide-rounds
  for n in natural, wd(int), eps, budget in real
  given 0 < eps <= 1
  given sum(t in 1..n: min(1, wd(t)^2)) <= budget
  show sum(t in 1..n: [wd(t) > eps]) <= budget/eps^2

claim sums.forced-exploration
  for n in natural, c in real
  given c > 0
  show sum(t in 1..n: min(1, c*t^(-1/3))) <= 1.5*c*n^(2/3)

claim sums.chain-of-neighbours
  for n in natural, eps, delta, P(int) in real
  given eps >= 0 and delta >= 0
  given forall t in 1..n: P(t) <= exp(eps)*P(t - 1) + delta
  show P(n) <= exp(n*eps)*P(0) + n*exp((n - 1)*eps)*delta

claim sums.adjacent-hybrids
  for n in natural, accept(int), adv in real
  given n >= 1 and abs(accept(n) - accept(0)) >= adv
  show exists t in 1..n: abs(accept(t) - accept(t - 1)) >= adv/n

claim sums.count-short-terms
  for n, w in natural
  show sum(t in 0..w: 2^t*binomial(n, t)) <= (2*n + 1)^w

claim sums.chaining-scales
  for n in natural, dim in real
  given dim >= 1
  show sum(t in 1..n: 2^(-t)*sqrt(dim*t)) <= 1.7*sqrt(dim)

claim sums.moving-average-bias
  for n in natural, beta, G, mom(int), grad(int) in real
  given 0 < beta < 1 and mom(0) == 0
  given forall t in 1..n: abs(grad(t)) <= G and mom(t) == beta*mom(t - 1) + (1 - beta)*grad(t)
  show abs(mom(n)) <= (1 - beta^n)*G

claim sums.rank-below-log-size
  for t in DTree
  show eh_rank(t) <= log(answers(t))

claim sums.truncate-a-tree
  for t in DTree, h in natural
  show cut_off(t, h) <= (answers(t) - 1)/2^h

claim sums.swap-factors-one-by-one
  for n in natural, q(int), qhat(int), tau in real
  given forall t in 1..n: 0 <= q(t) <= 1 and 0 <= qhat(t) <= 1 and abs(q(t) - qhat(t)) <= tau
  show abs(product(t in 1..n: q(t)) - product(t in 1..n: qhat(t))) <= n*tau

claim sums.quadratic-progress
  for n in natural, c, excess(int) in real
  given n >= 1 and c > 0
  given forall t in 0..n: excess(t) > 0
  given forall t in 1..n: excess(t) <= excess(t - 1) - c*excess(t - 1)^2
  show excess(n) <= 1/(c*n)

claim sums.step-sizes-add-up.false
  for n in natural
  show sum(t in 1..n: 1/sqrt(t)) >= 2*sqrt(n) - 1.45
  expect refuted

claim sums.spread-the-confidence.false
  for n in natural, delta in real
  given 0 < delta < 1
  show sum(t in 1..n: delta/(3.9*t*ln(t + 1))) <= delta
  expect refuted

claim sums.any-steps.false
  for n in natural, sq(int), eta(int) in real
  given n >= 1
  given forall t in 1..n + 1: 0 <= sq(t) <= 1
  given forall t in 1..n: 0 < eta(n) <= eta(t)
  show sum(t in 1..n: (sq(t) - sq(t + 1))/eta(t)) <= 2/eta(n)
  expect refuted

claim sums.deltas-just-add.false
  for n in natural, eps, delta, P(int) in real
  given 0 < eps < 1 and 0 < delta < 1
  given forall t in 0..n: 0 <= P(t) <= 1
  given forall t in 1..n: P(t) <= exp(eps)*P(t - 1) + delta
  show P(n) <= exp(n*eps)*P(0) + n*delta
  expect refuted

claim sums.doubling-rounded.false
  for last in natural
  show sum(r in 0..last: 2^(r/2)) <= 3.41*2^(last/2)
  expect refuted

claim sums.size-from-rank.false
  for t in DTree
  show answers(t) <= 2^eh_rank(t)*(questions(t) + 1)
  expect refuted

claim sums.two-deviations.false
  for n in natural
  given n >= 20
  show sum(t in 0..n where t >= n/2 + sqrt(n): binomial(n, t))/2^n <= 0.03
  expect refuted

# ---------------------------------------------------------------------------------------------
# Finite probability

sort Inst
sort Arm
sort Rule

def is_law(P(Inst) in real) = (forall s in Inst: P(s) >= 0) and sum(s in Inst: P(s)) == 1
def divergence(P(Inst), Q(Inst) in real) = sum(s in Inst: P(s)*ln(P(s)/Q(s)))
def gibbs_pick(score(Arm) in real, temp in real, a in Arm) = exp(temp*score(a))/sum(b in Arm: exp(temp*score(b)))

context data
  for D(Inst) in real
  given forall s in Inst: D(s) >= 0
  given sum(s in Inst: D(s)) == 1
  def Ex(Z(Inst) in real) = sum(s in Inst: D(s)*Z(s))
  def Prob(ev(Inst) in bool) = sum(s in Inst: D(s)*[ev(s)])
end

context bandit
  for play(Arm), loss(Arm) in real
  given forall a in Arm: play(a) > 0
  given sum(a in Arm: play(a)) == 1
  def weighted_guess(drawn, a in Arm) = if drawn is a then loss(a)/play(a) else 0
end

claim prob.one-round-of-weights in bandit
  for eta in real
  given eta > 0 and (forall a in Arm: loss(a) >= 0)
  show ln(sum(a in Arm: play(a)*exp(-eta*loss(a))))/eta
    <= -sum(a in Arm: play(a)*loss(a)) + eta/2*sum(a in Arm: play(a)*loss(a)^2)

claim prob.estimate-is-unbiased in bandit
  for rival(Arm) in real
  show sum(drawn in Arm: play(drawn)*sum(a in Arm: rival(a)*weighted_guess(drawn, a))) == sum(a in Arm: rival(a)*loss(a))

claim prob.estimate-second-moment in bandit
  given forall a in Arm: 0 <= loss(a) <= 1
  show sum(drawn in Arm: play(drawn)*sum(a in Arm: play(a)*weighted_guess(drawn, a)^2)) <= count(arm in Arm: true)

claim prob.implicit-exploration-bias in bandit
  for gamma in real
  given gamma > 0 and (forall a in Arm: 0 <= loss(a) <= 1)
  show sum(a in Arm: play(a)*loss(a)) - sum(a in Arm: play(a)^2*loss(a)/(play(a) + gamma)) <= gamma*count(arm in Arm: true)

claim prob.split-arms-by-gap
  for pulls(Arm), deficit(Arm), cutoff, c, horizon in real
  given cutoff > 0 and c > 0 and sum(a in Arm: pulls(a)) == horizon
  given forall a in Arm: pulls(a) >= 0 and (deficit(a) > cutoff implies pulls(a) <= c/deficit(a)^2)
  show sum(a in Arm: deficit(a)*pulls(a)) <= cutoff*horizon + c*count(arm in Arm: true)/cutoff

claim prob.neighbouring-scores
  for score(Arm), score2(Arm), eps, sens in real, a in Arm
  given eps > 0 and sens > 0
  given forall b in Arm: abs(score(b) - score2(b)) <= sens
  show gibbs_pick(score, eps/(2*sens), a) <= exp(eps)*gibbs_pick(score2, eps/(2*sens), a)

claim prob.poor-outputs-are-rare
  for score(Arm), eps, slack in real, best in Arm
  given eps > 0
  show sum(a in Arm where score(a) <= score(best) - slack: gibbs_pick(score, eps/2, a)) <= count(arm in Arm: true)*exp(-eps*slack/2)

claim prob.pass-through-a-channel
  for P(Inst), Q(Inst), channel(Inst, Arm) in real
  given is_law(P) and is_law(Q)
  given forall s in Inst: (forall a in Arm: channel(s, a) >= 0) and sum(a in Arm: channel(s, a)) == 1
  show sum(a in Arm: abs(sum(s in Inst: (P(s) - Q(s))*channel(s, a)))) <= sum(s in Inst: abs(P(s) - Q(s)))

claim prob.private-means-stable
  for P(Inst), Q(Inst), stat(Inst), eps in real
  given is_law(P) and is_law(Q) and eps >= 0
  given forall s in Inst: P(s) <= exp(eps)*Q(s) and 0 <= stat(s) <= 1
  show sum(s in Inst: P(s)*stat(s)) - sum(s in Inst: Q(s)*stat(s)) <= 1 - exp(-eps)

claim prob.bad-set-of-privacy-loss
  for P(Inst), Q(Inst), eps, delta in real, out(Inst) in bool
  given is_law(P) and is_law(Q)
  given forall s in Inst: P(s) > 0 and Q(s) > 0
  given sum(s in Inst where ln(P(s)/Q(s)) > eps: P(s)) <= delta
  show sum(s in Inst where out(s): P(s)) <= exp(eps)*sum(s in Inst where out(s): Q(s)) + delta

claim prob.cover-point-is-good-enough in data
  for h(Inst), center(Inst), label(Inst) in bool, eps in real
  given Prob(fun s in Inst: h(s) != center(s)) <= eps/7
  show abs(Prob(fun s in Inst: h(s) != label(s)) - Prob(fun s in Inst: center(s) != label(s))) <= eps/7

claim prob.undo-label-noise in data
  for h(Inst), label(Inst) in bool, eta in real
  given 0 <= eta < 1/2
  let noisy = Ex(fun s in Inst: if h(s) == label(s) then eta else 1 - eta)
  show Prob(fun s in Inst: h(s) != label(s)) == (noisy - eta)/(1 - 2*eta)

claim prob.query-is-a-correlation in data
  for phi(Inst, int) in real, label(Inst) in int
  given forall s in Inst: label(s) == 1 or label(s) == -1
  show Ex(fun s in Inst: phi(s, label(s)))
    == Ex(fun s in Inst: phi(s, 1) + phi(s, -1))/2 + Ex(fun s in Inst: label(s)*(phi(s, 1) - phi(s, -1)))/2

claim prob.margin-gives-weak-learner in data
  for vote(Rule), pred(Rule, Inst), label(Inst), theta in real
  given (forall h in Rule: vote(h) >= 0) and sum(h in Rule: vote(h)) == 1
  given forall s in Inst: label(s)*sum(h in Rule: vote(h)*pred(h, s)) >= theta
  show exists h in Rule: Ex(fun s in Inst: label(s)*pred(h, s)) >= theta

claim prob.vote-versus-random-rule in data
  for vote(Rule) in real, errs(Rule, Inst) in bool
  given (forall h in Rule: vote(h) >= 0) and sum(h in Rule: vote(h)) == 1
  show Prob(fun s in Inst: sum(h in Rule where errs(h, s): vote(h)) >= 1/2)
    <= 2*sum(h in Rule: vote(h)*Prob(fun s in Inst: errs(h, s)))

claim prob.plug-in-excess in data
  for eta(Inst), etahat(Inst) in real
  show Ex(fun s in Inst: abs(2*eta(s) - 1)*[(eta(s) >= 1/2) != (etahat(s) >= 1/2)])
    <= 2*sqrt(Ex(fun s in Inst: (eta(s) - etahat(s))^2))

claim prob.excess-loss-variance in data
  for h(Inst), best(Inst), label(Inst) in real
  given forall s in Inst: 0 <= h(s) <= 1 and 0 <= best(s) <= 1 and 0 <= label(s) <= 1
  let extra(s in Inst) = (h(s) - label(s))^2 - (best(s) - label(s))^2
  show Ex(fun s in Inst: extra(s)^2) - Ex(extra)^2 <= 4*Ex(fun s in Inst: (h(s) - best(s))^2)

claim prob.clipping-bias in data
  for grad(Inst), c in real
  given c > 0
  show abs(Ex(grad) - Ex(fun s in Inst: clipped(grad(s), c))) <= Ex(fun s in Inst: grad(s)^2)/(4*c)

claim prob.overlap-from-affinity
  for P(Inst), Q(Inst) in real
  given is_law(P) and is_law(Q)
  show sum(s in Inst: min(P(s), Q(s))) >= sum(s in Inst: sqrt(P(s)*Q(s)))^2/2

claim prob.one-noisy-step in data
  for grad(Inst), w, opt, eta, mu, G in real
  given eta > 0
  given Ex(grad)*(w - opt) >= mu*(w - opt)^2
  given Ex(fun s in Inst: grad(s)^2) <= G^2
  show Ex(fun s in Inst: (w - eta*grad(s) - opt)^2) <= (1 - 2*eta*mu)*(w - opt)^2 + eta^2*G^2

claim prob.shifted-test-error in data
  for Q(Inst) in real, wrong(Inst) in bool
  given is_law(Q) and (forall s in Inst: D(s) > 0)
  show sum(s in Inst where wrong(s): Q(s)) <= sqrt(Prob(wrong)*sum(s in Inst: Q(s)^2/D(s)))

claim prob.selected-rule-moment in data
  for dev(Rule, Inst), lam, sigma in real, chosen(Inst) in Rule
  given lam > 0
  given forall h in Rule: Ex(fun s in Inst: exp(lam*dev(h, s))) <= exp(lam^2*sigma^2/2)
  show Ex(fun s in Inst: dev(chosen(s), s)) <= ln(count(h in Rule: true))/lam + lam*sigma^2/2

claim prob.smooth-weights-limit-outliers in data
  for kappa, rate in real, dirty(Inst) in bool
  for m in natural
  given m == count(s in Inst: true)
  given kappa > 0 and (forall s in Inst: D(s) <= 1/(kappa*m))
  given count(s in Inst: dirty(s)) <= rate*m
  show Prob(dirty) <= rate/kappa

claim prob.signed-losses.false in bandit
  for eta in real
  given 0 < eta <= 1 and (forall a in Arm: abs(loss(a)) <= 1)
  show ln(sum(a in Arm: play(a)*exp(-eta*loss(a))))/eta
    <= -sum(a in Arm: play(a)*loss(a)) + eta/2*sum(a in Arm: play(a)*loss(a)^2)
  expect refuted

claim prob.forgot-the-normalizer.false
  for score(Arm), score2(Arm), eps in real, a in Arm
  given 0 < eps <= 1
  given forall b in Arm: abs(score(b) - score2(b)) <= 1
  show gibbs_pick(score, eps, a) <= exp(1.5*eps)*gibbs_pick(score2, eps, a)
  expect refuted

claim prob.vote-factor.false in data
  for vote(Rule) in real, errs(Rule, Inst) in bool
  given (forall h in Rule: vote(h) >= 0) and sum(h in Rule: vote(h)) == 1
  show Prob(fun s in Inst: sum(h in Rule where errs(h, s): vote(h)) > 1/2)
    <= 1.9*sum(h in Rule: vote(h)*Prob(fun s in Inst: errs(h, s)))
  expect refuted

claim prob.effective-arms.false in bandit
  show sum(a in Arm: play(a)/(play(a) + 0.01)) <= 25
  expect refuted

claim prob.pairwise-is-enough.false in data
  for U(Inst), V(Inst), W(Inst) in bool
  given Prob(fun s in Inst: U(s) and V(s)) <= Prob(U)*Prob(V)
  given Prob(fun s in Inst: U(s) and W(s)) <= Prob(U)*Prob(W)
  given Prob(fun s in Inst: V(s) and W(s)) <= Prob(V)*Prob(W)
  show Prob(fun s in Inst: U(s) and V(s) and W(s)) <= Prob(U)*Prob(V)*Prob(W)
  expect refuted

claim prob.through-a-middle-prior.false
  for P(Inst), Q(Inst), M(Inst) in real
  given is_law(P) and is_law(Q) and is_law(M)
  given forall s in Inst: P(s) > 0 and Q(s) > 0 and M(s) > 0
  show divergence(P, Q) <= 2*divergence(P, M) + 2*divergence(M, Q)
  expect refuted

claim prob.condition-on-good-event.false in data
  for fails(Inst), good(Inst) in bool
  given Prob(good) >= 0.9
  show Prob(fun s in Inst: fails(s) and good(s))/Prob(good) <= 1.11*Prob(fails)
  expect refuted

# ---------------------------------------------------------------------------------------------
# Boolean functions

def with_bit(y in Subset, a in Input, val in bool) in Subset =
  subset(fun b in Input: if b is a then val else has(y, b))
def cofactor(F in BooleanFunction, a in Input, val in bool) = tabulate(fun y in Subset: holds(F, with_bit(y, a, val)))
def infl(F in BooleanFunction, a in Input) =
  average(fun y in Subset: [holds(F, with_bit(y, a, true)) != holds(F, with_bit(y, a, false))])
def avg_sens(F in BooleanFunction) = sum(a in Input: infl(F, a))
def apart(F, G in BooleanFunction) = count(y in Subset: holds(F, y) != holds(G, y))/2^inputs
def density(F in BooleanFunction) = average(fun y in Subset: [holds(F, y)])
def both_of(F, G in BooleanFunction) = tabulate(fun y in Subset: holds(F, y) and holds(G, y))
def spectral_norm(F in BooleanFunction) = sum(S in Subset: abs(coefficient(F, S)))
def contained(S, J in Subset) = forall a in Input: has(S, a) implies has(J, a)
def bucket(F in BooleanFunction, J, R in Subset) =
  sum(S in Subset where (forall a in Input: has(J, a) implies (has(S, a) iff has(R, a))): coefficient(F, S)^2)

claim bool.difference-shifts-spectrum
  for F in BooleanFunction, S in Subset, a in Input
  given not has(S, a)
  show coefficient(cofactor(F, a, false), S) - coefficient(cofactor(F, a, true), S) == 2*coefficient(F, with_bit(S, a, true))

claim bool.average-out-one-input
  for F in BooleanFunction, S in Subset, a in Input
  show hat(fun y in Subset: (output(F, with_bit(y, a, true)) + output(F, with_bit(y, a, false)))/2, S)
    == (if has(S, a) then 0 else coefficient(F, S))

claim bool.error-of-the-low-part
  for F in BooleanFunction, deg in natural
  let low(y in Subset) = sum(S in Subset where card(S) <= deg: coefficient(F, S)*u(S, y))
  show average(fun y in Subset: (output(F, y) - low(y))^2) == Tail(F, deg)

claim bool.drop-the-small-coefficients
  for F in BooleanFunction, eps, M in real
  given eps > 0 and M > 0 and spectral_norm(F) <= M
  show sum(S in Subset where abs(coefficient(F, S)) < eps/(3*M): coefficient(F, S)^2) <= eps/3

claim bool.estimates-on-a-list
  for F in BooleanFunction, listed(Subset) in bool, est(Subset), eps, M in real
  given eps > 0 and M >= 1 and count(S in Subset: listed(S)) <= M
  given sum(S in Subset where not listed(S): coefficient(F, S)^2) <= eps/2
  given forall S in Subset: if listed(S) then abs(est(S) - coefficient(F, S)) <= sqrt(eps/(2*M)) else est(S) == 0
  show sum(S in Subset: (est(S) - coefficient(F, S))^2) <= eps

claim bool.zero-one-convention
  for F in BooleanFunction, S in Subset
  show hat(fun y in Subset: [holds(F, y)], S) == ([card(S) == 0] - coefficient(F, S))/2

claim bool.heavy-parity-predicts
  for F in BooleanFunction, S in Subset, gamma in real
  given coefficient(F, S) <= -2*gamma
  show count(y in Subset: output(F, y) == -u(S, y)) >= (1/2 + gamma)*2^inputs

claim bool.run-one-tree-then-another
  for F, G in BooleanFunction
  show dtd(both_of(F, G)) <= dtd(F) + dtd(G)

claim bool.relabel-the-leaves
  for F, G in BooleanFunction
  given forall y in Subset: output(F, y) + output(G, y) == 0
  show dtd(F) == dtd(G)

claim bool.stable-means-concentrated
  for F in BooleanFunction, m in natural
  given m >= 2
  let ns = 1/2 - sum(S in Subset: (1 - 2/m)^card(S)*coefficient(F, S)^2)/2
  show Tail(F, m) <= 2.32*ns

claim bool.smoothing-kills-the-tail
  for F in BooleanFunction, rho in real, deg in natural
  given 0 < rho < 1
  show sum(S in Subset where card(S) > deg: (rho^card(S)*coefficient(F, S))^2) <= rho^(2*deg + 2)

claim bool.few-influential-inputs
  for F in BooleanFunction, tau in real
  given tau > 0
  show count(a in Input: infl(F, a) >= tau) <= dtd(F)/tau

claim bool.weight-outside-a-junta
  for F in BooleanFunction, J in Subset
  show sum(S in Subset where not contained(S, J): coefficient(F, S)^2) <= sum(a in Input where not has(J, a): infl(F, a))

claim bool.biased-means-uninfluenced
  for F in BooleanFunction, a in Input
  show infl(F, a) <= 2*min(density(F), 1 - density(F))

claim bool.long-terms-rarely-fire
  for S, signs in Subset, terms, eps in real
  given terms >= 1 and eps > 0 and card(S) >= log(terms/eps)
  show average(fun y in Subset: [forall a in Input: has(S, a) implies has(y, a) == has(signs, a)]) <= eps/terms

claim bool.surviving-part-of-a-set
  for S in Subset, q in real
  given 0 <= q <= 1
  show under(q, fun r in Restriction: count(a in Input: has(S, a) and state(r, a) is Free)) == q*card(S)

claim bool.query-removes-its-influence
  for F in BooleanFunction, a in Input
  show (avg_sens(cofactor(F, a, true)) + avg_sens(cofactor(F, a, false)))/2 == avg_sens(F) - infl(F, a)

claim bool.split-a-bucket
  for F in BooleanFunction, J, R in Subset, a in Input
  given not has(J, a)
  let wider = with_bit(J, a, true)
  show bucket(F, J, R) == bucket(F, wider, with_bit(R, a, true)) + bucket(F, wider, with_bit(R, a, false))

claim bool.wrong-parity-is-a-coin
  for S, R in Subset
  given exists a in Input: has(S, a) and not has(R, a)
  show 2*count(y in Subset: u(S, y) != u(R, y)) == 2^inputs

claim bool.norm-of-a-branching
  for F in BooleanFunction, a in Input
  show spectral_norm(F) <= spectral_norm(cofactor(F, a, true)) + spectral_norm(cofactor(F, a, false))

claim bool.inherit-concentration
  for F, G in BooleanFunction, t, eps in real
  given Tail(G, t) <= eps/4 and apart(F, G) <= eps/16
  show Tail(F, t) <= eps

claim bool.no-tiny-coefficients
  for F in BooleanFunction, S in Subset
  given abs(coefficient(F, S)) < 2^(-dtd(F))
  show coefficient(F, S) == 0

claim bool.a-low-set-stands-out
  for F in BooleanFunction, deg in natural, M in real
  given M > 0 and L1(F, deg) <= M and Tail(F, deg) <= 0.3
  show exists S in Subset: card(S) <= deg and abs(coefficient(F, S)) >= 0.7/M

claim bool.tail-moves-with-distance.false
  for F, G in BooleanFunction, deg in natural
  show Tail(F, deg) <= Tail(G, deg) + 3*apart(F, G)
  expect refuted

claim bool.and-costs-one-question.false
  for F, G in BooleanFunction
  show dtd(both_of(F, G)) <= max(dtd(F), dtd(G)) + 1
  expect refuted

claim bool.shallow-trees-read-little.false
  for F in BooleanFunction
  show count(a in Input: infl(F, a) > 0) <= 2*dtd(F)
  expect refuted

claim bool.relevant-shows-at-low-degree.false
  for F in BooleanFunction, a in Input
  given infl(F, a) > 0
  show exists S in Subset: has(S, a) and card(S) <= 4 and coefficient(F, S) != 0
  expect refuted

claim bool.norm-from-sensitivity.false
  for F in BooleanFunction
  show spectral_norm(F) <= 3 + 2*avg_sens(F)
  expect refuted

claim bool.survival-from-sensitivity.false
  for F in BooleanFunction, q in real
  given 0 < q <= 1/10
  show stays_deep(F, q, 1) <= q*avg_sens(F)
  expect refuted

claim bool.nearly-linear-is-shallow.false
  for F in BooleanFunction
  given Tail(F, 1) <= 0.01
  show dtd(F) <= 6
  expect refuted

# ---------------------------------------------------------------------------------------------
# Read-once formulas

def covar(a, b in node) = E[a*b] - E[a]*E[b]
def varof(a in node) = E[a^2] - E[a]^2
def pair_score(v, w in variable) = E[f*(x(v) - p(v))*(x(w) - p(w))]
def support_size(a in node) = count(v in variable: x(v) is a or feeds(x(v), a))
def products_above(v in variable) = count(a in node: is_mul(a) and feeds(x(v), a))

claim ro.mean-after-setting-a-bit
  show E[at(f, fix(point, i, false))] == E[f] - covar(f, x(i))/(1 - p(i))

claim ro.gain-of-a-stump
  let beta = covar(f, x(i))/varof(x(i))
  show E[(f - E[f] - beta*(x(i) - p(i)))^2] == varof(f) - beta*covar(f, x(i))

claim ro.pair-signal-is-detectable
  for tau in real
  given tau > 0 and abs(C(i)) >= tau and abs(C(j)) >= tau
  given abs(pair_score(i, j)) < tau^2
  show is_lin(g(i,j))

claim ro.large-product-has-large-factors
  for a in node, eps in real
  given is_mul(parent(a)) and E[parent(a)] >= 1 - eps
  show E[a] >= 1 - eps

claim ro.rank-one-corners
  for y in assignment
  given is_mul(g(i,j))
  let corner(s, t in bool) = at(g(i,j), fix(fix(y, i, s), j, t))
  show corner(true, true)*corner(false, false) == corner(true, false)*corner(false, true)

claim ro.few-heavy-wires
  for a in node, tau in real
  given is_lin(a) and tau > 0
  show count(b in node: b is not f and parent(b) is a and abs(weight(b)) >= tau) <= 1/tau

claim ro.wrong-mean-for-one-bit
  for q in real
  let shifted = E[q*at(f, fix(point, i, true)) + (1 - q)*at(f, fix(point, i, false))]
  show abs(shifted - E[f]) <= abs(q - p(i))

claim ro.prune-below-a-weak-gate
  for a, b in node, tau in real
  given feeds(a, b) and E[abs(d(f, b))] <= tau
  show E[abs(d(f, a))] <= tau

claim ro.freeze-a-subformula
  for a in node
  show E[abs(d(f, a)*(a - E[a]))] <= sqrt(varof(a))

claim ro.slope-ignores-what-is-inside
  for a in node
  given feeds(x(i), a)
  show E[d(f, a)*x(i)] == p(i)*E[d(f, a)]

claim ro.regress-on-a-gate
  for a in node
  show covar(f, a) == E[d(f, a)]*varof(a)

claim ro.ignore-two-sticky-bits
  for eps in real
  given p(i) <= eps/7 and p(j) >= 1 - eps/7
  show E[abs(f - at(f, fix(fix(point, i, false), j, true)))] <= 2*eps/7

claim ro.loss-against-random-labels
  for h(assignment) in real
  show E[f*(1 - h(point))^2 + (1 - f)*h(point)^2] == E[(f - h(point))^2] + E[f*(1 - f)]

claim ro.threshold-the-hypothesis
  for h(assignment), eps in real
  given E[abs(h(point) - f)] <= eps/2
  show E[if h(point) >= 1/2 then 1 - f else f] <= E[min(f, 1 - f)] + eps

claim ro.sibling-variances-add
  for a, b in node, s, t in real
  given a is not b and a is not f and b is not f and parent(a) is parent(b)
  show E[(s*a + t*b)^2] - E[s*a + t*b]^2 == s^2*varof(a) + t^2*varof(b)

claim ro.correlation-locates-a-variable
  for a in node
  given is_lin(a) and covar(a, x(i)) != 0
  show feeds(x(i), a)

claim ro.product-splits-the-support
  given is_mul(g(i,j))
  show support_size(g(i,j)) == support_size(branch(i,j)) + support_size(branch(j,i))

claim ro.slope-from-an-estimate
  for guess, tau in real
  given 0.1 <= p(i) <= 0.9 and abs(guess - covar(f, x(i))) <= tau
  show abs(guess/(p(i)*(1 - p(i))) - E[d(f, x(i))]) <= 11.2*tau

claim ro.triple-needs-products
  given E[f*(x(i) - p(i))*(x(j) - p(j))*(x(k) - p(k))] != 0
  show is_mul(g(i,j)) and is_mul(g(j,k)) and is_mul(g(i,k))

claim ro.back-through-a-product
  given is_mul(g(i,j))
  show E[d(f, branch(i,j))] == E[d(f, g(i,j))]*E[branch(j,i)]

claim ro.light-wire-light-variable
  show abs(covar(f, x(i))) <= abs(weight(x(i)))/4

claim ro.summands-share-the-range
  given is_lin(g(i,j))
  show abs(d(f, x(i))) + abs(d(f, x(j))) <= 1

claim ro.read-the-sign-from-a-correlation
  for y in assignment
  given covar(f, x(i)) < 0
  show at(f, fix(y, i, true)) <= at(f, fix(y, i, false))

claim ro.any-two-share-the-range.false
  given p(i) == 1/2 and p(j) == 1/2
  show abs(d(f, x(i))) + abs(d(f, x(j))) <= 1.5
  expect refuted

claim ro.variance-shrinks-upward.false
  for a in node
  given is_mul(a)
  show varof(f) <= 10*varof(a)
  expect refuted

claim ro.few-decisive-variables.false
  show count(v in variable: E[abs(d(f, x(v)))] >= 0.9) <= 12
  expect refuted

claim ro.each-product-halves.false
  given forall v in variable: p(v) == 1/2
  given products_above(i) >= 5
  show E[abs(d(f, x(i)))] <= 1/4
  expect refuted

claim ro.pair-signal-from-singles.false
  show abs(pair_score(i, j)) <= 200*abs(C(i)*C(j))
  expect refuted

claim ro.variance-of-a-product.false
  given is_mul(g(i,j))
  show varof(g(i,j)) <= 2*(varof(branch(i,j))*E[branch(j,i)]^2 + varof(branch(j,i))*E[branch(i,j)]^2)
  expect refuted

claim ro.range-from-variance.false
  for y, z in assignment
  given forall v in variable: 0.4 <= p(v) <= 0.6
  show abs(at(f, y) - at(f, z)) <= 15*sqrt(varof(f))
  expect refuted

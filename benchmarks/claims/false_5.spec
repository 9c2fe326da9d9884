rocheck 1

# False claims, the fifth batch.
# Each sharpens a textbook fact, or drops one of its hypotheses. They are model-written.

import definitions
import circuits
import probability
import concentration
import influences
import noise_stability

sort Omega
sort Event
sort Side

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
end

def Mean(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def factorial(n in int) in int = if n <= 0 then 1 else n*factorial(n - 1)

claim false5.exp-cubic
  for y in real
  given 0 <= y <= 3
  show exp(y) <= 1 + y + y^2/2 + 0.428*y^3
  expect refuted

claim false5.kl-chernoff
  for q, eps in real
  given 0 < q and 0 < eps <= 1 and (1 + eps)*q < 1
  show (1 + eps)*q*ln(1 + eps) + (1 - (1 + eps)*q)*ln((1 - (1 + eps)*q)/(1 - q)) >= 0.39*q*eps^2
  expect refuted

claim false5.vc-sample
  for eps, k, m in real
  given 0 < eps < 1 and k >= 1
  given m >= 100*k/eps
  show (exp(1)*m/k)^k*exp(-eps*m/2) <= 1
  expect refuted

claim false5.slow-growth
  for n in natural
  given n >= 16
  show ln(n)^ln(ln(n)) >= n^(1/20)
  expect refuted

claim false5.ucb
  for a, b, y in real
  given a >= 0 and b >= 0 and y >= 0
  given y <= a*sqrt(y) + b
  show y <= a^2 + 1.9*b
  expect refuted

claim false5.softmax-three
  for a, b, c, eta in real
  given eta > 0
  show ln(exp(eta*a) + exp(eta*b) + exp(eta*c))/eta <= max(a, b, c) + 1.0986/eta
  expect refuted

claim false5.whole-window
  for n in natural
  given n >= 1
  show n^3/1.01^n <= 1364000
  expect refuted

claim false5.walk
  for n in natural
  given n >= 1
  show sum(t in 0..n: binomial(n, t)*abs(2*t - n))/2^n >= 0.7*sqrt(n) + ln(n)/10 - n/1000
  expect refuted

claim false5.birthday
  for n, m in natural
  given 1 <= m <= n and m^2 <= 1.39*n and m >= 10
  show product(t in 1..m - 1: 1 - t/n) >= 1/2
  expect refuted

claim false5.double-harmonic
  for n in natural
  show sum(s in 1..n: sum(t in 1..n: 1/(s + t))) <= 1.38*n
  expect refuted

claim false5.carleman
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) > 0
  show sum(t in 1..n: product(s in 1..t: a(s))^(1/t)) <= 1.8*sum(t in 1..n: a(t))
  expect refuted

claim false5.chebyshev-sum
  for n in natural, a(int), b(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1 and 0 <= b(t) <= 1
  given forall s, t in 1..n: s <= t implies a(s) <= a(t)
  show sum(t in 1..n: a(t))*sum(t in 1..n: b(t)) <= n*sum(t in 1..n: a(t)*b(t)) + 100
  expect refuted

claim false5.self-bounding
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1
  show sum(t in 1..n: a(t)/(1 + sum(s in 1..t: a(s)))) <= 5
  expect refuted

claim false5.leader
  for n in natural, a(int) in real
  given forall t in 1..n: abs(a(t)) <= 1
  show sum(t in 1..n: [a(t)*sum(s in 1..t - 1: a(s)) < 0]) <= 3*sqrt(n)
  expect refuted

claim false5.poisson-median
  for n in natural
  given n >= 1
  show sum(t in 0..n: n^t/factorial(t)) >= 0.52*exp(n)
  expect refuted

claim false5.convex-sequence
  for n in natural, a(int) in real
  given a(0) == 0 and a(n) == 0
  given forall t in 1..n - 1: abs(a(t + 1) - 2*a(t) + a(t - 1)) <= 1
  show forall t in 0..n: a(t) <= 3*n
  expect refuted

claim false5.pairwise in space
  for A(Omega), B(Omega), D(Omega) in bool
  given probability(w, fun o in Omega: A(o) and B(o)) == probability(w, A)*probability(w, B)
  given probability(w, fun o in Omega: A(o) and D(o)) == probability(w, A)*probability(w, D)
  given probability(w, fun o in Omega: B(o) and D(o)) == probability(w, B)*probability(w, D)
  show probability(w, fun o in Omega: A(o) and B(o) and D(o)) == probability(w, A)*probability(w, B)*probability(w, D)
  expect refuted

claim false5.uncorrelated in space
  for X(Omega), Y(Omega) in real
  given covariance(w, X, Y) == 0
  show variance(w, fun o in Omega: X(o)*Y(o)) >= variance(w, X)*variance(w, Y)
  expect refuted

claim false5.median-mean in space
  for X(Omega), m in real
  given probability(w, fun o in Omega: X(o) >= m) >= 1/2
  given probability(w, fun o in Omega: X(o) <= m) >= 1/2
  show (expectation(w, X) - m)^2 <= 0.98*variance(w, X)
  expect refuted

claim false5.maximum in space
  for X(Event, Omega) in real, M(Omega) in real
  given forall h in Event: sum(o in Omega: w(o)*X(h, o)^2) <= 1
  given forall o in Omega: exists h in Event: M(o) == X(h, o)
  show sum(o in Omega: w(o)*M(o)) <= 3
  expect refuted

claim false5.simpson in space
  for A(Omega), B(Omega), G(Omega) in bool
  let rate(c(Omega) in bool) = probability(w, fun o in Omega: c(o) and A(o))/probability(w, c)
  given forall o in Omega: w(o) > 0
  given forall a, b in bool: exists o in Omega: B(o) == a and G(o) == b
  given rate(fun o in Omega: B(o) and G(o)) > rate(fun o in Omega: not B(o) and G(o))
  given rate(fun o in Omega: B(o) and not G(o)) > rate(fun o in Omega: not B(o) and not G(o))
  show rate(B) >= rate(fun o in Omega: not B(o))
  expect refuted

claim false5.mutual-information
  for J(Omega, Side) in real
  let row(o in Omega) = sum(s in Side: J(o, s))
  let column(s in Side) = sum(o in Omega: J(o, s))
  given forall o in Omega, s in Side: J(o, s) > 0
  given sum(o in Omega, s in Side: J(o, s)) == 1
  show sum(o in Omega, s in Side: J(o, s)*ln(J(o, s)/(row(o)*column(s)))) <= 2
  expect refuted

claim false5.kl-triangle in space
  for v(Omega), r(Omega) in real
  given is_distribution(v) and is_distribution(r)
  given forall o in Omega: w(o) > 0 and v(o) > 0 and r(o) > 0
  show sum(o in Omega: w(o)*ln(w(o)/r(o))) <= 10*(sum(o in Omega: w(o)*ln(w(o)/v(o))) + sum(o in Omega: v(o)*ln(v(o)/r(o))))
  expect refuted

claim false5.sample-deviation
  for w(Finite), X(Finite) in real, m in natural
  given m >= 1 and is_distribution(w) and (forall o in Finite: 0 <= X(o) <= 1)
  show sample_mean(m, w, fun s in Draws: abs(sample_total(m, X, s)/m - expectation(w, X))) <= 2/m
  expect refuted

claim false5.bonferroni in space
  for bad(Event, Omega) in bool
  given forall h in Event: sum(o in Omega where bad(h, o): w(o)) >= 1/10
  given count(h in Event: true) >= 50
  show exists o in Omega: count(h in Event: bad(h, o)) >= 6
  expect refuted

claim false5.stable-majority
  for F in BooleanFunction
  given Mean(F) == 0 and (forall a in Input: influence(F, a) <= 0.3)
  show stability(F, 1/2) <= 1/3
  expect refuted

claim false5.sensitivity-average
  for F in BooleanFunction, y in Subset
  show sensitivity(F, y) <= 10*total_influence(F) + 8
  expect refuted

claim false5.sparsity
  for F in BooleanFunction
  show count(S in Subset: coefficient(F, S) != 0) <= 2^(dtd(F) + 2)
  expect refuted

claim false5.level-two
  for F in BooleanFunction
  show sum(S in Subset where card(S) == 2: abs(coefficient(F, S))) <= 4
  expect refuted

claim false5.degree-variables
  for F in BooleanFunction
  given degree_at_most(F, 4)
  show count(a in Input: influence(F, a) > 0) <= 12
  expect refuted

claim false5.harris
  for F, G in BooleanFunction
  given is_monotone(F) and is_monotone(G)
  show average(fun y in Subset: output(F, y)*output(G, y)) - Mean(F)*Mean(G) >= sum(a in Input: influence(F, a)*influence(G, a))/2
  expect refuted

claim false5.bonami
  for c(Input) in real
  let line(y in Subset) = sum(a in Input: if has(y, a) then -c(a) else c(a))
  show average(fun y in Subset: line(y)^4) <= 2.8*average(fun y in Subset: line(y)^2)^2
  expect refuted

claim false5.monotone-influence
  for F in BooleanFunction
  given is_monotone(F)
  show total_influence(F) <= 4
  expect refuted

claim false5.deep-influence
  given forall v in variable: p(v) == 1/2
  given forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  show E[abs(d(f, x(i)))] >= 1/10^4
  expect refuted

claim false5.pair-sums
  show sum(a in variable, b in variable where a is not b: abs(T(a, b))) <= 1
  expect refuted

claim false5.entropy-mean
  given 1/4 <= E[f] <= 3/4
  given forall v in variable: p(v) <= 1/100
  given forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  given forall v in variable: C(v) > 0
  show count(v in variable: true) <= 60
  expect refuted

claim false5.tail
  show Pr[abs(f - E[f]) >= 1/4] <= 15*(E[f*f] - E[f]^2)
  expect refuted

claim false5.three-covariances
  show abs(C(i)*C(j)*C(k)) <= 1/720
  expect refuted

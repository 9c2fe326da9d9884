rocheck 1

# False claims, the seventh batch.
# Each sharpens a textbook fact, or drops one of its hypotheses. They are model-written.

import definitions
import circuits
import probability
import samples
import concentration
import influences
import noise_stability

sort Omega
sort H

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
end

def Mean(h in BooleanFunction) = average(fun y in Subset: output(h, y))
def fact(n in int) in int = if n <= 0 then 1 else n*fact(n - 1)
def newton(n in int) in real = if n <= 0 then 1 else newton(n - 1) + 1/max(newton(n - 1), 1)
datatype List = Nil | Cons(head in real, tail in List)
def length(s in List) in int = match s case Nil: 0 case Cons(h, r): 1 + length(r) end
def total(s in List) in real = match s case Nil: 0 case Cons(h, r): h + total(r) end
def squares(s in List) in real = match s case Nil: 0 case Cons(h, r): h^2 + squares(r) end

claim false7.log-quadratic
  for y in real
  given y >= -0.69
  show ln(1 + y) >= y - y^2
  expect refuted

claim false7.chernoff-lower
  for u in real
  given 0 < u < 1
  show -u - (1 - u)*ln(1 - u) <= -u^2/1.999
  expect refuted

claim false7.entropy-parabola
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) <= (4*q*(1 - q))^0.73
  expect refuted

claim false7.solve-log
  for a, y in real
  given a >= 1 and y >= 1.3*a*ln(a) and y >= 1
  show y >= a*ln(y)
  expect refuted

claim false7.power-beats
  for n in natural
  given n >= 2
  show 1.001^n <= n^150
  expect refuted

claim false7.bernoulli-reverse
  for y in real, n in natural
  given 0 <= y and n*y <= 1.26
  show (1 + y)^n <= 1 + 2*n*y
  expect refuted

claim false7.bretagnolle
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show abs(q - r) <= 1 - exp(-q*ln(q/r) - (1 - q)*ln((1 - q)/(1 - r)))/2 - 1/1000
  expect refuted

claim false7.shapiro
  for a, b, c, e in real
  given a > 0 and b > 0 and c > 0 and e > 0
  show a/(a + b + e) + b/(a + b + c) + c/(b + c + e) + e/(a + c + e) <= 1.999
  expect refuted

claim false7.root-sum
  for n in natural
  given n >= 1
  show sum(t in 1..n: 1/sqrt(t)) >= 2*sqrt(n) - 1.45
  expect refuted

claim false7.factorial
  for n in natural
  given n >= 1
  show fact(n) >= 2.51*sqrt(n)*(n/exp(1))^n
  expect refuted

claim false7.root-growth
  for n in natural
  show newton(n)^2 <= 2*n + 5
  expect refuted

claim false7.arithmetic-geometric
  for n in natural, r in real
  given 0 < r < 1
  show sum(t in 1..n: t*r^t) <= 50/(1 - r)
  expect refuted

claim false7.potential
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1
  show sum(t in 1..n: a(t)/(1 + sum(s in 1..t: a(s)))) <= 4
  expect refuted

claim false7.two-moments
  for n in natural, a(int) in real
  given sum(t in 1..n: a(t)) == 0 and sum(t in 1..n: a(t)^2) == 1
  show sum(t in 1..n: a(t)^3) <= 0.8
  expect refuted

claim false7.abel
  for n in natural, a(int), b(int) in real
  given forall t in 1..n: abs(sum(s in 1..t: a(s))) <= 1
  given forall t in 1..n: 0 <= b(t) <= 1
  show sum(t in 1..n: a(t)*b(t)) <= 9
  expect refuted

claim false7.gronwall
  for n in natural, a(int) in real
  given forall t in 0..n: 0 <= a(t) <= 1 + sum(s in 0..t - 1: a(s))/100
  show a(n) <= 2 + n/50
  expect refuted

claim false7.product-exp
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t) <= 1/2
  show product(t in 1..n: 1 - a(t)) >= exp(-1.38*sum(t in 1..n: a(t)))
  expect refuted

claim false7.list-norms
  for s in List
  show total(s)^2 <= 40*squares(s)
  expect refuted

claim false7.kurtosis in space
  for X(Omega) in real
  given expectation(w, X) == 0 and sum(o in Omega: w(o)*X(o)^2) == 1
  given sum(o in Omega: w(o)*X(o)^4) <= 3
  show probability(w, fun o in Omega: X(o) > 0) >= 0.17
  expect refuted

claim false7.gruss in space
  for X(Omega), Y(Omega) in real
  given forall o in Omega: 0 <= X(o) <= 1 and 0 <= Y(o) <= 1
  show abs(covariance(w, X, Y)) <= 0.2499
  expect refuted

claim false7.kantorovich in space
  for X(Omega) in real
  given forall o in Omega: 1 <= X(o) <= 4
  show expectation(w, X)*sum(o in Omega: w(o)/X(o)) <= 1.56
  expect refuted

claim false7.hellinger-kl in space
  for v(Omega) in real
  given is_distribution(v) and (forall o in Omega: w(o) > 0 and v(o) > 0)
  show sum(o in Omega: w(o)*ln(w(o)/v(o))) <= 30*sum(o in Omega: (sqrt(w(o)) - sqrt(v(o)))^2)
  expect refuted

claim false7.screening in space
  for A1(Omega), A2(Omega), A3(Omega) in bool
  let both(o in Omega) = A1(o) and A2(o)
  given probability(w, both) == probability(w, A1)*probability(w, A2)
  given probability(w, fun o in Omega: A1(o) and A3(o)) == probability(w, A1)*probability(w, A3)
  show probability(w, fun o in Omega: both(o) and A3(o)) <= probability(w, A1)*probability(w, fun o in Omega: A2(o) and A3(o)) + 1/10
  expect refuted

claim false7.hoeffding-three
  for w(Finite), X(Finite), eps in real, m in natural
  given is_distribution(w) and m >= 1 and eps > 0 and (forall o in Finite: 0 <= X(o) <= 1)
  show sample_chance(m, w, fun s in Draws: sample_total(m, X, s) >= m*(expectation(w, X) + eps)) <= exp(-3*m*eps^2)
  expect refuted

claim false7.unseen in space
  for m in natural
  given m >= 1
  show sum(o in Omega: w(o)*(1 - w(o))^m) <= 5/sqrt(m)
  expect refuted

claim false7.layer-cake in space
  for X(Omega) in real
  given forall o in Omega: X(o) >= 0
  given forall z in Omega: X(z)*probability(w, fun o in Omega: X(o) >= X(z)) <= 1
  show expectation(w, X) <= 4
  expect refuted

claim false7.minimax in space
  for loss(H, Omega) in real
  given forall h in H, o in Omega: 0 <= loss(h, o) <= 1
  given forall o in Omega: exists h in H: loss(h, o) == 0
  show exists h in H: sum(o in Omega: w(o)*loss(h, o)) <= 0.85
  expect refuted

claim false7.degree-one
  for F in BooleanFunction
  given is_monotone(F) and Mean(F) == 0
  show sum(S in Subset where card(S) == 1: coefficient(F, S)^2) >= 0.6
  expect refuted

claim false7.monotone-root
  for F in BooleanFunction
  given is_monotone(F) and inputs >= 5
  show total_influence(F) <= 0.79*sqrt(inputs) + 0.1
  expect refuted

claim false7.talagrand
  for F in BooleanFunction
  show total_influence(F) <= 3*average(fun y in Subset: sqrt(sensitivity(F, y)))
  expect refuted

claim false7.tail-markov
  for F in BooleanFunction, m in natural
  given m >= 4
  show Tail(F, m) <= total_influence(F)/(m + 2)
  expect refuted

claim false7.largest-coefficient
  for F in BooleanFunction
  show exists S in Subset: abs(coefficient(F, S)) >= 1/20
  expect refuted

claim false7.noise-influence
  for F in BooleanFunction, delta in real
  given 0 < delta < 1/2
  show noise_sensitivity(F, delta) <= 2*sqrt(delta)
  expect refuted

claim false7.real-bonami
  for e(Subset) in real
  given forall S in Subset: card(S) > 1 implies hat(e, S) == 0
  show average(fun y in Subset: e(y)^4) <= 2.4*average(fun y in Subset: e(y)^2)^2
  expect refuted

claim false7.dnf-influence
  for C in Circuit
  given depth(C) == 2
  show total_influence(computes(C)) <= 3
  expect refuted

claim false7.sensitive-point
  for F in BooleanFunction, y in Subset
  show sensitivity(F, y) <= 5*total_influence(F) + 3
  expect refuted

claim false7.covariance-total
  given forall v in variable: 1/4 <= p(v) <= 3/4
  show sum(v in variable: abs(C(v))) <= 0.6
  expect refuted

claim false7.slope-mean
  given forall v in variable: p(v) == 1/2
  given forall a in node: abs(weight(a)) >= 1/3
  show E[abs(d(f, x(i)))] >= 1/10^6
  expect refuted

claim false7.linear-share
  show sum(v in variable: C(v)^2/(p(v)*(1 - p(v)))) >= (E[f*f] - E[f]^2)/50
  expect refuted

claim false7.gate-variance
  for a, b in node
  given feeds(a, b)
  show E[b*b] - E[b]^2 <= E[a*a] - E[a]^2 + 0.249
  expect refuted

claim false7.gate-counts
  show count(a in node: is_lin(a)) <= count(v in variable: true) + 20
  expect refuted

claim false7.third-moment
  show abs(E[(f - E[f])^3]) <= 0.096
  expect refuted

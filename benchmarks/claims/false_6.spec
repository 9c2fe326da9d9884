rocheck 1

# False claims, the sixth batch.
# Each sharpens a textbook fact, or drops one of its hypotheses. They are model-written.

import definitions
import circuits
import probability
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
def xor(y, z in Subset) in Subset = subset(fun b in Input: not (has(y, b) iff has(z, b)))
datatype Tree = Leaf | Fork(left, right in Tree)
def leaves(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): leaves(a) + leaves(b) end
def rank(t in Tree) in int =
  match t case Leaf: 0 case Fork(a, b): if rank(a) == rank(b) then rank(a) + 1 else max(rank(a), rank(b)) end
def paths(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): paths(a) + paths(b) + leaves(a) + leaves(b) end

claim false6.entropy-lipschitz
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show abs(q*ln(q) - r*ln(r)) <= 50*abs(q - r)
  expect refuted

claim false6.bernstein-mgf
  for s in real
  given 0 < s < 3
  show exp(s) - 1 - s <= s^2/(2*(1 - s/3.001))
  expect refuted

claim false6.kearns-saul
  for q, s in real
  given 0 < q < 1/100 and s > 0
  show q*exp(s*(1 - q)) + (1 - q)*exp(-s*q) <= exp(10*q*s^2)
  expect refuted

claim false6.doubling
  for n in natural
  given n >= 1
  show sum(t in 0..floor(log(n)): sqrt(2^t)) <= 3.41*sqrt(n)
  expect refuted

claim false6.tuned-rate
  for N, L, eta in real
  given N >= 2 and L > 0 and eta == min(1/2, sqrt(ln(N)/L))
  show eta*L + ln(N)/eta <= 2*sqrt(L*ln(N)) + 1.99*ln(N)
  expect refuted

claim false6.three-way
  for a, b, c in real
  given a >= 0 and b >= 0 and c >= 0 and a + b + c == 1
  show a^2*b + b^2*c + c^2*a <= 0.148
  expect refuted

claim false6.sphere
  for a, b, c in real
  given a^2 + b^2 + c^2 == 1
  show a*b + b*c <= 0.707
  expect refuted

claim false6.sauer-sharp
  for n, m in natural
  given 1 <= m and 2*m <= n
  show sum(t in 0..m: binomial(n, t)) <= 10*binomial(n, m)
  expect refuted

claim false6.binomial-mean
  for n in natural, q in real
  given n >= 2 and 1/n < q < 1
  show sum(t in 0..n where t >= n*q: binomial(n, t)*q^t*(1 - q)^(n - t)) >= 0.26
  expect refuted

claim false6.noisy-steps
  for n in natural, e(int) in real
  given e(1) <= 1
  given forall t in 1..n: 0 <= e(t + 1) <= (1 - 1/t)*e(t) + 1/t^2
  show n*e(n + 1) <= 6
  expect refuted

claim false6.unit-vector
  for n in natural, a(int) in real
  given sum(t in 1..n: a(t)^2) == 1
  show sum(t in 1..n: a(t)/sqrt(t)) <= 2.5
  expect refuted

claim false6.hilbert
  for n in natural, a(int) in real
  show sum(s in 1..n, t in 1..n: a(s)*a(t)/(s + t)) <= 1.8*sum(t in 1..n: a(t)^2)
  expect refuted

claim false6.decreasing-terms
  for n in natural, a(int) in real
  given forall t in 1..n: 0 <= a(t + 1) <= a(t)
  given sum(t in 1..n: a(t)) <= 1
  show sum(t in 1..n: t*a(t)^2) <= 1 and sum(t in 1..n: sqrt(a(t)/t)) <= 2.2
  expect refuted

claim false6.wirtinger
  for n in natural, a(int) in real
  given a(0) == 0
  show sum(t in 1..n: a(t)^2) <= 0.39*(n + 1)^2*sum(t in 1..n: (a(t) - a(t - 1))^2)
  expect refuted

claim false6.experts
  for n in natural, loss(int, H) in real
  given forall t in 1..n, h in H: 0 <= loss(t, h) <= 1
  show exists h in H: sum(t in 1..n: loss(t, h)) <= sum(t in 1..n: [forall e in H: loss(t, e) > 0]) + 0.9*n
  expect refuted

claim false6.tree-rank
  for t in Tree
  show paths(t) <= 20*leaves(t)*(rank(t) + 1)
  expect refuted

claim false6.bhatia in space
  for X(Omega) in real
  given forall o in Omega: abs(X(o)) <= 1
  given expectation(w, X) == 0
  show sum(o in Omega: w(o)*X(o)^3) <= 0.2499
  expect refuted

claim false6.sub-gaussian in space
  for X(Omega), s in real
  given forall o in Omega: abs(X(o)) <= 1
  given expectation(w, X) == 0 and 0 <= s <= 1
  show sum(o in Omega: w(o)*exp(s*X(o))) <= exp(0.7*s^2*variance(w, X))
  expect refuted

claim false6.correlation in space
  for X(Omega), Y(Omega), Z(Omega) in real
  given variance(w, X) == 1 and variance(w, Y) == 1 and variance(w, Z) == 1
  given covariance(w, X, Y) >= 0.7 and covariance(w, Y, Z) >= 0.7
  show covariance(w, X, Z) >= 0
  expect refuted

claim false6.dice in space
  for X(Omega), Y(Omega), Z(Omega) in real
  given probability(w, fun o in Omega: X(o) > Y(o)) >= 0.65
  given probability(w, fun o in Omega: Y(o) > Z(o)) >= 0.65
  show probability(w, fun o in Omega: Z(o) > X(o)) <= 0.6
  expect refuted

claim false6.fano in space
  for top in Omega
  given forall o in Omega: 0 < w(o) <= w(top)
  show -sum(o in Omega: w(o)*log(w(o))) <= 1 + 8*log(1/w(top))
  expect refuted

claim false6.reverse-pinsker in space
  for v(Omega) in real
  given is_distribution(v) and (forall o in Omega: w(o) > 0 and w(o)/2 <= v(o) <= 2*w(o))
  show sum(o in Omega: w(o)*ln(w(o)/v(o))) <= 0.23
  expect refuted

claim false6.chung-erdos in space
  for bad(H, Omega) in bool
  given forall h, e in H: h is not e implies sum(o in Omega where bad(h, o) and bad(e, o): w(o)) <= 1/100
  show sum(h in H: sum(o in Omega where bad(h, o): w(o))) <= 2
  expect refuted

claim false6.mixing in space
  for P(Omega, Omega) in real
  given forall o, z in Omega: P(o, z) >= 0
  given forall o in Omega: sum(z in Omega: P(o, z)) == 1
  show sum(z in Omega: sum(o in Omega: w(o)*P(o, z))^2) <= 10*sum(o in Omega: w(o)^2)
  expect refuted

claim false6.occam-finite
  for err(H), eps in real, m in natural
  given 0 < eps < 1 and m >= 10/eps and (forall h in H: 0 <= err(h) <= 1)
  show sum(h in H where err(h) > eps: (1 - err(h))^m) <= 1/20
  expect refuted

claim false6.fkn
  for F in BooleanFunction
  given sum(S in Subset where card(S) == 1: coefficient(F, S)^2) >= 0.65
  show exists a in Input: influence(F, a) >= 0.25
  expect refuted

claim false6.blr
  for F in BooleanFunction
  given average(fun y in Subset: average(fun z in Subset: [output(F, y)*output(F, z) == output(F, xor(y, z))])) >= 1/2
  show exists S in Subset: abs(coefficient(F, S)) >= 1/10
  expect refuted

claim false6.isoperimetry
  for F in BooleanFunction
  show total_influence(F) <= 3*sum(a in Input: influence(F, a)^2) + 1 + Mean(F)^2
  expect refuted

claim false6.tail-influence
  for F in BooleanFunction
  given is_monotone(F)
  show Tail(F, 3) <= 0.22
  expect refuted

claim false6.evasive
  for F in BooleanFunction
  given forall a in Input: influence(F, a) > 0
  show dtd(F) >= inputs/3
  expect refuted

claim false6.switching
  for C in Circuit
  given depth(C) == 2 and fan_in(C) <= 8
  show stays_deep(computes(C), 1/100, 1) <= 0.05
  expect refuted

claim false6.small-set
  for F in BooleanFunction
  let alpha = (1 - Mean(F))/2
  show sum(S in Subset where card(S) == 1: coefficient(F, S)^2) <= 60*alpha^2
  expect refuted

claim false6.interaction
  given is_mul(g(i,j)) and p(i) == 1/2 and p(j) == 1/2
  show abs(T(i,j)) <= 40*abs(C(i)*C(j))
  expect refuted

claim false6.sharp-threshold
  given forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  show sum(v in variable: p(v)*(1 - p(v))*E[d(f, x(v))^2]) <= 1
  expect refuted

claim false6.small-weights
  given forall a in node: abs(weight(a)) >= 1/2
  show E[f*f] - E[f]^2 >= 1/100 or E[f] <= 1/10 or E[f] >= 9/10 or (exists v in variable: abs(p(v) - 1/2) > 1/10)
  expect refuted

claim false6.four-interactions
  show abs(T(i,j)) + abs(T(j,k)) + abs(T(i,k)) <= 0.098
  expect refuted

claim false6.levels
  given forall v in variable: abs(C(v)) >= 1/1000
  show height(f) <= 14
  expect refuted

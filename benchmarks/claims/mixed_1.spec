rocheck 1

# Everyday claims on every subject. Model-written, with no hints.

import circuits
import definitions

claim mixed.log-ratio
  for a, b in real
  given 0 < a < b
  show (b - a)/b < ln(b/a) < (b - a)/a

claim mixed.logistic-loss
  for y in real
  show ln(1 + exp(-y)) <= ln(2) - y/2 + y^2/8

claim mixed.entropy-root
  for q in real
  given 0 < q < 1
  show -q*ln(q) - (1 - q)*ln(1 - q) <= sqrt(q*(1 - q))*2*ln(2)

claim mixed.exp-lower
  for y in real
  given 0 <= y <= 1/2
  show exp(-2*y) <= 1 - y

claim mixed.chernoff-third
  for y in real
  given 0 <= y <= 1
  show exp(y)/(1 + y)^(1 + y) <= exp(-y^2/3)

claim mixed.vc-size
  for m, d, eps in real
  given d >= 1 and 0 < eps < 1 and m >= 4*d/eps*ln(2*d/eps)
  show m >= d/eps*ln(m)

claim mixed.tanh
  for y in real
  given y >= 0
  show (exp(y) - exp(-y))/(exp(y) + exp(-y)) <= y

claim mixed.compound
  for n in natural
  given n >= 1
  show 2 <= (1 + 1/n)^n <= exp(1)

claim mixed.closed
  show 0.99^458 > 0.01 and ln(10)/ln(2) < 3.3220

claim mixed.root-sum
  for a, b in real
  given a >= 0 and b >= 0
  show sqrt(a + b) <= sqrt(a) + sqrt(b) <= sqrt(2*(a + b))

claim mixed.winnow
  for M, r, N in real
  given N >= 2 and r >= 1 and 2^(M/(3*r)) <= 2*N
  show M <= 3*r*(1 + log(N))

claim mixed.even-numbers
  for n in natural
  show sum(t in 1..n: t*(t + 1)) == n*(n + 1)*(n + 2)/3

claim mixed.thirds
  for n in natural
  show sum(t in 1..n: t/3^t) < 3/4

claim mixed.log-sum
  for n in natural
  given n >= 1
  show sum(t in 1..n: ln(t)) <= n*ln(n)

claim mixed.steps
  for n in natural, c in real
  given c > 0
  show sum(t in 1..n: 1/(c*t)) <= (1 + ln(n + 1))/c

claim mixed.product-halves
  for n in natural
  show product(t in 1..n: 1 - 1/2^t) >= 1/4

claim mixed.weighted-mean
  for n in natural, a(int), b(int), c in real
  given forall t in 1..n: b(t) >= 0 and a(t) <= c
  show sum(t in 1..n: a(t)*b(t)) <= c*sum(t in 1..n: b(t))

claim mixed.variance
  for n in natural, a(int), c in real
  given n >= 1
  show sum(t in 1..n: (a(t) - sum(s in 1..n: a(s))/n)^2) <= sum(t in 1..n: (a(t) - c)^2)

claim mixed.doubling
  for n in natural, a(int) in real
  given a(0) >= 1
  given forall t in 1..n: a(t) >= 2*a(t - 1)
  show sum(t in 0..n: a(t)) <= 2*a(n)

claim mixed.absorb
  for n, r in natural
  given r <= n
  show (r + 1)*binomial(n + 1, r + 1) == (n + 1)*binomial(n, r)

claim mixed.at-least-one
  for n in natural, q in real
  given 0 <= q <= 1
  show sum(t in 1..n: binomial(n, t)*q^t*(1 - q)^(n - t)) <= n*q

sort Omega

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
end

claim mixed.unit-variance in space
  for X(Omega) in real
  given forall o in Omega: 0 <= X(o) <= 1
  show sum(o in Omega: w(o)*X(o)^2) <= sum(o in Omega: w(o)*X(o))

claim mixed.tail-mean in space
  for X(Omega), t in real
  given t >= 0
  given forall o in Omega: 0 <= X(o) <= 1
  show sum(o in Omega: w(o)*X(o)) <= t + sum(o in Omega where X(o) > t: w(o))

claim mixed.event-cauchy in space
  for X(Omega) in real, c(Omega) in bool
  show sum(o in Omega where c(o): w(o)*X(o)) <= sqrt(sum(o in Omega where c(o): w(o))*sum(o in Omega: w(o)*X(o)^2))

claim mixed.positive-part in space
  for X(Omega) in real
  given sum(o in Omega: w(o)*X(o)) == 0
  show sum(o in Omega: w(o)*abs(X(o))) == 2*sum(o in Omega: w(o)*max(X(o), 0))

claim mixed.softplus in space
  for X(Omega) in real
  show ln(1 + exp(sum(o in Omega: w(o)*X(o)))) <= sum(o in Omega: w(o)*ln(1 + exp(X(o))))

claim mixed.min-entropy in space
  for c in real
  given forall o in Omega: 0 < w(o) <= c
  show -sum(o in Omega: w(o)*ln(w(o))) >= -ln(c)

claim mixed.uniform-distance in space
  show sum(o in Omega: (w(o) - 1/count(s in Omega: true))^2) == sum(o in Omega: w(o)^2) - 1/count(s in Omega: true)

claim mixed.kl-hellinger in space
  for v(Omega) in real
  given sum(o in Omega: v(o)) == 1
  given forall o in Omega: w(o) > 0 and v(o) > 0
  show sum(o in Omega: (sqrt(w(o)) - sqrt(v(o)))^2) <= sum(o in Omega: w(o)*ln(w(o)/v(o)))

claim mixed.gini in space
  show sum(o in Omega: w(o)*(1 - w(o))) <= 1 - 1/count(s in Omega: true)

def toggle(y in Subset, a in Input) in Subset =
  subset(fun b in Input: has(y, b) != (b is a))
def pull(h in BooleanFunction, a in Input) =
  average(fun y in Subset: [holds(h, y) != holds(h, toggle(y, a))])

claim mixed.weight-above
  for F in BooleanFunction, t in real
  given t > 0
  show Tail(F, t) <= sum(a in Input: pull(F, a))/t

claim mixed.some-coefficient
  for F in BooleanFunction
  show exists S in Subset: coefficient(F, S)^2 >= 1/2^inputs

claim mixed.fourth-powers
  for F in BooleanFunction
  show sum(S in Subset: coefficient(F, S)^4) <= 1

claim mixed.pull-range
  for F in BooleanFunction, a in Input
  show 0 <= pull(F, a) <= 1

claim mixed.idle-input
  for F in BooleanFunction, a in Input, S in Subset
  given pull(F, a) == 0 and has(S, a)
  show coefficient(F, S) == 0

claim mixed.near-functions
  for F, G in BooleanFunction, S in Subset
  show abs(coefficient(F, S) - coefficient(G, S)) <= 2*average(fun y in Subset: [holds(F, y) != holds(G, y)])

claim mixed.tail-falls
  for F in BooleanFunction, s, t in real
  given s <= t
  show Tail(F, t) <= Tail(F, s)

claim mixed.value-at-empty
  for F in BooleanFunction, y in Subset
  given card(y) == 0
  show sum(S in Subset: coefficient(F, S)) == output(F, y)

claim mixed.largest-covariance
  show exists v in variable: C(v)^2*count(z in variable: true) <= 1/16

claim mixed.covariance-sum
  show sum(v in variable: abs(C(v))) <= sqrt(count(v in variable: true))/4

claim mixed.second-moment
  show E[f]^2 <= E[f^2] <= E[f]

claim mixed.root-mean
  show E[sqrt(f)] <= sqrt(E[f])

claim mixed.gates
  show count(a in node: is_lin(a)) <= 2*count(v in variable: true) - 1

claim mixed.lower-tail
  for t in real
  given 0 < t < 1
  show Pr[f <= t] <= (1 - E[f])/(1 - t)

claim mixed.pair-derivative
  show abs(E[A(i, j)]) <= 1

claim mixed.false.logistic-loss
  for y in real
  show ln(1 + exp(-y)) <= ln(2) - y/2 + y^2/8.01
  expect refuted

claim mixed.false.exp-lower
  for y in real
  given 0 <= y <= 0.8
  show exp(-2*y) <= 1 - y
  expect refuted

claim mixed.false.compound
  for n in natural
  given n >= 1
  show (1 + 1/n)^n <= 2.718
  expect refuted

claim mixed.false.inverse-roots
  for n in natural
  show sum(t in 1..n: 1/sqrt(t)) <= 1.9*sqrt(n)
  expect refuted

claim mixed.false.product-halves
  for n in natural
  show product(t in 1..n: 1 - 1/2^t) >= 0.29
  expect refuted

claim mixed.false.central
  for n in natural
  show binomial(2*n, n) >= 4^n/10
  expect refuted

claim mixed.false.entropy in space
  show sum(o in Omega: sqrt(w(o))) <= 7
  expect refuted

claim mixed.false.skew in space
  for X(Omega) in real
  given sum(o in Omega: w(o)*X(o)) == 0 and sum(o in Omega: w(o)*X(o)^2) <= 1
  show sum(o in Omega: w(o)*X(o)^3) <= 50
  expect refuted

claim mixed.false.pull
  for F in BooleanFunction
  show sum(a in Input: pull(F, a)^2) <= 9
  expect refuted

claim mixed.false.low-weight
  for F in BooleanFunction
  show L1(F, 2) <= 3
  expect refuted

claim mixed.false.covariance-sum
  show sum(v in variable: abs(C(v))) <= 1/2
  expect refuted

claim mixed.false.mul-gates
  show count(a in node: is_mul(a)) <= 2*height(f)
  expect refuted

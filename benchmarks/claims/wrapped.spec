rocheck 1

# Known bounds in the forms in which a longer proof uses them: inverted, at a threshold, or with slack.
# They are model-written, and have no hints.

import definitions
import products
import circuits

sort Omega
sort H

context space
  for w(Omega) in real
  given (forall o in Omega: w(o) >= 0) and sum(o in Omega: w(o)) == 1
  def Mean(X(Omega) in real) = sum(o in Omega: w(o)*X(o))
  def Chance(c(Omega) in bool) = sum(o in Omega where c(o): w(o))
  def Spread(X(Omega) in real) = sum(o in Omega: w(o)*(X(o) - Mean(X))^2)
end

datatype Tree = Leaf | Fork(left, right in Tree)
def leaves(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): leaves(a) + leaves(b) end
def levels(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + max(levels(a), levels(b)) end
def fact(n in int) in int = if n <= 0 then 1 else n*fact(n - 1)
def energy(F in BooleanFunction) = sum(S in Subset: card(S)*coefficient(F, S)^2)

claim wrapped.harmonic-needs-many-terms
  for n in natural, c in real given c > 1 and sum(t in 1..n: 1/t) >= c
  show n >= exp(c - 1)

claim wrapped.harmonic-gets-there
  for n in natural, c in real given n >= exp(c)
  show sum(t in 1..n: 1/t) >= c

claim wrapped.steps-need-many-rounds
  for n in natural, c in real given c >= 0 and sum(t in 1..n: 1/sqrt(t)) >= c
  show n >= c^2/4

claim wrapped.average-step
  for n in natural, eps in real given eps > 0 and n >= 4/eps^2
  show sum(t in 1..n: 1/sqrt(t))/n <= eps

claim wrapped.many-leaves-are-deep
  for t in Tree given leaves(t) >= 1000
  show levels(t) >= 10

claim wrapped.sorting-bound
  for t in Tree, n in natural given n >= 1 and leaves(t) >= fact(n)
  show levels(t) >= n*log(n/exp(1))

claim wrapped.geometric-tail-is-small
  for m, n in natural, r, eps in real given 0 < r < 1 and 0 < eps < 1 and m >= ln(1/(eps*(1 - r)))/(1 - r)
  show sum(t in m..n: r^t) <= eps

claim wrapped.contraction-time
  for n in natural, e(int), r, eps in real given 0 < r < 1 and eps > 0 and e(0) > 0
  given forall t in natural: e(t + 1) <= (1 - r)*e(t)
  given n >= ln(e(0)/eps)/r
  show e(n) <= eps

claim wrapped.large-error-means-early
  for n in natural, e(int), r in real given 0 < r < 1 and e(0) == 1 and e(n) >= 1/2
  given forall t in natural: e(t + 1) <= (1 - r)*e(t)
  show n <= ln(2)/r

claim wrapped.growth-needs-dimension
  for n, m in natural given 1 <= m <= n and sum(t in 0..m: binomial(n, t)) >= 2^(n/2)
  show m*log(exp(1)*n/m) >= n/2

claim wrapped.log-of-the-growth
  for n, m in natural given 1 <= m <= n
  show sqrt(2*ln(sum(t in 0..m: binomial(n, t)))/n) <= sqrt(2*m*ln(exp(1)*n/m)/n)

claim wrapped.coin-sample-size
  for n in natural, q, eps, delta in real given 0 < q < 1 and eps > 0 and 0 < delta < 1
  given n >= ln(1/delta)/(2*eps^2)
  show sum(t in 0..n where t >= (q + eps)*n: binomial(n, t)*q^t*(1 - q)^(n - t)) <= delta

claim wrapped.failure-means-few-flips
  for n in natural, q, eps in real given 0 < q < 1 and eps > 0
  given sum(t in 0..n where t >= (q + eps)*n: binomial(n, t)*q^t*(1 - q)^(n - t)) >= 1/10
  show n <= 1.2/eps^2

claim wrapped.deviation-means-variance in space
  for X(Omega), a in real given a > 0 and Chance(fun o in Omega: abs(X(o) - Mean(X)) >= a) >= 1/4
  show sqrt(Spread(X)) >= a/2

claim wrapped.chebyshev-at-a-confidence in space
  for X(Omega), sigma, delta in real given sigma > 0 and 0 < delta < 1 and Spread(X) <= sigma^2
  show Chance(fun o in Omega: abs(X(o) - Mean(X)) >= sigma/sqrt(delta)) <= delta

claim wrapped.named-moments in space
  for X(Omega), mu, m2 in real given mu == Mean(X) and m2 == Mean(fun o in Omega: X(o)^2)
  show abs(mu) <= m2^(1/2)

claim wrapped.entropy-needs-outcomes in space
  for bits in real given (forall o in Omega: w(o) > 0) and -sum(o in Omega: w(o)*log(w(o))) >= bits
  show count(o in Omega: true) >= 2^bits

claim wrapped.small-divergence-is-close in space
  for v(Omega), eps in real given (forall o in Omega: w(o) > 0 and v(o) > 0) and sum(o in Omega: v(o)) == 1
  given eps > 0 and sum(o in Omega: w(o)*ln(w(o)/v(o))) <= 2*eps^2
  show sum(o in Omega: abs(w(o) - v(o)))/2 <= eps

claim wrapped.union-of-rare-events in space
  for bad(H, Omega) in bool, m in natural, eps, delta in real given eps > 0 and 0 < delta < 1
  given forall h in H: Chance(fun o in Omega: bad(h, o)) <= exp(-eps*m)
  given m >= ln(count(h in H: true)/delta)/eps
  show Chance(fun o in Omega: forall h in H: not bad(h, o)) >= 1 - delta

claim wrapped.few-collisions-need-room in space
  for c in real given c > 0 and sum(o in Omega: w(o)^2) <= c
  show ln(count(o in Omega: true)) >= -ln(c)

claim wrapped.moment-bound-gives-a-mean in space
  for X(Omega), s, c in real given s > 0 and Mean(fun o in Omega: exp(s*X(o))) <= c
  show Mean(X) <= ln(c)/s

claim wrapped.sensitive-is-deep
  for F in BooleanFunction given energy(F) > sqrt(inputs)
  show dtd(F)^2 > inputs

claim wrapped.large-norm-is-deep
  for F in BooleanFunction, M in real given M > 0 and sum(S in Subset: abs(coefficient(F, S))) >= M
  show dtd(F) >= log(M)

claim wrapped.degree-for-an-accuracy
  for F in BooleanFunction, eps, m in real given eps > 0 and m > 0 and m >= dtd(F)/eps
  show Tail(F, m) <= eps

claim wrapped.many-heavy-are-light
  for F in BooleanFunction, tau, m in real given tau > 0 and m > 0 and count(S in Subset: abs(coefficient(F, S)) >= tau) >= m
  show tau <= 1/sqrt(m)

claim wrapped.tall-formulas-are-wide
  for m in real given height(f) >= m
  show count(v in variable: true) >= (m + 1)/2

claim wrapped.covariance-means-variance
  for beta in real given beta > 0 and abs(C(i)) >= beta
  show sqrt(E[f^2] - E[f]^2) >= 2*beta

claim wrapped.many-correlated-are-weak
  for beta in real given beta > 0 and count(v in variable: abs(C(v)) >= beta) >= 100
  show beta <= 1/40

claim wrapped.log-of-a-mean
  for c in real given E[exp(f)] <= c
  show E[f] <= ln(c)

claim wrapped.squares-with-room
  for n in natural, c in real given c >= 1
  show ln(1 + sum(t in 1..n: 1/t^2)) <= 1.1*c

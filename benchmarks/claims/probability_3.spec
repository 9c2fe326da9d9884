rocheck 1

# True claims about finite probability spaces. Model-written, with no hints.

import occam

sort S
sort U
sort Hyp

def is_pmf(q(S) in real) = (forall s in S: q(s) >= 0) and sum(s in S: q(s)) == 1
def KL(a(S), b(S) in real) = sum(s in S: a(s)*ln(a(s)/b(s)))
def TV(a(S), b(S) in real) = sum(s in S: abs(a(s) - b(s)))/2
def entropy(a(S) in real) = -sum(s in S where a(s) > 0: a(s)*log(a(s)))

context space
  for P(S) in real
  given is_pmf(P)
  def mean_of(X(S) in real) = sum(s in S: X(s)*P(s))
  def prob(A(S) in bool) = sum(s in S: P(s)*[A(s)])
  def var(X(S) in real) = mean_of(fun s in S: X(s)^2) - mean_of(X)^2
end

context pair
  for P(S), Q(S) in real
  given forall s in S: P(s) > 0 and Q(s) > 0
  given sum(s in S: P(s)) == 1 and sum(s in S: Q(s)) == 1
end

context joint
  for J(S, U) in real
  given forall s in S, u in U: J(s, u) > 0
  given sum(s in S, u in U: J(s, u)) == 1
  def first(s in S) = sum(u in U: J(s, u))
  def second(u in U) = sum(s in S: J(s, u))
end

claim probability3.chebyshev-sigmas in space
  for X(S), c, sigma in real
  given c > 0 and sigma > 0 and var(X) == sigma^2
  show prob(fun s in S: abs(X(s) - mean_of(X)) >= c*sigma) <= 1/c^2

claim probability3.chebyshev-inside in space
  for X(S), eps in real
  given eps > 0
  show prob(fun s in S: abs(X(s) - mean_of(X)) < eps) >= 1 - var(X)/eps^2

claim probability3.cantelli in space
  for X(S), a in real
  given a > 0
  show prob(fun s in S: X(s) - mean_of(X) >= a) <= var(X)/(var(X) + a^2)

claim probability3.markov-power in space
  for X(S), a in real, m in natural
  given a > 0
  show prob(fun s in S: abs(X(s)) >= a) <= mean_of(fun s in S: abs(X(s))^m)/a^m

claim probability3.markov-confidence in space
  for X(S), delta in real
  given 0 < delta < 1 and mean_of(X) > 0 and (forall s in S: X(s) >= 0)
  show prob(fun s in S: X(s) < mean_of(X)/delta) >= 1 - delta

claim probability3.subgaussian-tail in space
  for X(S), sigma, a in real
  given sigma > 0 and a > 0
  given forall r in real: mean_of(fun s in S: exp(r*X(s))) <= exp(r^2*sigma^2/2)
  show prob(fun s in S: X(s) >= a) <= exp(-a^2/(2*sigma^2))

claim probability3.hoeffding-interval in space
  for X(S), a, b, r in real
  given forall s in S: a <= X(s) <= b
  given mean_of(X) == 0
  show mean_of(fun s in S: exp(r*X(s))) <= exp(r^2*(b - a)^2/8)

claim probability3.hoeffding-log in space
  for loss(S), eta in real
  given eta > 0 and (forall s in S: 0 <= loss(s) <= 1)
  show ln(mean_of(fun s in S: exp(-eta*loss(s)))) <= -eta*mean_of(loss) + eta^2/8

claim probability3.hoeffding-centred in space
  for X(S), r in real
  given forall s in S: 0 <= X(s) <= 1
  show mean_of(fun s in S: exp(r*(X(s) - mean_of(X)))) <= exp(r^2/8)

claim probability3.bias-variance in space
  for X(S), y in real
  show mean_of(fun s in S: (X(s) - y)^2) == var(X) + (mean_of(X) - y)^2

claim probability3.deviation in space
  for X(S) in real
  show mean_of(fun s in S: abs(X(s) - mean_of(X))) <= sqrt(var(X))

claim probability3.deviations-add in space
  for X(S), Y(S) in real
  show sqrt(var(fun s in S: X(s) + Y(s))) <= sqrt(var(X)) + sqrt(var(Y))

claim probability3.variance-abs in space
  for X(S) in real
  show var(fun s in S: abs(X(s))) <= var(X)

claim probability3.bounded-by-tail in space
  for X(S), eps in real
  given eps >= 0 and (forall s in S: 0 <= X(s) <= 1)
  show mean_of(X) <= eps + prob(fun s in S: X(s) > eps)

claim probability3.tail-sum in space
  for N(S) in int, n in natural
  given forall s in S: 0 <= N(s) <= n
  show mean_of(fun s in S: N(s)) == sum(t in 1..n: prob(fun s in S: N(s) >= t))

claim probability3.first-moment in space
  for N(S) in int
  given forall s in S: N(s) >= 0
  show prob(fun s in S: N(s) != 0) <= mean_of(fun s in S: N(s))

claim probability3.union-range in space
  for bad(int, S) in bool, n in natural, delta in real
  given delta > 0
  given forall t in 1..n: prob(fun s in S: bad(t, s)) <= delta/2^t
  show prob(fun s in S: exists t in 1..n: bad(t, s)) <= delta

claim probability3.bayes in space
  for A(S), B(S) in bool
  given prob(A) > 0 and prob(B) > 0
  let given_B = prob(fun s in S: A(s) and B(s))/prob(B)
  let given_A = prob(fun s in S: B(s) and A(s))/prob(A)
  show given_B == given_A*prob(A)/prob(B)

claim probability3.independent-complement in space
  for A(S), B(S) in bool
  given prob(fun s in S: A(s) and B(s)) == prob(A)*prob(B)
  show prob(fun s in S: not A(s) and not B(s)) == (1 - prob(A))*(1 - prob(B))

claim probability3.conditional-jensen in space
  for X(S) in real, A(S) in bool
  given prob(A) > 0
  show (mean_of(fun s in S: [A(s)]*X(s))/prob(A))^2 <= mean_of(fun s in S: [A(s)]*X(s)^2)/prob(A)

claim probability3.jensen-logistic in space
  for X(S) in real
  show ln(1 + exp(mean_of(X))) <= mean_of(fun s in S: ln(1 + exp(X(s))))

claim probability3.jensen-hinge in space
  for X(S) in real
  show max(0, 1 - mean_of(X)) <= mean_of(fun s in S: max(0, 1 - X(s)))

claim probability3.jensen-power in space
  for X(S) in real, m in natural
  given forall s in S: X(s) >= 0
  show mean_of(X)^m <= mean_of(fun s in S: X(s)^m)

claim probability3.maximal in space
  for X(Hyp, S), top(S), r, c in real
  given r > 0
  given forall s in S: exists h in Hyp: top(s) == X(h, s)
  given forall h in Hyp: mean_of(fun s in S: exp(r*X(h, s))) <= c
  show exp(r*mean_of(top)) <= count(h in Hyp: true)*c

claim probability3.entropy-range in space
  show 0 <= entropy(P) <= log(count(s in S: true))

claim probability3.gini in space
  show sum(s in S: P(s)*(1 - P(s))) <= 1 - 1/count(s in S: true)

claim probability3.training-error in space
  for margin(S) in real
  show prob(fun s in S: margin(s) <= 0) <= mean_of(fun s in S: exp(-margin(s)))

claim probability3.edge in space
  for y(S), h(S) in real
  given forall s in S: (y(s) == 1 or y(s) == -1) and (h(s) == 1 or h(s) == -1)
  show mean_of(fun s in S: y(s)*h(s)) == 1 - 2*prob(fun s in S: y(s) != h(s))

claim probability3.normaliser in space
  for y(S), h(S), eps in real
  given forall s in S: abs(y(s)) == 1 and abs(h(s)) == 1
  given eps == prob(fun s in S: h(s) != y(s)) and 0 < eps < 1
  let alpha = ln((1 - eps)/eps)/2
  show mean_of(fun s in S: exp(-alpha*y(s)*h(s))) == 2*sqrt(eps*(1 - eps))

claim probability3.hedge-step in space
  for loss(S), beta in real
  given 0 < beta < 1 and (forall s in S: 0 <= loss(s) <= 1)
  show mean_of(fun s in S: beta^loss(s)) <= 1 - (1 - beta)*mean_of(loss)

claim probability3.gibbs-vote in space
  for wrong(Hyp, S) in bool, rho(Hyp) in real
  given forall h in Hyp: rho(h) >= 0
  show prob(fun s in S: sum(h in Hyp where wrong(h, s): rho(h)) >= 1/2) <= 2*sum(h in Hyp: rho(h)*prob(fun s in S: wrong(h, s)))

claim probability3.pinsker in pair
  show TV(P, Q) <= sqrt(KL(P, Q)/2)

claim probability3.kl-log-chi in pair
  show KL(P, Q) <= ln(sum(s in S: P(s)^2/Q(s)))

claim probability3.kl-hellinger in pair
  show sum(s in S: (sqrt(P(s)) - sqrt(Q(s)))^2) <= KL(P, Q)

claim probability3.le-cam in pair
  for test(S) in bool
  show sum(s in S where test(s): P(s)) + sum(s in S where not test(s): Q(s)) >= 1 - TV(P, Q)

claim probability3.variation-attained in pair
  show TV(P, Q) == sum(s in S where P(s) > Q(s): P(s) - Q(s))

claim probability3.kl-zero in pair
  given KL(P, Q) == 0
  show forall s in S: P(s) == Q(s)

claim probability3.importance in pair
  for X(S) in real
  show sum(s in S: Q(s)*(P(s)/Q(s)*X(s))) == sum(s in S: P(s)*X(s)) and sum(s in S: Q(s)*(P(s)/Q(s))^2) >= 1

claim probability3.elbo in pair
  for L(S) in real
  given forall s in S: L(s) > 0
  show ln(sum(s in S: P(s)*L(s))) >= sum(s in S: Q(s)*ln(L(s))) - KL(Q, P)

claim probability3.entropy-concave in pair
  for a in real
  given 0 <= a <= 1
  show entropy(fun s in S: a*P(s) + (1 - a)*Q(s)) >= a*entropy(P) + (1 - a)*entropy(Q)

claim probability3.kl-product in pair
  for A(U), B(U) in real
  given (forall u in U: A(u) > 0 and B(u) > 0) and sum(u in U: A(u)) == 1
  show sum(s in S, u in U: P(s)*A(u)*ln(P(s)*A(u)/(Q(s)*B(u)))) == KL(P, Q) + sum(u in U: A(u)*ln(A(u)/B(u)))

claim probability3.channel in pair
  for K(S, U) in real
  given forall s in S, u in U: K(s, u) >= 0
  given forall s in S: sum(u in U: K(s, u)) == 1
  show sum(u in U: abs(sum(s in S: P(s)*K(s, u)) - sum(s in S: Q(s)*K(s, u)))) <= sum(s in S: abs(P(s) - Q(s)))

claim probability3.information in joint
  show sum(s in S, u in U: J(s, u)*ln(J(s, u)/(first(s)*second(u)))) >= 0

claim probability3.joint-entropy in joint
  show -sum(s in S: first(s)*ln(first(s))) <= -sum(s in S, u in U: J(s, u)*ln(J(s, u)))

claim probability3.tower in joint
  for X(S, U) in real
  show sum(u in U: second(u)*(sum(s in S: J(s, u)*X(s, u))/second(u))) == sum(s in S, u in U: J(s, u)*X(s, u))

claim probability3.conditioning-shrinks in joint
  for X(S, U) in real
  show sum(s in S: first(s)*(sum(u in U: J(s, u)*X(s, u))/first(s))^2) <= sum(s in S, u in U: J(s, u)*X(s, u)^2)

claim probability3.indexed-variance
  for n in natural, q(int), y(int) in real
  given (forall t in 1..n: q(t) >= 0) and sum(t in 1..n: q(t)) == 1
  show exp(sum(t in 1..n: q(t)*y(t))) <= sum(t in 1..n: q(t)*exp(y(t)))

claim probability3.bernoulli-mgf
  for n in natural, q(int), r in real
  given forall t in 1..n: 0 <= q(t) <= 1
  show product(t in 1..n: 1 - q(t) + q(t)*exp(r)) <= exp((exp(r) - 1)*sum(t in 1..n: q(t)))

claim probability3.consistent
  for err(Hyp), eps in real, m in natural
  given eps > 0 and (forall h in Hyp: 0 <= err(h) <= 1)
  show sum(h in Hyp: [err(h) >= eps]*(1 - err(h))^m) <= count(h in Hyp: true)*exp(-eps*m)

claim probability3.sample-mean
  for m in natural, w(Finite), X(Finite) in real
  given is_distribution(w)
  show sample_mean(m, w, fun s in Draws: sum(t in 1..m: X(s(t)))) == m*expectation(w, X)

claim probability3.sample-hoeffding
  for m in natural, w(Finite), X(Finite), eps in real
  given is_distribution(w) and m >= 1 and eps > 0 and (forall o in Finite: 0 <= X(o) <= 1)
  show sample_chance(m, w, fun s in Draws: sum(t in 1..m: X(s(t)))/m - expectation(w, X) > eps) <= exp(-2*m*eps^2)

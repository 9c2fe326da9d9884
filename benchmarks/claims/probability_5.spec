rocheck 1

# True claims about finite probability spaces. Model-written, with no hints.

import products

sort Point
sort Rule

context space
  for D(Point) in real
  given forall z in Point: D(z) >= 0
  given sum(z in Point: D(z)) == 1
end

context full_support
  for D(Point), Q(Point) in real
  given forall z in Point: D(z) > 0 and Q(z) > 0
  given sum(z in Point: D(z)) == 1 and sum(z in Point: Q(z)) == 1
end

claim probability5.chebyshev-half in space
  for X(Point) in real
  let mu = sum(z in Point: D(z)*X(z))
  given (forall z in Point: 0 <= X(z) <= 1)
  for eps in real
  given eps > 0
  show sum(z in Point where abs(X(z) - mu) > eps: D(z)) <= 1/(4*eps^2)

claim probability5.markov-root in space
  for X(Point), eps in real
  given eps > 0 and (forall z in Point: X(z) >= 0) and sum(z in Point: D(z)*X(z)) <= eps
  show sum(z in Point where X(z) >= sqrt(eps): D(z)) <= sqrt(eps)

claim probability5.averaging in space
  for X(Point), eps in real
  given eps > 0 and (forall z in Point: X(z) <= 1) and sum(z in Point: D(z)*X(z)) >= eps
  show sum(z in Point where X(z) >= eps/2: D(z)) >= eps/2

claim probability5.sign-error in space
  for y(Point), g(Point) in real
  given forall z in Point: y(z) == 1 or y(z) == -1
  show sum(z in Point where y(z)*g(z) <= 0: D(z)) <= sum(z in Point: D(z)*(y(z) - g(z))^2)

claim probability5.logistic-loss in space
  for margin(Point) in real
  show sum(z in Point where margin(z) <= 0: D(z)) <= sum(z in Point: D(z)*log(1 + exp(-margin(z))))

claim probability5.noisy-error in space
  for wrong(Point) in bool, eta in real
  given 0 <= eta < 1/2
  let noisy = sum(z in Point: D(z)*(if wrong(z) then 1 - eta else eta))
  show sum(z in Point where wrong(z): D(z)) == (noisy - eta)/(1 - 2*eta)

claim probability5.nearest-neighbour in space
  for eta(Point) in real
  given forall z in Point: 0 <= eta(z) <= 1
  let bayes = sum(z in Point: D(z)*min(eta(z), 1 - eta(z)))
  show sum(z in Point: D(z)*2*eta(z)*(1 - eta(z))) <= 2*bayes*(1 - bayes)

claim probability5.plug-in in space
  for eta(Point), guess(Point) in real
  show sum(z in Point where (eta(z) >= 1/2) != (guess(z) >= 1/2): D(z)*abs(2*eta(z) - 1)) <= 2*sqrt(sum(z in Point: D(z)*(eta(z) - guess(z))^2))

claim probability5.reweighted in space
  for wrong(Point) in bool
  let eps = sum(z in Point where wrong(z): D(z))
  given 0 < eps < 1
  let next(z in Point) = if wrong(z) then D(z)/(2*eps) else D(z)/(2*(1 - eps))
  show sum(z in Point: next(z)) == 1 and sum(z in Point where wrong(z): next(z)) == 1/2

claim probability5.bonferroni in space
  for A(Point), B(Point), F(Point) in bool
  show sum(z in Point where A(z) or B(z) or F(z): D(z)) >= sum(z in Point: D(z)*([A(z)] + [B(z)] + [F(z)] - [A(z) and B(z)] - [A(z) and F(z)] - [B(z) and F(z)]))

claim probability5.conditioning-moves in space
  for A(Point), B(Point) in bool
  let pB = sum(z in Point where B(z): D(z))
  given pB > 0
  show abs(sum(z in Point where A(z) and B(z): D(z))/pB - sum(z in Point where A(z): D(z))) <= 1 - pB

claim probability5.lipschitz-variance in space
  for X(Point) in real
  show sum(z in Point: D(z)*max(X(z), 0)^2) - sum(z in Point: D(z)*max(X(z), 0))^2 <= sum(z in Point: D(z)*X(z)^2) - sum(z in Point: D(z)*X(z))^2

claim probability5.fourth-moment in space
  for X(Point) in real
  given sum(z in Point: D(z)*X(z)^2) == 1 and sum(z in Point: D(z)*X(z)^4) <= 9
  show sum(z in Point where abs(X(z)) >= 1/2: D(z)) >= 1/16

claim probability5.truncation in space
  for X(Point), c in real
  given c > 0
  show sum(z in Point where abs(X(z)) > c: D(z)*abs(X(z))) <= sum(z in Point: D(z)*X(z)^2)/c

claim probability5.convex-by-chords in space
  for X(Point), phi(real) in real
  given forall a, b, r in real: 0 <= r <= 1 implies phi(r*a + (1 - r)*b) <= r*phi(a) + (1 - r)*phi(b)
  show phi(sum(z in Point: D(z)*X(z))) <= sum(z in Point: D(z)*phi(X(z)))

claim probability5.jensen-two in space
  for X(Point) in real
  show 2^sum(z in Point: D(z)*X(z)) <= sum(z in Point: D(z)*2^X(z))

claim probability5.jensen-survival in space
  for X(Point) in real, m in natural
  given forall z in Point: 0 <= X(z) <= 1
  show sum(z in Point: D(z)*(1 - X(z))^m) >= (1 - sum(z in Point: D(z)*X(z)))^m

claim probability5.hoeffding-symmetric in space
  for X(Point), c, s in real
  given (forall z in Point: abs(X(z)) <= c) and sum(z in Point: D(z)*X(z)) == 0
  show sum(z in Point: D(z)*exp(s*X(z))) <= exp(s^2*c^2/2)

claim probability5.chernoff-centred in space
  for X(Point), s, a in real
  let mu = sum(z in Point: D(z)*X(z))
  given s > 0
  show sum(z in Point where X(z) - mu > a: D(z)) <= sum(z in Point: D(z)*exp(s*(X(z) - mu)))/exp(s*a)

claim probability5.exp3-estimate in space
  for loss(Point) in real
  given forall z in Point: D(z) > 0 and 0 <= loss(z) <= 1
  show sum(z in Point: D(z)*D(z)*(loss(z)/D(z))^2) <= count(z in Point: true)

claim probability5.unbiased in space
  for loss(Point) in real, arm in Point
  given forall z in Point: D(z) > 0
  show sum(z in Point: D(z)*[z is arm]*loss(z)/D(z)) == loss(arm)

claim probability5.roots in space
  show sum(z in Point: sqrt(D(z)*(1 - D(z)))) <= sqrt(count(z in Point: true))

claim probability5.collision in space
  for top in Point
  given forall z in Point: D(z) <= D(top)
  show D(top)^2 <= sum(z in Point: D(z)^2) <= D(top)

claim probability5.all-good in space
  for bad(Rule, Point) in bool, delta in real
  given forall h in Rule: sum(z in Point where bad(h, z): D(z)) <= delta/count(g in Rule: true)
  show sum(z in Point where (forall h in Rule: not bad(h, z)): D(z)) >= 1 - delta

claim probability5.chosen in space
  for bad(Rule, Point) in bool, pick(Point) in Rule, c in real
  given forall h in Rule: sum(z in Point where bad(h, z): D(z)) <= c
  show sum(z in Point where bad(pick(z), z): D(z)) <= c*count(h in Rule: true)

claim probability5.yao in space
  for cost(Rule, Point), rho(Rule), c in real
  given (forall h in Rule: rho(h) >= 0) and sum(h in Rule: rho(h)) == 1
  given forall h in Rule: sum(z in Point: D(z)*cost(h, z)) >= c
  show exists z in Point: sum(h in Rule: rho(h)*cost(h, z)) >= c

claim probability5.net in space
  for m in natural, eps in real, inside(Rule, Point) in bool
  given 0 < eps < 1 and (forall h in Rule: sum(z in Point where inside(h, z): D(z)) >= eps)
  show sum(h in Rule: sum(z in Point where not inside(h, z): D(z))^m) <= count(h in Rule: true)*exp(-eps*m)

claim probability5.symmetric-divergence in full_support
  show sum(z in Point: (D(z) - Q(z))*ln(D(z)/Q(z))) >= 0

claim probability5.divergence-to-uniform in full_support
  show sum(z in Point: D(z)*ln(D(z)*count(u in Point: true))) == ln(count(u in Point: true)) + sum(z in Point: D(z)*ln(D(z)))

claim probability5.jensen-shannon in full_support
  show 0 <= sum(z in Point: D(z)*log(2*D(z)/(D(z) + Q(z)))) <= 1

claim probability5.affinity in full_support
  show sum(z in Point: (sqrt(D(z)) - sqrt(Q(z)))^2)/2 == 1 - sum(z in Point: sqrt(D(z)*Q(z)))

claim probability5.change-of-measure in full_support
  for A(Point) in bool
  show sum(z in Point where A(z): D(z)) <= sqrt(sum(z in Point where A(z): Q(z))*sum(z in Point: D(z)^2/Q(z)))

claim probability5.privacy in full_support
  for eps in real
  given eps >= 0 and (forall z in Point: D(z) <= exp(eps)*Q(z))
  show sum(z in Point: D(z)*ln(D(z)/Q(z))) <= eps

claim probability5.posterior in full_support
  for L(Point) in real
  given forall z in Point: L(z) > 0
  show forall z in Point: 0 < D(z)*L(z)/sum(u in Point: D(u)*L(u)) <= 1

rocheck 1

# True claims about finite probability spaces. Model-written, with no hints.

sort Omega
sort H

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
  def Ex(X(Omega) in real) = sum(o in Omega: w(o)*X(o))
  def P(c(Omega) in bool) = sum(o in Omega where c(o): w(o))
  def Var(X(Omega) in real) = Ex(fun o in Omega: (X(o) - Ex(X))^2)
  def Cov(X(Omega), Y(Omega) in real) = Ex(fun o in Omega: X(o)*Y(o)) - Ex(X)*Ex(Y)
end

claim probability1.unit in space
  for A(Omega) in bool
  show 0 <= P(A) <= 1

claim probability1.weight in space
  for s in Omega
  show w(s) <= 1

claim probability1.complement in space
  for A(Omega) in bool
  show P(fun o in Omega: not A(o)) == 1 - P(A)

claim probability1.inclusion-exclusion in space
  for A(Omega), B(Omega) in bool
  show P(fun o in Omega: A(o) or B(o)) == P(A) + P(B) - P(fun o in Omega: A(o) and B(o))

claim probability1.bonferroni in space
  for A(Omega), B(Omega) in bool
  show P(fun o in Omega: A(o) and B(o)) >= P(A) + P(B) - 1

claim probability1.conditional in space
  for A(Omega), B(Omega) in bool
  given P(B) > 0
  show P(fun o in Omega: A(o) and B(o))/P(B) <= 1

claim probability1.variance-form in space
  for X(Omega) in real
  show Var(X) == Ex(fun o in Omega: X(o)^2) - Ex(X)^2

claim probability1.variance-affine in space
  for X(Omega), a, b in real
  show Var(fun o in Omega: a*X(o) + b) == a^2*Var(X)

claim probability1.least-squares in space
  for X(Omega), c in real
  show Var(X) <= Ex(fun o in Omega: (X(o) - c)^2)

claim probability1.covariance in space
  for X(Omega), Y(Omega) in real
  show Cov(X, Y)^2 <= Var(X)*Var(Y)

claim probability1.variance-sum in space
  for X(Omega), Y(Omega) in real
  show Var(fun o in Omega: X(o) + Y(o)) <= 2*Var(X) + 2*Var(Y)

claim probability1.bhatia-davis in space
  for X(Omega), a, b in real
  given forall o in Omega: a <= X(o) <= b
  show Var(X) <= (b - Ex(X))*(Ex(X) - a)

claim probability1.reverse-markov in space
  for X(Omega), a in real
  given a < 1
  given forall o in Omega: X(o) <= 1
  show P(fun o in Omega: X(o) > a) >= (Ex(X) - a)/(1 - a)

claim probability1.second-moment in space
  for X(Omega) in real
  given forall o in Omega: X(o) >= 0
  show Ex(X)^2 <= P(fun o in Omega: X(o) > 0)*Ex(fun o in Omega: X(o)^2)

claim probability1.paley-zygmund in space
  for X(Omega), theta in real
  given 0 <= theta <= 1
  given forall o in Omega: X(o) >= 0
  show (1 - theta)^2*Ex(X)^2 <= P(fun o in Omega: X(o) > theta*Ex(X))*Ex(fun o in Omega: X(o)^2)

claim probability1.fourth in space
  for X(Omega) in real
  show Ex(X)^4 <= Ex(fun o in Omega: X(o)^4)

claim probability1.fourth-markov in space
  for X(Omega), t in real
  given t > 0
  show P(fun o in Omega: abs(X(o)) >= t) <= Ex(fun o in Omega: X(o)^4)/t^4

claim probability1.absolute in space
  for X(Omega) in real
  show abs(Ex(X)) <= Ex(fun o in Omega: abs(X(o)))

claim probability1.jensen-ln in space
  for X(Omega) in real
  given forall o in Omega: X(o) > 0
  show Ex(fun o in Omega: ln(X(o))) <= ln(Ex(X))

claim probability1.jensen-root in space
  for X(Omega) in real
  given forall o in Omega: X(o) >= 0
  show Ex(fun o in Omega: sqrt(X(o))) <= sqrt(Ex(X))

claim probability1.jensen-inverse in space
  for X(Omega) in real
  given forall o in Omega: X(o) > 0
  show Ex(fun o in Omega: 1/X(o)) >= 1/Ex(X)

claim probability1.jensen-max in space
  for X(Omega), Y(Omega) in real
  show max(Ex(X), Ex(Y)) <= Ex(fun o in Omega: max(X(o), Y(o)))

claim probability1.minkowski in space
  for X(Omega), Y(Omega) in real
  show sqrt(Ex(fun o in Omega: (X(o) + Y(o))^2)) <= sqrt(Ex(fun o in Omega: X(o)^2)) + sqrt(Ex(fun o in Omega: Y(o)^2))

claim probability1.association in space
  for X(Omega), Y(Omega) in real
  given forall a, b in Omega: (X(a) - X(b))*(Y(a) - Y(b)) >= 0
  show Cov(X, Y) >= 0

claim probability1.collision in space
  show sum(o in Omega: w(o)^2) >= 1/count(o in Omega: true)

claim probability1.collision-upper in space
  show sum(o in Omega: w(o)^2) <= 1

claim probability1.heavy in space
  for eps in real
  given eps > 0
  show count(o in Omega: w(o) >= eps) <= 1/eps

claim probability1.some-heavy in space
  show exists o in Omega: w(o) >= 1/count(s in Omega: true)

claim probability1.entropy in space
  given forall o in Omega: w(o) > 0
  show 0 <= -sum(o in Omega: w(o)*ln(w(o))) <= ln(count(o in Omega: true))

claim probability1.variation in space
  for v(Omega) in real, A(Omega) in bool
  given sum(o in Omega: v(o)) == 1
  show P(A) - sum(o in Omega where A(o): v(o)) <= sum(o in Omega: abs(w(o) - v(o)))/2

claim probability1.overlap in space
  for v(Omega) in real
  given sum(o in Omega: v(o)) == 1
  show sum(o in Omega: min(w(o), v(o))) == 1 - sum(o in Omega: abs(w(o) - v(o)))/2

claim probability1.affinity in space
  for v(Omega) in real
  given sum(o in Omega: v(o)) == 1
  given forall o in Omega: v(o) >= 0
  show sum(o in Omega: sqrt(w(o)*v(o))) <= 1

claim probability1.chi-square in space
  for v(Omega) in real
  given sum(o in Omega: v(o)) == 1
  given forall o in Omega: v(o) > 0 and w(o) > 0
  show sum(o in Omega: w(o)*ln(w(o)/v(o))) <= sum(o in Omega: (w(o) - v(o))^2/v(o))

claim probability1.hedge in space
  for loss(Omega), eta in real
  given eta > 0
  given forall o in Omega: loss(o) >= 0
  show ln(Ex(fun o in Omega: exp(-eta*loss(o)))) <= -eta*Ex(loss) + eta^2*Ex(fun o in Omega: loss(o)^2)/2

claim probability1.chernoff-mgf in space
  for X(Omega), s in real
  given forall o in Omega: 0 <= X(o) <= 1
  show Ex(fun o in Omega: exp(s*X(o))) <= exp((exp(s) - 1)*Ex(X))

claim probability1.softmax
  for X(Omega) in real, s in Omega
  show X(s) <= ln(sum(o in Omega: exp(X(o))))

claim probability1.zero-variance in space
  for X(Omega) in real, s in Omega
  given Var(X) == 0 and w(s) > 0
  show X(s) == Ex(X)

claim probability1.independent in space
  for X(Omega), Y(Omega) in real
  show sum(a, b in Omega: w(a)*w(b)*(X(a) - X(b))^2) == 2*Var(X)

claim probability1.union-uniform in space
  for bad(H, Omega) in bool, delta in real
  given forall h in H: P(fun o in Omega: bad(h, o)) <= delta/count(k in H: true)
  show P(fun o in Omega: forall h in H: not bad(h, o)) >= 1 - delta

claim probability1.averaging in space
  for loss(H, Omega), c in real
  given forall o in Omega: sum(h in H: loss(h, o)) <= c*count(h in H: true)
  show exists h in H: Ex(fun o in Omega: loss(h, o)) <= c

claim probability1.weierstrass
  for q(H) in real
  given forall h in H: 0 <= q(h) <= 1
  show 1 - product(h in H: 1 - q(h)) <= sum(h in H: q(h))

claim probability1.none-happens
  for q(H) in real
  given forall h in H: 0 <= q(h) <= 1
  show product(h in H: 1 - q(h)) <= exp(-sum(h in H: q(h)))

claim probability1.erm
  for err(H), seen(H), eps in real, best, chosen in H
  given forall h in H: abs(err(h) - seen(h)) <= eps
  given forall h in H: seen(chosen) <= seen(h)
  show err(chosen) <= err(best) + 2*eps

rocheck 1

# True claims about finite probability spaces. Model-written, with no hints.

import products

sort Outcome
sort Class

context space
  for pr(Outcome) in real
  given forall o in Outcome: pr(o) >= 0
  given sum(o in Outcome: pr(o)) == 1
  def Ex(X(Outcome) in real) = sum(o in Outcome: pr(o)*X(o))
  def Pr(A(Outcome) in bool) = sum(o in Outcome where A(o): pr(o))
  def Var(X(Outcome) in real) = sum(o in Outcome: pr(o)*(X(o) - Ex(X))^2)
  def Cov(X(Outcome), Y(Outcome) in real) = sum(o in Outcome: pr(o)*(X(o) - Ex(X))*(Y(o) - Ex(Y)))
end

claim probability4.bernoulli-variance in space
  for X(Outcome) in real
  given forall o in Outcome: X(o) == 0 or X(o) == 1
  show Var(X) == Ex(X)*(1 - Ex(X))

claim probability4.variance-below-mean in space
  for X(Outcome) in real
  given forall o in Outcome: 0 <= X(o) <= 1
  show Var(X) <= Ex(X)

claim probability4.uncorrelated in space
  for X(Outcome), Y(Outcome) in real
  given Ex(fun o in Outcome: X(o)*Y(o)) == Ex(X)*Ex(Y)
  show Var(fun o in Outcome: X(o) - Y(o)) == Var(X) + Var(Y)

claim probability4.correlation in space
  for X(Outcome), Y(Outcome) in real
  show abs(Cov(X, Y)) <= sqrt(Var(X)*Var(Y))

claim probability4.zero-variance in space
  for X(Outcome) in real
  given Var(X) == 0
  show Pr(fun o in Outcome: X(o) != Ex(X)) == 0

claim probability4.median in space
  for X(Outcome), med in real
  given Pr(fun o in Outcome: X(o) >= med) >= 1/2 and Pr(fun o in Outcome: X(o) <= med) >= 1/2
  show (med - Ex(X))^2 <= 2*Var(X)

claim probability4.chebyshev-relative in space
  for X(Outcome), eps in real
  given eps > 0 and Ex(X) > 0
  show Pr(fun o in Outcome: X(o) <= (1 - eps)*Ex(X)) <= Var(X)/(eps*Ex(X))^2

claim probability4.chebyshev-confidence in space
  for X(Outcome), delta in real
  given 0 < delta < 1 and Var(X) > 0
  show Pr(fun o in Outcome: abs(X(o) - Ex(X)) > sqrt(Var(X)/delta)) <= delta

claim probability4.markov-monotone in space
  for X(Outcome), phi(real), a in real
  given forall y, z in real: y <= z implies phi(y) <= phi(z)
  given (forall y in real: phi(y) >= 0) and phi(a) > 0
  show Pr(fun o in Outcome: X(o) >= a) <= Ex(fun o in Outcome: phi(X(o)))/phi(a)

claim probability4.log-markov in space
  for X(Outcome), delta in real
  given 0 < delta < 1 and Ex(fun o in Outcome: exp(X(o))) <= 1
  show Pr(fun o in Outcome: X(o) >= ln(1/delta)) <= delta

claim probability4.two-tails in space
  for X(Outcome), a in real
  show Pr(fun o in Outcome: abs(X(o)) >= a) <= Pr(fun o in Outcome: X(o) >= a) + Pr(fun o in Outcome: X(o) <= -a)

claim probability4.split-error in space
  for X(Outcome), Y(Outcome), eps in real
  show Pr(fun o in Outcome: abs(X(o) + Y(o)) > eps) <= Pr(fun o in Outcome: abs(X(o)) > eps/2) + Pr(fun o in Outcome: abs(Y(o)) > eps/2)

claim probability4.total-probability in space
  for A(Outcome), B(Outcome) in bool
  given 0 < Pr(B) < 1
  let on = Pr(fun o in Outcome: A(o) and B(o))/Pr(B)
  let off = Pr(fun o in Outcome: A(o) and not B(o))/Pr(fun o in Outcome: not B(o))
  show Pr(A) == on*Pr(B) + off*(1 - Pr(B))

claim probability4.conditional-mean in space
  for X(Outcome), a in real
  given Pr(fun o in Outcome: X(o) >= a) > 0
  show sum(o in Outcome where X(o) >= a: pr(o)*X(o))/Pr(fun o in Outcome: X(o) >= a) >= Ex(X)

claim probability4.on-an-event in space
  for X(Outcome) in real, A(Outcome) in bool
  show sum(o in Outcome where A(o): pr(o)*X(o)) <= sqrt(Pr(A)*Ex(fun o in Outcome: X(o)^2))

claim probability4.uniform-union in space
  for dev(Class, Outcome), eps, delta in real, m in natural
  given eps > 0 and 0 < delta < 1
  given forall h in Class: Pr(fun o in Outcome: abs(dev(h, o)) > eps) <= 2*exp(-2*m*eps^2)
  given m >= ln(2*count(h in Class: true)/delta)/(2*eps^2)
  show Pr(fun o in Outcome: exists h in Class: abs(dev(h, o)) > eps) <= delta

claim probability4.weighted-union in space
  for bad(Class, Outcome) in bool, prior(Class), delta in real
  given delta > 0 and sum(h in Class: prior(h)) <= 1
  given forall h in Class: Pr(fun o in Outcome: bad(h, o)) <= delta*prior(h)
  show Pr(fun o in Outcome: forall h in Class: not bad(h, o)) >= 1 - delta

claim probability4.expected-count in space
  for bad(Class, Outcome) in bool
  show Ex(fun o in Outcome: count(h in Class: bad(h, o))) == sum(h in Class: Pr(fun o in Outcome: bad(h, o)))

claim probability4.jensen-convex in space
  for X(Outcome), phi(real), slope(real) in real
  given forall y, z in real: phi(z) >= phi(y) + slope(y)*(z - y)
  show phi(Ex(X)) <= Ex(fun o in Outcome: phi(X(o)))

claim probability4.jensen-log in space
  for X(Outcome) in real
  given forall o in Outcome: X(o) >= 0
  show Ex(fun o in Outcome: log(1 + X(o))) <= log(1 + Ex(X))

claim probability4.jensen-ratio in space
  for X(Outcome) in real
  given forall o in Outcome: X(o) >= 0
  show Ex(fun o in Outcome: X(o)/(1 + X(o))) <= Ex(X)/(1 + Ex(X))

claim probability4.lyapunov in space
  for X(Outcome) in real
  show Ex(fun o in Outcome: X(o)^2)^3 <= Ex(fun o in Outcome: abs(X(o))^3)^2

claim probability4.cosh in space
  for X(Outcome), s in real
  given (forall o in Outcome: abs(X(o)) <= 1) and Ex(X) == 0
  show Ex(fun o in Outcome: exp(s*X(o))) <= (exp(s) + exp(-s))/2

claim probability4.bennett-step in space
  for X(Outcome), s in real
  given 0 <= s <= 1 and (forall o in Outcome: abs(X(o)) <= 1) and Ex(X) == 0
  show ln(Ex(fun o in Outcome: exp(s*X(o)))) <= s^2*Var(X)

claim probability4.hedge-linear in space
  for loss(Outcome), eta in real
  given 0 < eta < 1 and (forall o in Outcome: 0 <= loss(o) <= 1)
  show Ex(fun o in Outcome: 1 - eta*loss(o)) <= exp(-eta*Ex(loss))

claim probability4.heavy-mass in space
  for eps in real
  given eps > 0
  show sum(o in Outcome where pr(o) < eps/count(s in Outcome: true): pr(o)) <= eps

claim probability4.distance-to-uniform in space
  show sum(o in Outcome: abs(pr(o) - 1/count(s in Outcome: true)))^2 <= count(s in Outcome: true)*sum(o in Outcome: pr(o)^2) - 1

claim probability4.min-entropy in space
  for c in real
  given forall o in Outcome: 0 < pr(o) <= 2^(-c)
  show sum(o in Outcome: pr(o)*log(1/pr(o))) >= c

claim probability4.source-coding in space
  for length(Outcome) in real
  given (forall o in Outcome: pr(o) > 0) and sum(o in Outcome: 2^(-length(o))) <= 1
  show Ex(length) >= -sum(o in Outcome: pr(o)*log(pr(o)))

claim probability4.independent-product in space
  for v(Class), X(Outcome), Y(Class) in real
  show sum(o in Outcome, h in Class: pr(o)*v(h)*X(o)*Y(h)) == Ex(X)*sum(h in Class: v(h)*Y(h))

claim probability4.mixture-loss in space
  for rho(Class), guess(Class, Outcome), y(Outcome) in real
  given (forall h in Class: rho(h) >= 0) and sum(h in Class: rho(h)) == 1
  show Ex(fun o in Outcome: (sum(h in Class: rho(h)*guess(h, o)) - y(o))^2) <= sum(h in Class: rho(h)*Ex(fun o in Outcome: (guess(h, o) - y(o))^2))

claim probability4.description-length
  for bits(Class), err(Class), delta in real, m in natural
  given m >= 1 and 0 < delta < 1 and sum(h in Class: 2^(-bits(h))) <= 1
  given forall h in Class: 0 <= err(h) <= 1
  show sum(h in Class where err(h) >= (bits(h)*ln(2) + ln(1/delta))/m: (1 - err(h))^m) <= delta

claim probability4.all-fail
  for q(Class), eps in real
  given forall h in Class: eps <= q(h) <= 1
  show product(h in Class: 1 - q(h)) <= exp(-eps*count(h in Class: true))

claim probability4.softmin
  for loss(Class), eta in real, best in Class
  given eta > 0
  show -ln(sum(h in Class: exp(-eta*loss(h)))/count(h in Class: true))/eta <= loss(best) + ln(count(h in Class: true))/eta

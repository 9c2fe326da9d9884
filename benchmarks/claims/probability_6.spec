rocheck 1

# True claims about finite probability spaces. Model-written, with no hints.

import products

sort Omega
sort H

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
  def mean(X(Omega) in real) = sum(o in Omega: w(o)*X(o))
  def chance(A(Omega) in bool) = sum(o in Omega where A(o): w(o))
  def spread(X(Omega) in real) = sum(o in Omega: w(o)*(X(o) - mean(X))^2)
end

claim probability6.almost-surely in space
  for X(Omega) in real
  given (forall o in Omega: X(o) >= 0) and mean(X) == 0
  show forall o in Omega: w(o) > 0 implies X(o) == 0

claim probability6.difference in space
  for A(Omega), B(Omega) in bool
  show abs(chance(A) - chance(B)) <= chance(fun o in Omega: A(o) != B(o))

claim probability6.good-event in space
  for X(Omega), eps, delta, M in real
  given eps >= 0 and M >= 0 and (forall o in Omega: X(o) <= M) and chance(fun o in Omega: X(o) > eps) <= delta
  show mean(X) <= eps + M*delta

claim probability6.three-sigma in space
  for X(Omega) in real
  given spread(X) > 0
  show chance(fun o in Omega: abs(X(o) - mean(X)) < 3*sqrt(spread(X))) >= 8/9

claim probability6.cantelli-below in space
  for X(Omega) in real
  given mean(X) > 0
  show chance(fun o in Omega: X(o) <= 0) <= spread(X)/(spread(X) + mean(X)^2)

claim probability6.variance-range in space
  for X(Omega) in real
  given forall o in Omega: abs(X(o)) <= 1
  show spread(X) <= 1 - mean(X)^2

claim probability6.self-bounding in space
  for X(Omega), c in real
  given forall o in Omega: 0 <= X(o) <= c
  show mean(fun o in Omega: X(o)^2) <= c*mean(X)

claim probability6.standardised in space
  for X(Omega) in real
  given spread(X) > 0
  show mean(fun o in Omega: ((X(o) - mean(X))/sqrt(spread(X)))^2) == 1

claim probability6.regression in space
  for X(Omega), Y(Omega), a in real
  given mean(fun o in Omega: X(o)^2) > 0
  let best = mean(fun o in Omega: X(o)*Y(o))/mean(fun o in Omega: X(o)^2)
  show mean(fun o in Omega: (Y(o) - best*X(o))^2) <= mean(fun o in Omega: (Y(o) - a*X(o))^2)

claim probability6.skew in space
  for X(Omega) in real
  show mean(fun o in Omega: X(o)^3)^2 <= mean(fun o in Omega: X(o)^2)*mean(fun o in Omega: X(o)^4)

claim probability6.norms-grow in space
  for X(Omega) in real
  show mean(fun o in Omega: abs(X(o)))^4 <= mean(fun o in Omega: X(o)^4)

claim probability6.three-halves in space
  for X(Omega) in real
  given forall o in Omega: X(o) >= 0
  show mean(X)^(3/2) <= mean(fun o in Omega: X(o)^(3/2))

claim probability6.concave-power in space
  for X(Omega), a in real
  given 0 < a < 1 and (forall o in Omega: X(o) > 0)
  show mean(fun o in Omega: X(o)^a) <= mean(X)^a

claim probability6.jensen-min in space
  for X(Omega), c in real
  show mean(fun o in Omega: min(X(o), c)) <= min(mean(X), c)

claim probability6.binary-entropy in space
  for X(Omega) in real
  given forall o in Omega: 0 < X(o) < 1
  show mean(fun o in Omega: X(o)*(1 - X(o))) <= mean(X)*(1 - mean(X))

claim probability6.cumulant-convex in space
  for X(Omega), a, b in real
  show mean(fun o in Omega: exp((a + b)/2*X(o)))^2 <= mean(fun o in Omega: exp(a*X(o)))*mean(fun o in Omega: exp(b*X(o)))

claim probability6.lower-mgf in space
  for X(Omega), s in real
  given s >= 0 and (forall o in Omega: X(o) >= 0)
  show mean(fun o in Omega: exp(-s*X(o))) <= exp(-s*mean(X) + s^2*mean(fun o in Omega: X(o)^2)/2)

claim probability6.bernstein-mgf in space
  for X(Omega), s in real
  given 0 <= s <= 1 and (forall o in Omega: X(o) <= 1) and mean(X) == 0
  show mean(fun o in Omega: exp(s*X(o))) <= 1 + s^2*mean(fun o in Omega: X(o)^2)

claim probability6.one-variable-hoeffding in space
  for X(Omega), a in real
  given a > 0 and (forall o in Omega: 0 <= X(o) <= 1)
  show chance(fun o in Omega: X(o) - mean(X) >= a) <= exp(-2*a^2)

claim probability6.exponential-moment in space
  for X(Omega), a, c in real
  given mean(fun o in Omega: exp(abs(X(o)))) <= c
  show chance(fun o in Omega: abs(X(o)) > a) <= c*exp(-a)

claim probability6.base-two in space
  for X(Omega), a in real
  show chance(fun o in Omega: X(o) >= a) <= mean(fun o in Omega: 2^X(o))/2^a

claim probability6.max-below-sum in space
  for X(H, Omega), top(Omega) in real
  given forall h in H, o in Omega: X(h, o) >= 0
  given forall o in Omega: exists h in H: top(o) == X(h, o)
  show mean(top) <= sum(h in H: mean(fun o in Omega: X(h, o)))

claim probability6.total-variance in space
  for X(Omega) in real, A(Omega) in bool
  given 0 < chance(A) < 1
  let on = sum(o in Omega where A(o): w(o)*X(o))/chance(A)
  show chance(A)*(on - mean(X))^2 <= spread(X)

claim probability6.some-part in space
  for part(Omega) in H
  show exists h in H: chance(fun o in Omega: part(o) is h) >= 1/count(g in H: true)

claim probability6.disjoint in space
  for A(H, Omega) in bool
  given forall o in Omega, g, h in H: A(g, o) and A(h, o) implies g is h
  show sum(h in H: chance(fun o in Omega: A(h, o))) <= 1

claim probability6.union-chebyshev in space
  for X(H, Omega), eps, v in real
  given eps > 0 and (forall h in H: mean(fun o in Omega: X(h, o)^2) <= v)
  show chance(fun o in Omega: exists h in H: abs(X(h, o)) >= eps) <= count(h in H: true)*v/eps^2

claim probability6.rounds in space
  for fails(int, Omega) in bool, n in natural, delta in real
  given delta > 0 and (forall t in 1..n: chance(fun o in Omega: fails(t, o)) <= delta/(2*t^2))
  show chance(fun o in Omega: forall t in 1..n: not fails(t, o)) >= 1 - delta

claim probability6.support-entropy in space
  given forall o in Omega: w(o) > 0
  show forall o in Omega: -w(o)*log(w(o)) <= -sum(u in Omega: w(u)*log(w(u)))

claim probability6.gini-entropy in space
  given forall o in Omega: w(o) > 0
  show 1 - sum(o in Omega: w(o)^2) <= -sum(o in Omega: w(o)*ln(w(o)))

claim probability6.smoothing in space
  for gamma in real
  given 0 <= gamma <= 1
  show sum(o in Omega: abs((1 - gamma)*w(o) + gamma/count(u in Omega: true) - w(o))) <= 2*gamma

claim probability6.hedge-weights
  for weight(H), loss(H), eta in real
  given 0 < eta <= 1 and (forall h in H: weight(h) > 0 and 0 <= loss(h) <= 1)
  let total = sum(h in H: weight(h))
  show sum(h in H: weight(h)*(1 - eta*loss(h))) <= total*exp(-eta*sum(h in H: weight(h)/total*loss(h)))

claim probability6.majority-weight
  for weight(H) in real, wrong(H) in bool
  given forall h in H: weight(h) >= 0
  given sum(h in H where wrong(h): weight(h)) >= sum(h in H where not wrong(h): weight(h))
  show sum(h in H: if wrong(h) then weight(h)/2 else weight(h)) <= 3/4*sum(h in H: weight(h))

claim probability6.agnostic
  for q(H), eps, delta in real, m in natural
  given m >= 1 and 0 < delta < 1 and eps == sqrt(ln(2*count(h in H: true)/delta)/(2*m))
  given forall h in H: q(h) <= 2*exp(-2*m*eps^2)
  show sum(h in H: q(h)) <= delta

claim probability6.occam-bits
  for err(H), eps, delta in real, m, b in natural
  given 0 < eps < 1 and 0 < delta < 1 and count(h in H: true) <= 2^b and (forall h in H: eps <= err(h) <= 1)
  given m >= (b*ln(2) + ln(1/delta))/eps
  show sum(h in H: (1 - err(h))^m) <= delta

rocheck 1

# True claims about finite probability spaces. Model-written, with no hints.

import products

sort Omega
sort H

def Ex(w(Omega), X(Omega) in real) = sum(o in Omega: w(o)*X(o))
def Var(w(Omega), X(Omega) in real) = sum(o in Omega: w(o)*X(o)^2) - Ex(w, X)^2

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
end

claim probability7.both-likely in space
  for A(Omega), B(Omega) in bool
  given sum(o in Omega where A(o): w(o)) > 1/2 and sum(o in Omega where B(o): w(o)) >= 1/2
  show exists o in Omega: A(o) and B(o)

claim probability7.implied in space
  for X(Omega), Y(Omega), a in real
  given forall o in Omega: X(o) <= Y(o)
  show sum(o in Omega where X(o) > a: w(o)) <= sum(o in Omega where Y(o) >= a: w(o))

claim probability7.markov-shifted in space
  for X(Omega), low, a in real
  given a > low and (forall o in Omega: X(o) >= low)
  show sum(o in Omega where X(o) >= a: w(o)) <= (Ex(w, X) - low)/(a - low)

claim probability7.markov-cube in space
  for X(Omega), a in real
  given a > 0
  show sum(o in Omega where abs(X(o) - Ex(w, X)) > a: w(o)) <= sum(o in Omega: w(o)*abs(X(o) - Ex(w, X))^3)/a^3

claim probability7.markov-logarithm in space
  for X(Omega), delta in real
  given 0 < delta < 1 and (forall o in Omega: X(o) > 0)
  show sum(o in Omega where ln(X(o)) <= ln(Ex(w, X)/delta): w(o)) >= 1 - delta

claim probability7.weak-law in space
  for X(Omega), eps, delta, v in real, m in natural
  given eps > 0 and delta > 0 and v > 0 and m >= 1 and Var(w, X) <= v/m and m >= v/(delta*eps^2)
  show sum(o in Omega where abs(X(o) - Ex(w, X)) >= eps: w(o)) <= delta

claim probability7.half-the-mean in space
  for X(Omega) in real
  given Ex(w, X) > 0
  show sum(o in Omega where X(o) < Ex(w, X)/2: w(o)) <= 4*Var(w, X)/Ex(w, X)^2

claim probability7.sign-variance in space
  for X(Omega) in real
  given forall o in Omega: X(o)^2 == 1
  show Var(w, X) == 4*sum(o in Omega where X(o) == 1: w(o))*sum(o in Omega where X(o) == -1: w(o))

claim probability7.parallelogram in space
  for X(Omega), Y(Omega) in real
  show Var(w, fun o in Omega: X(o) + Y(o)) + Var(w, fun o in Omega: X(o) - Y(o)) == 2*Var(w, X) + 2*Var(w, Y)

claim probability7.covariance-bound in space
  for X(Omega), Y(Omega) in real
  show Ex(w, fun o in Omega: X(o)*Y(o)) - Ex(w, X)*Ex(w, Y) <= (Var(w, X) + Var(w, Y))/2

claim probability7.bounded-product in space
  for X(Omega), Y(Omega), c in real
  given forall o in Omega: abs(Y(o)) <= c
  show abs(Ex(w, fun o in Omega: X(o)*Y(o))) <= c*sqrt(Ex(w, fun o in Omega: X(o)^2))

claim probability7.mean-deviation in space
  for X(Omega) in real
  show sum(o in Omega: w(o)*abs(X(o) - Ex(w, X))) == 2*sum(o in Omega: w(o)*max(X(o) - Ex(w, X), 0))

claim probability7.centring in space
  for X(Omega) in real
  show sum(o in Omega: w(o)*abs(X(o) - Ex(w, X))) <= 2*sum(o in Omega: w(o)*abs(X(o)))

claim probability7.jensen-inverse-square in space
  for X(Omega) in real
  given forall o in Omega: X(o) > 0
  show sum(o in Omega: w(o)/X(o)^2) >= 1/Ex(w, X)^2

claim probability7.jensen-hypotenuse in space
  for X(Omega) in real
  show sqrt(1 + Ex(w, X)^2) <= sum(o in Omega: w(o)*sqrt(1 + X(o)^2))

claim probability7.geometric-mean in space
  for X(Omega) in real
  given forall o in Omega: X(o) > 0
  show exp(sum(o in Omega: w(o)*ln(X(o)))) <= Ex(w, X)

claim probability7.mix-loss in space
  for loss(Omega), eta in real
  given eta > 0
  show -ln(sum(o in Omega: w(o)*exp(-eta*loss(o))))/eta <= Ex(w, loss)

claim probability7.hoeffding-signs in space
  for X(Omega), s in real
  given forall o in Omega: -1 <= X(o) <= 1
  show ln(sum(o in Omega: w(o)*exp(s*(X(o) - Ex(w, X))))) <= s^2/2

claim probability7.chernoff-base in space
  for X(Omega), delta in real
  given delta > 0 and (forall o in Omega: 0 <= X(o) <= 1)
  show sum(o in Omega: w(o)*(1 + delta)^X(o)) <= exp(delta*Ex(w, X))

claim probability7.two-sided-chernoff in space
  for X(Omega), s, a in real
  given s > 0
  show sum(o in Omega where abs(X(o)) >= a: w(o)) <= exp(-s*a)*(sum(o in Omega: w(o)*exp(s*X(o))) + sum(o in Omega: w(o)*exp(-s*X(o))))

claim probability7.conditional-markov in space
  for X(Omega) in real, A(Omega) in bool
  given (forall o in Omega: X(o) >= 0) and sum(o in Omega where A(o): w(o)) >= 1/2
  show sum(o in Omega where A(o): w(o)*X(o))/sum(o in Omega where A(o): w(o)) <= 2*Ex(w, X)

claim probability7.by-parts in space
  for X(Omega) in real, part(Omega) in H
  show Ex(w, X) == sum(h in H: sum(o in Omega where part(o) is h: w(o)*X(o)))

claim probability7.positive-association in space
  for A(Omega), B(Omega) in bool
  let a = sum(o in Omega where A(o): w(o))
  let b = sum(o in Omega where B(o): w(o))
  let both = sum(o in Omega where A(o) and B(o): w(o))
  given a > 0 and b > 0 and both/b > a
  show both/a > b

claim probability7.some-bad-rule in space
  for bad(H, Omega) in bool
  given forall o in Omega: exists h in H: bad(h, o)
  show exists h in H: sum(o in Omega where bad(h, o): w(o)) >= 1/count(g in H: true)

claim probability7.realisable in space
  for fools(H, Omega) in bool, eps, delta in real, m in natural
  given 0 < eps < 1 and 0 < delta < 1 and m >= (ln(count(h in H: true)) + ln(1/delta))/eps
  given forall h in H: sum(o in Omega where fools(h, o): w(o)) <= (1 - eps)^m
  show sum(o in Omega where (exists h in H: fools(h, o)): w(o)) <= delta

claim probability7.entropy-two in space
  given forall o in Omega: 0 < w(o) <= 1/2
  show -sum(o in Omega: w(o)*log(w(o))) >= 1

claim probability7.unseen in space
  for m in natural
  show sum(o in Omega: w(o)*(1 - w(o))^(m + 1)) <= sum(o in Omega: w(o)*(1 - w(o))^m)

claim probability7.distinct in space
  for m in natural
  show sum(o in Omega: 1 - (1 - w(o))^m) <= m

claim probability7.overlap in space
  for v(Omega) in real
  given (forall o in Omega: v(o) >= 0) and sum(o in Omega: v(o)) == 1
  show sum(o in Omega: sqrt(w(o)*v(o)))^2 <= 2*sum(o in Omega: min(w(o), v(o)))

claim probability7.mixture-divergence in space
  for v(Omega), a in real
  given 0 < a < 1 and (forall o in Omega: w(o) > 0 and v(o) > 0)
  show sum(o in Omega: w(o)*ln(w(o)/(a*w(o) + (1 - a)*v(o)))) <= ln(1/a)

claim probability7.gibbs-posterior
  for prior(H), loss(H) in real, best in H
  given forall h in H: prior(h) > 0
  show -ln(sum(h in H: prior(h)*exp(-loss(h)))) <= loss(best) + ln(1/prior(best))

claim probability7.some-survives
  for q(H) in real
  given forall h in H: 0 <= q(h) <= 1
  show 1 - product(h in H: 1 - q(h)) >= 1 - exp(-sum(h in H: q(h)))

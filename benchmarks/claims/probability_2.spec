rocheck 1

# True claims about finite probability spaces. Model-written, with no hints.

sort Omega
sort H

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
end

claim probability2.between in space
  for X(Omega), a, b in real
  given forall o in Omega: a <= X(o) <= b
  show a <= sum(o in Omega: w(o)*X(o)) <= b

claim probability2.strict in space
  for X(Omega), Y(Omega) in real
  given forall o in Omega: X(o) < Y(o)
  show sum(o in Omega: w(o)*X(o)) < sum(o in Omega: w(o)*Y(o))

claim probability2.two-weights in space
  for a, b in Omega
  given a is not b
  show w(a) + w(b) <= 1

claim probability2.support in space
  show exists o in Omega: w(o) > 0

claim probability2.below-mean in space
  for X(Omega) in real
  show exists o in Omega: w(o) > 0 and X(o) <= sum(s in Omega: w(s)*X(s))

claim probability2.avoid in space
  for bad(H, Omega) in bool
  given sum(h in H: sum(o in Omega where bad(h, o): w(o))) < 1
  show exists o in Omega: forall h in H: not bad(h, o)

claim probability2.three-events in space
  for A(Omega), B(Omega), D(Omega) in bool
  show sum(o in Omega where A(o) != D(o): w(o)) <= sum(o in Omega where A(o) != B(o): w(o)) + sum(o in Omega where B(o) != D(o): w(o))

claim probability2.total-probability in space
  for part(Omega) in H, A(Omega) in bool
  show sum(o in Omega where A(o): w(o)) == sum(h in H: sum(o in Omega where A(o) and part(o) is h: w(o)))

claim probability2.indicator-covariance in space
  for A(Omega), B(Omega) in bool
  show abs(sum(o in Omega where A(o) and B(o): w(o)) - sum(o in Omega where A(o): w(o))*sum(o in Omega where B(o): w(o))) <= 1/4

claim probability2.popoviciu in space
  for X(Omega), a, b in real
  given forall o in Omega: a <= X(o) <= b
  show sum(o in Omega: w(o)*(X(o) - sum(s in Omega: w(s)*X(s)))^2) <= (b - a)^2/4

claim probability2.deviation in space
  for X(Omega), mu in real
  given mu == sum(o in Omega: w(o)*X(o))
  show sum(o in Omega: w(o)*abs(X(o) - mu))^2 <= sum(o in Omega: w(o)*X(o)^2) - mu^2

claim probability2.zero-chance in space
  for X(Omega), mu in real
  given mu == sum(o in Omega: w(o)*X(o)) and mu > 0
  show sum(o in Omega where X(o) == 0: w(o)) <= (sum(o in Omega: w(o)*X(o)^2) - mu^2)/mu^2

claim probability2.twice-the-mean in space
  for X(Omega) in real
  given forall o in Omega: X(o) >= 0
  show sum(o in Omega where X(o) > 2*sum(s in Omega: w(s)*X(s)): w(o)) <= 1/2

claim probability2.lower-tail in space
  for X(Omega), s, t in real
  given s > 0
  show sum(o in Omega where X(o) <= t: w(o)) <= exp(s*t)*sum(o in Omega: w(o)*exp(-s*X(o)))

claim probability2.third-moment in space
  for X(Omega) in real
  given forall o in Omega: X(o) >= 0
  show sum(o in Omega: w(o)*X(o))^3 <= sum(o in Omega: w(o)*X(o)^3)

claim probability2.lyapunov in space
  for X(Omega) in real
  show sum(o in Omega: w(o)*X(o)^2)^2 <= sum(o in Omega: w(o)*X(o)^4)

claim probability2.moments in space
  for X(Omega) in real
  show sum(o in Omega: w(o)*X(o)^2)^2 <= sum(o in Omega: w(o)*abs(X(o)))*sum(o in Omega: w(o)*abs(X(o))^3)

claim probability2.log-mgf in space
  for X(Omega), s in real
  show s*sum(o in Omega: w(o)*X(o)) <= ln(sum(o in Omega: w(o)*exp(s*X(o))))

claim probability2.mgf-product in space
  for X(Omega) in real
  show sum(o in Omega: w(o)*exp(X(o)))*sum(o in Omega: w(o)*exp(-X(o))) >= 1

claim probability2.hoeffding-signs in space
  for X(Omega), s in real
  given sum(o in Omega: w(o)*X(o)) == 0
  given forall o in Omega: -1 <= X(o) <= 1
  show sum(o in Omega: w(o)*exp(s*X(o))) <= exp(s^2/2)

claim probability2.bernstein in space
  for X(Omega), s in real
  given 0 <= s <= 1 and sum(o in Omega: w(o)*X(o)) == 0
  given forall o in Omega: X(o) <= 1
  show sum(o in Omega: w(o)*exp(s*X(o))) <= exp(s^2*sum(o in Omega: w(o)*X(o)^2))

claim probability2.x-log-x in space
  for X(Omega) in real
  given forall o in Omega: X(o) > 0
  show sum(o in Omega: w(o)*X(o))*ln(sum(o in Omega: w(o)*X(o))) <= sum(o in Omega: w(o)*X(o)*ln(X(o)))

claim probability2.entropy-bits in space
  given forall o in Omega: w(o) > 0
  show sum(o in Omega: w(o)*log(1/w(o))) <= log(count(o in Omega: true))

claim probability2.collision-entropy in space
  given forall o in Omega: w(o) > 0
  show -ln(sum(o in Omega: w(o)^2)) <= -sum(o in Omega: w(o)*ln(w(o)))

claim probability2.cross-entropy in space
  for v(Omega) in real
  given sum(o in Omega: v(o)) <= 1
  given forall o in Omega: v(o) > 0 and w(o) > 0
  show -sum(o in Omega: w(o)*log(w(o))) <= -sum(o in Omega: w(o)*log(v(o)))

claim probability2.hellinger in space
  for v(Omega) in real
  given sum(o in Omega: v(o)) == 1
  given forall o in Omega: v(o) >= 0
  show sum(o in Omega: (sqrt(w(o)) - sqrt(v(o)))^2) <= sum(o in Omega: abs(w(o) - v(o)))

claim probability2.l1-chi in space
  for v(Omega) in real
  given forall o in Omega: w(o) > 0
  show sum(o in Omega: abs(v(o) - w(o)))^2 <= sum(o in Omega: (v(o) - w(o))^2/w(o))

claim probability2.change-of-measure in space
  for v(Omega), X(Omega) in real
  given forall o in Omega: 0 <= X(o) <= 1
  show abs(sum(o in Omega: w(o)*X(o)) - sum(o in Omega: v(o)*X(o))) <= sum(o in Omega: abs(w(o) - v(o)))

claim probability2.donsker in space
  for v(Omega), X(Omega) in real
  given forall o in Omega: w(o) > 0 and v(o) > 0
  show sum(o in Omega: w(o)*X(o)) <= sum(o in Omega: w(o)*ln(w(o)/v(o))) + ln(sum(o in Omega: v(o)*exp(X(o))))

claim probability2.log-sum
  for a(Omega), b(Omega) in real
  given forall o in Omega: a(o) > 0 and b(o) > 0
  show sum(o in Omega: a(o)*ln(a(o)/b(o))) >= sum(o in Omega: a(o))*ln(sum(o in Omega: a(o))/sum(o in Omega: b(o)))

claim probability2.softmax-upper
  for X(Omega), c in real
  given forall o in Omega: X(o) <= c
  show ln(sum(o in Omega: exp(X(o)))) <= c + ln(count(o in Omega: true))

claim probability2.normalised
  for X(Omega) in real
  show sum(o in Omega: exp(X(o))/sum(s in Omega: exp(X(s)))) == 1

claim probability2.mixture in space
  for v(H, Omega), u(H) in real
  given sum(h in H: u(h)) == 1
  given forall h in H: sum(o in Omega: v(h, o)) == 1
  show sum(o in Omega: sum(h in H: u(h)*v(h, o))) == 1

claim probability2.minimax in space
  for v(H), gain(H, Omega), a, b in real
  given sum(h in H: v(h)) == 1
  given forall h in H: v(h) >= 0
  given forall h in H: sum(o in Omega: w(o)*gain(h, o)) <= a
  given forall o in Omega: sum(h in H: v(h)*gain(h, o)) >= b
  show b <= a

claim probability2.boosting-step in space
  for right(Omega) in bool, alpha, err in real
  given err == sum(o in Omega where not right(o): w(o))
  show sum(o in Omega: w(o)*exp(if right(o) then -alpha else alpha)) == (1 - err)*exp(-alpha) + err*exp(alpha)

claim probability2.bayes-rule in space
  for eta(Omega) in real, h(Omega) in bool
  show sum(o in Omega: w(o)*min(eta(o), 1 - eta(o))) <= sum(o in Omega: w(o)*(if h(o) then 1 - eta(o) else eta(o)))

claim probability2.missing-mass in space
  for m in natural
  given m >= 1
  show sum(o in Omega: w(o)*(1 - w(o))^m) <= count(o in Omega: true)/(exp(1)*m)

claim probability2.two-draws in space
  for X(Omega) in real
  given sum(o in Omega: w(o)*X(o)) == 0
  show sum(a in Omega: sum(b in Omega: w(a)*w(b)*(X(a) + X(b))^2)) == 2*sum(o in Omega: w(o)*X(o)^2)

claim probability2.occam-weights
  for prior(H), eps(H), delta in real, m in natural
  given m >= 1 and delta > 0 and sum(h in H: prior(h)) <= 1
  given forall h in H: prior(h) > 0 and eps(h) >= ln(1/(prior(h)*delta))/m
  show sum(h in H: exp(-m*eps(h))) <= delta

claim probability2.am-gm in space
  for X(Omega) in real
  given forall o in Omega: X(o) > 0
  show product(o in Omega: X(o)^w(o)) <= sum(o in Omega: w(o)*X(o))

claim probability2.subset-count
  for A(H), B(H) in bool
  given forall h in H: A(h) implies B(h)
  show count(h in H: A(h)) <= count(h in H: B(h))

claim probability2.halving
  for A(H), says(H) in bool
  show 2*min(count(h in H: A(h) and says(h)), count(h in H: A(h) and not says(h))) <= count(h in H: A(h))

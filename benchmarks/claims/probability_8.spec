rocheck 1

# True claims about finite probability spaces. Model-written, with no hints.

sort Omega
sort H

def is_law(q(Omega) in real) = (forall o in Omega: q(o) >= 0) and sum(o in Omega: q(o)) == 1

context space
  for w(Omega) in real
  given forall o in Omega: w(o) >= 0
  given sum(o in Omega: w(o)) == 1
  def Ex(Z(Omega) in real) = sum(o in Omega: w(o)*Z(o))
  def Prob(ev(Omega) in bool) = sum(o in Omega where ev(o): w(o))
  def Var(Z(Omega) in real) = sum(o in Omega: w(o)*(Z(o) - Ex(Z))^2)
  def Cov(Y(Omega), Z(Omega) in real) = Ex(fun o in Omega: Y(o)*Z(o)) - Ex(Y)*Ex(Z)
end

claim probability8.unconscious in space
  for X(Omega) in H, phi(H) in real
  show Ex(fun o in Omega: phi(X(o))) == sum(h in H: phi(h)*Prob(fun o in Omega: X(o) is h))

claim probability8.image-is-a-law in space
  for X(Omega) in H
  show sum(h in H: Prob(fun o in Omega: X(o) is h)) == 1

claim probability8.merging-shrinks-distance in space
  for v(Omega) in real, X(Omega) in H
  show sum(h in H: abs(sum(o in Omega where X(o) is h: w(o)) - sum(o in Omega where X(o) is h: v(o))))
    <= sum(o in Omega: abs(w(o) - v(o)))

claim probability8.residual-is-orthogonal in space
  for X(Omega), phi(H) in real, part(Omega) in H
  given forall h in H: Prob(fun o in Omega: part(o) is h) > 0
  let m(h in H) = sum(o in Omega where part(o) is h: w(o)*X(o))/Prob(fun o in Omega: part(o) is h)
  show Ex(fun o in Omega: (X(o) - m(part(o)))*phi(part(o))) == 0

claim probability8.rao-blackwell in space
  for X(Omega) in real, part(Omega) in H
  given forall h in H: Prob(fun o in Omega: part(o) is h) > 0
  let m(h in H) = sum(o in Omega where part(o) is h: w(o)*X(o))/Prob(fun o in Omega: part(o) is h)
  show Ex(fun o in Omega: m(part(o))^2) <= Ex(fun o in Omega: X(o)^2)

claim probability8.zero-mean-vanishes in space
  for X(Omega) in real given (forall o in Omega: X(o) >= 0) and Ex(X) == 0
  show Prob(fun o in Omega: X(o) > 0) == 0

claim probability8.no-distance in space
  for v(Omega) in real given sum(o in Omega: (w(o) - v(o))^2) == 0
  show forall o in Omega: w(o) == v(o)

claim probability8.no-variance-no-covariance in space
  for X(Omega), Y(Omega) in real given Var(X) == 0
  show Cov(X, Y) == 0

claim probability8.top-mean in space
  for X(Omega), b in real given (forall o in Omega: X(o) <= b and w(o) > 0) and Ex(X) == b
  show forall o in Omega: X(o) == b

claim probability8.holder-general in space
  for X(Omega), Y(Omega), a, b in real
  given a > 1 and b > 1 and 1/a + 1/b == 1 and (forall o in Omega: X(o) > 0 and Y(o) > 0)
  show Ex(fun o in Omega: X(o)*Y(o)) <= Ex(fun o in Omega: X(o)^a)^(1/a)*Ex(fun o in Omega: Y(o)^b)^(1/b)

claim probability8.first-from-fourth in space
  for X(Omega) in real
  show Ex(fun o in Omega: X(o)^2)^3 <= Ex(fun o in Omega: abs(X(o)))^2*Ex(fun o in Omega: X(o)^4)

claim probability8.three-factors in space
  for X(Omega), Y(Omega), Z(Omega) in real given forall o in Omega: X(o) >= 0 and Y(o) >= 0 and Z(o) >= 0
  show Ex(fun o in Omega: X(o)*Y(o)*Z(o))^3
    <= Ex(fun o in Omega: X(o)^3)*Ex(fun o in Omega: Y(o)^3)*Ex(fun o in Omega: Z(o)^3)

claim probability8.cumulant-any-mixture in space
  for X(Omega), Y(Omega), a in real given 0 < a < 1
  show ln(Ex(fun o in Omega: exp(a*X(o) + (1 - a)*Y(o))))
    <= a*ln(Ex(fun o in Omega: exp(X(o)))) + (1 - a)*ln(Ex(fun o in Omega: exp(Y(o))))

claim probability8.correlation-matrix in space
  for X(Omega), Y(Omega), Z(Omega) in real
  given Ex(fun o in Omega: X(o)^2) == 1 and Ex(fun o in Omega: Y(o)^2) == 1 and Ex(fun o in Omega: Z(o)^2) == 1
  given Ex(fun o in Omega: X(o)*Y(o)) >= 0.9 and Ex(fun o in Omega: Y(o)*Z(o)) >= 0.9
  show Ex(fun o in Omega: X(o)*Z(o)) >= 0.6

claim probability8.bessel in space
  for X(Omega), U(Omega), V(Omega) in real
  given Ex(fun o in Omega: U(o)^2) == 1 and Ex(fun o in Omega: V(o)^2) == 1 and Ex(fun o in Omega: U(o)*V(o)) == 0
  show Ex(fun o in Omega: X(o)*U(o))^2 + Ex(fun o in Omega: X(o)*V(o))^2 <= Ex(fun o in Omega: X(o)^2)

claim probability8.gruss in space
  for X(Omega), Y(Omega), a, b, c, e in real given forall o in Omega: a <= X(o) <= b and c <= Y(o) <= e
  show abs(Cov(X, Y)) <= (b - a)*(e - c)/4

claim probability8.chapman-robbins in space
  for v(Omega), X(Omega) in real given is_law(v) and (forall o in Omega: w(o) > 0)
  show (sum(o in Omega: v(o)*X(o)) - Ex(X))^2 <= Var(X)*sum(o in Omega: (v(o) - w(o))^2/w(o))

claim probability8.cramer-rao in space
  for score(Omega), X(Omega) in real
  given Ex(score) == 0 and Ex(fun o in Omega: X(o)*score(o)) == 1
  show Var(X)*Ex(fun o in Omega: score(o)^2) >= 1

claim probability8.samuelson
  for X(Omega) in real, s in Omega
  let n = count(o in Omega: true)
  let m = sum(o in Omega: X(o))/n
  show (X(s) - m)^2 <= (n - 1)*sum(o in Omega: (X(o) - m)^2)/n

claim probability8.reciprocal-chord in space
  for X(Omega), a, b in real given 0 < a and (forall o in Omega: a <= X(o) <= b)
  show Ex(fun o in Omega: 1/X(o)) <= (a + b - Ex(X))/(a*b)

claim probability8.reverse-cauchy in space
  for X(Omega), a, b in real given 0 < a and (forall o in Omega: a <= X(o) <= b)
  show Ex(fun o in Omega: X(o)^2) <= (a + b)^2/(4*a*b)*Ex(X)^2

claim probability8.two-normalisations
  for u(Omega), v(Omega) in real given forall o in Omega: u(o) > 0 and v(o) > 0
  let U = sum(o in Omega: u(o))
  let V = sum(o in Omega: v(o))
  show sum(o in Omega: abs(u(o)/U - v(o)/V)) <= 2*sum(o in Omega: abs(u(o) - v(o)))/U

claim probability8.conditioning-distance in space
  for A(Omega) in bool given Prob(A) > 0
  show sum(o in Omega: abs([A(o)]*w(o)/Prob(A) - w(o))) == 2*(1 - Prob(A))

claim probability8.product-distance in space
  for v(Omega), a(H), b(H) in real given is_law(v)
  given (forall h in H: a(h) >= 0 and b(h) >= 0) and sum(h in H: a(h)) == 1 and sum(h in H: b(h)) == 1
  show sum(o in Omega, h in H: abs(w(o)*a(h) - v(o)*b(h))) <= sum(o in Omega: abs(w(o) - v(o))) + sum(h in H: abs(a(h) - b(h)))

claim probability8.dobrushin in space
  for v(Omega), K(Omega, H), floor_of(H), c in real given is_law(v)
  given forall o in Omega: sum(h in H: K(o, h)) == 1
  given (forall o in Omega, h in H: K(o, h) >= floor_of(h)) and sum(h in H: floor_of(h)) == c
  show sum(h in H: abs(sum(o in Omega: (w(o) - v(o))*K(o, h)))) <= (1 - c)*sum(o in Omega: abs(w(o) - v(o)))

claim probability8.variation-hellinger in space
  for v(Omega) in real given is_law(v)
  show (sum(o in Omega: abs(w(o) - v(o)))/2)^2 <= 1 - sum(o in Omega: sqrt(w(o)*v(o)))^2

claim probability8.bretagnolle-huber in space
  for v(Omega) in real given is_law(v) and (forall o in Omega: w(o) > 0 and v(o) > 0)
  show sum(o in Omega: min(w(o), v(o))) >= exp(-sum(o in Omega: w(o)*ln(w(o)/v(o))))/2

claim probability8.event-divergence in space
  for v(Omega) in real, A(Omega) in bool given is_law(v) and (forall o in Omega: w(o) > 0 and v(o) > 0)
  let a = Prob(A)
  let b = sum(o in Omega where A(o): v(o))
  given 0 < a < 1 and 0 < b < 1
  show a*ln(a/b) + (1 - a)*ln((1 - a)/(1 - b)) <= sum(o in Omega: w(o)*ln(w(o)/v(o)))

claim probability8.pinsker-event in space
  for v(Omega) in real, A(Omega) in bool given is_law(v) and (forall o in Omega: w(o) > 0 and v(o) > 0)
  show Prob(A) - sum(o in Omega where A(o): v(o)) <= sqrt(sum(o in Omega: w(o)*ln(w(o)/v(o)))/2)

claim probability8.chain-rule in space
  for v(Omega), K(Omega, H), L(Omega, H) in real
  given (forall o in Omega: w(o) > 0 and v(o) > 0 and sum(h in H: K(o, h)) == 1)
  given forall o in Omega, h in H: K(o, h) > 0 and L(o, h) > 0
  show sum(o in Omega, h in H: w(o)*K(o, h)*ln(w(o)*K(o, h)/(v(o)*L(o, h))))
    == sum(o in Omega: w(o)*ln(w(o)/v(o))) + Ex(fun o in Omega: sum(h in H: K(o, h)*ln(K(o, h)/L(o, h))))

claim probability8.divergence-processing in space
  for v(Omega), K(Omega, H) in real
  given (forall o in Omega: w(o) > 0 and v(o) > 0 and sum(h in H: K(o, h)) == 1)
  given forall o in Omega, h in H: K(o, h) > 0
  let a(h in H) = sum(o in Omega: w(o)*K(o, h))
  let b(h in H) = sum(o in Omega: v(o)*K(o, h))
  show sum(h in H: a(h)*ln(a(h)/b(h))) <= sum(o in Omega: w(o)*ln(w(o)/v(o)))

claim probability8.function-loses-entropy in space
  for X(Omega) in H given (forall o in Omega: w(o) > 0) and (forall h in H: Prob(fun o in Omega: X(o) is h) > 0)
  let q(h in H) = Prob(fun o in Omega: X(o) is h)
  show -sum(h in H: q(h)*ln(q(h))) <= -sum(o in Omega: w(o)*ln(w(o)))

claim probability8.permuted
  for X(Omega) in real, to(Omega), back(Omega) in Omega
  given forall o in Omega: back(to(o)) is o and to(back(o)) is o
  show sum(o in Omega: X(to(o))) == sum(o in Omega: X(o))

claim probability8.symmetric-has-no-mean in space
  for X(Omega) in real, mirror(Omega) in Omega
  given forall o in Omega: mirror(mirror(o)) is o and w(mirror(o)) == w(o) and X(mirror(o)) == -X(o)
  show Ex(X) == 0

claim probability8.injection
  for code(Omega) in H given forall a, b in Omega: code(a) is code(b) implies a is b
  show count(o in Omega: true) <= count(h in H: true)

claim probability8.independent-product in space
  for X(Omega), Y(Omega) in H, a(H), b(H) in real
  given forall s, r in H: Prob(fun o in Omega: X(o) is s and Y(o) is r)
    == Prob(fun o in Omega: X(o) is s)*Prob(fun o in Omega: Y(o) is r)
  show Ex(fun o in Omega: a(X(o))*b(Y(o))) == Ex(fun o in Omega: a(X(o)))*Ex(fun o in Omega: b(Y(o)))

claim probability8.uncorrelated-sum in space
  for X(H, Omega) in real
  given forall a, b in H: a is not b implies Ex(fun o in Omega: X(a, o)*X(b, o)) == 0
  show Ex(fun o in Omega: sum(h in H: X(h, o))^2) == sum(h in H: Ex(fun o in Omega: X(h, o)^2))

claim probability8.symmetrisation in space
  for X(Omega) in real
  show Ex(fun o in Omega: abs(X(o) - Ex(X))) <= sum(a, b in Omega: w(a)*w(b)*abs(X(a) - X(b)))

claim probability8.mean-difference in space
  for X(Omega) in real
  show sum(a, b in Omega: w(a)*w(b)*abs(X(a) - X(b))) <= sqrt(2*Var(X))

claim probability8.variance-of-abs-and-max in space
  for X(Omega), Y(Omega) in real
  show Var(fun o in Omega: max(X(o), Y(o))) <= Var(X) + Var(Y)

claim probability8.clipping-lowers-variance in space
  for X(Omega), c in real
  show Var(fun o in Omega: min(X(o), c)) <= Var(X)

claim probability8.scarf in space
  for X(Omega), c in real
  show Ex(fun o in Omega: max(X(o) - c, 0)) <= (Ex(X) - c + sqrt(Var(X) + (Ex(X) - c)^2))/2

claim probability8.effective-size in space
  for r(Omega) in real given (forall o in Omega: r(o) > 0)
  show 1 <= sum(o in Omega: r(o))^2/sum(o in Omega: r(o)^2) <= count(o in Omega: true)

claim probability8.best-proposal in space
  for X(Omega), v(Omega) in real given is_law(v) and (forall o in Omega: v(o) > 0)
  show sum(o in Omega: v(o)*(w(o)*X(o)/v(o))^2) >= Ex(fun o in Omega: abs(X(o)))^2

claim probability8.neyman-pearson in space
  for v(Omega), c in real, A(Omega) in bool given is_law(v) and c >= 0
  given Prob(A) <= Prob(fun o in Omega: v(o) > c*w(o))
  show sum(o in Omega where A(o): v(o)) <= sum(o in Omega where v(o) > c*w(o): v(o))

claim probability8.stationary-contracts in space
  for K(Omega, Omega), X(Omega) in real
  given (forall a, b in Omega: K(a, b) >= 0) and (forall a in Omega: sum(b in Omega: K(a, b)) == 1)
  given forall b in Omega: sum(a in Omega: w(a)*K(a, b)) == w(b)
  show Ex(fun a in Omega: sum(b in Omega: K(a, b)*X(b))^2) <= Ex(fun a in Omega: X(a)^2)

claim probability8.dirichlet-form in space
  for K(Omega, Omega), X(Omega) in real
  given (forall a in Omega: sum(b in Omega: K(a, b)) == 1) and (forall a, b in Omega: w(a)*K(a, b) == w(b)*K(b, a))
  show sum(a, b in Omega: w(a)*K(a, b)*(X(a) - X(b))^2)/2 == Ex(fun a in Omega: X(a)*(X(a) - sum(b in Omega: K(a, b)*X(b))))

claim probability8.softmax-ratio
  for a(Omega), b(Omega), eps in real, s in Omega given forall o in Omega: abs(a(o) - b(o)) <= eps
  show exp(a(s))/sum(o in Omega: exp(a(o))) <= exp(2*eps)*exp(b(s))/sum(o in Omega: exp(b(o)))

claim probability8.second-bonferroni in space
  for A(H, Omega) in bool
  show Prob(fun o in Omega: exists h in H: A(h, o)) >= sum(h in H: Prob(fun o in Omega: A(h, o)))
    - sum(a, b in H where a is not b: Prob(fun o in Omega: A(a, o) and A(b, o)))/2

claim probability8.deviation-is-lipschitz in space
  for X(Omega), Y(Omega) in real
  show abs(sqrt(Var(X)) - sqrt(Var(Y))) <= sqrt(Ex(fun o in Omega: (X(o) - Y(o))^2))

claim probability8.fourth-central in space
  for X(Omega) in real
  show Ex(fun o in Omega: (X(o) - Ex(X))^4) <= 16*Ex(fun o in Omega: X(o)^4)

claim probability8.variance-moves in space
  for v(Omega), X(Omega), c in real given is_law(v) and (forall o in Omega: v(o) <= c*w(o))
  show sum(o in Omega: v(o)*X(o)^2) - sum(o in Omega: v(o)*X(o))^2 <= c*Var(X)

claim probability8.tilting-raises-the-mean in space
  for X(Omega), s in real given s >= 0
  show Ex(fun o in Omega: X(o)*exp(s*X(o))) >= Ex(X)*Ex(fun o in Omega: exp(s*X(o)))

claim probability8.upper-part-has-larger-mean in space
  for X(Omega), c in real given Prob(fun o in Omega: X(o) >= c) > 0
  show sum(o in Omega where X(o) >= c: w(o)*X(o))/Prob(fun o in Omega: X(o) >= c) >= Ex(X)

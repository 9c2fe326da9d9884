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

claim probability8.two-cells in space
  for A(Omega), B(Omega) in bool given Prob(B) > 0 and Prob(B) < 1
  let both = Prob(fun o in Omega: A(o) and B(o))
  let rest = Prob(fun o in Omega: A(o) and not B(o))
  show min(both/Prob(B), rest/(1 - Prob(B))) <= Prob(A) <= max(both/Prob(B), rest/(1 - Prob(B)))

claim probability8.variance-of-a-product in space
  for X(Omega), Y(Omega) in real
  show sum(a, b in Omega: w(a)*w(b)*(X(a)*Y(b) - Ex(X)*Ex(Y))^2) == Var(X)*Var(Y) + Var(X)*Ex(Y)^2 + Var(Y)*Ex(X)^2

claim probability8.three-draws-meet in space
  show sum(a, b, c in Omega where a is b or b is c or a is c: w(a)*w(b)*w(c)) <= 3*sum(o in Omega: w(o)^2)

claim probability8.ties in space
  for X(Omega) in real
  show sum(a, b in Omega where X(a) <= X(b): w(a)*w(b)) >= 1/2

claim probability8.best-of-two in space
  for X(Omega) in real
  show sum(a, b in Omega: w(a)*w(b)*max(X(a), X(b))) >= Ex(X)

claim probability8.best-of-two-gain in space
  for X(Omega) in real
  show sum(a, b in Omega: w(a)*w(b)*max(X(a), X(b))) == Ex(X) + sum(a, b in Omega: w(a)*w(b)*abs(X(a) - X(b)))/2

claim probability8.markov-at-random in space
  for E0(Omega), alpha in real given alpha > 0 and (forall o in Omega: E0(o) >= 0) and Ex(E0) <= 1
  show Prob(fun o in Omega: E0(o) >= 1/alpha) <= alpha

claim probability8.ratio-is-rarely-large in space
  for v(Omega), c in real given is_law(v) and (forall o in Omega: w(o) > 0 and v(o) > 0)
  show Prob(fun o in Omega: ln(v(o)/w(o)) >= c) <= exp(-c)

claim probability8.surprise-is-rare in space
  for c in real given forall o in Omega: w(o) > 0
  show Prob(fun o in Omega: -log(w(o)) > log(count(z in Omega: true)) + c) <= 2^(-c)

claim probability8.rank-is-valid
  for score(Omega), r in real given r >= 0
  show count(o in Omega: count(z in Omega: score(z) >= score(o)) <= r) <= r

claim probability8.ranks-add-up
  for score(Omega) in real given forall a, b in Omega: a is not b implies score(a) != score(b)
  let n = count(o in Omega: true)
  show sum(o in Omega: count(z in Omega: score(z) < score(o))) == n*(n - 1)/2

claim probability8.markov-for-counts
  for X(Omega), c in real given c > 0
  show count(o in Omega: abs(X(o)) > c) <= sum(o in Omega: X(o)^2)/c^2

claim probability8.mixture-variance in space
  for v(Omega), X(Omega), a in real given is_law(v) and 0 <= a <= 1
  let m = a*Ex(X) + (1 - a)*sum(o in Omega: v(o)*X(o))
  show sum(o in Omega: (a*w(o) + (1 - a)*v(o))*(X(o) - m)^2) >= a*Var(X)

claim probability8.mean-moves-by-range in space
  for v(Omega), X(Omega), a, b in real given is_law(v) and (forall o in Omega: a <= X(o) <= b)
  show abs(Ex(X) - sum(o in Omega: v(o)*X(o))) <= (b - a)*sum(o in Omega: abs(w(o) - v(o)))/2

claim probability8.largest-gap-of-one-point in space
  for v(Omega) in real, s in Omega given is_law(v)
  show abs(w(s) - v(s)) <= sum(o in Omega: abs(w(o) - v(o)))/2

claim probability8.triangular-discrimination in space
  for v(Omega) in real given is_law(v) and (forall o in Omega: v(o) > 0)
  show sum(o in Omega: abs(w(o) - v(o)))^2 <= 2*sum(o in Omega: (w(o) - v(o))^2/(w(o) + v(o)))

claim probability8.hellinger-tensorises in space
  for v(Omega) in real given is_law(v)
  show sum(a, b in Omega: sqrt(w(a)*w(b)*v(a)*v(b))) == sum(o in Omega: sqrt(w(o)*v(o)))^2

claim probability8.chi-square-tensorises in space
  for v(Omega) in real given is_law(v) and (forall o in Omega: v(o) > 0)
  show 1 + sum(a, b in Omega: (w(a)*w(b) - v(a)*v(b))^2/(v(a)*v(b))) == (1 + sum(o in Omega: (w(o) - v(o))^2/v(o)))^2

claim probability8.mgf-of-a-sum in space
  for X(Omega), Y(Omega), s in real
  show sum(a, b in Omega: w(a)*w(b)*exp(s*(X(a) + Y(b)))) == Ex(fun o in Omega: exp(s*X(o)))*Ex(fun o in Omega: exp(s*Y(o)))

claim probability8.divergence-of-two-draws in space
  for v(Omega) in real given is_law(v) and (forall o in Omega: w(o) > 0 and v(o) > 0)
  show sum(a, b in Omega: w(a)*w(b)*log(w(a)*w(b)/(v(a)*v(b)))) == 2*sum(o in Omega: w(o)*log(w(o)/v(o)))

claim probability8.divergence-is-convex in space
  for u(Omega), v(Omega), a in real given 0 <= a <= 1 and (forall o in Omega: w(o) > 0 and u(o) > 0 and v(o) > 0)
  show sum(o in Omega: w(o)*ln(w(o)/(a*u(o) + (1 - a)*v(o))))
    <= a*sum(o in Omega: w(o)*ln(w(o)/u(o))) + (1 - a)*sum(o in Omega: w(o)*ln(w(o)/v(o)))

claim probability8.affinity-and-divergence in space
  for v(Omega) in real given is_law(v) and (forall o in Omega: w(o) > 0 and v(o) > 0)
  show -2*ln(sum(o in Omega: sqrt(w(o)*v(o)))) <= sum(o in Omega: w(o)*ln(w(o)/v(o)))

claim probability8.conditioning-lowers-entropy
  for J(Omega, H) in real given (forall o in Omega, h in H: J(o, h) > 0) and sum(o in Omega, h in H: J(o, h)) == 1
  let row(o in Omega) = sum(h in H: J(o, h))
  let column(h in H) = sum(o in Omega: J(o, h))
  show -sum(o in Omega, h in H: J(o, h)*ln(J(o, h)/column(h))) <= -sum(o in Omega: row(o)*ln(row(o)))

claim probability8.guessing-with-a-hint
  for J(Omega, H) in real, guess(H) in Omega, top(H) in real
  given forall o in Omega, h in H: 0 <= J(o, h) <= top(h)
  show sum(o in Omega, h in H where guess(h) is o: J(o, h)) <= sum(h in H: top(h))

claim probability8.many-tests-cannot-all-win
  for K(H, Omega), q(Omega), c in real, decide(Omega) in H
  given is_law(q) and (forall h in H, o in Omega: 0 <= K(h, o) <= c*q(o))
  show sum(h in H: sum(o in Omega where decide(o) is h: K(h, o))) <= c

claim probability8.doubly-stochastic-mixes in space
  for K(Omega, Omega) in real given forall a, b in Omega: K(a, b) >= 0
  given (forall a in Omega: sum(b in Omega: K(a, b)) == 1) and (forall b in Omega: sum(a in Omega: K(a, b)) == 1)
  show sum(b in Omega: sum(a in Omega: w(a)*K(a, b))^2) <= sum(o in Omega: w(o)^2)

claim probability8.two-steps-are-stochastic
  for K(Omega, Omega) in real, s in Omega given forall a in Omega: sum(b in Omega: K(a, b)) == 1
  show sum(c in Omega: sum(b in Omega: K(s, b)*K(b, c))) == 1

claim probability8.flow-across-a-cut in space
  for K(Omega, Omega) in real, A(Omega) in bool
  given (forall a in Omega: sum(b in Omega: K(a, b)) == 1) and (forall b in Omega: sum(a in Omega: w(a)*K(a, b)) == w(b))
  show sum(a, b in Omega where A(a) and not A(b): w(a)*K(a, b)) == sum(a, b in Omega where not A(a) and A(b): w(a)*K(a, b))

claim probability8.metropolis in space
  for K(Omega, Omega), a, b in real, s, r in Omega given forall o in Omega: w(o) > 0
  given K(s, r) == K(r, s)
  show w(s)*K(s, r)*min(1, w(r)/w(s)) == w(r)*K(r, s)*min(1, w(s)/w(r))

claim probability8.martingale-squares in space
  for M(Omega), K(Omega, H), N(Omega, H) in real
  given forall o in Omega: sum(h in H: K(o, h)) == 1 and sum(h in H: K(o, h)*N(o, h)) == M(o)
  show Ex(fun o in Omega: sum(h in H: K(o, h)*(N(o, h) - M(o))^2)) == Ex(fun o in Omega: sum(h in H: K(o, h)*N(o, h)^2)) - Ex(fun o in Omega: M(o)^2)

claim probability8.variance-of-a-total in space
  for X(H, Omega), c in real
  given forall a, b in H: a is not b implies Cov(fun o in Omega: X(a, o), fun o in Omega: X(b, o)) <= 0
  given forall h in H: Var(fun o in Omega: X(h, o)) <= c
  show Var(fun o in Omega: sum(h in H: X(h, o))) <= c*count(h in H: true)

claim probability8.variance-of-a-weighted-total in space
  for X(H, Omega), a(H) in real
  show Var(fun o in Omega: sum(h in H: a(h)*X(h, o)))
    == sum(g, h in H: a(g)*a(h)*Cov(fun o in Omega: X(g, o), fun o in Omega: X(h, o)))

claim probability8.averaging-lowers-variance in space
  for X(H, Omega), a(H) in real given (forall h in H: a(h) >= 0) and sum(h in H: a(h)) == 1
  show Var(fun o in Omega: sum(h in H: a(h)*X(h, o))) <= sum(h in H: a(h)*Var(fun o in Omega: X(h, o)))

claim probability8.mean-of-the-largest in space
  for X(H, Omega) in real, top(Omega) in H
  show Ex(fun o in Omega: X(top(o), o)) <= sqrt(sum(h in H: Ex(fun o in Omega: X(h, o)^2)))

claim probability8.many-events-overlap in space
  for A(H, Omega) in bool, c in real given forall h in H: Prob(fun o in Omega: A(h, o)) >= c
  show exists o in Omega: count(h in H: A(h, o)) >= c*count(h in H: true)

claim probability8.calibration in space
  for Y(Omega), say(H) in real, bin(Omega) in H
  given forall h in H: sum(o in Omega where bin(o) is h: w(o)*(Y(o) - say(h))) == 0
  show Ex(fun o in Omega: (Y(o) - say(bin(o)))^2) == Ex(fun o in Omega: Y(o)^2) - Ex(fun o in Omega: say(bin(o))^2)

claim probability8.whole-values in space
  for N(Omega) in int given forall o in Omega: N(o) >= 0
  show Prob(fun o in Omega: N(o) > 0) >= Ex(fun o in Omega: N(o)) - Ex(fun o in Omega: N(o)*(N(o) - 1))/2

claim probability8.law-on-a-range in space
  for N(Omega) in int, n in natural given forall o in Omega: 0 <= N(o) <= n
  show Ex(fun o in Omega: N(o)^2) == sum(r in 0..n: r^2*Prob(fun o in Omega: N(o) == r))

claim probability8.truncation-bias in space
  for X(Omega), c in real given c > 0
  show abs(Ex(X) - Ex(fun o in Omega: max(-c, min(c, X(o))))) <= Ex(fun o in Omega: X(o)^2)/(4*c)

claim probability8.mean-and-median in space
  for X(Omega), m in real
  given Prob(fun o in Omega: X(o) >= m) >= 1/2 and Prob(fun o in Omega: X(o) <= m) >= 1/2
  show abs(Ex(X) - m) <= sqrt(Var(X))

claim probability8.self-normalised in space
  for r(Omega), X(Omega), c in real given (forall o in Omega: r(o) > 0 and abs(X(o)) <= c)
  show abs(Ex(fun o in Omega: r(o)*X(o))/Ex(r)) <= c

claim probability8.harmonic-below-geometric in space
  for X(Omega) in real given forall o in Omega: X(o) > 0
  show 1/Ex(fun o in Omega: 1/X(o)) <= exp(Ex(fun o in Omega: ln(X(o))))

claim probability8.any-moment in space
  for X(Omega), r in real given r >= 1 and (forall o in Omega: X(o) > 0)
  show Ex(X)^r <= Ex(fun o in Omega: X(o)^r)

claim probability8.entropic-risk-grows in space
  for X(Omega), a, b in real given 0 < a <= b
  show ln(Ex(fun o in Omega: exp(a*X(o))))/a <= ln(Ex(fun o in Omega: exp(b*X(o))))/b

claim probability8.holder-on-a-range
  for n in natural, a(int), b(int) in real
  show sum(t in 1..n: abs(a(t)*b(t)^2))^3 <= sum(t in 1..n: abs(a(t))^3)*sum(t in 1..n: abs(b(t))^3)^2

claim probability8.ordered-alike
  for n in natural, a(int), b(int) in real given forall s, t in 1..n: s <= t implies a(s) <= a(t) and b(s) <= b(t)
  show sum(t in 1..n: a(t))*sum(t in 1..n: b(t)) <= n*sum(t in 1..n: a(t)*b(t))

claim probability8.uniform-if-fewest-collisions in space
  let n = count(o in Omega: true)
  given sum(o in Omega: w(o)^2) <= 1/n
  show forall o in Omega: w(o) == 1/n

claim probability8.perfect-correlation in space
  for X(Omega), Y(Omega) in real, s in Omega given w(s) > 0
  given Ex(fun o in Omega: X(o)^2) == 1 and Ex(fun o in Omega: Y(o)^2) == 1 and Ex(fun o in Omega: X(o)*Y(o)) == 1
  show X(s) == Y(s)

claim probability8.null-event in space
  for A(Omega) in bool, X(Omega) in real given Prob(A) == 0
  show sum(o in Omega where not A(o): w(o)*X(o)) == Ex(X)

claim probability8.sure-event in space
  for A(Omega) in bool, s in Omega given Prob(A) == 1 and w(s) > 0
  show A(s)

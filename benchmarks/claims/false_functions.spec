rocheck 1

# False claims that no computation can refute: about unknown functions, or that something exists.
# They are model-written.

claim unknown.monotone-strict "Monotone strict"
  for h(real) in real, a, b in real
  given forall s, r in real: s <= r implies h(s) <= h(r)
  given a < b
  show h(a) < h(b)
  expect refuted

claim unknown.monotone-square "Monotone square"
  for h(real) in real, a, b in real
  given forall s, r in real: s < r implies h(s) < h(r)
  given a < b
  show h(a^2) < h(b^2)
  expect refuted

claim unknown.monotone-product "Monotone product"
  for g(real), h(real) in real, a, b in real
  given forall s, r in real: s <= r implies h(s) <= h(r)
  given forall s, r in real: s <= r implies g(s) <= g(r)
  given a <= b
  show g(a)*h(a) <= g(b)*h(b)
  expect refuted

claim unknown.lipschitz "Lipschitz"
  for h(real) in real, a, b in real
  given forall s, r in real: abs(h(s) - h(r)) <= abs(s - r)
  show abs(h(a)^2 - h(b)^2) <= 2*abs(a - b)
  expect refuted

claim unknown.positive "Positive"
  for h(real) in real, a in real
  given forall s in real: h(s) > 0
  show ln(h(a)) >= 0
  expect refuted

claim unknown.multiplicative "Multiplicative"
  for h(real) in real, a in real
  given forall s, r in real: h(s + r) == h(s)*h(r)
  show h(a) > 0
  expect refuted

claim unknown.additive "Additive"
  for h(real) in real, a in real
  given forall s, r in real: h(s + r) == h(s) + h(r)
  show h(a^2) >= 0
  expect refuted

claim unknown.recurrence "Recurrence"
  for c(int) in real, n in natural
  given c(0) == 1
  given forall k in natural: c(k + 1) == 2*c(k) + 1
  show c(n) <= 10*2^n/6
  expect refuted

claim unknown.recurrence-ineq "Recurrence ineq"
  for c(int) in real, n in natural
  given c(0) == 1
  given forall k in natural: c(k + 1) <= c(k)/2 + 1
  show c(n) <= 1.9
  expect refuted

claim unknown.convex "Convex"
  for h(real) in real, a, b in real
  given forall s, r, l in real: 0 <= l <= 1 implies h(l*s + (1 - l)*r) <= l*h(s) + (1 - l)*h(r)
  given a >= 0
  given b >= 0
  show h(a + b) <= h(a) + h(b)
  expect refuted

claim unknown.bounded "Bounded"
  for h(real) in real, a, b in real
  given forall s in real: 0 <= h(s) <= 1
  show h(a) + h(b) <= 1 + h(a)*h(b)/2
  expect refuted

claim unknown.dominates "Dominates"
  for h(real) in real, a in real
  given forall s in real: h(s) >= exp(s)
  show h(a) >= 1 + a + a^2/2
  expect refuted

claim unknown.nonneg-seq "Nonneg seq"
  for c(int) in real, n in natural
  given forall k in int: c(k) >= 0
  given n >= 1
  show sum(k in 1..n: c(k))^2 <= 3*sum(k in 1..n: c(k)^2)
  expect refuted

claim unknown.decreasing-seq "Decreasing seq"
  for c(int) in real, n in natural
  given forall k in natural: c(k + 1) <= c(k)
  given n >= 1
  show sum(k in 1..n: c(k)) <= n*c(n)
  expect refuted

claim unknown.decreasing "Decreasing"
  for h(real) in real, a in real
  given forall s, r in real: s < r implies h(s) > h(r)
  given forall s in real: h(s) > 0
  given a > 5
  show h(a) < 1
  expect refuted

claim unknown.subadditive "Subadditive"
  for c(int) in real, n in natural
  given forall k, m in natural: c(k + m) <= c(k) + c(m)
  show c(n) >= 0
  expect refuted

claim unknown.inverse "Inverse"
  for g(real), h(real) in real, a in real
  given forall s in real: g(h(s)) == s
  show h(a) == g(a)
  expect refuted

claim unknown.odd "Odd"
  for h(real) in real, a in real
  given forall s in real: h(-s) == -h(s)
  given a > 0
  show h(a) >= 0
  expect refuted

claim unknown.two-step "Two step"
  for c(int) in real, n in natural
  given c(0) == 0
  given c(1) == 1
  given forall k in int: k >= 0 implies c(k + 2) == c(k + 1) + c(k)
  show c(n) <= 1.6^n
  expect refuted

claim unknown.halving "Halving"
  for cost(int) in real, n in natural
  given cost(1) == 1
  given forall k in natural: k >= 1 implies cost(2*k) <= 2*cost(k) + 2*k
  show cost(4*n) <= 4*n^2 + 1
  expect refuted

claim unknown.concave-ln "Concave ln"
  for h(real) in real, a, b in real
  given forall s, r in real: s > 0 and r > 0 implies h(s*r) == h(s) + h(r)
  given a > 1
  show h(a) >= 0
  expect refuted

claim unknown.loss "Loss"
  for loss(real, real) in real, a, b in real
  given forall s, r in real: loss(s, r) >= 0
  given forall s in real: loss(s, s) == 0
  show loss(a, b) == loss(b, a)
  expect refuted

claim unknown.big-o "Big o"
  show exists c in real: forall n in natural: n^2 <= c*n
  expect refuted

claim unknown.root "Root"
  for a in real
  show exists s in real: s^2 == a
  expect refuted

claim unknown.bounded-exp "Bounded exp"
  for a in real
  given a > 0
  show exists c in real: forall s in real: exp(a*s) <= c
  expect refuted

claim unknown.composition "Composition"
  for g(real), h(real) in real
  given forall s, r in real: s <= r implies h(s) >= h(r)
  given forall s, r in real: s <= r implies g(s) >= g(r)
  show forall s, r in real: s <= r implies g(h(s)) >= g(h(r))
  expect refuted

claim unknown.contraction "Contraction"
  for c(int) in real, q in real, n in natural
  given 0 < q < 1
  given c(0) == 1
  given forall k in natural: c(k + 1) <= q*c(k)
  show c(n) <= q^(n + 1)
  expect refuted

claim unknown.lipschitz-l "Lipschitz l"
  for h(real) in real, L, a, b in real
  given L > 0
  given forall s, r in real: abs(h(s) - h(r)) <= L*abs(s - r)
  show abs(h(h(a)) - h(h(b))) <= L*abs(a - b)
  expect refuted

claim unknown.upper-bound "Upper bound"
  for a in real
  given forall s in real: s > 0 implies a <= s
  show a == 0
  expect refuted

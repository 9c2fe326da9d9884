rocheck 1

# Textbook inequalities with edge cases, strict signs and three names. Model-written.

claim a3.xlnx-at-zero
  for q in real
  given 0 <= q <= 1
  show (if q == 0 then 0 else -q*ln(q)) <= sqrt(q)

claim a3.strict-exp
  for u in real
  given u != 0
  show exp(u) > 1 + u

claim a3.strict-ln
  for u in real
  given u > 0
  show u - u^2/2 < ln(1 + u) and ln(1 + u) < u

claim a3.equality-case
  for u in real
  given u > 0
  show ln(u) == u - 1 iff u == 1

claim a3.threshold-iff
  for m, eps, delta in real
  given eps > 0 and delta > 0
  show exp(-eps*m) <= delta iff m >= ln(1/delta)/eps

claim a3.hoeffding-range
  for a, b, s in real
  given a < 0 and 0 < b
  show b/(b - a)*exp(s*a) - a/(b - a)*exp(s*b) <= exp(s^2*(b - a)^2/8)

claim a3.hoeffding-log
  for q, s in real
  given 0 < q < 1
  show -q*s + ln(1 - q + q*exp(s)) <= s^2/8

claim a3.azuma-step
  for u, c, s in real
  given c > 0 and abs(u) <= c
  show exp(s*u) <= (exp(s*c) + exp(-s*c))/2 + u/c*(exp(s*c) - exp(-s*c))/2

claim a3.kl-variational
  for q, r, s in real
  given 0 < q < 1 and 0 < r < 1
  show s*q - ln(1 - r + r*exp(s)) <= q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r))

claim a3.entropy-concave
  for a, b in real
  given 0 < a < 1 and 0 < b < 1
  show (a*ln(a) + b*ln(b))/2 >= (a + b)/2*ln((a + b)/2)

claim a3.entropy-three
  for a, b, c in real
  given a > 0 and b > 0 and c > 0 and a + b + c == 1
  show -a*ln(a) - b*ln(b) - c*ln(c) <= ln(3)

claim a3.means-three
  for a, b, c in real
  given a >= 0 and b >= 0 and c >= 0
  show (a*b*c)^(1/3) <= (a + b + c)/3

claim a3.ln-concave
  for a, b, w in real
  given a > 0 and b > 0 and 0 <= w <= 1
  show w*ln(a) + (1 - w)*ln(b) <= ln(w*a + (1 - w)*b)

claim a3.softmax-temperature
  for a, b, c, eta in real
  given eta > 0
  show ln(exp(eta*a) + exp(eta*b) + exp(eta*c))/eta <= max(a, max(b, c)) + ln(3)/eta

claim a3.log-cosh
  for u in real
  show abs(u) - ln(2) <= ln((exp(u) + exp(-u))/2) <= u^2/2

claim a3.sinh
  for u in real
  given u > 0
  show (exp(u) - exp(-u))/(2*u) <= exp(u^2/6)

claim a3.sigmoid-slope
  for u in real
  show exp(-u)/(1 + exp(-u))^2 <= 1/4

claim a3.exp-concave-loss
  for u in real
  given abs(u) <= 1/2
  show exp(u - u^2) <= 1 + u

claim a3.one-minus-exp
  for u in real
  given u >= 0
  show u/(1 + u) <= 1 - exp(-u) <= min(u, 1)

claim a3.exp-fraction
  for u in real
  given 0 <= u < 2
  show exp(u) <= (2 + u)/(2 - u)

claim a3.bonami
  for q, u in real
  given 1 <= q <= 2 and abs(u) < 1
  show ((1 + u)^q + (1 - u)^q)/2 >= 1 + q*(q - 1)*u^2/2

claim a3.noise
  for rho in real, n in natural
  given 0 <= rho <= 1
  show 1 - rho^n <= n*(1 - rho)

claim a3.level-weight
  for eps in real, n in natural
  given 0 < eps <= 1 and n >= 1
  show n*(1 - eps)^(n - 1) <= 1/eps

claim a3.compound-grows
  for n in natural
  given n >= 1
  show (1 + 1/n)^n < (1 + 1/(n + 1))^(n + 1)

claim a3.compound-general
  for u in real, n in natural
  given n >= 1 and abs(u) <= n
  show (1 + u/n)^n >= exp(u)*(1 - u^2/n)

claim a3.birthday
  for n, m in real
  given m > 0 and n >= 1 + sqrt(2*m*ln(2))
  show exp(-n*(n - 1)/(2*m)) <= 1/2

claim a3.coupon
  for n in natural, c in real
  given n >= 2
  show n*(1 - 1/n)^(n*ln(n) + c*n) <= exp(-c) or c < 0

claim a3.vc-size
  for m, dim in real
  given dim >= 1 and m >= dim
  show dim*ln(exp(1)*m/dim) <= 2*sqrt(m*dim)

claim a3.log-squared
  for u in real
  given u >= 1
  show ln(u)^2 <= u - 2 + 1/u

claim a3.loglog
  for u in real
  given u > 1
  show ln(ln(u)) <= ln(u)/exp(1)

claim a3.gaussian-tail
  for u in real
  given u >= 0
  show (1 + u)*exp(-u^2/2) <= 1.43

claim a3.poisson-tail
  for a, mu in real
  given 0 < mu <= a
  show exp(-mu)*(exp(1)*mu/a)^a <= exp(-(a - mu)^2/(2*a))

claim a3.tsallis
  for q, a in real
  given 0 < q <= 1 and 0 < a < 1
  show (q^a - q)/(1 - a) >= -q*ln(q)

claim a3.adagrad
  for a, b in real
  given a >= 0 and b > 0
  show b/sqrt(a + b) <= 2*(sqrt(a + b) - sqrt(a))

claim a3.solve-quadratic
  for u, a, b in real
  given u >= 0 and a >= 0 and b >= 0
  given u <= a + b*sqrt(u)
  show u <= a + b^2 + b*sqrt(a)

claim a3.power-difference
  for a, b, r in real
  given 0 < b <= a and r >= 1
  show a^r - b^r <= r*a^(r - 1)*(a - b)

claim a3.norm-order
  for a, b, s, r in real
  given a > 0 and b > 0 and 1 <= s <= r
  show (a^r + b^r)^(1/r) <= (a^s + b^s)^(1/s)

claim a3.margin-bound
  for gamma in real
  given 0 < gamma < 1/2
  show (1 - 2*gamma)^(1 - gamma)*(1 + 2*gamma)^(1 + gamma) < 1

claim a3.exists-size
  for eps in real
  given eps > 0
  show exists m in real: exp(-m) < eps

claim a3.jensen-shannon
  for a, b in real
  given a > 0 and b > 0
  show a*ln(2*a/(a + b)) + b*ln(2*b/(a + b)) <= ln(2)*(a - b)^2/(a + b)

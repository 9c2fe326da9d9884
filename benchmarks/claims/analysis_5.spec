rocheck 1

# Harder textbook inequalities: sharp constants, fractional powers and limits. Model-written.

claim a5.kearns-saul-half
  for q, s in real
  given 1/2 <= q <= 1 and s >= 0
  show q*exp(s*(1 - q)) + (1 - q)*exp(-s*q) <= exp(q*(1 - q)*s^2/2)

claim a5.pinsker-quartic
  for eps in real
  given 0 <= eps < 1
  show ((1 + eps)*ln(1 + eps) + (1 - eps)*ln(1 - eps))/2 >= eps^2/2 + eps^4/12

claim a5.kullback
  for u in real
  given u > 0
  show 3*(u - 1)^2 <= (2*u + 4)*(u*ln(u) - u + 1)

claim a5.entropy-power
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) <= (4*q*(1 - q))^(2/3)

claim a5.vajda
  for v in real
  given 0 <= v < 2
  show ln((2 + v)/(2 - v)) - 2*v/(2 + v) >= 0

claim a5.bretagnolle-tv
  for q, r in real
  given 0 < q < 1 and 0 < r < 1
  show (q - r)^2 <= 1 - exp(-(q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r))))

claim a5.kl-monotone
  for q, a, b in real
  given 0 < q <= a and a <= b < 1
  show q*ln(q/a) + (1 - q)*ln((1 - q)/(1 - a)) <= q*ln(q/b) + (1 - q)*ln((1 - q)/(1 - b))

claim a5.kl-inverse
  for q, r, c in real
  given 0 < q < r and r < 1
  given q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) <= c
  show r <= q + sqrt(2*q*c) + 2*c

claim a5.two-point
  for u, rho in real
  given rho^2 <= 1/3
  show sqrt(((1 + rho*u)^4 + (1 - rho*u)^4)/2) <= 1 + u^2

claim a5.log-sobolev
  for a, b in real
  given a > 0 and b > 0
  show (a^2*ln(a^2) + b^2*ln(b^2))/2 - (a^2 + b^2)/2*ln((a^2 + b^2)/2) <= (a - b)^2/2

claim a5.edge-isoperimetry
  for a, b in real
  given 0 < a <= b
  show a*log(a) + b*log(b) + 2*a <= (a + b)*log(a + b)

claim a5.talagrand
  for u in real
  given 0 < u <= 1
  show u^(-max(0, 1 + 2*ln(u)))*exp((1 - max(0, 1 + 2*ln(u)))^2/4) <= 2 - u

claim a5.clarkson
  for a, b, r in real
  given a >= b and b >= 0 and r >= 2
  show (a + b)^r + (a - b)^r >= 2*(a^r + b^r)

claim a5.aggregating
  for eta, a, b in real
  given eta > 0
  show -ln((exp(-eta*a) + exp(-eta*b))/2)/eta <= (a + b)/2

claim a5.square-exp-concave
  for a, b in real
  given 0 <= a <= 1 and 0 <= b <= 1
  show (exp(-a^2/2) + exp(-b^2/2))/2 <= exp(-((a + b)/2)^2/2)

claim a5.mills
  for u in real
  given u > 0
  show u/(1 + u^2)*exp(-u^2/2) <= exp(-u)

claim a5.exp-limit-error
  for u in real, n in natural
  given n >= 1 and 0 <= u <= n
  show exp(-u) - (1 - u/n)^n <= u^2*exp(-u)/n

claim a5.e-sandwich
  for u in real
  given u > 0
  show exp(1)*2*u/(2*u + 1) < (1 + 1/u)^u*(2*u + 2)/(2*u + 1)

claim a5.sub-gamma
  for s, c, v in real
  given c > 0 and v > 0 and 0 < s < 1/c
  show v/c^2*(exp(s*c) - 1 - s*c) <= v*s^2/(2*(1 - c*s))

claim a5.bennett-optimum
  for s, u, v in real
  given v > 0 and u >= 0
  show s*u - v*(exp(s) - 1 - s) <= v*((1 + u/v)*ln(1 + u/v) - u/v)

claim a5.power-chord
  for u, r in real
  given 0 <= u <= 1 and 0 <= r <= 1
  show 1 - (1 - u)^r >= r*u

claim a5.three-halves
  for a, b in real
  given a >= 0 and b >= 0
  show abs(a^(3/2) - b^(3/2)) <= 3/2*sqrt(max(a, b))*abs(a - b)

claim a5.holder-root
  for a, b in real
  given a >= 0 and b >= 0
  show abs(sqrt(a) - sqrt(b)) <= sqrt(abs(a - b))

claim a5.entropy-continuity
  for a, b in real
  given 0 < a < b and b <= 1 and b - a <= 1/2
  show abs(a*ln(a) - b*ln(b)) <= -(b - a)*ln(b - a)

claim a5.lambert
  for u, a in real
  given u >= exp(1) and a > 0
  given a*exp(a) == u
  show ln(u)/2 <= a <= ln(u)

claim a5.sigmoid-linear
  for u in real
  given 0 <= u <= 1
  show 1/2 + u/5 <= 1/(1 + exp(-u)) <= 1/2 + u/4

claim a5.cross-entropy
  for q, u in real
  given 0 < q < 1
  show q*ln(1 + exp(-u)) + (1 - q)*ln(1 + exp(u)) >= -q*ln(q) - (1 - q)*ln(1 - q)

claim a5.rate
  for n in natural, a in real
  given n >= 1 and a > 1
  show (a - 1)/(n + 1)^a <= n^(1 - a) - (n + 1)^(1 - a)

claim a5.factorial-step
  for n in natural
  given n >= 1
  show (n + 1)*(n/exp(1))^n >= ((n + 1)/exp(1))^(n + 1)

claim a5.log-factor
  for m, a in real
  given a >= 3 and m >= a*ln(a)^2*4
  show m/ln(m) >= a

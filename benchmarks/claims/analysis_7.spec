rocheck 1

# True claims of analysis from textbooks on learning, the seventh batch. They are model-written.

claim analysis7.adaboost-round "Adaboost round"
  for gamma in real
  given 0 <= gamma <= 1/2
  show 2*sqrt((1/2 - gamma)*(1/2 + gamma)) <= exp(-2*gamma^2)

claim analysis7.adaboost-alpha "Adaboost alpha"
  for e1 in real
  given 0 < e1 < 1
  show (1 - e1)*exp(-ln((1 - e1)/e1)/2) + e1*exp(ln((1 - e1)/e1)/2) == 2*sqrt(e1*(1 - e1))

claim analysis7.logistic-hinge "Logistic hinge"
  for z in real
  show ln(1 + exp(-z)) <= max(0, -z) + ln(2)

claim analysis7.logistic-surrogate "Logistic surrogate"
  for z in real
  show [z <= 0] <= log(1 + exp(-z))

claim analysis7.sigmoid-slope "Sigmoid slope"
  for z in real
  show exp(-z)/(1 + exp(-z))^2 <= 1/4

claim analysis7.tanh-bound "Tanh bound"
  for z in real
  given z >= 0
  show (exp(z) - exp(-z))/(exp(z) + exp(-z)) <= z

claim analysis7.weighted-majority "Weighted majority"
  for beta, m, M, n in real
  given 0 < beta < 1
  given n >= 1
  given beta^m <= n*((1 + beta)/2)^M
  show M <= (m*ln(1/beta) + ln(n))/ln(2/(1 + beta))

claim analysis7.hedge-rate "Hedge rate"
  for n, R in real
  given n > 1
  given R > 0
  show ln(n)/sqrt(8*ln(n)/R) + sqrt(8*ln(n)/R)*R/8 == sqrt(R*ln(n)/2)

claim analysis7.self-bound "Self bound"
  for a, y in real
  given a > 0
  given y > 0
  given y >= 2*a*ln(a)
  show y >= a*ln(y)

claim analysis7.self-bound-two "Self bound two"
  for a, b, y in real
  given a >= 1
  given b > 0
  given y >= 4*a*ln(2*a) + 2*b
  show y >= a*ln(y) + b

claim analysis7.quadratic-self "Quadratic self"
  for a, b, y in real
  given a >= 0
  given b >= 0
  given y >= 0
  given y <= a + b*sqrt(y)
  show y <= a + b^2 + b*sqrt(a)

claim analysis7.kl-chi "Kl chi"
  for q, r in real
  given 0 < q < 1
  given 0 < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) <= (q - r)^2/(r*(1 - r))

claim analysis7.kl-lower "Kl lower"
  for q, r in real
  given 0 < q < r < 1
  show q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r)) >= (r - q)^2/(2*r)

claim analysis7.entropy-lower "Entropy lower"
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) >= 4*q*(1 - q)

claim analysis7.entropy-upper "Entropy upper"
  for q in real
  given 0 < q < 1
  show -q*log(q) - (1 - q)*log(1 - q) <= 2*sqrt(q*(1 - q))

claim analysis7.bernstein-mgf "Bernstein mgf"
  for s in real
  given 0 <= s < 3
  show exp(s) - 1 - s <= s^2/(2*(1 - s/3))

claim analysis7.chi-square-mgf "Chi square mgf"
  for s in real
  given 0 <= s <= 1/4
  show exp(-s)/sqrt(1 - 2*s) <= exp(2*s^2)

claim analysis7.jl-exponent "Jl exponent"
  for eps in real
  given 0 < eps < 1
  show (1 + eps)*exp(-eps) <= exp(-(eps^2 - eps^3)/2)

claim analysis7.greedy-cover "Greedy cover"
  for r, m in real
  given r >= 1
  given m >= 0
  show r == 1 or (1 - 1/r)^m <= exp(-m/r)

claim analysis7.one-minus "One minus"
  for n in natural
  given n >= 2
  show (1 - 1/n)^n >= 1/4

claim analysis7.e-sandwich "E sandwich"
  for n in natural
  given n >= 1
  show (1 + 1/n)^n < exp(1) < (1 + 1/n)^(n + 1)

claim analysis7.doubling "Doubling"
  for m in natural
  given m >= 1
  show sqrt(2)^(m + 1) - 1 <= sqrt(2^(m + 1))

claim analysis7.log-sum-exp "Log sum exp"
  for a, b, c in real
  show max(a, max(b, c)) <= ln(exp(a) + exp(b) + exp(c)) <= max(a, max(b, c)) + ln(3)

claim analysis7.softplus-lipschitz "Softplus lipschitz"
  for a, b in real
  show abs(ln(1 + exp(a)) - ln(1 + exp(b))) <= abs(a - b)

claim analysis7.root-holder "Root holder"
  for a, b in real
  given a >= 0
  given b >= 0
  show abs(sqrt(a) - sqrt(b)) <= sqrt(abs(a - b))

claim analysis7.hellinger "Hellinger"
  for q, r in real
  given 0 <= q <= 1
  given 0 <= r <= 1
  show (sqrt(q) - sqrt(r))^2 + (sqrt(1 - q) - sqrt(1 - r))^2 <= 2*abs(q - r)

claim analysis7.privacy "Privacy"
  for eps in real
  given 0 <= eps <= 1
  show eps*(exp(eps) - 1) <= 2*eps^2

claim analysis7.amplify "Amplify"
  for eps, q in real
  given 0 <= eps <= 1
  given 0 <= q <= 1
  show ln(1 + q*(exp(eps) - 1)) <= 2*q*eps

claim analysis7.median-trick "Median trick"
  for delta, m in real
  given 0 < delta < 1
  given m >= 18*ln(1/delta)
  show exp(-2*m*(1/6)^2) <= delta

claim analysis7.vc-monotone "Vc monotone"
  for m, a, b in real
  given 0 < a <= b <= m
  show (exp(1)*m/a)^a <= (exp(1)*m/b)^b

claim analysis7.x-to-x "X to x"
  for y in real
  given y > 0
  show y^y >= exp(-1/exp(1))

claim analysis7.log-mean "Log mean"
  for a, b in real
  given 0 < a < b
  show sqrt(a*b) <= (b - a)/(ln(b) - ln(a)) <= (a + b)/2

claim analysis7.two-point "Two point"
  for a, b, rho in real
  given 0 <= rho
  given 3*rho^2 <= 1
  show ((a + rho*b)^4 + (a - rho*b)^4)/2 <= (a^2 + b^2)^2

claim analysis7.poly-log "Poly log"
  for n in real
  given n >= 1
  show ln(n)^3 <= 27*n/exp(3)

claim analysis7.ucb "Ucb"
  for t1, gap, m in real
  given t1 > 1
  given gap > 0
  given m > 8*ln(t1)/gap^2
  show 2*sqrt(2*ln(t1)/m) < gap

claim analysis7.ceil-log "Ceil log"
  for n in natural
  given n >= 1
  show 2^floor(log(n)) <= n < 2^(floor(log(n)) + 1)

claim analysis7.bretagnolle "Bretagnolle"
  for q, r in real
  given 0 < q < 1
  given 0 < r < 1
  show 1 - abs(q - r) >= exp(-(q*ln(q/r) + (1 - q)*ln((1 - q)/(1 - r))))/2

claim analysis7.exp-concave "Exp concave"
  for y, z in real
  given 0 <= y <= 1
  given 0 <= z <= 1
  show exp(-(y/2 + z/2)^2/2) >= (exp(-y^2/2) + exp(-z^2/2))/2

claim analysis7.prod-rule "Prod rule"
  for z in real
  given z >= -1/2
  show ln(1 + z) >= z - z^2

claim analysis7.power-mean "Power mean"
  for a, b, q in real
  given a >= 0
  given b >= 0
  given q >= 1
  show (a + b)^q <= 2^(q - 1)*(a^q + b^q)

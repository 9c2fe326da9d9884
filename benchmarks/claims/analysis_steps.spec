rocheck 1

# The steps that proofs about sums leave to analysis. Model-written.

claim a0.occam
  for N, m in int, eps, delta, err in real
  given N >= 1 and m >= 0 and 0 < eps < 1 and 0 < delta < 1 and 0 <= err <= 1
  given m >= ln(N/delta)/eps
  show 0 <= delta/N - (1 - err)^m*[err > eps]

claim a0.entropy
  for w in real, N in int
  given w > 0 and N >= 1
  show 0 <= w*ln(w) - w*ln(1/N) + 1/N - w

claim a0.leaves
  for u, v in real, a, b, c in int
  given u <= 2^a and v <= 2^b and c == 1 + max(a, b)
  show u + v <= 2^c

claim a0.second-order
  for eta, u in real
  given eta > 0 and u >= 0
  show exp(-eta*u) <= 1 - eta*u + eta^2*u^2/2

claim a0.through-a-bound
  for S, q, s in real
  given S <= 1 - q + q*exp(s)
  given 0 <= q <= 1
  show S <= exp(s*q + s^2/8)

claim a0.coin
  for q, s in real
  given 0 <= q <= 1
  show 1 - q + q*exp(s) <= exp(s*q + s^2/8)

claim a0.into-ln
  for S, u in real
  given S > 0 and exp(u) <= S
  show u <= ln(S)

claim a0.tangent-exp
  for w, s, u, m in real
  given w >= 0
  show w*exp(s*u) >= w*exp(s*m)*(1 + s*(u - m))

claim a0.tangent-log
  for w, u, m in real
  given w >= 0 and u > 0 and m > 0
  show w*log(u) <= w*(log(m) + (u - m)/(m*ln(2)))

claim a0.tangent-entropy
  for w, u, m in real
  given w >= 0 and u > 0 and m > 0
  show w*u*ln(u) >= w*(m*ln(m) + (ln(m) + 1)*(u - m))

claim a0.tangent-sqrt
  for w, u, m in real
  given w >= 0 and u >= 0 and m > 0
  show w*sqrt(u) <= w*(sqrt(m) + (u - m)/(2*sqrt(m)))

claim a0.tangent-power
  for w, u, m, r in real
  given w >= 0 and u >= 0 and m > 0 and r >= 1
  show w*u^r >= w*(m^r + r*m^(r - 1)*(u - m))

claim a0.tangent-softplus
  for w, u, m in real
  given w >= 0
  show w*ln(1 + exp(u)) >= w*(ln(1 + exp(m)) + exp(m)/(1 + exp(m))*(u - m))

claim a0.chord-exp
  for w, s, u, a, b in real
  given w >= 0 and a <= u <= b and a < b
  show w*exp(s*u) <= w*((b - u)*exp(s*a) + (u - a)*exp(s*b))/(b - a)

rocheck 1

# The paper's constants, and what it says of them alone. It allows every eps > 0.

context constants
  for eps in real, n in int
  given eps_positive: eps > 0
  given n_positive: n >= 1
  opaque def eps0 = min(eps, 1/n) latex "\varepsilon_0"
  opaque def tau = eps0 * eps^3 / (20*n)^5
  opaque def beta = eps / (5*n)
  opaque def gamma = 28 * tau / beta^2
  # Shorthands for Stage III: its unit of error, and the relative error at a MUL gate.
  opaque def unit = eps0 / (16*n) latex "u"
  opaque def drift = 36 * gamma * n / beta latex "a"
end

claim ro.const.uncorrelated "beta + 6 tau <= eps/4n, without a bound on eps" in constants
  source "§3.2"
  note "tau grows as eps^3, and the paper never bounds eps. No harm follows: see ro.stage1.small."
  show beta + 6*tau <= eps/(4*n)
  expect refuted
  severity condition
  try n = 1, eps = 200

claim ro.const.uncorrelated.fixed "An uncorrelated variable's covariance is small" in constants
  source "§3.2"
  note "The repair bounds eps. It is met if eps <= 1, and also if any variable is correlated."
  given beta <= 1/4
  show beta + 6*tau <= eps/(4*n)

claim ro.const.tau-half "tau <= eps/2, without a bound on eps" in constants
  source "§3.2"
  note "tau grows as eps^3, and the paper never bounds eps. No harm follows: see ro.stage1.all-eliminated."
  show tau <= eps/2
  expect refuted
  severity condition
  try n = 1, eps = 2000

claim ro.const.tau-half.fixed "The accuracy is within half of eps" in constants
  source "§3.2"
  note "The repair bounds eps, as for ro.const.uncorrelated."
  given beta <= 1/4
  show tau <= eps/2

claim ro.const.type-gap "beta^2 - 8 tau > 8 tau, read outside its section's assumption" in constants
  source "§3.3.1"
  note "tau grows as eps^3 and beta^2 only as eps^2, so a large eps closes the gap. It holds once every"
    "variable is correlated, which the paper assumes from §3.3 on: see ro.const.correlated."
  show beta^2 - 8*tau > 8*tau
  expect refuted
  severity implicit
  try n = 1, eps = 10000

claim ro.const.type-gap.fixed "The two types of gate are further apart than the errors" in constants
  source "§3.3.1"
  note "The repair bounds eps, as for ro.const.uncorrelated."
  given beta <= 1/4
  show beta^2 - 8*tau > 8*tau

claim ro.const.gamma-bound "The bound gamma on a quotient's error, read outside its section's assumption" in constants
  source "§3.3.3, proof of Lemma 6"
  note "It needs beta^2 >= 16*tau, which fails for a large eps. It holds once every variable is correlated,"
    "which the paper assumes from §3.3 on: see ro.const.correlated."
  show 14*tau/(beta^2 - 8*tau) <= gamma
  expect refuted
  severity implicit
  try n = 1, eps = 10000

claim ro.const.gamma-bound.fixed "The error of a quotient is within gamma" in constants
  source "§3.3.3, proof of Lemma 6"
  note "The repair bounds eps, as for ro.const.uncorrelated."
  given beta <= 1/4
  show 14*tau/(beta^2 - 8*tau) <= gamma

claim ro.const.lemma13-var "Lemma 13's bound at a variable, read outside its section's assumption" in constants
  source "§3.4, Lemma 13, Case 1"
  note "For a large eps, tau comes close to beta, and the left side grows without bound. It holds once every"
    "variable is correlated, which the paper assumes from §3.3 on: see ro.const.correlated."
  show 4*tau/(beta - tau) <= 18*gamma*n
  expect refuted
  severity implicit
  try n = 1, eps = 700

claim ro.const.lemma13-var.fixed "A variable's error in chi is within the bound of Lemma 13" in constants
  source "§3.4, Lemma 13, Case 1"
  note "The repair bounds eps, as for ro.const.uncorrelated."
  given beta <= 1/4
  show 4*tau/(beta - tau) <= 18*gamma*n

claim ro.const.lemma13-root "Lemma 13's bound at the output, read outside its section's assumption" in constants
  source "§3.4, Lemma 13, Case 4"
  note "It needs beta^2 <= 504*n, which fails for a large eps. It holds once every variable is correlated,"
    "which the paper assumes from §3.3 on: see ro.const.correlated."
  show tau <= 18*gamma*n
  expect refuted
  severity implicit
  try n = 1, eps = 200

claim ro.const.lemma13-root.fixed "The output's error in chi is within the bound of Lemma 13" in constants
  source "§3.4, Lemma 13, Case 4"
  note "The repair bounds eps, as for ro.const.uncorrelated."
  given beta <= 1/4
  show tau <= 18*gamma*n

claim ro.const.final "The bound at the output is within half of eps" in constants
  source "§3.4"
  show 2*(4*n - 2) - 1 == 8*n - 5 and (8*n - 5)*eps0/(16*n) <= eps0/2 <= eps/2

claim ro.const.2tau "2 tau <= beta/2, read outside its section's assumption" in constants
  source "§3.4, Case 1"
  note "tau grows as eps^3 and beta only as eps. It holds once every variable is correlated, which the paper"
    "assumes from §3.3 on: see ro.const.correlated."
  show 2*tau <= beta/2
  expect refuted
  severity implicit
  try n = 1, eps = 500

claim ro.const.2tau.fixed "The accuracy is well within the threshold" in constants
  source "§3.4, Case 1"
  note "The repair bounds eps, as for ro.const.uncorrelated."
  given beta <= 1/4
  show 2*tau <= beta/2

claim ro.const.case1 "10 tau/beta <= eps0/16n, read outside its section's assumption" in constants
  source "§3.4, Case 1"
  note "The left side grows as eps^2, and the right side stops growing at eps = 1/n. It holds once every"
    "variable is correlated, which the paper assumes from §3.3 on: see ro.const.correlated."
  show 10*tau/beta <= eps0/(16*n)
  expect refuted
  severity implicit
  try n = 1, eps = 100

claim ro.const.case1.fixed "A variable's error is within one unit" in constants
  source "§3.4, Case 1"
  note "The repair bounds eps, as for ro.const.uncorrelated."
  given beta <= 1/4
  show 10*tau/beta <= eps0/(16*n)

claim ro.const.half-beta2 "The error in chi is at most half of the least chi" in constants
  source "§3.4, Case 2"
  show 18*gamma*n <= beta^2/2 and 36*gamma*n <= beta^2

claim ro.const.case2-linear "The linear term of (17) is within one unit" in constants
  source "§3.4, Case 2"
  for s in real
  given 0 <= s <= 4*n
  show drift*(1 + s*eps0/(8*n)) <= 3*drift/2 == 3*18*28*5^3*eps0/(20^5*n) <= eps0/(16*n)

claim ro.const.case2-quadratic "The quadratic term of (17) is within two units" in constants
  source "§3.4, Case 2"
  for s1, s2 in real
  given s1 >= 1 and s2 >= 1 and s1 + s2 <= 4*n
  show s1*s2*eps0^2/(32*n^2) <= 4*n^2*eps0^2/(32*n^2) == eps0^2/8 <= eps0/(8*n)

claim ro.const.case3 "The errors at a LIN gate stay within the bound" in constants
  source "§3.4, Case 3"
  for k in int, sizes(int) in real
  given k >= 1
  let s = 1 + sum(t in 1..k: sizes(t))
  let spent = 18*gamma*n*(1 + k)/beta
  show spent + sum(t in 1..k: (2*sizes(t) - 1)*unit) == (2*s - 1)*unit + spent - (1 + k)*unit
    <= (2*s - 1)*unit

# =============================================================================================
# The proofs, with the lemmas that they need

claim ro.const.positive "The constants are positive" in constants
  show eps0 > 0 and tau > 0 and beta > 0 and gamma > 0 and unit > 0 and drift > 0
  trigger tau, beta, gamma, unit, drift

proof of ro.const.gamma-bound.fixed { use ro.const.type-gap.fixed  unfold gamma }

proof of ro.const.lemma13-var.fixed { use ro.const.2tau.fixed  unfold gamma }

proof of ro.const.lemma13-root.fixed { unfold gamma }

claim ro.const.drift "The relative error at a MUL gate, in closed form" in constants
  show drift == 36*28*5^3*eps0/(20^5*n)

proof of ro.const.case2-linear { use ro.const.drift  unfold eps0 }

proof of ro.const.case3 {
  use range.count(1, k)
  have spent == (1 + k)*drift/2 { only nothing  unfold drift }
  have drift <= unit { only ro.const.drift, n_positive  unfold unit }
}

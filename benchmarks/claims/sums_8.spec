rocheck 1

# True claims about sums, products, binomials and recurrences. Model-written, with no hints.

import products

def fac(n in int) = product(t in 1..n: t)
def bang(n in int) in int = if n <= 0 then 1 else n*bang(n - 1)
def fib(n in int) in int = if n <= 0 then 0 else if n == 1 then 1 else fib(n - 1) + fib(n - 2)
def harm(n in int) = sum(t in 1..n: 1/t)
def bits(q in real) = -q*log(q) - (1 - q)*log(1 - q)
sort Expert
datatype Tree = Leaf | Fork(left, right in Tree)
datatype List = Nil | Cons(head in real, tail in List)
def leaves(t in Tree) in int = match t case Leaf: 1 case Fork(a, b): leaves(a) + leaves(b) end
def shallowest(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + min(shallowest(a), shallowest(b)) end
def deepest(t in Tree) in int = match t case Leaf: 0 case Fork(a, b): 1 + max(deepest(a), deepest(b)) end
def mean_depth(t in Tree) in real = match t case Leaf: 0 case Fork(a, b): 1 + (mean_depth(a) + mean_depth(b))/2 end
def at_level(t in Tree, h in int) in int = match t case Leaf: [h == 0] case Fork(a, b): if h <= 0 then 0 else at_level(a, h - 1) + at_level(b, h - 1) end
def balanced(t in Tree) in bool = match t case Leaf: true case Fork(a, b): balanced(a) and balanced(b) and abs(deepest(a) - deepest(b)) <= 1 end
def length(l in List) in int = match l case Nil: 0 case Cons(h, r): 1 + length(r) end
def total(l in List) in real = match l case Nil: 0 case Cons(h, r): h + total(r) end
def tally(l in List, so_far in real) in real = match l case Nil: so_far case Cons(h, r): tally(r, so_far + h) end
def above(l in List, c in real) in int = match l case Nil: 0 case Cons(h, r): [h >= c] + above(r, c) end
def unsigned(l in List) in bool = match l case Nil: true case Cons(h, r): h >= 0 and unsigned(r) end
def discounted(l in List, r in real) in real = match l case Nil: 0 case Cons(h, rest): h + r*discounted(rest, r) end
def bounded(l in List) in bool = match l case Nil: true case Cons(h, r): abs(h) <= 1 and bounded(r) end
def halvings(n in int) in int = if n <= 1 then 0 else 1 + halvings(floor(n/2))
def quick(n in int) in real = if n <= 0 then 0 else n - 1 + 2/n*sum(t in 0..n - 1: quick(t))
def derange(n in int) in int = if n <= 0 then 1 else if n == 1 then 0 else (n - 1)*(derange(n - 1) + derange(n - 2))
def luc(n in int) in int = if n <= 0 then 2 else if n == 1 then 1 else luc(n - 1) + luc(n - 2)
def cat(n in int) in real = if n <= 0 then 1 else 2*(2*n - 1)/(n + 1)*cat(n - 1)
def cheb(n in int, y in real) in real = if n <= 0 then 1 else if n == 1 then y else 2*y*cheb(n - 1, y) - cheb(n - 2, y)
def cells(n, dim in int) in int = if n <= 0 or dim <= 0 then 1 else cells(n - 1, dim) + cells(n - 1, dim - 1)
def ones(n in int) in int = if n <= 0 then 0 else n - 2*floor(n/2) + ones(floor(n/2))
def ceil_sort(n in int) in int = if n <= 1 then 0 else ceil_sort(floor(n/2)) + 1
def scaled(l in List, c in real) in List = match l case Nil: Nil case Cons(h, r): Cons(c*h, scaled(r, c)) end
def kept(l in List, c in real) in List = match l case Nil: Nil case Cons(h, r): if h >= c then Cons(h, kept(r, c)) else kept(r, c) end
def put(l in List, c in real) in List = match l case Nil: Cons(c, Nil) case Cons(h, r): if c <= h then Cons(c, l) else Cons(h, put(r, c)) end
def sorted(l in List) in List = match l case Nil: Nil case Cons(h, r): put(sorted(r), h) end
def ascending(l in List) in bool = match l case Nil: true case Cons(h, r): ascending(r) and (match r case Nil: true case Cons(z, _): h <= z end) end
def take(l in List, n in int) in List = match l case Nil: Nil case Cons(h, r): if n <= 0 then Nil else Cons(h, take(r, n - 1)) end
def drop(l in List, n in int) in List = match l case Nil: Nil case Cons(h, r): if n <= 0 then l else drop(r, n - 1) end
datatype Quiz = Answer(label in bool) | Ask(query in int, no, yes in Quiz)
def answers(t in Quiz) in int = match t case Answer(_): 1 case Ask(_, a, b): answers(a) + answers(b) end
def deep(t in Quiz) in int = match t case Answer(_): 0 case Ask(_, a, b): 1 + max(deep(a), deep(b)) end
def run(t in Quiz, z(int) in bool) in bool = match t case Answer(c): c case Ask(q, a, b): if z(q) then run(b, z) else run(a, z) end
def steps(t in Quiz, z(int) in bool) in int = match t case Answer(c): 0 case Ask(q, a, b): 1 + (if z(q) then steps(b, z) else steps(a, z)) end
def graft(t, u in Quiz) in Quiz = match t case Answer(c): (if c then u else t) case Ask(q, a, b): Ask(q, graft(a, u), graft(b, u)) end
def prune(t in Quiz, h in int) in Quiz = match t case Answer(c): t case Ask(q, a, b): if h <= 0 then Answer(false) else Ask(q, prune(a, h - 1), prune(b, h - 1)) end
def full(h in int) in Quiz = if h <= 0 then Answer(true) else Ask(h, full(h - 1), full(h - 1))

claim sums8.sandwiched-sequence
  for n, a, b in natural, u(int) in real given a <= b <= n
  given forall t in 1..n: u(t - 1) <= u(t)
  show u(a) <= u(b)

claim sums8.last-iterate-is-best
  for n in natural, err(int) in real given n >= 1
  given forall t in 1..n - 1: err(t + 1) <= err(t)
  show err(n) <= sum(t in 1..n: err(t))/n

claim sums8.lipschitz-in-time
  for a, b in natural, L in real, u(int) in real given a <= b
  given forall t in natural: abs(u(t + 1) - u(t)) <= L
  show abs(u(b) - u(a)) <= L*(b - a)

claim sums8.cauchy-sequence
  for m, n in natural, r, c in real, u(int) in real given m <= n and 0 < r < 1 and c >= 0
  given forall t in natural: abs(u(t + 1) - u(t)) <= c*r^t
  show abs(u(n) - u(m)) <= c*r^m/(1 - r)

claim sums8.window-below-total
  for n, a, b in natural, loss(int) in real given 1 <= a <= b <= n
  given forall t in 1..n: loss(t) >= 0
  show sum(t in a..b: loss(t)) <= sum(t in 1..n: loss(t))

claim sums8.unrolled-with-varying-rates
  for n in natural, u(int), r(int), b(int) in real
  given forall t in 1..n: u(t) == r(t)*u(t - 1) + b(t)
  show u(n) == u(0)*product(t in 1..n: r(t)) + sum(t in 1..n: b(t)*product(s in t + 1..n: r(s)))

claim sums8.q-learning-weights
  for n in natural, H in real given n >= 1 and H >= 1
  let rate(t in int) = (H + 1)/(H + t)
  show sum(t in 1..n: rate(t)*product(s in t + 1..n: 1 - rate(s))) == 1

claim sums8.error-propagation
  for n in natural, gamma, e(int), eps(int) in real given 0 <= gamma < 1
  given forall t in 0..n - 1: e(t + 1) <= gamma*e(t) + eps(t)
  show e(n) <= gamma^n*e(0) + sum(t in 0..n - 1: gamma^(n - 1 - t)*eps(t))

claim sums8.convolved-with-geometric
  for n in natural, beta, g(int) in real given 0 < beta < 1
  given forall t in 1..n: g(t) >= 0
  show sum(t in 1..n: sum(s in 1..t: beta^(t - s)*g(s))) <= sum(t in 1..n: g(t))/(1 - beta)

claim sums8.p-series
  for n in natural, s in real given s > 1
  show sum(t in 1..n: 1/t^s) <= s/(s - 1)

claim sums8.polynomial-steps
  for n in natural, alpha in real given 0 < alpha < 1
  show sum(t in 1..n: t^(-alpha)) <= n^(1 - alpha)/(1 - alpha)

claim sums8.power-sum-from-below
  for n, m in natural
  show sum(t in 1..n: t^m) >= n^(m + 1)/(m + 1)

claim sums8.harmonic-between
  for m, n in natural given 1 <= m <= n
  show ln((n + 1)/(m + 1)) <= harm(n) - harm(m) <= ln(n/m)

claim sums8.cubes-tail
  for m, n in natural given m >= 1
  show sum(t in m + 1..n: 1/t^3) <= 1/(2*m^2)

claim sums8.suffix-roots
  for n in natural given n >= 1
  show sum(t in n + 1..2*n: 1/sqrt(t)) <= sqrt(n)

claim sums8.exponential-tail
  for m, n in natural, c in real given c > 0
  show sum(t in m + 1..n: exp(-c*t)) <= exp(-c*m)/c

claim sums8.log-squared-series
  for n in natural
  show sum(t in 2..n: 1/(t*ln(t)^2)) <= 3

claim sums8.harmonic-with-offset
  for n in natural, c in real given c > 0
  show sum(t in 1..n: 1/(t + c)) <= ln(1 + n/c)

claim sums8.poisson-mass
  for n in natural, lam in real given lam > 0
  show sum(t in 0..n: exp(-lam)*lam^t/bang(t)) <= 1

claim sums8.poisson-mean
  for n in natural, lam in real given lam >= 0
  show sum(t in 0..n: t*lam^t/fac(t)) <= lam*exp(lam)

claim sums8.binomial-below-power-over-factorial
  for n, m in natural given m <= n
  show binomial(n, m) <= n^m/fac(m)

claim sums8.binomial-ratio
  for n, m in natural given m < n
  show binomial(n, m + 1)/binomial(n, m) == (n - m)/(m + 1)

claim sums8.missing-a-point
  for n, m in natural given 1 <= m <= n
  show binomial(n - 1, m)/binomial(n, m) == 1 - m/n

claim sums8.pair-in-a-sample
  for n, m in natural given 2 <= m <= n
  show binomial(n - 2, m - 2)*n*(n - 1) == binomial(n, m)*m*(m - 1)

claim sums8.without-replacement
  for n, m, r in natural given r <= m <= n and n >= 1
  show binomial(m, r)/binomial(n, r) <= (m/n)^r

claim sums8.middle-is-largest
  for n, m in natural given m <= 2*n
  show binomial(2*n, m) <= binomial(2*n, n)

claim sums8.log-concave-row
  for n, m in natural given 1 <= m < n
  show binomial(n, m - 1)*binomial(n, m + 1) <= binomial(n, m)^2

claim sums8.central-upper
  for n in natural
  show binomial(2*n, n) <= 4^n/sqrt(2*n + 1)

claim sums8.catalan
  for n in natural
  show binomial(2*n, n) - binomial(2*n, n + 1) == binomial(2*n, n)/(n + 1)

claim sums8.alternating-partial-row
  for n, m in natural given n >= 1
  show sum(t in 0..m: (-1)^t*binomial(n, t)) == (-1)^m*binomial(n - 1, m)

claim sums8.parallel-summation
  for n, r in natural
  show sum(t in 0..n: binomial(r + t, t)) == binomial(r + n + 1, n)

claim sums8.inverse-count
  for n in natural, q in real given 0 < q <= 1
  show sum(t in 0..n: binomial(n, t)*q^t*(1 - q)^(n - t)/(t + 1)) <= 1/((n + 1)*q)

claim sums8.pairs-in-subsets
  for n in natural given n >= 2
  show sum(t in 0..n: binomial(n, t)*binomial(t, 2)) == binomial(n, 2)*2^(n - 2)

claim sums8.subsets-of-subsets
  for n, r in natural given r <= n
  show sum(t in r..n: binomial(n, t)*binomial(t, r)) == 2^(n - r)*binomial(n, r)

claim sums8.half-of-an-odd-row
  for n in natural
  show sum(t in 0..n: binomial(2*n + 1, t)) == 4^n

claim sums8.hypergeometric-mean
  for m, n, r in natural given r >= 1 and m >= 1
  show sum(t in 0..r: t*binomial(m, t)*binomial(n, r - t)) == m*binomial(m + n - 1, r - 1)

claim sums8.binomial-entropy
  for n, m in natural given 1 <= m < n
  show binomial(n, m) <= 2^(n*bits(m/n))

claim sums8.ball-in-bits
  for n, r in natural given 1 <= r <= n/2
  show log(sum(t in 0..r: binomial(n, t))) <= n*bits(r/n)

claim sums8.factorials-multiply
  for m, n in natural
  show fac(m)*fac(n) <= fac(m + n)

claim sums8.double-factorial
  for n in natural
  show product(t in 1..n: 2*t - 1) == bang(2*n)/(2^n*bang(n))

claim sums8.gaussian-moments
  for n in natural
  show fac(2*n) >= 2^n*fac(n)

claim sums8.falling-factorial
  for n, m in natural given m <= n
  show product(t in 0..m - 1: n - t) == fac(n)/fac(n - m)

claim sums8.log-wealth
  for n in natural, r(int) in real
  given forall t in 1..n: r(t) >= -1/2
  show ln(product(t in 1..n: 1 + r(t))) >= sum(t in 1..n: r(t) - r(t)^2)

claim sums8.log-loss-of-a-product
  for n in natural, q(int) in real
  given forall t in 1..n: 0 < q(t) <= 1
  show -log(product(t in 1..n: q(t))) >= sum(t in 1..n: 1 - q(t))

claim sums8.weight-of-an-expert
  for n in natural, beta, w(int) in real, wrong(int) in bool given beta > 0 and w(0) == 1
  given forall t in 1..n: w(t) == (if wrong(t) then beta*w(t - 1) else w(t - 1))
  show w(n) == beta^sum(t in 1..n: [wrong(t)])

claim sums8.halving-on-mistakes
  for n in natural, alive(int) in real, wrong(int) in bool given alive(n) >= 1
  given forall t in 1..n: 0 <= alive(t) <= alive(t - 1) and (wrong(t) implies alive(t) <= alive(t - 1)/2)
  show sum(t in 1..n: [wrong(t)]) <= log(alive(0))

claim sums8.product-of-powers
  for n in natural, beta, loss(int) in real given beta > 0
  show product(t in 1..n: beta^loss(t)) == beta^sum(t in 1..n: loss(t))

claim sums8.repeated-squaring
  for n in natural, c, e(int) in real given c > 0 and e(0) >= 0
  given forall t in 0..n - 1: 0 <= e(t + 1) <= c*e(t)^2
  show c*e(n) <= (c*e(0))^(2^n)

claim sums8.fermat-numbers
  for n in natural
  show product(t in 0..n - 1: 2^(2^t) + 1) == 2^(2^n) - 1

claim sums8.replace-one
  for n, spot in natural, a(int), b(int) in real given 1 <= spot <= n
  given forall t in 1..n: 0 <= a(t) <= 1 and 0 <= b(t) <= 1 and (t != spot implies a(t) == b(t))
  show abs(sum(t in 1..n: a(t))/n - sum(t in 1..n: b(t))/n) <= 1/n

claim sums8.one-more-sample
  for n in natural, z(int) in real given n >= 1
  given forall t in 1..n + 1: 0 <= z(t) <= 1
  show abs(sum(t in 1..n + 1: z(t))/(n + 1) - sum(t in 1..n: z(t))/n) <= 1/(n + 1)

claim sums8.jackknife-mean
  for n in natural, z(int) in real given n >= 2
  show sum(s in 1..n: sum(t in 1..n where t != s: z(t))/(n - 1)) == sum(t in 1..n: z(t))

claim sums8.stechkin
  for n, m in natural, c(int) in real given 1 <= m <= n
  given forall t in 1..n: c(t) >= 0
  given forall t in 2..n: c(t) <= c(t - 1)
  show sum(t in m + 1..n: c(t)^2) <= sum(t in 1..n: c(t))^2/m

claim sums8.top-share
  for n, m in natural, c(int) in real given 1 <= m <= n
  given forall t in 1..n - 1: c(t) >= c(t + 1)
  show sum(t in 1..m: c(t))/m >= sum(t in 1..n: c(t))/n

claim sums8.alternating-series
  for n in natural, a(int) in real
  given forall t in natural: 0 <= a(t + 1) <= a(t)
  show 0 <= sum(t in 0..n: (-1)^t*a(t)) <= a(0)

claim sums8.tail-sum-formula
  for n in natural, q(int) in real
  show sum(t in 1..n: t*q(t)) == sum(s in 1..n: sum(t in s..n: q(t)))

claim sums8.abel-bound
  for n in natural, M, a(int), b(int) in real given n >= 1
  given forall m in 1..n: sum(t in 1..m: a(t)) <= M
  given forall t in 1..n - 1: b(t + 1) <= b(t)
  given b(n) >= 0
  show sum(t in 1..n: a(t)*b(t)) <= M*b(1)

claim sums8.subadditive-sequence
  for n in natural, a(int) in real given n >= 1
  given forall s, t in natural: a(s + t) <= a(s) + a(t)
  show a(n) <= n*a(1)

claim sums8.convex-sequence
  for n in natural, a(int) in real
  given forall t in 1..n - 1: a(t + 1) - 2*a(t) + a(t - 1) >= 0
  show a(n) >= a(0) + n*(a(1) - a(0))

claim sums8.gamblers-ruin
  for n, m in natural, win(int) in real given m <= n and n >= 1 and win(0) == 0 and win(n) == 1
  given forall t in 1..n - 1: win(t) == (win(t - 1) + win(t + 1))/2
  show win(m) == m/n

claim sums8.nesterov-weights
  for n in natural, lam(int) in real given lam(0) == 1
  given forall t in 0..n - 1: lam(t + 1) == (1 + sqrt(1 + 4*lam(t)^2))/2
  show lam(n) >= (n + 2)/2

claim sums8.integral-gronwall
  for n in natural, a, b, u(int) in real given b >= 0
  given forall t in 0..n: u(t) <= a + b*sum(s in 0..t - 1: u(s))
  show u(n) <= a*(1 + b)^n

claim sums8.bellman-backwards
  for H in natural, eps, gap(int) in real given gap(H + 1) == 0
  given forall h in 1..H: gap(h) <= gap(h + 1) + eps
  show gap(1) <= H*eps

claim sums8.backward-inflation
  for H in natural, eps, gap(int) in real given H >= 1 and gap(H + 1) == 0 and eps >= 0
  given forall h in 1..H: gap(h) <= (1 + 1/H)*gap(h + 1) + eps
  show gap(1) <= exp(1)*H*eps

claim sums8.values-stay-in-range
  for H, h in natural, V(int), reward(int) in real given V(H) == 0 and h <= H
  given forall t in 0..H - 1: 0 <= reward(t) <= 1 and V(t) == reward(t) + V(t + 1)
  show 0 <= V(h) <= H - h

claim sums8.return-unrolled
  for H in natural, gamma, G(int), reward(int) in real given G(H) == 0
  given forall t in 0..H - 1: G(t) == reward(t) + gamma*G(t + 1)
  show G(0) == sum(t in 0..H - 1: gamma^t*reward(t))

claim sums8.ratios-telescope
  for n in natural, W(int) in real
  given forall t in 0..n: W(t) > 0
  show sum(t in 1..n: ln(W(t)/W(t - 1))) == ln(W(n)/W(0))

claim sums8.running-maximum
  for n, s in natural, top(int), a(int) in real given 1 <= s <= n
  given forall t in 1..n: top(t) == max(top(t - 1), a(t))
  show a(s) <= top(n)

claim sums8.first-crossing
  for n in natural, level, u(int) in real given u(0) < level <= u(n)
  show exists t in 1..n: u(t - 1) < level <= u(t)

claim sums8.fibonacci-addition
  for m, n in natural
  show fib(m + n + 1) == fib(m + 1)*fib(n + 1) + fib(m)*fib(n)

claim sums8.fibonacci-monotone
  for m, n in natural given m <= n
  show fib(m) <= fib(n)

claim sums8.divide-and-conquer
  for n in natural, c, T(int) in real given c >= 0 and T(1) <= c
  given forall m in natural: m >= 1 implies T(2*m) <= 2*T(m) + c*2*m
  show T(floor(2^n)) <= c*2^n*(n + 1)

claim sums8.welford
  for n in natural, z(int) in real given n >= 1
  let avg(m in int) = sum(t in 1..m: z(t))/m
  show sum(t in 1..n + 1: (z(t) - avg(n + 1))^2) == sum(t in 1..n: (z(t) - avg(n))^2) + n/(n + 1)*(z(n + 1) - avg(n))^2

claim sums8.delayed-adagrad
  for n in natural, g(int) in real
  given forall t in 1..n: 0 <= g(t) <= 1
  show sum(t in 1..n: g(t)/(1 + sum(s in 1..t - 1: g(s)))) <= 2*ln(1 + sum(t in 1..n: g(t)))

claim sums8.product-from-above
  for n in natural, a(int) in real given sum(t in 1..n: a(t)) < 1
  given forall t in 1..n: a(t) >= 0
  show product(t in 1..n: 1 + a(t)) <= 1/(1 - sum(t in 1..n: a(t)))

claim sums8.forgetting-the-start
  for m, n in natural, c in real given 1 <= m <= n and 0 < c <= 1
  show product(t in m + 1..n: 1 - c/t) <= ((m + 1)/(n + 1))^c

claim sums8.secretary
  for m, n in natural given 1 <= m <= n
  show product(t in m + 1..n: 1 - 1/t) == m/n

claim sums8.invertible-matrices
  for n in natural
  show product(t in 1..n: 1 - 2^(-t)) >= 1/4

claim sums8.distance-contracts
  for n in natural, r, eps, goal, w(int) in real given 0 < r < 1 and eps > 0 and abs(w(0) - goal) <= 1
  given forall t in 0..n - 1: abs(w(t + 1) - goal) <= r*abs(w(t) - goal)
  given n >= ln(1/eps)/(1 - r)
  show abs(w(n) - goal) <= eps

claim sums8.squared-distance-decays
  for n in natural, kappa, best, w(int) in real given kappa >= 1
  given forall t in 1..n: (w(t) - best)^2 <= (1 - 1/kappa)*(w(t - 1) - best)^2
  show (w(n) - best)^2 <= exp(-n/kappa)*(w(0) - best)^2

claim sums8.proximal-rate
  for n in natural, c, e(int) in real given c > 0
  given forall t in 0..n - 1: (1 + c)*e(t + 1) <= e(t)
  show e(n) <= e(0)/(1 + c)^n

claim sums8.majority-weight
  for n, experts, best in natural, W(int) in real, wrong(int) in bool given experts >= 1 and W(0) == experts
  given forall t in 1..n: if wrong(t) then W(t) <= 3/4*W(t - 1) else W(t) <= W(t - 1)
  given W(n) >= (1/2)^best
  show sum(t in 1..n: [wrong(t)]) <= 2.41*(best + log(experts))

claim sums8.perceptron-over-rounds
  for n in natural, gamma, dot(int), sq(int) in real, wrong(int) in bool given gamma > 0 and dot(0) == 0 and sq(0) == 0
  given forall t in 1..n: wrong(t) implies dot(t) >= dot(t - 1) + gamma and sq(t) <= sq(t - 1) + 1
  given forall t in 1..n: not wrong(t) implies dot(t) == dot(t - 1) and sq(t) == sq(t - 1)
  given sq(n) >= 0 and dot(n) <= sqrt(sq(n))
  show sum(t in 1..n: [wrong(t)]) <= 1/gamma^2

claim sums8.total-weight-shrinks
  for n in natural, eta, w(int, Expert), loss(int) in real given eta > 0
  given forall h in Expert: w(0, h) == 1
  let W(t in int) = sum(h in Expert: w(t, h))
  given forall t in 1..n: W(t) <= W(t - 1)*exp(-eta*loss(t))
  show W(n) <= count(h in Expert: true)*exp(-eta*sum(t in 1..n: loss(t)))

claim sums8.weights-in-closed-form
  for n in natural, e in Expert, eta, w(int, Expert), loss(int, Expert) in real
  given forall h in Expert: w(1, h) == 1
  given forall t in 1..n, h in Expert: w(t + 1, h) == w(t, h)*exp(-eta*loss(t, h))
  show w(n + 1, e) == exp(-eta*sum(t in 1..n: loss(t, e)))

claim sums8.smooth-convex-rate
  for n in natural, L, gap(int), dist(int) in real given n >= 1 and L > 0
  given forall t in 1..n: gap(t) <= L/2*(dist(t - 1)^2 - dist(t)^2) and gap(t) <= gap(t - 1)
  show gap(n) <= L*dist(0)^2/(2*n)

claim sums8.lyapunov-pair
  for n in natural, rho, a(int), b(int) in real given 0 <= rho <= 1
  given forall t in 0..n: b(t) >= 0
  given forall t in 0..n - 1: a(t + 1) + 2*b(t + 1) <= rho*(a(t) + 2*b(t))
  show a(n) <= rho^n*(a(0) + 2*b(0))

claim sums8.drift-plus-penalty
  for n in natural, B, V, Q(int), cost(int) in real given n >= 1 and V > 0 and Q(0) == 0
  given forall t in 0..n - 1: Q(t + 1)^2/2 - Q(t)^2/2 + V*cost(t) <= B
  show sum(t in 0..n - 1: cost(t))/n <= B/V

claim sums8.errors-stay-small
  for n in natural, r, D, e(int), noise(int) in real given 0 <= r < 1 and e(0) == 0
  given forall t in 1..n: e(t) == r*e(t - 1) + noise(t) and abs(noise(t)) <= D
  given D >= 0
  show abs(e(n)) <= D/(1 - r)

claim sums8.summed-contraction
  for n in natural, r, e(int), b(int) in real given 0 <= r < 1
  given forall t in 0..n: e(t) >= 0
  given forall t in 1..n: e(t) <= r*e(t - 1) + b(t)
  show sum(t in 1..n: e(t)) <= (r*e(0) + sum(t in 1..n: b(t)))/(1 - r)

claim sums8.geometric-lengths
  for n in natural, len(int) in real given len(0) >= 0
  given forall t in 1..n: len(t) >= 2*len(t - 1)
  show sum(t in 0..n: len(t)) <= 2*len(n)

claim sums8.summable-errors
  for n in natural, r, e(int) in real given 0 < r < 1
  given forall t in 0..n: e(t) >= 0
  given forall t in 0..n - 1: e(t + 1) <= r*e(t)
  show sum(t in 0..n: e(t)) <= e(0)/(1 - r)

claim sums8.doubling-visits
  for n in natural, z(int), Z(int) in real given Z(0) == 1
  given forall t in 1..n: 0 <= z(t) <= Z(t - 1) and Z(t) == Z(t - 1) + z(t)
  show sum(t in 1..n: z(t)/sqrt(Z(t - 1))) <= (sqrt(2) + 1)*sqrt(Z(n))

claim sums8.elliptical-potential
  for n in natural, lam, V(int), z(int) in real given lam > 0 and V(0) == lam
  given forall t in 1..n: V(t) == V(t - 1) + z(t)^2
  show sum(t in 1..n: min(1, z(t)^2/V(t - 1))) <= 2*ln(V(n)/lam)

claim sums8.determinant-product
  for n in natural, det(int), u(int) in real given det(0) > 0
  given forall t in 1..n: u(t) >= 0 and det(t) == det(t - 1)*(1 + u(t))
  show sum(t in 1..n: ln(1 + u(t))) == ln(det(n)) - ln(det(0))

claim sums8.robbins-siegmund
  for n in natural, u(int), a(int), b(int) in real given u(0) >= 0
  given forall t in 1..n: a(t) >= 0 and b(t) >= 0 and u(t) <= (1 + a(t))*u(t - 1) + b(t)
  show u(n) <= exp(sum(t in 1..n: a(t)))*(u(0) + sum(t in 1..n: b(t)))

claim sums8.stability-of-sgd
  for n in natural, c, G, dist(int) in real given c > 0 and G >= 0 and dist(0) == 0
  given forall t in 1..n: dist(t) <= (1 + c/n)*dist(t - 1) + G/n
  show dist(n) <= G*(exp(c) - 1)/c

claim sums8.step-size-ratio
  for n in natural given n >= 2
  show sum(t in 1..n: (1/sqrt(t))^2)/sum(t in 1..n: 1/sqrt(t)) <= (1 + ln(n))/sqrt(n)

claim sums8.bias-correction
  for n in natural, beta in real given n >= 1 and 0 < beta < 1
  show sum(t in 1..n: (1 - beta)*beta^(n - t)/(1 - beta^n)) == 1

claim sums8.lambda-return-weights
  for n in natural, lam in real given n >= 1
  show (1 - lam)*sum(t in 1..n - 1: lam^(t - 1)) + lam^(n - 1) == 1

claim sums8.mixing-covariances
  for n in natural, r in real given 0 < r < 1
  show sum(s in 1..n, t in 1..n: r^abs(s - t)) <= n*(1 + r)/(1 - r)

claim sums8.pairs-counted
  for n in natural
  show sum(s in 1..n, t in 1..n where s < t: 1) == binomial(n, 2)

claim sums8.off-diagonal
  for n in natural, a(int) in real
  show sum(s in 1..n, t in 1..n where s != t: a(s)*a(t)) == sum(t in 1..n: a(t))^2 - sum(t in 1..n: a(t)^2)

claim sums8.minimum-kernel
  for n in natural
  show sum(s in 1..n, t in 1..n: min(s, t)) == n*(n + 1)*(2*n + 1)/6

claim sums8.successive-rejects
  for n in natural given n >= 2
  show 1/2 + sum(t in 2..n: 1/t) <= ln(2*n)

claim sums8.median-elimination
  for n in natural, eps in real given eps > 0
  show sum(r in 1..n: eps/4*(3/4)^(r - 1)) < eps

claim sums8.phases-with-logs
  for n in natural, delta in real given 0 < delta < 1 and n >= 1
  show sum(r in 1..n: 4^r*ln(r/delta)) <= 4^(n + 1)/3*ln(n/delta)

claim sums8.widths-with-logs
  for n in natural given n >= 1
  show sum(t in 1..n: sqrt(ln(t + 1)/t)) <= 2*sqrt(n*ln(n + 1))

claim sums8.logs-over-index
  for n in natural given n >= 1
  show sum(t in 1..n: ln(t)/t) <= ln(n)^2/2 + 1

claim sums8.gaussian-sum
  for n in natural, c in real given c > 0
  show sum(t in 1..n: t*exp(-c*t)) <= 1/c^2

claim sums8.effective-dimension
  for n in natural, lam in real given 0 < lam <= 1
  show sum(t in 1..n: 1/(1 + lam*t^2)) <= 2/sqrt(lam)

claim sums8.hardy-small
  for n in natural, a(int) in real
  given forall t in 1..n: a(t) >= 0
  show sum(t in 1..n: sum(s in 1..t: a(s))/(t*(t + 1))) <= sum(t in 1..n: a(t)/t)

claim sums8.prefix-regret
  for n in natural, C, r(int) in real given C >= 0
  given forall m in 1..n: sum(t in 1..m: r(t)) <= C*sqrt(m)
  show sum(m in 1..n: sum(t in 1..m: r(t))/m) <= 2*C*sqrt(n)

claim sums8.count-of-switches
  for n in natural, arm(int) in int
  show [arm(n) != arm(0)] <= sum(t in 1..n: [arm(t) != arm(t - 1)])

claim sums8.pulls-before-a-threshold
  for n, u in natural, pulled(int) in bool
  show sum(t in 1..n: [pulled(t) and sum(s in 1..t - 1: [pulled(s)]) < u]) <= u

claim sums8.bonuses-of-one-arm
  for n in natural, pulled(int) in bool
  let pulls(m in int) = sum(s in 1..m: [pulled(s)])
  show sum(t in 1..n where pulled(t): 1/sqrt(max(1, pulls(t)))) <= 2*sqrt(pulls(n))

claim sums8.survival-times-hazard
  for n in natural, h(int) in real
  given forall t in 1..n: 0 <= h(t) <= 1
  show sum(t in 1..n: h(t)*product(s in 1..t - 1: 1 - h(s))) <= 1

claim sums8.laplace-rule
  for m, n in natural
  show product(t in 1..m: t/(t + 1))*product(t in 1..n: t/(m + t + 1)) == 1/((m + n + 1)*binomial(m + n, m))

claim sums8.products-of-sums
  for n in natural, a(int), b(int) in real given n >= 1
  given forall t in 1..n: a(t) >= 0 and b(t) >= 0
  show product(t in 1..n: a(t) + b(t)) >= product(t in 1..n: a(t)) + product(t in 1..n: b(t))

claim sums8.likelihood-ratio-bound
  for n in natural, eps, P(int), Q(int) in real
  given forall t in 1..n: 0 < P(t) <= exp(eps)*Q(t)
  show product(t in 1..n: P(t)) <= exp(n*eps)*product(t in 1..n: Q(t))

claim sums8.lipschitz-layers
  for n in natural, L(int), gap(int) in real given gap(0) >= 0
  given forall t in 1..n: 0 <= L(t) <= 2 and gap(t) <= L(t)*gap(t - 1)
  show gap(n) <= 2^n*gap(0)

claim sums8.mean-depth-between
  for t in Tree
  show shallowest(t) <= mean_depth(t) <= log(leaves(t))

claim sums8.kraft-by-levels
  for t in Tree, h in natural
  show at_level(t, h) <= 2^h

claim sums8.balanced-trees-are-large
  for t in Tree given balanced(t)
  show leaves(t) >= (3/2)^deepest(t)

claim sums8.accumulator
  for l in List
  show tally(l, 0) == total(l)

claim sums8.list-markov
  for l in List, c in real given unsigned(l) and c > 0
  show above(l, c) <= total(l)/c

claim sums8.list-return
  for l in List, r in real given bounded(l) and 0 <= r < 1
  show abs(discounted(l, r)) <= 1/(1 - r)

claim sums8.binary-search-steps
  for n in natural given n >= 1
  show halvings(n) <= log(n)

claim sums8.quicksort-recursion
  for n in natural
  show quick(n) <= n^2

claim sums8.derangements
  for n in natural given n >= 1
  show derange(n) == n*derange(n - 1) + (-1)^n

claim sums8.stirling-ratio
  for n in natural given n >= 1
  show fac(n) <= ((n + 1)/2)^n

claim sums8.sauer-from-a-recurrence
  for m, dim in natural, G(int, int) in real
  given forall s in natural: G(s, 0) <= 1 and G(0, s) <= 1
  given forall s, r in natural: G(s + 1, r + 1) <= G(s, r + 1) + G(s, r)
  show G(m, dim) <= sum(t in 0..dim: binomial(m, t))

claim sums8.biased-ruin
  for n, m in natural, r, win(int) in real given m <= n and n >= 1 and r > 1 and win(0) == 0 and win(n) == 1
  given forall t in 1..n - 1: win(t + 1) - win(t) == r*(win(t) - win(t - 1))
  show win(m) == (r^m - 1)/(r^n - 1)

claim sums8.duration-of-the-game
  for n, m in natural, time(int) in real given m <= n and time(0) == 0 and time(n) == 0
  given forall t in 1..n - 1: time(t) == 1 + (time(t - 1) + time(t + 1))/2
  show time(m) == m*(n - m)

claim sums8.negative-binomial-partial
  for n, r in natural, q in real given 0 < q < 1
  show sum(t in 0..n: binomial(t + r, t)*q^t) <= 1/(1 - q)^(r + 1)

claim sums8.beta-integral
  for n in natural, y in real given y > 0
  show sum(t in 0..n: (-1)^t*binomial(n, t)/(y + t)) == fac(n)/product(t in 0..n: y + t)

claim sums8.central-sum
  for n in natural
  show sum(t in 0..n: binomial(2*t, t)/4^t) == (2*n + 1)*binomial(2*n, n)/4^n

claim sums8.absolute-deviation-of-a-row
  for n in natural
  show sum(t in 0..n: (n - t)*binomial(2*n, t)) == n*binomial(2*n, n)/2

claim sums8.weighted-squares-of-a-row
  for n in natural given n >= 1
  show sum(t in 0..n: t*binomial(n, t)^2) == n*binomial(2*n - 1, n - 1)

claim sums8.central-from-below
  for n in natural given n >= 1
  show binomial(2*n, n) >= 4^n/(2*sqrt(n))

claim sums8.catalan-closed
  for n in natural
  show cat(n) == binomial(2*n, n)/(n + 1)

claim sums8.smallest-of-a-sample
  for n, m in natural given 1 <= m <= n
  show sum(t in m..n: t*binomial(t - 1, m - 1)) == m*binomial(n + 1, m + 1)

claim sums8.ball-below-last-term
  for n, m in natural given 3*m <= n
  show sum(t in 0..m: binomial(n, t)) <= 2*binomial(n, m)

claim sums8.binomial-monotone-in-n
  for n, m, r in natural given m <= n
  show binomial(m, r) <= binomial(n, r)

claim sums8.cover-function-counting
  for n, dim in natural
  show cells(n, dim) == sum(t in 0..dim: binomial(n, t))

claim sums8.lucas-from-fibonacci
  for n in natural given n >= 1
  show luc(n) == fib(n - 1) + fib(n + 1)

claim sums8.binet
  for n in natural
  show fib(n) == (((1 + sqrt(5))/2)^n - ((1 - sqrt(5))/2)^n)/sqrt(5)

claim sums8.fibonacci-doubling
  for n in natural
  show fib(2*n + 1) == fib(n)^2 + fib(n + 1)^2

claim sums8.chebyshev-grows
  for n in natural, y in real given y >= 1
  show cheb(n, y) >= 1

claim sums8.bits-set
  for n in natural
  show ones(n) <= log(n + 1)

claim sums8.even-and-odd-terms
  for n in natural, a(int) in real
  show sum(t in 1..2*n: (-1)^t*a(t)) == sum(t in 1..n: a(2*t) - a(2*t - 1))

claim sums8.condensation
  for n in natural, a(int) in real
  given forall t in natural: 0 <= a(t + 1) <= a(t)
  show sum(t in 1..2^n - 1: a(t)) <= sum(r in 0..n - 1: 2^r*a(2^r))

claim sums8.halves-rounded-up
  for n in natural
  show sum(t in 1..n: floor((t + 1)/2)) == floor((n + 1)^2/4)

claim sums8.alternating-integers
  for n in natural
  show abs(sum(t in 1..n: (-1)^t*t)) == floor((n + 1)/2)

claim sums8.ratio-test
  for n in natural
  show sum(t in 1..n: t^2/3^t) <= 3/2

claim sums8.factorial-tail
  for m, n in natural given m >= 1
  show sum(t in m + 1..n: 1/fac(t)) <= 1/(m*fac(m))

claim sums8.square-exponents
  for n in natural, q in real given 0 < q < 1
  show sum(t in 1..n: q^(t^2)) <= q/(1 - q)

claim sums8.doubly-small-terms
  for n in natural
  show sum(t in 0..n: 2^(-(2^t))) <= 1

claim sums8.apery
  for n in natural
  show sum(t in 1..n: 1/t^3) <= 1.21

claim sums8.euler-constant
  for n in natural given n >= 1
  show harm(n) - ln(n) >= 1/2

claim sums8.harmonic-gap-falls
  for m, n in natural given 1 <= m <= n
  show harm(n) - ln(n) <= harm(m) - ln(m)

claim sums8.countdown-roots
  for n in natural
  show sum(t in 0..n - 1: 1/sqrt(n - t)) <= 2*sqrt(n)

claim sums8.both-ends-harmonic
  for n in natural given n >= 2
  show sum(t in 1..n - 1: 1/(t*(n - t))) == 2*harm(n - 1)/n

claim sums8.shifted-steps
  for n in natural, c, t0 in real given c > 0 and t0 >= 1
  show sum(t in 0..n - 1: (c/(t + t0))^2) <= c^2*(1/t0 + 1/t0^2)

claim sums8.steps-forget-slowly
  for n in natural, c in real given 0 < c < 1
  show product(t in 1..n: 1 - c/sqrt(t)) <= exp(-2*c*(sqrt(n + 1) - 1))

claim sums8.polyak-average
  for n in natural, avg(int), w(int) in real given n >= 1
  given forall t in 1..n: avg(t) == (1 - 2/(t + 1))*avg(t - 1) + 2/(t + 1)*w(t)
  show avg(n) == 2*sum(t in 1..n: t*w(t))/(n*(n + 1))

claim sums8.average-stays-in-the-hull
  for n in natural, lo, hi, Q(int), r(int), step(int) in real given lo <= Q(0) <= hi
  given forall t in 1..n: lo <= r(t) <= hi and 0 <= step(t) <= 1 and Q(t) == Q(t - 1) + step(t)*(r(t) - Q(t - 1))
  show lo <= Q(n) <= hi

claim sums8.coupled-errors
  for n in natural, a(int), b(int) in real given 0 <= a(0) <= 1 and 0 <= b(0) <= 1
  given forall t in 1..n: a(t) <= a(t - 1)/2 + b(t - 1)/4 and b(t) <= a(t - 1)/4 + b(t - 1)/2
  show a(n) <= (3/4)^n

claim sums8.two-step-contraction
  for n in natural, e(int) in real given e(0) <= 1 and e(1) <= 3/4
  given forall t in 2..n: e(t) <= e(t - 1)/4 + e(t - 2)/4
  show e(n) <= (3/4)^n

claim sums8.herons-method
  for n in natural, a, z(int) in real given a > 0 and z(0) >= sqrt(a)
  given forall t in 0..n - 1: z(t) > 0 and z(t + 1) == (z(t) + a/z(t))/2
  show z(n) - sqrt(a) <= (z(0) - sqrt(a))/2^n

claim sums8.square-root-growth
  for n in natural, u(int) in real given u(0) == 1
  given forall t in 1..n: u(t - 1) > 0 and u(t) == u(t - 1) + 1/u(t - 1)
  show u(n) >= sqrt(2*n + 1)

claim sums8.logistic-growth
  for n in natural, c, s(int) in real given 0 < c <= 1 and 0 < s(0) < 1
  given forall t in 0..n - 1: s(t + 1) == s(t) + c*s(t)*(1 - s(t))
  show s(0) <= s(n) < 1

claim sums8.stops-in-time
  for n in natural, eps, phi(int) in real given eps > 0 and phi(n) >= 0
  given forall t in 1..n: phi(t) <= phi(t - 1) - eps*t
  show n <= sqrt(2*phi(0)/eps)

claim sums8.cover-by-greedy
  for n, opt, size in natural, left(int) in real given opt >= 1 and size >= 1 and left(0) == size and n > opt*ln(size)
  given forall t in 1..n: left(t) <= left(t - 1) - left(t - 1)/opt
  show left(n) < 1

claim sums8.dynamic-regret-terms
  for n in natural, D, w(int), u(int) in real given n >= 1
  given forall t in 1..n + 1: abs(w(t)) <= D and abs(u(t)) <= D
  show sum(t in 1..n: (w(t) - u(t))^2 - (w(t + 1) - u(t))^2) <= 4*D^2 + 4*D*sum(t in 2..n: abs(u(t) - u(t - 1)))

claim sums8.lindley-bound
  for n, m in natural, wait(int), z(int) in real given m <= n and wait(0) >= 0
  given forall t in 1..n: wait(t) == max(0, wait(t - 1) + z(t))
  show wait(n) >= sum(t in m + 1..n: z(t))

claim sums8.trace-is-bounded
  for n in natural, gamma, lam, e(int) in real, hit(int) in bool given 0 <= gamma < 1 and 0 <= lam <= 1 and e(0) == 0
  given forall t in 1..n: e(t) == gamma*lam*e(t - 1) + [hit(t)]
  show 0 <= e(n) <= 1/(1 - gamma*lam)

claim sums8.momentum-total
  for n in natural, beta, v(int), g(int) in real given v(0) == 0 and beta != 1
  given forall t in 1..n: v(t) == beta*v(t - 1) + g(t)
  show sum(t in 1..n: v(t)) == (sum(t in 1..n: g(t)) - beta*v(n))/(1 - beta)

claim sums8.increasing-integers
  for n in natural, time(int) in int given time(0) >= 0
  given forall t in 1..n: time(t) > time(t - 1)
  show time(n) >= n

claim sums8.periodic-sequence
  for m, len in natural, a(int) in real
  given forall t in natural: a(t + len) == a(t)
  show sum(t in m..m + len - 1: a(t)) == sum(t in 0..len - 1: a(t))

claim sums8.some-prefix-is-large
  for n in natural, a(int) in real given n >= 1
  show exists m in 1..n: forall t in 1..n: a(t) <= a(m)

claim sums8.scaling-a-list
  for l in List, c in real
  show total(scaled(l, c)) == c*total(l) and length(scaled(l, c)) == length(l)

claim sums8.filtered-mean
  for l in List, c in real
  show total(kept(l, c)) >= c*length(kept(l, c))

claim sums8.sorting-keeps-the-total
  for l in List
  show total(sorted(l)) == total(l)

claim sums8.sorting-sorts
  for l in List
  show ascending(sorted(l))

claim sums8.train-and-test
  for l in List, n in natural
  show total(take(l, n)) + total(drop(l, n)) == total(l) and length(take(l, n)) == min(n, length(l))

claim sums8.a-run-is-short
  for t in Quiz, z(int) in bool
  show steps(t, z) <= deep(t) < answers(t)

claim sums8.grafting-is-conjunction
  for t, u in Quiz, z(int) in bool
  show run(graft(t, u), z) iff run(t, z) and run(u, z)

claim sums8.grafting-multiplies
  for t, u in Quiz
  show answers(graft(t, u)) <= answers(t)*answers(u) and deep(graft(t, u)) <= deep(t) + deep(u)

claim sums8.pruning-spares-short-runs
  for t in Quiz, h in natural, z(int) in bool given steps(t, z) <= h
  show run(prune(t, h), z) iff run(t, z)

claim sums8.pruned-trees-are-small
  for t in Quiz, h in natural
  show answers(prune(t, h)) <= 2^h

claim sums8.full-trees
  for h in natural
  show answers(full(h)) == 2^h and deep(full(h)) == h

claim sums8.polyak-lojasiewicz
  for n in natural, mu, L, best, obj(int), grad(int) in real given 0 < mu <= L
  given forall t in 0..n - 1: obj(t + 1) <= obj(t) - grad(t)^2/(2*L)
  given forall t in 0..n - 1: grad(t)^2 >= 2*mu*(obj(t) - best)
  show obj(n) - best <= (1 - mu/L)^n*(obj(0) - best)

claim sums8.potential-at-a-distance
  for n in natural, eta, best, eps, w(int) in real given 0 < eta < 1 and eps > 0 and abs(w(0) - best) <= 1
  given forall t in 1..n: w(t) == w(t - 1) - eta*(w(t - 1) - best)
  given n >= ln(1/eps)/eta
  show abs(w(n) - best) <= eps

claim sums8.weighted-descent
  for n in natural, eta(int), gap(int), dist(int), G in real given n >= 1
  given forall t in 1..n: eta(t) > 0 and dist(t + 1)^2 <= dist(t)^2 - 2*eta(t)*gap(t) + eta(t)^2*G^2
  show exists t in 1..n: gap(t) <= (dist(1)^2 + G^2*sum(s in 1..n: eta(s)^2))/(2*sum(s in 1..n: eta(s)))

claim sums8.backward-errors-add
  for H in natural, gamma, gap(int), eps(int) in real given 0 <= gamma <= 1 and gap(H + 1) == 0
  given forall h in 1..H: eps(h) >= 0 and abs(gap(h)) <= gamma*abs(gap(h + 1)) + eps(h)
  show abs(gap(1)) <= sum(h in 1..H: eps(h))

claim sums8.winnow-weight
  for n in natural, w(int) in real, up(int) in bool given w(0) == 1
  given forall t in 1..n: if up(t) then w(t) == 2*w(t - 1) else w(t) >= w(t - 1)/2
  show w(n) >= 2^(2*sum(t in 1..n: [up(t)]) - n)

claim sums8.restarts-cost
  for n in natural, C, cost(int) in real given C >= 0
  given forall r in 0..n: cost(r) <= C*sqrt(2^r)
  show sum(r in 0..n: cost(r)) <= C*sqrt(2^(n + 1))/(sqrt(2) - 1)

claim sums8.suffix-harmonic
  for n, m in natural given 1 <= m < n
  show sum(t in n - m + 1..n: 1/t) <= ln(n/(n - m))

claim sums8.zipf-tail
  for m, n in natural given 1 <= m <= n
  show sum(t in m..n: 1/(t*sqrt(t))) >= 2/sqrt(m) - 2/sqrt(n + 1)

claim sums8.log-sum-base-two
  for n in natural given n >= 1
  show sum(t in 1..n: log(t)) >= n*log(n) - 1.45*n

claim sums8.sum-of-t-log-t
  for n in natural given n >= 1
  show sum(t in 1..n - 1: t*ln(t)) <= n^2*ln(n)/2 - n^2/4 + 1/4

claim sums8.cube-roots
  for n in natural
  show sum(t in 1..n: t^(1/3)) <= 3/4*(n + 1)^(4/3)

claim sums8.chinese-restaurant
  for n in natural, a in real given a > 0 and n >= 1
  show sum(t in 1..n: a/(a + t - 1)) <= 1 + a*ln(1 + (n - 1)/a)

claim sums8.krichevsky-trofimov
  for n in natural
  show product(t in 1..n: (t - 1/2)/t) == binomial(2*n, n)/4^n

claim sums8.kt-regret
  for n in natural given n >= 1
  show -sum(t in 1..n: ln((t - 1/2)/t)) <= ln(n)/2 + ln(2)

claim sums8.unseen-item
  for n, m, r in natural given m + r <= n and n >= 1
  show binomial(n - r, m)/binomial(n, m) <= (1 - r/n)^m

claim sums8.hypergeometric-symmetry
  for n, a, b, s in natural given s <= a <= n and s <= b <= n and a + b - s <= n
  show binomial(a, s)*binomial(n - a, b - s)/binomial(n, b) == binomial(b, s)*binomial(n - b, a - s)/binomial(n, a)

claim sums8.shapley-weights
  for n in natural given n >= 1
  show sum(s in 0..n - 1: binomial(n - 1, s)*fac(s)*fac(n - 1 - s)/fac(n)) == 1

claim sums8.symmetrization-swap
  for m, r in natural given r <= m
  show binomial(m, r)/binomial(2*m, r) <= 2^(-r)

claim sums8.majority-of-odd
  for n in natural
  show sum(t in n + 1..2*n + 1: binomial(2*n + 1, t))/2^(2*n + 1) == 1/2

claim sums8.upper-half-of-even-row
  for n in natural
  show sum(t in n..2*n: binomial(2*n, t)) >= 4^n/2

claim sums8.stars-and-bars
  for n, m in natural given m >= 1
  show binomial(n + m - 1, m - 1) <= (n + 1)^(m - 1)

claim sums8.monomials-counted
  for n, deg in natural given n >= 1
  show sum(t in 0..deg: binomial(n + t - 1, t)) == binomial(n + deg, deg)

claim sums8.diagonal-fibonacci
  for n in natural
  show sum(t in 1..n: fib(2*t)) == fib(2*n + 1) - 1

claim sums8.running-minimum-of-errors
  for n in natural, B, e(int) in real given n >= 1
  given forall t in 1..n - 1: 0 <= e(t + 1) <= e(t)
  given sum(t in 1..n: e(t)^2) <= B
  show e(n)^2 <= B/n

claim sums8.kronecker
  for n in natural, eta(int) in real given n >= 1
  given forall t in 1..n: eta(t) > 0
  given forall t in 2..n: eta(t) <= eta(t - 1)
  show sum(t in 1..n: eta(t)^2) <= eta(1)*sum(t in 1..n: eta(t))

claim sums8.optimistic-sum
  for n in natural, a(int) in real
  show sum(t in 1..n: (a(t) - a(t - 1))^2) <= 4*sum(t in 0..n: a(t)^2)

claim sums8.delayed-sum
  for n, lag in natural, a(int) in real
  given forall t in int: 0 <= a(t) <= 1
  show sum(t in 1..n: a(t + lag) - a(t)) <= lag

claim sums8.inverse-of-running-total
  for n in natural, a(int) in real given n >= 1
  given forall t in 1..n: a(t) > 0
  show sum(t in 1..n: a(t)/sum(s in 1..t: a(s))^2) <= 2/a(1)

claim sums8.fixed-share-prior
  for n, m in natural, a in real given 0 < a < 1 and m <= n
  show product(t in 1..n: if t <= m then a else 1 - a) == a^m*(1 - a)^(n - m)

claim sums8.mean-of-a-geometric-count
  for n in natural, q in real given 0 < q <= 1
  show sum(t in 1..n: t*q*(1 - q)^(t - 1)) <= 1/q

rocheck 1

# Everyday facts on read-once formulas, through definitions of the user's own. Model-written, with no hints.

import definitions

def n = count(v in variable: true)
def size = count(a in node: true)
def V(a in node) = E[(a - E[a])^2]
def sd(v in variable) = sqrt(p(v)*(1 - p(v)))
def fourier(v in variable) = E[f*(x(v) - p(v))]/sd(v)
def Inf(v in variable) = p(v)*(1 - p(v))*E[d(f, x(v))^2]
def leaf(a in node) = exists v in variable: a is x(v)
def fanin(a in node) = count(b in node: b is not f and parent(b) is a)
def nodes_below(a in node) in real = 1 + sum(b in node where is_input(b, a): nodes_below(b))

claim r6.bessel-basis show sum(v in variable: fourier(v)^2) <= V(f)
claim r6.coefficient show abs(fourier(i)) <= 1/2
claim r6.coefficient-influence show fourier(i)^2 <= Inf(i)
claim r6.heavy for t in real given t > 0 show count(v in variable: abs(fourier(v)) >= t) <= 1/(4*t^2)
claim r6.influential show exists v in variable: Inf(v) >= V(f)/n
claim r6.total-quarter show sum(v in variable: Inf(v)) <= n/4
claim r6.few-influential for t in real given t > 0 show t*count(v in variable: Inf(v) >= t) <= sum(v in variable: Inf(v))
claim r6.cov-sizes show sum(v in variable: abs(C(v))) <= n/4
claim r6.cov-all-large for b in real given b > 0 and forall v in variable: abs(C(v)) >= b show n <= 1/(16*b^2)
claim r6.cov-weighted for w(variable) in real
  show sum(v in variable: w(v)*C(v))^2 <= sum(v in variable: w(v)^2)/16
claim r6.linear-error
  show E[(f - E[f] - sum(v in variable: E[B(v)]*(x(v) - p(v))))^2] == V(f) - sum(v in variable: fourier(v)^2)
claim r6.cov-product show C(i)*C(j) <= 1/32
claim r6.cov-chance show abs(C(i)) <= min(p(i), E[f])
claim r6.conditional show 0 <= E[f*x(i)]/p(i) <= 1
claim r6.chebyshev for t in real given t > 0 show Pr[abs(f - E[f]) >= t] <= V(f)/t^2
claim r6.cantelli for t in real given t > 0 show Pr[f - E[f] >= t] <= V(f)/(V(f) + t^2)
claim r6.root-jensen show E[sqrt(f)] <= sqrt(E[f])
claim r6.mgf for s in real show E[exp(s*f)] <= 1 - E[f] + E[f]*exp(s)
claim r6.moments-fall for m in natural show E[f^(m + 1)] <= E[f^m]
claim r6.deviation show E[abs(f - E[f])]^2 <= V(f)
claim r6.lipschitz for y, z in assignment
  show abs(at(f, y) - at(f, z)) <= count(v in variable: at(x(v), y) != at(x(v), z))
claim r6.node-covariance for a, b in node show (E[a*b] - E[a]*E[b])^2 <= V(a)*V(b)
claim r6.lin-variance for a in node given is_lin(a) show V(a) == sum(b in node where is_input(b, a): weight(b)^2*V(b))
claim r6.mul-square for a, b, c in node given is_mul(a) and is_input(b, a) and is_input(c, a) and b is not c
  show E[a^2] == E[b^2]*E[c^2]
claim r6.mul-mean for a in node given is_mul(a) show E[a] == product(b in node where is_input(b, a): E[b])
claim r6.edges show sum(a in node: fanin(a)) == size - 1
claim r6.leaves show count(a in node: leaf(a)) == n
claim r6.size-lower show size >= n + 1
claim r6.size-height show height(f) < size
claim r6.size-recursive show nodes_below(f) == size
claim r6.fanin-vars for a in node show fanin(a) <= n
claim r6.no-inputs for a in node show fanin(a) == 0 iff leaf(a)
claim r6.binary-height given forall a in node: fanin(a) <= 2 show n <= 2^height(f)
claim r6.deep-many given height(f) >= 5 show n >= 3
claim r6.tall-product given height(f) > 1 show exists a in node: is_mul(a)
claim r6.sharing for a, b in node given feeds(x(i), a) and feeds(x(i), b) and height(a) == height(b) show a is b
claim r6.mul-pairs show count(a in node: is_mul(a)) <= sum(v in variable: count(w in variable: is_mul(g(v, w))))
claim r6.mixed-zero given is_lin(g(i, j)) show E[f*x(i)*x(j)] == p(i)*E[f*x(j)] + p(j)*E[f*x(i)] - p(i)*p(j)*E[f]
claim r6.monotone-weights given forall a in node: weight(a) >= 0 show C(i) > 0
claim r6.uniform-cov given forall v in variable: p(v) == 1/2 show sum(v in variable: abs(C(v))) <= sqrt(n*V(f))/2

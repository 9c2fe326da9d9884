rocheck 1

# Facts on read-once formulas as a student would check them. Model-written, with no hints.

import definitions

def n = count(v in variable: true)
def variance = E[f^2] - E[f]^2
def cov(a in node, v in variable) = E[a*x(v)] - E[a]*p(v)
def influence(v in variable) = E[abs(at(f, fix(point, v, true)) - at(f, fix(point, v, false)))]
def total = sum(v in variable: influence(v))
def depth(a in node) = count(b in node: feeds(a, b))
def gates = count(a in node: is_mul(a) or is_lin(a))
def leaves(a in node) in real =
  if is_mul(a) or is_lin(a) then sum(b in node where is_input(b, a): leaves(b)) else 1

claim r8.poincare show 4*variance <= total
claim r8.total-positive show 0 < total <= n
claim r8.total-gates show total <= gates
claim r8.influence-squares show sum(v in variable: p(v)*(1 - p(v))*influence(v)^2) <= 1/4
claim r8.total-biased for q in real given q > 0 and forall v in variable: p(v)*(1 - p(v)) >= q show total^2 <= n/(4*q)
claim r8.least-influence given forall v in variable: p(v) == 1/2 show exists v in variable: influence(v) <= 1/sqrt(n)
claim r8.influential-few for t in real given t > 0 and forall v in variable: p(v) == 1/2
  show count(v in variable: influence(v) >= t) <= 1/t^2
claim r8.small-covariances for e in real given forall v in variable: abs(C(v)) <= e show variance <= n*e
claim r8.some-covariance show exists v in variable: n*abs(C(v)) >= variance
claim r8.cov-inner for a in node given feeds(x(i), a) show abs(C(i)) <= abs(cov(a, i))
claim r8.cov-zero for a in node show cov(a, i) != 0 iff inside(x(i), a)
claim r8.cov-support for a in node show count(v in variable: cov(a, v) != 0) == count(v in variable: inside(x(v), a))
claim r8.cov-node for a in node show abs(E[f*a] - E[f]*E[a]) <= E[a^2] - E[a]^2
claim r8.cov-pairs show sum(v in variable: sum(w in variable: C(v)*C(w))) <= n/16
claim r8.cov-log show sum(v in variable: ln(1 + C(v)^2)) <= 1/16
claim r8.cov-complement show sum(v in variable: (E[(1 - f)*x(v)] - (1 - E[f])*p(v))^2) <= variance/4
claim r8.conditional-variance
  show p(i)*(E[f*x(i)]/p(i) - E[f])^2 + (1 - p(i))*(E[f*(1 - x(i))]/(1 - p(i)) - E[f])^2 <= variance
claim r8.resample show E[(f - p(i)*at(f, fix(point, i, true)) - (1 - p(i))*at(f, fix(point, i, false)))^2] == p(i)*(1 - p(i))*E[B(i)^2]
claim r8.sum-variance show E[sum(v in variable: x(v))^2] - E[sum(v in variable: x(v))]^2 <= n/4
claim r8.sum-chebyshev for t in real given t > 0 show Pr[abs(sum(v in variable: x(v) - p(v))) >= t] <= n/(4*t^2)
claim r8.sum-mgf for s in real
  show E[exp(s*sum(v in variable: x(v)))] == product(v in variable: 1 - p(v) + p(v)*exp(s))
claim r8.tail-variance show Pr[f == 0] <= variance/E[f]^2
claim r8.tail-power for t in real, m in natural given t > 0 show Pr[f >= t] <= E[f^m]/t^m
claim r8.boolean-chance given forall y in assignment: at(f, y)*(1 - at(f, y)) == 0 show Pr[f == 1] == E[f]
claim r8.boolean-converse for y in assignment given E[f^2] == E[f] show at(f, y) == 0 or at(f, y) == 1
claim r8.max-min show E[max(f, 1 - f)] >= max(E[f], 1 - E[f])
claim r8.node-variance-order for a, b in node given is_input(b, a) and is_lin(a)
  show weight(b)^2*(E[b^2] - E[b]^2) <= E[a^2] - E[a]^2
claim r8.weights for a, b in node given is_lin(a) and is_input(b, a) show abs(weight(b)) <= 1
claim r8.weights-squares for a in node given is_lin(a) show sum(b in node where is_input(b, a): weight(b)^2) <= 1
claim r8.bias for a in node given is_lin(a) show 0 <= bias(a) <= 1
claim r8.gates-height show height(f) <= gates
claim r8.gates-odd show exists m in int: gates == 3*m + 1
claim r8.depth-height for a in node show depth(a) + height(a) <= height(f)
claim r8.depth-root for a in node show depth(a) == 0 iff a is f
claim r8.depth-leaf show depth(x(i)) <= 2*n - 1
claim r8.leaves-positive for a in node show leaves(a) >= 1
claim r8.leaves-height for a in node show height(a) <= 2*leaves(a) - 1
claim r8.leaves-order for a, b in node given feeds(a, b) show leaves(a) <= leaves(b)
claim r8.pairs-feed show sum(a in node: depth(a)) == sum(a in node: count(b in node: feeds(b, a)))
claim r8.flat given forall v in variable: parent(x(v)) is f show count(a in node: is_mul(a)) == 0
claim r8.meet-variables show count(v in variable: is_mul(g(i, v))) <= n - 1
claim r8.tri-support show count(v in variable: v is not i and T(i, v) != 0) == count(v in variable: is_mul(g(i, v)))

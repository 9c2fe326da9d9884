rocheck 1

# Everyday claims on read-once formulas, mostly over all their variables or nodes. Model-written, with no hints.

import definitions

def n = count(v in variable: true)
def Var = E[f*f] - E[f]^2
def phi(v in variable, y in assignment) = (at(x(v), y) - p(v))/sqrt(p(v)*(1 - p(v)))
def muls = count(a in node: is_mul(a))
def depth(v in variable) = count(a in node: feeds(x(v), a))
def arity(a in node) = count(b in node: is_input(b, a))
def weight_below(a in node) in real = [is_mul(a)] + sum(b in node where is_input(b, a): weight_below(b))

claim r9.orthonormal for v, w in variable show E[phi(v, point)*phi(w, point)] == [v is w]
claim r9.level-one show sum(v in variable: E[f*phi(v, point)]^2) + E[f]^2 <= E[f]
claim r9.level-one-sizes show sum(v in variable: abs(E[f*phi(v, point)])) <= sqrt(n)/2
claim r9.pair-coefficient show E[f*phi(i, point)*phi(j, point)]^2 <= Var
claim r9.cov-variance show 4*sum(v in variable: C(v)^2) <= Var
claim r9.cov-over-chance show sum(v in variable: C(v)^2/(1 - p(v))) <= 1 - E[f]
claim r9.cov-above for b in real given b > 0 show count(v in variable: C(v) > b) < 1/(16*b^2)
claim r9.cov-tail for b in real given b > 0 show sum(v in variable where abs(C(v)) >= b: abs(C(v))) <= 1/(16*b)
claim r9.cov-many given n >= 100 show exists v in variable: abs(C(v)) <= 1/40
claim r9.cov-variances show sum(v in variable: abs(C(v))) <= sum(v in variable: p(v)*(1 - p(v)))
claim r9.cov-signed show abs(E[(f - E[f])*sum(v in variable: x(v) - p(v))]) <= sqrt(n)/4
claim r9.tri-bound show T(i, j)^2 + T(i, k)^2 <= 1/64
claim r9.slope-conditional show abs(E[f*x(i)] - p(i)*E[f]) <= p(i)*E[abs(d(f, x(i)))]
claim r9.slope-roots show sum(v in variable: sqrt(p(v)*(1 - p(v))*E[d(f, x(v))^2])) <= n/2
claim r9.slope-pivotal show Var <= sum(v in variable: Pr[d(f, x(v)) != 0])/4
claim r9.slope-mul-gates show sum(v in variable: E[d(f, x(v))^2]) <= muls + 1
claim r9.slope-third given forall v in variable: p(v) == 1/3 show sum(v in variable: E[d(f, x(v))]^2) <= 9/8
claim r9.additive-efron given muls == 0 show Var == sum(v in variable: p(v)*(1 - p(v))*E[d(f, x(v))^2])
claim r9.monotone-sum given forall v in variable: C(v) > 0 show E[f*sum(v in variable: x(v))] > E[f]*sum(v in variable: p(v))
claim r9.std show sqrt(Var) <= 1/2
claim r9.cube-mean show E[f]^3 <= E[f^3] <= E[f]
claim r9.exp-negative show E[exp(-f)] >= 1 - E[f]
claim r9.inverse show E[1/(2 - f)] <= (1 + E[f])/2
claim r9.deviation-half show E[abs(f - 1/2)] <= 1/2
claim r9.two-tails for s, t in real given s <= t show Pr[f >= t] <= Pr[f >= s]
claim r9.near-one for e in real given e > 0 and E[f] >= 1 - e^2 show Pr[f <= 1 - e] <= e
claim r9.union show Pr[x(i) == 1 or f >= 1/2] <= p(i) + 2*E[f]
claim r9.node-means show sum(a in node: E[a]^2) <= sum(a in node: E[a*a])
claim r9.node-cov for a in node show sum(v in variable where inside(x(v), a): (E[a*x(v)] - E[a]*p(v))^2) <= 1/16
claim r9.mul-quarter for a, b, c in node given is_mul(a) and is_input(b, a) and is_input(c, a) and b is not c
  show 4*E[a] <= (E[b] + E[c])^2
claim r9.nodes-muls show count(a in node: true) == n + 3*muls + 1
claim r9.depth-total show sum(v in variable: depth(v)) >= n
claim r9.depth-odd show exists m in natural: depth(i) == 2*m + 1
claim r9.depth-muls show depth(i) <= 2*muls + 1
claim r9.arity-muls show sum(a in node where is_mul(a): arity(a)) == 2*muls
claim r9.arity-nodes for a in node show arity(a) < count(b in node: true)
claim r9.recursion show weight_below(f) == muls
claim r9.height-one show height(f) == 1 iff muls == 0
claim r9.height-strict for a in node given a is not f show height(a) < height(f)
claim r9.root-variables show count(v in variable: feeds(x(v), f)) == n

rocheck 1

# More everyday claims about read-once formulas: their trees, and means of functions of them.
# Model-written, with no hints.

import definitions

def n = count(v in variable: true)
def Var = E[(f - E[f])^2]
def fan_in(a in node) = count(b in node: is_input(b, a))
def leaves(a in node) in real =
  if not is_mul(a) and not is_lin(a) then 1 else sum(b in node where is_input(b, a): leaves(b))

claim r2.edges show sum(a in node: fan_in(a)) == count(a in node: true) - 1
claim r2.lin-edges show sum(a in node where is_lin(a): fan_in(a)) == n + count(a in node: is_mul(a))
claim r2.leaves for a in node show leaves(a) == count(v in variable: inside(x(v), a))
claim r2.leaves-of-f show leaves(f) == n
claim r2.height-zero show count(a in node: height(a) == 0) == n
claim r2.low-gates show count(a in node: height(a) == 1) <= n
claim r2.own-height for a in node show height(a) <= 2*count(v in variable: inside(x(v), a)) - 1
claim r2.odd-height show height(f) != 2
claim r2.mul-pair given is_mul(g(i, j)) show height(f) >= 3
claim r2.mul-depth show 2*count(a in node: feeds(x(i), a) and is_mul(a)) < height(f)
claim r2.three-variables show i is not j implies count(v in variable: true) >= 2
claim r2.weights for a in node given is_lin(a) show sum(b in node where is_input(b, a): abs(weight(b))) <= 1
claim r2.variance-size show Var <= n/4
claim r2.chances show 0 < sum(v in variable: p(v)) < n
claim r2.one-of-all show C(i)^2/(p(i)*(1 - p(i))) <= sum(v in variable: C(v)^2/(p(v)*(1 - p(v))))
claim r2.weighted-slopes show sum(v in variable: p(v)*(1 - p(v))*E[B(v)]^2) <= E[f]*(1 - E[f])
claim r2.uniform-root given forall v in variable: p(v) == 1/2
  show sum(v in variable: abs(E[B(v)])) <= sqrt(n)
claim r2.few-influential for s in real given s > 0 and forall v in variable: p(v) == 1/2
  show count(v in variable: E[abs(B(v))] >= s) <= 1/s^2
claim r2.pairs
  show sum(v, w in variable where v is not w: T(v, w)^2/(p(v)*(1 - p(v))*p(w)*(1 - p(w)))) <= 2*Var
claim r2.root show E[sqrt(f)] <= sqrt(E[f])
claim r2.moments for m in natural show E[f^(m + 1)] <= E[f]
claim r2.chord show E[exp(f)] <= 1 + (exp(1) - 1)*E[f]
claim r2.reverse-markov show Pr[f > E[f]/2] >= E[f]/2
claim r2.log-mean show ln(E[f]) < 0
claim r2.deviation show E[abs(f - E[f])]^2 <= Var

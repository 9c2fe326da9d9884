rocheck 1

# Moments, derivatives and shapes of read-once formulas, in several spellings. Model-written, with no hints.

import definitions

def nvars = count(v in variable: true)
def Var = E[f*f] - E[f]^2
def var(v in variable) = p(v)*(1 - p(v))
def Inf(v in variable) = E[abs(d(f, x(v)))]
def high(v in variable) = E[at(f, fix(point, v, true))]
def low(v in variable) = E[at(f, fix(point, v, false))]
def gate(a in node) = is_mul(a) or is_lin(a)
def vars_under(a in node) = count(v in variable: x(v) is a or feeds(x(v), a))
def depth_of(a in node) = count(b in node: feeds(a, b))

claim r4.total-mean show E[f] == p(i)*high(i) + (1 - p(i))*low(i)
claim r4.covariance-gap show C(i) == var(i)*(high(i) - low(i))
claim r4.correlation show C(i)^2 <= var(i)*Var
claim r4.correlation-root show abs(C(i)) <= sqrt(Var)/2
claim r4.influence-covariance show 4*abs(C(i)) <= Inf(i)
claim r4.influence-range show 0 < Inf(i) <= 1
claim r4.influence-mean show min(p(i), 1 - p(i))*Inf(i) <= E[f]
claim r4.influence-variance show var(i)*E[d(f, x(i))^2] <= Var
claim r4.pivotal show Inf(i) <= Pr[d(f, x(i)) != 0]
claim r4.sum-of-variances show sum(v in variable: var(v)*E[B(v)^2]) <= nvars*Var
claim r4.variance-quarter show Var <= 1/4
claim r4.node-variance for a in node show 0 < E[a*a] - E[a]^2 <= 1/4
claim r4.independent given is_mul(g(i, j)) show E[g(i, j)] == E[branch(i, j)]*E[branch(j, i)]
claim r4.product-small for a, b in node given is_mul(a) and is_input(b, a) show E[a] < E[b]
claim r4.lin-mean for a in node given is_lin(a)
  show E[a] == bias(a) + sum(b in node where is_input(b, a): weight(b)*E[b])
claim r4.chain for a in node given feeds(x(i), a) show E[B(i)] == E[d(f, a)]*E[d(a, x(i))]
claim r4.inner-influence for a in node given feeds(x(i), a) show Inf(i) <= E[abs(d(a, x(i)))]
claim r4.no-trivariance given forall a in node: not is_mul(a) show T(i, j) == 0
claim r4.some-product given T(i, j) != 0 show exists a in node: is_mul(a)
claim r4.additive-values given forall a in node: not is_mul(a)
  show f == E[f] + sum(v in variable: E[B(v)]*(x(v) - p(v)))
claim r4.additive-covariances given forall a in node: not is_mul(a) show sum(v in variable: abs(C(v))) <= 1/4
claim r4.flat-variance given height(f) == 1 show Var == sum(v in variable: var(v)*E[B(v)]^2)
claim r4.single-variable given nvars == 1 show Var == C(i)^2/var(i)
claim r4.fourth-powers show sum(v in variable: C(v)^4) <= 1/256
claim r4.others show sum(v in variable where v is not i: C(v)^2) <= 1/16 - C(i)^2
claim r4.few-large show count(v in variable: abs(C(v)) > 1/8) <= 3
claim r4.small-influences for eps in real
  given forall v in variable: Inf(v) <= eps
  show Var <= nvars*eps^2/4 or Var <= nvars*eps/4
claim r4.some-influence show exists v in variable: Inf(v) >= 4*Var/nvars
claim r4.biased-influences for q in real
  given 0 < q <= 1/2 and forall v in variable: q <= p(v) <= 1 - q
  show sum(v in variable: E[B(v)]^2) <= 1/(2*q)
claim r4.same-bias for q in real given forall v in variable: p(v) == q
  show sum(v in variable: abs(E[B(v)]))^2 <= nvars/(4*q*(1 - q))
claim r4.uniform-covariances given forall v in variable: p(v) == 1/2
  show sum(v in variable: Inf(v)) == 4*sum(v in variable: abs(C(v)))
claim r4.sensitivity show E[sum(v in variable: abs(d(f, x(v))))] == sum(v in variable: Inf(v))
claim r4.all-ones show E[product(v in variable: x(v))] == product(v in variable: p(v))
claim r4.some-one show Pr[exists v in variable: x(v) == 1] <= sum(v in variable: p(v))
claim r4.ones show E[count(v in variable: x(v) == 1)] == sum(v in variable: p(v))
claim r4.above-mean show exists y in assignment: at(f, y) > E[f]
claim r4.not-constant show exists y, z in assignment: at(f, y) != at(f, z)
claim r4.relevant show exists y in assignment: at(f, fix(y, i, true)) != at(f, fix(y, i, false))
claim r4.boolean-variance given forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  show Var == E[f]*(1 - E[f])
claim r4.best-constant for c in real show E[(f - c)^2] >= Var
claim r4.third-moment show E[f^2]^2 <= E[f]*E[f^3]
claim r4.paley show Pr[f > 0] >= E[f]^2/E[f^2]
claim r4.hoeffding for s in real show E[exp(s*(f - E[f]))] <= exp(s^2/8)
claim r4.gates show count(a in node: gate(a)) <= 3*nvars - 2
claim r4.more-lin show count(a in node: is_mul(a)) < count(a in node: is_lin(a))
claim r4.under-order for a, b in node given feeds(a, b) show vars_under(a) <= vars_under(b)
claim r4.under-product for a in node given is_mul(a) show vars_under(a) >= 2
claim r4.under-meet show vars_under(g(i, j)) >= 2
claim r4.depth-order for a, b in node given feeds(a, b) show depth_of(b) < depth_of(a)
claim r4.depth-parent for a in node given a is not f show depth_of(a) == depth_of(parent(a)) + 1
claim r4.deepest show exists v in variable: depth_of(x(v)) == height(f)
claim r4.path-lengths show sum(v in variable: depth_of(x(v))) == sum(a in node where gate(a): vars_under(a))
claim r4.total-depth show sum(v in variable: depth_of(x(v))) <= nvars*height(f)
claim r4.node-means show sum(a in node: E[a]) < count(a in node: true)
claim r4.one-root show count(a in node: forall b in node: not feeds(a, b)) == 1
claim r4.meet-product for a in node given is_mul(a) show exists v, w in variable: g(v, w) is a

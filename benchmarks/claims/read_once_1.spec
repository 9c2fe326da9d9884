rocheck 1

# Everyday claims about all the variables or nodes of a read-once formula. Model-written, with no hints.

import definitions

def n = count(v in variable: true)
def Var = E[f^2] - E[f]^2
def Inf(v in variable) = E[abs(at(f, fix(point, v, true)) - at(f, fix(point, v, false)))]

claim r1.nodes show count(a in node: true) <= 4*n - 2
claim r1.lin-gates show count(a in node: is_lin(a)) == 2*count(a in node: is_mul(a)) + 1
claim r1.leaves show count(a in node: not is_mul(a) and not is_lin(a)) == n
claim r1.height-nodes show height(f) < count(a in node: true)
claim r1.two-variables given exists a in node: is_mul(a) show n >= 2
claim r1.depth show count(a in node: feeds(x(i), a)) <= height(f)
claim r1.additive-height given forall a in node: not is_mul(a) show height(f) == 1
claim r1.fewer-below for a in node show count(v in variable: feeds(x(v), a)) <= n
claim r1.covariance-sizes show sum(v in variable: abs(C(v))) <= sqrt(n)/4
claim r1.variance-covariances show Var <= sum(v in variable: abs(C(v)))
claim r1.variance-influences show 4*Var <= sum(v in variable: Inf(v))
claim r1.some-covariance show exists v in variable: abs(C(v)) >= Var/n
claim r1.positive-variance show Var > 0
claim r1.covariance-variance show sum(v in variable: C(v)^2) <= Var/4
claim r1.sum-of-bits show E[sum(v in variable: x(v))] == sum(v in variable: p(v))
claim r1.sum-variance
  show E[(sum(v in variable: x(v) - p(v)))^2] == sum(v in variable: p(v)*(1 - p(v)))
claim r1.russo show E[(f - E[f])*sum(v in variable: x(v))] == sum(v in variable: p(v)*(1 - p(v))*E[B(v)])
claim r1.additive-influence given forall a in node: not is_mul(a) show sum(v in variable: Inf(v)) <= 1
claim r1.uniform-squares given forall v in variable: p(v) == 1/2 show sum(v in variable: Inf(v)^2) <= 1
claim r1.chebyshev for s in real given s > 0 show Pr[abs(f - E[f]) >= s] <= Var/s^2
claim r1.three-covariances show abs(C(i)) + abs(C(j)) + abs(C(k)) <= 81/256 expect refuted
claim r1.product-of-covariances show abs(C(i)*C(j)) <= 1/32
claim r1.trivariances show sum(v in variable where v is not i: T(i, v)^2) <= 1/64
claim r1.lipschitz for y, z in assignment
  show abs(at(f, y) - at(f, z)) <= count(v in variable: at(x(v), y) != at(x(v), z))
claim r1.monotone-covariances
  given forall v in variable, y in assignment: at(B(v), y) >= 0
  show sum(v in variable: C(v)) > 0

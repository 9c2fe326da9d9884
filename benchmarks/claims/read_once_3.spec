rocheck 1

# A last batch on read-once formulas. Model-written, with no hints.

import definitions

claim r3.all-nodes show count(a in node: true) >= 2*count(a in node: is_mul(a)) + 2
claim r3.lin-variables show count(a in node: is_lin(a)) <= 2*count(v in variable: true) - 1
claim r3.height-gates show height(f) <= count(a in node: is_mul(a) or is_lin(a))
claim r3.gates-above for a in node show count(b in node: feeds(a, b)) + height(a) <= height(f)
claim r3.single given count(v in variable: true) == 1 show height(f) == 1
claim r3.each-covariance show sum(v in variable: abs(C(v))) <= count(v in variable: true)/4
claim r3.covariance-mean show sum(v in variable: C(v)^2) <= E[f]/4
claim r3.weak-variable show exists v in variable: C(v)^2 <= 1/(16*count(w in variable: true))
claim r3.efron-stein show E[f*f] - E[f]^2 <= sum(v in variable: E[d(f, x(v))^2])/4
claim r3.conditional-means
  show sum(v in variable: p(v)*(E[f*x(v)]/p(v) - E[f])^2) <= E[f*f] - E[f]^2
claim r3.many-slopes for s in real given s > 0 and forall v in variable: p(v) >= 1/4 and p(v) <= 3/4
  show count(v in variable: abs(E[B(v)]) >= s) <= 4/(3*s^2)
claim r3.square-slopes show sum(v in variable: E[B(v)^2]) <= sum(v in variable: E[abs(B(v))])
claim r3.cantelli for s in real given s > 0
  show Pr[f - E[f] >= s] <= E[(f - E[f])^2]/(E[(f - E[f])^2] + s^2)
claim r3.decreasing given forall y in assignment: at(f, fix(y, i, true)) <= at(f, fix(y, i, false))
  show C(i) < 0
claim r3.squared-sum show (C(i) + C(j))^2 <= 1/8

rocheck 1

# Short exercises on the moments and the tree of a read-once formula. Model-written, with no hints.

import definitions

claim r7.cov-mean show sum(v in variable: C(v)^2) <= E[f]*(1 - E[f])/4
claim r7.cov-strict show sum(v in variable: C(v)^2) < 1/4
claim r7.cov-max for m in real given forall v in variable: abs(C(v)) <= m show sum(v in variable: C(v)^4) <= m^2/16
claim r7.cov-subset for chosen(variable) in bool show sum(v in variable where chosen(v): C(v)^2) <= (E[f*f] - E[f]^2)/4
claim r7.cov-three show abs(C(i)) + abs(C(j)) + abs(C(k)) <= 1/2
claim r7.cov-one-large show count(v in variable: abs(C(v)) > 1/5) <= 1
claim r7.cov-normalised show sum(v in variable: C(v)^2/(p(v) - p(v)^2)) <= 1/4
claim r7.correlation show abs(C(i))/sqrt(p(i)*(1 - p(i))) <= sqrt(E[f*f] - E[f]^2)
claim r7.tri-squares show sum(v in variable where v is not i: T(i, v)^2) <= 1/64
claim r7.slope-mean show E[d(f, x(i))]^2 <= E[d(f, x(i))^2]
claim r7.slope-squares show sum(v in variable: E[d(f, x(v))^2]) <= sum(v in variable: E[abs(d(f, x(v)))])
claim r7.slope-positive show sum(v in variable: E[d(f, x(v))^2]) > 0
claim r7.slope-pointwise for y in assignment show sum(v in variable: abs(at(d(f, x(v)), y))) <= count(v in variable: true)
claim r7.slope-independent show E[x(i)*d(f, x(i))^2] == p(i)*E[d(f, x(i))^2]
claim r7.slope-additive given forall a in node: not is_mul(a) show sum(v in variable: abs(E[d(f, x(v))])) <= 1
claim r7.efron-stein show E[f*f] - E[f]^2 <= sum(v in variable: E[(f - at(f, fix(point, v, false)))^2])
claim r7.bounded-differences for c(variable) in real
  given forall v in variable, y in assignment: abs(at(d(f, x(v)), y)) <= c(v)
  show E[f*f] - E[f]^2 <= sum(v in variable: c(v)^2)/4
claim r7.sparse show E[f*f] - E[f]^2 <= sum(v in variable: p(v))
claim r7.mean-shift for y in assignment given forall v in variable: at(x(v), y) == 0
  show abs(E[f] - at(f, y)) <= sum(v in variable: p(v))
claim r7.one-variable given count(v in variable: true) == 1 show height(f) == 1
claim r7.two-variables show count(v in variable: true) >= 2 or forall v, w in variable: v is w
claim r7.fourth-moment show E[(f - E[f])^4] <= E[(f - E[f])^2]
claim r7.chebyshev-sum show E[f]*E[f^2] <= E[f^3]
claim r7.entropy show E[f*ln(1 + f)] >= E[f]*ln(1 + E[f])
claim r7.exp-upper show E[exp(f)] <= 1 + 2*E[f]
claim r7.chernoff for s, t in real given s > 0 show Pr[f >= t] <= exp(-s*t)*E[exp(s*f)]
claim r7.reverse-markov show Pr[f >= E[f]/2] >= E[f]/2
claim r7.some-mass show Pr[f >= E[f]] > 0
claim r7.node-markov for a in node, t in real given t > 0 show t*Pr[a >= t] <= E[a]
claim r7.node-poincare for a in node show E[a*a] - E[a]^2 <= sum(v in variable: E[d(a, x(v))^2])/4
claim r7.node-variances show sum(a in node: E[a*a] - E[a]^2) <= count(a in node: true)/4
claim r7.mul-below for a, b in node given is_mul(a) and is_input(b, a) show a <= b
claim r7.lin-count show count(a in node: is_lin(a)) <= 2*count(v in variable: true) - 1
claim r7.kinds show count(a in node: is_lin(a) or is_mul(a)) + count(v in variable: true) == count(a in node: true)
claim r7.lin-inputs show sum(a in node where is_lin(a): count(b in node: is_input(b, a))) == count(v in variable: true) + count(a in node: is_mul(a))
claim r7.ancestors show count(a in node: feeds(x(i), a)) <= height(f)
claim r7.all-heights for h in natural given h <= height(f) show exists a in node: height(a) == h
claim r7.same-height for h in natural show count(a in node: height(a) == h) <= count(v in variable: true)
claim r7.gate-input for a in node given height(a) > 0 show count(b in node: is_input(b, a)) >= 1
claim r7.disjoint for a, b in node given not inside(a, b) and not inside(b, a)
  show count(v in variable: inside(x(v), a)) + count(v in variable: inside(x(v), b)) <= count(v in variable: true)
claim r7.split-variables for a in node given is_lin(a) or is_mul(a)
  show count(v in variable: feeds(x(v), a)) == sum(b in node where is_input(b, a): count(v in variable: inside(x(v), b)))
claim r7.ultrametric show height(g(i, k)) <= max(height(g(i, j)), height(g(j, k)))
claim r7.kraft show sum(v in variable: abs(E[d(f, x(v))])/2^count(a in node: is_mul(a) and feeds(x(v), a))) <= 1
claim r7.below-size for a in node show count(b in node: feeds(b, a)) >= height(a)

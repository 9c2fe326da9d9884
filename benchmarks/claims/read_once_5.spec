rocheck 1

# Short claims on read-once formulas, many of them known ones in other words. Model-written, with no hints.

import definitions

claim r5.cov-slope show C(i) == p(i)*(1 - p(i))*E[d(f, x(i))]
claim r5.shannon show f == x(i)*at(f, fix(point, i, true)) + (1 - x(i))*at(f, fix(point, i, false))
claim r5.slope-size show abs(d(f, x(i))) <= 1
claim r5.second-slope show abs(d(d(f, x(i)), x(j))) <= 1
claim r5.mean-abs show E[abs(d(f, x(i)))] == abs(E[d(f, x(i))])
claim r5.cov-sign given C(i) > 0 show forall y in assignment: at(d(f, x(i)), y) >= 0
claim r5.tri-cs show T(i, j)^2 <= p(i)*(1 - p(i))*p(j)*(1 - p(j))*(E[f^2] - E[f]^2)
claim r5.tri-iff show T(i, j) != 0 iff is_mul(g(i, j))
claim r5.tri-all show sum(v in variable where v is not i: abs(T(i, v))) <= (count(v in variable: true) - 1)/16
claim r5.tri-count for b in real given b > 0
  show count(v in variable: v is not i and abs(T(i, v)) >= b) <= 1/(64*b^2)
claim r5.cov-variance for b in real given b > 0
  show b^2*count(v in variable: abs(C(v)) >= b) <= (E[f*f] - E[f]^2)/4
claim r5.cov-sum show sum(v in variable: C(v))^2 <= count(v in variable: true)/16
claim r5.cov-root show sum(v in variable: C(v)) <= sqrt(count(v in variable: true))/4
claim r5.cov-cubes show sum(v in variable: abs(C(v))^3) <= 1/64
claim r5.cov-positive show sum(v in variable: C(v)^2) > 0
claim r5.cov-all show count(v in variable: C(v) != 0) == count(v in variable: true)
claim r5.cov-ratio show sum(v in variable: C(v)^2/p(v)) <= E[f]
claim r5.cov-small show exists v in variable: abs(C(v)) <= 1/(4*sqrt(count(w in variable: true)))
claim r5.cov-bits show E[f*sum(v in variable: x(v))] == E[f]*sum(v in variable: p(v)) + sum(v in variable: C(v))
claim r5.poincare-abs show E[(f - E[f])^2] <= sum(v in variable: p(v)*E[abs(d(f, x(v)))])
claim r5.poincare-uniform given forall v in variable: p(v) == 0.5
  show 4*(E[f*f] - E[f]^2) <= sum(v in variable: E[d(f, x(v))^2])
claim r5.level-one-uniform given forall v in variable: p(v) == 1/2 show sum(v in variable: E[d(f, x(v))]^2) <= 1
claim r5.uniform-influence given forall v in variable: 2*p(v) == 1
  show sum(v in variable: E[abs(B(v))]) <= sqrt(count(v in variable: true))
claim r5.monotone-ends for y, z in assignment
  given forall v in variable, w in assignment: at(d(f, x(v)), w) >= 0
  given forall v in variable: at(x(v), y) <= at(x(v), z)
  show at(f, y) <= at(f, z)
claim r5.monotone-influence given forall v in variable, y in assignment: at(d(f, x(v)), y) >= 0
  show sum(v in variable: E[abs(d(f, x(v)))]) == sum(v in variable: C(v)/(p(v)*(1 - p(v))))
claim r5.monotone-pair given forall v in variable, y in assignment: at(d(f, x(v)), y) >= 0
  show E[f*x(i)*x(j)] >= E[f]*p(i)*p(j)
claim r5.additive-slope for y, z in assignment given forall a in node: not is_mul(a)
  show at(d(f, x(i)), y) == at(d(f, x(i)), z)
claim r5.additive-meet given count(a in node: is_mul(a)) == 0 show g(i, j) is f
claim r5.additive-nodes given forall a in node: not is_mul(a)
  show count(a in node: true) == count(v in variable: true) + 1
claim r5.all-lin given forall v, w in variable: v is not w implies is_lin(g(v, w))
  show count(a in node: is_mul(a)) == 0
claim r5.node-range for a in node show 0 <= a <= 1
claim r5.node-square for a in node show E[a]^2 <= E[a^2] <= E[a]
claim r5.node-slope for a in node show 0 < abs(E[d(f, a)]) <= 1
claim r5.node-outside for a in node given not feeds(x(i), a) and a is not x(i) show E[a*x(i)] == E[a]*p(i)
claim r5.node-apart for a, b in node given a is not b and not feeds(a, b) and not feeds(b, a)
  show E[a*b] == E[a]*E[b]
claim r5.node-bessel for a in node
  show sum(v in variable: (E[a*x(v)] - E[a]*p(v))^2/(p(v)*(1 - p(v)))) <= E[a*a] - E[a]^2
claim r5.node-part for a in node show E[d(f, a)]^2*(E[a*a] - E[a]^2) <= E[f*f] - E[f]^2
claim r5.chi-sum show sum(a in node: abs(chi(a))) <= count(a in node: true)
claim r5.half-tail show Pr[f >= 1/2] <= 2*E[f]
claim r5.lower-tail for s in real given s < 1 show Pr[f <= s] <= (1 - E[f])/(1 - s)
claim r5.tail-quarter for s in real given s > 0 show Pr[abs(f - E[f]) > s] <= 1/(4*s^2)
claim r5.mean-deviation show E[abs(f - E[f])] <= 2*E[f]*(1 - E[f])
claim r5.log-jensen show E[ln(1 + f)] <= ln(1 + E[f])
claim r5.power-jensen for m in natural show E[f]^m <= E[f^m]
claim r5.reciprocal show E[1/(1 + f)] >= 1/(1 + E[f])
claim r5.height-positive show 1 <= height(f)
claim r5.height-nodes for a in node show height(a) <= height(f)
claim r5.height-meet show height(g(i, j)) >= 1
claim r5.height-muls show count(a in node: is_mul(a)) >= (height(f) - 1)/2
claim r5.path-lins show count(a in node: feeds(x(i), a) and is_lin(a)) == count(a in node: feeds(x(i), a) and is_mul(a)) + 1
claim r5.path-some show count(a in node: feeds(x(i), a)) >= 1
claim r5.common-path show count(a in node: feeds(x(i), a) and feeds(x(j), a)) == count(a in node: feeds(g(i, j), a)) + 1
claim r5.two-inputs for a in node given is_mul(a) show count(b in node: is_input(b, a)) == 2
claim r5.has-variable for a in node show exists v in variable: x(v) is a or feeds(x(v), a)
claim r5.four-point show g(i, j) is g(k, l) or feeds(g(i, j), f) or feeds(g(k, l), f)
claim r5.two-muls given is_mul(g(i, j)) and is_mul(g(i, k)) and g(i, j) is not g(i, k)
  show count(a in node: is_mul(a)) >= 2
claim r5.heights-sum show sum(a in node: height(a)) >= count(a in node: is_lin(a)) + 2*count(a in node: is_mul(a))

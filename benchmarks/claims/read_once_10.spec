rocheck 1

# Everyday claims on read-once formulas: weights, gates written out, and pairs of assignments.
# Model-written, with no hints.

import definitions

def variance(a in node) = E[(a - E[a])^2]
def child(b, a in node) = b is not f and parent(b) is a
def hamming(y, z in assignment) = count(v in variable: at(x(v), y) != at(x(v), z))
def leaves(a in node) = count(v in variable: a is x(v) or feeds(x(v), a))
def influence(v in variable) = E[abs(d(f, x(v)))]
def depth(a in node) = count(b in node: feeds(a, b))

claim r10.bias-range for a in node show 0 <= bias(a) <= 1
claim r10.weight-square for a in node show 0 < weight(a)^2 <= 1
claim r10.bias-and-weight for a, b in node given is_lin(a) and child(b, a) show 0 <= bias(a) + weight(b) <= 1
claim r10.two-weights given is_lin(g(i,j)) show abs(weight(branch(i,j))) + abs(weight(branch(j,i))) <= 1
claim r10.slope-below-weight show abs(d(f, x(i))) <= abs(weight(x(i)))
claim r10.influences-below-weights show sum(v in variable: influence(v)) <= sum(v in variable: abs(weight(x(v))))
claim r10.variance-by-weights show variance(f) <= sum(v in variable: weight(x(v))^2)/4
claim r10.hamming for y, z in assignment show abs(at(f, y) - at(f, z)) <= hamming(y, z)
claim r10.hamming-node for a in node, y, z in assignment
  show at(a, y) - at(a, z) <= sum(v in variable: abs(at(x(v), y) - at(x(v), z)))
claim r10.hamming-weights for y, z in assignment
  show abs(at(f, y) - at(f, z)) <= sum(v in variable where at(x(v), y) != at(x(v), z): abs(weight(x(v))))
claim r10.lipschitz-constant for y, z in assignment, c in real
  given forall v in variable, w in assignment: abs(at(d(f, x(v)), w)) <= c
  show abs(at(f, y) - at(f, z)) <= c*hamming(y, z)
claim r10.agree-below for a in node, y, z in assignment
  given forall v in variable: x(v) is a or feeds(x(v), a) implies at(x(v), y) == at(x(v), z)
  show at(a, y) == at(a, z)
claim r10.monotone-order for y, z in assignment
  given forall a in node: weight(a) > 0
  given forall v in variable: at(x(v), y) <= at(x(v), z)
  show at(f, y) <= at(f, z)
claim r10.linear-value given forall a in node: not is_mul(a) show f == bias(f) + sum(v in variable: weight(x(v))*x(v))
claim r10.linear-variance given height(f) <= 1 show variance(f) == sum(v in variable: weight(x(v))^2*p(v)*(1 - p(v)))
claim r10.linear-weights given height(f) == 1 show sum(v in variable: abs(weight(x(v)))) <= 1
claim r10.linear-slope given height(f) == 1 show d(f, x(i)) == weight(x(i))
claim r10.linear-covariance given forall v in variable: parent(x(v)) is f show C(i) == weight(x(i))*p(i)*(1 - p(i))
claim r10.linear-at-zero for y in assignment given height(f) == 1 and forall v in variable: at(x(v), y) == 0
  show at(f, y) == bias(f)
claim r10.centred-gate for a in node given is_lin(a) show a - E[a] == sum(b in node where child(b, a): weight(b)*(b - E[b]))
claim r10.gate-value for a in node, y in assignment given is_lin(a)
  show at(a, y) == bias(a) + sum(b in node where child(b, a): weight(b)*at(b, y))
claim r10.gate-product for a in node given is_mul(a) show a == product(b in node where child(b, a): b)
claim r10.gate-near-bias for a in node given is_lin(a) show abs(a - bias(a)) <= sum(b in node where child(b, a): abs(weight(b)))
claim r10.gate-above-bias for a in node given is_lin(a) and forall b in node: child(b, a) implies weight(b) > 0
  show a >= bias(a)
claim r10.gate-contracts for a in node, y, z in assignment, eps in real
  given is_lin(a) and eps >= 0 and forall b in node: child(b, a) implies abs(at(b, y) - at(b, z)) <= eps
  show abs(at(a, y) - at(a, z)) <= eps
claim r10.gate-variance-most for a in node, c in real
  given is_lin(a) and forall b in node: child(b, a) implies variance(b) <= c show variance(a) <= c
claim r10.gate-small-weights for a in node, tau in real
  given is_lin(a) and forall b in node: child(b, a) implies abs(weight(b)) <= tau show variance(a) <= tau/4
claim r10.heavy-inputs for a in node, tau in real given is_lin(a) and tau > 0
  show count(b in node: child(b, a) and abs(weight(b)) >= tau) <= 1/tau
claim r10.some-light-input for a in node given is_lin(a)
  show exists b in node: child(b, a) and abs(weight(b))*count(c in node: child(c, a)) <= 1
claim r10.gate-slope for a in node given is_lin(a) and feeds(x(i), a)
  show d(a, x(i)) == sum(b in node where child(b, a): weight(b)*d(b, x(i)))
claim r10.sum-of-values show 0 <= sum(a in node: a*E[a]) <= count(a in node: true)
claim r10.sum-of-variances show sum(a in node: variance(a)) <= count(a in node: true)/4
claim r10.leaves-add-up for a in node given is_lin(a) or is_mul(a) show leaves(a) == sum(b in node where child(b, a): leaves(b))
claim r10.leaves-grow for a, b in node given feeds(a, b) show leaves(a) <= leaves(b)
claim r10.depth-step for a in node given a is not f show depth(a) == depth(parent(a)) + 1
claim r10.slope-path show abs(d(f, x(i))) <= product(a in node where a is x(i) or feeds(x(i), a): abs(weight(a)))
claim r10.influence-up for a in node given a is not f show E[abs(d(f, a))] <= E[abs(d(f, parent(a)))]
claim r10.product-below-factors for a, b in node given is_mul(a) and child(b, a) show a <= b and E[a] < E[b]
claim r10.weights-positive-sum for a in node given is_lin(a) show sum(b in node where child(b, a): weight(b)^2) > 0
claim r10.all-weights show sum(a in node where a is not f and is_lin(parent(a)): abs(weight(a))) <= count(a in node: is_lin(a))
claim r10.mean-distance for y in assignment
  show abs(at(f, y) - E[f]) <= sum(v in variable: abs(at(x(v), y) - p(v)))
claim r10.bias-of-others for a in node given not is_lin(a) show bias(a) == 0
claim r10.all-slopes show sum(v in variable: d(f, x(v))^2) <= count(v in variable: true)
claim r10.variance-of-count show E[(sum(v in variable: x(v)) - sum(v in variable: p(v)))^2] <= count(v in variable: true)/4
claim r10.bayes-error show E[min(f, 1 - f)] <= min(E[f], 1 - E[f])
claim r10.best-guess for a in node show E[max(a, 1 - a)] >= max(E[a], 1 - E[a])
claim r10.skew show abs(E[(f - E[f])^3]) <= variance(f)
claim r10.fourth-moment for a in node show E[(a - E[a])^4] <= variance(a)
claim r10.siblings-exp for s in real
  show E[exp(s*(branch(i,j) + branch(j,i)))] == E[exp(s*branch(i,j))]*E[exp(s*branch(j,i))]
claim r10.apart-events for a, b in node, s in real given a is not b and not feeds(a, b) and not feeds(b, a)
  show Pr[a < s or b > 1/2] == 1 - (1 - Pr[a < s])*(1 - Pr[b > 1/2])
claim r10.outside-bit for a in node, s in real given a is not x(i) and not feeds(x(i), a)
  show Pr[x(i) == 1 and a >= s] == p(i)*Pr[a >= s]
claim r10.helpful-bit for s in real given C(i) > 0 show Pr[f >= s and x(i) == 1] >= p(i)*Pr[f >= s]
claim r10.harmful-bit for s in real given E[d(f, x(i))] < 0 show Pr[at(f, fix(point, i, true)) > s] <= Pr[f > s]
claim r10.pivotal given forall y in assignment: at(f, y) == 0 or at(f, y) == 1
  show Pr[d(f, x(i)) != 0] == abs(C(i))/(p(i)*(1 - p(i)))
claim r10.two-deviations show exists y, z in assignment: at(f, y) - at(f, z) >= 2*sqrt(variance(f))
claim r10.above-the-square show exists y in assignment: at(f, y)*E[f] >= E[f^2]

def boolean in bool = forall y in assignment: at(f, y) == 0 or at(f, y) == 1
def set_to(v in variable, b in bool) = E[at(f, fix(point, v, b))]
def apart(a, b in node) = a is not b and not feeds(a, b) and not feeds(b, a)

claim r10.chebyshev for s in real given s > 0 show Pr[abs(f - E[f]) >= s] <= variance(f)/s^2
claim r10.reverse-markov for s in real given s < 1 show Pr[f > s] >= (E[f] - s)/(1 - s)
claim r10.boolean-chance given boolean show Pr[f == 1] == E[f] and variance(f) == E[f]*(1 - E[f])
claim r10.boolean-powers for m in natural given boolean and m >= 1 show E[f^m] == E[f]
claim r10.boolean-flip given boolean show Pr[f != at(f, fix(point, i, x(i) == 0))] == influence(i)
claim r10.total-probability for s in real
  show Pr[f >= s] == p(i)*Pr[at(f, fix(point, i, true)) >= s] + (1 - p(i))*Pr[at(f, fix(point, i, false)) >= s]
claim r10.product-threshold for s in real given is_mul(g(i,j)) and s > 0
  show Pr[g(i,j) >= s] <= Pr[branch(i,j) >= s]*Pr[branch(j,i) >= s]
claim r10.product-zero given is_mul(g(i,j)) show Pr[g(i,j) > 0] == Pr[branch(i,j) > 0]*Pr[branch(j,i) > 0]
claim r10.product-moments for m in natural given is_mul(g(i,j)) show E[g(i,j)^m] == E[branch(i,j)^m]*E[branch(j,i)^m]
claim r10.product-roots given is_mul(g(i,j)) show E[sqrt(g(i,j))] == E[sqrt(branch(i,j))]*E[sqrt(branch(j,i))]
claim r10.rounding-error show Pr[f >= 1/2] - E[f] <= E[min(f, 1 - f)]
claim r10.square-loss-of-rounding show E[([f >= 1/2] - f)^2] <= E[f*(1 - f)]
claim r10.median-of-mean for c in real show E[abs(f - c)] >= abs(E[f] - c)
claim r10.deviation-below-spread show E[abs(f - E[f])]^2 <= variance(f)
claim r10.paley-zygmund show Pr[f > 0]*E[f^2] >= E[f]^2
claim r10.nodes-cauchy for a, b in node show E[a*b]^2 <= E[a^2]*E[b^2]
claim r10.nodes-frechet for a, b in node show E[a] + E[b] - 1 <= E[a*b] <= min(E[a], E[b])
claim r10.nodes-covariance for a, b in node show abs(E[a*b] - E[a]*E[b]) <= 1/4
claim r10.min-of-apart for a, b in node given apart(a, b) show E[min(a, b)] >= E[a]*E[b]
claim r10.log-mean show E[ln(1 + f)] <= ln(1 + E[f])
claim r10.entropy-term show E[sqrt(f*(1 - f))] <= sqrt(E[f]*(1 - E[f]))
claim r10.third-moment-log-convex show E[f^2]^2 <= E[f]*E[f^3]
claim r10.greedy-bit show max(set_to(i, true), set_to(i, false)) >= E[f] + min(p(i), 1 - p(i))*influence(i)
claim r10.some-influence show exists v in variable: influence(v)*count(w in variable: true) >= 4*variance(f)
claim r10.some-good-point show exists y in assignment: at(f, y) >= E[f] + variance(f)
claim r10.all-ones-is-largest for y in assignment
  given (forall v in variable: C(v) > 0) and forall v in variable: at(x(v), y) == 1 show at(f, y) >= E[f]
claim r10.all-zeros-chance show Pr[forall v in variable: x(v) == 0] <= exp(-sum(v in variable: p(v)))
claim r10.point-chance for y in assignment show Pr[f == at(f, y)] > 0
claim r10.mean-sensitivity given boolean
  show E[count(v in variable: d(f, x(v)) != 0)] == sum(v in variable: influence(v))
claim r10.slope-sign-constant show Pr[d(f, x(i)) > 0] == 0 or Pr[d(f, x(i)) < 0] == 0
claim r10.slope-rarely-large for s in real given s > 0 show Pr[abs(d(f, x(i))) >= s] <= influence(i)/s
claim r10.fixing-two show abs(E[at(f, fix(fix(point, i, true), j, true))] - E[f]) <= 2 - p(i) - p(j)
claim r10.children-count show sum(a in node: count(b in node: child(b, a))) == count(a in node: true) - 1
claim r10.influence-below-node for a in node given feeds(x(i), a) show influence(i) <= E[abs(d(f, a))]
claim r10.linear-hoeffding for s in real given height(f) == 1 and s > 0 show Pr[f - E[f] >= s] <= exp(-2*s^2)
claim r10.linear-range for y in assignment given height(f) == 1
  show abs(at(f, y) - E[f]) <= sum(v in variable: influence(v))

def cov(a, b in node) = E[a*b] - E[a]*E[b]
def flipped(y in assignment, v in variable) in assignment = fix(y, v, at(x(v), y) == 0)

claim r10.flip-is-slope for y in assignment show abs(at(f, flipped(y, i)) - at(f, y)) == abs(at(d(f, x(i)), y))
claim r10.flip-sum for y in assignment
  show sum(v in variable: abs(at(f, flipped(y, v)) - at(f, y))) <= sum(v in variable: abs(weight(x(v))))
claim r10.pivotal-above-influence show sum(v in variable: influence(v)) <= sum(v in variable: Pr[d(f, x(v)) != 0])
claim r10.gate-covariance for a, b in node given is_lin(a) and child(b, a) show cov(a, b) == weight(b)*variance(b)
claim r10.gate-mean-range for a in node given is_lin(a)
  show E[a] <= bias(a) + sum(b in node where child(b, a): max(weight(b), 0))
claim r10.convex-gate for a in node, c in real
  given is_lin(a) and bias(a) == 0 and c >= 0 and forall b in node: child(b, a) implies E[b] <= c show E[a] <= c
claim r10.positive-weights-sum for a in node given is_lin(a) and forall b in node: child(b, a) implies weight(b) >= 0
  show bias(a) + sum(b in node where child(b, a): weight(b)) <= 1
claim r10.negative-weight-needs-bias for b in node given b is not f and weight(b) < 0 show bias(parent(b)) >= -weight(b)
claim r10.gate-deviation for a in node given is_lin(a)
  show variance(a) <= sum(b in node where child(b, a): weight(b)^2)/4
claim r10.gate-absolute-deviation for a in node given is_lin(a)
  show E[abs(a - E[a])] <= sum(b in node where child(b, a): abs(weight(b))*E[abs(b - E[b])])
claim r10.root-written-out show E[f] - bias(f) == sum(b in node where child(b, f): weight(b)*E[b])
claim r10.product-mean for a in node given is_mul(a) show E[a^2] == product(b in node where child(b, a): E[b^2])
claim r10.product-below-sum for a in node given is_mul(a) show 2*a <= sum(b in node where child(b, a): b)
claim r10.product-variance given is_mul(g(i,j)) show variance(g(i,j)) <= variance(branch(i,j)) + variance(branch(j,i))
claim r10.product-changes for y, z in assignment given is_mul(g(i,j))
  show abs(at(g(i,j), y) - at(g(i,j), z))
    <= abs(at(branch(i,j), y) - at(branch(i,j), z)) + abs(at(branch(j,i), y) - at(branch(j,i), z))
claim r10.one-variable-apart for y, z in assignment given forall v in variable: v is not i implies at(x(v), y) == at(x(v), z)
  show abs(at(f, y) - at(f, z)) <= abs(weight(x(i)))
claim r10.linear-difference for y, z in assignment given height(f) == 1
  show at(f, y) - at(f, z) == sum(v in variable: weight(x(v))*(at(x(v), y) - at(x(v), z)))
claim r10.linear-fair-mean given height(f) == 1 and forall v in variable: p(v) == 1/2
  show E[f] == bias(f) + sum(v in variable: weight(x(v)))/2
claim r10.linear-recovery given forall a in node: not is_mul(a) show bias(f) == E[f] - sum(v in variable: C(v)/(1 - p(v)))
claim r10.threshold-covariance for s in real show abs(Pr[f >= s and x(i) == 1] - p(i)*Pr[f >= s]) <= p(i)*(1 - p(i))
claim r10.conditional-markov for s in real given s > 0 show Pr[f >= s and x(i) == 1] <= E[f*x(i)]/s
claim r10.two-nodes-close for a, b in node show abs(E[a] - E[b]) <= Pr[a - b != 0]
claim r10.hinge-jensen for c in real show E[max(f - c, 0)] >= max(E[f] - c, 0)
claim r10.exp-moment for s in real show E[exp(s*f)] <= 1 + (exp(s) - 1)*E[f]
claim r10.parent-bounds-leaf show E[d(f, x(i))] == weight(x(i))*E[d(f, parent(x(i)))]
claim r10.covariance-by-weight show sum(v in variable: abs(C(v))) <= sum(v in variable: abs(weight(x(v))))/4

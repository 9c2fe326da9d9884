rocheck 1

# Where the two sources meet. The moments of "Learning Probabilistic Read-once Formulas on Product
# Distributions" are Fourier coefficients, and every Fourier coefficient is a mean derivative.

import moments
import sums

opaque def sigma(v in variable) = sqrt(p(v) * (1 - p(v))) latex "\sigma_{#1}"
# The biased basis has the product of phi over each set of variables.
def phi(v in variable, y in assignment) = (at(x(v), y) - p(v))/sigma(v) latex "\phi_{#1}"

# Under the uniform distribution, true is written -1 and false 1.
def signed(a in real) = 1 - 2*a

def centred(order(int) in variable, m in int, y in assignment) =
  product(t in 1..m: at(x(order(t)), y) - p(order(t)))

# The derivative of e by each of the variables order(1), ..., order(m).
def mixed(e(assignment) in real, order(int) in variable, m in int, y in assignment) in real decreasing(m) =
  if m <= 0 then e(y) else mixed(fun z in assignment: derivative(e, order(m), z), order, m - 1, y)

claim spectrum.sigma "A variable's standard deviation"
  for v in variable
  show sigma(v) > 0 and sigma(v)^2 == p(v) * (1 - p(v))
  trigger sigma(v)
  proof { unfold sigma  by arithmetic }

claim spectrum.biased.orthonormal "The basis is orthonormal up to degree 2"
  show E[phi(i, point)] == 0 and E[phi(i, point)^2] == 1 and E[phi(i, point) * phi(j, point)] == 0
    and E[phi(i, point)^2 * phi(j, point)] == 0 and E[(phi(i, point) * phi(j, point))^2] == 1
  proof {
    have moments: E[x(i)] == p(i) and E[x(j)] == p(j) and E[x(i)^2] == p(i) and E[x(j)^2] == p(j)
      and E[x(i) * x(j)] == p(i) * p(j) and E[x(i)^2 * x(j)] == p(i) * p(j)
        and E[x(i) * x(j)^2] == p(i) * p(j)
      and E[x(i)^2 * x(j)^2] == p(i) * p(j) { by cutoff }
    by arithmetic
  }

claim spectrum.biased.covariance "C(i) is the coefficient of x(i) in the biased basis, times sigma"
  show C(i) == sigma(i) * E[f * phi(i, point)]
  proof {
    have C(i) == E[f * x(i)] - E[f] * p(i) { by cutoff }
    by arithmetic
  }

claim spectrum.biased.trivariance "T(i, j) is the coefficient of the pair, times both sigmas"
  show T(i, j) == sigma(i) * sigma(j) * E[f * phi(i, point) * phi(j, point)]
  proof {
    have T(i, j) == E[f * (x(i) - p(i)) * (x(j) - p(j))] { by cutoff }
    by arithmetic
  }

claim spectrum.uniform.one "A uniform coefficient of degree 1 is a mean derivative"
  given p(i) == 1/2
  show E[signed(f) * signed(x(i))] == E[B(i)] == 4*C(i)

claim spectrum.uniform.two "A uniform coefficient of degree 2 is a mean second derivative"
  given p(i) == 1/2 and p(j) == 1/2
  show E[signed(f) * signed(x(i)) * signed(x(j))] == -E[A(i, j)]/2 == -8*T(i, j)

claim spectrum.one-variable "Centring a variable differentiates by it"
  for e(assignment) in real, v in variable
  show E[e(point) * (x(v) - p(v))] == p(v) * (1 - p(v)) * E[derivative(e, v, point)]
  proof {
    let term = fun y in assignment: e(y) * (at(x(v), y) - p(v))
    have halves: p(v)*E[term(fix(point, v, true))] + (1 - p(v))*E[term(fix(point, v, false))]
        == p(v) * (1 - p(v)) * E[derivative(e, v, point)] {
      pointwise at y
      only value.fix
      have at(x(v), fix(y, v, true)) == 1 and at(x(v), fix(y, v, false)) == 0 { by linear }
      by arithmetic
    }
    only halves, mean.condition(term, v)
    by arithmetic
  }

claim spectrum.centred "A product of centred variables ignores the others"
  for order(int) in variable, m in natural, v in variable, bit in bool, y in assignment
  given forall t in 1..m: order(t) is not v
  show centred(order, m, fix(y, v, bit)) == centred(order, m, y)
  proof {
    induction on m
    use value.fix, range.product(1, m, fun t in int: at(x(order(t)), y) - p(order(t))),
      range.product(1, m, fun t in int: at(x(order(t)), fix(y, v, bit)) - p(order(t)))
    by linear
  }

claim spectrum.any-degree "Every coefficient of every function is a mean derivative times the variances"
  note "Divide by the sigmas for the biased basis. For e = f, the derivative can be read from the tree."
  for e(assignment) in real, order(int) in variable, m in natural
  given distinct: forall s, t in 1..m: s < t implies order(s) is not order(t)
  show E[e(point) * centred(order, m, point)]
    == product(t in 1..m: p(order(t)) * (1 - p(order(t)))) * E[mixed(e, order, m, point)]
  proof {
    induction on m
    let variance = fun t in int: p(order(t)) * (1 - p(order(t)))
    case m == 0 {
      have same: E[e(point) * centred(order, m, point)] == E[mixed(e, order, m, point)] {
        have m == 0
        pointwise at y
        use range.product(1, m, fun t in int: at(x(order(t)), y) - p(order(t)))
        by arithmetic
      }
      only same, range.product(1, m, variance)
      by arithmetic
    }
    have later: m >= 1
    let inner = fun y in assignment: derivative(e, order(m), y)
    let rest = fun y in assignment: e(y) * centred(order, m - 1, y)
    have last: E[e(point) * centred(order, m, point)] == E[rest(point) * (x(order(m)) - p(order(m)))] {
      pointwise at y
      only later, range.product(1, m, fun t in int: at(x(order(t)), y) - p(order(t)))
      by arithmetic
    }
    have apart: E[derivative(rest, order(m), point)] == E[inner(point) * centred(order, m - 1, point)] {
      have others: forall t in 1..m - 1: order(t) is not order(m) { only distinct  by linear }
      pointwise at y
      only later, others, spectrum.centred(order, m - 1, order(m), true, y),
        spectrum.centred(order, m - 1, order(m), false, y)
      by arithmetic
    }
    have deeper: E[mixed(e, order, m, point)] == E[mixed(inner, order, m - 1, point)] {
      pointwise at y
      only later
      by arithmetic
    }
    have before: E[inner(point) * centred(order, m - 1, point)]
        == product(t in 1..m - 1: variance(t)) * E[mixed(inner, order, m - 1, point)] {
      only later, distinct, ih(inner, order, m - 1)
      by linear
    }
    only later, last, apart, deeper, before, spectrum.one-variable(rest, order(m)),
      range.product(1, m, variance)
    by arithmetic
  }

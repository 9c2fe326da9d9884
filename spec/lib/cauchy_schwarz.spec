rocheck 1

# The Cauchy-Schwarz inequality, in a form that takes in weights: if b(t)^2 is at most a(t)*c(t) in
# every term, then the same holds of the three sums.

claim quadratic.unsigned "A quadratic with no two roots is never negative"
  for a, b, c, y in real
  given 0 <= a and 0 <= c and b^2 <= a*c
  show 0 <= a*y^2 + 2*b*y + c
  proof { by arithmetic }

claim quadratic.discriminant "The discriminant of a quadratic that is never negative"
  for a, b, c in real
  given never: forall y in real: 0 <= a*y^2 + 2*b*y + c
  show b^2 <= a*c
  proof {
    case a < 0 { only never(0), never(1 - c/a), never(c/a - 1)  by arithmetic }
    case a > 0 { only never(-b/a)  by arithmetic }
    case b == 0 { by arithmetic }
    only never(-(c + 1)/(2*b))
    by arithmetic
  }

claim sum.cauchy "The Cauchy-Schwarz inequality"
  for a(Finite), b(Finite), c(Finite) in real
  given each: forall t in Finite: 0 <= a(t) and 0 <= c(t) and b(t)^2 <= a(t)*c(t)
  show sum(t in Finite: b(t))^2 <= sum(t in Finite: a(t))*sum(t in Finite: c(t))
  try a = fun t in Finite: b(t)^2, c = fun t in Finite: 1
  proof {
    have never: forall y in real: 0 <= sum(t in Finite: a(t))*y^2 + 2*sum(t in Finite: b(t))*y + sum(t in Finite: c(t)) {
      have 0 <= sum(t in Finite: a(t)*y^2 + 2*b(t)*y + c(t)) {
        pointwise at t
        only each(t), quadratic.unsigned(a(t), b(t), c(t), y)
        by arithmetic
      }
      by linear
    }
    only never, quadratic.discriminant(sum(t in Finite: a(t)), sum(t in Finite: b(t)), sum(t in Finite: c(t)))
    by linear
  }

claim range.cauchy "The Cauchy-Schwarz inequality over a range"
  for low, high in int, a(int), b(int), c(int) in real
  given each: forall t in low..high: 0 <= a(t) and 0 <= c(t) and b(t)^2 <= a(t)*c(t)
  show sum(t in low..high: b(t))^2 <= sum(t in low..high: a(t))*sum(t in low..high: c(t))
  try a = fun t in int: b(t)^2, c = fun t in int: 1
  proof {
    have never: forall y in real: 0 <= sum(t in low..high: a(t))*y^2 + 2*sum(t in low..high: b(t))*y + sum(t in low..high: c(t)) {
      have 0 <= sum(t in low..high: a(t)*y^2 + 2*b(t)*y + c(t)) {
        pointwise at t
        only each(t), quadratic.unsigned(a(t), b(t), c(t), y)
        by arithmetic
      }
      by linear
    }
    only never, quadratic.discriminant(sum(t in low..high: a(t)), sum(t in low..high: b(t)), sum(t in low..high: c(t)))
    by linear
  }

claim mean.cauchy "The Cauchy-Schwarz inequality for means"
  for a(assignment), b(assignment), c(assignment) in real
  given each: forall t in assignment: 0 <= a(t) and 0 <= c(t) and b(t)^2 <= a(t)*c(t)
  show E[b(point)]^2 <= E[a(point)]*E[c(point)]
  try a = fun t in assignment: b(t)^2, c = fun t in assignment: 1
  proof {
    have never: forall y in real: 0 <= E[a(point)]*y^2 + 2*E[b(point)]*y + E[c(point)] {
      have 0 <= E[a(point)*y^2 + 2*b(point)*y + c(point)] {
        pointwise at t
        only each(t), quadratic.unsigned(a(t), b(t), c(t), y)
        by arithmetic
      }
      by linear
    }
    only never, quadratic.discriminant(E[a(point)], E[b(point)], E[c(point)])
    by linear
  }
